"""A conventional dice bot: discord.py, d20, and one aiosqlite read and one commit for a roll."""

import os

import aiosqlite
import d20
import discord
from discord import app_commands
from discord.ext import commands


@app_commands.command(description="Roll some dice.")
async def roll(interaction: discord.Interaction, dice: int):
    database = interaction.client.database
    async with database.execute("SELECT count FROM rolls WHERE channel = ?", (interaction.channel_id,)) as rows:
        (count,) = await rows.fetchone() or (0,)
    result = str(d20.roll(f"{dice}d6"))
    await database.execute("REPLACE INTO rolls VALUES (?, ?, ?)", (interaction.channel_id, count + 1, result))
    await database.commit()
    await interaction.response.send_message(result)


class Conventional(commands.Bot):
    async def setup_hook(self):
        self.database = await aiosqlite.connect(os.environ["DATABASE_PATH"])
        await self.database.executescript(
            "PRAGMA journal_mode = WAL; CREATE TABLE rolls (channel INTEGER PRIMARY KEY, count, result)"
        )
        self.tree.add_command(roll)
        await self.tree.sync()


if __name__ == "__main__":
    if "DISCORD_STAND_IN" not in os.environ:
        raise SystemExit("This bot is for the stand-in only. Run: python -m bench")
    bot = Conventional(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"])
