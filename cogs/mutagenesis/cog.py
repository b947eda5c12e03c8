from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import act
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.mutagenesis import handlers, roll_cards, status
from cogs.mutagenesis.battle_commands import BattleCommands
from cogs.mutagenesis.choices import HELPER, MARKED, MODEL, ROLL, TARGET, WOUNDED, Dv, Score, Times, several
from cogs.mutagenesis.roster_commands import RosterCommands
from cogs.parts.options import Modifier, Note, Typed
from play.mutagenesis import attacks, attribute_tests, grenades, marks, recovery
from play.mutagenesis.rolling import RollOptions
from play.words import N_
from rules.mutagenesis.difficulty import Recovery, Shot, Strike
from rules.mutagenesis.model import Attribute, Item

DISTANCE = N_("In whole cm, rounded down")
POISON = N_("Wounded by a Poison weapon")


_INTRODUCTION = N_(
    "For one roll, type `/mutagenesis shoot aiming:3`. For a battle, each player fills a roster with `/mutagenesis "
    "roster add`; one types `/mutagenesis battle start` and the other presses *Join*."
)


class Mutagenesis(commands.Cog, name=N_("Mutagenesis"), description=_INTRODUCTION):
    """`/mutagenesis`: the game's rolls and marks, with the groups for rosters and battles."""

    group = app_commands.Group(name=handlers.COMMAND, description=N_("Referee the Mutagenesis skirmish game"))

    def __init__(self) -> None:
        self.group.add_command(RosterCommands())
        self.group.add_command(BattleCommands())

    @group.command(description=N_("Shoot: d10 + Aiming against DV 10"))
    @options(
        aiming=N_("The shooter's Aiming"),
        distance=DISTANCE,
        model=MODEL,
        target=TARGET,
        obscured=N_("The target is Obscured"),
        accurate=N_("The weapon is Accurate"),
        dazed=N_("The shooter is Dazed"),
        melee=N_("The target is in melee"),
        ghost_armour=N_("The target wears Ghost Armour"),
        scope=N_("A Sniper Scope is used this phase"),
        full_auto=Option(N_("The models within 3 cm of the target: names, or how many"), several),
        **ROLL,
    )
    async def shoot(
        self,
        interaction: Interaction,
        aiming: Score | None = None,
        distance: int = 0,
        model: Typed | None = None,
        target: Typed | None = None,
        obscured: bool = False,
        accurate: bool = False,
        dazed: bool = False,
        melee: bool = False,
        ghost_armour: bool = False,
        scope: bool = False,
        full_auto: Typed | None = None,
        abilities: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            shot = Shot(distance, obscured, accurate, dazed, melee, ghost_armour, scope)
            how = RollOptions(abilities, modifier, note, faces)
            action.reply(roll_cards.shot, action, attacks.shoot(action, model, target, aiming, shot, full_auto, how))

    @group.command(description=N_("Strike: d10 + Fighting against DV 10"))
    @options(
        fighting=N_("The attacker's Fighting"),
        model=MODEL,
        target=TARGET,
        target_dazed=N_("The target is Dazed"),
        charged=N_("The attacker charged this phase"),
        dazed=N_("The attacker is Dazed"),
        **ROLL,
    )
    async def strike(
        self,
        interaction: Interaction,
        fighting: Score | None = None,
        model: Typed | None = None,
        target: Typed | None = None,
        target_dazed: bool = False,
        charged: bool = False,
        dazed: bool = False,
        abilities: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            blow, how = Strike(target_dazed, charged, dazed), RollOptions(abilities, modifier, note, faces)
            action.reply(roll_cards.struck, action, attacks.strike(action, model, target, fighting, blow, how))

    @group.command(description=N_("A Recovery Roll, or Aid: d10 against DV 6"))
    @options(
        model=WOUNDED,
        helper=HELPER,
        failed=N_("Rolls failed in its own recovery phases"),
        coups=N_("Coups de Grace against it"),
        poison=POISON,
        aid=N_("A friend gives Aid"),
        medikit=N_("A friend gives Aid with a Medikit"),
        **ROLL,
    )
    async def recover(
        self,
        interaction: Interaction,
        model: Typed | None = None,
        helper: Typed | None = None,
        failed: Times = 0,
        coups: Times = 0,
        poison: bool = False,
        aid: bool = False,
        medikit: bool = False,
        abilities: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            typed, how = Recovery(failed, coups, poison, aid, medikit), RollOptions(abilities, modifier, note, faces)
            action.reply(roll_cards.recovered, action, recovery.recover(action, model, helper, typed, how))

    @group.command(description=N_("Any other test: d10 + attribute against a DV"))
    @options(
        dv=N_("The Difficulty Value"),
        value=N_("The attribute's value"),
        model=MODEL,
        attribute=N_("Which attribute"),
        **ROLL,
    )
    async def test(
        self,
        interaction: Interaction,
        dv: Dv | None = None,
        value: Score | None = None,
        model: Typed | None = None,
        attribute: Literal["aiming", "fighting", "power", "agility", "resilience"] | None = None,
        abilities: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            which, how = Attribute(attribute) if attribute else None, RollOptions(abilities, modifier, note, faces)
            action.reply(roll_cards.tested, action, attribute_tests.take(action, model, which, value, dv, how))

    @group.command(description=N_("Set or clear a state of your model"))
    @options(model=MARKED, state=N_("Which state"), clear=N_("Take the state away"), poison=POISON)
    async def mark(
        self,
        interaction: Interaction,
        model: Typed,
        state: marks.State,
        clear: bool = False,
        poison: bool | None = None,
    ) -> None:
        async with act(interaction) as action:
            action.reply(status.marked, action, marks.mark(action, model, state, not clear, poison))

    @group.command(description=N_("Throw a grenade, within 15 cm and in sight"))
    @options(
        model=MODEL,
        kind=N_("Which grenade"),
        caught=Option(N_("The models within 5 cm of it"), several),
        dv=N_("Frag: the DV of the Agility tests"),
        distance=N_("How far it is thrown, in cm"),
    )
    async def grenade(
        self,
        interaction: Interaction,
        model: Typed,
        kind: Literal["smoke", "frag"],
        caught: Typed | None = None,
        dv: Dv | None = None,
        distance: int = 0,
    ) -> None:
        async with act(interaction) as action:
            grenade = Item.SMOKE_GRENADE if kind == "smoke" else Item.FRAG_GRENADE
            action.reply(status.thrown, action, grenades.throw(action, model, grenade, caught, dv, distance))

    @group.command(description=N_("Coup de Grace: +2 to a Wounded model's recovery DV"))
    @options(model=MODEL, target=TARGET)
    async def coup(self, interaction: Interaction, model: Typed, target: Typed) -> None:
        async with act(interaction) as action:
            action.reply(status.coup_de_grace, action, *recovery.coup_de_grace(action, model, target))
