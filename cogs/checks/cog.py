from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import act, look, once_for
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.checks import cards, menus
from cogs.checks.offers import show_check
from cogs.checks.presses import CheckForm, CheckSkill, ChooseCheck
from cogs.open_rolls.handlers import tell_answers
from cogs.parts.options import (
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SECRET,
    SKILL,
    SKILL_OR_SAVED,
    Dice,
    Ego,
    Modifier,
    Note,
    Typed,
)
from cogs.parts.roll_presses import Reveal, RollAgain
from cogs.parts.turn_steps import TurnStep, step_of
from play import cast
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty, read_pool
from play.refusal import Refusal
from play.rolling.roller import PLAIN, RollOptions
from play.rolls import checks, requests
from play.rolls.open_rolls import Answer
from play.rounds import paper, turns
from play.words import N_
from rules.effect import Purpose

STEP_DIFFICULTY = Option(N_("That step's difficulty; by default the first step's"), DIFFICULTY.suggest)


class Checks(commands.Cog, name=N_("Rolls and checks")):
    """The commands for rolls that one person makes alone."""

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
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, secret=secret)
            roll = checks.roll(action, dice, read_difficulty(difficulty), how)
            show_check(action, roll)

    @app_commands.command(description=N_("Roll a skill from your sheet"))
    @options(
        skill=SKILL_OR_SAVED,
        ego=N_("Ego to spend outside a fight, for +1D each; usually at most 3"),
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
        ego: Ego = 0,
        note: Note | None = None,
        secret: bool = False,
        character: Typed | None = None,
        toxins: bool = False,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            purposes = (Purpose.TOXINS,) if toxins else ()
            how = RollOptions(
                modifier=modifier,
                note=note,
                faces=faces,
                typed_effects=effects,
                secret=secret,
                purposes=purposes,
                ego=ego,
            )
            _check_or_answer(action, character, skill, read_difficulty(difficulty), how)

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
        modifier: Modifier = 0,
        note: Note | None = None,
        secret: bool = False,
        character: Typed | None = None,
        fourth: Typed | None = None,
        fourth_difficulty: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            typed = [
                (skill, difficulty),
                (then, then_difficulty),
                (third, third_difficulty),
                (fourth, fourth_difficulty),
            ]
            if any(own and not step for step, own in typed):
                raise Refusal("A step has a difficulty but no skill.")
            steps = [(read_skill(step), read_difficulty(own or difficulty)) for step, own in typed if step]
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects, secret=secret)
            rolls = checks.combination(action, character, steps, how)
            action.reply(cards.combination, action, rolls, steps)


@on(RollAgain)
async def roll_again(interaction: Interaction, press: RollAgain) -> None:
    """Make a new roll with a card's options, once for each card."""
    async with act(interaction, once_for("again", press.entry)) as action:
        earlier = await action.client.store.history.one(action.table.id, press.entry)
        show_check(action, checks.again(action, earlier), is_new_roll=True)


@on(Reveal)
async def reveal(interaction: Interaction, press: Reveal) -> None:
    """Show a secret roll to the channel, once."""
    async with act(interaction, once_for("reveal", press.entry)) as action:
        earlier = await action.client.store.history.one(action.table.id, press.entry)
        action.reply(cards.revealed, action, checks.reveal(action, earlier))


@on(ChooseCheck)
async def choose_check(interaction: Interaction, step: ChooseCheck) -> None:
    """Offer whoever is up their skills or, if they have no sheet, a form for their pool."""
    async with look(interaction) as action:
        character = turns.require_step(action, step.character, step.turn, step.actions_left)
        if character.on_paper:
            action.ask(CheckForm(*step_of(action, character)), paper.defaults(action, character.id, paper.CHECK))
        else:
            action.reply(menus.choose_check, character, TurnStep(*step_of(action, character)), private=True)


@on(CheckSkill)
async def check_skill(interaction: Interaction, step: CheckSkill) -> None:
    """Roll the skill that was chosen from a menu."""
    async with act(interaction) as action:
        if step.turn:
            turns.require_step(action, step.character, step.turn, step.actions_left)
            roll = checks.check(action, step.character, entered(interaction), None, PLAIN)
            show_check(action, roll)
        else:
            _check_or_answer(action, step.character, entered(interaction), None, PLAIN)


@on(CheckForm)
async def check_pool(interaction: Interaction, step: CheckForm) -> None:
    """Roll the pool that someone with no sheet entered on their turn."""
    async with act(interaction) as action:
        character = turns.require_step(action, step.character, step.turn, step.actions_left)
        roll = checks.roll_paper(action, character, read_pool(entered(interaction, "dice")), None, PLAIN)
        show_check(action, roll)


def _check_or_answer(action: UserAction, who: cast.Who, skill: str, difficulty: int | None, how: RollOptions) -> None:
    if not (how.secret or how.purposes) and (asked := requests.answered_by(action, who, skill, difficulty)):
        request, character, rolled = asked
        tell_answers(action, *requests.respond(action, request, Answer(how, character.id, rolled)))
    else:
        show_check(action, checks.check(action, who, skill, difficulty, how))
