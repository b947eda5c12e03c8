"""Getting messages to Discord: in time, and by another way when the reply fails."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord

from cogs.boundary.host import Interaction
from cogs.boundary.message import Message
from play.words import _

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds until an unanswered interaction is deferred. Discord allows three."""
ALREADY_ACKNOWLEDGED = 40060
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


def defer_if_slow(interaction: Interaction) -> asyncio.TimerHandle:
    """Cancel the timer once the answer is ready."""
    return asyncio.get_running_loop().call_later(PATIENCE, defer, interaction)


def defer(interaction: Interaction) -> None:
    if not interaction.response.is_done() and "deferring" not in interaction.extras:
        # Private, because it is not yet known whether the answer will be.
        deferring = interaction.response.defer(ephemeral=True, thinking=True)
        interaction.extras["deferring"] = asyncio.create_task(deferring)


async def send(interaction: Interaction, message: Message, *, private: bool, stands: bool = False) -> int | None:
    """Answer, or follow up, and return the message's id. A result that `stands` is not given up on."""
    try:
        return await _answer(interaction, message.for_sending(), private)
    except UNREACHABLE as error:
        log.warning("An answer did not reach Discord: %r", error)
        # discord.py retries after a server error, and gets this code if the first try did arrive.
        if not stands or getattr(error, "code", None) == ALREADY_ACKNOWLEDGED:
            return None
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    try:
        return (await (interaction.user if private else channel).send(**message.for_sending())).id
    except UNREACHABLE as error:
        log.warning("A stored result could not be posted either: %r", error)
        return None


async def _answer(interaction: Interaction, arguments: dict[str, Any], private: bool) -> int | None:
    if deferring := interaction.extras.pop("deferring", None):
        await deferring
        if private:
            files = [arguments.pop("file")] if "file" in arguments else []
            return (await interaction.edit_original_response(**arguments, attachments=files)).id
        # Left as it is, the private placeholder would swallow the first follow-up.
        await interaction.edit_original_response(content=_("Done."))
    if interaction.response.is_done():
        return (await interaction.followup.send(**arguments, ephemeral=private, wait=True)).id
    return (await interaction.response.send_message(**arguments, ephemeral=private)).message_id
