import csv
import io
import json

import pytest

from tests.monkey import Monkey, stored


@pytest.mark.parametrize("seed", range(4))
async def test_any_run_of_actions_and_as_many_undos_restores_the_state(table, seed):
    start, monkey = stored(table), Monkey(table, 100 + seed)
    ((before,),) = table.query("SELECT count(*) FROM journal WHERE state = 1")
    await monkey.start_a_fight()
    for _ in range(80):
        await monkey.step()
    ((after,),) = table.query("SELECT count(*) FROM journal WHERE state = 1")
    await table.restart()
    for _ in range(after - before):
        assert "Undone" in await table.gm("undo")
    assert stored(table) == start


async def test_an_undo_is_public_and_can_be_reversed(table):
    await table.gm("damage", amount=4, character="Zia")
    undone = await table.gm("undo")
    assert undone.public == "Undone: Zia takes 4 damage.\nZia · Flesh Wounds 4 → 0/6"
    assert "Only a GM" in await table.ana.refused_click(undone, "Redo")
    assert "Flesh Wounds 0 → 4/6" in await table.gm.click(undone, "Redo")
    assert "not undone any more" in await table.gm.refused_click(undone, "Redo")


async def test_an_undone_steps_buttons_are_dead_and_its_roll_stays_marked(table):
    await table.gm("initiative start", who="Zia")
    table.dice("66")
    call = await table.gm("initiative begin")
    card = await table.ana("check", skill="Arts")
    again = await table.gm("undo")
    assert "Zia · 2 actions" in again
    assert "was undone" in await table.ana.refused_click(card, "End turn")
    assert "undone\nZia rolls CHA+Arts.\nZia · CHA+Arts" in await table.ana("log show")
    assert "Round 2" in await table.ana.click(call, "End turn")


async def test_a_player_takes_back_their_own_edit_but_never_a_roll(table):
    await table.ana("condition", flesh="5")
    await table.ben("condition", flesh="1")
    assert "Zia · Flesh Wounds 5 → 0/6" in await table.ana("undo")
    await table.ana("condition", ego="-1")
    await table.ana("check", skill="Arts")
    assert "a roll stands" in await table.ana.refused("undo")
    await table.gm("check", skill="Arts", character="Fendi")
    assert "has used that sheet" in await table.ben.refused("undo")


async def test_undo_refuses_when_a_later_change_depends_on_the_step(table):
    thread = await table.thread("cellar")
    await table.ana("condition", flesh="1")
    await table.ana.at(thread)("condition", flesh="2")
    assert "Zia has changed since" in await table.gm.refused("undo")
    await table.gm("npc add", name="Daud")
    await table.gm.at(thread)("initiative start", who="Daud")
    assert "a fight would hold someone" in await table.gm.refused("undo")


async def test_the_gm_reads_a_players_secret_roll_and_either_can_reveal_it(table):
    card = await table.ana("check", skill="Stealth", secret=True, note="psst")
    assert "psst" in await table.gm("log show")
    assert "psst" not in await table.ben("log show")
    assert "a secret roll, revealed" in (await table.ana.click(card, "Reveal")).public
    assert "done already" in await table.ana.refused_click(card, "Reveal")
    assert "psst" in await table.ben("log show")
    assert "1 roll" in await table.gm("log stats")


async def test_the_log_is_paged_and_filtered(table):
    for number in range(12):
        await table.ana("roll", dice=1, note=f"n{number:02}")
    await table.ben("check", skill="Arts")
    first = await table.cleo("log show", kind="rolls")
    assert ("n05" in first, "n04" in first) == (True, False)
    assert "n00" in await table.cleo.click(first, "Older")
    only = await table.cleo("log show", character="Fendi")
    assert ("Fendi · added" in only, "Ana" in only) == (True, False)


async def test_exports_of_the_log(table):
    table.dice("6 1")
    await table.ana("roll", dice=2, note="=1+1")
    assert "> =1+1" in (await table.ana.download("log export"))["log.md"].decode()
    text = (await table.ana.download("log export", format="csv"))["log.csv"].decode("utf-8-sig")
    row = list(csv.DictReader(io.StringIO(text)))[-1]
    assert (row["note"], row["faces"], row["successes"], row["user"]) == ("'=1+1", "6 1", "1", "Ana")
    line = (await table.ana.download("log export", format="jsonl"))["log.jsonl"].splitlines()[-1]
    assert json.loads(line)["note"] == "=1+1"


async def test_stats_and_the_party(table):
    table.dice("6654", "11")
    for _ in range(2):
        await table.ana("check", skill="Mobility")
    stats = await table.ben("log stats")
    assert "Zia · 2 rolls · luck -50% · 1 botch\n-# 4 successes (8.0 expected) · 2 triggers (2.7 expected)" in stats
    overview = await table.gm("party")
    assert overview.private
    assert overview.text.count("Spore Infestation") == 3


async def test_a_hidden_combatant_stays_unseen_until_it_rolls_or_is_revealed(table):
    await table.gm("initiative start", who="Zia")
    told = [await table.gm("initiative add", who="Marauder", count=2, hidden=True)]
    table.dice("", "44", "4")
    told += [call := await table.gm("initiative begin"), await table.gm("act", what="aim")]
    assert "The GM is up" in call
    seen = [*(reply.public for reply in told), *call.buttons, table.tracker().text, (await table.ana("log show")).text]
    seen += [(await table.ana("initiative next")).text, *await table.ana.suggestions("attack", "target")]
    assert "Marauder" not in "".join(seen)
    await table.gm("attack", target="Zia")
    assert ("Marauder 2" in table.tracker(), "Marauder 1" in table.tracker()) == (True, False)
    assert "Marauder 1 appears" in await table.gm("initiative reveal")


async def test_an_undone_deadline_does_not_strike_again_and_an_edit_resets_no_timer(table):
    await table.gm("complex start", name="Dig", threshold=9, deadline="1h")
    await table.wait(2)
    await table.gm("undo")
    assert "Adds" in await table.ana("complex roll", skill="Force")
    await table.gm("table settings", deadline="1d")
    await table.gm("request", skill="Arts", who="Zia")
    await table.wait(20)
    await table.ben("condition", flesh="1")
    await table.ben("undo")
    assert "deadline has passed" in await table.wait(5)


async def test_a_player_cannot_undo_an_edit_that_they_rolled_with_in_a_thread(table):
    await table.ana("character set", traits="Arts 6")
    await table.ana.at(await table.thread("cellar"))("check", skill="Arts")
    assert "has used that sheet" in await table.ana.refused("undo")


async def test_hidden_combatants_end_their_turns_in_one_step(table):
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative add", who="Marauder", count=4, hidden=True)
    table.dice("1", "4", "4", "4", "4")
    assert (await table.gm.click(await table.gm("initiative begin"), "End turn")).pings == {table.ana.id}


async def test_a_player_takes_back_a_slip_that_cost_them_the_turn(table):
    await table.gm("initiative start", who="Colton, Zia")
    table.dice("44")
    await table.gm("initiative begin")
    await table.cleo("condition", ego="0")
    assert "▸ Colton" in await table.cleo("undo")


async def test_the_statistics_cover_recent_rolls_until_all_are_asked_for(table):
    await table.ana("check", skill="Mobility")
    table.execute(
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 49)
           INSERT INTO journal SELECT -i, table_id, channel, number + i, state, entry, user, at, topics
           FROM n, (SELECT * FROM journal ORDER BY number DESC LIMIT 1)"""
    )
    await table.gm("roll", dice=1, secret=True)
    assert not (await table.ben("log stats")).buttons, "a secret roll does not count toward the window"
    await table.ana("check", skill="Mobility")
    recent = await table.ben("log stats", character="Zia")
    assert ("Zia · 50 rolls" in recent, "the last 50 rolls" in recent) == (True, True)
    whole = await table.ben.click(recent, "All rolls")
    assert ("Zia · 51 rolls" in whole, whole.buttons) == (True, [])


async def test_an_undo_finds_a_later_change_behind_many_others_in_a_thread(table):
    cellar = table.gm.at(await table.thread("cellar"))
    await table.gm("damage", amount=1, character="Zia, Colton")
    for number in range(22):
        await cellar("character set", character="Fendi", traits=f"Arts {1 + number % 2}")
    await cellar("character set", character="Zia", traits="Arts 1")
    assert "Zia has changed since that step" in await table.gm.refused("undo")
    await cellar("undo")
    assert "Undone" in await table.gm("undo")
