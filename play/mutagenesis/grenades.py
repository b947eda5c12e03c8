"""Smoke and Frag Grenades."""

from typing import NamedTuple

from play.action import Action
from play.mutagenesis import events, field
from play.mutagenesis.attacks import require_distance
from play.mutagenesis.events import named
from play.mutagenesis.terms import ITEMS
from play.refusal import Refusal
from play.words import _
from rules.mutagenesis.figure import Blast, Figure
from rules.mutagenesis.model import GRENADE_RANGE, Item


class Thrown(NamedTuple):
    """A grenade that was thrown, and the models that it caught."""

    thrower: Figure
    grenade: Item
    caught: list[Figure]


def throw(action: Action, model: str, grenade: Item, caught: str | None, dv: int | None, distance: float) -> Thrown:
    """Use up a grenade: smoke obscures the models caught, and a Frag Grenade calls for their Agility tests.

    It refuses a throw that is too far, a grenade that the model does not have, and tests with no DV.
    """
    field.require_under_way(action)
    require_distance(distance)
    if distance > GRENADE_RANGE:
        raise Refusal("A grenade is thrown at most {most} cm.", most=GRENADE_RANGE)
    thrower = field.actor(action, model)
    if thrower.left(grenade) < 1:
        raise Refusal("{name} has no {item} left.", name=thrower.name, item=_(ITEMS[grenade]))
    thrower = field.save(action, thrower.but(thrown=(*thrower.thrown, grenade)))
    reached = []
    for figure in field.several(action, caught):
        if grenade is Item.SMOKE_GRENADE:
            reached.append(figure.but(smoke=tuple(dict.fromkeys((*figure.smoke, thrower.owner)))))
        elif dv is None:
            raise Refusal("Give the `dv` of the Agility tests. The update does not name one.")
        else:
            reached.append(figure.but(blasts=(*figure.blasts, Blast(action.table.new_id(), dv))))
    thrown = events.SMOKE_THROWN if grenade is Item.SMOKE_GRENADE else events.FRAG_THROWN
    action.events.append(thrown(who=named(thrower), caught=[named(figure) for figure in reached] or None))
    return Thrown(thrower, grenade, [field.save(action, figure) for figure in reached])
