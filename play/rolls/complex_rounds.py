"""The rounds of a complex check."""

from operator import attrgetter

from play import cast
from play.scene import News, Scene
from rules.complex_check import ComplexCheck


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
    players = [who.owner for who in cast.party(scene) if who.can_act and who.owner] + list(check.on_paper)
    done = {*check.rolled, *scene.setup.gms, *filter(scene.away, players)}
    return [player for player in dict.fromkeys(players) if player not in done]


def _everyone_has_rolled(scene: Scene, check: ComplexCheck) -> bool:
    # With no sheets at the table, only the GM's first Next round tells the bot who takes part.
    party_known = check.round > 1 or any(who.owner not in scene.setup.gms for who in cast.party(scene))
    return party_known and bool(check.rolled) and not yet_to_roll(scene, check)


def follow_fight(scene: Scene) -> None:
    for check in open_here(scene):
        if not (advanced := begin_next(scene, check)).open:
            scene.news.append(ComplexRound(advanced))


def fight_came_or_went(scene: Scene) -> None:
    """The cards change, and a round that only the fight kept open ends."""
    for check in open_here(scene):
        close_round_if_done(scene, save(scene, check))


def close_round_if_done(scene: Scene, check: ComplexCheck) -> None:
    if check.open and check.once_a_round and not scene.fight and _everyone_has_rolled(scene, check):
        scene.news.append(ComplexRound(begin_next(scene, check)))
