"""Getting messages to Discord: in time, and by another way when the reply fails."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.boundary import home, internals
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.message import Message, fit
from cogs.boundary.status import status_of
from play.words import _

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
"""Seconds until an unanswered interaction is deferred. Discord allows three."""
ALREADY_ACKNOWLEDGED = 40060

_NEW_MESSAGE = discord.InteractionResponseType.channel_message
_EDIT = discord.InteractionResponseType.message_update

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
    """Tell Discord, in the background, that the answer will take a while, unless it already has a response."""
    if is_unanswered(interaction):
        # Private, because it is not yet known whether the answer will be.
        deferring = interaction.response.defer(ephemeral=True, thinking=True)
        status_of(interaction).deferring = asyncio.create_task(deferring)


async def send(
    interaction: Interaction,
    message: Message,
    *,
    private: bool,
    stored: bool = False,
    want_id: bool = False,
    watch: bool = False,
    entry: int = 0,
) -> int | None:
    """Send a reply or a follow-up. If that fails after the action was `stored`, the channel or a DM gets it instead.

    With `want_id` it gives the message's id, or None if the message did not arrive. With `watch`, its buttons are
    greyed out once they are spent. The journal's `entry`, if one is given, gets the message's id.
    """
    client = interaction.client
    try:
        if interaction.message and is_unanswered(interaction):
            await _update_pressed(interaction)
        if is_unanswered(interaction) and not message.file:
            data = message.as_json(private=private)
            sent = await _respond(interaction, _NEW_MESSAGE, data, want_id=want_id or watch or bool(entry))
            if want_id and not sent:
                with suppress(*UNREACHABLE):  # It is there, so a failure to learn its id must not have it posted again.
                    sent = (await interaction.original_response()).id
        else:
            sent = await _answer(interaction, message.for_sending(), private)
    except UNREACHABLE as error:
        log.warning("An answer did not reach Discord: %r", error)
    else:
        if watch and sent:
            client.controls.answered(interaction, message, sent, private=private)
        if entry and sent:
            client.message_ids.note(entry, sent)
        return sent
    if not stored:
        return None
    place = interaction.user if private else client.get_partial_messageable(interaction.channel_id or 0)
    try:
        posted = await client.access.attempt("post", place.id, lambda: place.send(**message.for_sending()))
    except UNREACHABLE as error:
        log.warning("A stored result could not be posted either: %r", error)
        posted = None
    if not (posted or private):
        status_of(interaction).result_lost = True
    if entry and posted:
        client.message_ids.note(entry, posted.id)
    return posted.id if posted else None


async def edit_in_place(interaction: Interaction, message: Message, *, keep_pings: bool = True) -> None:
    """Answer a press by changing the message that it was on."""
    home.keep_way_back(interaction.message, message)
    interaction.client.controls.replacing(interaction, message)
    await _update(interaction, message.as_edit() | ({} if keep_pings else {"content": None}))


async def edit_embeds(interaction: Interaction, message: Message) -> None:
    """Answer a press by changing the embeds of its message. If it is too late for that, edit through the channel."""
    pressed, edited = interaction.message, None
    assert pressed is not None
    with suppress(*UNREACHABLE):
        if is_unanswered(interaction):
            await _update(interaction, {"embeds": message.as_edit()["embeds"]})
            return
    with suppress(*UNREACHABLE):
        target = interaction.client.get_partial_messageable(pressed.channel.id).get_partial_message(pressed.id)
        edit = partial(target.edit, embeds=message.for_editing()["embeds"])
        edited = await interaction.client.access.attempt("edit", pressed.channel.id, edit)
    told = _("Done.") if edited else _("That was stored, but I could not change the message.")
    await send(interaction, fit([Card([told])])[0], private=True)


def is_unanswered(interaction: Interaction) -> bool:
    """Whether the interaction's first response is still to be made."""
    status = status_of(interaction)
    return not (status.acknowledged or status.deferring)


async def _update_pressed(interaction: Interaction) -> None:
    """Reset the pressed message with the first response, if it needs that. A failure leaves the answer to be it."""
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


async def _respond(
    interaction: Interaction, kind: discord.InteractionResponseType, data: dict[str, Any], *, want_id: bool = False
) -> int | None:
    return await acknowledge(interaction, internals.respond(interaction, kind, data, want_id=want_id))


async def _answer(interaction: Interaction, arguments: dict[str, Any], private: bool) -> int:
    """Send a file, or a message to an interaction that has had its first response."""
    if is_unanswered(interaction):
        # On a home line an upload takes longer than Discord waits for a first response.
        await acknowledge(interaction, interaction.response.defer(ephemeral=private, thinking=True))
        return await _replace_placeholder(interaction, arguments)
    status = status_of(interaction)
    if deferring := status.deferring:
        status.deferring = None
        await acknowledge(interaction, deferring)
        if private:
            return await _replace_placeholder(interaction, arguments)
        # Left as it is, the private placeholder would swallow the first follow-up.
        await interaction.edit_original_response(content=_("Done."))
    return (await interaction.followup.send(**arguments, ephemeral=private, wait=True)).id


async def _replace_placeholder(interaction: Interaction, arguments: dict[str, Any]) -> int:
    files = [arguments.pop("file")] if "file" in arguments else []
    return (await interaction.edit_original_response(**arguments, attachments=files)).id


async def acknowledge(interaction: Interaction, response: Awaitable[T]) -> T | None:
    """Await a first response. Gives None if Discord has one already, as when discord.py repeats one that arrived.

    Every first response goes through here, so that nobody has to ask `interaction.response`. That object and its
    interaction refer to each other, so to touch it leaves both to the garbage collector.
    """
    result = None
    try:
        result = await response
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
    status_of(interaction).acknowledged = True
    return result
