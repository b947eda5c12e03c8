"""The JSON file that `/character export` hands out. docs/files.md describes it."""

import msgspec

from db import upgrades
from rules.character import Character
from rules.traits import ATTRIBUTE_OF, Attribute, Track

FORMAT = "katharsys-character"
VERSION = 1


def export(character: Character, private_notes: str = "") -> bytes:
    """A character's whole sheet as indented JSON."""

    def track(which: Track, label: str) -> dict[str, int]:
        return {label: character.level(which), "max": character.maximum(which)}

    document = {
        "format": FORMAT,
        "version": VERSION,
        "shape": upgrades.SHAPE,
        "name": character.name,
        "npc": character.npc,
        "attributes": {attribute: character.attribute(attribute) for attribute in Attribute},
        "skills": {skill: character.skill(skill) for skill in ATTRIBUTE_OF},
        "pools": character.pools,
        "stat_block": character.is_stat_block,
        "profile": character.profile,
        **({"private_notes": private_notes} if private_notes else {}),
        "gear": [item.but(id=0) for item in character.gear],
        "money": character.money,
        "dinars": character.dinars,
        "defends": character.defends,
        "ego_order": character.ego_order,
        "orders_wait": character.orders_wait,
        "portrait": character.portrait,
        "effects": character.effects,
        "saved_rolls": character.saved_rolls,
        "condition": {
            "ego": track(Track.EGO, "left"),
            "flesh_wounds": track(Track.FLESH_WOUNDS, "taken"),
            "trauma": track(Track.TRAUMA, "taken"),
            **({"exhausted": True} if character.exhausted else {}),
            "had_first_aid": character.had_first_aid,
            "days_mending": character.days_mending,
            "spores": track(Track.SPORES, "level") | {"permanent": character.permanent_spores},
        },
    }
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
