"""One process with 10,000 tables, most of them out of its cache."""

import asyncio
import random
import statistics
import tempfile
from pathlib import Path

import psutil

from tests.standin import Bot, StandIn

from . import rows
from .measure import CHANNELS
from .report import heading, line
from .row import Table

TABLES = 10_000
ACTIONS = 200_000
READINGS = 4
SAMPLE = 500


async def check(table):
    reply = await table.players[0].slash(table.channel, "check", skill="Mobility")
    assert "8 dice" in reply.text, reply
    table.channel.stored.clear()
    return 1000 * (reply.answered_at - reply.sent_at)


async def in_waves(action, tables):
    for at in range(0, len(tables), CHANNELS):
        await asyncio.gather(*map(action, tables[at : at + CHANNELS]))


async def run(folder):
    def show(name, figure):
        print(line(name, figure), flush=True)

    settings = {"USER_BURST": "1000000"}
    async with StandIn(history=1) as discord:
        gm, *players = (discord.person(name) for name in ("GM", "Ana", "Ben", "Cleo", "Dev"))
        bot = Bot(discord, folder, env=settings)
        print(heading(f"{TABLES:,} tables of 5 characters", "Figure"))
        tables = [Table(await discord.channel(f"table-{number}"), gm, players) for number in range(TABLES)]
        async with bot:
            show("Start, new database", f"{bot.startup_seconds:.2f} s")
            await in_waves(rows.party, tables)
            await bot.restart()
            show("Start, full database", f"{bot.startup_seconds:.2f} s")
            sample = random.Random(1).sample(tables, SAMPLE)
            for state in ("not in the cache", "in the cache"):
                times = [await check(table) for table in sample]
                p99 = statistics.quantiles(times, n=100)[-1]
                show(f"/check, {state}: median and p99", f"{statistics.median(times):.2f} and {p99:.2f} ms")
            for reading in range(1, READINGS + 1):
                await in_waves(check, random.Random(reading).choices(tables, k=ACTIONS // READINGS))
                memory = psutil.Process(bot.pid).memory_info().rss / 2**20
                show(f"Memory after {reading * ACTIONS // READINGS:,} checks", f"{memory:.0f} MiB")
            show("Database", f"{bot.database.stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="bench-") as scratch:
        asyncio.run(run(Path(scratch)))
