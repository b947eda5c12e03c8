"""Files from Noret, the web character builder, and its Parasite forks."""

from collections import Counter
from typing import Any

from play.files.imports import printed
from play.files.imports.found import PLAYER, Found, Remark, mapping, number, sequence, snake, text, value_at
from play.reading import listings
from rules import compendium, picks
from rules.character import Character, Profile
from rules.compendium import Section
from rules.compendium.on_sheets import with_own_skills
from rules.effect import Effect
from rules.gear import MOST_MONEY, Item
from rules.stacks import pieces_of
from rules.traits import Attribute

_OFFSPRING = "legacies/Offspring"
_MOST_PURCHASES = 5000


def read(document: dict[str, Any]) -> Found:
    """The character of a builder's file, with remarks on what a sheet has no place for."""
    found = Found("Noret")
    culture, concept, cult, rank = (text(document.get(key)) for key in ("culture", "concept", "cult", "rank"))
    details = [
        f"{key}: {value}" for key in ("clan", "age", "gender", "height", "weight") if (value := text(document.get(key)))
    ]
    profile = Profile(culture, concept, cult, rank, ", ".join(details), xp=max(0, number(document.get("experience"))))
    money = found.bounded(document.get("manualLC"), 0, MOST_MONEY, "manualLC")
    character = Character(0, text(document.get("name")), PLAYER, profile=profile, money=money)
    character = found.with_ratings(
        character, _pairs(document, "attributes"), _skills(document), _pairs(document, "origins")
    )
    gear = _gear(found, sequence(document.get("inventory"))[:_MOST_PURCHASES])
    if document.get("portrait"):
        found.remark(Remark.LEFT_OUT, "portrait")
    found.characters.append(_with_effects(found, character, document).after_effects_of(character).but(gear=gear))
    return found


def _skills(document: dict[str, Any]) -> dict[str, Any]:
    """The points of the Legacy Gifted are stored apart from the ratings."""
    skills = _pairs(document, "skills")
    gifted = mapping(document.get("giftedBonuses")) if number(_pairs(document, "legacies").get("gifted")) else {}
    return skills | {key: number(skills.get(key)) + number(points) for key, points in gifted.items()}


def _with_effects(found: Found, character: Character, document: dict[str, Any]) -> Character:
    for section in (Section.POTENTIALS, Section.LEGACIES):
        for key, level in list(_pairs(document, section).items())[:100]:
            if number(level) > 0:
                name = text(snake(key).replace("_", " ").upper())
                character = printed.with_effect(found, character, section, name, level)
    character = printed.with_rank(found, character, character.profile.rank)
    choices = mapping(document.get("legacyChoices"))
    character = character.but(effects=tuple(_with_choices(effect, choices) for effect in character.effects))
    if any(effect.listed == _OFFSPRING for effect in character.effects):
        # The builder has taken these points off the stored ratings, and here the Legacy's effect does that.
        lowered = {each: min(6, character.attribute(each) + 1) for each in (Attribute.CHARISMA, Attribute.INTELLECT)}
        character = character.but(attributes=character.attributes | lowered)
    return with_own_skills(character)


def _with_choices(effect: Effect, choices: dict[str, Any]) -> Effect:
    for key, chosen in choices.items() if picks.to_pick(effect) else ():
        if (listing := printed.listing_for(text(key), [Section.LEGACIES])) and listing.id == effect.listed:
            for target in (*sequence(value_at(chosen, "attributes")), *sequence(value_at(chosen, "skills"))):
                effect = picks.picked(effect, snake(text(target)))
    return effect


def _gear(found: Found, inventory: list[Any]) -> tuple[Item, ...]:
    """Each purchase is one piece. An item's id is mostly its French or English name, with `mun-` before ammunition."""
    gear = []
    for key, count in Counter(text(value_at(purchase, "itemId")) for purchase in inventory).items():
        sections = [Section.AMMUNITION] if key.startswith("mun-") else compendium.GEAR
        if listing := printed.listing_for(key.removeprefix("mun-"), sections):
            gear += pieces_of(listings.item_of(listing).but(count=count))
        else:
            found.remark(Remark.LEFT_OUT, key or "inventory")
    return tuple(gear)


def _pairs(document: dict[str, Any], key: str) -> dict[str, Any]:
    pairs = [pair for pair in map(sequence, sequence(document.get(key))) if len(pair) == 2 and text(pair[0])]
    return {text(name): value for name, value in pairs}
