"""`katharsys backup` and `restore`, and the daily backup of a running bot."""

import asyncio
import logging
from pathlib import Path

from bot.settings import CannotStart, Settings
from db import backups
from db.file import Unusable, backup_folder

log = logging.getLogger(__name__)

LOOK_EVERY = 3600
FIRST_LOOK = 60


def back_up(settings: Settings) -> None:
    """Back up the database now, and print where to."""
    print(f"Backed up to {backups.back_up(settings.database, 'manual')}")


def restore(settings: Settings, chosen: Path | None) -> None:
    """Put a backup in the database's place. With none chosen, list the backups and stop."""
    if chosen is None:
        known = backups.listed(settings.database)
        if not known:
            raise CannotStart(f"There is no backup in {backup_folder(settings.database)}; name a file to restore.")
        print(*known, sep="\n")
        raise CannotStart("Name one of these, newest last: `katharsys restore FILE`.")
    kept = backups.restore(settings.database, chosen if chosen.exists() else backup_folder(settings.database) / chosen)
    print(f"Restored {settings.database}." + (f" What it replaced is in {kept}." if kept else ""))


async def back_up_daily(settings: Settings) -> None:
    """Keep a backup a day. It goes by the newest one's age, so a bot that is restarted often gets one too."""
    await asyncio.sleep(FIRST_LOOK)
    while settings.backups_kept:
        try:
            await asyncio.to_thread(back_up_if_due, settings)
        except (Unusable, OSError) as error:
            log.error("The daily backup failed: %s", error)
        await asyncio.sleep(LOOK_EVERY)


def back_up_if_due(settings: Settings) -> None:
    """Back up if the newest daily backup is a day old. Old ones go only after the new one has passed its check."""
    daily = backups.listed(settings.database, backups.DAILY)
    age = backups.age(daily[-1]) if daily else None
    if age is None or age >= 1:
        backups.back_up(settings.database, backups.DAILY)
        backups.rotate(settings.database, settings.backups_kept)
