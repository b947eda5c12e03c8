"""Running a table: its settings, its channels, its log and its end."""

from bench.tour.participant import Outcome
from tests.standin import Upload


async def settings(tour):
    gm = tour.gm
    await gm.reads("table gm", case="shows them")
    await gm.types("table gm", add=tour.dev.person)
    await gm.types("table gm", remove=tour.dev.person)
    await gm.reads("table settings")
    await gm.reads("table rules")
    await gm.presses(tour.first_fight, "Advanced, as printed")
    await gm.types("table rules", preset="basic")
    await tour.eve.opens(await tour.eve.reads("help"), "Mutagenesis")


async def channels(tour):
    gm = tour.gm
    await tour.new_participant("Host").at(await tour.discord.channel("new")).types("table gm")
    await gm.at(tour.annex).confirms("table link", "Join the tables", to=tour.channel)
    await gm.at(tour.annex).types("table link", alone=True)
    await gm.at(tour.thread).types("complex start", name="The vault", threshold=20)
    await gm.types("table fetch", **{"from": str(tour.thread.id)})
    await gm.types("complex end")


async def play_by_post(tour):
    gm, ben = tour.gm, tour.ben
    await gm.types("table settings", pace="play-by-post")
    await ben.types("orders", ego="1", defend="dodge")
    await ben.presses(await ben.reads("orders"), "When attacked: Block")
    await ben.types("orders", ego="ask", defend="ask")
    await ben.types("away")
    await ben.types("away")
    await ben.reads("waiting")
    await gm.types("table settings", pace="live")


async def undo_and_log(tour):
    gm, ana = tour.gm, tour.ana
    await gm.reads("party")
    await ana.types("condition", ego="-1")
    await ana.presses(await ana.types("undo", case="by a player"), "Redo")
    await gm.types("undo")
    await ana.opens(await ana.reads("log show"), "Older")
    await ana.reads("log show", character="Fendi")
    await ana.reads("log show", kind="fights")


async def whole_log(tour):
    await tour.ana.presses(await tour.ana.reads("log stats"), "All rolls", outcome=Outcome.SHOWN, ends_with="luck")
    await tour.ana.reads("log export")
    await tour.ana.reads("log show", character="Etta", case="few entries")


async def leaving(tour):
    dev = tour.dev
    card = await dev.reads("privacy")
    await dev.opens(card, "Export mine")
    sure = await dev.opens(card, "Delete mine", case="asks first")
    await dev.presses(sure, "Delete all my data", ends_with="has been deleted")


async def the_end(tour):
    gm = tour.gm
    [export] = (await gm.reads("table export")).files.values()
    moved = gm.at(await tour.discord.channel("new home"))
    await moved.types("table gm")
    await moved.types("table import", file=Upload(export.name, export.data))
    await gm.presses(await gm.reads("table delete"), "Delete the table")
