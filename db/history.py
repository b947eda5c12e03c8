"""Reading the journal, on a connection of its own, so that a long read never holds up a commit."""

from collections.abc import AsyncIterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import aiosqlite
import msgspec

from db.journal import Entry, State

_BATCHES = (10, 4, 8, 16, 32, 64)
"""Rows read at a time: a page, a few more for any that the viewer may not see, and from then on the last figure.

The event loop is free between batches.
"""
NEWEST = 2**63 - 1

# One step through the index for each channel, however many entries there are.
_CHANNELS = """
WITH RECURSIVE found(channel) AS (
    SELECT min(channel) FROM journal WHERE table_id = :log
    UNION ALL
    SELECT (SELECT min(channel) FROM journal WHERE table_id = :log AND channel > found.channel)
    FROM found WHERE channel IS NOT NULL
) SELECT channel FROM found WHERE channel IS NOT NULL
"""
_entry = msgspec.json.Decoder(Entry)


class Record(NamedTuple):
    entry: Entry
    state: State


class Clue(NamedTuple):
    """Text that an entry's JSON must hold, in any of its forms.

    GLOB finds it several times faster than `instr`, by skipping to its first letter. So none starts with a quote.
    """

    forms: tuple[str, ...]

    @classmethod
    def to_rolls_of(cls, character: int) -> "Clue":
        return cls((f'character":{character}',))

    @classmethod
    def to_character(cls, character: int) -> "Clue":
        """Their rolls and their sheet, but not the fights that merely seat them."""
        return cls((*cls.to_rolls_of(character).forms, f'kind":"character","id":{character}'))

    @property
    def condition(self) -> str:
        return "(" + " OR ".join(["entry GLOB ?"] * len(self.forms)) + ")"

    @property
    def patterns(self) -> list[str]:
        return [f"*{form}*" for form in self.forms]


ANYTHING = Clue(("",))
ROLLS, SHEETS, FIGHTS = Clue(('faces"',)), Clue(('kind":"character"',)), Clue(('kind":"fight"',))


class History:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def one(self, table_id: int, interaction: int) -> Record | None:
        return await self._first("interaction = ? AND table_id = ?", interaction, table_id)

    async def last_undoable(self, table_id: int, channel: int) -> Record | None:
        return await self._first("table_id = ? AND channel = ? AND state = 1 ORDER BY number DESC", table_id, channel)

    async def newest_first(
        self, logs: Sequence[int], channel: int, before: int = NEWEST, mentioning: Clue = ANYTHING
    ) -> AsyncIterator[Record]:
        """A channel's entries. `mentioning` only narrows the search: the caller still judges each."""
        streams = [self._one_log(log, channel, before, mentioning) for log in logs]
        heads = {stream: record for stream in streams if (record := await anext(stream, None))}
        while heads:
            stream = max(heads, key=lambda each: heads[each].entry.number)
            yield heads.pop(stream)
            if record := await anext(stream, None):
                heads[stream] = record

    async def _one_log(self, log: int, channel: int, cursor: int, clue: Clue) -> AsyncIterator[Record]:
        query = f"""SELECT entry, state FROM journal
                    WHERE table_id = ? AND channel = ? AND number < ? AND {clue.condition}
                    ORDER BY number DESC LIMIT ?"""
        for size in chain(_BATCHES, repeat(_BATCHES[-1])):
            rows = list(await self._connection.execute_fetchall(query, (log, channel, cursor, *clue.patterns, size)))
            for entry, state in rows:
                record = Record(_entry.decode(entry), State(state))
                cursor = record.entry.number
                yield record
            if len(rows) < size:
                return

    async def used_since(self, table_id: int, number: int, character: int) -> bool:
        """Whether a later entry that still stands, in any channel, holds a roll by this character."""
        clue = Clue.to_rolls_of(character)
        query = f"table_id = ? AND channel = ? AND number > ? AND state != 2 AND {clue.condition}"
        for channel in await self.channels(table_id):
            if await self._first(query, table_id, channel, number, *clue.patterns):
                return True
        return False

    async def channels(self, log: int) -> list[int]:
        return [channel for (channel,) in await self._connection.execute_fetchall(_CHANNELS, {"log": log})]

    async def tables_of_user(self, user: int) -> list[tuple[int, int]]:
        """Table and server."""
        query = "SELECT id, guild FROM people JOIN tables ON id = table_id WHERE user = ?"
        return [(table, guild) for table, guild in await self._connection.execute_fetchall(query, (user,))]

    async def _first(self, condition: str, *values: int | str) -> Record | None:
        query = f"SELECT entry, state FROM journal WHERE {condition} LIMIT 1"
        for entry, state in await self._connection.execute_fetchall(query, values):
            return Record(_entry.decode(entry), State(state))
        return None
