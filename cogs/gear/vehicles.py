"""`/vehicle`."""

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.text import fill
from cogs.gear import cards
from cogs.open_rolls.cog import OPPONENT, tell_opposed
from cogs.parts import gear_suggestions, rolls
from cogs.parts.items import item_line
from cogs.parts.options import ANYONE, CHARACTER, EFFECTS, ROLL_OPTIONS, Dice, Modifier, Note, Typed, offer_names
from cogs.parts.wounds import wound_line
from play import cast, vehicles
from play.action import Action
from play.cast import To
from play.rolling.roller import RollOptions
from play.rolls.open_rolls import Answer
from play.rolls.opposed import Opposition
from play.words import N_, _
from rules.compendium import Section
from rules.gear import SPEEDS
from rules.outcomes import Ramming

Handling = Range[int, -20, 20]
Speed = Range[int, SPEEDS[0], SPEEDS[-1]]

HANDLING = N_("Dice added to Navigation")
SPEED = N_("The speed level, 0 to 6")


def _known(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return gear_suggestions.offer(action, typed, [Section.VEHICLES])


def _owned(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(
        typed, [item.name for item in cast.controlled(action, filled.character, To.EDIT).gear if item.vehicle]
    )


class Vehicles(commands.Cog, name=N_("Vehicles and mounts")):
    """The commands to add and change vehicles and mounts, and to chase and ram with them."""

    group = app_commands.Group(name="vehicle", description=N_("Vehicles and mounts"))

    @group.command(description=N_("Give a character a vehicle or mount; /gear gives it away or drops it"))
    @options(
        name=Option(N_("One from the books, or any other name"), _known),
        handling=HANDLING,
        speed=SPEED,
        character=CHARACTER,
    )
    async def add(
        self,
        interaction: Interaction,
        name: Typed,
        handling: Handling | None = None,
        speed: Speed = 0,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            owner, item = vehicles.add(action, character, name, handling, speed)
            action.reply(cards.added, action, owner, [item])

    @group.command(name="set", description=N_("Change the speed or other figures, or get into another vehicle"))
    @options(
        speed=SPEED,
        handling=HANDLING,
        damage=N_("The damage that it has taken"),
        name=Option(N_("By default the one in use"), _owned),
        character=CHARACTER,
    )
    async def change(
        self,
        interaction: Interaction,
        speed: Speed | None = None,
        handling: Handling | None = None,
        damage: Range[int, 0, 9999] | None = None,
        name: Typed | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            figures = {"speed": speed, "handling": handling, "damage": damage}
            action.reply(cards.changed, action, vehicles.change(action, character, name, figures))

    @group.command(description=N_("An opposed Navigation roll; each side adds its speed as successes"))
    @options(
        opponent=OPPONENT,
        opponent_dice=N_("GM: the opponent's bare pool"),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def chase(
        self,
        interaction: Interaction,
        opponent: Typed,
        opponent_dice: Dice | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            answer = Answer(RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects), character)
            tell_opposed(action, vehicles.chase(action, answer, Opposition(opponent, dice=opponent_dice)))

    @group.command(description=N_("Ram someone: Navigation against the speed, for 5 damage a speed level"))
    @options(target=ANYONE, effects=EFFECTS, character=CHARACTER, **ROLL_OPTIONS)
    async def ram(
        self,
        interaction: Interaction,
        target: Typed,
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            action.reply(_rammed, action, vehicles.ram(action, character, target, how))


def _rammed(action: Action, ramming: Ramming) -> Card:
    roll, vehicle, target, wound = ramming
    card = rolls.roll_card(action, roll, *rolls.verdict(roll), fill(_("ramming **{name}**"), name=target.name))
    after = [wound_line(wound), *([item_line(vehicle)] if vehicle.vehicle else [])] if wound else []
    return card._replace(lines=[*card.lines, *after])
