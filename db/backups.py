"""Backups, made with SQLite's own online backup. These functions block, and work beside a running bot."""

import os
import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

from db.file import APPLICATION_ID, VERSION, Unusable, claim, read_only

DAILY = "daily"


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def listed(database: Path, kind: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted(folder_of(database).glob(f"*-{kind}.sqlite3"))


def back_up(database: Path, kind: str) -> Path:
    """A backup gets its name only once it is whole and has passed the check."""
    target = _new_name(database, kind)
    try:
        _copy(database, target)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(
            f"Cannot back up {database} ({error}); check that it exists and that the disk has room."
        ) from error
    return target


def rotate(database: Path, kept: int) -> None:
    for old in listed(database, DAILY)[:-kept]:
        old.unlink()


def restore(database: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place. Gives where the replaced file was kept."""
    if fault := fault_of(backup):
        raise Unusable(f"{backup} cannot be restored: {fault}; choose another backup.")
    with ExitStack() as stack:
        claim(database, stack)
        incoming, kept = database.with_suffix(".restoring"), _new_name(database, "replaced")
        try:
            _copy(backup, incoming)
            kept.parent.mkdir(mode=0o700, exist_ok=True)
            # Moved as it is, with its log: it may be too damaged for SQLite to copy.
            replaced = database.stat().st_size > 0
            for suffix in ("", "-wal", "-shm"):
                if replaced and (part := Path(f"{database}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
            incoming.replace(database)
        except (OSError, sqlite3.Error) as error:
            raise Unusable(f"Cannot restore {database} ({error}); check that the disk has room.") from error
    return kept if replaced else None


def fault_of(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
            return _fault(connection)
    except sqlite3.Error as error:
        return str(error)


def _fault(connection: sqlite3.Connection) -> str | None:
    version, application = connection.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()
    if application != APPLICATION_ID:
        return "it is not a katharsys database"
    if version > VERSION:
        return "it was written by a newer katharsys"
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else "it is damaged"


def _new_name(database: Path, kind: str) -> Path:
    return folder_of(database) / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{kind}.sqlite3"


def _copy(source: Path, target: Path) -> None:
    partial = target.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(read_only(source), uri=True)) as reading:
            target.parent.mkdir(mode=0o700, exist_ok=True)
            os.close(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600))
            with closing(sqlite3.connect(partial)) as writing:
                reading.backup(writing)
                writing.execute("PRAGMA journal_mode = DELETE")  # so that a backup is a single file
                if fault := _fault(writing):
                    raise sqlite3.DatabaseError(fault)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
