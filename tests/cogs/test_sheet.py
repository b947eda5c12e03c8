"""A sheet's first view, tabs and picture."""

import io
import re
import subprocess
import sys

from PIL import Image

from cogs.boundary.text import length
from play.reading.typed import LONGEST_NAME
from play.sheets.advancement import LONGEST_NOTES
from rules.traits import ATTRIBUTE_OF, Skill
from tests.cogs import test_languages

speaking = test_languages.speaking

TABS = ["Overview", "Skills", "Gear", "Potentials", "Story"]
A4 = (1785, 2526)
EVERY_SKILL = [skill.replace("_", " ") for skill in ATTRIBUTE_OF if skill not in (Skill.PRIMAL, Skill.FAITH)]
VETERAN = "BOD 6, AGI 6, CHA 6, INT 6, PSY 6, INS 6, " + ", ".join(f"{skill} 6" for skill in EVERY_SKILL)


async def overfill(person, **who):
    long = "*_" * (LONGEST_NAME // 2 - 1)
    await person("character profile", cult=long, rank=long, notes=("Wort " * LONGEST_NOTES)[:LONGEST_NOTES], **who)
    await person("gear add", item=long, stats="projectiles, damage 12, range 10/40, rounds 30, load 40", **who)
    await person("gear add", item="Trailblazer, Harness, Splayer, " + ", ".join(f"Find {n}" for n in range(22)), **who)
    for n in range(5):
        await person("effect add", name=f"{long}{n}", bonus="+1D", on="everything", rounds=3, **who)
    await person("condition", spores="30", trauma="1", **who)


async def picture(person, card, label="Picture"):
    reply = await person.click(card, label)
    (file,) = reply.messages[0].attachments
    return reply, Image.open(io.BytesIO(await file.read()))


async def test_the_first_view_has_a_box_a_point_and_the_pools_that_matter(table):
    await table.ana("gear add", item="Pistol, Leather coat")
    await table.ana("condition", ego="7", flesh="2")
    await table.ana("character portrait", address="https://portraits.invalid/zia.png")
    card = await table.ana("character show")
    assert "Ego 7/10 ■■■■■ ■■□□□\nFlesh Wounds 2/6 ■■□□□ □\nTrauma 0/5 □□□□□\n" in card
    assert "Initiative 4 · Armor 2 · Dodge 7" in card  # One die is lost to the load.
    assert "Pistol 3D · damage 9 · 12/12" in card
    assert "Mobility 7 · Engineering 4" in card
    assert card.messages[0].embeds[0].thumbnail.url == "https://portraits.invalid/zia.png"


async def test_the_first_view_has_at_most_550_characters(table, speaking):
    await table.ana(
        "character create", name="|" * LONGEST_NAME, traits=f"{VETERAN}, Ego 30, Flesh Wounds 30, Trauma 30"
    )
    await table.ben("character create", name="🎲" * LONGEST_NAME, traits=VETERAN)
    pools = ", ".join(f"{skill} 15D" for skill in EVERY_SKILL)
    await table.gm("npc add", name="Colossus", traits=f"{pools}, Ego 99, Flesh Wounds 99, Trauma 30")
    await overfill(table.ana)
    await overfill(table.gm, character="Colossus")
    await table.ana("condition", trauma="30")
    for language in ("en-US", "de", "fr"):
        speaking(language, language)
        for person, who in ((table.ana, {}), (table.ben, {}), (table.cleo, {}), (table.gm, {"character": "Colossus"})):
            card = await person("character show", **who)
            assert length(card.raw) <= 550, card
            assert "Initiative" in card, card


async def test_tabs_change_a_private_sheet_in_place_and_leave_a_public_one(table):
    await table.ana("gear add", item="Bandage")
    await table.ana("effect add", name="Luminary")
    await table.ana("saved add", name="Climb", skill="Athletics")
    await table.ana("character profile", cult="Hellvetics", rank="Soldier", notes="Owes Fendi.")
    public = await table.ana("character show", public=True)
    card = await table.ana.click(public, "Skills")
    assert card.private
    assert "Mobility 8 (4)" in card
    assert "Climb" in card
    for tab, text, button in (
        ("Gear", "a dose heals", "Use Bandage"),
        ("Potentials", "Luminary", "Ranks"),
        ("Story", "Owes Fendi.", "Private notes"),
        ("Overview", "Hellvetics · Soldier", "Edit traits"),
    ):
        turned = await table.ana.click(card, tab)
        assert (turned.messages[0].id, turned.buttons[:5]) == (card.messages[0].id, TABS)
        assert (text in turned, button in turned.buttons) == (True, True), turned
        card = turned
    assert table.current(public).text == public.text
    assert "Luminary" in (await table.ana.select(await table.ana.click(card, "Potentials"), "Stealth")).public


async def test_long_tabs_have_pages_that_keep_the_tabs(table):
    await overfill(table.ana)
    for n in range(24):
        await table.ana("effect add", name=f"{'*' * 30}{n}", bonus="+1D", on="Artifact Lore, Negotiation, Orienteering")
    for tab, last in (("Gear", "Find 21"), ("Potentials", "*23")):
        card = await table.ana.click(await table.ana.click(await table.ana("character show"), tab), "Next page")
        assert (len(card.messages), last in card, card.buttons[:5]) == (1, True, TABS)
        assert "Page 1 of 2" in await table.ana.click(card, "Previous page")


async def test_an_npcs_tabs_and_picture_are_for_gms_only(table):
    card = await table.gm("character show", character="Marauder", public=True)
    reply, _image = await picture(table.gm, card)
    assert (card.private, reply.private, reply.buttons) == (True, True, [])
    await table.gm("table gm", add=table.ben)
    await table.ben("table gm", remove=table.gm)
    for label in (*TABS, "Picture"):
        assert "no longer here" in await table.gm.refused_click(card, label)


async def test_a_users_menu_shows_their_sheet(table):
    card = await table.ben.context_menu("Character sheet", table.ana)
    assert (card.private, card.text) == (True, (await table.ana("character show")).text)
    assert "Gil has no character" in await table.refusal(table.ana.context_menu("Character sheet", table.gm))


async def test_the_picture_is_an_a4_page_that_can_be_shared(table):
    await table.ana("character rename", name="Zoë Bœuf-Größe 🎲")
    reply, image = await picture(table.ana, await table.ana("character show"))
    assert (reply.private, image.size, "lacks" in reply) == (True, A4, False)
    shared, same = await picture(table.ana, reply, "Show to the channel")
    assert (shared.private, same.tobytes() == image.tobytes()) == (False, True)


async def test_the_picture_of_a_long_sheet_grows_and_says_what_its_font_lacks(table):
    await overfill(table.ana)
    for n in range(24):
        await table.ana("effect add", name=f"{'W' * 36}{n}", bonus="+1D", on=", ".join(EVERY_SKILL[:9:2]))
    await table.ana("character rename", name="李小龍 Zia")
    reply, image = await picture(table.ana, await table.ana("character show"))
    assert "lacks some letters" in reply
    assert A4[1] < image.height <= 1.5 * A4[1]


def test_the_bot_starts_without_loading_pillow():
    code = "import sys, bot.client; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def test_no_track_is_wider_than_a_phone(table, speaking):
    """At 390 px a card's line holds 39 letters, and a box is as wide as two."""
    for most in (6, 8, 10, 12, 16, 30, 99):
        for language in ("en-US", "de", "fr"):
            speaking(language, language)
            await table.ana("character set", traits=f"Ego 3/{most}, Flesh Wounds 3/{most}, Spores 1/{most}")
            lines = (await table.ana("character show")).raw.replace("*", "").splitlines()
            tracks = [line for line in lines if set(line) & set("■□▰▱")]
            assert len(tracks) == 4
            for line in tracks:
                assert len(line) + sum(map(line.count, "■□▰▱")) <= 39, line
                assert not re.search("[■□▰▱] [■□▰▱]", line), "beside a portrait, the boxes must stay together"
