"""The REST routes, spelled as in Discord's OpenAPI schema so that a request leads to its own schema."""

from dataclasses import replace

from .errors import Refusal
from .guild import BOT_USER
from .interactions import UPDATE

ROUTES = []
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
MESSAGES = "/channels/{channel_id}/messages"


def route(method, path):
    def register(handler):
        ROUTES.append((method, path, handler))
        return handler

    return register


def _channel(discord, ids, permission="view_channel"):
    channel = discord.channels.get(int(ids["channel_id"]))
    if not channel:
        raise Refusal(404, 10003)
    channel.require(permission)
    return channel


def _public_message(discord, ids, permission="view_channel"):
    message = _channel(discord, ids, permission).find(int(ids["message_id"]))
    if message.private:
        raise Refusal(404, 10008)
    return message


def _answered(discord, ids):
    reply = discord.replies.get(ids["webhook_token"])
    if not reply or reply.type is None:
        raise Refusal(404, 10015)
    return reply


def _webhook_message(discord, ids):
    reply = _answered(discord, ids)
    original = reply.source if reply.type == UPDATE else reply.message
    return reply.channel.find(
        (original.id if original else 0) if ids["message_id"] == "@original" else int(ids["message_id"])
    )


@route("POST", CALLBACK)
async def callback(discord, request, ids):
    reply = discord.replies.get(ids["interaction_token"])
    if not reply:
        raise Refusal(404, 10062)
    return reply.answer(request)


@route("POST", WEBHOOK)
async def follow_up(discord, request, ids):
    return _answered(discord, ids).follow_up(request).payload()


@route("GET", WEBHOOK + "/messages/{message_id}")
async def get_response(discord, request, ids):
    return _webhook_message(discord, ids).payload()


@route("PATCH", WEBHOOK + "/messages/{message_id}")
async def edit_response(discord, request, ids):
    return _answered(discord, ids).edit(_webhook_message(discord, ids).id, request).payload()


@route("DELETE", WEBHOOK + "/messages/{message_id}")
async def delete_response(discord, request, ids):
    message = _webhook_message(discord, ids)
    message.channel.remove(message)
    _answered(discord, ids).finish()


@route("GET", "/channels/{channel_id}")
async def get_channel(discord, request, ids):
    return _channel(discord, ids).payload()


@route("POST", MESSAGES)
async def post(discord, request, ids):
    channel = _channel(discord, ids)
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    if request.body.get("embeds"):
        channel.require("embed_links")
    if request.files:
        channel.require("attach_files")
    if channel.locked:
        raise Refusal(403, 160005)
    if channel.archived:
        await channel.archive(False)
    return channel.post(request.body, request.files).payload()


@route("GET", MESSAGES + "/{message_id}")
async def get_message(discord, request, ids):
    return _public_message(discord, ids, "read_message_history").payload()


@route("PATCH", MESSAGES + "/{message_id}")
async def edit(discord, request, ids):
    message = _public_message(discord, ids)
    return message.channel.edit(message.id, request.body, request.files).payload()


@route("DELETE", MESSAGES + "/{message_id}")
async def delete(discord, request, ids):
    message = _public_message(discord, ids)
    message.channel.remove(message)


@route("PUT", MESSAGES + "/pins/{message_id}")
@route("DELETE", MESSAGES + "/pins/{message_id}")
async def pin(discord, request, ids):
    message = _public_message(discord, ids, "pin_messages")
    if message.channel.archived:
        raise Refusal(400, 50083)
    message.channel.store(replace(message, pinned=request.method == "PUT"))


@route("POST", "/users/@me/channels")
async def open_dm(discord, request, ids):
    return _person(discord, request.body["recipient_id"]).dm.payload()


@route("GET", "/users/{user_id}")
async def get_user(discord, request, ids):
    return BOT_USER if ids["user_id"] == "@me" else _person(discord, ids["user_id"]).user


def _person(discord, user_id):
    if int(user_id) not in discord.people:
        raise Refusal(404, 10013)
    return discord.people[int(user_id)]
