"""What has happened so far in handling one interaction."""

import asyncio

import discord
import msgspec

from cogs.boundary.arguments import Draft


class Status(msgspec.Struct):
    """What the steps that handle an interaction tell each other."""

    draft: Draft | None = None
    """The stopped action that it takes up again."""
    asked: Draft | None = None
    """What to keep if it is stopped, where that is not simply its options or its fields."""
    command: str = ""
    """The command that a button or form runs."""
    once: int = 0
    """The journal's id for that command, if a second press must not repeat it."""
    deferring: asyncio.Task[object] | None = None
    """The request that defers it, until an answer has taken the placeholder's place."""
    acknowledged: bool = False
    """Discord has its first response."""
    opened_a_form: bool = False
    stored: bool = False
    """Its action is on disk, so the user must not be told to try again."""
    refused: bool = False
    """It has ended in a refusal, a question or an error."""
    repeated: bool = False
    """It asked for something that had been done already."""
    panel_redrawn: bool = False
    """The pressed message shows the panel's first page now, whose buttons it has not used up."""
    result_lost: bool = False
    """A stored public result reached the channel neither as a reply nor as a post."""


def status_of(interaction: discord.Interaction) -> Status:
    """The interaction's status, which lives as long as it does."""
    status: Status | None = interaction.extras.get(Status)
    if status is None:
        status = interaction.extras[Status] = Status()
    return status
