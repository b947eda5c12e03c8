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
from rules.fight import Combatant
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
    if manner.vision is not None:
        return manner.vision
    return Vision(fight.vision) if (fight := action.fight) else Vision.CLEAR


def of_attack(action: Action, attacker: Character, item: Item, shot: Shot, manner: Manner) -> list[Source]:
    """The terms of an attack's pool that are the same for each of its targets."""
    assert item.weapon is not None
    terms = [*from_weapon(item), Source(Origin.RANGE, shot.range_dice), Source(Origin.SALVO, shot.dice)]
    if not item.weapon.on_the_mind:
        terms.append(Source(Origin.VISION, -vision_in(action, manner).value))
    if seat := action.seat(attacker.id):
        seat = seat.but(switched=True) if weapons.is_a_switch(seat, item) else seat
        terms += [Source(Origin.AIM, seat.aim), *rules.on_next_action(seat), *_standard(action, seat)]
    return terms


def of_allies(action: Action, attacker: Character, item: Item, target: Character, manner: Manner) -> Source:
    """A die for each ally in sight who is on the target and still stands, up to 3.

    Where no distance is known, those count who have made a close attack on it in this round.
    """
    assert item.weapon is not None
    count, fight = manner.allies, action.fight
    if count is None and fight and not item.weapon.on_the_mind:
        near = [seat for seat in fight.combatants if seat.facing == target.id or target.id in seat.engaged]
        theirs = fight.seat(target.id)
        engaged = [action.characters[seat.id] for seat in near if seat.id != attacker.id and _is_on(seat, theirs)]
        count = sum([who.npc == attacker.npc and who.can_act and not who.hidden for who in engaged])
    return Source(Origin.ALLIES, min(count or 0, rules.MOST_ALLIES))


def _is_on(seat: Combatant, target: Combatant | None) -> bool:
    return target is None or field.distance(seat, target) is None or field.is_on(seat, target)


def _standard(action: Action, seat: Combatant) -> list[Source]:
    """The best Standard that an ally in the fight holds up."""
    characters = action.characters
    standards = [
        Source(Origin.GEAR, figures.n, item.name)
        for other in turns.require_fight(action).combatants
        if other.npc == seat.npc and other.id != seat.id
        for item in characters[other.id].gear
        if item.qualities and (figures := figures_on(item, "Standard")) and item.in_use and characters[other.id].can_act
    ]
    return [max(standards, key=lambda source: source.dice)] if standards else []
