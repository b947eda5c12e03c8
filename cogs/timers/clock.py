"""The one timer task. It sleeps until the next time stored in the database."""

import asyncio
import logging
import secrets

import aiohttp
import discord

from cogs.boundary.answer import UNREACHABLE
from cogs.boundary.host import Host
from cogs.boundary.message import Message
from cogs.boundary.stage import Stage, commit, now
from db.table import Table
from play.reading.typed import MINUTE
from play.scene import CLOCK, Place
from play.timers import deadlines, waiting

log = logging.getLogger(__name__)

RETRY = 10 * MINUTE
KEPT_AFTER_LEAVING = 30 * 1440 * MINUTE
THREAD_LOCKED = 160005


class Clock:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._task: asyncio.Task[None] | None = None
        self._asleep_until: int | None = None
        self._news = False
        self._next_purge = 0

    def expect(self, due: int) -> None:
        if self._task and not self._task.done():
            if self._asleep_until is None:
                self._news = True
            if self._asleep_until is None or self._asleep_until <= due:
                return
            self._task.cancel()
        self._asleep_until = None
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._news = False
            try:
                wake = await self._work()
            except Exception:
                log.exception("The timers failed, and will be tried again")
                wake = now() + RETRY
            if self._news:
                continue
            if wake is None:
                return
            if wake > now():
                self._asleep_until = wake
                await asyncio.sleep((wake - now()) / 1000)
                self._asleep_until = None

    async def _work(self) -> int | None:
        """Do one thing that is due, or say when the next is."""
        housekeeping = self._host.store.housekeeping
        timer, departure = await housekeeping.next_timer(), await housekeeping.oldest_departure()
        purge_at = max(departure[0] + KEPT_AFTER_LEAVING, self._next_purge) if departure else None
        if timer and timer[0] <= now():
            try:
                await self._strike(timer[1], timer[2])
            except Exception as error:
                log.log(
                    logging.WARNING if isinstance(error, UNREACHABLE) else logging.ERROR,
                    "A timer failed",
                    exc_info=True,
                )
                await housekeeping.postpone(timer[1], now() + RETRY)
            return now()
        if departure and purge_at and purge_at <= now():
            await self._purge(departure[1])
            return now()
        return min(filter(None, (timer and timer[0], purge_at)), default=None)

    async def _strike(self, table_id: int, guild: int) -> None:
        store = self._host.store
        with await store.hold(table_id) as hold:
            stage = self._stage(hold.table, guild, table_id)
            channel = deadlines.most_overdue_channel(stage)
            if channel is None:
                return await store.housekeeping.postpone(table_id, waiting.next_due(stage))
        if not (
            await self._is_open(channel) and await self._post(await self._act(table_id, guild, channel, silence=False))
        ):
            await self._act(table_id, guild, channel, silence=True)
        return None

    async def _act(self, table_id: int, guild: int, channel: int, *, silence: bool) -> Stage:
        with await self._host.store.hold(table_id) as hold:
            stage = self._stage(hold.table, guild, channel)
            (deadlines.silence if silence else deadlines.strike)(stage)
            await commit([(hold, stage)], "deadline", -stage.table.new_id())
        return stage

    async def _is_open(self, channel_id: int) -> bool:
        """An archived thread counts as open, since a message wakes it."""
        try:
            channel = await self._host.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return not (isinstance(channel, discord.Thread) and channel.locked)

    async def _post(self, stage: Stage) -> bool:
        channel = self._host.get_partial_messageable(stage.place.channel)
        try:
            for message, private in stage.messages:
                if not private:
                    await _send(channel, message)
        except discord.HTTPException as error:
            if error.status not in (403, 404) and error.code != THREAD_LOCKED:
                raise
            return False
        return True

    async def _purge(self, guild: int) -> None:
        """Only once Discord itself says that the bot is not there."""
        store = self._host.store
        try:
            await self._host.fetch_guild(guild)
        except (discord.NotFound, discord.Forbidden):
            for table_id in await store.housekeeping.tables_of_guild(guild):
                await store.purge(table_id)
            await store.housekeeping.drop_guild(guild)
            log.info("Deleted the data of server %d, which removed the bot over 30 days ago", guild)
        except UNREACHABLE:
            self._next_purge = now() + RETRY
        else:
            await store.housekeeping.note_presence([guild])

    def _stage(self, table: Table, guild: int, channel: int) -> Stage:
        known = self._host.get_guild(guild)
        language = str(known.preferred_locale.value) if known else "en"
        return Stage(self._host, table, Place(guild, table.id, channel), CLOCK, (language, language))


async def _send(channel: discord.PartialMessageable, message: Message) -> None:
    """What a deadline did is already stored, so its announcement is worth a few more tries."""
    nonce = secrets.randbits(63)  # Discord posts it once, however many tries arrive.
    for pause in (2, 10):
        try:
            await channel.send(**message.for_sending(), nonce=nonce)
            return
        except (discord.DiscordServerError, OSError, aiohttp.ClientError):
            await asyncio.sleep(pause)
    await channel.send(**message.for_sending(), nonce=nonce)
