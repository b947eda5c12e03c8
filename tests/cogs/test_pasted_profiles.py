"""Printed profiles through the commands, from a paste to a fight."""

from tests.cogs.test_panel import PROFILE, fill, tap
from tests.samples import BOOK, PROFILES, VALUES, book_of
from tests.sheets import all_tabs, tab
from tests.table import ZIA

WARDEN, ODA = PROFILES[:2]
HOUND = next(text for text in PROFILES if text.startswith("Ash Hound"))


def joined(*texts):
    return " ".join(texts).replace("\n", " ")


def filled_in(seen):
    fields = [label["component"] for label in seen.result.modal["components"]]
    return {field["custom_id"]: field.get("value") or "" for field in fields}


async def test_a_paste_shows_the_sheet_and_what_became_of_each_part(table):
    reply = await table.gm("npc add", traits=joined(WARDEN))
    assert "bonuses of the rank" not in reply
    assert not reply.public
    for text in (
        "Gate Warden\n-# Hellvetics · Corporal · NPC",
        "Toll Carbine",
        "Forced March",
        "Read: origins, attributes, pools",
    ):
        assert text in reply
    assert "Kept as notes: Special: +2D Perception (toll road) / Movement: 6m" in reply
    assert {"Correct it", "Save to library", "Save as an encounter"} <= set(reply.buttons)
    assert "Movement: 6m" in await tab(table.gm, "Story", character="Gate Warden")
    assert "Warden" not in await table.ana("log show")
    assert "Read from a printed profile: Gate Warden" in await table.gm("log show")
    await table.gm("undo")
    assert "Gate Warden" not in await table.gm("npc list")


async def test_the_reply_names_a_weapon_once_and_flags_what_was_not_printed(table):
    profile = "Toll keeper\nAttack: Club, 6D, Distance 1 m, Damage 5\nMovement: 7D\nCondition: 8 (Trauma: 4)"
    reply = await table.gm("npc add", traits=profile)
    assert reply.text.count("Club") == 1
    assert "Drafts" not in reply
    assert "moves 7 m" in reply
    assert "Spore Infestation, Dodge, Mental Defense" in reply


async def test_a_new_gm_is_asked_for_the_rules(bare):
    question = await bare.gm.submit(await bare.gm("npc add"), text=WARDEN)
    assert "Which rules" in await bare.gm.click(question, "I am the GM")
    assert "Which rules" in await bare.gm("npc add", traits=joined(ODA))


async def test_names_and_refusals(table):
    nameless = WARDEN.partition("\n")[2]
    assert "Sentry\n-# Hellvetics · Corporal · NPC" in await table.gm("npc add", name="Sentry", traits=joined(WARDEN))
    assert "It has no name" in await table.gm("npc add", traits=joined(nameless))
    assert "Unnamed (2)" in await table.gm("npc add", traits=joined(nameless))
    assert "Give the NPC a name" in await table.gm.refused("npc add", traits="Melee 7")
    assert "2 profiles" in await table.gm.refused("npc add", name="Both", traits=joined(WARDEN, ODA))
    assert "Only a GM" in await table.ana.refused("npc add", traits=joined(WARDEN))
    assert "Only a GM" in await table.ana.refused("npc add")
    assert "Only a GM" in await table.ana.refused("character import", file=("book.txt", BOOK.encode()))
    assert "no printed profile" in await table.gm.refused("character import", file=("book.txt", b"A story"))
    assert "no profile" in await table.refusal(table.gm.context_menu("Add as NPCs", await table.gm.writes("Hello")))


async def test_the_form_a_message_and_its_file(table):
    reply = await table.gm.submit(await table.gm("npc add"), text=f"{WARDEN}\nHe snores.\n\n{ODA}", more=HOUND)
    assert "3 NPCs read" in reply
    assert "Left out: He snores." in reply
    assert "Dart Pipe" in await table.gm.select(reply, "Oda")
    assert "Thief\n-# NPC" in await table.gm.submit(await table.gm("npc add"), name="Thief", text="Melee 7")
    assert "Checksum 9\n-# Chroniclers" in await table.gm.context_menu(
        "Add as NPCs", await table.ana.writes(PROFILES[2])
    )
    message = await table.gm.writes("Tonight", attachments=[("a.png", b"\x89PNG"), ("b.txt", book_of(2).encode())])
    assert "2 NPCs read" in await table.gm.context_menu("Add as NPCs", message)


async def test_a_namesake_is_updated_after_a_question(table):
    await table.gm("npc add", traits=joined(WARDEN))
    assert "Nothing changed" in await table.gm.refused("npc add", traits=joined(WARDEN))
    question = await table.gm.refused(
        "npc add", traits=joined(WARDEN.replace("Melee 6D, Stamina", "Melee 9D, Stamina"))
    )
    updated = await table.gm.click(question, "Update")
    assert "Melee 9" in updated
    assert "Melee 9D" in filled_in(await table.gm.click(updated, "Correct it"))["text"]


async def test_a_correction_replaces_the_npc_and_its_copies_and_keeps_their_wounds(table):
    reply = await table.gm("npc add", traits=joined(WARDEN))
    await table.gm("initiative start", who="2 Gate Warden")
    await table.gm("condition", character="Gate Warden 1", flesh="3")
    await table.restart()
    form = await table.gm.click(reply, "Correct it")
    text = filled_in(form)["text"]
    assert text.startswith("NAME: Gate Warden\nARCHETYPE: Purgare")
    await table.ana("gear add", item="Compass")
    await table.ana("gear give", item="Compass", to="Gate Warden 2")
    asked = await table.gm.submit(form, text=text.replace("Boot Knife", "Baton").replace("Gate Warden", "Sentry"))
    assert "takes these from Gate Warden: Boot Knife, Compass" in asked
    corrected = await table.gm.click(asked, "Take them")
    assert "Sentry\n-# Hellvetics · Corporal · NPC" in corrected
    assert "Boot Knife" not in corrected
    copy = await all_tabs(table.gm, character="Gate Warden 1")
    assert "Baton" in copy
    assert "3/14" in copy
    for wrong, cause in (
        ("Hello", "no profile"),
        (f"{ODA}\n{HOUND}", "takes one"),
        (text.replace("Gate Warden", "Marauder"), "already"),
    ):
        form = await table.gm.click(corrected, "Correct it")
        assert cause in await table.refusal(table.gm.submit(form, text=wrong))
    await table.gm.click(await table.gm("npc remove", name="Sentry"), "Delete")
    assert "no longer here" in await table.gm.refused_click(corrected, "Save to library")


async def test_a_long_profile_is_spread_over_the_forms_fields(table):
    reply = await table.gm("npc add", traits=joined(WARDEN, "TACTICS:", "He waits. " * 400))
    fields = filled_in(await table.gm.click(reply, "Correct it"))
    assert " ".join(fields.values()).count("waits") == 400
    assert max(map(len, fields.values())) <= 4000


async def test_a_books_file_in_any_encoding_and_the_tables_export(table):
    reply = await table.gm("character import", file=("book.txt", BOOK.encode()))
    assert "18 NPCs read" in reply
    for values in VALUES:
        assert values["name"].lower() in reply.text.lower()
        assert "Read:" in await table.gm.select(
            reply, next(o for o in reply.options if o.lower() == values["name"].lower())
        )
    for data in (BOOK.encode("utf-16"), BOOK.replace("\n", "\r\n").encode("utf-8-sig"), PROFILES[-1].encode("cp1252")):
        assert "Nothing changed" in await table.gm("character import", file=("book.txt", data))
    big = await table.gm("character import", file=("book.txt", book_of(112).encode()))
    assert "Save as an encounter" not in big.buttons
    assert "Person 21" in await table.gm.click(big, "Next page")
    assert "Saved to your library" in await table.gm.click(big, "Save to library")
    assert "imported" in await table.gm.replace_table(await table.gm.export())


async def test_printed_figures_come_out_in_a_fight_under_both_presets(table):
    await table.gm("npc add", name="Alert", traits=joined(WARDEN.replace("Passive 1", "Passive 3")))
    await table.gm("npc add", traits=joined(WARDEN))
    for preset, outcome in (("basic", "Miss"), ("advanced", "Hit")):  # One must exceed it, and the other meet it.
        await table.gm("table rules", preset=preset)
        assert "Dodge 5 · Block 6 · Passive Defense 3" in await table.gm("character show", character="Alert")
        await table.gm("initiative start", who="Gate Warden, Alert")
        table.dice("6666666", "")
        await table.gm("initiative begin")
        for weapon, pool, flesh_wounds in (("Toll Carbine", 8, 10 - 5), ("Boot Knife", 7, 0)):
            table.dice("4444")
            shot = await table.gm("attack", character="Gate Warden", target="Alert", weapon=weapon)
            assert f"{pool} dice" in shot
            assert f"Flesh Wounds {flesh_wounds}/14" in await table.gm("character show", character="Alert")
            await table.gm("undo")
        table.dice("444")
        assert outcome in await table.gm("attack", character="Gate Warden", target="Alert", weapon="Boot Knife")
        await table.gm("initiative end")


async def test_five_profiles_become_an_encounter_that_starts_in_another_channel(bare):
    question = await bare.gm("npc add", traits=joined(*PROFILES[:2], PROFILES[6], PROFILES[9], PROFILES[3]))
    reply = await bare.gm.click(question, "I am the GM")
    form = await bare.gm.click(reply, "Save as an encounter")
    *seen, last = filled_in(form)["who"].splitlines()
    saved = await bare.gm.submit(form, name="The toll", who="3 " + "\n".join(seen[1:] + seen[:1]), hidden=last)
    assert "3 Oda, The Leech Wife, Mire & Midge, Road Bandit, Gate Warden, Tally Clerk (hidden)" in saved
    other = bare.guild.create_text_channel("other")
    await bare.ana.at(other)("character create", name="Zia", traits=ZIA)
    started = await bare.gm.at(other).click(await bare.gm.at(other)("encounter start", name="The toll"), "I am the GM")
    for name in ("Zia", "Oda, The Leech Wife 3", "Mire & Midge", "Road Bandit", "Gate Warden"):
        assert name in started.public
    assert "Tally Clerk" not in started.public


async def test_gear_takes_a_printed_line(table):
    rows = {
        (
            "Pistol",
            "Pistol, 7D, Range 10/40, Damage 9, Mag. 12, Poisoned (6C, -1 Trauma)",
        ): "Projectiles 7D · damage 9 · 10/40 m · 12/12 rounds · 9mm · Poisoned (6C, -1 Trauma) · load 1",
        (
            "Sidearm",
            "Old pistol, Projectiles 7D, Distance 10/40m, Damage 9, Salvos (2), load 2",
        ): "12/12 rounds · Salvoes 2 · load 2",
        (
            "Pétoire",
            "pétoire, 6D, portée (5/25), dégâts 7, chargeur 2, Choc (1DC)",
        ): "6D · damage 7 · 5/25 m · 2/2 rounds · Impact 1\n",
        (
            "Coat",
            "Waxed coat, Armor 2, Fireproof (6), Respected (Masons +1D)",
        ): "Coat · armor 2 · Fire Resistant 6 · Respected (Masons, +1D)\n",
        ("Club", "Rusty, Melee, damage 4"): "Rusty",
    }
    for (item, stats), shown in rows.items():
        assert shown in await table.gm("gear add", character="Marauder", item=item, stats=stats)
    assert "needs a number" in await table.gm.refused(
        "gear add", character="Marauder", item="Axe", stats="Axe, 7D, Impact"
    )


async def test_a_players_sheet_with_a_title_and_origins(table):
    sheets = (
        "Borca, Scrappers, BOD 3, Melee 2",
        "Urs the Bold\nBorca / Scrapper\nBOD 3, Melee 2",
        "Urs the Bold Borca, Scrappers BOD: 3 Melee 2",
        "Name: Urs Culture: Borca Cult: Scrappers BOD 3 Melee 2",
        "Borca, Scrappers, Rank 2: Badger BOD 3, Melee 2",
        "Borca, Ferrailleurs, Melee 2, BOD 3",
    )
    for number, traits in enumerate(sheets):
        reply = await table.ana("character create", name=f"Urs {number}", traits=traits)
        assert "Culture Borca\nCult Scrappers" in await table.ana.click(reply, "Story"), traits
        assert "Melee 5 (2)" in await tab(table.ana, "Skills")
    assert "not traits: Frank" in await table.ana("character create", name="Frank", traits="Frank BOD 3")
    assert "Franka, Judges" in await table.ana("character set", traits="Franka, Judge")
    assert "has no number" in await table.ana.refused("character set", traits="Borca, Melee, BOD 3")


async def test_the_paste_forms_fields_can_be_told_apart(table):
    labels = [field["label"] for field in (await tap(table.gm, "NPCs", "Paste profiles")).result.modal["components"]]
    assert len(set(labels)) == len(labels) == 4


async def test_a_correction_changes_a_profiles_money(table):
    text = f"{PROFILE}\nEquipment: 40 Drafts"
    form = await table.gm.click(await fill(table.gm, "NPCs", "Paste profiles", text=text), "Correct it")
    await table.gm.submit(form, text=text.replace("40", "70"))
    assert "70 Drafts" in await table.gm("gear list", character="Toll keeper")
