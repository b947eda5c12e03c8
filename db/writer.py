"""Commits, shared by whichever actions are waiting."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

import aiosqlite
import msgspec

from db.jobs import Job
from db.journal import Entry, Stored, as_json

# A batch is one INSERT into this view: one transaction, one sync of the disk, and one trip to the database thread.
WRITES = """
CREATE TEMP VIEW writes (table_id, kind, id, data, guild, due, user, interaction, channel, state, reverses)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER write_entry INSTEAD OF INSERT ON writes WHEN new.kind IS NULL BEGIN
    INSERT INTO tables VALUES (new.table_id, new.guild, new.due)
        ON CONFLICT (id) DO UPDATE SET due = excluded.due WHERE due IS NOT excluded.due;
    INSERT OR IGNORE INTO people SELECT new.user, new.table_id WHERE new.user > 0;
    DELETE FROM departures WHERE guild = new.guild AND new.user > 0;
    INSERT INTO journal VALUES (new.interaction, new.table_id, new.channel, new.id, new.state, new.data);
    UPDATE journal SET state = 3 - state WHERE interaction = new.reverses;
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

_PLACES = {size: "(" + ", ".join(["?"] * size + ["NULL"] * (11 - size)) + ")" for size in (4, 11)}

_MOST_ROWS = 500
"""More go as one JSON array, since SQLite limits a statement's parameters."""
_FROM_JSON = "INSERT INTO writes SELECT {} FROM json_each(?)".format(
    ", ".join(f"json_extract(value, '$[{column}]')" for column in range(11))
)
_entry, _entity = msgspec.json.Decoder(Entry), msgspec.json.Decoder(Stored)

Row = tuple[object, ...]
Done = Callable[[Exception | None], None]
Write = tuple[list[Row], Done]


class AlreadyApplied(Exception):
    """The journal holds this interaction already."""


class Encoded(NamedTuple):
    """One table's part of an action, ready to be written."""

    rows: list[Row]
    entry_bytes: int
    growth: int
    """Bytes by which the table's state grows."""


class Writer:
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
                await self._connection.execute_fetchall(sql, [value for row in rows for value in row])
        except Exception as error:
            # A locked or full database fails every write alike; anything else may be one entry's fault.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                for write in batch:
                    await self._commit([write])
                return
            failure = AlreadyApplied() if "journal.interaction" in str(error) else error
        for _, done in batch:
            done(failure)


def encode(entry: Entry, jobs: Mapping[int, Job | None]) -> Encoded:
    """The rows of an action. Raises msgspec.ValidationError for a value that could not be read back.

    State is written only from an entry's changes, so the journal and the entities cannot disagree.
    """
    recorded = msgspec.json.encode(entry.but(changes=(), concerns=()) if entry.barrier else entry)
    _entry.decode(recorded)
    columns = entry.guild, entry.due, entry.user, entry.interaction, entry.channel, entry.state, entry.reverses
    rows: list[Row] = [(entry.table, None, entry.number, recorded.decode(), *columns)]
    growth = 0
    for change in entry.changes:
        entity, data = change.entity, msgspec.json.encode(change.after) if change.after else b""
        if data and entry.barrier:
            _entity.decode(data)
        growth += len(data) - (len(msgspec.json.encode(change.before)) if change.before else 0)
        rows.append((entry.table, entity.__struct_config__.tag, entity.id, data.decode() or None))
    for job_id, job in jobs.items():
        rows.append((entry.table, "job", job_id, job and as_json(job)))
    return Encoded(rows, len(recorded), growth)
