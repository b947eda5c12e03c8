"""What an attacker can know before the roll: the pool, the effects that fit, and the chance against each target."""

from collections.abc import Sequence
from typing import NamedTuple

from play import visibility
from play.action import Action
from play.belongings import weapons
from play.combat import attacks, blasts, circumstances, targeting
from play.combat.circumstances import Manner
from play.rolling import offers
from play.rolling.roller import Roller, RollOptions
from play.rounds import turns
from rules import attack as rules
from rules import field, odds
from rules.character import Character
from rules.damage import Damage, Extras, damage_of, special_damage
from rules.effect import Purpose
from rules.gear import Item
from rules.offers import Decision, Holds, Offer, Offering, cases_of, fitting
from rules.pool import Pool, Source


class Sighting(NamedTuple):
    """A possible target. `gap` is the metres by which the weapon falls short of it."""

    target: Character
    distance: int | None
    gap: int
    chance: float | None
    """Of beating its Passive Defense. None out of reach, and for an attack on the mind."""
    friends: Sequence[Character] = ()
    """Those of the attacker's side whom its blast or cloud would reach."""


def fitting_effects(action: Action, attacker: Character, item: Item) -> Offering:
    """The situational effects that fit an attack with this weapon, first those that it would stop to ask about."""
    assert item.weapon is not None
    chosen, declined = offers.settled(action, attacker)
    cases = sorted(offers.open_cases(cases_of(attacker), declined), key=lambda case: not case.worth_asking)
    found: list[Offer] = fitting(attacker, cases, weapons.basis_of(item), _purposes(item), (), chosen)
    return Offering(attacker.id, attacker.name, tuple(found), in_fight=True)


def decide(action: Action, attacker: Character, item: Item, ticked: Sequence[bool]) -> None:
    """Answer for the first of the `fitting_effects`, one for each tick, so that the attack does not ask about them."""
    offering = fitting_effects(action.before(), attacker, item)
    shown = offering.but(offers=offering.offers[: len(ticked)])
    chosen = tuple([offer.case.key for offer, on in zip(shown.offers, ticked, strict=False) if on])
    action.decisions = (Decision(shown, chosen, Holds.THIS_ROLL), *(action.decisions or ()))


def preview(
    action: Action, attacker: Character, item: Item, distance: int, manner: Manner, options: RollOptions
) -> tuple[int, Damage]:
    """The dice and the damage that an attack would have now, before any triggers and whatever depends on its target."""
    shot, seat = attacks.checked_shot(item, attacker, distance, manner, 1), action.seat(attacker.id)
    chosen = (*options.effects, *(seat.chosen if seat else ()))
    extras = Extras(special=special_damage(item, attacker, bool(manner.special)), chosen=chosen)
    pool = _pool(action, attacker, item, circumstances.of_attack(action, attacker, item, shot, manner), options)
    return pool.size, damage_of(item, attacker, action.setup.advanced, shot, extras)


def sighting(action: Action, attacker: Character, item: Item, plan: attacks.Plan, options: RollOptions) -> Sighting:
    """How an attack would stand against the plan's target.

    A player's chance against an NPC rests on what anyone can see, so it leaves out a shield and effects.
    """
    assert item.weapon is not None
    assert isinstance(plan.targets, int)
    fight, target, advanced = turns.require_fight(action), action.characters[plan.targets], action.setup.advanced
    seat = fight.seat(attacker.id)
    metres, measured = targeting.distance_to(action, seat, item, [target], plan.distance)
    gap, known = field.gap(item, metres) if measured else 0, metres if measured or metres else None
    friends = blasts.friends_at_risk(action, attacker, item, target)
    if gap or item.weapon.on_the_mind:
        return Sighting(target, known, gap, None, friends)
    shot = attacks.checked_shot(item, attacker, metres, plan.manner, 1)
    allies = circumstances.of_allies(action, attacker, item, target, plan.manner)
    terms = circumstances.of_attack(action, attacker, item, shot, plan.manner) + allies
    seen = target if action.is_gm else visibility.for_players(target)
    added = targeting.usual_defense(seat, target) + plan.manner.aimed
    needed = rules.successes_to_hit(rules.passive_defense(seen, fight.seat(target.id), added, advanced), advanced)
    chance = odds.pass_and_botch(_pool(action, attacker, item, terms, options), needed)[0]
    return Sighting(target, known, 0, chance, friends)


def _pool(action: Action, attacker: Character, item: Item, terms: list[Source], options: RollOptions) -> Pool:
    return Roller(action, options).pool(attacker, weapons.basis_of(item), terms, _purposes(item))


def _purposes(item: Item) -> list[str]:
    assert item.weapon is not None
    return [Purpose.ATTACK, item.weapon.skill]
