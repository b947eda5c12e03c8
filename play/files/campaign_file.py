"""The zip file that holds a whole table. docs/files.md describes it. These functions block: run them in a thread."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import msgspec

from db import kinds, upgrades
from db.history import Record, in_steps
from db.journal import Audience, Entry, State, as_json
from db.quota import LARGEST_STATE, MIB
from play import visibility
from play.files.unreadable import Unreadable
from play.files.zips import zipped
from rules.check import Roll
from rules.value import Entity

if TYPE_CHECKING:
    from zipfile import ZipFile

FORMAT = "katharsys-table"
VERSION = upgrades.SHAPE
STATE, JOURNAL = "table.json", "journal.jsonl"

LARGEST_FILE = 100 * MIB
LARGEST_ENTRY = 8 * MIB
MOST_OBJECTS = 500_000
"""In one entry. Each takes far more memory than its two brackets."""
_MOST_OBJECTS_OF_STATE = 3_000_000
MOST_BLANK_LINES = 100_000
_ROOM_FOR_HEADER = MIB


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class Campaign(msgspec.Struct):
    """The `table.json` of an exported table."""

    format: str
    version: int
    home: int
    """The table's own channel. What is there goes to the channel of the table that imports it."""
    part: int = 1
    entities: list[Any] = []
    """Only in the first part. Further parts hold older history."""


class _Line(msgspec.Struct):
    state: State
    entry: Entry


_line = msgspec.json.Decoder(_Line)


def export(
    home: int, entities: list[Entity], entries: Iterable[tuple[int, str]], limit: int, reader: int
) -> list[bytes]:
    """A table as one zip file, or as many as keep each under `limit` bytes. `entries` are states and JSON.

    It lacks the entries that only people other than `reader` may see.
    """

    def state(part: int) -> dict[str, bytes]:
        return {STATE: msgspec.json.encode(Campaign(FORMAT, VERSION, home, part, entities if part == 1 else []))}

    lines = (_exported(f'{{"state":{code},"entry":{entry}}}', reader) for code, entry in entries)
    return zipped(JOURNAL, lines, min(limit, LARGEST_FILE), state)


def _exported(text: str, reader: int) -> bytes:
    if f'"{Audience.ACTOR}"' in text and not visibility.may_read(_line.decode(text).entry, reader, is_gm=True):
        return b""
    if _too_large(text):  # Its steps are only a record: imported history cannot be undone.
        line = _line.decode(text)
        text = as_json(_Line(line.state, line.entry.but(steps=())))
    return f"{text}\n".encode()


def _too_large(line: str) -> bool:
    return len(line) >= LARGEST_ENTRY or (len(line) > MOST_OBJECTS and line.count("{") + line.count("[") > MOST_OBJECTS)


def read(data: bytes, most_history: int) -> Campaign:
    """The state of a file whose history unpacks to at most `most_history` bytes. Raises Unreadable."""
    with _opened(data) as archive:
        if archive.getinfo(STATE).file_size > LARGEST_STATE + _ROOM_FOR_HEADER:
            raise Unreadable("size")
        if archive.getinfo(JOURNAL).file_size > most_history:
            raise Unreadable("history", str(most_history // MIB))
        with archive.open(STATE) as file:  # With no size, a member that lies about its own is unpacked whole.
            text = file.read(LARGEST_STATE + _ROOM_FOR_HEADER).decode("utf-8-sig")
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise Unreadable("format")
        if header.version > VERSION:
            raise Unreadable("newer")
        if text.count("{") + text.count("[") > _MOST_OBJECTS_OF_STATE:
            raise Unreadable("size")
        campaign = msgspec.json.decode(text, type=Campaign)
        campaign.entities = [
            kinds.decoder().decode(msgspec.json.encode(upgrades.entity(each, campaign.version)))
            for each in campaign.entities
        ]
        return campaign


def history(data: bytes, version: int) -> Iterator[list[Record]]:
    """The file's entries, a job's step at a time. Raises Unreadable at the first that is damaged."""
    return in_steps(_sized_records(data, version))


def _sized_records(data: bytes, version: int) -> Iterator[tuple[Record, int]]:
    blank = 0
    with _opened(data) as archive, io.TextIOWrapper(archive.open(JOURNAL), "utf-8-sig") as file:
        while line := file.readline(LARGEST_ENTRY + 1):
            blank += line.isspace()
            if _too_large(line.removesuffix("\n")) or blank > MOST_BLANK_LINES:
                raise Unreadable("size")
            if not line.isspace():
                read = _line.decode(line if version == VERSION else _upgraded(line, version))
                _require_valid(read.entry)
                yield Record(read.entry, read.state), len(line)


def _upgraded(line: str, version: int) -> bytes:
    document = msgspec.json.decode(line)
    try:
        return msgspec.json.encode(document | {"entry": upgrades.entry(document["entry"], version)})
    except (TypeError, LookupError, AttributeError) as error:
        raise Unreadable("content", JOURNAL) from error


def _require_valid(entry: Entry) -> None:
    if not (
        0 <= entry.at < 2**42
        and 0 <= entry.number < 2**52
        and max(abs(entry.channel), abs(entry.user)) < 2**63
        and all(0 <= step.id < 2**63 for step in entry.steps)
        and all(_possible(roll) for roll in (*entry.rolls, *entry.disclosed))
    ):
        raise Unreadable("content", f"{JOURNAL}: {entry.number}")


@contextmanager
def _opened(data: bytes) -> Iterator["ZipFile"]:
    import zipfile  # Few bots need it on any one day.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Python unpacks the other methods without a bound on each read.
            if any(
                member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in archive.filelist
            ):
                raise Unreadable("zip")
            yield archive
    except KeyError as error:
        raise Unreadable("format") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable("content", str(error)) from error
    except (zipfile.BadZipFile, zlib.error, OSError, ValueError, EOFError, RuntimeError) as error:
        raise Unreadable("zip") from error


def _possible(roll: Roll) -> bool:
    return set(roll.faces) <= {1, 2, 3, 4, 5, 6} and bool(roll.faces or not (roll.pool.size or roll.plain))
