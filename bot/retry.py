"""Requests that must get through in the end, however long Discord holds them up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from cogs.boundary.failures import UNREACHABLE, is_passing

log = logging.getLogger(__name__)

FIRST_PAUSE = 30.0
LONGEST_PAUSE = 3600.0
LONGEST_WAIT_IN_A_REQUEST = 30.0
"""Seconds of a rate limit that discord.py waits out by itself. For a longer one it raises `RateLimited`."""


async def until_done(task: str, attempt: Callable[[], Awaitable[None]]) -> None:
    """Repeat `attempt` after rate limits and outages. A refusal would only be repeated, so it is raised."""
    pause = FIRST_PAUSE
    while True:
        try:
            return await attempt()
        except discord.RateLimited as limit:
            log.info("%s is rate limited for %.0f s, and will go on by itself", task, limit.retry_after)
            # discord.py also raises this when a long window still has room, until its end is near. Sleeping to the
            # very end would get one request through in each window, so the last stretch is left to discord.py.
            await asyncio.sleep(limit.retry_after - 0.9 * LONGEST_WAIT_IN_A_REQUEST)
        except UNREACHABLE as error:
            if not is_passing(error):
                raise
            log.warning("%s failed, and will be tried again in %.0f s: %.200r", task, pause, error)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
