"""Deletions, erasures, imports and links that are cut short are finished later, and leak nothing meanwhile."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from db import backups
from tests.files import on_disk, with_rolls

BROKEN = "CREATE TRIGGER broken BEFORE {} BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"


@pytest.fixture
def admin(table):
    return table.person("Admin", manage_channels=True)


async def mend_and_restart(table, logged_errors):
    assert logged_errors
    await table.env.bot.finish()
    table.execute("DROP TRIGGER broken")
    logged_errors.clear()
    await table.restart()
    assert table.query("SELECT * FROM jobs") == []


async def test_a_deleted_log_is_unreadable_at_once_and_gone_after_a_restart(table, admin, logged_errors):
    await table.gm("roll", dice=1, secret=True, note="old secret")
    table.execute(BROKEN.format("DELETE ON journal"))
    assert "has been deleted" in await admin.click(await admin("table delete"), "Delete the table")
    await table.ben("table gm")
    await table.ben("roll", dice=1, note="new game")
    assert "old secret" not in await table.ben("log show")
    other = table.ben.at(table.guild.create_text_channel("other"))
    await other.click(await other("table import", file=("t.zip", await table.ben.export())), "I am the GM")
    assert "1 roll " in await other("log stats")
    await mend_and_restart(table, logged_errors)
    assert b"old secret" not in on_disk(table.path)
    assert "new game" in await table.ben("log show")
    assert {user for (user,) in table.query("SELECT user FROM people")} == {table.ben.id}


async def test_a_deletion_leaves_no_row_and_no_draft(table, admin):
    await table.gm.replace_table(await table.gm.export())
    await table.ana.at(await table.thread("cellar"))("check", skill="Stelth", note="my words")
    await table.ben("character build", name="Half made")
    await admin.click(await admin("table delete"), "Delete the table")
    names = ("tables", "entities", "journal", "people", "jobs", "memos WHERE guild")
    assert [row for name in names for row in table.query(f"SELECT * FROM {name}")] == []
    assert [text for text in (b"my words", b"Half made", b"Zia") if text in on_disk(table.path)] == []


async def test_a_roll_after_the_export_stops_the_deletion(table, admin):
    offer = await admin("table delete")
    await table.ana.at(await table.thread("cellar"))("roll", dice=1)
    assert "changed since that export" in await admin.refused_click(offer, "Delete the table")


@pytest.mark.parametrize("broken", ["DELETE ON journal", "UPDATE ON journal", "DELETE ON entities", "DELETE ON people"])
async def test_an_erasure_that_fails_says_so_and_is_finished_later(table, logged_errors, broken):
    await table.ana("check", skill="Arts", note="my words")
    await table.gm("check", skill="Arts", character="Zia")
    table.execute(BROKEN.format(broken))
    for _try in range(2):
        assert "not all deleted yet" in await table.ana.erase()
    assert "still being deleted" in await table.ana.refused("roll", dice=1)
    await mend_and_restart(table, logged_errors)
    assert [text for text in (b"my words", b"Zia", b"%d" % table.ana.id) if text in on_disk(table.path)] == []
    assert not (await table.ana("roll", dice=1)).private


async def test_an_erasure_during_a_long_read_waits_for_nobody_and_empties_the_log_afterwards(table):
    await table.ana("check", skill="Arts", note="my words")
    with closing(sqlite3.connect(table.path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM journal;")
        assert "has been deleted" in await table.ana.erase()
        assert not (await table.ben("roll", dice=1)).private
        assert b"my words" in on_disk(table.path)
    await table.wait(0.2)
    assert b"my words" not in on_disk(table.path)


async def test_a_large_file_is_compacted_once_nobody_has_acted_for_a_while(table, monkeypatch):
    monkeypatch.setattr("play.table.jobs.COMPACTED_AT_ONCE", 0)
    await table.restart()
    await table.ana.erase()
    for _roll in range(6):
        await table.wait(0.1)
        await table.ben("roll", dice=1)
    assert table.query("SELECT id FROM jobs") == [(0,)]
    await table.wait(0.4)
    assert table.query("SELECT id FROM jobs") == []


async def test_an_erasure_finds_a_user_whom_a_link_carried_to_another_table(table):
    side, stranger = table.guild.create_text_channel("side"), table.person("Stranger")
    gm = table.gm.at(side)
    await gm("table gm")
    await gm("complex start", name="Dig", threshold=9)
    await stranger.at(side)("complex roll", dice=3)
    await gm.click(await gm("table link", to=table.channel), "Join the tables")
    await table.ana.at(side)("complex roll", skill="Arts")
    await stranger.erase()
    assert [text for text in (b"Stranger", b"%d" % stranger.id) if text in on_disk(table.path)] == []


async def test_an_erasure_disturbs_only_the_steps_that_it_touches(table):
    await table.gm("table settings", deadline="10h")
    await table.gm("damage", amount=1, character="Fendi")
    await table.gm("damage", amount=1, character="Zia")
    await table.gm("request", skill="Arts", who="Colton")
    await table.wait(9)
    await table.ana.erase()
    assert "deadline has passed" in await table.wait(1.5)
    assert ["Undone" in await table.gm("undo") for _step in range(2)] == [True, True]
    question = await table.gm.refused("undo")
    assert "Fendi · Flesh Wounds" in await table.gm.click(question, "Undo the step before")


async def test_a_failed_import_leaves_nothing(table, logged_errors):
    data = with_rolls(await table.gm.export(), [(table.channel.id, table.ana.id, "from the file")] * 500)
    before = [table.query(f"SELECT * FROM {name}") for name in ("journal", "tables", "people")]
    table.execute(BROKEN.format("INSERT ON journal WHEN new.number = 450"))
    assert "nothing was changed" in await table.gm.replace_table(data)
    logged_errors.clear()
    assert [table.query(f"SELECT * FROM {name}") for name in ("journal", "tables", "people")] == before
    assert b"from the file" not in on_disk(table.path)


async def test_a_restore_repeats_later_erasures_and_no_earlier_one(table):
    await table.ben.erase()
    await table.ben("character create", name="Second life")
    await table.ana("check", skill="Arts", note="my words")
    backup = backups.back_up(table.path, "manual")
    await table.ana.erase()
    # The host takes the folder of backups to a new machine.
    carried = shutil.copytree(backup.parent, table.path.parent / "carried")
    table.path = table.path.with_name("new.sqlite3")
    backups.restore(table.path, carried / backup.name)
    await table.restart()
    listed = await table.gm("character list")
    assert ("Second life" in listed, "Zia" in listed, b"my words" in on_disk(table.path)) == (True, False, False)
    assert not any(str(table.ana.id) in path.name for path in carried.rglob("*"))


async def test_a_thread_that_stands_alone_keeps_its_log_and_its_secrets(table, admin, logged_errors):
    thread = await table.thread("flashback")
    await table.ana.at(thread)("roll", dice=1, note="in the thread")
    await table.gm.at(thread)("roll", dice=1, note="behind the screen", secret=True)
    table.execute(BROKEN.format("UPDATE ON journal"))
    await table.gm.at(thread)("table link", alone=True)
    assert "still being moved" in await table.gm.at(thread).refused("table export")
    await admin.click(await admin("table delete"), "Delete the table")
    await mend_and_restart(table, logged_errors)
    seen = await table.ben.at(thread)("log show")
    assert ("in the thread" in seen, "behind the screen" in seen) == (True, False)
    await admin.at(thread).click(await admin.at(thread)("table delete"), "Delete the table")
    assert b"in the thread" not in on_disk(table.path)


async def test_a_linked_channel_takes_its_threads_logs_when_it_parts(table):
    side, here = table.guild.create_text_channel("side"), await table.thread("cellar")
    gm, table.channel, main = table.gm.at(side), side, table.channel
    there = await table.thread("attic")
    await gm("table link", to=main)
    for place in (side, here, there):
        await table.ana.at(place)("roll", dice=1, note=f"in {place.name}")
    await gm("table link", alone=True)
    for place in (side, here, there):
        assert f"in {place.name}" in await table.ana.at(place)("log show")


async def test_an_imported_threads_log_shows_to_the_gm_who_can_give_it_a_place(table):
    await table.ana.at(await table.thread("cellar"))("roll", dice=1, note="in the cellar")
    data, table.channel = await table.gm.export(), table.guild.create_text_channel("new")
    gm, ana = table.gm.at(table.channel), table.ana.at(table.channel)
    assert "logs of its threads" in await gm.click(await gm("table import", file=("t.zip", data)), "I am the GM")
    assert ("in the cellar" in await gm("log show"), "in the cellar" in await ana("log show")) == (True, False)
    gm = gm.at(thread := await table.thread("new cellar"))
    (value,) = (await gm.suggestions("table fetch", "from")).values()
    await gm("table fetch", **{"from": value})
    assert "in the cellar" in await ana.at(thread)("log show")
    assert await gm.suggestions("table fetch", "from") == {}


@pytest.mark.parametrize("had_the_bot", [False, True])
async def test_a_server_that_plays_without_the_bots_user_is_never_purged(table, had_the_bot):
    presence, guild = table.env.bot.store.presence, table.guild.id
    table.execute("DELETE FROM memberships;" + f"INSERT INTO memberships VALUES ({guild})" * had_the_bot)
    await presence.is_only_in([], now=1)
    assert bool(await presence.oldest_departure()) == had_the_bot
    await table.ana("roll", dice=1)
    await presence.is_only_in([], now=2)
    assert table.query(f"SELECT * FROM departures WHERE guild = {guild}") == []


async def test_a_jobs_steps_leave_no_checkpoint_to_the_commits_of_other_tables(table):
    """SQLite makes one inside whichever commit takes the write-ahead log past 1,000 pages."""
    data = with_rolls(await table.gm.export(), [(table.channel.id, table.ana.id, "." * 1000)] * 4000)
    await table.gm.replace_table(data)
    assert table.query("SELECT count(*) > 4000 FROM journal") == [(1,)]
    assert table.path.with_name(f"{table.path.name}-wal").stat().st_size < 1000 * 4096
