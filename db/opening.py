"""Opening the database for play: durable commits, and the current schema."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack
from pathlib import Path

import aiosqlite

from db import backups, file
from db.file import APPLICATION_ID, Unusable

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
    except sqlite3.DatabaseError as error:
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
    for number, script in enumerate(file.MIGRATIONS[version:], version + 1):
        sql = script.read_text(encoding="utf-8")
        await connection.executescript(f"BEGIN; {sql}\nPRAGMA user_version = {number}; COMMIT;")
