"""What Discord and its apps do that a simulator hides, on the real process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.trials.group import gather_group


@pytest.fixture
async def group(discord, bot):
    return await gather_group(discord)


def forbidden(discord):
    return [request for request in discord.requests if request.status == 403]


async def select_until_reset(person, card, value):
    def edits():
        return (card.message.current or card.message).edits

    before, reply = edits(), await person.select(card, value)
    await person.discord.until(lambda: edits() > before)
    return reply


async def test_the_first_answer_leaves_the_others_pinged(discord, group):
    call = await group.gm.slash(group.channel, "request", skill="Arts", who="Zia, Fendi")
    await group.ana.click(call, "Roll")
    await discord.until(lambda: "Yet to roll: Fendi" in call.message.current.text)
    assert group.ben.id in call.message.current.pings


async def test_a_form_shows_the_sheet_as_it_is_now_and_outlives_a_restart(bot, group):
    ana, channel = group.ana, group.channel
    await ana.slash(channel, "character set")
    await ana.slash(channel, "character set", traits="Mobility 5")
    form = await ana.slash(channel, "character set")
    await bot.restart()
    assert not (await ana.submit(form)).failed
    assert "Mobility 5 = 9 dice" in (await ana.slash(channel, "check", skill="Mobility")).text


@pytest.mark.parametrize("public", [False, True])
async def test_a_sheet_rolls_one_skill_again_and_again(bot, group, public):
    """The roll is the first response, unless that is the only way left to reset the menu."""
    sheet = await group.ana.slash(group.channel, "character show", public=public)
    for restart, calls in ((False, 1), (True, 2), (False, 1)):
        if restart:
            await bot.restart()
        roll = await select_until_reset(group.ana, sheet, "mobility")
        assert ("AGI+Mobility" in roll.text, roll.private, roll.calls) == (True, False, calls)


async def test_a_menu_is_reset_after_a_refusal(group):
    sheet = await group.ana.slash(group.channel, "character show", public=True)
    for _ in range(2):
        assert "not yours" in (await select_until_reset(group.ben, sheet, "mobility")).text


async def test_a_menu_that_turns_its_page_costs_one_call(group):
    page = await group.ana.slash(group.channel, "help")
    assert (await group.ana.select(page, "Initiative")).calls == 1


async def test_a_file_arrives_over_a_slow_line(group):
    group.channel.uplink = 10
    for command in ("table export", "log export", "character export"):
        reply = await (group.ana if "character" in command else group.gm).slash(group.channel, command)
        assert (len(reply.files), reply.private, reply.failed) == (1, True, False)


async def test_a_plain_roll_costs_one_call(discord, group):
    await discord.settle(1.2)
    before = len(discord.requests)
    await group.ana.slash(group.channel, "roll", dice=4)
    await group.ana.click(await group.ana.slash(group.channel, "check", skill="Arts"), "Roll again")
    await discord.settle(1.2)
    assert len(discord.requests) == before + 3


async def test_spent_buttons_grey_out_after_a_restart_too(discord, bot, group):
    await group.ana.slash(group.channel, "condition", ego="-1")
    undone = await group.ana.slash(group.channel, "undo")
    question = await group.cleo.slash(group.channel, "character delete", character="Colton")
    await bot.restart()
    assert "Brought back" in (await group.ana.click(undone, "Redo")).text
    assert "has been deleted" in (await group.cleo.click(question, "Delete")).text
    await discord.until(lambda: undone.message.current.buttons == question.message.current.buttons == [])


async def test_a_live_card_whose_edit_met_a_503_catches_up(discord, group):
    card = await group.gm.slash(group.channel, "request", skill="Arts", who="Zia")
    await discord.settle(0.4)
    fault = discord.fail("PATCH", f"/channels/.*/{card.message.id}", 503)
    await group.ana.slash(group.channel, "check", skill="Arts")  # A press would edit the card in its own response.
    await discord.until(lambda: "All have rolled" in card.message.current.text, 15)
    assert fault.hit.is_set()


async def test_a_tracker_in_a_private_thread_catches_up_when_the_bot_is_mentioned(discord, group):
    thread = await group.channel.thread("cellar", private=True)
    tracker = await group.gm.slash(thread, "initiative start", who="Zia")
    assert "mention @Bot" in tracker.text.replace("\\", "")
    for wounds in "123":
        await group.ana.slash(group.channel, "condition", flesh=wounds)
    await discord.settle(0.5)
    await thread.mention_bot()
    await discord.until(lambda: thread.pins and "Flesh\N{NO-BREAK SPACE}3/6" in thread.pins[0].text, 10)
    assert "mention" not in thread.pins[0].text
    assert len(forbidden(discord)) <= 3


async def test_a_tracker_is_pinned_once_that_is_allowed(discord, group):
    group.channel.deny("pin_messages")
    await group.gm.slash(group.channel, "initiative start")
    await discord.settle()
    group.channel.grant("pin_messages")
    await discord.until(lambda: group.channel.pins, 10)
    assert forbidden(discord) == []


async def let_a_day_pass(bot):
    """The table's deadline becomes overdue while the bot is down."""
    await bot.terminate()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute(
            "UPDATE entities SET data = json_set(data, '$.restarted', 1, '$.began', json_object(("
            "SELECT CAST(json_extract(data, '$.turn_token') AS TEXT) FROM entities "
            "WHERE json_extract(data, '$.turn_token')), 1)) WHERE json_extract(data, '$.restarted')"
        )
        database.execute("UPDATE tables SET due = 1")
    await bot.start()


def is_due(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT max(due) FROM tables").fetchone()[0]


@pytest.mark.parametrize("private", [True, False])
async def test_no_turn_passes_where_the_bot_cannot_post_and_timers_resume_with_access(discord, bot, group, private):
    thread = await group.channel.thread("cellar", private=private)
    if not private:
        group.channel.deny("send_messages_in_threads")
    settings = await group.gm.slash(thread, "table settings", deadline="1 day")
    assert ("this private thread" if private else "Send Messages in Threads") in settings.text
    await group.gm.slash(thread, "initiative start", who="Zia, Fendi")
    await group.gm.slash(thread, "initiative begin", faces="44444 411")
    await let_a_day_pass(bot)
    await discord.until(lambda: not is_due(bot))
    await bot.restart()
    seen = len(thread.messages)

    await (thread.mention_bot() if private else asyncio.sleep(0, group.channel.grant("send_messages_in_threads")))
    (call,) = await discord.until(lambda: thread.messages[seen:])
    assert (call.pings, "deadline has passed" in call.text) == ({group.ana.id}, False)
    assert await discord.until(lambda: is_due(bot)) > 1  # The timers are stored once the call has arrived.
    assert [request for request in forbidden(discord) if request.method == "POST"] == []
