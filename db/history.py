"""Reading the journal, on a connection of its own, so that a long read never holds up a commit."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple, TypeVar

import aiosqlite
import msgspec

from db.journal import Entry, State, as_json

T = TypeVar("T")

_BATCHES = (10, 4, 8, 16, 32, 64)
"""Rows read at a time: a page, a few more for any that the viewer may not see, and from then on the last figure.

The event loop is free between batches.
"""
NEWEST = 2**63 - 1
STEP_ROWS, STEP_BYTES = 200, 2**18
"""The most that one step of a job takes, unless a single entry is larger."""
OTHER_THREADS = -1
"""As a channel: all those threads of an imported table that have no place at this one."""

# One step through the index for each channel, however many entries there are.
_CHANNELS = """
WITH RECURSIVE found(channel) AS (
    SELECT min(channel) FROM journal WHERE table_id = :log
    UNION ALL
    SELECT (SELECT min(channel) FROM journal WHERE table_id = :log AND channel > found.channel)
    FROM found WHERE channel IS NOT NULL
) SELECT channel FROM found WHERE channel IS NOT NULL
"""
NEWEST_NUMBER = f"""SELECT max((SELECT max(number) FROM journal WHERE table_id = :log AND channel = known.channel))
                    FROM ({_CHANNELS}) AS known"""
_LISTED = "(SELECT value FROM json_each(?))"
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


def in_steps(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Things that each come with their size in bytes, in lists that keep to STEP_ROWS and STEP_BYTES."""
    step: list[T] = []
    total = 0
    for thing, size in sized:
        if step and (len(step) == STEP_ROWS or total + size > STEP_BYTES):
            yield step
            step, total = [], 0
        step.append(thing)
        total += size
    if step:
        yield step


class History:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def one(self, table_id: int, interaction: int) -> Record | None:
        return await self._first("interaction = ? AND table_id = ?", interaction, table_id)

    async def last_undoable(self, table_id: int, channel: int, before: int = NEWEST) -> Record | None:
        condition = "table_id = ? AND channel = ? AND state = 1 AND number < ? ORDER BY number DESC"
        return await self._first(condition, table_id, channel, before)

    async def newest_number(self, log: int) -> int:
        """The highest number in any channel of a log, or 0."""
        ((number,),) = await self._connection.execute_fetchall(NEWEST_NUMBER, {"log": log})
        return int(number or 0)

    async def newest_first(
        self, logs: Sequence[int], channels: Sequence[int], before: int = NEWEST, mentioning: Clue = ANYTHING
    ) -> AsyncIterator[Record]:
        """Some channels' entries. `mentioning` only narrows the search: the caller still judges each."""
        streams = [self._one_log(log, channel, before, mentioning) for log in logs for channel in channels]
        heads = {stream: record for stream in streams if (record := await anext(stream, None))}
        while heads:
            stream = max(heads, key=lambda each: heads[each].entry.number)
            yield heads.pop(stream)
            if record := await anext(stream, None):
                heads[stream] = record

    async def _one_log(self, log: int, channel: int, cursor: int, clue: Clue) -> AsyncIterator[Record]:
        where = "channel < 0 AND ?" if channel == OTHER_THREADS else "channel = ?"
        query = f"""SELECT entry, state FROM readable_journal
                    WHERE table_id = ? AND {where} AND number < ? AND {clue.condition}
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

    async def logs_of_guild(self, guild: int) -> list[int]:
        """A server's tables, and the logs that came to them with imports and links."""
        rows = await self._connection.execute_fetchall("SELECT id FROM tables WHERE guild = ?", (guild,))
        return [log for (log,) in rows]

    async def steps(
        self, log: int, channel: int | None = None, before: int = NEWEST, mentioning: Clue = ANYTHING
    ) -> AsyncIterator[list[int]]:
        """The interactions of a log's entries, deleted ones too, in lists small enough for one step of a job."""
        query = f"""SELECT number, interaction, length(CAST(entry AS BLOB)) FROM journal
                    WHERE table_id = ? AND channel = ? AND (number, interaction) > (?, ?) AND number < ?
                    AND {mentioning.condition} ORDER BY number, interaction LIMIT {STEP_ROWS}"""
        for each in await self.channels(log) if channel is None else [channel]:
            cursor = -1, 0
            while rows := list(
                await self._connection.execute_fetchall(query, (log, each, *cursor, before, *mentioning.patterns))
            ):
                cursor = rows[-1][0], rows[-1][1]
                for step in in_steps((interaction, size) for _, interaction, size in rows):
                    yield step

    async def records(self, interactions: Sequence[int]) -> list[Record]:
        """The entries of one of those steps."""
        query = f"SELECT entry, state FROM journal WHERE interaction IN {_LISTED} ORDER BY number"
        rows = await self._connection.execute_fetchall(query, (as_json(interactions),))
        return [Record(_entry.decode(entry), State(state)) for entry, state in rows]

    async def unknown_to(self, logs: Sequence[int], records: Sequence[Record]) -> list[Record]:
        """The records from a file that these logs do not hold already."""
        query = f"""SELECT key FROM json_each(?) AS new WHERE NOT EXISTS (
                        SELECT 1 FROM readable_journal WHERE table_id IN {_LISTED}
                        AND channel = json_extract(new.value, '$[0]') AND number = json_extract(new.value, '$[1]'))"""
        keys = as_json([(entry.channel, entry.number) for entry, _ in records])
        return [records[at] for (at,) in await self._connection.execute_fetchall(query, (keys, as_json(logs)))]

    async def _first(self, condition: str, *values: int | str) -> Record | None:
        query = f"SELECT entry, state FROM readable_journal WHERE {condition} LIMIT 1"
        for entry, state in await self._connection.execute_fetchall(query, values):
            return Record(_entry.decode(entry), State(state))
        return None
