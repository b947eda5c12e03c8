"""Logging in to Discord: why it failed, and its allowance of gateway logins."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import aiohttp
import discord

from bot.settings import CannotStart, TokenRejected
from cogs.boundary import internals

log = logging.getLogger(__name__)

RESERVE = 50
"""Logins that starts leave for the reconnections of a running bot."""
_AUTHENTICATION_FAILED = 4004
_REJECTED = "Discord rejected DISCORD_TOKEN; reset it under Bot in the Developer Portal and put the new one in .env."


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to talk to Discord into a `CannotStart`, whose message is one sentence with the fix."""
    try:
        yield
    except discord.LoginFailure as error:
        raise TokenRejected(_REJECTED) from error
    except discord.RateLimited as error:
        raise CannotStart(
            f"Discord is limiting this bot's requests; try again in {error.retry_after:,.0f} s."
        ) from error
    except (
        aiohttp.ClientError,
        discord.HTTPException,
        discord.GatewayNotFound,
        discord.ConnectionClosed,
        TimeoutError,
    ) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected(_REJECTED) from error
        cause = " ".join(str(error).split())[:200] or "no answer"
        raise CannotStart(f"Cannot talk to Discord ({cause}); check the network and try again.") from error


class Allowance(NamedTuple):
    """The day's gateway logins. Discord resets a token that uses them all, and a start takes one for each shard."""

    shards: int
    remaining: int
    total: int
    seconds_to_renewal: float

    def __str__(self) -> str:
        return f"{self.remaining:,} of {self.total:,} logins are left for the day"

    @property
    def wait(self) -> float:
        """Seconds that a start should wait. Once half the logins are gone, the rest are spread until the renewal."""
        if self.remaining > self.total / 2:
            return 0
        return self.seconds_to_renewal / max(1, (self.remaining - RESERVE) // self.shards)


async def allowance(client: discord.Client) -> Allowance:
    """Ask Discord how many of the day's logins are left. Asking uses none."""
    shards, limits = await internals.fetch_gateway(client)
    return Allowance(shards, limits.remaining, limits.total, limits.reset_after / 1000)


async def connect(client: discord.AutoShardedClient) -> None:
    """Stay on the gateway until closed, after any wait that the day's logins call for."""
    logins = await allowance(client)
    if logins.wait:
        log.warning("Only %s, so waiting %.0f s; find out why the bot restarts so often", logins, logins.wait)
        await asyncio.sleep(logins.wait)
    client.shard_count = logins.shards  # Or discord.py would ask the same rate-limited route again.
    await client.connect()
