"""A fight whose last foe has fallen."""


async def ending_it(tour):
    gm = tour.gm
    await gm.types("initiative start", who="Colton, 1 Marauder", case="to be won")
    await gm.types("condition", trauma="+99", character="Marauder 1", case="to be won")
    call = await gm.types("initiative begin", case="with no foe left")
    await gm.presses(call, "End the fight")
    for _step in range(4):
        await gm.types("undo", case="after a won fight")
