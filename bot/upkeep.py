"""`katharsys backup`, `restore` and `doctor`, and the daily backup of a running bot."""

import asyncio
import logging
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.settings import CannotStart, Settings
from db import backups
from db.file import Unusable, backup_folder

log = logging.getLogger(__name__)

LOOK_EVERY = 3600
FIRST_LOOK = 60
LOW_DISK = 200 * 2**20


def back_up(settings: Settings) -> None:
    print(f"Backed up to {backups.back_up(settings.database, 'manual')}")


def restore(settings: Settings, chosen: Path | None) -> None:
    if chosen is None:
        known = backups.listed(settings.database)
        if not known:
            raise CannotStart(f"There is no backup in {backup_folder(settings.database)}; name a file to restore.")
        print(*known, sep="\n")
        raise CannotStart("Name one of these, newest last: `katharsys restore FILE`.")
    kept = backups.restore(settings.database, chosen if chosen.exists() else backup_folder(settings.database) / chosen)
    print(f"Restored {settings.database}." + (f" What it replaced is in {kept}." if kept else ""))


def doctor(settings: Settings) -> None:
    findings = list(_examine(settings))
    for fine, finding in findings:
        print("ok     " if fine else "PROBLEM", finding)
    if not all(fine for fine, _ in findings):
        sys.exit(1)


async def back_up_daily(settings: Settings) -> None:
    """It looks at the newest backup's age, so a bot that is restarted often gets one a day too."""
    await asyncio.sleep(FIRST_LOOK)
    while settings.backups_kept:
        try:
            await asyncio.to_thread(back_up_if_due, settings)
        except (Unusable, OSError) as error:
            log.error("The daily backup failed: %s", error)
        await asyncio.sleep(LOOK_EVERY)


def back_up_if_due(settings: Settings) -> None:
    """Old backups go only after a new one has passed its check."""
    daily = backups.listed(settings.database, backups.DAILY)
    age = backups.age(daily[-1]) if daily else None
    if age is None or age >= 1:
        backups.back_up(settings.database, backups.DAILY)
        backups.rotate(settings.database, settings.backups_kept)


def _examine(settings: Settings) -> Iterator[tuple[bool, str]]:
    if settings.token:
        shaped = settings.token.count(".") == 2
        yield (
            shaped,
            "DISCORD_TOKEN is set."
            if shaped
            else "DISCORD_TOKEN is not shaped like a bot token; copy it from the Bot page.",
        )
    else:
        yield False, "No DISCORD_TOKEN is set; put your bot's token in .env."
    database = settings.database
    nearest = next(path for path in (database, *database.parents) if path.exists())
    writable = os.access(nearest, os.W_OK)
    yield writable, f"{nearest} is writable." if writable else f"{nearest} is not writable; change DATABASE_PATH."
    free = shutil.disk_usage(nearest).free
    yield free > LOW_DISK, f"The disk has {free // 2**20:,} MiB free."
    if not database.exists():
        yield True, f"There is no database yet. The first start makes {database}."
        return
    fault = backups.fault_of(database)
    yield not fault, f"{database}: {fault}; see `katharsys restore`." if fault else f"{database} is sound."
    if sys.platform != "win32" and database.stat().st_mode & 0o077:
        yield False, f"Other users can read {database}; run chmod 600 on it."
    yield from _examine_backups(database)


def _examine_backups(database: Path) -> Iterator[tuple[bool, str]]:
    ages = {path: backups.age(path) for path in backups.listed(database) if not path.stem.endswith("replaced")}
    for path in [path for path, age in ages.items() if age is None]:
        yield False, f"{path} is dated in the future; correct this machine's clock, or delete that file."
    dated = [(path, age) for path, age in ages.items() if age is not None]
    if not dated:
        yield False, "There is no backup yet; run `katharsys backup`."
        return
    newest, days = dated[-1]
    if fault := backups.fault_of(newest):
        yield False, f"The newest backup, {newest}: {fault}; run `katharsys backup`."
    else:
        yield days < 3, f"The newest of {len(dated)} backups is sound and {days:.1f} days old."
    if lasting := [path for path in backups.listed(database) if not path.stem.endswith(backups.DAILY)]:
        advice = "They keep deleted data, so delete those that you no longer need."
        yield True, f"{len(lasting)} backups never expire; the oldest is {lasting[0].name}. {advice}"
