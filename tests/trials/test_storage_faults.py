"""The disk fills, or the database is locked or damaged. Users hear that nothing changed, and it is true."""

import asyncio
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.standin import Bot
from tests.trials.audit import audit, is_stored, query
from tests.trials.group import gather_group, in_full, public
from tests.trials.length import times

UNCHANGED = "nothing was changed"


@pytest.fixture
async def bot(discord, tmp_path):
    """These faults belong in the log, with their tracebacks."""
    async with Bot(discord, tmp_path) as bot:
        yield bot


async def spend_ego(group):
    return await in_full(group.ana.slash(group.channel, "condition", ego="-1"))


async def sheet(group):
    return (await group.ana.slash(group.channel, "character show")).text


def damage(bot, table):
    """Overwrite a table's first page, and give the file as it was."""
    ((page, size),) = query(
        bot, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", table
    )
    sound = bot.database.read_bytes()
    bot.database.write_bytes(sound[: (page - 1) * size] + b"\xff" * size + sound[page * size :])
    return sound


async def test_a_full_disk(discord, bot, figures):
    groups = [await gather_group(discord) for _ in range(3)]
    process, log = psutil.Process(bot.pid), bot.database.with_name(bot.database.name + "-wal")
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    fills, refused = times(2, 50), 0
    for fill in range(fills):
        empty_the_log(bot)
        # The room left differs each time, so that the write is cut at another place.
        process.rlimit(psutil.RLIMIT_FSIZE, (log.stat().st_size + 3001 * fill % 60_000, unlimited[1]))
        for _ in range(20):
            asked = [each.slash(group.channel, "gear money", amount="+1") for group in groups for each in group.players]
            replies = await asyncio.gather(*map(in_full, asked))
            assert all(is_stored(bot, reply) != (UNCHANGED in reply.text) for reply in replies), replies
            if failed := sum(UNCHANGED in reply.text for reply in replies):
                break
        assert failed
        refused += failed
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        assert public(await in_full(groups[0].ana.slash(groups[0].channel, "gear money", amount="+1")))
    await bot.kill()
    figures |= {"fills": fills, "refused": refused, "stored": len(audit(bot))}


def empty_the_log(bot):
    with closing(sqlite3.connect(bot.database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def test_a_locked_database(discord, bot):
    group = await gather_group(discord)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert UNCHANGED in (await spend_ego(group)).text
    assert "Ego\N{NO-BREAK SPACE}**10/10**" in await sheet(group)
    assert public(await spend_ego(group))
    assert "Ego\N{NO-BREAK SPACE}**9/10**" in await sheet(group)
    audit(bot)


async def test_a_damaged_database(discord, bot):
    group = await gather_group(discord)
    assert await bot.terminate() == 0

    sound = damage(bot, "journal")
    said = len(bot.stderr)
    assert await bot.run() == 1
    assert "restore a backup" in bot.stderr[said:]
    assert "Traceback" not in bot.output

    bot.database.write_bytes(sound)
    damage(bot, "entities")
    await bot.start()
    assert UNCHANGED in (await spend_ego(group)).text
    assert await bot.terminate() == 0

    bot.database.write_bytes(sound)
    await bot.start()
    assert public(await spend_ego(group))
    assert "Ego\N{NO-BREAK SPACE}**9/10**" in await sheet(group)
    audit(bot)
