"""A whisper as the channel and as its readers see it, and the secret rolls that wait for a GM."""

from cogs.boundary.card import Button, Card, Menu, Tone
from cogs.boundary.text import bold, dotted, escape, shorten, small
from cogs.log import lines
from cogs.parts.rolls import basis, noted
from cogs.parts.times import moment
from cogs.parts.whispers import ReadWhisper, show_menus
from cogs.whispers.presses import MarkSeen, OpenSecretRoll, Reply
from play.action import Action
from play.table.secret_rolls import Unseen
from play.table.whispers import Sent
from play.visibility import Line
from play.words import _, ngettext, some_of

_NAMES_SHOWN = 10
_ROLLS_SHOWN = 4


def notice(sent: Sent) -> Card:
    """Tells the channel that there is a whisper, and pings those whom it is for."""
    sentence = _("{who} whispers to {names}.") if sent.to else _("{who} whispers to the GM.")
    line = sentence.format(who=bold(sent.sender), names=some_of(map(bold, sent.to), _NAMES_SHOWN))
    read = Button(_("Read"), ReadWhisper(sent.number), main=True)
    return Card([line], rows=[[read]], pings=sent.pings, call=_("A whisper for you"))


def whisper(action: Action, line: Line) -> Card:
    """A whisper in full, with a button to answer it."""
    headline, *listeners = lines.sentences(line)
    text = [headline, *([escape(line.note)] if line.note else []), *lines.details(line)]
    footer = small(dotted([moment(line.at, "f"), " ".join(listeners[:_NAMES_SHOWN])]))
    return Card(
        [*text, footer], rows=[[Button(_("Reply") if action.is_gm else _("Reply to the GM"), Reply(line.number))]]
    )


def unseen_rolls(action: Action, unseen: Unseen | None) -> Card:
    """The oldest secret rolls that the GM has yet to see, with the buttons that take them off the list."""
    text = [_("**Secret rolls that you have not seen**")]
    if unseen is None:
        return Card([*text, _("Nothing.")])
    for _entry, channel, line in unseen.first:
        place = f"<#{channel}>" if 0 < channel != action.place.channel else None
        text += [small(dotted([moment(line.at), lines.heading(action, line), place]))]
        text += [*map(lines.roll_line, line.rolls[:_ROLLS_SHOWN]), *noted(line.note and shorten(line.note, 150))]
    buttons = [Button(_("Seen"), MarkSeen(unseen.first[-1][2].number), main=True)]
    if more := unseen.total - len(unseen.first):
        text.append(small(_("and {n} more").format(n=more)))
        buttons.append(Button(_("Mark all as seen"), MarkSeen(unseen.newest)))
    options = [
        (dotted([str(at), line.rolls[0].name, basis(line.rolls[0])]), str(entry))
        for at, (entry, _channel, line) in enumerate(unseen.first, 1)
    ]
    return Card(text, Tone.CALL, [buttons, Menu(_("Open one, to show it to a player"), OpenSecretRoll(), options)])


def unseen_elsewhere(totals: list[tuple[int, int]]) -> Card:
    """How many secret rolls wait at each of the GM's other tables."""
    return Card([f"<#{table}> {unseen_line(total)}" for table, total in totals], Tone.CALL)


def unseen_line(total: int) -> str:
    """How many secret rolls wait for a GM."""
    return ngettext("{n} secret roll that you have not seen", "{n} secret rolls that you have not seen", total)


def secret_roll(action: Action, entry: int, line: Line) -> Card:
    """A secret roll with all of its note, and the menu that shows it to a player."""
    text = [small(dotted([moment(line.at, "f"), lines.heading(action, line)])), *noted(line.note, whole=True)]
    return Card([*text, *map(lines.roll_line, line.rolls)], rows=show_menus(action, entry))
