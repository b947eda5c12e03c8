"""Suggesting items from the armoury and the compendium, each with what it is."""

import re
from collections.abc import Iterator, Sequence

from cogs.boundary.text import shorten
from cogs.parts.items import figures
from cogs.parts.options import split_off_last
from play.action import Action
from play.belongings import armoury
from play.reading import listings
from play.reading.matching import DETAIL, fold, without_detail
from play.words import _, remembered
from rules import compendium
from rules.compendium import Section
from rules.gear import Item

_LONGEST_DETAIL = 56
_COUNT = re.compile(r"\d{1,4} ?[x×]? +")
_MARKUP = re.compile(r"\\(.)|[*,]")
"""A label shows no Markdown, and a comma would split it when it is part of a list."""


def offer_list(action: Action, typed: str) -> Iterator[tuple[str, str]]:
    """Complete the last item of a list, after its count if it has one."""
    start, last = split_off_last(typed)
    if (count := _COUNT.match(last)) and not any(listings.matching(last, compendium.GEAR)):
        start, last = start + count[0], last[count.end() :]
    return ((start + label, start + value) for label, value in offer(action, last, compendium.GEAR))


def offer(action: Action, typed: str, sections: Sequence[Section]) -> Iterator[tuple[str, str]]:
    """The table's designs, and then the listings of these sections, whose names hold what was typed. Lazy."""
    wanted, designs = fold(without_detail(typed)), armoury.catalogue(action)
    for item in designs.values():
        if wanted in fold(item.name) and armoury.section_of(item) in sections:
            yield _label(item), item.name
    at_level = armoury.at_typed_level(typed, strict=False) if wanted[-1:].isdecimal() else None
    if at_level and armoury.section_of(at_level) in sections:
        yield _label(at_level), at_level.name
    for listing in listings.matching(typed, sections):
        label, name = _printed(listing.id)
        if name and fold(name) not in designs:
            yield label, name


@remembered
def _printed(listed: str) -> tuple[str, str | None]:
    listing = compendium.by_id(listed)
    assert listing is not None
    return _label(armoury.printed(listing)), armoury.own_name(listing)


def _label(item: Item) -> str:
    what = shorten(_MARKUP.sub(r"\1", DETAIL.join(figures(item))), _LONGEST_DETAIL)
    price = armoury.list_price(item)
    return DETAIL.join(filter(None, [item.name, what, _("price {n}").format(n=price) if price else ""]))
