"""What the attack picker tells before the roll, and the choices that it takes along."""

from tests.cogs.test_panel import tap
from tests.table import duel


async def test_the_chance_to_hit_is_exact_and_gives_no_shield_away(table):
    await table.cleo("gear add", item="Sword")
    call = await duel(table)
    assert "Marauder · 96% to hit" in await table.cleo.click(call, "Attack")  # 2 of 8 dice: 247/256
    await table.gm("gear add", item="Wall", stats="passive +2", character="Marauder")
    assert "Marauder · 96% to hit" in await table.cleo.click(call, "Attack")
    assert "Marauder · 64% to hit" in await table.gm.click(call, "Attack")  # 4 of 8: 163/256


async def test_a_modifier_an_effect_and_prose_go_with_the_attack(table):
    await table.cleo("gear add", item="Sword")
    await table.cleo("effect add", name="Fury", bonus="+1D", on="attacks", situational=True)
    picker = await table.cleo.click(await duel(table, "6666"), "Attack")
    picker = await table.cleo.click(await table.cleo.select(picker, "Modifier +2D"), "☐ Fury +1D")
    assert ("11 dice" in picker, "☑ Fury +1D" in picker.buttons) == (True, True)
    result = await table.cleo.click(picker, "Marauder")
    assert (result.private, "Fury" in result) == (False, True)

    result = await table.cleo.click(await table.cleo.click(result, "Attack"), "Marauder")
    assert (result.private, "Fury" in result) == (False, False)

    picker = await table.cleo.click(result, "Attack")
    form = await table.cleo.click(picker, "Describe it…")
    assert "whole number" in await table.refusal(table.cleo.submit(form, target="Marauder", modifier="x"))
    form = await table.cleo.click(picker, "Describe it…")
    told = await table.cleo.submit(form, target="Marauder", note="A *wild* swing", modifier="-3")
    assert ("Colton attacks Marauder" in told, "wild" in told, told.private) == (True, True, False)


async def test_a_weapon_with_no_dice_at_that_range_is_not_proposed(bare):
    await bare.gm("table gm")
    await bare.ana.select(await tap(bare.ana), "Ilka")
    await bare.gm("initiative start", who="Ilka, Thug", distance=10)
    bare.dice("444", "2")
    await bare.gm("initiative begin")
    picker = await tap(bare.ana, "Attack")
    assert ("Splayer ·" in picker, "Towards Thug" in picker.buttons) == (True, True)
    assert "Fungicide rifle · 0 dice" in await bare.ana.click(picker, "Use Fungicide rifle")
