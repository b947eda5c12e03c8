"""The GM's forms, but for those of fights and gear."""

from collections.abc import Iterable
from functools import partial

from cogs.boundary.press import BETWEEN_VALUES, AnyField, Field, MenuField
from cogs.panel import fields
from cogs.panel.command_form import CommandForm, Options
from cogs.prose.presses import post_field
from cogs.table.cards import LANGUAGES
from cogs.whispers.presses import words_field
from play import reserve
from play.action import Action
from play.reading.typed import read_amount
from play.rolls import clues
from play.rounds import complex_rounds
from play.words import N_, _
from rules.character import Character
from rules.contest import CHASE_LEAD

_THRESHOLDS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 50)
_LEADS = (2, 3, 4, 5, 6, 8, 10)
_SWITCHES = ("block_turns", "anyone_enters_faces", "text_dice")


def _request(character: int) -> list[AnyField]:
    secrecy = fields.boxes(
        hidden=_("Keep the difficulty, and who passed, from the players"),
        secret=_("Keep the dice and the note from the players, too"),
    )
    return [*fields.skills("skill", several=True), fields.difficulty(), fields.party(), secrecy]


def _clue(character: int) -> list[AnyField]:
    clue = Field("clue", _("The clue, for those who pass"), longest=clues.LONGEST_CLUE, paragraph=True)
    difficulty = fields.difficulty(required=True)
    return [*fields.skills("skill", several=True), difficulty, fields.party(), clue]


def _encounter(character: int) -> list[AnyField]:
    return [
        fields.name(_("The encounter's name")),
        Field(
            "who",
            _("Who"),
            _("Such as: 3 Thug, Leader. By default the NPCs of this fight"),
            fields.LONGEST_LIST,
            required=False,
        ),
        Field("hidden", _("Who else, hidden at first"), longest=fields.LONGEST_LIST, required=False),
    ]


def _complex(character: int) -> list[AnyField]:
    return [
        fields.name(_("What the group is trying to do")),
        fields.number("threshold", _("The successes needed in all"), "20", required=True),
        *[menu._replace(if_empty=_("Any skill")) for menu in fields.skills("skills", several=True)],
        fields.boxes(hidden=_("Keep the threshold from the players"), once_a_round=_("Each player rolls once a round")),
    ]


def _sides() -> list[AnyField]:
    def opponents(action: Action) -> list[Character]:
        return [*reversed(fields.everyone(action)), *reserve.sheets(action)]

    return [
        fields.name(_("What the contest is called")),
        fields.party(),
        fields.characters("against", _("Against whom"), opponents),
    ]


def _chase(character: int) -> list[AnyField]:
    kinds = [(_("A chase on foot"), "foot chase"), (_("A chase in vehicles"), "vehicle chase")]
    return [
        *_sides(),
        MenuField("kind", _("What kind"), lambda action: kinds, required=True),
        fields.number("lead", _("The lead that wins"), str(CHASE_LEAD)),
    ]


def _contest(character: int) -> list[AnyField]:
    goals = [(_("The first side to {n} successes").format(n=n), f"threshold {n}") for n in _THRESHOLDS]
    goals += [(_("A lead of {n} successes").format(n=n), f"lead {n}") for n in _LEADS]
    return [
        *_sides(),
        Field("skills", _("Which skills"), _("Negotiation, Conduct. By default any"), required=False),
        MenuField("goal", _("What wins"), lambda action: goals, required=True),
    ]


def _with_goal(options: Options) -> Options:
    """One menu stands for two options, since a form has only five fields."""
    option, _space, successes = str(options.pop("goal")).partition(" ")
    return options | {option: successes}


def checks_here(action: Action) -> Iterable[tuple[str, str]]:
    """The names of this channel's open complex checks, for a menu."""
    return [(name, name) for name in dict.fromkeys(check.name for check in complex_rounds.open_here(action))]


def _adjust(character: int) -> list[AnyField]:
    return [
        MenuField("name", _("Which one"), checks_here, required=True),
        fields.number("progress", _("Progress"), _("5 sets, +2 adds, -1 takes away")),
        fields.number("threshold", _("The successes needed in all")),
        fields.number("rounds", _("Rounds until it fails"), _("0 for no limit")),
        Field("deadline", _("Real time until it fails"), _("2 days, or: off"), required=False),
    ]


def _say(character: int) -> list[AnyField]:
    return [
        fields.characters(
            "as", _("Who speaks"), lambda action: reversed(fields.everyone(action)), _("Narrator"), several=False
        ),
        post_field(),
    ]


def _whisper(character: int) -> list[AnyField]:
    return [fields.party("to"), words_field()]


def _damage(character: int) -> list[AnyField]:
    tracks = [(_("Ego"), "ego"), (_("Trauma"), "trauma")]
    return [
        fields.characters("character", _("Who"), fields.everyone),
        fields.number("amount", _("The damage before armor"), required=True),
        MenuField("to", _("To which track"), lambda action: tracks, _("By default Flesh Wounds, and then Trauma")),
    ]


def _tracks(character: int) -> list[AnyField]:
    return [fields.characters("character", _("Who"), fields.everyone), *fields.tracks()]


def _rename_npc(character: int) -> list[AnyField]:
    return [fields.characters("character", _("Who"), fields.npcs, several=False), fields.name(_("The new name"))]


def _delete_npc(character: int) -> list[AnyField]:
    return [fields.characters("name", _("Who"), fields.npcs, several=False)]


def _rest(character: int) -> list[AnyField]:
    return [
        fields.number("days", _("Days"), _("By default one, unless you give hours")),
        fields.number("hours", _("Hours"), _("Hours heal nothing, but Burn wears off")),
        fields.party(),
        fields.boxes(comfortable=_("A comfortable rest gives 1 more Ego a day")),
    ]


def _xp(character: int) -> list[AnyField]:
    return [fields.number("xp", _("XP for each"), "2", required=True), fields.party("character")]


def _as_award(options: Options) -> Options:
    """The command would take a bare number as the new total."""
    return fields.or_all_players("character", options) | {"xp": f"{read_amount(str(options['xp']), 'XP').number:+}"}


def _settings(character: int) -> list[AnyField]:
    unchanged = _("As it is")
    paces = [(_("Live: no timers"), "live"), (_("Play-by-post: a daily reminder"), "play-by-post")]
    languages = [*[(name, name) for name in LANGUAGES], (_("The server's"), "the server's")]
    return [
        MenuField("pace", _("Pace"), lambda action: paces, unchanged),
        Field("reminder", _("How often to remind"), _("12h, or: off"), required=False),
        Field("deadline", _("When to act for those who are late"), _("2 days, or: off"), required=False),
        MenuField("language", _("The language of public cards"), lambda action: languages, unchanged),
        fields.boxes(
            block_turns=_("Players next to each other in the order act in any order"),
            anyone_enters_faces=_("Players may enter real dice"),
            text_dice=_("Show dice as text, for screen readers"),
            paused=_("The timers are paused."),
        ),
    ]


def _switched_on(action: Action) -> dict[str, str]:
    on = [switch for switch in _SWITCHES if getattr(action.setup, switch)] + ["paused"] * bool(action.ledger.paused)
    return {"boxes": BETWEEN_VALUES.join(on)}


_FORMS = {
    "request": CommandForm("request", N_("Ask for a roll"), _request, adjust=fields.with_a_skill),
    "clue": CommandForm("request", N_("Roll for a clue"), _clue, adjust=fields.with_a_skill),
    "encounter": CommandForm("encounter save", N_("Save an encounter"), _encounter),
    "complex": CommandForm(
        "complex start", N_("Complex check"), _complex, filled=lambda action: {"boxes": "once_a_round"}
    ),
    "contest": CommandForm("complex contest", N_("Contest"), _contest, adjust=_with_goal),
    "chase": CommandForm("complex contest", N_("Chase"), _chase),
    "adjust": CommandForm("complex adjust", N_("Adjust"), _adjust),
    "say": CommandForm("say", N_("Say as"), _say),
    "whisper": CommandForm("whisper", N_("Whisper"), _whisper, adjust=partial(fields.or_all_players, "to")),
    "damage": CommandForm("damage", N_("Damage"), _damage),
    "gm-tracks": CommandForm("condition", N_("Ego and wounds"), _tracks),
    "rename-npc": CommandForm("character rename", N_("Rename"), _rename_npc),
    "delete-npc": CommandForm("npc remove", N_("Delete"), _delete_npc),
    "rest": CommandForm("rest", N_("Rest"), _rest),
    "xp": CommandForm("character advance", N_("Give XP"), _xp, adjust=_as_award),
    "settings": CommandForm("table settings", N_("Change settings"), _settings, filled=_switched_on),
}
FORMS = {kind: form._replace(for_gm=True) for kind, form in _FORMS.items()}
