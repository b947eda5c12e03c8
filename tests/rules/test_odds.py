import random
from collections import Counter
from functools import cache
from itertools import product
from math import sqrt

import icepool
import pytest

from play.rolling.dice import SystemDice
from rules import odds
from rules.check import count
from rules.complex_check import worth
from rules.odds_of_a_team import expected_rolls
from rules.open_roll import helper_difficulty, judge_opposed
from rules.pool import Origin, Pool, Source, build_pool

# Successes, triggers and ones of each face, written down apart from the bot's own rules.
FACE = icepool.Die([icepool.Vector(v) for v in [(0, 0, 1), (0, 0, 0), (0, 0, 0), (1, 0, 0), (1, 0, 0), (1, 1, 0)]])


def pool(dice):
    return build_pool(None, dice)


def test_worked_cases():
    assert odds.pass_and_botch(pool(12), 4) == pytest.approx((0.927001953, 0.033027241), abs=1e-9)
    assert odds.contest(pool(12), pool(12)) == pytest.approx((0.480271691, 0.039456618, 0.480271691), abs=1e-9)


@pytest.mark.parametrize(("dice", "added"), [(1, 0), (2, 1), (5, -1), (8, 0), (12, 0), (15, 2)])
def test_checks_agree_with_icepool(dice, added):
    ours = Pool.of([Source(Origin.BARE, dice), Source(Origin.EFFECT, successes=added)])
    theirs = (min(dice, 12) @ FACE).map(lambda v: (max(0, v[0] + added + max(0, dice - 12)), v[1], v[2]), star=False)
    for needed in range(13):
        passes = sum(n for (successes, _, _), n in theirs.items() if successes >= needed)
        botches = sum(n for (successes, _, ones), n in theirs.items() if successes < needed and ones > successes)
        assert odds.pass_and_botch(ours, needed) == (passes / theirs.denominator(), botches / theirs.denominator())
    triggers = theirs.marginals[1]
    assert odds.spread(ours, lambda r: r.triggers) == {n: float(triggers.probability(n)) for n in triggers}


@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (8, 5), (3, 12)])
def test_contests_agree_with_icepool(ours, theirs):
    rank = icepool.Die([0, 0, 0, 100, 100, 101])
    margin = ours @ rank - theirs @ rank
    expected = [float(margin.probability(sign, 0)) for sign in (">", "==", "<")]
    assert odds.contest(pool(ours), pool(theirs)) == pytest.approx(expected, abs=1e-12)


def test_contests_agree_with_the_judge_on_every_throw():
    throws = list(product(range(1, 7), repeat=2))
    verdicts = Counter(judge_opposed(count(a, 0, 0), count(b, 0, 0), ties=True)[0] for a in throws for b in throws)
    assert odds.contest(pool(2), pool(2)) == pytest.approx([verdicts[won] / 6**4 for won in (True, None, False)])


def test_expected_rolls_agree_with_icepool():
    team, face = [1, 5, 3], icepool.Die([0, 0, 0, 1, 1, 2])

    @cache
    def after(rolls):
        return icepool.Die([0]) if rolls == 0 else (after(rolls - 1) + team[(rolls - 1) % 3] @ face).clip(0, 20)

    expected = sum(float(after(rolls).probability("<", 20)) for rolls in range(80))
    assert expected_rolls([pool(dice) for dice in team], 20) == pytest.approx(expected, abs=1e-4)


def rolls_point_by_point(team, needed):
    """`to_go[i][n]` is the rolls expected when member i is up and n points are needed."""
    spreads, size = [odds.spread(each, worth) for each in team], len(team)
    to_go = [[0.0] for _ in team]
    for n in range(1, needed + 1):
        steps = [
            1 + sum(share * to_go[(i + 1) % size][n - points] for points, share in spread.items() if 0 < points < n)
            for i, spread in enumerate(spreads)
        ]
        for first in range(size):
            total, all_blank = 0.0, 1.0
            for i in [*range(first, size), *range(first)]:
                total, all_blank = total + all_blank * steps[i], all_blank * spreads[i].get(0, 0.0)
            to_go[first].append(total / (1 - all_blank))
    return to_go[0][needed]


def test_expected_rolls_agree_with_working_them_out_point_by_point():
    def member(dice, successes=0, triggers=0):
        return Pool.of([Source(Origin.BARE, dice), Source(Origin.EFFECT, successes=successes, triggers=triggers)])

    draw = random.Random(2027)
    cases = [
        ([member(12)] * 12, 500),
        ([member(1)], 500),
        ([member(1, -1), *[member(0)] * 11], 500),
        ([member(8, -7, -7)], 500),
        ([member(8, -7, -8), member(0)], 1),
        ([member(50, 50, 50)], 500),
        ([member(3)], 0),
    ]
    while len(cases) < 150:
        added = [0, 0, 0, 0, *range(-4, 5)]
        team = [member(draw.randint(0, 16), *draw.choices(added, k=2)) for _ in range(draw.randint(1, 12))]
        if any(odds.mean(each, worth) for each in team):
            cases.append((team, round(500 ** draw.random())))
    for team, needed in cases:
        assert expected_rolls(team, needed) == pytest.approx(rolls_point_by_point(team, needed), abs=1e-4)


def test_the_dice_are_fair_and_agree_with_the_odds():
    dice, rolls = SystemDice(random.Random(2027).randrange), 30_000
    thrown = [dice.roll(8) for _ in range(rolls)]

    def agrees(hits, chance):
        return abs(hits - rolls * chance) < 4 * sqrt(rolls * chance * (1 - chance))

    for place in range(7):
        pairs = Counter(faces[place : place + 2] for faces in thrown)
        assert all(agrees(pairs[pair], 1 / 36) for pair in product(range(1, 7), repeat=2))
    results = [count(faces, 0, 0) for faces in thrown]
    passes, botches = odds.pass_and_botch(pool(8), 4)
    assert agrees(sum(result.passes(4) for result in results), passes)
    assert agrees(sum(result.botches(4) for result in results), botches)
    assert sum(map(worth, results)) / rolls == pytest.approx(odds.mean(pool(8), worth), abs=0.05)


@pytest.mark.parametrize(("task", "ladder"), [(1, [2, 4, 6]), (3, [4, 6, 8]), (8, [10, 12, 14]), (11, [13, 15, 17])])
def test_helpers_climb_the_rungs(task, ladder):
    assert [helper_difficulty(task, earlier, ()) for earlier in range(3)] == ladder
