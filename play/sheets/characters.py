"""Making, changing and parting with characters and NPCs."""

import re
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from play import cast, reserve, visibility
from play.action import Action, User
from play.cast import To
from play.combat import seating
from play.reading.matching import fold, fold_names
from play.reading.typed import read_amount, read_name, within
from play.refusal import Refusal
from play.sheets import events, typed_traits
from play.terms import trait_name
from play.words import N_
from rules.character import Character
from rules.compendium import on_sheets
from rules.table import Player
from rules.traits import Skill, Track

PORTRAIT = re.compile(r"https://[a-z0-9-]+(\.[a-z0-9-]+)+/[!-~]{1,1000}", re.IGNORECASE)


class Edit(NamedTuple):
    """A sheet before and after a change, for the card that shows it."""

    before: Character
    after: Character
    left_out: Sequence[str] = ()
    """Pasted lines that held no trait."""


def create(action: Action, name: str, traits: str | None) -> Edit:
    """Make a character for the user, who then plays it. Refuses a name that they already use, and a full table."""
    edit = _add(action, name, action.user.id, traits)
    _activate(action, action.user, edit.after)
    action.events.append(events.CREATED(who=edit.after))
    return edit


def add_npc(action: Action, name: str, traits: str | None) -> Edit:
    """Make an NPC. Refuses anyone but a GM, a name that another NPC has, and a full table."""
    action.require_gm()
    edit = _add(action, name, None, traits)
    action.events.append(events.NPC_ADDED(who=edit.after))
    return edit


def npcs(action: Action) -> list[Character]:
    """The NPCs by name, without their numbered copies. Refuses anyone but a GM."""
    action.require_gm()
    return sorted(cast.owned_by(action, None), key=lambda npc: fold(npc.name))


def roster(action: Action) -> list[Character]:
    """The players' characters, the user's own first."""
    theirs = [who for who in action.characters.values() if not who.npc and not who.extra]
    return sorted(theirs, key=lambda who: (who.owner != action.user.id, fold(who.name)))


def readable(action: Action, who: cast.Who) -> Character:
    """The sheet to show. Anyone may read a player's; an NPC's takes a GM, and makes the reply private."""
    character = cast.controlled(action, None, To.EDIT) if who is None else cast.find(action, who)
    visibility.shows_figures_of(action, character)
    return cast.require_sheet(cast.require_control(action, character) if character.npc else character)


def played_by(action: Action, user: User) -> Character:
    """The sheet of a user's active character, which anyone may read. Refuses if they have none at this table."""
    character = cast.active(action, user.id)
    if character is None:
        raise Refusal("{name} has no character at this table. `/character build` makes one.", name=user.name)
    return readable(action, character.id)


def set_traits(action: Action, who: cast.Who, traits: str, shown: Iterable[Skill] = ()) -> Edit:
    """Apply a typed line of traits to a sheet that the user controls, and to an NPC's copies.

    `shown` are the skills that a form was filled with. Those that the line no longer holds are removed.
    """
    skills = tuple(shown)
    edit = _with_typed(action, cast.controlled(action, who, To.EDIT, needs_sheet=True), traits, skills)
    cast.change_copies(action, edit.after, lambda copy: _with_typed(action, copy, traits, skills).after)
    action.events.append(events.TRAITS_SET(who=edit.after))
    return edit


def change_condition(action: Action, who: cast.Who, typed: dict[Track, str | None]) -> Edit:
    """Set or shift tracks by typed amounts such as `5` or `+2`. Refuses to set a level that a track cannot have."""
    before = after = cast.controlled(action, who, To.AFFECT, needs_sheet=True)
    # Trauma goes before Flesh Wounds, so that setting it does not swallow their overflow.
    for track in (Track.EGO, Track.TRAUMA, Track.FLESH_WOUNDS, Track.SPORES):
        if (text := typed.get(track)) is None:
            continue
        amount = read_amount(text, trait_name(track))
        if amount.relative:
            after = after.shifted(track, amount.number)
        else:
            after = after.with_level(track, within(amount.number, after.levels(track), trait_name(track)))
    action.events.append(events.CONDITION_SET(who=after))
    return Edit(before, action.save(after))


def use(action: Action, who: str) -> Character:
    """Make this the character that the user plays by default. Refuses one that is not theirs."""
    character = cast.find(action, who)
    if character.owner != action.user.id or character.extra:
        raise Refusal("{name} is not one of your characters. `/character list` shows them.", name=character.name)
    player = _activate(action, action.user, character)
    action.events.append(events.ACTIVATED(player=player, who=character))
    return character


def rename(action: Action, who: cast.Who, name: str) -> Edit:
    """Rename a character that the user controls. Refuses a name that its owner already uses."""
    character = cast.controlled(action, who, To.EDIT)
    renamed = character.but(name=read_name(name))
    require_free_name(action, renamed)
    action.events.append(events.RENAMED(was=character, who=renamed))
    return Edit(character, action.save(renamed))


def set_portrait(action: Action, who: cast.Who, address: str | None) -> Character:
    """Set or remove a portrait. Refuses all but an https address, which Discord fetches and the bot never does."""
    if address and not PORTRAIT.fullmatch(address.strip()):
        raise Refusal("A portrait is a picture's address, starting with https://. Leave it out to remove one.")
    portrait = address.strip() if address else None
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    action.events.append((events.PORTRAIT_SET if portrait else events.PORTRAIT_REMOVED)(who=character))
    return cast.change_with_copies(action, character, lambda sheet: sheet.but(portrait=portrait))


def copy_from(action: Action, source: Action, who: cast.Who) -> Edit:
    """Copy one of the user's characters from another table."""
    if source.table.id == action.table.id:
        raise Refusal("That channel plays at this table, so it has the same characters.")
    theirs = cast.owned_by(source, action.user.id)
    original = cast.active(source, action.user.id) if who is None else cast.find(source, who, theirs)
    if original is None:
        raise Refusal("You have no character at that table.")
    edit = add_finished(action, original.but(owner=action.user.id))
    action.events.append(events.COPIED(who=edit.after))
    return edit


def add_finished(action: Action, sheet: Character) -> Edit:
    """Add a complete sheet as a new character. Refuses a name that its owner already uses, and a full table."""
    blank = _add(action, sheet.name, sheet.owner, None).after
    return Edit(blank, store_new(action, sheet, blank.id))


def store_new(action: Action, sheet: Character, new_id: int) -> Character:
    """Store a sheet under a new id; the caller has checked room and name. A player's becomes their active one."""
    items = tuple(item.but(id=action.table.new_id()) for item in sheet.gear)
    usual = next((new.id for old, new in zip(sheet.gear, items, strict=True) if old.id == sheet.last_weapon), None)
    sheet = on_sheets.by_table_rules(sheet, action.setup.advanced)
    character = action.save(sheet.but(id=new_id, name=read_name(sheet.name), gear=items, last_weapon=usual))
    if not character.npc:
        _activate(action, action.user, character)
    return character


def give(action: Action, who: cast.Who, to: User) -> Character:
    """Hand a character to another player, an NPC only after a yes.

    Refuses one that exists only for a fight, and one whose name that player already uses.
    """
    character = cast.controlled(action, who, To.EDIT)
    if character.extra:
        raise Refusal("{name} exists only for this fight and cannot be given away.", name=character.name)
    if character.owner == to.id:
        raise Refusal("{name} is theirs already.", name=character.name)
    given = character.but(owner=to.id, hidden=False)
    require_free_name(action, given)
    if character.npc:
        given = given.but(gear=tuple(item.without_pool() for item in given.gear))
        question = N_("{name} is an NPC. As a player's character, their sheet is open to the table.")
        action.confirm(question, N_("Give"), f"give:{character.id}", name=character.name)
    action.table.put(given)
    if fight := seating.fight_of(action, character):
        action.table.put(fight.with_changes([given.id], npc=False, ego_order=0, order_stands=False))
    _choose_another(action, character)
    player = _activate(action, to, cast.active(action, to.id) or given)
    action.events.append(events.GIVEN(who=given, player=player))
    return given


def delete(action: Action, who: str | int) -> Character:
    """Delete a character after a yes, and take them out of any fight.

    An NPC takes a GM. A player's character takes that player, or someone with Manage Channels.
    """
    character = cast.find(action, who, cast.visible(action))
    if character.npc:
        action.require_gm()
        visibility.shows_figures_of(action, character)
    elif character.owner != action.user.id and not action.user.manages_channel:
        raise Refusal("Only their player, or someone with Manage Channels, can delete {name}.", name=character.name)
    if character.extra:
        raise Refusal("{name} ends with the fight. `/initiative remove` takes them out now.", name=character.name)
    question = N_("Delete {name}? `/character export` saves a copy first.")
    action.confirm(question, N_("Delete"), f"delete:{character.id}", name=character.name)
    action.events.append(events.DELETED(who=character))
    if fight := seating.fight_of(action, character):
        seating.unseat(action, fight, [character])
    action.table.drop(character)
    _choose_another(action, character)
    return character


def _add(action: Action, name: str, owner: int | None, traits: str | None) -> Edit:
    reserve.require_room(action, 1)
    blank = Character(action.table.new_id(), read_name(name), owner)
    require_free_name(action, blank)
    return _with_typed(action, blank, traits) if traits else Edit(blank, action.save(blank))


def _with_typed(action: Action, before: Character, traits: str, shown: Iterable[Skill] = ()) -> Edit:
    after, left_out = typed_traits.applied(action, before, traits, shown)
    return Edit(before, action.save(after), left_out)


def require_free_name(action: Action, character: Character) -> None:
    """Refuse a name that another character of the same player has or, for an NPC, another NPC."""
    theirs = [who for who in action.characters.values() if who.owner == character.owner]
    for other in all_named([character.name], theirs):
        if other.id == character.id or other.on_paper:
            continue
        if other.npc:
            raise Refusal("There is an NPC named {name} already. Choose another name.", name=other.name)
        raise Refusal("That player already has a character named {name}. Rename one first.", name=other.name)


def all_named(names: Iterable[str], among: Sequence[Character]) -> list[Character]:
    """The characters who have one of these names, whatever its letter case, accents or quotes."""
    wanted = set(map(fold, names))
    return list(compress(among, map(wanted.__contains__, fold_names([who.name for who in among]))))


def _activate(action: Action, user: User, character: Character) -> Player:
    return action.table.put(action.remember(user).but(active=character.id))


def _choose_another(action: Action, gone: Character) -> None:
    player = action.table.all(Player).get(gone.owner or 0)
    if player and player.active == gone.id:
        others = cast.owned_by(action, player.id)
        action.table.put(player.but(active=max(other.id for other in others) if others else None))
