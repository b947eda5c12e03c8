"""The GM's secret rolls on the panel, and the rules behind the notice of their change."""

from bench.tour.participant import Outcome


async def unseen_rolls(tour):
    gm = tour.gm
    await tour.ana.types("check", skill="Stealth", secret=True, case="for the GM's panel")
    listed = await gm.opens(await gm.reads("play", case="GM with secret rolls"), "Secret rolls")
    await gm.presses(listed, "Seen", outcome=Outcome.DRAFTED, case="on the panel")


async def changed_rules(tour):
    gm = tour.gm
    await tour.ana.opens(await gm.types("table rules", movement="advanced", case="one line"), "Show the rules")
    await gm.types("table rules", preset="basic", case="back")
