"""Adding to piles, within the limits of what can be stored."""

from play.action import Action
from play.belongings.gear import MOST_OF_ONE
from play.belongings.money import worded
from play.refusal import Refusal
from play.sheets.sheet_limits import valid_item
from rules.gear import MOST_MONEY, Currency
from rules.loot import MOST_IN_A_PILE, Pile


def merged(action: Action, pile: Pile, added: Pile) -> Pile:
    """Both piles as one. What is added gets new ids, and loses what tied it to its last owner.

    Refuses more money than a pile holds.
    """
    for item in added.items:
        loose = item.without_pool().but(id=action.table.new_id(), stowed=False, reloading=0, bill=None)
        pile = pile.with_item(loose, MOST_OF_ONE)
    for currency, amount in added.money.items():
        if amount > _room(pile, currency):
            raise Refusal("Loot and the party stash cannot hold more than {money}.", money=worded(MOST_MONEY, currency))
        pile = pile.with_money(currency, pile.money.get(currency, 0) + amount)
    return pile


def fitted(pile: Pile, added: Pile) -> Pile:
    """What is added, with no more money than the pile has room for."""
    for currency, amount in added.money.items():
        added = added.with_money(currency, min(amount, _room(pile, currency)))
    return added


def _room(pile: Pile, currency: Currency) -> int:
    return MOST_MONEY - pile.money.get(currency, 0)


def in_bounds(*piles: Pile) -> bool:
    """Whether play could have made these piles, which share one limit. An edited file may hold others."""
    items = [item for pile in piles for item in pile.items]
    return (
        len({item.id for item in items}) == len(items) <= MOST_IN_A_PILE
        and all(valid_item(item) and 0 <= item.id < 2**53 for item in items)
        and all(0 < amount <= MOST_MONEY for pile in piles for amount in pile.money.values())
    )
