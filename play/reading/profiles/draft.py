"""What has been read of one profile so far."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from play.reading.profiles.text import says_nothing, trimmed
from rules.effect import Effect, Purpose
from rules.gear import Currency, Item
from rules.traits import Attribute, Background, Skill, Track


class Part(StrEnum):
    """The parts of a sheet that a profile can fill, in the order of the books."""

    ORIGINS = auto()
    ATTRIBUTES = auto()
    POOLS = auto()
    BACKGROUNDS = auto()
    POTENTIALS = auto()
    INITIATIVE = auto()
    ATTACKS = auto()
    DEFENSES = auto()
    ARMOR = auto()
    CONDITION = auto()
    EQUIPMENT = auto()


@dataclass
class Draft:
    """The figures as they were printed. Each section's reader adds to it."""

    origins: dict[str, str] = field(default_factory=dict)
    attributes: dict[Attribute, int] = field(default_factory=dict)
    pools: dict[Skill, int] = field(default_factory=dict)
    successes: dict[Skill, int] = field(default_factory=dict)
    """Those printed with a skill, as in `9D (+2S)`."""
    backgrounds: dict[Background, int] = field(default_factory=dict)
    potentials: list[Effect] = field(default_factory=list)
    weapons: list[Item] = field(default_factory=list)
    armor: Item | None = None
    equipment: list[Item] = field(default_factory=list)
    money: dict[Currency, int] = field(default_factory=dict)
    defenses: dict[Purpose | Skill, int] = field(default_factory=dict)
    """The Passive Defense, and the pools to dodge, to block and for Mental Defense."""
    defense_successes: dict[Purpose | Skill, int] = field(default_factory=dict)
    passive_explained: bool = False
    """The profile says why its Passive Defense is what it is."""
    maxima: dict[Track, int] = field(default_factory=dict)
    levels: dict[Track, int] = field(default_factory=dict)
    mind: Skill | None = None
    """Focus or Primal, if one was named with the Ego Points."""
    permanent_spores: int = 0
    label: str = ""
    """The heading of the section that is being read."""
    notes: list[tuple[str, str]] = field(default_factory=list)
    """Each with the heading that it stood under."""

    def note(self, text: str, about: str = "") -> None:
        """Keep text that has no mechanic, with the name of what it is about."""
        if not says_nothing(text):
            self.notes.append((self.label, f"{about}: {trimmed(text)}" if about else trimmed(text)))
