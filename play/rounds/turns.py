"""Turns and actions, and the step from one round to the next."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from operator import attrgetter

from play import cast
from play.action import Action, News
from play.cast import To
from play.events import EventType
from play.hazards import afflictions, terror
from play.refusal import Refusal
from play.rounds import interruptions, round_end, ties
from play.words import N_, some_of
from rules.attack import Attack, on_next_action
from rules.character import Character
from rules.fight import Combatant, Fight
from rules.pool import Source

TURN_ENDED = EventType("turn_ended", N_("The turn ends for {who}."))
ROUND_ENDED = EventType("round_ended", N_("Round {round} ends."))


class TurnCalled(News, frozen=True):
    """Whoever has the turn is to be told so, with their buttons."""

    fresh: bool
    """False when the same turn goes on with actions left, so that nobody needs a ping."""


class RoundHeld(News, frozen=True):
    """Everyone has had their turn, but an attack still waits for its defense."""


class RoundOpened(News, frozen=True):
    """A new round waits for its initiative rolls."""


def require_fight(action: Action, *, by_button: bool = False) -> Fight:
    """This channel's fight. Refuses where there is none."""
    fight = action.fight
    if fight is None and by_button:
        raise Refusal("That fight is over.")
    if fight is None:
        raise Refusal("There is no fight here. A GM starts one with `/initiative start`.")
    return fight


def require_turn(action: Action, token: int | None = None) -> Fight:
    """A fight in which someone has the turn: the very turn that a button names, if one does."""
    fight = require_fight(action, by_button=token is not None)
    if not fight.begun:
        raise Refusal("Nobody has the turn: round {round} is waiting for initiative.", round=fight.round)
    if not fight.up:
        raise Refusal("Nobody has the turn: an attack waits for its defense. A GM can settle it with `/defend`.")
    # A command that arrived before this turn was called was meant for the turn before.
    known = action.on_arrival.all(Fight).get(fight.id, fight)
    if (
        token not in (None, fight.turn_token)
        or known.turn_token != action.table.committed.all(Fight)[fight.id].turn_token
    ):
        raise Refusal("That turn is over. It is now the turn of {names}.", names=_names_up(action, fight))
    return fight


def require_up(action: Action, character: Character) -> Combatant:
    """The seat of a character who has the turn. Refuses anyone else."""
    return _seat_up(action, require_turn(action), character)


def require_actor(action: Action, character: Character) -> Combatant:
    """The seat of a character who has the turn, or who holds an action in a round that has begun. Refuses others."""
    fight = require_fight(action)
    seat = fight.seat(character.id)
    return seat if seat and seat.holding and fight.begun else require_up(action, character)


def require_step(action: Action, who: int, token: int, actions_left: int) -> Character:
    """The character whose action a button offers, unless that action is spent.

    A `who` of 0 means whoever presses it, and a `token` of 0 the action that they hold.
    """
    if not token:
        return _require_holder(action, who)
    fight = require_turn(action, token)
    character = cast.controlled(action, who or None, To.ACT)
    if _seat_up(action, fight, character).actions_left != actions_left and who:
        raise Refusal("That action is spent. Use the newest buttons for the next one.")
    cast.require_able(character)
    return character


def end_turn_if_up(action: Action, character: Character) -> None:
    """End a character's turn, and do nothing if it is not theirs."""
    if (fight := action.fight) and character.id in fight.up:
        action.events.append(TURN_ENDED(who=character))
        move_on(action, fight.with_turn_over(character.id))


def call_again(action: Action) -> None:
    """Offer the buttons for wherever the fight now stands."""
    if fight := action.fight:
        action.news.append(TurnCalled(fresh=True) if fight.up else RoundHeld() if fight.begun else RoundOpened())


def end_turn(action: Action, who: cast.Who = None, token: int | None = None) -> list[Character]:
    """End one character's turn or, with nobody named, that of the NPCs who share it: first those in sight."""
    fight = require_turn(action, token)
    up = [action.characters[character] for character in fight.up]
    if who is not None:
        ending = [cast.controlled(action, who, To.ACT)]
        _seat_up(action, fight, ending[0])
    elif own := [character for character in up if character.owner == action.user.id]:
        ending = own[:1]
    elif action.is_gm:
        ending = ([npc for npc in up if not npc.hidden and npc.can_act] or up) if up[0].npc else up[:1]
    else:
        raise Refusal("It is the turn of {names}. Only they or a GM can end it.", names=_names_up(action, fight))
    action.events.append(TURN_ENDED(who=ending))
    move_on(action, fight.with_turn_over(*(character.id for character in ending)))
    return ending


def require_action(action: Action, character: Character) -> Combatant | None:
    """The seat that pays for an action, or None where actions are not counted. A GM may overrule a no."""
    fight = action.fight
    seat = fight.seat(character.id) if fight else None
    try:
        cast.require_able(character)
        if fight and not seat:
            raise Refusal("{name} is not in this fight. `/initiative roll` joins it.", name=character.name)
        if fight and seat and fight.begun and seat.holding:
            return seat  # It comes before any attack that waits, even one on them.
        if fight and seat and fight.begun and seat.rolled:
            require_action_left(character, seat)
        if seat:
            require_up(action, character)
    except Refusal as refusal:
        action.overrule(refusal, f"{character.id}:{fight and fight.turn_token}")
    require_no_open_hit(action, character)
    return seat


def require_no_open_hit(action: Action, character: Character) -> None:
    """Refuse someone who has yet to answer an attack, since it may fell them. A GM may overrule that."""
    for attack in action.table.all(Attack).values():
        if attack.target.character == character.id and attack.open and attack.channel == action.place.channel:
            refusal = Refusal(
                "{name} must first answer the attack of {attacker}. `/waiting` has the buttons.",
                name=character.name,
                attacker=attack.strike.roll.name,
            )
            action.overrule(refusal, f"hit:{attack.id}")
            return


def require_action_left(character: Character, seat: Combatant) -> Combatant:
    """The seat, unless it has spent all of this round's actions."""
    if not seat.actions_left:
        raise Refusal("{name} has no action left this round.", name=character.name)
    return seat


def terms_of_a_check(action: Action, seat: Combatant | None) -> list[Source]:
    """What a check that is a combatant's action gains from Ego, and loses to a weapon switch, Stun and terror."""
    return [*on_next_action(seat), *terror.on_a_check(action.characters[seat.id])] if seat else []


@contextmanager
def costing_an_action(action: Action, seat: Combatant | None) -> Iterator[list[Source]]:
    """Make the roll inside the block one of this combatant's actions. Gives its `terms_of_a_check`."""
    if seat and not seat.holding:
        require_no_open_hit(action, action.characters[seat.id])
    yield terms_of_a_check(action, seat)
    if seat:
        pay(action, seat, rolled=True)


def action_if_up(action: Action, character: Character | None) -> AbstractContextManager[list[Source]]:
    """Charge an action for the roll inside the block if it is the character's turn. At any other time it is free."""
    return costing_an_action(action, seat_if_up(action, character))


def seat_if_up(action: Action, character: Character | None) -> Combatant | None:
    """The character's seat if they have the turn and can act, and otherwise None."""
    fight = action.fight
    return fight.seat(character.id) if fight and character and character.id in fight.up and character.can_act else None


def pay(action: Action, seat: Combatant, *, rolled: bool, keep_turn: bool = False) -> None:
    """Pay for what a combatant has chosen to do: with the action that they hold, or else as `spend` does."""
    if seat.holding:
        fight, waiting = require_fight(action), waiting_attacks(action)
        seat = fight.seat(seat.id) or seat
        freed = seat.but(holding=False, actions_left=seat.actions_left + 1)
        others = tuple([attack.id for attack in waiting if attack.strike.roll.character != seat.id])
        action.table.put(fight.with_seats(freed).but(interrupted=others))
    spend(action, seat, rolled=rolled, keep_turn=keep_turn)


def spend(action: Action, seat: Combatant, *, rolled: bool, keep_turn: bool = False) -> None:
    """Spend one of the round's actions. The turn ends with the last one, unless it is kept for a free attack."""
    fight = require_fight(action)
    if rolled:
        terror.after_action(action, seat.id)
    seat = (fight.seat(seat.id) or seat).after_action(rolled=rolled)
    carry_on(action, fight.with_seats(seat), seat, keep_turn=keep_turn)


def carry_on(action: Action, fight: Fight, seat: Combatant, *, keep_turn: bool = False) -> None:
    """Store the fight after a combatant has acted, and end their turn if they have it and no action is left."""
    if seat.id not in fight.up:
        action.table.put(fight)
    else:
        if seat.clouds and seat.moving:
            afflictions.leave_clouds(action, seat.id)
        move_on(action, fight if seat.actions_left or keep_turn else fight.with_turn_over(seat.id))


def change_seat(action: Action, character: int, **changes: object) -> None:
    """Change fields of a character's seat, if they are in this channel's fight."""
    if (fight := action.fight) and (seat := fight.seat(character)):
        action.table.put(fight.with_seats(seat.but(**changes)))


def move_on(action: Action, fight: Fight) -> None:
    """Store the fight and call whoever is up: the rest of this turn, the next turn, or a new round."""
    # One action can move the fight twice, as a block that fells the attacker does. Only the last call is told.
    fresh = TurnCalled(fresh=True) in action.news
    action.news[:] = [news for news in action.news if not isinstance(news, TurnCalled | RoundHeld)]
    if fight.deferred:
        fight = ties.settle(action, fight)
    if able := _able(action, fight):
        if _left_to_the_hidden(action, fight, able):
            fight = fight.but(turn_token=action.table.new_id())  # The other's End turn must not end theirs.
        action.table.put(fight)
        action.news.append(TurnCalled(fresh))
    elif up := _next_up(action, fight):
        lapsing = [seat for seat in fight.combatants if (seat.moving or seat.holding) and seat.id in up]
        still = [seat.but(moving=0, holding=False) for seat in lapsing]
        action.table.put((fight.with_seats(*still) if still else fight).but(up=up, turn_token=action.table.new_id()))
        action.news.append(TurnCalled(fresh=True))
    elif waiting_attacks(action):
        action.table.put(fight.but(up=(), turn_token=action.table.new_id()))
        action.news.append(RoundHeld())
    else:
        action.events.append(ROUND_ENDED(round=fight.round))
        action.table.put(ties.settle(action, fight.next_round(action.table.new_id())))
        round_end.follow(action)
        action.news.append(RoundOpened())


def resume(action: Action) -> None:
    """Go on with a round that was held, once nothing holds it, or with a turn whose holders are all out."""
    fight = action.fight
    if not fight or not fight.begun:
        return
    if fight.deferred:
        fight = action.table.put(ties.settle(action, fight))
    if fight.interrupted:
        fight = interruptions.settle(action, fight)
    if able := _able(action, fight):
        if _left_to_the_hidden(action, fight, able):
            move_on(action, fight)
        return
    was = action.table.committed.all(Fight).get(fight.id, fight)
    held_already = not fight.up and (not was.up or any(isinstance(news, RoundHeld) for news in action.news))
    if not (held_already and waiting_attacks(action)) or _next_up(action, fight):
        move_on(action, fight)


def waiting_attacks(action: Action) -> list[Attack]:
    """This fight's attacks whose targets have yet to answer."""
    fight, attacks = require_fight(action), action.table.all(Attack).values()
    return [each for each in attacks if each.open and each.fight == fight.id and each.target.character in fight.seats]


def _seat_up(action: Action, fight: Fight, character: Character) -> Combatant:
    seat = fight.seat(character.id)
    if seat is None or seat.id not in fight.up:
        raise Refusal(
            "It is not the turn of {name}, but of {names}.", name=character.name, names=_names_up(action, fight)
        )
    return seat


def _require_holder(action: Action, who: int) -> Character:
    require_fight(action, by_button=True)
    character = cast.controlled(action, who or None, To.ACT)
    if not ((seat := action.seat(character.id)) and seat.holding):
        raise Refusal("{name} holds no action any more.", name=character.name)
    require_actor(action, character)
    cast.require_able(character)
    return character


def _next_up(action: Action, fight: Fight) -> tuple[int, ...]:
    characters = action.characters
    return fight.next_up(lambda character: characters[character].can_act, in_blocks=action.setup.block_turns)


def _able(action: Action, fight: Fight) -> list[Character]:
    """Those who have the turn and can act, in a fight that may be yet to be stored."""
    return [who for who in map(action.characters.__getitem__, fight.up) if who.can_act]


def _left_to_the_hidden(action: Action, fight: Fight, able: list[Character]) -> bool:
    """Whether only hidden NPCs remain of a turn that, before this action, they shared with someone in sight."""
    if not all(map(attrgetter("hidden"), able)):
        return False
    committed = action.table.committed
    was, characters = committed.all(Fight).get(fight.id), committed.all(Character)
    if was is None or was.turn_token != fight.turn_token:
        return False
    return any(not characters[who].hidden and characters[who].can_act for who in was.up)


def _names_up(action: Action, fight: Fight) -> str:
    return some_of(cast.public_names([action.characters[character] for character in fight.up]), 5)
