"""The ways in which a request to Discord can fail."""

import aiohttp
import discord

UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request raises when Discord refuses it or cannot be reached."""


def is_passing(error: BaseException) -> bool:
    """Whether a request that failed with this error may succeed later, unchanged."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500
