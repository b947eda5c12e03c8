"""The zip file that holds a whole table. docs/files.md describes it. These functions block: run them in a thread."""

import io
import sqlite3
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import msgspec

from db.file import read_only
from db.files.unreadable import Unreadable
from db.files.zips import zipped
from db.history import Record
from db.journal import Entry, State, Stored

FORMAT = "katharsys-table"
VERSION = 1
STATE, JOURNAL = "table.json", "journal.jsonl"

LARGEST_FILE = 100 * 2**20
LARGEST_STATE = 32 * 2**20
LARGEST_ENTRY = 8 * 2**20
LARGEST_JOURNAL = 2**30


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


def export(database: Path, logs: Sequence[int], home: int, entities: list[Stored], limit: int) -> list[bytes]:
    """One file, or as many as keep each under `limit` bytes."""

    def state(part: int) -> dict[str, bytes]:
        return {STATE: msgspec.json.encode(Campaign(FORMAT, VERSION, home, part, entities if part == 1 else []))}

    query = """SELECT '{"state":' || state || ',"entry":' || entry || '}'
               FROM journal WHERE table_id = ? ORDER BY channel, number"""
    with closing(sqlite3.connect(read_only(database), uri=True)) as connection:
        lines = (f"{line}\n".encode() for log in logs for (line,) in connection.execute(query, (log,)))
        return zipped(JOURNAL, lines, limit, state)


def read(data: bytes) -> Campaign:
    """The state, once every line of the history has been found readable too."""
    with _opened(data) as archive:
        if archive.getinfo(STATE).file_size > LARGEST_STATE or archive.getinfo(JOURNAL).file_size > LARGEST_JOURNAL:
            raise Unreadable("size")
        text = archive.read(STATE).decode("utf-8-sig")
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise Unreadable("format")
        if header.version > VERSION:
            raise Unreadable("newer")
        campaign = msgspec.json.decode(text, type=Campaign)
    for _ in history(data):
        pass
    return campaign


def history(data: bytes) -> Iterator[Record]:
    decoder = msgspec.json.Decoder(_Line)
    with _opened(data) as archive, io.TextIOWrapper(archive.open(JOURNAL), "utf-8-sig") as file:
        while line := file.readline(LARGEST_ENTRY):
            if line.strip():
                read = decoder.decode(line)
                _require_sound(read.entry)
                yield Record(read.entry, read.state)


def _require_sound(entry: Entry) -> None:
    if not (
        0 <= entry.at < 2**42
        and 0 <= entry.number < 2**52
        and max(abs(entry.channel), abs(entry.user)) < 2**63
        and all(change.before or change.after for change in entry.changes)
        and all(roll.faces and set(roll.faces) <= {1, 2, 3, 4, 5, 6} for roll in entry.rolls)
    ):
        raise Unreadable("content", f"{JOURNAL}: {entry.number}")


def take(records: Iterable[Record], count: int) -> list[Record]:
    return list(islice(records, count))


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except KeyError as error:
        raise Unreadable("format") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable("content", str(error)) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Unreadable("zip") from error
