"""Gear commands with namesakes, several firearms at once, and figures that change in play."""

import json


async def test_a_design_for_npcs_never_stands_in_for_the_tables_own_of_that_name(table):
    await table.ana("gear add", item="Cleaver", stats="Melee, damage 3")
    await table.gm("gear add", item="Cleaver", stats="damage 17", character="Marauder")
    for options in ({}, {"stats": "load 2"}):
        card = await table.gm("gear add", item="Cleaver", character="Fendi", **options)
        assert "damage 3" in card.public
        assert "17" not in card.public
    assert "damage 3" in await table.gm("character set", traits="Cleaver", character="Colton")
    assert "damage 17" in await table.gm("npc add", name="Butcher", traits="Melee 6, Cleaver")


async def test_a_gm_removes_two_designs_of_one_name_in_turn(table):
    await table.ana("gear add", item="Cleaver", stats="Melee, damage 3")
    await table.gm("gear add", item="Cleaver", stats="damage 17", character="Marauder")
    assert (await table.gm("gear armoury", remove="Cleaver")).private
    assert "damage 3" in await table.gm("gear armoury")
    assert "out of the armoury" in await table.gm("gear armoury", remove="Cleaver")
    assert "Cleaver" not in await table.gm("gear armoury")


async def test_the_card_shows_each_firearm_that_was_added(table):
    card = await table.ana("gear add", item="Pistol", count=3)
    assert [line.split(" · ")[0] for line in card.text.splitlines()[1:4]] == ["Pistol", "Pistol 2", "Pistol 3"]


async def test_a_smaller_magazine_takes_no_more_rounds_than_it_holds(table):
    await table.ana("gear add", item="Pistol, 20 9mm")
    await table.ana("gear edit", item="Pistol", stats="loaded 0")
    await table.ana("gear edit", item="Pistol", stats="rounds 6")
    await table.ana("act", what="reload")
    assert "6/6 rounds · 9mm (14 spare)" in await table.ana("gear list")


async def test_items_whose_names_differ_only_in_a_quote_can_be_dropped(table):
    (sheet,) = map(json.loads, (await table.ana.download("character export")).values())
    sheet |= {"name": "Twin", "gear": [{"name": "Judge's hat", "count": 2}, {"name": "Judge\u2019s hat"}]}
    await table.ana("character import", file=("twin.json", json.dumps(sheet).encode()))
    assert "drops" in await table.ana("gear drop", item="Judge's hat", count=1)
    assert "already has" in await table.ana.refused("gear edit", item="Judge's hat", name="judge\u2019s HAT")


async def test_nobody_works_on_gear_with_no_dice(table):
    await table.ana("gear add", item="Sniper rifle")
    refused = await table.ana.refused("gear modify", item="Sniper rifle", name="Scope", modifier=-9)
    assert "Zia has no dice left" in refused


async def test_odd_figures_that_a_table_has_taken_in_come_out_and_go_in_again(table):
    """An edited file can hold them. To refuse them in a later release would make that table's exports useless."""
    await table.ana("gear add", item="Pistol")
    (sheet,) = map(json.loads, (await table.ana.download("character export")).values())
    odd = {"name": "Edited", "gear": [sheet["gear"][0] | {"tech_level": 0}], "profile": {"backgrounds": {"allies": 7}}}
    assert "Imported" in await table.ana("character import", file=("zia.json", json.dumps(sheet | odd).encode()))
    (file,) = (await table.ana.download("character export", character="Edited")).items()
    assert "Imported" in await table.ana.at(table.guild.create_text_channel("other"))("character import", file=file)


async def test_a_copy_of_a_character_keeps_the_usual_weapon(table):
    await table.ana.select(await table.ana("character build"), "Parity")
    usual = [line for line in (await table.ana("character show")).text.splitlines() if "damage" in line]
    there = table.ana.at(table.guild.create_text_channel("other"))
    copy = await there("character copy", **{"from": table.channel})
    assert usual
    assert usual[0] in copy


async def test_an_update_from_a_file_refills_a_stock_that_has_run_out(table):
    await table.ana("gear add", item="Pistol, 5 9mm")
    (file,) = (await table.ana.download("character export")).items()
    await table.ana("gear edit", item="Pistol", stats="loaded 0")
    await table.ana("act", what="reload")
    await table.ana.click(await table.ana("character import", file=file), "Update")
    assert "5/12 rounds · 9mm (5 spare)" in await table.ana("gear list")
