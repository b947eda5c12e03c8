from contextlib import suppress

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import act, look
from cogs.complex import cards
from cogs.complex.presses import Contribute, ContributeForm, ContributeSkill, NextComplexRound
from cogs.options import (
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
    offer_in_list,
    offer_names,
    offer_skills,
    roller_in,
    skills_of,
)
from play import cast
from play.reading.trait_names import read_skill
from play.reading.typed import read_pool
from play.refusal import Refusal
from play.rolls import complex_checks, complex_rounds
from play.rolls.complex_checks import HIGHEST_THRESHOLD, MOST_ROUNDS, Terms
from play.rolls.rolling import PLAIN, RollOptions
from play.scene import Scene
from play.terms import trait_name
from play.words import N_


def _checks(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    checks = sorted(complex_rounds.here(scene), key=lambda check: (not check.open, -check.id))
    return offer_names(typed, dict.fromkeys(check.name for check in checks))


def _allowed_skills(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    character = roller_in(scene, filled)
    skills = skills_of(character)
    with suppress(Refusal):
        skills = list(complex_checks.find(scene, filled.name).skills) or skills
    return offer_skills(character, typed, skills)


def _skill_list(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_in_list(typed, map(trait_name, CHECKED_SKILLS))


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
        async with act(interaction) as scene:
            check = complex_checks.start(
                scene, name, Terms(threshold, skills, rounds, hidden, once_a_round, deadline), finds
            )
            # Discord can show a public reply's options to anyone, so a hidden check's card follows a private one.
            if hidden or finds:
                scene.reply(cards.started_in_secret, check, private=True)
            scene.reply(cards.round_called, scene, check)
            scene.live = check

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
        dice: Dice | None = None,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            how = RollOptions(modifier, note, faces, effects)
            made = complex_checks.contribute(scene, name, character, read_skill(skill) if skill else None, dice, how)
            scene.reply(cards.contributed, scene, made)

    @group.command(description=N_("Show the progress to you alone; a GM also sees hidden thresholds"))
    @options(name=WHICH)
    async def status(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with look(interaction) as scene:
            checks = complex_rounds.open_here(scene) if name is None else []
            for check in checks or [complex_checks.find(scene, name)]:
                scene.reply(cards.status, scene, check, len(checks) > 1, private=True)

    @group.command(description=N_("GM: change the progress or the terms, or reopen a finished check"))
    @options(name=WHICH, progress=N_("12 sets it, +2 adds, -1 takes away"), **TERMS)
    async def adjust(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        progress: Typed | None = None,
        threshold: Range[int, 1, HIGHEST_THRESHOLD] | None = None,
        skills: Typed | None = None,
        rounds: Range[int, 0, MOST_ROUNDS] | None = None,
        hidden: bool | None = None,
        once_a_round: bool | None = None,
        deadline: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            check = complex_checks.adjust(
                scene, name, progress, Terms(threshold, skills, rounds, hidden, once_a_round, deadline)
            )
            scene.reply(cards.progress, scene, check, scene.secret)

    @group.command(description=N_("GM: end a complex check unfinished"))
    @options(name=WHICH)
    async def end(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.progress, scene, complex_checks.end(scene, name))


@on(Contribute)
async def contribute(interaction: Interaction, press: Contribute) -> None:
    """One tap when only one skill is allowed. Otherwise it asks for the skill, or for the pool."""
    async with act(interaction) as scene:
        character = cast.acting(scene, press.character) if press.character else cast.at_hand(scene)
        check = complex_checks.may_contribute(scene, press.check, character, press.token)
        if character is None or character.on_paper:
            scene.ask(ContributeForm(press.check, press.token))
        elif len(check.skills) == 1:
            scene.reply(
                cards.contributed, scene, complex_checks.contribute(scene, check.id, character.id, None, None, PLAIN)
            )
        else:
            scene.reply(cards.choose_skill, character, check, press.token, private=True)


@on(ContributeSkill)
async def contribute_skill(interaction: Interaction, press: ContributeSkill) -> None:
    async with act(interaction) as scene:
        skill = read_skill(press.skill or entered(interaction))
        made = complex_checks.contribute(scene, press.check, press.character, skill, None, PLAIN, press.token)
        scene.reply(cards.contributed, scene, made)


@on(ContributeForm)
async def contribute_pool(interaction: Interaction, form: ContributeForm) -> None:
    async with act(interaction) as scene:
        dice = read_pool(entered(interaction, "dice"))
        made = complex_checks.contribute(scene, form.check, None, None, dice, PLAIN, form.token)
        scene.reply(cards.contributed, scene, made)


@on(NextComplexRound)
async def next_round(interaction: Interaction, press: NextComplexRound) -> None:
    async with act(interaction) as scene:
        complex_checks.next_round(scene, press.check, press.round)
