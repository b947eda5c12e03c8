"""A player tries every command, suggestion and button, and learns nothing that is the GM's or another thread's."""

import io
import re
import zipfile

import discord
from discord import app_commands

from tests.table import Seen

SECRET = re.compile(r"Zq|(?<![\d:.,])(?:47|53|59|61|67|71)(?![\d.,])")
"""Every secret name starts with Zq, and every secret figure is one of these."""
NPC = "Marauder 1"
TYPED = {"skill": "Melee", "then": "Melee", "difficulty": "1", "item": "Knife", "traits": "AGI 3", "amount": "+1"}
ABOUT_SOMEONE = ("character", "who", "target", "opponent", "against", "patient", "to")


async def keep_secrets(table):
    gm = table.gm
    await gm("character set", character="Marauder", traits="Melee 5, Ego 47, Flesh Wounds 53, Trauma 59")
    await gm("gear add", character="Marauder", item="Zqblade", stats="damage 2, Terrifying")
    await gm("gear add", character="Marauder", item="Zqmail", stats="armor 47")
    await gm("gear money", character="Marauder", amount="61")
    await gm("effect add", character="Marauder", name="Zqrage", bonus="1", on="everything")
    await gm("saved add", character="Marauder", name="Zqsaved", skill="Arts")
    await gm("npc add", name="Zqboss", traits="Melee 9")
    await gm("npc add", name="Zqlurker")
    await gm("check", skill="Arts", character="Marauder", secret=True, note="Zq secret")
    await table.ben("check", skill="Arts", secret=True, note="Zq Ben's")
    thread = await table.thread("private")
    await gm.at(thread)("complex start", name="Zqthread", threshold=5)
    await table.ben.at(thread)("roll", dice=1, note="Zq in the thread")
    await gm("complex start", name="Gate", threshold=67, hidden=True, finds="Zqloot")
    await gm("request", skill="Arts", difficulty="71", hidden=True)
    await gm("initiative start", who="Zia, Fendi, 2 Marauder")
    await gm("initiative add", who="Zqlurker", hidden=True)
    await gm("initiative ego", who="NPCs", ego=1, every_round=True)
    await table.ana("effect add", name="Quick", bonus="40T 5S", on="Initiative")
    await gm("initiative begin")
    await gm("damage", amount=49, character=NPC)
    await gm("condition", character=NPC, ego="-1")
    await gm("undo")
    table.dice("444")
    await gm.click(await gm("attack", character=NPC, target="Zia"), "Overrule")


def needed(table, option):
    if option.choices:
        return option.choices[0].value
    by_type = {"integer": 2, "user": table.ben, "channel": table.channel, "attachment": ("a.json", b"{}")}
    return by_type.get(option.type.name) or TYPED.get(option.name, NPC)


async def read(reply):
    text = [reply.text, *reply.buttons, *reply.options, str(reply.result.modal if reply.result else "")]
    for file in [file for message in reply.messages for file in message.attachments]:
        data = await file.read()
        if file.filename.endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(data))
            data = b"".join(map(archive.read, archive.namelist()))
        text.append(data.decode())
    return "\n".join(text)


async def test_a_player_finds_no_secret(table):
    await keep_secrets(table)
    ana, seen = table.ana, []
    commands = [c for c in table.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    for command in commands:
        name, required = (
            command.qualified_name,
            {p.display_name: needed(table, p) for p in command.parameters if p.required},
        )
        texts = [
            p.display_name
            for p in command.parameters
            if p.type is discord.AppCommandOptionType.string and not p.choices
        ]
        about = [{option: who} for option in texts if option in ABOUT_SOMEONE for who in (NPC, "Marauder", "Z")]
        choices = [{p.display_name: choice.value} for p in command.parameters for choice in p.choices]
        for extra in [{}, *about, *choices]:
            for option in [p.display_name for p in command.parameters if p.autocomplete and extra not in choices]:
                seen += await ana.suggestions(name, option, **{k: v for k, v in extra.items() if k != option})
            if name not in ("character rename", "character give", "initiative next", "away"):
                seen.append(await read(await ana(name, **required | extra)))
    seen.append(await read(await ana("odds", complex="Gate")))

    pressed = {"Delete", "Delete all my data"}
    for message in reversed(table.channel.history(viewer=ana.actor)):
        shown = Seen([message])
        seen.append(await read(shown))
        for label in set(shown.buttons) - pressed:
            pressed.add(label)
            if label in (now := table.current(shown)).buttons:
                seen.append(await read(await ana.click(now, label)))
    assert len(pressed) > 25
    assert [(match[0], text[:300]) for text in seen if (match := SECRET.search(text))] == []
    assert SECRET.search((await table.gm.download("log export"))["log.md"].decode())
