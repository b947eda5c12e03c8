"""Who is in a fight: reading lists of names, making copies, seating and dismissing."""

import re
from itertools import compress

from play import cast, effects, reserve
from play.action import Action
from play.reading.matching import best_matches, fold, fold_names
from play.reading.typed import read_name
from play.refusal import Refusal
from play.rounds import ties, turns
from play.words import N_
from rules import field
from rules.attack import Attack
from rules.character import Character
from rules.effect import Effect
from rules.fight import Combatant, Fight
from rules.hazards import State, in_plain_sight, without
from rules.open_roll import Request, RollStatus
from rules.recovery import never_surprised
from rules.traits import Skill

MOST_COMBATANTS = 150

_COUNTED = re.compile(r"(?P<before>\d{1,4}) ?[x×]? (?P<name>.+)|(?P<named>.+) [x×] ?(?P<after>\d{1,4})", re.IGNORECASE)


def fight_of(action: Action, character: Character) -> Fight | None:
    """The fight that a character is in, anywhere at the table."""
    return next((fight for fight in action.table.all(Fight).values() if fight.seat(character.id)), None)


def seated(action: Action, typed: str) -> list[Character]:
    """The combatants in a list of names. An NPC's name covers its copies; `players` and `NPCs` cover a side."""
    turns.require_fight(action)
    everyone = cast.combatants(action)
    found: dict[int, Character] = {}
    for name in cast.split_names(typed, everyone):
        group = _numbered(name, everyone) or _numbered(name.removesuffix("s"), everyone)
        if not group and (side := cast.side_named(name)) is not None:
            group = [who for who in everyone if who.npc is side]
        elif not group:
            group = [cast.find(action, name, everyone)]
        found |= {character.id: character for character in group}
    if not found:
        raise Refusal("Nobody in this fight answers to '{typed}'.", typed=typed)
    return list(found.values())


def seat_party(action: Action) -> list[Character]:
    """Seat the active character of each player who is not away, unless it is in a fight already."""
    return seat(action, [character for character in cast.present(action) if not fight_of(action, character)])


def seat_named(action: Action, typed: str, count: int | None = None, dice: int | None = None) -> list[Character]:
    """Seat `players, Daud, 3 Marauder, Dog x2`. With `dice`, the names are new NPCs that have no sheet."""
    sheets = [character for character in action.characters.values() if not character.extra]
    joined: list[Character] = []
    known = sheets if dice else [*sheets, *reserve.sheets(action)]
    for part in cast.split_names(typed, known):
        name, copies = _counted(part, known) or (part, count)
        if dice:
            joined += seat(action, _strangers(action, name, copies, dice))
        elif cast.side_named(name) is False and not best_matches(name, sheets, cast.name_of):
            joined += seat_party(action)
        else:
            character = cast.find_or_bring(action, name, sheets, to_seat=True)
            sheets += [] if character.id in {sheet.id for sheet in sheets} else [character]
            joined += seat(action, _itself_or_copies(action, character, copies))
    return joined


def seat(action: Action, characters: list[Character]) -> list[Character]:
    """Put characters into this channel's fight.

    Refuses when it is full, or when one is in it already. Only a GM can move one from another fight.
    """
    _require_room(action, len(characters))
    for character in characters:
        if other := fight_of(action, character):
            _pull_over(action, character, other)
        if character.had_first_aid:
            action.table.put(action.characters[character.id].but(had_first_aid=False))
    fight = turns.require_fight(action)
    seats = [
        Combatant(who.id, who.npc, surprised=who.npc in fight.surprised_sides and not never_surprised(who))
        for who in characters
    ]
    seats = [field.entering(fight, newcomer) for newcomer in seats]
    action.table.put(fight.with_seats(*seats).with_troubled(*(who.id for who in characters if in_plain_sight(who))))
    return characters


def unseat(action: Action, fight: Fight, leaving: list[Character]) -> None:
    """Take characters out of a fight in any channel. If they held it up, it moves on at the end of the action."""
    action = action.reaching(fight.channel)
    rest = fight.without(*(character.id for character in leaving))
    rest = action.table.put(ties.settle(action, rest, told=False))  # An erasure must not name them.
    dismiss(action, [action.characters.get(character.id, character) for character in leaving])
    if rest.up and rest.up != fight.up:
        action.news.append(turns.TurnCalled(fresh=False))


def dismiss(action: Action, characters: list[Character]) -> None:
    """Clean up after those who leave a fight: its effects end, attacks on them lapse, and extras are deleted."""
    effects.expire(action, characters, Effect.after_fight)
    leaving = {character.id for character in characters}
    for attack in list(action.table.all(Attack).values()):
        if attack.open and attack.target.character in leaving:
            action.table.put(attack.but(stage=RollStatus.CANCELLED))
    unseen = {character.id for character in characters if character.hidden}
    for request in list(action.table.all(Request).values()) if unseen else ():
        action.table.put(request.without(unseen))  # Its card would name them once they are hidden no more.
    for character in characters:
        if character.extra:
            action.table.drop(character)
        elif character.hidden:
            action.table.put(action.characters[character.id].but(hidden=False))


def _pull_over(action: Action, character: Character, other: Fight) -> None:
    """The other fight's thread may be gone, and must not hold its fighters for good."""
    if other.channel == action.place.channel:
        raise Refusal("{name} is already in this fight.", name=character.name)
    if not action.is_gm:
        raise Refusal("{name} is in another fight at this table. A GM can move them.", name=character.name)
    question = N_("{name} is in another fight at this table. Take them out of it?")
    action.confirm(question, N_("Move them here"), f"move:{character.id}:{other.id}", name=character.name)
    unseat(action, other, [character])
    if character.extra:  # Leaving a fight has deleted it.
        action.table.put(character)


def _itself_or_copies(action: Action, character: Character, copies: int | None) -> list[Character]:
    if character.npc and (copies or fight_of(action, character)):
        return _copies(action, character, copies or 1)
    if copies and copies > 1:
        raise Refusal("{name} is a player's character. Only NPCs come in copies.", name=character.name)
    return [character]


def _strangers(action: Action, name: str, copies: int | None, dice: int) -> list[Character]:
    pools = {Skill.INITIATIVE: dice}
    stranger = Character(action.table.new_id(), read_name(name), pools=pools, extra=True, on_paper=True)
    namesakes = [other for other in action.characters.values() if fold(other.name) == fold(stranger.name)]
    if any(not other.on_paper for other in namesakes):
        raise Refusal("{name} has a sheet. Leave out `dice` to seat them.", name=stranger.name)
    return _copies(action, stranger, copies or 1) if copies or namesakes else [action.table.put(stranger)]


def _copies(action: Action, npc: Character, count: int) -> list[Character]:
    """Unhurt copies, numbered on from those that exist."""
    _require_room(action, count)
    namesakes = _numbered(npc.name, list(action.characters.values()))
    numbers = [fold(other.name).removeprefix(fold(npc.name)).strip() for other in namesakes]
    first = max((int(number) for number in numbers if number.isdecimal()), default=0) + 1
    gear = tuple(item.but(fired=0, jammed=False, reloading=0) for item in npc.gear)
    unharmed = without(npc, *State).but(marked={}, permanent_spores=0, exhausted=False)
    fresh = unharmed.but(gear=gear, hidden=False, extra=True, copy_of=npc.id)
    return [
        action.table.put(fresh.but(id=action.table.new_id(), name=f"{npc.name} {number}"))
        for number in range(first, first + count)
    ]


def _numbered(name: str, among: list[Character]) -> list[Character]:
    """The NPC of that name, and its numbered copies."""
    pattern = re.compile(re.escape(fold(name)) + r"(?: \d+)?")
    return [who for who in compress(among, map(pattern.fullmatch, fold_names(map(cast.name_of, among)))) if who.npc]


def _counted(typed: str, sheets: list[Character]) -> tuple[str, int] | None:
    match = _COUNTED.fullmatch(typed)
    if not match or best_matches(typed, sheets, cast.name_of):
        return None
    name = match["name"] or match["named"]
    if not best_matches(name, sheets, cast.name_of) and best_matches(name.removesuffix("s"), sheets, cast.name_of):
        name = name.removesuffix("s")
    return name, int(match["before"] or match["after"])


def _require_room(action: Action, count: int) -> None:
    if len(turns.require_fight(action).combatants) + count > MOST_COMBATANTS:
        raise Refusal("A fight holds at most {most} combatants.", most=MOST_COMBATANTS)
