"""The first page of the `/play` panel. A private message is that panel for as long as its last button leads there."""

from functools import singledispatch

import discord

from cogs.boundary.card import Button, Card
from cogs.boundary.message import Message
from cogs.boundary.press import Press
from play.action import Action
from play.words import _


class Home(Press, frozen=True, tag="play"):
    """Shows the panel's first page, as things now stand."""


_HOME = Home().custom_id


@singledispatch
async def card(press: Press, action: Action) -> Card:
    """The first page, for the user who acts. The panel's cog registers it for `Home`."""
    raise NotImplementedError(type(press))


def back() -> Button:
    """The last button of every page but the first."""
    return Button(_("Back"), Home())


def is_panel(message: discord.Message | None) -> bool:
    """Whether a pressed message is someone's panel."""
    if message is None or not message.flags.ephemeral or not message.components:
        return False
    row = message.components[-1]
    return isinstance(row, discord.ActionRow) and row.children[-1].custom_id == _HOME


def keep_way_back(pressed: discord.Message | None, replacement: Message) -> None:
    """Give a message that takes the panel's place a button that leads back, if it has room for one."""
    if is_panel(pressed):
        replacement.add_last_button(back())
