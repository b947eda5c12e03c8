"""A real bot process, aimed at the stand-in."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from .guild import TOKEN

REDIRECT = Path(__file__).resolve().parent / "redirect"
PROJECT = REDIRECT.parents[2]
TIMEOUT = 30


class Bot:
    """`env` adds to the process's environment; a value of None takes a variable out."""

    def __init__(self, discord, folder, *, module="bot", args=(), token=TOKEN, env=None):
        self.discord = discord
        self.folder = Path(folder).resolve()
        self.database = self.folder / "bot.sqlite3"
        self.module = module
        self.args = args
        self.token = token
        self.env = env or {}
        self.stdout = self.stderr = ""
        self.startup_seconds = None
        self._process = self._exit = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def spawned(self):
        return self._process is not None

    @property
    def exited(self):
        return self._exit.done()

    @property
    def output(self):
        """All that it has written, over every restart."""
        return self.stdout + self.stderr

    async def start(self):
        """Return once the bot has read its guild. discord.py fires on_ready `guild_ready_timeout` later."""
        began = time.perf_counter()
        self.discord.bot = self
        await self.spawn()
        ready = asyncio.create_task(self.discord.gateway.ready.wait())
        try:
            await asyncio.wait([ready, self._exit], timeout=TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if ready.cancel():
                await self.kill()
        if self._exit.done():
            raise AssertionError(f"{self.module} did not start ({self._exit.result()}).\n{self.output}")
        self.startup_seconds = time.perf_counter() - began

    async def run(self):
        """Run a process that should end by itself, and return its exit status."""
        await self.spawn()
        return await self.wait()

    async def wait(self):
        try:
            await asyncio.wait([self._exit], timeout=TIMEOUT)
            if not self._exit.done():
                raise AssertionError(f"{self.module} still runs after {TIMEOUT} s.\n{self.output}")
        finally:
            await self.kill()
        return self._exit.result()

    async def kill(self):
        self.signal(signal.SIGKILL)
        return await asyncio.shield(self._exit)

    async def terminate(self):
        self.signal(signal.SIGTERM)
        return await self.wait()

    async def restart(self):
        """Kill it if it still runs, and start it on the same database."""
        await self.kill()
        await self.start()

    def signal(self, number):
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.send_signal(number)

    def _environment(self):
        # Built from nothing, so that a developer's own token, proxy and data folder stay out of reach.
        env = {name: os.environ.get(name) for name in ("PATH", "LANG", "LD_LIBRARY_PATH", "TMPDIR")}
        env |= {
            "HOME": self.folder,
            "PYTHONUNBUFFERED": "1",
            "DISCORD_STAND_IN": self.discord.url,
            "DISCORD_TOKEN": self.token,
            "DATABASE_PATH": self.database,
        }
        env |= self.env
        paths = [REDIRECT, env.get("PYTHONPATH"), PROJECT]
        env["PYTHONPATH"] = os.pathsep.join(str(path) for path in paths if path)
        return {name: str(value) for name, value in env.items() if value is not None}

    async def spawn(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, *self.args),
            cwd=self.folder,
            env=self._environment(),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            limit=1 << 24,
        )
        self._exit = asyncio.create_task(self._watch())

    async def _watch(self):
        await asyncio.gather(self._capture("stdout"), self._capture("stderr"))
        status = await self._process.wait()
        if self.discord.bot is self:
            self.discord.bot_exited()
        return status

    async def _capture(self, stream):
        async for line in getattr(self._process, stream):
            setattr(self, stream, getattr(self, stream) + line.decode(errors="replace"))
