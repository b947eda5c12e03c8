"""Repairing and modifying gear."""

from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.belongings import events, gear, scrap
from play.cast import To
from play.reading.effect_terms import read_bonus, read_targets
from play.reading.matching import fold
from play.reading.typed import read_name
from play.refusal import Refusal
from play.rolling.attempts import require_dice
from play.rolling.roller import Roller, RollOptions
from play.rounds import turns
from rules.character import Character
from rules.check import Roll
from rules.damage import qualities_of
from rules.effect import Effect
from rules.gear import Item
from rules.qualities import figures_on
from rules.traits import Skill

MOST_MODIFICATIONS = 5


class GearCheck(NamedTuple):
    """A roll to repair or modify an item, and the item after it."""

    roll: Roll
    item: Item


def repair(action: Action, who: cast.Who, typed: str, options: RollOptions) -> GearCheck:
    """Roll Crafting against an item's Tech Level, to mend it. Refuses one that is not damaged.

    A Sensitive item is harder by the handling that it has lost. Unstable armor gains one point, for 1 kg of scrap.
    """
    character, item = _own_item(action, who, typed)
    if not item.wear and not item.broken:
        raise Refusal("{name} is not damaged.", name=item.name)
    patched = item.wear > 0 and figures_on(item, "Unstable") is not None
    material = scrap.cheapest(character) if patched else None
    if patched and not material:
        refusal = Refusal("Patching {name} takes 1 kg of scrap. `/gear add` adds Scrap.", name=item.name)
        action.overrule(refusal, f"scrap:{item.id}")
    difficulty = item.tech_level + (item.wear if figures_on(item, "Sensitive") else 0)
    roll = _roll(action, character, Skill.CRAFTING, difficulty, options)
    passed = roll.result.passes(difficulty)
    # The roll may have ended a turn, and what was done is told first.
    action.events.insert(0, (events.REPAIRED if passed else events.REPAIR_FAILED)(who=character, item=item.name))
    if passed:
        item = item.but(wear=item.wear - 1 if patched else 0, broken=False)
        if material:
            action.table.put(action.characters[character.id].with_item(material.but(count=material.count - 1)))
    else:
        for quality, _ in qualities_of(item, character):
            item = quality.repair_failed(item)
    return _store(action, character, roll, item)


def modify(
    action: Action, who: cast.Who, typed: str, name: str, bonus: str, on: str | None, options: RollOptions
) -> GearCheck:
    """Roll Engineering against an item's Tech Level, to give it a lasting bonus. Refuses to pass the limit.

    With no `on`, the bonus counts on attacks and blocks with that weapon.
    """
    character, item = _own_item(action, who, typed)
    if not on and not item.weapon:
        raise Refusal("What does it help with? {name} is no weapon, so give `on`.", name=item.name)
    modification = Effect(read_name(name), read_targets(on) if on else ()).but(**read_bonus(bonus))
    others = [other for other in item.modifications if fold(other.name) != fold(modification.name)]
    if len(others) >= MOST_MODIFICATIONS:
        raise Refusal("An item takes at most {most} modifications.", most=MOST_MODIFICATIONS)
    roll = _roll(action, character, Skill.ENGINEERING, item.tech_level, options)
    passed = roll.result.passes(item.tech_level)
    event = events.MODIFIED if passed else events.MODIFY_FAILED
    action.events.insert(0, event(who=character, item=item.name, name=modification.name))
    if passed:
        item = item.but(modifications=(*others, modification))
    return _store(action, character, roll, item)


def _own_item(action: Action, who: cast.Who, typed: str) -> gear.Owned:
    character = cast.controlled(action, who, To.ACT, needs_sheet=True)
    visibility.shows_figures_of(action, character)  # before the roll, which would else reveal a hidden NPC
    return gear.Owned(character, gear.find(character, typed))


def _roll(action: Action, character: Character, skill: Skill, difficulty: int, options: RollOptions) -> Roll:
    with Roller(action, options) as roller, turns.action_if_up(action, character) as ego_dice:
        return require_dice(roller.roll(character, skill, difficulty, ego_dice))


def _store(action: Action, character: Character, roll: Roll, item: Item) -> GearCheck:
    action.save(action.characters[character.id].with_item(item))
    return GearCheck(roll, item)
