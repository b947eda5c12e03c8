"""`/character import`: telling what kind of file was sent, and storing what it holds."""

from collections.abc import Awaitable, Callable
from functools import partial

from cogs.boundary import answer
from cogs.boundary.acting import act
from cogs.boundary.arguments import File
from cogs.boundary.client import Interaction
from cogs.boundary.rate_limiter import HEAVY
from cogs.characters import import_cards, import_question
from cogs.characters.library import handlers as library
from cogs.characters.profiles import handlers as profiles
from play.files.imports import recognition
from play.files.imports.found import FOUNDRY, Found
from play.files.parsing import parsed
from play.files.unreadable import Unreadable
from play.library import file as library_file
from play.sheets import importing, pasting


async def import_file(interaction: Interaction, file: File, *, as_npc: bool) -> None:
    """Store a library, printed profiles, or another program's characters and gear, and answer."""
    interaction.client.rate_limiter.count(interaction.user.id, HEAVY)
    with answer.DeferIfSlow(interaction):
        data = await file.read(interaction.client, recognition.LARGEST_FILE)
        try:
            store = await parsed(partial(_read, interaction, as_npc), data)
        except Unreadable as error:
            raise importing.refusal_of(error) from error
    await store()


def _read(interaction: Interaction, as_npc: bool, data: bytes) -> Callable[[], Awaitable[None]]:
    """Parse a file of any kind, and give the step that stores it."""
    if (things := library_file.read(data)) is not None:
        return partial(library.store, interaction, things)
    if pasted := pasting.read_file(data):
        return partial(profiles.store, interaction, pasted)
    return partial(_store, interaction, recognition.read(data), as_npc)


async def _store(interaction: Interaction, found: Found, as_npc: bool) -> None:
    async with act(interaction) as action:
        plan = importing.plan(action, found, as_npc=as_npc)
        if plan.changes_nothing:
            action.reply(import_cards.unchanged, found, private=True)
            return
        import_question.confirm(action, plan)
        action.reply(import_cards.imported, action, importing.store(action, plan))
        if found.source == FOUNDRY:
            action.ask_for_preset()
