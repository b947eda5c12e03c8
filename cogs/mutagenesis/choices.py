"""The options that the game's commands share, and what they suggest."""

from collections import Counter
from collections.abc import Callable

from discord.app_commands import Namespace, Range

from cogs.boundary.commands import Option, Suggest, Suggestions
from cogs.parts.options import offer_in_list, offer_names
from play.action import Action
from play.mutagenesis import field, rosters
from play.mutagenesis.terms import ABILITIES, ITEMS
from play.reading.matching import fold, fold_names
from play.words import N_, _
from rules.mutagenesis.figure import Figure
from rules.mutagenesis.model import ATTRIBUTE_VALUES, COSTS
from rules.mutagenesis.roster import OPTIONS, offered

Score = Range[int, ATTRIBUTE_VALUES[0], ATTRIBUTE_VALUES[-1]]
Cost = Range[int, 0, COSTS[-1]]
Dv = Range[int, 1, 99]
Times = Range[int, 0, 20]


def _names(action: Action, wanted: Callable[[Figure], bool]) -> list[str]:
    """Other players' models first, and the Disabled last."""
    user = action.user.id
    figures = sorted(field.figures(action), key=lambda figure: (figure.disabled, figure.owner == user))
    folded = list(fold_names([figure.name for figure in figures]))
    uses = Counter(folded)
    return [
        field.name_with_owner(action, figure) if uses[name] > 1 else figure.name
        for figure, name in zip(figures, folded, strict=True)
        if wanted(figure)
    ]


def _own(wanted: Callable[[Figure], bool]) -> Suggest:
    return lambda action, typed, filled: offer_names(
        typed, _names(action, lambda figure: field.controls(action, figure.owner) and wanted(figure))
    )


def _targets(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(typed, _names(action, lambda figure: not figure.disabled))


def several(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """Suggest the next name for a list of models that are in play."""
    return offer_in_list(typed, _names(action, lambda figure: not figure.disabled))


def listed(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """Suggest the next name for a list of models of the user's roster."""
    return offer_in_list(typed, [model.name for model in rosters.models_of(action, action.user.id)])


def _options(action: Action, typed: str, filled: Namespace) -> Suggestions:
    kind, name = fold(filled.type or ""), fold(filled.model or "")
    prices = [items for key, items in OPTIONS.items() if kind in (fold(key[1]), fold(" ".join(key)))]
    prices += [offered(model) for model in rosters.models_of(action, action.user.id) if fold(model.name) == name]
    return offer_in_list(typed, dict.fromkeys(_(ITEMS[item]) for items in prices or OPTIONS.values() for item in items))


MODEL = Option(N_("Your model"), _own(lambda figure: not figure.disabled))
MARKED = Option(MODEL.description, _own(lambda figure: True))
WOUNDED = Option(N_("Your Wounded model"), _own(lambda figure: figure.wound is not None))
HELPER = Option(N_("The model that gives Aid"), MODEL.suggest)
TARGET = Option(N_("The target"), _targets)
TYPE = Option(N_("Such as ULF Commander"), lambda action, typed, filled: offer_names(typed, map(" ".join, OPTIONS)))
FACES = N_("Real d10s that you rolled, such as 7 10")
ROLL: dict[str, Option | str] = {
    "abilities": Option(
        N_("Abilities that shift the DV"),
        lambda action, typed, filled: offer_in_list(typed, map(_, ABILITIES.values())),
    ),
    "modifier": N_("Any other change to the DV"),
    "note": N_("What the roll is for"),
    "faces": FACES,
}
PROFILE: dict[str, Option | str] = {
    "name": N_("The model's name"),
    "cost": N_("Its base cost in FP"),
    "attributes": N_("Such as: Aiming 3, Fighting 2, Agility 4"),
    "options": Option(N_("Bought with FP, such as: Medikit, 2 Frag Grenade. Or: none"), _options),
    "kit": Option(
        N_("Part of its profile, such as: Accurate weapon. Or: none"),
        lambda action, typed, filled: offer_in_list(typed, map(_, ITEMS.values())),
    ),
}
