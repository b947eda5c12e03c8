"""The pinned tracker: what it shows to whom, and that it lasts as long as its fight."""

import pytest

from tests.first_round import first_turn, order
from tests.table import duel


@pytest.fixture
async def fight(table):
    return await first_turn(table)


async def test_start_pins_a_tracker_and_pings_the_players(table):
    reply = await table.gm("initiative start")
    assert reply.pings == {table.ana.id, table.ben.id, table.cleo.id}
    assert table.tracker().messages[0].id == reply.messages[0].id
    assert reply.buttons == [
        "Roll",
        "+1 Ego",
        "+2 Ego",
        "+3 Ego",
        "Begin (GM)",
        "Odds",
        "Place (GM)",
        "Basic",
        "Advanced, as printed",
    ]


async def test_the_tracker_agrees_with_the_sheet_and_has_only_words_for_npcs(fight):
    await fight.ana("condition", flesh="3")
    await fight.gm("condition", character="Marauder 2", flesh="+20")
    tracker = fight.tracker()
    assert "Flesh 3/6" in tracker
    assert "Marauder 1 · 1 action · unhurt\n" in tracker
    assert "Marauder 2 · 1 action · badly hurt\n" in tracker
    assert "19/19" in await fight.gm("initiative status")
    assert "19" not in await fight.ana("initiative status")
    assert "not yours" in await fight.ana.refused("character show", character="Marauder 2")


async def test_copies_end_with_the_fight_and_old_buttons_say_so(fight):
    tracker = fight.tracker()
    await fight.gm("initiative end")
    assert "The fight is over" in fight.current(tracker)
    assert fight.channel.pinned_messages() == []
    assert list(await fight.gm.suggestions("check", "character", "Mar")) == ["Marauder · NPC"]
    assert "That fight is over" in await fight.ana.refused_click(fight.call, "End turn")


async def test_a_fight_is_still_there_after_sixty_days_and_a_restart(fight):
    await fight.env.advance_time(60 * 86400)
    await fight.restart()
    assert "are up" in await fight.ana.click(fight.call, "End turn")
    assert order(fight)[1] == "▸  2 Marauder 1"


async def test_a_deleted_tracker_is_posted_again(fight):
    fight.env.backend.delete_message(fight.channel.id, fight.tracker().messages[0].id)
    await fight.ana("initiative next")
    assert order(fight)[0] == "✓  3 Zia"


async def test_the_largest_fight_with_the_longest_names_fits(table):
    name = "*_" * 29 + "😀😀"
    await table.gm("npc add", name=name, traits="Initiative 14, Ego 99")
    await table.gm("initiative start")
    await table.gm("initiative add", who=name, count=147)
    assert "at most 150" in await table.gm.refused("initiative add", who="Marauder")
    assert f"{name} 147" in await table.gm("initiative begin")
    assert "Page 2 of 8" in await table.ana.click(table.tracker(), "Next page")
    assert "Page 1 of 8" in await table.gm("initiative status")


async def test_the_tracker_shows_passing_effects_but_not_an_npcs(table):
    await duel(table)
    for name in ("Colton", "Marauder"):
        await table.gm("effect add", name="Prone", bonus="-2D", on="everything", rounds=2, character=name)
    assert table.tracker().text.count("Prone (2)") == 1
    assert (await table.gm("initiative status")).text.count("Prone (2)") == 2
