"""gettext, in the language of whoever the running task is speaking to."""

import gettext
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

LOCALES = Path(__file__).with_name("locales")
TRANSLATED = ("de", "fr")


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """The translations for one of Discord's locales. One that has none gets English."""
    return _load(locale)


def translations(locale: str, messages: Iterable[str]) -> dict[str, str]:
    """Those of the messages that a locale translates. Its catalogue, which takes 1 MiB, is not kept."""
    translate = _load(locale).gettext
    return {message: translated for message in messages if (translated := translate(message)) != message}


def _load(locale: str) -> gettext.NullTranslations:
    if path := gettext.find("katharsys", LOCALES, [locale.replace("-", "_")]):
        with Path(path).open("rb") as file:
            return gettext.GNUTranslations(file)
    return gettext.NullTranslations()


_spoken: ContextVar[gettext.NullTranslations] = ContextVar("catalogue", default=gettext.NullTranslations())  # noqa: B039


def speak(locale: str) -> None:
    """Set the running task's language from one of Discord's locales, such as `de` or `pt-BR`."""
    _spoken.set(catalogue(locale))


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Like `speak`, for the length of a block."""
    before = _spoken.set(catalogue(locale))
    try:
        yield
    finally:
        _spoken.reset(before)


def language() -> str:
    """The running task's language: `de`, `fr` or, for any other, `en`."""
    spoken = _spoken.get()
    return next((code for code in TRANSLATED if catalogue(code) is spoken), "en")


def _(message: str) -> str:
    return _spoken.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right form for `count`, with `{n}` filled in."""
    return _spoken.get().ngettext(singular, plural, count).replace("{n}", str(count))


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a message for the catalogue. It is translated where it is shown."""
    return message


def remembered(wording: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """Cache a function's results for each language. It is for the few texts that nearly every answer needs."""

    @lru_cache(maxsize=2048)
    def in_language(language: gettext.NullTranslations, *arguments: *Ts) -> T:
        return wording(*arguments)

    return lambda *arguments: in_language(_spoken.get(), *arguments)


def some_of(names: Iterable[str], most: int) -> str:
    """Join the first `most` names with commas, and say how many more there are."""
    every = list(names)
    shown, more = ", ".join(every[:most]), len(every) - most
    return _("{names} and {n} more").format(names=shown, n=more) if more > 0 else shown
