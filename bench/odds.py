"""A first, uncached answer about odds, beside icepool on the same question."""

import statistics
import time

import icepool

from rules import odds
from rules.pool import build_pool

REPEATS = 30
TWELVE = build_pool(None, 12)


def forget():
    for function in vars(odds).values():
        getattr(function, "cache_clear", lambda: None)()


def our_check():
    forget()
    return odds.pass_and_botch(TWELVE, 4)


def our_contest():
    forget()
    return tuple(odds.contest(TWELVE, TWELVE))


# Each call makes its die anew, since icepool caches sums on the die.
def their_check():
    face = icepool.Die([icepool.Vector(v) for v in [(0, 1), (0, 0), (0, 0), (1, 0), (1, 0), (1, 0)]])
    throws = 12 @ face
    passes = sum(n for (successes, _), n in throws.items() if successes >= 4)
    botches = sum(n for (successes, ones), n in throws.items() if successes < 4 and ones > successes)
    return passes / throws.denominator(), botches / throws.denominator()


def their_contest():
    rank = 12 @ icepool.Die([0, 0, 0, 100, 100, 101])
    sign = (rank - rank).sign()
    return tuple(float(sign.probability(outcome)) for outcome in (1, 0, -1))


def milliseconds(answer):
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        answer()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def table():
    lines = ["| Odds, uncached | ms | icepool ms | Faster by | Target | Met |", "|-|-|-|-|-|-|"]
    for name, ours, theirs in [
        ("12 dice against 4", our_check, their_check),
        ("12 against 12", our_contest, their_contest),
    ]:
        assert all(abs(a - b) < 1e-12 for a, b in zip(ours(), theirs(), strict=True))
        our_time, their_time = milliseconds(ours), milliseconds(theirs)
        ratio = their_time / our_time
        met = "yes" if ratio >= 2 else "**no**"
        lines.append(f"| {name} | {our_time:.2f} | {their_time:.2f} | {ratio:.1f}× | ≥ 2× | {met} |")
    return "\n".join(lines)
