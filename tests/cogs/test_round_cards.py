"""Initiative rolls and a turn's actions are shown on the card that asked for them."""

from tests.table import duel


async def second_round(table):
    await duel(table)
    for _ in range(3):
        call = await table.gm("initiative next")
    return call


async def test_rolls_fill_in_the_tracker(table):
    tracker = await table.gm("initiative start", who="Colton, Zia, Marauder")
    count = len(table.channel.history())
    table.dice("456")
    await table.ana.click(tracker, "Roll")
    assert "2 2 [4] [5] ★6" in table.tracker()
    assert len(table.channel.history()) == count
    assert "Score 0" in await table.cleo("initiative roll")


async def test_rolls_fill_in_the_rounds_card_and_the_last_calls_the_first_turn(table):
    call = await second_round(table)
    count = len(table.channel.history())
    table.dice("456")
    await table.ana.click(call, "+1 Ego")
    assert len(table.channel.history()) == count
    table.dice("4")
    last = await table.cleo.click(call, "Roll")
    card = table.current(call)
    assert "Zia · Score 3 · 1 action · +1 Ego\n2 2 2 [4] [5] ★6" in card
    assert "Colton · Score 1" in card
    assert "Round 2 begins" in card
    assert not card.buttons
    assert len(table.channel.history()) == count + 1
    assert last.pings == {table.ana.id}


async def test_an_old_rounds_card_comes_down(table):
    call = await second_round(table)
    await table.wait(2)
    await table.ana.click(call, "Roll")
    assert "Zia · Score 0" in table.newest()
    assert "Roll" in table.newest().buttons
    assert table.newest().messages[0].id != call.messages[0].id


async def test_a_turn_goes_on_in_its_call_until_someone_else_is_called(table):
    picker = await table.cleo.click(await duel(table, "6666"), "Attack")
    call = await table.cleo.click(picker, "Marauder")
    count = len(table.channel.history())
    call = await table.cleo.click(call, "Attack Marauder again")
    assert call.text.count("Colton attacks Marauder") == 2
    assert call.text.count("▸ Colton") == 1
    assert len(table.channel.history()) == count
    assert (await table.cleo.click(call, "Attack Marauder again")).pings == {table.ana.id}


async def test_on_the_field_the_nearest_foe_in_reach_is_one_tap(table):
    await table.cleo("gear add", item="Sling", stats="Projectiles, damage 2, range 10/40")
    await table.gm("initiative start", who="Colton, Zia, Marauder", distance=8)
    table.dice("44", "4")
    call = await table.cleo.click(await table.gm("initiative begin"), "Attack Marauder")
    assert "Colton attacks Marauder · Sling · 8 m" in call
    assert "▸ Zia" in call
    assert "Attack Marauder" not in call.buttons


async def test_a_late_roll_gets_its_own_card_and_the_tracker_stays_where_it_is(table):
    tracker = await table.gm("initiative start", who="Colton, Zia, Marauder")
    await table.wait(2)
    joined = await table.gm("initiative add", who="Dog", dice=3)
    count = len(table.channel.history())
    for player, pressed in ((table.ana, tracker), (table.cleo, joined)):
        assert "Score 0" in await player.click(pressed, "Roll")
    assert table.tracker().messages[0].id == tracker.messages[0].id
    assert "The players have rolled" in table.tracker()
    assert len(table.channel.history()) == count + 2
