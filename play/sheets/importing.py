"""Bringing a file's characters, NPCs and gear to a table."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from play import cast, reserve
from play.action import Action
from play.belongings import armoury
from play.belongings.gear import MOST_ITEMS
from play.effects import MOST_EFFECTS
from play.events import EventType
from play.files.imports import printed
from play.files.imports.found import FOUNDRY, Found, Remark
from play.files.unreadable import Unreadable
from play.reading.effect_names import name_among
from play.reading.matching import fold, free_name, name_key, namesake, spelling
from play.reading.typed import tidy_name
from play.refusal import Refusal
from play.sheets import advancement, characters, events, merging, private_notes, sheet_limits
from play.words import N_, _
from rules.character import Character
from rules.compendium import Listing, Section, by_id, on_sheets
from rules.effect import Effect
from rules.gear import Design, Item
from rules.known_potential import KnownPotential
from rules.origins import ORIGINS
from rules.saved_roll import SavedRoll

Named = TypeVar("Named", Item, Effect, SavedRoll, Character)

MOST_POTENTIALS = 500
POTENTIALS_IMPORTED = EventType("potentials_imported", N_("A pack brings Potentials to the table: {n}."))

_DAMAGED = "damaged"
_UNREADABLE = {
    "pdf": N_(
        "That is a PDF, which I cannot read. Paste its traits into `/character set`, or export JSON from your tool."
    ),
    "image": N_("That is a picture. `/character portrait` takes a picture's address; this takes a JSON file."),
    "zip": N_("That is a zip file. Attach the JSON file in it, or use `/table import` for a whole table."),
    "text": N_(
        "That is not a JSON file, and holds no printed profile. Paste its traits into `/character set`, "
        "or export JSON from your tool."
    ),
    "cut": N_("That JSON file is cut off or damaged, at line {detail}. Export it again."),
    "limits": N_("That file is past the limits: 64 levels of nesting, 500,000 values and 1,000 records."),
    "newer": N_("That file is from a newer katharsys. Ask the host to upgrade this one."),
    _DAMAGED: N_("That file is damaged, and nothing was imported: {detail}"),
    "next": N_("That is from degenesisnext, the unfinished rewrite for Foundry. Export from the degenesis system."),
    "other game": N_("That is from Foundry VTT, but is no Degenesis actor, gear or Potential (system: {detail})."),
    "unknown": N_("I do not know that JSON file. I read my own export, Foundry VTT's, and Noret's and Parasite's."),
}


class Plan(NamedTuple):
    """What an import would store. Each pair is what the table has under a name, if anything, and its new state."""

    found: Found
    sheets: list[tuple[Character | None, Character]]
    designs: list[tuple[Design | None, Item]]
    potentials: list[Effect]
    """Those that neither the compendium nor the table has."""
    private_notes: str
    """The first sheet's, if the file adds to them."""

    @property
    def changes_nothing(self) -> bool:
        """Whether the table already has everything just as the file gives it."""
        same = [old == new for old, new in self.sheets] + [bool(old and old.item == new) for old, new in self.designs]
        return bool(same or self.found.potentials) and all(same) and not (self.potentials or self.private_notes)


class Imported(NamedTuple):
    """What an import stored. `updated` says whether any of the characters was at the table before."""

    found: Found
    characters: list[Character]
    items: list[Item]
    potentials: list[Effect]
    updated: bool


def refusal_of(error: Unreadable) -> Refusal:
    """Why a file was not read, in words."""
    return Refusal(_UNREADABLE[error.kind], detail=error.detail)


def plan(action: Action, found: Found, *, as_npc: bool) -> Plan:
    """Work out what a file would add and change, without storing it.

    One player's character is the user's. NPCs, packs of actors and packs of gear take a GM.
    """
    for_gm = as_npc or len(found.characters) > 1 or any(sheet.npc for sheet in found.characters)
    if for_gm or found.items or found.potentials:
        action.require_gm(N_("That file holds NPCs or a pack, which only a GM can import."))
    owner = None if for_gm else action.user.id
    sheets = [
        tidied(found, on_sheets.by_table_rules(sheet, action.setup.advanced)).but(owner=owner)
        for sheet in _distinct(found.characters)
    ]
    known = _namesakes(cast.owned_by(action, owner), sheets)
    reserve.require_room(action, known.count(None))
    planned = [_planned_sheet(found, old, sheet) for old, sheet in zip(known, sheets, strict=True)]
    notes = _planned_notes(action, found, planned[0][0]) if found.private_notes else ""
    return Plan(found, planned, _planned_designs(action, found), _new_potentials(action, found), notes)


def _namesakes(held: list[Character], sheets: list[Character]) -> list[Character | None]:
    """For each sheet, the character whom it updates."""
    alike = characters.all_named(map(cast.name_of, sheets), held)
    key = name_key(map(cast.name_of, alike), map(cast.name_of, sheets))
    known = {key(who.name): who for who in alike}
    return [known.get(key(sheet.name)) for sheet in sheets]


def store(action: Action, planned: Plan) -> Imported:
    """Store a plan. The caller has had its changes confirmed."""
    stored = [
        _update(action, sheet) if old else characters.store_new(action, sheet, action.table.new_id())
        for old, sheet in planned.sheets
    ]
    for design, item in planned.designs:
        action.table.put(design.but(item=item) if design else Design(action.table.new_id(), item, action.user.id))
    for effect in planned.potentials:
        action.table.put(KnownPotential(action.table.new_id(), effect))
    items = [item for _design, item in planned.designs]
    _record(action, planned, stored)
    if planned.private_notes:
        private_notes.store(action, stored[0], planned.private_notes)
    return Imported(planned.found, stored, items, planned.potentials, any(old for old, _sheet in planned.sheets))


def _record(action: Action, planned: Plan, stored: list[Character]) -> None:
    sheets = [(old, new) for (old, _planned), new in zip(planned.sheets, stored, strict=True)]
    if added := [new for old, new in sheets if not old]:
        action.events.append(events.IMPORT_ADDED(who=added))
    if updated := [new for old, new in sheets if old and old != new]:
        action.events.append(events.IMPORT_UPDATED(who=updated))
    if items := [new for old, new in planned.designs if not old or old.item != new]:
        action.events.append(
            events.IMPORT_DESIGNS(n=len(items)) if items[1:] else events.IMPORT_DESIGNS(item=items[0].name)
        )
    if planned.potentials:
        action.events.append(POTENTIALS_IMPORTED(n=len(planned.potentials)))


def _without_doubles(found: Found, sheet: Character) -> Character:
    """The sheet without the modifiers that its user entered for bonuses which the bot applies by itself."""
    applied, kept = [effect for effect in sheet.acting if effect.listed], []
    for effect in sheet.effects:
        if any(printed.stands_for(effect, other) for other in applied):
            found.remark(Remark.PRINTED_INSTEAD, effect.name)
            found.withdraw(Remark.SITUATIONAL, effect.name)
        else:
            kept.append(effect)
    own = [effect for effect in kept if not effect.listed]
    return sheet.but(
        effects=tuple(
            effect.but(name=name_among(own, listing)) if (listing := _namesake_of(own, effect)) else effect
            for effect in kept
        )
    )


def _namesake_of(own: list[Effect], effect: Effect) -> Listing | None:
    """The listing of a printed effect that shares its name with one of the user's own."""
    return by_id(effect.listed) if namesake(effect.name, own, cast.name_of) else None


def tidied(found: Found, sheet: Character) -> Character:
    """A sheet from outside as a table keeps it, with no namesakes among its things. Refuses one past the limits."""
    if found.has_modifiers:
        sheet = _without_doubles(found, sheet)
    for extra in (*sheet.gear[MOST_ITEMS:], *sheet.effects[MOST_EFFECTS:]):
        found.remark(Remark.LEFT_OUT, cast.name_of(extra))
    origins = {kind: advancement.origin(kind, getattr(sheet.profile, kind)) for kind in ORIGINS}
    sheet = sheet.but(
        gear=tuple(_distinct(sheet.gear[:MOST_ITEMS])),
        effects=tuple(_distinct(sheet.effects[:MOST_EFFECTS])),
        saved_rolls=tuple(_distinct(sheet.saved_rolls)),
        profile=sheet.profile.but(**origins),
        portrait=sheet.portrait if characters.PORTRAIT.fullmatch(sheet.portrait or "") else None,
    )
    if part := sheet_limits.misfit(sheet):
        detail = f"{sheet.name}: {part}"
        raise Refusal(_UNREADABLE[_DAMAGED], detail=detail)
    return sheet


def _distinct(things: Sequence[Named]) -> list[Named]:
    """Things are chosen by name, so namesakes get a number."""
    named: dict[str, Named] = {}
    for thing in things:
        name = free_name(tidy_name(thing.name) or _("Unnamed"), named, "{:.55} {}", spelling)
        named[spelling(name)] = thing.but(name=name)
    return list(named.values())


def _planned_sheet(found: Found, old: Character | None, sheet: Character) -> tuple[Character | None, Character]:
    new = merging.merged(old, _in_currency_of(old, sheet, found)) if old else sheet
    if sheet.profile.notes not in new.profile.notes:
        found.remark(Remark.LEFT_OUT, _("Notes"))
    return old, new


def _in_currency_of(held: Character, filed: Character, found: Found) -> Character:
    """Foundry has one field for money. Its Dinars are the sheet's Drafts if the sum is equal or names no currency."""
    in_their_place = held.money and filed.dinars and not (held.dinars or filed.money)
    same_money = in_their_place and (found.unnamed_currency or (found.source == FOUNDRY and held.money == filed.dinars))
    return filed.but(money=filed.dinars, dinars=0) if same_money else filed


def _planned_notes(action: Action, found: Found, old: Character | None) -> str:
    kept = private_notes.text_of(action, old) if old else ""
    both = private_notes.joined(kept, found.private_notes)
    if both is None:
        found.remark(Remark.LEFT_OUT, _("Private notes"))
    return both if both and both != kept else ""


def _update(action: Action, sheet: Character) -> Character:
    return action.save(sheet.but(gear=tuple(item.but(id=item.id or action.table.new_id()) for item in sheet.gear)))


def _new_potentials(action: Action, found: Found) -> list[Effect]:
    known = {fold(each.effect.name) for each in action.table.all(KnownPotential).values()}
    new = {
        fold(name): effect.but(name=name)
        for effect in found.potentials
        if (name := tidy_name(effect.name)) and fold(name) not in known
        if not printed.listing_for(name, [Section.POTENTIALS])
    }
    effects, room = list(new.values()), max(0, MOST_POTENTIALS - len(known))
    for effect in effects[room:]:
        found.remark(Remark.LEFT_OUT, effect.name)
    return effects[:room]


def _planned_designs(action: Action, found: Found) -> list[tuple[Design | None, Item]]:
    if not found.items:
        return []
    planned = []
    designs = {fold(design.item.name): design for design in action.table.all(Design).values() if not design.for_gms}
    room = armoury.MOST_DESIGNS - len(action.table.all(Design))
    for item in _distinct(found.items):
        old = designs.get(fold(item.name))
        new = merging.merged_item(old.item, item) if old else item
        if sheet_limits.valid_item(new) and (old or room > 0):
            planned.append((old, new))
            room -= old is None
        else:
            found.remark(Remark.LEFT_OUT, item.name)
    return planned
