"""The forms for gear and money: a player's own, and what a GM hands out."""

from collections.abc import Iterable
from functools import partial

from cogs.boundary.press import AnyField, Field, MenuField
from cogs.panel import fields
from cogs.panel.command_form import CommandForm, Options
from cogs.parts.options import offer_characters
from play import cast
from play.action import Action
from play.loot import stash
from play.words import N_, _


def _items() -> Field:
    return Field("item", _("One item, or several"), _("Pistol, Knife, Leather coat"), fields.LONGEST_LIST)


def _carried(character: int, action: Action) -> Iterable[tuple[str, str]]:
    gear = cast.controlled(action, character, cast.To.EDIT).gear
    return [(name, name) for name in dict.fromkeys(item.name for item in gear)]


def _receivers(character: int, action: Action) -> Iterable[tuple[str, str]]:
    others = [who for who in fields.everyone(action) if who.id != character]
    return [(_("Party stash"), stash.SUGGESTED), *offer_characters(action, "", others)]


def _add(character: int) -> list[AnyField]:
    return [_items(), fields.boxes(buy=_("Pay the list price"))]


def _drop(character: int) -> list[AnyField]:
    item = MenuField("item", _("The item"), partial(_carried, character), required=True)
    return [item, fields.number("count", _("How many; by default all"))]


def _hand_over(character: int) -> list[AnyField]:
    return [*_drop(character), MenuField("to", _("To whom"), partial(_receivers, character), required=True)]


def _money(character: int) -> list[AnyField]:
    return [
        Field("amount", _("Amount"), _("100 sets it, +20 adds, -5 takes away. For Dinars: +20 dinars")),
        MenuField("to", _("Pay it to"), partial(_receivers, character), _("Nobody")),
    ]


def _give_gear(character: int) -> list[AnyField]:
    return [_items(), fields.party("character")]


def _give_money(character: int) -> list[AnyField]:
    return [
        Field("amount", _("Amount for each"), _("50, or: 50 dinars. A minus takes away")),
        fields.party("character"),
    ]


def _as_gift(options: Options) -> Options:
    """The command would take a bare number as the new total."""
    amount = str(options["amount"])
    return fields.or_all_players("character", options) | {"amount": f"+{amount}" if amount[0].isalnum() else amount}


def _search(character: int) -> list[AnyField]:
    example = _("Such as: Knife, 12 9mm, 40 Drafts. By default 1d6 kg of scrap")
    return [
        fields.difficulty(required=True),
        Field("finds", _("What each who passes finds"), example, fields.LONGEST_LIST, required=False),
        fields.party(),
    ]


FORMS = {
    "gear": CommandForm("gear add", N_("Add gear"), _add),
    "hand-over": CommandForm("gear give", N_("Hand over"), _hand_over),
    "drop": CommandForm("gear drop", N_("Drop"), _drop),
    "money": CommandForm("gear money", N_("Money"), _money),
    "give-gear": CommandForm(
        "gear add", N_("Give gear"), _give_gear, for_gm=True, adjust=partial(fields.or_all_players, "character")
    ),
    "give-money": CommandForm("gear money", N_("Give money"), _give_money, for_gm=True, adjust=_as_gift),
    "search": CommandForm("gear scavenge", N_("Ask for a search"), _search, for_gm=True),
}
