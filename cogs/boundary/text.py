"""Users' text in Discord's Markdown, and Discord's way of measuring text."""

import re
from collections.abc import Iterable
from functools import lru_cache

# discord.py's own escaper misses mentions, second links and numbered lists.
_MARKUP = re.compile(r"[\\*_~|`\[\]<>@]|:(?=\S)|(?<=\d)\.(?= )|^[#+-]", re.MULTILINE)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """Escape Markdown and mentions, so that the text shows as typed wherever it is put."""
    lines = "\n".join([line.strip() for line in text.splitlines()])
    return _MARKUP.sub(r"\\\g<0>", lines)


def fill(template: str, **values: str | int) -> str:
    """A translated message with its values, which are all treated as users' text."""
    return template.format_map({key: escape(v) if isinstance(v, str) else v for key, v in values.items()})


def bold(text: str) -> str:
    """A user's text, escaped and in bold."""
    return f"**{escape(text)}**"


def small(markdown: str) -> str:
    """A line of small print. Its text is not escaped."""
    return f"-# {markdown}"


def dotted(parts: Iterable[str | None]) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


def mention(user: int) -> str:
    """The Markdown that names a user. It pings only if the card lists them in `pings`."""
    return f"<@{user}>"


def signed(number: int) -> str:
    """A number with its plus or its typographic minus."""
    return f"{number:+}".replace("-", "−")


def bar(filled: int, total: int, cells: int = 10) -> str:
    """A progress bar, which is empty only at nothing and full only at the total."""
    full = cells if filled >= total else min(cells - 1, max(filled > 0, round(cells * filled / total)))
    return "▰" * full + "▱" * (cells - full)


def length(text: str) -> int:
    """A text's length in UTF-16 units, which is never less than Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def shorten(text: str, most: int) -> str:
    """Cut a text to `most` characters, with an ellipsis to show the cut."""
    if 2 * len(text) <= most or length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"
