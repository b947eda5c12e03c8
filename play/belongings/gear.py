"""A character's belongings: adding, changing and handing over."""

from collections.abc import Callable
from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.belongings import ammunition, armoury, events, money, weapons
from play.cast import To
from play.reading import listings
from play.reading.matching import best_matches, fold, fold_names, free_name, namesake, pick
from play.reading.profiles import with_stats
from play.reading.typed import read_name, within
from play.refusal import Refusal
from play.words import N_, _
from rules import compendium
from rules.character import Character
from rules.compendium import Listing
from rules.gear import Bill, Currency, Item
from rules.stacks import pieces_of, stacks

MOST_ITEMS = 100
MOST_OF_ONE = 9999


class Owned(NamedTuple):
    """An item, and the sheet that it is on or has just left."""

    character: Character
    item: Item


def find(character: Character, typed: str) -> Item:
    """The item on this sheet that a typed name means, or any name of its listing. It must fit exactly one."""
    if not best_matches(typed, character.gear, cast.name_of):
        listed = {listing.id for listing in listings.named(typed, compendium.GEAR)}
        if len(found := [item for item in character.gear if item.listed in listed]) == 1:
            return found[0]
    return pick(typed, character.gear, cast.name_of, N_("No item '{typed}' on this sheet. `/gear add` adds one."))


def add_listed(action: Action, who: cast.Who, listing: Listing) -> tuple[Character, list[Item]]:
    """Add one of a listing of gear to a sheet that the user controls, worn or ready at once."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    return equip_all(action, character, with_bill(action, character, [armoury.printed(listing)]))


def with_bill(action: Action, character: Character, items: list[Item]) -> list[Item]:
    """New items with a bill for those that have a list price, if they are for a player's character with money."""
    if character.npc or not (character.money or character.dinars):
        return items
    prices = [armoury.list_price(item) or 0 for item in items]
    bill = Bill(action.table.new_id(), sum(prices))
    return [item.but(bill=bill) if price else item for item, price in zip(items, prices, strict=True)]


def equip_all(action: Action, character: Character, items: list[Item]) -> tuple[Character, list[Item]]:
    """Save a sheet with these items added, and log each. Gives the sheet, and the items as they are on it."""
    added = {}
    for item in items:
        for piece in pieces_of(item):
            character, held = equip(action, character, piece)
            added[held.id] = held
        action.events.append(events.ADDED(who=character, item=item.name, n=events.count_of(item)))
    return character, list(added.values())


def equip(action: Action, character: Character, item: Item) -> Owned:
    """Save a sheet with one more stack, firearm or vehicle. An NPC's copies each get one too."""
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
        others = [other.name for other in sheet.gear if other.id != own.id]
        if own.name != item.name and fold(own.name) in fold_names(others):
            raise Refusal("{owner} already has something named {name}.", owner=sheet.name, name=own.name)
        return _with_changed(sheet, own)

    return Owned(cast.change_with_copies(action, character, changed), change(item))


def how_many(count: int) -> int:
    """The count, if a sheet can hold that many of one item. Otherwise it refuses."""
    return within(count, range(1, MOST_OF_ONE + 1), _("A count"))


def adapted_for(character: Character, item: Item) -> Item:
    """The item as this character can have it. Only an NPC's weapon has a whole pool."""
    return item if character.npc else item.without_pool()


def received(action: Action, character: Character, item: Item) -> Owned:
    """The sheet with an item that comes from elsewhere, and the item as it is there. Nothing is stored."""
    item = weapons.in_hands_of(adapted_for(character, item), character)
    for piece in pieces_of(item.but(bill=None)):
        character, item = _with_added(action, character, piece)
    return Owned(character, item)


def _with_added(action: Action, character: Character, item: Item) -> Owned:
    """The sheet with one of an item's `pieces_of`, stacked on an identical item or else under a free name."""
    if stacks(item) and (twin := _twin(character, item)):
        count = how_many(item.count + (0 if twin.run_out else twin.count))
        item = twin.but(count=count, run_out=False, bill=item.bill or twin.bill, listed=twin.listed or item.listed)
    else:
        name = free_name(item.name, set(fold_names([held.name for held in character.gear])))
        item = item.named(name).but(id=action.table.new_id(), stowed=False)
    character = _with_changed(character.but(last_weapon=None) if item.weapon else character, item)
    if len(character.gear) > MOST_ITEMS:
        raise Refusal("{name} carries at most {most} different items.", name=character.name, most=MOST_ITEMS)
    return Owned(character, item)


def _twin(character: Character, item: Item) -> Item | None:
    """The item on the sheet that a new one joins. Rounds of one calibre do, whatever they are called."""
    if ammunition.is_ammunition(item) and (stocks := [held for held in character.gear if held.listed == item.listed]):
        return stocks[0]
    twin = namesake(item.name, character.gear, cast.name_of)
    if twin is None:
        return None
    alike = twin.unopened().named(item.name).but(id=item.id, count=item.count, bill=item.bill, listed=item.listed)
    return twin if alike == item.named(item.name).but(stowed=False) else None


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
            item = item.named(read_name(name))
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
    item = split_off(character, typed, count).item
    left = change_item(action, character, item, lambda own: own.but(count=max(0, own.count - (count or own.count))))
    action.events.append(events.DROPPED(who=character, item=item.name, n=events.count_of(item)))
    return Owned(left.character, item)


def give(action: Action, who: cast.Who, typed: str, to: str, count: int | None) -> tuple[Character, Owned]:
    """Move `count` of an item to another sheet, by default all. Gives the giver, and the receiver with the item."""
    giver = giver_named(action, who)
    receiver = _receiver(action, giver, to)
    giver, given = hand_out(giver, typed, count)
    action.table.put(giver)
    action.events.append(events.GIVEN(who=giver, to=receiver, item=given.name, n=events.count_of(given)))
    return giver, Owned(action.table.put(received(action, receiver, given).character), given)


def pay(action: Action, who: cast.Who, typed: str, to: str) -> tuple[Character, Character, int, Currency]:
    """Move money to another sheet. Gives the payer, the payee and what was paid. Refuses more than the payer has."""
    payer = giver_named(action, who)
    payee, (typed_amount, currency) = _receiver(action, payer, to), money.read(typed, payer)
    amount = abs(typed_amount.number)
    action.table.put(money.shifted(payee, currency, amount))
    action.events.append(money.logged(events.PAID, amount, currency, who=payer, to=payee))
    return action.table.put(money.shifted(payer, currency, -amount)), payee, amount, currency


def split_off(character: Character, typed: str, count: int | None) -> Owned:
    """The sheet without `count` of an item, by default all, and that part. An opened kit is the last to go."""
    item = find(character, typed)
    count = within(count or item.count, range(1, item.count + 1), _("The count"))
    part = item if count == item.count else item.unopened().but(count=count)
    return Owned(character.with_item(item.but(count=item.count - count)), part)


def hand_out(giver: Character, typed: str, count: int | None) -> Owned:
    """As `split_off`, for a part that goes to someone else. Refuses a stock that has run out."""
    giver, item = split_off(giver, typed, count)
    if item.run_out:
        raise Refusal("{name} has none of that left.", name=giver.name)
    return Owned(giver, weapons.parted_from(item, giver))


def giver_named(action: Action, who: cast.Who) -> Character:
    """Who gives or pays. For an NPC it is the copy in this fight, even if the stat block was picked."""
    return cast.require_sheet(cast.itself_or_copy(action, cast.controlled(action, who, To.AFFECT)))


def _receiver(action: Action, giver: Character, to: str) -> Character:
    receiver = cast.require_sheet(cast.anyone(action, to))
    if receiver.id == giver.id:
        raise Refusal("{name} has it already.", name=giver.name)
    if giver.npc and receiver.npc:
        visibility.keep_secret(action)
    return receiver
