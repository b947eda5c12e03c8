"""The gear that every table starts with."""

from rules.gear import Formula, Harm, Item, ItemQuality, Shield, Weapon
from rules.traits import Skill


def _has(*qualities: str) -> tuple[ItemQuality, ...]:
    """From `Impact 2` or `Blunt`."""
    parts = [quality.rpartition(" ") if quality[-1].isdigit() else (quality, "", "0") for quality in qualities]
    return tuple(ItemQuality(name, Formula(int(number))) for name, _, number in parts)


def _melee(name: str, handling: int, damage: Formula, load: int, *qualities: str, tech: int = 2) -> Item:
    return Item(
        name, Weapon(Skill.MELEE, Harm.EDGE, damage, handling), qualities=_has(*qualities), load=load, tech_level=tech
    )


def _firearm(
    name: str, damage: int, ranges: tuple[int, int], rounds: int, load: int, *qualities: str, tech: int = 4
) -> Item:
    weapon = Weapon(Skill.PROJECTILES, Harm.BULLET, Formula(damage), 0, ranges, rounds)
    return Item(name, weapon, qualities=_has(*qualities), load=load, tech_level=tech)


BLOW = Item(
    "Blow",
    Weapon(Skill.BRAWL, Harm.PLAIN, handling=2),
    qualities=(ItemQuality("Dazed", Formula(force_over=3)), *_has("Smooth Running 2")),
)

STARTER_GEAR = (
    _melee("Knife", 1, Formula(2, 3), 1, "Smooth Running 2"),
    _melee("Battle axe", -2, Formula(6, 2), 3, "Impact 2"),
    _melee("Club", 0, Formula(2, 2), 3, "Blunt", tech=1),
    _melee("Spear", 0, Formula(4, 3), 2, tech=1),
    _melee("Sword", 0, Formula(6, 3), 2),
    _melee("Splayer", -1, Formula(4, 3), 3, "Cutting 2", tech=4),
    _melee("Judgment hammer", -2, Formula(1, 1), 3, "Blunt", "Impact 3", tech=3),
    Item(
        "Brass knuckles", Weapon(Skill.BRAWL, Harm.PLAIN, Formula(1, 2), 2), qualities=_has("Smooth Running 3", "Blunt")
    ),
    Item("Bow", Weapon(Skill.PROJECTILES, Harm.EDGE, Formula(6), -1, (10, 40), 1), load=1, tech_level=1),
    Item("Crossbow", Weapon(Skill.PROJECTILES, Harm.EDGE, Formula(10), 0, (15, 60), 1), load=3),
    _firearm("Pistol", 9, (10, 40), 12, 1, tech=3),
    _firearm("Revolver", 10, (10, 40), 6, 1, tech=3),
    _firearm("Submachine gun", 7, (10, 40), 35, 2, "Smooth Running 2", "Salvoes 3"),
    _firearm("Sawed-off shotgun", 10, (5, 10), 2, 2, "Scatter", "Double Barreled"),
    _firearm("Musket", 8, (10, 40), 1, 2, "Muzzle Loader", tech=3),
    _firearm("Sniper rifle", 11, (50, 400), 6, 3, "Sensitive"),
    _firearm("Trailblazer", 11, (30, 120), 35, 2, "Smooth Running 3", "Salvoes 3"),
    Item("Leather coat", armor=2, load=2),
    Item("Leather armor", armor=3, load=2),
    Item("Chain mail", armor=4, load=3),
    Item("Kevlar jacket", armor=4, qualities=_has("Bulletproof 7"), load=2),
    Item("Plate armor", armor=5, qualities=_has("Massive 7"), load=4),
    Item("Oval shield", shield=Shield(attack=-1, block=2, passive=1), load=2),
    Item("Sonic weapon", Weapon(Skill.DOMINATION, Harm.SONIC, Formula(1, triggers=True))),
    Item("Mental attack", Weapon(Skill.DOMINATION, Harm.MENTAL, Formula(1, triggers=True))),
)
