import os
import sqlite3
import stat
import time
from contextlib import closing

import pytest

from bot import upkeep
from bot.settings import Settings
from db import backups, file
from db.store import Store
from tests.standin import Bot


async def katharsys(discord, bot, *args):
    command = Bot(discord, bot.database.parent, args=args)
    return await command.run(), command.output


async def test_back_up_while_running_and_restore_over_a_damaged_file(discord, bot):
    ana, channel = discord.person("Ana"), await discord.channel("game")
    await ana.slash(channel, "character create", name="Zia")
    assert "no backup yet" in (await katharsys(discord, bot, "doctor"))[1]
    assert (await katharsys(discord, bot, "backup"))[0] == 0
    (backup,) = backups.listed(bot.database)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "backups is sound" in (await katharsys(discord, bot, "doctor"))[1]
    assert "stop that one first" in (await katharsys(discord, bot, "restore", backup.name))[1]

    await bot.terminate()
    bot.database.write_bytes(b"garbage " * 1000)
    assert "PROBLEM" in (await katharsys(discord, bot, "doctor"))[1]
    assert "choose another backup" in (await katharsys(discord, bot, "restore", str(bot.database)))[1]
    assert backup.name in (await katharsys(discord, bot, "restore"))[1]
    assert (await katharsys(discord, bot, "restore", backup.name))[0] == 0
    assert backups.listed(bot.database, "replaced")[0].read_bytes().startswith(b"garbage")
    await bot.start()
    assert "Zia" in (await ana.slash(channel, "character show")).text


async def test_daily_backups_rotate_and_others_stay(tmp_path):
    settings = Settings("", tmp_path / "k.sqlite3", backups_kept=2, burst=1, mutagenesis=True)
    async with Store.open(settings.database):
        backups.back_up(settings.database, "manual")
        made = set()
        for _ in range(4):
            upkeep.back_up_if_due(settings)
            upkeep.back_up_if_due(settings)
            made.add(newest := backups.listed(settings.database, "daily")[-1])
            os.utime(newest, (0, 0))
    assert backups.listed(settings.database, "daily") == sorted(made)[2:]
    assert len(backups.listed(settings.database)) == 3


async def test_a_migration_is_preceded_by_a_backup(tmp_path, monkeypatch):
    path, script = tmp_path / "k.sqlite3", tmp_path / "999_more.sql"
    async with Store.open(path):
        pass
    script.write_text("CREATE TABLE more (id);")
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, script])
    monkeypatch.setattr(file, "VERSION", file.VERSION + 1)
    async with Store.open(path):
        pass
    for database, tables in ((path, 1), (backups.listed(path, "version-*")[0], 0)):
        with closing(sqlite3.connect(database)) as connection:
            assert connection.execute("SELECT count(*) FROM sqlite_master WHERE name = 'more'").fetchone() == (tables,)


async def test_a_backup_from_the_future_stops_no_daily_one_and_doctor_names_it(discord, tmp_path):
    doctor = Bot(discord, tmp_path, args=["doctor"])
    settings = Settings("", doctor.database, backups_kept=1, burst=1, mutagenesis=True)
    async with Store.open(settings.database):
        made = backups.back_up(settings.database, "daily")
    future = made.rename(made.with_name("2999-01-01-000000-000000-daily.sqlite3"))
    os.utime(future, (time.time() + 30 * 86400,) * 2)
    assert await doctor.run() == 1
    assert f"PROBLEM {future} is dated in the future" in doctor.output
    upkeep.back_up_if_due(settings)
    (kept,) = backups.listed(settings.database)
    assert kept != future


async def test_what_a_killed_backup_or_restore_left_is_removed_at_the_next_start(tmp_path):
    path = tmp_path / "k.sqlite3"
    async with Store.open(path):
        backup = backups.back_up(path, "manual")
    left = [backup.with_suffix(".partial"), backup.with_suffix(".partial-wal"), tmp_path / "k.sqlite3.restoring"]
    for each in left:
        each.touch()
    async with Store.open(path):
        assert [each for each in (backup, *left) if each.exists()] == [backup]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.parametrize("command", ["backup", "restore", "restore on a new machine", "doctor", "start"])
async def test_root_leaves_no_files_among_the_service_users(discord, tmp_path, command):
    database = tmp_path / "state" / "k.sqlite3"
    async with Store.open(database):
        backup = backups.back_up(database, "manual")
    if "new machine" in command:
        database.unlink()
    before = {database.parent, *database.parent.rglob("*")}
    for path in before:
        os.chown(path, 61234, 61234)
    args = {"restore": ["restore", str(backup)], "start": []}.get(command.split()[0], [command])
    root = Bot(discord, tmp_path, args=args, env={"DATABASE_PATH": database})
    assert await root.run() == 1
    assert "belongs to user 61234; run katharsys as that user" in root.output
    assert {database.parent, *database.parent.rglob("*")} == before
    assert {path.stat().st_uid for path in before} == {61234}
