"""Attacks and defenses that are told in the message which called for them."""

import discord

from cogs.boundary.card_answers import is_recent
from cogs.boundary.continued import Continuation, presses_in
from cogs.boundary.user_action import UserAction
from cogs.combat import cards
from cogs.combat.presses import Defend
from cogs.parts.prompts import CALL_TO_DEFEND, TURN_CALL
from play.combat import defenses
from play.combat.defenses import Reply
from play.rounds.turns import TurnCalled
from rules.attack import Attack


def go_on_in_turn_call(action: UserAction, pressed: discord.Message | None) -> None:
    """Tell this action in the turn call that was pressed, unless someone must be pinged."""
    if TURN_CALL.is_in(pressed):
        action.continuation = Continuation((TURN_CALL,), even_with_a_call=False)


def defend(action: UserAction, pressed: discord.Message | None, attack: Attack, reply: Reply) -> None:
    """Answer an attack on the card that asked, and ask again for whatever else that message waits for."""
    action.reply(cards.defended, action, defenses.defend(action, attack, reply))
    if pressed is None or not CALL_TO_DEFEND.is_in(pressed):
        return
    presses = presses_in(pressed)
    asked = [press.attack for press in presses if isinstance(press, Defend)]
    waiting = defenses.still_to_ask(action, asked)
    if waiting:
        action.reply(cards.calls_to_defend, action, waiting, False)
    fight = action.fight
    if fight and fight.up and not any(isinstance(news, TurnCalled) for news in action.news):
        # The call of someone who must defend first has no buttons to know it by.
        has_the_call = any(getattr(press, "turn", 0) == fight.turn_token for press in presses) or (
            TURN_CALL.is_in(pressed) and any(each.target.character in fight.up for each in waiting)
        )
        # A late answer is posted anew, and must not leave the turn's buttons above it.
        if has_the_call or not is_recent(pressed.id):
            action.news.append(TurnCalled(fresh=False))
    action.continuation = Continuation((CALL_TO_DEFEND, TURN_CALL))
