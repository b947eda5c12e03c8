"""The websockets that carry events to the bot: one for each shard."""

import asyncio
from contextlib import asynccontextmanager, suppress

import orjson
from aiohttp import WSMsgType, web

from .guild import APPLICATION_ID, BOT_USER, TOKEN, guild_payload

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD = 4000, 4004, 4010


async def _send(socket, frame):
    # A killed bot is an ordinary event here, and the reading side reports it.
    with suppress(ConnectionError):
        await socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)


class Shard:
    def __init__(self, number):
        self.number = number
        self.socket = None
        self.ready = False
        self.sequence = 0
        self.missed = None
        """The events that wait for a resume, during an outage."""

    async def dispatch(self, event, data):
        if self.missed is not None:
            self.missed.append((event, data))
        elif self.socket is not None:
            self.sequence += 1
            await _send(self.socket, {"op": DISPATCH, "t": event, "s": self.sequence, "d": data})


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.ready = asyncio.Event()
        self.shards = [Shard(number) for number in range(len(discord.guilds))]
        self.identifies = self.resumes = 0
        self._reachable = asyncio.Event()
        self._reachable.set()

    @property
    def connected(self):
        return all(shard.socket is not None or shard.missed is not None for shard in self.shards)

    @property
    def url(self):
        return self.discord.url.replace("http", "ws", 1) + "/gateway"

    def shard_of(self, guild_id):
        return self.shards[(int(guild_id) >> 22) % len(self.shards)]

    async def dispatch(self, event, data):
        await self.shard_of(data.get("guild_id", 0)).dispatch(event, data)

    @asynccontextmanager
    async def outage(self, guild_id):
        """Drop a server's shard. What happens inside the block reaches the bot when it resumes."""
        shard = self.shard_of(guild_id)
        shard.missed = []
        self._reachable.clear()
        await shard.socket.close(code=UNKNOWN_ERROR)
        try:
            yield
        finally:
            self._reachable.set()

    async def serve(self, request):
        await self._reachable.wait()
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await _send(socket, {"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self._receive(socket, orjson.loads(frame.data))
        finally:
            for shard in self._on(socket):
                self._lose(shard)
        return socket

    def forget(self):
        for shard in self.shards:
            shard.missed = None
            self._lose(shard)

    async def close(self):
        for shard in self.shards:
            if shard.socket is not None:
                await shard.socket.close()

    def _on(self, socket):
        return [shard for shard in self.shards if shard.socket is socket]

    def _lose(self, shard):
        shard.socket, shard.ready = None, False
        self.ready.clear()

    async def _receive(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await _send(socket, {"op": HEARTBEAT_ACK})
            for shard in self._on(socket) if frame["d"] else ():
                shard.ready = True
                if all(each.ready for each in self.shards):
                    self.ready.set()
        elif frame["op"] in (IDENTIFY, RESUME):
            if frame["d"]["token"] != TOKEN:
                await socket.close(code=AUTHENTICATION_FAILED)
                return
            await (self._greet if frame["op"] == IDENTIFY else self._resume)(socket, frame["d"])
            # Frames are handled in order, so the answer to this shows that the bot has read the guild.
            await _send(socket, {"op": HEARTBEAT, "d": None})

    async def _resume(self, socket, request):
        self.resumes += 1
        shard = self.shards[int(request["session_id"])]
        shard.socket = socket
        missed, shard.missed = shard.missed or [], None
        for event, data in [*missed, ("RESUMED", {})]:
            await shard.dispatch(event, data)

    async def _greet(self, socket, request):
        self.identifies += 1
        number, count = request.get("shard") or (0, 1)
        if count != len(self.shards):
            await socket.close(code=INVALID_SHARD)
            return
        shard = self.shards[number]
        shard.socket, shard.sequence, shard.missed = socket, 0, None
        (guild_id,) = [each for each in self.discord.guilds if self.shard_of(each) is shard]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "guilds": [{"id": str(guild_id), "unavailable": True}],
            "session_id": str(number),
            "resume_gateway_url": self.url,
            "shard": [number, count],
            "application": {"id": str(APPLICATION_ID), "flags": 0},
        }
        await shard.dispatch("READY", ready)
        guild = guild_payload(guild_id, self.discord.channels.values(), self.discord.locale)
        await shard.dispatch("GUILD_CREATE", guild)
