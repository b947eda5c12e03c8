"""A character's belongings: adding, changing, handing over, and money."""

import re
from collections.abc import Callable
from typing import NamedTuple

from play import cast, visibility
from play.action import Action, News
from play.belongings import armoury, events
from play.cast import To
from play.reading.matching import fold, free_name, namesake, pick
from play.reading.stats_line import with_stats
from play.reading.trait_names import split_list
from play.reading.typed import comma_list, read_amount, read_name, within
from play.refusal import Refusal
from play.words import N_, _
from rules.character import Character
from rules.gear import Finds, Item

MOST_ITEMS = 100
MOST_OF_ONE = 9999
MOST_MONEY = 999_999_999

_COUNTED = re.compile(r"(\d{1,9}) ?[x×]? (?!(?:m|cm|kg|g|l) )(.+)")
_THOUSANDS = re.compile(r"(?<=\d)[,.' ](?=\d{3}\b)")
_MONEY = ("money", "drafts", "dinars", "cd")


class ItemsFound(News, frozen=True):
    """Someone has earned the finds of a check."""

    name: str
    finds: Finds


class Owned(NamedTuple):
    """An item, and the sheet that it is on or has just left."""

    character: Character
    item: Item


def find(character: Character, typed: str) -> Item:
    """The item on this sheet that a typed name means. Refuses if none does, or several do."""
    return pick(typed, character.gear, cast.name_of, N_("No item '{typed}' on this sheet. `/gear add` adds one."))


def add(action: Action, who: cast.Who, typed: str, stats: str | None, count: int) -> tuple[Character, list[Item]]:
    """Add one item or a list to a sheet that the user controls, worn or ready at once.

    With `stats` it is a custom item, which the armoury keeps too.
    """
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    if stats:
        base = _adapted_for(character, armoury.known(action, typed) or Item(read_name(typed)))
        items = [with_stats(base, stats).but(count=count)]
        armoury.save_design(action, items[0], for_gms=character.npc)
    else:
        items = [
            _adapted_for(character, armoury.known_or_plain(action, name)).but(count=_how_many(n * count))
            for n, name in _wanted(action, typed)
        ]
    added = []
    for item in items:
        character, held = equip(action, character, item)
        added.append(held)
        action.events.append(events.ADDED(who=character, item=item.name, n=_several(item)))
    return character, added


def equip(action: Action, character: Character, item: Item) -> Owned:
    """Save a sheet with one more item. An NPC's copies each get one too."""
    character, held = _with_added(action, character, item)
    cast.change_copies(action, character, lambda copy: _with_added(action, copy, item).character)
    return Owned(action.save(character), held)


def change_item(action: Action, character: Character, item: Item, change: Callable[[Item], Item]) -> Owned:
    """Save a change to an item. Those of an NPC's copies who have one of that name get the same change."""

    def changed(sheet: Character) -> Character:
        own = next((held for held in sheet.gear if held.name == item.name), None)
        if own is None:
            return sheet
        own = change(own)
        if any(fold(other.name) == fold(own.name) and other.id != own.id for other in sheet.gear):
            raise Refusal("{owner} already has something named {name}.", owner=sheet.name, name=own.name)
        return _with_changed(sheet, own)

    return Owned(cast.change_with_copies(action, character, changed), change(item))


def _wanted(action: Action, typed: str) -> list[tuple[int, str]]:
    """`Pistol, 2 Knife, rope` is a list, since it names known gear. `Rope, frayed` is one thing."""
    parts = [_counted(part) for part in comma_list(typed)]
    if parts == [(1, typed)]:
        return parts
    known = armoury.catalogue(action)
    is_list = not armoury.look_up(known, typed) and any(armoury.look_up(known, name) for _count, name in parts)
    return parts if is_list else [(1, typed)]


def _counted(part: str) -> tuple[int, str]:
    return (int(match[1]), match[2]) if (match := _COUNTED.fullmatch(part)) else (1, part)


def _how_many(count: int) -> int:
    return within(count, range(1, MOST_OF_ONE + 1), _("A count"))


def received(action: Action, character: Character, item: Item) -> Owned:
    """The sheet with an item that comes from elsewhere, and the item as it is there. Nothing is stored."""
    return _with_added(action, character, _adapted_for(character, item))


def _adapted_for(character: Character, item: Item) -> Item:
    return item if character.npc else item.without_pool()


def _with_added(action: Action, character: Character, item: Item) -> Owned:
    """The sheet with one more item, stacked on an identical one or else under a free name.

    Firearms and vehicles never stack, since each has a state of its own.
    """
    single = item.vehicle or (item.weapon and item.weapon.rounds)
    if single and item.count > 1:
        for _each in range(item.count - 1):
            character = _with_added(action, character, item.but(count=1)).character
        return _with_added(action, character, item.but(count=1))
    twin = namesake(item.name, character.gear, cast.name_of)
    if twin and not single and twin.but(name=item.name, id=item.id, count=item.count) == item.but(stowed=False):
        item = twin.but(count=_how_many(twin.count + item.count))
    else:
        name = free_name(item.name, {fold(held.name) for held in character.gear})
        item = item.but(id=action.table.new_id(), name=name, stowed=False)
    character = _with_changed(character.but(last_weapon=None) if item.weapon else character, item)
    if len(character.gear) > MOST_ITEMS:
        raise Refusal("{name} carries at most {most} different items.", name=character.name, most=MOST_ITEMS)
    return Owned(character, item)


def _with_changed(character: Character, item: Item) -> Character:
    """The sheet with the item in this state. A vehicle that is in use stows any other."""
    if item.vehicle and item.in_use and (other := character.vehicle) and other.id != item.id:
        character = character.with_item(other.but(stowed=True))
    return character.with_item(item)


def edit(action: Action, who: cast.Who, typed: str, stats: str | None, name: str | None, in_use: bool | None) -> Owned:
    """Change an item's stats or name, or whether it is in use. Refuses a name that another on the sheet has."""

    def edited(item: Item) -> Item:
        if stats:
            item = with_stats(item, stats)
        if name:
            item = item.but(name=read_name(name))
        return item if in_use is None else item.but(stowed=not in_use)

    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    item = find(character, typed)
    if stats or not (name or in_use is not None):
        action.events.append(events.EDITED(who=character, item=item.name))
    if in_use is not None:
        action.events.append((events.UNSTOWED if in_use else events.STOWED)(who=character, item=item.name))
    owned = change_item(action, character, item, edited)
    if name:
        action.events.append(events.RENAMED(who=character, item=item.name, name=owned.item.name))
    return owned


def drop(action: Action, who: cast.Who, typed: str, count: int | None) -> Owned:
    """Take `count` of an item off a sheet, by default all. The item in the result is what was dropped."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    item = _split_off(character, typed, count).item
    left = change_item(action, character, item, lambda own: own.but(count=max(0, own.count - (count or own.count))))
    action.events.append(events.DROPPED(who=character, item=item.name, n=_several(item)))
    return Owned(left.character, item)


def give(action: Action, who: cast.Who, typed: str, to: str, count: int | None) -> tuple[Character, Owned]:
    """Move `count` of an item to another sheet, by default all. Gives the giver, and the receiver with the item."""
    giver = _giver(action, who)
    receiver = _receiver(action, giver, to)
    giver, given = _split_off(giver, typed, count)
    action.table.put(giver)
    action.events.append(events.GIVEN(who=giver, to=receiver, item=given.name, n=_several(given)))
    return giver, Owned(action.table.put(received(action, receiver, given).character), given)


def change_money(action: Action, who: cast.Who, typed: str) -> tuple[Character, Character]:
    """Set or shift money by a typed amount, never below 0. Gives the sheet before and after."""
    before = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    after = action.save(_with_money(before, read_money(typed, before.money)))
    cast.change_copies(action, before, lambda copy: _with_money(copy, max(0, read_money(typed, copy.money))))
    event = events.MONEY_SPENT if after.money < before.money else events.MONEY_GAINED
    action.events.append(event(who=after, n=abs(after.money - before.money)))
    return before, after


def pay(action: Action, who: cast.Who, typed: str, to: str) -> tuple[Character, Character, int]:
    """Move money to another sheet. Gives the payer, the payee and the amount. Refuses more than the payer has."""
    payer = _giver(action, who)
    payee, amount = _receiver(action, payer, to), abs(read_money(typed, 0))
    action.table.put(_with_money(payee, payee.money + amount))
    action.events.append(events.PAID(who=payer, to=payee, n=amount))
    return action.table.put(_with_money(payer, payer.money - amount)), payee, amount


def read_money(typed: str, now: int) -> int:
    """The money after a typed `100`, `+20` or `-5`. `1,500` and `1.500` are the same, since it has no fractions."""
    digits = _THOUSANDS.sub("", typed)
    return read_amount(re.sub(rf"(?i) ?({'|'.join(_MONEY)})$", "", digits.strip()), _("Money")).applied_to(now)


def read_finds(action: Action, typed: str) -> Finds:
    """The items and money in a list such as `3 Scrap, Knife, 40 money`. Refuses an empty or overlong one."""
    items, money = [], 0
    for part in split_list(_THOUSANDS.sub("", typed))[: MOST_ITEMS + 1]:
        count, name = _counted(part)
        if fold(name) in _MONEY:
            money += count
        else:
            items.append(armoury.known_or_plain(action, name).but(count=_how_many(count)))
    if not (items or money) or len(items) > MOST_ITEMS:
        raise Refusal("List the finds as in `3 Scrap, Knife, 40 money`, at most {most} of them.", most=MOST_ITEMS)
    return Finds(tuple(items), money)


def hand_over(action: Action, finder: Character | None, name: str, finds: Finds) -> None:
    """Put a check's finds on the finder's sheet, and announce them. Someone with a paper sheet is only told."""
    if finder and not finder.on_paper:
        finder = action.characters[finder.id]
        for item in finds.items:
            finder = received(action, finder, item).character
        action.table.put(_with_money(finder, finder.money + finds.money))
    action.news.append(ItemsFound(name, finds))


def _split_off(character: Character, typed: str, count: int | None) -> Owned:
    item = find(character, typed)
    count = within(count or item.count, range(1, item.count + 1), _("The count"))
    return Owned(character.with_item(item.but(count=item.count - count)), item.but(count=count))


def _several(item: Item) -> int | None:
    return item.count if item.count > 1 else None


def _giver(action: Action, who: cast.Who) -> Character:
    """Who gives or pays. For an NPC it is the copy in this fight, even if the stat block was picked."""
    return cast.require_sheet(cast.itself_or_copy(action, cast.controlled(action, who, To.AFFECT)))


def _receiver(action: Action, giver: Character, to: str) -> Character:
    receiver = cast.require_sheet(cast.anyone(action, to))
    if receiver.id == giver.id:
        raise Refusal("{name} has it already.", name=giver.name)
    if giver.npc and receiver.npc:
        visibility.keep_secret(action)
    return receiver


def _with_money(character: Character, money: int) -> Character:
    if money < 0:
        raise Refusal("{name} has only {money}.", name=character.name, money=character.money)
    return character.but(money=min(money, MOST_MONEY))
