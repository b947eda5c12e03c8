"""Saving the NPCs' side of a fight, and starting it again."""

from tests.cogs.test_library import npcs_at
from tests.cogs.test_panel import fill
from tests.table import duel


async def test_a_fight_is_saved_as_seated_and_starts_at_another_table_after_deletions(table):
    gm = table.gm
    await gm("initiative start", who="players, 2 Marauder, Leader", surprised="players")
    await gm("initiative add", who="Sharpshooter", hidden=True)
    await gm("initiative add", who="2 Rat", dice=3, surprised=True)
    await gm("condition", flesh="5", character="Leader")
    await gm("initiative reveal")
    await gm("initiative begin")
    for _turn in ("Zia", "Fendi", "Colton", "NPCs"):
        await gm("initiative next")
    assert "Round 2" in table.tracker()
    saved = await gm("encounter save", name="Ambush")
    assert "The players are surprised" in saved
    assert saved.private
    assert "2 Marauder, Leader, Sharpshooter (hidden), 2 Rat (surprised)" in saved
    await gm("initiative end")
    await gm.click(await gm("npc remove", name="Marauder"), "Delete")

    there = gm.at(table.guild.create_text_channel("second"))
    await table.ana.at(there.channel)("character create", name="Ixa")
    assert list(await there.suggestions("encounter start", "name")) == ["Ambush"]
    started = await there.click(await there("encounter start", name="Ambush"), "I am the GM")
    assert all(name in started.public for name in ("Ixa", "Marauder 2", "Leader", "Rat 2"))
    assert "Sharpshooter" in started
    log = await table.ana.at(there.channel)("log show")
    assert not any(word in text for word in ("Sharpshooter", "unseen") for text in (started.public, log.text))
    assert "Flesh Wounds 0/12" in await there("character show", character="Leader")
    assert (await there("encounter save", name="Ambush")).text == saved.text


async def test_it_starts_again_and_again_without_duplicates_or_harm_to_the_tables_npcs(table):
    gm = table.gm
    await gm("encounter save", name="Raid", who="2 Marauder, Leader")
    assert npcs_at(table, table.channel) == ["Marauder"]
    await gm("character set", character="Marauder", traits="Melee 2")
    for leader in ("Leader", "Leader 1", "Leader 1"):
        assert "Marauder (2) 2" in await gm("encounter start", name="Raid")
        assert "(was 0/12)" in await gm("condition", flesh="3", character=leader)
        await gm("initiative end")
    assert npcs_at(table, table.channel) == ["Leader", "Marauder", "Marauder (2)"]


async def test_undo_takes_back_a_whole_start_and_leaves_the_library(table):
    gm = table.gm
    await gm("encounter save", name="Raid", who="3 Thug", hidden="Dog")
    assert "Thug 3" in (await gm.select(await gm("encounter list"), "Raid")).public
    assert "Dog" not in (await gm("undo")).public
    assert npcs_at(table, table.channel) == ["Marauder"]
    assert "3 Thug, Dog (hidden)" in await gm("encounter list")
    await gm.click(await gm.refused("encounter remove", name="Raid"), "Remove")
    assert "No encounters" in await gm("encounter list")


async def test_it_joins_a_running_round_and_its_hidden_npcs_stay_unknown(table):
    gm = table.gm
    await duel(table)
    await gm("encounter save", name="Mixed", who="2 Thug", hidden="2 Sharpshooter")
    await gm("encounter save", name="Lurking", hidden="Cutthroat")
    joined = await gm("encounter start", name="Mixed")
    assert "Thug 2" in joined.public
    lurking = await gm("encounter start", name="Lurking")
    assert lurking.private
    files = await table.ana.download("log export", format="jsonl")
    seen = joined.public + lurking.public + table.tracker().text + b"".join(files.values()).decode()
    assert [word for word in ("Sharpshooter", "Cutthroat", "unseen") if word in seen] == []
    assert "Sharpshooter 2" in await gm("initiative reveal")


async def test_refusals_name_their_cause(table):
    gm = table.gm
    assert "no fight here" in await gm.refused("encounter save", name="A")
    assert "at least one NPC" in await gm.refused("encounter save", name="A", who="players")
    assert "at most 150" in await gm.refused("encounter save", name="A", who="200 Thug")
    assert "Did you mean Scavenger" in await gm.refused("encounter save", name="A", who="Scavanger")
    assert "no encounter 'A'" in await gm.refused("encounter start", name="A")
    for command in ("save", "start", "remove"):
        assert "Only a GM" in await table.ana.refused(f"encounter {command}", name="A")


async def test_a_bare_pool_does_not_clash_with_a_sheet_of_its_name(table):
    gm = table.gm
    await gm("initiative start")
    await gm("initiative add", who="Rat", dice=3)
    await gm("encounter save", name="Cellar")
    await gm("initiative end")
    await gm("npc add", name="Rat", traits="Melee 9")
    assert "Rat (2)" in await gm("encounter start", name="Cellar")
    assert "Rat (2) 1" in await gm("encounter start", name="Cellar")


async def test_the_empty_list_leads_on_by_a_button(table):
    saved = await fill(table.gm, "Encounters", "Save an encounter", name="Ambush", who="2 Marauder")
    assert "Saved to your library: Ambush" in saved
