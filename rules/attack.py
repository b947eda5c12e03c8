"""An attack and the defenses against it."""

from collections.abc import Sequence
from enum import IntEnum

from rules.character import Character
from rules.check import Result, Roll
from rules.damage import Damage, qualities_of
from rules.effect import Purpose
from rules.fight import Combatant
from rules.gear import Item, Weapon
from rules.open_roll import OpenRoll, Party
from rules.pool import Origin, Source
from rules.qualities import Reload, Shot, Swing, figures_on
from rules.table_rules import Advanced, Rule
from rules.traits import Track
from rules.value import Entity, Value

RANGE_DICE = (0, -4, -8)
FREE_ATTACK_DICE = -2
COUNTER_TRIGGERS = 3
FREE_STEP = 2
"""Metres that cost nothing under the advanced reading of movement."""
HURRY_DICE = -2
SWITCH_DICE = -2
MOST_ALLIES = 3
PARTIAL_COVER, FULL_COVER = 1, 4
UNTIL_READIED = 0
"""In place of a round, for a weapon that stays unready."""
_DISCIPLINE = "potentials/Discipline"


class Vision(IntEnum):
    """How well one can see, each with the dice that it costs an attack."""

    CLEAR = 0
    FOG = 1
    MOONLIGHT = 2
    DARKNESS = 4


class Aimed(IntEnum):
    """How much of a body an attack is aimed at, each with what it adds to the difficulty."""

    WHOLE = 0
    HALF = 1
    QUARTER = 2
    EIGHTH = 4


class Strike(Value, frozen=True):
    """An attack as it was rolled. It is judged from this, whatever becomes of the attacker meanwhile."""

    roll: Roll
    weapon: Item
    damage: Damage
    cuts: int = 0
    control: int = 0
    added_defense: int = 0
    aimed: Aimed = Aimed.WHOLE
    to_ego: int = 0
    """The triggers that Discipline turns into Ego."""
    off: int | None = None
    """How many metres off it lands, if the weapon has Deviation."""
    stray: bool = False
    """It has missed, but explodes where it lands."""

    @property
    def close(self) -> bool:
        """Whether it is a melee or brawl attack, which can be blocked."""
        assert self.weapon.weapon is not None
        return self.weapon.weapon.close

    @property
    def on_the_mind(self) -> bool:
        """Whether it is resisted with Mental Defense."""
        assert self.weapon.weapon is not None
        return self.weapon.weapon.on_the_mind

    @property
    def cloud_radius(self) -> int:
        """In metres, or 0 if the weapon names none."""
        return figures.n if self.weapon.qualities and (figures := figures_on(self.weapon, "Cloud")) else 0

    @property
    def in_cloud(self) -> bool:
        """Whether the target is within the radius of the weapon's cloud, where that has landed."""
        radius = self.cloud_radius
        return radius > 0 and (self.damage.blast or self.off or 0) <= radius

    @property
    def out_of_reach(self) -> bool:
        """Whether it has landed too far away for its blast and for its cloud."""
        if self.damage.blast:
            return self.damage.out_of_reach and not self.in_cloud
        return self.cloud_radius > 0 and not self.in_cloud


class Attack(OpenRoll, frozen=True, kw_only=True, tag="attack"):
    """An attack that waits for its target's defense."""

    strike: Strike
    target: Party
    fight: int | None = None


class FreeAttack(Entity, frozen=True, tag="free_attack"):
    """The offer of a free attack, from Smooth Running."""

    attacker: int
    weapon: int
    target: int
    distance: int
    defense: int
    modifier: int
    chain: int
    turn: int | None = None
    vision: Vision | None = None
    waits_for: tuple[int, ...] = ()
    """Where a miss has no triggers, the waiting attacks of which one must hit first."""


def on_next_action(seat: Combatant) -> list[Source]:
    """The dice that a combatant's next action gains from Ego, and loses to a weapon switch or to Stun."""
    terms = [Source(Origin.EGO, seat.ego_dice)] if seat.ego_dice else []
    if seat.switched or seat.stunned:
        terms += [Source(Origin.WEAPON_SWITCH, SWITCH_DICE * seat.switched), Source(Origin.STUN, -seat.stunned)]
    return terms


def best_of(rolls: Sequence[Roll]) -> Roll:
    """The first of the rolls with the most successes."""
    return max(rolls, key=lambda roll: roll.result.successes) if rolls[1:] else rolls[0]


def discipline_level(character: Character, advanced: Advanced) -> int:
    """Their level in Discipline where the table plays its advanced reading, and otherwise 0."""
    if Rule.DISCIPLINE not in advanced:
        return 0
    return max([e.level for e in character.effects if e.listed == _DISCIPLINE and not e.off], default=0)


def ego_from_discipline(character: Character, triggers: int, advanced: Advanced) -> int:
    """How many triggers of an attack or a defense become Ego: up to the level, and no more than is missing."""
    level = discipline_level(character, advanced)
    return level and max(0, min(level, triggers, character.marked.get(Track.EGO, 0)))


def range_band(weapon: Weapon, distance: int) -> int:
    """0 up to the weapon's first range figure, 1 up to the second, and 2 beyond."""
    return sum(distance > limit for limit in weapon.ranges)


def plan_shot(item: Item, wielder: Character, distance: int, rounds: int, targets: int) -> Shot:
    """How an attack is made: range costs 4 dice a band, and then the weapon's qualities apply."""
    assert item.weapon is not None
    band = range_band(item.weapon, distance)
    shot = Shot(band, RANGE_DICE[band], rounds, targets)
    for quality, figures in qualities_of(item, wielder):
        shot = quality.shot(figures, shot)
    return shot


def after_roll(item: Item, wielder: Character, shot: Shot, faces: tuple[int, ...], triggers: int) -> Swing:
    """What an attack's roll does to the weapon: its rounds are spent, and its qualities apply."""
    assert item.weapon is not None
    fired = item.but(fired=item.fired + shot.rounds, reloading=0) if item.weapon.rounds else item
    swing = Swing(fired, faces, triggers)
    for quality, figures in qualities_of(item, wielder):
        swing = quality.swing(figures, swing)
    return swing


def plan_reload(item: Item, wielder: Character) -> Reload:
    """How a weapon is reloaded, by its qualities."""
    reload = Reload()
    for quality, figures in qualities_of(item, wielder):
        reload = quality.reload(figures, reload)
    return reload


def reloaded(item: Item, wielder: Character, *, at_leisure: bool) -> Item:
    """The weapon after one action of reloading or, `at_leisure`, fully loaded."""
    reload = Reload() if at_leisure else plan_reload(item, wielder)
    if item.reloading + 1 < reload.actions:
        return item.but(reloading=item.reloading + 1)
    return item.but(fired=max(0, item.fired - (reload.rounds or item.fired)), reloading=0)


def after_being_attacked(target: Character, strike: Strike) -> Character:
    """The target after its own weapons have suffered from the attack, as Sensitive ones do."""
    close, triggers = strike.close, strike.roll.result.triggers
    for item in target.gear:
        for quality, _ in qualities_of(item, target) if item.in_use and item.weapon else ():
            if (after := quality.wielder_attacked(item, close=close, triggers=triggers)) != item:
                target = target.with_item(after)
    return target


def passive_defense(target: Character, seat: Combatant | None, added: int, advanced: Advanced) -> int:
    """Passive Defense is 1, plus shield, effects and cover, and 1 for moving or running.

    By the advanced reading it is 1 higher, unless the target is surprised or out of action.
    """
    defense = 1 + added + (target.shield.passive if target.shield else 0)
    if seat:
        defense += bool(seat.moving) + seat.cover
    alert = target.can_act and not (seat and seat.surprised)
    if Rule.PASSIVE_DEFENSE in advanced:
        defense += alert - any(effect.holds_alertness and not effect.off for effect in target.effects)
    return max(0, target.changed(Purpose.PASSIVE_DEFENSE, defense, seat.chosen if seat else ()))


def successes_to_hit(defense: int, advanced: Advanced) -> int:
    """An attack must exceed the Passive Defense or, by the advanced reading, meet it. It needs at least 1."""
    return max(1, defense if Rule.PASSIVE_DEFENSE in advanced else defense + 1)


def successes_to_ward_off(attack: Result, advanced: Advanced) -> int:
    """A defense must exceed the attack's successes or, by the advanced reading, equal them."""
    return attack.successes if Rule.DEFENSE_TIE in advanced else attack.successes + 1


def wards_off(defense: Result, attack: Result, advanced: Advanced) -> bool:
    """Whether an active defense has enough successes to stop the attack."""
    return defense.successes >= successes_to_ward_off(attack, advanced)
