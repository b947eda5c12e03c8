"""The one path for every action: lock, play, draw, commit, unlock, reply."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.boundary import answer, errors, press
from cogs.boundary.client import Interaction
from cogs.boundary.discord_action import DiscordAction, commit
from cogs.boundary.origin import NOWHERE, spot_of
from cogs.boundary.status import status_of
from cogs.boundary.user_action import UserAction, library_of_gm, read_only_action
from db.store import Hold, Holds
from db.table import Table
from db.writer import AlreadyApplied
from play.refusal import Refusal
from play.table import servers, undo
from rules.table import Links


@asynccontextmanager
async def look(interaction: Interaction) -> AsyncIterator[UserAction]:
    """An action that only shows something: it takes no lock and stores nothing. Its cards are sent after the block."""
    interaction.client.in_flight.add(interaction.id)
    try:
        with answer.DeferIfSlow(interaction):
            action = await read_only_action(interaction)
            yield action
        action.draw()
        await action.deliver()
    except Refusal as refusal:
        if action.must_arrive:
            raise  # so that whatever follows the export is skipped
        action.refused = True
        await _refuse(interaction, refusal)
    finally:
        interaction.client.in_flight.discard(interaction.id)


@asynccontextmanager
async def act(interaction: Interaction, once: int | None = None, also: int | None = None) -> AsyncIterator[UserAction]:
    """An action that may change the table: it is locked for the block, stored after it, and then answered.

    If the block raises, nothing has changed, and a refusal is told to the user. The journal takes each `once` a single
    time; by default that is the interaction's id. `also` is a second table to lock.
    """
    client, spot = interaction.client, spot_of(interaction)
    if spot is NOWHERE:
        async with look(interaction) as action:
            yield action
        return
    status = status_of(interaction)
    once = once or status.once or (status.draft.interaction if status.draft else interaction.id)
    if interaction.id in client.in_flight:
        raise AlreadyApplied
    client.in_flight.add(interaction.id)
    begun = False
    try:
        with answer.DeferIfSlow(interaction), Holds() as holds:
            table = await client.store.table_for(spot.channel, spot.parent)
            library = await library_of_gm(interaction, spot, table)  # before any lock, as loading it takes its own
            defaults = await servers.read(client.store, spot.guild)
            await _lock_tables(interaction, table, also, holds)
            client.jobs.require_not_erasing(interaction.user.id)
            action = UserAction(interaction, holds[0].table, spot)
            action.on_arrival, action.once, action.library = holds[0].on_arrival, once, library
            servers.apply(action, defaults)
            parts: list[tuple[Hold, DiscordAction]] = [(holds[0], action)]
            if also:
                action.other = action.at(holds[1].table, also)
                parts.append((holds[1], action.other))
            begun = True
            yield action
            entry = await commit(
                parts, _journal_name(interaction), once, None if once == interaction.id else interaction.id
            )
            action.stored = status.stored = entry is not None
        await action.deliver()
    except Refusal as refusal:
        if not begun:
            raise  # The block never ran, so only an exception can skip it.
        action.refused = True
        await _refuse(interaction, refusal)
    except AlreadyApplied:
        if once != interaction.id:
            status.repeated = True
            await _refuse(interaction, Refusal("That has been done already."))
    finally:
        client.in_flight.discard(interaction.id)


async def require_not_undone(interaction: Interaction) -> None:
    """Refuse a button on a message that showed a step which has been undone."""
    message = interaction.message
    if message and message.interaction_metadata:
        spot = spot_of(interaction)
        if spot is not NOWHERE:
            with answer.DeferIfSlow(interaction):
                table = await interaction.client.store.table_for(spot.channel, spot.parent)
            try:
                undo.require_alive(table, message.interaction_metadata.id)
            except Refusal:
                # A live card shows the present state, whichever answer last posted it.
                if not await interaction.client.live.owns(await read_only_action(interaction), message.id):
                    raise


def once_for(purpose: str, interaction: int) -> int:
    """An id for what may be done a single time with an earlier action. No interaction has a negative one."""
    return -(int.from_bytes(hashlib.blake2b(f"{purpose}:{interaction}".encode(), digest_size=8).digest()) >> 1) - 1


async def _lock_tables(interaction: Interaction, table: Table, also: int | None, holds: Holds) -> None:
    """Fill `holds` with the channel's table and then `also`. Locks are taken in the order of their ids."""
    store = interaction.client.store
    if also == table.id:
        raise Refusal("That channel already plays at this table.")
    for table_id in sorted((table.id, also)) if also else (table.id,):
        holds.insert(0 if table_id == table.id else len(holds), await store.hold(table_id))
    if holds[0].table.all(Links) != table.all(Links) or (
        also and holds[1].table.all(Links) != holds[1].on_arrival.all(Links)
    ):
        raise Refusal("This table was linked or parted just now. Try again.")


async def _refuse(interaction: Interaction, refusal: Refusal) -> None:
    await errors.report(interaction, refusal)
    # A refusal of a pinned message's own button suggests that the message has fallen behind.
    if interaction.message and interaction.message.pinned:
        action = await read_only_action(interaction)
        interaction.client.live.catch_up(action, action.table_language)


def _journal_name(interaction: Interaction) -> str:
    """The journal's code for what was done: a command's name, or a press's tag."""
    if interaction.command:
        return interaction.command.qualified_name
    status = status_of(interaction)
    return status.command or press.tag_in(status.draft.target if status.draft else interaction.custom_id or "")
