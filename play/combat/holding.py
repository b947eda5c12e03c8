"""Holding an action, to take it at any time before one's next turn. `play.rounds.turns` lets it be spent."""

from play import cast, visibility
from play.action import Action
from play.cast import To
from play.events import EventType
from play.rounds import turns
from play.words import N_
from rules.character import Character

HELD = EventType("action_held", N_("{who} holds an action."))


def hold(action: Action, who: cast.Who, note: str | None = None) -> Character:
    """Set one action aside and end the turn. Any others are kept for defense.

    Refuses someone who is not up, has no action left, or has an attack to answer.
    """
    character = cast.controlled(action, who, To.ACT)
    cast.require_able(character)
    seat = turns.require_action_left(character, turns.require_up(action, character))
    turns.require_no_open_hit(action, character)
    action.note, action.speaker = note, character.id
    visibility.shows_presence_of(action, character)
    action.events.append(HELD(who=character))
    seat = seat.but(holding=True, actions_left=seat.actions_left - 1)
    turns.move_on(action, turns.require_fight(action).with_seats(seat).with_turn_over(seat.id))
    return character
