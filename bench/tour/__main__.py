"""The tour's command line."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from bench.report import conditions

from . import laps, report
from .driver import started
from .tour_table import TEN_TIMES, USUAL

FULL = {USUAL: 60, TEN_TIMES: 90}
BRIEF = {USUAL: 8, TEN_TIMES: 12}
"""Seconds of laps at each size."""


def parse():
    parser = argparse.ArgumentParser(prog="python -m bench.tour", description="Time every path beside a constant bot.")
    parser.add_argument("names", nargs="*", help="time only the paths whose name contains one of these")
    parser.add_argument("--quick", action="store_true", help="fewer laps")
    parser.add_argument("--large", action="store_true", help="only at ten times the usual size")
    parser.add_argument("--dir", type=Path, help="a folder on the disk to measure (default: the temporary one)")
    return parser.parse_args()


async def run(options, folder):
    def wanted(path):
        return any(name in str(path) for name in options.names or [""])

    async with started(folder) as driver:
        visited = await laps.dry_run(driver, TEN_TIMES.with_short_log())
        for name in options.names:
            if not any(name in str(path) for paths in visited.values() for path in paths):
                raise SystemExit(f"No path's name contains {name!r}.")
        scripts = [script for script, paths in visited.items() if any(map(wanted, paths))]
        timings = {
            size: await laps.measure(driver, size, scripts, seconds)
            for size, seconds in (BRIEF if options.quick else FULL).items()
            if size is TEN_TIMES or not options.large
        }
    found = {size: report.figures(timings[size], wanted) for size in timings}
    summaries = [report.summary(size, found[size], timings[size]) for size in timings]
    print(report.table(found), "", conditions(folder), "", *summaries, sep="\n")


if __name__ == "__main__":
    options = parse()
    with tempfile.TemporaryDirectory(prefix="tour-", dir=options.dir) as scratch:
        asyncio.run(run(options, Path(scratch).resolve()))
