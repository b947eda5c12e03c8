"""Starting and ending fights, and joining them."""

from db.journal import Audience
from play import cast
from play.combat import initiative, seating, turns
from play.reading.matching import best_matches
from play.refusal import Refusal
from play.rolls import complex_rounds
from play.rolls.rolling import Roller, RollOptions
from play.scene import Scene
from play.words import N_, some_of
from rules.character import Character
from rules.check import Roll
from rules.fight import Fight
from rules.traits import Skill


def start(scene: Scene, who: str | None, surprised: str | None) -> Fight:
    scene.require_gm()
    if scene.fight:
        raise Refusal("A fight is already on here. `/initiative end` ends it, and a thread can hold another.")
    scene.table.put(Fight(scene.table.new_id(), scene.place.channel, round_token=scene.table.new_id()))
    if who:
        seating.seat_named(scene, who)
    else:
        seating.seat_party(scene)
    for name in cast.split_names(surprised, cast.visible(scene)) if surprised else ():
        _surprise_named(scene, name)
    complex_rounds.fight_came_or_went(scene)
    return turns.require_fight(scene)


def busy_elsewhere(scene: Scene) -> list[Character]:
    """The players' active characters who are in another channel's fight."""
    fights = [(character, seating.fight_of(scene, character)) for character in cast.party(scene)]
    return [character for character, fight in fights if fight and fight.channel != scene.place.channel]


def add(scene: Scene, who: str, count: int | None, dice: int | None, surprised: bool, hidden: bool) -> list[Character]:
    """Seat NPCs and latecomers. Mid-round, the NPCs roll at once."""
    scene.require_gm()
    fight = turns.require_fight(scene)
    joined = seating.seat_named(scene, who, count, dice)
    if not joined:
        raise Refusal("'{typed}' names nobody who could join.", typed=who)
    if hidden:
        joined = _set_hidden(scene, joined, hidden=True)
        scene.audience = Audience.GMS
    if surprised:
        _surprise(scene, joined)
    if fight.begun:
        initiative.roll_by_order(scene, [npc for npc in joined if npc.npc and npc.can_act])
    return joined


def roll_initiative(scene: Scene, who: cast.Who, ego: int | None, dice: int | None, options: RollOptions) -> list[Roll]:
    """Roll for one character, who joins the fight by it, or for all the copies of an NPC."""
    turns.require_fight(scene)
    character = cast.own(scene) if who is None else cast.find(scene, who)
    if character is None and dice:
        name = scene.remember(scene.user).name
        scene.note_paper_player()
        character = Character(scene.table.new_id(), name, scene.user.id, extra=True, on_paper=True)
    elif character is None and scene.is_gm:
        raise Refusal(
            "NPCs roll when the round begins. `/initiative ego` sets the Ego that they spend, "
            "and `/initiative roll character:` rolls for someone now."
        )
    elif character is None:
        raise Refusal("You have no character here. Give your PSY+Reaction in the `dice` option to join.")
    character = cast.require_control(scene, character)
    if character.on_paper and dice:
        character = scene.table.put(character.but(pools={Skill.INITIATIVE: dice}))
    group = [who for who in cast.combatants(scene) if character.id in (who.id, who.copy_of)]
    if not group:
        group = seating.seat(scene, [character])
    if any(member.hidden for member in group):
        scene.audience = Audience.GMS
    waiting = {who.id for who in initiative.yet_to_roll(scene, turns.require_fight(scene))}
    with Roller(scene, options) as roller:
        rollers = [member for member in group if member.id in waiting] or group[:1]
        rolls = initiative.roll_for(scene, roller, rollers, ego, dice)
    initiative.begin_if_ready(scene)  # now, since the card offers buttons to whoever is yet to roll
    return rolls


def order_ego(scene: Scene, who: str, ego: int, *, every_round: bool) -> list[Character]:
    scene.require_gm()
    characters = seating.seated(scene, who)
    for character in characters:
        if not character.npc:
            raise Refusal("{name} is a player's character, who chooses their own Ego.", name=character.name)
    scene.audience = Audience.GMS
    npcs = [npc.id for npc in characters]
    scene.table.put(turns.require_fight(scene).with_changes(npcs, ego_order=ego, order_stands=every_round))
    return characters


def remove(scene: Scene, who: str) -> list[Character]:
    scene.require_gm()
    leaving = seating.seated(scene, who)
    _confirm_dropped_hits(scene, leaving, N_("Take them out"))
    if any(character.hidden for character in leaving):
        scene.audience = Audience.GMS
    seating.unseat(scene, turns.require_fight(scene), leaving)
    return leaving


def reveal(scene: Scene, who: str | None) -> list[Character]:
    scene.require_gm()
    hidden = [character for character in seating.seated(scene, who or "NPCs") if character.hidden]
    if not hidden:
        raise Refusal("None of them is hidden.")
    return _set_hidden(scene, hidden, hidden=False)


def _set_hidden(scene: Scene, characters: list[Character], *, hidden: bool) -> list[Character]:
    for character in characters:
        if not character.npc:
            raise Refusal("Only NPCs can be hidden, and {name} is a player's character.", name=character.name)
    return [scene.table.put(scene.characters[character.id].but(hidden=hidden)) for character in characters]


def end(scene: Scene) -> Fight:
    scene.require_gm()
    fight = turns.require_fight(scene)
    _confirm_dropped_hits(scene, cast.combatants(scene), N_("End the fight"))
    for copy in cast.combatants(scene):
        template = scene.characters.get(copy.copy_of or 0)
        if template and {item.name for item in copy.gear} - {item.name for item in template.gear}:
            question = N_(
                "{name} carries gear of their own, which ends with the fight. `/gear give` hands it on first."
            )
            scene.confirm(question, N_("End the fight"), f"end:{fight.id}", name=copy.name)
    seating.dismiss(scene, cast.combatants(scene))
    scene.table.drop(fight)
    complex_rounds.fight_came_or_went(scene)
    return fight


def _confirm_dropped_hits(scene: Scene, leaving: list[Character], answer: str) -> None:
    ids = {character.id for character in leaving}
    if hits := [attack for attack in turns.waiting_attacks(scene) if attack.target.character in ids]:
        question = N_("An attack on {names} is unanswered, and would do no damage. `/defend` settles it first.")
        names = some_of(dict.fromkeys(attack.target.name for attack in hits), 5)
        scene.confirm(question, answer, f"hits:{hits[-1].id}", names=names)


def _surprise_named(scene: Scene, name: str) -> None:
    """A side stays surprised for those who join it in round 1. Someone not yet seated is seated."""
    present = cast.combatants(scene)
    side = cast.side_named(name)
    if side is not None:
        fight = turns.require_fight(scene)
        scene.table.put(fight.but(surprised_sides=(*fight.surprised_sides, side)))
        _surprise(scene, [character for character in present if character.npc is side])
    elif best_matches(name.removesuffix("s"), present, cast.name_of):
        _surprise(scene, seating.seated(scene, name))
    else:
        _surprise(scene, seating.seat_named(scene, name))


def _surprise(scene: Scene, characters: list[Character]) -> None:
    scene.table.put(turns.require_fight(scene).with_changes([who.id for who in characters], surprised=True))
