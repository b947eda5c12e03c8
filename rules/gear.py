"""What characters carry: weapons, armor, shields, vehicles and plain things."""

from enum import StrEnum, auto

from rules.effect import Effect
from rules.traits import Skill
from rules.value import Entity, Value

SPEEDS = range(7)
MOST_MONEY = 999_999_999
"""Of one currency, on one sheet or in one pile."""
MELEE_REACH = 3
"""In metres."""


class Harm(StrEnum):
    """What a weapon hurts with, which some armor cares about."""

    PLAIN = auto()
    EDGE = auto()
    BULLET = auto()
    FIRE = auto()
    MENTAL = auto()
    SONIC = auto()
    ELECTRIC = auto()


class Formula(Value, frozen=True):
    """A number as the game writes it: `9`, `6+F/2`, `1+T`, `8+1d6`."""

    fixed: int = 0
    force_over: int = 0
    """The n of F/n, or 0 for no Force share."""
    triggers: bool = False
    dice: int = 0


class ItemQuality(Value, frozen=True):
    """A quality as an item has it, such as Impact 2."""

    name: str
    """With its figures in brackets if it has several, as in `Cloud (5m, 1 round)`."""
    figure: Formula = Formula()


class Weapon(Value, frozen=True):
    """What an item does in an attack."""

    skill: Skill
    harm: Harm
    damage: Formula = Formula()
    handling: int = 0
    ranges: tuple[int, ...] = ()
    """The two range figures in metres, or none."""
    rounds: int = 0
    pool: int = 0
    """A stat block's whole pool, in place of skill and handling."""
    calibre: str = ""
    """The English name of its ammunition."""

    @property
    def close(self) -> bool:
        """A close weapon is used with Melee or Brawl, and hurts the body."""
        return self.skill in (Skill.MELEE, Skill.BRAWL) and not self.on_the_mind

    @property
    def on_the_mind(self) -> bool:
        """Mental and sonic attacks hurt the mind."""
        return self.harm in (Harm.MENTAL, Harm.SONIC)

    def reaches(self, distance: int) -> bool:
        """A close weapon reaches 3 m, unless it has ranges to be thrown at. Others have no limit."""
        return distance <= MELEE_REACH or not self.close or bool(self.ranges)


class Shield(Value, frozen=True):
    """What a shield adds to attacks, to blocks and to Passive Defense."""

    attack: int = 0
    block: int = 0
    passive: int = 0


class Vehicle(Value, frozen=True):
    """A vehicle's handling, its current speed and the damage that it has taken."""

    handling: int = 0
    speed: int = 0
    damage: int = 0


class Supply(Value, frozen=True):
    """What makes an item something to use, a dose at a time."""

    doses: int = 1
    """In each one of the item. 0 if it never runs out."""
    heals: int = 0
    """Flesh Wounds, for each dose."""
    taken: int = 0
    """From the one that has been opened."""


class Currency(StrEnum):
    """Europe's money and Africa's."""

    DRAFTS = auto()
    DINARS = auto()


class Bill(Value, frozen=True):
    """The list price of all the items that were added together, which their owner may still pay."""

    id: int
    price: int


class Item(Value, frozen=True):
    """Anything that can be carried: its design, and the state that it is in."""

    name: str
    weapon: Weapon | None = None
    armor: int = 0
    shield: Shield | None = None
    vehicle: Vehicle | None = None
    qualities: tuple[ItemQuality, ...] = ()
    load: int = 0
    tech_level: int = 2

    id: int = 0
    """0 while it is only a design, and for the Blow that everyone has."""
    count: int = 1
    stowed: bool = False
    """Carried, but neither worn nor ready."""
    fired: int = 0
    reloading: int = 0
    """Actions already spent on a reload that takes several."""
    wear: int = 0
    """Handling or armor points lost."""
    jammed: bool = False
    broken: bool = False
    modifications: tuple[Effect, ...] = ()
    effect: Effect | None = None
    """What it does for its owner: while it is in use or, if the effect lasts for a time, once it is used up."""
    listed: str = ""
    """The id of the compendium's listing that it came from."""
    kind: str = ""
    """Of several items of one kind, such as lights, only the strongest effect counts."""
    supply: Supply | None = None
    run_out: bool = False
    """Ammunition with no round left. Its count stays 1, which keeps it on the sheet."""
    bill: Bill | None = None
    encoded_for: int = 0
    """The owner of a Biometrically Encoded weapon that is in other hands, and so locked."""

    @property
    def level(self) -> int:
        """The level of an item that has levels, and otherwise 1."""
        return self.effect.level if self.effect else 1

    @property
    def doses(self) -> int:
        """The doses that are left in all of them together."""
        return self.count * self.supply.doses - self.supply.taken if self.supply else 0

    def after_dose(self) -> "Item":
        """The item with one dose less. Its count falls when one of them is used up."""
        if not (self.supply and self.supply.doses):
            return self
        emptied, taken = divmod(self.supply.taken + 1, self.supply.doses)
        return self.but(count=self.count - emptied, supply=self.supply.but(taken=taken))

    def unopened(self) -> "Item":
        """The item with no dose taken."""
        return self.but(supply=self.supply.but(taken=0)) if self.supply else self

    def named(self, name: str) -> "Item":
        """The item under another name, which its effect has on rolls too."""
        return self.but(name=name, effect=self.effect and self.effect.but(name=name))

    @property
    def plain(self) -> bool:
        """Whether it has no figures or qualities that a rule uses, apart from its load."""
        return not (self.weapon or self.armor or self.shield or self.vehicle or self.qualities or self.effect)

    @property
    def in_use(self) -> bool:
        """An item counts unless it is stowed or broken."""
        return not self.stowed and not self.broken

    @property
    def loaded(self) -> int:
        """The rounds that are left in the weapon."""
        return max(0, self.weapon.rounds - self.fired) if self.weapon else 0

    @property
    def empty(self) -> bool:
        """Whether it is a weapon that needs rounds and has none left."""
        return bool(self.weapon and self.weapon.rounds and not self.loaded)

    def without_pool(self) -> "Item":
        """The item apart from a stat block's whole pool, which is its wielder's skill."""
        return self.but(weapon=self.weapon.but(pool=0)) if self.weapon and self.weapon.pool else self

    def as_design(self) -> "Item":
        """The item as new, without its id, count, wear or modifications."""
        unused = {"fired": 0, "reloading": 0, "wear": 0, "jammed": False, "broken": False, "modifications": ()}
        return self.unopened().but(id=0, count=1, stowed=False, run_out=False, bill=None, **unused)


BLOW = Item(
    "Blow",
    Weapon(Skill.BRAWL, Harm.PLAIN, handling=2),
    qualities=(ItemQuality("Dazed", Formula(force_over=3)), ItemQuality("Smooth Running", Formula(2))),
    tech_level=1,
)
"""The attack that everyone has. It is not read from the compendium, which a fight thus need not load."""


class Design(Entity, frozen=True, tag="design"):
    """A custom item in a table's armoury."""

    item: Item
    author: int
    for_gms: bool = False
    """It was made for an NPC, so players are not offered it."""


class Finds(Value, frozen=True):
    """What a scavenger gets for passing."""

    items: tuple[Item, ...] = ()
    money: int = 0
    """In Drafts."""
    dinars: int = 0
    scrap: bool = False
    """Each who passes also rolls for how much scrap they find."""
