"""`/table`: who runs it, and its settings."""

from discord import app_commands
from discord.ext import commands

from cogs.boundary.card import Card, Tone
from cogs.boundary.commands import Person, options
from cogs.boundary.host import Interaction
from cogs.boundary.sitting import act, announce
from cogs.boundary.text import bold, small
from play import gms
from play.scene import Scene, TableClaimed
from play.words import N_, _, ngettext
from rules.table import Setup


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
