"""Getting messages to Discord: in time, and by another way when the reply fails."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.boundary.client import Interaction
from cogs.boundary.message import Message
from play.words import _

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
"""Seconds until an unanswered interaction is deferred. Discord allows three."""
ALREADY_ACKNOWLEDGED = 40060
UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
_EDIT = discord.InteractionResponseType.message_update.value
_NOT_FRESH = {"deferring", "acknowledged"}

T = TypeVar("T")


class DeferIfSlow:
    """Defers the interaction if its block is still running when Discord's time is nearly up."""

    __slots__ = ("_timer",)

    def __init__(self, interaction: Interaction) -> None:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, defer, interaction)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_failure: object) -> None:
        self._timer.cancel()


def defer(interaction: Interaction) -> None:
    if _is_fresh(interaction):
        # Private, because it is not yet known whether the answer will be.
        deferring = interaction.response.defer(ephemeral=True, thinking=True)
        interaction.extras["deferring"] = asyncio.create_task(deferring)


async def send(
    interaction: Interaction,
    message: Message,
    *,
    private: bool,
    stands: bool = False,
    receipt: bool = False,
    watch: bool = False,
) -> int | None:
    """Answer, or follow up. A result that `stands` is not given up on. Ask for a `receipt` to get the message's id.

    With `watch`, its buttons are greyed out once they are spent.
    """
    client = interaction.client
    try:
        if interaction.message and _is_fresh(interaction):
            await _update_pressed(interaction)
        if _is_fresh(interaction) and not (receipt or message.file):
            sent = await _respond(interaction, _NEW_MESSAGE, message.as_json(private=private), receipt=watch)
        else:
            sent = await _answer(interaction, message.for_sending(), private)
    except UNREACHABLE as error:
        log.warning("An answer did not reach Discord: %r", error)
    else:
        if watch and sent:
            client.controls.answered(interaction, message, sent, private=private)
        return sent
    if not stands:
        return None
    place = interaction.user if private else client.get_partial_messageable(interaction.channel_id or 0)
    try:
        posted = await client.access.attempt("post", place.id, lambda: place.send(**message.for_sending()))
    except UNREACHABLE as error:
        log.warning("A stored result could not be posted either: %r", error)
        posted = None
    if not (posted or private):
        interaction.extras["untold"] = True
    return posted.id if posted else None


async def edit_in_place(interaction: Interaction, message: Message) -> None:
    """Answer a press by changing the message that it was on."""
    interaction.client.controls.replacing(interaction, message)
    await _update(interaction, message.as_edit())


def _is_fresh(interaction: Interaction) -> bool:
    return not (interaction.extras.keys() & _NOT_FRESH or interaction.response.is_done())


async def _update_pressed(interaction: Interaction) -> None:
    """Whatever goes wrong here, the answer can still be the first response."""
    try:
        if rows := await interaction.client.controls.update_for(interaction):
            await _update(interaction, {"components": rows})
    except Exception as error:
        log.warning("A pressed message could not be updated: %r", error)


async def _update(interaction: Interaction, changes: dict[str, Any]) -> None:
    try:
        await _respond(interaction, _EDIT, changes)
    except UNREACHABLE:
        # The interaction's token would now lead to whatever is sent next, and not to this message.
        if interaction.message:
            interaction.client.controls.forget(interaction.channel_id or 0, interaction.message.id)
        raise


async def _respond(interaction: Interaction, kind: int, data: dict[str, Any], *, receipt: bool = False) -> int | None:
    """The usual first response, through discord.py's own adapter with its retries. A `receipt` is the message's id.

    `send_message` always has Discord send the message back and parses it, which is a sixth of an action's work.
    These are internals, and the reason why pyproject.toml holds discord.py to one minor version.
    """
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    payload, params = {"type": kind, "data": data}, {"with_response": "1"} if receipt else None
    request = async_context.get().request(route, session=interaction._session, payload=payload, params=params)
    response = await _acknowledge(interaction, request)
    interaction.extras["acknowledged"] = True
    return int(response["interaction"].get("response_message_id") or 0) if receipt and response else None


async def _answer(interaction: Interaction, arguments: dict[str, Any], private: bool) -> int | None:
    if "file" in arguments and _is_fresh(interaction):
        # On a home line an upload takes longer than Discord waits for a first response.
        await _acknowledge(interaction, interaction.response.defer(ephemeral=private, thinking=True))
        return await _replace_placeholder(interaction, arguments)
    if deferring := interaction.extras.pop("deferring", None):
        await _acknowledge(interaction, deferring)
        if private:
            return await _replace_placeholder(interaction, arguments)
        # Left as it is, the private placeholder would swallow the first follow-up.
        await interaction.edit_original_response(content=_("Done."))
    if not _is_fresh(interaction):
        return (await interaction.followup.send(**arguments, ephemeral=private, wait=True)).id
    if receipt := await _acknowledge(interaction, interaction.response.send_message(**arguments, ephemeral=private)):
        return receipt.message_id
    # The message is there, so a failure to learn its id must not have it posted again.
    with suppress(*UNREACHABLE):
        return (await interaction.original_response()).id
    return None


async def _replace_placeholder(interaction: Interaction, arguments: dict[str, Any]) -> int:
    files = [arguments.pop("file")] if "file" in arguments else []
    return (await interaction.edit_original_response(**arguments, attachments=files)).id


async def _acknowledge(interaction: Interaction, response: Awaitable[T]) -> T | None:
    """discord.py retries after a server error, and is refused if its first try did arrive. That gives None."""
    try:
        return await response
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
        interaction.extras["acknowledged"] = True
        return None
