"""Complex checks: the GM sets a threshold, and the group works towards it."""

from operator import attrgetter
from typing import NamedTuple

from db.journal import Event
from play import cast, visibility
from play.action import Action
from play.belongings.finds import hand_over, read_finds
from play.cast import To
from play.reading.matching import fold, name_key, pick
from play.reading.trait_names import read_skills
from play.reading.typed import MINUTE, read_amount, read_duration, read_name, within
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import contest_rolls, events
from play.rounds import turns
from play.rounds.complex_rounds import (
    ComplexRound,
    call_next_round,
    close_round_if_done,
    due,
    ending,
    here,
    open_here,
    save,
)
from play.terms import trait_name
from play.words import N_, _
from rules.character import Character
from rules.check import Roll
from rules.complex_check import Attempt, ComplexCheck, Status, worth
from rules.contest import Contest
from rules.fight import Combatant
from rules.table import Player
from rules.traits import Skill

MOST_OPEN = 25
FINISHED_KEPT = 25
HIGHEST_THRESHOLD = 10_000
MOST_ROUNDS = 1000

Which = str | int | None
"""A typed name, an id from a button, or none named."""


class Contribution(NamedTuple):
    """A roll for a complex check, and the check as it stands after it."""

    attempt: Attempt
    check: ComplexCheck


class CheckSettings(NamedTuple):
    """What a GM sets. None leaves a term as it is."""

    threshold: int | None = None
    skills: str | None = None
    rounds: int | None = None
    hidden: bool | None = None
    once_a_round: bool | None = None
    deadline: str | None = None


def start(
    action: Action, name: str, terms: CheckSettings, finds: str | None, contest: Contest | None = None
) -> ComplexCheck:
    """Start a complex check in this channel. Refuses a player, a name that is in use, and one open check too many."""
    action.require_gm()
    check = ComplexCheck(action.table.new_id(), action.place.channel, read_name(name), threshold=1, token=0)
    check = check.but(finds=read_finds(action, finds) if finds else None, contest=contest)
    _require_room(action, check)
    finished = [other for other in here(action) if not other.open]
    for old in finished[:-FINISHED_KEPT]:
        action.table.drop(old)
    check = _with_terms(action, check, terms)
    public, secret = (None, check.threshold) if check.hidden else (check.threshold, None)
    action.events.append(events.COMPLEX_STARTED({"threshold": secret}, check=check.name, threshold=public))
    if contest:
        who, rivals = ([action.characters[member] for member in side] for side in (contest.first, contest.rivals))
        action.events.append(events.CONTEST_STARTED(check=check.name, who=who, rivals=rivals))
    return save(action, check)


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
    may_contribute(action, check.id, character, token)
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
        check = action.table.put(_with_finds_handed_over(action, check))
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


def next_round(action: Action, which: int, round_: int) -> ComplexCheck:
    """End this round without waiting for anyone. Refuses a player, an old button, and any use in a fight."""
    action.require_gm()
    check = in_round(action, which, round_)
    if action.fight:
        raise Refusal("During a fight, a complex check follows the fight's rounds.")
    for player in list(action.table.all(Player).values()):
        if player.on_paper and player.id not in check.on_paper:  # The GM goes on without them, so they may have left.
            action.table.put(player.but(on_paper=False))
    call_next_round(action, check)
    return find(action, check.id)


def adjust(
    action: Action, which: Which, progress: str | None, rival_progress: str | None, terms: CheckSettings
) -> ComplexCheck:
    """Change the terms or the progress. A finished check reopens if, by them, it is not finished."""
    action.require_gm()
    before = find(action, which)
    if progress is None and rival_progress is None and terms == CheckSettings():
        if before.status not in (Status.ENDED, Status.TOO_LATE):
            raise Refusal("Say what to change, such as `progress` or `threshold`.")
        action.confirm(N_("{name} is over."), N_("Reopen it"), f"reopen:{before.token}", name=before.name)
    check = _with_terms(action, before, terms)
    if progress is not None:
        check = check.but(adjustment=check.adjustment + _change(progress, check.progress))
    if rival_progress is not None:
        if not check.contest:
            raise Refusal("{name} has no second side.", name=check.name)
        adjustment = check.contest.rival_adjustment + _change(rival_progress, check.rival_progress)
        check = check.but(contest=check.contest.but(rival_adjustment=adjustment))
    check = check.judged()
    action.events += _adjustments(action, before, check, terms)
    check = _with_finds_handed_over(action, check)
    if check.open and not before.open:
        _require_room(action, check)
    visibility.shows_all_of(action, check)
    if action.secret and check.status is not before.status:
        action.news.append(ComplexRound(check))
    return save(action, check)


def end(action: Action, which: Which) -> ComplexCheck:
    """End an open check unfinished. Refuses a player."""
    action.require_gm()
    check = require_open(find(action, which))
    action.events.append(events.COMPLEX_ENDED(check=check.name, progress=check.progress))
    return save(action, check.but(status=Status.ENDED))


def _change(typed: str, progress: int) -> int:
    wanted = max(0, read_amount(typed, _("Progress")).applied_to(progress))
    within(wanted, range(HIGHEST_THRESHOLD + 1), _("Progress"))
    return wanted - progress


def _new_status(action: Action, check: ComplexCheck) -> Event:
    if check.open:
        return events.COMPLEX_REOPENED(check=check.name)
    if check.status is Status.COMPLETE and not check.contest:
        return events.COMPLEX_COMPLETED(check=check.name)
    return ending(action, check)


def _adjustments(action: Action, before: ComplexCheck, after: ComplexCheck, terms: CheckSettings) -> list[Event]:
    """What the GM changed, and how the check stands by it. None holds a secret: a hidden check's entry is the GMs'."""
    told, name = [], after.name
    if after.progress != before.progress:
        told.append(events.PROGRESS_SET(check=name, was=before.progress, now=after.progress))
    if after.rival_progress != before.rival_progress:
        told.append(events.RIVAL_PROGRESS_SET(check=name, was=before.rival_progress, now=after.rival_progress))
    if after.threshold != before.threshold:
        told.append(events.THRESHOLD_SET(check=name, threshold=after.threshold))
    if terms._replace(threshold=None) != CheckSettings():
        told.append(events.TERMS_CHANGED(check=name))
    if after.status is not before.status:
        told.append(_new_status(action, after))
    return told or [events.TERMS_CHANGED(check=name)]


def _with_terms(action: Action, check: ComplexCheck, terms: CheckSettings) -> ComplexCheck:
    if check.contest and terms.once_a_round is False:
        raise Refusal("In a contest, everyone rolls once a round.")
    changes = {term: value for term, value in terms._asdict().items() if value is not None}
    if terms.skills is not None:
        changes["skills"] = () if fold(terms.skills) in ("any", "all", fold(_("any"))) else read_skills(terms.skills)
    if terms.deadline is not None:
        minutes = read_duration(terms.deadline)
        changes["deadline"] = (action.ledger.paused or action.table.now) + minutes * MINUTE if minutes else None
    elif check.status is Status.TOO_LATE:
        changes["deadline"] = None
    if terms.rounds == 0:
        changes["rounds"] = None
    return check.but(**changes)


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


def _with_finds_handed_over(action: Action, check: ComplexCheck) -> ComplexCheck:
    """Whoever did most gets the finds, once."""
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


def _require_room(action: Action, check: ComplexCheck) -> None:
    others = open_here(action)
    if any(fold(other.name) == fold(check.name) for other in others):
        raise Refusal("A complex check named {name} is already open here.", name=check.name)
    if len(others) >= MOST_OPEN:
        raise Refusal("A channel holds at most {most} open complex checks. End one first.", most=MOST_OPEN)
