"""One user's data: handing it over, and erasing it. What that means for each kind of entity is in `db.kinds`."""

from collections.abc import AsyncIterator, Callable, Collection

import msgspec

from db import kinds
from db.history import History, Record
from db.journal import Audience, Entry, Step
from db.kinds import BY_TAG, KINDS, Owner, Person
from db.store import Store
from db.table import Table
from play import visibility
from play.action import Action
from play.files import character_file
from play.table import events, undo
from play.visibility import Line
from rules.character import Character

_IDS_A_SEARCH = 50


def profile(action: Action) -> dict[str, object]:
    """What a table, or a server, holds about the user, apart from its log. Characters are in their file's format."""
    person = _person(action.table, action.user.id)
    theirs = _belongs_to_user(action.table, action.place.guild, action.user.id)
    shares: dict[str, list[object]] = {}
    for entity in action.table.everything():
        kind = KINDS[type(entity)]
        share = entity if theirs else kind.personal(entity, person) if person.named_in(entity) else None
        if share is not None:
            shown = msgspec.Raw(character_file.export(share)) if isinstance(share, Character) else share
            shares.setdefault(f"{kind.tag}s", []).append(shown)
    return {"server": str(action.place.guild), "table": str(action.table.id) if action.table.id > 0 else None, **shares}


async def own_entries(
    action: Action, history: History, worded: Callable[[Line], str]
) -> AsyncIterator[dict[str, object]]:
    """What the user did or was told at a table, as far as a player may see it. `worded` gives an entry's sentence."""
    async for record in _records(history, history.steps(action.table.id, naming=[action.user.id])):
        theirs = action.user.id in (record.entry.user, *record.entry.readers)
        if theirs and (line := visibility.seen_by(action.user.id, record, as_gm=False)):
            yield {
                "table": str(action.table.id),
                "at": line.at,
                "action": line.action,
                "event": worded(line),
                "note": line.note,
                "rolls": [roll for roll in line.rolls if not roll.npc],
                "throws": [throw for throw in line.throws if throw.owner == action.user.id],
            }


def names_user(table: Table, guild: int, user: int) -> bool:
    """Whether a table's state holds anything of this user's."""
    return _belongs_to_user(table, guild, user) or str(user).encode() in msgspec.json.encode(table.everything())


def ids_that_go(table: Table, user: int) -> set[int]:
    """The ids of all that goes with the user from a table's state: their characters, battles and open rolls."""
    person = _person(table, user)
    return {entity.id for entity in table.everything() if not kinds.erased(entity, person)}


async def ids_that_were_theirs(store: Store, history: History, logs: Collection[int], user: int) -> set[int]:
    """The ids of such things that are gone from one server's tables, and whose steps its logs still have."""
    present, had = set[int](), set[int]()
    for log in logs:
        present |= {entity.id for entity in (await store.read(log)).everything()}
        async for entry, _ in _records(history, history.steps(log, naming=[user], with_field="steps")):
            had |= {step.id for step in entry.steps if _was_theirs(step, user)}
    return had - present


def erase(action: Action, user: int) -> None:
    """Take the user out of a table's state. Other people's steps can still be undone, and timers run on."""
    person, theirs = _person(action.table, user), _belongs_to_user(action.table, action.place.guild, user)
    for entity in action.table.everything():
        left = None if theirs else kinds.erased(entity, person)
        if left is None:
            action.table.drop(entity)
        elif left != entity:
            action.table.put(left)
    action.barrier = True
    action.events.append(events.ERASED())


async def erase_history(store: Store, history: History, log: int, user: int, ids: Collection[int]) -> None:
    """In one log, delete the user's entries, and cut them and their characters out of other people's."""
    person = Person(user, frozenset([user, *ids]))
    notes = {hash(entry.note) async for entry, _ in _records(history, history.steps(log, by=user, with_field="note"))}
    listed = list(person.ids)
    for start in range(0, len(listed), _IDS_A_SEARCH):
        async for step in history.steps(log, naming=listed[start : start + _IDS_A_SEARCH], not_by=user):
            others = [entry for entry, _ in await history.records(step)]
            if changed := {e.interaction: after for e in others if (after := _scrubbed(e, person, notes)) != e}:
                await store.housekeeping.replace_entries(changed)
    # Their own go last, so that an erasure that is resumed still knows their notes.
    async for step in history.steps(log, by=user):
        await store.housekeeping.drop_entries(step)


def _person(table: Table, user: int) -> Person:
    return Person(user, frozenset([user, *(who.id for who in table.all(Character).values() if who.owner == user)]))


def _belongs_to_user(table: Table, guild: int, user: int) -> bool:
    """Whether it is no group's table, but holds this user's library and digest on a server."""
    return table.id == Owner.MEMBER.id_for(guild, user)


def _was_theirs(step: Step, user: int) -> bool:
    """A sheet's only user id is its owner, and an open roll goes with whoever opened it."""
    if step.concerns(Character) or (step.kind in BY_TAG and BY_TAG[step.kind].erase is kinds.nothing):
        return Person(user, frozenset([user])).named_in(step.patch)
    return isinstance(step.patch, list) and any(isinstance(it, dict) and it.get("opener") == user for it in step.patch)


async def _records(history: History, steps: AsyncIterator[list[int]]) -> AsyncIterator[Record]:
    async for step in steps:
        for record in await history.records(step):
            yield record


def _scrubbed(entry: Entry, person: Person, notes: Collection[int]) -> Entry:
    """Whatever names them goes from every list of the entry. A bare pool that it disclosed may have been theirs.

    `notes` are the hashes of the notes that they wrote. Another's entry repeats one when it answers their roll.
    """
    lists = {name: value for name, value in msgspec.structs.asdict(entry).items() if isinstance(value, tuple)}
    left = entry.but(
        **{name: tuple(part for part in parts if not person.named_in(part)) for name, parts in lists.items()}
    )
    at = 1 if undo.is_reversal(left.events) else 0
    headline = (events.CUT(),) if left.events[at : at + 1] != entry.events[at : at + 1] else ()
    # A whispered roll's headline names whoever made it.
    by_another = entry.audience is Audience.ACTOR and not headline
    disclosed = tuple(roll for roll in left.disclosed if roll.character or by_another)
    return left.but(
        events=(*left.events[:at], *headline, *left.events[at:]),
        note=None if hash(entry.note) in notes else entry.note,
        disclosed=disclosed,
        cut=entry.cut or len(left.steps) < len(entry.steps),
    )
