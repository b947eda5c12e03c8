"""A line of the log in words. They are Markdown, for cards and for the exported file alike."""

import re

from cogs.boundary.text import bold, dotted, escape, signed
from cogs.parts import rolls
from cogs.parts.sheet_changes import difference_text
from db.journal import Event, Fact, Named
from play.action import CLOCK, COMMAND, Action
from play.events import TYPES, EventType, worded
from play.prose.posts import NARRATOR
from play.table import undo
from play.table.highlights import named
from play.terms import HEALTH, difficulty_name
from play.visibility import Line
from play.words import N_, _, some_of
from rules.check import Roll
from rules.sheet_change import SheetChange
from rules.throw import Throw
from rules.traits import Skill

_NAMES_SHOWN = 8

# A button is logged as the command that does the same.
_COMMANDS = {
    "again": "check",
    "answer": "roll",
    "begin": "initiative begin",
    "cancel-roll": "cancel",
    "complex-round": "complex adjust",
    "contribute": "complex roll",
    "contribute-skill": "complex roll",
    "end-turn": "initiative next",
    "free-attack": "attack",
    "initiative": "initiative roll",
    "preset": "table rules",
    "roll-rest": "request",
    "settle": "defend",
    "traits": "character set",
    "battle-join": "mutagenesis battle join",
    "battle-next": "mutagenesis battle next",
    "battle-attack": "mutagenesis attack",
    "battle-hit": "mutagenesis mark",
    "battle-blast": "mutagenesis test",
    "whisper-reply": "whisper",
    "show-roll": "whisper",
    "delete-table": "table delete",
}


def action_name(action: str) -> str:
    """The command that a journal's action code stands for."""
    action = action.removesuffix("-form")
    return _COMMANDS.get(action, action)


EventType(COMMAND, N_("The command `{name}`."), name=action_name)


def actor_name(action: Action, line: Line) -> str:
    """The name of the user who acted or, if the table has none for them, of whoever rolled."""
    name = _("the clock") if line.user == CLOCK.id else action.name_of(line.user)
    rolled = [roll.name for roll in line.rolls] + [throw.name for throw in line.throws]
    return name if name != "?" else rolled[0] if rolled else _("someone")


def heading(action: Action, line: Line) -> str:
    """Who acted, and whether the entry is secret or undone."""
    marks = [_("secret") if line.secret else None, _("**undone**") if line.undone else None]
    return dotted([escape(actor_name(action, line)), *marks])


def roll_line(roll: Roll) -> str:
    """A roll's pool, dice and result."""
    if roll.plain:
        return dotted([bold(roll.name), f"{len(roll.faces)}d6: " + " ".join(map(str, roll.faces))])
    difficulty = None if roll.difficulty is None else difficulty_name(roll.difficulty)
    outcome = rolls.tally(roll.result) if Skill.INITIATIVE in roll.purposes else rolls.verdict(roll)[0]
    return dotted(
        [
            bold(roll.name),
            rolls.basis(roll),
            difficulty,
            rolls.dice(roll),
            outcome,
            _("entered by hand") if roll.by_hand else None,
        ]
    )


def throw_line(throw: Throw) -> str:
    """A d10 throw against its target."""
    dice = f"d{throw.sides}: " + " ".join(map(str, throw.faces)) + (f" {signed(throw.bonus)}" if throw.bonus else "")
    against = _("{total} against {target}").format(total=throw.total, target=throw.target)
    outcome = _("Success") if throw.passed else _("Failure")
    return dotted([bold(throw.name), dice, against, f"**{outcome}**", _("entered by hand") if throw.by_hand else None])


def sheet_line(change: SheetChange) -> str:
    """All that changed on one sheet."""
    down = f"**{_(HEALTH[change.down])}**" if change.down else None
    return dotted([bold(change.name), *map(difference_text, change.differences), down])


def sentences(line: Line) -> list[str]:
    """What was done, and then what followed. The first of an undo or a redo holds that of the step."""
    first = line.rolls[0] if line.rolls else None
    defaults: dict[str, Fact] = {"roller": (Named(first.name),), "pool": rolls.basis(first)} if first else {}
    told = [text for event in line.events if (text := sentence(event, defaults))]
    if undo.is_reversal(line.events):
        template = _(TYPES[line.events[0].code].sentences[0][0])
        return [template.format(step=told[0] if told else _("a secret step")), *told[1:]]
    return told or [_("A step of the GM's.")]


def as_plain_text(line: Line) -> str:
    """An entry's sentences, for a file that is not Markdown."""
    return without_markdown(" ".join(sentences(line)))


def without_markdown(text: str) -> str:
    """Text from this module, with its bold and code marks and its escapes taken out."""
    return re.sub(r"\\(.)|\*\*|`", lambda match: match[1] or "", text)


def details(line: Line) -> list[str]:
    """A line for each roll, throw and changed sheet."""
    return [*map(roll_line, line.rolls), *map(throw_line, line.throws), *map(sheet_line, line.sheets.values())]


def chapter_heading(ordinal: int, title: str) -> str:
    """A chapter's number and title."""
    return _("Chapter {n}: {title}").format(n=ordinal, title=escape(title))


def speaker(line: Line) -> str:
    """Who speaks in a post, not escaped."""
    who = named(line.events[0])
    return who[0].name if who else _(NARRATOR)


def sentence(event: Event, defaults: dict[str, Fact] | None = None) -> str | None:
    """One event in words. None if this release has none for it."""
    if not (found := worded(event, defaults or {})):
        return None
    return found[0].format_map({name: _shown(fact) for name, fact in found[1].items()})


def _shown(fact: Fact) -> str | int:
    if isinstance(fact, tuple):
        return some_of(dict.fromkeys([bold(who.name) for who in fact]), _NAMES_SHOWN)
    return escape(fact) if isinstance(fact, str) else fact
