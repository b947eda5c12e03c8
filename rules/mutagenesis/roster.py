"""A player's models, the options that each may buy, and what they cost."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from rules.mutagenesis.model import ARMOURS, GRENADES, SWAPS, Item, Model
from rules.player_owned import PlayerOwned

MOST_MODELS = 40
TRIBESMEN_A_SWAP = 6
TRIBESMAN = ("Fera", "Tribesman")

_ULF = {Item.SMOKE_GRENADE: 5, Item.FRAG_GRENADE: 6, Item.SHEAR_ARMOUR: 3, Item.GHOST_ARMOUR: 3}
_SWAP = dict.fromkeys(SWAPS, 3)
_ARROWS = {Item.FLAMING_ARROWS: 3, Item.OBSIDIAN_TIPPED_ARROWS: 4, Item.VIRENITE_TIPPED_ARROWS: 4}

OPTIONS: dict[tuple[str, str], Mapping[Item, int]] = {
    ("ULF", "Commander"): {Item.MEDIKIT: 2, Item.PHASE_SHIELD: 4, **_ULF, Item.TITAN_ARMOUR: 5},
    ("ULF", "Infiltrator"): {Item.SNIPER_SCOPE: 4, Item.ACTIVE_CAMOUFLAGE: 4, **_ULF},
    ("ULF", "Adept"): {},
    ("Fera", "Chief"): _SWAP,
    TRIBESMAN: _SWAP,
    ("Fera", "Mounted Tribesman"): _SWAP | _ARROWS,
    ("Terra Libertas", "Cyborg"): {},
    ("Terra Libertas", "Outcast"): {},
}
"""FP by faction and type."""


class Limit(Enum):
    """A rule on what a model may carry."""

    NOT_OFFERED = auto()
    ONCE = auto()
    ONE_ARMOUR = auto()
    ONE_SWAP = auto()
    ONE_IN_SIX = auto()


class Breach(NamedTuple):
    """An item with which a model breaks such a rule."""

    limit: Limit
    model: Model
    item: Item


def offered(model: Model) -> Mapping[Item, int]:
    """The options that a model's type may buy, with their prices in FP."""
    return OPTIONS.get((model.faction, model.type), {})


def cost(model: Model) -> int:
    """A model costs its base cost plus its options."""
    return model.base_cost + sum(offered(model)[item] for item in model.options)


def breaches(models: Sequence[Model]) -> Iterator[Breach]:
    """Each item that breaks a rule of the roster.

    A model buys only its type's options, and carries one of each but grenades, one armour and one swapped weapon. One
    Tribesman in six may swap.
    """
    for model in models:
        yield from (Breach(Limit.NOT_OFFERED, model, item) for item in model.options if item not in offered(model))
        for item in model.equipment:
            if item not in GRENADES and model.equipment.count(item) > 1:
                yield Breach(Limit.ONCE, model, item)
        for limit, group in ((Limit.ONE_ARMOUR, ARMOURS), (Limit.ONE_SWAP, SWAPS)):
            yield from [Breach(limit, model, item) for item in model.equipment if item in group][1:]
    tribesmen = [model for model in models if (model.faction, model.type) == TRIBESMAN]
    swaps = [Breach(Limit.ONE_IN_SIX, model, item) for model in tribesmen for item in model.options if item in SWAPS]
    yield from swaps[len(tribesmen) // TRIBESMEN_A_SWAP :]


class Roster(PlayerOwned, frozen=True, tag="roster"):
    """One player's models in one channel."""

    owner: int
    models: tuple[Model, ...] = ()

    name: ClassVar[str] = "Mutagenesis"
    personal: ClassVar[bool] = True

    @property
    def total(self) -> int:
        """What all its models cost, in FP."""
        return sum(map(cost, self.models))

    @property
    def players(self) -> tuple[int, ...]:
        """Its owner alone."""
        return (self.owner,)

    @property
    def valid(self) -> bool:
        """Whether it has 1 to 40 models, all within the limits and breaking no rule."""
        fits = 0 < len(self.models) <= MOST_MODELS and all(model.within_limits for model in self.models)
        return fits and not any(breaches(self.models))
