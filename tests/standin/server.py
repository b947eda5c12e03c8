"""The stand-in itself: all that Discord would remember, and a test's controls over it."""

import asyncio
import time
from collections import deque
from copy import deepcopy

from aiohttp import web

from .channels import Channel
from .gateway import Gateway
from .guild import APPLICATION, GUILD_ID
from .interactions import only_controls
from .limits import Limit
from .people import Person
from .rest import add_routes
from .traffic import Fault

REMEMBERED_REPLIES = 2000


class StandIn:
    """`history` bounds the requests and each channel's messages that are kept, for long runs.

    Each of the `shards` has one server, whose id is in `guilds`. Without `emojis`, uploading one is refused.
    """

    def __init__(self, *, locale="en-US", deadline=3.0, history=None, shards=1, emojis=False):
        self.locale = locale
        self.deadline = deadline
        self.history = history
        self.url = None
        self.bot = None
        self.guilds = [GUILD_ID + (number << 22) for number in range(shards)]
        self.gateway = Gateway(self)
        self.on_answer = lambda reply: None
        """Called as a first response arrives, before the bot hears that it has."""
        self.application = deepcopy(APPLICATION)
        """What the host has set in the Developer Portal."""
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.commands = []
        self.syncs = 0
        self.emojis = [] if emojis else None
        self.channels = {}
        self.people = {}
        self.replies = {}
        self.uploads = {}
        self.faults = []
        self.limits = []
        self.requests = deque(maxlen=history) if history else []
        self.interactions = 0
        self.channel_edits = 0
        self.in_flight = 0
        self.last_heard = 0

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 1024 * 1024)
        add_routes(app, self)
        app.router.add_get("/gateway", self.gateway.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        for fault in self.faults:
            fault.release()
        await self.gateway.close()
        await self._runner.cleanup()

    def person(self, name, *, locale="en-US", **permissions):
        person = Person(self, name, locale, permissions)
        self.people[person.id] = person
        return person

    async def channel(self, name="table", guild_id=GUILD_ID):
        channel = Channel(self, name, guild_id=guild_id)
        await self.gateway.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def fail(self, method, path, status, code=0, *, times=1, **details):
        """Refuse the next request in whose path the regular expression `path` is found.

        With `takes_effect` it is carried out all the same. A 429 takes `retry_after` and `scope`.
        """
        self.faults.append(Fault(method, path, times, status=status, code=code, **details))
        return self.faults[-1]

    def limit(self, method, path, count, seconds):
        """Allow `count` such requests in `seconds`, and say so in each response's headers."""
        self.limits.append(Limit(method, path, count, seconds))

    def delay(self, method, path, seconds, *, times=1):
        """Hold the next such request before it takes effect."""
        self.faults.append(Fault(method, path, times, seconds=seconds))
        return self.faults[-1]

    async def replay(self, reply, quiet=0.3):
        """Deliver an interaction again, as a resumed gateway may, and return the requests that follow."""
        start = time.perf_counter()
        await self.gateway.dispatch("INTERACTION_CREATE", reply.payload())
        await self.settle(quiet)
        return [request for request in self.requests if request.at > start]

    async def until(self, condition, seconds=5):
        """Wait for something that the bot does in the background, and return it."""
        give_up = time.perf_counter() + seconds
        while time.perf_counter() < give_up:
            if result := condition():
                return result
            await asyncio.sleep(0.005)
        raise AssertionError(f"Still not so after {seconds} s.\n{self.bot_output()}")

    async def settle(self, quiet=0.3):
        """Wait until the bot has made no request for `quiet` seconds."""
        start = time.perf_counter()
        await self.until(
            lambda: not self.in_flight and time.perf_counter() - max(start, self.last_heard) >= quiet,
            quiet + 30,
        )

    def bot_output(self):
        return self.bot.output[-4000:] if self.bot else ""

    def track(self, reply):
        self.interactions += 1
        self.replies[reply.token] = reply.channel.latest_reply = reply
        if self.history and len(self.replies) > REMEMBERED_REPLIES:
            del self.replies[next(iter(self.replies))]

    def record(self, request, token, channel_id):
        self.requests.append(request)
        reply = self.replies.get(token)
        if request.method == "PATCH" and (channel_id or only_controls(request.body)):
            self.channel_edits += 1
            reply = None
        elif channel_id and int(channel_id) in self.channels:
            # A post or a pin names no interaction; the channel's latest is its likeliest cause.
            reply = self.channels[int(channel_id)].latest_reply
        if reply:
            reply.calls += 1

    def bot_exited(self):
        self.gateway.forget()
        for reply in self.replies.values():
            reply.finish("The bot exited")
