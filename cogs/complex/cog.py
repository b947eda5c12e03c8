from contextlib import suppress

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.complex import cards
from cogs.complex.presses import Contribute, ContributeForm, ContributeSkill, NextComplexRound, RollForNpcs
from cogs.parts.options import (
    CHARACTER,
    CHECKED_SKILLS,
    EFFECTS,
    ROLL_OPTIONS,
    SKILL,
    Dice,
    Modifier,
    Name,
    Note,
    Typed,
    offer_cast,
    offer_in_list,
    offer_names,
    offer_skills,
    roller_in,
    skills_of,
)
from play import cast
from play.action import Action
from play.cast import To
from play.reading.trait_names import read_skill
from play.reading.typed import read_pool
from play.refusal import Refusal
from play.rolling.roller import PLAIN, RollOptions
from play.rolls import complex_checks, complex_settings, contests
from play.rolls.complex_checks import HIGHEST_THRESHOLD, Contribution
from play.rolls.complex_settings import MOST_ROUNDS, CheckSettings
from play.rounds import complex_rounds
from play.terms import trait_name
from play.words import N_
from rules.complex_check import ComplexCheck


def _checks(action: Action, typed: str, filled: Namespace) -> Suggestions:
    checks = sorted(complex_rounds.here(action), key=lambda check: (not check.open, -check.id))
    return offer_names(typed, dict.fromkeys(check.name for check in checks))


def _allowed_skills(action: Action, typed: str, filled: Namespace) -> Suggestions:
    character = roller_in(action, filled)
    skills = skills_of(character)
    with suppress(Refusal):
        skills = list(complex_checks.find(action, filled.name).skills) or skills
    return offer_skills(character, typed, skills)


def _skill_list(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_in_list(typed, map(trait_name, CHECKED_SKILLS))


def _side(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, cast.visible(action))


WHICH = Option(N_("Which complex check, when there are several"), _checks)
TERMS: dict[str, Option | str] = {
    "threshold": N_("The successes needed in all"),
    "skills": Option(N_("The skills allowed, such as: Engineering, Crafting. Or: any"), _skill_list),
    "rounds": N_("It fails after this many rounds; 0 for no limit"),
    "deadline": N_("It fails after this much real time, such as 2 days. Or: off"),
    "hidden": N_("Keep the threshold from the players"),
    "once_a_round": N_("Each player rolls once a round (the default)"),
}


class ComplexChecks(commands.Cog, name=N_("Complex checks")):
    """The `/complex` commands."""

    group = app_commands.Group(name="complex", description=N_("Group checks that pile up successes"))

    @group.command(description=N_("GM: start a task that the group works on together"))
    @options(
        name=N_("What the group is trying to do"),
        finds=N_("What whoever does most finds, such as: 3 Scrap, 40 money"),
        **TERMS,
    )
    async def start(
        self,
        interaction: Interaction,
        name: Name,
        threshold: Range[int, 1, HIGHEST_THRESHOLD],
        skills: Typed | None = None,
        rounds: Range[int, 0, MOST_ROUNDS] | None = None,
        hidden: bool = False,
        once_a_round: bool = True,
        deadline: Typed | None = None,
        finds: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            check = complex_settings.start(
                action, name, CheckSettings(threshold, skills, rounds, hidden, once_a_round, deadline), finds
            )
            _tell_start(action, check)

    @group.command(description=N_("GM: start a chase, a long negotiation or another contest of two sides"))
    @options(
        name=N_("What the contest is called"),
        against=Option(N_("The second side, such as: Marauder, Dog"), _side),
        kind=N_("Sets the skill; a chase is won by a lead of 5"),
        who=Option(N_("The first side. By default the other players"), _side),
        lead=N_("A side wins when it is this far ahead"),
        **{term: TERMS[term] for term in ("threshold", "skills", "rounds", "hidden", "deadline")},
    )
    async def contest(
        self,
        interaction: Interaction,
        name: Name,
        against: Typed,
        kind: contests.Kind | None = None,
        who: Typed | None = None,
        threshold: Range[int, 1, HIGHEST_THRESHOLD] | None = None,
        lead: Range[int, 1, HIGHEST_THRESHOLD] | None = None,
        skills: Typed | None = None,
        rounds: Range[int, 0, MOST_ROUNDS] | None = None,
        hidden: bool = False,
        deadline: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            terms = CheckSettings(threshold, skills, rounds, hidden, deadline=deadline)
            _tell_start(action, contests.start(action, name, contests.Sides(who, against, kind, lead), terms))

    @group.command(description=N_("Contribute a roll"))
    @options(
        skill=Option(SKILL.description, _allowed_skills),
        name=WHICH,
        dice=N_("Your pool, if you have no sheet here"),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def roll(
        self,
        interaction: Interaction,
        skill: Typed | None = None,
        name: Typed | None = None,
        modifier: Modifier = 0,
        character: Typed | None = None,
        note: Note | None = None,
        dice: Dice | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            made = complex_checks.contribute(action, name, character, read_skill(skill) if skill else None, dice, how)
            tell_contribution(action, made)

    @group.command(description=N_("Show the progress to you alone; a GM also sees hidden thresholds"))
    @options(name=WHICH)
    async def status(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with look(interaction) as action:
            checks = complex_rounds.open_here(action) if name is None else []
            for check in checks or [complex_checks.find(action, name)]:
                action.reply(cards.status, action, check, len(checks) > 1, private=True)

    @group.command(description=N_("GM: change the progress or the terms, or reopen a finished check"))
    @options(
        name=WHICH,
        progress=N_("12 sets it, +2 adds, -1 takes away"),
        second_side=N_("In a contest, the second side's progress: 12, +2 or -1"),
        **TERMS,
    )
    async def adjust(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        progress: Typed | None = None,
        second_side: Typed | None = None,
        threshold: Range[int, 1, HIGHEST_THRESHOLD] | None = None,
        skills: Typed | None = None,
        rounds: Range[int, 0, MOST_ROUNDS] | None = None,
        hidden: bool | None = None,
        once_a_round: bool | None = None,
        deadline: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            terms = CheckSettings(threshold, skills, rounds, hidden, once_a_round, deadline)
            check = complex_settings.adjust(action, name, progress, second_side, terms)
            action.reply(cards.progress, action, check)

    @group.command(description=N_("GM: end a complex check unfinished"))
    @options(name=WHICH)
    async def end(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.progress, action, complex_settings.end(action, name))


def _tell_start(action: UserAction, check: ComplexCheck) -> None:
    # Discord can show a public reply's options to anyone, so a hidden check's card follows a private one.
    if check.hidden or check.finds:
        action.reply(cards.started_in_secret, action, check, private=True)
    action.reply(cards.round_called, action, check)
    action.live = check


def tell_contribution(action: UserAction, *made: Contribution) -> None:
    """Show rolls on their check's card. Those of a fight's turn or of a post are told there, and the card follows."""
    check = made[-1].check
    if action.fight or action.prose:
        action.reply(cards.contributed, action, made)
        if not (action.fight or check.open):
            complex_rounds.take_news(action, check)  # The reply has told the ending.
    else:
        action.answer_on_card(check, cards.contributed, action, made)
        _tell_new_round(action, check)


def _tell_new_round(action: UserAction, check: ComplexCheck) -> None:
    if complex_rounds.take_news(action, check) and check.open:
        action.begin_new_card(check, cards.round_ended, cards.round_called, action, check)
        complex_rounds.forget_attempts(action, check)


@on(Contribute)
async def contribute(interaction: Interaction, press: Contribute) -> None:
    """Contribute at once if only one skill is allowed. Otherwise ask for the skill, or for the pool."""
    async with act(interaction) as action:
        character = (
            cast.controlled(action, press.character, To.ACT)
            if press.character
            else complex_checks.usual_roller(action, complex_checks.find(action, press.check))
        )
        check = complex_checks.may_contribute(action, press.check, character, press.token)
        if character is None or character.on_paper:
            action.ask(ContributeForm(press.check, press.token))
        elif len(check.skills) == 1:
            tell_contribution(action, complex_checks.add_roll(action, check, character, None, None, PLAIN))
        else:
            action.reply(cards.choose_skill, character, check, press.token, private=True)


@on(ContributeSkill)
async def contribute_skill(interaction: Interaction, press: ContributeSkill) -> None:
    """Contribute with the skill that was chosen."""
    async with act(interaction) as action:
        skill = read_skill(press.skill or entered(interaction))
        made = complex_checks.contribute(action, press.check, press.character, skill, None, PLAIN, press.token)
        tell_contribution(action, made)


@on(ContributeForm)
async def contribute_pool(interaction: Interaction, form: ContributeForm) -> None:
    """Contribute with the bare pool that was entered."""
    async with act(interaction) as action:
        dice = read_pool(entered(interaction, "dice"))
        made = complex_checks.contribute(action, form.check, None, None, dice, PLAIN, form.token)
        tell_contribution(action, made)


@on(RollForNpcs)
async def roll_for_npcs(interaction: Interaction, press: RollForNpcs) -> None:
    """Let a GM roll for all the NPCs that a round of a contest waits for."""
    async with act(interaction) as action:
        tell_contribution(action, *contests.roll_for_npcs(action, press.check, press.round))


@on(NextComplexRound)
async def next_round(interaction: Interaction, press: NextComplexRound) -> None:
    """Let a GM begin the next round without waiting for everyone."""
    async with act(interaction) as action:
        check = complex_settings.next_round(action, press.check, press.round)
        if not check.open:
            action.answer_on_card(check, cards.progress, action, check)
        _tell_new_round(action, check)
