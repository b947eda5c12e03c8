"""A kill or a full disk strikes during long work. After a restart it is whole or absent, and deleted text is gone."""

import asyncio
import json
import random
import secrets
import time
from contextlib import suppress

import psutil
import pytest

from db import backups
from tests.files import on_disk, with_rolls
from tests.standin import Bot, NoReply, Upload
from tests.trials.audit import query
from tests.trials.group import gather_group
from tests.trials.length import times

ENTRIES = times(600, 3000)
STRIKES = times(1, 50)
UNFINISHED = "SELECT 1 FROM jobs WHERE id"  # but for a compaction


@pytest.fixture
async def bot(discord, tmp_path):
    """These faults belong in the log, with their tracebacks."""
    async with Bot(discord, tmp_path) as bot:
        yield bot


class Campaign:
    """A table, and a file for it whose history is Ana's rolls in a thread, each with the same unique note."""

    async def prepare(self, discord, bot, *, imported):
        self.discord, self.bot, self.note = discord, bot, f"note-{secrets.token_hex(8)}"
        self.group = group = await gather_group(discord)
        self.thread, self.admin = await group.channel.thread("cellar"), discord.person("Admin", manage_channels=True)
        (export,) = (await last_message(group.gm.slash(group.channel, "table export"))).files.values()
        rolls = [(self.thread.id, group.ana.id, self.note + "." * (n % 300)) for n in range(ENTRIES)]
        file = Upload("table.zip", with_rolls(export.data, rolls))
        self.question = await last_message(group.gm.slash(group.channel, "table import", file=file))
        if imported:
            await (await self.importing())()
            assert self.entries(group.channel) == ENTRIES
        return self

    async def importing(self):
        async def start():
            reply = await self.group.gm.click(self.question, "Replace the table")
            await self.discord.until(lambda: reply.followups or self.bot.exited, 60)

        return start

    async def linking(self):
        return lambda: self.group.gm.slash(self.thread, "table link", alone=True)

    async def deleting(self):
        offer = await last_message(self.admin.slash(self.group.channel, "table delete"))
        return lambda: self.admin.click(offer, "Delete the table")

    async def erasing(self):
        ana = self.group.ana
        sure = await ana.click(await ana.slash(self.group.channel, "privacy"), "Delete mine")
        return lambda: ana.click(sure, "Delete all my data")

    def entries(self, table):
        ledgers = query(self.bot, "SELECT data FROM entities WHERE table_id = ? AND kind = 'ledger'", table.id)
        logs = [table.id, *(log for (ledger,) in ledgers for log in json.loads(ledger).get("logs", ()))]
        sql = "SELECT count(*) FROM journal WHERE table_id IN (SELECT value FROM json_each(?)) AND instr(entry, ?)"
        return query(self.bot, sql, json.dumps(logs), self.note)[0][0]

    def outcome(self):
        """Entries at the table and at the thread, whether Zia and a link are there, and whether the note is on disk."""
        sql = "SELECT count(*) FROM entities WHERE table_id = ? AND instr(data, ?)"
        zia, link = (query(self.bot, sql, self.group.channel.id, text)[0][0] for text in ('"Zia"', '"alone"'))
        noted = self.note.encode() in on_disk(self.bot.database)
        return self.entries(self.group.channel), self.entries(self.thread), zia, link, noted


IN_PLAY = (ENTRIES, 0, 1, 0, True)
OUTCOMES = {
    "importing": {(0, 0, 1, 0, False): "absent", IN_PLAY: "whole"},
    "linking": {IN_PLAY: "absent", (0, ENTRIES, 1, 1, True): "whole"},
    "deleting": {IN_PLAY: "absent", (0, 0, 0, 0, False): "whole"},
    "erasing": {IN_PLAY: "absent", (0, 0, 0, 0, False): "whole"},
}


async def last_message(asking):
    reply = await asking
    await reply.channel.discord.settle(0.05)
    return [reply.message, *reply.followups][-1]


async def attempt(start):
    with suppress(NoReply):
        await start()


@pytest.mark.parametrize("fault", ["kill", "full disk"])
@pytest.mark.parametrize("work", OUTCOMES)
async def test_long_work_is_whole_or_absent(discord, bot, figures, work, fault):
    chance, duration = random.Random(), None
    figures |= {"whole": 0, "absent": 0, "with a job unfinished": 0}
    for _ in range(1 + STRIKES):
        campaign = await Campaign().prepare(discord, bot, imported=work != "importing")
        start, began = await getattr(campaign, work)(), time.perf_counter()
        if duration is None:  # Once undisturbed, to learn how long it takes.
            await start()
            await discord.until(lambda: not query(bot, UNFINISHED), 60)
            duration = time.perf_counter() - began
            await bot.restart()
            assert OUTCOMES[work].get(campaign.outcome()) == "whole", campaign.outcome()
            continue
        working = asyncio.create_task(attempt(start))
        await asyncio.sleep(chance.uniform(0, duration))
        if fault == "full disk":
            process = psutil.Process(bot.pid)
            process.rlimit(psutil.RLIMIT_FSIZE, (chance.randrange(200_000), process.rlimit(psutil.RLIMIT_FSIZE)[1]))
            await asyncio.wait([working], timeout=5)
            await asyncio.sleep(0.05)
        await bot.kill()
        await working
        figures["with a job unfinished"] += bool(query(bot, UNFINISHED))
        await bot.start()
        assert query(bot, "SELECT * FROM jobs") == []
        assert campaign.outcome() in OUTCOMES[work]
        figures[OUTCOMES[work][campaign.outcome()]] += 1
    assert query(bot, "PRAGMA integrity_check") == [("ok",)]
    assert query(bot, "SELECT DISTINCT table_id FROM journal WHERE table_id NOT IN (SELECT id FROM tables)") == []


@pytest.mark.parametrize("fault", ["kill", "full disk"])
async def test_a_backup_is_whole_or_absent(discord, bot, figures, fault):
    for _ in range(times(2, 4)):
        await Campaign().prepare(discord, bot, imported=True)
    chance, folder = random.Random(), bot.database.with_name("bot-backups")
    figures |= {"whole": 0, "absent": 0, "with an unfinished file": 0}
    for _ in range(STRIKES):
        command = Bot(discord, bot.folder, args=["backup"])
        running = asyncio.create_task(command.run())
        if fault == "kill":
            await discord.until(lambda: list(folder.glob("*.partial")) or running.done(), 30)  # noqa: B023
            await asyncio.sleep(chance.uniform(0, 0.03))
            await command.kill()
        else:
            await discord.until(lambda: command.spawned)  # noqa: B023
            psutil.Process(command.pid).rlimit(
                psutil.RLIMIT_FSIZE, (chance.randrange(bot.database.stat().st_size),) * 2
            )
            assert (await running, "disk has room" in command.output) == (1, True)
        await running
        figures["with an unfinished file"] += bool(list(folder.glob("*.partial*")))
        await bot.restart()
        made = backups.listed(bot.database)
        assert [path for path in folder.iterdir() if path not in made and path.name != ".lock"] == []
        assert [backups.fault_of(path) for path in made] == [None] * len(made)
        figures["whole" if made else "absent"] += 1
        for path in made:
            path.unlink()
