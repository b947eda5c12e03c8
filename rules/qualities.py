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
    actions: int = 1
    rounds: int | None = None


QUALITIES: dict[str, "Quality"] = {}


class Quality:
    """`n` is the quality's number on the item. A quality that overrides nothing is the GM's to rule on."""

    numbered: ClassVar[bool] = False
    ruled_by_gm: ClassVar[bool] = False

    def __init_subclass__(cls, names: str) -> None:
        QUALITIES.update(dict.fromkeys(names.split(", "), cls()))

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        """Dice and successes on its owner's rolls."""
        return 0, 0

    def shot(self, n: int, shot: Shot) -> Shot:
        return shot

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover

    def reload(self, n: int, reload: Reload) -> Reload:
        return reload

    def wielder_attacked(self, item: Item, *, close: bool, triggers: int) -> Item:
        return item

    def repair_failed(self, item: Item) -> Item:
        return item


class Impact(Quality, names="Impact"):
    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(unready=swing.triggers < n)


class SmoothRunning(Quality, names="Smooth Running"):
    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(free_attack=swing.triggers >= n)


class Sensitive(Quality, names="Sensitive"):
    def wielder_attacked(self, item: Item, *, close: bool, triggers: int) -> Item:
        return item.but(wear=item.wear + 1) if close and triggers else item

    def repair_failed(self, item: Item) -> Item:
        return item.but(wear=item.wear + 1)


class Dazed(Quality, names="Dazed"):
    def hit(self, n: int, hit: Hit) -> Hit:
        """With no number, the weapon's own damage goes to Ego."""
        return hit.but(ego=n) if n and hit.amount else hit.but(amount=n or hit.amount, track=Track.EGO)


class Blunt(Quality, names="Blunt"):
    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(blunt=True, harm=Harm.PLAIN if hit.harm is Harm.EDGE else hit.harm)


class Fatal(Quality, names="Fatal"):
    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(track=Track.TRAUMA, armor_counts=False)


class Piercing(Quality, names="Piercing"):
    numbered = True

    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(ignores_up_to=n)


class ArmorPiercing(Quality, names="Armor Piercing"):
    def hit(self, n: int, hit: Hit) -> Hit:
        return hit.but(armor_piercing=True)


class Bulletproof(Quality, names="Bulletproof"):
    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(rating=n) if hit.harm is Harm.BULLET and not hit.armor_piercing else cover


class FireResistant(Quality, names="Fire Resistant"):
    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(rating=n) if hit.harm is Harm.FIRE else cover


class Massive(Quality, names="Massive"):
    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        if hit.armor_piercing:
            return cover
        if hit.blunt:
            return cover.but(trauma_if_through=hit.triggers)
        return cover.but(rating=n) if hit.harm is Harm.EDGE else cover


class Salvoes(Quality, names="Salvoes"):
    numbered = True

    def shot(self, n: int, shot: Shot) -> Shot:
        """Each target takes a round at least, and the extra damage is shared between them."""
        rounds = max(shot.rounds, shot.targets)
        shot = shot.but(rounds=rounds, most_rounds=n, most_targets=min(n, MOST_TARGETS))
        return shot.but(dice=shot.dice + rounds, damage=shot.damage + rounds // shot.targets) if rounds > 1 else shot


class DoubleBarreled(Quality, names="Double Barreled"):
    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(most_rounds=max(2, shot.most_rounds), times=2 if shot.rounds == 2 else 1)


class Scatter(Quality, names="Scatter"):
    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(range_dice=0, damage=shot.damage - (4 if shot.band else 0))


class Cutting(Quality, names="Cutting"):
    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        cuts = swing.triggers // n
        return swing.but(cuts=cuts, traded=cuts * n)


class Jamming(Quality, names="Jamming"):
    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(weapon=swing.weapon.but(jammed=swing.faces.count(1) > swing.faces.count(6)))


class Fragile(Quality, names="Fragile"):
    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(weapon=swing.weapon.but(broken=1 in swing.faces))


class MuzzleLoader(Quality, names="Muzzle Loader"):
    def reload(self, n: int, reload: Reload) -> Reload:
        return reload.but(actions=2)


class SingleLoader(Quality, names="Single Loader"):
    numbered = True

    def reload(self, n: int, reload: Reload) -> Reload:
        return reload.but(rounds=n)


class OutOfControl(Quality, names="Out of Control"):
    numbered = True

    def swing(self, n: int, swing: Swing) -> Swing:
        return swing.but(control=n)


class Brittle(Quality, names="Brittle, Unstable"):
    numbered = True

    def cover(self, n: int, cover: Cover, hit: Hit) -> Cover:
        return cover.but(wear=1) if hit.amount >= n else cover


class Talisman(Quality, names="Talisman"):
    numbered = True

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        return n if Skill.MENTAL_DEFENSE in tags else 0, 0


class Sealed(Quality, names="Sealed"):
    numbered = True

    def bonus(self, n: int, tags: Collection[str]) -> tuple[int, int]:
        return 0, n if Purpose.TOXINS in tags or Purpose.SPORES in tags else 0


class Area(Quality, names="Area Damage, Explosive, Cloud"):
    ruled_by_gm = True

    def shot(self, n: int, shot: Shot) -> Shot:
        return shot.but(most_targets=MOST_TARGETS)


class ForTheGM(
    Quality, names="Entangled, Terrifying, Deviation, Fire Hazardous, Thunder Strike, Camo, Standard, Special"
):
    ruled_by_gm = True


def quality_named(name: str) -> Quality:
    return QUALITIES.get(name.partition(" (")[0]) or QUALITIES["Special"]
