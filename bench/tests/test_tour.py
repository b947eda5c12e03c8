"""The benchmark's tour must stop at everything that the bot offers."""

import json
import sqlite3
from contextlib import closing

from bench.tour import laps, paths
from bench.tour.driver import started
from bench.tour.tour_table import TEN_TIMES, USUAL
from cogs.boundary.press import Press
from play.action import COMMAND
from tests.presses import tags


async def test_the_tour_leaves_nothing_unvisited_and_every_entry_has_an_event(tmp_path):
    async with started(tmp_path) as driver:
        # Only the lists of a large table have pages.
        plays = [await laps.dry_run(driver, size.with_short_log()) for size in (USUAL, TEN_TIMES)]
        with closing(sqlite3.connect(driver.bot.database)) as database:
            entries = [json.loads(entry) for (entry,) in database.execute("SELECT entry FROM journal")]
    told = [entry for entry in entries if entry.keys() & {"rolls", "throws", "steps", "barrier"}]
    assert {entry["action"] for entry in told if entry["events"][0][0] == COMMAND} == set(), "These record no event"
    visited = [path for play in plays for script in play.values() for path in script]

    def names(*kinds):
        return {path.name for path in visited if path.kind in kinds}

    assert names("command") == paths.declared(driver.discord).keys()
    assert names("button", "form") == tags(Press)
    assert names("autocomplete") == {f"{command} {option}" for command, option in paths.completed(driver.discord)}
