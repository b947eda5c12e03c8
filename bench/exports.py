"""What a large export, or the statistics of a large log, does to another table's rolls."""

import asyncio
import statistics
import time

from . import rows
from .report import heading, line
from .row import Table

ENTRIES = 100_000
LONGEST = 120


async def table(discord, bot):
    people = [discord.person(name) for name in ("GM", "Ana", "Ben", "Cleo", "Dev")]
    large = Table(await discord.channel("large"), people[0], people[1:], 0, bot.database)
    await rows.party(large)
    await large.players[0].slash(large.channel, "check", skill="Mobility")
    rows.pad_journal(large, ENTRIES)
    other, roller = await discord.channel("other"), discord.person("Eve")
    lines = [
        heading(f"With {ENTRIES:,} entries", "Seconds", "Largest file, MiB", "Rolls elsewhere: median ms", "Worst ms")
    ]
    for command in ("table export", "log export", "log stats"):
        start, latencies = time.perf_counter(), []
        working = asyncio.create_task(large.gm.slash(large.channel, command))
        while not working.done() and time.perf_counter() < start + LONGEST:
            reply = await roller.slash(other, "roll", dice=6)
            latencies.append(1000 * (reply.answered_at - reply.sent_at))
            await asyncio.sleep(0.005)
        sizes = [len(file.data) / 2**20 for file in (await working).files.values()]
        assert bool(sizes) == command.endswith("export"), working.result()
        figures = time.perf_counter() - start, max(sizes, default=0), statistics.median(latencies), max(latencies)
        lines.append(line(f"/{command}", *(f"{figure:.1f}" for figure in figures)))
    return "\n".join(lines)
