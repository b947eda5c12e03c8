"""What opposed rolls, cooperation and requests share: opening, finding, answering and cancelling."""

from typing import NamedTuple, TypeVar

from play import cast
from play.reading.matching import namesake
from play.reading.typed import tidy_name
from play.refusal import Refusal
from play.rolls.rolling import PLAIN, RollOptions
from play.scene import Scene
from play.sheets.effects import MOST_EFFECTS
from play.words import N_
from rules.attack import Attack
from rules.character import Character
from rules.open_roll import Cooperation, OpenRoll, Opposed, Party, Request, Stage
from rules.traits import Skill

MOST_OPEN = 50
FINISHED_KEPT = 10
FINISHED_KEPT_AT_A_TABLE = 500
KINDS = (Opposed, Cooperation, Request, Attack)

R = TypeVar("R", bound=OpenRoll)


class NeedsPool(Refusal):
    """The user has no sheet for this roll. A button answers it with a form."""

    def __init__(self) -> None:
        super().__init__(N_("There is no sheet for this roll. Give the pool as a number of dice."))


class Answer(NamedTuple):
    """How someone answers. One tap leaves it all at the defaults."""

    options: RollOptions = PLAIN
    who: cast.Who = None
    skill: Skill | None = None
    dice: int | None = None

    def basis(self, character: Character | None, usual: Skill) -> Skill | int:
        if self.dice:
            return self.dice
        if character is None or character.on_paper:
            raise NeedsPool
        return self.skill or character.asked_for(usual)


def here(scene: Scene) -> list[OpenRoll]:
    rolls = [roll for kind in KINDS for roll in scene.table.all(kind).values() if roll.channel == scene.place.channel]
    return sorted(rolls, key=lambda roll: roll.id)


def open_here(scene: Scene) -> list[OpenRoll]:
    """This channel's rolls that wait for an answer, oldest first within each kind."""
    channel = scene.place.channel
    return [roll for kind in KINDS for roll in scene.table.all(kind).values() if roll.open and roll.channel == channel]


def store_new(scene: Scene, roll: R) -> R:
    """Finished rolls are kept for a while, so that their cards can show the end. The journal keeps them all."""
    for attack in list(scene.table.all(Attack).values()):
        if attack.target.character not in scene.characters:
            scene.table.drop(attack)
    earlier = here(scene)
    if sum(other.open for other in earlier) >= MOST_OPEN:
        raise Refusal("A channel holds at most {most} open rolls. Answer or cancel some first.", most=MOST_OPEN)
    for old in [other for other in earlier if not other.open][:-FINISHED_KEPT]:
        scene.table.drop(old)
    if sum([len(scene.table.all(kind)) for kind in KINDS]) > FINISHED_KEPT_AT_A_TABLE:  # in threads long left
        finished = [other for kind in KINDS for other in scene.table.all(kind).values() if not other.open]
        for old in sorted(finished, key=lambda other: other.id)[:-FINISHED_KEPT_AT_A_TABLE][:FINISHED_KEPT]:
            scene.table.drop(old)
    return scene.table.put(roll)


def stored(scene: Scene, roll_id: int) -> OpenRoll:
    for kind in KINDS:
        if roll := scene.table.all(kind).get(roll_id):
            return roll
    raise Refusal("That roll is over.")


def still_open(scene: Scene, roll_id: int) -> OpenRoll:
    roll = stored(scene, roll_id)
    if roll.stage is Stage.CANCELLED:
        raise Refusal("That roll was cancelled.")
    if roll.stage is Stage.SETTLED:
        raise Refusal("That roll is already settled.")
    return roll


def cancel(scene: Scene, roll_id: int) -> OpenRoll:
    roll = still_open(scene, roll_id)
    if roll.opener != scene.user.id and not scene.is_gm:
        raise Refusal("Only whoever opened that roll, or a GM, can cancel it.")
    return abandon(scene, roll)


def abandon(scene: Scene, roll: R) -> R:
    """Cancel an open roll in nobody's name. An opposed roll's one-roll effects go back."""
    if isinstance(roll, Opposed) and roll.spent:
        _give_back(scene, roll)
    return scene.table.put(roll.but(stage=Stage.CANCELLED))


def _give_back(scene: Scene, roll: Opposed) -> None:
    """An effect that was added meanwhile keeps its name and its place on the sheet."""
    if character := scene.characters.get(roll.first.character or 0):
        missing = [effect for effect in roll.spent if not namesake(effect.name, character.effects, cast.name_of)]
        room = max(0, MOST_EFFECTS - len(character.effects))
        scene.table.put(character.but(effects=(*character.effects, *missing[:room])))


def party_of(scene: Scene, character: Character | None) -> Party:
    if character:
        return Party(character.name, character.id)
    return Party(tidy_name(scene.user.name), user=scene.user.id)


def character_of(scene: Scene, name: str, character: int | None) -> Character | None:
    if character and character not in scene.characters:
        raise Refusal("{name} is no longer here, so this roll cannot go on. It can be cancelled.", name=name)
    return scene.characters[character] if character else None


def speaking_for(scene: Scene, party: Party) -> Character | None:
    """The party's character, if it has one, once it is clear that the user may roll for them."""
    character = character_of(scene, party.name, party.character)
    if character:
        return cast.require_control(scene, character)
    if party.user != scene.user.id and not scene.is_gm:
        raise Refusal("That is for {name} or a GM to roll.", name=party.name)
    return None


def who_answers(scene: Scene, party: Party) -> tuple[int, ...]:
    """The users to ping for a party."""
    character = scene.characters.get(party.character or 0)
    return cast.who_acts_for(scene, character) if character else (party.user,) if party.user else scene.setup.gms
