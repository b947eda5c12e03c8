"""A table's GMs, settings and rules."""

from cogs.boundary.card import Button, Card, Tone
from cogs.boundary.discord_action import announce
from cogs.boundary.text import bold, fill, small
from cogs.parts.times import span
from cogs.table.presses import ChoosePreset, DeleteTable, ShowRules
from play.action import Action, PresetOpen, TableClaimed
from play.table.gms import SeatKept, preset_of
from play.timers.schedule import MOST_REMINDERS
from play.words import N_, _, ngettext
from rules.table import ServerDefaults, Setup
from rules.table_rules import Rule

LANGUAGES = {"English": "en", "Deutsch": "de", "Français": "fr"}
_HOW_OFTEN = {
    1: N_("every minute, at most {n} times"),
    60: N_("hourly, at most {n} times"),
    24 * 60: N_("daily, at most {n} times"),
}
"""By the minutes between reminders, where "every 1 day" would read badly."""

READINGS = {
    Rule.TRIGGER_DAMAGE: (
        N_("Triggers and damage"),
        N_("A weapon's damage is fixed."),
        N_("Each trigger of the attack adds 1 damage."),
    ),
    Rule.FORCE_SHARE: (
        N_("The Force share of damage"),
        N_("F/n is the Force skill divided by n, rounded down."),
        N_("F/n is BOD + Force divided by n, rounded up."),
    ),
    Rule.PASSIVE_DEFENSE: (
        N_("Passive Defense"),
        N_("An attack must exceed it."),
        N_("An attack must meet it, and it is 1 higher for someone alert and on their feet."),
    ),
    Rule.DEFENSE_TIE: (N_("A tie with an Active Defense"), N_("The attack hits."), N_("The attack does not hit.")),
    Rule.HELPERS: (
        N_("Helpers"),
        N_("Each rolls one rung higher than the last, and one who fails costs a die."),
        N_("Each rolls at 1 more than the last, from the task's difficulty + 1. One who fails costs nothing."),
    ),
    Rule.MOVEMENT: (
        N_("Movement"),
        N_("Moving is an action."),
        N_("Moving is never an action. Over 2 m, up to BOD + Athletics m, it is −2D and +1 Passive Defense."),
    ),
    Rule.INITIATIVE_TIES: (
        N_("Ties in initiative"),
        N_("Players act before NPCs."),
        N_("They are simultaneous: whoever is felled by someone with the same score still acts."),
    ),
    Rule.LAST_EGO: (
        N_("The last Ego Point"),
        N_("Whoever spends or loses it passes out."),
        N_("Whoever spends it is exhausted but conscious. Only damage knocks someone out."),
    ),
    Rule.FAILED_TRIGGERS: (
        N_("Triggers of a failed roll"),
        N_("They count for help and for a weapon's qualities."),
        N_("There are none, so a miss gives no free attack and always fails Impact."),
    ),
    Rule.IMPACT: (
        N_("A weapon with Impact"),
        N_("With too few triggers it cannot be used next round, unless an action readies it."),
        N_("With too few triggers it cannot attack or block until an action readies it."),
    ),
    Rule.DISCIPLINE: (
        N_("Discipline and Infiltrator"),
        N_("Discipline adds dice to Mental Defense, and Infiltrator to all Orienteering."),
        N_("Discipline turns triggers into Ego, and Infiltrator helps only to find the Fortress's doors."),
    ),
}


@announce.register
def _preset_question(news: PresetOpen, action: Action) -> Card:
    lines = [
        _("**Which rules does your group play?**"),
        _("A sword hit with two triggers, at BOD 3 and Force 3, does **7** in `basic` and **10** in `advanced`."),
        _("If you own the book, choose `advanced`: it gives the printed figures."),
        small(_("Until you choose, the table plays `basic`. `/table rules` shows every difference.")),
    ]
    return Card(lines, Tone.CALL, [preset_buttons()])


def preset_buttons() -> list[Button]:
    """A button for each preset of rules."""
    return [Button(_("Basic"), ChoosePreset("basic")), Button(_("Advanced, as printed"), ChoosePreset("advanced"))]


def rules(setup: Setup) -> Card:
    """How this table reads each rule, and the other reading."""
    lines = [_rules_heading(setup)]
    for rule in READINGS:
        lines += [_rule_line(setup, rule), small(_reading(rule, advanced=rule not in setup.advanced))]
    return Card(lines)


def rules_changed(setup: Setup, set_singly: list[Rule]) -> Card:
    """Tell the channel of a change. All the rules would fill more than a phone's screen, so a button has them."""
    lines = [_rules_heading(setup), *(_rule_line(setup, rule) for rule in set_singly)]
    return Card(lines, rows=[[Button(_("Show the rules"), ShowRules())]])


def preset_name(setup: Setup) -> str:
    """`basic`, `advanced`, or a word for a mix of them."""
    return f"`{preset}`" if (preset := preset_of(setup)) else _("mixed")


def _rules_heading(setup: Setup) -> str:
    return _("**Table rules:** {preset}").format(preset=preset_name(setup))


def _rule_line(setup: Setup, rule: Rule) -> str:
    return f"**{_(READINGS[rule][0])}** · {_reading(rule, advanced=rule in setup.advanced)}"


def _reading(rule: Rule, *, advanced: bool) -> str:
    _title, in_basic, in_advanced = READINGS[rule]
    return f"`advanced` {_(in_advanced)}" if advanced else f"`basic` {_(in_basic)}"


def gms(action: Action, setup: Setup) -> Card:
    """Who the GMs are, and who can change that."""
    if not setup.gms:
        return Card([_("This table has no GM. `/table gm` claims it.")])
    line = ngettext("The GM of this table is {gms}.", "The GMs of this table are {gms}.", len(setup.gms))
    hint = _("A GM, or someone with Manage Channels, can add, remove or replace GMs.")
    return Card([line.format(gms=", ".join(bold(action.name_of(gm)) for gm in setup.gms)), small(hint)])


def settings(action: Action) -> Card:
    """The table's language, timers and other settings."""
    setup = action.setup
    timed = setup.reminder_minutes or setup.deadline_minutes
    how_often = _(_HOW_OFTEN.get(setup.reminder_minutes, N_("every {span}, at most {n} times")))
    reminders = how_often.format(span=span(setup.reminder_minutes), n=MOST_REMINDERS)
    return Card(
        [
            "**" + _("Table settings") + "**",
            _language(setup.language, _("the server's")),
            *([_("Dice are shown as text.")] if setup.text_dice else []),
            _("Pace: play-by-post") if timed else _("Pace: live"),
            _("Reminders: {how}").format(how=reminders if setup.reminder_minutes else _("off")),
            _("Deadline: {span}").format(span=span(setup.deadline_minutes)),
            *([_("**The timers are paused.**")] if action.ledger.paused else []),
            _("Players next to each other in the order act in any order.")
            if setup.block_turns
            else _("Players act in the order of their scores."),
            _("Anyone may enter dice by hand.") if setup.anyone_enters_faces else _("Only GMs may enter dice by hand."),
        ]
    )


def server_defaults(defaults: ServerDefaults, role_exists: bool) -> Card:
    """Who may claim a table on this server, and what a new one starts with."""
    if role_exists:
        claims = [
            _("Only people with the role {role} may claim a table.").format(role=f"<@&{defaults.gm_role}>"),
            small(_("A table's GMs, and anyone with Manage Channels, can still name its GMs.")),
        ]
    elif defaults.gm_role:
        claims = [_("The GM role has been deleted, so anyone may claim a table that has no GM.")]
    else:
        claims = [_("Anyone may claim a table that has no GM.")]
    return Card(
        [
            _("**Server defaults**"),
            *claims,
            _("**New tables**"),
            _("Rules: {preset}").format(preset=f"`{defaults.preset}`" if defaults.preset else _("the GM chooses")),
            _language(defaults.language, _("the GM chooses")),
            _("Pace: play-by-post") if defaults.play_by_post else _("Pace: live"),
            small(_("A table that is already in play keeps its own settings.")),
        ]
    )


def _language(chosen: str, otherwise: str) -> str:
    name = next((name for name, code in LANGUAGES.items() if code == chosen), otherwise)
    return _("Language: {name}").format(name=name)


def joined(channel: int) -> Card:
    """This channel has joined another's table."""
    return Card([_("This channel now plays at the table of {channel}.").format(channel=f"<#{channel}>")], Tone.GOOD)


def parted() -> Card:
    """This channel or thread has become a table of its own."""
    return Card([_("This is now a table of its own. `/character copy` brings a character over.")], Tone.GOOD)


def fetched() -> Card:
    """Another channel's play has been moved here."""
    return Card([_("What was open there is now here.")])


def imported(action: Action, part: int, play_elsewhere: bool, logs_elsewhere: bool) -> Card:
    """A table's file is in, and whether any of it waits for `/table fetch`."""
    lines = [
        _("The older history has been added to the log.")
        if part > 1
        else ngettext(
            "The table has been imported, with {n} character.",
            "The table has been imported, with {n} characters.",
            len(action.characters),
        )
    ]
    if play_elsewhere and part == 1:
        lines.append(
            _("Some play was open in other channels or threads. `/table fetch` brings it to where you type it.")
        )
    if logs_elsewhere:
        lines.append(
            _(
                "The logs of its threads show to GMs in this table's channel. "
                "`/table fetch` gives one to the channel or thread where you type it."
            )
        )
    return Card(lines, Tone.GOOD)


def sure_to_delete(fingerprint: str, flaw: str | None) -> Card:
    """The last question before a deletion. `flaw` is why its export would not import, if so."""
    lines = [_("Save the export above. Deleting removes every character, fight and log entry of this table for good.")]
    if flaw:
        lines.append(fill(_("**That export cannot be imported again**, because of this: {flaw}"), flaw=flaw))
    return Card(lines, Tone.GRAVE, [[Button(_("Delete the table"), DeleteTable(fingerprint))]])


def deleted() -> Card:
    """The table is gone."""
    return Card([_("This table has been deleted.")])


@announce.register
def _claimed(news: TableClaimed, action: Action) -> Card:
    lines = [_("{user} is now the GM of this table.").format(user=bold(action.name_of(news.gm)))]
    if news.language:
        lines.append(small(_("Public cards are now in the GM's language. `/table settings` changes that.")))
    return Card(lines, Tone.GOOD)


@announce.register
def _seat_kept(news: SeatKept, action: Action) -> Card:
    return Card(
        [fill(_("**{name}** stays the GM, since this table holds their secrets."), name=action.name_of(news.gm))]
    )
