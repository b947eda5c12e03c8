"""Where an initiative roll that a button made is shown."""

from collections.abc import Sequence

import discord

from cogs.boundary.card_answers import is_recent
from cogs.boundary.continued import Continuation, presses_in
from cogs.boundary.user_action import UserAction
from cogs.initiative import cards
from cogs.initiative.presses import BeginRound
from cogs.parts.prompts import CALL_TO_ROLL
from play.combat.initiative import RoundBegan
from play.rounds import turns
from rules.check import Roll


async def show_rolls(action: UserAction, made: Sequence[Roll], pressed: discord.Message | None = None) -> None:
    """Fill in the round's card or the tracker, if that is what was pressed. Any other roll gets a card of its own.

    So does one whose tracker has probably scrolled out of sight: posting that anew would pin it again at every roll.
    """
    fight = turns.require_fight(action)
    late = not any(isinstance(news, RoundBegan) for news in action.news)
    in_time = not (late and fight.begun) and any(isinstance(press, BeginRound) for press in presses_in(pressed))
    if not in_time or cards.needs_its_own_card(action, made):
        action.reply(cards.rolled, action, made, late)
    elif CALL_TO_ROLL.is_in(pressed):
        action.reply(cards.round_card, action, fight)
        action.continuation = Continuation((CALL_TO_ROLL,))
    elif is_recent(await action.client.live.message_of(action, fight)):
        action.answer_on_card(fight, cards.rolled, action, made, late)
    else:
        action.reply(cards.rolled, action, made, late)
