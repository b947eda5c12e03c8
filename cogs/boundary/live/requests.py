"""The requests to Discord that bring one live message up to date."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from cogs.boundary.base_client import BaseClient, now
from cogs.boundary.card import Card
from cogs.boundary.controls import Controls
from cogs.boundary.failures import UNREACHABLE, is_passing
from cogs.boundary.live.view import InChannel
from cogs.boundary.live.writer import Writer, fitted
from cogs.boundary.message import fit
from cogs.boundary.posts import channel_of
from db.table import Work
from play import visibility, words
from play.action import ONLOOKER, Action

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE = 10008
_NO_PINGS = {"content": None}


class Requests:
    """Posts, edits, pins and closes live messages. The caller holds the writer's lock."""

    def __init__(self, client: BaseClient, controls: Controls) -> None:
        self._client = client
        self._controls = controls
        self._memo_lock = asyncio.Lock()
        """A deletion closes hundreds of messages, whose memos must not queue up ahead of other tables' commits."""

    async def make(self, writer: Writer, *, draw: bool) -> bool:
        """Draw, delete and pin as needed. False if something is left to do, because it is forbidden or has failed."""
        attempt, channel = self._client.access.attempt, writer.place.channel
        try:
            drawn = not draw or await attempt("draw", channel, partial(self._draw, writer))
            if writer.replaced:
                await attempt("delete", channel, partial(self._delete_replaced, writer))
            if writer.unpinned:
                await attempt("pin", channel, partial(self._pin, writer))
        except UNREACHABLE as error:
            log.info("A live message has fallen behind: %r", error)
            writer.failures = writer.failures + 1 if is_passing(error) else 0
            return False
        writer.failures = 0
        return bool(drawn) and not (writer.replaced or writer.unpinned)

    async def _delete_replaced(self, writer: Writer) -> None:
        with suppress(discord.NotFound):
            await self._channel(writer).get_partial_message(writer.replaced or 0).delete()
        writer.replaced = None

    async def _pin(self, writer: Writer) -> None:
        try:
            await self._partial(writer).pin()
        except discord.HTTPException as error:
            if isinstance(error, discord.Forbidden) or is_passing(error):
                raise
            log.info("A live message stays unpinned: %r", error)  # It is gone, or the channel has its fill of pins.
        writer.unpinned = False

    async def _draw(self, writer: Writer) -> bool:
        """False if its channel is out of reach."""
        view, store = writer.view, self._client.store
        if not writer.message:
            async with self._memo_lock:
                writer.message = await store.memos.get(writer.memo, int)
        if not (writer.message or view.wanted(writer.entity)):
            return True
        writer.belongs = writer.belongs or bool(await channel_of(self._client, writer.place))
        if not writer.belongs:
            return False
        latest = await self.latest(writer)
        if latest is None:
            await self._close(writer)
        elif writer.message or view.wanted(latest[0]):
            await self._show(writer, latest[1], calls=view.calls(latest[0]))
        return True

    async def latest(self, writer: Writer) -> tuple[InChannel, Card] | None:
        """The entity as last committed, and its card. None if it is no longer in the channel."""
        table = await self._client.store.read(writer.place.table)
        entity = table.all(writer.view.kind).get(writer.entity.id)
        if not entity or entity.channel != writer.place.channel:
            return None
        onlooker = Action(Work(table, now()), writer.place, ONLOOKER, self._client.dice).for_players()
        with words.speaking(writer.language):
            return entity, writer.view.draw(onlooker, visibility.for_players(entity))

    async def _show(self, writer: Writer, card: Card, *, calls: bool) -> None:
        message = fitted(card)
        if message == writer.shown:
            return
        if not (writer.message and await self._edit(writer, message.for_editing() | ({} if calls else _NO_PINGS))):
            writer.message = (await self._channel(writer).send(**message.for_sending())).id
            await self.remember_message(writer)
        writer.shown = message

    async def _edit(self, writer: Writer, changes: dict[str, Any]) -> bool:
        """False if the message has been deleted."""
        self._controls.forget(writer.place.channel, writer.message or 0)
        try:
            await self._partial(writer).edit(**changes)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def remember_message(self, writer: Writer) -> None:
        """Store the id of a writer's new message, which is then due to be pinned if its view is."""
        if writer.message:
            await self._client.store.memos.put(writer.memo, writer.message)
            writer.unpinned = writer.view.pinned

    async def _close(self, writer: Writer) -> None:
        """Give the message of an entity that is gone its last text, and unpin it."""
        async with self._memo_lock:
            await self._client.store.memos.drop(writer.memo)
        draw_gone, writer.unpinned = writer.view.draw_gone, False
        last = (
            fit([draw_gone(visibility.for_players(writer.entity))])[0].for_editing() | _NO_PINGS
            if draw_gone
            else {"view": None}
        )
        stays = writer.view.outlasts(writer.entity)
        if writer.message and not stays and await self._edit(writer, last) and writer.view.pinned:
            await self._client.access.attempt("pin", writer.place.channel, self._partial(writer).unpin)
        writer.message = writer.shown = None

    def _channel(self, writer: Writer) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(writer.place.channel, guild_id=writer.place.guild)

    def _partial(self, writer: Writer) -> discord.PartialMessage:
        return self._channel(writer).get_partial_message(writer.message or 0)
