"""What an import read, and what it left out or guessed."""

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import escape, small
from cogs.characters.sheet import tabs
from play.action import Action
from play.files.imports.found import Found, Remark
from play.sheets.importing import Imported
from play.terms import TRAITS, target_name
from play.words import N_, _, ngettext, some_of
from rules.character import Character

_REMARKS = {
    Remark.LEFT_OUT: N_("Left out: {names}"),
    Remark.OUT_OF_RANGE: N_("Out of range, and set to the nearest allowed figure: {names}"),
    Remark.NEVER_BOTH: N_("Left out, since a character has only one of its pair: {names}"),
    Remark.OVERRIDE_ADDED: N_("The override was added to the maximum. If it is an old one, check: {names}"),
    Remark.OVERRIDE_REPLACED: N_("The override replaced the maximum, as in older Foundry files: {names}"),
    Remark.TAKEN_AS_READY: N_("Not equipped in the file, and taken as worn or ready: {names}"),
    Remark.TAKEN_AS_LOADED: N_("Empty in the file, and taken as loaded: {names}"),
    Remark.SITUATIONAL: N_("Situational, to choose on a roll: {names}"),
    Remark.PROSE_ONLY: N_("Kept by name only; `/effect add` gives one a bonus: {names}"),
    Remark.WHOLE_POOLS: N_("Skills were read as whole pools: {names}"),
    Remark.DICE_DAMAGE: N_("Dice of extra damage are for the GM to add: {names}"),
    Remark.PRINTED_INSTEAD: N_("Modifiers left out, since the printed bonus counts instead: {names}"),
    Remark.RATINGS_AS_FILED: N_("The file's ratings were taken to include the points of: {names}"),
}
_NAMES_SHOWN = 15


def imported(action: Action, result: Imported) -> list[Card]:
    """What an import stored, left out and guessed. A single character's sheet follows."""
    found, characters, items, potentials, updated = result
    heading = _("**Updated from {source}**") if updated else _("**Imported from {source}**")
    lines = [heading.format(source=found.source)]
    if characters[1:]:
        lines.append(
            ngettext("{n} NPC: {names}", "{n} NPCs: {names}", len(characters)).format(
                names=_some([c.name for c in characters])
            )
        )
    if items:
        told = ngettext("{n} item for the armoury: {names}", "{n} items for the armoury: {names}", len(items))
        lines.append(told.format(names=_some([item.name for item in items])))
    if potentials:
        told = ngettext(
            "{n} Potential for `/effect add`: {names}", "{n} Potentials for `/effect add`: {names}", len(potentials)
        )
        lines.append(told.format(names=_some([effect.name for effect in potentials])))
    lines += _remarks(found)
    return [Card(lines, Tone.GOOD), *([_to_check(action, characters[0])] if len(characters) == 1 else [])]


def unchanged(found: Found) -> Card:
    """Says that a file holds nothing new, and what of it was left out."""
    return Card([_("Nothing changed: the file has nothing new for this table."), *_remarks(found)])


def _to_check(action: Action, character: Character) -> Card:
    """All of a sheet at once, since its player wants to see what was read."""
    return tabs.whole(action, character)._replace(rows=tabs.overview_rows(character))


def _remarks(found: Found) -> list[str]:
    return [
        small(_(_REMARKS[remark]).format(names=_some([target_name(n) if n in TRAITS else n for n in names])))
        for remark, names in found.remarks.items()
    ]


def _some(names: list[str]) -> str:
    return some_of(map(escape, dict.fromkeys(names)), _NAMES_SHOWN)
