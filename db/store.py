"""The tables: a bounded cache, a lock for each, and the way to commit."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from db.journal import Entry, Stored
from db.memos import Memos
from db.opening import connect
from db.table import Table, Work
from db.writer import WRITES, AlreadyApplied, Writer

CACHED_TABLES = 1000

_LOAD = """
SELECT (SELECT coalesce(max(number), 0) FROM journal WHERE table_id = :id),
       (SELECT '[' || coalesce(group_concat(data), '') || ']' FROM entities WHERE table_id = :id)
"""
_entities: msgspec.json.Decoder[list[Any]] = msgspec.json.Decoder(list[Stored])


class _Slot:
    """A table's place in the cache. It stays there while any action holds it or waits for it."""

    __slots__ = ("lock", "table", "users")

    def __init__(self) -> None:
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.users = 0

    def release(self) -> None:
        self.users -= 1
        self.lock.release()


class Hold:
    """One action's exclusive hold on a table. It ends with `commit` or `release`."""

    __slots__ = ("_slot", "_writer", "seen", "table")

    def __init__(self, slot: _Slot, writer: Writer, table: Table, seen: int) -> None:
        self._slot: _Slot | None = slot
        self._writer = writer
        self.table = table
        self.seen = seen
        """The table's serial when the action arrived. Higher ids were drawn while it waited."""

    async def commit(self, work: Work, entry: Entry) -> None:
        slot = self._slot
        assert slot is not None, "the hold has ended"
        stored = asyncio.get_running_loop().create_future()

        # The writer swaps the state and unlocks, so cancelling the action cannot part memory from disk.
        def done(failure: Exception | None) -> None:
            if failure is None:
                slot.table = Table(work.id, work.serial, work.shelves)
            elif not isinstance(failure, AlreadyApplied):
                slot.table = None
            slot.release()
            if not stored.cancelled():
                stored.set_result(failure)

        self._writer.write(entry, done)
        self._slot = None
        if failure := await stored:
            raise failure

    def release(self) -> None:
        if self._slot:
            self._slot.release()
            self._slot = None


class Store:
    def __init__(self, connection: aiosqlite.Connection, cached_tables: int) -> None:
        self._connection = connection
        self._cached_tables = cached_tables
        self._slots: OrderedDict[int, _Slot] = OrderedDict()
        self._writer = Writer(connection)
        self.memos = Memos(connection)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, cached_tables: int = CACHED_TABLES) -> AsyncIterator["Store"]:
        async with AsyncExitStack() as stack:
            connection = await connect(path, stack)
            await connection.executescript(WRITES)
            store = cls(connection, cached_tables)
            stack.push_async_callback(store._writer.finish)
            yield store

    async def read(self, table_id: int) -> Table:
        """The latest committed state. A table in the cache is read without waiting for its lock."""
        if table := self._slot(table_id).table:
            return table
        hold = await self.hold(table_id)
        hold.release()
        return hold.table

    async def entry(self, table_id: int, interaction: int) -> Entry | None:
        query = "SELECT entry FROM journal WHERE interaction = ? AND table_id = ?"
        for (entry,) in await self._connection.execute_fetchall(query, (interaction, table_id)):
            return msgspec.json.decode(entry, type=Entry)
        return None

    async def hold(self, table_id: int) -> Hold:
        slot = self._slot(table_id)
        arrived_at = slot.table
        slot.users += 1
        try:
            await slot.lock.acquire()
        except BaseException:
            slot.users -= 1
            raise
        try:
            table = slot.table = slot.table or await self._load(table_id)
        except BaseException:
            slot.release()
            raise
        return Hold(slot, self._writer, table, (arrived_at or table).serial)

    async def _load(self, table_id: int) -> Table:
        ((serial, entities),) = await self._connection.execute_fetchall(_LOAD, {"id": table_id})
        return Table.of(table_id, serial, _entities.decode(entities))

    def _slot(self, table_id: int) -> _Slot:
        slots = self._slots
        if table_id in slots:
            slots.move_to_end(table_id)
            return slots[table_id]
        while len(slots) >= self._cached_tables:
            idle = next((key for key, slot in slots.items() if not slot.users), None)
            if idle is None:
                break
            del slots[idle]
        slot = slots[table_id] = _Slot()
        return slot
