import json

import pytest

from tests.table import ZIA


async def test_one_line_makes_a_playable_character(bare):
    sheet = await bare.ana("character create", name="Zia", traits="BOD 3 AGI 4, Mobility: 4, artifact lore=2")
    assert "Ego 2/2 ■■\nFlesh Wounds 0/6 □□□□□ □\n" in sheet
    skills = await bare.ana.click(sheet, "Skills")
    assert all(shown in skills for shown in ("Mobility 8 (4)", "Artifact Lore 3 (2)", "Stealth 4"))
    assert "Zia · AGI+Mobility" in await bare.ana.select(sheet, "AGI+Mobility")
    assert "not yours" in await bare.refusal(bare.ben.select(sheet, "AGI+Mobility"))


async def test_traits_are_pasted_into_a_form_that_survives_a_restart_and_a_typo(bare):
    form = await bare.ana.click(await bare.ana("character create", name="Zia"), "Edit traits")
    await bare.restart()
    pasted = "Zia the Scrapper\n\nAttributes:\nAGI\t4\nSkills\n- Mobilty: 4"
    refusal = await bare.refusal(bare.ana.submit(form, traits=pasted))
    assert "Did you mean Mobility?" in refusal
    again = await bare.ana.click(refusal, "Correct it")
    assert again.result.modal["components"][0]["component"]["value"] == pasted
    card = await bare.ana.submit(again, traits=pasted.replace("Mobilty", "Mobility"))
    assert "AGI 1 → 4, Mobility 0 → 4" in card
    assert "Zia the Scrapper" in card


async def test_a_change_is_announced_and_says_when_the_gm_made_it(table):
    card = await table.gm("character set", traits="Focus +1", character="zia")
    assert not card.private
    assert "Focus 2 → 3" in card
    assert "12/12 (was 10/10)" in card
    assert "changed by the GM" in card


async def test_a_raised_maximum_follows_the_traits_for_a_player_and_stays_for_an_npc(table):
    await table.ana("character set", traits="Ego 12")
    assert "14/14" in await table.ana("character set", traits="INT 4")
    await table.gm("character set", traits="INT 4", character="Marauder")
    assert "17/17" in await table.gm("character show", character="Marauder")


async def test_condition_sets_adds_and_overflows(table):
    assert "7/10 (was 10/10)" in await table.ana("condition", ego="-3")
    assert "4/10 (was 7/10)" in await table.ana("condition", ego="4")
    card = await table.ana("condition", flesh="+8", spores="+9")
    assert "Flesh Wounds 6/6" in card
    assert "Trauma 2/5 (was 0/5) ■■□□□" in card
    assert "9/8" in card
    assert "passed out" in await table.ana("condition", ego="−9")
    assert "dead" in await table.ana("condition", trauma="5")


@pytest.mark.parametrize(("ego", "cause"), [("11", "from 0 to 10"), ("lots", "such as 5, +2 or -1"), ("1.5", "whole")])
async def test_a_bad_condition_changes_no_track(table, ego, cause):
    assert cause in await table.ana.refused("condition", flesh="+1", ego=ego)


async def test_each_channel_has_its_own_characters_and_threads_share_their_parents(table):
    elsewhere = table.ana.at(table.guild.create_text_channel("other"))
    await elsewhere("character create", name="Etta", traits="AGI 1")
    assert "Etta" in await elsewhere("check", skill="Mobility")
    assert "Zia" in await table.ana("check", skill="Mobility")
    assert "Zia" in await table.ana.at(await table.thread("side"))("check", skill="Mobility")


async def test_use_rename_and_list(table):
    await table.ana("character create", name="Étta")
    assert "Étta" in await table.ana("check", skill="Arts")
    await table.ana("character use", character="zia")
    assert "already has a character named Étta" in await table.ana.refused("character rename", name="etta")
    await table.ana("character rename", name="Zia Vex")
    listed = await table.ben("character list")
    assert "Zia Vex · Ana · active" in listed
    assert "Marauder" not in listed
    assert "not one of your" in await table.ana.refused("character use", character="Fendi")


async def test_giving_needs_a_free_name(table):
    await table.ben("character create", name="ZIA")
    assert "already has a character named ZIA" in await table.ana.refused("character give", to=table.ben)
    assert "could be Zia, ZIA" in await table.gm.refused("check", skill="Arts", character="zia")
    chosen = (await table.gm.suggestions("check", "character", "zi"))["ZIA · Ben"]
    assert "ZIA" in await table.gm("check", skill="Arts", character=chosen)
    await table.ana("character give", to=table.cleo)
    assert "no character" in await table.ana.refused("check", skill="Arts")
    assert "Colton" in await table.cleo("check", skill="Arts")
    assert "Zia" in await table.cleo("check", skill="Arts", character="Zia")


async def test_giving_an_npc_asks_first(table):
    question = await table.gm.refused("character give", character="Marauder", to=table.ana)
    assert "belongs to Ana" in await table.gm.click(question, "Give")


async def test_deleting_asks_first_and_happens_once(table):
    question = await table.ana.refused("character delete", character="Zia")
    await table.restart()
    assert "Zia has been deleted" in await table.ana.click(question, "Delete")
    await table.ana("character create", name="Zia")
    assert "done already" in await table.ana.refused_click(question, "Delete")


async def test_only_the_owner_or_a_channel_manager_deletes(table):
    assert "Manage Channels" in await table.gm.refused("character delete", character="Zia")
    admin = table.person("Admin", manage_channels=True)
    assert "deleted" in await admin.click(await admin("character delete", character="Zia"), "Delete")


async def test_export(table):
    await table.ana("character rename", name="../Zia =1")
    await table.ana("condition", ego="-3", flesh="2")
    (file,) = (await table.ana("character export")).messages[0].attachments
    document = json.loads(await file.read())
    assert file.filename == "Zia-1.json"
    assert (document["format"], document["version"], document["name"]) == ("katharsys-character", 1, "../Zia =1")
    assert (document["attributes"]["agility"], document["skills"]["artifact_lore"]) == (4, 0)
    assert document["condition"] == {
        "ego": {"left": 7, "max": 10},
        "flesh_wounds": {"taken": 2, "max": 6},
        "trauma": {"taken": 0, "max": 5},
        "had_first_aid": False,
        "days_mending": 0,
        "spores": {"level": 0, "permanent": 0, "max": 8},
    }
    assert "not yours" in await table.ben.refused("character export", character="../Zia =1")


async def test_npcs_stay_private(table):
    for command, options in [
        ("npc add", {"name": "Daud", "traits": ZIA}),
        ("npc list", {}),
        ("character show", {"character": "Daud", "public": True}),
        ("character set", {"character": "Daud", "traits": "AGI 5"}),
        ("condition", {"character": "Daud", "flesh": "+1"}),
    ]:
        assert (await table.gm(command, **options)).private
        assert "Only a GM" in (refusal := await table.ana.refused(command, **options)) or "No character" in refusal
    await table.gm.click(await table.gm("npc remove", name="Daud"), "Delete")
    assert "Daud" not in await table.gm("npc list")


async def test_forty_long_names_are_paged(table):
    names = [f"{n:02} " + "*_" * 28 for n in range(40)]
    for name in names:
        await table.ana("character create", name=name)
    page = await table.ana("character list")
    text = page.text
    while "Next page" in page.buttons:
        page = await table.ana.click(page, "Next page")
        text += page.text
    assert all(name in text for name in names)
    assert len(await table.ana.suggestions("check", "character")) == 25


async def test_a_skill_that_is_deleted_from_the_form_is_removed(table):
    form = await table.ana("character set")
    shown = form.result.modal["components"][0]["component"]["value"]
    await table.gm("character set", character="Zia", traits="Arts 2")
    typed = shown.replace("Engineering 2, ", "").replace("Focus 2", "Primal 2").replace("Mobility 4", "Mobility +1")
    card = await table.ana.submit(form, traits=typed)
    assert all(change in card for change in ("Engineering 2 → 0", "Focus 2 → 0", "Primal 0 → 2", "Mobility 4 → 5"))
    assert "Arts" not in card


async def test_a_pool_that_is_deleted_from_a_stat_block_is_removed(table):
    form = await table.gm("character set", character="Marauder")
    await table.gm.submit(form, traits="Initiative 4D, Melee 7D")
    form = await table.gm("character set", character="Marauder")
    assert "Mobility" not in form.result.modal["components"][0]["component"]["value"]
    assert "0/19" in await table.gm("character show", character="Marauder")


async def test_the_empty_list_of_characters_leads_on_by_a_button(bare):
    form = await bare.ana.click(await bare.ana("character list"), "A new character")
    await bare.ana.submit(form, name="Zia", traits="AGI 4")
    assert "Zia" in await bare.ana("character list")
