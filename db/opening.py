"""Opening the database file: one process at a time, durable commits, and the current schema."""

import os
import sqlite3
from contextlib import AsyncExitStack
from importlib.resources import files
from pathlib import Path

import aiosqlite
import filelock

APPLICATION_ID = int.from_bytes(b"Kath")


class Unusable(Exception):
    """The database cannot be used. The message is one sentence for the host, with the fix."""


async def connect(path: Path, stack: AsyncExitStack) -> aiosqlite.Connection:
    """Open the file, to be closed with `stack`."""
    try:
        _claim(path, stack)
        connection = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        await _migrate(connection, path)
    except filelock.Timeout as error:
        raise Unusable(f"Another katharsys is using {path}; stop that one first.") from error
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unusable(
            f"Cannot write to {path} ({cause}); set DATABASE_PATH to a file in a folder that you can write to."
        ) from error
    except sqlite3.DatabaseError as error:
        raise Unusable(
            f"Cannot read {path} ({error}); restore a backup or set DATABASE_PATH to another file."
        ) from error
    return connection


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _claim(path: Path, stack: AsyncExitStack) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A second process would overwrite this one's changes from its own cache.
    stack.enter_context(filelock.FileLock(f"{path}.lock", timeout=0, mode=0o600))
    # SQLite would create the file readable by all.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = sorted(files("db").joinpath("migrations").iterdir(), key=lambda script: script.name)
    ((version, application, objects),) = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    )
    if objects and application != APPLICATION_ID:
        raise Unusable(f"{path} is another program's database; set DATABASE_PATH to another file.")
    if version > len(scripts):
        raise Unusable(f"{path} was written by a newer katharsys; upgrade this one.")
    for setting in ("journal_mode = WAL", "synchronous = FULL", "temp_store = MEMORY", "secure_delete = ON"):
        await connection.execute_fetchall(f"PRAGMA {setting}")
    # Written at every start, so that a read-only file is refused now and not at the first roll.
    await connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for number, script in enumerate(scripts[version:], version + 1):
        sql = script.read_text(encoding="utf-8")
        await connection.executescript(f"BEGIN; {sql}\nPRAGMA user_version = {number}; COMMIT;")
