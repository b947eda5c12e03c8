"""What a table is waiting for. All of it follows from the stored state."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from play import cast
from play.combat import initiative
from play.rolls import complex_rounds, open_rolls, requests
from play.scene import Scene
from rules.attack import Attack
from rules.character import Character
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.open_roll import Cooperation, OpenRoll, Opposed, Request


class Waits(StrEnum):
    INITIATIVE = auto()
    BEGINNING = auto()
    TURN = auto()
    DEFENSE = auto()
    REQUEST = auto()
    OPPOSED = auto()
    COOPERATION = auto()
    COMPLEX_CHECK = auto()


class Wait(NamedTuple):
    token: int
    """Names this wait."""
    kind: Waits
    channel: int
    users: tuple[int, ...]
    names: tuple[str, ...]
    subject: Fight | OpenRoll | ComplexCheck
    can_pass: bool = False
    """Whether the table's deadline applies. It never does to a GM."""


def waits(scene: Scene) -> list[Wait]:
    """In every channel of the table."""
    found: list[Wait] = []
    for fight in scene.table.all(Fight).values():
        found += _in_fight(scene.moved_to(fight.channel), fight)
    for kind in open_rolls.KINDS:
        found += [wait for roll in scene.table.all(kind).values() if roll.open for wait in _for_roll(scene, roll)]
    for check in scene.table.all(ComplexCheck).values():
        if check.open:
            in_turn = check.once_a_round and not scene.moved_to(check.channel).fight
            users = tuple(complex_rounds.yet_to_roll(scene, check)) if in_turn else ()
            found.append(
                Wait(check.round_token or check.id, Waits.COMPLEX_CHECK, check.channel, users, (check.name,), check)
            )
    return [wait for wait in found if wait.channel > 0]


def for_the_user(scene: Scene) -> list[tuple[Scene, Wait]]:
    """Each with its table's scene, so that several tables' can be listed together."""
    return [(scene, wait) for wait in waits(scene) if scene.user.id in wait.users]


def for_others(scene: Scene) -> list[Wait]:
    """What the user may know the rest to be waited for: a GM everywhere, and a player in this channel."""
    seen = [wait for wait in waits(scene) if scene.is_gm or wait.channel == scene.place.channel]
    return [wait for wait in seen if scene.user.id not in wait.users]


def _in_fight(scene: Scene, fight: Fight) -> Iterator[Wait]:
    if fight.begun:
        if up := cast.able_and_up(scene):
            yield _on(scene, fight.turn_token, Waits.TURN, fight, up)
    elif asked := initiative.must_be_asked(scene, fight):
        yield _on(scene, fight.round_token, Waits.INITIATIVE, fight, asked)
    else:
        yield Wait(fight.round_token + 1, Waits.BEGINNING, fight.channel, scene.setup.gms, (), fight)


def _for_roll(scene: Scene, roll: OpenRoll) -> Iterator[Wait]:
    match roll:
        case Attack() if target := scene.characters.get(roll.target.character or 0):
            yield _on(scene, roll.id, Waits.DEFENSE, roll, [target])
        case Request() if missing := requests.missing(scene, roll):
            wait = _on(scene, roll.id, Waits.REQUEST, roll, missing)
            yield wait._replace(can_pass=any(not who.on_paper for who in missing))
        case Opposed() if not {roll.first.character, roll.opponent.character} - {None, *scene.characters}:
            rival = scene.characters.get(roll.opponent.character or 0)
            can_pass = bool(rival and not rival.npc and not rival.on_paper)
            yield Wait(
                roll.id,
                Waits.OPPOSED,
                roll.channel,
                open_rolls.who_answers(scene, roll.opponent),
                (roll.opponent.name,),
                roll,
                can_pass,
            )
        case Cooperation():
            yield Wait(
                roll.id,
                Waits.COOPERATION,
                roll.channel,
                open_rolls.who_answers(scene, roll.leader),
                (roll.leader.name,),
                roll,
            )


def _on(scene: Scene, token: int, kind: Waits, subject: Fight | OpenRoll, characters: list[Character]) -> Wait:
    users = tuple(dict.fromkeys(user for who in characters for user in cast.who_acts_for(scene, who)))
    names = tuple(cast.public_names(characters))
    return Wait(token, kind, subject.channel, users, names, subject, can_pass=not any(who.npc for who in characters))
