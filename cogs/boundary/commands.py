"""Declaring slash commands: descriptions, autocomplete and translation."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import nullcontext, suppress
from functools import cache, lru_cache, partial
from itertools import starmap
from typing import Any, NamedTuple, TypeVar, cast

import discord
from discord import app_commands

from cogs.boundary import answer, errors, labels
from cogs.boundary.client import Client, Interaction
from cogs.boundary.user_action import UserAction, read_only_action
from play.reading.matching import DETAIL
from play.refusal import Refusal

MOST_CHOICES = labels.MOST_CHOICES
Suggestions = labels.Suggestions
Suggest = Callable[[UserAction, str, app_commands.Namespace], Suggestions | Awaitable[Suggestions]]
F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, None]])


class Option(NamedTuple):
    """A command option's description, and the function that suggests values as the user types."""

    description: str
    suggest: Suggest | None = None


_suggesting: dict[object, dict[str, Suggest]] = {}
"""By a command's function, and then by its parameter."""


def options(**described: Option | str) -> Callable[[F], F]:
    """Describe a command's options, and give them their autocomplete."""
    full = {name: Option(option) if isinstance(option, str) else option for name, option in described.items()}
    suggesting = {name: option.suggest for name, option in full.items() if option.suggest}
    describe = app_commands.describe(**{name: option.description for name, option in full.items()})
    complete = app_commands.autocomplete(**{name: _completer(suggest) for name, suggest in suggesting.items()})

    def declare(command: F) -> F:
        _suggesting[command] = suggesting
        return describe(complete(command))

    return declare


@cache  # Hundreds of options share a few of them.
def _completer(suggest: Suggest) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            suggestions = await _offer(suggest, await read_only_action(interaction), interaction.namespace, typed)
            return list(starmap(_choice, labels.shown(suggestions)))
        except Exception as error:
            await errors.report(interaction, error)
            return []

    return complete


@lru_cache(maxsize=1024)  # Each keystroke offers much the same again.
def _choice(label: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=label, value=value)


async def _offer(suggest: Suggest, action: UserAction, filled: app_commands.Namespace, typed: str) -> Suggestions:
    suggestions = suggest(action, typed, filled)
    return suggestions if isinstance(suggestions, Iterable) else await suggestions


def _maybe_labels(interaction: Interaction) -> list[dict[str, Any]]:
    """The options, as Discord sent them, that are filled in with what looks like a label."""
    sent = cast("dict[str, Any]", interaction.data).get("options", ())
    while sent and "options" in sent[0]:
        sent = sent[0]["options"]
    return [o for o in sent if isinstance(value := o.get("value"), str) and DETAIL in value and not o.get("focused")]


async def _read_labels(interaction: Interaction, sent: list[dict[str, Any]]) -> None:
    """Put values in place of labels before discord.py reads the options, so that a draft keeps the values too."""
    command = interaction.command
    if not isinstance(command, app_commands.Command):
        return
    suggesting = _suggesting.get(command.callback, {})
    suggests = {each.display_name: suggesting[each.name] for each in command.parameters if each.name in suggesting}
    sent = [option for option in sent if option["name"] in suggests]
    if not sent:
        return
    action, filled = await read_only_action(interaction), interaction.namespace
    # Twice, because what one option suggests may depend on a later one, as skills do on the character.
    for option in [*sent, *sent[:-1]]:
        if DETAIL in option["value"]:
            with suppress(Refusal):
                value = await labels.value_of(
                    option["value"], partial(_offer, suggests[option["name"]], action, filled)
                )
                option["value"] = vars(filled)[option["name"]] = value


class Tree(app_commands.CommandTree[Client]):
    """The command tree, which limits how fast users act and sends every failure to `errors.report`."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        """Before a command runs, refuse a user who is too fast, and replace labels with their values."""
        typing = interaction.type is discord.InteractionType.autocomplete
        try:
            if not typing:
                self.client.rate_limiter.count(interaction.user.id)
            if sent := _maybe_labels(interaction):
                with nullcontext() if typing else answer.DeferIfSlow(interaction):
                    await _read_labels(interaction, sent)
        except Exception as error:
            await errors.report(interaction, error)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Tell the user why their command failed."""
        await errors.report(interaction, error)
