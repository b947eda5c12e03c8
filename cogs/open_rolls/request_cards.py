"""A request: one card that collects the answers, and shows who is missing."""

from cogs.boundary.card import Button, Card, Row, Tone
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.open_rolls.presses import (
    AnswerRoll,
    AnswerWithOptions,
    AnswerWithSkill,
    CancelRoll,
    ReadClue,
    RollTheRest,
    ShowResults,
)
from cogs.parts import rolls
from cogs.parts.collected import with_rolls
from cogs.parts.items import finds_listed
from cogs.parts.times import deadline_lines
from play import cast
from play.action import Action
from play.rolls import requests
from play.rolls.events import choice_title
from play.terms import difficulty_name, trait_name
from play.words import _
from rules.check import Roll
from rules.clue import Clue
from rules.open_roll import Request, RollStatus


def collecting(action: Action, request: Request) -> Card:
    """A request as it stands: the answers so far with their dice, who is missing, and the buttons."""
    missing = requests.missing(action, request)
    names = ", ".join([escape(who.name) for who in missing if who.name])
    below = [_("Yet to roll: {players}").format(players=names)] if names else []
    below += deadline_lines(action, request.id) if request.open else [_ending(request)]
    answered = [(_answer_line(request, roll), roll) for roll in request.answers.values() if roll.name]
    lines = with_rolls(action, [_heading(request), *rolls.noted(request.note)], answered, below)
    rows = _lasting_rows(request)
    if not request.open:
        return Card(lines, rows=rows)
    answer = [*roll_buttons(request, _("Roll")), Button(_("Options"), AnswerWithOptions(request.id))]
    run = [Button(_("Roll the rest (GM)"), RollTheRest(request.id)), Button(_("Close (GM)"), CancelRoll(request.id))]
    pings = cast.who_act_for(action, [who for who in missing if not who.npc], request)
    call = _("Roll {skill}!").format(skill=choice_title(request.skills))
    return Card(lines, Tone.CALL, [answer, run, *rows], pings, call)


def roll_buttons(request: Request, label: str) -> list[Button]:
    """A button for each skill of a choice or, where there is no choice, one with this label."""
    if not request.other_skills:
        return [Button(label, AnswerRoll(request.id), main=True)]
    return [Button(trait_name(skill), AnswerWithSkill(request.id, 0, skill), main=True) for skill in request.skills]


def answers(action: Action, request: Request, keys: list[int]) -> list[Card]:
    """A card for each of the request's answers with these keys, and the whole request if that has closed it."""
    # A hidden NPC's answer has no name here, and gets no card.
    cards = [_answered(action, roll) for key in keys if (roll := request.answers[key]).name]
    if not request.open:
        return [*cards, _all_answered(action, request)]
    return cards or [collecting(action, request)._replace(pings=[])]


def _answered(action: Action, roll: Roll) -> Card:
    if not roll.shown:
        return Card([fill(_("**{name}** has rolled. Only the GM sees how it went."), name=roll.name)])
    return rolls.check(action, roll)


def _all_answered(action: Action, request: Request) -> Card:
    """The GM must now tell what happens, so the GM is pinged."""
    pings = [gm for gm in action.gms_to_call(request) if gm != action.user.id]
    verdicts = [_answer_line(request, roll) for roll in request.answers.values() if roll.name]
    lines = [_heading(request), *verdicts, _ending(request)]
    return Card(lines, rows=_lasting_rows(request), pings=pings, call=_("All have rolled"))


def _ending(request: Request) -> str:
    return _("**Closed**") if request.stage is RollStatus.CANCELLED else _("**All have rolled**")


def results(action: Action, request: Request) -> Card:
    """For a GM: a request's secret note and finds, and each answer with its dice and its pool."""
    lines = [_heading(request), *(rolls.noted(request.note, whole=True) if request.secret else ())]
    if request.finds:
        lines.append(_("Finds: {things}").format(things=finds_listed(request.finds)))
    for roll in request.answers.values():
        lines += [
            dotted([bold(roll.name), _chosen(request, roll), rolls.verdict(roll)[0]]),
            small(dotted([rolls.dice(roll), rolls.arithmetic(roll.pool)])),
        ]
    return Card(lines if request.answers else [*lines, _("Nobody has rolled yet.")])


def clue(action: Action, found: Clue) -> Card:
    """A clue, for one of its readers or a GM. Only a GM is told who else has found it."""
    lines = [dotted([_("**A clue**"), choice_title(found.skills)]), escape(found.note)]
    if action.is_gm and found.readers:
        names = ", ".join([escape(action.name_of(reader)) for reader in found.readers])
        lines.append(small(_("Found by {names}").format(names=names)))
    return Card(lines, Tone.GOOD)


def _heading(request: Request) -> str:
    difficulty = None if request.difficulty is None else difficulty_name(request.difficulty)
    return dotted(
        [
            _("**The GM asks for {skill}**").format(skill=choice_title(request.skills)),
            _("hidden difficulty") if request.hidden and difficulty is None else difficulty,
            rolls.bonus(request.modifier, 0, 0),
            _("with a clue") if request.clue else None,
            _("secret") if request.secret else None,
        ]
    )


def _answer_line(request: Request, roll: Roll) -> str:
    """A tick or a cross only where the verdict is public."""
    name = dotted([escape(roll.name), _chosen(request, roll)])
    if not roll.shown:
        return f"• {name} · {_('rolled')}"
    mark = "•" if roll.difficulty is None else "✓" if roll.result.passes(roll.difficulty) else "✗"
    return f"{mark} {name} · {rolls.verdict(roll)[0]}"


def _chosen(request: Request, roll: Roll) -> str | None:
    return trait_name(roll.skill) if roll.skill and request.other_skills else None


def _lasting_rows(request: Request) -> list[Row]:
    """The buttons that stay once the request is over."""
    read = [Button(_("Read the clue"), ReadClue(request.clue))] if request.clue else []
    results = [Button(_("Results (GM)"), ShowResults(request.id))] if request.hidden or request.secret else []
    return [[*read, *results]] if read or results else []
