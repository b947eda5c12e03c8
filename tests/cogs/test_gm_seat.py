"""Who becomes GM, and whose secrets they get by it."""

import io
import zipfile

from tests.table import Seen


def history(export):
    return zipfile.ZipFile(io.BytesIO(export)).read("journal.jsonl").decode()


async def test_a_secret_roll_with_no_gm_stays_its_rollers_alone(bare):
    await bare.ana("character create", name="Zia")
    await bare.ana("effect add", name="Luck", bonus="+1D", on="everything", lasts="one roll")
    rolled = await bare.ana("check", skill="Arts", secret=True, note="my plan")
    await bare.ben("table gm")
    assert "my plan" not in (await bare.ben("log show")).text + history(await bare.ben.export())
    assert "Nothing yet" in await bare.ben("log stats")
    assert "my plan" in await bare.ana("log show")
    await bare.ben("table gm", add=bare.ana)
    assert "my plan" in history(await bare.ana.export())
    assert (await bare.ana.click(rolled, "Roll again")).private
    assert "my plan" in (await bare.ana.click(rolled, "Reveal")).public


async def test_a_former_gms_secrets_take_manage_channels(table):
    data, side = await table.gm.export(), table.ben.at(table.guild.create_text_channel("side"))
    await table.gm("table gm", remove=table.gm)
    await side("table gm")
    for command, options in [
        ("table gm", {}),
        ("table gm", {"add": table.ben}),
        ("table gm", {"replace": table.cleo}),
        ("npc list", {}),
        ("table import", {"file": ("t.zip", data)}),
        ("table link", {"to": side.channel}),
    ]:
        refused = await table.ben.refused(command, **options)
        assert ("Manage Channels" in refused, refused.buttons) == (True, []), command
    assert "Ben is now the GM" in await table.person("Admin", manage_channels=True)("table gm", add=table.ben)
    assert "Marauder" in await table.ben("npc list")


async def test_a_table_whose_gm_kept_no_secret_is_free_to_claim(bare):
    await bare.gm("table gm")
    await bare.gm("roll", dice=1)
    await bare.gm("undo")
    assert "Ben is now the GM" in await bare.ben("table gm")


async def test_a_claim_in_a_thread_is_told_in_the_tables_channel(bare):
    stranger = bare.ben.at(await bare.thread("mine"))
    await stranger.click(await stranger("npc list"), "I am the GM")
    assert "Ben is now the GM" in Seen(bare.channel.history())


async def test_an_import_stores_and_tells_its_claim_before_it_hands_anything_over(table):
    data = await table.gm.export()
    await table.gm("table gm", remove=table.gm)
    admin = table.person("Admin", manage_channels=True)
    reply = await admin.click(await admin.refused("table import", file=("t.zip", data)), "I am the GM")
    assert ("Admin is now the GM" in reply.public, any(m.attachments for m in reply.messages)) == (True, False)
    assert "The GM of this table is Admin" in await table.ana("table gm")


async def test_an_import_leaves_the_gms_as_they_are(table):
    await table.gm("table gm", add=table.ana)
    data, newcomer = await table.gm.export(), table.person("Dora")
    await table.gm("table gm", remove=table.ana, add=newcomer)
    await table.gm.replace_table(data)
    assert "The GMs of this table are Gil, Dora." in await table.ana("table gm")


async def test_redo_never_changes_who_is_gm(table):
    await table.gm("table gm", add=table.ana)
    undone = await table.ana("undo")
    for person in (table.ana, table.gm):
        assert "changed who is GM" in await person.refused_click(undone, "Redo")


async def test_a_dismissed_gm_neither_redoes_nor_undoes_a_gms_step(table):
    await table.gm("table gm", add=table.ana)
    await table.ana("character set", character="Marauder", traits="Melee 9")
    await table.ana("damage", amount=3, character="Fendi")
    undone = await table.ana("undo")
    await table.gm("table gm", remove=table.ana)
    assert "Only a GM" in await table.ana.refused_click(undone, "Redo")
    assert "A GM can undo it" in await table.ana.refused("undo")
