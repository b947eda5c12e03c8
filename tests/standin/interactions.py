"""One interaction, from the gateway event to everything that the bot answers to it."""

import asyncio
import time

from .errors import Refusal
from .guild import APPLICATION_ID
from .messages import LOADING
from .snowflakes import snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
ANSWERS = {
    COMMAND: {MESSAGE, DEFER, FORM},
    COMPONENT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE, FORM},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE},
}
TIMEOUT = 20


class NoReply(AssertionError):
    """The bot died or kept silent."""


def only_controls(body):
    return body.keys() - {"tts", "allowed_mentions"} == {"components"}


class Reply:
    def __init__(self, person, channel, kind, data, source=None):
        self.id = snowflake()
        self.token = f"token-{self.id}"
        self.person = person
        self.channel = channel
        self.kind = kind
        self.data = data
        self.source = source
        self.type = None
        self.failed = False
        self.message = None
        self.followups = []
        self.form = None
        self.suggestions = []
        self.calls = 0
        self.sent_at = self.answered_at = None
        self.owners = {"0": "0" if channel.recipient else str(channel.guild_id)}
        self._done = asyncio.get_running_loop().create_future()

    def __repr__(self):
        return f"<reply of type {self.type} to {self.person}: {self.text or self.form or self.choices!r}>"

    @property
    def text(self):
        return self.message.text if self.message else ""

    @property
    def private(self):
        return bool(self.message and self.message.private)

    @property
    def pings(self):
        # An edit notifies nobody.
        return self.message.pings if self.message and not self.message.edits else set()

    @property
    def buttons(self):
        return self.message.buttons if self.message else []

    @property
    def files(self):
        return self.message.files if self.message else {}

    @property
    def choices(self):
        return [choice["name"] for choice in self.suggestions]

    @property
    def values(self):
        return [choice["value"] for choice in self.suggestions]

    @property
    def metadata(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "user": self.person.user,
            "authorizing_integration_owners": self.owners,
        }

    async def ask(self):
        """Wait for the first response or, after "thinking…", for what replaces it."""
        discord = self.channel.discord
        if not discord.gateway.connected:
            raise NoReply(f"The bot is not connected.\n{discord.bot_output()}")
        discord.track(self)
        payload = self.payload()
        timer = asyncio.get_running_loop().call_later(TIMEOUT, self.finish, f"Silence for {TIMEOUT} s")
        self.sent_at = time.perf_counter()
        try:
            await discord.gateway.dispatch("INTERACTION_CREATE", payload)
            trouble = await self._done
        finally:
            timer.cancel()
        if trouble:
            raise NoReply(f"{trouble} after {self.data}\n{discord.bot_output()}")
        return self

    def finish(self, trouble=None):
        if not self._done.done():
            self._done.set_result(trouble)

    def fail(self):
        """What a person sees as "This interaction failed"."""
        if self.type is None:
            self.failed = True
            self.finish()

    def answer(self, request):
        if self.type is not None:
            raise Refusal(400, 40060)
        uploading = sum(len(file.data) for file in request.files.values()) / self.channel.uplink
        if time.perf_counter() + uploading - self.sent_at > self.channel.discord.deadline:
            raise Refusal(404, 10062)
        kind, data = request.body["type"], request.body.get("data") or {}
        if kind not in ANSWERS[self.kind] or (kind in (DEFER_UPDATE, UPDATE) and not self.source):
            raise Refusal(400, 50035, f"Invalid Form Body: callback type {kind}")
        if kind == MESSAGE:
            self.message = self.channel.post(data, request.files, self)
        elif kind == DEFER:
            self.message = self.channel.post({"flags": (data.get("flags") or 0) | LOADING}, {}, self)
        elif kind == DEFER_UPDATE:
            self.message = self.source.current
        elif kind == UPDATE:
            edited = self.channel.edit(self.source.id, data, request.files)
            self.message = None if only_controls(data) else edited
        elif kind == CHOICES:
            self.suggestions = data["choices"]
        else:
            # As on a phone, which keeps the fields that an id first came with.
            self.form = self.person.forms.setdefault(data["custom_id"], data)
        self.type, self.answered_at = kind, request.at
        self.channel.discord.on_answer(self)
        if kind != DEFER and not self._awaits_follow_up:
            self.finish()
        return self._receipt()

    def follow_up(self, request):
        if self.message and self.message.flags & LOADING:
            return self.edit(self.message.id, request)
        message = self.channel.post(request.body, request.files, self)
        if self._awaits_follow_up:
            self.message, self.answered_at = message, request.at
            self.finish()
        else:
            self.followups.append(message)
        return message

    @property
    def _awaits_follow_up(self):
        """The first response changed only the pressed message's controls, so the answer is still to come."""
        return self.type == UPDATE and not self.message

    def edit(self, message_id, request):
        message = self.channel.edit(message_id, request.body, request.files)
        if self.message and self.message.id == message_id and not only_controls(request.body):
            if self.message.flags & LOADING:
                # Otherwise a bot could win the benchmark by deferring.
                self.answered_at = request.at
            self.message = message
            self.finish()
        return message

    def _receipt(self):
        receipt = {"interaction": {"id": str(self.id), "type": self.kind}}
        if self.message:
            receipt["interaction"] |= {
                "response_message_id": str(self.message.id),
                "response_message_loading": self.type == DEFER,
                "response_message_ephemeral": self.private,
            }
        if self.message and self.type in (MESSAGE, DEFER, UPDATE):
            receipt["resource"] = {"type": self.type, "message": self.message.payload()}
        return receipt

    def payload(self):
        channel, person = self.channel, self.person
        payload = {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "locale": person.locale,
            "app_permissions": str(channel.bot_permissions),
            "authorizing_integration_owners": self.owners,
            "attachment_size_limit": 10 * 1024 * 1024,
            "entitlements": [],
            "entitlement_sku_ids": [],
        }
        if self.source:
            payload["message"] = self.source.payload()
        if channel.recipient:
            return payload | {"context": 1, "user": person.user}
        payload["channel"]["permissions"] = person.member["permissions"]
        locale = channel.discord.locale
        return payload | {
            "context": 0,
            "member": person.member,
            "guild_id": str(channel.guild_id),
            "guild": {"id": str(channel.guild_id), "locale": locale, "features": []},
            "guild_locale": locale,
        }
