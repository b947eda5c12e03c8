"""The Discord client, with every cog."""

import asyncio
import hashlib
import logging
from functools import partial
from typing import Any

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from bot import features
from cogs.boundary import faces, routing
from cogs.boundary.commands import Translator, Tree
from cogs.boundary.host import Host, Interaction
from cogs.boundary.live import REDRAW_DELAY, LiveMessages
from cogs.boundary.pace import BURST, Pace
from cogs.boundary.posts import Posts
from cogs.boundary.stage import act_unattended, now
from cogs.timers.clock import Clock
from db.memos import Key
from db.store import Store
from play.rolls.dice import SystemDice
from play.table.jobs import Jobs
from rules.check import Dice

log = logging.getLogger(__name__)

# Replies need no permission. These are for live messages, and for a result whose reply failed.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, pin_messages=True
)


_SYNCED = Key(0, 0, "commands")
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNHEARD = ("socket_event_type", "app_command_completion")
"""Events that come with every action, and that nothing listens to."""


class Katharsys(Host):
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
        self.store = store
        self.dice = dice or SystemDice()
        self.live = LiveMessages(self, features.views(mutagenesis=mutagenesis), redraw_delay)
        self.posts = Posts(self)
        self.jobs = Jobs(store, partial(act_unattended, self), now)
        self.clock = self._clock = Clock(self)
        self.in_hand = set()
        self.pace = Pace(burst)
        self.faces = faces.TEXT
        self._emojis, self._mutagenesis = emojis, mutagenesis

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        for cog in features.cogs(self, mutagenesis=self._mutagenesis):
            await self.add_cog(cog)
        await self.jobs.resume()
        await self._sync_if_changed()
        if self._emojis:
            self._uploading = asyncio.create_task(faces.upload(self))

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
        self._clock.stop()
        self.jobs.stop()
        self.pace.closed = True
        while self.in_hand:  # noqa: ASYNC110 - only at shutdown
            await asyncio.sleep(0.01)
        await self.posts.finish()
        await self.live.finish()

    async def _sync_if_changed(self) -> None:
        translator = Translator()
        await self.tree.set_translator(translator)
        payload = [await command.get_translated_payload(self.tree, translator) for command in self.tree.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode([self.application_id, payload])).hexdigest()
        if await self.store.memos.get(_SYNCED, str) != digest:
            await self.tree.sync()
            await self.store.memos.put(_SYNCED, digest)
            log.info("Sent the commands to Discord")
        await self.tree.set_translator(None)  # It would be asked about every suggestion, too.
