"""What a fight keeps for someone with no sheet: the figures last typed for them, and an NPC's damage."""

from play.action import Action
from play.rounds import turns
from rules.attack import Attack
from rules.character import Character, Defense
from rules.fight import Combatant
from rules.qualities import Hit
from rules.traits import Skill, Track

CHECK = "check"
"""The purpose under which the pool of a check is remembered."""
MOST_WOUNDS = 999
_LONGEST_DAMAGE = 60


def in_bounds(seat: Combatant) -> bool:
    """Whether play could have made a seat's tally and typed figures. An edited file may hold others."""
    pools = all(0 < dice < 1000 for dice in seat.typed_pools.values())
    return pools and seat.tally >= 0 and 0 <= seat.wounds <= MOST_WOUNDS and len(seat.typed_damage) <= _LONGEST_DAMAGE


def purpose_of(attack: Attack, how: Defense) -> str:
    """The purpose under which the pool for this answer to an attack is remembered."""
    return Skill.MENTAL_DEFENSE.value if attack.strike.on_the_mind else how.value


def remember(action: Action, who: Character, purpose: str, dice: int, damage: str = "") -> None:
    """Keep a typed pool, and any damage, as the next defaults. It does nothing for someone who has a sheet."""
    if who.on_paper and (seat := action.seat(who.id)):
        damage = damage if 0 < len(damage) <= _LONGEST_DAMAGE else seat.typed_damage
        turns.change_seat(action, who.id, typed_pools={**seat.typed_pools, str(purpose): dice}, typed_damage=damage)


def last_pool(action: Action, who: int | None, purpose: str) -> int | None:
    """The pool last typed for this combatant and purpose, if any."""
    seat = action.seat(who or 0)
    return seat.typed_pools.get(purpose) if seat else None


def defaults(action: Action, who: int | None, purpose: str) -> dict[str, str]:
    """What a form's `dice` field starts with."""
    dice = last_pool(action, who, purpose)
    return {"dice": str(dice)} if dice else {}


def tally(action: Action, target: Character, hit: Hit) -> Character:
    """Add a hit to an NPC's tally, and give the NPC, who is dead once that reaches its wounds. Ego is not counted."""
    seat = action.seat(target.id)
    if not (seat and target.npc and hit.amount and hit.track in (Track.FLESH_WOUNDS, Track.TRAUMA)):
        return target
    turns.change_seat(action, seat.id, tally=seat.tally + hit.amount)
    if 0 < seat.wounds <= seat.tally + hit.amount:
        return action.table.put(target.with_level(Track.TRAUMA, target.maximum(Track.TRAUMA)))
    return target
