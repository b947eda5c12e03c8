"""Context menus go through the same boundary as slash commands."""

import json

import pytest
from discord.ext import commands

from bot import registration
from cogs.boundary import context_menus
from cogs.boundary.acting import act, look
from cogs.boundary.card import Card
from cogs.boundary.rate_limiter import RateLimiter
from play.refusal import Refusal


class Samples(commands.Cog):
    @context_menus.on_message("Sample", "Quotes a message after a question")
    async def quote(self, interaction, message):
        async with act(interaction) as action:
            if message.text == "crash":
                raise RuntimeError("on purpose")
            if message.author != action.user.id:
                raise Refusal("Not yours.")
            action.confirm("Really?", "Yes", "quote")
            action.note = message.text
            action.table.put(action.setup.but(text_dice=True))
            action.reply(Card, [message.text, *(file.name for file in message.files)])

    @context_menus.on_user("Getting started", "Greets a user")
    async def greet(self, interaction, user):
        async with look(interaction) as action:
            action.reply(Card, [f"Hello {user.name}"])


@pytest.fixture
async def menus(bare):
    await bare.env.bot.add_cog(Samples())
    await bare.env.bot.tree.sync()
    return bare


async def test_a_question_resumes_with_the_message_as_it_was_and_is_journalled_under_the_menus_name(menus):
    message = await menus.ana.writes("Hello there", attachments=[("message.txt", b"more")])
    question = await menus.ana.context_menu("Sample", message)
    assert question.private
    assert (await menus.ana.click(question, "Yes")).public == "Hello there\nmessage.txt"
    assert [json.loads(entry)["action"] for (entry,) in menus.query("SELECT entry FROM journal")] == ["Sample"]
    assert "done already" in await menus.ana.refused_click(question, "Yes")


async def test_refusals_failures_and_the_rate_limit_are_told_privately(menus, logged_errors):
    assert "Hello Ben" in await menus.ana.context_menu("Getting started", menus.ben)
    assert "Not yours" in await menus.refusal(menus.ana.context_menu("Sample", await menus.ben.writes("Mine")))
    assert "went wrong" in await menus.refusal(menus.ana.context_menu("Sample", await menus.ana.writes("crash")))
    assert logged_errors.pop()
    menus.env.bot.rate_limiter = RateLimiter(1)
    replies = [await menus.ana.context_menu("Getting started", menus.ben) for _ in range(3)]
    assert [reply.private for reply in replies[::2]] == [False, True]


async def test_menus_are_translated_compared_with_discords_and_listed_in_help(menus):
    on_message, on_user = wanted = await registration.describe(menus.env.bot, [Samples()])
    assert {"de", "fr"} <= on_user["name_localizations"].keys()
    assert not registration.differences(wanted, [each | {"description": ""} for each in wanted])
    assert registration.differences(wanted, [on_message | {"type": 1}, on_user | {"name_localizations": {}}]) == {
        "missing": ['"Sample" on messages'],
        "outdated": ['"Getting started" on users'],
        "left over": ["/Sample"],
    }
    page = await menus.ana.select(await menus.ana("help"), "Samples")
    assert "On a message, under Apps: *Sample*. Quotes a message" in page
