"""The options that many commands share, and what they suggest."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, filterfalse
from typing import TypeVar

from discord import app_commands
from discord.app_commands import Namespace

from cogs.boundary.commands import Option, Suggestions
from play import cast, reserve
from play.action import Action
from play.cast import To
from play.reading.matching import DETAIL, fold, fold_names, without_detail
from play.reading.typed import LARGEST_MODIFIER, LARGEST_POOL, LONGEST_NAME, LONGEST_NOTE
from play.refusal import Refusal
from play.rolls import saved_rolls
from play.terms import RUNGS, difficulty_name, skill_title, trait_name
from play.words import N_, _, ngettext, remembered
from rules.character import Character
from rules.effect import Purpose
from rules.offers import Case, cases_of, fitting
from rules.pool import every_pool
from rules.traits import EITHER_OR, Skill

T = TypeVar("T")

Dice = app_commands.Range[int, 1, LARGEST_POOL]
Modifier = app_commands.Range[int, -LARGEST_MODIFIER, LARGEST_MODIFIER]
Note = app_commands.Range[str, 1, LONGEST_NOTE]
Name = app_commands.Range[str, 1, LONGEST_NAME]
Ego = app_commands.Range[int, 0, LARGEST_MODIFIER]
Typed = app_commands.Range[str, 1, 1000]

CHECKED_SKILLS = tuple(skill for skill in Skill if skill is not Skill.INITIATIVE)
_EITHER_OR = {skill for pair in EITHER_OR for skill in pair}


def skills_of(character: Character | None) -> list[Skill]:
    """The skills worth offering: of Focus and Primal, and of Faith and Willpower, the one they have."""
    unused = _EITHER_OR - {character.mind, character.resolve} if character else set()
    return list(filterfalse(unused.__contains__, CHECKED_SKILLS))


def labelled(character: Character | None, skills: Iterable[Skill]) -> list[tuple[str, Skill]]:
    """Each skill under its title, with the character's pool."""
    pools = every_pool(character) if character else None
    return [(_pool_label(skill, pools[skill].size) if pools else skill_title(skill), skill) for skill in skills]


@remembered
def _pool_label(skill: Skill, dice: int) -> str:
    return skill_title(skill) + DETAIL + ngettext("{n} die", "{n} dice", dice)


def roller_in(action: Action, filled: Namespace) -> Character | None:
    """The character for whom a half-typed command would roll, if it is one whose sheet the user may roll."""
    with suppress(Refusal):
        return cast.controlled(action, filled.character, To.ACT, needs_sheet=True)
    return None


def offer_skills(character: Character | None, typed: str, skills: Iterable[Skill]) -> Suggestions:
    """Suggest skills: those that start as typed first, and then by the size of the character's pool."""
    wanted = fold(without_detail(typed)).replace(" + ", "+")
    found = _skills_matching(wanted, tuple(skills))
    if character is None:
        return [(title, title) for title in map(skill_title, chain(*found))]
    pools = every_pool(character)
    return labelled(
        character, [skill for group in found for skill in sorted(group, key=lambda each: -pools[each].size)]
    )


@remembered
def _skills_matching(wanted: str, skills: tuple[Skill, ...]) -> tuple[list[Skill], list[Skill]]:
    """Those whose name starts so, and the others whose title holds it."""
    found = [skill for skill in skills if wanted in fold(skill_title(skill))]
    first = [skill for skill in found if fold(trait_name(skill)).startswith(wanted)]
    return first, [skill for skill in found if skill not in first]


def offer_characters(action: Action, typed: str, characters: Iterable[Character]) -> Iterator[tuple[str, str]]:
    """Suggest characters by name and player. The value is the id, so that namesakes can be told apart.

    The player's name loses its commas, which would split the label when it is part of a list.
    """
    at_the_table, npc, saved = action.characters, _("NPC"), _("Library")
    for who in matching(typed, characters, cast.name_of):
        detail = action.name_of(who.owner).replace(",", "") if who.owner else npc if who.id in at_the_table else saved
        yield who.name + DETAIL + detail, f"#{who.id}"


def offer_anyone(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """Suggest every character that the user can name."""
    return offer_characters(action, typed, _then_the_reserve(action, typed, cast.visible(action)))


def _then_the_reserve(action: Action, typed: str, at_the_table: list[Character]) -> Iterator[Character]:
    """Lazy, since a large table often fills the list by itself."""
    yield from at_the_table
    yield from reserve.offered(action, typed)


def matching(typed: str, items: Iterable[T], name_of: Callable[[T], str]) -> Iterator[T]:
    """The items whose names hold what was typed, those that start with it first. Lazy, since few are shown."""
    wanted = fold(without_detail(typed))
    later = []
    for item in items:
        if (at := fold(name_of(item)).find(wanted)) == 0:
            yield item
        elif at > 0:
            later.append(item)
    yield from later


def offer_in_list(typed: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Complete the last name of a list."""
    start, last = split_off_last(typed)
    return ((start + name, start + name) for name in matching(last, names, str))


def offer_cast(action: Action, typed: str, characters: list[Character]) -> Iterator[tuple[str, str]]:
    """Complete a list of characters, counts and all. Namesakes are told apart by id."""
    start, last = split_off_last(typed)
    count, last = (counted[1] + " ", counted[2]) if (counted := re.fullmatch(r"(\d+) (.*)", last)) else ("", last)
    uses = Counter(fold_names(map(cast.name_of, characters)))
    for who in matching(last, characters, cast.name_of):
        label, value = next(offer_characters(action, "", [who])) if uses[fold(who.name)] > 1 else (who.name, who.name)
        yield start + count + label, start + count + value


def split_off_last(typed: str) -> tuple[str, str]:
    """A half-typed list as all that comes before its last entry, and that entry."""
    earlier, comma, last = typed.rpartition(",")
    return f"{earlier}, " if comma else "", last.lstrip()


def offer_names(typed: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Suggest those of these names that hold what was typed."""
    return ((name, name) for name in matching(typed, names, str))


def _skills_and_saved(action: Action, typed: str, filled: Namespace) -> Suggestions:
    character = roller_in(action, filled)
    for saved in matching(typed, character.saved_rolls if character else (), cast.name_of):
        yield saved.name + DETAIL + skill_title(saved.skill), saved.name
    yield from offer_skills(character, typed, skills_of(character))


def conditions_of(case: Case) -> str:
    """When a case counts, translated and not escaped. Empty if nobody has said."""
    social = [_("in social dealings")] if any(Purpose.SOCIAL in bonus.on for bonus in case.bonuses) else []
    return ": ".join([*map(_, case.conditions)] or social)


def _situational(action: Action, typed: str, filled: Namespace) -> Suggestions:
    character = roller_in(action, filled)
    start, last = split_off_last(typed)
    for case in matching(last, _cases_for(character, filled) if character else (), lambda case: case.effect.name):
        # A comma would split the label when it is part of a list.
        when = conditions_of(case).replace(",", "")
        yield start + (case.effect.name + DETAIL + when if when else case.key), start + case.key


def _cases_for(character: Character, filled: Namespace) -> list[Case]:
    """The cases that fit the skills filled in so far, or all of them if there is none."""
    cases, rolls = cases_of(character), []
    for typed in filter(None, (filled.skill, filled.then, filled.third, filled.fourth)) if cases else ():
        with suppress(Refusal):
            rolls.append(saved_rolls.read(character, typed))
    purposes = [Purpose.TOXINS] if filled.toxins else []
    fit = [offer.case for roll in rolls for offer in fitting(character, cases, roll.skill, [*roll.purposes, *purposes])]
    return [case for case in cases if case in fit] if rolls else cases


def _skills(action: Action, typed: str, filled: Namespace) -> Suggestions:
    character = roller_in(action, filled)
    return offer_skills(character, typed, skills_of(character))


def _controlled(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_characters(action, typed, _then_the_reserve(action, typed, cast.under_control(action)))


def _difficulties(action: Action, typed: str, filled: Namespace) -> Suggestions:
    if typed.strip().isdecimal() and len(typed) < 3:
        return offer_names("", [difficulty_name(int(typed))])
    return [(name, name) for name in map(difficulty_name, RUNGS) if fold(typed) in fold(name)]


SKILL = Option(N_("The skill, such as Mobility or AGI+Mobility"), _skills)
ANY_SKILL = Option(SKILL.description, lambda action, typed, filled: offer_skills(None, typed, CHECKED_SKILLS))
SKILL_OR_SAVED = Option(N_("The skill, such as Mobility, or a saved roll"), _skills_and_saved)
EFFECTS = Option(N_("Situational effects that count on this roll"), _situational)
CHARACTER = Option(N_("Whose sheet to use; by default your active character"), _controlled)
WHO = Option(
    N_("One or several, or: players. By default your active character"),
    lambda action, typed, filled: offer_cast(
        action, typed, cast.under_control(action) + reserve.offered(action, typed)
    ),
)
ANYONE = Option(N_("A character"), offer_anyone)
DIFFICULTY = Option(N_("Successes needed: a number, or a rung such as Difficult"), _difficulties)
SECRET = N_("Show the roll to you alone")
ROLL_OPTIONS = {
    "modifier": N_("Dice to add, or with a minus to take away"),
    "note": N_("What the roll is for. A long note is shown as your character's prose"),
    "faces": N_("Real dice that you rolled, such as 1 4 3 4 6"),
}
