"""Which pools a question about odds is about, and who may ask it."""

from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.cast import To
from play.reading.trait_names import read_skill
from play.reading.typed import read_pool
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import complex_checks, open_rolls, saved_rolls
from play.rounds import turns
from rules import odds
from rules.character import Character
from rules.complex_check import ComplexCheck, worth
from rules.fight import MOST_EGO
from rules.pool import Origin, Pool, Source, build_pool, every_pool
from rules.traits import ATTRIBUTE_OF, Skill

LARGEST_TEAM = 12
MOST_STILL_NEEDED = 500


class Side(NamedTuple):
    """A pool whose odds are asked for, with whatever is known of its owner, skill and difficulty."""

    pool: Pool
    character: Character | None = None
    skill: Skill | None = None
    difficulty: int | None = None


def own_side(
    action: Action, who: cast.Who, typed: str | None, dice: int | None, options: RollOptions, *, opposed: bool = False
) -> Side:
    """The pool that `/roll`, `/check` or `/opposed` would roll now, with all that weighs on an action of their turn.

    Beside `dice`, the skill says what the bare pool stands for.
    """
    if dice:
        with Roller(action, options) as roller:
            return Side(roller.pool(None, dice), skill=read_skill(typed) if typed else None)
    if typed is None:
        raise Refusal("The odds of what? Give `dice`, `skill` or `complex`.")
    character = _seen(action, cast.controlled(action, who, To.ACT))
    saved = saved_rolls.read(character, typed)
    skill = character.asked_for(saved.skill) if opposed else saved.skill
    seat = None if skill is Skill.INITIATIVE else turns.seat_if_up(action, character)
    with Roller(action, options.on_top_of(saved.but(secret=False))) as roller:
        pool = roller.pool(character, skill, turns.terms_of_a_check(action, seat), [saved.skill])
    return Side(pool, character, skill, saved.difficulty)


def other_side(action: Action, typed: str, skill: Skill | None) -> Side:
    """The opposing pool: a number of dice, or a character's. Refuses a player who names an NPC."""
    if typed.strip().rstrip("dD").strip().isdecimal():
        return Side(build_pool(None, read_pool(typed)))
    character = cast.find(action, typed)
    character = _seen(action, cast.require_control(action, character) if character.npc else character)
    if skill is None:
        raise Refusal("With which skill does {name} oppose? Give `against_skill`.", name=character.name)
    skill = character.asked_for(skill)
    return Side(Roller(action).pool(character, skill), character, skill)


def initiative_side(action: Action) -> Side:
    """The initiative pool of the user's character. Refuses a user who has none."""
    character = cast.default_character(action, whoever_is_up=False)
    if character is None:
        raise Refusal("You have no character here. Try `/odds` with `dice` and `ego`.")
    return Side(Roller(action).pool(character, Skill.INITIATIVE), character, Skill.INITIATIVE)


def with_each_ego(side: Side) -> list[Pool]:
    """The side's pool with no Ego spent, with 1, and so on up to the most allowed."""
    return [Pool.of([*side.pool.sources, Source(Origin.EGO, ego)]) for ego in range(MOST_EGO + 1)]


def team_for(action: Action, which: str, only: Side | None) -> tuple[ComplexCheck, list[Side]]:
    """An open complex check and who rolls for it: `only`, or each player's character with their best allowed skill.

    Refuses a player if the threshold is hidden, and anyone if the check or the team is too large to work out.
    """
    check = complex_checks.require_open(complex_checks.find(action, which))
    if check.contest:
        raise Refusal("{name} is a contest. For one of its rounds, give `skill` and `against`.", name=check.name)
    if check.hidden:
        if not action.is_gm:
            raise Refusal("The threshold of {name} is hidden, and so are its odds.", name=check.name)
        visibility.shows_all_of(action, check)
    if check.threshold - check.progress > MOST_STILL_NEEDED:
        raise Refusal("Odds are worked out for at most {most} successes still needed.", most=MOST_STILL_NEEDED)
    party = [character for character in cast.in_scene(action) if character.can_act]
    if not only and not 0 < len(party) <= LARGEST_TEAM:
        raise Refusal("Give `dice` for a typical pool: odds from sheets take 1 to {most} players.", most=LARGEST_TEAM)
    team = [only] if only else [_best(character, check) for character in party]
    if not any(odds.mean(side.pool, worth) for side in team):
        raise Refusal("With no dice to roll, {name} would never be done.", name=check.name)
    return check, team


def _best(character: Character, check: ComplexCheck) -> Side:
    skill = open_rolls.best_skill(character, check.skills or ATTRIBUTE_OF)
    return Side(every_pool(character)[skill], character, skill)


def _seen(action: Action, character: Character) -> Character:
    visibility.shows_figures_of(action, character)
    return cast.require_sheet(character)
