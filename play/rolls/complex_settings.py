"""What a GM does with a complex check: starting it, calling its next round, changing it and ending it."""

from typing import NamedTuple

from db.journal import Event
from play import visibility
from play.action import Action
from play.belongings.finds import read_finds
from play.reading.matching import fold
from play.reading.trait_names import read_skills
from play.reading.typed import MINUTE, read_amount, read_duration, read_name, within
from play.refusal import Refusal
from play.rolls import events
from play.rolls.complex_checks import HIGHEST_THRESHOLD, Which, find, in_round, require_open, with_finds_handed_over
from play.rounds.complex_rounds import (
    ComplexRound,
    call_next_round,
    ending,
    here,
    open_here,
    save,
)
from play.words import N_, _
from rules.complex_check import ComplexCheck, Status
from rules.contest import Contest
from rules.table import Player

MOST_OPEN = 25
FINISHED_KEPT = 25
MOST_ROUNDS = 1000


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
    check = with_finds_handed_over(action, check)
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


def _require_room(action: Action, check: ComplexCheck) -> None:
    others = open_here(action)
    if any(fold(other.name) == fold(check.name) for other in others):
        raise Refusal("A complex check named {name} is already open here.", name=check.name)
    if len(others) >= MOST_OPEN:
        raise Refusal("A channel holds at most {most} open complex checks. End one first.", most=MOST_OPEN)
