"""What scavenging and complex checks turn up."""

from collections.abc import Mapping

from play.action import Action, News
from play.belongings import armoury, gear, money, orders, scrap
from play.reading.currencies import currency_named
from play.reading.trait_names import split_list
from play.reading.typed import comma_list, without_separators
from play.refusal import Refusal
from play.rolling.roller import Roller
from rules.character import Character
from rules.gear import Currency, Finds, Item


class ItemsFound(News, frozen=True):
    """Someone has earned the finds of a check."""

    name: str
    finds: Finds


def read_finds(action: Action, typed: str) -> Finds:
    """The items and money in a list such as `3 Scrap, Knife, 40 Dinars`. Refuses an empty or overlong one."""
    items, amounts = [], dict.fromkeys(Currency, 0)
    known = armoury.catalogue(action)
    for count, name in _entries(known, typed)[: gear.MOST_ITEMS + 1]:
        if currency := currency_named(name):
            amounts[currency] += count
        else:
            items.append(armoury.known_or_plain(action, known, name).but(count=gear.how_many(count)))
    if not (items or any(amounts.values())) or len(items) > gear.MOST_ITEMS:
        raise Refusal("List the finds as in `3 Scrap, Knife, 40 money`, at most {most} of them.", most=gear.MOST_ITEMS)
    return Finds(tuple(items), amounts[Currency.DRAFTS], amounts[Currency.DINARS])


def _entries(known: Mapping[str, Item], typed: str) -> list[tuple[int, str]]:
    """An `and` or a slash parts two finds, unless it is in a known name such as `Flint and tinder`."""
    entries = []
    for part in [typed] if armoury.look_up(known, typed) else comma_list(without_separators(typed)):
        pieces = [part] if armoury.look_up(known, orders.counted(known, part)[1]) else split_list(part)
        entries += [orders.counted(known, piece) for piece in pieces]
    return entries


def hand_over(action: Action, finder: Character | None, name: str, finds: Finds, triggers: int = 0) -> None:
    """Put a check's finds on the finder's sheet, and announce them. Someone with a paper sheet is only told.

    The `triggers` of the roll make scavenged scrap better.
    """
    if finds.scrap:
        kilograms = Roller(action).d6(finder or Character(0, name, action.user.id)).faces[0]
        finds = finds.but(items=(*finds.items, scrap.scavenged(kilograms, triggers)), scrap=False)
    if finder and not finder.on_paper:
        finder = action.characters[finder.id]
        for item in finds.items:
            finder = gear.received(action, finder, item).character
        finder = money.shifted_within_limits(finder, Currency.DRAFTS, finds.money)
        action.table.put(money.shifted_within_limits(finder, Currency.DINARS, finds.dinars))
    action.news.append(ItemsFound(name, finds))
