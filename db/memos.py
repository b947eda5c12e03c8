"""What the bot remembers beside the game: message ids, unconfirmed commands, the last command sync."""

from typing import TypeVar

import aiosqlite
import msgspec

T = TypeVar("T")

NO_TABLE = 0


class Memos:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def get(self, table_id: int, key: str, kind: type[T]) -> T | None:
        query = "SELECT value FROM memos WHERE table_id = ? AND key = ?"
        for (value,) in await self._connection.execute_fetchall(query, (table_id, key)):
            return msgspec.json.decode(value, type=kind)
        return None

    async def put(self, table_id: int, key: str, value: object) -> None:
        row = (table_id, key, msgspec.json.encode(value).decode())
        await self._connection.execute_fetchall("INSERT OR REPLACE INTO memos VALUES (?, ?, ?)", row)

    async def drop(self, table_id: int, key: str) -> None:
        query = "DELETE FROM memos WHERE table_id = ? AND key = ?"
        await self._connection.execute_fetchall(query, (table_id, key))
