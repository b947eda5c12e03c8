"""Which character does the user mean, and may they act for them?

`controlled` checks that they may. `anyone` does not, and is for targets. `all_controlled` and `all_named` do the same
for lists, and `default_character` is for when nobody is named and there may be nobody.
A GM can also name what `play.reserve` holds, which brings it to the table.
"""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import filterfalse
from operator import attrgetter

from play import reserve, stand_ins, visibility
from play.action import Action
from play.reading.matching import DETAIL, best_matches, fold, fold_names, the_one, without_detail
from play.reading.trait_names import split_list
from play.refusal import Refusal
from play.words import N_, _, remembered
from rules.character import Character
from rules.open_roll import Request
from rules.table import Player

Who = str | int | None
"""A typed name, an id from a button, or nobody named."""

name_of, _owner_of = attrgetter("name"), attrgetter("owner")
_SIDES = ((False, N_("players")), (False, N_("party")), (True, N_("NPCs")))
_NUMBERED = re.compile(r"(.+) \d+")
_SUGGESTED_ID = re.compile(r"#(\d{9,19})")


class To(Enum):
    """What a character is wanted for. It decides who is meant by no name, and by the name of an NPC with copies."""

    EDIT = auto()
    """The user's active character; the stat block itself."""
    ACT = auto()
    """Whoever of the user's has the turn; the copy that has it."""
    AFFECT = auto()
    """The user's active character; the one copy that is in this fight."""


def visible(action: Action) -> list[Character]:
    """Players know of an NPC only while it is in this channel's fight."""
    if action.is_gm:
        return list(action.characters.values())
    seats = fight.seats if (fight := action.fight) else {}
    return [
        who
        for who in action.characters.values()
        if (who.id in seats and not who.hidden) or (who.owner and not who.extra)
    ]


def seen_combatants(action: Action) -> list[Character]:
    """Those in this channel's fight whom the user can see."""
    return [who for who in combatants(action) if action.is_gm or not who.hidden]


def public_names(characters: Iterable[Character]) -> list[str]:
    """Those whom the players have not seen go unmentioned or, if that leaves nobody, pass as the GM."""
    return list(dict.fromkeys([who.name for who in characters if not who.hidden])) or [_("The GM")]


def revealed(action: Action, character: Character) -> Character:
    """The character, hidden no longer, since a public card is about to name them."""
    return action.table.put(character.but(hidden=False)) if character.hidden else character


def owned_by(action: Action, user: int | None) -> list[Character]:
    """A player's characters or, for None, the NPCs. Extras are left out."""
    return [who for who in action.characters.values() if who.owner == user and not who.extra]


def under_control(action: Action) -> list[Character]:
    """The characters that the user may act for."""
    return visible(action) if action.is_gm else owned_by(action, action.user.id)


def active(action: Action, user: int) -> Character | None:
    """The character that a user has chosen to play at this table, if any."""
    player = action.table.all(Player).get(user)
    return action.characters.get(player.active or 0) if player else None


def party(action: Action) -> list[Character]:
    """Every player's active character."""
    return [character for user in action.table.all(Player) if (character := active(action, user))]


def in_scene(action: Action) -> list[Character]:
    """The players' characters in this channel's scene or, where there is none, the party."""
    if not (scene := action.scene):
        return party(action)
    found = [*map(action.characters.get, scene.characters), *[active(action, user) for user in scene.players]]
    return list({who.id: who for who in found if who and who.owner}.values())


def present(action: Action) -> list[Character]:
    """Those `in_scene`, less those whose players are away."""
    return [character for character in in_scene(action) if not action.away(character.owner)]


def played_here(action: Action, user: int) -> Character | None:
    """A user's active character, unless only another of theirs is in this channel's scene."""
    usual = active(action, user)
    theirs = [who for who in in_scene(action) if who.owner == user] if action.scene else []
    return theirs[0] if theirs and usual not in theirs else usual


def who_acts_for(action: Action, character: Character, request: Request | None = None) -> tuple[int, ...]:
    """The users to ping: the player, or for an NPC or a player who is away the GM who runs the request or the fight."""
    return (character.owner,) if character.owner and not action.away(character.owner) else action.gms_to_call(request)


def who_act_for(action: Action, characters: Iterable[Character], request: Request | None = None) -> tuple[int, ...]:
    """`who_acts_for` for several characters, with each user once."""
    one_an_owner = {who.owner: who for who in characters}.values()
    return tuple({user: None for who in one_an_owner for user in who_acts_for(action, who, request)})


def orders_apply(action: Action, character: Character) -> bool:
    """Whether a character's standing orders apply now, and not only at a deadline."""
    return not character.orders_wait or action.away(character.owner)


def find(action: Action, who: str | int, among: list[Character] | None = None) -> Character:
    """The character with a name or id. Refuses none, and several.

    Without `among`, it is one that the user sees, or one that a GM brings to the table by naming it.
    """
    if among is None:
        return find_or_bring(action, who, visible(action))
    who = _name_or_id(who)
    if isinstance(who, int):
        for character in among:
            if character.id == who:
                return character
        raise Refusal("That character is no longer here.")
    matches = best_matches(who, among, name_of) or stand_ins.namesakes(who, among)
    if player := who.partition(DETAIL)[2]:  # a label that this option does not offer
        matches = [match for match in matches if match.owner and action.name_of(match.owner) == player] or matches
    matches = [match for match in matches if match.owner == action.user.id] or matches
    if not matches and (numbered := _NUMBERED.fullmatch(fold(who))):
        # The likeliest guess would be the stat block, which must not suffer what was meant for a copy.
        for npc in among:
            if npc.npc and fold(npc.name) == numbered[1]:
                raise Refusal(
                    "No character '{typed}' here. Copies of {name} end with their fight.", typed=who, name=npc.name
                )
    return the_one(who, matches, among, name_of, N_("No character '{typed}' here."))


def find_or_bring(action: Action, who: str | int, among: list[Character], *, to_seat: bool = False) -> Character:
    """Like `find`, but a GM may also name an NPC of their library or a stand-in, which is then put on the table.

    A whole name goes before a part of one, and the table's own before the others. So does a part of the name of
    someone in this fight, unless the character is wanted `to_seat`.
    """
    if not action.is_gm:
        return find(action, who, among)
    pressed, who = isinstance(who, int), _name_or_id(who)
    if isinstance(who, int):
        for character in among:
            if character.id == who:
                return character
        saved = find(action, who, reserve.sheets(action))
        if pressed and not action.read_only:  # The button may be that of an NPC who has been deleted since.
            question = N_("{name} is not at this table. Bring them from your library?")
            action.confirm(question, N_("Bring to this table"), f"bring:{saved.id}", name=saved.name)
        return _brought(action, saved)
    matches = best_matches(who, among, name_of)
    exact = matches and fold(matches[0].name) == fold(without_detail(who))
    if exact and not matches[1:]:
        return matches[0]
    if exact or (not to_seat and any(action.seat(match.id) for match in matches)):
        return find(action, who, among)
    if sheet := reserve.named(action, who):
        return _brought(action, sheet)
    if matches or stand_ins.namesakes(who, among):
        return find(action, who, among)
    return _brought(action, find(action, who, reserve.matching(action, who) or [*among, *reserve.sheets(action)]))


def _brought(action: Action, character: Character) -> Character:
    return character if character.id in action.characters else reserve.bring(action, character)


def _name_or_id(who: str | int) -> str | int:
    return int(suggested[1]) if isinstance(who, str) and (suggested := _SUGGESTED_ID.fullmatch(who)) else who


def split_names(typed: str, among: list[Character]) -> list[str]:
    """The names in a list. A name may itself hold a comma."""
    parts = split_list(typed)
    return [typed] if parts != [typed] and best_matches(typed, among, name_of) else parts


def combatants(action: Action) -> list[Character]:
    """Everyone in this channel's fight, hidden or not."""
    fight = action.fight
    characters = action.characters
    return list(map(characters.__getitem__, fight.seats)) if fight else []


def able_and_up(action: Action) -> list[Character]:
    """Those who have the turn and can act, any with actions left first."""
    fight = action.fight
    if not fight or not fight.up:
        return []
    characters, seats = action.characters, fight.seats_up
    if len(seats) > 1:
        seats.sort(key=lambda seat: not seat.actions_left)
    return [who for seat in seats if (who := characters[seat.id]).can_act]


def default_character(action: Action, *, whoever_is_up: bool) -> Character | None:
    """Whom the user plays when they name nobody: their active character, unless another of theirs is in this fight.

    With `whoever_is_up`, one of theirs who has the turn goes first, and for a GM so does an NPC.
    """
    for character in able_and_up(action) if whoever_is_up else ():
        if character.owner == action.user.id or (character.npc and action.is_gm):
            return character
    usual = played_here(action, action.user.id)
    seated = [who for who in combatants(action) if who.owner == action.user.id]
    return seated[0] if seated and usual not in seated else usual


def controlled(action: Action, who: Who, to: To, *, needs_sheet: bool = False) -> Character:
    """A character of the user's or, for a GM, anyone's. Refuses all others, and with `needs_sheet` a paper one."""
    if who is None:
        character = default_character(action, whoever_is_up=True) if to is To.ACT else active(action, action.user.id)
    else:
        character = anyone(action, who, in_sight_only=True) if to is To.AFFECT else find(action, who)
    character = require_control(action, character)
    if to is To.ACT and character.npc and (fight := action.fight) and not fight.seat(character.id):
        character = next((copy for copy in able_and_up(action) if copy.copy_of == character.id), character)
    return require_sheet(character) if needs_sheet else character


def anyone(
    action: Action, who: str | int, *, in_sight_only: bool = False, known: list[Character] | None = None
) -> Character:
    """Someone to whom something happens, whoever's they are. While an NPC's copies fight here, its name means one.

    Outside a fight a player may name an NPC in full whom they do not see, unless `in_sight_only` is set.
    """
    known = visible(action) if known is None else known
    name = fold(str(who))
    if not (in_sight_only or action.is_gm or name in fold_names(map(name_of, filterfalse(_owner_of, known)))):
        known = known + _named_in_full(action, name)
    character = find_or_bring(action, who, known)
    return character if isinstance(who, int) or _SUGGESTED_ID.fullmatch(who) else itself_or_copy(action, character)


def _named_in_full(action: Action, name: str) -> list[Character]:
    """A player who names an NPC in full has met them in the story. In a fight, they must see one of its copies.

    An NPC who is absent and one whose copies are hidden get the same answer, which so gives neither away.
    """
    npcs = [npc for npc in owned_by(action, None) if fold(npc.name) == name and not npc.hidden]
    return [npc for npc in npcs if _seen_copies(action, npc)] if action.fight else npcs


def itself_or_copy(action: Action, character: Character) -> Character:
    """The copy that fights here in an NPC's place, or else the character. Several copies are refused by name."""
    copies = _seen_copies(action, character)
    if not copies or action.seat(character.id):
        return character
    return the_one(character.name, copies, copies, name_of, N_("No character '{typed}' here."))


def _seen_copies(action: Action, character: Character) -> list[Character]:
    return [copy for copy in _copies_of(action, character) if action.is_gm or not copy.hidden]


def _copies_of(action: Action, character: Character) -> list[Character]:
    """An NPC who has been given to a player has none: they stay the GM's."""
    if character.extra or not character.npc:
        return []
    return [copy for copy in combatants(action) if copy.copy_of == character.id]


def side_named(typed: str) -> bool | None:
    """True for `NPCs` and False for `players`."""
    return _sides().get(fold(typed))


@remembered
def _sides() -> dict[str, bool]:
    return {fold(name): npc for npc, word in _SIDES for name in (word, _(word))}


def all_named(action: Action, typed: str, *, in_sight_only: bool = True) -> list[Character]:
    """`anyone` for a list. `players` is those `in_scene`, and `NPCs` those in this channel's fight."""
    known = visible(action)
    found: dict[int, Character] = {}
    names = split_names(typed, known)
    for name in [typed] if names[1:] and reserve.named(action, typed) else names:
        side = side_named(name)
        if side is None or best_matches(name, known, name_of):
            group = [anyone(action, name, in_sight_only=in_sight_only, known=known)]
        else:
            group = [who for who in seen_combatants(action) if who.npc] if side else in_scene(action)
        found |= {who.id: who for who in group}
        if action.is_gm and len(known) < len(action.characters):  # That name has brought someone to the table.
            known = visible(action)
    if not found:
        raise Refusal("No character '{typed}' here.", typed=typed)
    return list(found.values())


def all_controlled(
    action: Action, typed: str | None, *, shows_figures: bool = False, quick_npcs: bool = False
) -> list[Character]:
    """`controlled` for a list, all with sheets unless `quick_npcs` admits NPCs that have none.

    With `shows_figures` they must be all players' or all NPCs.
    """
    named = all_named(action, typed) if typed else [controlled(action, None, To.AFFECT)]
    characters = [require_control(action, who) for who in named]
    characters = [who if quick_npcs and who.npc else require_sheet(who) for who in characters]
    if shows_figures:
        if len({character.npc for character in characters}) > 1:
            raise Refusal("Players' figures are public and NPCs' are not. Name the NPCs in a command of their own.")
        visibility.shows_figures_of(action, *characters)
    return characters


def change_copies(action: Action, character: Character, change: Callable[[Character], Character]) -> None:
    """Make a change to an NPC's sheet on each of its copies in this channel's fight too."""
    for copy in _copies_of(action, character):
        action.table.put(change(copy))


def change_with_copies(action: Action, character: Character, change: Callable[[Character], Character]) -> Character:
    """Save a change to a sheet, and make it on the copies too. Gives the changed sheet."""
    changed = action.save(change(character))
    change_copies(action, character, change)
    return changed


def require_control(action: Action, character: Character | None) -> Character:
    """Refuse no character, and one that the user may not act for."""
    if character is None and action.is_gm:
        raise Refusal("For whom? Name them in the `character` option.")
    if character is None:
        raise Refusal(
            "You have no character here. `/character create` or `/character build` makes one; `/roll` needs none."
        )
    if not action.controls(character):
        raise Refusal("{name} is not yours. Only their player or a GM can do that.", name=character.name)
    return character


def require_sheet(character: Character) -> Character:
    """Refuse a character whose sheet is on paper."""
    if character.on_paper:
        raise Refusal(
            "{name} has no sheet here. Use `/roll` or the `dice` option, or make one with `/character create`.",
            name=character.name,
        )
    return character


def require_able(character: Character) -> None:
    """Refuse a character who is dead or has passed out."""
    if character.dead:
        raise Refusal("{name} is dead and cannot act.", name=character.name)
    if character.passed_out:
        raise Refusal("{name} has passed out at Ego 0 and cannot act.", name=character.name)
