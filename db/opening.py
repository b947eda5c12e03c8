"""Opening the database for play: durable commits, and the current schema."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing
from pathlib import Path

import aiosqlite
import msgspec

from db import backups, file, upgrades
from db.file import APPLICATION_ID, Unusable
from db.jobs import COMPACTION
from db.journal import Entry, as_json

_SETTINGS = f"PRAGMA journal_mode = WAL; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON; {file.DURABLE}"


async def connect(path: Path, stack: AsyncExitStack) -> aiosqlite.Connection:
    """Open the file, to be closed with `stack`."""
    if sqlite3.sqlite_version_info < file.OLDEST_SQLITE:
        needed = ".".join(map(str, file.OLDEST_SQLITE))
        raise Unusable(f"This Python has SQLite {sqlite3.sqlite_version}; install one with SQLite {needed} or newer.")
    file.claim(path, stack)
    backups.remove_unfinished(path)
    try:
        connection = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        await _migrate(connection, path)
    except sqlite3.OperationalError as error:
        raise file.unwritable(path, error) from error
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise file.unreadable(path, error) from error
    return connection


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    ((version, application, objects),) = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    )
    if objects and application != APPLICATION_ID:
        raise Unusable(f"{path} is another program's database; set DATABASE_PATH to another file.")
    if version > file.VERSION:
        raise Unusable(f"{path} was written by a newer katharsys; upgrade this one.")
    if 0 < version < file.VERSION:
        await asyncio.to_thread(backups.back_up, path, f"version-{version}")
    await connection.executescript(_SETTINGS)
    # Written at every start, so that a read-only file is refused now and not at the first roll.
    await connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    if version < file.VERSION:
        await asyncio.to_thread(_upgrade, path, version)


def _upgrade(path: Path, version: int) -> None:
    """One transaction, so that a kill leaves the file as it was. The scripts go first, and then the stored shapes."""
    scripts = "\n".join(script.read_text(encoding="utf-8") for script in file.MIGRATIONS[version:])
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"{file.DURABLE} PRAGMA secure_delete = ON; BEGIN; {scripts}")
        if version:
            _upgrade_shapes(connection, version)
            connection.execute("INSERT OR IGNORE INTO jobs VALUES (?, ?)", (COMPACTION.id, as_json(COMPACTION)))
        connection.execute(f"PRAGMA user_version = {file.VERSION}")
        connection.execute("COMMIT")


def _upgrade_shapes(connection: sqlite3.Connection, shape: int) -> None:
    connection.create_function("upgraded", 1, lambda data: as_json(upgrades.entity(msgspec.json.decode(data), shape)))
    connection.execute("UPDATE entities SET data = upgraded(data) WHERE data != upgraded(data)")
    connection.execute("UPDATE memos SET value = upgraded(value) WHERE key GLOB 'build:*'")
    last = -(2**63)
    query = "SELECT interaction, entry FROM whole_entries WHERE interaction > ? ORDER BY interaction LIMIT 1"
    while row := connection.execute(query, (last,)).fetchone():
        last, document = row[0], upgrades.entry(msgspec.json.decode(row[1]), shape)
        *_, user, at, topics, rest = msgspec.json.decode(msgspec.json.encode(document), type=Entry).as_row()
        connection.execute(
            "UPDATE journal SET user = ?, at = ?, topics = ?, entry = ? WHERE interaction = ?",
            (user, at, topics, rest, last),
        )
