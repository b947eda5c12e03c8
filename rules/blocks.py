"""What someone blocks with."""

from collections.abc import Iterable

from rules.character import Character
from rules.effect import Purpose
from rules.gear import Harm, Item, Weapon
from rules.pool import Pool, build_pool, from_weapon
from rules.traits import Skill

_ANY_WEAPON = Item("", Weapon(Skill.MELEE, Harm.PLAIN))


def block_pool(character: Character, item: Item) -> Pool:
    """The pool for a block with this weapon, with no situational effect."""
    assert item.weapon is not None
    return build_pool(character, item.weapon.pool or item.weapon.skill, from_weapon(item), [Purpose.BLOCK])


def best_block(character: Character, weapons: Iterable[Item]) -> tuple[Item, Pool]:
    """The first of these close weapons that blocks with the most dice, and its pool.

    A stat block's Melee pool stands for a weapon, even if the GM has not entered one.
    """
    able = [*weapons, _ANY_WEAPON] if Skill.MELEE in character.pools else weapons
    return max(((item, block_pool(character, item)) for item in able), key=lambda block: block[1].size)
