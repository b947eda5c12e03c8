"""Whether a sheet from a file is one that the commands could have made."""

from play.belongings.gear import MOST_ITEMS
from play.belongings.workshop import MOST_MODIFICATIONS
from play.effects import HIGHEST_LEVEL, MOST_EFFECTS
from play.files.imports.found import LONGEST_REMINDER
from play.reading.item_terms import MOST_QUALITIES
from play.reading.typed import LONGEST_NAME
from play.rolls.saved_rolls import MOST_SAVED
from play.sheets.advancement import LONGEST_NOTES
from play.sheets.characters import PORTRAIT
from play.terms import PURPOSES, STATS, TRAITS
from rules.character import Character
from rules.effect import Bonus, Effect
from rules.gear import MOST_MONEY, Item
from rules.hazards import State
from rules.moments import Moment
from rules.qualities import figures_of, quality_named
from rules.traits import Attribute

NAME_ROOM = LONGEST_NAME + 40
"""A name grows by a number each time it meets a namesake."""
_MOST_BONUSES = 20
_MOST_DICE = 100
_TARGETS = frozenset([*TRAITS, *PURPOSES, *STATS])
_MOMENTS = _TARGETS | frozenset(Moment)


def misfit(character: Character) -> str | None:
    """The name of the first part of a sheet that is out of bounds, or None if all is well."""
    profile = character.profile
    checks = {
        "name": _named(character.name),
        "attributes": all(1 <= n <= 6 for n in character.attributes.values()),
        "skills": all(0 <= n <= 6 for n in character.skills.values())
        and all(0 < n <= 100 for n in character.pools.values()),
        "condition": all(abs(n) < 1000 for n in (*character.raised.values(), *character.marked.values()))
        and 0 <= character.permanent_spores < 100,
        "profile": len(profile.notes) <= LONGEST_NOTES
        and len(profile.culture + profile.concept + profile.cult + profile.rank) <= 4 * LONGEST_NAME,
        "money": all(0 <= n <= MOST_MONEY for n in (character.money, character.dinars)),
        "portrait": character.portrait is None or bool(PORTRAIT.fullmatch(character.portrait)),
        "effects": len(character.effects) <= MOST_EFFECTS and all(map(valid_effect, character.effects)),
        "saved_rolls": len(character.saved_rolls) <= MOST_SAVED
        and all(_named(s.name) and abs(s.modifier) <= 50 for s in character.saved_rolls),
        "gear": len(character.gear) <= MOST_ITEMS + 1  # with a stat block's armor
        and all(map(valid_item, character.gear)),
    }
    return next((key for key, fine in checks.items() if not fine), None)


def valid_item(item: Item) -> bool:
    """Whether an item's name and figures are within what the commands allow."""
    weapon = item.weapon
    figures = [*(quality.figure for quality in item.qualities), *([weapon.damage] if weapon else [])]
    return (
        _named(item.name)
        and 0 < item.count < 10_000
        and 0 <= min(item.load, item.armor, item.wear, item.fired) <= max(item.load, item.armor) <= 100
        and (
            weapon is None
            or (len(weapon.ranges) in (0, 2) and 0 <= weapon.pool <= 100 and weapon.damage.force_over >= 0)
        )
        and (item.supply is None or 0 <= item.supply.taken < max(1, item.supply.doses) <= 100)
        and (item.supply is None or (item.supply.doses >= 0 and 0 <= item.supply.heals <= 100))
        and (item.bill is None or (0 < item.bill.id < 2**53 and 0 < item.bill.price < 2**53))
        and len(item.kind) <= LONGEST_NAME
        and (weapon is None or len(weapon.calibre) <= NAME_ROOM)
        and all(0 <= figure.dice <= _MOST_DICE for figure in figures)
        and len(item.listed) <= NAME_ROOM
        and (item.effect is None or valid_effect(item.effect))
        and len(item.qualities) <= MOST_QUALITIES
        and all(_named(q.name) and (figures_of(q).n > 0 or not quality_named(q.name).numbered) for q in item.qualities)
        and len(item.modifications) <= MOST_MODIFICATIONS
        and all(map(valid_effect, item.modifications))
    )


def valid_effect(effect: Effect) -> bool:
    """Whether an effect's texts and bonuses are within what the commands and the compendium give."""
    return (
        _named(effect.name)
        and _valid_targets(effect.on)
        and len(effect.bonuses) <= _MOST_BONUSES
        and all(map(_valid_bonus, effect.bonuses))
        and max(len(effect.when), len(effect.reminder)) <= LONGEST_REMINDER
        and len(effect.listed) <= NAME_ROOM
        and len(effect.moment) <= len(_MOMENTS)
        and _MOMENTS.issuperset(effect.moment)
        and effect.state in ("", *State)
        and min(effect.rounds, effect.hours) >= 0
        and max(map(abs, (effect.dice, effect.successes, effect.triggers))) <= 50
        and 1 <= effect.level <= HIGHEST_LEVEL
        and (not effect.counts_as or (len(effect.on) == 1 and effect.on[0] in list(Attribute)))
    )


def _valid_bonus(bonus: Bonus) -> bool:
    return (
        bool(bonus.on)
        and _valid_targets(bonus.on)
        and max(map(abs, (bonus.dice, bonus.successes, bonus.triggers, bonus.points))) <= 50
        and 0 <= bonus.case <= _MOST_BONUSES
        and 0 <= bonus.pick <= len(bonus.on)
        and len(bonus.when) <= LONGEST_REMINDER
    )


def _valid_targets(targets: tuple[str, ...]) -> bool:
    return len(targets) <= len(_TARGETS) and _TARGETS.issuperset(targets)


def _named(name: str) -> bool:
    return bool(name.strip()) and len(name) <= NAME_ROOM
