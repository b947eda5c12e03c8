"""Contests: complex checks with two sides, such as a chase or a long negotiation."""

from typing import Literal, NamedTuple

from play import cast
from play.action import Action
from play.refusal import Refusal
from play.rolling.roller import PLAIN
from play.rolls import complex_checks, complex_settings, open_rolls
from play.rolls.complex_checks import Contribution
from play.rolls.complex_settings import CheckSettings
from play.rounds import complex_rounds
from rules.character import Character
from rules.complex_check import ComplexCheck
from rules.contest import CHASE_LEAD, Chase, Contest
from rules.traits import ATTRIBUTE_OF, Skill

MOST_A_SIDE = 8

Kind = Literal["foot chase", "vehicle chase", "negotiation"]
_KINDS: dict[Kind | None, tuple[Skill | None, Chase | None]] = {
    "foot chase": (Skill.ATHLETICS, Chase.FOOT),
    "vehicle chase": (Skill.NAVIGATION, Chase.VEHICLE),
    "negotiation": (Skill.NEGOTIATION, None),
    None: (None, None),
}


class Sides(NamedTuple):
    """Who meets in a contest, as typed, and how it is won. `kind` gives the defaults."""

    who: str | None
    against: str
    kind: Kind | None
    lead: int | None


def start(action: Action, name: str, sides: Sides, terms: CheckSettings) -> ComplexCheck:
    """Start a contest in this channel. Refuses a player, an empty side, and someone who is on both."""
    action.require_gm()
    skill, chase = _KINDS[sides.kind]
    if sides.lead and terms.threshold:
        raise Refusal("A contest is won by a `lead` or at a `threshold`. Give only one of them.")
    if not (sides.lead or terms.threshold or chase):
        raise Refusal("How is it won? Give `threshold` for the first side to reach it, or `lead`.")
    rivals = cast.all_named(action, sides.against)
    first = cast.all_named(action, sides.who) if sides.who else _party_against(action, rivals, chase)
    _require_fit(first, rivals, chase)
    ids = [tuple(cast.revealed(action, who).id for who in side) for side in (first, rivals)]
    contest = Contest(ids[0], ids[1], by_lead=not terms.threshold, chase=chase)
    terms = terms._replace(threshold=terms.threshold or sides.lead or CHASE_LEAD, skills=terms.skills or skill)
    return complex_settings.start(action, name, terms, None, contest)


def roll_for_npcs(action: Action, which: int, round_: int) -> list[Contribution]:
    """Roll the best allowed skill of each whom the GM plays and the round waits for: NPCs, and absent players.

    Refuses a player, and a button from another round.
    """
    action.require_gm()
    check = complex_checks.in_round(action, which, round_)
    due = [who for who in complex_rounds.played_by_gm(action, check) if not who.on_paper]
    if not due:
        raise Refusal("No NPC with a sheet has yet to roll. `/complex roll` takes a `character` and their `dice`.")
    action.roll_unasked()
    made = []
    for who in due:
        skill = open_rolls.best_skill(who, check.skills or ATTRIBUTE_OF)
        made.append(complex_checks.contribute(action, check.id, who.id, skill, None, PLAIN))
        if made[-1].check.round != round_:  # Paying for the roll has ended a fight's round.
            break
    return made


def _party_against(action: Action, rivals: list[Character], chase: Chase | None) -> list[Character]:
    others = [who for who in cast.present(action) if who not in rivals]
    return [who for who in others if who.vehicle] if chase is Chase.VEHICLE else others


def _require_fit(first: list[Character], rivals: list[Character], chase: Chase | None) -> None:
    if chase is Chase.VEHICLE and not any(who.vehicle or who.on_paper for who in (*first, *rivals)):
        raise Refusal("Nobody in this chase is on a vehicle or mount. `/vehicle add` gives them one.")
    if not first:
        raise Refusal("Nobody is on the first side. Name them in `who`.")
    if both := [who.name for who in first if who in rivals]:
        raise Refusal("{name} cannot be on both sides.", name=both[0])
    if max(len(first), len(rivals)) > MOST_A_SIDE:
        raise Refusal("A side has at most {most} characters.", most=MOST_A_SIDE)
