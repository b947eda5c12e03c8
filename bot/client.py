"""The Discord client, with every cog."""

import asyncio
import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import features, registration, retry
from cogs.boundary import faces, routing
from cogs.boundary.access import Access
from cogs.boundary.client import Client, Interaction
from cogs.boundary.commands import Tree
from cogs.boundary.controls import Controls
from cogs.boundary.discord_action import act_unattended, now
from cogs.boundary.live import REDRAW_DELAY, LiveMessages
from cogs.boundary.posts import Posts
from cogs.boundary.rate_limiter import BURST, RateLimiter
from cogs.timers.clock import Clock
from db.store import Store
from play.rolling.dice import SystemDice
from play.table.jobs import Jobs
from rules.check import Dice

log = logging.getLogger(__name__)

# Replies need no permission. These are for live messages, and for a result whose reply failed.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, pin_messages=True
)

SYNC_PATIENCE = 5
"""Seconds that a start waits for the commands to be sent. After that, play begins and they follow."""

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNHEARD = ("socket_event_type", "app_command_completion")
"""Events that come with every action, and that nothing listens to."""


class Account(Client):
    """The bot's account and how it may be installed. It has no cogs and no store, so logging in changes nothing."""

    def __init__(self, shard_count: int | None = None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


class Katharsys(Account):
    def __init__(
        self,
        store: Store,
        dice: Dice | None = None,
        redraw_delay: float = REDRAW_DELAY,
        *,
        emojis: bool = True,
        burst: int = BURST,
        mutagenesis: bool = True,
        shard_count: int | None = None,
    ) -> None:
        super().__init__(shard_count)
        self.store = store
        self.dice = dice or SystemDice()
        self.live = LiveMessages(self, features.views(mutagenesis=mutagenesis), redraw_delay)
        self.posts = Posts(self)
        self.access = Access(self)
        self.controls = Controls(self, redraw_delay)
        self.jobs = Jobs(store, partial(act_unattended, self), now)
        self.clock = self._clock = Clock(self)
        self.in_flight = set()
        self.rate_limiter = RateLimiter(burst)
        self.faces = faces.TEXT
        self._emojis, self.mutagenesis = emojis, mutagenesis
        self._registering: list[asyncio.Task[None]] = []

    async def setup_hook(self) -> None:
        for cog in features.cogs(self, mutagenesis=self.mutagenesis):
            await self.add_cog(cog)
        await self.jobs.resume()
        syncing = asyncio.create_task(self._sync(await registration.describe(self, self.cogs.values())))
        self._registering.append(syncing)
        if self._emojis:
            self._registering.append(asyncio.create_task(self._upload_emojis()))
        await asyncio.wait([syncing], timeout=SYNC_PATIENCE)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # An `on_interaction` listener would cost every command a task. Only presses need one.
        if event_name == "interaction":
            if args[0].type in _PRESSES:
                super().dispatch("press", *args)
        elif event_name not in _UNHEARD:
            super().dispatch(event_name, *args, **kwargs)

    async def on_press(self, interaction: Interaction) -> None:
        await routing.route(interaction)

    async def finish(self) -> None:
        """Answer what is in hand, and bring live messages up to date."""
        for task in self._registering:
            task.cancel()
        self._clock.stop()
        self.jobs.stop()
        self.rate_limiter.closed = True
        while self.in_flight:  # noqa: ASYNC110 - only at shutdown
            await asyncio.sleep(0.01)
        self.controls.stop()
        await self.posts.finish()
        await self.live.finish()

    async def _sync(self, wanted: list[registration.Command]) -> None:
        try:
            await retry.until_done(self, "Sending the commands", partial(registration.sync, self, wanted))
        except discord.HTTPException as error:
            log.error("Discord refused the commands, and keeps any that it had; run `katharsys doctor`: %s", error)

    async def _upload_emojis(self) -> None:
        try:
            await retry.until_done(self, "Uploading the dice emojis", partial(faces.upload, self))
        except discord.HTTPException as error:
            log.info("Dice stay text until the next start, since Discord refused their emojis: %s", error)
