from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.card import Card, attached
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.late_answers import replace_answer
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.log import cards, log_files, story
from cogs.log.presses import AllStats, ChapterForm, LogPage, MarkChapter, Redo
from cogs.parts.options import Typed, offer_characters
from db.history import NEWEST
from play import cast, visibility
from play.table import chapters, log, undo
from play.table.log import Topic
from play.words import N_, _

WHOSE = Option(
    N_("Only this character"), lambda action, typed, filled: offer_characters(action, typed, cast.visible(action))
)


class Log(commands.Cog, name=N_("Undo, the log and the party")):
    """`/undo`, `/party` and `/log`."""

    group = app_commands.Group(name="log", description=N_("What has happened in this channel"))

    @app_commands.command(
        name="undo", description=N_("Take back the last change: any for a GM, your own last edit or move for a player")
    )
    async def take_back(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            entry = await undo.undo(action, action.client.store.history)
            action.reply(cards.undone_with_redo, visibility.told_to_the_table(entry), action.once)
            if secret := undo.secret_step(action, entry):
                action.reply(cards.undone, secret, private=True)

    @app_commands.command(description=N_("Every player's active character, with all tracks"))
    async def party(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            action.reply(cards.party, action, cast.party(action), private=True)

    @group.command(description=N_("Page through the log"))
    @options(character=WHOSE, kind=N_("Only this kind of entry"))
    async def show(
        self,
        interaction: Interaction,
        character: Typed | None = None,
        kind: Literal["rolls", "sheets", "fights"] | None = None,
    ) -> None:
        async with look(interaction) as action:
            await _show_page(action, LogPage(cast.find(action, character).id if character else 0, kind or ""))

    @group.command(description=N_("Download the log"))
    @app_commands.rename(kind="format")
    @options(kind=N_("By default this channel's log in Markdown. The story is the whole campaign, with its posts"))
    async def export(
        self, interaction: Interaction, kind: Literal["markdown", "story", "csv", "jsonl"] = "markdown"
    ) -> None:
        async with look(interaction) as action:
            action.count_as_heavy()
            if kind == "story":
                caption = N_("The campaign as far as you may see it, with your own whispers and clues.")
                async with action.client.store.long_read() as history:
                    files = await story.files(action, history, interaction)
            else:
                caption = N_("This channel's log, as far as you may see it.")
                found = log.lines(action, action.client.store.history)
                files = await log_files.files(action, found, kind, interaction.filesize_limit)
            if not files[0][1]:
                action.reply(Card, [_("Nothing yet.")], private=True)
                return
            for file in files:
                action.reply(attached, caption, file, private=True)

    @group.command(description=N_("Luck against expectation, botches and triggers"))
    @options(character=WHOSE)
    async def stats(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as action:
            whose = cast.find(action, character).id if character else 0
            found = await log.luck(action, action.client.store.history, whose, log.RECENT)
            action.reply(cards.luck, found, whose, private=True)


@on(AllStats)
async def all_stats(interaction: Interaction, press: AllStats) -> None:
    """Say that every roll of the log is being counted, and then show the count."""
    async with look(interaction) as action:
        action.count_as_heavy()
        action.turn_page(cards.counting, press)
    if not action.refused:
        await replace_answer(interaction, _luck_of_all_rolls(action, press.character))


@on(LogPage)
async def turn_log(interaction: Interaction, press: LogPage) -> None:
    """Show another page of the log."""
    async with look(interaction) as action:
        await _show_page(action, press)


@on(MarkChapter)
async def ask_for_title(interaction: Interaction, press: MarkChapter) -> None:
    """Open the form for a chapter's title, for a GM."""
    async with look(interaction) as action:
        action.require_gm()
        action.ask(ChapterForm())


@on(ChapterForm)
async def mark_chapter(interaction: Interaction, form: ChapterForm) -> None:
    """Begin a chapter, and tell the channel."""
    async with act(interaction) as action:
        action.reply(cards.chapter, *chapters.mark(action, entered(interaction, "title")))


@on(Redo)
async def redo(interaction: Interaction, press: Redo) -> None:
    """Bring back the step that an undo took back."""
    async with act(interaction) as action:
        entry = await undo.redo(action, action.client.store.history, press.undoing)
        action.reply(cards.redone, visibility.told_to_the_table(entry))
        if secret := undo.secret_step(action, entry):
            action.reply(cards.redone, secret, private=True)


async def _luck_of_all_rolls(action: UserAction, character: int) -> Card:
    async with action.client.store.long_read() as history:
        return cards.luck(await log.luck(action, history, character, None), character)


async def _show_page(action: UserAction, press: LogPage) -> None:
    found = []
    kind = Topic(press.kind) if press.kind else None
    # Many entries that concern a character show nothing of them, such as a round that they fired.
    wanted = 2 * cards.PAGE if press.character else 0
    history = action.client.store.history
    async for line in log.lines(action, history, press.character or None, kind, press.before or NEWEST, wanted):
        found.append(line)
        if len(found) > cards.PAGE:
            break
    action.turn_page(cards.log_page, action, found, press)
