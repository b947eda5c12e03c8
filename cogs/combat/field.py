"""Answering the buttons that move, hold an action, place combatants and take a step back."""

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.combat import calls, field_cards
from cogs.combat.field_presses import HoldAction, MoveOnField, OpenPlacing, PlaceForm, TakeBack
from play.combat import holding, moves, placing
from play.rounds import turns
from play.table import undo


def offer_to_take_back(action: UserAction) -> None:
    """Put a button under the reply so far, if the action is one that its player may take back."""
    if undo.may_be_taken_back(action):
        action.reply(field_cards.take_back, action, action.once)


@on(MoveOnField)
async def move(interaction: Interaction, press: MoveOnField) -> None:
    """Move towards or away from the one on the button, or the one chosen from the menu."""
    async with act(interaction) as action:
        mover = turns.require_step(action, press.character, press.turn, press.actions_left)
        calls.go_on_in_turn_call(action, interaction.message)
        other = press.other or int(entered(interaction))
        action.reply(field_cards.moved, action, moves.move(action, mover.id, other, away=bool(press.away)))
        offer_to_take_back(action)


@on(HoldAction)
async def hold(interaction: Interaction, press: HoldAction) -> None:
    """Hold an action."""
    async with act(interaction) as action:
        holder = turns.require_step(action, press.character, press.turn, press.actions_left)
        action.reply(field_cards.held, action, holding.hold(action, holder.id))
        offer_to_take_back(action)


@on(TakeBack)
async def take_back(interaction: Interaction, press: TakeBack) -> None:
    """Take back the user's own move or End turn."""
    async with act(interaction) as action:
        await undo.take_back(action, action.client.store.history, press.entry)
        action.reply(field_cards.taken_back, action)


@on(OpenPlacing)
async def open_placing(interaction: Interaction, press: OpenPlacing) -> None:
    """Ask a GM who stands where."""
    async with look(interaction) as action:
        action.require_gm()
        turns.require_fight(action, by_button=True)
        action.ask(PlaceForm())


@on(PlaceForm)
async def place(interaction: Interaction, form: PlaceForm) -> None:
    """Place those whom the GM has named."""
    async with act(interaction) as action:
        who, metres, origin, cover = (entered(interaction, key) for key in ("who", "metres", "origin", "cover"))
        action.reply(field_cards.placed, action, placing.place(action, who, placing.read_spot(metres, cover), origin))
