"""Starting and ending fights, and who is in them."""

import re

from db.journal import Audience
from play import cast, effects, initiative, turns
from play.matching import best_matches, fold
from play.refusal import Refusal
from play.rolling import Roller, RollOptions
from play.scene import Scene
from play.typed import read_name
from play.words import N_, _
from rules.character import Character
from rules.check import Roll
from rules.effect import Effect
from rules.fight import Combatant, Fight
from rules.traits import Skill

MOST_COMBATANTS = 150
SIDES = {False: N_("players"), True: N_("NPCs")}

_COUNTED = re.compile(r"(?P<before>\d{1,4}) ?[x×]? (?P<name>.+)|(?P<named>.+) [x×] ?(?P<after>\d{1,4})", re.IGNORECASE)


def of(scene: Scene, character: Character) -> Fight | None:
    """The fight that a character is in, anywhere at the table."""
    return next((fight for fight in scene.table.all(Fight).values() if fight.seat(character.id)), None)


def start(scene: Scene, who: str | None, surprised: str | None) -> Fight:
    scene.require_gm()
    if scene.fight:
        raise Refusal("A fight is already on here. `/initiative end` ends it, and a thread can hold another.")
    scene.table.put(Fight(scene.table.new_id(), scene.place.channel, round_token=scene.table.new_id()))
    if who:
        _seat_named(scene, who, None)
    else:
        _seat(scene, [character for character in cast.party(scene) if not of(scene, character)])
    if surprised:
        _surprise(scene, seated(scene, surprised))
    return turns.require_fight(scene)


def add(scene: Scene, who: str, count: int | None, dice: int | None, surprised: bool) -> list[Character]:
    """Seat NPCs and latecomers. With `dice`, `who` names NPCs that need no sheet."""
    scene.require_gm()
    fight = turns.require_fight(scene)
    if dice:
        stranger = Character(scene.table.new_id(), read_name(who), pools={Skill.INITIATIVE: dice}, extra=True)
        taken = any(fold(other.name) == fold(stranger.name) for other in scene.characters.values())
        joined = _copies(scene, stranger, count or 1) if count or taken else [scene.table.put(stranger)]
        _seat(scene, joined)
    else:
        joined = _seat_named(scene, who, count)
    if surprised:
        _surprise(scene, joined)
    if fight.begun:
        initiative.roll_by_order(scene, [npc for npc in joined if npc.npc and npc.can_act])
    return joined


def roll_initiative(scene: Scene, who: cast.Who, ego: int, dice: int | None, options: RollOptions) -> list[Roll]:
    """Roll for one character, who joins the fight by it, or for all the copies of an NPC."""
    turns.require_fight(scene)
    character = cast.own(scene) if who is None else cast.find(scene, who)
    if character is None and dice:
        character = Character(scene.table.new_id(), scene.remember(scene.user).name, scene.user.id, extra=True)
    elif character is None and scene.is_gm:
        raise Refusal("NPCs roll when the round begins. To roll for someone now, use `/initiative roll character:`.")
    elif character is None:
        raise Refusal("You have no character here. Give your PSY+Reaction in the `dice` option to join.")
    character = cast.require_control(scene, character)
    if character.on_paper and dice:
        character = scene.table.put(character.but(pools={Skill.INITIATIVE: dice}))
    group = [who for who in cast.combatants(scene) if character.id in (who.id, who.copy_of)]
    if not group:
        group = _seat(scene, [character])
    waiting = initiative.yet_to_roll(scene, turns.require_fight(scene))
    with Roller(scene, options) as roller:
        rollers = [member for member in group if member in waiting] or group[:1]
        rolls = [initiative.roll_for(scene, roller, member, ego, dice) for member in rollers]
    initiative.begin_if_ready(scene)
    return rolls


def order_ego(scene: Scene, who: str, ego: int, *, every_round: bool) -> list[Character]:
    scene.require_gm()
    characters = seated(scene, who)
    for character in characters:
        if not character.npc:
            raise Refusal("{name} is a player's character, who chooses their own Ego.", name=character.name)
    scene.audience = Audience.GMS
    npcs = [npc.id for npc in characters]
    scene.table.put(turns.require_fight(scene).with_changes(npcs, ego_order=ego, order_stands=every_round))
    return characters


def remove(scene: Scene, who: str) -> list[Character]:
    scene.require_gm()
    leaving = seated(scene, who)
    unseat(scene, turns.require_fight(scene), leaving)
    return leaving


def unseat(scene: Scene, fight: Fight, leaving: list[Character]) -> None:
    rest = scene.table.put(fight.without(*(character.id for character in leaving)))
    _dismiss(scene, leaving)
    if rest.up != fight.up:
        turns.move_on(scene, rest)
    else:
        initiative.begin_if_ready(scene)


def end(scene: Scene) -> Fight:
    scene.require_gm()
    fight = turns.require_fight(scene)
    _dismiss(scene, cast.combatants(scene))
    scene.table.drop(fight)
    return fight


def seated(scene: Scene, typed: str) -> list[Character]:
    """The combatants in a list of names. An NPC's name covers its copies; `players` and `NPCs` cover a side."""
    turns.require_fight(scene)
    everyone = cast.combatants(scene)
    sides = {fold(word): npc for npc in (False, True) for word in (SIDES[npc], _(SIDES[npc]))}
    found: dict[int, Character] = {}
    for name in cast.split_names(typed, everyone):
        numbered = re.compile(re.escape(fold(name)) + r"(?: \d+)?")
        group = [who for who in everyone if who.npc and numbered.fullmatch(fold(who.name))]
        if fold(name) in sides and not group:
            group = [who for who in everyone if who.npc is sides[fold(name)]]
        elif not group:
            group = [cast.find(scene, name, everyone)]
        found |= {character.id: character for character in group}
    if not found:
        raise Refusal("Nobody in this fight answers to '{typed}'.", typed=typed)
    return list(found.values())


def _dismiss(scene: Scene, characters: list[Character]) -> None:
    effects.expire(scene, characters, Effect.after_fight)
    for character in characters:
        if character.extra:
            scene.table.drop(character)


def _seat_named(scene: Scene, typed: str, count: int | None) -> list[Character]:
    """Seat `Zia, 3 Marauder, Dog x2`. An NPC comes as copies when counted, or when it is in a fight already."""
    sheets = [character for character in scene.characters.values() if not character.extra]
    joined: list[Character] = []
    for part in cast.split_names(typed, sheets):
        name, copies = _counted(part, sheets) or (part, count)
        character = cast.find(scene, name, sheets)
        if character.npc and (copies or of(scene, character)):
            joined += _seat(scene, _copies(scene, character, copies or 1))
        elif copies and copies > 1:
            raise Refusal("{name} is a player's character. Only NPCs come in copies.", name=character.name)
        else:
            joined += _seat(scene, [character])
    if not joined:
        raise Refusal("No character '{typed}' here.", typed=typed)
    return joined


def _counted(typed: str, sheets: list[Character]) -> tuple[str, int] | None:
    match = _COUNTED.fullmatch(typed)
    if not match or best_matches(typed, sheets, cast.name_of):
        return None
    name = match["name"] or match["named"]
    singular = name if best_matches(name, sheets, cast.name_of) else name.removesuffix("s")
    return singular, int(match["before"] or match["after"])


def _copies(scene: Scene, npc: Character, count: int) -> list[Character]:
    """Unhurt copies, numbered on from those that exist."""
    _require_room(scene, count)
    numbered = re.compile(re.escape(fold(npc.name)) + r" (\d+)")
    taken = [int(m[1]) for other in scene.characters.values() if (m := numbered.fullmatch(fold(other.name)))]
    first = max(taken, default=0) + 1
    return [
        scene.table.put(npc.but(id=scene.table.new_id(), name=f"{npc.name} {n}", marked={}, extra=True, copy_of=npc.id))
        for n in range(first, first + count)
    ]


def _seat(scene: Scene, characters: list[Character]) -> list[Character]:
    _require_room(scene, len(characters))
    fight = turns.require_fight(scene)
    for character in characters:
        if (theirs := of(scene, character)) is fight:
            raise Refusal("{name} is already in this fight.", name=character.name)
        if theirs:
            raise Refusal("{name} is in another fight at this table.", name=character.name)
    scene.table.put(fight.with_seats(*(Combatant(who.id, who.npc) for who in characters)))
    return characters


def _require_room(scene: Scene, count: int) -> None:
    if len(turns.require_fight(scene).combatants) + count > MOST_COMBATANTS:
        raise Refusal("A fight holds at most {most} combatants.", most=MOST_COMBATANTS)


def _surprise(scene: Scene, characters: list[Character]) -> None:
    scene.table.put(turns.require_fight(scene).with_changes([who.id for who in characters], surprised=True))
