"""A whole table: out to a file, in from one, and deleted."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec

from db.history import History, Record, all_lines
from db.jobs import Deletion, Move
from db.kinds import KINDS
from db.quota import MIB
from db.store import Store
from db.table import Table
from play.action import Action
from play.files import campaign_file
from play.files.campaign_file import Campaign
from play.files.unreadable import Unreadable
from play.refusal import Refusal
from play.table import consistency, events, file_limits, linking, servers
from play.table.jobs import Jobs
from play.words import N_
from rules.table import Player
from rules.value import Entity, InChannel

_UNREADABLE = {
    "zip": N_("That is not a zip file, or it is cut off. `/table export` makes the file that this takes."),
    "format": N_("That zip file is not a katharsys table. `/table export` makes the file that this takes."),
    "newer": N_("That file is from a newer katharsys. Ask the host to upgrade this one."),
    "size": N_("That file unpacks to more than this bot takes: 32 MiB of state, and 8 MiB in one entry of the log."),
    "history": N_("That file unpacks to more than the {detail} MiB that one server may store."),
    "content": N_("That file is damaged, and nothing was imported: {detail}"),
}


class Upload(NamedTuple):
    """A table's file that has passed every check."""

    campaign: Campaign
    data: bytes


async def export(action: Action, store: Store, limit: int) -> list[bytes]:
    """The table as zip files of at most `limit` bytes each. The caller checks who may have them."""
    for job in await store.housekeeping.jobs():
        if isinstance(job, Move) and job.to_log in action.logs:
            raise Refusal("This table's log is still being moved here. Try again in a moment.")
    arguments = action.table.id, _exported(action.table), all_lines(store.path, action.logs), limit, action.user.id
    return await asyncio.to_thread(campaign_file.export, *arguments)


async def why_not_importable(action: Action) -> str | None:
    """What would keep an export of this table from being imported again. Play cannot cause that, but damage can."""
    return await asyncio.to_thread(file_limits.misfit, _exported(action.table))


async def read(store: Store, data: bytes) -> Upload:
    """Check all of a file, with nothing stored. Refuses one that is damaged or past a limit."""
    try:
        return await asyncio.to_thread(_checked, data, store.quota.mib * MIB)
    except Unreadable as error:
        raise Refusal(_UNREADABLE[error.kind], detail=error.detail) from error


def would_overwrite(action: Action, upload: Upload) -> bool:
    """Whether the import would replace anything that someone might miss."""
    game = [entity for entity in _exported(action.table) if not isinstance(entity, Player)]
    claimed = servers.first_setup(action.server).but(gms=action.setup.gms, language=action.setup.language)
    return upload.campaign.part == 1 and game != [claimed]


def require_consent(action: Action, upload: Upload) -> None:
    """Refuse all but a GM, and ask them before a table is replaced."""
    action.require_gm()
    if would_overwrite(action, upload):
        question = N_("This replaces the table's {n} characters and all its play. You get an export of them first.")
        action.confirm(question, N_("Replace the table"), f"replace:{_digest(action)}", n=len(action.characters))


@asynccontextmanager
async def history_staged(action: Action, store: Store, jobs: Jobs, upload: Upload) -> AsyncIterator[Deletion]:
    """Write the file's history where nobody can read it. It is deleted again unless the block commits `restore`."""
    guild = action.place.guild
    await store.quota.measure(guild)
    async with jobs.new_log(guild) as staging, store.long_read() as history:
        steps = campaign_file.history(upload.data, upload.campaign.version)
        while step := await asyncio.to_thread(next, steps, None):
            if new := await history.unknown_to(action.logs, [_moved(action, upload.campaign, each) for each in step]):
                await store.quota.take(guild, len(msgspec.json.encode(new)))
                await store.housekeeping.add_entries(staging.log, new)
        yield staging


def restore(action: Action, upload: Upload, staging: Deletion) -> None:
    """Make the file's state and its staged history this table's. The GMs stay who they are."""
    require_consent(action, upload)
    action.table.jobs[staging.id] = None
    action.events.append(events.HISTORY_IMPORTED() if upload.campaign.part > 1 else events.IMPORTED())
    if upload.campaign.part > 1:
        action.keep_ledger(logs=(*action.ledger.logs, staging.log), gm_secrets=True)
        return
    # The table's own history stays readable, below that of the file.
    logs, gms = (staging.log, *action.ledger.logs), action.setup.gms
    names = {gm: action.name_of(gm) for gm in gms}
    linking.clear(action)
    for entity in upload.campaign.entities:
        if KINDS[type(entity)].in_table_export:
            action.table.put(_placed(action, upload.campaign, entity))
    action.table.put(action.setup.but(gms=gms))
    for gm, name in names.items():
        action.table.put(action.table.all(Player).get(gm) or Player(gm, name))
    action.keep_ledger(logs=logs, gm_secrets=True)
    if flaw := consistency.flaw(action.table):
        raise Refusal("That file cannot be imported in this channel: {flaw}", flaw=flaw)


def require_manager(action: Action) -> None:
    """Refuse someone who may not delete this table."""
    if not action.user.manages_channel:
        raise Refusal("Only someone with Manage Channels can delete a table.")


async def fingerprint(action: Action, history: History) -> str:
    """Changes with anything done at the table, a mere roll too. Take it before the export that it stands for."""
    return f"{_digest(action)}-{await history.newest_number(action.table.id)}"


async def delete(action: Action, history: History, exported: str) -> None:
    """Delete the table's state, and with it start the deletion of its logs. `exported` is a `fingerprint`."""
    require_manager(action)
    if exported != await fingerprint(action, history):
        raise Refusal("The table has changed since that export. Type `/table delete` again for a new one.")
    logs, action.number = action.logs, action.table.new_id()  # This action's own entry goes too.
    linking.clear(action)
    action.table.drop(action.ledger)
    action.events.append(events.DELETED())
    for log in logs:
        before = max(action.number if log == action.table.id else 0, await history.newest_number(log)) + 1
        action.table.start(Deletion(action.table.new_id(), action.place.guild, log, before))


def _checked(data: bytes, most_history: int) -> Upload:
    campaign = campaign_file.read(data, most_history)
    if flaw := file_limits.misfit(campaign.entities):
        raise Unreadable("content", flaw)
    for step in campaign_file.history(data, campaign.version):
        for entry, _ in step:
            if part := file_limits.misfit_of_entry(entry):
                raise Unreadable("content", f"{campaign_file.JOURNAL} {entry.number}: {part}")
    return Upload(campaign, data)


def _digest(action: Action) -> str:
    game = sorted(_exported(action.table.committed), key=lambda entity: entity.id)
    return hashlib.blake2b(msgspec.json.encode(game), digest_size=8).hexdigest()


def _exported(table: Table) -> list[Entity]:
    return [entity for entity in table.everything() if KINDS[type(entity)].in_table_export]


def _channel_here(action: Action, campaign: Campaign, channel: int) -> int:
    """What a channel of the file becomes. Another table's threads get negative ids, until `/table fetch` moves them."""
    if campaign.home == action.table.id:
        return channel
    return action.table.id if channel == campaign.home else -abs(channel)


def _placed(action: Action, campaign: Campaign, entity: Entity) -> Entity:
    if not isinstance(entity, InChannel):
        return entity
    return entity.but(channel=_channel_here(action, campaign, entity.channel))


def _moved(action: Action, campaign: Campaign, record: Record) -> Record:
    """An entry of the file, for this table's log. It gets a new id, since its own table may be in this database too."""
    entry = record.entry.but(
        interaction=-action.table.new_id(),
        channel=_channel_here(action, campaign, record.entry.channel),
    )
    return Record(entry, record.state)
