"""What follows from any action: all that can now be settled is, and whoever is needed next is called."""

from collections.abc import Collection

from play import cast
from play.combat import defenses, initiative, turns
from play.rolls import complex_rounds, open_rolls, requests
from play.scene import News, Scene
from play.table import gms
from play.timers import schedule, waiting
from play.timers.waiting import Wait, Waits
from rules.attack import Attack
from rules.open_roll import Cooperation, Opposed, Request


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


def conclude(scene: Scene) -> None:
    """Run at the end of every action, before its news is drawn. An undo settles nothing, or it would be redone."""
    if scene.table.touched and not scene.reverses:
        for channel in waiting.channels_in_play(scene):
            _settle(scene.reaching(channel).automatic())
    if scene.user.id > 0 and not scene.reverses and (scene.rolls or scene.table.touched):
        schedule.someone_acted(scene)
    if scene.news and scene.user.id in scene.setup.gms:
        _tell_who_is_hidden(scene)
    gms.note_secrets(scene)
    schedule.correct_times(scene)


def calls(scene: Scene, pinged: Collection[tuple[int, int]]) -> list[Called]:
    """For each wait that this action has brought to someone, unless its cards ping that channel and user already."""
    if not scene.table.touched:
        return []
    told = {*pinged, (scene.place.channel, scene.user.id)}
    unpinged = [
        (wait, users)
        for wait in waiting.waits(scene)
        if (users := [user for user in _needed(wait) if (wait.channel, user) not in told or not user])
    ]
    if not unpinged:
        return []
    before = {(wait.token, wait.channel, user) for wait in waiting.waits(scene.before()) for user in _needed(wait)}
    return [
        Called(wait, tuple(filter(None, new)))
        for wait, users in unpinged
        if (new := [user for user in users if (wait.token, wait.channel, user) not in before])
    ]


def _needed(wait: Wait) -> tuple[int, ...]:
    """0 stands for a GM where there is none."""
    return wait.users or (() if wait.kind is Waits.COMPLEX_CHECK else (0,))


def _settle(scene: Scene) -> None:
    """Each step can open the way for the next: a defense ends a round, and the next round's orders begin it."""
    for roll in open_rolls.open_here(scene):
        match roll:
            case Attack():
                defenses.settle_if_decided(scene, roll)
            case Request():
                requests.settle_if_answered(scene, roll)
            case Opposed() | Cooperation() if not all(map(scene.characters.__contains__, _sides(roll))):
                scene.news.append(Abandoned(open_rolls.abandon(scene, roll)))
    if scene.fight:
        turns.resume(scene)
        initiative.carry_out_orders(scene)
    for check in complex_rounds.open_here(scene):
        complex_rounds.close_round_if_done(scene, check)


def _sides(roll: Opposed | Cooperation) -> list[int]:
    sides = (roll.first, roll.opponent) if isinstance(roll, Opposed) else (roll.leader,)
    return [side.character for side in sides if side.character]


def _tell_who_is_hidden(scene: Scene) -> None:
    called = any(isinstance(news, turns.TurnCalled) for news in scene.news)
    if called and (names := tuple([who.name for who in cast.able_and_up(scene) if who.hidden])):
        scene.news.append(HiddenUp(names))
