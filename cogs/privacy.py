"""`/privacy`: what is stored, a copy of it, and its erasure."""

import asyncio
from collections.abc import Awaitable

import msgspec
from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import look
from cogs.boundary.card import Button, Card, Tone, attached
from cogs.boundary.client import Interaction
from cogs.boundary.discord_action import DiscordAction
from cogs.boundary.late_answers import replace_answer
from cogs.boundary.press import Press, on
from cogs.boundary.status import status_of
from cogs.log import lines
from play.action import Place
from play.files.zips import zipped
from play.reading.typed import MINUTE
from play.refusal import Refusal
from play.table import privacy
from play.table.jobs import Jobs
from play.words import N_, _

CONFIRM_WITHIN = 15 * MINUTE
_UNFINISHED = N_("Your data is not all deleted yet. Your request is stored, and I will finish it as soon as I can.")


class ExportMine(Press, frozen=True, tag="export-mine"):
    """Hands the user their own data."""


class EraseMine(Press, frozen=True, tag="erase-mine"):
    """Asks whether to erase the user's data or, with the time of that question, erases it."""

    asked_at: int = 0


class Privacy(commands.Cog, name=N_("Your data")):
    """`/privacy`."""

    @app_commands.command(name="privacy", description=N_("What the bot stores about you; export it or delete it"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def explain(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            action.reply(_stored, action.client.jobs.is_erasing(action.user.id), private=True)


@on(ExportMine)
async def export_mine(interaction: Interaction, press: ExportMine) -> None:
    """Send the user all that any table holds about them."""
    async with look(interaction) as action:
        action.count_as_heavy()
        store, user = action.client.store, action.user
        profiles, entries = [], []
        async with store.long_read() as history:
            for table_id, guild in await history.tables_of_user(user.id):
                there = DiscordAction(
                    action.client, await store.read(table_id), Place(guild, table_id, table_id), user, action.languages
                )
                profiles.append(privacy.profile(there))
                own = privacy.own_entries(there, history, lines.as_plain_text)
                entries += [msgspec.json.encode(entry) + b"\n" async for entry in own]
        about = {"tables.json": msgspec.json.format(msgspec.json.encode(profiles))}
        for part in await asyncio.to_thread(zipped, "log.jsonl", entries, interaction.filesize_limit, lambda _: about):
            action.reply(
                attached,
                N_("Your characters, and what you have done at each table."),
                ("my-data.zip", part),
                private=True,
            )


@on(EraseMine)
async def erase_mine(interaction: Interaction, press: EraseMine) -> None:
    """Ask, then start the user's erasure, and tell them how it has ended. Refuses an answer that comes too late."""
    async with look(interaction) as action:
        if not press.asked_at:
            action.reply(_sure, action.table.now, private=True)
            return
        if action.table.now > press.asked_at + CONFIRM_WITHIN:
            raise Refusal("That question has lapsed. Type `/privacy` to start again.")
        action.count_as_heavy()
        tried = await action.client.jobs.start_erasure(action.user.id)
        status_of(interaction).stored = True
        action.turn_page(_erasing)
    if not action.refused:
        await replace_answer(interaction, _erased(action.client.jobs, action.user.id, tried))


def _erasing() -> Card:
    return Card([_("Your request is stored, and I am deleting your data. This message will say when that is done.")])


async def _erased(jobs: Jobs, user: int, tried: Awaitable[None]) -> Card:
    await tried
    if jobs.is_erasing(user):
        return Card([_(_UNFINISHED), _("`/privacy` says so until it is done.")], Tone.BAD)
    return Card([_("Your data has been deleted. Messages that are already on Discord stay there.")])


def _stored(erasing: bool) -> Card:
    lines = [
        *([_(_UNFINISHED)] if erasing else []),
        _("**What this bot stores**"),
        _("Your Discord id and display name, your characters, and your rolls, notes and changes at each table."),
        _("Also your posts, whispers, private notes and clues, and in which threads you have played."),
        _("For a GM, also the NPCs and encounters in their library on each server."),
        _("If you ask for a daily DM: that choice, your language, and when each was sent."),
        _("It reads an ordinary message only when someone uses one of its Apps commands on it."),
        _("Rolls in DMs are not stored. Nothing is shared or sold."),
        _("A server's data is deleted 30 days after it removes the bot."),
    ]
    return Card(lines, rows=[[Button(_("Export mine"), ExportMine()), Button(_("Delete mine"), EraseMine())]])


def _sure(now: int) -> Card:
    line = _(
        "This deletes your characters and your part of the log, at every table on every server. It cannot be undone."
    )
    library = _("Your library of NPCs and encounters goes too.")
    words = _("So do your posts, your private notes, and the whispers and clues that you have written.")
    return Card([line, library, words], Tone.GRAVE, [[Button(_("Delete all my data"), EraseMine(now))]])
