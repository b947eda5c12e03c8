"""Chances, as bar charts."""

from operator import attrgetter

from cogs.boundary.card import Card
from cogs.boundary.text import bar, bold, dotted, escape, small
from cogs.parts.rolls import arithmetic, dice_count
from play.rolls.chances import Side, with_each_ego
from play.terms import difficulty_name, skill_title
from play.words import _, ngettext
from rules import odds
from rules.check import Rung
from rules.complex_check import ComplexCheck, worth
from rules.fight import actions_for
from rules.odds_of_a_team import expected_rolls

_MOST_TRIGGER_ROWS = 5
_CELLS = 6
"""A cell is as wide as two letters, and a longer bar would wrap its row on a phone."""
_SUCCESSES, _TRIGGERS = attrgetter("successes"), attrgetter("triggers")


def check(side: Side, difficulty: int | None) -> Card:
    """A pool's chance to pass and to botch at each difficulty, and its chances of triggers."""
    lines = [_heading(side)]
    if difficulty is not None:
        lines.append(f"**{difficulty_name(difficulty)}: {percent(odds.pass_and_botch(side.pool, difficulty)[0])}**")
    lines.append(small(_("Difficulty · pass · botch")))
    for needed in sorted({*Rung} if difficulty is None else {*Rung, difficulty}):
        passes, botches = odds.pass_and_botch(side.pool, needed)
        lines.append(f"`{needed:>2} {percent(passes):>6} {percent(botches):>6}` {_bar(passes)}")
    lines.append(small(dotted(difficulty_name(rung).replace(" ", "\N{NO-BREAK SPACE}") for rung in Rung)))
    triggers = sorted(odds.spread(side.pool, _TRIGGERS).items())
    shown, rest = triggers[:_MOST_TRIGGER_ROWS], triggers[_MOST_TRIGGER_ROWS:]
    lines += ["", *(_row(share, ngettext("{n} trigger", "{n} triggers", n)) for n, share in shown)]
    if rest:
        lines.append(_row(sum(share for __, share in rest), _("{n} or more").format(n=rest[0][0])))
    return Card([*lines, *_small_print(side)])


def contest(ours: Side, theirs: Side) -> Card:
    """The chances to win, tie and lose an opposed roll."""
    win, tie, loss = odds.contest(ours.pool, theirs.pool)
    heading = _("{one} against {other}").format(one=_heading(ours), other=_title(theirs))
    rows = [_row(win, _("win")), _row(tie, _("tie")), _row(loss, _("loss"))]
    hint = small(_("Where no tie is possible, it is a loss for the initiator."))
    return Card([heading, *rows, hint, *_small_print(ours), *_small_print(theirs)])


def ego(side: Side) -> Card:
    """What each amount of Ego buys on an initiative roll."""
    lines = [_heading(side), small(_("The chance of an extra action, by the Ego spent"))]
    pools, two = with_each_ego(side), []
    for spent, pool in enumerate(pools):
        triggers = odds.spread(pool, _TRIGGERS).items()
        extra = sum(share for n, share in triggers if actions_for(n) > 1)
        two.append(percent(sum(share for n, share in triggers if actions_for(n) > 2)))
        lines.append(_row(extra, _("{n} Ego").format(n=spent)))
    scores = [f"{odds.mean(pool, _SUCCESSES):.1f}" for pool in pools]
    lines.append(small(_("Two extra actions: {chances}").format(chances=dotted(two))))
    lines.append(small(_("Mean score: {scores}").format(scores=dotted(scores))))
    return Card([*lines, *_small_print(side)])


def complex_check(check: ComplexCheck, team: list[Side]) -> Card:
    """How many more rolls a team should need to complete a check."""
    needed = check.threshold - check.progress
    rolls = expected_rolls([side.pool for side in team], needed)
    lines = [
        dotted([_("Odds"), bold(check.name), _("{n} to go").format(n=needed)]),
        _("Expect **{rolls:.1f} rolls**, taken in turn.").format(rolls=rolls),
    ]
    each = [dotted([_title(side), _("{n:.1f} a roll").format(n=odds.mean(side.pool, worth))]) for side in team]
    return Card([*lines, *map(small, each)])


def percent(share: float) -> str:
    """A share as a percentage, to 0.1%, but never 0% or 100% for what is not certain."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 - 1e-13 else f"{share:.1%}"


def _row(share: float, label: str) -> str:
    return f"`{percent(share):>6}` {_bar(share)} {label}"


def _bar(share: float) -> str:
    return bar(round(share * 1000), 1000, _CELLS)


def _heading(side: Side) -> str:
    return dotted([f"**{_('Odds')}**", _title(side)])


def _title(side: Side) -> str:
    name = escape(side.character.name) if side.character else None
    return dotted([name, skill_title(side.skill) if side.skill else None, dice_count(side.pool.size)])


def _small_print(side: Side) -> list[str]:
    return [small(arithmetic(side.pool))] if len(side.pool.sources) > 1 else []
