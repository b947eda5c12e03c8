"""Making a character from point budgets, and raising one with XP."""

import re

from rules import compendium
from rules.character import Character
from rules.effect import Bonus, Change, Effect, Stat
from rules.origins import ORIGINS
from rules.traits import ATTRIBUTE_OF, SKILLS_OF, Attribute, Background, Skill

Rated = Attribute | Skill | Background

BUDGETS: dict[type[Rated], tuple[Stat, int]] = {
    Attribute: (Stat.ATTRIBUTE_POINTS, 10),
    Skill: (Stat.SKILL_POINTS, 28),
    Background: (Stat.BACKGROUND_POINTS, 4),
}
HIGHEST_RATING = 6
_MAXIMA = {Attribute: 3, Skill: 2, Background: 3}
HIGHEST_POTENTIAL = 3
_FOCUS_PREFERS = (Attribute.INTELLECT, Attribute.AGILITY, Attribute.PSYCHE)
_COSTS = {
    (Attribute, True): (Stat.PREFERRED_ATTRIBUTE_COST, 10),
    (Attribute, False): (Stat.OTHER_ATTRIBUTE_COST, 12),
    (Skill, True): (Stat.PREFERRED_SKILL_COST, 4),
    (Skill, False): (Stat.OTHER_SKILL_COST, 5),
}
"""The XP for each level, by whether the trait is preferred."""
_ADAPTABILITY = "potentials/Adaptability"
_ADAPTABILITY_SAVES = {Attribute: (0, 0, 1, 2), Skill: (0, 1, 1, 2)}
"""By its level, on each level of a trait that is not preferred."""
_DRAFTS = {"Spitalians": 100, "Jehammedans": 100, "Chroniclers": 128, "Apocalyptics": 200}
_USUAL_DRAFTS = 50
_DINARS = {"Anubians": 100, "Scourgers": 100, "Neolibyans": 1000}


def rating(character: Character, trait: Rated) -> int:
    """The rating that a character has bought in an attribute, a skill or a background, before any effect."""
    if isinstance(trait, Background):
        return character.profile.backgrounds.get(trait, 0)
    return character.attribute(trait) if isinstance(trait, Attribute) else character.skill(trait)


def lowest(trait: Rated) -> int:
    """Attributes start at 1, and skills and backgrounds at 0."""
    return int(isinstance(trait, Attribute))


def maximum(character: Character, trait: Rated) -> int:
    """The highest rating that a new character may buy. Points that a Legacy sets aside for it may go higher."""
    most, (reserve, skills) = _usual_maximum(character, trait), _set_aside(character)
    if reserve is None or not reserve.past_maximum or trait not in skills or not most:
        return most
    used = sum(
        max(0, rating(character, other) - _usual_maximum(character, other)) for other in skills if other != trait
    )
    return min(HIGHEST_RATING, most + max(0, reserve.points - used))


def _usual_maximum(character: Character, trait: Rated) -> int:
    """It is 3, or 2 for a skill, and Culture, Concept and Cult each add 1 to theirs.

    A Legacy's points in an attribute or a skill count toward it, unless they may pass it.
    """
    raised_by = [origins.get(getattr(character.profile, kind), ()) for kind, origins in ORIGINS.items()]
    most, limit = _MAXIMA[type(trait)] + sum(trait in traits for traits in raised_by), HIGHEST_RATING
    for bonus in [bonus for effect in character.effects for bonus in effect.in_force() if trait in bonus.on]:
        if bonus.change is Change.AT_MOST:
            limit = min(limit, bonus.points)
        elif bonus.change is Change.ADD and bonus.points > 0 and not isinstance(trait, Background):
            most, limit = most - (0 if bonus.past_maximum else bonus.points), limit - bonus.points
    return max(lowest(trait), min(most, limit))


def _set_aside(character: Character) -> tuple[Bonus | None, list[Skill]]:
    """Skill points whose condition names the attributes under which they must be spent, and those skills."""
    for bonus in [bonus for effect in character.effects for bonus in effect.bonuses]:
        if bonus.case and Stat.SKILL_POINTS in bonus.on:
            codes = re.findall(r"\b[A-Z]{3}\b", bonus.when)
            return bonus, [skill for each in Attribute if each[:3].upper() in codes for skill in SKILLS_OF[each]]
    return None, []


def points_left(character: Character, kind: type[Rated]) -> int:
    """How much of the budget for attributes, skills or backgrounds is not spent. Negative if it is overspent."""
    free, reserved = _points(character, kind)
    return free if free < 0 else free + reserved


def has_a_point_for(character: Character, trait: Rated) -> bool:
    """Whether the budget has a point left that may go to this trait."""
    free, reserved = _points(character, type(trait))
    return free > 0 or (reserved > 0 and trait in _set_aside(character)[1])


def _points(character: Character, kind: type[Rated]) -> tuple[int, int]:
    """The unspent points for any trait of a kind, and those that are set aside for some skills."""
    free = character.changed(*BUDGETS[kind]) - sum(rating(character, trait) - lowest(trait) for trait in kind)
    reserve, skills = _set_aside(character)
    if kind is not Skill or reserve is None:
        return free, 0
    used = min(reserve.points, sum(map(character.skill, skills)))
    return free + used, reserve.points - used


def potential_points_left(character: Character) -> int:
    """A new character has one level of a Potential, and more from some Legacies. Negative if they have too many."""
    return character.changed(Stat.POTENTIAL_POINTS, 1) - _potential_levels(character)


def over_the_maximum(character: Character) -> list[Rated]:
    """The traits that are higher than a new character may have them."""
    traits: list[Rated] = [*Attribute, *ATTRIBUTE_OF, *Background]
    raised = [trait for trait in traits if rating(character, trait) > lowest(trait)]
    return [trait for trait in raised if rating(character, trait) > maximum(character, trait)]


def starting_money(character: Character, tier: int) -> tuple[int, int]:
    """A new character's Drafts and Dinars: their rank's tier plus their Resources, times their Cult's figure."""
    shares, cult = tier + character.background(Background.RESOURCES), character.profile.cult
    return (0, shares * _DINARS[cult]) if cult in _DINARS else (shares * _DRAFTS.get(cult, _USUAL_DRAFTS), 0)


def cost(character: Character, trait: Attribute | Skill) -> int:
    """The XP for one more level. Focus prefers three attributes, and Primal the other three."""
    attribute = trait if isinstance(trait, Attribute) else ATTRIBUTE_OF[trait]
    preferred = (attribute in _FOCUS_PREFERS) == (character.mind is Skill.FOCUS)
    factor = character.changed(*_COSTS[type(trait), preferred])
    if not preferred:
        level = next((each.level for each in character.effects if each.listed == _ADAPTABILITY and not each.off), 0)
        factor -= _ADAPTABILITY_SAVES[type(trait)][min(level, HIGHEST_POTENTIAL)]
    return (character.rated(trait) + 1) * max(1, factor)


def potential_cost(character: Character) -> int:
    """A level of a Potential costs 10 XP, and 10 more for each level that the character has in any."""
    return (_potential_levels(character) + 1) * 10


def highest_level(effect: Effect) -> int:
    """The level that a Potential can reach: what its listing says, or else 3. A rank or a Legacy has only the first."""
    listing = compendium.by_id(effect.listed)
    return int(listing.row.get("max_level", 1)) if listing else HIGHEST_POTENTIAL


def _potential_levels(character: Character) -> int:
    return sum(effect.level for effect in character.effects if effect.potential)
