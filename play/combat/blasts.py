"""Who stands near the centre of an explosion or a cloud on the field, and what it does to the hidden."""

from play import visibility
from play.action import Action, News
from play.combat import defenses, events
from play.events import EventType
from play.rolling.roller import Roller
from play.rounds import turns
from play.words import N_
from rules import field
from rules.attack import Strike
from rules.character import Character
from rules.damage import Extras, damage_of
from rules.fight import Fight
from rules.gear import Item
from rules.outcomes import Deviation, Outcome
from rules.qualities import Shot, figures_on

HIDDEN_IN_BLAST = EventType(
    "blast_hidden", N_("{who} is hidden {n} m from where it lands. The GM applies any harm with `/damage`.")
)


class HiddenStruck(News, frozen=True):
    """For the GM who acts: what a blast has done to a hidden NPC."""

    private = True
    outcome: Outcome


class HiddenHurt(News, frozen=True):
    """For the GM who acts: hidden NPCs whom players' blasts have hurt."""

    private = True
    npcs: tuple[Character, ...]


def metres_from_centre(
    action: Action, attacker: Character, target: Character, deviation: Deviation | None
) -> dict[int, int]:
    """By character, how far each combatant with a position is from where it lands. Empty if the target has none.

    It lands beyond the target if the Deviation dice are even, and short of it if they are odd.
    """
    fight, seat = action.fight, action.seat(target.id)
    if not (fight and seat and seat.at is not None):
        return {}
    centre = seat.at
    if deviation and (thrower := fight.seat(attacker.id)) and thrower.at is not None:
        centre = field.shifted(seat, thrower, -deviation.metres if sum(deviation.faces) % 2 else deviation.metres)
    return {other.id: abs(other.at - centre) for other in fight.combatants if other.at is not None}


def friends_at_risk(action: Action, attacker: Character, item: Item, target: Character) -> list[Character]:
    """Those of the attacker's side, and the attacker, whom a blast or a cloud reaches if it lands on the target."""
    cloud, explodes = figures_on(item, "Cloud"), figures_on(item, "Explosive")
    if not (cloud or explodes):
        return []
    radius = cloud.n if cloud else 0
    if explodes:
        radius = max(radius, damage_of(item, attacker, action.setup.advanced, Shot(), Extras()).hit.amount - 1)
    apart = metres_from_centre(action, attacker, target, None)
    near = [action.characters[who] for who, metres in apart.items() if metres <= radius and who != target.id]
    return [who for who in near if who.npc == attacker.npc and not who.dead]


def strike_hidden(action: Action, strike: Strike, npc: Character) -> None:
    """Settle a blast on a hidden NPC, who stays passive and hidden. Only the GMs learn of it.

    The bot rolls all its dice, since the count of entered faces would give it away.
    """
    if npc.on_paper and strike.on_the_mind:  # Its pool would have to be asked for in public.
        action.events.append(HIDDEN_IN_BLAST(who=npc, n=strike.off, for_gms=True))
        return
    unseen, first_roll, first_event = action.automatic(), len(action.rolls), len(action.events)
    visibility.keep_secret(unseen)
    before = _harm_to(action, npc.id)
    outcome = defenses.resolve(unseen, Roller(unseen), strike, npc, may_defend=False)
    told = [*events.of_strike(outcome), *action.events[first_event:]]
    action.events[first_event:] = [event.but(for_gms=True) for event in told]
    action.rolls[first_roll:] = [roll.but(hidden=True) for roll in action.rolls[first_roll:]]
    if action.user.id in action.setup.gms:
        action.news.append(HiddenStruck(outcome))
    elif _harm_to(action, npc.id) != before:  # A ping would give it away.
        turns.change_seat(action, npc.id, struck_unseen=True)


def _harm_to(action: Action, npc: int) -> object:
    """One with no sheet has only a tally."""
    seat = action.seat(npc)
    return action.characters[npc].marked, seat and seat.tally


def tell_of_hidden_wounds(action: Action) -> None:
    """With a GM's next step in a fight, tell them which hidden NPCs the players' blasts have hurt."""
    fight = action.fight
    if fight and (Fight, fight.id) in action.table.touched and not action.reverses:
        struck = [seat.id for seat in fight.combatants if seat.struck_unseen]
        if struck:
            action.table.put(fight.with_changes(struck, struck_unseen=False))
            action.news.append(HiddenHurt(tuple([action.characters[npc] for npc in struck])))
