"""The commands that Discord has on record, compared with this version's and brought up to date."""

import logging
from collections.abc import Iterable
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.translator import Translator
from cogs.boundary import context_menus, internals, mentions
from cogs.boundary.client import Client

log = logging.getLogger(__name__)

Command = dict[str, Any]
"""A command, an option or a choice, in Discord's JSON."""

_COMPARED = (
    *("type", "name", "description", "name_localizations", "description_localizations", "nsfw"),
    *("required", "autocomplete", "value", "min_value", "max_value", "min_length", "max_length"),
)
_SETS = ("contexts", "integration_types", "channel_types")
_LABELS: dict[object, str] = {2: '"{}" on users', 3: '"{}" on messages'}


async def describe(client: Client, cogs: Iterable[commands.Cog]) -> list[Command]:
    """The cogs' commands with their translations, as Discord should have them."""
    declared = [command for cog in cogs for command in _commands_of(cog)]
    return await _translated(client, declared, Translator(client.tree, declared))


async def _translated(client: Client, declared: Iterable[Any], translator: Translator) -> list[Command]:
    return [await command.get_translated_payload(client.tree, translator) for command in declared]


def _commands_of(cog: commands.Cog) -> list[Any]:
    return [*([cog.app_command] if cog.app_command else cog.get_app_commands()), *context_menus.for_tree(cog)]


def differences(wanted: list[Command], registered: list[Command]) -> dict[str, list[str]]:
    """The names of the commands that are missing, outdated or left over. It is empty if the two agree."""
    ours, theirs = ({_label(command): command for command in side} for side in (wanted, registered))
    found = {
        "missing": [name for name in ours if name not in theirs],
        "outdated": [name for name in ours if name in theirs and _comparable(ours[name]) != _comparable(theirs[name])],
        "left over": [name for name in theirs if name not in ours],
    }
    return {kind: names for kind, names in found.items() if names}


async def sync(client: Client) -> None:
    """Send the commands of the client's cogs unless Discord has them, and learn their ids."""
    translator = Translator(client.tree, client.tree.get_commands())
    if await _is_up_to_date(client, translator):
        return
    await client.tree.set_translator(translator)
    try:
        sent = await client.tree.sync()
    finally:
        await client.tree.set_translator(None)  # Or discord.py would pass every suggestion through it.
    _learn_ids(client, [(each.name, each.id) for each in sent if each.type.value not in _LABELS])
    log.info("Sent the commands to Discord")


async def _is_up_to_date(client: Client, translator: Translator) -> bool:
    """Discord is asked, since a restored database would remember wrongly. The ids that it has are learnt either way.

    Both sides' JSON is freed on return, so that sending the commands can use the same memory.
    """
    registered = await internals.fetch_commands(client)
    _learn_ids(client, [(each["name"], int(each["id"])) for each in registered if each.get("type") not in _LABELS])
    if not registered:
        return False
    return not differences(await _translated(client, client.tree.get_commands(), translator), registered)


def _learn_ids(client: Client, top_level: list[tuple[str, int]]) -> None:
    """A subcommand has its group's id. A group cannot be run, so it is never mentioned."""
    ids = dict(top_level)
    names = [each.qualified_name for each in client.tree.walk_commands() if isinstance(each, app_commands.Command)]
    mentions.learn({name: ids[top] for name in names if (top := name.partition(" ")[0]) in ids})


def _label(command: Command) -> str:
    """A context menu may have the name of a slash command, or of a menu of the other kind."""
    return _LABELS.get(command.get("type"), "/{}").format(command["name"])


def _comparable(command: Command) -> Command:
    """Discord adds ids, leaves out defaults, and returns permissions as text."""
    fields = {key: command.get(key) for key in _COMPARED}
    permissions = command.get("default_member_permissions")
    return {
        # `is not False`, because a bound of 0 is no default.
        **{key: value for key, value in fields.items() if value is not False and value not in (None, {}, "")},
        **{key: set(command.get(key) or ()) for key in _SETS},
        **{key: [_comparable(part) for part in command.get(key) or ()] for key in ("options", "choices")},
        "permissions": None if permissions is None else int(permissions),
    }
