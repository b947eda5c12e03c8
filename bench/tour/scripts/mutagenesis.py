"""The skirmish game. Ana fields the Reds, and Ben the Blues."""

from bench.tour.tour_table import COMMANDER
from tests.standin import Upload


async def rosters(tour):
    ana = tour.ana
    await ana.types("mutagenesis roster add", name="Vex", **COMMANDER)
    await ana.types("mutagenesis roster edit", model="Vex", options="Medikit")
    await ana.reads("mutagenesis roster show")
    [export] = (await ana.reads("mutagenesis roster export")).files.values()
    await ana.types("mutagenesis roster remove", models="Vex")
    await ana.confirms("mutagenesis roster import", "Replace the roster", file=Upload(export.name, export.data))
    await ana.types("mutagenesis roster remove", models="Vex")


async def a_battle(tour):
    ana, ben = tour.ana, tour.ben
    await ana.types("mutagenesis shoot", aiming=3, distance=35)
    call = await ben.presses(await ana.types("mutagenesis battle start"), "Join")
    call = await ana.presses(call, "To the action phase")
    hit = await ana.types("mutagenesis shoot", model="Red 1", target="Blue 1", faces="10")
    await ben.presses(hit, "Blue 1: Wounded")
    await ana.types("mutagenesis strike", model="Red 2", target="Blue 2")
    targets = await ana.opens(await ana.opens(call, "Attack"), "Red 2", case="the model")
    await ana.presses(await ana.opens(targets, "Blue 2", case="the target"), "Shoot")
    await ana.types("mutagenesis coup", model="Red 3", target="Blue 1")
    await ana.types("mutagenesis test", model="Red 4", attribute="agility", dv=8)
    blast = await ana.types("mutagenesis grenade", model="Red 5", kind="frag", caught="Blue 3, Blue 4", dv=8)
    await ben.presses(blast, "Agility: Blue 3")
    await ana.types("mutagenesis mark", model="Red 6", state="wounded")
    await ana.types("mutagenesis recover", model="Red 6", helper="Red 7")
    await ana.turns_the_page(await ana.reads("mutagenesis battle status"))
    await ana.presses(call, "End turn")
    await ben.types("mutagenesis battle next")
    await ben.confirms("mutagenesis battle end", "End the battle")
