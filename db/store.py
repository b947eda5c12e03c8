"""The tables: a bounded cache, a lock for each, and the way to commit."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from db import kinds
from db.file import read_only, unreadable
from db.history import NEWEST_NUMBER, History
from db.housekeeping import Housekeeping
from db.memos import Memos
from db.opening import connect
from db.presence import Presence
from db.quota import LARGEST_STATE, MOST_ENTITIES, SERVER_MIB, Quota, TableFull
from db.table import Ids, Table, Work
from db.writer import WRITES, AlreadyApplied, Commit, Encoded, Writer, encode
from rules.table import Links

CACHED_TABLES = 1000
CACHED_ENTITIES = 30_000
"""In all of those tables together, so that large ones cannot fill the memory."""

_LOAD = f"""SELECT CAST('[' || coalesce(group_concat(data), '') || ']' AS BLOB), ({NEWEST_NUMBER})
            FROM entities WHERE table_id = :log"""


class _Slot:
    """A table's place in the cache. It stays there while any action holds it or waits for it."""

    __slots__ = ("entities", "lock", "size", "table", "users")

    def __init__(self) -> None:
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.users = self.entities = self.size = 0

    def release(self) -> None:
        """Unlock the table. Doing so again does nothing."""
        self.users -= 1
        self.lock.release()


class Hold:
    """One action's exclusive hold on a table. It ends with a commit, or with its `with` block."""

    __slots__ = ("on_arrival", "slot", "table")

    def __init__(self, slot: _Slot, table: Table, on_arrival: Table) -> None:
        self.slot: _Slot | None = slot
        self.table = table
        self.on_arrival = on_arrival
        """The table as it was before the action waited for the lock."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.release()

    def release(self) -> None:
        """Unlock the table. Doing so again does nothing."""
        if self.slot:
            self.slot.release()
            self.slot = None


class Holds(list[Hold]):
    """The holds of an action that may take several tables."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        for hold in self:
            hold.release()


class Store:
    """The open database: tables to read, lock and commit, and the journal, memos and jobs beside them."""

    def __init__(
        self, path: Path, writing: aiosqlite.Connection, reading: aiosqlite.Connection, cached: int, quota: int
    ) -> None:
        self.path = path
        self._connection = writing
        self._cached_tables = cached
        self._slots: OrderedDict[int, _Slot] = OrderedDict()
        self._entities = 0
        self._ids = Ids()
        self._writer = Writer(writing)
        self.memos = Memos(writing)
        self.history = History(reading)
        self.housekeeping = Housekeeping(writing, path)
        self.presence = Presence(writing)
        self.quota = Quota(path, quota)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path, cached_tables: int = CACHED_TABLES, quota_mib: int = SERVER_MIB
    ) -> AsyncIterator["Store"]:
        """Open and migrate a database for the length of the block. Raises Unusable if it cannot be played on."""
        async with AsyncExitStack() as stack:
            writing = await connect(path, stack)
            await writing.executescript(WRITES)
            reading = await stack.enter_async_context(aiosqlite.connect(read_only(path), uri=True))
            store = cls(path, writing, reading, cached_tables, quota_mib)
            try:
                newest = await writing.execute_fetchall("SELECT number FROM journal ORDER BY rowid DESC LIMIT 1")
            except sqlite3.DatabaseError as error:
                raise unreadable(path, error) from error
            for (number,) in newest:
                store._ids.draw(after=number)
            stack.push_async_callback(store._writer.finish)
            yield store

    @asynccontextmanager
    async def long_read(self) -> AsyncIterator[History]:
        """The journal on a connection of its own, for a search that would hold up other tables' reads."""
        async with aiosqlite.connect(read_only(self.path), uri=True) as connection:
            yield History(connection)

    @property
    def commits(self) -> int:
        """How many there have been since the start."""
        return self._writer.commits

    def new_id(self, now: int) -> int:
        """An id for something that is stored outside any action. `now` is in milliseconds."""
        return self._ids.draw(after=now * 1000)

    async def read(self, table_id: int) -> Table:
        """The latest committed state. A table in the cache is read without waiting for its lock."""
        if table := self._slot(table_id).table:
            return table
        with await self.hold(table_id) as hold:
            return hold.table

    async def table_for(self, channel: int, parent: int | None) -> Table:
        """The table that a channel or thread plays at, by way of any links."""
        table = await self.read(parent or channel)
        while links := table.all(Links).get(0):
            if parent and channel in links.alone:
                table, parent = await self.read(channel), None
            elif links.to:
                table = await self.read(links.to)
            else:
                break
        return table

    async def hold(self, table_id: int) -> Hold:
        """Wait for a table's lock, and load the table if it is not in the cache."""
        slot = self._slot(table_id)
        on_arrival = slot.table
        slot.users += 1
        try:
            await slot.lock.acquire()
        except BaseException:
            slot.users -= 1
            raise
        try:
            if (table := slot.table) is None:
                table = await self._load(slot, table_id)
        except BaseException:
            slot.release()
            raise
        return Hold(slot, table, on_arrival or table)

    async def commit(self, parts: Sequence[tuple[Hold, Commit]]) -> None:
        """Store the work on one table, or on several at once, and end the holds.

        Raises TableFull or ServerFull past a limit, and AlreadyApplied for an interaction that is stored.
        """
        writes: list[tuple[_Slot, Work, Encoded]] = []
        for hold, commit in parts:
            assert hold.slot, "a hold has ended"
            work, entry, encoded = commit.work, commit.entry, encode(commit)
            _require_room(hold.slot, work, encoded.growth)
            size = encoded.entry_bytes + encoded.growth
            # Timers, deletions and erasures go on in a server that is full.
            exempt = entry.user <= 0 or (entry.barrier and encoded.growth <= 0)
            if not (self.quota.take_if_known(commit.guild, size) or exempt):
                await self.quota.take(commit.guild, size)
            writes.append((hold.slot, work, encoded))
        stored = asyncio.get_running_loop().create_future()

        # The writer swaps the state and unlocks, so cancelling the action cannot part memory from disk.
        def done(failure: Exception | None) -> None:
            for slot, work, encoded in writes:
                if failure is None and work.touched:
                    slot.size += encoded.growth
                    self._keep(slot, work.as_committed())
                elif failure and not isinstance(failure, AlreadyApplied):
                    self._keep(slot, None)
                slot.release()
            if not stored.cancelled():
                stored.set_result(failure)

        self._writer.write([row for _, _, encoded in writes for row in encoded.rows], done)
        for hold, _ in parts:
            hold.slot = None
        if failure := await stored:
            raise failure

    async def drop_state(self, table_id: int) -> None:
        """Remove a table's entities and its timer, with no entry in its log."""
        with await self.hold(table_id):
            try:
                await self.housekeeping.drop_state(table_id)
            finally:
                self._keep(self._slot(table_id), None)

    async def _load(self, slot: _Slot, table_id: int) -> Table:
        ((entities, newest),) = await self._connection.execute_fetchall(_LOAD, {"log": table_id})
        self._ids.draw(after=newest or 0)  # The clock may have been ahead when the table last played.
        table, slot.size = Table.of(table_id, kinds.decoder(many=True).decode(entities), self._ids), len(entities)
        self._keep(slot, table)
        return table

    def _slot(self, table_id: int) -> _Slot:
        slots = self._slots
        if table_id in slots:
            slots.move_to_end(table_id)
            return slots[table_id]
        self._make_room(tables=1)
        slot = slots[table_id] = _Slot()
        return slot

    def _keep(self, slot: _Slot, table: Table | None) -> None:
        entities = sum(map(len, table.by_kind.values())) if table else 0
        self._entities += entities - slot.entities
        slot.table, slot.entities = table, entities
        self._make_room(tables=0)

    def _make_room(self, tables: int) -> None:
        slots = self._slots
        while len(slots) + tables > self._cached_tables or self._entities > CACHED_ENTITIES:
            idle = next((key for key, slot in slots.items() if not slot.users), None)
            if idle is None:
                return
            self._entities -= slots.pop(idle).entities


def _require_room(slot: _Slot, work: Work, growth: int) -> None:
    if growth > 0 and (slot.size + growth > LARGEST_STATE or sum(map(len, work.by_kind.values())) > MOST_ENTITIES):
        raise TableFull
