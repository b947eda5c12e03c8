"""What an action in one channel settles in another is told only to those who may know of that other."""

import re

from tests.campaign import private_thread, story


async def attack_in_the_cellar(table):
    """An attack waits for Fendi in a thread that Ana is not in. Gives the thread."""
    thread = await private_thread(table, "Cellar", table.gm, table.ben)
    await table.ben.at(thread)("say", text="I go down.")
    await table.ben("orders", defend="dodge", when="at the deadline")
    table.dice("444")
    await table.gm.at(thread)("attack", character="Marauder", target="Fendi")
    return thread


async def all_told_to(person):
    logs = [await person.download("log export", format=kind) for kind in ("markdown", "csv", "jsonl")]
    cards = [await person("log show"), await person("recap", since="the beginning"), await person("log stats")]
    files = [data.decode() for log in logs for data in log.values()]
    return "\n".join([*files, *(card.text for card in cards), await story(person)])


async def test_a_defense_that_going_away_settles_stays_in_its_thread(table):
    thread = await attack_in_the_cellar(table)
    await table.gm("say", text="Dusk falls.")
    await table.gm("scene", who="Zia")
    await table.ben("away")
    assert "Fendi" not in await table.ana("scene")
    told = await all_told_to(table.ana)
    assert "is away" in told
    assert [word for word in ("Marauder", "attack of", "Mobility") if word in told] == []
    assert "Fendi fails to dodge the attack of Marauder" in await table.ben.at(thread)("log show")
    assert "fails to dodge" in await story(table.ben)
    assert "1 attack answered" in await table.ben("recap")


async def test_an_undo_keeps_it_there_and_marks_it(table):
    ben = table.ben.at(await attack_in_the_cellar(table))
    await table.ben("away")
    undone = await table.gm("undo")
    assert "Marauder" not in undone.text + await all_told_to(table.ana)
    assert "undone" in await ben("log show")
    assert "fails to dodge" not in await story(ben)
    assert "Marauder" not in await table.gm.click(undone, "Redo")
    assert "undone" not in await ben("log show")


async def test_it_is_exported_and_erased_like_any_entry(table):
    await attack_in_the_cellar(table)
    await table.ben("away")
    new = table.guild.create_text_channel("new")
    await table.gm.at(new)("table gm")
    await table.gm.at(new)("table import", file=("table.zip", await table.gm.export()))
    assert "fails to dodge" in await table.gm.at(new)("log show")
    assert "Marauder" not in await all_told_to(table.ana.at(new))
    await table.ben.erase()
    assert table.query("SELECT entry FROM journal WHERE instr(entry, 'Fendi')") == []


async def test_a_reminder_is_posted_under_a_roll_that_is_settled_in_another_channel(table):
    await table.ben("effect add", name="Omen", bonus="+1D", on="Mobility")
    table.execute("""UPDATE entities SET data = replace(data, '"name":"Omen"', '"name":"Omen","reminder":"Pay 1."')""")
    await table.restart()
    thread = await table.thread("cellar")
    await table.ben("orders", defend="dodge", when="at the deadline")
    table.dice("444")
    await table.gm.at(thread)("attack", character="Marauder", target="Fendi")
    assert "Pay 1." not in await table.ben("away")
    assert "Pay 1." in table.newest(thread)


async def test_a_wound_from_there_shows_only_what_anyone_may_read_on_the_sheet(table):
    """An undo needs the steps in the entry that led to them, so their sheet changes are listed under it."""
    thread = await private_thread(table, "Cellar", table.gm, table.ben)
    await table.gm("gear add", character="Marauder", item="Cleaver", stats="Melee, damage 3")
    await table.ben("orders", defend="dodge", when="at the deadline")
    table.dice("444")
    await table.gm.at(thread)("attack", character="Marauder", target="Fendi", weapon="Cleaver")
    await table.ben("away")
    (wounds,) = re.findall(r"Fendi · Flesh Wounds 0 → (\d+/\d+)$", (await table.ana("log show")).text, re.MULTILINE)
    assert wounds in await table.ana("character show", character="Fendi")
    told = await all_told_to(table.ana)
    assert [word for word in ("Marauder", "Cleaver", "Cellar", str(thread.id)) if word in told] == []


async def cleaver_waits_for_fendi(table, damage):
    """An attack waits for Fendi in a thread that Ana is not in. Gives the thread."""
    thread = await private_thread(table, "Cellar", table.gm, table.ben)
    await table.gm("gear add", character="Marauder", item="Cleaver", stats=f"Melee, damage {damage}")
    table.dice("444")
    await table.gm.at(thread)("attack", character="Marauder", target="Fendi", weapon="Cleaver")
    return thread


async def test_a_death_that_new_orders_settle_in_a_private_thread_is_told_only_there(table):
    await cleaver_waits_for_fendi(table, 30)
    await table.ben("orders", defend="dodge")
    assert [(await story(reader)).count("**Fendi** dies") for reader in (table.gm, table.ana)] == [1, 0]


async def test_a_reminder_stands_under_a_roll_that_new_orders_settle_in_a_private_thread(table):
    await table.ben("effect add", name="Omen", bonus="+1D", on="Mobility")
    table.execute("""UPDATE entities SET data = replace(data, '"name":"Omen"', '"name":"Omen","reminder":"Pay 1."')""")
    await table.restart()
    thread = await cleaver_waits_for_fendi(table, 1)
    assert "Pay 1." not in await table.ben("orders", defend="dodge")
    assert "Pay 1." in table.newest(thread)
