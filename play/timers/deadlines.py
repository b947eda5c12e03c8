"""What the clock does when a timer is due. It calls what a player's button would."""

from collections.abc import Collection

from db.journal import Event
from play import cast
from play.action import Action, News
from play.combat import defenses, initiative
from play.events import EventType
from play.rolls import opposed, requests
from play.rolls.open_rolls import Answer
from play.rounds import complex_rounds, turns
from play.rounds.complex_rounds import ComplexRound
from play.timers import digests, schedule, waiting
from play.timers.waiting import Wait, Waits
from play.words import N_
from rules.attack import Attack
from rules.character import Character
from rules.complex_check import ComplexCheck, Status
from rules.fight import Fight
from rules.open_roll import Opposed, Request

TURN_PASSED = EventType("deadline_turn", N_("The deadline passes, and the turn ends for {who}."))
INITIATIVE_ROLLED = EventType("deadline_initiative", N_("The deadline passes, and the bot rolls initiative for {who}."))
ATTACK_ANSWERED = EventType("deadline_defense", N_("The deadline passes, and the bot answers an attack for {who}."))
ROLL_MADE = EventType("deadline_roll", N_("The deadline passes, and the bot rolls for {who}."))
REQUEST_TOO_LATE = EventType("deadline_request", N_("The deadline of the GM's request passes."))
CHECK_TOO_LATE = EventType("deadline_complex", N_("The deadline passes before the complex check {name} is complete."))


class Reminder(News, frozen=True):
    """The people of these waits are to be called again."""

    waits: list[Wait]


class DeadlinePassed(News, frozen=True):
    """Nobody has answered this wait in time, so the bot does."""

    wait: Wait


class Answered(News, frozen=True):
    """The bot has rolled for those who missed the deadline of a request or an opposed roll."""

    roll: Request | Opposed
    rolls: list[int]
    """Keys of a request's `answers`."""


def due_here(action: Action) -> list[Wait]:
    """The waits of this channel whose reminder or deadline has come."""
    return [wait for wait in schedule.timed_here(action) if _has_come(action, schedule.due(action, wait))]


def due_by_channel(action: Action) -> dict[int, int]:
    """When each of the table's channels has its next timer. A member's digest is under their own id."""
    if digest := digests.due(action):
        return {action.table.id: digest}
    timers = [(when, wait.channel) for wait in waiting.waits(action) if (when := schedule.due(action, wait))]
    return {channel: when for when, channel in sorted(timers, reverse=True)}


def carry_out(action: Action, by_digest: Collection[int]) -> None:
    """Act on one passed deadline in this channel or, if none has passed, send the reminders that are due.

    The users in `by_digest` are left out of reminders.
    """
    due, now = due_here(action), action.table.now
    late = [wait for wait in due if _has_come(action, schedule.deadline(action, wait))]
    if late:
        # A defense is settled before the turn that came after it is passed.
        wait = min(late, key=lambda wait: wait.kind is not Waits.DEFENSE)
        action.keep_ledger(deadlines_in_a_row=action.ledger.deadlines_in_a_row + 1)
        action.news.append(DeadlinePassed(_naming_those_acted_for(action, wait)))
        action.events.insert(0, _act_for_the_absent(action, wait))
    elif due:
        current = {wait.token for wait in waiting.waits(action)}
        sent = {token: count for token, count in action.ledger.reminders.items() if token in current}
        action.keep_ledger(reminders=sent | {wait.token: (sent.get(wait.token, (0, 0))[0] + 1, now) for wait in due})
        due = [wait._replace(users=tuple(user for user in wait.users if user not in by_digest)) for wait in due]
        action.news.append(Reminder([wait for wait in due if wait.users]))


def _has_come(action: Action, when: int | None) -> bool:
    return when is not None and when <= action.table.now


def _late_for(action: Action, request: Request) -> list[Character]:
    return waiting.rolled_at_a_deadline(requests.missing(action, request))


def _naming_those_acted_for(action: Action, wait: Wait) -> Wait:
    """A request may also wait for NPCs and for paper sheets, and goes on doing so."""
    if not isinstance(wait.subject, Request):
        return wait
    return wait._replace(names=tuple(who.name for who in _late_for(action, wait.subject)))


def _act_for_the_absent(action: Action, wait: Wait) -> Event:
    """Do what was waited for, and give the event that tells of it."""
    match wait.subject:
        case Fight() as fight if wait.kind is Waits.TURN:
            late = cast.able_and_up(action)
            turns.move_on(action, fight.with_turn_over(*(who.id for who in late)))
            return TURN_PASSED(who=late)
        case Fight() as fight:
            late = initiative.must_be_asked(action, fight)
            initiative.roll_by_order(action, late)
            return INITIATIVE_ROLLED(who=late)
        case Attack() as attack:
            defenses.defend_by_order(action, attack)
            return ATTACK_ANSWERED(who=action.characters[attack.target.character or 0])
        case Request() as request:
            request, rolls = requests.roll_for_the_missing(action, request, _late_for(action, request))
            action.news.append(Answered(request, rolls))
            return REQUEST_TOO_LATE()
        case Opposed() as roll:
            action.news.append(Answered(opposed.respond(action, roll, Answer()), []))
            return ROLL_MADE(who=action.characters[roll.opponent.character or 0])
        case ComplexCheck() as check:
            action.news.append(ComplexRound(complex_rounds.save(action, check.but(status=Status.TOO_LATE))))
            return CHECK_TOO_LATE(name=check.name)
    raise TypeError(f"A wait of the kind {wait.kind} has no deadline")
