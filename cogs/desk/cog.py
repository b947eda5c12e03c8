from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.boundary.card import Card, attached
from cogs.boundary.commands import Option, options
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import Sitting, act, look
from cogs.desk import cards, log_files
from cogs.desk.presses import LogPage, Redo
from cogs.options import ANYONE, Typed
from db.history import NEWEST
from play import cast
from play.table import log, undo
from play.table.log import Kind
from play.words import N_, _

WHOSE = Option(N_("Only this character"), ANYONE.suggest)


class Desk(commands.Cog, name=N_("Undo, the log and the party")):
    group = app_commands.Group(name="log", description=N_("What has happened in this channel"))

    @app_commands.command(
        name="undo", description=N_("Take back the last change: any for a GM, your own last edit for a player")
    )
    async def take_back(self, interaction: Interaction) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.undone, scene, await undo.undo(scene, scene.host.store.history), scene.once)

    @app_commands.command(description=N_("Every player's active character, with all tracks"))
    async def party(self, interaction: Interaction) -> None:
        async with look(interaction) as scene:
            scene.reply(cards.party, scene, cast.party(scene), private=True)

    @group.command(description=N_("Page through the log"))
    @options(character=WHOSE, kind=N_("Only this kind of entry"))
    async def show(
        self,
        interaction: Interaction,
        character: Typed | None = None,
        kind: Literal["rolls", "sheets", "fights"] | None = None,
    ) -> None:
        async with look(interaction) as scene:
            await _show_page(scene, LogPage(cast.find(scene, character).id if character else 0, kind or ""))

    @group.command(description=N_("Download the log"))
    @app_commands.rename(kind="format")
    @options(kind=N_("By default Markdown, to read"))
    async def export(self, interaction: Interaction, kind: Literal["markdown", "csv", "jsonl"] = "markdown") -> None:
        async with look(interaction) as scene:
            scene.count_as_heavy()
            found = log.lines(scene, scene.host.store.history)
            files = await log_files.files(scene, found, kind, interaction.filesize_limit)
            if not files[0][1]:
                scene.reply(Card, [_("Nothing yet.")], private=True)
                return
            for file in files:
                scene.reply(attached, N_("This channel's log, as far as you may see it."), file, private=True)

    @group.command(description=N_("Luck against expectation, botches and triggers"))
    @options(character=WHOSE)
    async def stats(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as scene:
            scene.count_as_heavy()
            whose = cast.find(scene, character).id if character else None
            scene.reply(cards.luck, await log.luck(scene, scene.host.store.history, whose), private=True)


@on(LogPage)
async def turn_log(interaction: Interaction, press: LogPage) -> None:
    async with look(interaction) as scene:
        await _show_page(scene, press)


@on(Redo)
async def redo(interaction: Interaction, press: Redo) -> None:
    async with act(interaction) as scene:
        scene.reply(cards.redone, scene, await undo.redo(scene, scene.host.store.history, press.undoing))


async def _show_page(scene: Sitting, press: LogPage) -> None:
    found = []
    kind = Kind(press.kind) if press.kind else None
    async for line in log.lines(scene, scene.host.store.history, press.character or None, kind, press.before or NEWEST):
        found.append(line)
        if len(found) > cards.PAGE:
            break
    scene.turn_page(cards.log_page, scene, found, press)
