"""Two shards, and one user who floods the bot."""

import asyncio
import sqlite3
from contextlib import closing

from tests.standin import Bot, StandIn
from tests.trials.audit import audit
from tests.trials.group import gather_group, in_full, public
from tests.trials.length import times

BURST = 600


async def test_two_shards_serve_a_server_each(tmp_path):
    async with StandIn(deadline=60, shards=2) as discord, Bot(discord, tmp_path) as bot:
        groups = [await gather_group(discord, guild) for guild in discord.guilds]
        first, second = groups
        assert len({discord.gateway.shard_of(group.channel.guild_id) for group in groups}) == 2
        async with discord.gateway.outage(second.channel.guild_id):
            waiting = asyncio.create_task(second.gm.slash(second.channel, "initiative start"))
            assert public(await first.gm.slash(first.channel, "initiative start"))
        assert public(await waiting)
        await discord.until(lambda: all(group.channel.pins for group in groups))
        assert (discord.gateway.identifies, discord.gateway.resumes, discord.syncs) == (2, 1, 1)
        assert await bot.terminate() == 0
    assert {entry.channel for entry in audit(bot)} == {group.channel.id for group in groups}
    with closing(sqlite3.connect(bot.database)) as database:
        stored = set(database.execute("SELECT guild, id FROM tables"))
    assert stored == {(group.channel.guild_id, group.channel.id) for group in groups}
    assert "Traceback" not in bot.output, bot.output


async def test_a_flood_is_refused_while_other_tables_play(discord, bot, figures):
    flooded, *others = [await gather_group(discord) for _ in range(3)]
    flood, elsewhere = [], []
    for _ in range(times(9, 100)):
        rolls = [flooded.ana.slash(flooded.channel, "roll", dice=6) for _ in range(100)]
        checks = [group.ben.slash(group.channel, "check", skill="Arts") for group in (flooded, *others)]
        replies = await asyncio.gather(*map(in_full, rolls + checks))
        flood += replies[: len(rolls)]
        elsewhere += replies[len(rolls) :]
    refused = [reply for reply in flood if not public(reply)]
    assert all(map(public, flood[: BURST - 1] + elsewhere))
    assert refused
    assert all("too fast" in reply.text for reply in refused)
    assert not {reply.id for reply in refused} & {entry.interaction for entry in audit(bot)}
    assert (await flooded.ana.autocomplete(flooded.channel, "check", "skill", "mob")).choices
    figures |= {"rolls by one user": len(flood), "refused": len(refused), "answers to others": len(elsewhere)}
