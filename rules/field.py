"""The field: combatants on one line, how far apart they are, and how far they move.

The players start at 0 and the NPCs further up. A combatant with no position is at no known distance from anyone.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules import compendium
from rules.attack import FREE_STEP, FULL_COVER, PARTIAL_COVER
from rules.character import Character
from rules.fight import Combatant, Fight
from rules.gear import BLOW, MELEE_REACH, Item
from rules.table_rules import Advanced, Rule
from rules.traits import Skill

FURTHEST = 99_999
"""The longest distance that can be typed, in metres. Nobody stands further than this from 0."""
ARMS_LENGTH = 1
"""Where a move towards someone ends."""
USUAL_PACE = 5
"""The metres of one move, for someone whose sheet does not tell."""
RUN = 2
"""A run covers this many times the pace."""

_PRINTED_PACE = re.compile(r"\b(?:movement|mouvement|déplacement|bewegung)\W{1,3}([0-9]{1,2})(?![0-9])", re.IGNORECASE)


class Stride(NamedTuple):
    """One move: how many metres, and what it costs."""

    metres: int
    running: bool = False
    costs_action: bool = False
    hurried: bool = False
    """It costs dice for the round, by the advanced reading."""


def distance(one: Combatant | None, other: Combatant | None) -> int | None:
    """The metres between two combatants, or None unless both have a position."""
    if one is None or other is None or one.at is None or other.at is None:
        return None
    return abs(one.at - other.at)


def is_on(seat: Combatant, target: Combatant) -> bool:
    """Whether a combatant last closed with this target or struck at it, and still stands next to it."""
    return seat.facing == target.id and (metres := distance(seat, target)) is not None and metres <= MELEE_REACH


def entering(fight: Fight, seat: Combatant) -> Combatant:
    """A newcomer with no distance of their own: a player stands with the party's rearmost, an NPC where NPCs enter."""
    party = [other.at for other in fight.combatants if not other.npc and other.at is not None]
    if fight.npcs_enter_at is None:
        return seat if seat.npc else seat.but(at=min(party, default=None))
    if seat.npc:
        return seat.but(at=fight.npcs_enter_at, came_at=fight.npcs_enter_at)
    return seat.but(at=min(party, default=0))


def reach_of(item: Item) -> int | None:
    """How far a close weapon reaches: as the compendium lists it, or else 3 m. None for one that has no limit."""
    assert item.weapon is not None
    if not item.weapon.close or item.weapon.ranges:
        return None
    if not item.id and item.qualities == BLOW.qualities:
        return ARMS_LENGTH
    listing = compendium.by_id(item.listed) if item.listed else None
    return int(listing.row.get("reach", MELEE_REACH)) if listing else MELEE_REACH


def gap(item: Item, metres: int | None) -> int:
    """How many metres a weapon falls short of a target at this distance. 0 if it reaches, or if none is known."""
    reach = reach_of(item) if metres and metres > ARMS_LENGTH else None
    return max(0, metres - reach) if metres and reach else 0


def remoteness(seat: Combatant, other: Combatant) -> tuple[bool, int, bool]:
    """Sorts others by their distance. Whoever is engaged with the combatant wins a tie, and the unknown come last."""
    metres = distance(seat, other)
    return metres is None, metres or 0, not (is_on(seat, other) or is_on(other, seat))


def nearest(seat: Combatant, others: Iterable[Combatant], item: Item | None = None) -> Combatant | None:
    """The nearest of the others or, given a weapon, of those in its reach or at no known distance."""
    in_reach = [other for other in others if not (item and gap(item, distance(seat, other)))]
    return min(in_reach, key=lambda other: remoteness(seat, other), default=None)


def pace(character: Character) -> int:
    """The metres of one move: a stat block's Movement, or BOD + Athletics, or else 5."""
    if character.npc and (printed := _PRINTED_PACE.search(character.profile.notes)):
        return max(1, int(printed[1]))
    if character.on_paper or (character.npc and character.pools and not character.has(Skill.ATHLETICS)):
        return USUAL_PACE
    return max(FREE_STEP, character.base_pool(Skill.ATHLETICS))


def stride(character: Character, seat: Combatant, wanted: int, advanced: Advanced) -> Stride:
    """As much of the wanted metres as one move covers.

    A move is an action, and a run if it is longer than the pace. By the advanced reading it is no action: a round's
    first 2 m are free, and one move takes the round's total up to the pace.
    """
    most = pace(character)
    if Rule.MOVEMENT not in advanced:
        return Stride(min(wanted, RUN * most), running=wanted > most, costs_action=True)
    metres = 0 if seat.hurried else max(0, min(wanted, most - seat.stepped))
    return Stride(metres, hurried=seat.stepped + metres > FREE_STEP)


def shifted(seat: Combatant, other: Combatant, metres: int) -> int:
    """The position that is this many metres further from the other or, if negative, nearer.

    From the very same spot, each side draws back the way that it came.
    """
    assert seat.at is not None
    assert other.at is not None
    upwards = seat.npc if seat.at == other.at else seat.at > other.at
    return on_the_line(seat.at + (metres if upwards else -metres))


def on_the_line(position: int) -> int:
    """The position, or the end of the line if it lies beyond."""
    return max(-FURTHEST, min(position, FURTHEST))


def in_bounds(fight: Fight) -> bool:
    """Whether play could have made a fight's positions. An edited file may hold others."""
    return abs(fight.npcs_enter_at or 0) <= FURTHEST and all(
        abs(seat.at or 0) <= FURTHEST and 0 <= seat.stepped <= FURTHEST and is_a_spot(seat.came_at, seat.came_covered)
        for seat in fight.combatants
    )


def is_a_spot(metres: int | None, cover: int) -> bool:
    """Whether a GM could have seated someone at this distance and with this cover."""
    return abs(metres or 0) <= FURTHEST and cover in (0, PARTIAL_COVER, FULL_COVER)
