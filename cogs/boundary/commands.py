"""Declaring slash commands: descriptions, autocomplete and translation."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands

from cogs.boundary import errors
from cogs.boundary.host import Host, Interaction
from cogs.boundary.sitting import Sitting, glance
from cogs.boundary.text import shorten
from play import words
from play.refusal import Refusal

MOST_CHOICES = 25

Suggestions = Iterable[tuple[str, str]]
"""Label and value, best first."""
Suggest = Callable[[Sitting, str, app_commands.Namespace], Suggestions | Awaitable[Suggestions]]
F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, None]])


class Option(NamedTuple):
    description: str
    suggest: Suggest | None = None


def options(**described: Option | str) -> Callable[[F], F]:
    """Describe a command's options, and give them their autocomplete."""
    full = {name: Option(option) if isinstance(option, str) else option for name, option in described.items()}
    describe = app_commands.describe(**{name: option.description for name, option in full.items()})
    complete = app_commands.autocomplete(**{name: _completer(o.suggest) for name, o in full.items() if o.suggest})
    return lambda command: describe(complete(command))


def _completer(suggest: Suggest) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            suggestions = suggest(await glance(interaction), typed, interaction.namespace)
            if not isinstance(suggestions, Iterable):
                suggestions = await suggestions
            # A value that was cut would mean something else, so one that is too long is not offered.
            fitting = ((label, value) for label, value in suggestions if len(value) <= 100)
            return [
                app_commands.Choice(name=shorten(label, 100), value=v) for label, v in islice(fitting, MOST_CHOICES)
            ]
        except Exception as error:
            await errors.report(interaction, error)
            return []

    return complete


class Tree(app_commands.CommandTree[Host]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            if interaction.type is not discord.InteractionType.autocomplete:
                self.client.pace.count(interaction.user.id)
        except Refusal as refusal:
            await errors.report(interaction, refusal)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await errors.report(interaction, error)


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. Names stay English, so that a mixed table can help each other."""

    _DESCRIPTIONS = (
        app_commands.TranslationContextLocation.command_description,
        app_commands.TranslationContextLocation.group_description,
        app_commands.TranslationContextLocation.parameter_description,
        app_commands.TranslationContextLocation.choice_name,
    )

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in self._DESCRIPTIONS:
            return None
        translated = words.catalogue(locale.value).gettext(string.message)
        return None if translated == string.message else translated
