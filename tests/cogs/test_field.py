"""Positions: seating at a distance, moving, reach, range, blasts and ganging up."""

import re

THUG = "Initiative 4, Melee 6, Ego 6, Flesh Wounds 20, Trauma 9, Knife"


async def begin(table, distance, first="6666", who="Colton, Zia, 2 Marauder", **options):
    """Colton, whose pace is 4 m, is up with `first` as his roll. Zia follows, and then the NPCs."""
    await table.gm("initiative start", who=who, distance=distance, **options)
    table.dice(first, "44", "4", "4")
    return await table.gm("initiative begin")


async def place(table, **fields):
    return await table.gm.submit(await table.gm.click(table.tracker(), "Place (GM)"), **fields)


async def test_the_gm_seats_and_places_anyone(table):
    await table.gm("initiative start", who="Colton", distance=20)
    await table.gm("initiative add", who="Marauder", count=1, cover="full")
    await table.gm("initiative add", who="Marauder", count=1, distance=30)
    await table.ana("initiative roll")
    assert "Colton, Zia ←20 m→ Marauder 1 ←10 m→ Marauder 2" in table.tracker()
    assert "Marauder 1 · full cover" in table.tracker()
    assert "Only a GM" in await table.ana.refused_click(table.tracker(), "Place (GM)")
    await place(table, who="Zia", metres="1", origin="Marauder 2", cover="Partial")
    assert "Colton ←20 m→ Marauder 1 ←9 m→ Zia ←1 m→ Marauder 2" in table.tracker()
    assert "cover · ⚔ Marauder 2" in table.tracker()
    assert "Marauder 1 ←5 m→ Colton" in await place(table, who="Marauder 1", metres="-5 m", origin="Colton")
    for fields, cause in [
        ({"who": "Zia"}, "Give the metres"),
        ({"who": "Zia", "metres": "far"}, "whole number"),
        ({"who": "Zia", "metres": "100000"}, "runs from"),
        ({"who": "Zia", "cover": "wall"}, "none, partial or full"),
        ({"who": "Nobody", "metres": "3"}, "No character"),
    ]:
        assert cause in await table.refusal(place(table, **fields))
    before = table.tracker().text
    await table.gm.replace_table(await table.gm.export())
    assert before.splitlines()[1] in await table.ana("initiative status")


async def test_a_hidden_npc_leaves_no_trace_on_the_field(table):
    await table.gm("initiative start", who="Colton, Zia")
    before = table.tracker().text
    await table.gm("initiative add", who="Marauder", hidden=True, distance=7)
    assert table.tracker().text == before
    assert (await place(table, who="Marauder", metres="9")).private
    table.dice("4444", "44", "4")
    other = await table.cleo.click(await table.gm("initiative begin"), "Other action")
    assert (other.options, "←" in other) == ([], False)
    assert "←9 m→ Marauder" in await table.gm("initiative status")


async def test_range_follows_the_field_and_a_typed_distance_wins(table):
    await table.cleo("gear add", item="Pistol")
    await begin(table, 20)
    assert "20 m" in await table.cleo("attack", target="Marauder 1")
    call = await table.cleo("attack", target="Marauder 1", distance=5)
    assert "· 5 m" in call
    assert "20 m" in await table.cleo("attack", target="Marauder 1")


async def test_a_distance_stays_with_its_target_in_a_fight_with_no_positions(table):
    await table.cleo("gear add", item="Pistol")
    await table.gm("initiative start", who="Colton, 2 Marauder")
    table.dice("6666")
    await table.gm("initiative begin")
    await table.cleo("attack", target="Marauder 1", distance=120)
    call = await table.cleo("attack", target="Marauder 1")
    assert "120 m" in call
    picker = await table.cleo.click(call, "Attack")
    assert "Marauder 1 · 120 m" in picker
    assert "120 m" not in await table.cleo.click(picker, "Marauder 2")


async def test_moving_by_the_basic_rules(table):
    other = await table.cleo.click(await begin(table, 20, cover="partial"), "Other action")
    moved = await table.cleo.click(other, "Towards Marauder 1 (20 m)")
    assert "Colton moves 8 m towards Marauder 1 · running · now 12 m apart" in moved
    assert "2 of 3 actions" in moved
    assert "3 m away from Zia · now 11 m" in await table.cleo("act", what="move", away_from="Zia", distance=3)
    assert "one at a time" in await table.cleo.refused("act", what="aim", towards="Zia")
    assert "Zia ←11 m→ Colton ←9 m→ Marauder 1, Marauder 2" in table.tracker()


async def test_moving_by_the_advanced_rules(table):
    await table.gm("table rules", preset="advanced")
    await begin(table, 9)
    step = await table.cleo("act", what="move", towards="Marauder 1", distance=2)
    assert ("no action" in step, "−2D" in step) == (True, False)
    assert "2 m towards Marauder 1 · now 5 m apart · no action · −2D" in await table.cleo(
        "act", what="move", towards="Marauder 1"
    )
    assert "already moved" in await table.cleo.refused("act", what="move", towards="Marauder 1")
    refusal = await table.cleo.refused("attack", target="Marauder 1")
    assert ("5 m away, and Blow reaches 1 m" in refusal, refusal.buttons) == (True, [])


async def test_an_attack_out_of_reach_offers_the_move(table):
    await table.cleo("gear add", item="Sword")
    call = await begin(table, 6)
    await place(table, who="Marauder 2", metres="30")
    picker = await table.cleo.click(call, "Attack")
    assert picker.buttons[:2] == ["Move and attack Marauder 1", "Towards Marauder 2"]
    result = await table.cleo.click(picker, "Move and attack Marauder 1")
    assert ("Colton moves 5 m" in result, "Colton attacks Marauder 1" in result) == (True, True)
    assert "1 of 3 actions · running · ⚔ Marauder 1" in table.tracker()
    question = await table.cleo.refused("attack", target="Marauder 2")
    closer = await table.cleo.click(question, "Move closer")
    assert ("now 17 m apart" in closer, "attacks" in closer, "⚔" in table.tracker()) == (True, False, False)


async def test_a_mob_closes_in_and_gangs_up(table):
    await table.gm("npc add", name="Thug", traits=THUG)
    await table.gm("initiative start", who="Fendi, 3 Thug", distance=4)
    await place(table, who="Thug 3", metres="40")
    table.dice("1", "66", "66", "66")
    picker = await table.gm.click(await table.gm("initiative begin"), "Thug 1: Attack")
    result = await table.gm.click(await table.gm.click(picker, "All 3 together"), "Move and attack Fendi")
    assert re.findall(r"(Thug \d) attacks", result.text) == ["Thug 1", "Thug 2"]
    assert "Thug 3 moves 10 m" in result
    assert table.tracker().text.count("⚔ Fendi") == 2


async def test_an_ally_counts_while_they_stand_on_the_target(table):
    await begin(table, 1, "6644")
    await table.cleo("attack", target="Marauder 1")
    await table.cleo("initiative next")
    assert "allies" in (await table.ana("attack", target="Marauder 1")).text.lower()
    await table.gm("undo")
    await place(table, who="Colton", metres="9")
    assert "allies" not in (await table.ana("attack", target="Marauder 1")).text.lower()


async def test_a_blast_reaches_everyone_near_its_centre(table):
    await table.cleo("gear add", item="Bomb", stats="damage 6, range 20/40, pool 5, Explosive, Deviation")
    await begin(table, 10)
    await table.gm("npc add", name="Lurker", traits=THUG)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=12)
    await place(table, who="Marauder 2", metres="30")
    await place(table, who="Zia", metres="-3", origin="Marauder 1")
    await table.ana("defend", how="passive", standing=True)
    table.dice("44", "2")
    result = await table.cleo("attack", target="Marauder 1")
    assert "Marauder 1 takes 4 damage" in result
    assert "Zia takes 5 damage" in result
    assert not any(name in result for name in ("Marauder 2", "Lurker", "Colton takes"))
    assert ("attacks Lurker" in await table.gm("log show"), "Lurker" in await table.ana("log show")) == (
        True,
        False,
    )
    await place(table, who="Marauder 2", metres="2", origin="Colton")
    table.dice("44", "1")
    own = await table.cleo("attack", target="Marauder 2")
    assert ("Colton takes 5 damage" in own, "1 of 3 actions" in own) == (True, True)


async def test_an_encounter_keeps_distance_and_cover(table):
    await begin(table, 12, cover="partial")
    await table.gm("initiative add", who="Marauder", count=1, distance=40)
    await table.cleo("act", what="move", towards="Marauder 1")
    assert "2 Marauder (12 m, cover), 1 Marauder (40 m)" in await table.gm("encounter save", name="Ambush")
    await table.gm("initiative end")
    await table.gm("encounter start", name="Ambush")
    assert "←12 m→ Marauder 1, Marauder 2 ←28 m→ Marauder 3" in table.tracker()
    assert "Marauder 2 · cover" in table.tracker()


async def test_the_gm_is_told_with_their_next_step_of_a_hidden_npc_in_a_players_blast(table):
    await table.cleo("gear add", item="Bomb", stats="damage 6, range 20/40, pool 5, Explosive")
    await table.gm("npc add", name="Lurker", traits="Initiative 4, Ego 6, Flesh Wounds 1, Trauma 1")
    await table.gm("initiative start", who="Colton, Marauder", distance=10)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=12)
    table.dice("44", "4")
    await table.gm("initiative begin")
    table.dice("44")
    call = await table.cleo("attack", target="Marauder")
    step = await table.gm.click(call, "End turn")
    assert "Lurker" not in call.text + step.public
    assert "Lurker" in step
