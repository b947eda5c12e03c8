"""Timers, departed servers, and the long writes. Those go in small steps, so that other tables play on."""

from collections.abc import Callable, Collection, Iterable, Sequence

import aiosqlite

from db.history import NEWEST, Record
from db.journal import Entry, State, as_json
from db.memos import Key
from rules.table import Player

STEP = 200
"""Rows in one write."""


class Housekeeping:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def next_timer(self) -> tuple[int, int, int] | None:
        """When, the table and its server."""
        rows = await self._run("SELECT due, id, guild FROM tables WHERE due IS NOT NULL ORDER BY due LIMIT 1")
        return (rows[0][0], rows[0][1], rows[0][2]) if rows else None

    async def postpone(self, table_id: int, due: int | None) -> None:
        await self._run("UPDATE tables SET due = ? WHERE id = ?", due, table_id)

    async def note_departure(self, guild: int, now: int) -> None:
        await self._run("INSERT OR IGNORE INTO departures VALUES (?, ?)", guild, now)

    async def note_presence(self, guilds: Collection[int]) -> None:
        await self._run("DELETE FROM departures WHERE guild IN (SELECT value FROM json_each(?))", as_json(list(guilds)))

    async def note_absence_from_all_but(self, guilds: Collection[int], now: int) -> None:
        await self._run(
            """INSERT OR IGNORE INTO departures
               SELECT DISTINCT guild, ? FROM tables WHERE guild NOT IN (SELECT value FROM json_each(?))""",
            now,
            as_json(list(guilds)),
        )

    async def oldest_departure(self) -> tuple[int, int] | None:
        """When, and the server."""
        rows = await self._run("SELECT at, guild FROM departures ORDER BY at LIMIT 1")
        return (rows[0][0], rows[0][1]) if rows else None

    async def tables_of_guild(self, guild: int) -> list[int]:
        return [table for (table,) in await self._run("SELECT id FROM tables WHERE guild = ?", guild)]

    async def drop_guild(self, guild: int) -> None:
        """What is left of a server once its tables are gone."""
        await self._run("DELETE FROM memos WHERE guild = ?", guild)
        await self.note_presence([guild])

    async def drop_table(self, table_id: int) -> None:
        await self.drop_entries(table_id)
        for name, column in (("entities", "table_id"), ("people", "table_id"), ("tables", "id")):
            await self._run(f"DELETE FROM {name} WHERE {column} = ?", table_id)

    async def drop_entries(self, log: int, before: int = NEWEST) -> None:
        some = f"SELECT rowid FROM journal WHERE table_id = ? AND number < ? LIMIT {STEP}"
        while await self._run(f"DELETE FROM journal WHERE rowid IN ({some}) RETURNING 1", log, before):
            pass

    async def add_entries(self, log: int, known: Sequence[int], guild: int, records: Sequence[Record]) -> None:
        """History from a file. It can be read, and not undone. What the `known` logs hold is not added twice."""
        rows = [
            (e.interaction, e.channel, e.number, State.UNDONE if state is State.UNDONE else 0, as_json(e))
            for e, state in records
        ]
        users = {e.user for e, _ in records}
        users |= {c.entity.id for e, _ in records for c in e.changes if isinstance(c.entity, Player)}
        await self._run("INSERT OR IGNORE INTO tables VALUES (?, ?, NULL)", log, guild)
        await self._run("INSERT OR IGNORE INTO people SELECT value, ? FROM json_each(?)", log, as_json(list(users)))
        await self._run(
            f"""INSERT OR IGNORE INTO journal SELECT column1, ?, column2, column3, column4, column5
                FROM (VALUES {", ".join(["(?, ?, ?, ?, ?)"] * len(rows))})
                WHERE NOT EXISTS (SELECT 1 FROM journal WHERE table_id IN (SELECT value FROM json_each(?))
                                  AND channel = column2 AND number = column3)""",
            log,
            *(value for row in rows for value in row),
            as_json(known),
        )

    async def rewrite(self, entries: Iterable[Entry], change: Callable[[Entry], Entry | None]) -> None:
        """Replace entries with what `change` makes of them, or delete them where it gives None."""
        changed = [
            (entry.interaction, after and as_json(after)) for entry in entries if (after := change(entry)) != entry
        ]
        gone, kept = [key for key, text in changed if not text], [(key, text) for key, text in changed if text]
        await self._run("DELETE FROM journal WHERE rowid IN (SELECT value FROM json_each(?))", as_json(gone))
        await self._run(
            """UPDATE journal SET entry = json_extract(value, '$[1]') FROM json_each(?)
               WHERE interaction = json_extract(value, '$[0]')""",
            as_json(kept),
        )

    async def drop_user(self, user: int) -> None:
        """What is left of a user once their tables are clear of them. The log file is emptied too."""
        await self._run(
            "DELETE FROM memos WHERE key IN (?, ?)", *(of(0, 0, user).name for of in (Key.of_draft, Key.of_build))
        )
        await self._run("DELETE FROM memos WHERE instr(value, ?)", str(user))
        await self._run("DELETE FROM people WHERE user = ?", user)
        await self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _run(self, sql: str, *values: object) -> list[aiosqlite.Row]:
        return list(await self._connection.execute_fetchall(sql, values))
