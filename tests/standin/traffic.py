"""The bot's requests as they are recorded, and the faults that a test lays in wait for them."""

import asyncio
import re
from dataclasses import dataclass, field

import orjson

from .commands import Upload


@dataclass(slots=True)
class Request:
    method: str
    path: str
    route: str = field(repr=False)
    at: float = field(repr=False)
    body: object = None
    files: dict = field(default_factory=dict)
    status: int | None = None
    code: int | None = None
    query: object = field(default=None, repr=False)

    async def read(self, http):
        if not http.body_exists:
            return
        if http.content_type == "application/json":
            self.body = orjson.loads(await http.read())
            return
        async for part in await http.multipart():
            data = bytes(await part.read())
            if part.name == "payload_json":
                self.body = orjson.loads(data)
            else:
                self.files[part.filename] = Upload(part.filename, data)


@dataclass
class Fault:
    method: str
    path: str
    times: int
    status: int | None = None
    code: int = 0
    seconds: float = 0
    takes_effect: bool = False
    retry_after: float = 0.05
    scope: str = "user"
    hit: asyncio.Event = field(default_factory=asyncio.Event)
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def claims(self, request):
        if self.times < 1 or request.method != self.method or not re.search(self.path, request.path):
            return False
        self.times -= 1
        self.hit.set()
        return True

    def release(self):
        """End a delay early."""
        self._released.set()

    async def hold(self):
        timer = asyncio.get_running_loop().call_later(self.seconds, self.release)
        await self._released.wait()
        timer.cancel()
        if self.times:
            self._released.clear()
