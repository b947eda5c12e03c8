"""Rolling initiative, with Ego, and beginning the round."""

from play import cast
from play.action import Action, News
from play.events import EventType
from play.reading.typed import MINUTE
from play.refusal import Refusal
from play.rolling.ego import ego_limit, spend_ego
from play.rolling.roller import PLAIN, Roller, RollOptions
from play.rounds import turns
from play.words import N_
from rules.character import Character
from rules.check import Roll
from rules.fight import MOST_EGO, Combatant, Fight
from rules.pool import MOST_DICE, Origin, Source
from rules.traits import Skill

ROUND_BEGAN = EventType("round_began", N_("Round {round} begins."))
ROLLED_BY_ORDER = EventType("initiative_by_order", N_("The bot rolls initiative for {who}, without waiting for them."))
_SIDES = 6
_STILL_WATCHING = 3 * MINUTE


class RolledByBot(News, frozen=True):
    """The bot has rolled initiative for NPCs, or for players whom it need not wait for."""

    rolls: tuple[Roll, ...]


class RoundBegan(News, frozen=True):
    """Initiative is rolled, and the order of the round is known."""


def require_round(action: Action, token: int | None) -> Fight:
    """This channel's fight. Refuses where there is none, or where a button's `token` is of an earlier round."""
    fight = turns.require_fight(action, by_button=token is not None)
    if token not in (None, fight.round_token):
        raise Refusal("That button is from an earlier round. This is round {round}.", round=fight.round)
    return fight


def yet_to_roll(action: Action, fight: Fight) -> list[Character]:
    """The combatants who can act and have no initiative for this round."""
    characters = action.characters
    return [who for seat in fight.combatants if not seat.rolled and (who := characters[seat.id]).can_act]


def dice_in_bounds(seat: Combatant) -> bool:
    """Whether a roll could have made a seat's initiative dice. An edited file may hold others."""
    return len(seat.faces) <= MOST_DICE and all(1 <= face <= _SIDES for face in seat.faces)


def roll_for(
    action: Action, roller: Roller, characters: list[Character], ego: int | None, dice: int | None = None
) -> list[Roll]:
    """Roll for some who are seated, and pay their Ego: by default what was ordered for them."""
    fight = turns.require_fight(action)
    seats, rolls = dict(fight.seats), []
    for character in characters:
        spent = _ego_paid(action, roller, seats[character.id], character, ego)
        roll = roller.roll(character, dice or Skill.INITIATIVE, None, [Source(Origin.EGO, spent)], [Skill.INITIATIVE])
        seat = seats[character.id].with_initiative(roll.result, spent)
        seats[character.id] = seat if seat.npc else seat.but(faces=roll.faces)
        rolls.append(roll)
    action.table.put(fight.but(combatants=tuple(seats.values())))
    return rolls


def roll_by_order(action: Action, characters: list[Character], options: RollOptions = PLAIN) -> None:
    """Roll for NPCs and absent players, with the Ego that was set for them."""
    action.roll_unasked()
    with Roller(action, options) as roller:
        rolls = roll_for(action, roller, characters, None)
    if rolls:
        action.news.append(RolledByBot(tuple(rolls)))


def begin(action: Action, options: RollOptions = PLAIN, token: int | None = None) -> None:
    """Roll for everyone who has not, and call the first turn.

    Refuses a player, a round that has begun, and a fight in which nobody can act.
    """
    action.require_gm()
    fight = require_round(action, token)
    if fight.begun:
        raise Refusal("Round {round} has already begun.", round=fight.round)
    if not any(action.characters[seat.id].can_act for seat in fight.combatants):
        raise Refusal("Nobody in this fight can act. Seat someone with `/initiative add`, or end the fight.")
    _begin(action, fight, options)


def begin_if_ready(action: Action) -> None:
    """Begin the round once the last conscious player has rolled. Round 1 always waits for the GM."""
    fight = action.fight
    if fight is None or fight.begun or fight.round == 1:
        return
    players = [seat for seat in fight.combatants if not seat.npc]
    if any(seat.rolled for seat in players) and all(who.npc for who in yet_to_roll(action, fight)):
        _begin(action, fight, PLAIN)


def foes_are_down(action: Action, fight: Fight) -> bool:
    """Whether there are NPCs in sight, and none of them can act. Hidden ones do not count, or they would show."""
    any_in_sight, characters = False, action.characters
    for seat in fight.combatants:
        if seat.npc and not (npc := characters[seat.id]).hidden:
            if npc.can_act:
                return False
            any_in_sight = True
    return any_in_sight


def may_be_over(action: Action, fight: Fight) -> bool:
    """Whether a new round waits for the GM to end the fight. A player's roll or the GM's Begin takes it on."""
    if fight.begun or fight.round == 1 or not foes_are_down(action, fight):
        return False
    return not any(seat.rolled for seat in fight.combatants if not seat.npc)


def must_be_asked(action: Action, fight: Fight) -> list[Character]:
    """The players who are yet to roll, and for whom no order does it. Nobody, while the fight may be over."""
    if may_be_over(action, fight):
        return []
    return [who for who in yet_to_roll(action, fight) if who.owner and not _rolls_by_order(action, who)]


def gm_is_watching(action: Action, channel: int, gms: tuple[int, ...]) -> bool:
    """Whether these GMs need no call to begin: one started the fight moments ago, and its last player now rolls."""
    fight = action.fight
    if not (fight and fight.round == 1 and fight.channel == channel and gms == (fight.gm,)):
        return False
    in_person = bool(action.rolls) and not any(isinstance(news, RolledByBot) for news in action.news)
    return in_person and 0 <= action.table.now - fight.round_token // 1000 < _STILL_WATCHING


def carry_out_orders(action: Action) -> None:
    """Roll for those who have said not to wait for them, and begin the round if that was all that it waited for."""
    fight = turns.require_fight(action)
    if fight.begun or may_be_over(action, fight):
        return
    opening = [news for news in action.news if isinstance(news, turns.RoundOpened)]
    action.news[:] = [news for news in action.news if news not in opening]
    ordered = [who for who in yet_to_roll(action, fight) if who.owner and _rolls_by_order(action, who)]
    if ordered and fight.round == 1:  # Older orders wait for the GM's Begin, since surprise can still be set.
        before = action.before()
        ordered = [
            who
            for who in ordered
            if who.id in before.characters and not _rolls_by_order(before, before.characters[who.id])
        ]
    if ordered:
        action.events.append(ROLLED_BY_ORDER(who=ordered))
        roll_by_order(action, ordered)
    begin_if_ready(action)
    if turns.require_fight(action).round_token == fight.round_token and not turns.require_fight(action).begun:
        action.news += opening


def _rolls_by_order(action: Action, character: Character) -> bool:
    return action.away(character.owner) or (character.ego_order is not None and not character.orders_wait)


def _begin(action: Action, fight: Fight, options: RollOptions) -> None:
    action.events.append(ROUND_BEGAN(round=fight.round))
    roll_by_order(action, yet_to_roll(action, fight), options)
    if any(character.can_act for character in cast.combatants(action)):
        action.news.append(RoundBegan())
    turns.move_on(action, turns.require_fight(action).but(begun=True))


def _ego_paid(action: Action, roller: Roller, seat: Combatant, character: Character, ego: int | None) -> int:
    fight = turns.require_fight(action)
    if seat.rolled:
        raise Refusal("{name} has already rolled for round {round}.", name=character.name, round=fight.round)
    cast.require_able(character)
    if ego is None and not (seat.ego_order or character.ego_order):
        return 0
    if ego is None:
        ego = seat.ordered_ego(MOST_EGO + 1 if character.on_paper else character.ego, character.ego_order)
        ego = ego and min(ego, ego_limit(action, character))
    if ego and seat.surprised:
        raise Refusal("{name} is surprised and cannot spend Ego this round.", name=character.name)
    chosen = []
    if ego > MOST_EGO:  # Only an effect allows that, and it may be one that has to be chosen.
        roller.ask(character, Skill.INITIATIVE, purposes=[Skill.INITIATIVE])
        chosen = roller.pool(character, Skill.INITIATIVE, purposes=[Skill.INITIATIVE]).chosen
    spend_ego(action, character, ego, str(fight.round_token), chosen)
    return ego
