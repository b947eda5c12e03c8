"""What adds dice to an attack or takes them away, apart from the attacker's sheet."""

import re
from typing import NamedTuple

from play.action import Action
from play.belongings import weapons
from play.combat import events
from play.refusal import Refusal
from play.rounds import turns
from rules import attack as rules
from rules import field
from rules.attack import Aimed, Vision
from rules.character import Character
from rules.fight import Combatant, Fight
from rules.gear import Item
from rules.pool import Origin, Source, from_weapon
from rules.qualities import Shot, figures_on


class Manner(NamedTuple):
    """The attacker's choices beyond the target, the weapon and the distance. None leaves one to the bot."""

    rounds: int = 1
    aimed: Aimed = Aimed.WHOLE
    vision: Vision | None = None
    special: bool | None = None
    """Whether the target is the enemy that the weapon's Special Damage names."""
    cut: bool = True
    discipline: bool = True
    allies: int | None = None
    blast: tuple[int, ...] = ()
    """Metres from where an explosive is aimed, for each target. The last figure holds for any further ones."""


PLAINLY = Manner()


def read_blast(typed: str) -> tuple[int, ...]:
    """The metres in a list such as `0, 3`. Refuses anything but whole numbers."""
    figures = [figure.removesuffix("m") for figure in re.split(r"[\s,;]+", typed.strip()) if figure not in ("", "m")]
    if not figures or not all(re.fullmatch(r"[0-9]{1,4}", figure) for figure in figures):
        raise Refusal("Give `blast` as whole metres, one figure for each target, as in `0, 3`.")
    return tuple(map(int, figures))


def set_vision(action: Action, vision: Vision) -> Vision:
    """Set how well everyone sees for the rest of this channel's fight. Refuses a player."""
    action.require_gm()
    action.table.put(turns.require_fight(action).but(vision=vision.value))
    action.events.append(events.VISION_SET(vision=vision.value))
    return vision


def vision_in(action: Action, manner: Manner) -> Vision:
    """The vision for an attack: its own if it names one, or else the fight's."""
    return Vision(_dice_lost_to_vision(action.fight, manner))


def of_attack(action: Action, attacker: Character, item: Item, shot: Shot, manner: Manner) -> list[Source]:
    """The terms of an attack's pool that are the same for each of its targets."""
    assert item.weapon is not None
    fight, terms = action.fight, from_weapon(item)
    if shot.range_dice or shot.dice:
        terms += [Source(Origin.RANGE, shot.range_dice), Source(Origin.SALVO, shot.dice)]
    if not item.weapon.on_the_mind:
        terms.append(Source(Origin.VISION, -_dice_lost_to_vision(fight, manner)))
    if fight and (seat := fight.seat(attacker.id)):
        seat = seat.but(switched=True) if weapons.is_a_switch(seat, item) else seat
        terms += [Source(Origin.AIM, seat.aim)] if seat.aim else []
        terms += rules.on_next_action(seat) + _standard(action, fight, seat)
    return terms


def of_allies(action: Action, attacker: Character, item: Item, target: Character, manner: Manner) -> list[Source]:
    """A die for each ally in sight who is on the target and still stands, up to 3.

    Where no distance is known, those count who have made a close attack on it in this round.
    """
    assert item.weapon is not None
    count = manner.allies
    if count is None and (fight := action.fight) and not item.weapon.on_the_mind:
        count = 0
        for seat in fight.combatants:
            if (seat.facing or seat.engaged) and seat.id != attacker.id and _is_on(fight, seat, target.id):
                ally = action.characters[seat.id]
                count += ally.npc == attacker.npc and ally.can_act and not ally.hidden
    return [Source(Origin.ALLIES, min(count, rules.MOST_ALLIES))] if count else []


def _dice_lost_to_vision(fight: Fight | None, manner: Manner) -> int:
    if manner.vision is not None:
        return manner.vision
    return fight.vision if fight else 0


def _is_on(fight: Fight, seat: Combatant, target: int) -> bool:
    theirs = fight.seat(target)
    if theirs and field.distance(seat, theirs) is not None:
        return field.is_on(seat, theirs)
    return seat.facing == target or target in seat.engaged


def _standard(action: Action, fight: Fight, seat: Combatant) -> list[Source]:
    """The best Standard that an ally in the fight holds up."""
    characters = action.characters
    standards = [
        Source(Origin.GEAR, figures.n, item.name)
        for other in fight.combatants
        if other.npc == seat.npc and other.id != seat.id
        for item in characters[other.id].gear
        if item.qualities and (figures := figures_on(item, "Standard")) and item.in_use and characters[other.id].can_act
    ]
    return [max(standards, key=lambda source: source.dice)] if standards else []
