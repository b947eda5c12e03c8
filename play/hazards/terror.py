"""Terrifying weapons and armor."""

from collections.abc import Callable, Sequence

from play import cast
from play.action import Action
from play.hazards import events, states
from play.hazards.events import tell
from play.rolling.roller import Roller
from play.words import N_, _
from rules.character import Character
from rules.check import Roll
from rules.effect import Lasts, Purpose
from rules.gear import Item
from rules.hazards import TERROR_DICE, State, state_of, worn
from rules.pool import Origin, Source
from rules.qualities import figures_on
from rules.traits import Skill

_MISCOUNTED_FOR_WEAPON = N_(
    "Dice needed: {needed}. Faces entered: {given}. The weapon is Terrifying, so before the attack's dice enter the "
    "Mental Defense of each target whose answer the bot rolls. If that fails, the answer has 2 dice fewer."
)
_MISCOUNTED_FOR_ARMOR = N_(
    "Dice needed: {needed}. Faces entered: {given}. The armor is Terrifying, so enter the attacker's Mental Defense "
    "first. If that fails, the attack has 2 dice fewer."
)


def is_involved(weapon: Item, targets: Sequence[Character]) -> bool:
    """Whether an attack's weapon, or the armor of any of its targets, is Terrifying."""
    return bool(_rating(weapon) or _armor_rating(targets))


def of_armor(action: Action, roller: Roller, attacker: Character, targets: Sequence[Character]) -> list[Source]:
    """Roll for an attacker against the targets' Terrifying armor. Gives the dice that the attack loses."""
    if not (difficulty := _armor_rating(targets)) or not _can_fear(action, attacker):
        return []
    roller.miscounted = _MISCOUNTED_FOR_ARMOR
    roll = _roll_against_fear(action, roller, attacker, difficulty)
    if roll.result.passes(roll.difficulty):
        return []
    tell(action, events.DAUNTED, attacker, roll)
    return [Source(Origin.EFFECT, TERROR_DICE, _(states.NAMES[State.TERRIFIED]))]


def of_weapon(
    action: Action,
    roller: Roller,
    attacker: Character,
    weapon: Item,
    targets: Sequence[Character],
    rolls_later: Callable[[Character], bool],
) -> None:
    """Roll for the opponents of an attacker with a Terrifying weapon.

    Entered faces are taken only for one who `rolls_later` in this attack. Their terror decides that later pool, so
    with the bot's dice nobody could know how many faces to enter, and a miscount would roll it anew.
    """
    if not (difficulty := _rating(weapon)):
        return
    for opponent in _opponents(action, attacker, targets):
        if _can_fear(action, opponent) and rolls_later(opponent):
            roller.miscounted = _MISCOUNTED_FOR_WEAPON
            terrify(action, roller, opponent, difficulty)
        else:
            terrify(action, Roller(action), opponent, difficulty)
    action.speaker = attacker.id  # The attack's note would else be given to whoever rolled first.


def terrify(action: Action, roller: Roller, who: Character, difficulty: int) -> None:
    """Roll Mental Defense, unless they have passed one in this fight. A failure costs dice on the next action."""
    if not _can_fear(action, who):
        return
    roll = _roll_against_fear(action, roller, who, difficulty)
    if roll.result.passes(difficulty):
        return
    if fight := action.fight:
        action.table.put(fight.with_changes([who.id], terrified_in=fight.round))
    on = (Purpose.ATTACK, Purpose.DODGE, Purpose.BLOCK)
    fear = states.effect_for(State.TERRIFIED).but(on=on, dice=TERROR_DICE)
    states.put(
        action, who.id, fear if action.seat(who.id) else fear.but(on=(Purpose.EVERYTHING,), lasts=Lasts.ONE_ROLL)
    )
    tell(action, events.TERRIFIED, who, roll, effects=())


def on_a_check(character: Character) -> list[Source]:
    """What terror takes from an action that is a check. Attacks and defenses get it from the effect itself."""
    fear = state_of(character, State.TERRIFIED) if character.effects else None
    return [Source(Origin.EFFECT, fear.dice, fear.name)] if fear and Purpose.EVERYTHING not in fear.on else []


def after_action(action: Action, who: int) -> None:
    """End the terror of someone who has rolled for an action."""
    character = action.characters[who]
    if character.effects and state_of(character, State.TERRIFIED):
        states.end(action, who, State.TERRIFIED)


def _rating(item: Item) -> int:
    return figures.n if item.qualities and (figures := figures_on(item, "Terrifying")) else 0


def _armor_rating(targets: Sequence[Character]) -> int:
    return max([_rating(item) for target in targets if target.gear for item in worn(target)], default=0)


def _opponents(action: Action, attacker: Character, targets: Sequence[Character]) -> list[Character]:
    """The targets and the other side, less the hidden and those who have failed in this round already."""
    side = [who for who in cast.combatants(action) if who.npc != attacker.npc and not who.hidden]
    fight = action.fight
    rolled = {seat.id for seat in fight.combatants if seat.terrified_in == fight.round} if fight else set()
    return list({who.id: who for who in (*targets, *side) if who.id not in rolled}.values())


def _can_fear(action: Action, who: Character) -> bool:
    seat = action.seat(who.id)
    return who.can_act and not who.on_paper and not (seat and seat.fearless)


def _roll_against_fear(action: Action, roller: Roller, who: Character, difficulty: int) -> Roll:
    roll = roller.roll_other(who, Skill.MENTAL_DEFENSE, difficulty)
    if roll.result.passes(difficulty):
        if fight := action.fight:
            action.table.put(fight.with_changes([who.id], fearless=True))
        states.end(action, who.id, State.TERRIFIED)
        tell(action, events.TERROR_RESISTED, who, roll)
    return roll
