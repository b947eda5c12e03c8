"""Who is in a fight: reading lists of names, making copies, seating and dismissing."""

import re

from play import cast
from play.combat import turns
from play.reading.matching import best_matches, fold
from play.reading.typed import read_name
from play.refusal import Refusal
from play.scene import Scene
from play.sheets import effects
from play.words import N_
from rules.attack import Attack
from rules.character import Character
from rules.effect import Effect
from rules.fight import Combatant, Fight
from rules.open_roll import Stage
from rules.traits import Skill

MOST_COMBATANTS = 150

_COUNTED = re.compile(r"(?P<before>\d{1,4}) ?[x×]? (?P<name>.+)|(?P<named>.+) [x×] ?(?P<after>\d{1,4})", re.IGNORECASE)


def fight_of(scene: Scene, character: Character) -> Fight | None:
    """The fight that a character is in, anywhere at the table."""
    return next((fight for fight in scene.table.all(Fight).values() if fight.seat(character.id)), None)


def seated(scene: Scene, typed: str) -> list[Character]:
    """The combatants in a list of names. An NPC's name covers its copies; `players` and `NPCs` cover a side."""
    turns.require_fight(scene)
    everyone = cast.combatants(scene)
    found: dict[int, Character] = {}
    for name in cast.split_names(typed, everyone):
        group = _numbered(name, everyone) or _numbered(name.removesuffix("s"), everyone)
        if not group and (side := cast.side_named(name)) is not None:
            group = [who for who in everyone if who.npc is side]
        elif not group:
            group = [cast.find(scene, name, everyone)]
        found |= {character.id: character for character in group}
    if not found:
        raise Refusal("Nobody in this fight answers to '{typed}'.", typed=typed)
    return list(found.values())


def seat_party(scene: Scene) -> list[Character]:
    return seat(scene, [character for character in cast.present(scene) if not fight_of(scene, character)])


def seat_named(scene: Scene, typed: str, count: int | None = None, dice: int | None = None) -> list[Character]:
    """Seat `players, Daud, 3 Marauder, Dog x2`. With `dice`, the names are new NPCs that have no sheet."""
    sheets = [character for character in scene.characters.values() if not character.extra]
    joined: list[Character] = []
    for part in cast.split_names(typed, sheets):
        name, copies = _counted(part, sheets) or (part, count)
        if dice:
            joined += seat(scene, _strangers(scene, name, copies, dice))
        elif cast.side_named(name) is False and not best_matches(name, sheets, cast.name_of):
            joined += seat_party(scene)
        else:
            joined += seat(scene, _itself_or_copies(scene, cast.find(scene, name, sheets), copies))
    return joined


def seat(scene: Scene, characters: list[Character]) -> list[Character]:
    _require_room(scene, len(characters))
    for character in characters:
        if other := fight_of(scene, character):
            _pull_over(scene, character, other)
        if character.had_first_aid:
            scene.table.put(scene.characters[character.id].but(had_first_aid=False))
    fight = turns.require_fight(scene)
    seats = [Combatant(who.id, who.npc, surprised=who.npc in fight.surprised_sides) for who in characters]
    scene.table.put(fight.with_seats(*seats))
    return characters


def unseat(scene: Scene, fight: Fight, leaving: list[Character]) -> None:
    """Take characters out of a fight in any channel. If they held it up, it moves on at the end of the action."""
    scene = scene.reaching(fight.channel)
    rest = scene.table.put(fight.without(*(character.id for character in leaving)))
    dismiss(scene, leaving)
    if rest.up and rest.up != fight.up:
        scene.news.append(turns.TurnCalled(fresh=False))


def dismiss(scene: Scene, characters: list[Character]) -> None:
    effects.expire(scene, characters, Effect.after_fight)
    leaving = {character.id for character in characters}
    for attack in list(scene.table.all(Attack).values()):
        if attack.open and attack.target.character in leaving:
            scene.table.put(attack.but(stage=Stage.CANCELLED))
    for character in characters:
        if character.extra:
            scene.table.drop(character)
        elif character.hidden:
            scene.table.put(scene.characters[character.id].but(hidden=False))


def _pull_over(scene: Scene, character: Character, other: Fight) -> None:
    """The other fight's thread may be gone, and must not hold its fighters for good."""
    if other.channel == scene.place.channel:
        raise Refusal("{name} is already in this fight.", name=character.name)
    if not scene.is_gm:
        raise Refusal("{name} is in another fight at this table. A GM can move them.", name=character.name)
    question = N_("{name} is in another fight at this table. Take them out of it?")
    scene.confirm(question, N_("Move them here"), f"move:{character.id}:{other.id}", name=character.name)
    unseat(scene, other, [character])


def _itself_or_copies(scene: Scene, character: Character, copies: int | None) -> list[Character]:
    if character.npc and (copies or fight_of(scene, character)):
        return _copies(scene, character, copies or 1)
    if copies and copies > 1:
        raise Refusal("{name} is a player's character. Only NPCs come in copies.", name=character.name)
    return [character]


def _strangers(scene: Scene, name: str, copies: int | None, dice: int) -> list[Character]:
    pools = {Skill.INITIATIVE: dice}
    stranger = Character(scene.table.new_id(), read_name(name), pools=pools, extra=True, on_paper=True)
    namesakes = [other for other in scene.characters.values() if fold(other.name) == fold(stranger.name)]
    if any(not other.on_paper for other in namesakes):
        raise Refusal("{name} has a sheet. Leave out `dice` to seat them.", name=stranger.name)
    return _copies(scene, stranger, copies or 1) if copies or namesakes else [scene.table.put(stranger)]


def _copies(scene: Scene, npc: Character, count: int) -> list[Character]:
    """Unhurt copies, numbered on from those that exist."""
    _require_room(scene, count)
    namesakes = _numbered(npc.name, list(scene.characters.values()))
    numbers = [fold(other.name).removeprefix(fold(npc.name)).strip() for other in namesakes]
    first = max((int(number) for number in numbers if number.isdecimal()), default=0) + 1
    gear = tuple(item.but(fired=0, jammed=False, reloading=0) for item in npc.gear)
    fresh = npc.but(marked={}, permanent_spores=0, gear=gear, hidden=False, extra=True, copy_of=npc.id)
    return [
        scene.table.put(fresh.but(id=scene.table.new_id(), name=f"{npc.name} {number}"))
        for number in range(first, first + count)
    ]


def _numbered(name: str, among: list[Character]) -> list[Character]:
    """The NPC of that name, and its numbered copies."""
    pattern = re.compile(re.escape(fold(name)) + r"(?: \d+)?")
    return [who for who in among if who.npc and pattern.fullmatch(fold(who.name))]


def _counted(typed: str, sheets: list[Character]) -> tuple[str, int] | None:
    match = _COUNTED.fullmatch(typed)
    if not match or best_matches(typed, sheets, cast.name_of):
        return None
    name = match["name"] or match["named"]
    if not best_matches(name, sheets, cast.name_of) and best_matches(name.removesuffix("s"), sheets, cast.name_of):
        name = name.removesuffix("s")
    return name, int(match["before"] or match["after"])


def _require_room(scene: Scene, count: int) -> None:
    if len(turns.require_fight(scene).combatants) + count > MOST_COMBATANTS:
        raise Refusal("A fight holds at most {most} combatants.", most=MOST_COMBATANTS)
