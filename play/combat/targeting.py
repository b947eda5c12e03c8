"""Whom an attack is aimed at, and how far away they are."""

from collections.abc import Sequence

from play import cast
from play.action import Action
from play.refusal import Refusal
from rules import field
from rules.character import Character
from rules.fight import UNSTATED, Combatant
from rules.gear import Item
from rules.qualities import figures_on


def named(action: Action, attacker: Character, typed: str | int | None) -> list[Character]:
    """The targets in a typed list, or the one with a button's id, each revealed. Refuses none, and the attacker."""
    if typed is None:
        raise Refusal("Whom does {name} attack? Give `target`.", name=attacker.name)
    if isinstance(typed, str):
        targets = cast.all_named(action, typed, in_sight_only=False)
    elif action.fight and not action.seat(typed):  # They have left the fight since the button was made.
        targets = [cast.find(action, typed)]
    else:
        targets = [action.characters.get(typed) or cast.find(action, typed)]
    if any(target.id == attacker.id for target in targets):
        raise Refusal("{name} cannot attack themselves. `/damage` applies harm directly.", name=attacker.name)
    return [cast.revealed(action, target) for target in targets]


def possible_targets(action: Action, attacker: Character) -> list[Character]:
    """Whom to suggest as a target: the other side first and the nearest first, and those out of action last."""
    others = [
        who for who in cast.combatants(action) or cast.visible(action) if who.id != attacker.id and not who.hidden
    ]
    if (fight := action.fight) and (seat := fight.seat(attacker.id)) and seat.at is not None:
        remoteness = {other.id: field.remoteness(seat, other) for other in fight.combatants}
        others.sort(key=lambda who: remoteness[who.id])
    return sorted(others, key=lambda who: (not who.can_act, who.npc == attacker.npc))


def distance_to(
    action: Action, seat: Combatant | None, item: Item, targets: Sequence[Character], stated: int | None
) -> tuple[int, bool]:
    """An attack's distance, and whether the field gave it. A stated one wins, and the last one is only for its target.

    Of several targets the furthest counts, but an explosive is aimed at the first.
    """
    if stated is not None and stated != UNSTATED:
        return stated, False
    if seat and seat.at is not None:
        aimed_at = targets[:1] if targets[1:] and figures_on(item, "Explosive") else targets
        known = [metres for who in aimed_at if (metres := field.distance(seat, action.seat(who.id))) is not None]
        if known:
            return max(known), True
    return seat.usual_distance(item.id, targets[0].id) if seat else 0, False


def usual_defense(seat: Combatant | None, target: Character) -> int:
    """What was added to this target's Passive Defense in the attacker's last attack, if that was on it."""
    return seat.last_attack.defense if seat and seat.last_attack and seat.last_attack.target == target.id else 0
