"""A roster with its costs."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from cogs.boundary.card import Card
from cogs.boundary.text import bold, dotted, escape, fill, small
from play.action import Action
from play.mutagenesis.terms import ATTRIBUTES, ITEMS
from play.words import _, ngettext
from rules.mutagenesis.model import Item, Model
from rules.mutagenesis.roster import Roster, cost, offered


def roster(action: Action, listed: Roster) -> Card:
    """A roster with its total cost. Identical models that follow each other share their lines."""
    title = fill(_("**Roster of {player}**"), player=action.name_of(listed.owner))
    size = ngettext("{n} model", "{n} models", len(listed.models))
    lines = [dotted([title, size, _("**{n} FP** in all").format(n=listed.total)])]
    for alike, models in groupby(listed.models, lambda model: model.but(name="")):
        names = [bold(model.name) for model in models]
        price = (_("{n} FP each") if names[1:] else _("{n} FP")).format(n=cost(alike))
        lines += [dotted([", ".join(names), escape(f"{alike.faction} {alike.type}"), price]), small(_profile(alike))]
    return Card(lines)


def _profile(model: Model) -> str:
    scores = [f"{_(name)} {model.attribute(which)}" for which, name in ATTRIBUTES.items() if which in model.attributes]
    bought = [f"{_counted(item, n)} {n * offered(model)[item]}" for item, n in Counter(model.options).items()]
    costs = " + ".join([_("base cost {n}").format(n=model.base_cost), *bought])
    titan = _("Titan Armour adds 1 Resilience, counted here") if model.has(Item.TITAN_ARMOUR) else None
    return dotted([", ".join(scores), _items(model.kit), costs, titan])


def _items(items: Iterable[Item]) -> str:
    return ", ".join(_counted(item, n) for item, n in Counter(items).items())


def _counted(item: Item, count: int) -> str:
    return (f"{count}× " if count > 1 else "") + _(ITEMS[item])
