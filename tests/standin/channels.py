"""Text channels, threads and DMs, with the messages in them."""

import asyncio
from dataclasses import replace

from discord import Permissions

from .errors import Refusal
from .guild import APPLICATION_ID, BOT_PERMISSIONS, GUILD_ID, JOINED_AT, OWNER
from .messages import EPHEMERAL, LOADING, Message
from .snowflakes import snowflake, timestamp


class Channel:
    def __init__(self, discord, name, parent=None, recipient=None, guild_id=GUILD_ID, private=False):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.parent = parent
        self.recipient = recipient
        self.guild_id = parent.guild_id if parent else guild_id
        self.archived = self.locked = False
        self.private = private
        self.bot_joined_at = None
        self.uplink = 125_000
        """Bytes a second at which the bot's files arrive."""
        self._denied = 0
        self.stored = {}
        self.latest_reply = None
        discord.channels[self.id] = self

    def __repr__(self):
        return f"#{self.name}"

    @property
    def bot_permissions(self):
        return (self.parent.bot_permissions if self.parent else BOT_PERMISSIONS) & ~self._denied

    @property
    def hidden_from_bot(self):
        """Commands still come from such a thread, with the permissions of its channel, and can be answered."""
        return self.private and not self.bot_joined_at

    @property
    def messages(self):
        """What everyone sees, oldest first."""
        return self.seen_by(None)

    @property
    def pins(self):
        return [message for message in self.messages if message.pinned]

    def seen_by(self, person):
        return [message for _, message in sorted(self.stored.items()) if message.only_for in (None, person)]

    def deny(self, *names):
        """Take permissions, by discord.py's names, from the bot. It is told only of a server's channels."""
        self._overwrite(self._denied | Permissions(**dict.fromkeys(names, True)).value)

    def grant(self, *names):
        self._overwrite(self._denied & ~Permissions(**dict.fromkeys(names, True)).value)

    def _overwrite(self, denied):
        self._denied = denied
        if not (self.parent or self.recipient):
            self._telling = asyncio.ensure_future(self.discord.gateway.dispatch("CHANNEL_UPDATE", self.payload()))

    def require(self, name):
        permissions = Permissions(self.bot_permissions)
        if self.hidden_from_bot or not permissions.view_channel:
            raise Refusal(403, 50001)
        if not getattr(permissions, name):
            raise Refusal(403, 50013)

    async def thread(self, name, private=False):
        thread = Channel(self.discord, name, parent=self, private=private)
        await thread._tell("THREAD_CREATE", newly_created=True)
        return thread

    async def mention_bot(self):
        """That adds it to a thread."""
        self.bot_joined_at = timestamp()
        await self._tell("THREAD_CREATE")

    async def _tell(self, event, **more):
        if not self.hidden_from_bot:
            await self.discord.gateway.dispatch(event, self.payload() | more)

    async def archive(self, archived=True):
        self.archived = archived
        await self._tell("THREAD_UPDATE")

    async def lock(self, locked=True):
        self.locked = locked
        await self._tell("THREAD_UPDATE")

    async def delete(self):
        del self.discord.channels[self.id]
        await self._tell("THREAD_DELETE" if self.parent else "CHANNEL_DELETE")

    def find(self, message_id):
        if message_id not in self.stored:
            raise Refusal(404, 10008)
        return self.stored[message_id]

    def post(self, body, files, reply=None):
        flags = body.get("flags") or 0
        return self.store(
            Message(
                self,
                content=body.get("content") or "",
                embeds=body.get("embeds") or [],
                components=body.get("components") or [],
                files=files,
                flags=flags if reply else flags & ~EPHEMERAL,
                allowed_mentions=body.get("allowed_mentions"),
                only_for=reply.person if reply and flags & EPHEMERAL else None,
                origin=reply and reply.metadata,
            )
        )

    def edit(self, message_id, body, files):
        if self.archived:
            raise Refusal(400, 50083)
        if self.locked:
            raise Refusal(403, 160005)
        old = self.find(message_id)
        blanks = {"content": "", "embeds": [], "components": []}
        changes = {key: body[key] or blank for key, blank in blanks.items() if key in body}
        kept = old.files
        if "attachments" in body:
            listed = {str(each["id"]) for each in body["attachments"] or ()}
            kept = {name: upload for name, upload in kept.items() if str(upload.id) in listed}
        # The first response settles for good whether a message is private.
        flags = (old.flags | (body.get("flags") or 0) & ~EPHEMERAL) & ~LOADING
        changes |= {"files": kept | files, "flags": flags, "edits": old.edits + 1}
        if "content" in body:
            changes["allowed_mentions"] = body.get("allowed_mentions")
        return self.store(replace(old, edited_at=timestamp(), **changes))

    def store(self, message):
        message.check()
        # Kept in order of last use, so that a bounded history never drops a live message.
        self.stored.pop(message.id, None)
        self.stored[message.id] = message
        if self.discord.history and len(self.stored) > self.discord.history:
            del self.stored[next((key for key, old in self.stored.items() if not old.pinned), message.id)]
        return message

    def remove(self, message):
        """Delete a message, as a moderator might. A bot without the message intents is not told."""
        del self.stored[message.id]

    def payload(self):
        payload = {"id": str(self.id), "last_message_id": None, "flags": 0}
        if self.recipient:
            return payload | {"type": 1, "recipients": [self.recipient.user]}
        payload |= {"guild_id": str(self.guild_id), "name": self.name, "rate_limit_per_user": 0}
        if not self.parent:
            overwrite = {"id": str(APPLICATION_ID), "type": 1, "allow": "0", "deny": str(self._denied)}
            payload["permission_overwrites"] = [overwrite] if self._denied else []
            return payload | {"type": 0, "parent_id": None, "position": 0, "topic": None, "nsfw": False}
        if self.bot_joined_at:
            payload["member"] = {"id": str(self.id), "join_timestamp": self.bot_joined_at, "flags": 0}
        return payload | {
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent.id),
            "owner_id": OWNER["id"],
            "message_count": len(self.stored),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": JOINED_AT,
            },
        }
