"""Taking a step back, from the journal alone. No feature has an undo of its own."""

from collections.abc import Sequence

from db.history import History, Record
from db.journal import Entry, Event, State, Step
from db.kinds import BY_TAG, Undo
from db.patches import Conflict
from db.table import Table
from play import visibility
from play.action import Action
from play.combat import holding, moves
from play.combat.events import ACTS
from play.events import EventType
from play.hazards.events import CLOUD_LEFT
from play.refusal import Refusal
from play.rolls.events import without_their_rolls
from play.rounds import turns
from play.table import consistency
from play.timers import schedule
from play.words import N_
from rules.character import Character
from rules.fight import Fight
from rules.loot import Loot
from rules.mutagenesis.roster import Roster
from rules.outcomes import Act
from rules.table import Ledger, Setup

LOOKS_BACK = 200
"""Entries searched for a player's last step."""
UNDONE_KEPT = 100
"""The newest undone steps, whose messages' buttons are refused."""

UNDONE = EventType("undo", N_("**Undone:** {step}"))
REDONE = EventType("redo", N_("**Brought back:** {step}"))
"""Each is followed by the events of the entry that it reverses, the first of which is its `step`."""

_MOVES = {
    kind.code
    for kind in (moves.CLOSED_IN, moves.DREW_BACK, ACTS[Act.MOVE], ACTS[Act.RUN], holding.HELD, turns.TURN_ENDED)
}
_AFTER_A_MOVE = {turns.ROUND_ENDED.code, CLOUD_LEFT.code}
_FOLLOWED = N_("Something has followed that step, so it stands. A GM can undo it.")


async def undo(action: Action, history: History) -> Entry:
    """A GM takes back the channel's last change; a player their own last edit or move. Gives it, reversed."""
    record = await (_last_step_for_a_gm if action.is_gm else _own_last_step)(action, history)
    if record is None:
        raise Refusal("There is nothing to undo in this channel.")
    return await _reverse(action, history, record)


def may_be_taken_back(action: Action) -> bool:
    """Whether a player's action is, so far, a move or the end of a turn that they could take back."""
    return not (action.is_gm or action.rolls) and _is_a_move(action.events)


async def take_back(action: Action, history: History, interaction: int) -> Entry:
    """Undo the user's move or End turn that has this id. Refuses anyone else, and one that anything has followed."""
    wanted = await history.one(action.table.id, interaction)
    if wanted and wanted.entry.user != action.user.id:
        raise Refusal("Only the player who did that can take it back. A GM has `/undo`.")
    record = await _own_last_step(action, history) if wanted else None
    if not (record and wanted and record.entry.number == wanted.entry.number):
        raise Refusal(_FOLLOWED)
    return await _reverse(action, history, record)


async def _reverse(action: Action, history: History, record: Record) -> Entry:
    entry = record.entry.but(steps=tuple(step.reversed() for step in record.entry.steps))
    await _apply(action, history, entry, entry.number, UNDONE)
    action.keep_ledger(undone=(*action.ledger.undone, entry.shown_by or entry.interaction)[-UNDONE_KEPT:])
    return entry


async def redo(action: Action, history: History, undoing: int) -> Entry:
    """Reverse the undo that has this id. It takes a GM, except for a player's own step, and never changes the GMs."""
    undone_by = await history.one(action.table.id, undoing)
    record = await history.one(action.table.id, undone_by.entry.reverses or 0) if undone_by else None
    if not undone_by or not record or record.state is not State.UNDONE:
        raise Refusal("That step is not undone any more.")
    entry = record.entry
    if any(map(_changes_gms, entry.steps)):
        raise Refusal("That step changed who is GM, so it cannot be brought back. `/table gm` changes the GMs.")
    own = undone_by.entry.user == entry.user == action.user.id
    if not (own and (_is_an_edit(action, entry) or _is_a_move(entry.events))):
        action.require_gm()
    await _apply(action, history, entry, undone_by.entry.number, REDONE)
    shown = entry.shown_by or entry.interaction
    action.keep_ledger(undone=tuple(other for other in action.ledger.undone if other != shown))
    return entry


def is_reversal(events: Sequence[Event]) -> bool:
    """Whether these are the events of an undo or a redo."""
    return bool(events) and events[0].code in (UNDONE.code, REDONE.code)


def secret_step(action: Action, entry: Entry) -> visibility.Line | None:
    """A step that the table is not told of, as the GM who has undone or redone it may see it. None for any other."""
    if not (entry.secret and action.is_gm):
        return None
    return visibility.seen_by(action.user.id, Record(entry, State.FINAL), as_gm=True)


def require_alive(table: Table, interaction: int) -> None:
    """Refuse a button on the reply to an interaction that has been undone."""
    if (ledger := table.all(Ledger).get(0)) and interaction in ledger.undone:
        raise Refusal("That step was undone, so its buttons no longer work.")


async def _last_step_for_a_gm(action: Action, history: History) -> Record | None:
    """The channel's last change. It asks before passing over any that an erasure has cut."""
    last = record = await history.last_undoable(action.table.id, action.place.channel)
    while record and record.entry.cut:
        record = await history.last_undoable(action.table.id, action.place.channel, record.entry.number)
    if record and record is not last:
        question = N_("The last step concerned someone who has since deleted their data, so it cannot be undone.")
        action.confirm(question, N_("Undo the step before"), f"undo:{record.entry.number}")
    return record or last


async def _own_last_step(action: Action, history: History) -> Record | None:
    """A player's last edit or move here. Refuses if they have rolled since, or if others have built on it."""
    used: set[int] = set()
    searched, followed = 0, False
    async for record in history.newest_first([action.table.id], [action.place.channel]):
        entry, searched = record.entry, searched + 1
        if searched > LOOKS_BACK:
            break
        # What a GM has undone has been seen all the same.
        followed = followed or entry.user != action.user.id or bool(entry.rolls or entry.throws)
        if record.state is State.UNDONE or entry.reverses:
            continue
        if entry.user != action.user.id:
            used.update(entry.characters)
        elif entry.rolls or entry.throws:
            raise Refusal("Your last step was a roll, and a roll stands. A GM can undo what it changed.")
        elif entry.events and entry.events[0].code in _MOVES:
            if followed or not _is_a_move(entry.events):
                raise Refusal(_FOLLOWED)
            if record.state is State.UNDOABLE:
                return record
        elif not _is_an_edit(action, entry):
            raise Refusal("Your last step was more than an edit of a sheet. A GM can undo it.")
        elif used & entry.characters or await _rolled_since(action, history, entry):
            raise Refusal("Someone has used that sheet since your edit. A GM can go back step by step.")
        elif record.state is State.UNDOABLE:
            return record
    return None


def _changes_gms(step: Step) -> bool:
    before_and_after = step.field("gms") if step.concerns(Setup) else None
    return len(set(map(str, before_and_after or ()))) > 1


def _is_a_move(events: Sequence[Event]) -> bool:
    """Any other event may have shown the player something."""
    return bool(events) and all(event.code in _MOVES or event.code in _AFTER_A_MOVE for event in events)


def _is_an_edit(action: Action, entry: Entry) -> bool:
    """Whether a player could have made it. A fight that moved on as they marked themselves out of action counts too."""
    sheets = [step for step in entry.steps if step.concerns(Character)]
    owners = {owner for step in sheets for owner in step.field("owner") or ()}
    owners |= {who.owner for step in sheets if (who := action.characters.get(step.id))}
    if sheets and entry.user not in owners:
        return False
    fell = any(step.sheet and step.sheet.down for step in sheets)
    return all(BY_TAG[step.kind].undo is Undo.PLAYER or (fell and step.concerns(Fight)) for step in entry.steps)


async def _rolled_since(action: Action, history: History, entry: Entry) -> bool:
    for interaction in entry.elsewhere:
        if (settled := await history.one(action.table.id, interaction)) and settled.entry.rolls:
            return True
    for character in entry.characters:
        async for later in history.rolls_since(action.table.id, entry.number, character):
            if any(roll.character == character for roll in later.rolls):
                return True
    return False


async def _apply(action: Action, history: History, entry: Entry, since: int, event: EventType) -> None:
    """Refuses where an entry after the number `since` has changed the same entity, and still stands."""
    if entry.number <= action.ledger.barrier:
        raise Refusal("That step was before an import or a link, and cannot be reversed.")
    if entry.cut:
        raise Refusal("That step concerned someone who has since deleted their data, and cannot be reversed.")
    await _require_unchanged(action, history, entry.steps, since)
    for step in entry.steps:
        current = action.table.all(BY_TAG[step.kind].type).get(step.id)
        try:
            after = step.applied_to(current)
        except Conflict:
            raise _changed_since(action, step) from None
        if after:
            action.table.put(after)
        elif current:
            action.table.drop(current)
    if flaw := consistency.flaw(action.table):
        raise Refusal("A later change depends on that step: {flaw}", flaw=flaw)
    action.reverses = entry.interaction
    told = without_their_rolls(entry) if visibility.may_read(entry, 0, is_gm=True) else ()
    action.events += [event(), *(each.but(for_gms=each.for_gms or entry.secret) for each in told)]
    # A wait that comes back starts afresh. An edit of a sheet, a roster or loot brings none back.
    if any(
        step.concerns(Setup) or (BY_TAG[step.kind].in_channel and not (step.concerns(Roster) or step.concerns(Loot)))
        for step in entry.steps
    ):
        schedule.restart(action)
    if (fight := action.fight) and any(step.id == fight.id for step in entry.steps):
        turns.call_again(action)


async def _require_unchanged(action: Action, history: History, steps: Sequence[Step], since: int) -> None:
    changed = {(step.kind, step.id): step for step in steps}
    async for later in history.changes_since(action.table.id, since, steps[0].id if len(steps) == 1 else None):
        for step in () if later.cut else later.steps:
            if (step.kind, step.id) in changed:
                raise _changed_since(action, step)


def _changed_since(action: Action, step: Step) -> Refusal:
    who = action.characters.get(step.id)
    if who and (action.is_gm or not who.npc):
        return Refusal("{name} has changed since that step, perhaps in another thread. Undo that first.", name=who.name)
    return Refusal("A later change depends on that step, perhaps in another thread. Undo that first.")
