"""The offer of a free attack, from when it is made until it is taken or lapses."""

from play import cast
from play.action import Action
from play.cast import To
from play.combat.circumstances import Manner
from play.refusal import Refusal
from play.rounds import turns
from rules.attack import Attack, FreeAttack
from rules.character import Character
from rules.outcomes import Assault
from rules.pool import Origin
from rules.table_rules import Rule


def offer(action: Action, assault: Assault, manner: Manner, chain: int) -> FreeAttack | None:
    """Store the free attack that an attack has earned, if its weapon and wielder can go on."""
    attacker, weapon, fight = action.characters[assault.attacker.id], assault.swing.weapon, action.fight
    spent = weapon.empty or weapon.jammed or weapon.broken
    if spent or not attacker.can_act or attacker.on_paper:
        return None
    outcomes = assault.outcomes
    undecided = Rule.FAILED_TRIGGERS in action.setup.advanced and not any(outcome.hits for outcome in outcomes)
    free = FreeAttack(
        action.table.new_id(),
        attacker=attacker.id,
        weapon=weapon.id,
        target=outcomes[0].target.id,
        distance=assault.distance,
        defense=outcomes[0].strike.added_defense,
        modifier=assault.rolls[0].pool.dice_from(Origin.MODIFIER),
        chain=chain + 1,
        turn=fight.turn_token if fight else None,
        vision=manner.vision,
        waits_for=tuple([outcome.waiting.id for outcome in outcomes if outcome.waiting and undecided]),
    )
    return action.table.put(free)


def offered(action: Action, offer_id: int) -> tuple[FreeAttack, Character]:
    """A free attack that is on offer, and its attacker.

    Refuses one that is used or from an earlier turn, and one whose attack may yet turn out to miss.
    """
    free = action.table.all(FreeAttack).get(offer_id)
    if free is None:
        raise Refusal("That free attack is used, or its moment has passed.")
    attacker = cast.controlled(action, free.attacker, To.EDIT)
    cast.require_able(attacker)
    if free.turn != (action.fight.turn_token if action.fight else None):
        raise Refusal("That free attack is used, or its moment has passed.")
    if free.waits_for:
        raise Refusal("Only a hit gives a free attack at this table, and the defense is yet to come.")
    return free, attacker


def lapse(action: Action, attacker: Character) -> None:
    """End an attacker's offer, since they have one at a time, and any whose attacker is gone."""
    for old in list(action.table.all(FreeAttack).values()):
        if old.attacker == attacker.id or old.attacker not in action.characters:
            action.table.drop(old)


def follow_defense(action: Action, attack: Attack, *, hit: bool) -> None:
    """Release the offer that waited for this attack to hit, or withdraw it once all its targets have escaped."""
    for free in [each for each in action.table.all(FreeAttack).values() if attack.id in each.waits_for]:
        others = () if hit else tuple([other for other in free.waits_for if other != attack.id])
        if hit or others:
            action.table.put(free.but(waits_for=others))
            continue
        action.table.drop(free)
        fight, seat = action.fight, action.seat(free.attacker)
        if fight and seat and fight.turn_token == free.turn and not seat.actions_left:
            turns.carry_on(action, fight, seat)  # Their turn was kept for the offer alone.
