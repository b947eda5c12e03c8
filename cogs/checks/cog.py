from collections.abc import Sequence

from discord import app_commands
from discord.ext import commands

from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import Sitting, act, look, once_for
from cogs.checks import cards, menus
from cogs.checks.presses import CheckForm, CheckSkill, ChooseCheck, Reveal, RollAgain
from cogs.open_rolls import request_cards
from cogs.options import (
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SECRET,
    SKILL,
    SKILL_OR_SAVED,
    Dice,
    Modifier,
    Note,
    Typed,
)
from cogs.steps import Step, step_of
from play import cast
from play.combat import turns
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty, read_pool
from play.refusal import Refusal
from play.rolls import checks, requests
from play.rolls.open_rolls import Answer
from play.rolls.rolling import PLAIN, RollOptions
from play.words import N_
from rules.effect import Purpose

STEP_DIFFICULTY = Option(N_("That step's difficulty; by default the first step's"), DIFFICULTY.suggest)


class Checks(commands.Cog, name=N_("Rolls and checks")):
    @app_commands.command(description=N_("Roll a pool of dice. No character needed"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @options(dice=N_("How many dice"), difficulty=DIFFICULTY, secret=SECRET, **ROLL_OPTIONS)
    async def roll(
        self,
        interaction: Interaction,
        dice: Dice,
        difficulty: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        secret: bool = False,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            roll = checks.roll(
                scene, dice, read_difficulty(difficulty), RollOptions(modifier, note, faces, secret=secret)
            )
            scene.reply(cards.check, scene, roll, scene.once)

    @app_commands.command(description=N_("Roll a skill from your sheet"))
    @options(
        skill=SKILL_OR_SAVED,
        toxins=N_("It resists poison or disease, so Sealed gear and Bion count"),
        effects=EFFECTS,
        difficulty=DIFFICULTY,
        character=CHARACTER,
        secret=SECRET,
        **ROLL_OPTIONS,
    )
    async def check(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed | None = None,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        character: Typed | None = None,
        secret: bool = False,
        toxins: bool = False,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            how = RollOptions(modifier, note, faces, effects, secret)
            _check_or_answer(scene, character, skill, read_difficulty(difficulty), how, [Purpose.TOXINS] * toxins)

    @app_commands.command(description=N_("Roll two to four checks in order; the first failure ends it"))
    @options(
        skill=Option(N_("The first step's skill"), SKILL.suggest),
        difficulty=DIFFICULTY,
        then=Option(N_("The second step's skill"), SKILL.suggest),
        third=Option(N_("The third step's skill"), SKILL.suggest),
        fourth=Option(N_("The fourth step's skill"), SKILL.suggest),
        then_difficulty=STEP_DIFFICULTY,
        third_difficulty=STEP_DIFFICULTY,
        fourth_difficulty=STEP_DIFFICULTY,
        effects=EFFECTS,
        character=CHARACTER,
        secret=SECRET,
        **ROLL_OPTIONS,
    )
    async def combination(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed,
        then: Typed,
        then_difficulty: Typed | None = None,
        third: Typed | None = None,
        third_difficulty: Typed | None = None,
        fourth: Typed | None = None,
        fourth_difficulty: Typed | None = None,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        character: Typed | None = None,
        secret: bool = False,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            typed = [
                (skill, difficulty),
                (then, then_difficulty),
                (third, third_difficulty),
                (fourth, fourth_difficulty),
            ]
            if any(own and not step for step, own in typed):
                raise Refusal("A step has a difficulty but no skill.")
            steps = [(read_skill(step), read_difficulty(own or difficulty)) for step, own in typed if step]
            rolls = checks.combination(scene, character, steps, RollOptions(modifier, note, faces, effects, secret))
            scene.reply(cards.combination, scene, rolls, steps)


@on(RollAgain)
async def roll_again(interaction: Interaction, press: RollAgain) -> None:
    async with act(interaction, once_for("again", press.entry)) as scene:
        earlier = await scene.host.store.history.one(scene.table.id, press.entry)
        scene.reply(cards.check, scene, checks.again(scene, earlier), scene.once, True)


@on(Reveal)
async def reveal(interaction: Interaction, press: Reveal) -> None:
    async with act(interaction, once_for("reveal", press.entry)) as scene:
        earlier = await scene.host.store.history.one(scene.table.id, press.entry)
        scene.reply(cards.revealed, scene, checks.reveal(scene, earlier))


@on(ChooseCheck)
async def choose_check(interaction: Interaction, step: ChooseCheck) -> None:
    async with look(interaction) as scene:
        character = turns.require_step(scene, step.character, step.turn, step.actions_left)
        if character.on_paper:
            scene.ask(CheckForm(*step_of(scene, character)))
        else:
            scene.reply(menus.choose_check, character, Step(*step_of(scene, character)), private=True)


@on(CheckSkill)
async def check_skill(interaction: Interaction, step: CheckSkill) -> None:
    async with act(interaction) as scene:
        if step.turn:
            turns.require_step(scene, step.character, step.turn, step.actions_left)
            roll = checks.check(scene, step.character, entered(interaction), None, PLAIN)
            scene.reply(cards.check, scene, roll, scene.once)
        else:
            _check_or_answer(scene, step.character, entered(interaction), None, PLAIN, ())


@on(CheckForm)
async def check_pool(interaction: Interaction, step: CheckForm) -> None:
    async with act(interaction) as scene:
        character = turns.require_step(scene, step.character, step.turn, step.actions_left)
        roll = checks.roll_for(scene, character, read_pool(entered(interaction, "dice")), None, PLAIN)
        scene.reply(cards.check, scene, roll, scene.once)


def _check_or_answer(
    scene: Sitting, who: cast.Who, skill: str, difficulty: int | None, how: RollOptions, purposes: Sequence[str]
) -> None:
    if not (how.secret or purposes) and (asked := requests.answered_by(scene, who, skill, difficulty)):
        request, character = asked
        scene.reply(request_cards.answers, scene, *requests.respond(scene, request, Answer(how, character.id)))
    else:
        scene.reply(cards.check, scene, checks.check(scene, who, skill, difficulty, how, purposes), scene.once)
