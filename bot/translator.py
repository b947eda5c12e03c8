"""The commands' descriptions in other languages, as Discord is sent them."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord
from discord import app_commands

from play import words

_DESCRIPTIONS = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.group_description,
    app_commands.TranslationContextLocation.parameter_description,
    app_commands.TranslationContextLocation.choice_name,
)


class Translator(app_commands.Translator):
    """Translates descriptions, choices and context menus. What is typed stays English, for a mixed table's sake.

    It holds only the texts of `commands`, so that a start leaves no catalogue in memory.
    """

    def __init__(self, tree: app_commands.CommandTree[Any], commands: Iterable[Any]) -> None:
        texts = {text for command in commands for text in _texts(command.to_dict(tree))}
        self._translations = {locale: words.translations(locale.value, texts) for locale in discord.Locale}

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        """The translation, or None where the English text stands."""
        translated = self._translations[locale].get(string.message)
        if translated and (context.location in _DESCRIPTIONS or isinstance(context.data, app_commands.ContextMenu)):
            return translated
        return None


def _texts(part: dict[str, Any]) -> Iterator[str]:
    """The names and descriptions in the JSON of a command, an option or a choice."""
    yield from (part[key] for key in ("name", "description") if part.get(key))
    for inner in (*part.get("options", ()), *part.get("choices", ())):
        yield from _texts(inner)
