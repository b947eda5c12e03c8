"""Situational effects: offered after a check, asked for before other rolls, and kept for a fight."""

from play.reading import listings
from rules import compendium
from tests.table import Seen, duel


async def situations(person):
    return await person.click(await person.click(await person("character show"), "Potentials"), "Situational effects")


async def learn(person, *names, level=1, **options):
    for name in names:
        await person("effect add", name=name, level=level, **options)


def when(name):
    return listings.one_named(name, compendium.LEARNT).effect.when


def seat(table):
    return table.query("SELECT data FROM entities WHERE data LIKE '%combatants%'")[0][0]


async def test_a_check_offers_what_fits_and_a_press_amends_it_in_place(table):
    await learn(table.ana, "Danger Sense", "Marathon", level=2)
    assert (await table.ana("check", skill="Mobility")).buttons == ["Roll again"]
    table.dice("4", "65")
    card = await table.ana("check", skill="Perception", difficulty="3", note="A twig snaps")
    assert card.buttons == ["Roll again", "Danger Sense +2D"]
    assert when("Danger Sense") in card
    assert "not yours" in await table.ben.refused_click(card, "Danger Sense +2D")
    await table.restart()
    await table.ana.click(card, "Danger Sense +2D")
    now = table.current(card)
    for told in ("[4] [5] ★6", "Success", "Danger Sense 2 = 3 dice", "amended after the roll", "A twig snaps"):
        assert told in now
    assert now.buttons == ["Roll again"]
    assert table.channel.last_message.id == card.messages[0].id
    assert "done already" in await table.ana.refused_click(card, "Danger Sense +2D")
    assert "Zia adds Danger Sense to the roll" in await table.ana("log show")
    assert "2 rolls" in await table.ana("log stats")
    assert "Danger Sense 2 = 3 dice" in await table.ana.click(now, "Roll again")
    await table.gm.replace_table(await table.gm.export())
    assert "Zia adds Danger Sense to the roll" in await table.ana("log show")


async def test_a_penalty_drops_the_last_dice_and_dice_beyond_twelve_are_successes(table):
    for name, bonus in (("Mud", "-2D"), ("Wind", "+6D"), ("Luck", "+1T"), ("Ice", "-20D")):
        await table.ana("effect add", name=name, bonus=bonus, on="Mobility", situational=True)
    table.dice("11224466")
    card = await table.ana("check", skill="Mobility")
    assert len(card.options) == 4
    await table.ana.select(card, "Mud")
    assert "1 1 2 2 [4] [4]\n" in table.current(card)
    table.dice("555555")
    await table.gm.click(table.current(card), "Wind +6D")
    assert "8 successes" in table.current(card)
    await table.ana.click(table.current(card), "Ice −20D")
    assert "No dice" in table.current(card)
    card = await table.ana.click(await table.ana("check", skill="Mobility"), "Roll again")
    table.dice("4444")
    await table.ana.select(card, "Wind")
    assert "6 successes" in table.current(card)
    assert "a new roll" in table.current(card)


async def test_amending_keeps_the_next_turn_and_uses_up_a_one_roll_effect(table):
    await table.cleo("effect add", name="Grit", bonus="+1D", on="Force", situational=True, lasts="one roll")
    await duel(table)
    card = await table.cleo("check", skill="Force")
    assert "Grit" in await table.cleo("effect list")
    await table.cleo.click(card, "Grit +1D")
    now = table.current(card)
    assert "Grit 1 = 8 dice" in now
    assert now.messages[0].embeds[-1].description == card.messages[0].embeds[-1].description
    assert now.buttons == [label for label in card.buttons if label != "Grit +1D"]
    assert "Grit" not in await table.cleo("effect list")


async def test_offers_of_npcs_and_of_secret_rolls_stay_private(table):
    await learn(table.gm, "Sleek", character="Marauder")
    card = await table.gm("check", skill="Mobility", character="Marauder")
    assert "Sleek" not in card.public
    assert Seen(card.messages[:1]).buttons == ["Roll again"]
    amended = await table.gm.click(card, "Sleek +1D")
    assert "amended after the roll" in amended.public
    assert "Sleek" not in amended.public
    await learn(table.ana, "Marathon")
    secret = await table.ana("check", skill="Stamina", secret=True)
    amended = await table.ana.click(secret, "Marathon +1D")
    assert (amended.public, amended.buttons) == ("", ["Roll again", "Reveal"])
    log = await table.ben("log show")
    assert "Sleek" not in log
    assert "Marathon 1" not in log
    assert "adds Marathon" not in log


async def test_a_roll_with_consequences_asks_first_and_one_offer_takes_one_tap(table):
    await learn(table.ana, "Danger Sense")
    for label, dice in (("Roll with it", 2), ("Roll without", 1), ("Without, and stop offering it", 1)):
        request = await table.gm("request", skill="Perception", who="Zia")
        question = await table.ana.refused_click(request, "Roll")
        assert when("Danger Sense") in question
        await table.restart()
        await table.ana.click(question, label)
        assert f"= {dice} di" in table.current(request)
        assert "done already" in await table.ana.refused_click(question, label)
    assert "= 1 die" in await table.ana.click(await table.gm("request", skill="Perception", who="Zia"), "Roll")
    assert (await table.ana("check", skill="Perception")).buttons == ["Roll again"]
    assert "= 2 dice" in await table.ana("check", skill="Perception", effects="danger")
    known = await situations(table.ana)
    assert "not offered" in known
    assert "not offered" not in await table.ana.select(known, "Danger Sense")
    assert "Danger Sense +1D" in (await table.ana("check", skill="Perception")).buttons


async def test_toggles_cover_every_step_of_a_combination_before_any_is_rolled(table):
    await learn(table.ana, "Danger Sense", "Marathon")
    await table.ana("effect add", name="Rope", bonus="+2D", on="Mobility", situational=True)
    assert not (await table.ana("combination", skill="Mobility", difficulty="0", then="Mobility")).private
    steps = {"skill": "Mobility", "difficulty": "0", "then": "Perception", "third": "Stamina"}
    question = await table.ana.refused("combination", **steps)
    assert question.buttons[:3] == ["☐ Danger Sense +1D", "☐ Marathon +1D", "☐ Rope +2D"]
    for label in ("☐ Marathon +1D", "☐ Rope +2D", "☐ Danger Sense +1D", "☑ Marathon +1D"):
        question = await table.ana.click(question, label)
    card = await table.ana.click(question, "Roll")
    assert ("Rope 2" in card, "Danger Sense 1" in card, "Marathon 1" in card) == (True, True, False)


async def test_a_fight_asks_once_and_the_answer_can_be_changed(table):
    await learn(table.cleo, "Sleek")
    await duel(table, "6666")
    question = await table.cleo.refused("attack", target="Marauder")
    assert "Sleek 1" in await table.cleo.click(question, "With it, all fight")
    assert "Sleek 1" in await table.cleo("attack", target="Marauder")
    known = await situations(table.cleo)
    assert "counts until the fight ends" in known
    known = await table.cleo.select(known, "Sleek · ")
    assert "off for this fight" in known
    card = await table.cleo("attack", target="Marauder")
    assert not card.private
    assert "Sleek 1" not in card
    await table.cleo.click(known, "Ask me again")
    assert "Sleek" not in seat(table).partition("reminded")[0]


async def test_a_case_with_no_dice_is_offered_with_initiative_and_kept(table):
    await learn(table.ana, "Mirror")
    start = await table.gm("initiative start", who="Zia, Marauder")
    question = await table.ana.refused_click(start, "+1 Ego")
    assert "Mirror +1 on Passive Defense" in question
    assert "Ego 1" in await table.ana.click(question, "Roll with it")
    assert '"chosen":["Mirror"]' in seat(table)
    await table.gm("undo")
    assert "Mirror" not in seat(table)


async def test_nobody_is_asked_about_entered_faces_named_effects_odds_or_joint_rolls(table):
    await learn(table.ana, "Sleek", "Danger Sense")
    await learn(table.gm, "Sleek", character="Marauder")
    for typed in ({"faces": "4 4"}, {"effects": "Danger Sense"}):
        steps = {"skill": "Perception", "difficulty": "0", "then": "Perception", "character": "Zia"}
        assert not (await table.gm("combination", **steps, **typed)).private
    assert "Odds" in await table.ana("odds", skill="Perception")
    request = await table.gm("request", skill="Perception", who="Zia, Fendi")
    assert not (await table.gm.click(request, "Roll the rest (GM)")).private
    assert not (await duel(table)).private
    await table.gm("initiative end")
    await table.gm("initiative start", who="Fendi, 2 Marauder")
    assert "What counts" not in await table.gm("initiative roll", character="Marauder")


async def test_cases_are_suggested_saved_and_repeated(table):
    await learn(table.ana, "Lowlife", "Marathon")
    suggested = await table.ana.suggestions("check", "effects", skill="Conduct")
    assert list(suggested.values()) == ["Lowlife", "Lowlife#2"]
    assert len(await table.ana.suggestions("check", "effects")) == 3
    card = await table.ana("check", skill="Conduct", effects=list(suggested)[1], modifier=4)
    assert "− Lowlife 2" in card
    assert "− Lowlife 2" in await table.ana.click(card, "Roll again")
    await table.ana("saved add", name="Plead", skill="Conduct", effects="Lowlife#2")
    assert "− Lowlife 2" in await table.ana("check", skill="Plead")
    assert "does not apply" in await table.ana.refused("check", skill="Force", effects="Lowlife#2")


async def test_an_empty_pool_fails_unrolled(table):
    await table.ana("condition", trauma="2")
    assert "Failure" in await table.ana("check", skill="Stealth", modifier=-2)
    await table.ana("effect add", name="Luck", bonus="+2S", on="everything")
    table.dice("66")
    for difficulty in ({}, {"difficulty": "0"}):
        card = await table.ana("check", skill="Stealth", modifier=-2, **difficulty)
        assert "Failure · 0 successes" in card
    assert list(table.loaded.queue) == ["66"]
    assert "Failure" in await table.ben("log show")
    assert "100.0%" not in (await table.ana("odds", skill="Stealth", modifier=-2, difficulty="0")).text.split("\n\n")[0]
    await table.gm("complex start", name="Gate", threshold=5)
    assert "never be done" in await table.ana.refused("odds", complex="Gate", dice=1, modifier=-1)
    await table.gm("initiative start", who="Zia, Marauder")
    assert "Score 0" in await table.ana("initiative roll", modifier=-9)
    assert "Replace the table" in (await table.gm("table import", file=("table.zip", await table.gm.export()))).buttons


async def test_ego_buys_dice_outside_a_fight(table):
    card = await table.ana("check", skill="Science", ego=2)
    assert "= 3 dice" in await table.ana.click(card, "Roll again")
    assert "Ego 10 → 8" in await table.ana("log show")
    assert "at most 3 Ego" in await table.ana.refused("check", skill="Science", ego=4)
    await learn(table.ana, "Fleece of Aries", level=3)
    assert "Ego 6" in await table.ana("check", skill="Science", ego=6, effects="Fleece")
    assert "only 2 Ego" in await table.ana.refused("check", skill="Science", ego=3)
    question = await table.ana.refused("check", skill="Science", ego=2)
    assert "Ego 2 = 5 dice" in await table.ana.click(question, "Spend it")
    await table.gm("initiative start", who="Fendi, Marauder")
    assert "on initiative" in await table.ben.refused("check", skill="Science", ego=1)


async def test_a_defense_is_asked_for_and_the_attack_waits_meanwhile(table):
    await learn(table.ana, "Sleek")
    await duel(table)
    table.dice("444")
    call = await table.cleo("attack", target="Zia")
    question = await table.ana.refused_click(call, "Dodge")
    table.dice("4444")
    assert "Sleek 1 = 9 dice" in await table.ana.click(question, "Roll with it")
    assert "already settled" in await table.ana.refused_click(call, "Dodge")
    assert "chosen" not in seat(table)


async def test_a_reminder_stands_under_its_roll_and_an_npcs_is_private(table):
    for person, who in ((table.ana, "Zia"), (table.gm, "Marauder")):
        await person("effect add", name="Omen", bonus="+1D", on="Melee", character=who)
    table.execute(
        """UPDATE entities SET data = replace(data, '"name":"Omen"', '"name":"Omen","reminder":"*Pay* 1."')"""
    )
    await table.restart()
    assert "-# Zia · Omen · *Pay* 1." in (await table.ana("check", skill="Melee")).public
    assert "Pay" not in await table.ana("check", skill="Force")
    card = await table.gm("check", skill="Melee", character="Marauder")
    assert "Pay" in card
    assert "Omen" not in card.public


async def test_a_secret_request_does_not_show_that_an_empty_pool_failed(table):
    request = await table.gm("request", skill="Stealth", who="Zia, Fendi", modifier=-9, secret=True)
    assert "• Zia · rolled\n" in await table.ana.click(request, "Roll")
    assert "Failure" not in table.current(request).text + (await table.ben("log show")).text


async def test_a_case_is_not_offered_to_a_sheet_whose_rating_rules_it_out(table):
    ana = table.ana
    await ana("character set", traits="Medicine 2, Renown 3")
    await learn(ana, "Recruit", "Idolatrist")
    assert "Recruit +1D" in await ana("check", skill="Medicine")
    assert "Idolatrist +2D" in await ana("check", skill="Conduct")
    await ana("character set", traits="Medicine 3, Renown 2")
    assert "Recruit" not in await ana("check", skill="Medicine")
    assert "Idolatrist" not in await ana("check", skill="Conduct")
    assert "Recruit" in await ana("check", skill="Medicine", effects="Recruit")
