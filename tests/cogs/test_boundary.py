import ast
import re
from pathlib import Path

import discord
import pytest
from discord import app_commands
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.boundary.card import Card
from cogs.boundary.message import fit
from cogs.boundary.text import escape, length
from cogs.parts import rolls
from tests.table import Seen

AWKWARD = ["@everyone", "<@1>", "[x](http://a) [y](http://b)", "{0}", "**", "=1+1", "# big", "1. one", "a\\", "||x||"]


@pytest.mark.parametrize("text", AWKWARD)
async def test_names_and_notes_show_as_typed_and_ping_nobody(table, text):
    await table.ana("character rename", name=text)
    await table.gm("complex start", name=text, threshold=9)
    check = await table.ana("check", skill="Arts", note=text)
    assert check.text.splitlines()[:2] == [f"{text} · CHA+Arts", f"*{text}*"]
    assert f"'{text}'" in await table.ana.refused("check", skill="Arts", difficulty=text)
    await table.gm("initiative start", who=text)
    call = await table.gm("initiative begin")
    assert f"{text} is up" in call
    assert call.requests[0].json["data"]["allowed_mentions"] == {"parse": [], "users": [table.ana.id]}
    assert check.requests[0].json["data"]["allowed_mentions"] == {"parse": []}


@given(st.text("ab1 .\\*_~|`[]()<>@#:/-+!", min_size=1).map(str.strip).filter(bool))
def test_escaped_text_renders_as_itself(text):
    _, inline, _ = MarkdownIt().enable("strikethrough").parse(escape(text))
    assert {token.type for token in inline.children} == {"text"}
    assert "".join(token.content for token in inline.children) == text
    assert not re.search(r"[<@|]|://", re.sub(r"\\.", "", escape(text)))


@given(st.lists(st.lists(st.tuples(st.sampled_from("x😀"), st.integers(1, 5000)), min_size=1, max_size=6), max_size=14))
def test_cards_of_any_size_fit_whole(shapes):
    drawn = [Card([sign * size for sign, size in shape]) for shape in shapes]
    messages = fit(drawn)
    for message in messages:
        sizes = [length(text) for text, *_ in message.embeds]
        assert len(sizes) <= 10
        assert sum(sizes) <= 6000
        assert all(0 < size <= 4096 for size in sizes)
    sent = "".join(text for message in messages for text, *_ in message.embeds)
    assert sent.replace("\n", "") == "".join(line for card in drawn for line in card.lines)


async def test_a_card_that_cannot_be_drawn_changes_nothing(table, monkeypatch, logged_errors):
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative begin")
    monkeypatch.setattr(rolls, "verdict", None)
    assert "nothing was changed" in await table.ana.refused("check", skill="Arts")
    assert logged_errors.pop().exc_info[1] is table.env.errors[0].original
    assert "Zia · 1 action" in await table.ana("initiative status")


async def test_a_result_whose_reply_fails_is_posted_to_the_channel(table):
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.ana("check", skill="Arts")
    assert "Zia · CHA+Arts" in Seen([table.channel.last_message])


async def test_a_secret_result_whose_reply_fails_never_reaches_the_channel(table):
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.ana("check", skill="Arts", secret=True)
    assert "CHA+Arts" not in Seen([table.channel.last_message])
    assert "CHA+Arts" in Seen([table.ana.actor.user.dm_channel.last_message])


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (400, 50083)])
async def test_play_goes_on_when_the_tracker_cannot_be_kept(table, status, code):
    table.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await table.gm("initiative start")
    assert "are up" in await table.gm("initiative begin")
    retries = [request for request in (await table.ana("initiative next")).requests if "/channels/" in request.path]
    assert len(retries) == (0 if status == 403 else 1)


async def test_every_option_is_described(bare):
    commands = [command for command in bare.env.bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    assert [option.name for c in commands for option in c.parameters if option.description.endswith("…")] == []


async def test_a_guess_at_a_typo_is_one_tap(table):
    refused = await table.ana.refused("check", skill="percpetion", note="Is it percpetion that I need?")
    rolled = await table.ana.click(refused, "Use Perception")
    assert "Zia · INS+Perception\n*Is it percpetion that I need?*" in rolled
    assert "done already" in await table.ana.refused_click(refused, "Use Perception")
    asked = await table.ana.refused("gear add", item="Knife, pistl")
    assert asked.buttons == ["Use Pistol", "Add it as a plain item"]
    assert "Pistol · Projectiles" in await table.ana.click(asked, "Use Pistol")


async def test_a_double_click_on_a_guess_answers_no_further_question(table):
    refused = await table.cleo.refused("character delete", character="Coltn")
    asked = await table.cleo.refused_click(refused, "Use Colton")
    assert "newer question" in await table.cleo.refused_click(refused, "Use Colton")
    assert "Colton has been deleted" in await table.cleo.click(asked, "Delete")


async def test_no_deadline_follows_one_that_nobody_heard_of(table):
    await table.gm("table settings", deadline="1h")
    await table.gm("initiative start", who="Colton, Zia")
    table.dice("4444", "44")
    await table.gm("initiative begin")
    table.env.inject_error("POST", "/channels/*", status=503)
    call = await table.wait(1.5)
    assert ("deadline has passed" in call, call.pings) == (False, {table.ana.id})
    assert "Zia" in call
    assert not (await table.wait(0.6)).messages
    assert "deadline has passed" in await table.wait(0.2)


async def test_a_call_that_was_lost_is_made_before_any_deadline_though_others_play_on(table):
    await table.gm("table settings", deadline="1h")
    await table.gm("initiative start", who="Colton, Zia")
    table.dice("4444", "44")
    await table.gm("initiative begin")
    table.env.inject_error("POST", "/channels/*", status=403)
    await table.wait(1.1)
    await table.ben("roll", dice=3)
    call = await table.wait(1.1)
    assert ("deadline has passed" in call, call.pings) == (False, {table.ana.id})


async def test_a_menu_whose_reset_fails_is_answered_all_the_same(table):
    sheet = await table.ana("character show")
    await table.restart()
    table.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    rolled = await table.ana.select(sheet, "AGI+Mobility")
    assert Seen([rolled.result.response.message]).buttons == ["Roll again"]


async def test_a_tracker_drops_its_call_for_initiative_once_the_round_begins(table):
    started = await table.gm("initiative start", who="Zia, Fendi")
    await table.ana("initiative roll")
    assert table.tracker().messages[0].content == started.messages[0].content != ""
    await table.gm("initiative begin")
    assert not table.tracker().messages[0].content


async def test_listeners_hear_of_every_interaction_and_each_completed_command(table):
    heard, completed = [], []

    async def on_interaction(interaction):
        heard.append(interaction.type)

    async def on_app_command_completion(interaction, command):
        completed.append(command.qualified_name)

    table.env.bot.add_listener(on_interaction)
    table.env.bot.add_listener(on_app_command_completion)
    assert "a new roll" in await table.ana.click(await table.ana("check", skill="Arts"), "Roll again")
    assert heard == [discord.InteractionType.application_command, discord.InteractionType.component]
    assert completed == ["check"]


def test_one_module_holds_the_internals_of_discord_py_that_ruff_cannot_see():
    root = Path(__file__).parents[2]
    users = {
        path.relative_to(root).as_posix()
        for folder in ("bot", "cogs")
        for path in (root / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if getattr(node, "attr", getattr(node, "name", None)) in ("http", "to_components")
    }
    assert users == {"cogs/boundary/internals.py"}
