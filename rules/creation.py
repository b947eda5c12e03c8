"""Making a character from point budgets, and raising one with XP."""

from rules.character import Character
from rules.origins import ORIGINS
from rules.traits import ATTRIBUTE_OF, Attribute, Background, Skill

Rated = Attribute | Skill | Background

BUDGETS: dict[type[Rated], int] = {Attribute: 10, Skill: 28, Background: 4}
_MAXIMA = {Attribute: 3, Skill: 2, Background: 3}
HIGHEST_POTENTIAL = 3
_FOCUS_PREFERS = (Attribute.INTELLECT, Attribute.AGILITY, Attribute.PSYCHE)


def rating(character: Character, trait: Rated) -> int:
    """A character's rating in an attribute, a skill or a background."""
    if isinstance(trait, Background):
        return character.profile.backgrounds.get(trait, 0)
    return character.attribute(trait) if isinstance(trait, Attribute) else character.skill(trait)


def lowest(trait: Rated) -> int:
    """Attributes start at 1, and skills and backgrounds at 0."""
    return int(isinstance(trait, Attribute))


def maximum(character: Character, trait: Rated) -> int:
    """A new character has at most 3 in a trait, or 2 in a skill. Culture, Concept and Cult each add 1 to theirs."""
    raised_by = [origins.get(getattr(character.profile, kind), ()) for kind, origins in ORIGINS.items()]
    return _MAXIMA[type(trait)] + sum(trait in traits for traits in raised_by)


def points_left(character: Character, kind: type[Rated]) -> int:
    """How much of the budget for attributes, skills or backgrounds is not spent. Negative if it is overspent."""
    return BUDGETS[kind] - sum(rating(character, trait) - lowest(trait) for trait in kind)


def over_the_maximum(character: Character) -> list[Rated]:
    """The traits that are higher than a new character may have them."""
    traits: list[Rated] = [*Attribute, *ATTRIBUTE_OF, *Background]
    return [trait for trait in traits if rating(character, trait) > maximum(character, trait)]


def cost(character: Character, trait: Attribute | Skill) -> int:
    """The XP for one more level. Focus prefers three attributes, and Primal the other three."""
    attribute = trait if isinstance(trait, Attribute) else ATTRIBUTE_OF[trait]
    preferred = (attribute in _FOCUS_PREFERS) == (character.mind is Skill.FOCUS)
    factors = (12, 10) if isinstance(trait, Attribute) else (5, 4)
    return (rating(character, trait) + 1) * factors[preferred]


def potential_cost(character: Character) -> int:
    """A level of a Potential costs 10 XP, and 10 more for each level that the character has in any."""
    return (sum(effect.level for effect in character.effects if effect.potential) + 1) * 10
