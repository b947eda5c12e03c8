"""Rare turns of the log, of posts and of absence."""

from tests.table import MARAUDER


async def test_the_statistics_take_a_roller_who_has_thrown_no_dice(table):
    await table.ana("check", skill="Medicine", modifier=-5)
    assert "Zia · 1 roll" in await table.ana("log stats")


async def test_naming_an_npc_marks_nobody_as_away(table):
    assert "Marauder is an NPC" in await table.gm.refused("away", character="Marauder")


async def test_a_post_can_be_corrected_after_its_channel_is_linked_or_parted(table):
    thread = await table.thread("Cellar")
    ana = table.ana.at(thread)
    post = await ana("say", text="I wiat.")
    await table.gm.at(thread)("table link", alone=True)
    await ana.submit(await ana.click(post, "Correct the words"), text="I wait.")
    assert "I wait." in await ana("log show")

    asked = await table.gm.at(thread)("table link", to=table.channel)
    await table.gm.at(thread).click(asked, "Join the tables")
    await ana.submit(await ana.click(post, "Correct the words"), text="I wait here.")
    assert "I wait here." in await ana("log show")


async def test_a_post_with_several_rolls_knows_the_gms_library(table):
    await table.gm("npc add", name="Warden", traits=MARAUDER)
    await table.gm("npc save", name="Warden")
    asked = await table.gm("npc remove", name="Warden")
    await table.gm.click(asked, asked.buttons[0])
    posted = await table.gm("say", text="[Force] [attack Warden]", **{"as": "Colton"})
    assert "attacks Warden" in posted.public


async def test_a_count_of_all_rolls_that_never_ends_can_be_asked_for_again(table, monkeypatch):
    async def cut_short(interaction, result):
        result.close()

    for _roll in range(3):
        await table.ana("roll", dice=2)
    monkeypatch.setattr("play.table.log.RECENT", 2)
    with monkeypatch.context() as patch:
        patch.setattr("cogs.log.cog.replace_answer", cut_short)
        left = await table.ben.click(await table.ben("log stats"), "All rolls")
    assert "Counting all rolls…" in left
    await table.restart()
    assert "3 rolls" in await table.ben.click(left, "Count again")


async def test_a_deadline_rolls_for_players_and_never_for_the_gms_npcs(table):
    await table.gm("table settings", deadline="1h")
    assert "Deadline" not in await table.gm("request", skill="Melee", who="Marauder")
    assert not (await table.wait(2)).messages

    await table.gm("request", skill="Mobility", who="Zia, Marauder")
    late = await table.wait(2)
    assert ("I answer for Zia, by" in late, "Zia · AGI+Mobility" in late, "Marauder · AGI" in late) == (
        True,
        True,
        False,
    )
    assert not (await table.wait(2)).messages
    assert "Marauder · AGI+Mobility" in await table.gm("waiting")


async def test_the_recap_tells_the_sides_of_a_contest(table):
    await table.gm("complex contest", name="Debate", who="Zia", against="Marauder", threshold=10)
    assert "Zia will roll against Marauder" in await table.ben("recap")


async def test_a_gm_who_is_replaced_can_also_be_named_for_removal(table):
    assert "The GM of this table is Ana." in await table.gm("table gm", replace=table.ana, remove=table.gm)
