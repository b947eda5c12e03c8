import pytest

from db import backups
from tests.standin import Bot
from tests.standin.guild import TOKEN

NO_HOME = """
import pwd
pwd.getpwuid = {}.__getitem__
import bot.__main__
"""
# discord.py gives up on waits above 30 s at the least. This lowers that bar, so that a short limit counts as long.
SHORT_PATIENCE = """
from discord.http import HTTPClient
HTTPClient.max_ratelimit_timeout = property(lambda _: 0.5, lambda *_: None)
import bot.retry
bot.retry.LONGEST_WAIT_IN_A_REQUEST = 0.5
import bot.__main__
"""


def altered(discord, folder, source, **options):
    (folder / "altered.py").write_text(source)
    return Bot(discord, folder, module="altered", **options)


def names(discord):
    return {command["name"] for command in discord.commands}


async def roll(discord):
    return (await discord.person("Ana").slash(await discord.channel("game"), "roll", dice=3)).text


async def test_it_prints_where_the_data_is_and_a_modest_invite(bot):
    view, send, embed, in_threads, pin = (1 << bit for bit in (10, 11, 14, 38, 51))
    assert f"Data: {bot.database}" in bot.stdout
    assert f"permissions={view | send | embed | in_threads | pin}" in bot.stdout
    assert TOKEN not in bot.output
    assert "WARNING" not in bot.output


@pytest.mark.parametrize(
    ("env", "fix"),
    [
        ({"DISCORD_TOKEN": None}, "put your bot's token in .env"),
        ({"DATABASE_PATH": "a-file/katharsys.sqlite3"}, "a folder that you can write to"),
        ({"DATABASE_PATH": "."}, "a folder that you can write to"),
        ({"DATABASE_PATH": "a-file"}, "restore a backup"),
    ],
)
async def test_it_cannot_start_and_says_why_in_one_sentence(discord, tmp_path, env, fix):
    (tmp_path / "a-file").write_text("not a database, " * 100)
    bot = Bot(discord, tmp_path, env=env)
    assert await bot.run() == 1
    (sentence,) = bot.output.splitlines()
    assert fix in sentence


async def test_env_is_read_as_people_save_it(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "Bot {TOKEN}"\r\n\r\nDATABASE_PATH=my.db\r\n'.encode())
    async with Bot(discord, tmp_path, env={"DISCORD_TOKEN": None, "DATABASE_PATH": None}) as bot:
        assert f"Data: {tmp_path / 'my.db'}" in bot.stdout


async def test_a_host_can_switch_mutagenesis_off(discord, tmp_path):
    async with Bot(discord, tmp_path, env={"MUTAGENESIS": "Off"}):
        assert {"roll", "mutagenesis"} & names(discord) == {"roll"}


async def test_a_rejected_token_has_an_exit_status_that_stops_restarts(discord, tmp_path):
    bot = Bot(discord, tmp_path, token="wrong")
    assert await bot.run() == 78
    (sentence,) = bot.output.splitlines()
    assert "reset it under Bot" in sentence
    assert [request.status for request in discord.requests] == [401]


async def test_no_home_folder_is_needed_with_a_database_path(discord, tmp_path):
    async with altered(discord, tmp_path, NO_HOME, env={"HOME": None}):
        assert "trigger" in await roll(discord)


@pytest.mark.parametrize("path", [None, "~/k.sqlite3"])
async def test_without_a_home_folder_it_asks_for_a_database_path(discord, tmp_path, path):
    bot = altered(discord, tmp_path, NO_HOME, env={"HOME": None, "DATABASE_PATH": path})
    assert await bot.run() == 1
    (sentence,) = bot.output.splitlines()
    assert "set DATABASE_PATH" in sentence


async def test_the_commands_are_put_right_after_a_restore(discord, bot):
    backup = backups.back_up(bot.database, "manual")
    bot.env = {"MUTAGENESIS": "off"}
    await bot.restart()
    assert "mutagenesis" not in names(discord)
    await bot.terminate()
    backups.restore(bot.database, backup)
    bot.env = {}
    await bot.start()
    assert "mutagenesis" in names(discord)
    await bot.restart()
    assert discord.syncs == 3


@pytest.mark.parametrize(("status", "said"), [(429, "51 s"), (400, "katharsys doctor")])
async def test_play_starts_though_the_commands_cannot_be_sent(discord, bot, status, said):
    discord.commands.pop()
    discord.fail("PUT", "/commands", status, retry_after=51)
    await bot.restart()
    assert "trigger" in await roll(discord)
    assert await bot.terminate() == 0
    assert said in bot.output


async def test_commands_and_emojis_arrive_once_a_long_limit_allows(discord, tmp_path):
    discord.emojis = []
    discord.fail("PUT", "/commands", 429, retry_after=1)
    discord.limit("POST", "/emojis", 4, 1.5)
    async with altered(discord, tmp_path, SHORT_PATIENCE):
        await discord.until(lambda: discord.syncs and len(discord.emojis) == 6, 30)
        await discord.settle()
        assert "<:die_" in await roll(discord)
    assert [emoji["name"] for emoji in discord.emojis] == [f"die_{n}" for n in range(1, 7)]


@pytest.mark.parametrize("path", ["/users/@me", "/gateway/bot"])
async def test_a_long_limit_on_the_login_is_one_sentence(discord, tmp_path, path):
    discord.fail("GET", path, 429, retry_after=51, scope="global")
    bot = Bot(discord, tmp_path)
    assert await bot.run() == 1
    assert "Traceback" not in bot.output
    assert "51 s" in bot.stderr.splitlines()[-1]


async def test_a_restart_loop_cannot_use_up_the_days_logins(discord, bot):
    discord.logins |= {"remaining": 400, "reset_after": 1000}
    await bot.restart()
    assert "400 of 1,000 logins" in bot.output
    await bot.kill()

    discord.logins |= {"remaining": 20, "reset_after": 3_600_000}
    await bot.spawn()
    await discord.until(lambda: "waiting 3600 s" in bot.output, 30)
    assert await bot.terminate() == 0
    assert discord.gateway.identifies == 2
