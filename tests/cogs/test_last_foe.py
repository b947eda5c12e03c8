"""Once every NPC in sight is out of action, the GM is offered the fight's end, and the players are left in peace."""

from tests.table import duel

END = "End the fight (GM)"


async def fell_the_marauder(table):
    await table.gm("condition", character="Marauder", trauma="13")


async def to_round_two(table):
    await table.gm("initiative next")
    return await table.ana("initiative next")


async def won(table):
    await duel(table)
    await fell_the_marauder(table)
    return await to_round_two(table)


async def test_the_turn_call_and_the_tracker_offer_the_end(table):
    assert END not in (await duel(table)).buttons + table.tracker().buttons
    await fell_the_marauder(table)
    call = await table.cleo("initiative next")
    assert (END in call.buttons, END in table.tracker().buttons) == (True, True)
    assert "Only a GM" in await table.ana.refused_click(call, END)
    assert "fight is over" in await table.gm.click(call, END)
    assert "fight is over" in await table.gm.refused_click(call, END)
    await table.gm("undo")
    assert "Round 1" in await table.gm("initiative status")


async def test_the_next_round_calls_and_reminds_the_gm_alone(table):
    await table.gm("table settings", reminder="1 hour", deadline="2 hours")
    await table.cleo("orders", ego="2")
    call = await won(table)
    assert (call.pings, "roll initiative" in call, call.buttons[0]) == ({table.gm.id}, False, END)
    assert "roll initiative" not in table.tracker()
    later = await table.wait(5)
    assert (later.pings, END in later.buttons) == ({table.gm.id}, True)
    assert ("The fight's end" in later, "The GM's Begin" in later) == (True, False)
    assert "? Colton · Ego 6/8" in table.tracker()  # Only round 1 has cost Ego.
    assert "fight is over" in await table.gm.click(call, END)


async def test_a_players_roll_takes_the_fight_on(table):
    call = await won(table)
    assert (await table.ana.click(call, "Roll")).pings == {table.cleo.id}
    assert "Round 2 begins" in await table.cleo("initiative roll")
    await table.gm("initiative next")
    await table.gm("initiative next")
    assert "earlier round" in await table.gm.refused_click(call, END)


async def test_a_new_foe_calls_the_players_and_gives_them_their_full_time(table):
    await table.gm("table settings", deadline="2 hours")
    await won(table)
    await table.wait(5)
    assert (await table.gm("initiative add", who="Dog", dice=3)).pings == {table.ana.id, table.cleo.id}
    assert "deadline has passed" not in await table.wait(1)
    assert "deadline has passed" in await table.wait(2)


async def test_a_hidden_npc_changes_nothing_that_players_see(table):
    await won(table)
    before = table.tracker()
    assert not (await table.gm("initiative add", who="Dog", dice=3, hidden=True)).pings
    assert (table.tracker().text, table.tracker().buttons) == (before.text, before.buttons)
    assert "Round 2 begins" in await table.gm.click(before, "Begin (GM)")


async def test_a_fight_among_players_goes_on(table):
    await table.gm("initiative start", who="Colton, Zia")
    table.dice("4444", "44")
    await table.gm("initiative begin")
    call = await to_round_two(table)
    assert (table.cleo.id in call.pings, END in call.buttons) == (True, False)


async def test_the_gms_own_waits_offer_the_end_and_a_players_do_not(table):
    await won(table)
    assert END not in (await table.cleo("waiting")).buttons
    assert "fight is over" in await table.gm.click(await table.gm("waiting"), END)
