"""What the clock does when a timer is due. It calls what a player's button would."""

from play import cast
from play.combat import defenses, initiative, turns
from play.rolls import complex_rounds, opposed, requests
from play.rolls.complex_rounds import ComplexRound
from play.rolls.open_rolls import Answer
from play.scene import News, Scene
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


def due_here(scene: Scene) -> list[Wait]:
    now = scene.table.now
    return [
        w
        for w in waiting.waits(scene)
        if w.channel == scene.place.channel and (schedule.due(scene, w) or now + 1) <= now
    ]


def due_by_channel(scene: Scene) -> dict[int, int]:
    """When each of the table's channels has its next timer."""
    timers = [(when, wait.channel) for wait in waiting.waits(scene) if (when := schedule.due(scene, wait))]
    return {channel: when for when, channel in sorted(timers, reverse=True)}


def strike(scene: Scene) -> None:
    """Meet one deadline in this channel or, if none has passed, send the reminders that are due."""
    due, now = due_here(scene), scene.table.now
    late = [wait for wait in due if (schedule.deadline(scene, wait) or now + 1) <= now]
    if late:
        # A defense is settled before the turn that came after it is passed.
        wait = min(late, key=lambda wait: wait.kind is not Waits.DEFENSE)
        scene.keep_ledger(deadlines_in_a_row=scene.ledger.deadlines_in_a_row + 1)
        scene.news.append(DeadlinePassed(wait))
        _act_for_the_absent(scene, wait)
    elif due:
        current = {wait.token for wait in waiting.waits(scene)}
        sent = {token: count for token, count in scene.ledger.reminders.items() if token in current}
        scene.keep_ledger(reminders=sent | {wait.token: (sent.get(wait.token, (0, 0))[0] + 1, now) for wait in due})
        scene.news.append(Reminder(due))


def _act_for_the_absent(scene: Scene, wait: Wait) -> None:
    match wait.subject:
        case Fight() as fight if wait.kind is Waits.TURN:
            turns.move_on(scene, fight.with_turn_over(*(who.id for who in cast.able_and_up(scene))))
        case Fight() as fight:
            initiative.roll_by_order(scene, initiative.must_be_asked(scene, fight))
        case Attack() as attack:
            defenses.defend_by_order(scene, attack)
        case Request() as request:
            scene.news.append(Answered(*requests.roll_for_the_missing(scene, request)))
        case Opposed() as roll:
            scene.news.append(Answered(opposed.respond(scene, roll, Answer()), []))
        case ComplexCheck() as check:
            scene.news.append(ComplexRound(complex_rounds.save(scene, check.but(status=Status.TOO_LATE))))
