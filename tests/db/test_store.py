import asyncio
import sqlite3
import stat
from contextlib import AsyncExitStack, closing

import msgspec
import pytest

from db.file import Unusable
from db.journal import Entry, steps_of
from db.memos import Key
from db.opening import connect
from db.store import Store
from db.table import Work
from db.writer import AlreadyApplied, Commit
from rules.character import Character
from rules.sheet_change import Difference


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "test.sqlite3"


async def add(store, table, name, interaction, money=0, barrier=False):
    with await store.hold(table) as hold:
        work = Work(hold.table, now=1)
        work.put(Character(work.new_id(), name, money=money))
        steps = () if barrier else steps_of(work.changes())
        entry = Entry(interaction=interaction, number=work.new_id(), user=1, action="add", steps=steps, barrier=barrier)
        await store.commit([(hold, Commit(work, work.changes(), entry, guild=1, due=None))])


async def names(store, table):
    return [character.name for character in (await store.read(table)).all(Character).values()]


async def test_tables_that_leave_the_cache_come_back_whole(path):
    async with Store.open(path, cached_tables=2) as store:
        await asyncio.gather(*(add(store, n % 10, f"ü'\"\0{n}", n) for n in range(200)))
        for table in range(10):
            assert await names(store, table) == [f"ü'\"\0{n}" for n in range(table, 200, 10)]


async def test_a_table_that_grows_large_pushes_others_out_of_the_cache(path, monkeypatch):
    monkeypatch.setattr("db.store.CACHED_ENTITIES", 5)
    async with Store.open(path) as store:
        await add(store, 1, "small", 1)
        cached = await store.read(1)
        for n in range(4):
            await add(store, 2, "large", 10 + n)
        assert await store.read(1) is cached
        await add(store, 2, "larger", 20)
        assert await store.read(1) is not cached
        assert (await names(store, 1), len(await names(store, 2))) == (["small"], 5)


async def test_an_interaction_is_applied_once_and_does_not_fail_its_batch(path):
    async with Store.open(path) as store:
        await add(store, 1, "first", interaction=7)
        await store.read(2)
        again, other = await asyncio.gather(
            add(store, 1, "again", 7), add(store, 2, "other", 8), return_exceptions=True
        )
        assert (type(again), other) == (AlreadyApplied, None)
        assert (await names(store, 1), await names(store, 2)) == (["first"], ["other"])


async def test_a_cancelled_action_leaves_memory_and_disk_agreeing(path):
    async with Store.open(path) as store:
        await store.read(1)
        task = asyncio.create_task(add(store, 1, "cancelled", 1))
        await asyncio.sleep(0)
        task.cancel()
        await add(store, 1, "next", 2)
        in_memory = await names(store, 1)
    async with Store.open(path) as store:
        assert await names(store, 1) == in_memory == ["cancelled", "next"]


async def test_a_failed_commit_changes_nothing_and_play_resumes(path):
    async with Store.open(path) as store:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("CREATE TRIGGER broken AFTER INSERT ON entities BEGIN SELECT RAISE(ABORT, 'no'); END")
            with pytest.raises(sqlite3.Error):
                await add(store, 1, "lost", 1)
            assert other.execute("SELECT count(*) FROM journal").fetchone() == (0,)
            other.execute("DROP TRIGGER broken")
        await add(store, 1, "kept", 2)
        assert await names(store, 1) == ["kept"]


@pytest.mark.parametrize("barrier", [False, True])
@pytest.mark.parametrize("money", [5 / 2, 4 / 2, "2", None])
async def test_a_value_that_could_not_be_read_back_is_not_committed(path, money, barrier):
    async with Store.open(path) as store:
        with pytest.raises(msgspec.ValidationError):
            await add(store, 1, "wrong", 1, money, barrier)
        with pytest.raises(msgspec.ValidationError):
            await store.memos.put(Key(1, 1, "build:1"), Character(1, "wrong", money=money))
        await add(store, 1, "right", 2)
    async with Store.open(path) as store:
        assert await names(store, 1) == ["right"]


async def test_commits_reach_the_drive_itself_on_macos(path):
    async with AsyncExitStack() as stack:
        connection = await connect(path, stack)
        for setting in ("fullfsync", "checkpoint_fullfsync"):
            assert await connection.execute_fetchall(f"PRAGMA {setting}") == [(1,)]


async def test_a_sqlite_that_is_too_old_is_refused_at_the_start(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(Unusable, match=r"3\.32 or newer"):
        await Store.open(path).__aenter__()


async def test_the_journal_holds_only_what_changed(table):
    await table.ana("condition", ego="-1")
    entry = msgspec.json.decode(table.query("SELECT entry FROM whole_entries ORDER BY number DESC")[0][0], type=Entry)
    (step,) = entry.steps
    assert (entry.action, entry.user, step.patch) == ("condition", table.ana.id, {"marked": [None, {"ego": 1}]})
    assert step.sheet.differences == (Difference("ego", 10, 9, 10),)


async def test_the_files_are_private_and_held_by_one_process(path):
    async with Store.open(path) as store:
        await add(store, 1, "Zia", 1)
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}
        with pytest.raises(Unusable, match="Another katharsys"):
            await Store.open(path).__aenter__()


@pytest.mark.parametrize(
    ("sql", "cause"),
    [("PRAGMA user_version = 999", "newer katharsys"), ("PRAGMA application_id = 1", "another program")],
)
async def test_a_file_that_is_not_for_this_release_is_left_alone(path, sql, cause):
    async with Store.open(path):
        pass
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(sql)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=cause):
        await Store.open(path).__aenter__()
    assert path.read_bytes() == before


async def test_actions_that_arrive_together_have_their_servers_size_counted_once(tmp_path, monkeypatch):
    async with Store.open(tmp_path / "bot.sqlite3") as store:
        connect, opened = sqlite3.connect, []
        monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: opened.append(1) or connect(*args, **options))
        await asyncio.gather(*[store.quota.take(1, 10) for _ in range(50)])
        assert len(opened) == 1
