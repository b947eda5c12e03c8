"""gettext, in the language of whoever the running task is speaking to."""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")

_language: ContextVar[str] = ContextVar("language", default="en")


def speak(locale: str) -> None:
    """Set the running task's language from one of Discord's locales, such as `de` or `pt-BR`."""
    _language.set(locale)


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    return gettext.translation("katharsys", LOCALES, [locale.replace("-", "_")], fallback=True)


def _(message: str) -> str:
    return catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right form for `count`, with `{n}` filled in."""
    return catalogue(_language.get()).ngettext(singular, plural, count).replace("{n}", str(count))


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a message for the catalogue. It is translated where it is shown."""
    return message
