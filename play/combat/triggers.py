"""What the triggers of an attack or a defense do besides damage, and what a miss takes back."""

from play.action import Action
from play.belongings import weapons
from play.combat import free_attacks
from rules import attack as rules
from rules.attack import Attack
from rules.outcomes import Outcome
from rules.qualities import Shot
from rules.traits import Track


def count(action: Action, outcome: Outcome) -> Outcome:
    """Let an attack's triggers count: Sensitive weapons suffer, and Discipline gives Ego."""
    strike, before = outcome.strike, action.characters[outcome.target.id]
    target = rules.after_being_attacked(before, strike)
    if target is outcome.target and not strike.to_ego:
        return outcome
    action.table.put(target)
    worn = [item for item, was in zip(target.gear, before.gear, strict=True) if item != was]
    ego = regain_ego(action, strike.roll.character or 0, strike.to_ego)
    return outcome._replace(target=target, worn=tuple(worn), attacker_ego=ego)


def regain_ego(action: Action, who: int, triggers: int) -> int:
    """Turn triggers into Ego for someone with Discipline who can still act. Gives how many."""
    character = action.characters.get(who) if triggers else None
    if not character or not character.can_act:
        return 0
    if ego := rules.ego_from_discipline(character, triggers, action.setup.advanced):
        action.table.put(character.shifted(Track.EGO, ego))
    return ego


def follow_defense(action: Action, attack: Attack, outcome: Outcome) -> Outcome:
    """Where a miss has no triggers, Impact and a free attack hang on the defense."""
    strike = attack.strike
    attacker = action.characters.get(strike.roll.character or 0)
    if attacker and not outcome.hits and rules.after_roll(strike.weapon, attacker, Shot(), (), 0).unready:
        weapons.leave_unready(action, attacker.id, strike.weapon)
        outcome = outcome._replace(unready=action.seat(attacker.id) is not None)
    free_attacks.follow_defense(action, attack, hit=outcome.hits)
    return outcome
