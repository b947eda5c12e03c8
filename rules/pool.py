"""The one place where a pool is put together."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache

from rules.character import Character
from rules.effect import Effect, Purpose
from rules.traits import ATTRIBUTE_OF, Skill
from rules.value import Value

MOST_DICE = 12


class Origin(StrEnum):
    BARE = auto()
    ATTRIBUTE = auto()
    SKILL = auto()
    WHOLE_POOL = auto()
    MODIFIER = auto()
    EGO = auto()
    TRAUMA = auto()
    EFFECT = auto()
    HELP = auto()


class Source(Value, frozen=True):
    """One term of a pool's sum. `name` says which attribute, skill or effect it is."""

    origin: Origin
    dice: int = 0
    name: str = ""
    successes: int = 0
    triggers: int = 0


class Pool(Value, frozen=True):
    sources: tuple[Source, ...]
    size: int
    """The sum of the sources' dice, and never below 1."""
    added_successes: int = 0
    """From dice beyond the cap, and from modifiers."""
    added_triggers: int = 0

    @classmethod
    def of(cls, sources: Sequence[Source]) -> "Pool":
        dice = successes = triggers = 0
        for source in sources:
            dice += source.dice
            successes += source.successes
            triggers += source.triggers
        return cls(tuple(sources), max(1, dice), successes + max(0, dice - MOST_DICE), triggers)

    @property
    def dice(self) -> int:
        """How many dice are really rolled."""
        return min(self.size, MOST_DICE)

    def dice_from(self, origin: Origin) -> int:
        return sum([source.dice for source in self.sources if source.origin is origin])

    @property
    def effects(self) -> list[str]:
        return [source.name for source in self.sources if source.origin is Origin.EFFECT]


def build_pool(
    character: Character | None,
    basis: Skill | int,
    extras: Iterable[Source] = (),
    purposes: Iterable[str] = (),
    chosen: Collection[str] = (),
) -> Pool:
    """The pool for a skill, or for a bare number of dice, with every term that applies.

    `purposes` says what the roll is for, and `chosen` names the situational effects to count.
    """
    if isinstance(basis, int):
        sources = [Source(Origin.BARE, basis)]
    else:
        assert character is not None, "a skill needs a sheet"
        sources = _from_sheet(character, basis)
    if character and character.effects:
        sources += [
            Source(Origin.EFFECT, e.dice * e.level, e.name, e.successes * e.level, e.triggers * e.level)
            for e in fitting_effects(character, basis, purposes)
            if not e.situational or e.name in chosen
        ]
    sources += [extra for extra in extras if extra.dice or extra.successes]
    if character and character.trauma:
        sources.append(Source(Origin.TRAUMA, -character.trauma))
    return Pool.of(sources)


def fitting_effects(character: Character, basis: Skill | int, purposes: Iterable[str] = ()) -> list[Effect]:
    tags = {Purpose.EVERYTHING, *purposes}
    if isinstance(basis, Skill):
        rated = character.rolled_with(basis)
        tags |= {basis, rated, ATTRIBUTE_OF[rated]}
    return [effect for effect in character.effects if effect.fits(tags)]


def _from_sheet(character: Character, skill: Skill) -> list[Source]:
    if whole := character.whole_pool(skill):
        return [Source(Origin.WHOLE_POOL, whole, skill.value)]
    rated = character.rolled_with(skill)
    attribute = ATTRIBUTE_OF[rated]
    return [
        Source(Origin.ATTRIBUTE, character.attribute(attribute), attribute.value),
        Source(Origin.SKILL, character.skill(rated), rated.value),
    ]


@lru_cache(maxsize=256)
def pool_sizes(character: Character) -> Mapping[Skill, int]:
    """Every skill's pool as it would be rolled now."""
    return {skill: build_pool(character, skill).size for skill in Skill}
