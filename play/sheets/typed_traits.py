"""What a typed line of traits does to a sheet: its ratings, and the origins, effects and gear that it names."""

import re
from collections.abc import Iterable
from functools import partial

from play import effects, known_potentials
from play.action import Action
from play.belongings import armoury, gear
from play.reading.effect_names import TypedEffect, take_from_traits
from play.reading.ratings import with_deletions, with_traits
from play.reading.traits_line import read_traits
from rules.character import Character
from rules.gear import Item
from rules.traits import Skill, Track


def applied(action: Action, before: Character, traits: str, shown: Iterable[Skill]) -> tuple[Character, list[str]]:
    """The sheet with a typed line of traits, and the parts of it that are none. Nothing is stored.

    `Armor 2` becomes a piece of gear, as does a known item's name. A Potential, rank or Legacy becomes its effect.
    Of the skills that a form has `shown`, those that the line no longer holds are removed.
    """
    known = armoury.catalogue(action, for_npc=before.npc)
    named, traits = take_from_traits(traits, known_potentials.at_table(action), partial(armoury.look_up, known))
    items, traits = _without_gear(known, traits)
    only_gear = bool(items) and not traits.strip(",; \n")
    figures, left_out, armor, origins = read_traits(traits, may_be_empty=only_gear or bool(named))
    after = with_traits(before, with_deletions(figures, shown))
    after = after.but(profile=after.profile.but(**dict(origins)))
    if named:
        totals = [track for track in Track if track in figures or (after.npc and track in after.raised)]
        after = _with_named(action, after, named, totals)
    if armor is not None:
        worn = next((item for item in after.gear if item.name == "Armor"), Item("Armor", id=action.table.new_id()))
        after = after.with_item(worn.but(armor=armor, count=int(armor > 0)))
    for item in items:
        if all(held.name != item.name for held in after.gear):
            after = gear.received(action, after, item).character
    return after, left_out


def _with_named(action: Action, before: Character, named: list[TypedEffect], totals: list[Track]) -> Character:
    """The sheet with these effects. The maxima in `totals` were typed with the effects in them, so they stay."""
    after = before
    for each in named:
        after = effects.with_named(action, after, each)
    for track in totals:
        after = after.with_maximum(track, before.maximum(track))
    return after.after_effects_of(before)


def _without_gear(known: dict[str, Item], traits: str) -> tuple[list[Item], str]:
    lines = []
    items: list[Item] = []
    for line in traits.splitlines():
        parts = re.split("[,;]", line)
        # A list of gear may start with a heading, as in `Gear: Knife`.
        found = [None if any(map(str.isdigit, part)) else armoury.look_up(known, part.split(":")[-1]) for part in parts]
        items += filter(None, found)
        lines.append(",".join(part for part, item in zip(parts, found, strict=True) if not item))
    return items, "\n".join(lines)
