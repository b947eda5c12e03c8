"""The fields that several of the panel's forms have."""

from collections.abc import Callable, Iterable
from functools import partial

from cogs.boundary.press import BETWEEN_VALUES, Checkboxes, Field, MenuField
from cogs.panel.command_form import PART, Options
from cogs.parts.options import labelled, offer_characters, skills_of
from play import cast
from play.action import Action
from play.reading.typed import LONGEST_NAME
from play.refusal import Refusal
from play.terms import RUNGS, attribute_code, difficulty_name, trait_name
from play.words import _
from rules.character import Character
from rules.traits import ATTRIBUTE_OF, Attribute, Track

LONGEST_LIST = 400
HALVES = (tuple(Attribute)[:3], tuple(Attribute)[3:])
"""The attributes of two menus, which hold all skills between them."""


def number(key: str, label: str, example: str = "", *, required: bool = False) -> Field:
    """A short field for a figure."""
    return Field(key, label, example, longest=12, required=required)


def name(label: str, example: str = "", *, required: bool = True) -> Field:
    """The field for the option `name`."""
    return Field("name", label, example, LONGEST_NAME, required)


def modifier() -> Field:
    """The field for dice to add or take away."""
    return number("modifier", _("Modifier"), _("Dice to add, or with a minus to take away"))


def difficulty(*, required: bool = False) -> MenuField:
    """A menu of the rungs."""
    rungs = [(difficulty_name(rung), str(int(rung))) for rung in RUNGS]
    if_empty = "" if required else _("None: count the successes")
    return MenuField("difficulty", _("Difficulty"), lambda action: rungs, if_empty, required)


def tracks() -> list[Field]:
    """A field for each track, as `/condition` takes them."""
    keys = {"ego": Track.EGO, "flesh": Track.FLESH_WOUNDS, "trauma": Track.TRAUMA, "spores": Track.SPORES}
    return [number(key, trait_name(track), _("5 sets, +2 adds, -1 takes away")) for key, track in keys.items()]


def boxes(**labels: str) -> Checkboxes:
    """Checkboxes, by the names of their options."""
    return Checkboxes("boxes", _("Options"), [(label, option) for option, label in labels.items()])


def skills(option: str, character: int = 0, *, several: bool = False) -> list[MenuField]:
    """Two menus that hold all skills between them, with the character's pools."""
    return [
        MenuField(
            f"{option}{PART}{half}",
            _("Skills of {attributes}").format(attributes=", ".join(map(attribute_code, attributes))),
            partial(_skills, character, attributes),
            several=several,
        )
        for half, attributes in enumerate(HALVES, 1)
    ]


def with_a_skill(options: Options) -> Options:
    """Refuse a submission with no skill. Neither menu can be required, since either will do."""
    if "skill" not in options:
        raise Refusal("Choose a skill in one of the two menus.")
    return options


def with_one_skill(options: Options) -> Options:
    """Refuse a submission with no skill, or with one from each menu."""
    if BETWEEN_VALUES in str(with_a_skill(options)["skill"]):
        raise Refusal("Choose a skill in only one of the two menus.")
    return options


def characters(
    key: str,
    label: str,
    among: Callable[[Action], Iterable[Character]],
    if_empty: str = "",
    *,
    several: bool = True,
) -> MenuField:
    """A menu of characters. One that does not say what happens `if_empty` is required."""
    return MenuField(
        key, label, lambda action: offer_characters(action, "", among(action)), if_empty, not if_empty, several
    )


def party(key: str = "who") -> MenuField:
    """A menu of the players' characters, in which no choice means all."""
    return characters(key, _("Who"), players, _("All players"))


def or_all_players(key: str, options: Options) -> Options:
    """The options, with all players for a `party` menu that was left empty. For a command with another default."""
    return {key: "players"} | options


def players(action: Action) -> list[Character]:
    """The players' characters, those who are present first."""
    here = cast.in_scene(action)
    return [*here, *[who for who in cast.visible(action) if not who.npc and not who.extra and who not in here]]


def npcs(action: Action) -> list[Character]:
    """The table's NPCs, the newest first, without their copies. None for a player."""
    return cast.owned_by(action, None)[::-1] if action.is_gm else []


def everyone(action: Action) -> list[Character]:
    """All whom the user sees: the players' characters, then the NPCs of this fight, then the others."""
    others = sorted((who for who in cast.visible(action) if who.npc), key=lambda npc: not action.seat(npc.id))
    return [*players(action), *others]


def _skills(character: int, attributes: tuple[Attribute, ...], action: Action) -> Iterable[tuple[str, str]]:
    sheet = cast.controlled(action, character, cast.To.EDIT) if character else None
    return labelled(sheet, [skill for skill in skills_of(sheet) if ATTRIBUTE_OF.get(skill) in attributes])
