"""Making, changing and parting with characters and NPCs."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from db.journal import Audience
from play import cast
from play.belongings import armoury, gear
from play.combat import seating
from play.reading.matching import fold
from play.reading.traits_line import Figure, Traits, read_traits, with_traits
from play.reading.typed import Amount, read_amount, read_name, within
from play.refusal import Refusal
from play.scene import Scene, User
from play.terms import Trait, trait_name
from play.words import N_
from rules.character import Character
from rules.gear import Item
from rules.table import Player
from rules.traits import Skill, Track

MOST_CHARACTERS = 1000
PORTRAIT = re.compile(r"https://[a-z0-9-]+(\.[a-z0-9-]+)+/[!-~]{1,1000}", re.IGNORECASE)


class Edit(NamedTuple):
    before: Character
    after: Character
    left_out: Sequence[str] = ()
    """Pasted lines that held no trait."""


def create(scene: Scene, name: str, traits: str | None) -> Edit:
    edit = _add(scene, name, scene.user.id, traits)
    _activate(scene, scene.user, edit.after)
    return edit


def add_npc(scene: Scene, name: str, traits: str | None) -> Edit:
    scene.require_gm()
    return _add(scene, name, None, traits)


def npcs(scene: Scene) -> list[Character]:
    scene.require_gm()
    return sorted(cast.owned_by(scene, None), key=lambda npc: fold(npc.name))


def roster(scene: Scene) -> list[Character]:
    """The players' characters, the user's own first."""
    theirs = [who for who in scene.characters.values() if not who.npc and not who.extra]
    return sorted(theirs, key=lambda who: (who.owner != scene.user.id, fold(who.name)))


def readable(scene: Scene, who: cast.Who) -> Character:
    """Anyone at the table may read a player's sheet. An NPC's is the GMs' alone."""
    character = cast.controlled(scene, None) if who is None else cast.find(scene, who)
    return cast.require_sheet(cast.require_control(scene, character) if character.npc else character)


def set_traits(scene: Scene, who: cast.Who, traits: str, shown: Iterable[Skill] = ()) -> Edit:
    skills = tuple(shown)
    edit = _with_typed(scene, cast.editable(scene, who), traits, skills)
    cast.change_copies(scene, edit.after, lambda copy: _with_typed(scene, copy, traits, skills).after)
    return edit


def with_deletions(figures: dict[Trait, Figure], shown: Iterable[Skill]) -> dict[Trait, Figure]:
    """A form's figures, with a 0 for each skill that it was `shown` with and no longer holds."""
    zero = Figure(Amount(0, relative=False), whole_pool=False, out_of=None)
    return figures | {skill: zero for skill in shown if skill not in figures}


def change_condition(scene: Scene, who: cast.Who, typed: dict[Track, str | None]) -> Edit:
    before = after = cast.require_sheet(cast.affected(scene, who))
    # Trauma goes before Flesh Wounds, so that setting it does not swallow their overflow.
    for track in (Track.EGO, Track.TRAUMA, Track.FLESH_WOUNDS, Track.SPORES):
        if (text := typed.get(track)) is None:
            continue
        amount = read_amount(text, trait_name(track))
        if amount.relative:
            after = after.shifted(track, amount.number)
        else:
            after = after.with_level(track, within(amount.number, after.levels(track), trait_name(track)))
    return Edit(before, scene.save(after))


def use(scene: Scene, who: str) -> Character:
    character = cast.find(scene, who)
    if character.owner != scene.user.id or character.extra:
        raise Refusal("{name} is not one of your characters. `/character list` shows them.", name=character.name)
    _activate(scene, scene.user, character)
    return character


def rename(scene: Scene, who: cast.Who, name: str) -> Edit:
    character = cast.controlled(scene, who)
    renamed = character.but(name=read_name(name))
    require_free_name(scene, renamed)
    return Edit(character, scene.save(renamed))


def set_portrait(scene: Scene, who: cast.Who, address: str | None) -> Character:
    """Discord fetches the picture; the bot never does."""
    if address and not PORTRAIT.fullmatch(address.strip()):
        raise Refusal("A portrait is a picture's address, starting with https://. Leave it out to remove one.")
    portrait = address.strip() if address else None
    return cast.change_with_copies(scene, cast.editable(scene, who), lambda sheet: sheet.but(portrait=portrait))


def adopt(scene: Scene, source: Scene, who: cast.Who) -> Edit:
    """Copy one of the user's characters from another table."""
    if source.table.id == scene.table.id:
        raise Refusal("That channel plays at this table, so it has the same characters.")
    theirs = cast.owned_by(source, scene.user.id)
    original = cast.active(source, scene.user.id) if who is None else cast.find(source, who, theirs)
    if original is None:
        raise Refusal("You have no character at that table.")
    return enter(scene, original.but(owner=scene.user.id))


def enter(scene: Scene, sheet: Character) -> Edit:
    blank = _add(scene, sheet.name, sheet.owner, None).after
    return Edit(blank, admit(scene, sheet, blank.id))


def admit(scene: Scene, sheet: Character, new_id: int) -> Character:
    """Add a finished sheet that has room and a free name. A player's becomes their active character."""
    items = tuple(item.but(id=scene.table.new_id()) for item in sheet.gear)
    character = scene.save(sheet.but(id=new_id, name=read_name(sheet.name), gear=items))
    if not character.npc:
        _activate(scene, scene.user, character)
    return character


def give(scene: Scene, who: cast.Who, to: User) -> Character:
    character = cast.controlled(scene, who)
    if character.extra:
        raise Refusal("{name} exists only for this fight and cannot be given away.", name=character.name)
    if character.owner == to.id:
        raise Refusal("{name} is theirs already.", name=character.name)
    given = character.but(owner=to.id, hidden=False)
    require_free_name(scene, given)
    if character.npc:
        given = given.but(gear=tuple(item.without_pool() for item in given.gear))
        question = N_("{name} is an NPC. As a player's character, their sheet is open to the table.")
        scene.confirm(question, N_("Give"), f"give:{character.id}", name=character.name)
    scene.table.put(given)
    if fight := seating.fight_of(scene, character):
        scene.table.put(fight.with_changes([given.id], npc=False, ego_order=0, order_stands=False))
    _choose_another(scene, character)
    _activate(scene, to, cast.active(scene, to.id) or given)
    return given


def delete(scene: Scene, who: str | int) -> Character:
    character = cast.find(scene, who)
    if character.npc:
        scene.require_gm()
        scene.audience = Audience.GMS
    elif character.owner != scene.user.id and not scene.user.manages_channel:
        raise Refusal("Only their player, or someone with Manage Channels, can delete {name}.", name=character.name)
    if character.extra:
        raise Refusal("{name} ends with the fight. `/initiative remove` takes them out now.", name=character.name)
    question = N_("Delete {name}? `/character export` saves a copy first.")
    scene.confirm(question, N_("Delete"), f"delete:{character.id}", name=character.name)
    if fight := seating.fight_of(scene, character):
        seating.unseat(scene, fight, [character])
    scene.table.drop(character)
    _choose_another(scene, character)
    return character


def remove_npc(scene: Scene, who: str) -> Character:
    return delete(scene, cast.find(scene, who, npcs(scene)).id)


def _add(scene: Scene, name: str, owner: int | None, traits: str | None) -> Edit:
    require_room(scene, 1)
    blank = Character(scene.table.new_id(), read_name(name), owner)
    require_free_name(scene, blank)
    return _with_typed(scene, blank, traits) if traits else Edit(blank, scene.save(blank))


def _with_typed(scene: Scene, before: Character, traits: str, shown: Iterable[Skill] = ()) -> Edit:
    """A stat block's `Armor 2` becomes a piece of gear, as does the name of a known item."""
    items, traits = _without_gear(scene, traits)
    figures, left_out, armor = read_traits(traits) if traits.strip(",; \n") or not items else Traits({}, [])
    after = with_traits(before, with_deletions(figures, shown))
    if armor is not None:
        worn = next((item for item in after.gear if item.name == "Armor"), Item("Armor", id=scene.table.new_id()))
        after = after.with_item(worn.but(armor=armor, count=int(armor > 0)))
    for item in items:
        if all(held.name != item.name for held in after.gear):
            after = gear.received(scene, after, item).character
    return Edit(before, scene.save(after), left_out)


def _without_gear(scene: Scene, traits: str) -> tuple[list[Item], str]:
    known, lines = armoury.catalogue(scene), []
    items: list[Item] = []
    for line in traits.splitlines():
        parts = re.split("[,;]", line)
        # A list of gear may start with a heading, as in `Gear: Knife`.
        found = [None if any(map(str.isdigit, part)) else armoury.look_up(known, part.split(":")[-1]) for part in parts]
        items += filter(None, found)
        lines.append(",".join(part for part, item in zip(parts, found, strict=True) if not item))
    return items, "\n".join(lines)


def require_room(scene: Scene, newcomers: int) -> None:
    if len(scene.characters) + newcomers > MOST_CHARACTERS:
        raise Refusal("A table holds at most {most} characters. Delete some first.", most=MOST_CHARACTERS)


def require_free_name(scene: Scene, character: Character) -> None:
    """Two players may use one name. One player, or the GMs' NPCs, may not use it twice."""
    name = fold(character.name)
    for other in scene.characters.values():
        if other.owner != character.owner or other.id == character.id or other.on_paper:
            continue
        if fold(other.name) == name and other.npc:
            raise Refusal("There is an NPC named {name} already. Choose another name.", name=other.name)
        if fold(other.name) == name:
            raise Refusal("That player already has a character named {name}. Rename one first.", name=other.name)


def _activate(scene: Scene, user: User, character: Character) -> None:
    scene.table.put(scene.remember(user).but(active=character.id))


def _choose_another(scene: Scene, gone: Character) -> None:
    player = scene.table.all(Player).get(gone.owner or 0)
    if player and player.active == gone.id:
        others = cast.owned_by(scene, player.id)
        scene.table.put(player.but(active=max(other.id for other in others) if others else None))
