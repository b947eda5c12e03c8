from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary.acting import look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.press import on
from cogs.complex.cog import WHICH
from cogs.odds import cards
from cogs.odds.presses import EgoOdds
from cogs.parts.options import (
    ANY_SKILL,
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SKILL_OR_SAVED,
    Dice,
    Modifier,
    Typed,
    offer_characters,
)
from play import cast, reserve
from play.action import Action
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty
from play.rolling.roller import RollOptions
from play.rolls import chances
from play.words import N_
from rules.traits import Skill


def _opponents(action: Action, typed: str, filled: Namespace) -> Suggestions:
    known = [who for who in cast.visible(action) if action.is_gm or not who.npc]
    return offer_characters(action, typed, known + reserve.offered(action, typed))


class Odds(commands.Cog, name=N_("Odds")):
    """The `/odds` command."""

    @app_commands.command(description=N_("Exact chances for a check, an opposed roll, initiative or a complex check"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.rename(complex_check="complex")
    @options(
        dice=N_("A bare pool"),
        skill=SKILL_OR_SAVED,
        difficulty=DIFFICULTY,
        against=Option(N_("An opposing pool: a number of dice, or a character"), _opponents),
        against_skill=Option(N_("The opposing character's skill; by default the same"), ANY_SKILL.suggest),
        ego=N_("Show what 0 to 3 Ego buys on initiative"),
        complex_check=Option(N_("Show the rolls that this complex check should take"), WHICH.suggest),
        modifier=ROLL_OPTIONS["modifier"],
        effects=EFFECTS,
        character=CHARACTER,
        public=N_("Show it to the channel (never an NPC's)"),
    )
    async def odds(
        self,
        interaction: Interaction,
        skill: Typed | None = None,
        dice: Dice | None = None,
        difficulty: Typed | None = None,
        modifier: Modifier = 0,
        character: Typed | None = None,
        against: Typed | None = None,
        against_skill: Typed | None = None,
        ego: bool = False,
        complex_check: Typed | None = None,
        public: bool = False,
        effects: Typed | None = None,
    ) -> None:
        async with look(interaction) as action:
            how, needed = RollOptions(modifier=modifier, typed_effects=effects), read_difficulty(difficulty)
            if complex_check:
                only = chances.own_side(action, character, skill, dice, how) if dice or skill else None
                check, team = chances.team_for(action, complex_check, only)
                action.reply(cards.complex_check, check, team, private=not public)
                return
            skill = skill or (Skill.INITIATIVE if ego else None)
            side = chances.own_side(action, character, skill, dice, how, opposed=bool(against))
            if against:
                other = chances.other_side(action, against, read_skill(against_skill) if against_skill else side.skill)
                action.reply(cards.contest, side, other, private=not public)
            elif ego or side.skill is Skill.INITIATIVE:
                action.reply(cards.ego, side, private=not public)
            else:
                action.reply(cards.check, side, side.difficulty if needed is None else needed, private=not public)


@on(EgoOdds)
async def ego_odds(interaction: Interaction, press: EgoOdds) -> None:
    """Show the user privately what Ego would buy their character on initiative."""
    async with look(interaction) as action:
        action.reply(cards.ego, chances.initiative_side(action), private=True)
