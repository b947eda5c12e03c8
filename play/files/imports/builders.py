"""Files from Noret, the web character builder, and its Parasite forks."""

from typing import Any

from play.files.imports.found import PLAYER, Found, Remark, number, potential, sequence, snake, text
from rules.character import Character, Profile


def read(document: dict[str, Any]) -> Found:
    """The character of a builder's file, with remarks on what a sheet has no place for."""
    found = Found("Noret")
    culture, concept, cult, rank = (text(document.get(key)) for key in ("culture", "concept", "cult", "rank"))
    details = [
        f"{key}: {value}" for key in ("clan", "age", "gender", "height", "weight") if (value := text(document.get(key)))
    ]
    profile = Profile(culture, concept, cult, rank, ", ".join(details), xp=max(0, number(document.get("experience"))))
    character = Character(0, text(document.get("name")), PLAYER, profile=profile)
    character = found.with_ratings(character, *(_pairs(document, key) for key in ("attributes", "skills", "origins")))
    held = [
        (snake(key).replace("_", " ").upper(), level)
        for key, level in _pairs(document, "potentials").items()
        if number(level)
    ]
    effects = tuple(potential(text(name), level) for name, level in held)
    for effect in effects:
        if not effect.on:
            found.remark(Remark.PROSE_ONLY, effect.name)
    for key in document:
        if document[key] and any(word in key.lower() for word in ("legac", "inventory", "portrait")):
            found.remark(Remark.LEFT_OUT, key)
    found.characters.append(character.but(effects=effects))
    return found


def _pairs(document: dict[str, Any], key: str) -> dict[str, Any]:
    pairs = [pair for pair in map(sequence, sequence(document.get(key))) if len(pair) == 2 and text(pair[0])]
    return {text(name): value for name, value in pairs}
