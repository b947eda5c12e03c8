"""The database file: what marks it as ours, and keeping it to one process."""

import os
import sys
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import filelock

APPLICATION_ID = int.from_bytes(b"Kath")
MIGRATIONS = sorted(Path(__file__).with_name("migrations").iterdir())
VERSION = len(MIGRATIONS)
OLDEST_SQLITE = (3, 32)
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;"
"""For every connection that writes. On macOS a plain fsync leaves the data in the drive's cache."""


class Unusable(Exception):
    """The database cannot be used. The message is one sentence for the host, with the fix."""


def read_only(path: Path) -> str:
    """The URI that opens a database for reading only."""
    return f"{path.resolve().as_uri()}?mode=ro"


def backup_folder(database: Path) -> Path:
    """Where a database's backups are kept."""
    return database.with_name(f"{database.stem}-backups")


def unreadable(path: Path, cause: object) -> Unusable:
    """The error for a damaged database."""
    return Unusable(f"Cannot read {path} ({cause}); restore a backup with `katharsys restore`.")


def unwritable(path: Path, cause: object) -> Unusable:
    """The error for a database that cannot be written."""
    return Unusable(f"Cannot write to {path} ({cause}); set DATABASE_PATH to a file in a folder that you can write to.")


def nearest_existing(path: Path) -> Path:
    """The path itself, or else the closest folder above it that exists."""
    return next(each for each in (path, *path.parents) if each.exists())


def refuse_root(database: Path) -> None:
    """Keep root from writing among another user's data: the bot could not open the files that root would make."""
    if sys.platform != "win32" and os.geteuid() == 0:
        nearest = nearest_existing(database)
        if owner := nearest.stat().st_uid:
            raise Unusable(f"{nearest} belongs to user {owner}; run katharsys as that user, not as root.")


def claim(path: Path, stack: ExitStack | AsyncExitStack) -> None:
    """Create the file if need be, and keep other processes from it until `stack` closes."""
    try:
        refuse_root(path)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A second process would overwrite this one's changes from its own cache.
        stack.enter_context(filelock.FileLock(f"{path}.lock", timeout=0, mode=0o600))
        # SQLite would create the file readable by all.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    except filelock.Timeout as error:
        raise Unusable(f"Another katharsys is using {path}; stop that one first.") from error
    except OSError as error:
        raise unwritable(path, error.strerror) from error
