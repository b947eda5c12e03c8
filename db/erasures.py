"""The list of erasures that is kept outside the database, so that a restored backup can be put through them again.

It is a folder of empty files, each named after a job's id and a hash of the user's id. These functions block.
"""

import hashlib
import os
import sys
from pathlib import Path

from db.file import backup_folder

FOLDER = "erasures"


def digest(user: int) -> str:
    """Recognises a user id without stating it."""
    return hashlib.sha256(f"katharsys erasure {user}".encode()).hexdigest()


def record(database: Path, job: int, user_digest: str) -> None:
    """Add an erasure to the list, durably."""
    folder = backup_folder(database) / FOLDER
    folder.parent.mkdir(mode=0o700, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    (folder / f"{job}-{user_digest}").touch(mode=0o600)
    for each in (folder, folder.parent) if sys.platform != "win32" else ():
        descriptor = os.open(each, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def listed(backups: Path) -> dict[int, str]:
    """Each erasure's user digest by its job's id, from a folder of backups."""
    names = [path.name.partition("-") for path in (backups / FOLDER).glob("*-*")]
    return {int(job): user_digest for job, _, user_digest in names if job.isdecimal()}
