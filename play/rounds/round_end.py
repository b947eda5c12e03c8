"""What happens by itself at the end of a round."""

from play import cast, effects, visibility
from play.action import Action, News
from play.events import EventType
from play.hazards import ticks
from play.rolling import offers
from play.rolling.roller import Roller
from play.rounds import complex_rounds
from play.words import N_
from rules.character import Character
from rules.check import Roll
from rules.effect import Effect
from rules.fight import Fight
from rules.hazards import state_of
from rules.recovery import COMING_ROUND
from rules.traits import Skill, Track

CAME_ROUND = EventType("came_round", N_("{who} comes round."))
STAYED_OUT = EventType("stayed_out", N_("{who} stays passed out."))


class ComingRound(News, frozen=True):
    """Someone who has passed out has rolled to come round."""

    roll: Roll


def follow(action: Action) -> None:
    """End a round: effects and clouds act, the passed out may come round, effects run down, complex checks go on."""
    fight = action.fight
    assert fight is not None
    for seat in fight.combatants:
        ticks.tick(action, seat.but(chosen=offers.kept(action, seat)) if action.decisions else seat, fight.round - 1)
    _let_the_passed_out_come_round(action, fight)
    effects.expire(action, cast.combatants(action), Effect.after_round)
    complex_rounds.follow_fight(action)


def _let_the_passed_out_come_round(action: Action, fight: Fight) -> None:
    """At the end of the round after the one in which they passed out, once a fight, and only with air to breathe."""
    for seat in fight.combatants:
        character = action.characters[seat.id]
        if character.can_act:
            if seat.rounds_out == 1:  # They were woken before their roll, which is thus still to come.
                _count_rounds_out(action, seat.id, 0)
        elif not (character.dead or state_of(character, *ticks.WITHOUT_AIR)):
            _count_rounds_out(action, seat.id, seat.rounds_out + 1)
            if seat.rounds_out == 1:
                _roll_to_come_round(action, character)


def _count_rounds_out(action: Action, who: int, rounds: int) -> None:
    assert action.fight is not None
    action.table.put(action.fight.with_changes([who], rounds_out=rounds))


def _roll_to_come_round(action: Action, character: Character) -> None:
    rolling = action.automatic()
    visibility.shows_presence_of(rolling, character)
    roll = Roller(rolling).roll(character, Skill.MENTAL_DEFENSE, COMING_ROUND)
    if not character.hidden:
        action.news.append(ComingRound(roll))
    wakes = roll.result.passes(COMING_ROUND)
    action.events.append((CAME_ROUND if wakes else STAYED_OUT)(who=character, for_gms=character.hidden))
    if wakes:
        action.table.put(action.characters[character.id].shifted(Track.EGO, 1))
