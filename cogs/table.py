"""`/table`: who runs it, and its settings."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.boundary.card import Button, Card, Tone
from cogs.boundary.commands import Person, options
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import act, announce
from cogs.boundary.text import bold, small
from cogs.presses import ChoosePreset
from play import gms
from play.scene import Scene, TableClaimed
from play.words import N_, _, ngettext
from rules.table import Setup
from rules.table_rules import Rule

Reading = Literal["basic", "advanced"]

READINGS = {
    Rule.TRIGGER_DAMAGE: (
        N_("Triggers and damage"),
        N_("A weapon's damage is fixed."),
        N_("Each trigger of the attack adds 1 damage."),
    ),
    Rule.FORCE_SHARE: (
        N_("The Force share of damage"),
        N_("F/n is the Force skill divided by n, rounded down."),
        N_("F/n is BOD + Force divided by n, rounded up."),
    ),
    Rule.PASSIVE_DEFENSE: (
        N_("Passive Defense"),
        N_("An attack must exceed it."),
        N_("An attack must meet it, and it is 1 higher for someone alert and on their feet."),
    ),
    Rule.DEFENSE_TIE: (N_("A tie with an Active Defense"), N_("The attack hits."), N_("The attack does not hit.")),
    Rule.HELPERS: (
        N_("Helpers"),
        N_("Each rolls one rung higher than the last, and one who fails costs a die."),
        N_("All roll at the task's difficulty + 1, and one who fails adds and costs nothing."),
    ),
    Rule.MOVEMENT: (
        N_("Movement"),
        N_("Moving is an action."),
        N_("Up to 2 m is free; further, up to BOD + Athletics m, is −2D that round."),
    ),
}


class Table(commands.Cog, name=N_("The table")):
    group = app_commands.Group(name="table", description=N_("This channel's game"))

    @group.command(description=N_("Become the GM of a table that has none, or see and change its GMs"))
    @options(
        add=N_("Make this user a GM"),
        remove=N_("Take the GM's seat from this user"),
        replace=N_("Make this user the only GM"),
    )
    async def gm(
        self,
        interaction: Interaction,
        add: Person | None = None,
        remove: Person | None = None,
        replace: Person | None = None,
    ) -> None:
        async with act(interaction) as scene:
            before = scene.setup
            if add or remove or replace:
                setup = gms.change(scene, add, remove, replace)
                scene.reply(_gms, scene, setup, private=setup == before)
            elif before.gms:
                scene.reply(_gms, scene, before, private=True)
            else:
                scene.claim()

    @group.command(description=N_("Show the table's settings; a GM can change them"))
    @options(anyone_enters_faces=N_("Let players, not only GMs, enter real dice with the faces option"))
    async def settings(self, interaction: Interaction, anyone_enters_faces: bool | None = None) -> None:
        async with act(interaction) as scene:
            before = scene.setup
            setup = gms.configure(scene, anyone_enters_faces)
            scene.reply(_settings, setup, private=setup == before)

    @group.command(description=N_("Show how this table reads the rules; a GM can change it"))
    @options(
        preset=N_("Set every line at once"),
        **{rule.value: title for rule, (title, _basic, _advanced) in READINGS.items()},
    )
    async def rules(
        self,
        interaction: Interaction,
        preset: Reading | None = None,
        trigger_damage: Reading | None = None,
        force_share: Reading | None = None,
        passive_defense: Reading | None = None,
        defense_tie: Reading | None = None,
        helpers: Reading | None = None,
        movement: Reading | None = None,
    ) -> None:
        async with act(interaction) as scene:
            before = scene.setup
            readings = trigger_damage, force_share, passive_defense, defense_tie, helpers, movement
            setup = gms.set_rules(scene, preset, dict(zip(Rule, readings, strict=True)))
            scene.reply(_rules, setup, private=setup == before)


@on(ChoosePreset)
async def choose_preset(interaction: Interaction, press: ChoosePreset) -> None:
    async with act(interaction) as scene:
        before = scene.setup
        setup = gms.set_rules(scene, press.preset, {})
        scene.reply(_rules, setup, private=setup == before)


def preset_notice(setup: Setup) -> Card:
    lines = [
        _("This table plays by the {preset} rules.").format(preset=preset_name(setup)),
        small(_("Many groups play `advanced`, where triggers add damage. `/table rules` shows each difference.")),
    ]
    return Card(lines, rows=[[Button(_("Switch to advanced"), ChoosePreset("advanced"))]])


def _rules(setup: Setup) -> Card:
    lines = [_("**Table rules:** {preset}").format(preset=preset_name(setup))]
    for rule, (title, basic, advanced) in READINGS.items():
        ours, other = (advanced, basic) if rule in setup.advanced else (basic, advanced)
        names = ("advanced", "basic") if rule in setup.advanced else ("basic", "advanced")
        lines += [f"**{_(title)}** · `{names[0]}` {_(ours)}", small(f"`{names[1]}` {_(other)}")]
    return Card(lines)


def preset_name(setup: Setup) -> str:
    return {0: "`basic`", len(Rule): "`advanced`"}.get(len(setup.advanced)) or _("mixed")


def _gms(scene: Scene, setup: Setup) -> Card:
    if not setup.gms:
        return Card([_("This table has no GM. `/table gm` claims it.")])
    line = ngettext("The GM of this table is {gms}.", "The GMs of this table are {gms}.", len(setup.gms))
    hint = _("A GM, or someone with Manage Channels, can add, remove or replace GMs.")
    return Card([line.format(gms=", ".join(bold(scene.name_of(gm)) for gm in setup.gms)), small(hint)])


def _settings(setup: Setup) -> Card:
    faces = _("Anyone may enter dice by hand.") if setup.anyone_enters_faces else _("Only GMs may enter dice by hand.")
    return Card(["**" + _("Table settings") + "**", faces])


@announce.register
def _claimed(news: TableClaimed, scene: Scene) -> Card:
    return Card([_("{user} is now the GM of this table.").format(user=bold(scene.name_of(news.gm)))], Tone.GOOD)
