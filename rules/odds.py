"""Exact chances. They weigh every possible result and ask the functions that judge a real roll."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from math import comb
from typing import NamedTuple, TypeVar

from rules.check import Result, score
from rules.open_roll import standing
from rules.pool import Pool

K = TypeVar("K", bound=Hashable)


class Contest(NamedTuple):
    """The chances of an opposed roll, for whoever starts it."""

    win: float
    tie: float
    loss: float


@lru_cache(maxsize=64)
def results(dice: int, added_successes: int, added_triggers: int) -> list[tuple[Result, int]]:
    """Every way to count the dice, with how many of the 6**dice throws give it."""
    found = []
    for sixes in range(dice + 1):
        for fours_and_fives in range(dice - sixes + 1):
            rest = dice - sixes - fours_and_fives
            ways = comb(dice, sixes) * comb(dice - sixes, fours_and_fives) * 2**fours_and_fives
            successes, triggers = score(fours_and_fives, sixes, added_successes, added_triggers)
            found += [
                (Result(successes, triggers, ones, not dice), ways * comb(rest, ones) * 2 ** (rest - ones))
                for ones in range(rest + 1)
            ]
    return found


def spread(pool: Pool, figure: Callable[[Result], K]) -> Mapping[K, float]:
    """The chance of each value of a figure. Like `mean`, it is cached for a figure that is always the same function."""
    return _spread(pool.dice, pool.added_successes, pool.added_triggers, figure)


def mean(pool: Pool, figure: Callable[[Result], int]) -> float:
    """The average of a figure, such as the successes, over all rolls of this pool."""
    return _mean(pool.dice, pool.added_successes, pool.added_triggers, figure)


@lru_cache(maxsize=256)
def _spread(dice: int, added_successes: int, added_triggers: int, figure: Callable[[Result], K]) -> Mapping[K, float]:
    ways_to: dict[K, int] = defaultdict(int)
    for result, ways in results(dice, added_successes, added_triggers):
        ways_to[figure(result)] += ways
    throws = 6**dice
    return {value: ways / throws for value, ways in ways_to.items()}


@lru_cache(maxsize=256)
def _mean(dice: int, added_successes: int, added_triggers: int, figure: Callable[[Result], int]) -> float:
    return sum([value * share for value, share in _spread(dice, added_successes, added_triggers, figure).items()])


def pass_and_botch(pool: Pool, difficulty: int | None) -> tuple[float, float]:
    """The chance that this pool passes, and the chance that it botches."""
    passes = botches = 0
    for result, ways in _without_triggers(pool.dice, pool.added_successes):
        if result.passes(difficulty):
            passes += ways
        elif result.botches(difficulty):
            botches += ways
    throws = 6**pool.dice
    return passes / throws, botches / throws


@lru_cache(maxsize=64)
def _without_triggers(dice: int, added_successes: int) -> list[tuple[Result, int]]:
    """As `results`, for questions in which a 6 is a success like any other. Twelve dice have a fifth as many."""
    return [
        (
            Result(*score(hits, 0, added_successes, 0), ones, not dice),
            comb(dice, hits) * 3**hits * comb(dice - hits, ones) * 2 ** (dice - hits - ones),
        )
        for hits in range(dice + 1)
        for ones in range(dice - hits + 1)
    ]


def contest(initiator: Pool, opponent: Pool) -> Contest:
    """The chances that the initiator wins, ties and loses an opposed roll."""
    ours, theirs = spread(initiator, standing), spread(opponent, standing)
    win = tie = loss = ours_below = theirs_below = 0.0
    for rank in sorted(ours.keys() | theirs.keys()):
        our_share, their_share = ours.get(rank, 0.0), theirs.get(rank, 0.0)
        win += our_share * theirs_below
        tie += our_share * their_share
        loss += their_share * ours_below
        ours_below += our_share
        theirs_below += their_share
    return Contest(win, tie, loss)
