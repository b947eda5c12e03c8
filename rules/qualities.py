"""The qualities of gear. Each is one class, which overrides the moments at which it matters."""

from collections.abc import Collection
from typing import ClassVar

from rules.effect import Purpose
from rules.gear import Harm, Item
from rules.traits import Skill, Track
from rules.value import Value

MOST_TARGETS = 10


class Shot(Value, frozen=True):
    """How an attack is made, before its roll."""

    band: int = 0
    """0 up to the first range figure, 1 up to the second, and 2 beyond."""
    range_dice: int = 0
    rounds: int = 1
    targets: int = 1
    most_rounds: int = 1
    most_targets: int = 1
    dice: int = 0
    damage: int = 0
    times: int = 1


class Swing(Value, frozen=True):
    """What an attack's roll means for the weapon and its wielder."""

    weapon: Item
    faces: tuple[int, ...]
    triggers: int
    unready: bool = False
    free_attack: bool = False
    cuts: int = 0
    """Dice of extra damage, bought with `traded` triggers."""
    traded: int = 0
    control: int = 0
    """The difficulty of keeping control after a miss."""


class Hit(Value, frozen=True):
    """Damage on its way to someone."""

    amount: int
    harm: Harm = Harm.PLAIN
    track: Track = Track.FLESH_WOUNDS
    ego: int = 0
    """Further damage, to Ego."""
    triggers: int = 0
    blunt: bool = False
    armor_counts: bool = True
    ignores_up_to: int = 0
    armor_piercing: bool = False


class Cover(Value, frozen=True):
    """What one piece of armor does against one hit."""

    rating: int
    trauma_if_through: int = 0
    wear: int = 0


class Reload(Value, frozen=True):
    """How many actions a reload takes, and how many rounds it loads. None is all of them."""

    actions: int = 1
    rounds: int | None = None


QUALITIES: dict[str, "Quality"] = {}


class Quality:
    """A quality's rule. `n` is its number on the item. One that overrides nothing is the GM's to rule on."""

    numbered: ClassVar[bool] = False
    ruled_by_gm: ClassVar[bool] = False

    def __init_subclass__(cls, names: str) -> None:
        QUALITIES.update(dict.fromkeys(names.split(", "), cls()))

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        """Dice and successes on its owner's rolls."""
        return 0, 0

    def shot(self, n: int, shot: Shot) -> Shot:
        """Change how an attack is made, before its roll."""
        return shot

    def swing(self, n: int, swing: Swing) -> Swing:
        """Change what the attack's roll means for the weapon and its wielder."""
        return swing

    def hit(self, n: int, hit: Hit) -> Hit:
        """Change the damage, before armor."""
        return hit

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        """Change what this armor does against a hit."""
        return cover

    def reload(self, n: int, reload: Reload) -> Reload:
        """Change how the weapon is reloaded."""
        return reload

    def wielder_attacked(self, item: Item, *, close: bool, triggers: int) -> Item:
        """The weapon after an attack on whoever holds it."""
        return item

    def repair_failed(self, item: Item) -> Item:
        """The item after a failed repair."""
        return item


class Impact(Quality, names="Impact"):
    """With fewer than n triggers, the weapon cannot be used next round unless an action readies it."""

    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(unready=swing.triggers < n)


class SmoothRunning(Quality, names="Smooth Running"):
    """With n triggers, the wielder is offered a free attack."""

    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(free_attack=swing.triggers >= n)


class Sensitive(Quality, names="Sensitive"):
    """It loses 1 handling to a close attack on its wielder that has a trigger, and 1 to a failed repair."""

    def wielder_attacked(self, item: Item, *, close: bool, triggers: int) -> Item:
        return item.but(wear=item.wear + 1) if close and triggers else item

    def repair_failed(self, item: Item) -> Item:
        return item.but(wear=item.wear + 1)


class Dazed(Quality, names="Dazed"):
    """It does n damage to Ego."""

    def hit(self, n: int, hit: Hit) -> Hit:
        """With no number, the weapon's own damage goes to Ego."""
        return hit.but(ego=n) if n and hit.amount else hit.but(amount=n or hit.amount, track=Track.EGO)


class Blunt(Quality, names="Blunt"):
    """It hits with blunt force, and never counts as an edge."""

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(blunt=True, harm=Harm.PLAIN if hit.harm is Harm.EDGE else hit.harm)


class Fatal(Quality, names="Fatal"):
    """Its damage is Trauma, and armor does not count."""

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(track=Track.TRAUMA, armor_counts=False)


class Piercing(Quality, names="Piercing"):
    """It ignores armor of n or less."""

    numbered = True

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(ignores_up_to=n)


class ArmorPiercing(Quality, names="Armor Piercing"):
    """Bulletproof and Massive do not count against it."""

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(armor_piercing=True)


class Bulletproof(Quality, names="Bulletproof"):
    """The armor counts as n against bullets."""

    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(rating=n) if hit.harm is Harm.BULLET and not hit.armor_piercing else cover


class FireResistant(Quality, names="Fire Resistant"):
    """The armor counts as n against fire."""

    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(rating=n) if hit.harm is Harm.FIRE else cover


class Massive(Quality, names="Massive"):
    """The armor counts as n against edges. A Blunt hit that gets through adds its triggers as Trauma."""

    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        if hit.armor_piercing:
            return cover
        if hit.blunt:
            return cover.but(trauma_if_through=hit.triggers)
        return cover.but(rating=n) if hit.harm is Harm.EDGE else cover


class Salvoes(Quality, names="Salvoes"):
    """It fires up to n rounds at once. In a salvo, each round adds a die and 1 damage."""

    numbered = True

    def shot(self, n: int, shot: Shot) -> Shot:
        """Each target takes a round at least, and the extra damage is shared between them."""
        rounds = max(shot.rounds, shot.targets)
        shot = shot.but(rounds=rounds, most_rounds=n, most_targets=min(n, MOST_TARGETS))
        return shot.but(dice=shot.dice + rounds, damage=shot.damage + rounds // shot.targets) if rounds > 1 else shot


class DoubleBarreled(Quality, names="Double Barreled"):
    """Firing both barrels doubles the damage."""

    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(most_rounds=max(2, shot.most_rounds), times=2 if shot.rounds == 2 else 1)


class Scatter(Quality, names="Scatter"):
    """Range costs it no dice, but it does 4 less damage past its first range."""

    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(range_dice=0, damage=shot.damage - (4 if shot.band else 0))


class Cutting(Quality, names="Cutting"):
    """Every n triggers become 1d6 of extra damage."""

    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        cuts = swing.triggers // n
        return swing.but(cuts=cuts, traded=cuts * n)


class Jamming(Quality, names="Jamming"):
    """It jams on a roll with more ones than sixes."""

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(weapon=swing.weapon.but(jammed=swing.faces.count(1) > swing.faces.count(6)))


class Fragile(Quality, names="Fragile"):
    """It breaks on a roll with any 1."""

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(weapon=swing.weapon.but(broken=1 in swing.faces))


class MuzzleLoader(Quality, names="Muzzle Loader"):
    """Reloading takes two actions."""

    def reload(self, n: int, reload: Reload) -> Reload:
        return reload.but(actions=2)


class SingleLoader(Quality, names="Single Loader"):
    """An action loads only n rounds."""

    numbered = True

    def reload(self, n: int, reload: Reload) -> Reload:
        return reload.but(rounds=n)


class OutOfControl(Quality, names="Out of Control"):
    """After a miss, the wielder must pass BOD+Melee at difficulty n or take the weapon's damage."""

    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(control=n)


class Brittle(Quality, names="Brittle, Unstable"):
    """The armor loses a point to each hit of n damage or more."""

    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(wear=1) if hit.amount >= n else cover


class Talisman(Quality, names="Talisman"):
    """It adds n dice to Mental Defense."""

    numbered = True

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        return n if Skill.MENTAL_DEFENSE in tags else 0, 0


class Sealed(Quality, names="Sealed"):
    """It adds n successes against toxins and spores."""

    numbered = True

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        return 0, n if Purpose.TOXINS in tags or Purpose.SPORES in tags else 0


class Area(Quality, names="Area Damage, Explosive, Cloud"):
    """It can hit several targets at once. The GM rules on the rest."""

    ruled_by_gm = True

    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(most_targets=MOST_TARGETS)


class ForTheGM(
    Quality, names="Entangled, Terrifying, Deviation, Fire Hazardous, Thunder Strike, Camo, Standard, Special"
):
    """Qualities that the bot only shows, for the GM to rule on."""

    ruled_by_gm = True


def quality_named(name: str) -> Quality:
    """The rule for a quality's name. One that the bot does not know is left to the GM."""
    return QUALITIES.get(name.partition(" (")[0]) or QUALITIES["Special"]
