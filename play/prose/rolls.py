"""All the orders of a post, in turn: all or none, and never so that a refusal depends on the dice.

A post that could be refused because of how its first dice fell would let its author throw away a bad roll. So its
orders are first tried on a copy of the table with fixed dice, which finds the mistakes. Once a real die has fallen,
an order that has become impossible is skipped, and the rest stands.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from db.journal import Audience
from db.table import Work
from play import visibility
from play.action import Action
from play.prose.orders import Result, carry_out
from play.reading.brackets import Order
from play.refusal import Question, Refusal, Undecided

MOST_ORDERS = 5
_OPEN_TO_SECRET = (Audience.TABLE, Audience.DICE_ONLY, Audience.BLIND, Audience.GMS)


class Skipped(NamedTuple):
    """An order that the dice before it have made impossible."""

    typed: str


class _FixedDice(NamedTuple):
    face: int

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return (self.face,) * count


_SUCCESSES, _FAILURES = _FixedDice(4), _FixedDice(2)


def results(action: Action, who: int | None, orders: Sequence[Order]) -> Iterator[Result | Skipped]:
    """Carry out the orders, giving each one's result while the action is as that order left it.

    It refuses only before the first die. In the end the action has the narrowest audience of any order, and if
    that hides dice or a difficulty, it discloses what the other orders have shown.
    """
    if len(orders) > MOST_ORDERS:
        raise Refusal("A post holds at most {most} rolls; this has {n}.", most=MOST_ORDERS, n=len(orders))
    if len(orders) > 1:
        _require_possible(action, who, orders)
    audiences, seen = [action.audience], []
    for order in orders:
        action.audience, action.note, earlier = Audience.TABLE, None, len(action.rolls)
        if action.rolls and any(_mistake(action, who, [order], dice) for dice in (_SUCCESSES, _FAILURES)):
            yield Skipped(order.typed)
        else:
            yield carry_out(action, who, order)
        audiences.append(action.audience)
        if visibility.rolls_in_the_open(action):
            seen += visibility.for_players(action.rolls[earlier:], action.audience)
    action.audience, action.note = max(audiences, key=_OPEN_TO_SECRET.index), None
    if action.audience is Audience.BLIND or (action.audience is Audience.DICE_ONLY and len(orders) > 1):
        action.disclosed += seen


def _require_possible(action: Action, who: int | None, orders: Sequence[Order]) -> None:
    """Ask any question, and refuse what fails whether the rolls go well or badly."""
    mistake = _mistake(action, who, orders, _SUCCESSES)
    if mistake and (isinstance(mistake, Question | Undecided) or _mistake(action, who, orders, _FAILURES)):
        raise mistake


def _mistake(action: Action, who: int | None, orders: Sequence[Order], dice: _FixedDice) -> Refusal | None:
    dry_run = _copy_of(action, dice)
    for position, order in enumerate(orders):
        dry_run.rolls = list(action.rolls)  # So that each order can still ask which situational effects count.
        try:
            carry_out(dry_run, who, order)
        except Question as question:
            # A yes holds for one turn, and a turn that begins within the post has a new token at each try.
            return Refusal(question.message, **question.values) if position else question
        except Refusal as refusal:
            return refusal
    return None


def _copy_of(action: Action, dice: _FixedDice) -> Action:
    table = Work(action.table.committed, action.table.now)
    for change in action.table.changes():
        (table.put if change.after else table.drop)(change.entity)
    copy = Action(table, action.place, action.user, dice)
    copy.on_arrival, copy.confirmed, copy.decisions = action.on_arrival, action.confirmed, action.decisions
    copy.library = action.library
    return copy
