"""Discord misbehaves. A stored result is still shown once, and no request is repeated without end."""

import asyncio
import sqlite3
from contextlib import closing

from cogs.boundary.live import RETRIES
from tests.trials.audit import audit, is_stored
from tests.trials.group import gather_group
from tests.trials.length import times

TRIES = 5
"""discord.py gives up after this many."""
FOR_GOOD = 10_000
UNKNOWN_INTERACTION = 10062


def cards(channel, text="CHA+Arts"):
    return [message for message in channel.messages if text in message.text]


def refusals(discord, channel, status=403):
    return [each for each in discord.requests if each.status == status and f"/{channel.id}/" in each.path]


def expire(discord, count=1):
    discord.fail("POST", "/callback", 404, UNKNOWN_INTERACTION, times=count)


async def shown_once(discord, bot, channel, asking):
    waiting = asyncio.ensure_future(asking)
    await discord.until(lambda: cards(channel), 40)
    waiting.cancel()
    reply = channel.latest_reply
    await discord.settle(0.1)
    assert (len(cards(channel)), is_stored(bot, reply)) == (1, True)
    return [request.status for request in discord.requests if reply.token in request.path]


async def test_a_result_is_shown_once_whatever_becomes_of_its_reply(discord, bot):
    async def check():
        group = await gather_group(discord)
        return lambda: shown_once(discord, bot, group.channel, group.ana.slash(group.channel, "check", skill="Arts"))

    roll = await check()
    discord.fail("POST", "/callback", 429, times=2)
    assert await roll() == [429, 429, 204]

    roll = await check()
    discord.fail("POST", "/callback", 429, times=TRIES)
    assert await roll() == [429] * TRIES

    roll = await check()
    expire(discord)
    assert await roll() == [404]

    roll, errors = await check(), times(1, TRIES)
    discord.fail("POST", "/callback", 502, times=errors)
    assert await roll() == [*[502] * errors, 204][:TRIES]

    roll, discord.deadline = await check(), 0.2
    discord.delay("POST", "/callback", 0.3)
    assert await roll() == [404]


async def test_a_reply_that_arrived_despite_an_error_is_carried_on_from(discord, bot):
    group = await gather_group(discord)
    discord.fail("POST", "/callback", 502, takes_effect=True)
    tracker = await group.gm.slash(group.channel, "initiative start")
    await discord.until(lambda: group.channel.pins, 20)
    assert [message.id for message in cards(group.channel, "Round 1")] == [tracker.message.id]


async def test_so_is_a_deferral(discord, bot):
    group = await gather_group(discord)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        fault = discord.fail("POST", "/callback", 502, takes_effect=True)
        rolling = asyncio.create_task(group.ana.slash(group.channel, "check", skill="Arts"))
        await asyncio.wait_for(fault.hit.wait(), 20)
    await shown_once(discord, bot, group.channel, rolling)


async def test_a_dropped_gateway_resumes_and_replayed_events_count_once(discord, bot, figures):
    group, drops = await gather_group(discord), times(2, 50)
    channel = group.channel
    for _ in range(drops):
        before = await group.ana.slash(channel, "check", skill="Arts")
        async with discord.gateway.outage(channel.guild_id):
            await discord.gateway.dispatch("INTERACTION_CREATE", before.payload())
            missed = asyncio.gather(*(player.slash(channel, "check", skill="Arts") for player in group.players))
            await asyncio.sleep(0)
            # The first of them is replayed after its three seconds.
            expire(discord)
        await missed
    await discord.until(lambda: len(cards(channel)) >= 4 * drops)
    await discord.settle(0.1)
    assert len(cards(channel)) == sum(entry.action == "check" for entry in audit(bot)) == 4 * drops
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, drops)
    figures |= {"drops": drops, "rolls stored and shown once": 4 * drops}


async def test_forbidden_posts_and_pins_are_not_tried_again(discord, bot, figures):
    group, tries = await gather_group(discord), times(4, 100)
    channel, ana = group.channel, group.ana
    channel.deny("send_messages", "pin_messages")
    ana.dm.deny("send_messages")
    for _ in range(tries):
        expire(discord, 2)
        assert is_stored(bot, await ana.slash(channel, "check", skill="Arts"))
        assert is_stored(bot, await ana.slash(channel, "check", skill="Arts", secret=True))
        await group.gm.slash(channel, "initiative start")
        await discord.until(lambda: refusals(discord, ana.dm))
        await group.gm.slash(channel, "initiative end")
    assert await bot.terminate() == 0
    assert refusals(discord, channel) == []
    assert len(refusals(discord, ana.dm)) == 1
    figures |= {"posts, DMs and pins wanted": 3 * tries, "refused": 1}


async def test_play_goes_on_wherever_the_tracker_cannot_be_edited(discord, bot):
    group = await gather_group(discord)
    places = [await group.channel.thread(name) for name in ("deleted", "archived", "locked", "hidden", "failing")]
    deleted, archived, locked, hidden, failing = places
    trackers = {}
    for thread in places:
        trackers[thread] = (await group.gm.slash(thread, "initiative start", who="Marauder")).message
    await discord.until(lambda: all(thread.pins for thread in places))
    deleted.remove(trackers[deleted])
    await archived.archive()
    await locked.lock()
    hidden.deny("view_channel")
    discord.fail("PATCH", f"/{failing.id}/", 503, times=FOR_GOOD)

    changes = times(2, 10)
    for change in range(1, changes + 1):
        for thread in places:
            assert is_stored(bot, await group.gm.slash(thread, "initiative add", who=f"Rat {change}", dice=3))
        await discord.until(lambda n=change: deleted.pins and f"Rat {n}" in deleted.pins[0].text, 20)
    assert await bot.terminate() == 0
    assert (len(refusals(discord, locked)), len(refusals(discord, hidden))) == (1, 1)
    assert 1 <= len(refusals(discord, archived, 400)) <= changes + 1
    assert 1 <= len(refusals(discord, failing, 503)) <= (changes + 1) * (1 + len(RETRIES))
    assert len(deleted.pins) == 1
