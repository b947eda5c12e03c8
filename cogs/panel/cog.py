from discord import app_commands
from discord.ext import commands

from cogs.boundary import drafts, home, running
from cogs.boundary.acting import look, once_for
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.home import Home
from cogs.boundary.origin import languages_of
from cogs.boundary.press import NOT_IN_USE, on
from cogs.boundary.status import status_of
from cogs.boundary.user_action import UserAction, read_only_action
from cogs.panel import forms
from cogs.panel.first_page import first_page
from cogs.panel.forms import PanelForm
from cogs.panel.pages import PAGES
from cogs.panel.presses import (
    MarkAway,
    OpenPage,
    RunCommand,
    RunOnce,
    RunWithChoice,
    UsualRoll,
    checksum,
)
from cogs.parts.panel_presses import OpenForm
from play import cast, words
from play.refusal import Refusal
from play.table import secret_rolls
from play.words import N_

_INTRODUCTION = N_(
    "Only you see the panel. What waits for you comes first, and each button does what its command does. "
    "*Refresh* shows what others have done meanwhile."
)


class Panel(commands.Cog, name=N_("The panel"), description=_INTRODUCTION):
    """`/play`."""

    @app_commands.command(description=N_("Start here: make a character, roll, fight or run the game, all by buttons"))
    async def play(self, interaction: Interaction) -> None:
        await show_first_page(interaction, Home())


@on(Home)
async def show_first_page(interaction: Interaction, press: Home) -> None:
    """Show the first page, as things now stand."""
    async with look(interaction) as action:
        action.turn_page(first_page, action, await secret_rolls.count_unseen(action, action.client.store))


@home.card.register(Home)
async def _after_a_change(press: Home, action: UserAction) -> Card:
    return first_page(action, await secret_rolls.count_unseen(action, action.client.store))


@on(OpenPage)
async def open_page(interaction: Interaction, press: OpenPage) -> None:
    """Turn the panel to another page."""
    async with look(interaction) as action:
        if press.page not in PAGES:
            raise Refusal(NOT_IN_USE)
        action.turn_page(PAGES[press.page], action)


@on(RunCommand)
async def run_command(interaction: Interaction, press: RunCommand) -> None:
    """Run the button's command."""
    await running.run(interaction, press.command, {"character": f"#{press.character}"} if press.character else {})


@on(RunOnce)
async def run_once(interaction: Interaction, press: RunOnce) -> None:
    """Run the button's command, unless this button has done so."""
    status_of(interaction).once = once_for(press.command, press.token)
    await running.run(interaction, press.command, {})


@on(MarkAway)
async def mark_away(interaction: Interaction, press: MarkAway) -> None:
    """Tell the table that the user is away or back, unless it knows."""
    if (await read_only_action(interaction)).away(interaction.user.id) == press.away:
        raise Refusal("That has been done already.")
    await running.run(interaction, "away", {"away": press.away})


@on(RunWithChoice)
async def run_with_choice(interaction: Interaction, press: RunWithChoice) -> None:
    """Run the menu's command with what was chosen."""
    await running.run(interaction, press.command, {press.option: drafts.entered(interaction)})


@on(UsualRoll)
async def roll_usual(interaction: Interaction, press: UsualRoll) -> None:
    """Make the button's check. Refuses a saved roll that has been removed."""
    skill = press.skill
    if not skill:
        sheet = cast.controlled(await read_only_action(interaction), press.character, cast.To.EDIT)
        skill = next((saved.name for saved in sheet.saved_rolls if checksum(saved.name) == press.saved), "")
    if not skill:
        raise Refusal(NOT_IN_USE)
    await running.run(interaction, "check", {"skill": skill, "character": f"#{press.character}"})


@on(OpenForm)
async def open_form(interaction: Interaction, press: OpenForm) -> None:
    """Open a form, unless it is the GM's and the user is one no longer, or it could not be filled in."""
    async with look(interaction) as action:
        form = forms.named(press.kind)
        if form.for_gm:
            action.require_gm()
        form.require_choices(action, press.character)
        filled = form.filled(action)
        action.ask(PanelForm(press.kind, press.character).showing(filled), filled)


@on(PanelForm)
async def submit_form(interaction: Interaction, form: PanelForm) -> None:
    """Run the form's command with what was entered."""
    words.speak(languages_of(interaction)[1])  # A refusal may name a field.
    labels = {field.key: field.label for field in form.fields()}
    options = form.options(drafts.of(interaction).options)
    await running.run(interaction, forms.named(form.kind).command, options, labels)
