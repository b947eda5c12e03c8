"""Checks of the disk, the database and the backups."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.doctor.finding import Finding, either
from db import backups
from db.file import Unusable, nearest_existing, refuse_root

LOW_DISK = 200 * 2**20


def examine(database: Path) -> Iterator[Finding]:
    """Findings about the database at this path, which need not exist yet."""
    try:
        refuse_root(database)
        yield from _database(database)
    except Unusable as error:
        yield Finding(False, str(error))
    except OSError as error:
        yield Finding(False, f"Cannot read {error.filename} ({error.strerror}); run katharsys as the bot's user.")


def _database(database: Path) -> Iterator[Finding]:
    nearest = nearest_existing(database)
    yield either(
        os.access(nearest, os.W_OK), f"{nearest} is writable.", f"{nearest} is not writable; change DATABASE_PATH."
    )
    free = shutil.disk_usage(nearest).free
    yield Finding(free > LOW_DISK, f"The disk has {free // 2**20:,} MiB free.")
    if not database.exists():
        yield Finding(True, f"There is no database yet. The first start makes {database}.")
        return
    fault = backups.fault_of(database)
    yield either(not fault, f"{database} is sound.", f"{database}: {fault}; see `katharsys restore`.")
    if sys.platform != "win32" and database.stat().st_mode & 0o077:
        yield Finding(False, f"Other users can read {database}; run chmod 600 on it.")
    yield from _backups(database)


def _backups(database: Path) -> Iterator[Finding]:
    ages = {path: backups.age(path) for path in backups.listed(database) if not path.stem.endswith("replaced")}
    for path in [path for path, age in ages.items() if age is None]:
        yield Finding(False, f"{path} is dated in the future; correct this machine's clock, or delete that file.")
    dated = [(path, age) for path, age in ages.items() if age is not None]
    if not dated:
        yield Finding(False, "There is no backup yet; run `katharsys backup`.")
        return
    newest, days = dated[-1]
    if fault := backups.fault_of(newest):
        yield Finding(False, f"The newest backup, {newest}: {fault}; run `katharsys backup`.")
    else:
        yield Finding(days < 3, f"The newest of {len(dated)} backups is sound and {days:.1f} days old.")
    if lasting := [path for path in backups.listed(database) if not path.stem.endswith(backups.DAILY)]:
        advice = "They keep deleted data, so delete those that you no longer need."
        yield Finding(True, f"{len(lasting)} backups never expire; the oldest is {lasting[0].name}. {advice}")
