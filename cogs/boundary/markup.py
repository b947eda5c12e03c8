"""Prose in Discord's Markdown: its author's emphasis works, and nothing in it passes for the bot's own."""

import re
import unicodedata
from functools import cache

from play import words
from play.words import N_

# What its author has escaped stays so. Then: mentions, emojis and times; masked links; headings and small print.
_ACTIVE = re.compile(r"(\\[^\w\s])|<(?=\S)|@(?=everyone|here)|(?<=\])\(|#(?![^\s#])")
_EMPHASIS = re.compile(r"(\\[^\w\s])|[*_`~]|^\s*>")
_TEXT_DICE = re.compile(r"[★☆⭐] ?6|[1-3\]] ?\[[45]\]|\[[45]\] ?\[")
_DOTTED = re.compile(r"[·•∙⋅‧・]")


def prose(text: str) -> str:
    """Text whose emphasis, quotes, lists and spoilers work. A line that looks like a roll is put in quotation marks."""
    lines = [f"“{_EMPHASIS.sub(_escaped, line)}”" if _looks_rolled(line) else line for line in text.split("\n")]
    return _ACTIVE.sub(_escaped, "\n".join(lines))


def _escaped(match: re.Match[str]) -> str:
    return match[1] or "\\" + match[0].lstrip()


def _looks_rolled(line: str) -> bool:
    """Dice as text, a verdict alone in bold, or parts with a dot between them of which one is bold or a number."""
    if not line.isascii():
        line = "".join([c for c in unicodedata.normalize("NFKC", line) if unicodedata.category(c) not in ("Cf", "Mn")])
        if _DOTTED.search(line.lstrip(" >•"), 1) and re.search(r"\*\*|\d", line):
            return True
    if "**" in line and line.strip("*_~|>#-: ").casefold() in _verdicts():
        return True
    return bool(_TEXT_DICE.search(re.sub(r"[\\*_`~]", "", line)))


@cache  # Not at import, which would load every language's catalogue for good.
def _verdicts() -> set[str]:
    return {
        words.catalogue(language).gettext(verdict).casefold()
        for verdict in (N_("Success"), N_("Failure"), N_("Botch"))
        for language in ("en", *words.TRANSLATED)
    }
