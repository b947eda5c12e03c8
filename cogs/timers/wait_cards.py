"""What a table waits for, as lines and as the buttons that answer it. Also the list of `/waiting`."""

from collections.abc import Sequence

from cogs.boundary.card import Button, Card, Menu, Row, Tone
from cogs.boundary.message import MOST_ROWS, ROW_WIDTH
from cogs.boundary.press import Press
from cogs.boundary.text import bold, dotted, fill, small
from cogs.combat import cards as combat
from cogs.combat.presses import SettleAsPassive
from cogs.complex import cards as complex_cards
from cogs.complex.presses import Contribute, NextComplexRound, RollForNpcs
from cogs.initiative.buttons import begin_row, round_rows, turn_rows
from cogs.initiative.presses import BeginRound, EndTurn, RollInitiative
from cogs.mutagenesis import status as battle_cards
from cogs.odds.presses import EgoOdds
from cogs.open_rolls import cooperation_cards, opposed_cards, request_cards
from cogs.open_rolls.presses import AnswerWithOptions, RollTheRest
from cogs.parts.rolls import tally
from cogs.parts.times import moment
from cogs.parts.turn_steps import TurnStep
from cogs.timers.presses import StartDigest, StopDigest, TakeOver
from play import cast
from play.action import Action
from play.rolls import requests
from play.rolls.events import choice_title
from play.terms import skill_title, trait_name
from play.timers import schedule, taking_over, waiting
from play.timers.waiting import Wait, Waits
from play.words import N_, _, some_of
from rules.attack import Attack
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.mutagenesis.battle import Battle
from rules.open_roll import Cooperation, Opposed, Request
from rules.table import Digest

_TITLES = {
    Waits.INITIATIVE: N_("Initiative"),
    Waits.BEGINNING: N_("The GM's Begin"),
    Waits.ENDING: N_("The fight's end"),
    Waits.TURN: N_("The turn"),
    Waits.DEFENSE: N_("A defense"),
    Waits.REQUEST: N_("A requested roll"),
    Waits.OPPOSED: N_("An opposed roll"),
    Waits.COOPERATION: N_("The leader's roll"),
    Waits.COMPLEX_CHECK: N_("A complex check"),
    Waits.PHASE: N_("A Mutagenesis phase"),
    Waits.HITS: N_("Hits and tests"),
}
_NAMES_SHOWN = 10


def wait_line(action: Action, wait: Wait) -> str:
    """What is waited for, from whom, since when, and until when."""
    deadline = schedule.deadline(action, wait)
    what = _(_TITLES[wait.kind])
    return dotted(
        [
            _("{what}: {names}").format(what=what, names=names_of(wait)) if wait.names else what,
            hidden_names([who.name for who in wait.hidden]) if wait.hidden else None,
            _what_for(wait),
            _("asked {when}").format(when=moment(schedule.began(action, wait))),
            _("deadline {when}").format(when=moment(deadline)) if deadline else None,
        ]
    )


def placed_line(action: Action, wait: Wait, here: int) -> str:
    """The line of a wait in a list, which pings nobody: after its channel, unless that is `here`."""
    place = "" if wait.channel == here else f"<#{wait.channel}> "
    return place + dotted([wait_line(action, wait), _yet_to_roll(action.moved_to(wait.channel), wait)])


def names_of(wait: Wait) -> str:
    """Those who are waited for, in bold."""
    return some_of(map(bold, wait.names), _NAMES_SHOWN)


def hidden_names(names: Sequence[str]) -> str:
    """Hidden NPCs who are waited for. It is for a GM's eyes."""
    return _("hidden: {names}").format(names=some_of(map(bold, names), _NAMES_SHOWN))


def wait_rows(action: Action, wait: Wait) -> Sequence[Row]:
    """The buttons with which the wait's `users` answer it."""
    match wait.subject:
        case Fight() as fight if wait.kind in (Waits.BEGINNING, Waits.ENDING):
            return [begin_row(action, fight)]
        case Fight() as fight if wait.kind is Waits.INITIATIVE:
            return round_rows(action, fight)
        case Fight() as fight:
            return turn_rows(action, fight, defense_first=True)
        case Attack() as attack:
            return combat.call_to_defend(action, attack, attack.strike.roll.name).rows
        case Request() as request if wait.names:
            return [_request_buttons(action, request, wait.users)]
        case Request() as request:
            return request_cards.collecting(action, request).rows
        case ComplexCheck() as check:
            return complex_cards.status(action.moved_to(check.channel), check, among_others=True).rows
        case Opposed() as roll:
            return opposed_cards.challenge(action, roll).rows
        case Cooperation() as task:
            return cooperation_cards.gathering(action, task).rows
        case Battle() as battle if wait.kind is Waits.HITS:
            return battle_cards.hit_rows(battle, wait.token)
        case Battle() as battle:
            return battle_cards.phase_rows(battle)
    raise TypeError(f"A wait of the kind {wait.kind} has no buttons")


def own_rows(action: Action, waits: Sequence[Wait]) -> list[Row]:
    """For a private card: the buttons of these waits that the user can press in this channel, as rows that fit."""
    rows: list[Row] = []
    for wait in [wait for wait in waits if wait.channel == action.place.channel]:
        if len(rows) > MOST_ROWS:  # No message has room for more.
            break
        for row in wait_rows(action, wait._replace(users=(action.user.id,))):
            if isinstance(row, Menu):
                rows.append(row)
            else:
                own = [button for button in row if _is_for_user(action, wait, button.press)]
                rows += [own[at : at + ROW_WIDTH] for at in range(0, len(own), ROW_WIDTH)]
    return rows


def all_waits(action: Action, mine: list[tuple[Action, Wait]], digest: Digest | None) -> Card:
    """The list of `/waiting`. The user's own waits come first, with the buttons of those in this channel."""
    here = action.place.channel
    own_lines = [placed_line(there, wait, here) for there, wait in mine]
    lines = [_("**Waiting for you on this server**"), *(own_lines or [_("Nothing.")])]
    if others := waiting.for_others(action):
        lines += [_("**This table is waiting for**"), *(placed_line(action, wait, here) for wait in others)]
    if action.ledger.paused:
        lines.append(small(_("The timers are paused.")))
    if digest and digest.undelivered:
        lines.append(small(_("Your daily DM did not arrive, so I remind you in the channel until one does.")))
    rows = own_rows(action, [wait for _there, wait in mine])
    last = [Button(_("Take over here"), TakeOver())] if taking_over.run_by_others(action) else []
    last.append(stop_digest_button(action.place.guild) if digest else start_digest_button())
    return Card(lines, Tone.CALL if mine else Tone.PLAIN, [*rows[: MOST_ROWS - 1], last])


def own_waits(action: Action, most_rows: int) -> Card:
    """What waits for the user at this table, with the buttons of this channel's."""
    mine = [wait for _there, wait in waiting.for_the_user(action)]
    if not mine:
        return Card([_("Nothing at this table waits for you.")])
    lines = [_("**Waiting for you**"), *(placed_line(action, wait, action.place.channel) for wait in mine)]
    return Card(lines, Tone.CALL, own_rows(action, mine)[:most_rows])


def start_digest_button() -> Button:
    """Replaces this server's reminders with a daily DM."""
    return Button(_("Remind me by daily DM"), StartDigest())


def stop_digest_button(guild: int) -> Button:
    """Brings a server's reminders back to its channels."""
    return Button(_("Stop the daily DM"), StopDigest(guild))


def _request_buttons(action: Action, request: Request, users: tuple[int, ...]) -> list[Button]:
    """*Roll* is for the character of whoever presses it, so a GM who only stands in for others has no use for it."""
    roll = request_cards.roll_buttons(request, _("Roll {skill}").format(skill=trait_name(request.skill)))
    options = Button(_("Options"), AnswerWithOptions(request.id))
    if not any(user in action.setup.gms for user in users):
        return [*roll, options]
    rest = Button(_("Roll the rest (GM)"), RollTheRest(request.id))
    if any(who.owner in users for who in requests.missing(action.moved_to(request.channel), request)):
        return [*roll, options, rest]
    return [rest, options]


def _is_for_user(action: Action, wait: Wait, press: Press) -> bool:
    match press:
        case BeginRound() | SettleAsPassive() | NextComplexRound() | RollForNpcs():
            return action.is_gm
        case Contribute() if action.is_gm:
            return action.user.id in wait.users
        case RollInitiative() | EgoOdds() if action.is_gm:
            return action.user.id in wait.users or bool(cast.owned_by(action, action.user.id))
        case TurnStep() | EndTurn() if press.character:
            return action.controls(action.characters[press.character])
    return True


def _yet_to_roll(action: Action, wait: Wait) -> str | None:
    """A complex check's wait has the check's name where others have those of characters."""
    if not (isinstance(wait.subject, ComplexCheck) and wait.subject.once_a_round and wait.users):
        return None
    names = [who.name if (who := cast.played_here(action, user)) else action.name_of(user) for user in wait.users]
    return _("Yet to roll: {players}").format(players=some_of(map(bold, names), _NAMES_SHOWN))


def _what_for(wait: Wait) -> str | None:
    match wait.subject:
        case Request() as request:
            return choice_title(request.skills)
        case Attack() as attack:
            roll = attack.strike.roll
            return dotted([fill(_("against {name}"), name=roll.name), tally(roll.result)])
        case Opposed() as opposed:
            return dotted([skill_title(opposed.opponent_skill), fill(_("against {name}"), name=opposed.first.name)])
        case Cooperation() as task:
            return skill_title(task.skill)
    return None
