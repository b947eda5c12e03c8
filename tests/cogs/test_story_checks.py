"""What the log tells of checks, open rolls and complex checks, to a GM and to a player."""

import json

import pytest


@pytest.fixture
async def table(table):
    ((before,),) = table.query("SELECT max(number) FROM journal")
    yield table
    entries = [json.loads(entry) for (entry,) in table.query(f"SELECT entry FROM journal WHERE number > {before}")]
    others = ("initiative", "character", "table")
    untold = [entry["action"] for entry in entries if entry["events"][0][0] == "command"]
    assert [action for action in untold if not action.startswith(others)] == []


async def last(person):
    """The newest entry of the log, without its heading."""
    return (await person("log show")).text.rsplit("-# <t:", 1)[1].splitlines()[1:]


async def told(table):
    """The newest entry's first sentence, which must be the same for a GM and for a player."""
    (sentence,) = {(await last(person))[0] for person in (table.gm, table.cleo)}
    return sentence


async def test_a_roll_a_check_and_a_repeat(table):
    await table.ana("roll", dice=14)
    assert await told(table) == "Ana rolls 14 dice."
    card = await table.ana("check", skill="Mobility")
    assert await told(table) == "Zia rolls AGI+Mobility."
    await table.ana.click(card, "Roll again")
    assert await told(table) == "Zia rolls AGI+Mobility again."


async def test_a_secret_roll_is_told_to_players_once_it_is_revealed(table):
    card = await table.gm("check", skill="Melee", character="Marauder", secret=True, modifier=7)
    assert "= 14 dice" in card
    assert "Marauder" not in await table.ana("log show")
    assert "14" not in await table.gm.click(card, "Reveal")
    assert await told(table) == "A secret roll by Marauder is revealed."


async def test_a_combination(table):
    table.dice("44", "44")
    await table.ana("combination", skill="Mobility", difficulty="2", then="Engineering")
    assert await told(table) == "Zia passes a combination of 2 checks."
    await table.ana("combination", skill="Mobility", difficulty="2", then="Engineering")
    assert await told(table) == "Zia fails a combination at step 1 of 2."


async def test_saved_rolls(table):
    await table.ana("saved add", name="Climb", skill="Mobility", secret=True, note="Up")
    assert await told(table) == "A roll of AGI+Mobility is saved for Zia as Climb."
    assert not (await table.ana("odds", skill="Climb", public=True)).private
    await table.ana("saved remove", name="Climb")
    assert "Undone: Zia no longer has the saved roll Climb." in await table.ana("undo")
    await table.gm("saved add", name="Cleave", skill="Melee", character="Marauder")
    assert "Cleave" in await table.gm("log show")
    assert "Cleave" not in await table.ana("log show")


async def test_an_opposed_roll_shows_no_dice_until_it_is_answered(table):
    table.dice("44", "444")
    card = await table.ana("opposed", skill="Mobility", opponent="Fendi", opponent_skill="Engineering")
    assert await last(table.ben) == ["Zia opposes Fendi with AGI+Mobility and waits for their roll."]
    assert "2 successes" in (await last(table.gm))[1]
    await table.ben.click(card, "Roll")
    assert await told(table) == "Fendi wins an opposed roll against Zia."
    await table.gm("opposed", skill="Melee", character="Marauder", opponent="A guard", opponent_dice=3)
    assert await told(table) == "The opposed roll of Marauder against A guard ends in a tie."


async def test_open_rolls_that_come_to_nothing(table):
    await table.ana.click(await table.ana("opposed", skill="Mobility", opponent="Fendi"), "Cancel")
    assert await told(table) == "The opposed roll of Zia against Fendi is cancelled."
    await table.ana.click(await table.ana("cooperate", skill="Mobility", difficulty="2"), "Cancel")
    assert await told(table) == "The cooperation in AGI+Mobility that Zia leads is cancelled."
    await table.gm.click(await table.gm("request", skill="Mobility"), "Close (GM)")
    assert await told(table) == "The GM closes the request for AGI+Mobility."
    await table.ana("opposed", skill="Mobility", opponent="Fendi")
    await table.ben("cooperate", skill="Mobility", difficulty="2")
    await table.ben.click(await table.ben("character delete", character="Fendi"), "Delete")
    assert {
        "An opposed roll is cancelled, since one side is no longer here.",
        "A cooperation is cancelled, since its leader is gone.",
    } <= set(await last(table.ana))


async def test_a_cooperation(table):
    card = await table.ana("cooperate", skill="Engineering", difficulty="1")
    assert await told(table) == "Zia asks for help with INT+Engineering against Routine (1)."
    table.dice("66", "", "4")
    await table.ben.click(card, "Help")
    assert await told(table) == "Fendi helps Zia and adds 2D."
    await table.cleo.click(card, "Help")
    assert await told(table) == "Colton tries to help Zia and costs them 1D."
    await table.ana.click(card, "Roll")
    assert await told(table) == "Zia leads a cooperation in INT+Engineering and succeeds."
    await table.ana.click(await table.ana("cooperate", skill="Engineering", difficulty="1"), "Roll")
    assert await told(table) == "Zia leads a cooperation in INT+Engineering and fails."


async def test_a_request(table):
    card = await table.gm("request", skill="Mobility", difficulty="2")
    assert await told(table) == "The GM asks everyone to roll AGI+Mobility against Challenging (2)."
    await table.ana("check", skill="Mobility")
    assert await told(table) == "Zia answers the GM's request for AGI+Mobility."
    await table.gm.click(card, "Roll the rest (GM)")
    assert (await last(table.ana))[:2] == [
        "The GM's request for AGI+Mobility is rolled on behalf of Fendi, Colton.",
        "Nobody is missing from the request for AGI+Mobility any more.",
    ]


@pytest.mark.parametrize(("faces", "verdict"), [("6411111", "Success"), ("41111", "Botch"), ("6", "Failure")])
async def test_a_hidden_difficulty_leaves_a_player_their_dice_and_no_verdict(table, faces, verdict):
    card = await table.gm("request", skill="Mobility", difficulty="2", who="Zia, Fendi", hidden=True)
    assert await last(table.gm) == ["The GM asks Zia, Fendi to roll AGI+Mobility against Challenging (2)."]
    assert await last(table.ana) == ["The GM asks Zia, Fendi to roll AGI+Mobility."]
    table.dice(faces)
    answer = await table.ana.click(card, "Roll")
    for_gm, for_player = (await last(table.gm))[1], (await last(table.ana))[1]
    assert for_gm.startswith("Zia · AGI+Mobility · Challenging (2)")
    assert verdict in for_gm
    assert for_player.startswith("Zia · AGI+Mobility")
    assert for_player.endswith(("trigger", "triggers"))
    (row,) = [
        json.loads(row) for row in (await table.ana.download("log export", format="jsonl"))["log.jsonl"].splitlines()
    ][-1:]
    assert (row["faces"], row["difficulty"], row["botch"]) == (" ".join(faces.ljust(8, "2")), None, False)
    for seen in (for_player, answer.text, (await table.gm("undo")).public):
        assert [word for word in ("Challenging", "Success", "Botch", "Failure", "Solid") if word in seen] == []


async def test_a_deadline_shows_nothing_of_a_secret_request(table):
    await table.gm("table settings", deadline="1 hour")
    await table.gm("request", skill="Mobility", difficulty="2", who="Zia", secret=True)
    table.dice("6644")
    posted = await table.wait(1.1)
    assert "Zia has rolled. Only the GM sees how it went." in posted
    assert "success" not in posted.text.lower()
    assert "The GM's request for AGI+Mobility is rolled on behalf of Zia." in await last(table.ana)
    assert "4 successes" in await table.gm("log show")
    assert "successes" not in await table.ana("log show")


async def test_a_request_names_no_hidden_npc(table):
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative add", who="Marauder", hidden=True)
    assert "Marauder" not in (await table.gm("request", skill="Mobility", who="Zia, Marauder")).public
    assert await last(table.gm) == ["The GM asks Zia, Marauder to roll AGI+Mobility."]
    assert await last(table.ana) == ["The GM asks Zia to roll AGI+Mobility."]


async def test_a_complex_check_from_start_to_finish(table):
    card = await table.gm("complex start", name="The gate", threshold=6, skills="Engineering", rounds=2)
    assert await told(table) == "The complex check The gate begins, with a threshold of 6."
    table.dice("64")
    await table.ana.click(card, "Contribute")
    assert await told(table) == "Zia adds 3 to The gate, which now stands at 3."
    second = await table.gm.click(card, "Next round (GM)")
    assert await told(table) == "Round 2 of The gate begins."
    await table.gm.click(second, "Next round (GM)")
    assert await told(table) == "The complex check The gate fails, since its rounds have run out."
    await table.gm("complex adjust", progress="+1", threshold=5, rounds=0)
    assert await last(table.ana) == [
        "The GM changes the progress of The gate from 3 to 4.",
        "The GM sets the threshold of The gate to 5.",
        "The GM changes the terms of The gate.",
        "The complex check The gate is open again.",
    ]
    table.dice("4")
    await table.person("Dov")("complex roll", dice=2)
    assert (await last(table.ana))[:2] == [
        "Dov adds 1 to The gate, which now stands at 5.",
        "The complex check The gate is complete.",
    ]
    assert "Undone: Dov adds 1 to The gate, which now stands at 5." in await table.gm("undo")
    await table.gm("complex end")
    assert await told(table) == "The GM ends the complex check The gate unfinished, at 4."


async def test_a_hidden_threshold_is_told_to_gms_alone(table):
    await table.gm("complex start", name="The gate", threshold=77, hidden=True)
    assert await last(table.gm) == ["The complex check The gate begins, with a threshold of 77."]
    assert "0/88" in await table.gm("complex adjust", threshold=88)
    assert await last(table.gm) == ["The GM sets the threshold of The gate to 88."]
    assert await last(table.ana) == ["The complex check The gate begins."]
    assert "0/88" in await table.gm("complex status")
    assert "0/?" in await table.ana("complex status")
    await table.gm("undo")
    assert (await table.gm("undo")).public == "Undone: The complex check The gate begins."


async def test_the_undo_of_a_check_says_whose_it_was_and_of_what(table):
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative begin")
    await table.ana("check", skill="Arts")
    assert "Undone: Zia rolls CHA+Arts." in await table.gm("undo")
    assert await told(table) == "Undone: Zia rolls CHA+Arts."


@pytest.mark.parametrize("secret", [False, True])
async def test_the_undo_and_redo_of_a_check_that_used_up_an_effect(table, secret):
    await table.ana("effect add", name="Rope", bonus="+1D", on="Mobility", lasts="one roll")
    await table.ana("check", skill="Mobility", secret=secret)
    check, undone = "Zia rolls AGI+Mobility.", await table.gm("undo")
    assert (await last(table.gm))[0] == f"Undone: {check}"
    assert (await last(table.ben))[0] == f"Undone: {'a secret step' if secret else check}"
    await table.gm.click(undone, "Redo")
    assert (await last(table.gm))[0] == f"Brought back: {check}"


async def test_the_undo_of_a_bare_pool_names_its_dice(table):
    eve = table.person("Eve")
    await table.gm("initiative start")
    await eve("initiative roll", dice=4)
    await table.gm("initiative begin")
    await eve("roll", dice=5)
    await table.gm("undo")
    assert await told(table) == "Undone: Eve rolls 5 dice."
