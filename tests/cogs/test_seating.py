"""Who is in a fight: joining, leaving, copies, namesakes, and fights in other channels."""

import pytest

from tests.first_round import first_turn, order


@pytest.fixture
async def fight(table):
    return await first_turn(table)


async def test_joining_leaving_renaming_and_knockouts_never_move_the_turn(fight):
    await fight.gm("initiative next")
    call = await fight.gm("initiative next")
    fight.dice("4 4 4 4")
    await fight.gm("initiative add", who="Marauder")
    await fight.gm("initiative remove", who="Marauder 1, Zia")
    await fight.ben("character rename", name="Fen")
    await fight.cleo("condition", ego="0")
    assert order(fight) == ["·  4 Marauder", "✓  2 Marauder 2", "▸  1 Fen", "✗  0 Colton"]
    assert "Marauder is up" in await fight.ben.click(call, "End turn")
    assert (await fight.gm("initiative next")).pings == {fight.ben.id}


async def test_the_turn_passes_when_its_holder_is_deleted(fight):
    question = await fight.ana("character delete", character="Zia")
    assert "are up" in await fight.ana.click(question, "Delete")


async def test_a_latecomer_rolls_in_and_acts_this_round(fight):
    dev = fight.person("Dev")
    await dev("character create", name="Etta")
    call = await fight.gm("initiative add", who="Etta")
    assert call.pings == {dev.id}
    fight.dice("4")
    await dev.click(call, "Roll")
    assert order(fight)[:5] == ["▸  3 Zia", "·  2 Marauder 1", "·  2 Marauder 2", "·  1 Fendi", "·  1 Etta"]


async def test_fights_in_threads_never_touch(fight):
    thread = await fight.thread("cellar")
    gm = fight.gm.at(thread)
    assert "Take them out" in await gm.refused("initiative start", who="Zia")
    await gm("initiative start", who="2 Marauder")
    await gm("initiative begin")
    await gm("initiative next")
    assert "Marauder 3" in fight.tracker(thread)
    assert order(fight)[0] == "▸  3 Zia"


async def test_a_fight_in_a_lost_thread_does_not_hold_its_fighters(table):
    await table.gm.at(await table.thread("cellar"))("initiative start", who="Zia")
    assert "In another fight: Zia" in await table.gm("initiative start")
    question = await table.gm.refused("initiative add", who="Zia")
    assert "Zia joins the fight" in await table.gm.click(question, "Move them here")


async def test_a_wound_for_an_npc_with_copies_asks_which(fight):
    assert "could be Marauder 1, Marauder 2" in await fight.gm.refused("condition", character="Marauder", flesh="+5")


async def test_npcs_without_a_sheet_act_with_bare_pools(table):
    await table.gm("initiative start", who="players", surprised="NPCs")
    assert "Dog 1, Dog 2, Boss join" in await table.gm("initiative add", who="2 Dog, Boss", dice=1)
    assert "has a sheet" in await table.gm.refused("initiative add", who="Marauder", dice=6)
    assert "Boss · surprised" in table.tracker()
    await table.gm("initiative remove", who="players, Dogs")
    await table.gm("initiative ego", who="Boss", ego=3, every_round=True)
    await table.gm("initiative begin", faces="2")
    await table.gm("initiative next")
    await table.gm("initiative roll", character="Boss", faces="2222")
    await table.gm("initiative begin")
    assert "Boss · 10 dice" in await table.gm("roll", dice=7)


async def test_namesakes_in_a_fight_are_told_apart_by_the_suggestions(table):
    await table.ben("character create", name="Zia")
    await table.gm("initiative start")
    chosen = (await table.gm.suggestions("initiative remove", "who", "z"))["Zia · Ben"]
    await table.gm("initiative remove", who=chosen)
    assert (await table.gm("initiative begin")).pings == {table.ana.id, table.cleo.id}
    assert list(await table.gm.suggestions("initiative add", "who", "Fendi, 3 mar")) == ["Fendi, 3 Marauder"]
