"""How much the database grows with each action, indexes and unused space included."""

import sqlite3
import statistics
from contextlib import closing
from functools import partial

from . import rows
from .report import heading, line
from .row import Table

ACTIONS = 1000


async def table(discord, bot):
    async def new_table():
        people = [discord.person(name) for name in ("GM", "Ana", "Ben", "Cleo", "Dev")]
        return Table(await discord.channel("growing"), people[0], people[1:])

    fight, market = await new_table(), await new_table()
    await rows.fight_of(20)(fight)
    await rows.party(market)
    ana = market.players[0]
    for number in range(60):
        await ana.slash(market.channel, "gear add", item=f"Relic {number}", stats="tech III")
    await ana.slash(market.channel, "gear money", amount="1000000")

    def command(name, **options):
        return lambda measured: measured(ana.slash(market.channel, name, **options))

    actions = [
        ("A check", None, command("check", skill="Mobility", difficulty="4")),
        ("A payment, on a sheet of 60 items", 600, command("gear money", amount="1", to="Fendi")),
        ("A turn among 20", 2000, partial(rows.next_turn, fight)),
    ]
    lines, growth = [heading("On disk", "Bytes", "Target", "Met")], []

    async def measured(asking):
        before = used(bot)
        reply = await asking
        growth.append(used(bot) - before)
        return reply

    for name, target, action in actions:
        growth.clear()
        for _ in range(ACTIONS):
            await action(measured)
        size = statistics.mean(growth)
        verdict = (f"≤ {target:,}", "yes" if size <= target else "**no**") if target else ("", "")
        lines.append(line(name, f"{size:,.0f}", *verdict))
    return "\n".join(lines)


def used(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        query = """SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return database.execute(query).fetchone()[0]
