"""Harm, and getting over it."""


async def wounds(tour):
    gm, cleo = tour.gm, tour.cleo
    await gm.types("damage", amount=4, character="players")
    await tour.dev.types("condition", trauma="+1", ego="-2")
    await cleo.types("heal", patient="Etta")
    await cleo.types("heal", how="surgery", patient="Etta")
    await gm.types("rest", days=30)


async def spores(tour):
    dev = tour.dev
    await dev.types("spores add", points=2)
    await dev.types("spores ex")
    await dev.types("spores expose", difficulty="2")
    await dev.types("burn", kind="glory")
    await dev.types("spores permanent", points=1)
    await dev.types("spores permanent", points=0)
    await dev.types("condition", spores="0", ego="-1")
    await tour.gm.types("rest", days=30)
