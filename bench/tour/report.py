"""The tour's figures as Markdown."""

import statistics
from typing import NamedTuple

from bench.report import heading, line
from bench.row import OTHER


class Figures(NamedTuple):
    ratio: float
    median: float
    p99: float
    samples: int
    file_transfer: bool

    @property
    def over(self):
        return self.ratio > OTHER.latency and not self.file_transfer


def figures(timings, paths):
    floor = {kind: statistics.median(times) for kind, times in timings.floor.items()}
    return {
        path: Figures(
            statistics.median(times) / floor[path.kind],
            statistics.median(times),
            sorted(times)[int(len(times) * 0.99)],
            len(times),
            path in timings.file_transfers,
        )
        for path, times in timings.bot.items()
        if paths(path)
    }


def table(by_size):
    """Slowest first, with the file transfers, which have no target, at the end."""
    rows = {path: [found.get(path) for found in by_size.values()] for found in by_size.values() for path in found}

    def rank(path):
        timed = [each for each in rows[path] if each]
        return timed[0].file_transfer, -max(each.ratio for each in timed)

    columns = [f"{size.name}: {name}" for size in by_size for name in ("× floor", "median ms", "p99 ms", "n")]
    lines = [heading("Path", *columns, f"Over {OTHER.latency}×")]
    for path in sorted(rows, key=rank):
        over = ", ".join(size.name for size, each in zip(by_size, rows[path], strict=True) if each and each.over)
        flag = "file transfer" if rank(path)[0] else f"**{over}**" if over else ""
        lines.append(line(str(path), *(cell for each in rows[path] for cell in _cells(each)), flag))
    return "\n".join(lines)


def _cells(each):
    if each is None:
        return [""] * 4
    return f"{each.ratio:,.2f}×", f"{each.median * 1000:,.2f}", f"{each.p99 * 1000:,.2f}", str(each.samples)


def summary(size, found, timings):
    judged = {path: each for path, each in found.items() if not each.file_transfer}
    text = f"At {size.name} size: {len(found)} paths, {len(found) - len(judged)} of them file transfers."
    if not judged:
        return text
    worst = max(judged, key=lambda path: judged[path].ratio)
    ratios = {
        kind: statistics.median(each.ratio for path, each in judged.items() if path.kind == kind)
        for kind in sorted({path.kind for path in judged})
    }
    by_kind = ", ".join(f"{kind} {ratio:.2f}×" for kind, ratio in ratios.items())
    floor = ", ".join(f"{kind} {statistics.median(times) * 1000:.2f}" for kind, times in sorted(timings.floor.items()))
    return (
        f"{text} Of the others, {sum(each.over for each in judged.values())} are over {OTHER.latency}×; "
        f"the median is {statistics.median(each.ratio for each in judged.values()):.2f}× ({by_kind}), "
        f"and the worst is {worst} at {judged[worst].ratio:,.2f}×. The floor's medians in ms: {floor}."
    )
