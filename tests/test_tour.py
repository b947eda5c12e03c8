"""The benchmark's tour must stop at everything that the bot offers."""

from bench.tour import laps, paths
from bench.tour.stage import TEN_TIMES, USUAL
from bench.tour.usher import ushered
from cogs.boundary.press import Press
from tests.presses import tags


async def test_the_tour_leaves_nothing_unvisited(tmp_path):
    async with ushered(tmp_path) as usher:
        # Only the lists of a large table have pages.
        plays = [await laps.rehearse(usher, size.with_short_log()) for size in (USUAL, TEN_TIMES)]
    visited = [path for play in plays for scene in play.values() for path in scene]

    def names(*kinds):
        return {path.name for path in visited if path.kind in kinds}

    assert names("command") == paths.declared(usher.discord).keys()
    assert names("button", "form") == tags(Press)
    assert names("autocomplete") == {f"{command} {option}" for command, option in paths.completed(usher.discord)}
