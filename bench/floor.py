"""The floor: a plain discord.py bot that answers every kind of interaction with a constant."""

import os

import discord
from discord import app_commands, ui
from discord.ext import commands

ANSWER = "Done."
CHOICES = [app_commands.Choice(name=ANSWER, value="done")]


class Press(ui.DynamicItem[ui.Button], template="press"):
    def __init__(self):
        super().__init__(ui.Button(label="Press", custom_id="press"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls()

    async def callback(self, interaction):
        await interaction.response.send_message(ANSWER)


class Form(ui.Modal, title="Form"):
    words = ui.Label(text="Words", component=ui.TextInput(custom_id="words"))

    async def on_submit(self, interaction):
        await interaction.response.send_message(ANSWER)


@app_commands.command(description="Answer with a constant.")
async def constant(interaction: discord.Interaction, word: str):
    await interaction.response.send_message(ANSWER)


@constant.autocomplete("word")
async def suggest(interaction, typed):
    return CHOICES


@app_commands.command(description="Show a button.")
async def button(interaction: discord.Interaction):
    await interaction.response.send_message(ANSWER, view=ui.View(timeout=None).add_item(Press()))


@app_commands.command(description="Open a form.")
async def form(interaction: discord.Interaction):
    await interaction.response.send_modal(Form())


class Floor(commands.Bot):
    async def setup_hook(self):
        self.add_dynamic_items(Press)
        for command in (constant, button, form):
            self.tree.add_command(command)
        await self.tree.sync()


if __name__ == "__main__":
    if "DISCORD_STAND_IN" not in os.environ:
        raise SystemExit("This bot is for the stand-in only. Run: python -m bench")
    floor = Floor(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)
    if os.environ.get("FLOOR_UVLOOP"):
        import uvloop

        uvloop.install()
    floor.run(os.environ["DISCORD_TOKEN"])
