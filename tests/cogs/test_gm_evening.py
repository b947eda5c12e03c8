"""What a GM needs in an evening that is run from the panel alone."""

from tests.cogs.test_panel import fill, offered, panel_of, tap
from tests.table import duel

UNSEEN = "that you have not seen"


async def test_unseen_secret_rolls_wait_on_the_gms_panel_until_they_are_seen(table):
    assert UNSEEN not in await tap(table.gm)
    for _roll in range(2):
        await table.ana("check", skill="Stealth", secret=True)
    await table.gm("roll", dice=3, secret=True)
    assert f"2 secret rolls {UNSEEN}" in await tap(table.gm)
    assert f"2 secret rolls {UNSEEN}" in panel_of(await fill(table.gm, "Give XP", xp="1"))
    assert "ecret" not in await tap(table.ben)

    listed = await tap(table.gm, "Secret rolls")
    assert (listed.text.count("Zia · AGI+Stealth"), listed.public) == (2, "")
    after = await table.gm.click(await table.gm.click(listed, "Seen"), "Back")
    assert ("Your table" in after, UNSEEN in after, "Secret rolls" in after.buttons) == (True, False, False)


async def test_a_former_gms_button_shows_no_secret_rolls(table):
    await table.ana("check", skill="Stealth", secret=True)
    panel = await tap(table.gm)
    await table.gm("table gm", replace=table.ben)
    assert "Only a GM" in await table.gm.refused_click(panel, "Secret rolls")


async def test_a_fights_buttons_come_before_the_secret_rolls(table):
    await table.ana("check", skill="Stealth", secret=True)
    await duel(table)
    panel = await tap(table.gm)
    assert panel.buttons.index("End turn") < panel.buttons.index("Secret rolls")


async def test_only_the_gm_learns_which_secret_step_was_undone_and_brought_back(table):
    undone = await tap(table.gm, "Undo")
    assert (undone.public, "Marauder" in undone) == ("Undone: a secret step", True)
    redone = await table.gm.click(undone, "Redo")
    assert (redone.public, "Marauder" in redone) == ("Brought back: a secret step", True)

    await table.gm("damage", amount=2, character="Zia")
    assert len((await table.gm("undo")).messages) == 1


async def test_a_change_of_rules_is_told_briefly_and_anyone_can_read_the_rest(table):
    chosen = await tap(table.gm, "Settings", "Rules", "Advanced, as printed")
    assert chosen.public == "Table rules: advanced"
    whole = await table.ana.click(chosen, "Show the rules")
    assert (whole.private, "Moving is never an action" in whole) == (True, True)

    changed = await table.gm("table rules", movement="basic")
    assert changed.public.splitlines() == ["Table rules: mixed", "Movement · basic Moving is an action."]


async def test_the_settings_word_each_interval_of_reminders(table):
    for typed, worded in (("1 day", "daily"), ("60m", "hourly"), ("1m", "every minute"), ("2d", "every 2 days")):
        assert f"Reminders: {worded}, at most 3 times" in await table.gm("table settings", reminder=typed)


async def test_a_gm_renames_and_deletes_an_npc_by_buttons(table):
    assert offered(await tap(table.gm, "NPCs", "Rename"), "character") == ["Marauder · NPC"]
    renamed = await fill(table.gm, "NPCs", "Rename", character="Marauder", name="Warden")
    assert ("Warden" in renamed, renamed.public) == (True, "")
    question = await fill(table.gm, "NPCs", "Delete", name="Warden")
    assert (await table.gm.click(question, question.buttons[0])).public == ""
    page = await tap(table.gm, "NPCs")
    assert ("None yet" in page, {"Rename", "Delete"} & set(page.buttons)) == (True, set())


async def test_a_gm_sets_anyones_tracks_by_buttons(table):
    changed = await fill(table.gm, "More", "Ego and wounds", character=["Zia", "Colton"], spores="+2")
    assert changed.public.count("Spore Infestation 2/8") == 2
    hurt = await fill(table.gm, "More", "Ego and wounds", character="Marauder", flesh="7")
    assert ("7/19" in hurt, "19" in hurt.public) == (True, False)


async def test_the_panel_says_who_holds_up_a_group_task_and_lets_the_gm_go_on(table):
    await fill(table.gm, "Group task", "Complex check", name="The hatch", threshold="20", **{"skills+1": "BOD+Force"})
    await tap(table.ana, "Contribute: The hatch")
    panel = await tap(table.gm)
    assert ("Yet to roll: Fendi, Colton" in panel, "Contribute: The hatch" in panel.buttons) == (True, False)
    assert "Next round (GM)" not in (await tap(table.ana)).buttons
    await table.gm.click(panel, "Next round (GM)")
    assert "Yet to roll: Zia, Fendi, Colton" in await tap(table.gm)


async def test_a_form_for_npcs_is_refused_once_the_last_is_gone(table):
    page = await tap(table.gm, "NPCs")
    await table.gm("undo")
    for label in ("Rename", "Delete"):
        assert "nothing to choose from" in await table.gm.refused_click(page, label)
