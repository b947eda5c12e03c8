"""The one place where a pool is put together."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import lru_cache

from rules.character import Character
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


class Source(Value, frozen=True):
    """One term of a pool's sum. `name` says which attribute or skill it is."""

    origin: Origin
    dice: int = 0
    name: str = ""


class Pool(Value, frozen=True):
    sources: tuple[Source, ...]

    @property
    def total(self) -> int:
        return sum([source.dice for source in self.sources])

    @property
    def size(self) -> int:
        return max(1, self.total)

    @property
    def dice(self) -> int:
        """How many dice are really rolled."""
        return min(self.size, MOST_DICE)

    @property
    def automatic_successes(self) -> int:
        return self.size - self.dice


def build_pool(character: Character | None, basis: Skill | int, extras: Iterable[Source] = ()) -> Pool:
    """The pool for a skill, or for a bare number of dice, with every term that applies."""
    if isinstance(basis, int):
        sources = [Source(Origin.BARE, basis)]
    else:
        assert character is not None, "a skill needs a sheet"
        sources = _from_sheet(character, basis)
    sources += [extra for extra in extras if extra.dice]
    if character and character.trauma:
        sources.append(Source(Origin.TRAUMA, -character.trauma))
    return Pool(tuple(sources))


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
