"""The websocket that carries events to the bot."""

import asyncio
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from .guild import APPLICATION_ID, BOT_USER, GUILD_ID, TOKEN, guild_payload

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


async def _send(socket, frame):
    # A killed bot is an ordinary event here, and the reading side reports it.
    with suppress(ConnectionError):
        await socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.ready = asyncio.Event()
        self._socket = None
        self._sequence = 0

    @property
    def connected(self):
        return self._socket is not None

    @property
    def url(self):
        return self.discord.url.replace("http", "ws", 1) + "/gateway"

    async def dispatch(self, event, data):
        if self.connected:
            self._sequence += 1
            await _send(self._socket, {"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await _send(socket, {"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self._receive(socket, orjson.loads(frame.data))
        finally:
            if self._socket is socket:
                self.forget()
        return socket

    def forget(self):
        self._socket = None
        self.ready.clear()

    async def close(self):
        if self.connected:
            await self._socket.close()

    async def _receive(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await _send(socket, {"op": HEARTBEAT_ACK})
            if frame["d"] and socket is self._socket:
                self.ready.set()
        elif frame["op"] in (IDENTIFY, RESUME):
            if frame["d"]["token"] != TOKEN:
                await socket.close(code=4004)
                return
            self._socket = socket
            await (self._greet() if frame["op"] == IDENTIFY else self.dispatch("RESUMED", {}))
            # Frames are handled in order, so the answer to this shows that the bot has read the guild.
            await _send(socket, {"op": HEARTBEAT, "d": None})

    async def _greet(self):
        self._sequence = 0
        ready = {
            "v": 10,
            "user": BOT_USER,
            "guilds": [{"id": str(GUILD_ID), "unavailable": True}],
            "session_id": "stand-in",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(APPLICATION_ID), "flags": 0},
        }
        await self.dispatch("READY", ready)
        guild = guild_payload(self.discord.channels.values(), self.discord.locale)
        await self.dispatch("GUILD_CREATE", guild)
