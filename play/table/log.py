"""The journal as one viewer may see it."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from enum import StrEnum, auto
from typing import NamedTuple

from db.history import NEWEST, OTHER_THREADS, History, Record
from db.journal import FIGHTS, ROLLS, SHEETS, topic_of
from play.action import Action
from play.visibility import Line, seen_by
from rules.check import count

REVEAL = "reveal"
"""The action that shows an earlier roll again."""
RECENT = 50
"""The rolls that the statistics cover unless all are asked for."""


class Luck(NamedTuple):
    """Counts of rolls, dice and results by name, with all NPCs under the empty one."""

    totals: dict[str, Counter[str]]
    partial: bool
    """There are older rolls, which it leaves out."""


class Topic(StrEnum):
    """What the log can be narrowed to."""

    ROLLS = auto()
    SHEETS = auto()
    FIGHTS = auto()


_TOPICS = {Topic.ROLLS: ROLLS, Topic.SHEETS: SHEETS, Topic.FIGHTS: FIGHTS, None: 0}


async def lines(
    action: Action,
    history: History,
    character: int | None = None,
    kind: Topic | None = None,
    before: int = NEWEST,
    wanted: int = 0,
) -> AsyncIterator[Line]:
    """This channel's log, newest first. At the table's own, a GM also sees imported threads that have no place."""
    here = action.place.channel
    channels = [here, OTHER_THREADS] if action.is_gm and here == action.table.id and action.ledger.logs else [here]
    topics = _TOPICS[kind] | (topic_of(character) if character else 0)
    # Ids and numbers rise together, so nothing below a character's id concerns them.
    async for record in history.newest_first(action.logs, channels, before, topics, character or -1, wanted):
        line = seen_by(action.user.id, record, as_gm=action.is_gm)
        if line and (not character or line.concerns(character)):
            fits = {
                Topic.ROLLS: line.rolls or line.throws,
                Topic.SHEETS: line.sheets,
                Topic.FIGHTS: line.in_fight,
                None: True,
            }
            if fits[kind]:
                yield line


async def find(action: Action, history: History, interaction: int) -> Record | None:
    """An interaction's entry, even from before the table was linked or parted. The caller checks who may see it."""
    for log in action.logs:
        if record := await history.one(log, interaction):
            return record
    return None


async def luck(action: Action, history: History, character: int | None, most: int | None) -> Luck:
    """Of the last `most` rolls that the user may see, or of all. Only thrown dice count, and not what was added."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    counted = 0
    async for line in lines(action, history, character, Topic.ROLLS, wanted=most + 1 if most else 0):
        for roll in reversed(line.rolls) if line.action != REVEAL else ():
            if roll.plain or roll.amended or (character and roll.character != character):
                continue
            if counted == most:
                return Luck(totals, partial=True)
            counted += 1
            sheet = action.characters.get(roll.character or 0)
            name = "" if roll.npc and not character else sheet.name if sheet else roll.name
            total, faces = totals[name], roll.faces
            total["rolls"] += 1
            total["dice"] += len(faces)
            total["successes"] += count(faces, 0, 0).successes
            total["triggers"] += faces.count(6)
            total["botches"] += roll.botched
    return Luck(totals, partial=False)
