"""What the bot may do in a channel, beyond replying. Discord bans an address that collects too many refusals."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import discord

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import fill
from play.words import N_, _

log = logging.getLogger(__name__)

PAUSE_WHEN_FORBIDDEN = 600
"""Seconds without another try, unless the bot's access changes sooner."""
WARN_AGAIN = 3600
CHANGES = (
    "on_guild_available",
    "on_thread_join",
    "on_thread_update",
    "on_guild_channel_update",
    "on_guild_role_update",
    "on_member_update",  # Without the members intent, only the bot's own.
)
"""The events after which the bot may have access that it lacked."""

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
}

Channel = discord.abc.GuildChannel | discord.Thread
T = TypeVar("T")


class Lack(NamedTuple):
    """Why the bot cannot edit or post in a channel."""

    permissions: list[str]
    outside: bool
    """It is a private thread to which nobody has added the bot."""


class Access:
    """Holds back requests that Discord has forbidden, until the bot's access changes or some time has passed."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._pauses: dict[tuple[str, int], tuple[float, object]] = {}
        """By kind of request and channel: until when, and the bot's access when it was refused."""
        self._warned: dict[int, float] = {}

    async def attempt(self, kind: str, channel: int, request: Callable[[], Awaitable[T]]) -> T | None:
        """Make a request unless it is known to be forbidden. Gives None if it is, or turns out to be.

        `kind` is see, post, draw, edit, delete or pin.
        """
        if self._is_paused(kind, channel) or not self._seems_allowed(kind, self._client.get_channel(channel)):
            return None
        known = self._known_access(channel)
        try:
            return await request()
        except discord.Forbidden as error:
            log.info("No further %s in %d for %d s: %r", kind, channel, PAUSE_WHEN_FORBIDDEN, error)
            moment = time.monotonic()
            self._pauses = {other: pause for other, pause in self._pauses.items() if pause[0] > moment}
            self._pauses[kind, channel] = moment + PAUSE_WHEN_FORBIDDEN, known
            return None

    def may_post(self, channel: Channel) -> bool:
        """Whether the bot can post there, as far as it knows. An archived thread counts, since a message reopens it."""
        return not self._is_paused("post", channel.id) and self._seems_allowed("post", channel)

    def should_warn(self, channel: int) -> bool:
        """Whether to tell a channel of lacking access now. It is True at most once an hour for each."""
        moment = time.monotonic()
        if self._warned.get(channel, 0) > moment:
            return False
        self._warned = {other: until for other, until in self._warned.items() if until > moment}
        self._warned[channel] = moment + WARN_AGAIN
        return True

    def _is_paused(self, kind: str, channel: int) -> bool:
        pause = self._pauses.get((kind, channel))
        return pause is not None and pause[0] > time.monotonic() and pause[1] == self._known_access(channel)

    @staticmethod
    def _seems_allowed(kind: str, channel: object) -> bool:
        """By what the gateway has told. Of an unknown channel, only Discord can say."""
        if not isinstance(channel, Channel):
            return True
        if kind == "post" and isinstance(channel, discord.Thread) and channel.locked:
            return False
        if (allowed := _permissions_in(channel)) is None:
            return True
        if kind == "post":
            return not _missing(channel, allowed, posting=True)
        return allowed.pin_messages if kind == "pin" else allowed.view_channel

    def _known_access(self, channel_id: int) -> object:
        """All that the gateway has told of the bot's access to a channel."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            return _permissions_in(channel), channel.locked, channel.me and channel.me.joined_at
        return _permissions_in(channel) if isinstance(channel, Channel) else None


def lack_of(interaction: discord.Interaction, *, posting: bool) -> Lack | None:
    """What keeps the bot from editing its messages where it was called or, with `posting`, from sending new ones."""
    channel, allowed = interaction.channel, interaction.app_permissions
    if not isinstance(channel, Channel):
        return None
    # The gateway tells of an active private thread only once the bot is in it, or may manage threads.
    hidden = isinstance(channel, discord.Thread) and channel.is_private() and not channel.archived
    outside = hidden and not allowed.manage_threads and not channel.guild.get_thread(channel.id)
    missing = _missing(channel, allowed, posting=posting)
    return Lack(missing, outside) if missing or outside else None


def warning(consequence: str, lack: Lack, bot_name: str) -> Card:
    """A card that says what will not work, and how to give the bot the access that it needs."""
    lines = [_(consequence)]
    if lack.permissions:
        line = _("Give me these permissions in the channel's settings: {permissions}.")
        lines.append(line.format(permissions=", ".join(_(_NAMES[name]) for name in lack.permissions)))
    if lack.outside:
        lines.append(fill(_("Add me to this private thread: mention {name} in a message here."), name=f"@{bot_name}"))
    return Card(lines, Tone.BAD)


def _missing(channel: Channel, allowed: discord.Permissions, *, posting: bool) -> list[str]:
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ("view_channel", sending, "embed_links") if posting else ("view_channel", "embed_links")
    return [name for name in needed if not getattr(allowed, name)]


def _permissions_in(channel: Channel) -> discord.Permissions | None:
    """None if the bot's roles, or a thread's channel, are not in the cache."""
    with suppress(discord.ClientException):
        if me := channel.guild.me:
            return channel.permissions_for(me)
    return None
