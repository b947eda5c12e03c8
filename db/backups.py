"""Backups, made with SQLite's own online backup. These functions block, and work beside a running bot."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import filelock

from db import erasures
from db.file import APPLICATION_ID, DURABLE, VERSION, Unusable, backup_folder, claim, read_only, refuse_root

DAILY = "daily"
DAY = 86400
CLOCK_DRIFT = 3600
"""Seconds by which a backup may be dated ahead before its date counts as wrong."""


def listed(database: Path, kind: str = "*") -> list[Path]:
    """Oldest first. One that is dated in the future was made under a wrong clock, and counts as the oldest."""
    return sorted(backup_folder(database).glob(f"*-{kind}.sqlite3"), key=lambda path: (age(path) is not None, path))


def age(backup: Path) -> float | None:
    """In days, or None if it is dated in the future."""
    seconds = time.time() - backup.stat().st_mtime
    return None if seconds < -CLOCK_DRIFT else max(0, seconds) / DAY


def back_up(database: Path, kind: str) -> Path:
    """Copy the database into the backup folder. The copy gets its name only once it has passed the check."""
    try:
        refuse_root(database)
        with _one_at_a_time(database):
            _copy(database, target := _new_name(database, kind))
    except (OSError, sqlite3.Error) as error:
        raise Unusable(
            f"Cannot back up {database} ({error}); check that it exists and that the disk has room."
        ) from error
    return target


def rotate(database: Path, kept: int) -> None:
    """Delete all daily backups but the newest `kept`."""
    for old in listed(database, DAILY)[:-kept]:
        old.unlink()


def restore(database: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place, and give where the replaced file was kept.

    Whenever it is cut short, a database is still in place. The next start repeats the erasures that the backup lacks.
    """
    refuse_root(database)  # Even reading a backup can leave a file beside it.
    if fault := fault_of(backup):
        raise Unusable(f"{backup} cannot be restored: {fault}; choose another backup.")
    with ExitStack() as stack:
        claim(database, stack)
        try:
            stack.enter_context(_one_at_a_time(database))
            for job, user_digest in erasures.listed(backup.parent).items():  # It may come from another machine.
                erasures.record(database, job, user_digest)
            _copy(backup, incoming := _incoming(database))
            kept = _set_aside(database) if database.stat().st_size else None
            for suffix in ("-wal", "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            incoming.replace(database)
        except (OSError, sqlite3.Error) as error:
            raise Unusable(f"Cannot restore {database} ({error}); check that the disk has room.") from error
    return kept


def remove_unfinished(database: Path) -> None:
    """Delete what a killed backup or restore left behind, unless one is running now."""
    if backup_folder(database).exists():
        with suppress(OSError), _one_at_a_time(database, timeout=0):  # filelock's Timeout is an OSError.
            pass


def fault_of(path: Path) -> str | None:
    """Why this file is not a database that can be played on, if it is not."""
    try:
        with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
            return _fault(connection)
    except sqlite3.Error as error:
        return str(error)


@contextmanager
def _one_at_a_time(database: Path, timeout: float = -1) -> Iterator[None]:
    """Whoever has the folder's lock knows that any unfinished file is abandoned."""

    def clean() -> None:
        for left in (*folder.glob("*.partial*"), *database.parent.glob(f"{_incoming(database).name}*")):
            left.unlink()

    folder = backup_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    with filelock.FileLock(folder / ".lock", timeout=timeout, mode=0o600):
        clean()
        try:
            yield
        finally:
            clean()


def _fault(connection: sqlite3.Connection) -> str | None:
    version, application = connection.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()
    if application != APPLICATION_ID:
        return "it is not a katharsys database"
    if version > VERSION:
        return "it was written by a newer katharsys"
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else "it is damaged"


def _new_name(database: Path, kind: str) -> Path:
    return backup_folder(database) / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{kind}.sqlite3"


def _incoming(database: Path) -> Path:
    return database.with_name(f"{database.name}.restoring")


def _set_aside(database: Path) -> Path:
    """Copied byte for byte, with its write-ahead log: it may be too damaged for SQLite to read."""
    kept = _new_name(database, "replaced")
    for suffix in ("-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            partial = shutil.copy(part, kept.with_suffix(".partial"))
            with Path(partial).open("r+b") as file:
                os.fsync(file.fileno())
            Path(partial).replace(f"{kept}{suffix}")
    return kept


def _copy(source: Path, target: Path) -> None:
    partial = Path(f"{target}.partial")
    with closing(sqlite3.connect(read_only(source), uri=True)) as reading:
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as writing:
            writing.executescript(DURABLE)
            reading.backup(writing)
            writing.execute("PRAGMA journal_mode = DELETE")  # so that a backup is a single file
            if fault := _fault(writing):
                raise sqlite3.DatabaseError(fault)
    partial.replace(target)
