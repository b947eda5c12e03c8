"""The one place where a pool is put together."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rules.character import Character, rated_for
from rules.derived import once_a_value
from rules.effect import Bonus, Change, Effect, Lasts, Purpose, Stat, case_key
from rules.gear import Item, Shield
from rules.qualities import figures_of, quality_named
from rules.qualities.figures import Figures
from rules.qualities.quality import Quality
from rules.traits import ATTRIBUTE_OF, SKILLS_OF, Attribute, Skill
from rules.value import Value

Tags = frozenset[str]

MOST_DICE = 12
_SOCIAL = {*SKILLS_OF[Attribute.CHARISMA], Skill.CUNNING, Skill.DECEPTION, Skill.DOMINATION, Skill.EMPATHY}
_PROTECTION = {Stat.ARMOR, Purpose.PASSIVE_DEFENSE}
_EACH_ROUND = {Stat.EGO_EACH_ROUND, Stat.FLESH_WOUNDS_EACH_ROUND, Stat.TRAUMA_EACH_ROUND, Stat.SPORES_EACH_ROUND}
_FIGURES_OF: dict[str, set[str]] = {
    Purpose.ATTACK: {Stat.DAMAGE},
    Purpose.DODGE: {*_PROTECTION},
    Purpose.BLOCK: {*_PROTECTION},
    Skill.INITIATIVE: {*_PROTECTION, *_EACH_ROUND, Stat.EGO_LIMIT},
    Stat.EGO_LIMIT: {Stat.EGO_LIMIT},
}
"""By a roll's purpose. One on which Ego is spent has the limit itself as a purpose."""
FIGURES = frozenset(figure for figures in _FIGURES_OF.values() for figure in figures)
"""What a case can change beside the dice of the roll that it is chosen on."""


class Origin(StrEnum):
    """Where some of a pool's dice come from."""

    BARE = auto()
    ATTRIBUTE = auto()
    SKILL = auto()
    WHOLE_POOL = auto()
    MODIFIER = auto()
    EGO = auto()
    TRAUMA = auto()
    EFFECT = auto()
    HELP = auto()
    LOAD = auto()
    GEAR = auto()
    HANDLING = auto()
    RANGE = auto()
    AIM = auto()
    SALVO = auto()
    FREE_ATTACK = auto()
    MOVEMENT = auto()
    VISION = auto()
    ALLIES = auto()
    WEAPON_SWITCH = auto()
    STUN = auto()
    OTHER_TARGETS = auto()


class Source(Value, frozen=True):
    """One term of a pool's sum. `name` says which attribute, skill, effect or item it is."""

    origin: Origin
    dice: int = 0
    name: str = ""
    successes: int = 0
    triggers: int = 0
    case: int = 0
    """Of an effect that was chosen for the roll, which of its cases."""


class Pool(Value, frozen=True):
    """The dice for a roll, and the terms that add up to them."""

    sources: tuple[Source, ...]
    size: int
    """The sum of the sources' dice, and never below 0."""
    added_successes: int = 0
    """From dice beyond the cap, and from modifiers."""
    added_triggers: int = 0

    @classmethod
    def of(cls, sources: Sequence[Source]) -> "Pool":
        """Add up the terms. Each die beyond 12 is a success instead, and with no dice nothing else counts."""
        dice = successes = triggers = 0
        for source in sources:
            dice += source.dice
            successes += source.successes
            triggers += source.triggers
        if dice <= 0:
            return cls(tuple(sources), 0)
        return cls(tuple(sources), dice, successes + max(0, dice - MOST_DICE), triggers)

    @property
    def dice(self) -> int:
        """How many dice are really rolled."""
        return min(self.size, MOST_DICE)

    def dice_from(self, origin: Origin) -> int:
        """How many dice the terms of this origin add or take away."""
        return sum([source.dice for source in self.sources if source.origin is origin])

    @property
    def effects(self) -> list[str]:
        """The names of the effects that count in it."""
        return [source.name for source in self.sources if source.origin is Origin.EFFECT]

    @property
    def chosen(self) -> list[str]:
        """The `case_key` of each situational effect that counts in it, or only on its damage or armor."""
        return [case_key(source.name, source.case) for source in self.sources if source.case]


class _Kit(NamedTuple):
    """What of a character's effects and gear can change a pool."""

    effects: Sequence[tuple[set[str], Effect]] = ()
    """Each with all that its bonuses name."""
    items: Sequence[tuple[Item, list[tuple[Quality, Figures]]]] = ()
    """Each with its qualities that can add to a roll."""
    overload: int = 0
    shield: Shield | None = None
    vehicle: Item | None = None


_EMPTY_HANDED = _Kit()
_PENALTIES = {Origin.TRAUMA: Stat.TRAUMA_PENALTY, Origin.LOAD: Stat.LOAD_PENALTY, Origin.VISION: Stat.VISION_PENALTY}
_CHANGEABLE = {*_PENALTIES, Origin.ATTRIBUTE, Origin.SKILL}
_ATTRIBUTES = frozenset(Attribute)


def build_pool(
    character: Character | None,
    basis: Skill | int,
    extras: Iterable[Source] = (),
    purposes: Iterable[str] = (),
    chosen: Container[str] = (),
) -> Pool:
    """The pool for a skill, or for a bare number of dice, with every term that applies.

    `purposes` says what the roll is for, and `chosen` has the `case_key` of each situational effect to count.
    """
    kit = _kit(character) if character and (character.effects or character.gear) else _EMPTY_HANDED
    if isinstance(basis, int):
        sources = [Source(Origin.BARE, basis)]
    else:
        assert character is not None, "a skill needs a sheet"
        sources = _from_sheet(character, basis)
    last = [Source(Origin.LOAD, -kit.overload), *extras] if kit.overload else [*extras]
    if character and character.marked:
        last.append(Source(Origin.TRAUMA, -character.trauma))
    if character and (kit.effects or kit.items):
        reach = _reach(tags := tags_of(character, basis, purposes))
        if effects := [effect for targets, effect in kit.effects if not reach.isdisjoint(targets)]:
            sources += _from_effects(effects, tags, chosen, sources + last)
        if kit.items:
            sources += _from_gear(kit, tags)
    sources += last
    return Pool.of([s for s in sources if s.dice or s.successes or s.triggers or s.origin is Origin.EFFECT])


@lru_cache(maxsize=128)
def every_pool(character: Character) -> Mapping[Skill, Pool]:
    """Each skill's pool as it would be rolled now."""
    return {skill: build_pool(character, skill) for skill in Skill}


def cases_in_reach(character: Character, basis: Skill | int, purposes: Iterable[str]) -> set[str]:
    """The `case_key` of each case that may count on a roll. No other does, so no pool need be built to try it."""
    reach = _reach(tags_of(character, basis, purposes))
    return {
        case_key(effect.name, bonus.case)
        for targets, effect in _kit(character).effects
        if not reach.isdisjoint(targets)
        for bonus in effect.every_bonus
        if bonus.case and not reach.isdisjoint(bonus.on)
    }


def from_weapon(item: Item) -> list[Source]:
    """A weapon's handling and its modifications, for an attack or a block with it."""
    assert item.weapon is not None
    handling = 0 if item.weapon.pool else item.weapon.handling
    return [
        Source(Origin.HANDLING, handling - item.wear),
        *(_as_source(m, Origin.GEAR) for m in item.modifications if not m.on),
    ]


def tags_of(character: Character, basis: Skill | int, purposes: Iterable[str]) -> Tags:
    """The skills, attributes and purposes by which a bonus or a reminder can name a roll."""
    return _tags(character.resolve, basis, *purposes)


@lru_cache(maxsize=512, typed=True)  # A skill equals its name, but only the skill brings its attribute.
def _tags(resolve: Skill, basis: Skill | int, *purposes: str) -> Tags:
    tags = {Purpose.EVERYTHING, *purposes}
    for skill in [tag for tag in (basis, *tags) if isinstance(tag, Skill)]:
        rated = rated_for(skill, resolve)
        tags |= {skill, rated, ATTRIBUTE_OF[rated]}
    if basis in _SOCIAL and Purpose.ATTACK not in tags:
        tags.add(Purpose.SOCIAL)
    return frozenset(tags)


@lru_cache(maxsize=512)
def _reach(tags: Tags) -> Tags:
    """All that a bonus can name to count on a roll with these tags, or on a figure that goes with it."""
    return tags.union(_PENALTIES.values(), *map(_FIGURES_OF.__getitem__, tags & _FIGURES_OF.keys()))


def _from_effects(
    effects: Iterable[Effect], tags: Tags, chosen: Container[str], others: Iterable[Source]
) -> list[Source]:
    """One term for each case of an effect that counts. Points on a rating or a penalty of `others` become dice."""
    figures = {_PENALTIES.get(s.origin, s.name): abs(s.dice) for s in others if s.origin in _CHANGEABLE}
    terms: dict[tuple[str, int], Source] = {}
    for effect in effects:
        for bonus in effect.in_force(chosen):
            times, dice = 1 if bonus.flat else effect.level, 0
            if bonus.points or bonus.change is not Change.ADD:
                for target in figures.keys() & bonus.on:
                    was, now = (
                        figures[target],
                        max(target in _ATTRIBUTES, bonus.applied_to(figures[target], effect.level)),
                    )
                    figures[target], dice = now, dice + (was - now if target in _PENALTIES.values() else now - was)
                on_the_roll = bool(dice)
            else:
                on_the_roll = not tags.isdisjoint(bonus.on)
            if not on_the_roll:
                if not (bonus.case and _beside_the_roll(effect, bonus, tags)):
                    continue
                times = 0
            term = terms.get((effect.name, bonus.case)) or Source(Origin.EFFECT, 0, effect.name, case=bonus.case)
            terms[effect.name, bonus.case] = term.but(
                dice=term.dice + dice + bonus.dice * times,
                successes=term.successes + bonus.successes * times,
                triggers=term.triggers + bonus.triggers * times,
            )
    return list(terms.values())


def _beside_the_roll(effect: Effect, bonus: Bonus, tags: Tags) -> bool:
    """Whether it changes a figure that goes with the roll. Initiative must not use up what lasts for one roll."""
    kinds = tags - {Skill.INITIATIVE} if effect.lasts is Lasts.ONE_ROLL else tags
    return any(not _FIGURES_OF[kind].isdisjoint(bonus.on) for kind in kinds & _FIGURES_OF.keys())


def _as_source(effect: Effect, origin: Origin) -> Source:
    level = effect.level
    return Source(origin, effect.dice * level, effect.name, effect.successes * level, effect.triggers * level)


@once_a_value
def _kit(character: Character) -> _Kit:
    effects = [({target for bonus in each.every_bonus for target in bonus.on}, each) for each in character.acting]
    if not character.gear:
        return _Kit(effects)
    helpful = [
        (item, qualities)
        for item in character.gear
        if item.in_use and ((qualities := _adding_to_rolls(item)) or item.modifications or item.shield or item.vehicle)
    ]
    if not helpful:
        return _Kit(effects, (), character.overload)
    return _Kit(effects, helpful, character.overload, character.shield, character.vehicle)


def _adding_to_rolls(item: Item) -> list[tuple[Quality, Figures]]:
    rules = [(quality_named(each.name), each) for each in item.qualities]
    return [(rule, figures_of(each)) for rule, each in rules if type(rule).bonus is not Quality.bonus]


def _from_gear(kit: _Kit, tags: Tags) -> Iterator[Source]:
    shield = kit.shield
    for item, qualities in kit.items:
        dice = successes = 0
        for quality, figures in qualities:
            more_dice, more_successes = quality.bonus(figures, tags)
            dice, successes = dice + more_dice, successes + more_successes
        if shield and item.shield is shield:
            dice += shield.attack * (Purpose.ATTACK in tags) + shield.block * (Purpose.BLOCK in tags)
            shield = None
        if item is kit.vehicle and item.vehicle:
            dice += item.vehicle.handling * (Purpose.DRIVING in tags)
            successes += item.vehicle.speed * (Purpose.CHASE in tags)
        if dice or successes:
            yield Source(Origin.GEAR, dice, item.name, successes)
        for modification in item.modifications:
            if modification.fits(tags):
                yield _as_source(modification, Origin.GEAR)


def _from_sheet(character: Character, skill: Skill) -> list[Source]:
    if whole := character.whole_pool(skill):
        return [Source(Origin.WHOLE_POOL, whole, str(skill))]
    rated = character.rolled_with(skill)
    attribute = ATTRIBUTE_OF[rated]
    return [
        Source(Origin.ATTRIBUTE, character.attribute(attribute), str(attribute)),
        Source(Origin.SKILL, character.skill(rated), str(rated)),
    ]
