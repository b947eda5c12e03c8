"""The journal as one viewer may see it."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from enum import StrEnum, auto
from typing import NamedTuple

from db.history import ANYTHING, FIGHTS, NEWEST, OTHER_THREADS, ROLLS, SHEETS, Clue, History, Record
from db.journal import Audience, Change, Entry, State
from play.scene import Scene
from rules.character import Character
from rules.check import Roll, count
from rules.fight import Fight
from rules.open_roll import Opposed
from rules.throw import Throw

REVEAL = "reveal"
"""The action that shows an earlier roll again."""


class Kind(StrEnum):
    ROLLS = auto()
    SHEETS = auto()
    FIGHTS = auto()


_CLUES = {Kind.ROLLS: ROLLS, Kind.SHEETS: SHEETS, Kind.FIGHTS: FIGHTS, None: ANYTHING}


class Line(NamedTuple):
    """An entry without what the viewer may not know. Every view and export of the log is made from these."""

    number: int
    at: int
    user: int
    action: str
    note: str | None
    rolls: list[Roll]
    sheets: list[Change]
    undone: bool
    secret: bool
    in_fight: bool
    throws: tuple[Throw, ...]

    def concerns(self, character: int) -> bool:
        return any(roll.character == character for roll in self.rolls) or any(
            c.entity.id == character for c in self.sheets
        )


def seen_by(scene: Scene, record: Record, *, as_gm: bool) -> Line | None:
    entry = record.entry
    if not (entry.rolls or entry.throws or entry.steps or entry.barrier):
        return None
    if entry.secret and entry.user != scene.user.id and not (as_gm and entry.audience is Audience.GMS):
        return None
    rolls = list(entry.rolls) if as_gm else _open_rolls(entry)
    sheets = [
        change
        for change in entry.steps
        if isinstance(change.entity, Character) and not change.entity.on_paper and (as_gm or not _of_npc(change))
    ]
    in_fight = any(isinstance(change.entity, Fight) for change in entry.steps)
    undone, secret = record.state is State.UNDONE, entry.audience is not Audience.TABLE
    return Line(
        entry.number,
        entry.at,
        entry.user,
        entry.action,
        entry.note,
        rolls,
        sheets,
        undone,
        secret,
        in_fight,
        entry.throws,
    )


async def lines(
    scene: Scene, history: History, character: int | None = None, kind: Kind | None = None, before: int = NEWEST
) -> AsyncIterator[Line]:
    """This channel's log, newest first. At the table's own, a GM also sees imported threads that have no place."""
    here = scene.place.channel
    channels = [here, OTHER_THREADS] if scene.is_gm and here == scene.table.id and scene.ledger.logs else [here]
    clue = Clue.to_character(character) if character else _CLUES[kind]
    async for record in history.newest_first(scene.logs, channels, before, clue):
        line = seen_by(scene, record, as_gm=scene.is_gm)
        if line and (not character or line.concerns(character)):
            wanted = {
                Kind.ROLLS: line.rolls or line.throws,
                Kind.SHEETS: line.sheets,
                Kind.FIGHTS: line.in_fight,
                None: True,
            }
            if wanted[kind]:
                yield line


async def luck(scene: Scene, history: History, character: int | None) -> dict[str, Counter[str]]:
    """By name, with all NPCs under the empty one. Only the dice that were thrown count, not what was added."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    async for line in lines(scene, history, character, Kind.ROLLS):
        for roll in line.rolls if line.action != REVEAL else ():
            if roll.plain or (character and roll.character != character):
                continue
            sheet = scene.characters.get(roll.character or 0)
            name = "" if roll.npc and not character else sheet.name if sheet else roll.name
            total, faces = totals[name], roll.faces
            total["rolls"] += 1
            total["dice"] += len(faces)
            total["successes"] += count(faces, 0, 0).successes
            total["triggers"] += faces.count(6)
            total["botches"] += roll.botched
    return totals


def _open_rolls(entry: Entry) -> list[Roll]:
    """An opposed roll's first half is open once it has been answered."""
    if entry.audience is Audience.BLIND:
        return []
    answered = [c.after.first for c in entry.steps if isinstance(c.after, Opposed) and c.after.second and entry.rolls]
    return [roll for roll in (*answered, *entry.rolls) if not roll.hidden]


def _of_npc(change: Change) -> bool:
    return any(isinstance(state, Character) and state.npc for state in (change.before, change.after))
