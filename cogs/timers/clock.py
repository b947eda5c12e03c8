"""The timers. One task sleeps until the next time stored in the database, and each channel that is due gets its own."""

import asyncio
import logging
from collections.abc import Coroutine
from weakref import WeakValueDictionary

import discord

from cogs.boundary.base_client import now
from cogs.boundary.client import Client
from cogs.boundary.discord_action import DiscordAction, act_unattended, unattended
from cogs.boundary.failures import UNREACHABLE, is_passing
from cogs.boundary.posts import channel_of
from cogs.timers.digests import send_digest
from db.kinds import Owner
from db.memos import Key
from play.action import CLOCK, Place
from play.reading.typed import MINUTE
from play.timers import deadlines, digests, schedule

log = logging.getLogger(__name__)

RETRY = 10 * MINUTE
KEPT_AFTER_LEAVING = 30 * 1440 * MINUTE
TABLES_A_PASS = 50
MOST_AT_ONCE = 500
MOST_SUSPENDED = 200
"""Channels of one server. An older one, most likely deleted, resumes only when someone acts there."""

_PURGE = Place(0, 0, 0)


def _suspended_key(guild: int) -> Key:
    return Key(guild, 0, "suspended")


class Clock:
    """Sends reminders and digests, acts on deadlines, and deletes the data of servers long since left."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._task: asyncio.Task[None] | None = None
        self._asleep_until: int | None = None
        self._look_again = False
        """A timer was set while the clock was awake, and may have been missed."""
        self._stopped = False
        self._busy: dict[Place, asyncio.Task[None]] = {}
        self._retry_at: dict[Place, int] = {}
        """The places whose timers have failed."""
        self._changing: set[asyncio.Task[None]] = set()
        """Suspensions that are being stored, or wait to be lifted."""
        self._suspended_lock = asyncio.Lock()
        self._resuming: WeakValueDictionary[Place, asyncio.Lock] = WeakValueDictionary()

    def expect(self, due: int) -> None:
        """Make sure that the clock is awake by this time, in milliseconds since 1970."""
        if self._stopped:
            return
        if self._task and not self._task.done():
            if self._asleep_until is None:
                self._look_again = True
            if self._asleep_until is None or self._asleep_until <= due:
                return
            self._task.cancel()
        self._asleep_until = None
        self._task = asyncio.create_task(self._run())

    def suspend(self, place: Place, *, try_again: bool) -> None:
        """Stop the timers of a channel that a post did not reach. `try_again` if the fault will pass by itself."""
        if not self._stopped:
            task = asyncio.create_task(self._suspend(place, try_again))
            self._changing.add(task)
            task.add_done_callback(self._changing.discard)

    async def resume(self, guild: int) -> None:
        """Start this server's suspended timers again, wherever the gateway shows that the bot can now post."""
        for place in [] if self._stopped else await self._suspended(guild):
            if self._client.get_channel(place.channel):
                await self._resume(place)

    def stop(self) -> None:
        """Cancel all of the clock's tasks, and start no more."""
        self._stopped = True
        for task in filter(None, (self._task, *self._busy.values(), *self._changing)):
            task.cancel()

    async def _run(self) -> None:
        while True:
            self._look_again = False
            try:
                wake = await self._start_what_is_due()
            except Exception:
                log.exception("The timers failed, and will be tried again")
                wake = now() + RETRY
            if self._look_again:
                continue
            if wake is None:
                return
            if wake > now():
                self._asleep_until = wake
                await asyncio.sleep((wake - now()) / 1000)
                self._asleep_until = None

    async def _start_what_is_due(self) -> int | None:
        """Start a task for each channel that is due, and give when to look again. A task that ends wakes the clock."""
        store = self._client.store
        self._retry_at = {place: retry for place, retry in self._retry_at.items() if retry > now()}
        wakes = list(self._retry_at.values())
        for due, table_id, guild in await store.housekeeping.next_timers(
            len(self._busy) + len(self._retry_at) + TABLES_A_PASS
        ):
            if due > now():
                wakes.append(due)
                break
            whole = Place(guild, table_id, 0)
            try:
                wakes += [] if whole in self._retry_at else await self._start_table(whole)
            except Exception:
                log.exception("A table's timers failed, and will be tried again")
                wakes.append(self._retry_at.setdefault(whole, now() + RETRY))
        if departure := await store.presence.oldest_departure():
            if departure[0] + KEPT_AFTER_LEAVING > now():
                wakes.append(departure[0] + KEPT_AFTER_LEAVING)
            elif self._is_free(_PURGE):
                self._start(_PURGE, self._purge(departure[1]))
        return min(wakes, default=None)

    async def _start_table(self, whole: Place) -> list[int]:
        """Start a task for each of a table's channels that is due, and give the times of its other timers."""
        store = self._client.store
        with await store.hold(whole.table) as hold:
            timers = deadlines.due_by_channel(unattended(self._client, hold.table, whole, CLOCK))
            overdue = [whole._replace(channel=channel) for channel, due in timers.items() if due <= now()]
            if not overdue:
                await store.housekeeping.postpone(whole.table, min(timers.values(), default=None))
                return [now()]
        for place in filter(self._is_free, overdue):
            is_digest = Owner.of(place.table) is Owner.MEMBER
            self._start(place, send_digest(self._client, place) if is_digest else self._run_timers(place))
        return [due for channel, due in timers.items() if whole._replace(channel=channel) not in overdue]

    def _is_free(self, place: Place) -> bool:
        return place not in self._busy and place not in self._retry_at and len(self._busy) < MOST_AT_ONCE

    def _start(self, place: Place, work: Coroutine[None, None, None]) -> None:
        def ended(task: asyncio.Task[None]) -> None:
            del self._busy[place]
            if not task.cancelled() and (error := task.exception()):
                log.log(
                    logging.WARNING if isinstance(error, UNREACHABLE) else logging.ERROR,
                    "A timer failed",
                    exc_info=error,
                )
                self._retry_at[place] = now() + RETRY
            self.expect(now())

        self._busy[place] = asyncio.create_task(work)
        self._busy[place].add_done_callback(ended)

    async def _run_timers(self, place: Place) -> None:
        if place in await self._suspended(place.guild):
            told = await self._resume(place)  # Someone has acted there since, but the call is still to be made.
        elif told := await self._may_post(place):
            by_digest = await self._served_by_digest(place)
            async with act_unattended(self._client, place, "deadline", CLOCK) as action:
                deadlines.carry_out(action, by_digest)
            told = await self._post(action)
        if not told:
            await self._silence(place)  # At once, so that no deadline follows that nobody has heard of.

    async def _served_by_digest(self, place: Place) -> set[int]:
        store = self._client.store
        waits = deadlines.due_here(unattended(self._client, await store.read(place.table), place, CLOCK))
        return await digests.served(store, place.guild, {user for wait in waits for user in wait.users})

    async def _suspend(self, place: Place, try_again: bool) -> None:
        try:
            await self._silence(place)
            while try_again:
                await asyncio.sleep(RETRY / 1000)
                try:
                    await self._resume(place)
                    return
                except UNREACHABLE as error:
                    try_again = is_passing(error)
        except Exception:
            log.exception("A channel's timers could not be suspended or resumed")

    async def _silence(self, place: Place) -> None:
        async with act_unattended(self._client, place, "deadline", CLOCK) as action:
            if schedule.timed_here(action):
                await self._note_suspension(place, suspended=True)
                schedule.silence(action)

    async def _resume(self, place: Place) -> bool:
        """Tell the channel whom it waits for, and only then give them their full time. False if it was not told."""
        client = self._client
        async with self._resuming.setdefault(place, asyncio.Lock()):
            if place not in await self._suspended(place.guild):
                return True
            if not await self._may_post(place):
                return False
            preview = unattended(client, await client.store.read(place.table), place, CLOCK)
            schedule.end_silence(preview)
            waits = schedule.timed_here(preview)
            preview.news.append(deadlines.Reminder(waits))
            preview.draw()
            if not await self._post(preview):
                return False
            async with act_unattended(client, place, "deadline", CLOCK) as action:
                if waits or place.channel in action.ledger.silent:
                    schedule.end_silence(action)
            await self._note_suspension(place, suspended=False)
            return True

    async def _may_post(self, place: Place) -> bool:
        channel = await channel_of(self._client, place)
        return channel is not None and self._client.access.may_post(channel)

    async def _post(self, action: DiscordAction) -> bool:
        public = [message for message, private in action.messages if not private]
        return not public or await asyncio.shield(self._client.posts.send(action.place, public))

    async def _suspended(self, guild: int) -> list[Place]:
        """The channels that are owed a call. It also finds their tables without opening every one of the server."""
        return await self._client.store.memos.get(_suspended_key(guild), list[Place]) or []

    async def _note_suspension(self, place: Place, *, suspended: bool) -> None:
        async with self._suspended_lock:
            others = [other for other in await self._suspended(place.guild) if other.channel != place.channel]
            listed = [*others, place] if suspended else others
            await self._client.store.memos.put(_suspended_key(place.guild), listed[-MOST_SUSPENDED:])

    async def _purge(self, guild: int) -> None:
        """Only once Discord itself says that the bot is not there."""
        try:
            await self._client.fetch_guild(guild)
        except (discord.NotFound, discord.Forbidden):
            await self._client.jobs.purge(guild)
            log.info("Deleting the data of server %d, which removed the bot over 30 days ago", guild)
        else:
            await self._client.store.presence.joined([guild])
