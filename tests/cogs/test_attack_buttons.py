"""Attacking by taps: the picker, the call to defend, and mobs."""

import re

from tests.table import Seen, duel


async def test_two_taps_to_attack_and_one_to_defend(table):
    await table.cleo("gear add", item="Sword")
    await table.ana("gear add", item="Leather coat", count=1)
    call = await duel(table, "6644")
    table.dice("444", "44")
    card = await table.cleo.select(await table.cleo.click(call, "Attack"), "Zia")
    assert card.pings == {table.ana.id}
    assert "Colton: Attack Zia again" in card.buttons
    await table.restart()
    assert "not yours" in await table.ben.refused_click(card, "Dodge")
    result = await table.ana.click(card, "Dodge")
    assert "Zia takes 7 damage − armor 2 = 5 · Flesh Wounds 0 → 5/6" in result
    assert "weapon 6 + Force 1" in result
    assert "already settled" in await table.ana.refused_click(card, "Block")
    table.dice("44")
    second = await table.cleo.click(card, "Colton: Attack Zia again")
    assert "Flesh Wounds 5 → 6/6 · Trauma 0 → 4/5" in second
    assert second.pings == {table.gm.id}


async def test_the_picker_and_the_call_to_defend_do_the_arithmetic(table):
    await table.cleo("gear add", item="Sword")
    picker = await table.cleo.click(await duel(table), "Attack")
    assert "Sword · 8 dice · 7 damage" in picker
    assert (picker.buttons[0], picker.options[0]) == ("Marauder", "Zia")
    table.dice("444")
    call = await table.cleo.select(picker, "Zia")
    assert "Dodge 8 dice · Block 4 dice · 4 successes needed" in call
    assert "you have no turn this round" in call


async def test_the_picker_offers_to_reload_an_empty_weapon(table):
    await table.cleo("gear add", item="Bow")
    await table.cleo("attack", target="Marauder")
    picker = await table.cleo.click(await duel(table, "6644"), "Attack")
    assert picker.buttons == ["Reload", "Use Blow"]
    assert "Colton reloads · Bow · 1 loaded" in await table.cleo.click(picker, "Reload")


async def test_a_mob_attacks_together_until_its_target_is_down(table):
    await table.gm("npc add", name="Thug", traits="Initiative 4, Melee 6, Ego 6, Flesh Wounds 6, Trauma 4, Sword")
    await table.ben("defend", how="passive", standing=True)
    await table.gm("initiative start", who="Fendi, 3 Thug")
    table.dice("1", "4", "4", "4")
    call = await table.gm("initiative begin")
    picker = await table.gm.click(await table.gm.click(call, "Thug 1: Attack"), "All 3 together")
    assert "Whom do Thug 1, Thug 2, Thug 3 attack?" in picker
    table.dice("444", "444")
    result = await table.gm.click(picker, "Fendi")
    assert re.findall(r"(Thug \d) attacks", result.text) == ["Thug 1", "Thug 2"]
    assert "▸ Thug 3" in result


async def test_a_large_mobs_buttons_stay_under_their_cards(table):
    await table.gm("npc add", name="Thug", traits="Initiative 4, Melee 6, Ego 6, Flesh Wounds 6, Trauma 4, Knife")
    await table.gm("initiative start", who="Fendi, 12 Thug")
    table.dice("1", *["4"] * 12)
    picker = await table.gm.click(await table.gm("initiative begin"), "Thug 1: Attack")
    table.dice(*["466"] * 12)
    result = await table.gm.click(await table.gm.click(picker, "All 12 together"), "Fendi")
    offers = [(message, c.label) for message, c in result.controls if "Free attack" in getattr(c, "label", "")]
    assert len(offers) == 12
    assert all(f"{label.partition(':')[0]} attacks" in Seen([message]) for message, label in offers)


async def test_an_attack_on_the_dead_asks_first(table):
    await duel(table)
    await table.gm("damage", amount=99, character="Marauder")
    assert (await table.cleo("say", text="I strike. [attack Marauder]")).private
