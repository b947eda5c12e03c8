"""The benchmark's command line."""

import argparse
import asyncio
import tempfile
from pathlib import Path

import psutil

from tests.standin import Bot, StandIn

from . import floor_rows, journal_size, long_jobs, mutagenesis_rows, odds, profile_rows, report, rows
from .measure import Plan, compare
from .row import Row, Targets

ROWS = [*rows.ROWS, *mutagenesis_rows.ROWS, *profile_rows.ROWS]
OTHER_BOTS = {
    "least": Row("One commit, and a constant", "command", Targets(None), floor_rows.command, stores=False),
    "conventional": Row(
        "A conventional bot's roll", "command", Targets(None), rows.command("roll", "6d6", dice=6), stores=False
    ),
}
FULL = Plan(rounds=6, slice_seconds=0.2)
BRIEF = Plan(rounds=2, slice_seconds=0.15)
HISTORY = 100


def parse():
    parser = argparse.ArgumentParser(prog="python -m bench", description="Time the bot beside a constant one.")
    parser.add_argument("names", nargs="*", help="run only the rows whose name contains one of these")
    parser.add_argument("--quick", action="store_true", help="fewer and shorter rounds")
    parser.add_argument(
        "--jobs", action="store_true", help="measure the journal's size and the long jobs too, where rows are named"
    )
    parser.add_argument("--dir", type=Path, help="a folder on the disk to measure (default: the temporary one)")
    parser.add_argument("--floor-uvloop", action="store_true", help="give the floor the bot's event loop")
    parser.add_argument("--module", default="bot", help="the module to run (default: bot)")
    options = parser.parse_args()
    for name in options.names:
        if not any(name in row.name for row in ROWS):
            parser.error(f"no row {name!r}; there are: {', '.join(row.name for row in ROWS)}")
    options.rows = [row for row in ROWS if any(name in row.name for name in options.names or [""])]
    return options


def memory(*bots):
    return [psutil.Process(bot.pid).memory_info().rss / 2**20 for bot in bots]


async def other_bot(row, module, folder, floor):
    async with StandIn(history=HISTORY) as discord, Bot(discord, folder / module, module=f"bench.{module}") as bot:
        return report.row(*await compare(row, bot, floor, FULL))


async def run(options, folder):
    async with (
        StandIn(history=HISTORY, emojis=True) as discord,
        StandIn(history=HISTORY) as floor_discord,
        Bot(discord, folder / "bot", module=options.module, env={"USER_BURST": "1000000"}) as bot,
        Bot(
            floor_discord,
            folder / "floor",
            module="bench.floor",
            env={"FLOOR_UVLOOP": "1" if options.floor_uvloop else None},
        ) as floor,
    ):
        # discord.py fires on_ready two seconds after the last guild; what that starts is part of idling.
        await asyncio.sleep(0 if options.quick else 2.5)
        idle = memory(bot, floor)
        print(report.heading(*report.COLUMNS))
        floors = []
        if not options.names:
            for module, row in OTHER_BOTS.items():
                print(await other_bot(row, module, folder, floor), flush=True)
        for row in options.rows:
            try:
                trial, floor_trial = await compare(row, bot, floor, BRIEF if options.quick else FULL)
            except Exception as error:
                error.add_note(f"In the row {row.name!r}. The bot wrote:\n{discord.bot_output()}")
                raise
            floors.append(floor_trial)
            print(report.row(trial, floor_trial), flush=True)
        processes = report.processes(bot, floor, idle, memory(bot, floor))
        print("", report.notes(floors), "", processes, "", report.conditions(folder), sep="\n")
        if not options.names or options.jobs:
            print("", await journal_size.table(discord, bot), sep="\n")
            print("", await long_jobs.table(discord, bot), sep="\n")
        if not options.names or any("profile" in name for name in options.names):
            print("", await profile_rows.book(discord), sep="\n")


if __name__ == "__main__":
    options = parse()
    with tempfile.TemporaryDirectory(prefix="bench-", dir=options.dir) as scratch:
        asyncio.run(run(options, Path(scratch).resolve()))
    if not options.names or any("odds" in name for name in options.names):
        print("", odds.table(), sep="\n")
