"""What the bot remembers beside the game: message ids and unconfirmed commands."""

from typing import NamedTuple, TypeVar

import aiosqlite
import msgspec

from db.journal import as_json

T = TypeVar("T")

_ONE = "guild = ? AND channel = ? AND key = ?"


class Key(NamedTuple):
    guild: int
    channel: int
    name: str

    @classmethod
    def of_draft(cls, guild: int, table: int, channel: int, user: int) -> "Key":
        return cls(guild, table, f"draft:{channel}:{user}")

    @classmethod
    def of_build(cls, guild: int, table: int, user: int) -> "Key":
        return cls(guild, table, f"build:{user}")


class Memos:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def get(self, key: Key, kind: type[T]) -> T | None:
        for (value,) in await self._connection.execute_fetchall(f"SELECT value FROM memos WHERE {_ONE}", key):
            return msgspec.json.decode(value, type=kind)
        return None

    async def put(self, key: Key, value: object) -> None:
        row = (*key, as_json(value))
        msgspec.json.decode(row[-1], type=type(value))  # What cannot be read back is not stored.
        await self._connection.execute_fetchall("INSERT OR REPLACE INTO memos VALUES (?, ?, ?, ?)", row)

    async def drop(self, key: Key) -> None:
        await self._connection.execute_fetchall(f"DELETE FROM memos WHERE {_ONE}", key)
