"""The process dies in the middle of play."""

import asyncio
import itertools
import signal
import time

from tests.standin import Bot
from tests.trials.audit import is_stored, journal
from tests.trials.length import times
from tests.trials.mixed_play import MixedPlay

KILLS_A_SEATING = 20


def signal_at_answer(discord, bot, number, count):
    """Signal the bot while it still waits to hear that its `count`th answer has arrived."""
    answers = itertools.count(1)
    sent = asyncio.get_running_loop().create_future()

    def on_answer(reply):
        if next(answers) >= count and not reply.private and not sent.done():
            bot.signal(number)
            sent.set_result(time.monotonic())

    discord.on_answer = on_answer
    return sent


async def kill_in_play(play, bot, *, at_an_answer):
    playing = asyncio.create_task(play.run())
    if at_an_answer:
        await asyncio.wait_for(signal_at_answer(play.discord, bot, signal.SIGKILL, play.random.randint(1, 60)), 30)
    else:
        await asyncio.sleep(play.random.uniform(0, 0.15))
    await bot.kill()
    await playing


async def test_no_answered_action_is_lost_to_a_kill(discord, bot, figures):
    play, kills, repeated = MixedPlay(discord), times(3, 200), 0
    for kill in range(kills):
        if kill % KILLS_A_SEATING == 0:
            await play.seat(tables=3)
        await kill_in_play(play, bot, at_an_answer=kill % 2 == 0)
        await bot.start()
        for reply in play.answered[-5:]:
            await discord.gateway.dispatch("INTERACTION_CREATE", reply.payload())
            repeated += 1
        if kill % KILLS_A_SEATING == KILLS_A_SEATING - 1 or kill == kills - 1:
            await bot.kill()
            assert play.lost(bot) == []
            await bot.start()
    answered, stored = len(play.answered), len(journal(bot))
    figures |= {"kills": kills, "answered": answered, "stored": stored, "delivered again": repeated, "lost": 0}


async def test_the_trial_catches_a_bot_that_replies_before_it_commits(discord, tmp_path, figures):
    async with Bot(discord, tmp_path, module="tests.trials.hasty_bot") as bot:
        play = MixedPlay(discord)
        await play.seat(tables=3)
        await discord.until(lambda: all(is_stored(bot, reply) for reply in play.answered))
        for kills in range(1, 41):
            await kill_in_play(play, bot, at_an_answer=True)
            if lost := play.lost(bot):
                figures |= {"kills": kills, "lost": len(lost)}
                break
            await bot.start()
    assert lost


async def test_a_stop_under_load_finishes_what_is_in_hand(discord, bot, figures):
    play, stops, slowest = MixedPlay(discord), times(1, 10), 0
    for stop in range(stops):
        if stop:
            await bot.start()
        await play.seat(tables=4)
        playing = asyncio.create_task(play.run())
        sent = await asyncio.wait_for(signal_at_answer(discord, bot, signal.SIGTERM, 30), 30)
        assert await bot.wait() == 0
        slowest = max(slowest, time.monotonic() - sent)
        await playing
        assert play.lost(bot) == []
    stored = {entry.interaction for entry in journal(bot)}
    unseen = [reply for reply in discord.replies.values() if reply.id in stored and not reply.message]
    figures |= {"stops": stops, "ms at most": round(slowest * 1000), "stored": len(stored), "unanswered": len(unseen)}
    assert slowest < 5
    assert unseen == []
