from discord import app_commands
from discord.ext import commands

from cogs.boundary.commands import options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import act, look
from cogs.checks import cards, menus
from cogs.options import CHARACTER, DIFFICULTY, ROLL_OPTIONS, SECRET, SKILL, Dice, Modifier, Note, Typed
from cogs.presses import CheckForm, CheckSkill, ChooseCheck
from play import checks, turns
from play.rolling import PLAIN, RollOptions
from play.trait_names import read_skill
from play.typed import read_difficulty, read_pool
from play.words import N_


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
            roll = checks.roll(scene, dice, read_difficulty(difficulty), RollOptions(modifier, note, faces, secret))
            scene.reply(cards.check, scene, roll)

    @app_commands.command(description=N_("Roll a skill from your sheet"))
    @options(skill=SKILL, difficulty=DIFFICULTY, character=CHARACTER, secret=SECRET, **ROLL_OPTIONS)
    async def check(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        secret: bool = False,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            how = RollOptions(modifier, note, faces, secret)
            roll = checks.check(scene, character, read_skill(skill), read_difficulty(difficulty), how)
            scene.reply(cards.check, scene, roll)


@on(ChooseCheck)
async def choose_check(interaction: Interaction, step: ChooseCheck) -> None:
    async with look(interaction) as scene:
        character = turns.require_step(scene, step.character, step.turn, step.actions_left)
        if character.on_paper:
            scene.ask(CheckForm(step.character, step.turn, step.actions_left))
        else:
            scene.reply(menus.choose_check, character, step, private=True)


@on(CheckSkill)
async def check_skill(interaction: Interaction, step: CheckSkill) -> None:
    async with act(interaction) as scene:
        if step.turn:
            turns.require_step(scene, step.character, step.turn, step.actions_left)
        roll = checks.check(scene, step.character, read_skill(entered(interaction)), None, PLAIN)
        scene.reply(cards.check, scene, roll)


@on(CheckForm)
async def check_pool(interaction: Interaction, step: CheckForm) -> None:
    async with act(interaction) as scene:
        character = turns.require_step(scene, step.character, step.turn, step.actions_left)
        roll = checks.roll_for(scene, character, read_pool(entered(interaction, "dice")), None, PLAIN)
        scene.reply(cards.check, scene, roll)
