"""From a `custom_id` to the function that answers it."""

from cogs.boundary import context_menus, drafts, errors, press, running
from cogs.boundary.acting import look, require_not_undone
from cogs.boundary.arguments import Draft
from cogs.boundary.client import Interaction
from cogs.boundary.press import NOT_IN_USE, on
from cogs.boundary.questions import CarryOn, Correct, TakeGuess
from cogs.boundary.status import status_of
from play.refusal import Refusal


async def route(interaction: Interaction) -> None:
    """Answer any button, menu or form, by its id alone and with no view in memory.

    discord.py's dynamic items would rebuild the message's view for each press, and drop the press without an
    answer if a redraw has just taken its button away.
    """
    controls = interaction.client.controls
    try:
        controls.before_press(interaction)
        interaction.client.rate_limiter.count(interaction.user.id)
        await require_not_undone(interaction)
        await _dispatch(interaction, interaction.custom_id or "")
    except Exception as error:
        await errors.report(interaction, error)
    controls.after_press(interaction)


async def _dispatch(interaction: Interaction, custom_id: str) -> None:
    found = press.read(custom_id)
    if found is None:
        raise Refusal(NOT_IN_USE)
    pressed, handler = found
    await handler(interaction, pressed)


@on(CarryOn)
async def carry_on(interaction: Interaction, pressed: CarryOn) -> None:
    """Run a stopped action again, with its question answered. Refuses one that is done or has been replaced."""
    await resume(interaction, await waiting_draft(interaction, pressed.draft, pressed.step))


@on(TakeGuess)
async def take_guess(interaction: Interaction, pressed: TakeGuess) -> None:
    """Run a refused action again, with the bot's guess in place of the misspelt word."""
    draft = await waiting_draft(interaction, pressed.draft, pressed.step)
    await resume(interaction, draft.but(options=draft.options | draft.guessed))


async def resume(interaction: Interaction, draft: Draft) -> None:
    """Run a stopped action again, as its draft now has it."""
    status_of(interaction).draft = draft
    if draft.target.startswith(press.PREFIX):
        await _dispatch(interaction, draft.target)
    elif running.find(interaction, draft.target):
        await running.run(interaction, draft.target, draft.options)
    else:
        await context_menus.resume(interaction.client.cogs.values(), interaction, draft)
    if status_of(interaction).stored:
        await drafts.discard(interaction, draft.interaction)


@on(Correct)
async def correct(interaction: Interaction, pressed: Correct) -> None:
    """Open a refused form again, with what the user had typed."""
    draft = await waiting_draft(interaction, pressed.draft)
    form = drafts.form_of(draft)
    if form is None:
        raise Refusal(NOT_IN_USE)
    async with look(interaction) as action:
        action.ask(form, {key: str(value) for key, value in draft.options.items()})


async def waiting_draft(interaction: Interaction, first_try: int, step: int = 0) -> Draft:
    """The draft that a question's button names. Refuses one that is done or has been replaced."""
    draft = await drafts.load(interaction, first_try)
    if draft is None or draft.step != step:
        status_of(interaction).repeated = True
        raise Refusal("That has been done already, or a newer question has replaced it.")
    return draft
