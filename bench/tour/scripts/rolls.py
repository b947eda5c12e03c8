"""Rolls alone, with others, and towards a threshold."""

from bench.tour.participant import Outcome


async def checks(tour):
    ana = tour.ana
    await tour.eve.types("roll", dice=6)
    card = await ana.types("check", skill="Mobility", difficulty="Difficult")
    await ana.presses(card, "Roll again")
    card = await ana.types("check", skill="Sneak", secret=True)
    await ana.presses(card, "Reveal")
    await ana.presses(await ana.types("check", skill="Stelth", outcome=Outcome.ASKED, case="a typo"), "Use Stealth")
    await tour.gm.types("check", skill="Melee", character="Marauder")
    await ana.types("combination", skill="Mobility", difficulty="1", then="Stealth")


async def odds(tour):
    ana = tour.ana
    await ana.reads("odds", dice=12, difficulty="4")
    await ana.reads("odds", skill="Mobility")
    await ana.reads("odds", skill="Mobility", against="Fendi")
    await ana.reads("odds", ego=True)


async def opposed_rolls(tour):
    ana, ben = tour.ana, tour.ben
    card = await ana.types("opposed", skill="Stealth", opponent="Fendi")
    await ben.presses(card, "Roll", case="opposed")
    card = await ana.types("opposed", skill="Stealth", opponent="Fendi")
    form = await ben.opens(card, "Options")
    await ben.submits(form, modifier="+1", case="opposed")
    card = await ana.types("opposed", skill="Stealth", opponent="Fendi")
    await ana.presses(card, "Cancel")


async def cooperation(tour):
    card = await tour.ana.types("cooperate", skill="Mobility", difficulty="3")
    await tour.ben.presses(card, "Help", case="helping")
    form = await tour.eve.opens(card, "Help", case="paper sheet")
    await tour.eve.submits(form, dice="6", case="helping")
    await tour.ana.presses(card, "Roll", case="leading")


async def requests(tour):
    gm = tour.gm
    card = await gm.types("request", skill="Perception", difficulty="2")
    for player in tour.players:
        await player.presses(card, "Roll", case="request")
    card = await gm.types("request", skill="Perception", difficulty="2", hidden=True)
    await gm.presses(card, "Roll the rest")
    await gm.opens(card, "Results")


async def complex_checks(tour):
    gm, ana, ben = tour.gm, tour.ana, tour.ben
    card = await gm.types("complex start", name="The gate", threshold=60)
    await ana.reads("odds", complex="The gate")
    await ana.types("complex roll", skill="Mobility")
    skills = await ben.opens(card, "Contribute", case="asks for the skill")
    await ben.presses(skills, "AGI+Mobility")
    form = await tour.eve.opens(card, "Contribute")
    await tour.eve.submits(form, dice="6")
    await gm.presses(card, "Next round")
    await gm.types("complex adjust", skills="Mobility")
    card = await ana.reads("complex status")
    await ana.presses(card, "Contribute")
    await gm.types("complex end")
