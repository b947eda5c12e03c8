"""A whole campaign as one Markdown file to read: its chapters, its posts in full, and what came of the dice."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from cogs.boundary.client import Interaction
from cogs.boundary.markup import prose
from cogs.boundary.text import bold, dotted, escape
from cogs.log import channels, lines, log_files
from cogs.parts import rolls
from db.history import NEWEST, History
from play.action import Action
from play.rolls import clues
from play.table import chapters, highlights, threads, whispers
from play.table.highlights import events_in_force
from play.table.recap import NUMBERS_PER_MILLISECOND
from play.visibility import Line, seen_by
from play.words import _
from rules.check import Roll
from rules.traits import Skill

_RETOLD = highlights.TURNING_POINTS | highlights.ATTACKS | highlights.DEFENSES | highlights.FALLS | highlights.INCIDENTS
_BATCH = 200


class _Passage(NamedTuple):
    number: int
    channel: int
    text: str


async def files(action: Action, history: History, interaction: Interaction) -> list[tuple[str, bytes]]:
    """The story as the user may know it. Each chapter tells one thread after the other, in the order of their start."""
    passages = [passage async for passage in _passages(action, history, interaction)]
    for clue in clues.found_by(action, action.user.id):
        text = f"*{_('A clue')}*\n\n{_quoted(escape(clue.note))}"
        passages.append(_Passage(clue.readers[action.user.id] * NUMBERS_PER_MILLISECOND, action.table.id, text))
    pieces = await asyncio.to_thread(_arranged, action, sorted(passages), partial(channels.name_of, interaction))
    title = escape(channels.name_of(interaction, action.table.id) or _("The story"))
    head = f"# {title}\n\n".encode() if pieces else b""
    return await log_files.within_limit("story", "md", head, pieces, interaction.filesize_limit)


async def _passages(action: Action, history: History, interaction: Interaction) -> AsyncIterator[_Passage]:
    for stream in await threads.open_to_the_user(action, history, partial(channels.may_view, interaction)):
        before = NEWEST
        while records := await history.newest_of([stream], -1, before, _BATCH):
            before = records[-1].entry.number
            # A GM's story has no figures or secret steps either, since it is made to be passed around.
            for line in filter(None, [seen_by(action.user.id, record, as_gm=False) for record in records]):
                if text := _retold(line):
                    yield _Passage(line.number, line.channel, text)


def _arranged(action: Action, passages: list[_Passage], name_of: Callable[[int], str | None]) -> list[bytes]:
    marked = chapters.in_order(action)
    scenes: list[dict[int, list[_Passage]]] = [defaultdict(list) for _chapter in range(len(marked) + 1)]
    names: dict[int, str] = {}
    ordinal = 0
    for passage in passages:
        while ordinal < len(marked) and marked[ordinal].id <= passage.number:
            ordinal += 1
        scenes[ordinal][passage.channel].append(passage)
        if passage.channel not in names:
            names[passage.channel] = escape(name_of(passage.channel) or _("Scene {n}").format(n=len(names) + 1))
    text = []
    for ordinal, chapter in enumerate(scenes):
        text += [f"## {lines.chapter_heading(ordinal, marked[ordinal - 1].title)}"] if ordinal else []
        for channel, told in chapter.items():
            day = datetime.fromtimestamp(told[0].number // NUMBERS_PER_MILLISECOND // 1000, UTC).date()
            text += [f"### {names[channel]} · {day}", *(passage.text for passage in told)]
    return [f"{paragraph}\n\n".encode() for paragraph in text]


def _retold(line: Line) -> str:
    if whispers.is_whisper(line):
        return f"{' '.join(lines.sentences(line))}\n\n{_quoted(escape(line.note))}" if line.note else ""
    if line.secret:
        return ""
    outcomes = [lines.sentence(event) for event in events_in_force(line, _RETOLD)]
    if events_in_force(line, highlights.CHECKS):
        outcomes[:0] = [_outcome(roll) for roll in line.rolls if roll.skill and roll.skill is not Skill.INITIATIVE]
    paragraphs = [" ".join(filter(None, outcomes))]
    if highlights.is_post(line):
        paragraphs[:0] = [bold(lines.speaker(line)), _quoted(prose(line.note or ""))]
    elif line.note and (outcomes or events_in_force(line, highlights.CHECKS)):
        paragraphs.append(_quoted(escape(line.note)))
    return "\n\n".join(filter(None, paragraphs))


def _outcome(roll: Roll) -> str:
    return f"({dotted([bold(roll.name), rolls.basis(roll), rolls.verdict(roll)[0]])})"


def _quoted(markdown: str) -> str:
    """In a quote, a code block that its author left open ends with the post."""
    return "\n".join([f"> {line}  " if line else ">" for line in markdown.splitlines()]).rstrip()
