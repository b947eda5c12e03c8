"""Complex checks: finding the one that a user means, and contributing to it."""

from operator import attrgetter
from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.belongings.finds import hand_over
from play.cast import To
from play.reading.matching import name_key, pick
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import contest_rolls, events
from play.rounds import turns
from play.rounds.complex_rounds import (
    close_round_if_done,
    due,
    here,
)
from play.terms import trait_name
from play.words import N_
from rules.character import Character
from rules.check import Roll
from rules.complex_check import Attempt, ComplexCheck, Status, worth
from rules.fight import Combatant
from rules.traits import Skill

HIGHEST_THRESHOLD = 10_000

Which = str | int | None
"""A typed name, an id from a button, or none named."""


class Contribution(NamedTuple):
    """A roll for a complex check, and the check as it stands after it."""

    attempt: Attempt
    check: ComplexCheck


def find(action: Action, which: Which) -> ComplexCheck:
    """The check that a user means: by default the only open one or, with none open, the one that finished last."""
    if isinstance(which, int):
        if check := action.table.all(ComplexCheck).get(which):
            return check
        raise Refusal("That complex check is over.")
    checks = here(action)
    if not checks:
        raise Refusal("There is no complex check here. A GM starts one with `/complex start`.")
    if which is not None:
        key = name_key([check.name for check in checks if check.open])
        latest = {key(check.name): check for check in sorted(checks, key=attrgetter("open"))}
        return pick(which, latest.values(), attrgetter("name"), N_("No complex check '{typed}' here."))
    still_open = [check for check in checks if check.open]
    if len(still_open) > 1:
        names = ", ".join(check.name for check in still_open)
        raise Refusal("Several complex checks are open: {names}. Choose one in the `name` option.", names=names)
    return still_open[0] if still_open else max(checks, key=attrgetter("token"))


def usual_roller(action: Action, check: ComplexCheck) -> Character | None:
    """Whom the user rolls for if they name nobody. In a contest, that is one of theirs who has yet to roll."""
    usual = cast.default_character(action, whoever_is_up=True)
    if not check.contest:
        return usual
    theirs = [who for who in due(action, check) if action.user.id in cast.who_acts_for(action, who)]
    return theirs[0] if theirs and usual not in theirs else usual


def may_contribute(action: Action, which: Which, who: Character | None, token: int | None) -> ComplexCheck:
    """The check, if the user may roll for it now. `token` is that of the card whose button they pressed."""
    check = require_open(find(action, which))
    if check.contest:
        contest_rolls.require_due(check, who)
    elif check.once_a_round and not action.is_gm and action.user.id in check.rolled:
        raise Refusal("You have had your roll in round {round} of {name}.", round=check.round, name=check.name)
    if token is not None and check.last_rolls.get(action.user.id, 0) > token:
        raise Refusal("You have rolled since that button was made. To roll again, use the newest one.")
    if who:
        cast.require_able(who)
        _paying_seat(action, who)
    return check


def contribute(
    action: Action,
    which: Which,
    who: cast.Who,
    skill: Skill | None,
    dice: int | None,
    options: RollOptions,
    token: int | None = None,
) -> Contribution:
    """Roll a skill, or the bare pool in `dice`, and add it to the check. Refuses as `may_contribute` does."""
    check = find(action, which)
    character = usual_roller(action, check) if who is None else cast.controlled(action, who, To.ACT)
    return add_roll(action, may_contribute(action, check.id, character, token), character, skill, dice, options)


def add_roll(
    action: Action,
    check: ComplexCheck,
    character: Character | None,
    skill: Skill | None,
    dice: int | None,
    options: RollOptions,
) -> Contribution:
    """The roll of `contribute`, for a check and a character that `may_contribute` has allowed."""
    if not dice and character is None and not action.is_gm:
        raise Refusal("You have no character here. Give your pool in the `dice` option to take part.")
    if not dice:
        cast.require_sheet(cast.require_control(action, character))
    elif skill:
        _allowed(check, skill)
    seat = _paying_seat(action, character) if character else None
    headline = len(action.events)
    # The action is paid after the progress is stored, since paying it may end the round.
    with Roller(action, options) as roller, turns.costing_an_action(action, seat) as ego_dice:
        basis, purposes = dice or _allowed(check, skill), [skill] if skill else []
        if check.contest and character:
            check, roll = contest_rolls.roll(action, roller, check, character, basis, ego_dice, purposes)
        else:
            roll = roller.roll(character, basis, extras=ego_dice, purposes=purposes)
            check = _with_roll(action, check, character, roll)
        attempt = check.attempts[check.token]
        check = check.but(last_rolls={**check.last_rolls, action.user.id: check.token})
        total = check.rival_progress if check.is_rival(attempt.contributor) else check.progress
        contributor = events.roller_of(roll, action.user.id)
        action.events.insert(
            headline, events.CONTRIBUTED(who=contributor, check=check.name, points=attempt.points, progress=total)
        )
        if check.status is Status.COMPLETE:
            action.events.append(events.COMPLEX_COMPLETED(check=check.name))
        check = action.table.put(with_finds_handed_over(action, check))
    if character is None:
        action.note_paper_player()
    close_round_if_done(action, check)  # now, since the card's button must be that of the next round
    return Contribution(attempt, action.table.all(ComplexCheck)[check.id])


def in_round(action: Action, which: int, round_: int) -> ComplexCheck:
    """An open check, for a button that was made in this round of it. Refuses the button in any other."""
    check = require_open(find(action, which))
    if check.round != round_:
        raise Refusal("That button is from an earlier round. This is round {round}.", round=check.round)
    return check


def _with_roll(action: Action, check: ComplexCheck, character: Character | None, roll: Roll) -> ComplexCheck:
    player = character.owner if character else action.user.id
    sheet = character if character and not character.on_paper else None
    attempt = Attempt(sheet.id if sheet else player or 0, visibility.for_players(roll), worth(roll.result), check.round)
    check = check.with_attempt(action.table.new_id(), attempt)
    if player and player not in check.rolled:
        check = check.but(rolled=(*check.rolled, player))
    if player and not sheet and player not in check.on_paper:
        check = check.but(on_paper=(*check.on_paper, player))
    return check


def with_finds_handed_over(action: Action, check: ComplexCheck) -> ComplexCheck:
    """The check without its finds if it is complete: whoever did most is given them."""
    if check.status is not Status.COMPLETE or not check.finds or not check.shares:
        return check
    finder, share = max(check.shares.items(), key=lambda pair: pair[1].points)
    hand_over(action, action.characters.get(finder), share.name, check.finds)
    return check.but(finds=None)


def _paying_seat(action: Action, character: Character) -> Combatant | None:
    """In a fight a contribution is an action, on one's turn. A GM is not bound by turns."""
    seat = action.seat(character.id)
    if seat is None or action.is_gm:
        return seat
    return turns.require_action_left(character, turns.require_up(action, character))


def _allowed(check: ComplexCheck, skill: Skill | None) -> Skill:
    if skill is None and len(check.skills) == 1:
        return check.skills[0]
    if skill is None and not check.skills:
        raise Refusal("With which skill? Give `skill`, or `dice` for a bare pool.")
    if skill is None or (check.skills and skill not in check.skills):
        skills = ", ".join(map(trait_name, check.skills))
        raise Refusal("{name} takes one of these skills: {skills}.", name=check.name, skills=skills)
    return skill


def require_open(check: ComplexCheck) -> ComplexCheck:
    """The check, if it is open. Refuses one that is complete or over."""
    if check.status is Status.COMPLETE:
        raise Refusal("{name} is already complete.", name=check.name)
    if not check.open:
        raise Refusal("{name} is over. A GM can reopen it with `/complex adjust`.", name=check.name)
    return check
