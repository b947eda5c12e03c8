"""The tables: a bounded cache, a lock for each, and the way to commit."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite
import msgspec

from db.file import read_only, unreadable
from db.history import History
from db.housekeeping import Housekeeping
from db.journal import Entry, Stored
from db.memos import Memos
from db.opening import connect
from db.table import Ids, Table, Work
from db.writer import WRITES, AlreadyApplied, Writer
from rules.table import Links

CACHED_TABLES = 1000
CACHED_ENTITIES = 30_000
"""In all of those tables together, so that large ones cannot fill the memory."""

_LOAD = "SELECT '[' || coalesce(group_concat(data), '') || ']' FROM entities WHERE table_id = ?"
_entities: msgspec.json.Decoder[list[Any]] = msgspec.json.Decoder(list[Stored])


class _Slot:
    """A table's place in the cache. It stays there while any action holds it or waits for it."""

    __slots__ = ("entities", "lock", "table", "users")

    def __init__(self) -> None:
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.users = self.entities = 0

    def release(self) -> None:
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
    def __init__(self, path: Path, writing: aiosqlite.Connection, reading: aiosqlite.Connection, cached: int) -> None:
        self.path = path
        self._connection = writing
        self._cached_tables = cached
        self._slots: OrderedDict[int, _Slot] = OrderedDict()
        self._entities = 0
        self._ids = Ids()
        self._writer = Writer(writing)
        self.memos = Memos(writing)
        self.history = History(reading)
        self.housekeeping = Housekeeping(writing)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, cached_tables: int = CACHED_TABLES) -> AsyncIterator["Store"]:
        async with AsyncExitStack() as stack:
            writing = await connect(path, stack)
            await writing.executescript(WRITES)
            reading = await stack.enter_async_context(aiosqlite.connect(read_only(path), uri=True))
            store = cls(path, writing, reading, cached_tables)
            try:
                newest = await writing.execute_fetchall("SELECT number FROM journal ORDER BY rowid DESC LIMIT 1")
            except sqlite3.DatabaseError as error:
                raise unreadable(path, error) from error
            for (number,) in newest:
                store._ids.draw(after=number)
            stack.push_async_callback(store._writer.finish)
            yield store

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
                self._keep(slot, table := await self._load(table_id))
        except BaseException:
            slot.release()
            raise
        return Hold(slot, table, on_arrival or table)

    async def commit(self, parts: Sequence[tuple[Hold, Work, Entry]]) -> None:
        """Store the work on one table, or on several at once, and end the holds."""
        slots = [(hold.slot, work) for hold, work, _ in parts if hold.slot]
        assert len(slots) == len(parts), "a hold has ended"
        stored = asyncio.get_running_loop().create_future()

        # The writer swaps the state and unlocks, so cancelling the action cannot part memory from disk.
        def done(failure: Exception | None) -> None:
            for slot, work in slots:
                if failure is None:
                    self._keep(slot, Table(work.id, work.shelves, work.ids))
                elif not isinstance(failure, AlreadyApplied):
                    self._keep(slot, None)
                slot.release()
            if not stored.cancelled():
                stored.set_result(failure)

        self._writer.write([entry for _, _, entry in parts], done)
        for hold, _, _ in parts:
            hold.slot = None
        if failure := await stored:
            raise failure

    async def purge(self, table_id: int) -> None:
        """Remove every trace of a table."""
        with await self.hold(table_id):
            try:
                await self.housekeeping.drop_table(table_id)
            finally:
                self._keep(self._slot(table_id), None)

    async def _load(self, table_id: int) -> Table:
        ((entities,),) = await self._connection.execute_fetchall(_LOAD, (table_id,))
        return Table.of(table_id, _entities.decode(entities), self._ids)

    def _slot(self, table_id: int) -> _Slot:
        slots = self._slots
        if table_id in slots:
            slots.move_to_end(table_id)
            return slots[table_id]
        self._make_room(tables=1)
        slot = slots[table_id] = _Slot()
        return slot

    def _keep(self, slot: _Slot, table: Table | None) -> None:
        entities = sum(map(len, table.shelves.values())) if table else 0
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
