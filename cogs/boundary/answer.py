"""Getting messages to Discord: in time, and by another way when the reply fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.boundary.host import Interaction
from cogs.boundary.message import Message
from play.words import _

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds until an unanswered interaction is deferred. Discord allows three."""
ALREADY_ACKNOWLEDGED = 40060
UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
REST_WHEN_FORBIDDEN = 600
"""Seconds without another try. Discord bans an address that collects too many refusals."""

_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
_EDIT = discord.InteractionResponseType.message_update.value
_NOT_FRESH = {"deferring", "acknowledged"}

T = TypeVar("T")


class Rests:
    """The kinds of request that Discord has forbidden lately."""

    def __init__(self) -> None:
        self._until: dict[Hashable, float] = {}

    async def attempt(self, kind: Hashable, request: Callable[[], Awaitable[T]]) -> T | None:
        """None if the request is forbidden, or if one of its kind was a short while ago."""
        if self._until.get(kind, 0) > time.monotonic():
            return None
        try:
            return await request()
        except discord.Forbidden as error:
            log.info("No further %s for %d s: %r", kind, REST_WHEN_FORBIDDEN, error)
            moment = time.monotonic()
            self._until = {other: until for other, until in self._until.items() if until > moment}
            self._until[kind] = moment + REST_WHEN_FORBIDDEN
            return None


class Patience:
    """Defers the interaction if its block is still running when Discord's time is nearly up."""

    __slots__ = ("_timer",)

    def __init__(self, interaction: Interaction) -> None:
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, defer, interaction)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_failure: object) -> None:
        self._timer.cancel()


def defer(interaction: Interaction) -> None:
    if not (interaction.response.is_done() or interaction.extras.keys() & _NOT_FRESH):
        # Private, because it is not yet known whether the answer will be.
        deferring = interaction.response.defer(ephemeral=True, thinking=True)
        interaction.extras["deferring"] = asyncio.create_task(deferring)


async def send(
    interaction: Interaction, message: Message, *, private: bool, stands: bool = False, receipt: bool = False
) -> int | None:
    """Answer, or follow up. A result that `stands` is not given up on. Ask for a `receipt` to get the message's id."""
    try:
        if not (receipt or message.file or interaction.extras.keys() & _NOT_FRESH or interaction.response.is_done()):
            await _respond(interaction, _NEW_MESSAGE, message.as_json(private=private))
            return None
        return await _answer(interaction, message.for_sending(), private)
    except UNREACHABLE as error:
        log.warning("An answer did not reach Discord: %r", error)
    if not stands:
        return None
    place = interaction.user if private else interaction.client.get_partial_messageable(interaction.channel_id or 0)
    try:
        posted = await interaction.client.live.rests.attempt(
            ("post", place.id), lambda: place.send(**message.for_sending())
        )
    except UNREACHABLE as error:
        log.warning("A stored result could not be posted either: %r", error)
        return None
    return posted.id if posted else None


async def edit_in_place(interaction: Interaction, message: Message) -> None:
    """Answer a press by changing the message that it was on."""
    await _respond(interaction, _EDIT, message.as_edit())


async def _respond(interaction: Interaction, kind: int, data: dict[str, Any]) -> None:
    """The usual first response, through discord.py's own adapter with its retries.

    `send_message` also has Discord send the message back and parses it, which is a sixth of an action's work.
    These are internals, and the reason why pyproject.toml holds discord.py to one minor version.
    """
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    request = async_context.get().request(route, session=interaction._session, payload={"type": kind, "data": data})
    await _acknowledge(interaction, request)
    interaction.extras["acknowledged"] = True


async def _answer(interaction: Interaction, arguments: dict[str, Any], private: bool) -> int | None:
    if deferring := interaction.extras.pop("deferring", None):
        await _acknowledge(interaction, deferring)
        if private:
            files = [arguments.pop("file")] if "file" in arguments else []
            return (await interaction.edit_original_response(**arguments, attachments=files)).id
        # Left as it is, the private placeholder would swallow the first follow-up.
        await interaction.edit_original_response(content=_("Done."))
    if interaction.response.is_done() or "acknowledged" in interaction.extras:
        return (await interaction.followup.send(**arguments, ephemeral=private, wait=True)).id
    if receipt := await _acknowledge(interaction, interaction.response.send_message(**arguments, ephemeral=private)):
        return receipt.message_id
    # The message is there, so a failure to learn its id must not have it posted again.
    with suppress(*UNREACHABLE):
        return (await interaction.original_response()).id
    return None


async def _acknowledge(interaction: Interaction, response: Awaitable[T]) -> T | None:
    """discord.py retries after a server error, and is refused if its first try did arrive. That gives None."""
    try:
        return await response
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
        interaction.extras["acknowledged"] = True
        return None
