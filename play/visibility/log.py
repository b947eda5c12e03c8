"""Journal entries without what their reader may not know."""

from typing import NamedTuple

from db.history import Record
from db.journal import SETTLED, Audience, Entry, Event, Fact, Named, State
from play.visibility.audience import may_read
from play.visibility.views import OPEN, for_players
from play.words import _
from rules.check import Roll
from rules.fight import Fight
from rules.sheet_change import SheetChange
from rules.throw import Throw


class Line(NamedTuple):
    """A journal entry without what its reader may not know. Every view and export of the log is made from these."""

    number: int
    at: int
    user: int
    action: str
    note: str | None
    rolls: list[Roll]
    events: list[Event]
    sheets: dict[int, SheetChange]
    """By character."""
    undone: bool
    secret: bool
    in_fight: bool
    throws: tuple[Throw, ...]
    channel: int
    message: int
    """The id of its message or else of its interaction, which is just older. Not above 0 if it has neither."""
    disclosed: list[Roll]
    """Those of its rolls that it only shows."""

    def concerns(self, character: int) -> bool:
        """Whether it shows a roll of this character, or a change to their sheet."""
        return character in self.sheets or any(roll.character == character for roll in self.rolls)


OPEN.add(Line)  # `seen_by` has taken out what its reader may not know.


def seen_by(user: int, record: Record, *, as_gm: bool) -> Line | None:
    """None for an entry that this user may not know of, or that only kept the bot's own books."""
    entry = record.entry
    did_something = entry.rolls or entry.throws or entry.steps or entry.barrier or entry.cut
    tells_something = entry.readers or entry.note or entry.action == SETTLED
    if not (did_something or tells_something) or not may_read(entry, user, is_gm=as_gm):
        return None
    sheets = {step.id: step.sheet for step in entry.steps if step.sheet and (as_gm or not step.sheet.npc)}
    disclosed = [] if as_gm or not entry.disclosed else _shown(entry.disclosed, Audience.TABLE)
    audience = Audience.TABLE if user in entry.readers else entry.audience
    if as_gm:
        rolls = list(entry.rolls)
    elif audience is Audience.DICE_ONLY and disclosed:  # A post's own first rolls, each as its card has shown it.
        rolls, disclosed = [*disclosed, *_shown(entry.rolls[len(entry.disclosed) :], audience)], []
    else:
        rolls = [*disclosed, *_shown(entry.rolls, audience)]
    return Line(
        entry.number,
        entry.at,
        entry.user,
        entry.action,
        entry.whisper or entry.note,
        rolls,
        list(entry.events) if as_gm else [_event(event) for event in entry.events if not event.for_gms],
        sheets,
        record.state is State.UNDONE,
        entry.audience not in (Audience.TABLE, Audience.DICE_ONLY),
        bool(entry.steps) and any(step.concerns(Fight) for step in entry.steps),
        entry.throws,
        entry.channel,
        entry.message or entry.shown_by or entry.interaction,
        disclosed,
    )


def told_to_the_table(entry: Entry) -> Line | None:
    """An entry as a public card may tell it, or None if it is secret."""
    return seen_by(0, Record(entry, State.FINAL), as_gm=False) if not entry.secret else None


def _shown(rolls: tuple[Roll, ...], audience: Audience) -> list[Roll]:
    return [seen for roll in rolls if (seen := for_players(roll, audience)).shown]


def _event(event: Event) -> Event:
    for fact in event.facts.values():
        for who in fact if type(fact) is tuple else ():
            if who.hidden:
                return Event(event.code, {name: _fact(fact) for name, fact in event.facts.items()})
    return Event(event.code, event.facts) if event.secrets else event


def _fact(fact: Fact) -> Fact:
    """Those whom the players have not seen go unmentioned or, if that leaves nobody, pass as the GM."""
    if not (isinstance(fact, tuple) and fact):
        return fact
    return tuple([who for who in fact if not who.hidden]) or (Named(_("The GM")),)
