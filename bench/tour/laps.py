"""Plays the scripts, lap after lap."""

import gc

from bench.measure import repeat

from .driver import Timings
from .scripts import LAST_SCRIPTS, SCRIPTS
from .tour_table import TourTable

MOST_LAPS = 200
SHARE_OF_LAST_SCRIPTS = 0.05


async def play(script, tour):
    # A collection in the driver would count against whichever action it interrupts.
    gc.disable()
    try:
        await script(tour)
    except Exception as error:
        error.add_note(f"In the script {script.__name__!r}, at {tour.size.name} size.")
        raise
    finally:
        gc.enable()


async def dry_run(driver, size):
    """Play every script once, and give the paths that each visits."""
    visited = {}
    for scripts in (SCRIPTS, LAST_SCRIPTS):
        tour = await TourTable.set(driver, size)
        for script in scripts:
            with driver.untimed() as timings:
                await play(script, tour)
            visited[script] = set(timings.bot)
    return visited


async def measure(driver, size, scripts, seconds):
    driver.timings = Timings()
    tour = await TourTable.set(driver, size)
    for _ in repeat(seconds, MOST_LAPS):
        for script in SCRIPTS:
            if script in scripts:
                await play(script, tour)
    if any(script in scripts for script in LAST_SCRIPTS):
        for _ in repeat(seconds * SHARE_OF_LAST_SCRIPTS, MOST_LAPS):
            tour = await TourTable.set(driver, size)
            for script in LAST_SCRIPTS:
                if script in scripts:
                    await play(script, tour)
    return driver.timings
