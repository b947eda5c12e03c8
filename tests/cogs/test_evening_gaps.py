"""What stops a GM or a player in an evening that is run by buttons, and is not yet mended."""

import pytest

from tests.cogs.test_panel import fill, tap

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError)

FIGURES = """INITIATIVE: 6D / 8 Ego Points
ATTACK: Spear, 7D, Distance 2 m, Damage 6
DEFENSE: Passive 1
CONDITION: 10 (Trauma: 5)"""


async def play_ilka(table):
    await table.gm("table gm")
    await table.ana.select(await tap(table.ana), "Ilka")


async def test_a_sentence_after_the_word_profile_does_not_replace_the_name_above_it(table):
    text = f"Ash Warden\nPROFILE: A deserter who guards the cistern.\n{FIGURES}"
    await fill(table.gm, "NPCs", "Paste profiles", text=text)
    assert "Ash Warden" in await table.gm("npc list")


async def test_a_profiles_equipment_is_looted_as_single_items_and_money(table):
    await fill(table.gm, "NPCs", "Paste profiles", text=f"Warden\n{FIGURES}\nEQUIPMENT: Rope, 2 bandages, 40 Drafts")
    await table.gm("initiative start", who="Zia, Warden")
    await table.gm("damage", amount=40, character="Warden")
    loot = await table.gm.click(await table.gm("initiative end"), "Loot (GM)")
    assert "Rope" in loot.options


async def test_the_picker_does_not_propose_a_weapon_that_has_no_dice_at_that_range(bare):
    await play_ilka(bare)
    await bare.gm("initiative start", who="Ilka, Thug", distance=10)
    bare.dice("444", "2")
    await bare.gm("initiative begin")
    assert "Fungicide rifle · 0 dice" not in await tap(bare.ana, "Attack")


async def test_a_recruits_bonus_is_not_offered_to_someone_whose_medicine_is_too_high(bare):
    await play_ilka(bare)
    assert "Recruit +1D" not in await bare.ana("check", skill="Medicine")


async def test_the_empty_list_of_encounters_leads_on_by_a_button(table):
    assert (await tap(table.gm, "Encounters")).buttons
