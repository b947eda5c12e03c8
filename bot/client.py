"""The Discord client, with every cog."""

import asyncio
import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import features, registration, retry
from cogs.boundary import access, context_menus, faces, routing
from cogs.boundary.base_client import now
from cogs.boundary.client import Client, Interaction
from cogs.boundary.commands import Tree
from cogs.boundary.controls import Controls
from cogs.boundary.discord_action import act_unattended
from cogs.boundary.live import REDRAW_DELAY, LiveMessages
from cogs.boundary.message_ids import MessageIds
from cogs.boundary.posts import Posts
from cogs.boundary.rate_limiter import BURST, RateLimiter
from cogs.timers.clock import Clock
from db.store import Store
from play.action import Action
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


class Account(Client):
    """The bot's account and how it may be installed. It has no cogs and no store, so logging in changes nothing."""

    def __init__(self, shard_count: int | None = None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=retry.LONGEST_WAIT_IN_A_REQUEST,
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    @property
    def invite_link(self) -> str:
        """The address at which someone adds the bot to a server, with the permissions that it needs."""
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


class Katharsys(Account):
    """The whole bot: the cogs, the store and the background services."""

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
        self.access = access.Access(self)
        self.controls = Controls(self, redraw_delay, self._is_live)
        self.posts = Posts(self, self.controls)
        self.message_ids = MessageIds(store, redraw_delay)
        self.live = LiveMessages(self, self.controls, features.views(mutagenesis=mutagenesis), redraw_delay)
        self.jobs = Jobs(store, partial(act_unattended, self), now)
        self.clock = self._clock = Clock(self)
        self.in_flight = set()
        self.rate_limiter = RateLimiter(burst)
        self.faces = faces.TEXT
        self._emojis, self.mutagenesis = emojis, mutagenesis
        self._registering: list[asyncio.Task[None]] = []
        self._watching: asyncio.Task[object] | None = None
        for event in access.CHANGES:
            self.add_listener(self._access_changed, event)

    async def setup_hook(self) -> None:
        """After the login, load the cogs, resume stored jobs, and bring Discord's commands and emojis up to date."""
        # An `on_interaction` listener would cost every command a task. The check of a wait is a plain call.
        self._watching = asyncio.create_task(self.wait_for("interaction", check=self._pass_on_press))
        for cog in features.cogs(self, mutagenesis=self.mutagenesis):
            await self.add_cog(cog)
        await self.jobs.resume()
        syncing = asyncio.create_task(self._sync())
        self._registering.append(syncing)
        if self._emojis:
            self._registering.append(asyncio.create_task(self._upload_emojis()))
        await asyncio.wait([syncing], timeout=SYNC_PATIENCE)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        """Add a cog with its context menus."""
        await super().add_cog(cog, **options)
        for menu in context_menus.for_tree(cog):
            self.tree.add_command(menu)

    async def on_press(self, interaction: Interaction) -> None:
        """Answer a button, a menu or a form."""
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
        await self.message_ids.finish()
        await self.posts.finish()
        await self.live.finish()

    async def close(self) -> None:
        """Leave Discord. Until then presses are answered, if only to say that the bot is restarting."""
        if self._watching:
            self._watching.cancel()
        await super().close()

    def _pass_on_press(self, interaction: Interaction) -> bool:
        """Always False, so that the wait goes on and sees every interaction."""
        if interaction.type in _PRESSES:
            self.dispatch("press", interaction)
        return False

    async def _is_live(self, action: Action, message: int) -> bool:
        return await self.live.owns(action, message)

    async def _access_changed(
        self, subject: discord.Guild | access.Channel | discord.Role | discord.Member, *_after: object
    ) -> None:
        guild = subject if isinstance(subject, discord.Guild) else subject.guild
        self.live.resume(guild.id)
        await self.clock.resume(guild.id)

    async def _sync(self) -> None:
        try:
            await retry.until_done("Sending the commands", partial(registration.sync, self))
        except discord.HTTPException as error:
            log.error("Discord refused the commands, and keeps any that it had; run `katharsys doctor`: %s", error)

    async def _upload_emojis(self) -> None:
        try:
            await retry.until_done("Uploading the dice emojis", partial(faces.upload, self))
        except discord.HTTPException as error:
            log.info("Dice stay text until the next start, since Discord refused their emojis: %s", error)
