"""What long work on a large log does to another table's rolls."""

import asyncio
import gc
import sqlite3
import statistics
import time
from contextlib import closing

from tests.standin import Upload

from . import rows
from .report import heading, line
from .row import Table

ENTRIES = 100_000
LONGEST = 180


async def table(discord, bot):
    gm = discord.person("GM", manage_channels=True)
    players = [discord.person(name) for name in ("Ana", "Ben", "Cleo", "Dev")]
    large = Table(await discord.channel("large"), gm, players, 0, bot.database)
    await rows.party(large)
    await players[0].slash(large.channel, "check", skill="Mobility")
    rows.pad_journal(large, ENTRIES)
    other, roller = await discord.channel("other"), discord.person("Eve")
    lines = [heading(f"With {ENTRIES:,} entries", "Seconds", "Rolls elsewhere: median ms", "Worst ms")]

    async def timed(name, asking, says):
        async def work():
            reply = await asking
            await discord.until(lambda: says in str([reply.text, *(m.text for m in reply.followups)]), LONGEST)
            while unfinished(bot):  # noqa: ASYNC110 - another process does the work
                await asyncio.sleep(0.05)
            return reply

        start, latencies, working = time.perf_counter(), [], asyncio.create_task(work())
        gc.disable()  # A collection in this process takes up to 90 ms, and would count against the roll in hand.
        while not working.done():
            reply = await roller.slash(other, "roll", dice=6)
            latencies.append(1000 * (reply.answered_at - reply.sent_at))
            await asyncio.sleep(0.005)
        gc.enable()
        figures = time.perf_counter() - start, statistics.median(latencies), max(latencies)
        lines.append(line(name, *(f"{figure:.1f}" for figure in figures)))
        return working.result()

    (export,) = (await timed("/table export", gm.slash(large.channel, "table export"), "campaign")).files.values()
    await timed("/log export", gm.slash(large.channel, "log export"), "log")
    await timed("/log stats, all rolls", gm.click(await gm.slash(large.channel, "log stats"), "All rolls"), "luck")
    copy = await discord.channel("copy")
    await gm.slash(copy, "table gm")
    await timed("/table import", gm.slash(copy, "table import", file=Upload("table.zip", export.data)), "imported")
    offer = await gm.slash(copy, "table delete")
    await discord.settle()
    await timed("/table delete", gm.click([offer.message, *offer.followups][-1], "Delete the table"), "deleted")
    sure = await players[0].click(await players[0].slash(large.channel, "privacy"), "Delete mine")
    await timed("Erasing the data of their author", players[0].click(sure, "Delete all my data"), "deleted")
    return "\n".join(lines)


def unfinished(bot):
    """Job 0 is the compaction, which waits for a quiet spell."""
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT 1 FROM jobs WHERE id").fetchall()
