"""Messages that answer no interaction. They go only to channels that Discord shows to belong to their table."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from cogs.boundary.access import Channel
from cogs.boundary.base_client import BaseClient
from cogs.boundary.controls import Controls
from cogs.boundary.failures import UNREACHABLE, is_passing
from cogs.boundary.message import Message
from cogs.boundary.origin import Spot
from play.action import Place

log = logging.getLogger(__name__)


async def find_channel(client: BaseClient, channel_id: int) -> Channel | None:
    """A server's channel or thread, fetched if it is not cached. None if it is gone or hidden from the bot."""
    channel = client.get_channel(channel_id)
    if channel is None and channel_id > 0:
        with suppress(discord.NotFound):
            channel = await client.access.attempt("see", channel_id, partial(client.fetch_channel, channel_id))
    return channel if isinstance(channel, Channel) else None


async def channel_of(client: BaseClient, place: Place) -> Channel | None:
    """The place's channel, if it plays at the place's table. A stored channel id may have come from a file."""
    channel = await find_channel(client, place.channel)
    if channel is None or channel.guild.id != place.guild:
        return None
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    return channel if (await client.store.table_for(channel.id, parent)).id == place.table else None


class Posts:
    """Posts in the background, in order within each channel. One channel's trouble holds up no other."""

    def __init__(self, client: BaseClient, controls: Controls) -> None:
        self._client = client
        self._controls = controls
        self._latest: dict[int, asyncio.Task[bool]] = {}

    def send(self, place: Place, messages: Sequence[Message]) -> asyncio.Task[bool]:
        """Post in the background. The task gives False if that failed, and the channel's timers are then suspended."""
        task = asyncio.create_task(self._send(place, messages, self._latest.get(place.channel)))
        self._latest[place.channel] = task
        task.add_done_callback(lambda _: self._latest.get(place.channel) is task and self._latest.pop(place.channel))
        return task

    async def finish(self) -> None:
        """Wait for all that has been handed in."""
        while self._latest:
            await asyncio.wait(self._latest.values())

    async def _send(self, place: Place, messages: Sequence[Message], earlier: asyncio.Task[bool] | None) -> bool:
        if earlier:
            await asyncio.wait([earlier])
        try:
            if await self._deliver(place, messages):
                return True
            passing = False
        except UNREACHABLE as error:
            log.warning("A message could not be posted in channel %d: %r", place.channel, error)
            passing = is_passing(error)
        self._client.clock.suspend(place, try_again=passing)
        return False

    async def _deliver(self, place: Place, messages: Sequence[Message]) -> bool:
        client = self._client
        channel = await channel_of(client, place)
        if not channel or not client.access.may_post(channel):
            return False
        spot = Spot(place.guild, channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)
        for message in messages:
            posting = partial(_post, client.get_partial_messageable(channel.id), message)
            if not (posted := await client.access.attempt("post", channel.id, posting)):
                return False
            self._controls.posted(spot, message, posted.id)
        return True


async def _post(channel: discord.PartialMessageable, message: Message) -> discord.Message:
    """Send a message, with two more tries after an outage, since what it tells of is already stored."""
    nonce = secrets.randbits(63)  # Discord posts it once, however many tries arrive.
    for pause in (2, 10):
        try:
            return await channel.send(**message.for_sending(), nonce=nonce)
        except (discord.DiscordServerError, OSError, aiohttp.ClientError):
            await asyncio.sleep(pause)
    return await channel.send(**message.for_sending(), nonce=nonce)
