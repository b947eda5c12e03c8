"""From a weapon's figure to a wound."""

from collections.abc import Iterator

from rules.character import Character
from rules.gear import Formula, Item
from rules.qualities import Cover, Hit, Quality, Shot, quality_named
from rules.table_rules import Advanced, Rule
from rules.traits import Skill, Track
from rules.value import Value


class Damage(Value, frozen=True):
    """A hit, and the sum that gave its amount."""

    hit: Hit
    weapon: int = 0
    force: int = 0
    shot: int = 0
    times: int = 1
    triggers: int = 0


class Wound(Value, frozen=True):
    """What a hit did: the armor that counted, and the target before and after."""

    hit: Hit
    armor: int
    before: Character
    after: Character


def force_share(figure: Formula, wielder: Character, advanced: Advanced) -> int:
    """The F/n of a figure: Force / n rounded down or, by the advanced reading, (BOD + Force) / n rounded up."""
    if not figure.force_over:
        return 0
    if Rule.FORCE_SHARE in advanced:
        return -(-wielder.base_pool(Skill.FORCE) // figure.force_over)
    # A stat block gives only BOD + Force. Half of that stands in for the skill.
    force = wielder.pools.get(Skill.FORCE, 0) // 2 or wielder.skill(Skill.FORCE)
    return force // figure.force_over


def qualities_of(item: Item, wielder: Character, advanced: Advanced = ()) -> Iterator[tuple[Quality, int]]:
    """Each quality's rule and number. A number with a Force share is at least 1."""
    for quality in item.qualities:
        n = quality.figure.fixed + force_share(quality.figure, wielder, advanced)
        yield quality_named(quality.name), max(n, 1) if quality.figure.force_over else n


def damage_of(
    item: Item, wielder: Character, advanced: Advanced, shot: Shot, triggers: int = 0, traded: int = 0
) -> Damage:
    """Damage is the weapon's figure with its Force share, changed by the shot and the weapon's qualities.

    Triggers that were not `traded` add 1 each, if the figure has a T or the table plays the advanced reading.
    """
    assert item.weapon is not None
    weapon = item.weapon
    force = force_share(weapon.damage, wielder, advanced)
    amount = max(0, weapon.damage.fixed + force + shot.damage) * shot.times
    hit = Hit(amount, weapon.harm, triggers=triggers)
    if weapon.on_the_mind:
        hit = hit.but(track=Track.EGO, armor_counts=False)
    for quality, n in qualities_of(item, wielder, advanced):
        hit = quality.hit(n, hit)
    extra = triggers - traded if weapon.damage.triggers or Rule.TRIGGER_DAMAGE in advanced else 0
    # A quality may have put its own figure in the weapon's place, as Dazed does for a Blow.
    fixed = weapon.damage.fixed if hit.amount == amount else hit.amount
    return Damage(hit.but(amount=hit.amount + extra), fixed, force, shot.damage, shot.times, extra)


def wound(target: Character, hit: Hit) -> Wound:
    """A hit does its damage less the target's armor. Only the best worn armor counts."""
    worn = [item for item in target.gear if item.armor and item.in_use] if hit.armor_counts else []
    covers = [(_cover(item, target, hit), item) for item in worn]
    cover, armor = max(covers, key=lambda pair: pair[0].rating, default=(Cover(0), None))
    rating = cover.rating if cover.rating > hit.ignores_up_to else 0
    through = max(0, hit.amount - rating)
    after = target.shifted(hit.track, -through if hit.track is Track.EGO else through)
    if hit.ego > rating:
        after = after.shifted(Track.EGO, rating - hit.ego)
    if through and cover.trauma_if_through:
        after = after.shifted(Track.TRAUMA, cover.trauma_if_through)
    if armor and cover.wear:
        after = after.with_item(armor.but(wear=min(armor.armor, armor.wear + cover.wear)))
    return Wound(hit, rating, target, after)


def _cover(armor: Item, wearer: Character, hit: Hit) -> Cover:
    cover = Cover(armor.armor)
    for quality, n in qualities_of(armor, wearer):
        cover = quality.cover(n, cover, hit)
    return cover.but(rating=max(0, cover.rating - armor.wear))
