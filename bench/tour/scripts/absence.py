"""Going away and coming back by the panel."""


async def away_and_back(tour):
    ben = tour.ben
    more = await ben.opens(await ben.reads("play", case="player"), "More")
    await ben.presses(await ben.presses(more, "I am away"), "I am back", case="back")
