"""The parts of the builder's card for the rank, Potentials and Legacies."""

from collections.abc import Sequence

from cogs.boundary.card import LONGEST_MENU, Button, Menu, Row
from cogs.boundary.text import dotted, escape, fill, small
from cogs.characters import rank_cards
from cogs.characters.building.presses import BuildChoice, Choice
from cogs.effects.cards import effect_line
from cogs.parts.effects import amount, bonus_text
from cogs.parts.items import money_line
from play.reading import listings
from play.sheets import draft_choices, promotions, qualifying
from play.sheets.outset import Outset
from play.terms import target_name
from play.words import _, remembered
from rules import compendium, creation, picks
from rules.character import Character
from rules.compendium import Listing, on_sheets
from rules.table_rules import Advanced

_MOST_MENUS = 2
"""What is left of a message's five rows on either page."""


def chosen(outset: Outset, *, in_full: bool) -> list[str]:
    """A draft's Potentials and Legacies by name or, `in_full`, with what they do and what the draft starts with."""
    draft = outset.draft
    names = ", ".join(each.name + f" {each.level}" * (each.level > 1) for each in draft.effects if each.potential)
    left = creation.potential_points_left(draft)
    more = _("left to spend: **{n}**").format(n=left) if left and (names or left > 1) else None
    lines = [dotted([fill(_("Potential: {name}"), name=names or _("none yet")), more])]
    if held := draft_choices.legacies(draft):
        lines.append(fill(_("Legacies: {names}"), names=", ".join(each.name for each in held)))
    if not in_full:
        return lines
    sheet = outset.sheet
    lines.append(dotted([fill(_("Rank: {name}"), name=promotions.title(sheet) or _("none yet")), money_line(sheet)]))
    if gear := outset.gear():
        lines.append(fill(_("Equipment: {items}"), items=", ".join(item.name for item in gear)))
    missing = outset.unqualified()
    for effect in sheet.effects:
        lines += [effect_line(effect)] if rank_cards.worth_a_line(effect) else []
        listing = compendium.by_id(effect.listed)
        if listing and listing in missing:
            lines.append(fill(_("Missing: {missing}"), missing=qualifying.worded(sheet, missing[listing])))
        if listing and (call := qualifying.tables_call(sheet, listing)):
            lines.append(small(escape(call)))
    return lines


def rank_and_potentials(outset: Outset, rules: Advanced) -> tuple[list[Row], list[Button]]:
    """The menus of ranks and Potentials, and the button that takes a Potential back."""
    draft = outset.draft
    in_reach = [(rank_cards.label(draft, way[-1]), way[-1].name) for way in outset.ways()]
    rank = Menu(_("Starting rank"), BuildChoice(draft.id, Choice.RANK), in_reach[:LONGEST_MENU])
    menus = _menus(draft, _("Choose a Potential"), Choice.POTENTIAL, draft_choices.potentials_offered(outset), rules)
    last = [effect for effect in draft.effects if effect.potential][-1:]
    minus = [Button(f"− {effect.name}", BuildChoice(draft.id, Choice.DROP_POTENTIAL)) for effect in last]
    return [rank, *menus] if in_reach[1:] else menus, minus


def legacies(outset: Outset, rules: Advanced) -> tuple[list[Row], list[Button]]:
    """The menus of Legacies and of a bonus that is yet to be placed, and the button that takes a Legacy back."""
    draft = outset.draft
    rows = _menus(draft, _("Add a Legacy"), Choice.LEGACY, draft_choices.legacies_offered(outset), rules)
    if pick := draft_choices.open_pick(draft):
        legacy, bonus = pick
        question = _("{name}: {bonus} on what?").format(name=legacy.name, bonus=amount(bonus, 1))
        targets = [(target_name(target), str(target)) for target in picks.choices(draft, bonus)]
        rows.insert(0, Menu(question, BuildChoice(draft.id, Choice.PICK), targets))
    last = draft_choices.legacies(draft)[-1:]
    return rows, [Button(f"− {effect.name}", BuildChoice(draft.id, Choice.DROP_LEGACY)) for effect in last]


def _menus(draft: Character, placeholder: str, choice: Choice, offers: Sequence[Listing], rules: Advanced) -> list[Row]:
    options = [(_label(listing, rules), listing.name) for listing in offers]
    parts = [options[at : at + LONGEST_MENU] for at in range(0, len(options), LONGEST_MENU)][:_MOST_MENUS]
    return [
        Menu(placeholder + f" ({at + 1}/{len(parts)})" * (len(parts) > 1), BuildChoice(draft.id, choice, at), part)
        for at, part in enumerate(parts)
    ]


@remembered
def _label(listing: Listing, rules: Advanced) -> str:
    effect = on_sheets.as_read(listings.effect_of(listing), rules)
    does = ", ".join(bonus_text(each, 1) + (f" ({_(each.when)})" if each.when else "") for each in effect.every_bonus)
    details = [does, effect.when and _(effect.when)] if does else [effect.reminder and _(effect.reminder)]
    return dotted([effect.name, *details])
