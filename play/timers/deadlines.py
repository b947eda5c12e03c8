"""What the clock does when a timer is due. It calls what a player's button would."""

from play import cast
from play.action import Action, News
from play.combat import defenses, initiative
from play.rolls import opposed, requests
from play.rolls.open_rolls import Answer
from play.rounds import complex_rounds, turns
from play.rounds.complex_rounds import ComplexRound
from play.timers import schedule, waiting
from play.timers.waiting import Wait, Waits
from rules.attack import Attack
from rules.check import Roll
from rules.complex_check import ComplexCheck, Status
from rules.fight import Fight
from rules.open_roll import Opposed, Request


class Reminder(News, frozen=True):
    waits: list[Wait]


class DeadlinePassed(News, frozen=True):
    wait: Wait


class Answered(News, frozen=True):
    roll: Request | Opposed
    rolls: list[Roll]


def due_here(action: Action) -> list[Wait]:
    now = action.table.now
    return [
        w
        for w in waiting.waits(action)
        if w.channel == action.place.channel and (schedule.due(action, w) or now + 1) <= now
    ]


def due_by_channel(action: Action) -> dict[int, int]:
    """When each of the table's channels has its next timer."""
    timers = [(when, wait.channel) for wait in waiting.waits(action) if (when := schedule.due(action, wait))]
    return {channel: when for when, channel in sorted(timers, reverse=True)}


def strike(action: Action) -> None:
    """Meet one deadline in this channel or, if none has passed, send the reminders that are due."""
    due, now = due_here(action), action.table.now
    late = [wait for wait in due if (schedule.deadline(action, wait) or now + 1) <= now]
    if late:
        # A defense is settled before the turn that came after it is passed.
        wait = min(late, key=lambda wait: wait.kind is not Waits.DEFENSE)
        action.keep_ledger(deadlines_in_a_row=action.ledger.deadlines_in_a_row + 1)
        action.news.append(DeadlinePassed(wait))
        _act_for_the_absent(action, wait)
    elif due:
        current = {wait.token for wait in waiting.waits(action)}
        sent = {token: count for token, count in action.ledger.reminders.items() if token in current}
        action.keep_ledger(reminders=sent | {wait.token: (sent.get(wait.token, (0, 0))[0] + 1, now) for wait in due})
        action.news.append(Reminder(due))


def _act_for_the_absent(action: Action, wait: Wait) -> None:
    match wait.subject:
        case Fight() as fight if wait.kind is Waits.TURN:
            turns.move_on(action, fight.with_turn_over(*(who.id for who in cast.able_and_up(action))))
        case Fight() as fight:
            initiative.roll_by_order(action, initiative.must_be_asked(action, fight))
        case Attack() as attack:
            defenses.defend_by_order(action, attack)
        case Request() as request:
            action.news.append(Answered(*requests.roll_for_the_missing(action, request)))
        case Opposed() as roll:
            action.news.append(Answered(opposed.respond(action, roll, Answer()), []))
        case ComplexCheck() as check:
            action.news.append(ComplexRound(complex_rounds.save(action, check.but(status=Status.TOO_LATE))))
