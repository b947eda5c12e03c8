"""Attributes, skills and tracks."""

from enum import StrEnum, auto

ATTRIBUTE_RATINGS = range(1, 7)
SKILL_RATINGS = range(7)


class Attribute(StrEnum):
    """The six attributes, in the order of the sheet."""

    BODY = auto()
    AGILITY = auto()
    CHARISMA = auto()
    INTELLECT = auto()
    PSYCHE = auto()
    INSTINCT = auto()


class Skill(StrEnum):
    """The 36 skills in the order of the sheet, and two rolls that are made like them."""

    ATHLETICS = auto()
    BRAWL = auto()
    FORCE = auto()
    MELEE = auto()
    STAMINA = auto()
    TOUGHNESS = auto()

    CRAFTING = auto()
    DEXTERITY = auto()
    MOBILITY = auto()
    NAVIGATION = auto()
    PROJECTILES = auto()
    STEALTH = auto()

    ARTS = auto()
    CONDUCT = auto()
    EXPRESSION = auto()
    LEADERSHIP = auto()
    NEGOTIATION = auto()
    SEDUCTION = auto()

    ARTIFACT_LORE = auto()
    ENGINEERING = auto()
    FOCUS = auto()
    LEGENDS = auto()
    MEDICINE = auto()
    SCIENCE = auto()

    CUNNING = auto()
    DECEPTION = auto()
    DOMINATION = auto()
    FAITH = auto()
    REACTION = auto()
    WILLPOWER = auto()

    EMPATHY = auto()
    ORIENTEERING = auto()
    PERCEPTION = auto()
    PRIMAL = auto()
    SURVIVAL = auto()
    TAMING = auto()

    # These two are rolled like skills, but have no rating of their own.
    MENTAL_DEFENSE = auto()
    INITIATIVE = auto()


class Background(StrEnum):
    """A character's standing and means, which no pool uses."""

    ALLIES = auto()
    AUTHORITY = auto()
    NETWORK = auto()
    RENOWN = auto()
    RESOURCES = auto()
    SECRETS = auto()


class Track(StrEnum):
    """The four counts of a character's condition."""

    EGO = auto()
    FLESH_WOUNDS = auto()
    TRAUMA = auto()
    SPORES = auto()


# Both enums follow the character sheet: six skills under each attribute.
SKILLS_OF = {attribute: tuple(Skill)[6 * row : 6 * row + 6] for row, attribute in enumerate(Attribute)}
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS_OF.items() for skill in skills}

EITHER_OR = ((Skill.FOCUS, Skill.PRIMAL), (Skill.WILLPOWER, Skill.FAITH))
