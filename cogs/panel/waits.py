"""The part of the panel's first page that shows what is waited for, and that the user is away."""

from collections.abc import Sequence

from cogs.boundary.card import Button, Card, Row, Tone
from cogs.boundary.message import MOST_ROWS
from cogs.boundary.text import small
from cogs.open_rolls.presses import CancelRoll, RollTheRest
from cogs.panel.presses import MarkAway
from cogs.timers.wait_cards import own_rows, placed_line
from cogs.whispers.cards import unseen_line
from cogs.whispers.presses import ShowUnseen
from play.action import Action
from play.terms import trait_name
from play.timers import waiting
from play.timers.waiting import Wait, Waits
from play.words import _
from rules.attack import Attack
from rules.fight import Fight
from rules.open_roll import Request

_WAITS_SHOWN = 4
_REQUESTS_IN_A_ROW = 2
_URGENCY = {Waits.DEFENSE: 0, Waits.TURN: 1, Waits.INITIATIVE: 2, Waits.BEGINNING: 3, Waits.ENDING: 3}


def with_waits(
    action: Action, lines: Sequence[str], rows: list[Row], spare: Sequence[Row] = (), unseen: int = 0
) -> Card:
    """The page, with the buttons of the user's waits above its own. `spare` rows give way to them.

    `unseen` is the number of secret rolls that wait for a GM.
    """
    mine = _by_urgency(action, [wait for _there, wait in waiting.for_the_user(action)])
    others = _by_urgency(action, waiting.for_others(action))
    answers = own_rows(action, mine)
    if action.is_gm:  # A GM may begin a round, act or defend for a player, or end a request, unasked.
        answers += own_rows(action, [wait for wait in others if _gm_may_answer(wait)])
        answers += _to_end_requests([wait for wait in others if wait.channel == action.place.channel])
    if action.away(action.user.id):
        lines = [*lines, _("**You are away**, so the table does not wait for you.")]
        answers.insert(0, [away_button(action)._replace(main=True)])
    own_lines = _wait_lines(action, mine)
    if unseen:
        own_lines.append(unseen_line(unseen))
        answers.append([Button(_("Secret rolls"), ShowUnseen())])
    lines = [*lines, *_headed(_("**Waiting for you**"), own_lines)]
    lines += _headed(_("**This table is waiting for**"), _wait_lines(action, others))
    room = MOST_ROWS - len(rows)
    if answers[room:] or mine[_WAITS_SHOWN:] or others[_WAITS_SHOWN:]:
        lines.append(small(_("`/waiting` has the rest.")))
    return Card(lines, Tone.CALL if own_lines else Tone.PLAIN, [*[*answers, *spare][:room], *rows])


def away_button(action: Action) -> Button:
    """Marks the user as back if they are away, and otherwise as away."""
    away = action.away(action.user.id)
    return Button(_("I am back") if away else _("I am away"), MarkAway(not away))


def _gm_may_answer(wait: Wait) -> bool:
    """During a fight a complex check waits for nobody, and its rounds are the fight's."""
    return isinstance(wait.subject, Fight | Attack) or (wait.kind is Waits.COMPLEX_CHECK and bool(wait.users))


def _to_end_requests(waits: list[Wait]) -> list[Row]:
    """A row that settles or closes the newest requests, whose own cards may have scrolled away."""
    row = []
    for request in [wait.subject for wait in waits if isinstance(wait.subject, Request)][-_REQUESTS_IN_A_ROW:]:
        skill = trait_name(request.skill)
        row.append(Button(_("Roll the rest: {skill}").format(skill=skill), RollTheRest(request.id)))
        row.append(Button(_("Close: {skill}").format(skill=skill), CancelRoll(request.id)))
    return [row] if row else []


def _by_urgency(action: Action, waits: list[Wait]) -> list[Wait]:
    """This channel's come first."""
    return sorted(
        waits, key=lambda wait: (wait.channel != action.place.channel, _URGENCY.get(wait.kind, len(_URGENCY)))
    )


def _wait_lines(action: Action, waits: list[Wait]) -> list[str]:
    return [placed_line(action, wait, action.place.channel) for wait in waits[:_WAITS_SHOWN]]


def _headed(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *lines] if lines else []
