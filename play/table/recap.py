"""What a user has missed: a bounded stretch of the journal, sorted into scenes and into what concerns them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from db.history import NEWEST, History
from db.journal import Event, Named
from play.action import Action
from play.combat.defenses import PASSIVE_UNASKED
from play.reading.matching import best_matches, fold
from play.reading.past_times import read_past_time
from play.refusal import Refusal
from play.rolls import clues
from play.table import chapters, highlights, threads, whispers
from play.table.highlights import events_in_force, named
from play.timers import deadlines
from play.visibility import Line, seen_by
from play.words import N_, _
from rules.chapter import Chapter
from rules.check import Roll
from rules.clue import Clue
from rules.sheet_change import THING, Difference, SheetChange
from rules.traits import Skill

MOST_ENTRIES = 100
"""What one recap reads, however long the log is."""
MOST_WHISPERS = 25
BEGINNING = N_("the beginning")
NUMBERS_PER_MILLISECOND = 1000
"""The journal's numbers follow the clock, in microseconds."""

_ORDINAL = re.compile(r"(?:(?:chapter|kapitel|chapitre) ?)?([0-9]{1,4})(?: ?:.*)?")
_DEFENDED = (highlights.ATTACKS | highlights.DEFENSES) - {"attack_waits"}
_RETOLD = highlights.CHECKS | highlights.ATTACKS | highlights.FALLS | highlights.TURNING_POINTS
_DONE_WITHOUT_A_ROLL = highlights.DEFENSES | {deadlines.TURN_PASSED.code, PASSIVE_UNASKED.code}


class SceneRecap(NamedTuple):
    """What happened in one channel or thread. Each list is oldest first."""

    channel: int
    first: Line
    posts: list[Line]
    turning_points: list[tuple[Line, Event]]
    attacks: int
    fallen: list[Named]
    checks: int

    @property
    def eventful(self) -> bool:
        """Whether there was more than bookkeeping."""
        return any((self.posts, self.turning_points, self.attacks, self.fallen, self.checks))


class DoneFor(NamedTuple):
    """What orders, deadlines and the GM have done in the user's place."""

    initiatives: int
    defenses: int
    turns_ended: int
    rolls: list[tuple[Line, Roll]]
    """All but those for initiative and defense."""


class Recap(NamedTuple):
    """All that a recap tells, as its reader may see it."""

    after: int
    """The number in the journal above which it begins."""
    cut_at: int
    """If there was too much to read, the number below which it has left things out. Otherwise 0."""
    chapters: list[Chapter]
    scenes: list[SceneRecap]
    """The one with the latest news is last."""
    done_for: DoneFor
    sheets: list[SheetChange]
    whispers: list[Line]
    clues: list[Clue]
    open_channels: set[int]


def read_since(action: Action, typed: str) -> int:
    """The number in the journal for a chapter's title or ordinal, a span, a date, or the beginning."""
    known, text = chapters.in_order(action), fold(typed)
    if titled := [chapter for chapter in known if fold(chapter.title) == text]:
        return titled[-1].id
    if (time := read_past_time(typed, action.table.now)) is not None:
        return time * NUMBERS_PER_MILLISECOND
    if text in (BEGINNING, fold(_(BEGINNING)), "beginning", "start", "all"):
        return 0
    if ordinal := _ORDINAL.fullmatch(text):
        if 1 <= int(ordinal[1]) <= len(known):
            return known[int(ordinal[1]) - 1].id
    elif len(close := best_matches(typed, known, lambda chapter: chapter.title)) == 1:
        return close[0].id
    raise Refusal(
        "`since` takes a span of up to a year such as `3 days`, a date such as `2026-12-24`, or a chapter. "
        "Not '{typed}'.",
        typed=typed,
    )


async def gather(
    action: Action, history: History, may_view: threads.MayView, after: int | None, before: int = NEWEST
) -> Recap:
    """The newest entries between two numbers. With no `after`, it begins where the user last acted at this table.

    Whispers and clues are those of the whole span, and come only with its newest part.
    """
    user, is_gm = action.user.id, action.is_gm
    streams = await threads.open_to_the_user(action, history, may_view)
    if after is None:
        after = max([stream.last_played for stream in streams], default=0)
    records = await history.newest_of([s for s in streams if s.newest > after], after, before, MOST_ENTRIES + 1)
    cut_at = records[MOST_ENTRIES - 1].entry.number if records[MOST_ENTRIES:] else 0
    seen = [seen_by(user, record, as_gm=is_gm) for record in reversed(records[:MOST_ENTRIES])]
    lines = [line for line in seen if line and not whispers.is_whisper(line)]
    by_channel: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        by_channel[line.channel].append(line)
    scenes = map(_scene, sorted(by_channel.values(), key=lambda there: there[-1].number))
    own = {who.id for who in action.characters.values() if who.owner == user}
    newest = before == NEWEST
    told = await history.addressed_to(action.logs, user, after, MOST_WHISPERS) if newest else []
    heard = [seen_by(user, record, as_gm=False) for record in reversed(told) if user in record.entry.readers]
    return Recap(
        after,
        cut_at,
        [chapter for chapter in chapters.in_order(action) if max(after, cut_at) <= chapter.id < before],
        [scene for scene in scenes if scene.eventful],
        _done_for([line for line in lines if line.user != user and not line.undone], own),
        _net_changes(lines, own),
        [line for line in heard if line and whispers.is_whisper(line)],
        clues.found_by(action, user, after // NUMBERS_PER_MILLISECOND) if newest else [],
        {action.place.channel, *(stream.channel for stream in streams)},
    )


def _scene(lines: Sequence[Line]) -> SceneRecap:
    posts: list[Line] = []
    turning_points: list[tuple[Line, Event]] = []
    fallen: list[Named] = []
    attacks = checks = 0
    for line in lines:
        if highlights.is_post(line):
            posts.append(line)
        rolled = 0
        for event in events_in_force(line, _RETOLD):
            if event.code in highlights.CHECKS:
                rolled = len(line.rolls)
            elif event.code in highlights.ATTACKS:
                attacks += 1
            elif event.code in highlights.FALLS:
                fallen += named(event)
            else:
                turning_points.append((line, event))
        checks += rolled
    return SceneRecap(lines[0].channel, lines[0], posts, turning_points, attacks, fallen, checks)


def _done_for(lines: Sequence[Line], own: Collection[int]) -> DoneFor:
    def times_named(line: Line, codes: Collection[str], fact: str = "who") -> int:
        return sum(who.id in own for event in events_in_force(line, codes) for who in named(event, fact))

    initiatives = defenses = turns_ended = 0
    others: list[tuple[Line, Roll]] = []
    for line in lines if own else ():
        rolls = [roll for roll in line.rolls if roll.character in own and not roll.plain]
        if not (rolls or events_in_force(line, _DONE_WITHOUT_A_ROLL)):
            continue
        rest = [roll for roll in rolls if Skill.INITIATIVE not in roll.purposes]
        initiatives += len(rolls) - len(rest)
        turns_ended += times_named(line, [deadlines.TURN_PASSED.code])
        defenses += times_named(line, [PASSIVE_UNASKED.code])
        rolled_at_once = min(len(rest), times_named(line, _DEFENDED, "target"))
        if answered := times_named(line, highlights.DEFENSES, "target") or rolled_at_once:
            defenses += answered
        else:
            others += [(line, roll) for roll in rest if roll not in line.disclosed]
    return DoneFor(initiatives, defenses, turns_ended, others)


def _net_changes(lines: Sequence[Line], own: Collection[int]) -> list[SheetChange]:
    """Undone steps and their undos both count, and so cancel out."""
    net = []
    for character in own:
        changes = [line.sheets[character] for line in lines if character in line.sheets]
        figures: dict[str, Difference] = {}
        things: Counter[str | int] = Counter()
        for each in [difference for change in changes for difference in change.differences]:
            if each.what == THING:
                things[each.now or each.was] += 1 if each.now else -1
            else:
                figures[each.what] = each.but(was=figures.get(each.what, each).was)
        differences = [each for each in figures.values() if each.was != each.now]
        differences += [Difference(THING, *(("", name) if n > 0 else (name, ""))) for name, n in things.items() if n]
        if differences:
            net.append(changes[-1].but(differences=tuple(differences)))
    return net
