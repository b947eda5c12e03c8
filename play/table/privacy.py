"""One user's data: handing it over, and erasing it."""

import re
from collections.abc import AsyncIterator, Collection

import msgspec

from db.files import character_file
from db.history import Clue, History, Record
from db.housekeeping import STEP
from db.journal import Entry
from db.store import Store
from play import cast
from play.combat import seating
from play.scene import Scene
from play.table import log
from rules.attack import FreeAttack
from rules.character import Character
from rules.complex_check import ComplexCheck, Share
from rules.gear import Design
from rules.holding import Holding
from rules.open_roll import OpenRoll, Request
from rules.table import Player


def profile(scene: Scene) -> dict[str, object]:
    """What a table holds about the user, apart from its log."""
    user = scene.user.id
    return {
        "server": str(scene.place.guild),
        "table": str(scene.table.id),
        "player": scene.table.all(Player).get(user),
        "gm": scene.is_gm,
        "characters": [msgspec.Raw(character_file.export(who)) for who in cast.owned_by(scene, user)],
        "designs": [
            design.item for design in scene.table.all(Design).values() if design.author == user and not design.for_gms
        ],
        "holdings": [
            entity.share_of(user)
            for entity in scene.table.everything()
            if isinstance(entity, Holding) and user in entity.players
        ],
    }


async def own_entries(scene: Scene, history: History) -> AsyncIterator[dict[str, object]]:
    async for record in mentions(history, [scene.table.id], scene.user.id):
        if record.entry.user == scene.user.id and (line := log.seen_by(scene, record, as_gm=False)):
            rolls = [roll for roll in line.rolls if not roll.npc]
            yield {
                "table": str(scene.table.id),
                "at": line.at,
                "action": line.action,
                "note": line.note,
                "rolls": rolls,
                "throws": [throw for throw in line.throws if throw.owner == scene.user.id],
            }


async def mentions(history: History, logs: Collection[int], clue: int) -> AsyncIterator[Record]:
    for each in logs:
        for channel in await history.channels(each):
            async for record in history.newest_first([each], channel, mentioning=Clue((str(clue),))):
                yield record


def erase(scene: Scene, user: int) -> set[int]:
    """Take the user out of a table's state. Gives the ids of their characters."""
    theirs = [who for who in scene.characters.values() if who.owner == user]
    ids = {who.id for who in theirs}
    for character in theirs:
        if fight := seating.fight_of(scene, character):
            seating.unseat(scene, fight, [character])
        if not character.extra:
            scene.table.drop(character)
    for entity in scene.table.everything():
        if isinstance(entity, ComplexCheck):
            scene.table.put(_without(entity, {user, *ids}))
        elif isinstance(entity, Request) and entity.opener != user:
            asked = tuple(party for party in entity.asked if party.character not in ids)
            answers = {key: roll for key, roll in entity.answers.items() if key not in {user, *ids}}
            scene.table.put(entity.but(asked=asked, answers=answers))
        elif isinstance(entity, Design) and entity.author == user:
            scene.table.put(entity.but(author=0))
        elif isinstance(entity, Player | OpenRoll | FreeAttack | Holding) and _names_any(entity, {user, *ids}):
            scene.table.drop(entity)
    if user in scene.setup.gms:
        scene.table.put(scene.setup.but(gms=tuple(gm for gm in scene.setup.gms if gm != user)))
    scene.rolls.clear()
    scene.news.clear()
    scene.raise_barrier()
    return ids


async def erase_history(store: Store, logs: Collection[int], user: int, characters: set[int]) -> None:
    """Delete the user's entries, and cut them and their characters, past ones too, out of other people's."""
    ids = {user, *characters}
    async for entry, _ in mentions(store.history, logs, user):
        owned = [state for c in entry.changes for state in (c.before, c.after) if isinstance(state, Character)]
        living = (await store.read(entry.table)).all(Character)
        ids |= {who.id for who in owned if who.owner == user and who.id not in living}
    for clue in ids:
        some: list[Entry] = []
        async for entry, _ in mentions(store.history, logs, clue):
            some.append(entry)
            if len(some) >= STEP // 4:
                await store.housekeeping.rewrite(some, lambda entry: _scrubbed(entry, user, ids))
                some = []
        await store.housekeeping.rewrite(some, lambda entry: _scrubbed(entry, user, ids))


def _scrubbed(entry: Entry, user: int, ids: set[int]) -> Entry | None:
    if entry.user == user:
        return None
    return entry.but(
        concerns=tuple(who for who in entry.concerns if who not in ids),
        rolls=tuple(roll for roll in entry.rolls if roll.character not in ids),
        throws=tuple(throw for throw in entry.throws if throw.owner != user),
        changes=tuple(change for change in entry.changes if not _names_any(change, ids)),
    )


def _without(check: ComplexCheck, ids: set[int]) -> ComplexCheck:
    """Their points stay in the progress, under no name."""
    gone = [share for key, share in check.shares.items() if key in ids]
    shares = {key: share for key, share in check.shares.items() if key not in ids}
    if gone:
        shares[0] = Share("?", sum(share.points for share in (*gone, shares.get(0, Share("", 0)))))
    return check.but(
        shares=shares,
        rolled=tuple(user for user in check.rolled if user not in ids),
        on_paper=tuple(user for user in check.on_paper if user not in ids),
        last_rolls={user: token for user, token in check.last_rolls.items() if user not in ids},
    )


def _names_any(value: object, ids: set[int]) -> bool:
    """Ids are long enough never to turn up as another figure."""
    return not ids.isdisjoint(map(int, re.findall(rb"\d{15,19}", msgspec.json.encode(value))))
