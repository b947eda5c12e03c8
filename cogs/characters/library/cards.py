"""A library's list and its sheets. All of these cards are for their GM alone."""

from collections.abc import Sequence

from cogs.boundary.card import Button, Card, Menu, Tone, paged
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.characters.library.presses import BringSaved, ExportLibrary, LibraryPage, MakeVariant, RemoveSaved, ShowSaved
from cogs.characters.sheet import tabs
from cogs.parts.named_pages import choices_on
from play import reserve
from play.action import Action
from play.words import _, some_of
from rules.library import SavedNpc

_NAMES_SHOWN = 20


def listing(action: Action, npcs: list[SavedNpc], page: int) -> Card:
    """One page of the saved NPCs and the stand-ins, with a menu that shows one of them."""
    own = reserve.saved(action)

    def line(npc: SavedNpc) -> str:
        weapons = some_of([item.name for item in npc.sheet.gear if item.weapon], 2)
        return dotted([bold(npc.name), escape(weapons), None if npc.id in own else _("stand-in")])

    heading = [
        "**" + _("Your library") + f"** ({len(own)})",
        small(_("Name any of these at a table that you run, and it joins that table. `/npc save` adds more.")),
    ]
    card = paged(heading, npcs, line, page, LibraryPage)
    menu = Menu(_("Show an NPC"), ShowSaved(), choices_on(page, npcs))
    return card._replace(rows=[menu, *card.rows, [Button(_("Export"), ExportLibrary())]])


def sheet(action: Action, npc: SavedNpc) -> Card:
    """A saved NPC's sheet, with what can be done with it."""
    buttons = [Button(_("Bring to this table"), BringSaved(npc.id)), Button(_("Make a variant"), MakeVariant(npc.id))]
    if npc.id in reserve.saved(action):
        buttons.append(Button(_("Remove"), RemoveSaved(npc.id)))
    shown = tabs.whole(action, reserve.with_gear_ids(npc.sheet))
    return shown._replace(rows=[buttons, [Button(_("Library"), LibraryPage())]])


def saved(names: Sequence[str]) -> Card:
    """What was saved, and how to use it."""
    lines = [
        fill(_("Saved to your library: **{names}**."), names=some_of(names, _NAMES_SHOWN)),
        small(_("Only you see your library. It is there at every table that you run on this server.")),
    ]
    return Card(lines, Tone.GOOD, [[Button(_("Library"), LibraryPage())]])


def removed(name: str) -> Card:
    """Says that an NPC or an encounter is gone from the library."""
    return Card([fill(_("**{name}** is no longer in your library."), name=name)])


def still_saved() -> Card:
    """Says that an NPC who has been deleted from a table is in the library too."""
    return Card([small(_("Your library still has this NPC. The same command removes it from there."))])
