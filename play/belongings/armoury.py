"""The items that a table knows: the compendium's, and its own designs."""

import re
from collections.abc import Mapping

from play import visibility
from play.action import Action
from play.belongings import events
from play.reading import listings
from play.reading.matching import (
    best_matches,
    fold,
    has_other_spellings,
    namesake,
    near_miss,
    pick,
    spelling,
    without_detail,
)
from play.reading.typed import read_name, within
from play.refusal import Refusal
from play.words import N_, _
from rules import compendium
from rules.compendium import Listing, Section, prices
from rules.gear import Design, Item

MOST_DESIGNS = 1000

_ALIKE = 0.8
_AT_LEVEL = re.compile(r"(.+?) \(?(?:(?:level|stufe|niveau) )?(\d{1,2})\)?", re.IGNORECASE)


def designs(action: Action) -> list[Design]:
    """The table's custom items that the user may see. Those made for NPCs are for the GMs."""
    every = action.table.all(Design).values()
    return list(every) if action.is_gm else [design for design in every if not design.for_gms]


def catalogue(action: Action, *, for_npc: bool = False) -> dict[str, Item]:
    """The items of the user's `designs` by their names' spelling, for `look_up`.

    The GMs and the table may each have a design of one name. The GMs' counts only `for_npc`.
    """
    return {name: design.item for name, design in _by_name(action, gms_first=for_npc).items()}


def _by_name(action: Action, *, gms_first: bool) -> dict[str, Design]:
    every = designs(action)
    preferred = [design for design in every if design.for_gms == gms_first] if action.is_gm else []
    return {spelling(design.item.name): design for design in (*every, *preferred)}


def known(action: Action, typed: str) -> Item | None:
    """The design or printed item with this name, if there is one."""
    return look_up(catalogue(action), typed)


def look_up(items: Mapping[str, Item], typed: str) -> Item | None:
    """The design with this name in a `catalogue`, or else the printed item, by any of its names."""
    name = without_detail(typed)
    if design := items.get(spelling(name)):
        return design
    if has_other_spellings(name) and (design := namesake(name, items.values(), lambda item: item.name)):
        return design
    listing = listings.one_named(name, compendium.GEAR)
    return _as_called(listing, name) if listing else at_typed_level(name)


def printed(listing: Listing) -> Item:
    """A listing of gear as a new item, under a name that no other listing takes from it."""
    return listings.item_of(listing).named(own_name(listing) or listings.title(listing))


def own_name(listing: Listing) -> str | None:
    """The first of a listing's names that finds it, also in a list. A Harpoon is both a weapon and ammunition."""
    names = (listings.title(listing), listing.name, *listing.parts("also_called"))
    return next((n for n in names if "," not in n and listings.one_named(n, compendium.GEAR) is listing), None)


def _as_called(listing: Listing, typed: str) -> Item:
    """An item that was asked for by an alias keeps it, so that the same word finds it on the sheet."""
    names = (listings.title(listing), *listing.parts("also_called"))
    called = next((name for name in names if listings.key(name) == listings.key(typed) and "," not in name), None)
    return listings.item_of(listing).named(called) if called else printed(listing)


def at_typed_level(typed: str, *, strict: bool = True) -> Item | None:
    """The printed item for a name such as `Toolkit 2`. If `strict`, a level that it lacks is refused."""
    match = _AT_LEVEL.fullmatch(typed.strip())
    listing = listings.one_named(match[1], compendium.GEAR) if match else None
    if not (match and listing and (levels := prices.levels(listing))) or not (strict or int(match[2]) in levels):
        return None
    item, level = _as_called(listing, match[1]), within(int(match[2]), levels, _("The level"))
    assert item.effect is not None
    return item.but(effect=item.effect.but(level=level)).named(f"{item.name} {level}" if level > 1 else item.name)


def list_price(item: Item) -> int | None:
    """What an item costs at its level and count. None for one that the compendium gives no price."""
    listing = compendium.by_id(item.listed)
    each = prices.price(listing, item.level) if listing else None
    return None if each is None else each * item.count


def section_of(item: Item) -> Section:
    """Whether an item is offered as a weapon, as a vehicle, or with the other equipment."""
    return Section.WEAPONS if item.weapon else Section.VEHICLES if item.vehicle else Section.EQUIPMENT


def known_or_plain(action: Action, items: Mapping[str, Item], typed: str) -> Item:
    """What `look_up` finds, or else a new item with no stats. Asks first if the name looks like a typo."""
    if item := look_up(items, typed):
        return item
    printed_names = listings.titles(compendium.GEAR).like(typed, _ALIKE)
    every = list(dict.fromkeys([*(item.name for item in items.values()), *printed_names]))
    if every and (names := _likeliest(typed, every)):
        question, answer = N_("No item '{typed}'. Did you mean {names}?"), N_("Add it as a plain item")
        action.confirm(question, answer, f"plain:{fold(typed)}", typed=typed, guess=names[0], names=", ".join(names))
    return Item(read_name(typed))


def _likeliest(typed: str, names: list[str]) -> list[str]:
    return best_matches(typed, names, str)[:5] or list(filter(None, [near_miss(typed, names, _ALIKE)]))


def save_design(action: Action, item: Item, *, for_gms: bool) -> None:
    """Put an item in the armoury, unless that is full or it would replace a printed item or another's design.

    A GM may replace anyone's design.
    """
    every = action.table.all(Design).values()
    old = namesake(item.name, [d for d in every if d.for_gms == for_gms], lambda design: design.item.name)
    if not old and look_up({}, item.name):
        return
    if (old.author == action.user.id or action.is_gm) if old else len(every) < MOST_DESIGNS:
        action.table.put(Design(old.id if old else action.table.new_id(), item.as_design(), action.user.id, for_gms))


def remove_design(action: Action, typed: str) -> Design:
    """Take a design out of the armoury. Refuses anyone but its author and the GMs.

    Of two with one name, the GMs' goes first.
    """
    every = _by_name(action, gms_first=True).values()
    design = pick(typed, every, lambda each: each.item.name, N_("No item '{typed}' in the armoury."))
    if design.author != action.user.id and not action.is_gm:
        raise Refusal("Only whoever designed {name}, or a GM, can take it out of the armoury.", name=design.item.name)
    visibility.shows_all_of(action, design)
    action.table.drop(design)
    action.events.append(events.DESIGN_REMOVED(item=design.item.name))
    return design
