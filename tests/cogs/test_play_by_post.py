import re
from datetime import timedelta

import discord
import pytest


async def fight(table, **settings):
    """Zia is up, then Fendi, Colton and the Marauder."""
    await table.gm("table settings", **settings)
    await table.gm("initiative start", who="players, Marauder")
    table.dice("444", "44", "4")
    return await table.gm("initiative begin")


@pytest.mark.parametrize(
    ("typed", "shown"), [("90m", "1 hour 30 minutes"), ("1,5 Days", "1 day 12 hours"), ("1d 2h", "1 day 2 hours")]
)
async def test_times_as_people_type_them(table, typed, shown):
    assert f"Deadline: {shown}" in await table.gm("table settings", deadline=typed)
    assert "with its unit" in await table.gm.refused("table settings", deadline="12")


async def test_nothing_expires_by_itself(table):
    await fight(table, pace="live")
    assert (await table.wait(24 * 60)).messages == []


async def test_whoever_holds_up_a_turn_is_reminded_three_times(table):
    await fight(table, pace="play-by-post")
    assert (await table.wait(23)).messages == []
    reminders = await table.wait(24 * 9)
    assert (len(reminders.messages), reminders.pings) == (3, {table.ana.id})
    await table.ana.click(reminders, "End turn")
    assert (await table.wait(25)).pings == {table.ben.id}


async def test_a_deadline_passes_a_players_turn_but_never_the_gms(table):
    assert "Deadline <t:" in await fight(table, deadline="2 days")
    passed = await table.wait(49)
    assert "the turn of Zia is over" in passed
    assert passed.pings == {table.ben.id}
    await table.wait(24 * 30)
    assert "▸  0 Marauder" in table.tracker()


async def test_a_deadline_takes_the_standing_orders(table):
    await table.ana("orders", defend="dodge", when="at the deadline")
    await table.ben("orders", ego="2", when="at the deadline")
    await table.gm("table settings", deadline="1d")
    table.dice("44")
    assert (await table.cleo("attack", target="Zia")).pings == {table.ana.id}
    await table.gm("request", skill="Perception", who="Fendi")
    await table.ana("opposed", skill="Arts", opponent="Colton")
    await table.gm("initiative start", who="Fendi")
    late = await table.wait(25)
    for told in ("Zia · Dodge", "Fendi · INS+Perception", "A tie", "Ego 2 = 5 dice"):
        assert told in late
    assert "roll initiative" in table.tracker()


async def test_after_a_long_outage_each_timer_fires_once(table):
    await fight(table, reminder="1h", deadline="1d")
    before = len(table.channel.history())
    await table.restart(hours_down=24 * 20)
    assert len(table.channel.history()) == before + 1
    assert "▸  2 Fendi" in table.tracker()


async def test_a_pause_stops_every_timer_and_gives_the_time_back(table):
    await fight(table, reminder="5h", deadline="1d")
    await table.gm("complex start", name="Dig", threshold=9, deadline="2h")
    await table.wait(1)
    await table.gm("table settings", paused=True)
    assert (await table.wait(24 * 9)).messages == []
    await table.gm("table settings", paused=False)
    assert (await table.wait(0.9)).messages == []
    assert "Failed: out of time" in await table.wait(0.2)
    assert "Yet to roll" in await table.gm("complex adjust", deadline="off")


async def test_the_bot_does_not_play_on_alone_for_ever(table):
    await table.gm("table settings", deadline="1h")
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative begin")
    assert len((await table.wait(24 * 5)).messages) == 20
    await table.ana("roll", dice=1)
    assert "deadline has passed" in await table.wait(1.1)


async def test_with_standing_orders_and_block_turns_a_round_costs_one_post_each(table):
    dev = table.person("Dev")
    await dev("character create", name="Etta")
    players = [dev, table.cleo, table.ana, table.ben]
    for player in players:
        await player("orders", ego="0", defend="dodge")
    await table.gm("table settings", block_turns=True)
    assert not (await table.gm("initiative start", who="players, Marauder")).pings
    table.dice("664", "44", "4")
    call = await table.gm("initiative begin")
    assert call.pings == {player.id for player in players}
    assert "Whom does Fendi attack?" in await table.ben.click(call, "Attack")
    for done, player in enumerate(players):
        assert table.tracker().text.count("▸") == 4 - done
        await player("attack", target="Marauder", end_turn=True)
    call = await table.gm("initiative next")
    assert "Round 2 begins" in call
    assert "roll initiative" not in call


async def test_someone_away_is_not_waited_for(table):
    await table.gm("initiative start")
    table.dice("4")
    await table.ana("away")
    assert (await table.gm("initiative begin")).pings == {table.gm.id}
    assert (await table.gm("request", skill="Arts")).pings == {table.ben.id, table.cleo.id}
    await table.gm("initiative end")
    table.dice("44")
    assert "Hit" in await table.cleo("attack", target="Zia")
    assert "Zia" not in await table.gm("initiative start")


async def test_waiting_lists_this_table_and_mine_across_the_server(table):
    other = table.guild.create_text_channel("other")
    await table.ana.at(other)("character create", name="Etta")
    await table.ben.at(other)("table gm")
    await table.ben.at(other)("request", skill="Arts")
    await table.gm("request", skill="Arts", who="Fendi")
    mine, here = (await table.ana("waiting")).text.split("This table is waiting")
    assert "A requested roll: Fendi" in here
    assert f"<#{other.id}> A requested roll: Etta" in mine
    assert "Fendi" not in mine


async def test_a_long_note_is_prose_with_the_portrait(table):
    assert "https://" in await table.ana.refused("character portrait", address="javascript:x")
    await table.ana("character portrait", address="https://example.org/zia.png")
    prose = "She takes the wall at a run. " * 5 + "And *then*?"
    told, roll = (await table.ana("check", skill="Mobility", note=prose)).messages[0].embeds
    assert (told.thumbnail.url, told.description.count("wall")) == ("https://example.org/zia.png", 5)
    assert "wall" not in roll.description


async def test_the_tracker_comes_down_and_a_fight_can_be_fetched(table):
    await fight(table, pace="live")
    reply = await table.ana("initiative status", bring_down=True)
    assert table.tracker().messages[0].id == reply.messages[0].id
    gm = table.gm.at(thread := await table.thread("cellar"))
    ((label, value),) = (await gm.suggestions("table fetch", "from")).items()
    assert "Zia" in label
    await gm("table fetch", **{"from": value})
    assert "▸  3 Zia" in table.tracker(thread)
    assert table.channel.pinned_messages() == []


@pytest.mark.parametrize("how", ["archived", "locked", "deleted"])
async def test_an_archived_thread_wakes_and_a_locked_or_deleted_one_stops_its_timers(table, how):
    thread = await table.thread("cellar")
    await table.gm("table settings", reminder="1d", deadline="30h")
    await table.gm.at(thread)("request", skill="Arts")
    live = table.env.bot.get_channel(thread.id)
    await (live.delete() if how == "deleted" else live.edit(archived=True, locked=how == "locked"))
    sent = [r for r in (await table.wait(24 * 5)).requests if r.method == "POST"]
    assert len(sent) == (2 if how == "archived" else 0)
    assert table.query("SELECT due FROM tables") == [(None,)]


async def test_a_six_week_campaign_runs_to_its_end(table):
    """Cleo never posts. Ana and Ben post every other day, in a thread that keeps being archived."""
    thread = await table.thread("ruins")
    gm, ana, ben = (person.at(thread) for person in (table.gm, table.ana, table.ben))
    await gm("table settings", pace="play-by-post", deadline="3 days", block_turns=True)
    await ana("orders", ego="0", defend="passive")
    await ana("gear add", item="Pistol")
    await gm("character set", character="Marauder", traits="Flesh Wounds 30, Trauma 10")
    await gm("initiative start", who="players, Marauder")
    await gm("initiative begin")
    await gm("complex start", name="The vault", threshold=12, skills="Engineering", deadline="6 weeks")
    table.loaded.roll = lambda count: (4,) * min(count, 3) + (2,) * (count - 3)
    for day in range(0, 42, 2):
        await ben("initiative roll")
        await ana("attack", target="Marauder")
        await ben("complex roll")
        await ben("initiative next")
        if re.search("▸ +. Marauder", table.tracker(thread).text):
            await gm("initiative next")
        await table.env.bot.http.edit_channel(thread.id, archived=True)
        await (table.restart(hours_down=48) if day % 14 == 0 else table.wait(48))
        await table.env.bot.http.edit_channel(thread.id, archived=False)
    assert "Marauder · dead" in table.tracker(thread)
    assert "Complete" in await gm("complex status")
    assert "The fight is over" in await gm("initiative end")
    log = (await ana.download("log export"))["log.md"].decode()
    assert "the clock" in log
    assert "Cleo" not in log


async def test_reminders_and_waiting_name_each_request_and_answer_it(table):
    await table.gm("table settings", pace="play-by-post")
    for skill in ("Perception", "Stealth"):
        await table.gm("request", skill=skill, who="Zia", difficulty="1")
    reminder = await table.wait(25)
    assert reminder.buttons == ["Roll Perception", "Options", "Roll Stealth", "Options", "Remind me by daily DM"]
    assert "✗ Zia · Failure" in await table.ana.click(reminder, "Roll Perception")
    waiting = await table.ana("waiting")
    assert waiting.text.count("A requested roll: Zia · AGI+Stealth") == 1
    assert "All have rolled" in await table.ana.click(waiting, "Roll Stealth")


async def test_a_complex_check_calls_and_reminds_those_yet_to_roll(table):
    await table.gm("table settings", pace="play-by-post")
    started = await table.gm("complex start", name="Dig", threshold=20, skills="Force")
    assert started.pings == {table.ana.id, table.ben.id, table.cleo.id}
    await table.wait(20)
    await table.ana("complex roll")
    reminder = await table.wait(5)
    assert reminder.pings == {table.ben.id, table.cleo.id}
    assert "Fendi · Force" in await table.ben.click(reminder, "Contribute: Dig")


async def test_orders_are_given_by_menu(table):
    menus = await table.ana("orders")
    assert not (given := await table.ana.select(menus, "When attacked: Dodge")).private
    assert "When attacked: Dodge" in given
    assert "roll with 2 Ego" in await table.ana.select(menus, "Initiative: roll with 2")
    assert "at a deadline" in await table.ana.select(menus, "They apply at a deadline")


async def test_whoever_comes_back_is_told_where_they_stand(table):
    await table.ana("away")
    await table.gm("damage", amount=2, character="Zia")
    await table.gm("request", skill="Arts", who="Zia")
    back = await table.ana("away")
    assert back.public == "Ana is back."
    assert "Flesh Wounds 2/6" in back
    assert "Roll Arts" in back.buttons


@pytest.mark.parametrize("restart", [False, True])
async def test_a_roll_under_a_clock_that_was_ahead_delays_no_later_timer(table, monkeypatch, restart):
    with monkeypatch.context() as patch:
        ahead = discord.utils.utcnow() + timedelta(days=30)
        patch.setattr(discord.utils, "utcnow", lambda: ahead)
        await table.gm("table settings", deadline="2h")
    if restart:
        await table.restart()
    await table.gm("request", skill="Arts", who="Zia")
    assert "deadline has passed" not in await table.wait(1.5)
    await table.ben("condition", ego="-1")
    assert "deadline has passed" in await table.wait(1)
    assert "Zia · CHA+Arts" in await table.gm("undo")


async def test_a_channel_that_answers_500_holds_up_no_other_timer(table):
    broken = await table.thread("broken")
    await table.gm("table settings", reminder="1h")
    await table.gm.at(broken)("request", skill="Arts")
    await table.gm("request", skill="Force")
    table.env.inject_error("POST", f"/channels/{broken.id}/messages", status=500, code=0, times=None)
    assert "BOD+Force" in await table.wait(1 + 1 / 3600)


async def test_the_gm_is_not_reminded_to_begin_at_the_moment_of_being_called(table):
    await table.gm("table settings", pace="play-by-post", deadline="2 days")
    await table.gm("initiative start", who="Zia, Marauder")
    posted = await table.wait(49)
    assert posted.text.count("The GM's Begin") == 1
    assert (await table.wait(24)).pings == {table.gm.id}


async def test_the_call_to_begin_is_timed_from_the_last_roll_after_an_undo(table):
    await table.gm("table settings", reminder="6h")
    await table.gm("initiative start", who="Zia, Marauder")
    await table.ana("initiative roll")
    await table.gm("undo")
    await table.wait(5.9)
    await table.ana("initiative roll")
    assert [(await table.wait(hours)).pings for hours in (5.8, 0.3)] == [set(), {table.gm.id}]
