"""Items, inventories and the armoury."""

from collections.abc import Callable
from functools import partial

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row, Tone, paged
from cogs.boundary.discord_action import announce
from cogs.boundary.press import Press
from cogs.boundary.text import bold, dotted, fill, small
from cogs.gear.presses import ArmouryPage, ChooseDose, GearPage, PayBill, TakeDose
from cogs.loot.pile_cards import stash_button
from cogs.parts import rolls
from cogs.parts.items import counted, doses_left, effect_parts, finds_listed, item_line, load_line, money_line
from cogs.parts.several import MOST_ROWS, by_gm_of_any, under_names
from cogs.parts.sheet_changes import changes
from play.action import Action
from play.belongings import money
from play.belongings.doses import Dose
from play.belongings.finds import ItemsFound
from play.belongings.gear import Owned
from play.belongings.purchases import Purchase
from play.belongings.workshop import GearCheck
from play.visibility import has_figures
from play.words import _
from rules.character import Character
from rules.gear import Currency, Design, Item
from rules.sheet_change import DINARS, MONEY
from rules.traits import Track

_IN_A_ROW = 5


def changed(action: Action, owned: Owned) -> Card:
    """One item as it is now, with its owner's load."""
    return Card(_on_sheet(action, owned.character, [owned.item]))


def added(action: Action, character: Character, items: list[Item]) -> Card:
    """Items that have just come onto a sheet, with buttons to pay for them and to use them."""
    to_pay = _to_pay(character, items)
    return Card(_on_sheet(action, character, items), rows=[*([to_pay] if to_pay else []), *_to_use(character, items)])


def all_added(action: Action, owners: list[tuple[Character, list[Item]]]) -> Card:
    """As `added`, for one sheet or several. With several, each button to pay names its character."""
    if not owners[1:]:
        return added(action, *owners[0])
    buttons = [
        button._replace(label=dotted([character.name, button.label]))
        for character, items in owners
        for button in _to_pay(character, items)
    ]
    rows = [buttons[at : at + _IN_A_ROW] for at in range(0, len(buttons), _IN_A_ROW)]
    return Card(_on_sheets(action, [(*owned, None) for owned in owners]), rows=rows[:MOST_ROWS])


def bought(action: Action, purchase: Purchase) -> Card:
    """Items that have just been paid for, with their price and the money that is left."""
    character, items = purchase.character, purchase.items
    return Card(_on_sheet(action, character, items, _receipt(purchase)), rows=_to_use(character, items))


def all_bought(action: Action, made: list[Purchase]) -> Card:
    """As `bought`, for one sheet or several."""
    if not made[1:]:
        return bought(action, made[0])
    return Card(_on_sheets(action, [(each.character, each.items, _receipt(each)) for each in made]))


def _receipt(purchase: Purchase) -> str:
    character, _items, price, currency = purchase
    left = money.worded(money.held(character, currency), currency)
    return _("Bought for **{price}**, which leaves {left}.").format(price=money.worded(price, currency), left=left)


def _on_sheets(action: Action, owners: list[tuple[Character, list[Item], str | None]]) -> list[str]:
    lines = under_names((who, [item_line(item, who) for item in items]) for who, items, _note in owners)
    lines += [small(dotted([bold(who.name), load_line(who), note])) for who, _items, note in owners]
    return [*lines, *by_gm_of_any(action, (owner[0] for owner in owners))]


def _on_sheet(action: Action, character: Character, items: list[Item], *notes: str) -> list[str]:
    lines = [item_line(item, character) for item in items]
    return [bold(character.name), *lines, *notes, small(load_line(character)), *rolls.by_gm(action, character)]


def _to_pay(character: Character, items: list[Item]) -> list[Button]:
    bill = max((item.bill for item in items if item.bill), key=lambda bill: bill.id, default=None)
    return [
        Button(_("Buy for {price}").format(price=money.worded(bill.price, each)), PayBill(character.id, bill.id, each))
        for each in Currency
        if bill and money.held(character, each)
    ]


def _to_use(character: Character, items: list[Item]) -> list[Row]:
    usable = [item for item in items if item.supply][:LONGEST_MENU]
    if len(usable) > 1:
        options = [(dotted([item.name, doses_left(item)]), str(item.id)) for item in usable]
        return [Menu(_("Use an item"), ChooseDose(character.id), options)]
    return [[Button(_("Use {item}").format(item=item.name), TakeDose(character.id, item.id))] for item in usable]


def dose_taken(action: Action, dose: Dose) -> Card:
    """Says what was used, what it does or has healed, and how much of it is left."""
    before, after, item = dose
    line = _("{name} uses {item}.").format(name=bold(after.name), item=bold(item.name))
    does = dotted([*changes(before, after, [Track.FLESH_WOUNDS]), *effect_parts(item)])
    left = doses_left(item)
    return Card([line, does, *([small(left)] if left else []), *rolls.by_gm(action, after)])


def dropped(action: Action, owned: Owned) -> Card:
    """Says what was dropped, and the load that is left."""
    character, item = owned
    line = _("{name} drops {item}.").format(name=bold(character.name), item=counted(item))
    return Card([line, small(load_line(character)), *rolls.by_gm(action, character)])


def given(giver: Character, owned: Owned) -> Card:
    """Says who gave what to whom, with the receiver's load if the readers may know it."""
    receiver, item = owned
    line = _("{giver} gives {item} to {receiver}.").format(
        giver=bold(_name(giver)), item=counted(item), receiver=bold(_name(receiver))
    )
    return Card([line, small(load_line(receiver))] if has_figures(receiver) else [line])


def money_changed(action: Action, changed: list[tuple[Character, Character, Currency]]) -> Card:
    """Each character's Drafts or Dinars before and after."""
    lines = []
    for before, after, currency in changed:
        told = changes(before, after, [MONEY, DINARS]) or [money.worded(money.held(after, currency), currency)]
        lines.append(dotted([bold(after.name), *told]))
    return Card([*lines, *by_gm_of_any(action, (each[1] for each in changed))])


def paid(payments: list[tuple[Character, Character, int, Currency]]) -> Card:
    """Says who paid whom how much."""
    line = _("**{payer}** pays **{payee}** {money}.")
    return Card(
        [
            fill(line, payer=_name(payer), payee=_name(payee), money=money.worded(amount, currency))
            for payer, payee, amount, currency in payments
        ]
    )


def inventory(action: Action, character: Character, page: int, turn_to: Callable[[int], Press] | None = None) -> Card:
    """One page of a character's gear, under their load and money. Whoever plays them can use things from it.

    `turn_to` gives the press for another page, on a card that is part of a larger one.
    """
    heading = [dotted([bold(character.name), load_line(character), money_line(character)])]
    stash = [stash_button(character.id if action.controls(character) else 0)]
    if not character.gear:
        return Card([*heading, _("No gear. `/gear add` adds some.")], rows=[stash])
    gear = list(character.gear)
    card = paged(
        heading, gear, lambda item: item_line(item, character), page, turn_to or partial(GearPage, character.id)
    )
    return card._replace(rows=[*_to_use(character, gear if action.controls(character) else []), *card.rows, stash])


def armoury(designs: list[Design], page: int) -> Card:
    """One page of the table's custom items."""
    heading = [
        "**" + _("This table's armoury") + "**",
        small(_("`/gear add` offers these, and the gear of the books.")),
    ]
    return paged(heading, designs, lambda design: item_line(design.item), page, ArmouryPage)


def out_of_armoury(name: str) -> Card:
    """Says that the item or the pack's Potential of this name is out of the armoury."""
    return Card([fill(_("**{name}** is out of the armoury. Those who have one keep it."), name=name)])


def worked(action: Action, job: GearCheck) -> Card:
    """The roll to repair or modify an item, and the item after it."""
    card = rolls.check(action, job.roll)
    return card._replace(lines=[*card.lines, item_line(job.item)])


def _name(character: Character) -> str:
    """A hidden NPC reaches a players' card with no name, and passes as the GM, as in the log."""
    return character.name or _("The GM")


@announce.register
def _found(news: ItemsFound, action: Action) -> Card:
    return Card([_("{name} finds {things}.").format(name=bold(news.name), things=finds_listed(news.finds))], Tone.GOOD)
