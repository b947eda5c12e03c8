"""The writes that are no table's action: timers, and the steps of jobs. Each is short, so that other tables play on."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

import aiosqlite
import msgspec

from db import erasures
from db.file import DURABLE, backup_folder
from db.history import Record
from db.jobs import Deletion, Erasure, Job, Move
from db.journal import LISTED, Entry, Event, State, as_json
from rules.table import Player

_CHECKPOINT_WAIT = 0.02
"""Seconds that emptying the write-ahead log waits for readers. Commits wait with it."""
_STEPS_A_CHECKPOINT = 3
"""A step writes up to about 250 pages. At 1,000, SQLite makes a checkpoint on the connection that all commits use."""
_PASSIVE_CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
_job = msgspec.json.Decoder(Job)


class Housekeeping:
    """Writes that go straight to the database, outside any table's lock."""

    def __init__(self, connection: aiosqlite.Connection, database: Path) -> None:
        self._connection = connection
        self._database = database
        self._steps = 0

    async def next_timers(self, most: int) -> list[tuple[int, int, int]]:
        """When, the table and its server, earliest first."""
        rows = await self._run("SELECT due, id, guild FROM tables WHERE due IS NOT NULL ORDER BY due LIMIT ?", most)
        return [(due, table, guild) for due, table, guild in rows]

    async def postpone(self, table_id: int, due: int | None) -> None:
        """Set when a table's next timer is due."""
        await self._run("UPDATE tables SET due = ? WHERE id = ?", due, table_id)

    async def jobs(self) -> list[Job]:
        """Those that are not finished, oldest first."""
        return [_job.decode(job) for (job,) in await self._run("SELECT job FROM jobs ORDER BY id")]

    async def put_job(self, job: Job) -> None:
        """Store a job, or its progress."""
        await self._run("INSERT OR REPLACE INTO jobs VALUES (?, ?)", job.id, as_json(job))

    async def drop_job(self, job: Job) -> None:
        """The job is finished."""
        await self._run("DELETE FROM jobs WHERE id = ?", job.id)

    async def drop_state(self, table_id: int) -> None:
        """Use `Store.drop_state`, which keeps the cache in step."""
        await self.postpone(table_id, None)
        await self._run("DELETE FROM entities WHERE table_id = ?", table_id)

    async def drop_entries(self, keys: Sequence[int]) -> None:
        """Delete entries, by their interaction."""
        await self._step(f"DELETE FROM journal WHERE interaction IN {LISTED}", as_json(keys))

    async def drop_drafts(self, job: Deletion) -> None:
        """Delete the unconfirmed commands, half-made characters and marks of seen rolls of a deleted table."""
        await self._run(
            """DELETE FROM memos WHERE guild = ? AND channel = ?
               AND (key GLOB 'draft:*' OR key GLOB 'build:*' OR key GLOB 'seen:*')""",
            job.guild,
            job.log,
        )

    async def drop_unused(self, log: int) -> None:
        """Once a log is deleted: forget its people, and the log itself, unless new play there needs them."""
        await self._run(
            """DELETE FROM people WHERE table_id = ?1
               AND NOT EXISTS (SELECT 1 FROM entities WHERE table_id = ?1 AND instr(data, user))
               AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = ?1
                               AND (user = people.user OR instr(entry, people.user)))""",
            log,
        )
        await self._run(
            """DELETE FROM tables WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entities WHERE table_id = ?1)
               AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = ?1)""",
            log,
        )

    async def open_log(self, log: int, guild: int, people_of: Sequence[int] = ()) -> None:
        """Register a log that no action writes, so that erasures and the server's quota find it."""
        await self._run("INSERT OR IGNORE INTO tables VALUES (?, ?, NULL)", log, guild)
        await self._run(
            f"INSERT OR IGNORE INTO people SELECT user, ? FROM people WHERE table_id IN {LISTED}",
            log,
            as_json(people_of),
        )

    async def move_entries(self, job: Move, keys: Sequence[int]) -> None:
        """Carry out a move for some of its entries."""
        await self._step(
            """UPDATE journal SET table_id = coalesce(?1, table_id), channel = coalesce(?2, channel),
                   entry = iif(?2 IS NULL, entry, json_remove(entry, '$.parent'))
               WHERE interaction IN (SELECT value FROM json_each(?3))""",
            job.to_log,
            job.to_channel,
            as_json(keys),
        )

    async def add_entries(self, log: int, records: Sequence[Record]) -> None:
        """Add history from a file. It can be read, and not undone."""
        rows = [(*e.as_row(), State.UNDONE if state is State.UNDONE else State.FINAL) for e, state in records]
        users = {user for e, _ in records for user in (e.user, *e.readers) if 0 < user < 2**63}
        users |= {step.id for e, _ in records for step in e.steps if step.concerns(Player) and 0 < step.id < 2**63}
        await self._run("INSERT OR IGNORE INTO people SELECT value, ? FROM json_each(?)", log, as_json(list(users)))
        await self._step(
            f"""INSERT INTO journal (table_id, interaction, channel, number, user, at, topics, entry, state)
                SELECT ?, * FROM (VALUES {", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(rows))})""",
            log,
            *(value for row in rows for value in row),
        )

    async def replace_entries(self, entries: Mapping[int, Entry]) -> None:
        """Overwrite entries, by their interaction."""
        await self._step(
            f"""WITH changed (key, text) AS (VALUES {", ".join(["(?, ?)"] * len(entries))})
                UPDATE journal SET entry = (SELECT text FROM changed WHERE key = interaction)
                WHERE interaction IN (SELECT key FROM changed)""",
            *(value for key, entry in entries.items() for value in (key, entry.as_row()[-1])),
        )

    async def replace_note(self, key: int, note: str, event: Event | None) -> None:
        """Give an entry a new note and any further event. The rest is left alone, since an erasure may be at it."""
        await self._run(
            """UPDATE journal SET entry = json_set(
                   iif(?3 IS NULL, entry, json_insert(entry, '$.events[#]', json(?3))), '$.note', ?2
               ) WHERE interaction = ?1""",
            key,
            note,
            event and as_json(event),
        )

    async def note_messages(self, messages: Sequence[tuple[int, int]]) -> None:
        """Give entries, by their interaction, the id of the message that shows each."""
        await self._run(
            f"""WITH shown (key, id) AS (VALUES {", ".join(["(?, ?)"] * len(messages))})
                UPDATE journal SET entry = json_set(entry, '$.message', (SELECT id FROM shown WHERE key = interaction))
                WHERE interaction IN (SELECT key FROM shown)""",
            *(value for pair in messages for value in pair),
        )

    async def drop_user(self, user: int, logs: Sequence[int]) -> None:
        """Forget that a user has data in these logs, except where they have been made a player again meanwhile."""
        await self._run(
            f"""DELETE FROM people WHERE user = ? AND table_id IN {LISTED} AND NOT EXISTS (
                    SELECT 1 FROM entities WHERE table_id = people.table_id AND kind = 'player' AND id = user)""",
            user,
            as_json(logs),
        )

    async def close_erasure(self, job: Erasure) -> None:
        """Delete the memos that name the user, and list the erasure inside and outside the database."""
        await self._run("DELETE FROM memos WHERE key GLOB '*:' || ?1 OR instr(value, ?1)", str(job.user))
        await asyncio.to_thread(erasures.record, self._database, job.id, erasures.digest(job.user))
        await self._run("INSERT OR IGNORE INTO erasures VALUES (?)", job.id)

    async def repeat_later_erasures(self) -> None:
        """Store a job for each erasure that is listed outside the database, and that this file has not been through."""
        listed = await asyncio.to_thread(erasures.listed, backup_folder(self._database))
        known = {job for (job,) in await self._run("SELECT id FROM erasures UNION SELECT id FROM jobs")}
        if later := sorted(listed.keys() - known):
            users = {erasures.digest(user): user for (user,) in await self._run("SELECT DISTINCT user FROM people")}
            for job in later:
                if user := users.get(listed[job]):
                    await self.put_job(Erasure(job, user))
                else:
                    await self._run("INSERT INTO erasures VALUES (?)", job)

    async def empty_write_ahead_log(self) -> bool:
        """Deleted text stays in that log until it is emptied. False if a long read is in the way."""
        return await asyncio.to_thread(self._checkpoint, truncate=True)

    async def file_size(self) -> int:
        """In bytes."""
        ((size,),) = await self._run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(size)

    async def compact(self) -> None:
        """Rewrite the file. Every commit waits for it."""
        await asyncio.to_thread(self._vacuum)

    def _vacuum(self) -> None:
        with closing(sqlite3.connect(self._database)) as connection:  # The usual one would build the copy in memory.
            connection.executescript(f"{DURABLE} PRAGMA secure_delete = ON; VACUUM;")

    def _checkpoint(self, *, truncate: bool = False) -> bool:
        """Copy the write-ahead log into the file, while commits go on. False if it was to be emptied, and is not."""
        with closing(sqlite3.connect(self._database, timeout=_CHECKPOINT_WAIT)) as connection:
            # Twice, since one that a commit overtakes leaves the sync of all that it copied to the next.
            connection.executescript(f"{DURABLE} {_PASSIVE_CHECKPOINT}; {_PASSIVE_CHECKPOINT};")
            return not (truncate and connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])

    async def _step(self, sql: str, *values: object) -> None:
        """A write of many rows. Its pages are copied into the file on another connection, so that no commit waits."""
        await self._run(sql, *values)
        self._steps += 1
        if self._steps % _STEPS_A_CHECKPOINT == 0:
            await asyncio.to_thread(self._checkpoint)
            # The log starts afresh only once all of it is copied. This takes the few commits that came meanwhile.
            await self._run(_PASSIVE_CHECKPOINT)

    async def _run(self, sql: str, *values: object) -> list[aiosqlite.Row]:
        return list(await self._connection.execute_fetchall(sql, values))
