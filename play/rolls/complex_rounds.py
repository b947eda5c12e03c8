"""The rounds of a complex check."""

from operator import attrgetter

from play import cast
from play.scene import News, Scene
from rules.complex_check import ComplexCheck
from rules.table import Player


class ComplexRound(News, frozen=True):
    """A complex check has gone into its next round, or has come to its end."""

    check: ComplexCheck


def here(scene: Scene) -> list[ComplexCheck]:
    """This channel's checks, oldest first, finished ones too."""
    checks = [check for check in scene.table.all(ComplexCheck).values() if check.channel == scene.place.channel]
    return sorted(checks, key=attrgetter("id"))


def open_here(scene: Scene) -> list[ComplexCheck]:
    return [check for check in here(scene) if check.open]


def save(scene: Scene, check: ComplexCheck) -> ComplexCheck:
    return scene.table.put(check.but(token=scene.table.new_id()))


def begin_next(scene: Scene, check: ComplexCheck) -> ComplexCheck:
    return save(scene, check.next_round().but(round_token=scene.table.new_id()))


def yet_to_roll(scene: Scene, check: ComplexCheck) -> list[int]:
    """The players whom the round waits for. GMs may roll at any time, so it never waits for them."""
    return [player for player in taking_part(scene, check) if player not in check.rolled]


def taking_part(scene: Scene, check: ComplexCheck) -> list[int]:
    """The players who are here and can roll, from a sheet or with a bare pool."""
    characters, gms, known = scene.characters, scene.setup.gms, scene.table.all(Player)
    able = [
        player.id
        for player in known.values()
        if not player.away
        and (
            sheet.can_act
            if (sheet := characters.get(player.active or 0))
            else player.on_paper or player.id in check.on_paper
        )
    ]
    return [player for player in (*able, *(user for user in check.on_paper if user not in known)) if player not in gms]


def _everyone_has_rolled(scene: Scene, check: ComplexCheck) -> bool:
    # With no sheets at the table, only the GM's first Next round tells the bot who takes part.
    if not check.rolled or yet_to_roll(scene, check):
        return False
    return check.round > 1 or any(who.owner not in scene.setup.gms for who in cast.party(scene))


def follow_fight(scene: Scene) -> None:
    for check in open_here(scene):
        if not (advanced := begin_next(scene, check)).open:
            scene.news.append(ComplexRound(advanced))


def fight_came_or_went(scene: Scene) -> None:
    """The checks' cards change."""
    for check in open_here(scene):
        save(scene, check)


def close_round_if_done(scene: Scene, check: ComplexCheck) -> None:
    if check.open and check.once_a_round and not scene.fight and _everyone_has_rolled(scene, check):
        scene.news.append(ComplexRound(begin_next(scene, check)))
