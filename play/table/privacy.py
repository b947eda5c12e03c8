"""One user's data: handing it over, and erasing it."""

import re
from collections.abc import AsyncIterator, Collection

import msgspec

from db.files import character_file
from db.history import Clue, History, Record
from db.journal import Entry
from db.store import Store
from db.table import Table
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

_IDS_A_SEARCH = 50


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
    async for record in _mentions(history, scene.table.id, [scene.user.id]):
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


def names_user(table: Table, user: int) -> bool:
    """Whether a table's state holds anything of this user's."""
    return str(user).encode() in msgspec.json.encode(table.everything())


async def characters_of(store: Store, history: History, logs: Collection[int], user: int) -> set[int]:
    """The ids of the user's characters in one server's logs: those that they have, and deleted ones that they had."""
    living = [who for each in logs for who in (await store.read(each)).all(Character).values()]
    alive = {who.id for who in living}
    ids = {who.id for who in living if who.owner == user}
    for each in logs:
        async for entry, _ in _mentions(history, each, [user]):
            sheets = [state for c in entry.changes for state in (c.before, c.after) if isinstance(state, Character)]
            ids |= {who.id for who in sheets if who.owner == user and who.id not in alive}
    return ids


def erase(scene: Scene, user: int) -> None:
    """Take the user out of a table's state. Other people's steps can still be undone, and timers run on."""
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
            emptied = bool(entity.asked) and not asked
            answers = {key: roll for key, roll in entity.answers.items() if key not in {user, *ids}}
            scene.table.put(entity.but(asked=asked, answers=answers, whole_table=entity.whole_table and not emptied))
        elif isinstance(entity, Design) and entity.author == user:
            scene.table.put(entity.but(author=0))
        elif isinstance(entity, Player | OpenRoll | FreeAttack | Holding) and _names_any(entity, {user, *ids}):
            scene.table.drop(entity)
    if user in scene.setup.gms:
        scene.table.put(scene.setup.but(gms=tuple(gm for gm in scene.setup.gms if gm != user)))
    scene.barrier = True


async def erase_history(store: Store, history: History, each: int, user: int, characters: Collection[int]) -> None:
    """In one log, delete the user's entries, and cut them and their characters out of other people's."""
    ids = {user, *characters}
    async for step in _steps_naming(history, each, ids):
        entries = [record.entry for record in await history.records(step)]
        await store.housekeeping.drop_entries([entry.interaction for entry in entries if entry.user == user])
        others = [entry for entry in entries if entry.user != user]
        if changed := {e.interaction: after for e in others if (after := _scrubbed(e, user, ids)) != e}:
            await store.housekeeping.replace_entries(changed)


async def _mentions(history: History, each: int, ids: Collection[int]) -> AsyncIterator[Record]:
    async for step in _steps_naming(history, each, ids):
        for record in await history.records(step):
            yield record


async def _steps_naming(history: History, each: int, ids: Collection[int]) -> AsyncIterator[list[int]]:
    forms = tuple(map(str, ids))
    for start in range(0, len(forms), _IDS_A_SEARCH):
        async for step in history.steps(each, mentioning=Clue(forms[start : start + _IDS_A_SEARCH])):
            yield step


def _scrubbed(entry: Entry, user: int, ids: set[int]) -> Entry:
    changes = tuple(change for change in entry.changes if not _names_any(change, ids))
    return entry.but(
        concerns=tuple(who for who in entry.concerns if who not in ids),
        rolls=tuple(roll for roll in entry.rolls if roll.character not in ids),
        throws=tuple(throw for throw in entry.throws if throw.owner != user),
        changes=changes,
        cut=entry.cut or len(changes) < len(entry.changes),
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
