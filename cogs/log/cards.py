"""The log, the luck of the dice, an undo, and the party's tracks."""

from cogs.boundary.card import Button, Card, Menu
from cogs.boundary.text import bold, dotted, escape, shorten, small
from cogs.characters.sheet.first_view import track_line
from cogs.log import lines
from cogs.log.excerpts import excerpt
from cogs.log.presses import AllStats, LogPage, MarkChapter, Redo
from cogs.parts.rolls import noted
from cogs.parts.times import moment
from cogs.parts.whispers import ReadWhisper
from play.action import Action
from play.table import highlights, whispers
from play.table.log import RECENT, Luck
from play.terms import HEALTH
from play.visibility import Line
from play.words import _, ngettext
from rules.character import Character
from rules.health import health
from rules.traits import Track

PAGE = 8
_DETAILS_SHOWN = 5


def log_page(action: Action, found: list[Line], press: LogPage) -> Card:
    """`found` is newest first, with one line more than a page if there are older ones."""
    text = []
    for line in reversed(found[:PAGE]):
        first, *rest = lines.sentences(line)
        text += [
            small(dotted([moment(line.at, "f"), lines.heading(action, line)])),
            first,
            *([excerpt(line.note or "", 150)] if highlights.is_post(line) else noted(shorten(line.note or "", 150))),
        ]
        text += _some([*rest, *lines.details(line)])
    buttons = [Button(_("Older"), LogPage(press.character, press.kind, found[PAGE - 1].number))] if found[PAGE:] else []
    buttons += [Button(_("Newest"), LogPage(press.character, press.kind))] if press.before else []
    buttons += chapter_button(action)
    return Card(["**" + _("Log") + "**", *(text or [_("Nothing yet.")])], rows=[buttons, *_whispers(found[:PAGE])])


def chapter_button(action: Action) -> list[Button]:
    """For a GM, the button that begins a chapter."""
    return [Button(_("Begin a chapter"), MarkChapter())] if action.is_gm else []


def chapter(ordinal: int, title: str) -> Card:
    """Tell the channel that a chapter begins."""
    return Card([f"### {lines.chapter_heading(ordinal, title)}"])


def luck(found: Luck, character: int) -> Card:
    """Each roller's successes and triggers against what the dice should give, and a button for older rolls."""
    text = ["**" + _("The luck of the dice") + "**"]
    for name, total in sorted(found.totals.items(), key=lambda pair: -pair[1]["rolls"]):
        share = 2 * total["successes"] / total["dice"] - 1 if total["dice"] else 0  # Penalties can leave no dice.
        text.append(
            dotted(
                [
                    bold(name or _("NPCs")),
                    ngettext("{n} roll", "{n} rolls", total["rolls"]),
                    _("luck **{share:+.0%}**").format(share=share),
                    ngettext("{n} botch", "{n} botches", total["botches"]),
                ]
            )
        )
        counted = _("{successes} successes ({expected:.1f} expected) · {triggers} triggers ({sixes:.1f} expected)")
        text.append(small(counted.format(**total, expected=total["dice"] / 2, sixes=total["dice"] / 6)))
    if found.partial:
        text.append(small(_("These are the last {n} rolls.").format(n=RECENT)))
        return Card(text, rows=[[Button(_("All rolls"), AllStats(character))]])
    return Card(text if found.totals else [*text, _("Nothing yet.")])


def counting(press: AllStats) -> Card:
    """Stands in for the statistics of all rolls while the log is read. It stays if the bot stops meanwhile."""
    hint = small(_("If this stays for minutes, I was restarted meanwhile."))
    return Card([_("Counting all rolls…"), hint], rows=[[Button(_("Count again"), press)]])


def undone(line: Line | None) -> Card:
    """What an undo took back."""
    card = _told(line, _("**Undone:** {step}"))
    stays = [small(_("The roll stays in the log, marked."))] if line and (line.rolls or line.throws) else []
    return Card([*card.lines, *stays])


def undone_with_redo(line: Line | None, undoing: int) -> Card:
    """The same, with a button that brings it back. `undoing` is the undo's id in the journal."""
    return undone(line)._replace(rows=[[Button(_("Redo"), Redo(undoing))]])


def redone(line: Line | None) -> Card:
    """What a redo brought back."""
    return _told(line, _("**Brought back:** {step}"))


def party(action: Action, characters: list[Character]) -> Card:
    """These characters' tracks and effects."""
    text = []
    for who in characters:
        state = None if who.can_act else f"**{_(HEALTH[health(who)])}**"
        text.append(dotted([bold(who.name), _("away") if action.away(who.owner) else None, state]))
        text += [small(track_line(who, track)) for track in Track]
        text += [small(dotted(f"◆ {escape(effect.name)}" for effect in who.effects))] if who.effects else []
    return Card(text or [_("No player has a character here yet.")])


def _whispers(page: list[Line]) -> list[Menu]:
    """The log shortens a whisper, and its own message may be in a channel that the table has left."""
    options = [
        (shorten(" ".join((line.note or lines.as_plain_text(line)).split()), 100), str(line.number))
        for line in reversed(page)
        if whispers.is_whisper(line)
    ]
    return [Menu(_("Read a whisper"), ReadWhisper(), options)] if options else []


def _told(line: Line | None, template: str) -> Card:
    if line is None:
        return Card([template.format(step=_("a secret step"))])
    first, *rest = lines.sentences(line)
    return Card([template.format(step=first), *_some([*rest, *lines.details(line)])])


def _some(details: list[str]) -> list[str]:
    more = len(details) - _DETAILS_SHOWN
    return details if more <= 0 else [*details[:_DETAILS_SHOWN], _("and {n} more, in `/log export`").format(n=more)]
