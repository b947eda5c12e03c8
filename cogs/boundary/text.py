"""Users' text in Discord's Markdown, and Discord's way of measuring text."""

import re
from collections.abc import Iterable
from functools import lru_cache

# discord.py's own escaper misses mentions, second links and numbered lists.
_MARKUP = re.compile(r"[\\*_~|`\[\]<>@]|:(?=\S)|(?<=\d)\.(?= )|^[#+-]", re.MULTILINE)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """Text that shows as typed, wherever it is put."""
    lines = "\n".join([line.strip() for line in text.splitlines()])
    return _MARKUP.sub(r"\\\g<0>", lines)


def fill(template: str, **values: str | int) -> str:
    """A translated message with its values, which are all treated as users' text."""
    return template.format_map({key: escape(v) if isinstance(v, str) else v for key, v in values.items()})


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def small(markdown: str) -> str:
    return f"-# {markdown}"


def dotted(parts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, parts))


def mention(user: int) -> str:
    return f"<@{user}>"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def bar(filled: int, total: int, cells: int = 10) -> str:
    """Empty only at nothing, and full only at the total."""
    full = cells if filled >= total else min(cells - 1, max(filled > 0, round(cells * filled / total)))
    return "▰" * full + "▱" * (cells - full)


def length(text: str) -> int:
    """UTF-16 units: never fewer than Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def shorten(text: str, most: int) -> str:
    """For labels, which cannot be paged. The ellipsis shows the cut."""
    if 2 * len(text) <= most or length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"
