"""Running a table: its settings, its channels, its log and its end."""

from tests.standin import Upload


async def settings(stage):
    gm = stage.gm
    await gm.reads("table gm", case="shows them")
    await gm.types("table gm", add=stage.dev.person)
    await gm.types("table gm", remove=stage.dev.person)
    await gm.reads("table settings")
    await gm.reads("table rules")
    await gm.presses(stage.first_fight, "Switch to advanced")
    await gm.types("table rules", preset="basic")
    await stage.eve.opens(await stage.eve.reads("help"), "Mutagenesis")


async def channels(stage):
    gm = stage.gm
    await stage.guest("Host").at(await stage.discord.channel("new")).types("table gm")
    await gm.at(stage.annex).confirms("table link", "Join the tables", to=stage.channel)
    await gm.at(stage.annex).types("table link", alone=True)
    await gm.at(stage.thread).types("complex start", name="The vault", threshold=20)
    await gm.types("table fetch", **{"from": str(stage.thread.id)})
    await gm.types("complex end")


async def play_by_post(stage):
    gm, ben = stage.gm, stage.ben
    await gm.types("table settings", pace="play-by-post")
    await ben.types("orders", ego="1", defend="dodge")
    await ben.presses(await ben.reads("orders"), "When attacked: Block")
    await ben.types("orders", ego="ask", defend="ask")
    await ben.types("away")
    await ben.types("away")
    await ben.reads("waiting")
    await gm.types("table settings", pace="live")


async def the_desk(stage):
    gm, ana = stage.gm, stage.ana
    await gm.reads("party")
    await ana.types("condition", ego="-1")
    await ana.presses(await ana.types("undo", case="by a player"), "Redo")
    await gm.types("undo")
    await ana.opens(await ana.reads("log show"), "Older")
    await ana.reads("log show", character="Fendi")
    await ana.reads("log show", kind="fights")


async def whole_log(stage):
    await stage.ana.reads("log stats")
    await stage.ana.reads("log export")
    await stage.ana.reads("log show", character="Etta", case="few entries")


async def leaving(stage):
    dev = stage.dev
    card = await dev.reads("privacy")
    await dev.opens(card, "Export mine")
    await dev.presses(await dev.opens(card, "Delete mine", case="asks first"), "Delete all my data")


async def the_end(stage):
    gm = stage.gm
    [export] = (await gm.reads("table export")).files.values()
    moved = gm.at(await stage.discord.channel("new home"))
    await moved.types("table gm")
    await moved.types("table import", file=Upload(export.name, export.data))
    await gm.presses(await gm.reads("table delete"), "Delete the table")
