"""Buying at list price, at once or by paying for what has just been added."""

from typing import NamedTuple

from play import cast
from play.action import Action
from play.belongings import armoury, events, gear, money, orders
from play.cast import To
from play.refusal import Refusal
from play.words import some_of
from rules.character import Character
from rules.compendium import Listing
from rules.gear import Currency, Item


class Purchase(NamedTuple):
    """The buyer's sheet after paying, the items as they are on it, and what they cost."""

    character: Character
    items: list[Item]
    price: int
    currency: Currency


def buy(action: Action, who: cast.Who, order: orders.Order, currency: Currency | None = None) -> Purchase:
    """Add items as `orders.add` does, and pay their list price. Refuses one with no price, and too little money.

    With no `currency`, it is paid in Drafts if those are enough, and otherwise in Dinars.
    """
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    return _buy(action, character, orders.items_of(action, character, order), currency)


def buy_listed(action: Action, who: cast.Who, listing: Listing, currency: Currency | None = None) -> Purchase:
    """As `buy`, for one of a listing of gear."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    return _buy(action, character, [armoury.printed(listing)], currency)


def pay_bill(action: Action, who: cast.Who, bill: int, currency: Currency) -> Purchase:
    """Pay for the items that one `orders.add` brought. Refuses a second payment, and too little money."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    unpaid = on_bill(character, bill)
    if not unpaid:
        raise Refusal("That is paid for, or those items have changed. `/gear money` takes money by hand.")
    assert unpaid[0].bill is not None
    items = [item.but(bill=None) for item in unpaid]
    for item in items:
        character = character.with_item(item)
    return _pay(action, Purchase(character, items, unpaid[0].bill.price, currency))


def on_bill(character: Character, bill: int) -> list[Item]:
    """The items on a sheet that a bill is still open for."""
    return [item for item in character.gear if item.bill and item.bill.id == bill]


def _buy(action: Action, character: Character, items: list[Item], currency: Currency | None) -> Purchase:
    if unpriced := [item.name for item in items if armoury.list_price(item) is None]:
        raise Refusal("{name} has no list price. Add it, and pay with `/gear money`.", name=unpriced[0])
    price = sum(armoury.list_price(item) or 0 for item in items)
    enough = (each for each in Currency if money.held(character, each) >= price)
    currency = currency or next(enough, money.usual(character))
    return _pay(action, Purchase(*gear.equip_all(action, character, items), price, currency))


def _pay(action: Action, purchase: Purchase) -> Purchase:
    character, items, price, currency = purchase
    if (had := money.held(character, currency)) < price:
        raise Refusal(
            "That costs {price}, and {name} has only {money}.",
            price=money.worded(price, currency),
            name=character.name,
            money=money.worded(had, currency),
        )
    names = some_of([item.name for item in items], 5)
    action.events.append(money.logged(events.BOUGHT, price, currency, who=character, item=names))
    return purchase._replace(character=action.save(money.shifted(character, currency, -price)))
