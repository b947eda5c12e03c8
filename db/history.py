"""Reading the journal, on a connection of its own, so that a long read never holds up a commit."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, repeat
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

import aiosqlite
import msgspec

from db.file import read_only
from db.journal import LISTED, ROLLS, Entry, EntryToShow, State, as_json, topic_of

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
_STREAMS_A_QUERY = 100
"""SQLite limits the parts of a query."""
_LATER_A_TRIP = 20

# Job 0 is the compaction, which can wait for days.
_BEING_ERASED = "EXISTS (SELECT 1 FROM jobs WHERE id AND json_extract(job, '$.user') = user)"
_SHOWN = f"(SELECT * FROM readable_journal WHERE NOT {_BEING_ERASED})"
"""The journal without what a deletion or an erasure has yet to delete. All that is shown is read from here."""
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
_SECRET_ROLLS = f"""
SELECT number, interaction FROM journal INDEXED BY journal_secret_rolls
WHERE instr(entry, '"audience":"gms"')
    AND json_extract(entry, '$.rolls[0].name') IS NOT NULL AND json_extract(entry, '$.rolls[0].npc') IS NULL
    AND table_id IN {LISTED} AND number > ? AND user > 0 AND user NOT IN {LISTED}
    AND NOT EXISTS (SELECT 1 FROM jobs WHERE log = table_id AND number < before) AND NOT {_BEING_ERASED}
ORDER BY number
"""
_STREAMS = f"""
SELECT :log, channel,
    (SELECT max(number) FROM journal WHERE table_id = :log AND channel = known.channel),
    (SELECT json_extract(entry, '$.parent') FROM journal INDEXED BY journal_in_order
     WHERE table_id = :log AND channel = known.channel AND user > 0 ORDER BY number DESC LIMIT 1),
    EXISTS (SELECT 1 FROM {_SHOWN} WHERE table_id = :log AND channel = known.channel AND user = :user),
    coalesce((SELECT number FROM {_SHOWN} WHERE table_id = :log AND channel = known.channel AND user = :user
              AND json_extract(entry, '$.action') NOT IN (SELECT value FROM json_each(:not_play))
              ORDER BY number DESC LIMIT 1), 0)
FROM ({_CHANNELS}) AS known
"""
_OF_A_STREAM = f"""SELECT number, entry, state FROM {_SHOWN}
                   WHERE number > ?1 AND number < ?2 AND table_id = ? AND channel = ?"""
_ADDRESSED = f"""
SELECT entry, state FROM {_SHOWN} WHERE interaction IN (
    SELECT interaction FROM journal INDEXED BY journal_with_readers
    WHERE instr(entry, '"readers":[') AND table_id IN {LISTED} AND number > ?2 AND user != ?3 AND instr(entry, ?3)
    ORDER BY number DESC LIMIT ?4
) ORDER BY number DESC
"""
_entry = msgspec.json.Decoder(Entry)
_entry_to_show = msgspec.json.Decoder(EntryToShow)
_STATES = tuple(State)


class Record(NamedTuple):
    """An entry, and whether it has been undone."""

    entry: Entry
    state: State


def _record(entry: str, state: int) -> Record:
    return Record(_entry.decode(entry), _STATES[state])


class Stream(NamedTuple):
    """The entries of one channel or thread in one log, and one user's part in them."""

    log: int
    channel: int
    newest: int
    parent: int | None
    """As the newest entry that a user made has it."""
    visited: bool
    """The user has an entry here."""
    last_played: int
    """The number of their newest, or 0."""


def all_lines(database: Path, logs: Sequence[int]) -> Iterator[tuple[int, str]]:
    """The state and JSON of each entry of these logs, as they were at one moment. This blocks: run it in a thread."""
    query = f"SELECT state, entry FROM {_SHOWN} WHERE table_id = ? ORDER BY channel, number"
    with closing(sqlite3.connect(read_only(database), uri=True)) as connection:
        connection.execute("BEGIN")
        for log in logs:
            yield from connection.execute(query, (log,))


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


async def _merged(streams: Sequence[AsyncIterator[Record]]) -> AsyncIterator[Record]:
    """Each stream is newest first, and so is the result."""
    heads = {stream: record for stream in streams if (record := await anext(stream, None))}
    while heads:
        stream = max(heads, key=lambda each: heads[each].entry.number)
        yield heads.pop(stream)
        if record := await anext(stream, None):
            heads[stream] = record


class History:
    """Reads the journal. A `log` is the id that entries are stored under: a table's, or one that an import made."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def one(self, table_id: int, interaction: int) -> Record | None:
        """The entry of an interaction at a table, if it is still stored."""
        return await self._first("interaction = ? AND table_id = ?", interaction, table_id)

    async def numbered(self, logs: Sequence[int], number: int) -> Record | None:
        """The entry with this number, in any channel. Unlike its interaction and channel, an import keeps that."""
        query = f"""SELECT entry, state FROM {_SHOWN}
                    WHERE table_id = :log AND channel IN ({_CHANNELS}) AND number = :number LIMIT 1"""
        for log in logs:
            for entry, state in await self._connection.execute_fetchall(query, {"log": log, "number": number}):
                return _record(entry, state)
        return None

    async def secret_rolls(self, logs: Sequence[int], after: int, not_by: Sequence[int]) -> list[tuple[int, int]]:
        """The number and interaction of each later roll that only the GMs and its roller know of, oldest first.

        NPCs' rolls are left out, and so are those of the users `not_by`.
        """
        rows = await self._connection.execute_fetchall(_SECRET_ROLLS, (as_json(logs), after, as_json(not_by)))
        return [(number, interaction) for number, interaction in rows]

    async def streams(self, logs: Sequence[int], user: int, not_play: Sequence[str]) -> list[Stream]:
        """Each channel and thread of these logs. The actions in `not_play` do not count toward `last_played`."""
        values = {"user": user, "not_play": as_json(not_play)}
        run = self._connection.execute_fetchall
        return [Stream(*row) for log in logs for row in await run(_STREAMS, values | {"log": log})]

    async def newest_of(self, streams: Sequence[Stream], after: int, before: int, most: int) -> list[Record]:
        """The newest entries of these streams between two numbers, newest first. Each is an `EntryToShow`."""
        rows: list[aiosqlite.Row] = []
        for start in range(0, len(streams), _STREAMS_A_QUERY):
            some = streams[start : start + _STREAMS_A_QUERY]
            # SQLite merges the parts as it goes along the index, so it reads no more rows than it gives.
            query = " UNION ALL ".join([_OF_A_STREAM] * len(some)) + " ORDER BY number DESC LIMIT ?"
            places = [value for stream in some for value in (stream.log, stream.channel)]
            rows += await self._connection.execute_fetchall(query, (after, before, *places, most))
        rows.sort(key=itemgetter(0), reverse=True)
        return [Record(_entry_to_show.decode(entry), _STATES[state]) for _, entry, state in rows[:most]]

    async def addressed_to(self, logs: Sequence[int], user: int, after: int, most: int) -> list[Record]:
        """Others' later entries that have readers and name this user, newest first. The caller judges each."""
        rows = await self._connection.execute_fetchall(_ADDRESSED, (as_json(logs), after, user, most))
        return [_record(entry, state) for entry, state in rows]

    async def last_undoable(self, table_id: int, channel: int, before: int = NEWEST) -> Record | None:
        """A channel's newest entry below the number `before` that changed something and still stands."""
        # The plus keeps SQLite to the index of undoable entries, so that it does not walk through every roll.
        condition = "+table_id = ? AND channel = ? AND state = 1 AND number < ? ORDER BY number DESC"
        return await self._first(condition, table_id, channel, before)

    async def newest_number(self, log: int) -> int:
        """The highest number in any channel of a log, or 0."""
        ((number,),) = await self._connection.execute_fetchall(NEWEST_NUMBER, {"log": log})
        return int(number or 0)

    def newest_first(
        self,
        logs: Sequence[int],
        channels: Sequence[int],
        before: int = NEWEST,
        topics: int = 0,
        after: int = -1,
        wanted: int = 0,
    ) -> AsyncIterator[Record]:
        """Some channels' entries between two numbers. `topics` only narrows the search: the caller judges each.

        A caller who knows that it reads more than a page says how many in `wanted`, and gets them in one trip.
        """
        streams = [self._one_log(log, channel, before, topics, after, wanted) for log in logs for channel in channels]
        return streams[0] if len(streams) == 1 else _merged(streams)

    async def _one_log(
        self, log: int, channel: int, cursor: int, topics: int, after: int, wanted: int
    ) -> AsyncIterator[Record]:
        where = "channel < 0 AND ?" if channel == OTHER_THREADS else "channel = ?"
        query = f"""SELECT entry, state FROM {_SHOWN}
                    WHERE table_id = ? AND {where} AND number < ? AND number > ? AND ? & ~topics = 0
                    ORDER BY number DESC LIMIT ?"""
        for size in chain([wanted or _BATCHES[0]], _BATCHES[1:], repeat(_BATCHES[-1])):
            rows = list(await self._connection.execute_fetchall(query, (log, channel, cursor, after, topics, size)))
            for entry, state in rows:
                record = _record(entry, state)
                cursor = record.entry.number
                yield record
            if len(rows) < size:
                return

    def changes_since(self, table_id: int, number: int, entity_id: int | None) -> AsyncIterator[Entry]:
        """The later entries of any channel that can be undone. With an id, those that may have changed it."""
        topics = 0 if entity_id is None else topic_of(entity_id)
        return self._since("+table_id = :log AND state = 1", table_id, number, topics)

    def rolls_since(self, table_id: int, number: int, character: int) -> AsyncIterator[Entry]:
        """The later entries of any channel that still stand, and in which a character may have rolled."""
        return self._since("table_id = :log AND state != 2", table_id, number, ROLLS | topic_of(character))

    async def _since(self, condition: str, table_id: int, number: int, topics: int) -> AsyncIterator[Entry]:
        """Mostly there is none, and one trip finds that out."""
        run, values = self._connection.execute_fetchall, {"log": table_id, "after": number, "topics": topics}
        later = f"{condition} AND number > :after AND :topics & ~topics = 0"
        channels = f"""SELECT channel FROM ({_CHANNELS}) AS known
                       WHERE EXISTS (SELECT 1 FROM journal WHERE channel = known.channel AND {later})"""
        query = f"SELECT entry FROM {_SHOWN} WHERE channel = :channel AND {later} ORDER BY number LIMIT {_LATER_A_TRIP}"
        for (channel,) in await run(channels, values):
            page = values | {"channel": channel}
            while True:
                entries = [_entry.decode(text) for (text,) in await run(query, page)]
                for entry in entries:
                    yield entry
                if len(entries) < _LATER_A_TRIP:
                    break
                page["after"] = entries[-1].number

    async def channels(self, log: int) -> list[int]:
        """The channels and threads in which a log has entries."""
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
        self,
        log: int,
        channel: int | None = None,
        before: int = NEWEST,
        naming: Sequence[int] = (),
        *,
        by: int | None = None,
        not_by: int | None = None,
        with_field: str = "",
    ) -> AsyncIterator[list[int]]:
        """The interactions of a log's entries, deleted ones too, in lists small enough for one step of a job.

        The filters spare a job from decoding entries: by the ids in them, their user, and a field that they may have.
        """
        # An id is searched for in the whole text, so that an erasure finds it in any field, present or future.
        named = " OR ".join([f"user = {each:d} OR entry GLOB '*{each:d}*'" for each in naming]) or "true"
        query = f"""SELECT number, interaction, length(CAST(entry AS BLOB)) FROM journal
                    WHERE table_id = ? AND channel = ? AND (number, interaction) > (?, ?) AND number < ?
                    AND user = coalesce(?, user) AND user IS NOT ? AND instr(entry, ?)
                    AND ({named}) ORDER BY number, interaction LIMIT {STEP_ROWS}"""
        filters = before, by, not_by, f'"{with_field}":' if with_field else "{"
        for each in await self.channels(log) if channel is None else [channel]:
            cursor = -1, 0
            while rows := list(await self._connection.execute_fetchall(query, (log, each, *cursor, *filters))):
                cursor = rows[-1][0], rows[-1][1]
                for step in in_steps((interaction, size) for _, interaction, size in rows):
                    yield step

    async def records(self, interactions: Sequence[int]) -> list[Record]:
        """The entries of one of those steps."""
        query = f"SELECT entry, state FROM whole_entries WHERE interaction IN {LISTED} ORDER BY number"
        rows = await self._connection.execute_fetchall(query, (as_json(interactions),))
        return [_record(entry, state) for entry, state in rows]

    async def unknown_to(self, logs: Sequence[int], records: Sequence[Record]) -> list[Record]:
        """The records from a file that these logs do not hold already."""
        query = f"""SELECT key FROM json_each(?) AS new WHERE NOT EXISTS (
                        SELECT 1 FROM {_SHOWN} WHERE table_id IN {LISTED}
                        AND channel = json_extract(new.value, '$[0]') AND number = json_extract(new.value, '$[1]'))"""
        keys = as_json([(entry.channel, entry.number) for entry, _ in records])
        return [records[at] for (at,) in await self._connection.execute_fetchall(query, (keys, as_json(logs)))]

    async def _first(self, condition: str, *values: int | str) -> Record | None:
        query = f"SELECT entry, state FROM {_SHOWN} WHERE {condition} LIMIT 1"
        for entry, state in await self._connection.execute_fetchall(query, values):
            return _record(entry, state)
        return None
