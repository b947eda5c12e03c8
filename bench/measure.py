"""Times one row on both bots.

Throughput is taken in waves. Every channel first does its untimed interactions; then all send their timed
one together, and the clock runs from the first send to the last answer. So untimed work neither counts nor
competes, and the floor, driven in the same waves, pays for the same ramps.
"""

import asyncio
import gc
import itertools
import sqlite3
import statistics
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass

import psutil

from .floor_rows import FLOOR_ROWS
from .row import Table

CHANNELS = 50
MOST_ACTIONS_A_SLICE = 5000
LONGEST_REDRAW_DELAY = 2.3


@dataclass(frozen=True)
class Plan:
    rounds: int
    slice_seconds: float


async def wave(step, tables):
    gate = asyncio.Barrier(len(tables))
    replies = []

    async def play(table):
        mine = []

        async def timed(interaction):
            assert not mine, "A step times one interaction"
            with closing(interaction):
                await gate.wait()
                mine.append(await interaction)
            await gate.wait()
            assert not mine[0].failed, f"Discord refused the answer to {mine[0].data}"
            return mine[0]

        await step(table, timed)
        assert mine, "A step must time one interaction"
        replies.extend(mine)

    try:
        async with asyncio.TaskGroup() as group:
            for table in tables:
                group.create_task(play(table))
    except ExceptionGroup as failures:
        # Fifty channels tend to fail in the same way.
        raise failures.exceptions[0] from None
    return replies


def repeat(seconds, most):
    end = time.perf_counter() + seconds
    for _ in range(most):
        yield
        if time.perf_counter() > end:
            return


def journal_length(bot):
    with closing(sqlite3.connect(f"{bot.database.as_uri()}?mode=ro", uri=True)) as database:
        return database.execute("SELECT count(*) FROM journal").fetchone()[0]


class Trial:
    """One row on one bot."""

    def __init__(self, bot, row):
        self.bot = bot
        self.row = row
        self.process = psutil.Process(bot.pid)
        self.tables = []
        self.replies = []
        self.latencies = []
        self.wave_actions = self.wave_seconds = 0
        self.wave_interactions = self.cpu_seconds = self.driver_seconds = 0

    async def prepare(self):
        discord = self.bot.discord
        for number in range(CHANNELS):
            players = [discord.person(name) for name in ("Ana", "Ben", "Cleo", "Dev")]
            self.tables.append(
                Table(
                    await discord.channel(f"table-{number}"), discord.person("GM"), players, number, self.bot.database
                )
            )
        if self.row.setup:
            for table in self.tables:
                await self.row.setup(table)
        # The first wave opens the connections and fills the caches.
        await wave(self.row.step, self.tables)
        self._turns = itertools.cycle([table for table in self.tables if table.timed_alone] or self.tables)
        self._journal = journal_length(self.bot) if self.row.stores else 0
        self._edits, self._interactions = discord.channel_edits, discord.interactions

    async def one_at_a_time(self, seconds):
        for _ in repeat(seconds, MOST_ACTIONS_A_SLICE):
            [reply] = await wave(self.row.step, [next(self._turns)])
            self.latencies.append(reply.answered_at - reply.sent_at)
            self.replies.append(reply)

    async def all_at_once(self, seconds):
        interactions, cpu, driver = self.bot.discord.interactions, self._cpu(), time.process_time()
        for _ in repeat(seconds, MOST_ACTIONS_A_SLICE // CHANNELS):
            replies = await wave(self.row.step, self.tables)
            first = min(reply.sent_at for reply in replies)
            self.wave_seconds += max(reply.answered_at for reply in replies) - first
            self.wave_actions += len(replies)
            self.replies += replies
        self.wave_interactions += self.bot.discord.interactions - interactions
        self.cpu_seconds += self._cpu() - cpu
        self.driver_seconds += time.process_time() - driver

    async def conclude(self):
        discord = self.bot.discord
        # Redraws that are still due belong to this row, not to the next.
        await discord.settle(LONGEST_REDRAW_DELAY if discord.channel_edits > self._edits else 0.05)
        self.edits = (discord.channel_edits - self._edits) / (discord.interactions - self._interactions)
        self.actions = len(self.replies)
        self.calls = statistics.fmean(reply.calls for reply in self.replies)
        self.median = statistics.median(self.latencies)
        self.p99 = sorted(self.latencies)[int(len(self.latencies) * 0.99)]
        self.throughput = self.wave_actions / self.wave_seconds
        self.cpu = self.cpu_seconds / self.wave_interactions
        self.driver_cpu = self.driver_seconds / self.wave_interactions
        if self.row.stores:
            stored = journal_length(self.bot) - self._journal
            assert stored >= self.actions, f"{self.actions} actions left {stored} journal entries"
        self.replies.clear()
        for table in self.tables:
            table.channel.stored.clear()

    def _cpu(self):
        times = self.process.cpu_times()
        return times.user + times.system


@contextmanager
def undisturbed_by(other):
    """Keep the other bot's background work, and the driver's garbage collector, out of a slice."""
    other.process.suspend()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        other.process.resume()


async def compare(row, bot, floor, plan):
    trials = [Trial(bot, row), Trial(floor, FLOOR_ROWS[row.kind])]
    for trial in trials:
        await trial.prepare()
    for number in range(plan.rounds):
        order = trials[::-1] if number % 2 else trials
        for mode in (Trial.one_at_a_time, Trial.all_at_once):
            for trial, other in (order, order[::-1]):
                with undisturbed_by(other):
                    await mode(trial, plan.slice_seconds)
    for trial in trials:
        await trial.conclude()
    return trials
