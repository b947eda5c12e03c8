"""Adding the gear that a user types, such as `Pistol, 2 Knife`."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import NamedTuple

from play import cast
from play.action import Action
from play.belongings import armoury, gear
from play.cast import To
from play.reading.profiles import with_stats
from play.reading.typed import comma_list, read_name
from rules import compendium
from rules.character import Character
from rules.compendium import Section
from rules.gear import Item

_COUNTED = re.compile(r"(\d{1,9}) ?[x×]? (?!(?:m|cm|kg|g|l) )(.+)")


class Order(NamedTuple):
    """What a user wants added: one name or a list, the `stats` of a custom item, and how many."""

    typed: str
    stats: str | None = None
    count_each: int = 1


def add(action: Action, who: cast.Who, order: Order) -> tuple[Character, list[Item]]:
    """Add one item or a list to a sheet that the user controls, worn or ready at once.

    With `stats` it is a custom item, which the armoury keeps too.
    """
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    items = items_of(action, character, order)
    return gear.equip_all(action, character, gear.with_bill(action, character, items))


def items_of(action: Action, character: Character, order: Order) -> list[Item]:
    """The items that an order means, not yet on the sheet. A custom one goes into the armoury."""
    typed, stats, count = order
    known = armoury.catalogue(action, for_npc=character.npc)
    if stats:
        base = gear.adapted_for(character, armoury.look_up(known, typed) or Item(read_name(typed)))
        item = with_stats(base, stats).but(count=count)
        armoury.save_design(action, item, for_gms=character.npc)
        return [item]
    items: list[Item] = []
    for n, name in _entries(known, typed):
        item = armoury.known_or_plain(action, known, name).but(count=gear.how_many(n * count))
        item = gear.adapted_for(character, item)
        items.append(_as_rounds(item, chain(character.gear, items)) or item)
    return items


def _as_rounds(item: Item, others: Iterable[Item]) -> Item | None:
    """Several Harpoons are ammunition to someone with a weapon that fires them, and else are thrown weapons."""
    section, _slash, name = item.listed.partition("/")
    if item.count == 1 or section != Section.WEAPONS:
        return None
    listing = compendium.listings(Section.AMMUNITION).get(name)
    fired = any(other.weapon and other.weapon.calibre == name for other in others)
    return armoury.printed(listing).but(count=item.count) if listing and fired else None


def _entries(known: Mapping[str, Item], typed: str) -> list[tuple[int, str]]:
    """`Pistol, 2 Knife, socks` is a list, since it names gear with figures. `Rope, frayed` is one thing."""
    parts = [counted(known, part) for part in comma_list(typed)]
    if parts == [(1, typed)] or armoury.look_up(known, typed):
        return [(1, typed)]
    found = list(islice(filter(None, (armoury.look_up(known, name) for _count, name in parts)), 2))
    described = len(found) == 1 and len(parts) > 1 and found[0].plain and found[0].listed and parts[0][0] == 1
    return parts if found and not described else [(1, typed)]


def counted(known: Mapping[str, Item], part: str) -> tuple[int, str]:
    """The count and the name in `2 Knife`. A name such as `9 mm`, known to the `armoury.catalogue`, has no count."""
    match = _COUNTED.fullmatch(part)
    return (int(match[1]), match[2]) if match and not armoury.look_up(known, part) else (1, part)
