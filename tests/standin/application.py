"""The REST routes of the application itself: its settings, gateway, emojis and commands."""

from .errors import Refusal
from .guild import APPLICATION, APPLICATION_ID
from .routes import route
from .snowflakes import snowflake


@route("GET", "/oauth2/applications/@me")
async def get_application(discord, request, ids):
    return APPLICATION


@route("GET", "/gateway/bot")
async def get_gateway(discord, request, ids):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway.url, "shards": len(discord.guilds), "session_start_limit": limit}


@route("GET", "/applications/{application_id}/emojis")
async def get_emojis(discord, request, ids):
    return {"items": discord.emojis or []}


@route("POST", "/applications/{application_id}/emojis")
async def add_emoji(discord, request, ids):
    if discord.emojis is None:
        raise Refusal(404, 0, "This stand-in keeps no emojis")
    discord.emojis.append({"id": str(snowflake()), "name": request.body["name"], "roles": [], "animated": False})
    return discord.emojis[-1]


@route("GET", "/applications/{application_id}/commands")
async def get_commands(discord, request, ids):
    return discord.commands


@route("PUT", "/applications/{application_id}/commands")
async def sync_commands(discord, request, ids):
    known = {command["name"]: command["id"] for command in discord.commands}
    assigned = {"application_id": str(APPLICATION_ID), "version": str(snowflake())}
    discord.commands = [
        {"description": ""} | command | assigned | {"id": known.get(command["name"]) or str(snowflake())}
        for command in request.body
    ]
    discord.syncs += 1
    return discord.commands
