"""A cooperation: what each helper gave or cost, and the leader's roll."""

from cogs.boundary.card import Button, Card, Row, Tone
from cogs.boundary.text import bold, dotted, escape, signed, small
from cogs.open_rolls.presses import AnswerRoll, AnswerWithOptions, CancelRoll
from cogs.parts import rolls
from play.action import Action
from play.rolls.cooperation import next_difficulty
from play.terms import difficulty_name, skill_title
from play.words import _
from rules.open_roll import Cooperation, Help, RollStatus


def gathering(action: Action, task: Cooperation) -> Card:
    """A cooperation as it stands: its helpers so far, and its buttons or its outcome."""
    heading = dotted(
        [bold(task.leader.name), skill_title(task.skill), difficulty_name(task.difficulty), _("with help")]
    )
    lines = [heading, *rolls.noted(task.note), *map(_help_line, task.helps)]
    if task.stage is RollStatus.CANCELLED:
        return Card([*lines, _("**Cancelled**")])
    if task.final:
        verdict, tone = rolls.verdict(task.final)
        return Card([*lines, verdict], tone)
    hint = _("The next helper rolls against **{difficulty}**. Their triggers become the leader's dice.")
    return Card(
        [*lines, hint.format(difficulty=difficulty_name(next_difficulty(action, task)))], Tone.CALL, _rows(task)
    )


def helped(action: Action, task: Cooperation) -> Card:
    """The latest helper's roll, and what it gives or costs the leader."""
    given = task.helps[-1]
    verdict, tone = rolls.verdict(given.roll, graded=False)
    outcome = _("**{n}D** for {name}").format(n=signed(given.dice), name=escape(task.leader.name))
    return rolls.roll_card(action, given.roll, f"{verdict}\n{outcome}", tone, _("helping"))._replace(rows=_rows(task))


def result(action: Action, task: Cooperation) -> Card:
    """The leader's roll, with each helper's part beneath it."""
    assert task.final is not None
    card = rolls.check(action, task.final)
    return card._replace(lines=[*card.lines, *(small(_help_line(given)) for given in task.helps)])


def _help_line(given: Help) -> str:
    roll = given.roll
    outcome = _("passed at {n}") if roll.result.passes(roll.difficulty) else _("failed at {n}")
    return dotted(
        [
            f"{escape(roll.name)} **{_('{n}D').format(n=signed(given.dice))}**",
            outcome.format(n=roll.difficulty),
            rolls.tally(roll.result),
        ]
    )


def _rows(task: Cooperation) -> list[Row]:
    return [
        [Button(_("Help"), AnswerRoll(task.id), main=True), Button(_("Help with options"), AnswerWithOptions(task.id))],
        [
            Button(_("Roll"), AnswerRoll(task.id, lead=1), main=True),
            Button(_("Roll with options"), AnswerWithOptions(task.id, lead=1)),
            Button(_("Cancel"), CancelRoll(task.id)),
        ],
    ]
