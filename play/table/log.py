"""The journal as one viewer may see it."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from enum import StrEnum, auto
from typing import NamedTuple

from db.history import NEWEST, OTHER_THREADS, History, Record
from db.journal import FIGHTS, ROLLS, SHEETS, Audience, Entry, Event, Fact, Named, State, topic_of
from play.action import Action
from play.words import _
from rules.character import Character
from rules.check import Roll, count
from rules.fight import Fight
from rules.sheet_change import SheetChange
from rules.throw import Throw

REVEAL = "reveal"
"""The action that shows an earlier roll again."""


class Topic(StrEnum):
    ROLLS = auto()
    SHEETS = auto()
    FIGHTS = auto()


_TOPICS = {Topic.ROLLS: ROLLS, Topic.SHEETS: SHEETS, Topic.FIGHTS: FIGHTS, None: 0}


class Line(NamedTuple):
    """An entry without what the viewer may not know. Every view and export of the log is made from these."""

    number: int
    at: int
    user: int
    action: str
    note: str | None
    rolls: list[Roll]
    events: list[Event]
    sheets: dict[int, SheetChange]
    """By character."""
    undone: bool
    secret: bool
    in_fight: bool
    throws: tuple[Throw, ...]

    def concerns(self, character: int) -> bool:
        return any(roll.character == character for roll in self.rolls) or character in self.sheets


def seen_by(action: Action, record: Record, *, as_gm: bool) -> Line | None:
    entry = record.entry
    if not (entry.rolls or entry.throws or entry.steps or entry.barrier):
        return None
    may_read = action.user.id in (entry.user, *entry.readers) or (as_gm and entry.audience is Audience.GMS)
    if entry.secret and not may_read:
        return None
    sheets = {step.id: step.sheet for step in entry.steps if step.concerns(Character) and step.sheet}
    return Line(
        entry.number,
        entry.at,
        entry.user,
        entry.action,
        entry.note,
        list(entry.rolls) if as_gm else _open_rolls(entry),
        list(entry.events) if as_gm else [_open_event(event) for event in entry.events if not event.for_gms],
        {key: sheet for key, sheet in sheets.items() if as_gm or not sheet.npc},
        record.state is State.UNDONE,
        entry.audience not in (Audience.TABLE, Audience.DICE_ONLY),
        any(step.concerns(Fight) for step in entry.steps),
        entry.throws,
    )


async def lines(
    action: Action, history: History, character: int | None = None, kind: Topic | None = None, before: int = NEWEST
) -> AsyncIterator[Line]:
    """This channel's log, newest first. At the table's own, a GM also sees imported threads that have no place."""
    here = action.place.channel
    channels = [here, OTHER_THREADS] if action.is_gm and here == action.table.id and action.ledger.logs else [here]
    topics = _TOPICS[kind] | (topic_of(character) if character else 0)
    async for record in history.newest_first(action.logs, channels, before, topics):
        line = seen_by(action, record, as_gm=action.is_gm)
        if line and (not character or line.concerns(character)):
            wanted = {
                Topic.ROLLS: line.rolls or line.throws,
                Topic.SHEETS: line.sheets,
                Topic.FIGHTS: line.in_fight,
                None: True,
            }
            if wanted[kind]:
                yield line


async def luck(action: Action, history: History, character: int | None) -> dict[str, Counter[str]]:
    """By name, with all NPCs under the empty one. Only the dice that were thrown count, not what was added."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    async for line in lines(action, history, character, Topic.ROLLS):
        for roll in line.rolls if line.action != REVEAL else ():
            if roll.plain or (character and roll.character != character):
                continue
            sheet = action.characters.get(roll.character or 0)
            name = "" if roll.npc and not character else sheet.name if sheet else roll.name
            total, faces = totals[name], roll.faces
            total["rolls"] += 1
            total["dice"] += len(faces)
            total["successes"] += count(faces, 0, 0).successes
            total["triggers"] += faces.count(6)
            total["botches"] += roll.botched
    return totals


def _open_rolls(entry: Entry) -> list[Roll]:
    rolls = (
        []
        if entry.audience is Audience.BLIND
        else [roll for roll in (*entry.disclosed, *entry.rolls) if not roll.hidden]
    )
    return [roll.but(difficulty=None) for roll in rolls] if entry.audience is Audience.DICE_ONLY else rolls


def _open_event(event: Event) -> Event:
    return Event(event.code, {name: _open_fact(fact) for name, fact in event.facts.items()})


def _open_fact(fact: Fact) -> Fact:
    """Those whom the players have not seen go unmentioned or, if that leaves nobody, pass as the GM."""
    if not isinstance(fact, tuple) or not fact:
        return fact
    return tuple(who for who in fact if not who.hidden) or (Named(_("The GM")),)
