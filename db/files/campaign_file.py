"""The zip file that holds a whole table. docs/files.md describes it. These functions block: run them in a thread."""

import io
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from db.file import read_only
from db.files.unreadable import Unreadable
from db.files.zips import zipped
from db.history import Record, in_steps
from db.journal import Audience, Entry, State, Stored, as_json
from db.quota import LARGEST_STATE, MIB

FORMAT = "katharsys-table"
VERSION = 2
STATE, JOURNAL = "table.json", "journal.jsonl"

LARGEST_FILE = 100 * MIB
LARGEST_ENTRY = 8 * MIB
MOST_OBJECTS = 500_000
"""In one entry. Each takes far more memory than its two braces."""
MOST_BLANK_LINES = 100_000
_ROOM_FOR_HEADER = MIB


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class Campaign(msgspec.Struct):
    format: str
    version: int
    home: int
    """The table's own channel. What is there goes to the channel of the table that imports it."""
    part: int = 1
    entities: list[Stored] = []
    """Only in the first part. Further parts hold older history."""


class _Line(msgspec.Struct):
    state: State
    entry: Entry


_line = msgspec.json.Decoder(_Line)


def export(
    database: Path, logs: Sequence[int], home: int, entities: list[Stored], limit: int, reader: int
) -> list[bytes]:
    """One file, or as many as keep each under `limit` bytes. It lacks what only someone other than `reader` may see."""

    def state(part: int) -> dict[str, bytes]:
        return {STATE: msgspec.json.encode(Campaign(FORMAT, VERSION, home, part, entities if part == 1 else []))}

    query = """SELECT '{"state":' || state || ',"entry":' || entry || '}'
               FROM readable_journal WHERE table_id = ? ORDER BY channel, number"""
    with closing(sqlite3.connect(read_only(database), uri=True)) as connection:
        connection.execute("BEGIN")  # One view of all the logs, while jobs move entries between them.
        lines = (_exported(line, reader) for log in logs for (line,) in connection.execute(query, (log,)))
        return zipped(JOURNAL, lines, min(limit, LARGEST_FILE), state)


def _exported(text: str, reader: int) -> bytes:
    if f'"audience":"{Audience.ACTOR}"' in text and _line.decode(text).entry.user != reader:
        return b""
    if _too_large(text):  # Its changes are only a record: imported history cannot be undone.
        line = _line.decode(text)
        text = as_json(_Line(line.state, line.entry.but(changes=(), concerns=())))
    return f"{text}\n".encode()


def _too_large(line: str) -> bool:
    return len(line) >= LARGEST_ENTRY or (len(line) > MOST_OBJECTS and line.count("{") > MOST_OBJECTS)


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
        return msgspec.json.decode(text, type=Campaign)


def history(data: bytes) -> Iterator[list[Record]]:
    """The file's entries, a job's step at a time. Raises Unreadable at the first that is damaged."""
    return in_steps(_sized_records(data))


def _sized_records(data: bytes) -> Iterator[tuple[Record, int]]:
    blank = 0
    with _opened(data) as archive, io.TextIOWrapper(archive.open(JOURNAL), "utf-8-sig") as file:
        while line := file.readline(LARGEST_ENTRY + 1):
            blank += line.isspace()
            if _too_large(line.removesuffix("\n")) or blank > MOST_BLANK_LINES:
                raise Unreadable("size")
            if not line.isspace():
                read = _line.decode(line)
                _require_sound(read.entry)
                yield Record(read.entry, read.state), len(line)


def _require_sound(entry: Entry) -> None:
    if not (
        0 <= entry.at < 2**42
        and 0 <= entry.number < 2**52
        and max(abs(entry.channel), abs(entry.user)) < 2**63
        and all(change.before or change.after for change in entry.changes)
        and all(roll.faces and set(roll.faces) <= {1, 2, 3, 4, 5, 6} for roll in entry.rolls)
    ):
        raise Unreadable("content", f"{JOURNAL}: {entry.number}")


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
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
