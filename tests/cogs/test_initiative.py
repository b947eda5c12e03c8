"""Rolling initiative, spending Ego on it, and the turns and rounds that follow."""

import pytest

from tests.first_round import finish_round, first_turn, order
from tests.table import duel


@pytest.fixture
async def fight(table):
    return await first_turn(table)


async def test_worked_case(table):
    await table.gm("initiative start", who="Zia")
    card = await table.gm("initiative roll", character="Zia", ego=3, faces="6 6 6 6 4 1 2 3")
    assert "Score 5 · 3 actions" in card
    assert "3 Ego spent, 7 left" in card
    await table.gm("initiative begin")
    assert "Ego 3 = 11 dice" in await table.ana("check", skill="Mobility")
    assert "Mobility 4 = 8 dice" in await table.ana("check", skill="Mobility")
    assert "Ego 7/10" in table.tracker()


async def test_the_first_turn_is_called_with_a_ping(fight):
    assert order(fight) == ["▸  3 Zia", "·  2 Marauder 1", "·  2 Marauder 2", "·  1 Fendi", "·  0 Colton"]
    assert fight.call.pings == {fight.ana.id}
    assert "Zia · 2 actions · +2D on the next roll" in fight.call


async def test_ego_is_paid_once_and_gives_nothing_in_the_next_round(fight):
    call = await finish_round(fight)
    assert call.pings == {fight.ana.id, fight.ben.id, fight.cleo.id}
    fight.dice("4")
    await fight.ana.click(call, "Roll")
    await fight.ben.click(call, "Roll")
    assert "Round 2 begins" in await fight.cleo.click(call, "Roll")
    assert "Mobility 4 = 8 dice" in await fight.ana("check", skill="Mobility")
    assert "8/10" in await fight.ana("character show")


async def test_ego_dice_wait_for_the_first_action_that_is_rolled(fight):
    call = await fight.ana.click(await fight.ana.click(fight.call, "Other action"), "Something else")
    assert "1 of 2 actions" in call
    assert not call.pings
    assert "That action is spent" in await fight.ana.refused_click(fight.call, "Other action")
    card = await fight.ana.select(await fight.ana.click(call, "Check"), "AGI+Mobility")
    assert "Ego 2 = 10 dice" in card
    assert card.pings == {fight.gm.id}


async def test_a_check_out_of_turn_is_free(fight):
    await fight.ben("check", skill="Arts")
    assert "Fendi · 1 action ·" in fight.tracker()


async def test_a_secret_last_action_still_calls_the_next_turn_in_public(fight):
    await fight.ana("check", skill="Stealth")
    reply = await fight.ana("check", skill="Stealth", secret=True)
    assert reply.private
    assert "are up" in reply.public
    assert "Stealth" not in reply.public


async def test_npcs_in_a_row_share_one_call(fight):
    call = await fight.ana.click(fight.call, "End turn")
    assert "Marauder 1, Marauder 2 are up" in call
    assert "Marauder 1 · BOD+Melee" in await fight.gm("check", skill="Melee")
    assert "Marauder 2 · BOD+Melee" in (reply := await fight.gm("check", skill="Melee", character="Marauder"))
    assert reply.pings == {fight.ben.id}


async def test_a_turn_ends_once_and_only_by_those_who_may(fight):
    assert "not yours" in await fight.ben.refused_click(fight.call, "End turn")
    assert "turn of Zia" in await fight.ben.refused("initiative next")
    assert "by the GM" in await fight.gm.click(fight.call, "End turn")
    assert "That turn is over" in await fight.ana.refused_click(fight.call, "End turn")


async def test_tied_players_go_before_npcs_in_any_order(table):
    await table.gm("initiative start", who="Marauder, Zia and Fendi")
    call = await table.gm("initiative begin")
    assert call.pings == {table.ana.id, table.ben.id}
    await table.ben.click(call, "Fendi: End turn")
    assert "Marauder is up" in await table.ana.click(call, "Zia: End turn")


async def test_the_last_ego_needs_a_confirmation(table):
    await table.ana("condition", ego="2")
    tracker = await table.gm("initiative start")
    assert "only 2 Ego left" in await table.ana.refused_click(tracker, "+3 Ego")
    question = await table.ana.refused_click(tracker, "+2 Ego")
    table.dice("6 6 6 6")
    assert "Zia passes out" in await table.ana.click(question, "Spend it")
    assert table.ana.id not in (await table.gm("initiative begin")).pings


async def test_a_confirmation_does_not_carry_into_another_round(table):
    await table.ana("condition", ego="1")
    await table.gm("initiative start")
    question = await table.ana("initiative roll", ego=1)
    await table.gm("initiative begin")
    await finish_round(table)
    assert "last Ego" in await table.ana.refused_click(question, "Spend it")


async def test_the_surprised_spend_no_ego_in_that_round(table):
    await table.gm("initiative start", who="Zia, 2 Marauders", surprised="players")
    assert "surprised" in await table.ana.refused("initiative roll", ego=1)
    await table.gm("initiative begin")
    await finish_round(table)
    assert "1 Ego spent" in await table.ana("initiative roll", ego=1)


async def test_npcs_spend_ego_at_the_gms_word_but_never_their_last(table):
    await table.gm("initiative start", who="Marauder x2")
    await table.gm("condition", character="Marauder 2", ego="2")
    assert (await table.gm("initiative ego", who="Marauder", ego=3)).private
    call = await table.gm("initiative begin", faces="2" * (7 + 5))
    assert "Ego" not in call.text + table.tracker().text
    await finish_round(table)
    await table.gm("initiative begin", faces="2" * (4 + 4))
    status = await table.gm("initiative status")
    assert "Marauder 1 · 1 action · Ego 14/17" in status
    assert "Marauder 2 · 1 action · Ego 1/17" in status


async def test_trauma_lowers_initiative_for_npcs_too(table):
    await table.gm("initiative start", who="Marauder")
    await table.gm("condition", character="Marauder", trauma="2")
    assert "needed: 2" in await table.gm.refused("initiative begin", faces="2222")


async def test_a_roll_button_acts_once_and_only_in_its_round(fight):
    call = await finish_round(fight)
    await fight.ana.click(call, "+1 Ego")
    assert "already rolled" in await fight.ana.refused_click(call, "+1 Ego")
    await fight.gm("initiative begin")
    await finish_round(fight)
    assert "earlier round" in await fight.ana.refused_click(call, "+1 Ego")


async def test_a_player_with_two_characters_is_offered_the_second(table):
    await table.ana("character create", name="Etta")
    card = await table.ana.click(await table.gm("initiative start", who="Zia, Etta"), "Roll")
    assert "Zia · Initiative" in await table.ana.click(card, "Roll for Zia")


async def test_a_group_with_paper_sheets(bare):
    tracker = await bare.gm.click(await bare.gm("initiative start"), "I am the GM")
    await bare.gm("initiative add", who="Dog", dice=3, count=2)
    bare.dice("4 4 4", "4")
    assert "mark it on your sheet" in await bare.ana.submit(await bare.ana.click(tracker, "+3 Ego"), dice="5")
    await bare.ben("initiative roll", dice=4)
    await bare.gm("initiative begin")
    card = await bare.ana("roll", dice=6)
    assert "6 + Ego 3 = 9 dice" in card
    await bare.ben.submit(await bare.ben.click(card, "Check"), dice="7d")
    call = await bare.gm("initiative next")
    assert "Score 0 · 1 action\n2 2 2 2 2\n" in await bare.ana.click(call, "Roll")
    assert "No characters yet" in await bare.ana("character list")


async def test_four_players_and_ten_npcs_take_two_taps_each(table):
    dev = table.person("Dev")
    await dev("character create", name="Etta", traits="PSY 3, Reaction 3")
    players = [table.ana, table.ben, table.cleo, dev]
    await table.gm("initiative start")
    await table.gm("initiative add", who="Marauder", count=10)
    await table.gm("initiative begin")
    opened = await finish_round(table)
    table.dice("4444", "444", "44", "4")
    for player in players:
        call = await player.click(opened, "Roll")
    for player in [*players, table.gm]:
        assert call.pings == {player.id}
        call = await player.click(call, "End all their turns" if player is table.gm else "End turn")
    assert "Round 3" in call


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("initiative start", {}, "already on here"),
        ("initiative add", {"who": "Zia"}, "already in this fight"),
        ("initiative add", {"who": "Zia", "count": 2}, "Only NPCs come in copies"),
        ("initiative add", {"who": "Marodeur"}, "Did you mean Marauder?"),
        ("initiative add", {"who": "999 Marauder"}, "at most 150"),
        ("initiative begin", {}, "already begun"),
        ("initiative remove", {"who": ","}, "Nobody in this fight"),
        ("initiative ego", {"who": "Zia", "ego": 1}, "chooses their own"),
        ("initiative next", {"character": "Fendi"}, "not the turn of Fendi"),
    ],
)
async def test_bad_input_names_its_cause(fight, command, options, cause):
    assert cause in await fight.gm.refused(command, **options)


@pytest.mark.parametrize("command", ["initiative begin", "initiative end", "initiative start"])
async def test_players_do_not_run_the_fight(fight, command):
    assert "Only a GM" in await fight.ana.refused(command)


async def test_what_the_gm_rolls_in_secret_for_a_player_is_free(fight):
    assert (await fight.gm("check", skill="Perception", character="Zia", secret=True)).public == ""
    assert "Zia · 2 actions · +2D on the next roll" in fight.tracker()


async def test_a_shared_turn_goes_on_without_one_who_is_dying(fight):
    await fight.gm("initiative next")
    await fight.gm("condition", character="Marauder 1", trauma="13")
    reply = await fight.gm("check", skill="Melee")
    assert "Marauder 2 · BOD+Melee" in reply
    assert reply.pings == {fight.ben.id}


async def test_someone_who_passed_out_may_come_round_after_the_next_round(table):
    await duel(table)
    await table.gm("damage", amount=99, to="ego", character="Zia")
    replies = [await table.gm("initiative next") for _ in range(2)]
    table.dice("4", "", "44")
    replies += [await table.gm("initiative begin"), *[await table.gm("initiative next") for _ in range(2)]]
    assert ["Zia comes round" in reply for reply in replies] == [False] * 4 + [True]
    assert "Ego 1/10" in table.tracker()


async def test_whoever_falls_on_their_own_turn_hands_it_on(table):
    await duel(table)
    assert (await table.gm("damage", amount=99, character="Colton")).pings == {table.ana.id}
    assert (await table.ana("condition", ego="0")).pings == {table.gm.id}


async def test_a_round_that_a_secret_step_begins_shows_no_npc_arithmetic(table):
    await table.gm("npc add", name="Daud", traits="Initiative 5, Ego 6")
    await table.ana("orders", ego="0")
    await table.gm("initiative start", who="Zia, Marauder, Daud")
    table.dice("444", "44", "4")
    await table.gm("initiative begin")
    await table.ana("initiative next")
    await table.gm("initiative next", character="Marauder")
    step = await table.gm("condition", ego="0", character="Daud")
    assert "Round 2 begins" in step.public
    assert "Initiative 4" not in step.public
