"""Encounters, as their GM alone sees them."""

from cogs.boundary.card import Button, Card, Menu, Tone, paged
from cogs.boundary.text import bold, dotted, escape, fill, shorten, small
from cogs.encounters.presses import EncounterPage, StartEncounter
from cogs.parts.named_pages import choices_on
from cogs.parts.panel_presses import OpenForm
from play.words import _, some_of
from rules.attack import FULL_COVER
from rules.character import Character
from rules.library import Encounter, Group

_LONGEST_SUMMARY = 100


def saved(encounter: Encounter) -> Card:
    """What an encounter holds, and how to start it."""
    lines = [
        fill(_("Saved to your library: **{names}**."), names=encounter.name),
        escape(some_of(map(_group, encounter.groups), 20)),
        *([_("The players are surprised.")] if encounter.players_surprised else []),
        small(_("`/encounter start` seats them, unhurt, at any table that you run on this server.")),
    ]
    return Card(lines, Tone.GOOD)


def listing(encounters: list[Encounter], page: int) -> Card:
    """One page of the encounters, with a menu that starts one."""
    if not encounters:
        line = _("No encounters yet. `/encounter save` keeps the NPCs of a fight, or a list of them.")
        return Card([line], rows=[[Button(_("Save an encounter"), OpenForm("encounter"), main=True)]])
    card = paged(["**" + _("Your encounters") + f"** ({len(encounters)})"], encounters, _line, page, EncounterPage)
    choices = choices_on(page, encounters)
    return card._replace(rows=[Menu(_("Start an encounter here"), StartEncounter(), choices), *card.rows])


def unseen(hidden: list[Character]) -> Card:
    """Who of an encounter has joined without the players' knowledge."""
    names = some_of([npc.name for npc in hidden], 20)
    return Card([fill(_("Hidden from the players: {names}. `/initiative reveal` shows them."), names=names)])


def summary(encounter: Encounter) -> str:
    """An encounter's NPCs in one short line of plain text."""
    return shorten(", ".join(map(_group, encounter.groups)), _LONGEST_SUMMARY)


def _line(encounter: Encounter) -> str:
    return dotted([bold(encounter.name), escape(summary(encounter))])


def _group(group: Group) -> str:
    name = f"{group.copies} {group.sheet.name}" if group.copies else group.sheet.name
    marks = [mark for mark, holds in ((_("hidden"), group.hidden), (_("surprised"), group.surprised)) if holds]
    marks += [f"{group.distance} m"] if group.distance is not None else []
    marks += [_("full cover") if group.cover == FULL_COVER else _("cover")] if group.cover else []
    return f"{name} ({', '.join(marks)})" if marks else name
