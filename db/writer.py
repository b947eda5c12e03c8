"""Writes all waiting actions in one transaction."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

import aiosqlite
import msgspec

from db import kinds
from db.journal import Change, Entry, as_json
from db.table import Work

# A batch is one INSERT into this view: one transaction, one sync of the disk, and one trip to the database thread.
WRITES = """
CREATE TEMP VIEW writes (table_id, kind, id, data, guild, due, user, interaction, channel, state, reverses, at, topics)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER write_entry INSTEAD OF INSERT ON writes WHEN new.kind IS NULL BEGIN
    INSERT INTO tables VALUES (new.table_id, new.guild, new.due)
        ON CONFLICT (id) DO UPDATE SET due = excluded.due WHERE due IS NOT excluded.due;
    INSERT OR IGNORE INTO people SELECT new.user, new.table_id WHERE new.user > 0;
    DELETE FROM departures WHERE guild = new.guild AND new.user > 0;
    INSERT INTO journal
        VALUES (new.interaction, new.table_id, new.channel, new.id, new.state, new.data, new.user, new.at, new.topics);
    UPDATE journal SET state = 3 - state WHERE interaction = new.reverses;
END;
CREATE TEMP TRIGGER reverse_elsewhere INSTEAD OF INSERT ON writes WHEN new.reverses IS NOT NULL BEGIN
    UPDATE journal SET state = 2 - state WHERE interaction IN (
        SELECT value FROM json_each((SELECT entry FROM journal WHERE interaction = new.reverses), '$.elsewhere'));
END;
CREATE TEMP TRIGGER put_entity INSTEAD OF INSERT ON writes WHEN new.kind != 'job' AND new.data IS NOT NULL BEGIN
    INSERT OR REPLACE INTO entities VALUES (new.table_id, new.kind, new.id, new.data);
    INSERT OR IGNORE INTO people SELECT new.id, new.table_id WHERE new.kind = 'player';
END;
CREATE TEMP TRIGGER drop_entity INSTEAD OF INSERT ON writes WHEN new.kind != 'job' AND new.data IS NULL BEGIN
    DELETE FROM entities WHERE table_id = new.table_id AND kind = new.kind AND id = new.id;
END;
CREATE TEMP TRIGGER write_job INSTEAD OF INSERT ON writes WHEN new.kind = 'job' BEGIN
    DELETE FROM jobs WHERE id = new.id;
    INSERT INTO jobs SELECT new.id, new.data WHERE new.data IS NOT NULL;
END;
"""
FULL_BATCH = 64
"""Rows at which a batch takes no further action."""

_COLUMNS = 13
_PLACES = {size: "(" + ", ".join(["?"] * size + ["NULL"] * (_COLUMNS - size)) + ")" for size in (4, _COLUMNS)}

_MOST_ROWS = 500
"""More go as one JSON array, since SQLite limits a statement's parameters."""
_FROM_JSON = "INSERT INTO writes SELECT {} FROM json_each(?)".format(
    ", ".join(f"json_extract(value, '$[{column}]')" for column in range(_COLUMNS))
)
_entry = msgspec.json.Decoder(Entry)

Row = tuple[object, ...]
Done = Callable[[Exception | None], None]
Write = tuple[list[Row], Done]


class AlreadyApplied(Exception):
    """The journal holds this interaction already."""


class Commit(NamedTuple):
    """What an action did at one table."""

    work: Work
    changes: Sequence[Change]
    entry: Entry
    guild: int
    due: int | None
    """The table's next timer afterwards."""
    elsewhere: Sequence[Entry] = ()
    """The entries for what it settled in other channels."""


class Encoded(NamedTuple):
    """One table's part of an action, ready to be written."""

    rows: list[Row]
    entry_bytes: int
    growth: int
    """Bytes by which the table's state grows."""


class Writer:
    """Writes the actions that are waiting in one transaction, and tells each when it is on disk."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._waiting: deque[Write] = deque()
        self._task: asyncio.Task[None] | None = None
        self.commits = 0

    def write(self, rows: list[Row], done: Done) -> None:
        """Queue an action. `done` is called once it is on disk, or with the reason why it is not."""
        self._waiting.append((rows, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def finish(self) -> None:
        """Wait until nothing is left to write."""
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, rows = [], 0
            while self._waiting and rows < FULL_BATCH:
                batch.append(self._waiting.popleft())
                rows += len(batch[-1][0])
            await self._commit(batch)
        self._task = None

    async def _commit(self, batch: list[Write]) -> None:
        rows = [row for action, _ in batch for row in action]
        failure: Exception | None = None
        self.commits += 1
        try:
            if len(rows) > _MOST_ROWS:
                await self._connection.execute_fetchall(_FROM_JSON, [as_json(rows)])
            else:
                sql = "INSERT INTO writes VALUES " + ", ".join([_PLACES[len(row)] for row in rows])
                await self._connection.execute_fetchall(sql, list(chain.from_iterable(rows)))
        except Exception as error:
            # A locked or full database fails every write alike; anything else may be one entry's fault.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                for write in batch:
                    await self._commit([write])
                return
            failure = AlreadyApplied() if "journal.interaction" in str(error) else error
        for _, done in batch:
            done(failure)


def encode(commit: Commit) -> Encoded:
    """The rows of an action. Raises msgspec.ValidationError for a value that could not be read back."""
    work, changes, own, guild, due, elsewhere = commit
    rows: list[Row] = []
    entry_bytes = growth = 0
    for each in (own, *elsewhere):
        interaction, channel, number, user, at, topics, rest = each.as_row()
        _entry.decode(rest)
        entry_bytes += len(rest)
        rows.append(
            (work.id, None, number, rest, guild, due, user, interaction, channel, each.state, each.reverses, at, topics)
        )
    for change in changes:
        kind, data = kinds.KINDS[type(change.entity)], b""
        if change.after:
            if kind.owner is not kinds.Owner.of(work.id):
                raise TypeError(f"A {kind.tag} belongs to a {kind.owner.name.lower()}")
            kinds.decoder().decode(data := msgspec.json.encode(change.after))
        growth += len(data) - (len(msgspec.json.encode(change.before)) if change.before else 0)
        rows.append((work.id, kind.tag, change.entity.id, data.decode() or None))
    for job_id, job in work.jobs.items():
        rows.append((work.id, "job", job_id, job and as_json(job)))
    return Encoded(rows, entry_bytes, growth)
