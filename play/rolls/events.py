"""What the log tells of checks, saved rolls, open rolls and complex checks."""

from collections.abc import Sequence

from db.journal import Entry, Event, Fact, Named
from play.events import EventType
from play.terms import difficulty_name, skill_title
from play.words import N_, _, ngettext
from rules.check import Roll
from rules.traits import Skill


def roller_of(roll: Roll, user: int = 0) -> Named:
    """Whoever made a roll, for an event. `user` is the one whose name a bare pool bears."""
    return Named(roll.name, roll.character or user, roll.hidden)


def choice_title(skills: Sequence[Skill]) -> str:
    """A choice of skills in words, such as `BOD+Athletics or AGI+Mobility`."""
    *first, last = map(skill_title, skills)
    return _("{skills} or {last}").format(skills=", ".join(first), last=last) if first else last


def choice_code(skills: Sequence[Skill]) -> str:
    """A choice of skills as an event's `skill`."""
    return ",".join(skills)


def _skill(code: str) -> str:
    return choice_title([Skill(each) for each in code.split(",")])


def _pool(basis: str | int) -> str:
    return ngettext("{n} die", "{n} dice", basis) if isinstance(basis, int) else _skill(basis)


def without_their_rolls(entry: Entry) -> list[Event]:
    """An entry's events for another entry to repeat. They carry the facts that they would read from its first roll."""
    if not entry.rolls:
        return list(entry.events)
    roll = entry.rolls[0]
    facts: dict[str, Fact] = {"roller": (roller_of(roll, entry.user),), "pool": roll.skill or roll.pool.size}
    checks = (ROLLED.code, ROLLED_AGAIN.code)
    return [event.but(facts=facts) if event.code in checks else event for event in entry.events]


# An erasure can take the roll out of an entry, so each of these has a sentence that needs none.
_A_CHECK = N_("A check is rolled.")
ROLLED = EventType("roll", N_("{roller} rolls {pool}."), _A_CHECK, pool=_pool)
ROLLED_AGAIN = EventType("roll_again", N_("{roller} rolls {pool} again."), _A_CHECK, pool=_pool)
REVEALED = EventType("roll_revealed", N_("A secret roll by {roller} is revealed."), N_("A secret roll is revealed."))
COMBINATION_PASSED = EventType("combination_passed", N_("{who} passes a combination of {steps} checks."))
COMBINATION_FAILED = EventType("combination_failed", N_("{who} fails a combination at step {step} of {steps}."))

ROLL_SAVED = EventType("roll_saved", N_("A roll of {skill} is saved for {who} as {name}."), skill=_skill)
ROLL_FORGOTTEN = EventType("roll_forgotten", N_("{who} no longer has the saved roll {name}."))

OPPOSED = EventType("opposed", N_("{who} opposes {other} with {skill} and waits for their roll."), skill=_skill)
OPPOSED_WON = EventType("opposed_won", N_("{who} wins an opposed roll against {other}."))
OPPOSED_TIED = EventType("opposed_tied", N_("The opposed roll of {who} against {other} ends in a tie."))
OPPOSED_CANCELLED = EventType("opposed_cancelled", N_("The opposed roll of {who} against {other} is cancelled."))

HELP_ASKED = EventType(
    "cooperation",
    N_("{who} asks for help with {skill} against {difficulty}."),
    skill=_skill,
    difficulty=difficulty_name,
)
HELPED = EventType("cooperation_helped", N_("{who} helps {leader} and adds {dice}D."))
HINDERED = EventType("cooperation_hindered", N_("{who} tries to help {leader} and costs them {dice}D."))
COOPERATION_PASSED = EventType(
    "cooperation_passed", N_("{who} leads a cooperation in {skill} and succeeds."), skill=_skill
)
COOPERATION_FAILED = EventType(
    "cooperation_failed", N_("{who} leads a cooperation in {skill} and fails."), skill=_skill
)
COOPERATION_CANCELLED = EventType(
    "cooperation_cancelled", N_("The cooperation in {skill} that {who} leads is cancelled."), skill=_skill
)

REQUESTED = EventType(
    "request",
    N_("The GM asks {who} to roll {skill} against {difficulty}."),
    N_("The GM asks {who} to roll {skill}."),
    N_("The GM asks everyone to roll {skill} against {difficulty}."),
    N_("The GM asks everyone to roll {skill}."),
    skill=_skill,
    difficulty=difficulty_name,
)
SECRET_NOTE = EventType("request_note", N_("Its secret note: {note}"))
REQUEST_ANSWERED = EventType("request_answered", N_("{who} answers the GM's request for {skill}."), skill=_skill)
REST_ROLLED = EventType("request_rest", N_("The GM's request for {skill} is rolled on behalf of {who}."), skill=_skill)
REQUEST_SETTLED = EventType(
    "request_settled", N_("Nobody is missing from the request for {skill} any more."), skill=_skill
)
REQUEST_CLOSED = EventType("request_closed", N_("The GM closes the request for {skill}."), skill=_skill)

COMPLEX_STARTED = EventType(
    "complex_started",
    N_("The complex check {check} begins, with a threshold of {threshold}."),
    N_("The complex check {check} begins."),
)
CONTRIBUTED = EventType("complex_roll", N_("{who} adds {points} to {check}, which now stands at {progress}."))
CONTEST_STARTED = EventType("contest_started", N_("In the contest {check}, {who} will roll against {rivals}."))
RIVAL_PROGRESS_SET = EventType(
    "contest_progress", N_("The GM changes the second side's progress in {check} from {was} to {now}.")
)
PROGRESS_SET = EventType("complex_progress", N_("The GM changes the progress of {check} from {was} to {now}."))
THRESHOLD_SET = EventType("complex_threshold", N_("The GM sets the threshold of {check} to {threshold}."))
TERMS_CHANGED = EventType("complex_terms", N_("The GM changes the terms of {check}."))
COMPLEX_REOPENED = EventType("complex_reopened", N_("The complex check {check} is open again."))
COMPLEX_COMPLETED = EventType("complex_completed", N_("The complex check {check} is complete."))
COMPLEX_ENDED = EventType("complex_ended", N_("The GM ends the complex check {check} unfinished, at {progress}."))
