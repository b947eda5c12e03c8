"""Sheets, from their making to their deletion."""

import json

from bench.rows import FOUNDRY, MARAUDER, TRAITS
from bench.tour.participant import Outcome
from tests.standin import Upload


async def a_short_life(tour):
    cleo, dev = tour.cleo, tour.dev
    await cleo.types("character create", name="Daud", traits=TRAITS)
    await cleo.types("character set", traits="Stealth +1")
    form = await cleo.reads("character set")
    refusal = await cleo.submits(form, traits="AGI banana", outcome=Outcome.REFUSED, case="refused")
    form = await cleo.opens(refusal, "Correct it")
    await cleo.submits(form, traits=f"{TRAITS}, Arts 2")
    sheet = await cleo.reads("character show")
    await cleo.opens(sheet, "Edit traits")
    await cleo.types("character profile", culture="Borca", cult="Spitalians", notes="Owes Zia a favour.")
    await cleo.types("character advance", xp="+50")
    await cleo.types("character advance", trait="Stealth")
    await cleo.types("character portrait", address="https://portraits.invalid/daud.png")
    await cleo.types("character rename", name="Old Daud")
    await cleo.reads("character export")
    await cleo.types("character give", to=dev.person)
    await dev.confirms("character delete", "Delete", character="Old Daud")

    await cleo.types("character copy", **{"from": tour.elsewhere})
    await cleo.types("character import", file=Upload("actor.json", json.dumps(FOUNDRY | {"name": "Guest"}).encode()))
    await cleo.types("character use", character="Colton")
    await cleo.reads("character list")
    for name in ("Wanderer", "Guest"):
        await cleo.confirms("character delete", "Delete", character=name)


async def building(tour):
    cleo = tour.cleo
    card = await cleo.types("character build", name="Novice", outcome=Outcome.DRAFTED)
    for origin in ("Borca", "Adventurer", "Spitalians"):
        card = await cleo.presses(card, origin, outcome=Outcome.DRAFTED)
    card = await cleo.presses(card, "Agility", outcome=Outcome.DRAFTED)
    card = await cleo.opens(card, "Backgrounds", case="another page")
    form = await cleo.opens(card, "Name, Potential")
    card = await cleo.submits(form, potential="Splaying", outcome=Outcome.DRAFTED)
    question = await cleo.presses(card, "Finish", outcome=Outcome.ASKED, case="asks first")
    await cleo.presses(question, "Finish", case="finish-build")
    await cleo.confirms("character delete", "Delete", character="Novice")


async def npcs(tour):
    gm = tour.gm
    await gm.types("npc add", name="Gendo", traits=MARAUDER)
    await gm.reads("character show", character="Gendo")
    await gm.turns_the_page(await gm.reads("npc list"))
    await gm.confirms("npc remove", "Delete", name="Gendo")


async def effects(tour):
    ana = tour.ana
    await ana.types("effect add", name="Rope", bonus="+1D", on="Mobility")
    await ana.types("effect switch", name="Rope")
    await ana.reads("effect list")
    await ana.types("effect remove", name="Rope")
    await ana.types("saved add", name="Climb", skill="Athletics", difficulty="3")
    await ana.types("saved remove", name="Climb")
    await ana.reads("character show", case="with gear")
