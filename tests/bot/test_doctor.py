"""`katharsys doctor` talks to Discord, so it runs only as a process that is aimed at the stand-in."""

import socket

import pytest

from db import backups
from tests.standin import Bot, StandIn
from tests.standin.guild import TOKEN


@pytest.fixture
async def discord():
    async with StandIn(emojis=True) as discord:
        yield discord


@pytest.fixture
async def running(discord, bot):
    await discord.until(lambda: len(discord.emojis) == 6)
    backups.back_up(bot.database, "manual")
    return bot


async def problems(discord, folder, **options):
    doctor = Bot(discord, folder, args=["doctor"], **options)
    status = await doctor.run()
    found = [line for line in doctor.stdout.splitlines() if not line.startswith("ok ")]
    assert (status, doctor.stderr) == (1 if found else 0, "")
    assert TOKEN not in doctor.output
    return found


def assert_says(found, *expected):
    assert len(found) == len(expected), found
    for line, words in zip(found, expected, strict=True):
        assert words in line


async def test_a_sound_bot_passes_and_plays_on_with_nothing_changed(discord, running):
    before = len(discord.requests)
    assert await problems(discord, running.folder) == []
    assert {request.method for request in discord.requests[before:]} == {"GET"}
    assert discord.gateway.identifies == 1
    assert "trigger" in (await discord.person("Ana").slash(await discord.channel("game"), "roll", dice=3)).text


async def test_before_the_first_start_it_says_to_start(discord, tmp_path):
    assert_says(await problems(discord, tmp_path), "no commands yet; start the bot", "6 of the 6 dice emojis")
    assert (discord.commands, discord.emojis, list(tmp_path.iterdir())) == ([], [], [])


async def test_each_wrong_setting_is_named_with_its_fix(discord, running):
    discord.application |= {
        "interactions_endpoint_url": "https://example.invalid/hook",
        "bot_require_code_grant": True,
        "integration_types_config": {
            "0": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": str(1 << 10 | 1 << 11)}}
        },
    }
    del discord.application["privacy_policy_url"]
    discord.logins |= {"remaining": 12, "reset_after": 3_600_000}
    assert_says(
        await problems(discord, running.folder),
        "clear Interactions Endpoint URL",
        "switch off Requires OAuth2 Code Grant",
        "Privacy Policy URL",
        "tick User Install",
        "add bot",
        "Embed Links, Pin Messages, Send Messages In Threads",
        "12 of 1,000 logins",
    )


@pytest.mark.parametrize(
    ("installs", "expected"),
    [
        ({"0": {}, "1": {}}, []),
        ({"0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": "8"}}, "1": {}}, []),
        ({"1": {}}, ["tick Guild Install"]),
        ({}, ["tick User Install"]),
    ],
)
async def test_other_ways_to_install(discord, running, installs, expected):
    discord.application["integration_types_config"] = installs
    assert_says(await problems(discord, running.folder), *expected)


async def test_commands_that_differ_are_named_and_a_restart_mends_them(discord, running):
    commands = {command["name"]: command for command in discord.commands}
    discord.commands.remove(commands["help"])
    discord.commands.append(commands["roll"] | {"name": "old"})
    commands["check"]["options"][0]["description_localizations"] = {"de": "Veraltet"}
    del discord.emojis[2]
    assert_says(
        await problems(discord, running.folder),
        "missing: /help; outdated: /check; left over: /old",
        "1 of the 6 dice emojis",
    )
    await running.restart()
    await discord.until(lambda: len(discord.emojis) == 6)
    assert await problems(discord, running.folder) == []


@pytest.mark.parametrize(
    ("token", "fix", "asked"), [("a.b.c", "reset it", 1), ("abc", "copy it", 0), (None, ".env", 0)]
)
async def test_a_bad_token_is_the_only_finding(discord, tmp_path, token, fix, asked):
    assert_says(await problems(discord, tmp_path, token=token), fix)
    assert len(discord.requests) == asked


@pytest.mark.parametrize(("status", "said"), [(503, "Cannot talk to Discord"), (429, "51 s")])
async def test_a_discord_that_will_not_answer_is_one_sentence(discord, tmp_path, status, said):
    discord.fail("GET", "/commands", status, retry_after=51)
    assert_says(await problems(discord, tmp_path), said)


async def test_no_connection_is_one_sentence(discord, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        env = {"DISCORD_STAND_IN": f"http://127.0.0.1:{not_listening.getsockname()[1]}"}
        assert_says(await problems(discord, tmp_path, env=env), "Cannot talk to Discord")
