"""The servers, and the bot's account in them."""

from discord import Permissions

from .snowflakes import snowflake, timestamp

TOKEN = "stand-in.bot.token"
GUILD_ID = snowflake()
APPLICATION_ID = snowflake()
JOINED_AT = timestamp()

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value
BOT_PERMISSIONS = EVERYONE | Permissions(pin_messages=True).value


def user_payload(user_id, name):
    return {
        "id": str(user_id),
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "avatar_decoration_data": None,
        "primary_guild": None,
        "public_flags": 0,
    }


BOT_USER = user_payload(APPLICATION_ID, "Bot") | {"bot": True}
OWNER = user_payload(snowflake(), "Owner")
MEMBERSHIP = {
    "roles": [],
    "joined_at": JOINED_AT,
    "nick": None,
    "avatar": None,
    "banner": None,
    "premium_since": None,
    "communication_disabled_until": None,
    "pending": False,
    "deaf": False,
    "mute": False,
    "flags": 0,
}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Bot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": OWNER,
    "verify_key": "",
    "flags": 0,
    "interactions_endpoint_url": None,
    "privacy_policy_url": "https://example.invalid/privacy",
    "approximate_guild_count": 1,
    "integration_types_config": {
        "0": {
            "oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": str(BOT_PERMISSIONS)}
        },
        "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}},
    },
}


def guild_payload(guild_id, channels, locale):
    channels = [each for each in channels if each.guild_id == guild_id]
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(BOT_PERMISSIONS), "position": 0}
    return {
        "id": str(guild_id),
        "name": "Justitian",
        "owner_id": OWNER["id"],
        "preferred_locale": locale,
        "unavailable": False,
        "joined_at": JOINED_AT,
        "member_count": 2,
        "features": [],
        "emojis": [],
        "stickers": [],
        "roles": [everyone],
        "members": [MEMBERSHIP | {"user": BOT_USER}],
        "channels": [each.payload() for each in channels if not (each.parent or each.recipient)],
        "threads": [each.payload() for each in channels if each.parent and not (each.archived or each.hidden_from_bot)],
    }
