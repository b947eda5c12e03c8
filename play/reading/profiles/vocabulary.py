"""What the books call headings, skills, origins and Potentials, with their usual misprints."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import TypeVar

from play.reading import listings
from play.reading.matching import letters, near_miss
from play.reading.trait_languages import OTHER_LANGUAGES, in_every_language
from play.reading.trait_names import named_exactly, words_of
from play.terms import TRAITS, Trait
from rules.compendium import Listing, Section
from rules.origins import CONCEPTS, CULTS, CULTURES
from rules.traits import Attribute, Skill, Track

T = TypeVar("T")


class Heading(StrEnum):
    """The kinds of section in a profile."""

    NAME = auto()
    ARCHETYPE = auto()
    ATTRIBUTES = auto()
    SKILLS = auto()
    BACKGROUNDS = auto()
    SPECIAL = auto()
    POTENTIALS = auto()
    INITIATIVE = auto()
    ATTACK = auto()
    DEFENSE = auto()
    MOVEMENT = auto()
    ARMOR = auto()
    CONDITION = auto()
    SPORES = auto()
    EQUIPMENT = auto()
    OTHER = auto()


_HEADINGS = {
    Heading.NAME: "Profile, Profil, Name, Nom",
    Heading.ARCHETYPE: "Archetype, Archetyp, Archetypus",
    Heading.ATTRIBUTES: "Attributes, Attributs, Attribute",
    Heading.SKILLS: "Skills, Skill, Compétences, Fertigkeiten",
    Heading.BACKGROUNDS: "Backgrounds, Background, Historiques, Historique, Hintergründe, Hintergrund",
    Heading.SPECIAL: "Special, Specials, Specialty, Speciality, Specialties, Special abilities, Spécialité, "
    "Spécialités, Besonderheit, Besonderheiten, Besonderes, Spezial, Speziell, Spezialität",
    Heading.POTENTIALS: "Potentials, Potential, Potentiels, Potentiel, Potenziale, Potenzial, Potentiale",
    Heading.INITIATIVE: "Initiative",
    Heading.ATTACK: "Attack, Attacks, Attaque, Attaques, Angriff, Angriffe",
    Heading.DEFENSE: "Defense, Defence, Defenses, Verteidigung",
    Heading.MOVEMENT: "Movement, Mouvement, Déplacement, Bewegung",
    Heading.ARMOR: "Armor, Armour, Armure, Rüstung, Panzerung",
    Heading.CONDITION: "Condition, Conditions, État, Santé, Zustand, Verfassung",
    Heading.SPORES: "Spore Infestation, Sporulation, Versporung",
    Heading.EQUIPMENT: "Special Equipment, Equipment, Équipement spécial, Équipements spéciaux, Équipement, "
    "Besondere Ausrüstung, Spezialausrüstung, Ausrüstung",
    Heading.OTHER: "Tactics, Tactique, Tactiques, Taktik, Phenomena, Phénomènes, Phänomene, Protocols, Protocoles, "
    "Protokolle, Notes, Roleplay",
}
HEADINGS = {letters(name): heading for heading, names in _HEADINGS.items() for name in names.split(", ")}

_TRAITS: dict[Trait, str] = {
    Skill.STAMINA: "Endurance",
    Skill.PROJECTILES: "Firearms, Projectile, Arme à projectile, Tir",
    Skill.MELEE: "CàC",
    Skill.DOMINATION: "Dominate",
    Skill.STEALTH: "Discrétion",
    Skill.WILLPOWER: "Will",
    Track.FLESH_WOUNDS: "Blessures, Flesh Wound, Fleshwound, Wunden",
    Track.TRAUMA: "Traumatisme, Traumata, Traumas",
    Track.SPORES: "Infestation, Sporenbefall",
}
_BY_OTHER_NAME = {letters(name): trait for trait, names in _TRAITS.items() for name in names.split(", ")}
_SKILLS = {letters(name): skill for skill in Skill for name in (TRAITS[skill], *OTHER_LANGUAGES.get(skill, ())[:2])}
_LONGEST_TRAIT = 40

_ORIGINS = {"Africa": ["Afrika"], "Hermit": ["Hermite"], "Neolibyans": ["Néolybiens"], "Zealot": ["Fanatique"]}


@lru_cache(maxsize=1024)
def trait_named(name: str) -> Trait | None:
    """The trait that a name means, with or without its attribute as in `BOD+Melee`. A skill may be misspelt."""
    parts = words_of(name) if len(name) <= _LONGEST_TRAIT else []
    if trait := named_exactly(parts):
        return trait
    key = "".join([word for word in parts if len(word) != 3 or not isinstance(named_exactly([word]), Attribute)])
    if trait := named_exactly([key]) or _BY_OTHER_NAME.get(key):
        return trait
    return _nearly(key, _SKILLS, cutoff=0.85)


def skill_named(name: str) -> Skill | None:
    """As `trait_named`, for skills alone."""
    trait = trait_named(name)
    return trait if isinstance(trait, Skill) else None


def origin_called(name: str, *, exactly: bool = False) -> tuple[str, str] | None:
    """Whether a name is a `culture`, a `concept` or a `cult`, and its English name. `Judge` finds Judges."""
    parts = words_of(name)
    key = "".join(parts[1:] if parts[:1] and parts[0] in ("the", "le", "la", "l", "der", "die", "das") else parts)
    found = _origins().get(key) or _origins().get(f"{key}s")
    return found if found or exactly else _nearly(key, _origins(), cutoff=0.79)


def potential_called(name: str) -> Listing | None:
    """The Potential of this name, which may be misspelt by a letter."""
    every = listings.by_letters(Section.POTENTIALS)
    key = letters(name)
    return every.get(key) or _nearly(key, every, cutoff=0.92)


def _nearly(key: str, among: Mapping[str, T], cutoff: float) -> T | None:
    """Only names that start alike are compared, which keeps a whole book quick."""
    alike = [name for name in among if name.startswith(key[:3])] if 4 <= len(key) <= _LONGEST_TRAIT else []
    return among.get(near_miss(key, alike, cutoff) or "") if alike else None


@cache
def _origins() -> Mapping[str, tuple[str, str]]:
    kinds = {"culture": CULTURES, "concept": CONCEPTS, "cult": CULTS}
    return {
        letters(name): (kind, each)
        for kind, every in kinds.items()
        for each in every
        for name in (*in_every_language(each), *_ORIGINS.get(each, ()))
    }
