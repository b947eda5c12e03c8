"""The forms of newcomers and players."""

from collections.abc import Iterable
from functools import partial

from cogs.boundary.press import BETWEEN_VALUES, AnyField, Field, MenuField, Upload
from cogs.characters import suggestions
from cogs.panel import fields
from cogs.panel.command_form import PART, CommandForm, Options
from play import cast
from play.action import Action
from play.belongings import weapons
from play.reading.traits_line import LONGEST_LINE
from play.reading.typed import LONGEST_NAME
from play.refusal import Refusal
from play.terms import attribute_code
from play.words import N_, _
from rules.character import Character
from rules.traits import ATTRIBUTE_OF, Attribute, Skill

_LONGEST_PURPOSE = 200


def _create(character: int) -> list[AnyField]:
    example = _("BOD 3, AGI 4, PSY 2, Mobility 4, Reaction 2, Artifact Lore 1")
    traits = Field("traits", _("Type or paste the traits"), example, LONGEST_LINE, paragraph=True)
    return [fields.name(_("The character's name")), traits]


def _import(character: int) -> list[AnyField]:
    return [Upload("file", _("The file"), _("From this bot, Foundry VTT, or a Noret or Parasite builder"))]


def _dice(character: int) -> list[AnyField]:
    return [
        fields.number("dice", _("How many dice"), "6", required=True),
        fields.difficulty(),
        Field("note", _("What the roll is for"), longest=_LONGEST_PURPOSE, required=False),
        fields.boxes(secret=_("Show the roll to you alone")),
    ]


def _check(character: int) -> list[AnyField]:
    secret = fields.boxes(secret=_("Show the roll to you alone"))
    return [*fields.skills("skill", character), fields.difficulty(), fields.modifier(), secret]


def _cooperate(character: int) -> list[AnyField]:
    return [*fields.skills("skill", character), fields.difficulty(required=True)]


def _attack(character: int) -> list[AnyField]:
    def others(action: Action) -> list[Character]:
        seen = cast.seen_combatants(action) or fields.everyone(action)
        return sorted((who for who in seen if who.id != character), key=lambda who: not who.npc)

    return [
        fields.characters("target", _("Whom"), others, _("Someone else"), several=False),
        Field("named", _("Or someone else, by their full name"), required=False),
        MenuField("weapon", _("Weapon"), partial(_weapons, character), _("The usual one")),
        fields.number("distance", _("Distance in metres")),
        fields.modifier(),
    ]


def _weapons(character: int, action: Action) -> Iterable[tuple[str, str]]:
    held = weapons.held(cast.controlled(action, character, cast.To.EDIT))
    return [(name, name) for name in dict.fromkeys(item.name for item in held)]


def _with_target(options: Options) -> Options:
    if not (target := options.pop("named", None) or options.get("target")):
        raise Refusal("Choose a target, or give a name.")
    return options | {"target": target}


def _first_aid(character: int) -> list[AnyField]:
    patient = fields.characters("patient", _("Who is treated"), fields.players, several=False)
    return [patient, fields.modifier()]


def _advance(character: int) -> list[AnyField]:
    traits = [
        MenuField(
            f"trait{PART}{half}",
            _("{attributes} and their skills").format(attributes=", ".join(map(attribute_code, attributes))),
            partial(_traits, character, attributes),
        )
        for half, attributes in enumerate(fields.HALVES, 1)
    ]
    return [
        *traits,
        MenuField("potential", _("The Potential to gain or raise"), partial(_potentials, character)),
        Field("named", _("Or another Potential, by name"), longest=LONGEST_NAME, required=False),
    ]


def _traits(character: int, attributes: tuple[Attribute, ...], action: Action) -> Iterable[tuple[str, str]]:
    raises = suggestions.trait_raises(cast.controlled(action, character, cast.To.EDIT))
    return [
        (label, trait)
        for label, trait in raises
        if (ATTRIBUTE_OF[trait] if isinstance(trait, Skill) else trait) in attributes
    ]


def _potentials(character: int, action: Action) -> Iterable[tuple[str, str]]:
    raises = suggestions.potential_raises(action, cast.controlled(action, character, cast.To.EDIT))
    return {name: (label, name) for label, name in raises}.values()  # Discord refuses a value twice.


def _with_a_raise(options: Options) -> Options:
    if named := options.pop("named", None):
        options["potential"] = named
    if not options.keys() & {"trait", "potential"}:
        raise Refusal("Choose an attribute, a skill or a Potential.")
    if BETWEEN_VALUES in str(options.get("trait")):
        raise Refusal("Raise one attribute or skill at a time.")
    return options


def _look_up(character: int) -> list[AnyField]:
    return [fields.name(_("Gear, a Potential, a rank or a rule"))]


FORMS = {
    "create": CommandForm("character create", N_("A new character"), _create),
    "import": CommandForm("character import", N_("Import a file"), _import),
    "dice": CommandForm("roll", N_("Roll dice"), _dice),
    "check": CommandForm("check", N_("Roll a skill"), _check, adjust=fields.with_one_skill),
    "cooperate": CommandForm("cooperate", N_("Roll with help"), _cooperate, adjust=fields.with_one_skill),
    "attack": CommandForm("attack", N_("Attack"), _attack, adjust=_with_target),
    "tracks": CommandForm("condition", N_("Ego and wounds"), lambda character: fields.tracks()),
    "first-aid": CommandForm("heal", N_("First aid"), _first_aid),
    "advance": CommandForm("character advance", N_("Spend XP"), _advance, adjust=_with_a_raise),
    "lookup": CommandForm("lookup", N_("Look up"), _look_up),
}
