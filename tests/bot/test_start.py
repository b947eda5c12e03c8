import pytest

from tests.standin import Bot
from tests.standin.guild import TOKEN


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
        ({"DISCORD_TOKEN": "wrong"}, "reset it under Bot"),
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
        assert {"roll", "mutagenesis"} & {command["name"] for command in discord.commands} == {"roll"}
