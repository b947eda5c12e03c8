"""A whole table: out to a file, in from one, and deleted."""

import asyncio
import hashlib

import msgspec

from db.files import campaign_file
from db.files.campaign_file import Campaign
from db.files.unreadable import Unreadable
from db.history import Record
from db.housekeeping import STEP
from db.journal import Stored
from db.store import Store
from db.table import Table
from play.combat.seating import MOST_COMBATANTS
from play.reading.typed import LONGEST_WAIT
from play.refusal import Refusal
from play.scene import ONLY_A_GM, Scene
from play.sheets import sheet_limits
from play.sheets.characters import MOST_CHARACTERS
from play.table import linking, soundness
from play.table.linking import InChannel
from play.words import N_
from rules.character import Character
from rules.fight import Fight
from rules.table import Ledger, Links, Player, Setup

MOST_ENTITIES = 4000

_UNREADABLE = {
    "zip": N_("That is not a zip file, or it is cut off. `/table export` makes the file that this takes."),
    "format": N_("That zip file is not a katharsys table. `/table export` makes the file that this takes."),
    "newer": N_("That file is from a newer katharsys. Ask the host to upgrade this one."),
    "size": N_("That file unpacks to more than this bot takes: 32 MiB of state and 1 GiB of history."),
    "content": N_("That file is damaged, and nothing was imported: {detail}"),
}


async def export(scene: Scene, store: Store, limit: int) -> list[bytes]:
    entities = _game(scene.table)
    return await asyncio.to_thread(campaign_file.export, store.path, scene.logs, scene.table.id, entities, limit)


async def read(data: bytes) -> Campaign:
    try:
        campaign = await asyncio.to_thread(campaign_file.read, data)
    except Unreadable as error:
        raise Refusal(_UNREADABLE[error.kind], detail=error.detail) from error
    table = Table.of(0, campaign.entities)
    characters = table.all(Character).values()
    if (
        len(campaign.entities) > MOST_ENTITIES
        or len(characters) > MOST_CHARACTERS + MOST_COMBATANTS
        or any(len(fight.combatants) > MOST_COMBATANTS for fight in table.all(Fight).values())
        or any(
            not 0 <= n <= LONGEST_WAIT
            for s in table.all(Setup).values()
            for n in (s.reminder_minutes, s.deadline_minutes)
        )
        or any(not 0 <= entity.id < 2**63 for entity in campaign.entities)
    ):
        raise Refusal("That file holds more than a table can.")
    if flaw := soundness.flaw(table) or next(filter(None, map(sheet_limits.misfit, characters)), None):
        raise Refusal(_UNREADABLE["content"], detail=flaw)
    return campaign


def would_overwrite(scene: Scene, campaign: Campaign) -> bool:
    just_claimed = Setup(0, gms=(scene.user.id,))
    game = [entity for entity in _game(scene.table) if not isinstance(entity, Player)]
    return campaign.part == 1 and game != [just_claimed]


def require_consent(scene: Scene, campaign: Campaign) -> None:
    scene.require_gm()
    if would_overwrite(scene, campaign):
        question = N_("This replaces the table's {n} characters and all its play. You get an export of them first.")
        scene.confirm(question, N_("Replace the table"), f"replace:{fingerprint(scene)}", n=len(scene.characters))


async def stage_history(scene: Scene, store: Store, data: bytes, campaign: Campaign, log: int) -> None:
    """Write the file's history under an id that no table reads until `restore` is committed."""
    records = campaign_file.history(data)
    while some := await asyncio.to_thread(campaign_file.take, records, STEP // 4):
        await store.housekeeping.add_entries(
            log, scene.logs, scene.place.guild, [_moved(scene, campaign, record) for record in some]
        )


def restore(scene: Scene, campaign: Campaign, log: int) -> None:
    require_consent(scene, campaign)
    if campaign.part > 1:
        scene.keep_ledger(logs=(*scene.ledger.logs, log))
        return
    # The table's own history stays readable, below that of the file.
    logs = log, *scene.ledger.logs
    linking.clear(scene)
    for entity in campaign.entities:
        if not isinstance(entity, Links | Ledger):
            scene.table.put(_placed(scene, campaign, entity))
    gms = dict.fromkeys((*scene.setup.gms, scene.remember(scene.user).id))
    scene.table.put(scene.setup.but(gms=tuple(gms)))
    scene.keep_ledger(logs=logs)
    if flaw := soundness.flaw(scene.table):
        raise Refusal("That file cannot be imported in this channel: {flaw}", flaw=flaw)


def require_seated_gm(scene: Scene) -> None:
    """An export offers no claim of an empty seat: it would hand over the secrets without the table hearing of it."""
    if not scene.is_gm:
        raise Refusal(ONLY_A_GM)


def require_manager(scene: Scene) -> None:
    if not scene.user.manages_channel:
        raise Refusal("Only someone with Manage Channels can delete a table.")


def delete(scene: Scene, exported: str) -> None:
    require_manager(scene)
    if exported != fingerprint(scene):
        raise Refusal("The table has changed since that export. Type `/table delete` again for a new one.")
    linking.clear(scene)


def fingerprint(scene: Scene) -> str:
    game = sorted((e for e in _game(scene.table.committed) if not isinstance(e, Setup)), key=lambda entity: entity.id)
    return hashlib.blake2b(msgspec.json.encode(game), digest_size=8).hexdigest()


def _game(table: Table) -> list[Stored]:
    return [entity for entity in table.everything() if not isinstance(entity, Links | Ledger)]


def _placed(scene: Scene, campaign: Campaign, entity: Stored) -> Stored:
    """Another table's threads are not this one's to play in. A negative channel waits for `/table fetch`."""
    if not isinstance(entity, InChannel) or campaign.home == scene.table.id:
        return entity
    return entity.but(channel=scene.table.id if entity.channel == campaign.home else -abs(entity.channel))


def _moved(scene: Scene, campaign: Campaign, record: Record) -> Record:
    """It gets a new id, since the table that it came from may be in this database too."""
    entry = record.entry
    channel = scene.table.id if entry.channel == campaign.home else entry.channel
    return Record(entry.but(interaction=-scene.table.new_id(), table=scene.table.id, channel=channel), record.state)
