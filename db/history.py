"""Reading the journal, on a connection of its own, so that a long read never holds up a commit."""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

import aiosqlite
import msgspec

from db.journal import Entry, State

FIRST_BATCH, LARGEST_BATCH = 16, 64
"""Rows read at a time. The event loop is free between batches."""
NEWEST = 2**63 - 1

_entry = msgspec.json.Decoder(Entry)


class Record(NamedTuple):
    entry: Entry
    state: State


class History:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def one(self, table_id: int, interaction: int) -> Record | None:
        return await self._first("interaction = ? AND table_id = ?", interaction, table_id)

    async def last_undoable(self, table_id: int, channel: int) -> Record | None:
        return await self._first("table_id = ? AND channel = ? AND state = 1 ORDER BY number DESC", table_id, channel)

    async def newest_first(
        self, logs: Sequence[int], channel: int, before: int = NEWEST, mentioning: int | str = ""
    ) -> AsyncIterator[Record]:
        """A channel's entries. `mentioning` only narrows the search: it is any text in the entry's JSON."""
        query = """SELECT entry, state FROM journal
                   WHERE table_id = ? AND channel = ? AND number < ? AND instr(entry, ?) ORDER BY number DESC LIMIT ?"""
        for log in logs:
            cursor, size = before, FIRST_BATCH
            while rows := list(
                await self._connection.execute_fetchall(query, (log, channel, cursor, str(mentioning), size))
            ):
                for entry, state in rows:
                    record = Record(_entry.decode(entry), State(state))
                    cursor = record.entry.number
                    yield record
                if len(rows) < size:
                    break
                size = LARGEST_BATCH

    async def channels(self, log: int) -> list[int]:
        return await self._column("SELECT DISTINCT channel FROM journal WHERE table_id = ?", log)

    async def tables_of_user(self, user: int) -> list[tuple[int, int]]:
        """Table and server."""
        query = "SELECT id, guild FROM people JOIN tables ON id = table_id WHERE user = ?"
        return [(table, guild) for table, guild in await self._connection.execute_fetchall(query, (user,))]

    async def _column(self, query: str, *values: int) -> list[int]:
        return [value for (value,) in await self._connection.execute_fetchall(query, values)]

    async def _first(self, condition: str, *values: int) -> Record | None:
        query = f"SELECT entry, state FROM journal WHERE {condition} LIMIT 1"
        for entry, state in await self._connection.execute_fetchall(query, values):
            return Record(_entry.decode(entry), State(state))
        return None
