"""Options that are Discord's own objects, as plain values that can be stored in a draft."""

from typing import Any

import discord
from discord import app_commands

from cogs.boundary.client import Client, Interaction
from play.action import User
from play.refusal import Refusal
from rules.value import Value


class ChannelChosen(Value, frozen=True, tag="channel"):
    id: int
    parent: int | None = None


class FileGiven(Value, frozen=True, tag="file"):
    name: str
    size: int
    url: str

    async def read(self, client: Client, largest: int) -> bytes:
        if self.size > largest:
            raise Refusal("That file is over the limit of {most} MiB.", most=largest // 2**20)
        try:
            return await client.http.get_from_cdn(self.url)
        except discord.HTTPException as error:
            raise Refusal("Discord no longer has that file. Attach it again.") from error


Argument = str | int | bool | User | ChannelChosen | FileGiven


def plain(value: Any) -> Argument:
    match value:
        case discord.Member() | discord.User():
            if value.bot:
                raise Refusal("{name} is a bot. Choose a person.", name=value.display_name)
            return User(value.id, value.display_name)
        case discord.Attachment():
            return FileGiven(value.filename, value.size, value.url)
        case app_commands.AppCommandThread():
            return ChannelChosen(value.id, value.parent_id)
        case app_commands.AppCommandChannel():
            return ChannelChosen(value.id)
    assert isinstance(value, str | int)
    return value


class _Plain(app_commands.Transformer[Client]):
    def __init__(self, option_type: discord.AppCommandOptionType) -> None:
        self._type = option_type

    @property
    def type(self) -> discord.AppCommandOptionType:
        return self._type

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [kind for kind in discord.ChannelType if kind.name in _PLAYED_IN] if self._type.name == "channel" else []

    async def transform(self, interaction: Interaction, value: Any, /) -> Argument:
        return plain(value)


_PLAYED_IN = ("text", "voice", "news", "forum", "public_thread", "private_thread")
_USER, _CHANNEL, _FILE = (_Plain(discord.AppCommandOptionType[name]) for name in ("user", "channel", "attachment"))

Person = app_commands.Transform[User, _USER]
Channel = app_commands.Transform[ChannelChosen, _CHANNEL]
File = app_commands.Transform[FileGiven, _FILE]
