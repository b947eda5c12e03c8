"""A battle from its challenge to its end."""

from typing import NamedTuple

from play.mutagenesis import field, recovery, rosters
from play.mutagenesis.recovery import Recovering
from play.mutagenesis.rolling import Roller, RollOptions
from play.refusal import Refusal
from play.scene import Scene
from play.words import N_
from rules.mutagenesis.battle import Battle, Phase


class Advanced(NamedTuple):
    battle: Battle
    recoveries: list[Recovering]
    smoke_cleared: bool = False


def start(scene: Scene, first: bool) -> Battle:
    if field.battle_in(scene):
        raise Refusal("A battle is already on here. End it, or start yours in a thread.")
    battle = Battle(scene.table.new_id(), scene.place.channel, scene.table.new_id(), challenger_first=first)
    return scene.table.put(battle.joined_by(rosters.require(scene, scene.user)))


def join(scene: Scene, token: int | None = None) -> Advanced:
    battle = field.require_battle(scene)
    if scene.user.id in battle.sides:
        raise Refusal("You are in this battle already.")
    if battle.phase is not Phase.MUSTER:
        raise Refusal("This battle has its two sides. Start another in a thread.")
    _require_current(battle, token)
    battle = battle.joined_by(rosters.require(scene, scene.user))
    return Advanced(scene.table.put(battle.but(token=scene.table.new_id())), [])


def require_own_phase(scene: Scene, token: int | None) -> Battle:
    battle = field.require_under_way(scene)
    seen = scene.on_arrival.all(Battle).get(battle.id, battle)
    _require_current(battle, token or seen.token)
    if not field.moves(scene, battle.acting):
        raise Refusal("This is {player}'s phase, and theirs to play.", player=scene.name_of(battle.acting))
    return battle


def advance(scene: Scene, faces: str | None = None, token: int | None = None) -> Advanced:
    """A recovery phase ends with a roll for every Wounded model that has not had one."""
    battle = require_own_phase(scene, token)
    due = battle.yet_to_recover if battle.phase is Phase.RECOVERY else []
    with Roller(scene, RollOptions(faces=faces), None) as roller:
        rolls = [recovery.roll(scene, roller, figure, figure.wound.recovery) for figure in due if figure.wound]
    before = field.require_battle(scene)
    after = scene.table.put(before.next_phase(scene.table.new_id()))
    cleared = any(old.smoke != new.smoke for old, new in zip(before.figures, after.figures, strict=True))
    return Advanced(after, rolls, cleared)


def end(scene: Scene) -> Battle:
    battle = field.require_battle(scene)
    if scene.user.id not in battle.sides and not scene.user.manages_channel:
        scene.require_gm(N_("Only its players, or a GM, can end a battle."))
    if battle.phase is not Phase.MUSTER:
        scene.confirm(N_("This ends the battle for both sides."), N_("End the battle"), f"end:{battle.id}")
    scene.table.drop(battle)
    return battle


def _require_current(battle: Battle, token: int | None) -> None:
    if token not in (None, battle.token):
        raise Refusal("That phase is over. `/mutagenesis battle status` shows where the battle stands.")
