"""Taking a step back, from the journal alone. No feature has an undo of its own."""

from collections.abc import Sequence

from db.history import History, Record
from db.journal import Change, Entry, State
from db.table import Table
from play.combat import turns
from play.refusal import Refusal
from play.scene import Scene
from play.table import soundness
from play.timers import schedule
from play.words import N_
from rules.character import Character
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.gear import Design
from rules.holding import Holding
from rules.mutagenesis.battle import Battle
from rules.open_roll import OpenRoll
from rules.table import Ledger, Player, Setup

LOOKS_BACK = 200
"""Entries searched for a player's last step."""
DEAD_MESSAGES = 100


async def undo(scene: Scene, history: History) -> Entry:
    """A GM takes back the channel's last change; a player takes back their own last edit."""
    if scene.is_gm:
        record = await _last_whole_step(scene, history)
    else:
        record = await _own_last_edit(scene, history)
    if record is None:
        raise Refusal("There is nothing to undo in this channel.")
    entry = record.entry
    _apply(scene, entry, [Change(change.after, change.before) for change in entry.steps])
    scene.keep_ledger(undone=(*scene.ledger.undone, entry.shown_by or entry.interaction)[-DEAD_MESSAGES:])
    return entry


async def redo(scene: Scene, history: History, undoing: int) -> Entry:
    """Reverse the undo that has this id."""
    undone_by = await history.one(scene.table.id, undoing)
    record = await history.one(scene.table.id, undone_by.entry.reverses or 0) if undone_by else None
    if not undone_by or not record or record.state is not State.UNDONE:
        raise Refusal("That step is not undone any more.")
    entry = record.entry
    if any(map(_changes_gms, entry.steps)):
        raise Refusal("That step changed who is GM, so it cannot be brought back. `/table gm` changes the GMs.")
    if not (undone_by.entry.user == entry.user == scene.user.id and _is_an_edit(entry)):
        scene.require_gm()
    _apply(scene, entry, entry.steps)
    shown = entry.shown_by or entry.interaction
    scene.keep_ledger(undone=tuple(other for other in scene.ledger.undone if other != shown))
    return entry


def require_alive(table: Table, interaction: int) -> None:
    if (ledger := table.all(Ledger).get(0)) and interaction in ledger.undone:
        raise Refusal("That step was undone, so its buttons no longer work.")


async def _last_whole_step(scene: Scene, history: History) -> Record | None:
    last = record = await history.last_undoable(scene.table.id, scene.place.channel)
    while record and record.entry.cut:
        record = await history.last_undoable(scene.table.id, scene.place.channel, record.entry.number)
    if record and record is not last:
        question = N_("The last step concerned someone who has since deleted their data, so it cannot be undone.")
        scene.confirm(question, N_("Undo the step before"), f"undo:{record.entry.number}")
    return record or last


def _changes_gms(change: Change) -> bool:
    before, after = (state.gms if isinstance(state, Setup) else () for state in (change.before, change.after))
    return before != after


async def _own_last_edit(scene: Scene, history: History) -> Record | None:
    used: set[int] = set()
    searched = 0
    async for record in history.newest_first([scene.table.id], [scene.place.channel]):
        entry, searched = record.entry, searched + 1
        if searched > LOOKS_BACK:
            break
        if record.state is State.UNDONE or entry.reverses:
            continue
        if entry.user != scene.user.id:
            used.update(entry.concerns)
        elif entry.rolls or entry.throws:
            raise Refusal("Your last step was a roll, and a roll stands. A GM can undo what it changed.")
        elif not _is_an_edit(entry):
            raise Refusal("Your last step was more than an edit of a sheet. A GM can undo it.")
        elif used.intersection(entry.concerns) or await _rolled_since(scene, history, entry):
            raise Refusal("Someone has used that sheet since your edit. A GM can go back step by step.")
        elif record.state is State.UNDOABLE:
            return record
    return None


def _is_an_edit(entry: Entry) -> bool:
    """Whether a player could have made it. A fight that moved on as they marked themselves out of action counts too."""
    owners = {who.owner for c in entry.steps for who in (c.before, c.after) if isinstance(who, Character)}
    if owners and entry.user not in owners:
        return False
    sheets = [
        (c.before, c.after) for c in entry.steps if isinstance(c.before, Character) and isinstance(c.after, Character)
    ]
    fell = any(before.can_act and not after.can_act for before, after in sheets)
    kinds = (Character, Player, Design, Holding, *([Fight] if fell else []))
    return all(isinstance(change.entity, kinds) for change in entry.steps)


async def _rolled_since(scene: Scene, history: History, entry: Entry) -> bool:
    return any([await history.used_since(scene.table.id, entry.number, who) for who in entry.concerns])


def _apply(scene: Scene, entry: Entry, changes: Sequence[Change]) -> None:
    if entry.number <= scene.ledger.barrier:
        raise Refusal("That step was before an import or a link, and cannot be reversed.")
    if entry.cut:
        raise Refusal("That step concerned someone who has since deleted their data, and cannot be reversed.")
    for change in changes:
        if scene.table.all(type(change.entity)).get(change.entity.id) != change.before:
            raise _changed_since(scene, change)
        if change.after:
            scene.table.put(change.after)
        else:
            scene.table.drop(change.entity)
    if flaw := soundness.flaw(scene.table):
        raise Refusal("A later change depends on that step: {flaw}", flaw=flaw)
    scene.reverses = entry.interaction
    # A wait that comes back starts afresh. An edit of a sheet brings none back.
    if any(isinstance(change.entity, Fight | OpenRoll | ComplexCheck | Battle | Setup) for change in changes):
        schedule.restart(scene)
    if any(isinstance(change.entity, Fight) and change.entity.channel == scene.place.channel for change in changes):
        turns.call_again(scene)


def _changed_since(scene: Scene, change: Change) -> Refusal:
    entity = change.entity
    if isinstance(entity, Character) and (scene.is_gm or not entity.npc):
        return Refusal(
            "{name} has changed since that step, perhaps in another thread. Undo that first.", name=entity.name
        )
    return Refusal("A later change depends on that step, perhaps in another thread. Undo that first.")
