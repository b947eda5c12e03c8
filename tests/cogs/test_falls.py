"""Whatever takes someone out of action is told once, and only to those who may know."""

from tests.campaign import story
from tests.cogs.test_hazards import end_round, next_round
from tests.table import duel

BOMB = "damage 16, range 40/80, pool 5, Explosive"


async def test_a_hidden_npc_who_falls_as_the_fight_ends_stays_out_of_the_players_log(table):
    await table.gm("table rules", preset="advanced")
    await table.cleo("gear add", item="Bomb", stats=BOMB)
    await table.gm("npc add", name="Lurker", traits="Initiative 4, Ego 6, Flesh Wounds 1, Trauma 1")
    await table.gm("initiative start", who="Colton, Marauder", distance=30)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=32)
    table.dice("44", "4", "44")  # Lurker is tied with Colton, so the damage waits.
    await table.gm("initiative begin")
    table.dice("44444")
    await table.cleo("attack", target="Marauder")
    await table.gm("initiative end")
    assert "Lurker dies" in await table.gm("log show")
    assert "Lurker" not in (await table.ana("log show")).text + await story(table.ana)


async def test_a_hidden_npc_who_falls_as_its_effect_ends_stays_out_of_the_players_log(table):
    await table.gm("initiative start", who="Colton")
    await table.gm("initiative add", who="Marauder", hidden=True)
    await table.gm("effect add", character="Marauder", name="Rage", bonus="+3", on="Trauma maximum", rounds=3)
    await table.gm("condition", character="Marauder", trauma="14")
    await table.gm("initiative end")
    assert "Marauder dies" in await table.gm("log show")
    assert "Marauder" not in (await table.ana("log show")).text + await story(table.ana)


async def test_someone_felled_on_a_tie_dies_once(table):
    await table.gm("table rules", preset="advanced")
    await table.cleo("gear add", item="Axe", stats="Melee, damage 60")
    await table.gm("initiative start", who="Colton, Marauder")
    table.dice("44", "44")
    await table.gm("initiative begin")
    table.dice("44444")
    await table.cleo("attack", target="Marauder")
    await table.gm("initiative next")
    assert (await story(table.ana)).count("**Marauder** dies") == 1


async def test_someone_who_suffocates_dies_once(table):
    await duel(table)
    await table.ana("condition", ego="4")
    await table.ana("damage", amount=4, kind="suffocation")
    await end_round(table)
    for _ in range(5):
        await next_round(table)
    assert (await story(table.ana)).rstrip().endswith("**Zia** suffocates.")


async def test_the_gm_is_told_of_a_hidden_npc_with_no_sheet_in_a_players_blast(table):
    await table.cleo("gear add", item="Bomb", stats=BOMB)
    await table.gm("initiative start", who="Colton, Marauder", distance=30)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=32, dice=4, wounds=30)
    table.dice("44", "4")
    await table.gm("initiative begin")
    table.dice("44")
    await table.cleo("attack", target="Marauder")
    step = await table.gm("initiative next")
    assert ("A blast has hurt Lurker" in step, "Ego" in step, "Lurker" in step.public) == (True, False, False)


async def test_a_player_is_not_told_of_a_death_outside_their_sight(table):
    await table.gm("condition", character="Marauder", trauma="13")
    assert not (await table.cleo("attack", target="Marauder")).private
    assert "Marauder is dead" in await table.gm("attack", character="Colton", target="Marauder")
