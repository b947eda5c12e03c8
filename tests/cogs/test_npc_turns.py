"""The NPCs' turn: one tap on the call, or the GM's panel."""

import pytest

from cogs.boundary.card import Tone
from tests.table import Seen

ACT, PLAN, RESOLVE = "NPCs act (GM)", "Plan (GM)", "Resolve all"


@pytest.fixture
async def armed(table):
    await table.gm("gear add", item="Cudgel", stats="Melee, damage 3", character="Marauder")
    return table


async def npcs_first(table, count=2, rolls=("444", "444"), **options):
    """The Marauders are up, and Colton and then Zia follow, with an action each."""
    await table.gm("initiative start", who=f"Colton, Zia, {count} Marauder", **options)
    table.dice("44", "4", *rolls)
    return await table.gm("initiative begin")


def posted(table):
    return [message for message in table.channel.history() if not message.flags.ephemeral]


async def test_one_tap_plays_them_all_and_defenses_complete_the_card(armed):
    call = await npcs_first(armed)
    assert "Only a GM" in await armed.ana.refused_click(call, ACT)
    assert "Only a GM" in await armed.ana.refused_click(call, PLAN)
    armed.dice("444", "444")
    card = await armed.gm.click(call, ACT)
    assert len(card.messages) == 1
    assert "Marauder 1 attacks Colton" in card
    assert "Marauder 2 attacks Zia" in card
    assert "Cudgel" not in card.public
    assert card.pings == {armed.ana.id, armed.cleo.id}
    assert "That turn is over" in await armed.gm.refused_click(call, ACT)

    count = len(posted(armed))
    armed.dice("44444")
    await armed.ana.click(card, "Dodge: Zia")
    await armed.cleo.click(card, "Passive: Colton")
    done = armed.current(card)
    assert len(posted(armed)) == count
    assert "No hit · Zia" in done
    assert "Colton takes 3 damage" in done
    assert "defend against" not in done
    assert done.text.count("▸ Colton") == 1
    assert done.buttons == ["Attack", "Check", "Other action", "End turn"]


async def test_a_second_attack_on_one_player_is_asked_next_and_a_late_answer_is_posted_anew(armed):
    panel = await armed.gm.click(await npcs_first(armed), PLAN)
    panel = await armed.gm.select(panel, "Zia")
    armed.dice("444", "4444")
    card = await armed.gm.click(panel, RESOLVE)
    assert "1 more attack follows" in card
    await armed.wait(1)
    late = await armed.ana.click(card, "Passive: Zia")
    assert late.messages[0].id == armed.newest().messages[0].id != card.messages[0].id
    assert "5 successes needed" in late
    assert "▸ Colton" in late
    assert not late.pings


async def test_the_panel_changes_target_and_weapon_and_skips_and_undo_takes_back_the_turn(armed):
    call = await npcs_first(armed, 3, ["444"] * 3)
    count = len(posted(armed))
    panel = await armed.gm.click(call, PLAN)
    assert panel.private
    assert "Marauder 1 attacks Colton · Cudgel" in panel
    panel = await armed.gm.select(await armed.gm.select(panel, "Marauder 1"), "Zia")
    panel = await armed.gm.select(panel, "Blow")
    assert "Marauder 1 attacks Zia · Blow" in panel
    panel = await armed.gm.click(await armed.gm.select(panel, "Marauder 2"), "Skip Marauder 2")
    assert "Marauder 2 waits" in panel
    assert len(posted(armed)) == count
    assert "changes what" not in await armed.ana("log show")

    card = await armed.gm.click(panel, RESOLVE)
    assert "Marauder 1 attacks Zia" in card.public
    assert "Marauder 2 ends the turn" in card.public
    assert "Marauder 3 attacks Colton" in card.public
    await armed.gm("undo")
    again = await armed.gm.click(armed.tracker(), PLAN)
    assert "Marauder 1 attacks Zia · Blow" in again
    assert "Marauder 2 attacks" in await armed.gm.click(again, "As suggested")


async def test_they_use_every_action_reload_and_leave_a_fallen_target(table):
    await table.gm("gear add", item="Gun", stats="Projectiles 6D, damage 40, rounds 1", character="Marauder")
    await table.cleo("defend", how="passive", standing=True)
    await table.gm("initiative start", who="Colton, Zia, Marauder")
    table.dice("44", "4", "6666")
    call = await table.gm("initiative begin")
    table.dice("4444")
    card = await table.gm.click(call, ACT)
    told = ["Marauder attacks Colton", "Marauder reloads", "Marauder attacks Zia", "▸ Zia"]
    assert sorted(told, key=card.public.index) == told
    assert "Gun" not in card.public


async def test_a_free_attack_is_taken(table):
    await table.gm("gear add", item="Knife", stats="Melee, damage 1, Smooth Running 2", character="Marauder")
    call = await npcs_first(table, 1, ["444"])
    table.dice("66")
    card = await table.gm.click(call, ACT)
    assert card.public.count("attacks Colton ·") == 2
    assert "▸ Colton" in card


async def test_a_hidden_npc_waits_unless_it_has_orders(armed):
    await armed.gm("npc add", name="Lurker", traits="Initiative 4, Melee 5")
    await armed.gm("initiative start", who="Colton, Marauder")
    await armed.gm("initiative add", who="Lurker", hidden=True)
    armed.dice("4", "444", "444")
    await armed.gm.click(await armed.gm("initiative begin"), ACT)
    assert ACT not in armed.tracker().buttons
    panel = await armed.gm.click(armed.tracker(), PLAN)
    assert "Lurker waits · hidden" in panel
    card = await armed.gm.click(panel, RESOLVE)
    assert "▸ Colton" in card.public
    assert "Lurker" not in Seen(posted(armed))
    await armed.gm("undo")
    panel = await armed.gm.select(await armed.gm.click(armed.tracker(), PLAN), "Colton")
    assert "Lurker attacks Colton" in (await armed.gm.click(panel, RESOLVE)).public


async def test_an_npc_with_no_sheet_is_left_to_the_gm_until_its_figures_are_known(armed):
    await armed.gm("initiative start", who="Colton, Marauder")
    await armed.gm("initiative add", who="Dog", dice=4)
    armed.dice("4", "444", "66")
    await armed.gm("initiative begin")
    assert "Dog is left for you to play" in await armed.gm.click(armed.tracker(), PLAN)
    assert "▸ Dog" in await armed.gm.click(armed.tracker(), ACT)
    assert "need you to play them" in await armed.gm.refused_click(armed.tracker(), ACT)
    await armed.gm("attack", target="Colton", dice=5, damage="3", character="Dog")
    assert "Dog attacks Colton" in await armed.gm.click(armed.tracker(), ACT)


async def test_more_npcs_than_a_menu_holds(armed):
    call = await npcs_first(armed, 30, ["444"] * 30)
    panel = await armed.gm.click(await armed.gm.click(call, PLAN), "Next page")
    panel = await armed.gm.click(await armed.gm.select(panel, "Marauder 30"), "Skip Marauder 30")
    assert "Page 2 of 2" in panel
    card = await armed.gm.click(panel, RESOLVE)
    assert card.public.count(" attacks ") == 29


async def test_a_move_that_is_no_action_is_made_once(armed):
    await armed.gm("table rules", preset="advanced")
    card = await armed.gm.click(await npcs_first(armed, 1, ["664"], distance=40), ACT)
    assert card.public.count("Marauder 1 moves") == 1
    assert "▸ Colton" in card


async def test_out_of_reach_they_close_in_first(armed):
    call = await npcs_first(armed, 2, ["444", "664"], distance=8)
    assert "Marauder 1 moves towards Colton · Cudgel · 8 m" in await armed.gm.click(call, PLAN)
    card = await armed.gm.click(call, ACT)
    assert "Marauder 1 moves 7 m towards Colton" in card
    assert "Marauder 2 moves 7 m towards Zia" in card
    assert "Marauder 2 attacks Zia" in card
    assert "Marauder 1 attacks" not in card


async def test_whoever_is_up_and_attacked_is_pinged_once_and_gets_the_turn_after_the_defense(armed):
    call = await npcs_first(armed)
    armed.dice("444", "444")
    card = await armed.gm.click(call, ACT)
    assert card.text.count("Hits unless defended") == 2
    assert "Colton, defend against Marauder 1?" in card
    assert card.messages[0].content.count(f"<@{armed.cleo.id}>") == 1
    assert card.buttons == [f"{way}: {name}" for name in ("Colton", "Zia") for way in ("Dodge", "Block", "Passive")]
    assert "Attacks on Colton, Zia are unanswered" in await armed.gm.refused("initiative end")
    await armed.ana.click(card, "Passive: Zia")
    assert "▸ Colton" in armed.current(card)
    typed = await armed.cleo("defend", how="passive")
    assert typed.buttons == ["Attack", "Check", "Other action", "End turn"]
    armed.dice("444")
    hit = await armed.cleo("attack", target="Marauder 1")
    assert [seen.messages[0].embeds[0].color.value for seen in (typed, hit)] == [Tone.GRAVE, Tone.GOOD]


async def test_an_npc_closes_in_rather_than_shoot_with_no_dice(table):
    await table.gm("gear add", character="Marauder", item="Knife, Pistol")
    await table.gm("initiative start", who="Zia, Marauder", distance=90)
    table.dice("", "4444")
    await table.gm("initiative begin")
    await table.gm.click(table.tracker(), "NPCs act (GM)")
    assert "Marauder moves 10 m towards Zia" in await table.gm("log show")
