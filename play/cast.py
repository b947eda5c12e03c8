"""Which character does the user mean, and may they act for them?"""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter

from db.journal import Audience
from play.reading.matching import DETAIL, best_matches, fold, the_one
from play.reading.trait_names import split_list
from play.refusal import Refusal
from play.scene import Scene
from play.words import N_, _, remembered
from rules.character import Character
from rules.table import Player

Who = str | int | None
"""A typed name, an id from a button, or nobody named."""

name_of = attrgetter("name")
_SIDES = ((False, N_("players")), (False, N_("party")), (True, N_("NPCs")))
_NUMBERED = re.compile(r"(.+) \d+")
_SUGGESTED_ID = re.compile(r"#(\d{9,19})")


def visible(scene: Scene) -> list[Character]:
    """Players know of an NPC only while it is in this channel's fight."""
    if scene.is_gm:
        return list(scene.characters.values())
    seated = {who.id for who in combatants(scene) if not who.hidden}
    return [who for who in scene.characters.values() if who.id in seated or (who.owner is not None and not who.extra)]


def seen_combatants(scene: Scene) -> list[Character]:
    return [who for who in combatants(scene) if scene.is_gm or not who.hidden]


def public_names(characters: Iterable[Character]) -> list[str]:
    """Those whom the players have not seen go unmentioned or, if that leaves nobody, pass as the GM."""
    return list(dict.fromkeys([who.name for who in characters if not who.hidden])) or [_("The GM")]


def owned_by(scene: Scene, user: int | None) -> list[Character]:
    """A player's characters or, for None, the NPCs. Extras are left out."""
    return [who for who in scene.characters.values() if who.owner == user and not who.extra]


def under_control(scene: Scene) -> list[Character]:
    return visible(scene) if scene.is_gm else owned_by(scene, scene.user.id)


def active(scene: Scene, user: int) -> Character | None:
    player = scene.table.all(Player).get(user)
    return scene.characters.get(player.active or 0) if player else None


def party(scene: Scene) -> list[Character]:
    """Every player's active character."""
    return [character for user in scene.table.all(Player) if (character := active(scene, user))]


def present(scene: Scene) -> list[Character]:
    """The party, less those whose players are away."""
    return [character for character in party(scene) if not scene.away(character.owner)]


def who_acts_for(scene: Scene, character: Character) -> tuple[int, ...]:
    """The users to ping: the player, or the GMs for an NPC or a player who is away."""
    return (character.owner,) if character.owner and not scene.away(character.owner) else scene.setup.gms


def orders_apply(scene: Scene, character: Character) -> bool:
    return not character.orders_wait or scene.away(character.owner)


def find(scene: Scene, who: str | int, among: list[Character] | None = None) -> Character:
    among = visible(scene) if among is None else among
    if isinstance(who, str) and (suggested := _SUGGESTED_ID.fullmatch(who)):
        who = int(suggested[1])
    if isinstance(who, int):
        for character in among:
            if character.id == who:
                return character
        raise Refusal("That character is no longer here.")
    matches = best_matches(who, among, name_of)
    if player := who.partition(DETAIL)[2]:  # a label that this option does not offer
        matches = [match for match in matches if match.owner and scene.name_of(match.owner) == player] or matches
    matches = [match for match in matches if match.owner == scene.user.id] or matches
    if not matches and (numbered := _NUMBERED.fullmatch(fold(who))):
        # The likeliest guess would be the stat block, which must not suffer what was meant for a copy.
        for npc in among:
            if npc.npc and fold(npc.name) == numbered[1]:
                raise Refusal(
                    "No character '{typed}' here. Copies of {name} end with their fight.", typed=who, name=npc.name
                )
    return the_one(who, matches, among, name_of, N_("No character '{typed}' here."))


def split_names(typed: str, among: list[Character]) -> list[str]:
    """The names in a list. A name may itself hold a comma."""
    parts = split_list(typed)
    return [typed] if parts != [typed] and best_matches(typed, among, name_of) else parts


def combatants(scene: Scene) -> list[Character]:
    fight = scene.fight
    characters = scene.characters
    return [characters[seat.id] for seat in fight.combatants] if fight else []


def own(scene: Scene) -> Character | None:
    """The user's active character, unless they are in this channel's fight with another."""
    usual = active(scene, scene.user.id)
    seated = [who for who in combatants(scene) if who.owner == scene.user.id]
    return seated[0] if seated and usual not in seated else usual


def able_and_up(scene: Scene) -> list[Character]:
    fight = scene.fight
    if not fight or not fight.up:
        return []
    seats = sorted(fight.seats_up, key=lambda seat: not seat.actions_left)
    return [who for seat in seats if (who := scene.characters[seat.id]).can_act]


def at_hand(scene: Scene) -> Character | None:
    """Whom the user plays when they name nobody: theirs who has the turn, or else their own."""
    for character in able_and_up(scene):
        if character.owner == scene.user.id or (character.npc and scene.is_gm):
            return character
    return own(scene)


def controlled(scene: Scene, who: Who) -> Character:
    """The character whose sheet the user wants to change or use: by default their active one."""
    character = active(scene, scene.user.id) if who is None else find(scene, who)
    return require_control(scene, character)


def editable(scene: Scene, who: Who) -> Character:
    return require_sheet(controlled(scene, who))


def acting(scene: Scene, who: Who) -> Character:
    """The character that the user rolls for. An NPC's name means its copy that has the turn."""
    character = require_control(scene, at_hand(scene) if who is None else find(scene, who))
    if character.npc and (fight := scene.fight) and not fight.seat(character.id):
        return next((copy for copy in able_and_up(scene) if copy.copy_of == character.id), character)
    return character


def in_play(scene: Scene, who: str | int, *, as_target: bool = True, known: list[Character] | None = None) -> Character:
    """Someone to whom something happens. While an NPC's copies fight here, its name means one of them."""
    known = visible(scene) if known is None else known
    name = fold(str(who))
    if as_target and not scene.is_gm and name not in [fold(seen.name) for seen in known if seen.owner is None]:
        known = known + _named_in_full(scene, name)
    character = find(scene, who, known)
    return character if isinstance(who, int) or _SUGGESTED_ID.fullmatch(who) else itself_or_copy(scene, character)


def _named_in_full(scene: Scene, name: str) -> list[Character]:
    """A player who names an NPC in full has met them in the story. In a fight, they must see one of its copies.

    An NPC who is absent and one whose copies are hidden get the same answer, which so gives neither away.
    """
    npcs = [npc for npc in owned_by(scene, None) if fold(npc.name) == name and not npc.hidden]
    return [npc for npc in npcs if _seen_copies(scene, npc)] if scene.fight else npcs


def itself_or_copy(scene: Scene, character: Character) -> Character:
    """The copy that fights here in an NPC's place, or else the character. Several copies are refused by name."""
    copies = _seen_copies(scene, character)
    if not copies or scene.seat(character.id):
        return character
    return the_one(character.name, copies, copies, name_of, N_("No character '{typed}' here."))


def _seen_copies(scene: Scene, character: Character) -> list[Character]:
    return [copy for copy in _copies_of(scene, character) if scene.is_gm or not copy.hidden]


def _copies_of(scene: Scene, character: Character) -> list[Character]:
    """An NPC who has been given to a player has none: they stay the GM's."""
    if character.extra or not character.npc:
        return []
    return [copy for copy in combatants(scene) if copy.copy_of == character.id]


def side_named(typed: str) -> bool | None:
    """True for `NPCs` and False for `players`."""
    return _sides().get(fold(typed))


@remembered
def _sides() -> dict[str, bool]:
    return {fold(name): npc for npc, word in _SIDES for name in (word, _(word))}


def listed(scene: Scene, typed: str, *, as_target: bool = False) -> list[Character]:
    """The characters in a list. `players` is the party, and `NPCs` those in this channel's fight."""
    known = visible(scene)
    found: dict[int, Character] = {}
    for name in split_names(typed, known):
        side = side_named(name)
        if side is None or best_matches(name, known, name_of):
            group = [in_play(scene, name, as_target=as_target, known=known)]
        else:
            group = [who for who in seen_combatants(scene) if who.npc] if side else party(scene)
        found |= {who.id: who for who in group}
    if not found:
        raise Refusal("No character '{typed}' here.", typed=typed)
    return list(found.values())


def several(scene: Scene, typed: str | None) -> list[Character]:
    """The characters in a list, all of whom the user acts for. By default it is their own."""
    named = listed(scene, typed) if typed else [affected(scene, None)]
    return [require_sheet(require_control(scene, who)) for who in named]


def of_one_side(scene: Scene, typed: str | None) -> list[Character]:
    """Several whose figures will be shown. NPCs' are for the GMs alone."""
    characters = several(scene, typed)
    if any(character.npc for character in characters):
        if not all(character.npc for character in characters):
            raise Refusal("Players' figures are public and NPCs' are not. Name the NPCs in a command of their own.")
        scene.audience = Audience.GMS
    return characters


def change_copies(scene: Scene, character: Character, change: Callable[[Character], Character]) -> None:
    """Make a change to an NPC's sheet on each of its copies in this channel's fight too."""
    for copy in _copies_of(scene, character):
        scene.table.put(change(copy))


def change_with_copies(scene: Scene, character: Character, change: Callable[[Character], Character]) -> Character:
    """Save a change to a sheet, and make it on the copies too. Gives the changed sheet."""
    changed = scene.save(change(character))
    change_copies(scene, character, change)
    return changed


def affected(scene: Scene, who: Who) -> Character:
    return require_control(scene, active(scene, scene.user.id) if who is None else in_play(scene, who, as_target=False))


def require_control(scene: Scene, character: Character | None) -> Character:
    if character is None and scene.is_gm:
        raise Refusal("For whom? Name them in the `character` option.")
    if character is None:
        raise Refusal(
            "You have no character here. `/character create` or `/character build` makes one; `/roll` needs none."
        )
    if not scene.controls(character):
        raise Refusal("{name} is not yours. Only their player or a GM can do that.", name=character.name)
    return character


def require_sheet(character: Character) -> Character:
    if character.on_paper:
        raise Refusal(
            "{name} has no sheet here. Use `/roll` or the `dice` option, or make one with `/character create`.",
            name=character.name,
        )
    return character


def require_able(character: Character) -> None:
    if character.dying:
        raise Refusal("{name} is dying and cannot act.", name=character.name)
    if character.passed_out:
        raise Refusal("{name} has passed out at Ego 0 and cannot act.", name=character.name)
