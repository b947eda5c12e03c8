"""Where the parts of a fight meet: blasts and the hidden, counterattacks and hazards, turn calls and the field."""

import pytest

from tests.cogs.test_field import THUG, begin, place
from tests.table import duel


async def test_a_blast_hurts_a_hidden_npc_and_only_the_gm_learns_of_it(table):
    stats = "damage 6+1d6, range 20/40, pool 5, Explosive, Poisoned (3, -2D, 1 day)"
    await table.cleo("gear add", item="Bomb", stats=stats)
    await begin(table, 10, who="Colton, Zia, Marauder")
    await table.gm("npc add", name="Lurker", traits=THUG)
    await table.gm("defend", how="dodge", standing=True, character="Lurker")
    await table.gm("initiative add", who="Lurker", hidden=True, distance=12)
    await place(table, who="Marauder", metres="20", origin="Colton")
    await place(table, who="Lurker", metres="22", origin="Colton")
    table.dice("44", "1", "", "5")
    thrown = await table.cleo("attack", target="Marauder")
    assert "Marauder takes 7 damage" in thrown
    status = await table.gm("initiative status")
    assert "Flesh 9/20" in next(line for line in status.text.splitlines() if "Lurker" in line and "hidden" in line)
    assert "attacks Lurker with Bomb and hits for 9" in await table.gm("log show")
    seen = [thrown, table.tracker(), await table.cleo("log show")]
    assert not any("Lurker" in each for each in seen)
    assert seen[-1].text.count("Colton attacks") == 1
    assert seen[-1].text.count("Toughness") == 1
    rolls = "".join(file.decode() for file in (await table.cleo.download("log export")).values())
    assert "Lurker" not in rolls

    # The count of real dice does not give it away either, and a GM who acts is told at once.
    table.dice("6")
    by_gm = await table.gm("attack", target="Marauder", character="Colton", faces="4 4 2 2 2 1")
    assert "It also reaches Lurker" in by_gm
    assert "Lurker" not in by_gm.public
    await table.gm("undo")
    assert "Flesh 9/20" in await table.gm("initiative status")


async def test_a_counterattack_brings_all_that_its_weapon_does(table):
    await table.gm("gear add", character="Marauder", item="Brand", stats="Melee 7D, damage 4, Fire Hazardous, Stun 2")
    await table.gm("defend", how="block", standing=True, character="Marauder")
    await duel(table, first="6666")
    table.dice("44", "666")
    countered = await table.cleo("attack", target="Marauder")
    assert all(part in countered for part in ("Counterattack", "Colton catches fire", "Stun: −2D")), countered
    assert "Douse the fire" in countered.buttons
    assert "= 4 dice" in await table.cleo("attack", target="Marauder")


async def test_real_dice_cover_the_roll_against_terrifying_armor(table):
    await table.gm("gear add", character="Marauder", item="Mask", stats="armor 1, Terrifying 3")
    await duel(table, first="6666")
    table.dice("6666")
    refusal = await table.gm.refused("attack", target="Marauder", character="Colton", faces="1 1 2 2")
    assert ("Dice needed: 8" in refusal, "Mental Defense" in refusal) == (True, True)
    assert list(table.loaded.queue) == ["6666"]
    result = await table.gm("attack", target="Marauder", character="Colton", faces="1 1 2 2 4 4 2 2")
    assert ("Colton is terrified" in result, "Hit" in result) == (True, True)


async def test_a_turn_call_closes_with_the_nearest_foe_in_one_tap(table):
    await table.cleo("gear add", item="Sword")
    call = await begin(table, 14)
    posted = len(table.channel.history())
    await table.cleo.click(call, "Towards Marauder 1 (14 m)")
    assert "Take back" in table.current(call).buttons
    await table.cleo.click(table.current(call), "Move and attack Marauder 1")
    assert ("Colton moves 8 m" in table.current(call), "Colton attacks Marauder 1" in table.newest()) == (True, True)
    assert len(table.channel.history()) == posted + 1  # Only Zia's call is new.


async def test_only_the_last_move_in_a_turn_call_has_a_button_to_take_it_back(table):
    call = await begin(table, 20)
    for metres in (20, 12):
        await table.cleo.click(table.current(call), f"Towards Marauder 1 ({metres} m)")
    assert table.current(call).buttons.count("Take back") == 1
    assert "2 of 3 actions" in await table.cleo.click(table.current(call), "Take back")


async def test_a_turn_call_does_not_repeat_an_attack_that_is_out_of_reach(table):
    call = await begin(table, 1)
    await table.cleo.click(call, "Attack Marauder 1")
    assert "Attack Marauder 1 again" in table.tracker().buttons
    await place(table, who="Marauder 1", metres="30")
    assert "Attack Marauder 2" in table.tracker().buttons
    await place(table, who="Marauder 2", metres="40")
    assert "Towards Marauder 1 (30 m)" in table.tracker().buttons


async def test_a_listed_encounter_takes_a_distance_and_cover(table):
    saved = await table.gm("encounter save", name="Gate", who="2 Marauder", distance=15, cover="full")
    assert "2 Marauder (15 m" in saved
    assert "goes with `who`" in (await table.gm.refused("encounter save", name="Gate", distance=3)).raw
    await table.gm("encounter start", name="Gate")
    assert ("←15 m→" in table.tracker(), "full cover" in table.tracker()) == (True, True)


async def test_no_single_tap_throws_a_grenade_among_friends(table):
    for name in ("Colton", "Marauder"):
        await table.gm("gear add", character=name, item="Knife")
        await table.gm("gear add", character=name, item="Bomb", stats="damage 6, range 20/40, pool 5, Explosive")
    call = await begin(table, 3)
    assert call.buttons == ["Attack", "Check", "Other action", "End turn"]
    picker = await table.cleo.click(call, "Attack")
    assert "also reaches Colton, Zia" in picker
    table.dice("44")
    assert "Colton attacks Marauder 1 · Bomb" in await table.cleo.click(picker, "Marauder 1")
    assert "Attack Marauder 1 again" not in table.tracker().buttons
    await table.gm("undo")
    await table.gm("initiative next")
    call = await table.gm("initiative next")
    plan = await table.gm.click(call, "Plan (GM)")
    assert ("Knife" in plan, "Bomb" in plan) == (True, False), plan


@pytest.mark.parametrize(("hours", "called"), [(0, False), (0.1, True)])
async def test_the_gm_is_called_to_begin_unless_they_have_just_started_the_fight(table, hours, called):
    await table.gm("initiative start", who="Zia, Marauder")
    await table.wait(hours)
    rolled = await table.ana.click(table.tracker(), "Roll")
    assert (table.gm.id in rolled.pings) is called
    assert "The players have rolled." in table.tracker()


async def test_real_dice_cover_the_terror_of_a_target_who_dodges_by_order(table):
    await table.gm("gear add", character="Colton", item="Rod", stats="melee, pool 3, damage 1, Terrifying 2")
    await table.ana("defend", how="dodge", standing=True)
    await duel(table, first="6666")
    attack = {"target": "Zia", "character": "Colton"}
    for bots_dice in ("", "4"):
        table.dice(bots_dice)
        refusal = await table.gm.refused("attack", **attack, faces="1 1 2 2 4 4 4")
        assert ("Dice needed: 13" in refusal, "weapon is Terrifying" in refusal) == (True, True)
        table.loaded.queue.clear()
    card = await table.gm("attack", **attack, faces="1 1 2 2 4 4 4 2 2 2 2 2 2")
    assert ("Zia is terrified" in card, "− Terrified 2" in card) == (True, True)


async def test_real_dice_cover_the_terror_of_a_target_who_resists_a_toxin_outside_a_fight(table):
    stats = "melee, pool 3, damage 1, Terrifying 2, Poisoned (2, -1D)"
    await table.gm("gear add", character="Colton", item="Rod", stats=stats)
    await table.ana("defend", how="passive", standing=True)
    card = await table.gm("attack", target="Zia", character="Colton", faces="4 4 2 2 4 4 4 4 4 2")
    assert ("Zia masters their fear" in card, "Zia resists the toxin" in card) == (True, True)


async def test_odds_on_a_turn_count_all_that_weighs_on_the_action(table):
    await duel(table, first="6666")
    await table.gm("damage", amount=3, kind="terror", character="Colton")
    assert "5 dice" in await table.cleo("odds", skill="Force")
    assert "= 5 dice" in await table.cleo("check", skill="Force")


async def test_a_turn_kept_for_a_free_attack_has_no_action_to_contribute_with(table):
    await table.gm("complex start", name="Gate", threshold=20, skills="Force")
    await duel(table)
    table.dice("66")
    assert "Free attack −2D" in (await table.cleo("attack", target="Marauder")).buttons
    assert "no action left" in await table.cleo.refused("complex roll")


async def test_whoever_passes_out_again_waits_a_full_round_again(table):
    async def play_a_round():
        told = await table.gm("initiative begin")
        while "Begin (GM)" not in told.buttons:
            told = await table.gm("initiative next")
        return told

    await table.gm("initiative start", who="Zia, Marauder")
    for ego in ("0", "3", "0"):
        await table.gm("condition", character="Zia", ego=ego)
        assert "stays passed out" not in await play_a_round()
    assert "stays passed out" in await play_a_round()


async def test_the_log_tells_once_of_a_roll_that_has_lost_a_side(table):
    await table.ana("opposed", skill="Force", opponent="Fendi")
    question = await table.ben("character delete", character="Fendi")
    await table.ben.click(question, question.buttons[0])
    assert (await table.gm("log show")).text.count("An opposed roll is cancelled") == 1
