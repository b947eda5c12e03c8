"""Checks that one character makes alone."""

from collections.abc import Sequence

from db.history import Record
from db.journal import Entry
from play import cast, visibility
from play.action import Action
from play.cast import To
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import saved_rolls
from play.rounds import turns
from rules.character import Character
from rules.check import Roll
from rules.pool import Origin
from rules.traits import Skill


def check(
    action: Action,
    who: cast.Who,
    typed: str,
    difficulty: int | None,
    options: RollOptions,
    purposes: Sequence[str] = (),
) -> Roll:
    """Roll a skill, or a saved roll. Options given now add to the saved ones."""
    character = cast.controlled(action, who, To.ACT, needs_sheet=True)
    saved = saved_rolls.read(character, typed)
    if saved.name:
        options = options.on_top_of(saved.modifier, saved.effects, saved.note or saved.name)
        options = options._replace(secret=options.secret or saved.secret)
    return roll_for(
        action, character, saved.skill, saved.difficulty if difficulty is None else difficulty, options, purposes
    )


def roll(action: Action, dice: int, difficulty: int | None, options: RollOptions) -> Roll:
    """A bare pool is nobody's, except that it is the only check of someone who fights without a sheet."""
    character = cast.default_character(action, whoever_is_up=True)
    return roll_for(action, character if character and character.on_paper else None, dice, difficulty, options)


def roll_for(
    action: Action,
    character: Character | None,
    basis: Skill | int,
    difficulty: int | None,
    options: RollOptions,
    purposes: Sequence[str] = (),
) -> Roll:
    # What a GM rolls for a player in secret is not the player's doing, and must not show on the tracker.
    behind_the_screen = options.secret and character and character.owner not in (None, action.user.id)
    with (
        Roller(action, options) as roller,
        turns.action_if_up(action, None if behind_the_screen else character) as ego_dice,
    ):
        return roller.roll(character, basis, difficulty, ego_dice, purposes)


def again(action: Action, record: Record | None) -> Roll:
    """A new roll with an earlier one's options, from the sheet as it is now."""
    entry = _stored(record)
    earlier = entry.rolls[0]
    character = cast.controlled(action, earlier.character, To.EDIT) if earlier.character else None
    if character is None and entry.user != action.user.id:
        raise Refusal("That roll is not yours. `/roll` makes your own.")
    modifier, secret = earlier.pool.dice_from(Origin.MODIFIER), entry.secret
    options = RollOptions(secret=secret).on_top_of(modifier, earlier.pool.effects, entry.note)
    return roll_for(
        action,
        character,
        earlier.skill or earlier.pool.dice_from(Origin.BARE),
        earlier.difficulty,
        options,
        earlier.purposes,
    )


def combination(action: Action, who: cast.Who, steps: Sequence[tuple[Skill, int]], options: RollOptions) -> list[Roll]:
    """The steps in order, up to the first that fails. Together they are one action."""
    character = cast.controlled(action, who, To.ACT, needs_sheet=True)
    rolls: list[Roll] = []
    with Roller(action, options) as roller, turns.action_if_up(action, character) as ego_dice:
        for skill, _difficulty in steps[1:]:
            roller.foresee(character, skill)
        for skill, difficulty in steps:
            rolls.append(roller.roll(character, skill, difficulty, [] if rolls else ego_dice))
            if not rolls[-1].result.passes(difficulty):
                break
        if len(rolls) < len(steps):
            roller.stop_early()
    return rolls


def reveal(action: Action, record: Record | None) -> Roll:
    """Show a secret roll to the table. It is entered anew, so that the log shows it to everyone too."""
    entry = _stored(record)
    if entry.user != action.user.id:
        if not visibility.may_read(entry, action.user.id, is_gm=True):
            raise Refusal("That roll is not yours. `/roll` makes your own.")
        action.require_gm()
    action.note = entry.note
    action.rolls.append(entry.rolls[0].but(hidden=False))
    return action.rolls[0]


def _stored(record: Record | None) -> Entry:
    if record is None or not record.entry.rolls:
        raise Refusal("That roll is no longer stored.")
    return record.entry
