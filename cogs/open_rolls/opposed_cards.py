"""An opposed roll: the challenge, and who won and why."""

from cogs.boundary.card import Button, Card, Tone
from cogs.boundary.text import bold, dotted, fill, shorten
from cogs.open_rolls.presses import AnswerRoll, AnswerWithOptions, CancelRoll
from cogs.parts import rolls
from cogs.parts.times import deadline_lines
from play.action import Action
from play.rolls import open_rolls
from play.terms import skill_title
from play.words import N_, _
from rules.check import Roll
from rules.open_roll import Decided, Opposed, RollStatus, judge_opposed

_REASONS = {
    Decided.SUCCESSES: N_("**{name} wins** with more successes"),
    Decided.TRIGGERS: N_("**{name} wins** on triggers, with equal successes"),
    Decided.NO_TIES: N_("**{name} wins**: no tie is possible, so the initiator loses"),
    Decided.TIE: N_("**A tie**: equal successes and equal triggers"),
}


def challenge(action: Action, roll: Opposed) -> Card:
    """Who opposes whom, without any dice: the call to answer or, later, how it ended."""
    first, skill = roll.first, (roll.second.skill if roll.second else None) or roll.opponent_skill
    heading = _("{one} opposes {other}").format(
        one=dotted([bold(first.name), rolls.basis(first)]),
        other=dotted([bold(roll.opponent.name), skill_title(skill)]),
    )
    lines = [heading, *rolls.noted(roll.note)]
    if roll.stage is RollStatus.CANCELLED:
        return Card([*lines, _("**Cancelled**")])
    if roll.second:
        return Card([*lines, _ending(roll, roll.second)])
    buttons = [
        Button(_("Roll"), AnswerRoll(roll.id), main=True),
        Button(_("Options"), AnswerWithOptions(roll.id)),
        Button(_("Cancel"), CancelRoll(roll.id)),
    ]
    lines.append(fill(_("Waiting for {name}. Both rolls show then."), name=roll.opponent.name))
    call = fill(_("{name} opposes you"), name=shorten(first.name, 60))
    return Card(
        [*lines, *deadline_lines(action, roll.id)],
        Tone.CALL,
        [buttons],
        open_rolls.who_answers(action, roll.opponent),
        call,
    )


def result(action: Action, roll: Opposed) -> Card:
    """Both rolls of a settled opposed roll, and who won."""
    assert roll.second is not None
    won, __ = judge_opposed(roll.first.result, roll.second.result, ties=roll.ties)
    sides = [*_side(action, roll.first, winner=won is True), *_side(action, roll.second, winner=won is False)]
    return Card([*rolls.noted(roll.note), *sides, _ending(roll, roll.second)], Tone.PLAIN if won is None else Tone.GOOD)


def _side(action: Action, roll: Roll, *, winner: bool) -> list[str]:
    botch = f"**{_('Botch')}**" if roll.result.botches(None) and not winner else None
    heading = dotted([bold(roll.name), rolls.basis(roll)])
    return [heading, rolls.dice(roll), dotted([rolls.tally(roll.result), botch]), *rolls.with_small_print(action, roll)]


def _ending(roll: Opposed, second: Roll) -> str:
    won, why = judge_opposed(roll.first.result, second.result, ties=roll.ties)
    return fill(_(_REASONS[why]), name=roll.first.name if won else second.name)
