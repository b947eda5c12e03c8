"""What follows from any action: all that can now be settled is, and whoever is needed next is called."""

from collections.abc import Collection, Iterable

from play import cast, falls, reminders
from play.action import Action, News
from play.combat import blasts, defenses, initiative
from play.events import EventType
from play.rolling import offers
from play.rolls import open_rolls, requests
from play.rounds import complex_rounds, turns
from play.table import gms, scenes, servers
from play.timers import schedule, waiting
from play.timers.waiting import Wait, Waits
from play.words import N_
from rules.attack import Attack
from rules.open_roll import Cooperation, Opposed, Request

# These name nobody, since the side that is gone may be someone who has just had their data erased.
OPPOSED_DROPPED = EventType("opposed_dropped", N_("An opposed roll is cancelled, since one side is no longer here."))
COOPERATION_DROPPED = EventType("cooperation_dropped", N_("A cooperation is cancelled, since its leader is gone."))


class Called(News, frozen=True):
    """A wait has come to people whom no other card of the action pings. With no users, it needs a GM and has none."""

    wait: Wait
    users: tuple[int, ...]


class Abandoned(News, frozen=True):
    """An open roll was cancelled, since one of its sides is gone."""

    roll: Opposed | Cooperation


class HiddenUp(News, frozen=True):
    """For the GM who acts: which hidden NPCs have the turn."""

    private = True
    names: tuple[str, ...]


def conclude(action: Action) -> None:
    """Settle whatever an action has made ready, in every channel, and update the timers.

    Runs at the end of every action, before its news is drawn. An undo settles nothing, or it would be redone.
    """
    if action.decisions:
        offers.keep_decisions(action)
    if action.table.touched and not action.reverses:
        for channel in waiting.channels_in_play(action):
            _settle(action.reaching(channel).automatic())
        if not action.barrier:
            falls.record(action)
    for channel in waiting.channels_in_play(action) if action.reverses else ():
        schedule.time_the_call_to_begin(action.moved_to(channel))
    scenes.admit_those_who_acted(action)
    if (action.rolls or action.table.touched) and not (action.reverses or action.barrier):
        reminders.remind(action)
    if action.user.id > 0 and not action.reverses and (action.rolls or action.table.touched):
        schedule.someone_acted(action)
    if action.news and action.user.id in action.setup.gms:
        _tell_who_is_hidden(action)
        blasts.tell_of_hidden_wounds(action)
    servers.keep_first_setup(action)
    gms.keep_seat_after_undo(action)
    gms.note_secrets(action)
    schedule.correct_times(action)


def calls(action: Action, pinged: Collection[tuple[int, int]]) -> list[Called]:
    """Whom to ping for the waits that this action has brought about. `pinged` has the channels and users to skip."""
    if not action.table.touched:
        return []
    waits = waiting.waits(action)
    needed = action.table.derived[_needs] = _needs(waits)
    before = action.table.committed.derived.get(_needs)
    new = needed - (_needs(waiting.waits(action.before())) if before is None else before)
    told = {*pinged, (action.place.channel, action.user.id)}
    new = {(token, channel, user) for token, channel, user in new if not user or (channel, user) not in told}
    return [
        Called(wait, tuple(filter(None, users)))
        for wait in (waits if new else ())
        if (users := [user for user in _needed(wait) if (wait.token, wait.channel, user) in new])
        and not (wait.kind is Waits.BEGINNING and initiative.gm_is_watching(action, wait.channel, wait.users))
    ]


def _needs(waits: Iterable[Wait]) -> set[tuple[int, int, int]]:
    return {(wait.token, wait.channel, user) for wait in waits for user in _needed(wait)}


def _needed(wait: Wait) -> tuple[int, ...]:
    """0 stands for a GM where there is none."""
    return wait.users or (() if wait.kind is Waits.COMPLEX_CHECK else (0,))


def _settle(action: Action) -> None:
    """Each step can open the way for the next: a defense ends a round, and the next round's orders begin it."""
    for roll in open_rolls.open_here(action):
        match roll:
            case Attack():
                defenses.settle_if_decided(action, roll)
            case Request():
                requests.settle_if_answered(action, roll)
            case Opposed() | Cooperation() if not all(map(action.characters.__contains__, _sides(roll))):
                action.events.append(OPPOSED_DROPPED() if isinstance(roll, Opposed) else COOPERATION_DROPPED())
                action.news.append(Abandoned(open_rolls.abandon(action, roll)))
    if action.fight:
        turns.resume(action)
        initiative.carry_out_orders(action)
        schedule.time_the_call_to_begin(action)
    for check in complex_rounds.open_here(action):
        complex_rounds.close_round_if_done(action, check)


def _sides(roll: Opposed | Cooperation) -> list[int]:
    sides = (roll.first, roll.opponent) if isinstance(roll, Opposed) else (roll.leader,)
    return [side.character for side in sides if side.character]


def _tell_who_is_hidden(action: Action) -> None:
    called = any(isinstance(news, turns.TurnCalled) for news in action.news)
    if called and (names := tuple([who.name for who in cast.able_and_up(action) if who.hidden])):
        action.news.append(HiddenUp(names))
