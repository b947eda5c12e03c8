"""Single checks, from a sheet or a bare pool."""

from db.journal import Roll
from play import cast, turns
from play.rolling import Roller, RollOptions
from play.scene import Scene
from rules.character import Character
from rules.traits import Skill


def check(scene: Scene, who: cast.Who, skill: Skill, difficulty: int | None, options: RollOptions) -> Roll:
    return roll_for(scene, cast.require_sheet(cast.acting(scene, who)), skill, difficulty, options)


def roll(scene: Scene, dice: int, difficulty: int | None, options: RollOptions) -> Roll:
    """A bare pool is nobody's, except that it is the only check of someone who fights without a sheet."""
    character = cast.at_hand(scene)
    return roll_for(scene, character if character and character.on_paper else None, dice, difficulty, options)


def roll_for(
    scene: Scene, character: Character | None, basis: Skill | int, difficulty: int | None, options: RollOptions
) -> Roll:
    with Roller(scene, options) as roller, turns.action_if_up(scene, character) as ego_dice:
        return roller.roll(character, basis, difficulty, ego_dice)
