"""Known faults of a play-by-post week. Each test states the right result, and fails until it holds."""

import pytest

from tests.cogs.test_panel import fill, tap
from tests.table import duel

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError)


async def test_a_reminder_is_posted_under_a_roll_that_is_settled_in_another_channel(table):
    await table.ben("effect add", name="Omen", bonus="+1D", on="Mobility")
    table.execute("""UPDATE entities SET data = replace(data, '"name":"Omen"', '"name":"Omen","reminder":"Pay 1."')""")
    await table.restart()
    thread = await table.thread("cellar")
    await table.ben("orders", defend="dodge", when="at the deadline")
    table.dice("444")
    await table.gm.at(thread)("attack", character="Marauder", target="Fendi")
    assert "Pay 1." not in await table.ben("away")
    assert "Pay 1." in table.newest(thread)


async def test_the_gm_is_told_with_their_next_step_of_a_hidden_npc_in_a_players_blast(table):
    await table.cleo("gear add", item="Bomb", stats="damage 6, range 20/40, pool 5, Explosive")
    await table.gm("npc add", name="Lurker", traits="Initiative 4, Ego 6, Flesh Wounds 1, Trauma 1")
    await table.gm("initiative start", who="Colton, Marauder", distance=10)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=12)
    table.dice("44", "4")
    await table.gm("initiative begin")
    table.dice("44")
    call = await table.cleo("attack", target="Marauder")
    step = await table.gm.click(call, "End turn")
    assert "Lurker" not in call.text + step.public
    assert "Lurker" in step


async def test_a_roll_or_a_post_from_the_panel_takes_one_call(table):
    for reply in (await tap(table.ana, "Mobility 8"), await fill(table.ana, "Say", text="Hello.")):
        assert len(reply.requests) == 1


async def test_the_gm_is_not_reminded_to_begin_at_the_moment_of_being_called(table):
    await table.gm("table settings", pace="play-by-post", deadline="2 days")
    await table.gm("initiative start", who="Zia, Marauder")
    posted = await table.wait(49)
    assert posted.text.count("The GM's Begin") == 1
    assert (await table.wait(24)).pings == {table.gm.id}


async def test_an_attack_on_the_dead_asks_first(table):
    await duel(table)
    await table.gm("damage", amount=99, character="Marauder")
    assert (await table.cleo("say", text="I strike. [attack Marauder]")).private


async def test_the_last_turns_buttons_are_greyed_out_when_the_round_ends(table):
    await duel(table)
    await table.gm("initiative next")
    call = await table.gm("initiative next")
    await table.wait(1)
    await table.gm("initiative next")
    assert table.current(call).buttons == []


async def test_a_recap_tells_of_one_who_went_down_to_the_gms_damage(table):
    await duel(table)
    await table.gm("damage", amount=99, character="Marauder")
    assert "Went down: Marauder" in await table.ana("recap")
