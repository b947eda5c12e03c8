"""Secret rolls after they are made: those of players wait until each GM has seen them, and a GM can show one.

What a GM has seen is a memo. It is no part of the game, so it starts no timer and leaves nothing in the log.
"""

from typing import NamedTuple

from db.history import History, Record
from db.memos import Key
from db.store import Store
from play import visibility
from play.action import Action
from play.refusal import Refusal
from play.table import log, whispers
from play.visibility import Line

LISTED = 5


class Unseen(NamedTuple):
    """The players' secret rolls at one table that a GM has yet to see."""

    first: list[tuple[int, int, Line]]
    """The oldest few, each with its interaction and channel."""
    total: int
    newest: int
    """The number of the last of all."""


async def unseen(action: Action, store: Store) -> Unseen | None:
    """What waits for the user at this table. None if nothing does, as for anyone who is no GM there."""
    found = await _not_seen(action, store)
    records = await store.history.records([interaction for _number, interaction in found[:LISTED]]) if found else []
    first = [
        (record.entry.interaction, record.entry.channel, line)
        for record in records
        if (line := visibility.seen_by(action.user.id, record, as_gm=True))
    ]
    return Unseen(first, len(found), found[-1][0]) if first else None


async def count_unseen(action: Action, store: Store) -> int:
    """How many secret rolls wait for the user at this table. It reads no entry, and for a player nothing at all."""
    return len(await _not_seen(action, store))


async def mark_seen(action: Action, store: Store, number: int) -> None:
    """The GM has seen every secret roll up to this number of the journal."""
    action.require_gm()
    if number > await _seen_up_to(action, store):
        await store.memos.put(_key(action), number)


async def show(action: Action, history: History, interaction: int, player: int) -> whispers.Sent:
    """Whisper a secret roll to one player. Its note stays secret, and so does the sum behind an NPC's pool."""
    action.require_gm()
    entry = (await _stored(action, history, interaction)).entry
    if hidden := [roll.name for roll in entry.rolls if roll.hidden]:
        raise Refusal("{name} was hidden when that was rolled, and the roll would give them away.", name=hidden[0])
    to = [listener for listener in whispers.players(action) if listener.id == player]
    if not to:
        raise Refusal("That player is no longer at this table.")
    action.disclosed += [visibility.for_players(roll.but(options=None)) for roll in entry.rolls]
    return whispers.seal(action, whispers.ROLL_SHOWN, to, entry.user)


async def look_at(action: Action, history: History, interaction: int) -> Line:
    """A secret roll in full, for a GM."""
    action.require_gm()
    line = visibility.seen_by(action.user.id, await _stored(action, history, interaction), as_gm=True)
    assert line is not None
    return line


async def _stored(action: Action, history: History, interaction: int) -> Record:
    record = await log.find(action, history, interaction)
    if record and record.entry.rolls and visibility.may_read(record.entry, action.user.id, is_gm=True):
        return record
    raise Refusal("That roll is no longer stored.")


async def _not_seen(action: Action, store: Store) -> list[tuple[int, int]]:
    """Each one's number and interaction, oldest first."""
    if not action.is_gm:
        return []
    return await store.history.secret_rolls(action.logs, await _seen_up_to(action, store), action.setup.gms)


async def _seen_up_to(action: Action, store: Store) -> int:
    return await store.memos.get(_key(action), int) or 0


def _key(action: Action) -> Key:
    return Key(action.place.guild, action.table.id, f"seen:{action.user.id}")
