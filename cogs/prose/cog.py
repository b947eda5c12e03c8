from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary import context_menus, drafts
from cogs.boundary.acting import act, look, once_for
from cogs.boundary.arguments import MessageChosen
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.combat import cards as combat_cards
from cogs.combat.answers import tell_attack
from cogs.complex.cog import tell_contribution
from cogs.initiative import cards as initiative_cards
from cogs.open_rolls.handlers import tell_answers
from cogs.parts import rolls as roll_cards
from cogs.parts.options import Note, offer_characters, offer_names
from cogs.prose import cards
from cogs.prose.presses import CorrectionForm, CorrectPost, SayForm
from play import cast
from play.action import Action
from play.prose import posts, rolls
from play.prose.orders import Answered, TurnEnded
from play.prose.rolls import Skipped
from play.reading.brackets import Order
from play.refusal import Refusal
from play.rolls.complex_checks import Contribution
from play.table import log
from play.words import N_, _
from rules.character import Character
from rules.check import Roll
from rules.outcomes import Assault, Outcome

_INTRODUCTION = N_(
    "Write in character, and put up to five rolls in brackets: `[Stealth 2]`, `[Stealth Difficult +1]`, `[6 dice]`, "
    "`[attack Marauder with Knife]`, `[dodge]`, `[end turn]`. Other brackets are just text."
)


def _speakers(action: Action, typed: str, filled: Namespace) -> Suggestions:
    yield from offer_names(typed, [_(posts.NARRATOR)] if action.is_gm else [])
    yield from offer_characters(action, typed, cast.under_control(action))


class Prose(commands.Cog, name=N_("Posts in character"), description=_INTRODUCTION):
    """The commands that post prose and make the rolls in it."""

    @app_commands.command(description=N_("Post as your character, with any rolls in brackets"))
    @app_commands.rename(who="as")
    @options(
        text=N_("Your words, such as: I creep closer [Stealth 2]. Leave it out for a long post"),
        who=Option(N_("Who speaks; by default your character, and for a GM the narrator"), _speakers),
    )
    async def say(
        self, interaction: Interaction, text: Note | None = None, who: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with (act if text else look)(interaction) as action:
            if text and who:  # The name may be refused.
                drafts.hand_back_in(interaction, SayForm(), {"text": text, "as": who})
            speaker = posts.speaker(action, who)
            form, filled = SayForm(speaker.id if speaker else 0), {"as": speaker.name if speaker else ""}
            if text:
                drafts.hand_back_in(interaction, form, {"text": text, **filled})
                _post(action, speaker, text)
            else:
                action.ask(form, filled)

    @context_menus.on_message(N_("Roll in this post"), N_("Make the rolls in brackets in your own message, once"))
    async def roll_in_message(self, interaction: Interaction, message: MessageChosen) -> None:
        async with act(interaction, once_for("post", message.id)) as action:
            if message.author != action.user.id:
                raise Refusal("That works only on a message that you have written yourself.")
            if await action.client.store.history.one(action.table.id, action.once):
                raise Refusal("The rolls in that message have been made already.")
            speaker = posts.speaker(action, None)
            _written, orders = posts.write(action, speaker, message.text)
            if not orders:
                raise Refusal("That message has no roll in brackets, such as `[Stealth 2]` or `[6 dice]`.")
            link = f"https://discord.com/channels/{action.place.guild}/{action.place.channel}/{message.id}"
            action.reply(cards.rolled_in, link, [order.typed for order in orders])
            _roll(action, speaker, orders)
        if action.stored:
            action.client.message_ids.note(action.once, message.id)


@on(SayForm)
async def say_by_form(interaction: Interaction, form: SayForm) -> None:
    """Post what was written in the form."""
    async with act(interaction) as action:
        name, offered = entered(interaction, "as").strip(), action.characters.get(form.character)
        who = offered.id if offered and offered.name == name else name or None
        _post(action, posts.speaker(action, who), entered(interaction, "text"))


@on(CorrectPost)
async def open_correction(interaction: Interaction, press: CorrectPost) -> None:
    """Open a post's words in a form, for its author."""
    async with look(interaction) as action:
        entry = posts.own_post(action, await log.find(action, action.client.store.history, press.entry))
        form = CorrectionForm(press.entry)
        refused = await drafts.left_in(interaction, form)
        action.ask(form, {"text": str(refused.options["text"] if refused else entry.note)})


@on(CorrectionForm)
async def correct_post(interaction: Interaction, form: CorrectionForm) -> None:
    """Put the new words in place of the old, in the journal and then in the message."""
    store = interaction.client.store
    async with act(interaction) as action:
        entry = posts.own_post(action, await log.find(action, store.history, form.entry))
        written = posts.corrected(action, entry, entered(interaction, "text"))
        action.redraw(cards.post, written, form.entry)
        mark = posts.CORRECTED()
        await store.housekeeping.replace_note(form.entry, written.words, None if mark in entry.events else mark)
        if refused := await drafts.left_in(interaction, form):
            await drafts.discard(interaction, refused.interaction)


def _post(action: UserAction, speaker: Character | None, text: str) -> None:
    written, orders = posts.write(action, speaker, text)
    action.reply(cards.post, written, action.once)
    action.linked = True
    if orders:
        _roll(action, speaker, orders)


def _roll(action: UserAction, speaker: Character | None, orders: list[Order]) -> None:
    for result in rolls.results(action, speaker.id if speaker else None, orders):
        match result:
            case Roll():
                action.reply(roll_cards.check, action, result)
            case Answered():
                tell_answers(action, result.request, result.keys)
            case Contribution():
                tell_contribution(action, result)
            case Assault():
                tell_attack(action, result)
            case Outcome():
                action.reply(combat_cards.defended, action, result)
            case TurnEnded() if result.characters:
                action.reply(initiative_cards.turn_ended, action, result.characters)
            case Skipped():
                action.reply(cards.skipped, result)
