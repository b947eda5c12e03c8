"""Cutting a text into profiles, and each profile into its name and its sections."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from itertools import zip_longest
from typing import NamedTuple

from play.reading.matching import letters
from play.reading.profiles.text import masked, mended
from play.reading.profiles.vocabulary import HEADINGS, Heading
from play.reading.trait_names import named_exactly, words_of
from play.reading.typed import LONGEST_NAME
from play.refusal import Refusal

LONGEST_TEXT = 1_000_000
"""In characters. A book's hundred profiles take about 150,000."""
MOST_PROFILES = 500
LONGEST_PROFILE = 12_000
"""In characters. It bounds the time that one profile takes."""

_OPENING = (Heading.ARCHETYPE, Heading.ATTRIBUTES, Heading.SKILLS, Heading.INITIATIVE)
_OF_COMBAT = (Heading.INITIATIVE, Heading.ATTACK, Heading.DEFENSE, Heading.CONDITION)
_LONGEST_LABEL = 32
_LONGEST_AROUND = 1000
_LAST_WORDS = re.compile(r"(?<![^\W\d_])(?:([^\W\d_]+)\s)?([^\W\d_]+) ?\Z")
_END_OF_LABEL = re.compile(
    r":|^([A-ZÀ-Ý]{4,12}(?: [A-ZÀ-Ý]{4,12})?)(?= (?:\d{1,2}[DWm]|[A-ZÀ-Ý][a-zß-ÿ]))", re.MULTILINE
)
_WITHIN_A_SECTION = re.compile(r"(?:[,(+]|total|mental|mentale|passive|active|aktive) ?\Z", re.IGNORECASE)
_OF_CONDITION = re.compile(r" (?:spore infestation|flesh wounds|sporulation|versporung) \d", re.IGNORECASE)
_NEW_LINE = re.compile(r"\n(?![a-zß-ÿ])")
"""One that does not go on with a sentence."""
_PAGE = re.compile(r"(?:page |seite |- ?)?(\d{1,3})(?: ?-)?", re.IGNORECASE)
_RUNNING_HEAD = re.compile(r"\d{1,3} [^\d,;:()]{4,60}|[^\d,;:()]{4,60} \d{2,3}")
_CAPTIONS = frozenset(
    "profile profil stats statistics combatstats gamestats statistiques statistiquesdecombat "  # noqa: SIM905
    "werte spielwerte kampfwerte roleplay roleplaying rollenspiel interpretation".split()
)
_NAME_AT_THE_END = re.compile(r"(?<= )[A-ZÀ-Ý][A-ZÀ-Ý'’&,. -]{2,}\d{0,2}\Z|(?<=[\d).] )[A-ZÀ-Ý][^\d().;:]+\Z")


class Block(NamedTuple):
    """One section of a profile, on one line."""

    heading: Heading
    label: str
    """The heading as it was printed."""
    text: str


class Printed(NamedTuple):
    """One profile, cut out of a text but not yet read."""

    name: str
    """Empty if none was printed."""
    blocks: list[Block]
    around: list[str]
    """The lines in and about it that are no part of it: prose, running heads and page numbers."""


class _Mark(NamedTuple):
    heading: Heading
    label: str
    start: int
    end: int


def split_profiles(whole: str) -> list[Printed]:
    """The profiles in a text, in their order. It refuses a text that has any, and is beyond the limits.

    A line of traits has none, even one with `Initiative:` or `Armor:`.
    """
    text = mended(whole[:LONGEST_TEXT])
    if not (groups := _whole_groups(text)):
        return []
    if max(len(whole), len(text)) > LONGEST_TEXT:  # Ligatures grow as they are mended.
        raise Refusal("That text is too long. I read at most {most} characters at once.", most=LONGEST_TEXT)
    if len(groups) > MOST_PROFILES:
        raise Refusal("That text has {n} profiles. I read at most {most} at once.", n=len(groups), most=MOST_PROFILES)
    repeated = {line for line, uses in Counter(text.split("\n")).items() if uses > 2}
    profiles, before = [], text[: groups[0][0].start].split("\n")
    for marks, following in zip(groups, [*groups[1:], None], strict=True):
        ends = [*(mark.start for mark in marks[1:]), following[0].start if following else len(text)]
        bodies = [text[mark.end : end].strip(" ").split("\n") for mark, end in zip(marks, ends, strict=True)]
        bodies[-1], after = _last_section(bodies[-1], name_follows=bool(following and not _is_named(following)))
        name, around = ("", before) if _is_named(marks) else _name_among(before, repeated)
        blocks = []
        for mark, lines in zip(marks, bodies, strict=True):
            if mark.heading is Heading.NAME:
                name, *others = [line for line in lines if line] or [""]
                name = " ".join([name, *others[:1]]) if others and others[0][0].islower() else name
                around += [line for line in others if not name.endswith(line)]
            else:
                blocks.append(Block(mark.heading, mark.label, _joined(lines, around)))
        around += [] if following else after
        profiles.append(
            Printed(_without_caption(name).strip("#=~ :"), blocks, [line for line in around if letters(line)])
        )
        before = after
    return profiles


def as_text(printed: Printed) -> str:
    """A profile with a line for each section, to be corrected and read again. A little text around it goes first."""
    around = printed.around if sum(map(len, printed.around)) <= _LONGEST_AROUND else []
    sections = [f"{label.upper()}: {text}".strip() for _heading, label, text in printed.blocks]
    name = [*around, f"NAME: {printed.name}"] if printed.name else []
    text = "\n".join([*name, *sections])
    # Text that was no part of it can have headings of its own.
    return text if not around or len(_whole_groups(text)) == 1 else "\n".join([*name[-1:], *sections])


def _whole_groups(text: str) -> list[list[_Mark]]:
    return [marks for marks in _grouped(text) if _is_whole(marks)]


def _is_whole(marks: list[_Mark]) -> bool:
    """A profile has attacks or defenses among three sections, or is cut short after its archetype and traits."""
    found = {mark.heading for mark in marks} - {Heading.NAME, Heading.OTHER}
    return len(found) > 2 and not found.isdisjoint((Heading.ARCHETYPE, Heading.ATTACK, Heading.DEFENSE))


def _is_named(marks: list[_Mark]) -> bool:
    return marks[0].heading is Heading.NAME


def _grouped(text: str) -> Iterator[list[_Mark]]:
    """The headings of one profile after another."""
    marks: list[_Mark] = []
    seen: set[Heading] = set()
    every = list(_marks(text))
    for mark, end in zip_longest(every, [following.start for following in every[1:]]):
        if marks and not _is_heading(text, mark, marks[-1], seen):
            continue
        ended = Heading.CONDITION in seen
        if mark.heading is Heading.NAME and _is_description(mark, text[mark.end : end]):
            if (ended or not marks) and _ends_with_name(text[marks[-1].end if marks else 0 : mark.start]):
                yield marks
                marks, seen = [mark._replace(heading=Heading.OTHER)], set()
                continue
            if marks and not ended:
                marks.append(mark._replace(heading=Heading.OTHER))
                continue
        if (
            mark.heading is Heading.NAME
            or (mark.heading is Heading.ARCHETYPE and not seen.isdisjoint(_OF_COMBAT))
            or (mark.heading in _OPENING and (ended or mark.heading in seen))
            or (mark.heading is Heading.ATTACK and ended and mark.heading in seen)
        ):
            yield marks
            marks, seen = [], set()
        if mark.heading is Heading.NAME and not text[mark.end : mark.end + 80].partition("\n")[0].strip():
            continue  # Only a caption: the name stands above it.
        if marks or mark.heading is not Heading.OTHER:
            marks.append(mark)
            seen.add(mark.heading)
    yield marks


def _is_description(mark: _Mark, after: str) -> bool:
    """Whether a sentence follows `PROFILE:`, where most books print the name."""
    if not letters(mark.label).startswith("profil"):
        return False
    words = _NEW_LINE.split(after[:_LONGEST_AROUND], maxsplit=1)[0].split()
    small = sum(word[0].islower() for word in words)
    return small > 3 or (small > 0 and words[-1][-1] in ".!?")


def _ends_with_name(before: str) -> bool:
    """Whether the last line of a text could be a name or, where the lines were joined, its last words."""
    line = before.rstrip().rpartition("\n")[2][-LONGEST_NAME:]
    return bool(re.fullmatch(r"(?:# ?)?[A-ZÀ-Ý][^:;]*[^.!?,;:]", line) or _NAME_AT_THE_END.search(line))


def _marks(text: str) -> Iterator[_Mark]:
    """All that looks like a heading: a known word before a colon, or a line that starts with one in capitals."""
    for found in _END_OF_LABEL.finditer(text):
        if found[1]:
            if heading := HEADINGS.get(letters(found[1])):
                yield _Mark(heading, found[1], *found.span())
        elif last := _LAST_WORDS.search(text, max(0, found.start() - _LONGEST_LABEL), found.start()):
            label = " ".join(last[0].split())
            if last[1] and (heading := HEADINGS.get(letters(label))):
                yield _Mark(heading, label, last.start(), found.end())
            elif heading := HEADINGS.get(letters(last[2])):
                yield _Mark(heading, last[2], last.start(2), found.end())
            elif label.isupper() and len(last[2]) > 3:
                start = last.start(2) if "\n" in last[0] else last.start()
                if text[start - 1 : start] == "\n":
                    heading = Heading.CONDITION if _OF_CONDITION.match(text, found.end()) else Heading.OTHER
                    yield _Mark(heading, text[start : last.end(2)], start, found.end())


def _is_heading(text: str, mark: _Mark, previous: _Mark, seen: Container[Heading]) -> bool:
    """Tell a heading from the same word within a section, as in `damage 4, Special: it hangs on`."""
    before = text[max(0, mark.start - 12) : mark.start]
    starts_line = before.endswith("\n")
    if not starts_line and _WITHIN_A_SECTION.search(before):
        return False
    if mark.label.isupper():
        return True
    if mark.heading in (Heading.NAME, *_OPENING):
        return starts_line or (mark.label[0].isupper() and not previous.label.isupper())
    return mark.heading not in seen and not previous.label.isupper() and (starts_line or mark.label[0].isupper())


def _last_section(lines: list[str], *, name_follows: bool) -> tuple[list[str], list[str]]:
    """Part a profile's last section from the prose and the next name after it."""
    filled = [at for at, line in enumerate(lines) if line and letters(line) not in _CAPTIONS]
    if name_follows and filled == [0] and len(lines) == 1:
        tail = _NAME_AT_THE_END.search(lines[0], max(0, len(lines[0]) - LONGEST_NAME))
        return ([lines[0][: tail.start()]], [tail[0]]) if tail else (lines, [])
    most, end = filled[-1] if name_follows and filled else len(lines), 1
    opened = lines[0].count("(") - lines[0].count(")")
    while end < most and _goes_on(lines[end - 1], lines[end], in_brackets=opened > 0):
        opened += lines[end].count("(") - lines[end].count(")")
        end += 1
    return lines[:end], lines[end:]


def _goes_on(previous: str, line: str, *, in_brackets: bool) -> bool:
    if not letters(line) or line.startswith("#") or (_is_page_margin(previous, line) and not previous.isupper()):
        return False
    if in_brackets or not previous or previous[-1] in ",;:/+-&" or line[0].islower() or line[0] in "(+0123456789":
        return True
    return not previous.endswith(".") and bool(re.search(r";|[a-z] \d{1,2}(?:[,/]|$)| \(", masked(line)))


def _is_page_margin(previous: str, line: str) -> bool:
    """Whether a line is a page number or a running head."""
    if page := _PAGE.fullmatch(line):
        awaits_figure = not previous or re.search(r"(?:[^\W\d]{2}|[./(+:])\Z", previous[-2:])
        return int(page[1]) > 30 or not awaits_figure
    if not line.isupper() or previous[-LONGEST_NAME:].isupper():
        return False
    plain = _RUNNING_HEAD.fullmatch(line) or re.fullmatch(r"[^\d,;:()+]{5,60}", line)
    return bool(plain) and not named_exactly([word for word in words_of(line) if word.isalpha()])


def _joined(lines: list[str], around: list[str]) -> str:
    """A section's lines as one. Page numbers and running heads go to `around`."""
    kept = lines[:1]
    for line in filter(None, lines[1:]):
        if _is_page_margin(kept[-1], line) and (kept[-1] or _PAGE.fullmatch(line)):
            around.append(line)
        else:
            kept.append(line)
    return re.sub(r"(?<=\w[/+-])\n|(?<=\()\n", "", "\n".join(kept)).replace("\n", " ").strip()


def _without_caption(name: str) -> str:
    """Where the lines were joined, a caption such as `Combat stats` follows the name."""
    words = name.split(" ")
    return next((" ".join(words[:-n]) for n in (3, 2, 1) if letters("".join(words[-n:])) in _CAPTIONS), name)


def _name_among(lines: list[str], repeated: Container[str]) -> tuple[str, list[str]]:
    """The line that is most like a title, the last of equals, and the other lines."""

    def likeness(at: int) -> tuple[bool, ...]:
        line = lines[at]
        running = line in repeated or bool(line.isupper() and _RUNNING_HEAD.fullmatch(line))
        return line[-1] not in ".!?,;:", line.startswith("#"), not running, not line[0].islower(), line.count(" ") < 6

    lines = [line.strip() for line in lines]
    titles = [
        at
        for at, line in enumerate(lines)
        if len(line) <= 2 * LONGEST_NAME
        and letters(line)
        and letters(line) not in _CAPTIONS
        and not _PAGE.fullmatch(line)
    ]
    if not titles:
        return "", lines
    best = max(reversed(titles), key=likeness)
    return lines[best], lines[:best] + lines[best + 1 :]
