"""What an item's figures and qualities are called, in a typed line of stats and in a printed profile alike.

The patterns are for `re.IGNORECASE`, and have no groups of their own.
"""

import re
from collections.abc import Mapping
from functools import cache

from play.reading.matching import letters
from play.reading.trait_languages import in_every_language
from rules.compendium.notation import read_formula
from rules.gear import Formula, Harm
from rules.qualities import QUALITIES
from rules.traits import ATTRIBUTE_OF, Attribute, Skill

MOST_QUALITIES = 12
MOST_DAMAGE_DICE = 20
ARMOR_RATINGS = range(51)

DAMAGE = r"(?:damage|dmg|d[ée]g[âa]ts?|dommages|schaden)"
RANGE = r"(?:distance|range|reach|port[ée]e|distanz|reichweite|entfernung)"
MAGAZINE = r"(?:mag(?:azine?)?|charg(?:eur)?|munitions?)\.?"
ARMOR = (
    r"(?:total |gesamt)?"
    r"(?:ar?mou?r(?: rating| value)?|(?:valeur d.)?ar?mure|panzerung|r[üu]stung(?:swert)?)"
    r"(?: totale?)?"
)
_TERM = r"(?:\d{0,2}[DW]6?\b|\d{1,4}(?!\d)|[FK](?: ?/ ?\d)?\b|T\b|DC\b)"
SUM = rf"{_TERM}(?: ?\+ ?{_TERM}){{0,3}}"
"""A figure such as `6+F/2`, `1+T` or `8+1d6`. German has K for F and W for D, and French has DC for T."""
TRACK = r"(?:[ée]go|trauma)\b"
"""What may follow a damage, as in `Damage 4 Ego`."""
QUALITY_NAME = r"[^\W\d_](?:[^\W\d_]|[ '’]|-(?!\d))*"
"""All that stands before a quality's figures."""

# Beside these, a quality goes by its name in each of the bot's languages.
_QUALITIES = {
    "Area Damage": "Area of Effect, Zone d'effet",
    "Armor Piercing": "Armour Piercing",
    "Biometrically Encoded": "Biometrically coded, Encodage biométrique, Biometrisch kodiert",
    "Camo": "Camouflaged, Camouflé, Getarnt",
    "Dazed": "Daze, Étourdissant, Betäubung",
    "Double Barreled": "Double Barrelled, Double Barrel, Canon jumelé, Canon double",
    "Entangled": "Entangle, Entangling, Entrave, Enchevêtré",
    "Fire Resistant": "Fireproof, Résistant au feu, Ignifugé, Feuerresistent",
    "First Impression": "Première impression, Erster Eindruck",
    "Gruesome": "Horrible, Grausam",
    "Impact": "Choc, Wucht",
    "Insulated": "Isolé, Isolant, Isoliert",
    "Muzzle Loader": "Chargement par la gueule",
    "Narcotic": "Narcotique, Narkotisch",
    "Piercing": "Pénétration, Pénétrant",
    "Poisoned": "Poison, Poisonous, Empoisonné, Vergiftet",
    "Respected": "Respecté, Respektiert",
    "Salvoes": "Salvos, Salvo, Rafale, Salve",
    "Scatter": "Streut",
    "Sealed": "Hermétique",
    "Smooth Running": "Régulier, Régulière, Régularité",
    "Special": "Spécialité, Specialty, Besonderheit",
}


def read_sum(text: str) -> Formula:
    """The figure that a match of `SUM` stands for."""
    return read_formula(re.sub("[DW]6?", "d6", text.upper().replace("DC", "T").replace("K", "F")))


def quality_for(track: str) -> str:
    """The name of the quality that sends a weapon's damage to a match of `TRACK`."""
    return "Fatal" if track.lower() == "trauma" else "Dazed"


def quality_called(name: str) -> str | None:
    """The English name of a printed quality, from its name in any language or a usual misprint."""
    return _qualities().get(letters(name))


def usual_harm(skill: Skill) -> Harm:
    """What a weapon of this skill hurts with, if its line does not say."""
    if ATTRIBUTE_OF.get(skill) in (Attribute.CHARISMA, Attribute.PSYCHE):
        return Harm.MENTAL
    return {Skill.PROJECTILES: Harm.BULLET, Skill.MELEE: Harm.EDGE}.get(skill, Harm.PLAIN)


@cache
def _qualities() -> Mapping[str, str]:
    printed = {letters(name): english for english, names in _QUALITIES.items() for name in names.split(", ")}
    return printed | {
        letters(name): english for english in (*QUALITIES, *_QUALITIES) for name in in_every_language(english)
    }
