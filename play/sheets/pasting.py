"""Bringing printed profiles to a table as NPCs, and correcting one afterwards.

The journal keeps each profile's text with the action that read it, which is where a card's buttons find it again.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from db.history import Record
from play import cast
from play.action import Action
from play.effects import MOST_EFFECTS
from play.events import EventType
from play.files.imports.found import Found
from play.files.imports.printed import plain_name
from play.files.imports.recognition import plain_text
from play.files.parsing import parsed
from play.reading import profiles
from play.reading.matching import SECOND_CHARACTER, fold, free_name
from play.reading.profiles import Printed, Reading
from play.reading.typed import read_name
from play.refusal import Refusal
from play.sheets import characters, importing
from play.sheets.advancement import LONGEST_NOTES
from play.words import N_, _, some_of
from rules.character import Character
from rules.compendium import on_sheets
from rules.effect import Lasts
from rules.traits import Track

T = TypeVar("T")

PROFILES_READ = EventType("profiles_read", N_("Read from a printed profile: {who}."))

_BETWEEN_TEXTS = "\f"


class Pasted(NamedTuple):
    """An NPC with the profile that it comes from. `text` reads as the same profile again."""

    npc: Character
    reading: Reading
    text: str


async def read(text: str, name: str | None = None) -> list[Pasted]:
    """The profiles in a text, if it has any. Refuses a `name` for several."""
    return await parsed(partial(_read, name=name), text)


def read_file(data: bytes) -> list[Pasted]:
    """The profiles in a text file. A file of another kind has none. It blocks, so call it through `parsed`."""
    return _read(plain_text(data) or "", None)


def required(found: list[T]) -> list[T]:
    """The profiles that were found in a text. Refuses an empty list."""
    if not found:
        raise Refusal("I found no profile. One has headings such as `INITIATIVE:`, `ATTACK:` and `DEFENSE:`.")
    return found


def _read(text: str, name: str | None) -> list[Pasted]:
    every = profiles.split_profiles(text)
    if name and every[1:]:
        raise Refusal("That text has {n} profiles, which keep their own names. Leave the name out.", n=len(every))
    return [_pasted(each._replace(name=read_name(name) if name else plain_name(each.name))) for each in every]


def _pasted(printed: Printed) -> Pasted:
    reading = profiles.read_profile(printed, LONGEST_NOTES)
    return Pasted(on_sheets.with_own_skills(reading.character), reading, profiles.as_text(printed))


def plan(action: Action, pasted: Sequence[Pasted]) -> importing.Plan:
    """What the profiles would add and change. As in any import, an NPC of the same name is updated."""
    action.require_gm()
    return importing.plan(action, Found("", _with_names(action, pasted)), as_npc=True)


def _with_names(action: Action, pasted: Sequence[Pasted]) -> list[Character]:
    named = [each.npc for each in pasted if each.reading.named]
    if len(named) == len(pasted):
        return named
    taken, sheets = {fold(npc.name) for npc in (*cast.owned_by(action, None), *named)}, []
    for npc, reading, _text in pasted:
        name = npc.name if reading.named else free_name(_("Unnamed"), taken, SECOND_CHARACTER)
        taken.add(fold(name))
        sheets.append(npc.but(name=name))
    return sheets


def store(action: Action, planned: importing.Plan, pasted: Sequence[Pasted]) -> list[Pasted]:
    """Store a plan whose changes have been confirmed. Gives the profiles with the NPCs as the table has them."""
    stored = [
        each._replace(npc=npc) for each, npc in zip(pasted, importing.store(action, planned).characters, strict=True)
    ]
    _record(action, stored)
    action.ask_for_preset()
    return stored


def _earlier(action: Action, record: Record | None) -> dict[int, str]:
    """By id, the text of each NPC that an earlier action read and the table still has. Refuses anyone but a GM."""
    action.require_gm()
    texts: dict[int, str] = {}
    for event in record.entry.events if record else ():
        who, joined = event.facts.get("who"), event.secrets.get("profiles")
        if event.code == PROFILES_READ.code and isinstance(who, tuple) and isinstance(joined, str):
            texts |= zip([named.id for named in who], joined.split(_BETWEEN_TEXTS), strict=False)
    npcs = {npc.id for npc in cast.owned_by(action, None)}
    if not (left := {npc: text for npc, text in texts.items() if npc in npcs}):
        raise Refusal("That character is no longer here.")
    return left


def npcs_of(action: Action, record: Record | None, only: int = 0) -> list[Character]:
    """The NPCs that an earlier action read, as the table has them now, or the one with the id `only`."""
    npcs = [action.characters[npc] for npc in _earlier(action, record)]
    return [cast.find(action, only, npcs)] if only else npcs


def with_ids(action: Action, typed: str) -> str:
    """Turn lines such as `3 Thug` into a comma list for a fight. A name becomes an id, since it may hold a comma."""
    ids = {fold(npc.name): f"#{npc.id}" for npc in characters.npcs(action)}
    entries = []
    for line in filter(None, map(str.strip, typed.splitlines())):
        count, _space, name = line.partition(" ")
        counted = f"{count} {ids[fold(name)]}" if count.rstrip("x×").isdecimal() and fold(name) in ids else line
        entries.append(ids.get(fold(line), counted))
    return ", ".join(entries)


def text_of(action: Action, record: Record | None, npc_id: int) -> str:
    """The profile of one NPC of an earlier action, under the name that it has now."""
    return profiles.as_text(_printed(action, record, npc_id)[1])


def one_of(action: Action, record: Record | None, npc_id: int) -> Pasted:
    """One NPC of an earlier action, with what was read for it."""
    npc, printed = _printed(action, record, npc_id)
    return _pasted(printed)._replace(npc=npc)


def _printed(action: Action, record: Record | None, npc_id: int) -> tuple[Character, Printed]:
    (npc,) = npcs_of(action, record, npc_id)
    first, *_others = required(profiles.split_profiles(_earlier(action, record)[npc.id]))
    return npc, first._replace(name=npc.name)


def correct(action: Action, npc_id: int, pasted: Sequence[Pasted]) -> Pasted:
    """Replace an NPC's sheet, and that of its copies in this fight, with a corrected profile.

    Refuses several profiles, and a name that another NPC has.
    """
    old = cast.find(action, npc_id, characters.npcs(action))
    if pasted[1:]:
        raise Refusal("That text has {n} profiles, and a correction takes one.", n=len(pasted))
    (new,) = pasted
    sheet = importing.tidied(Found(""), on_sheets.by_table_rules(new.npc, action.setup.advanced))
    # An item keeps its id, by which a fight knows the weapon in hand.
    ids = {item.name: item.id for item in old.gear}
    sheet = sheet.but(gear=tuple(item.but(id=ids.get(item.name) or action.table.new_id()) for item in sheet.gear))
    npc = _replaced(old, sheet).but(name=sheet.name if new.reading.named else old.name)
    characters.require_free_name(action, npc)
    if npc == old:
        raise Refusal("That gives the sheet that {name} has already.", name=old.name)
    _confirm_lost_gear(action, old, sheet)
    cast.change_copies(action, old, lambda copy: _replaced(copy, sheet))
    corrected = new._replace(npc=action.save(npc))
    _record(action, [corrected])
    return corrected


def _confirm_lost_gear(action: Action, old: Character, sheet: Character) -> None:
    """What the corrected text leaves out may have come from play, as a player's gift does."""
    holders = [old, *(copy for copy in cast.combatants(action) if copy.copy_of == old.id)]
    if lost := sorted({item.name for who in holders for item in who.gear} - {item.name for item in sheet.gear}):
        question = N_("The corrected profile takes these from {name}: {items}.")
        action.confirm(question, N_("Take them"), f"lost:{lost}", name=old.name, items=some_of(lost, 10))


def _replaced(old: Character, sheet: Character) -> Character:
    """All that a profile gives is new. Ego spent, wounds and passing effects come from play, and stay.

    So does money of which the profile says nothing.
    """
    passing = [effect for effect in old.effects if effect.lasts is not Lasts.ALWAYS or effect.state]
    played = {track: marked for track, marked in old.marked.items() if track is not Track.SPORES}
    return old.but(
        attributes=sheet.attributes,
        skills=sheet.skills,
        pools=sheet.pools,
        raised=sheet.raised,
        marked=played | sheet.marked,
        permanent_spores=sheet.permanent_spores,
        effects=(*sheet.effects, *passing)[:MOST_EFFECTS],
        gear=sheet.gear,
        money=sheet.money or old.money,
        dinars=sheet.dinars or old.dinars,
        profile=sheet.profile,
    ).within_maxima()


def _record(action: Action, stored: Sequence[Pasted]) -> None:
    texts = _BETWEEN_TEXTS.join(each.text for each in stored)
    action.events.append(PROFILES_READ({"profiles": texts}, for_gms=True, who=[each.npc for each in stored]))
