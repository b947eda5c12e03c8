"""Text channels, threads and DMs, with the messages in them."""

from dataclasses import replace

from discord import Permissions

from .errors import Refusal
from .guild import BOT_PERMISSIONS, GUILD_ID, JOINED_AT, OWNER
from .messages import EPHEMERAL, LOADING, Message
from .snowflakes import snowflake, timestamp


class Channel:
    def __init__(self, discord, name, parent=None, recipient=None, guild_id=GUILD_ID):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.parent = parent
        self.recipient = recipient
        self.guild_id = parent.guild_id if parent else guild_id
        self.archived = self.locked = False
        self.bot_permissions = parent.bot_permissions if parent else BOT_PERMISSIONS
        self.stored = {}
        self.latest_reply = None
        discord.channels[self.id] = self

    def __repr__(self):
        return f"#{self.name}"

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
        """Take permissions, by discord.py's names, from the bot."""
        self.bot_permissions &= ~Permissions(**dict.fromkeys(names, True)).value

    def require(self, name):
        permissions = Permissions(self.bot_permissions)
        if not permissions.view_channel:
            raise Refusal(403, 50001)
        if not getattr(permissions, name):
            raise Refusal(403, 50013)

    async def thread(self, name):
        thread = Channel(self.discord, name, parent=self)
        await self.discord.gateway.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    async def archive(self, archived=True):
        self.archived = archived
        await self.discord.gateway.dispatch("THREAD_UPDATE", self.payload())

    async def lock(self):
        self.locked = True
        await self.discord.gateway.dispatch("THREAD_UPDATE", self.payload())

    async def delete(self):
        del self.discord.channels[self.id]
        event = "THREAD_DELETE" if self.parent else "CHANNEL_DELETE"
        await self.discord.gateway.dispatch(event, self.payload())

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
        changes |= {"files": kept | files, "flags": flags, "allowed_mentions": body.get("allowed_mentions")}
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
            return payload | {"type": 0, "parent_id": None, "position": 0, "topic": None, "nsfw": False}
        return payload | {
            "type": 11,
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
