"""Smoke and Frag Grenades."""

from typing import NamedTuple

from play.mutagenesis import field
from play.mutagenesis.attacks import require_distance
from play.mutagenesis.terms import ITEMS
from play.refusal import Refusal
from play.scene import Scene
from play.words import _
from rules.mutagenesis.figure import Blast, Figure
from rules.mutagenesis.model import GRENADE_RANGE, Item


class Thrown(NamedTuple):
    thrower: Figure
    grenade: Item
    caught: list[Figure]


def throw(scene: Scene, model: str, grenade: Item, caught: str | None, dv: int | None, distance: float) -> Thrown:
    field.require_under_way(scene)
    require_distance(distance)
    if distance > GRENADE_RANGE:
        raise Refusal("A grenade is thrown at most {most} cm.", most=GRENADE_RANGE)
    thrower = field.actor(scene, model)
    if thrower.left(grenade) < 1:
        raise Refusal("{name} has no {item} left.", name=thrower.name, item=_(ITEMS[grenade]))
    thrower = field.save(scene, thrower.but(thrown=(*thrower.thrown, grenade)))
    reached = []
    for figure in field.several(scene, caught):
        if grenade is Item.SMOKE_GRENADE:
            reached.append(figure.but(smoke=tuple(dict.fromkeys((*figure.smoke, thrower.owner)))))
        elif dv is None:
            raise Refusal("Give the `dv` of the Agility tests. The update does not name one.")
        else:
            reached.append(figure.but(blasts=(*figure.blasts, Blast(scene.table.new_id(), dv))))
    return Thrown(thrower, grenade, [field.save(scene, figure) for figure in reached])
