from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.parts.options import Note, Typed, offer_cast, offer_names
from cogs.parts.whispers import ReadWhisper, ShowRoll
from cogs.whispers import cards
from cogs.whispers.presses import MarkSeen, OpenSecretRoll, Reply, ReplyForm, ShowUnseen, WhisperForm
from play import cast
from play.action import Action
from play.table import secret_rolls, whispers
from play.words import N_


def _listeners(action: Action, typed: str, filled: Namespace) -> Suggestions:
    characters = [who for who in cast.visible(action) if not who.npc] if action.is_gm else []
    return [*offer_names(typed, whispers.suggested(action)), *offer_cast(action, typed, characters)]


class Whispers(commands.Cog, name=N_("Whispers")):
    """`/whisper`."""

    @app_commands.command(description=N_("Tell the GM something in private or, as the GM, some characters"))
    @options(
        to=Option(N_("GM: one or several characters, or: players"), _listeners),
        text=N_("Your words. Leave them out for a form"),
    )
    async def whisper(self, interaction: Interaction, to: Typed | None = None, text: Note | None = None) -> None:
        async with act(interaction) as action:
            addressed = to or not action.is_gm  # A player's whisper always goes to the GM.
            if text and addressed:
                action.reply(cards.notice, whispers.send(action, to, text))
                return
            if addressed:
                whispers.listeners(action, to)  # Whoever is refused learns so before writing.
            action.ask(WhisperForm(int(action.is_gm)), {"to": to or "", "text": text or ""})


@on(WhisperForm)
async def submit_whisper(interaction: Interaction, form: WhisperForm) -> None:
    """Send the whisper that was typed into the form."""
    async with act(interaction) as action:
        action.reply(cards.notice, whispers.send(action, entered(interaction, "to"), entered(interaction, "text")))


@on(ReadWhisper)
async def read_whisper(interaction: Interaction, press: ReadWhisper) -> None:
    """Show a whisper to one of its readers."""
    async with look(interaction) as action:
        line = await whispers.read(action, action.client.store.history, press.number or int(entered(interaction)))
        action.reply(cards.whisper, action, line, private=True)


@on(Reply)
async def open_reply(interaction: Interaction, press: Reply) -> None:
    """Open the form for an answer, if there is anyone to read it."""
    async with look(interaction) as action:
        await whispers.answered_to(action, action.client.store.history, press.number)
        action.ask(ReplyForm(press.number))


@on(ReplyForm)
async def submit_reply(interaction: Interaction, form: ReplyForm) -> None:
    """Send the answer as a new whisper."""
    async with act(interaction) as action:
        sent = await whispers.reply(action, action.client.store.history, form.number, entered(interaction, "text"))
        action.reply(cards.notice, sent)


@on(ShowRoll)
async def show_roll(interaction: Interaction, press: ShowRoll) -> None:
    """Whisper a secret roll to the player who was chosen."""
    async with act(interaction) as action:
        sent = await secret_rolls.show(action, action.client.store.history, press.entry, int(entered(interaction)))
        action.reply(cards.notice, sent)


@on(OpenSecretRoll)
async def open_secret_roll(interaction: Interaction, press: OpenSecretRoll) -> None:
    """Show a GM the secret roll that was chosen."""
    async with look(interaction) as action:
        entry = int(entered(interaction))
        line = await secret_rolls.look_at(action, action.client.store.history, entry)
        action.reply(cards.secret_roll, action, entry, line, private=True)


@on(ShowUnseen)
async def show_unseen(interaction: Interaction, press: ShowUnseen) -> None:
    """Turn a GM's panel to the secret rolls that they have not seen."""
    async with look(interaction) as action:
        action.require_gm()
        action.turn_page(cards.unseen_rolls, action, await secret_rolls.unseen(action, action.client.store))


@on(MarkSeen)
async def mark_seen(interaction: Interaction, press: MarkSeen) -> None:
    """Take secret rolls off the GM's list, and show the next ones in their place."""
    async with look(interaction) as action:
        await secret_rolls.mark_seen(action, action.client.store, press.number)
        action.reply(cards.unseen_rolls, action, await secret_rolls.unseen(action, action.client.store), private=True)
        action.replace_card_of(press, OpenSecretRoll())


async def add_unseen_rolls(action: UserAction, other_tables: list[Action]) -> None:
    """Add to a private reply the secret rolls that wait for a GM: this table's, and a count for their other tables."""
    store = action.client.store
    if here := await secret_rolls.unseen(action, store):
        action.reply(cards.unseen_rolls, action, here, private=True)
    totals = [
        (there.table.id, unseen.total) for there in other_tables if (unseen := await secret_rolls.unseen(there, store))
    ]
    if totals:
        action.reply(cards.unseen_elsewhere, totals, private=True)
