from contextlib import suppress
from typing import Literal

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.effects import cards
from cogs.effects.presses import PickTarget
from cogs.parts.options import (
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SECRET,
    SKILL,
    WHO,
    Modifier,
    Name,
    Note,
    Typed,
    offer_in_list,
    offer_names,
)
from play import cast, effects, known_potentials
from play.action import Action
from play.cast import To
from play.reading import effect_names, listings
from play.reading.effect_terms import FIGHT_STATS, TRACK_STATS, EffectSettings
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty
from play.refusal import Refusal
from play.rolling.roller import RollOptions
from play.rolls import saved_rolls
from play.sheets import characters, several
from play.terms import target_name
from play.words import N_
from rules import compendium
from rules.effect import Lasts, Purpose
from rules.traits import ATTRIBUTE_OF, Attribute, Skill

_LASTS = {"always": Lasts.ALWAYS, "one roll": Lasts.ONE_ROLL, "the fight": Lasts.FIGHT}
_ON_ROLLS = (*Purpose, Skill.MENTAL_DEFENSE, Skill.INITIATIVE, *Attribute, *ATTRIBUTE_OF)


def _held(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(typed, map(cast.name_of, cast.controlled(action, filled.character, To.EDIT).effects))


def _known(action: Action, typed: str, filled: Namespace) -> Suggestions:
    with suppress(Refusal):  # There may be no one sheet, as with a list of characters.
        yield from _held(action, typed, filled)
    yield from offer_names(typed, map(cast.name_of, known_potentials.at_table(action)))
    yield from map(effect_names.suggestion, listings.matching(typed, compendium.LEARNT))


def _targets(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_in_list(typed, map(target_name, _ON_ROLLS))


def _targets_and_stats(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_in_list(typed, map(target_name, [*FIGHT_STATS, *_ON_ROLLS, *TRACK_STATS]))


def _saved(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(typed, map(cast.name_of, cast.controlled(action, filled.character, To.EDIT).saved_rolls))


TARGETS = Option(N_("Skills, attributes, Initiative, attacks, a defense, or everything"), _targets)
HELD = Option(N_("The effect"), _held)


class Effects(commands.Cog, name=N_("Effects and saved rolls")):
    """`/effect` and `/saved`."""

    effect = app_commands.Group(name="effect", description=N_("Potentials, ranks, tools and passing states"))
    saved = app_commands.Group(name="saved", description=N_("Checks that you roll often, under a name"))

    @effect.command(description=N_("Put a named modifier on a sheet, or change one"))
    @options(
        name=Option(N_("A Potential, rank or Legacy, or any name for an effect of your own"), _known),
        bonus=N_("For each level: +2D dice, +1S successes, +1T triggers, or +2 on a figure"),
        on=Option(
            N_("Skills, attributes, attacks, a defense, armor, damage, a maximum, or a track each round"),
            _targets_and_stats,
        ),
        level=N_("A Potential's level"),
        situational=N_("It counts only when you choose it on a roll"),
        lasts=N_("When it ends; by default never"),
        rounds=N_("It ends after this many rounds of a fight, the current one included"),
        character=WHO,
    )
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        level: Range[int, 1, 6] | None = None,
        bonus: Typed | None = None,
        on: Typed | None = None,
        lasts: Literal["always", "one roll", "the fight"] | None = None,
        rounds: Range[int, 1, 1000] | None = None,
        situational: bool | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            terms = EffectSettings(bonus, on, level, situational, _LASTS.get(lasts or ""), rounds)
            added = [effects.add(action, who, name, terms) for who in several.named(action, character)]
            action.reply(cards.added, action, added)

    @effect.command(description=N_("Switch an effect off or on, and keep it on the sheet"))
    @options(name=HELD, on=N_("By default, the opposite of now"), character=CHARACTER)
    async def switch(
        self, interaction: Interaction, name: Typed, on: bool | None = None, character: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            action.reply(cards.changed, action, *effects.switch(action, character, name, on))

    @effect.command(description=N_("Take an effect off a sheet"))
    @options(name=HELD, character=CHARACTER)
    async def remove(self, interaction: Interaction, name: Typed, character: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.removed, action, *effects.remove(action, character, name))

    @effect.command(name="list", description=N_("List a character's effects"))
    @options(character=CHARACTER)
    async def list_effects(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as action:
            action.reply(cards.listed, characters.readable(action, character), private=True)

    @saved.command(name="add", description=N_("Save a check with its options; /check then offers it"))
    @options(
        name=N_("Such as: Pick a lock"),
        skill=SKILL,
        difficulty=DIFFICULTY,
        modifier=ROLL_OPTIONS["modifier"],
        effects=EFFECTS,
        note=ROLL_OPTIONS["note"],
        secret=SECRET,
        character=CHARACTER,
    )
    async def save(
        self,
        interaction: Interaction,
        name: Name,
        skill: Typed,
        difficulty: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        secret: bool = False,
        character: Typed | None = None,
        effects: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, typed_effects=effects, secret=secret)
            saved = saved_rolls.save(action, character, name, read_skill(skill), read_difficulty(difficulty), how)
            action.reply(cards.saved, action, *saved)

    @saved.command(name="remove", description=N_("Forget a saved roll"))
    @options(name=Option(N_("The saved roll"), _saved), character=CHARACTER)
    async def forget(self, interaction: Interaction, name: Typed, character: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.removed, action, *saved_rolls.forget(action, character, name))


@on(PickTarget)
async def pick_target(interaction: Interaction, pressed: PickTarget) -> None:
    """Put a waiting bonus on what was chosen from its menu."""
    async with act(interaction) as action:
        picked = effects.pick_target(action, pressed.character, pressed.listed, entered(interaction))
        action.reply(cards.changed, action, *picked)
