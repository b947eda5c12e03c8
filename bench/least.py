"""The least that a stored action can cost: the bot's event loop and way of answering, one commit, and nothing else."""

import os

import aiosqlite
import discord
import uvloop
from discord import app_commands
from discord.ext import commands

from cogs.boundary import internals
from db.file import DURABLE

from .floor import ANSWER


@app_commands.command(description="Store one number, and answer with a constant.")
async def constant(interaction: discord.Interaction, word: str):
    await interaction.client.database.execute_fetchall("INSERT INTO actions VALUES (?)", (interaction.id,))
    kind = discord.InteractionResponseType.channel_message
    await internals.respond(interaction, kind, {"content": ANSWER}, want_id=False)


class Least(commands.Bot):
    async def setup_hook(self):
        self.database = await aiosqlite.connect(os.environ["DATABASE_PATH"], isolation_level=None)
        await self.database.executescript(f"PRAGMA journal_mode = WAL; {DURABLE} CREATE TABLE actions (id)")
        self.tree.add_command(constant)
        await self.tree.sync()


if __name__ == "__main__":
    if "DISCORD_STAND_IN" not in os.environ:
        raise SystemExit("This bot is for the stand-in only. Run: python -m bench")
    uvloop.install()
    bot = Least(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"])
