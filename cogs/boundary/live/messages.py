"""When live messages are redrawn, lent to an interaction, and tried again."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from cogs.boundary.base_client import BaseClient
from cogs.boundary.controls import Controls
from cogs.boundary.live.requests import Requests
from cogs.boundary.live.view import InChannel, Loan, View
from cogs.boundary.live.writer import Writer, fitted, memo_key
from db.journal import Change
from db.memos import Key
from play import words
from play.action import Action, Place

log = logging.getLogger(__name__)

REDRAW_DELAY = 2.0
"""Seconds between edits of one message: Discord allows three in six seconds once it is an hour old.

The first edit after a quiet spell waits only an eighth of that.
"""
RETRIES = (2, 10, 60, 300)
"""Seconds before each new try of a request that met a passing fault."""
MOST_MISSED = 2000


class LiveMessages:
    """Keeps live messages current. Each has one writer, which always draws the latest committed state."""

    def __init__(self, client: BaseClient, controls: Controls, views: Sequence[View[Any]], delay: float) -> None:
        self._client = client
        self._requests = Requests(client, controls)
        self._views = views
        self._delay = delay
        self._writers: dict[Key, Writer] = {}
        self._missed: dict[Key, Writer] = {}
        """Writers that ended with something left to do."""
        self._finishing = False

    def follow(self, action: Action, changes: Sequence[Change], language: str) -> None:
        """Redraw, in the background, every live message that shows something which a committed action changed."""
        changed = {entity.id: entity for entity in [change.entity for change in changes]}
        table = action.table
        for view in [view for view in self._views if table.all(view.kind) or table.committed.all(view.kind)]:
            entities_of_kind, before = table.all(view.kind), table.committed.all(view.kind)
            for key in before.keys() & changed if before is not entities_of_kind else ():
                if getattr(entities_of_kind.get(key), "channel", None) != before[key].channel:
                    self._redraw(view, action.place, before[key], language)
            for entity in entities_of_kind.values():
                concerned = entity.id in changed or view.shows(entity, changed)
                if concerned and (entity.id in before or view.wanted(entity)):
                    self._redraw(view, action.place, entity, language)

    def catch_up(self, action: Action, language: str) -> None:
        """Redraw this channel's pinned views. A crash or a failed edit may have left them behind."""
        for view in self._views:
            for entity in action.table.all(view.kind).values():
                if view.pinned and entity.channel == action.place.channel:
                    self._redraw(view, action.place, entity, language)

    def resume(self, guild: int) -> None:
        """Retry what was forbidden on this server. Where the bot's access is the same, that makes no request."""
        for writer in [writer for writer in self._missed.values() if writer.place.guild == guild]:
            if self._client.get_channel(writer.place.channel):
                self._retry(writer)

    async def owns(self, action: Action, message: int) -> bool:
        """Whether a message of this channel is a live one."""
        for view in self._views:
            for entity in action.table.all(view.kind).values():
                if entity.channel == action.place.channel and message == await self.message_of(action, entity):
                    return True
        return False

    async def message_of(self, action: Action, entity: InChannel) -> int | None:
        """The id of an entity's live message, if it has one."""
        key = memo_key(action.place, entity)
        writer = self._writers.get(key)
        if writer and writer.message:
            return writer.message
        message = await self._client.store.memos.get(key, int)
        return (writer and writer.message) or message

    @asynccontextmanager
    async def borrow(self, action: Action, entity: InChannel, language: str) -> AsyncIterator[Loan | None]:
        """Be the only one to write to an entity's live message. What the block does not show, its writer will.

        Gives None if the entity has left the channel, or its first message is still on its way.
        """
        writer = self._redraw(self._view_of(entity), action.place, entity, language)
        writer.borrowers += 1
        try:
            async with writer.writing:
                loan, writer.stale = None, False
                try:
                    loan = None if writer.adopting else await self._lend(writer)
                    yield loan
                finally:
                    await self._take_back(writer, loan)
        finally:
            writer.borrowers -= 1

    async def _lend(self, writer: Writer) -> Loan | None:
        writer.message = writer.message or await self._client.store.memos.get(writer.memo, int)
        latest = await self._requests.latest(writer)
        if latest is None:
            return None
        entity, card = latest
        return Loan(writer.message, card, fitted(card), writer.view.calls(entity), writer.view.pinned)

    async def _take_back(self, writer: Writer, loan: Loan | None) -> None:
        if not (loan and loan.shown_in):
            writer.stale, writer.shown = True, None
            return
        writer.shown = loan.drawn
        if loan.shown_in != writer.message:
            if writer.view.pinned:
                writer.replaced = writer.message
            writer.message, writer.stale = loan.shown_in, True
            await self._requests.remember_message(writer)

    def _view_of(self, entity: InChannel) -> View[Any]:
        return next(view for view in self._views if isinstance(entity, view.kind))

    async def adopt(self, action: Action, entity: InChannel, language: str, sending: Awaitable[int | None]) -> None:
        """Make the reply that is being sent an entity's live message, in place of any that it had."""
        view = self._view_of(entity)
        writer = self._redraw(view, action.place, entity, language)
        adopted = writer.adopting = asyncio.get_running_loop().create_future()
        writer.stale = action.table.committed.all(view.kind).get(entity.id) is not None
        try:
            adopted.set_result(await sending)
        finally:
            adopted.cancel()

    async def finish(self) -> None:
        """Wait for every redraw in hand, and start no more retries."""
        self._finishing = True
        # An action that ends meanwhile may start another writer.
        while self._writers:
            await asyncio.gather(*(writer.task for writer in self._writers.values()))

    def _redraw(self, view: View[Any], place: Place, entity: InChannel, language: str) -> Writer:
        key = memo_key(place, entity)
        there, belongs = Place(place.guild, place.table, entity.channel), place.channel == entity.channel
        if writer := self._writers.get(key):
            writer.belongs = belongs or (writer.belongs and writer.place == there)
            writer.stale, writer.entity, writer.place = True, entity, there
            return writer
        writer = self._writers[key] = Writer(view, there, entity, language, belongs=belongs)
        if missed := self._missed.pop(key, None):
            writer.unpinned, writer.replaced = missed.unpinned, missed.replaced
        writer.task = asyncio.create_task(self._run(key, writer))
        return writer

    def _retry(self, writer: Writer) -> None:
        if self._missed.get(writer.memo) is writer and not self._finishing:
            del self._missed[writer.memo]
            self._writers[writer.memo], writer.stale = writer, True
            writer.task = asyncio.create_task(self._run(writer.memo, writer))

    async def _run(self, key: Key, writer: Writer) -> None:
        words.speak(writer.language)
        done = True
        try:
            if not writer.adopting:
                await asyncio.sleep(self._delay / 8)
            while writer.stale or writer.adopting or writer.borrowers:
                async with writer.writing:
                    if writer.adopting:
                        await self._switch_to_reply(writer, writer.adopting)
                        done = await self._requests.make(writer, draw=False) and done
                        continue
                    if writer.borrowers or not writer.stale:
                        continue  # Those who wait for the lock go first.
                    writer.stale = False
                    done = await self._requests.make(writer, draw=True)
                await asyncio.sleep(self._delay)
        except Exception:
            log.exception("A live message could not be drawn")
        finally:
            del self._writers[key]
        if not done:
            self._keep_for_retry(writer)

    def _keep_for_retry(self, writer: Writer) -> None:
        self._missed[writer.memo] = writer
        if len(self._missed) > MOST_MISSED:
            del self._missed[next(iter(self._missed))]
        if 0 < writer.failures <= len(RETRIES):
            asyncio.get_running_loop().call_later(RETRIES[writer.failures - 1], self._retry, writer)

    async def _switch_to_reply(self, writer: Writer, adopted: asyncio.Future[int | None]) -> None:
        await asyncio.wait([adopted])
        if writer.adopting is adopted:
            writer.adopting = None
        if not adopted.cancelled() and adopted.result():
            writer.replaced = writer.message or await self._client.store.memos.get(writer.memo, int)
            writer.message, writer.shown = adopted.result(), None
            await self._requests.remember_message(writer)
