"""Messages that answer no interaction. They go only to channels that Discord shows to belong to their table."""

import asyncio
import logging
import secrets
from collections.abc import Sequence

import aiohttp
import discord

from cogs.boundary.answer import UNREACHABLE
from cogs.boundary.host import Host
from cogs.boundary.message import Message
from play.scene import Place

log = logging.getLogger(__name__)

Channel = discord.abc.GuildChannel | discord.Thread


async def find_channel(host: Host, channel_id: int) -> Channel | None:
    """None if it is gone, hidden from the bot or no server's. An archived thread is not in the cache."""
    try:
        channel = host.get_channel(channel_id) or (await host.fetch_channel(channel_id) if channel_id > 0 else None)
    except (discord.NotFound, discord.Forbidden):
        return None
    return channel if isinstance(channel, Channel) else None


async def channel_of(host: Host, place: Place) -> Channel | None:
    """The place's channel, if it plays at the place's table. A stored channel id may have come from a file."""
    channel = await find_channel(host, place.channel)
    if channel is None or channel.guild.id != place.guild:
        return None
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    return channel if (await host.store.table_for(channel.id, parent)).id == place.table else None


class Posts:
    """Posts in the background, in order within each channel. One channel's trouble holds up no other."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._latest: dict[int, asyncio.Task[bool]] = {}

    def send(self, place: Place, messages: Sequence[Message]) -> asyncio.Task[bool]:
        """The task gives False if the bot may not post there."""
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
            if not await channel_of(self._host, place):
                return False
            for message in messages:
                await _post(self._host.get_partial_messageable(place.channel), message)
        except UNREACHABLE as error:
            log.warning("A message could not be posted in channel %d: %r", place.channel, error)
            return not (isinstance(error, discord.HTTPException) and error.status in (400, 403, 404))
        return True


async def _post(channel: discord.PartialMessageable, message: Message) -> None:
    """What it tells of is already stored, so it is worth a few more tries."""
    nonce = secrets.randbits(63)  # Discord posts it once, however many tries arrive.
    for pause in (2, 10):
        try:
            await channel.send(**message.for_sending(), nonce=nonce)
            return
        except (discord.DiscordServerError, OSError, aiohttp.ClientError):
            await asyncio.sleep(pause)
    await channel.send(**message.for_sending(), nonce=nonce)
