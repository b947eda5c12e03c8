"""The file that `/character export` writes."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from db import upgrades
from play.files.character_file import VERSION
from play.files.imports.found import PLAYER, Found, number
from play.files.unreadable import Unreadable
from rules.character import Character, Defense, Profile
from rules.effect import Effect
from rules.gear import MOST_MONEY, Item
from rules.private_note import LONGEST_PRIVATE_NOTE
from rules.saved_roll import SavedRoll
from rules.traits import Attribute, Skill, Track

Points = Annotated[int, Meta(ge=0, le=999)]


class _Track(msgspec.Struct):
    max: Annotated[int, Meta(ge=1, le=999)]
    left: Points = 0
    taken: Points = 0
    level: Points = 0
    permanent: Annotated[int, Meta(ge=0, le=99)] = 0


class _Condition(msgspec.Struct):
    ego: _Track
    flesh_wounds: _Track
    trauma: _Track
    spores: _Track
    exhausted: bool = False
    had_first_aid: bool = False
    days_mending: Points = 0


class _Document(msgspec.Struct):
    name: str
    attributes: dict[Attribute, Annotated[int, Meta(ge=1, le=6)]]
    skills: dict[Skill, Annotated[int, Meta(ge=0, le=6)]]
    condition: _Condition | None = None
    npc: bool = False
    stat_block: bool = False
    pools: dict[Skill, Annotated[int, Meta(ge=1, le=100)]] = {}
    profile: Profile = Profile()
    private_notes: Annotated[str, Meta(max_length=LONGEST_PRIVATE_NOTE)] = ""
    gear: tuple[Item, ...] = ()
    money: Annotated[int, Meta(ge=0, le=MOST_MONEY)] = 0
    dinars: Annotated[int, Meta(ge=0, le=MOST_MONEY)] = 0
    defends: Defense | None = None
    ego_order: Annotated[int, Meta(ge=0, le=3)] | None = None
    orders_wait: bool = False
    portrait: str | None = None
    effects: tuple[Effect, ...] = ()
    saved_rolls: tuple[SavedRoll, ...] = ()


_AS_THEY_ARE = (
    "pools",
    "profile",
    "gear",
    "money",
    "dinars",
    "defends",
    "ego_order",
    "orders_wait",
    "portrait",
    "effects",
    "saved_rolls",
)


def read(document: dict[str, Any]) -> Found:
    """The character of an exported file. Raises Unreadable if it is damaged, or from a newer release."""
    shape = number(document.get("shape"), 1)
    if number(document.get("version")) > VERSION or shape > upgrades.SHAPE:
        raise Unreadable("newer")
    document = upgrades.entity(document | {"kind": "character"}, shape)  # Its keys are those of the stored sheet.
    try:
        file = msgspec.json.decode(msgspec.json.encode(document), type=_Document, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Unreadable("damaged", str(error)) from error
    character = Character(
        0,
        file.name,
        None if file.npc else PLAYER,
        attributes={} if file.stat_block else file.attributes,
        skills={skill: rating for skill, rating in file.skills.items() if rating},
        **{name: getattr(file, name) for name in _AS_THEY_ARE},
    )
    if state := file.condition:
        character = character.but(
            permanent_spores=state.spores.permanent, had_first_aid=state.had_first_aid, days_mending=state.days_mending
        )
        levels = state.ego.left, state.flesh_wounds.taken, state.trauma.taken, state.spores.level
        for track, level in zip(Track, levels, strict=True):
            character = character.with_maximum(track, getattr(state, track).max).with_level(track, level)
        character = character.but(exhausted=state.exhausted and not character.ego)
    return Found("katharsys", [character], private_notes=file.private_notes.strip())
