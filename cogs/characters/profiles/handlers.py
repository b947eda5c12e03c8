"""Storing pasted profiles, and what the buttons under them do."""

import asyncio
import re
from collections.abc import Sequence

from cogs.boundary import answer
from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.characters import import_question
from cogs.characters.library import cards as library_cards
from cogs.characters.profiles import cards
from cogs.characters.profiles.presses import (
    LONGEST_FIELD,
    TEXT_FIELDS,
    CorrectionForm,
    CorrectPasted,
    EncounterForm,
    NameEncounter,
    PastePage,
    SavePasted,
    ShowPasted,
)
from cogs.parts.library import act_on_library
from db.history import Record
from play.library import npcs
from play.sheets import pasting
from play.sheets.importing import Plan
from play.sheets.pasting import Pasted
from rules.character import Character

_A_FIELD = re.compile(rf".{{1,{LONGEST_FIELD}}}\Z|.{{1,{LONGEST_FIELD}}}\s|.{{{LONGEST_FIELD}}}", re.DOTALL)


async def read(interaction: Interaction, text: str, name: str | None = None) -> list[Pasted]:
    """The profiles in a text, if it has any."""
    with answer.DeferIfSlow(interaction):
        return await pasting.read(text, name)


def entered_text(interaction: Interaction) -> str:
    """What a form's fields for profiles hold, as one text."""
    return "\n".join(filter(None, (entered(interaction, key) for key in TEXT_FIELDS)))


async def store(interaction: Interaction, pasted: Sequence[Pasted]) -> None:
    """Make NPCs of the profiles that were read, and answer."""
    async with act(interaction) as action:
        action.require_gm()
        # Checking a book's sheets would hold up every other table.
        plan = await asyncio.to_thread(_confirmed, action, pasted) if pasted[1:] else _confirmed(action, pasted)
        if plan.changes_nothing:
            action.reply(cards.unchanged, private=True)
        else:
            action.reply(cards.read, action, action.once, pasting.store(action, plan, pasted), private=True)


def _confirmed(action: UserAction, pasted: Sequence[Pasted]) -> Plan:
    plan = pasting.plan(action, pasted)
    import_question.confirm(action, plan)
    return plan


@on(PastePage)
async def show_page(interaction: Interaction, press: PastePage) -> None:
    """Show another page of the NPCs."""
    async with look(interaction) as action:
        action.turn_page(cards.listing, press.entry, await _npcs(action, press.entry), press.page)


@on(ShowPasted)
async def show_one(interaction: Interaction, press: ShowPasted) -> None:
    """Show the NPC that was chosen from the menu, with what was read."""
    async with look(interaction) as action:
        pasted = pasting.one_of(action, await _record(action, press.entry), int(entered(interaction)))
        action.reply(cards.one, action, press.entry, pasted, private=True)


@on(CorrectPasted)
async def ask_for_correction(interaction: Interaction, press: CorrectPasted) -> None:
    """Open the form, with the profile filled in."""
    async with look(interaction) as action:
        text = pasting.text_of(action, await _record(action, press.entry), press.npc)
        action.ask(
            CorrectionForm(press.npc), dict(zip(TEXT_FIELDS, map(str.strip, _A_FIELD.findall(text)), strict=False))
        )


@on(CorrectionForm)
async def correct(interaction: Interaction, form: CorrectionForm) -> None:
    """Replace the NPC's sheet, and show what was read this time."""
    pasted = pasting.required(await read(interaction, entered_text(interaction)))
    async with act(interaction) as action:
        action.reply(cards.one, action, action.once, pasting.correct(action, form.npc, pasted), private=True)


@on(SavePasted)
async def save(interaction: Interaction, press: SavePasted) -> None:
    """Save the NPCs to the GM's library."""
    async with act_on_library(interaction) as action:
        saved = npcs.save_sheets(action, action.other, await _npcs(action, press.entry, press.npc))
        action.reply(library_cards.saved, [npc.name for npc in saved], private=True)


@on(NameEncounter)
async def ask_for_encounter(interaction: Interaction, press: NameEncounter) -> None:
    """Open the form, with one of each NPC filled in."""
    async with look(interaction) as action:
        names = [npc.name for npc in await _npcs(action, press.entry, press.npc)]
        action.ask(EncounterForm(), {"who": "\n".join(names)})


async def _record(action: UserAction, entry: int) -> Record | None:
    return await action.client.store.history.one(action.table.id, entry)


async def _npcs(action: UserAction, entry: int, only: int = 0) -> list[Character]:
    return pasting.npcs_of(action, await _record(action, entry), only)
