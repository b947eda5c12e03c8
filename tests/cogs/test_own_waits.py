"""A call or a private list of waits offers only the buttons that its reader can use."""

from tests.cogs.test_panel import tap


async def private_lists(person):
    return [await person(command) for command in ("play", "waiting", "recap")]


async def test_a_shared_turn_offers_each_player_only_their_own_buttons(table):
    for who in ("Zia, Fendi", "Zia, Fendi, Colton"):
        await table.gm("initiative start", who=who)
        await table.gm("initiative begin")
        for seen in await private_lists(table.ana):
            assert [label for label in seen.buttons if "End turn" in label] == ["Zia: End turn"]
            assert not any("Fendi" in label for label in seen.buttons)
        assert "Fendi: End turn" in (await tap(table.gm)).buttons
        await table.gm("initiative end")


async def test_a_player_is_offered_no_button_of_the_gms(table):
    await table.ben("away")
    await table.gm("request", skill="Arts")
    await table.gm("complex start", name="Dig", threshold=20)
    for seen in await private_lists(table.ana):
        assert "Roll Arts" in seen.buttons
        assert [label for label in seen.buttons if "(GM)" in label] == []
    await table.gm("initiative start")
    for seen in await private_lists(table.ana):
        assert [label for label in seen.buttons if "(GM)" in label] == []


async def test_a_gm_who_is_called_to_begin_is_offered_just_that(table):
    await table.gm("table settings", reminder="1h")
    await table.gm("initiative start", who="Zia, Marauder")
    call = await table.ana("orders", ego="0")
    for seen in (call, await table.wait(1.1), *await private_lists(table.gm)):
        assert (seen.buttons[0], "+1 Ego" in seen.buttons) == ("Begin (GM)", False)
    assert "Round 1 begins" in await table.gm.click(call, "Begin (GM)")


async def test_a_gm_who_is_called_for_an_absent_player_gets_buttons_that_roll(table):
    await table.gm("request", skill="Arts")
    call = await table.ben("away")
    assert call.buttons == ["Roll the rest (GM)", "Options"]
    for seen in await private_lists(table.gm):
        assert seen.buttons[:2] == call.buttons
    assert "All have rolled" in await table.gm.click(call, "Roll the rest (GM)")


async def test_a_gm_who_is_asked_too_keeps_the_button_for_their_own_roll(table):
    await table.gm("character create", name="Guide", traits="CHA 2")
    await table.gm("request", skill="Arts", who="Guide, Zia")
    assert "Guide · CHA+Arts" in await tap(table.gm, "Roll Arts")
    await table.gm("initiative start", who="Guide, Zia")
    assert "Guide · Initiative" in await tap(table.gm, "Roll")


async def test_whoever_must_defend_before_their_turn_is_offered_only_the_defense(table):
    await table.gm("table settings", reminder="1h")
    await table.gm("initiative start", who="Zia, Marauder")
    table.dice("44", "4444")
    await table.gm("initiative begin")
    await table.gm("gear add", item="Sword", character="Marauder")
    table.dice("44444")
    await table.gm("attack", target="Zia")
    for seen in (await table.wait(1.1), *await private_lists(table.ana), await tap(table.gm)):
        assert (seen.buttons[0], "Zia: Attack" in seen.buttons) == ("Dodge: Marauder", False)
    assert "Attack" in (await tap(table.ana, "Passive: Marauder")).buttons


async def test_a_reminder_of_a_roll_with_others_says_what_is_rolled(table):
    await table.gm("table settings", reminder="1h")
    await table.ana("opposed", skill="Stealth", opponent="Fendi", opponent_skill="Perception")
    assert "An opposed roll: Fendi · INS+Perception · against Zia" in await table.wait(1.1)
    await table.cleo("cooperate", skill="Force", difficulty="2")
    assert "The leader's roll: Colton · BOD+Force" in await table.cleo("waiting")


async def test_a_gms_panel_tells_what_the_threads_wait_for_and_a_players_does_not(table):
    thread = await table.thread("cellar")
    await table.gm.at(thread)("request", skill="Arts", who="Zia")
    panel = await tap(table.gm)
    assert (f"<#{thread.id}> A requested roll: Zia" in panel, panel.buttons[0]) == (True, "Ask for a roll")
    assert "requested" not in await tap(table.ben)
