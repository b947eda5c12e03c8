"""What the journal's events and steps mean for an erasure, and for a file that was edited by hand."""

import json

import pytest

from tests.cogs.test_mutagenesis import M, muster
from tests.files import repacked


def journal(table):
    return str(table.query("SELECT entry FROM journal"))


@pytest.mark.parametrize(
    "event", [["gain", {"who": "Zia", "n": "ten"}], ["gain", {"who": "Zia", "n": [["Zia"]]}], ["command", {"name": 1}]]
)
async def test_an_event_with_a_fact_of_the_wrong_type_does_not_break_the_log(table, event):
    entry = {
        "at": 1,
        "number": 2**51,
        "barrier": True,
        "action": "roll",
        "channel": table.channel.id,
        "events": [event],
    }
    line = json.dumps({"state": 0, "entry": entry}).encode()
    await table.gm.replace_table(repacked(await table.gm.export(), journal=lambda text: text + line))
    assert "A step of the GM's" in await table.ana("log show")
    assert b"A step of the GM's" in (await table.ana.download("log export"))["log.md"]


async def test_an_undo_of_what_was_erased_says_so(table):
    await table.gm("damage", amount=1, character="Zia")
    await table.gm.click(await table.gm("undo"), "Redo")
    await table.ana.erase()
    log = await table.ben("log show")
    assert "Undone: Something happens to someone whose data" in log
    assert "Brought back: Something happens to someone whose data" in log


async def test_undo_passes_over_the_steps_of_a_battle_that_an_erasure_took(table):
    await muster(table)
    await table.ben.click(await table.ana(M + "battle start"), "Join")
    await table.ben(M + "mark", model="Chief", state="dazed")
    await table.ana.erase()
    assert "Tribesman" in await table.gm.click(await table.gm.refused("undo"), "Undo the step before")


async def test_undo_passes_over_a_cooperation_that_went_with_a_helper(table):
    await table.gm("damage", amount=1, character="Colton")
    await table.ana.click(await table.ben("cooperate", skill="Arts", difficulty="2"), "Help")
    await table.ana.erase()
    assert "Colton" in await table.gm.click(await table.gm.refused("undo"), "Undo the step before")


async def test_a_note_goes_from_the_roll_that_a_gm_made_for_its_author(table):
    await table.gm.click(await table.ana("cooperate", skill="Arts", difficulty="2", note="my own words"), "Roll")
    await table.ana.erase()
    assert "my own words" not in journal(table)


async def test_the_note_of_a_request_goes_from_its_answers(table):
    await table.ana.click(await table.gm("request", skill="Arts", note="my own words"), "Roll")
    await table.ben("roll", dice=1, note="my own words")
    await table.gm.erase()
    assert table.query("SELECT user FROM journal WHERE instr(entry, 'my own words')") == [(table.ben.id,)]
    assert "Zia answers the GM's request" in await table.ben("log show")


async def test_an_edit_that_restates_a_default_does_not_block_the_undo_before_it(table):
    await table.ana("gear add", item="Grapnel pole", stats="Melee")
    await table.ana("gear edit", item="Grapnel pole", stats="damage 0, load 2")
    await table.ana("undo")
    assert "Undone" in await table.ana("undo")
