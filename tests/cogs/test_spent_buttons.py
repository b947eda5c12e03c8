"""Buttons that can do nothing more are greyed out, and those that still work are left."""

import pytest

from cogs.boundary import press
from cogs.open_rolls.presses import AnswerForm
from tests.table import Seen, duel


def now(table, seen):
    """Private messages too."""
    return Seen([sent.message for sent in (seen.result.response, *seen.result.followups) if sent])


async def test_an_answered_or_replaced_question(table):
    first = await table.cleo("check", skill="percpetion")
    second = await table.cleo("character delete", character="Colton")
    assert (now(table, first).buttons, now(table, second).buttons) == ([], ["Delete"])
    await table.cleo.click(second, "Delete")
    assert now(table, second).buttons == []


async def test_an_undone_step_and_its_redo(table):
    call = await duel(table)
    undone = await table.gm("undo")
    assert now(table, call).buttons == []
    await table.gm.click(undone, "Redo")
    assert "Redo" not in now(table, undone).buttons
    assert now(table, call).buttons == call.buttons


async def test_a_call_to_defend_however_it_is_answered(table):
    await duel(table)
    table.dice("666666")
    call = await table.cleo("attack", target="Zia")
    await table.ben.refused_click(call, "Dodge")
    assert "Dodge" in now(table, call).buttons
    await table.ana("defend", how="dodge")
    assert "Dodge" not in now(table, call).buttons
    await table.gm("undo")
    assert "Dodge" in now(table, call).buttons


async def test_a_used_picker_and_the_turn_that_it_ended(table):
    call = await duel(table)
    picker = await table.cleo.click(call, "Check")
    await table.cleo.select(picker, "BOD+Melee")
    assert now(table, picker).controls == now(table, call).controls == []
    assert "Attack" in table.tracker().buttons


async def test_a_call_that_is_older_than_its_token(table):
    call = await duel(table)
    await table.wait(2)
    await table.cleo("initiative next")
    assert now(table, call).buttons == []


async def test_the_live_card_of_an_undone_request(table):
    request = await table.gm("request", skill="Arts")
    await table.gm("undo")
    assert now(table, request).buttons == []


async def test_a_second_press_of_roll_again(table):
    roll = await table.ana("check", skill="Arts")
    await table.ana.click(roll, "Roll again")
    await table.ana.refused_click(roll, "Roll again")
    assert now(table, roll).buttons == []


@pytest.mark.parametrize("status", [403, 404, 503])
async def test_an_edit_that_fails_costs_the_action_nothing(table, status):
    call = await duel(table)
    table.env.inject_error("PATCH", "/webhooks/*", status=status, times=None)
    ended = await table.cleo.click(call, "End turn")
    assert "Zia is up" in ended
    assert len([request for request in ended.requests if "/webhooks/" in request.path]) == 1


def test_the_longest_form_id_fits_and_old_ones_are_still_read():
    form = AnswerForm(2**63, 1, "dice.character.basis.modifier.effects.faces")
    assert len(form.id_for(2**64 - 1)) <= 100
    assert press.read(form.id_for(7))[0] == press.read(form.custom_id)[0] == form


async def test_the_last_turns_buttons_are_greyed_out_when_the_round_ends(table):
    await duel(table)
    await table.gm("initiative next")
    call = await table.gm("initiative next")
    await table.wait(1)
    await table.gm("initiative next")
    assert table.current(call).buttons == []
