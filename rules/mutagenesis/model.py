"""A model as its player wrote it down, and what it can carry."""

from enum import StrEnum, auto

from rules.value import Value

LONGEST_NAME = 32
ATTRIBUTE_VALUES = range(-20, 21)
COSTS = range(10_000)
MOST_ITEMS = 20


class Attribute(StrEnum):
    """A score that a model adds to its d10."""

    AIMING = auto()
    FIGHTING = auto()
    POWER = auto()
    AGILITY = auto()
    RESILIENCE = auto()


class Item(StrEnum):
    """A piece of equipment, or a quality of a model's own weapon."""

    MEDIKIT = auto()
    PHASE_SHIELD = auto()
    SNIPER_SCOPE = auto()
    ACTIVE_CAMOUFLAGE = auto()
    SMOKE_GRENADE = auto()
    FRAG_GRENADE = auto()
    SHEAR_ARMOUR = auto()
    GHOST_ARMOUR = auto()
    TITAN_ARMOUR = auto()
    THROWING_AXE = auto()
    BLOWPIPE = auto()
    SLING = auto()
    FLAMING_ARROWS = auto()
    OBSIDIAN_TIPPED_ARROWS = auto()
    VIRENITE_TIPPED_ARROWS = auto()
    GATLING_LASER = auto()
    # The update names no other weapons, so a profile's own is entered by its qualities.
    ACCURATE = auto()
    AUTOMATIC = auto()
    POISON = auto()
    MELEE_POISON = auto()


GRENADES = (Item.SMOKE_GRENADE, Item.FRAG_GRENADE)
ARMOURS = (Item.SHEAR_ARMOUR, Item.GHOST_ARMOUR, Item.TITAN_ARMOUR)
SWAPS = (Item.THROWING_AXE, Item.BLOWPIPE, Item.SLING)
GRENADE_RANGE = 15
FERAN_RANGE = 30
"""Of the Blowpipe and the Sling, in cm."""


class Model(Value, frozen=True):
    """One entry of a roster: a name, a type, attributes and equipment."""

    name: str
    faction: str
    type: str
    base_cost: int
    attributes: dict[Attribute, int] = {}
    options: tuple[Item, ...] = ()
    """Bought with FP."""
    kit: tuple[Item, ...] = ()
    """What its profile includes in the base cost."""

    @property
    def equipment(self) -> tuple[Item, ...]:
        """All that it carries: its kit, and the options bought."""
        return *self.kit, *self.options

    def has(self, *any_of: Item) -> bool:
        """Whether it carries any of these items."""
        return any(item in any_of for item in self.equipment)

    def attribute(self, which: Attribute) -> int | None:
        """An attribute's value, or None if the roster gives none. Titan Armour adds 1 Resilience."""
        if which not in self.attributes:
            return None
        return self.attributes[which] + (which is Attribute.RESILIENCE and self.has(Item.TITAN_ARMOUR))

    @property
    def automatic(self) -> bool:
        """An automatic weapon or a Gatling Laser can fire on full auto."""
        return self.has(Item.AUTOMATIC, Item.GATLING_LASER)

    @property
    def shoots_poison(self) -> bool:
        """Poison weapons, the Blowpipe and the Sling poison whomever they wound."""
        return self.has(Item.POISON, Item.BLOWPIPE, Item.SLING)

    @property
    def reach(self) -> int | None:
        """The Blowpipe and the Sling reach 30 cm. Other weapons have no limit."""
        return FERAN_RANGE if self.has(Item.BLOWPIPE, Item.SLING) else None

    @property
    def within_limits(self) -> bool:
        """Whether its names, cost, attributes and equipment are of a size that a user could have entered."""
        return (
            all(0 < len(text) <= LONGEST_NAME for text in (self.name, self.faction, self.type))
            and self.base_cost in COSTS
            and all(value in ATTRIBUTE_VALUES for value in self.attributes.values())
            and len(self.equipment) <= MOST_ITEMS
        )
