"""The stand-in itself, tried on the benchmark's floor bot."""

import asyncio
import os
import signal

import aiohttp
import pytest

from bench.floor import ANSWER
from bench.floor_rows import FLOOR_ROWS
from bench.measure import Trial
from tests.standin import Bot, NoReply, StandIn, validate
from tests.standin.guild import TOKEN
from tests.standin.routes import CALLBACK
from tests.standin.traffic import Request

REFUSED = 97


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord
    validate(discord.requests)


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path, module="bench.floor") as bot:
        yield bot


async def test_every_kind_of_interaction_is_answered(discord, bot):
    ana, tavern = discord.person("Ana"), await discord.channel("tavern")
    cellar = await tavern.thread("cellar")

    places = [tavern, cellar, ana.dm]
    await asyncio.gather(*(ana.slash(place, "constant", word="six") for place in places))
    assert [[message.text for message in place.messages] for place in places] == [[ANSWER]] * 3

    card = await ana.slash(tavern, "button")
    assert card.buttons == ["Press"]
    assert (await ana.click(card, "Press")).text == ANSWER
    assert (await ana.submit(await ana.slash(tavern, "form"), words="six")).text == ANSWER
    assert (await ana.autocomplete(tavern, "constant", "word", "do")).choices == [ANSWER]
    assert "ERROR" not in bot.output


async def test_faults_and_replays(discord, bot):
    ana, tavern = discord.person("Ana"), await discord.channel("tavern")

    discord.fail("POST", "/callback", 404, 10062)
    assert (await ana.slash(tavern, "button")).failed

    discord.fail("POST", "/callback", 429)
    reply = await ana.slash(tavern, "button")
    assert (reply.text, reply.calls) == (ANSWER, 2)

    assert [request.code for request in await discord.replay(reply)] == [40060]
    assert len(tavern.messages) == 1


async def ask(discord):
    """The status, the rate-limit headers without their prefix, and the body."""
    async with (
        aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session,
        session.get(f"{discord.url}/api/v10/gateway/bot") as response,
    ):
        told = {name.removeprefix("X-RateLimit-"): value for name, value in response.headers.items()}
        return response.status, told, await response.json()


async def test_a_route_is_limited_only_when_a_test_says_so(discord):
    assert "Remaining" not in (await ask(discord))[1]
    discord.limit("GET", "/gateway", 2, 3600)
    answers = [await ask(discord) for _ in range(3)]
    counted = [(status, told["Limit"], told["Remaining"]) for status, told, _ in answers]
    assert counted == [(200, "2", "1"), (200, "2", "0"), (429, "2", "0")]
    assert len({told["Bucket"] for _, told, _ in answers}) == 1
    _, told, body = answers[-1]
    assert 0 < body["retry_after"] == float(told["Reset-After"]) <= int(told["Retry-After"])


@pytest.mark.parametrize(("scope", "left"), [("user", "0"), ("shared", "5"), ("global", None)])
async def test_a_429_names_its_wait_and_its_scope(discord, scope, left):
    discord.fail("GET", "/gateway", 429, retry_after=50.5, scope=scope)
    status, told, body = await ask(discord)
    assert (status, body["retry_after"], told["Retry-After"]) == (429, 50.5, "51")
    assert (told["Scope"], told.get("Remaining")) == (scope, left)
    assert body["global"] == ("Global" in told) == (scope == "global")


async def test_a_button_outlives_a_kill_in_the_middle_of_a_reply(discord, bot):
    ana, tavern = discord.person("Ana"), await discord.channel("tavern")
    card = await ana.slash(tavern, "button")

    held = discord.delay("POST", "/callback", 60)
    click = asyncio.create_task(ana.click(card, "Press"))
    await discord.until(held.hit.is_set)
    await bot.restart()
    with pytest.raises(NoReply):
        await click

    assert (await ana.click(card, "Press")).text == ANSWER
    assert discord.syncs == 2
    assert await bot.terminate() == -signal.SIGTERM


async def test_the_benchmark_counts_only_timed_interactions(bot):
    trial = Trial(bot, FLOOR_ROWS["form"])
    await trial.prepare()
    await trial.one_at_a_time(0)
    await trial.all_at_once(0)
    await trial.conclude()
    assert (trial.actions, trial.calls, trial.wave_interactions) == (51, 1, 100)


async def test_a_wrong_token_is_refused(discord, tmp_path):
    bot = Bot(discord, tmp_path, module="bench.floor", token="wrong")
    assert await bot.run() == 1
    assert [request.status for request in discord.requests] == [401]


async def test_a_process_without_the_address_never_runs(discord, tmp_path):
    bot = Bot(discord, tmp_path, module="this", env={"DISCORD_STAND_IN": None})
    assert await bot.run() == REFUSED
    assert not bot.stdout


async def test_a_process_that_turns_elsewhere_is_stopped(discord, tmp_path):
    async with StandIn() as elsewhere:
        (tmp_path / "astray.py").write_text(
            f"import discord\ndiscord.http.Route.BASE = '{elsewhere.url}/api/v10'\n"
            "discord.Client(intents=discord.Intents.none()).run('token')"
        )
        assert await Bot(discord, tmp_path, module="astray").run() == REFUSED
    assert not elsewhere.requests


@pytest.mark.skipif(not os.environ.get("DISCORD_OPENAPI"), reason="DISCORD_OPENAPI is not set")
def test_the_schema_catches_too_many_choices():
    body = {"type": 8, "data": {"choices": [{"name": "Mobility", "value": "mobility"}] * 26}}
    with pytest.raises(AssertionError):
        validate([Request("POST", "/callback", CALLBACK, 0, body)])
