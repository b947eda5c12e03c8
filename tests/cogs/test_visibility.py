"""A new feature is safe with no thought for secrets: its cards are handed none, and its entries find their readers."""

import re
from types import SimpleNamespace

import pytest
from discord import app_commands

from cogs.boundary.acting import act
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from play import visibility
from rules.character import Character

SECRETS = ("Sniper", "Fangs", "75", "83", "Treasure", "Rage", "difficulty=9", "WHOLE_POOL", "notes='Secret")


async def offer(table, command):
    table.env.bot.tree.add_command(command)
    await table.env.bot.tree.sync()


@pytest.mark.parametrize(("who", "private", "sees"), [("gm", False, False), ("ana", True, False), ("gm", True, True)])
async def test_a_card_that_prints_all_that_it_is_handed_leaks_nothing(table, who, private, sees):
    gm, handed = table.gm, []
    await gm("npc add", name="Sniper", traits="Initiative 4, Melee 7, Ego 77")
    await gm("gear add", character="Marauder", item="Fangs", stats="Melee, damage 2")
    await gm("effect add", character="Marauder", name="Rage", bonus="+1D", on="attacks")
    await gm("character profile", character="Marauder", notes="Secret plans")
    await gm("complex start", name="Dig", threshold=83, hidden=True, finds="Treasure")
    await table.ana.click(await gm("request", skill="Arts", difficulty="9", hidden=True), "Roll")
    await gm("initiative start", who="Marauder, Zia")
    await gm("initiative add", who="Sniper", hidden=True)
    table.dice("4444", "4", "44", "444")
    await gm("initiative begin")
    await gm("attack", target="Zia", character="Marauder")

    def careless(action, entities):
        handed.append(repr([action.table.everything(), entities]))
        return Card(["Shown"])

    @app_commands.command(description="Show everything")
    async def dump(interaction: Interaction):
        async with act(interaction) as action:
            entities = [entity for entity in action.table.everything() if type(entity).__name__ != "Design"]
            action.reply(careless, action, {"all": entities}, private=private)

    await offer(table, dump)
    await getattr(table, who)("dump")
    text = re.sub(r"\d{9,}", "", handed[0])
    assert [secret for secret in SECRETS if secret in text] == (list(SECRETS) if sees else [])
    assert "Marauder" in text


async def test_an_audience_can_name_particular_users(table):
    @app_commands.command(description="Tell Ben")
    async def tip(interaction: Interaction):
        async with act(interaction) as action:
            visibility.keep_secret(action)
            action.readers, action.note = (table.ben.id,), "for Ben's eyes"
            action.table.put(Character(action.table.new_id(), "Informer"))
            action.reply(Card, ["Told"])

    await offer(table, tip)
    await table.gm("tip")
    seen = ["for Ben's eyes" in await person("log show") for person in (table.gm, table.ben, table.ana)]
    assert seen == [True, True, False]
    await table.ben.erase()
    assert table.query(f"SELECT * FROM journal WHERE instr(entry, {table.ben.id})") == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gear modify", {"item": "Pistol", "name": "Scope"}),
        ("burn", {"kind": "bion"}),
    ],
)
async def test_a_roll_that_only_gms_see_leaves_an_npc_hidden(table, command, options):
    await table.gm("npc add", name="Sniper", traits="Crafting 4, Willpower 6, Spores 2")
    await table.gm("gear add", item="Pistol", character="Sniper")
    await table.gm("initiative start")
    await table.gm("initiative add", who="Sniper", hidden=True)
    await table.gm("condition", spores="2", character="Sniper")
    assert "success" in await table.gm(command, character="Sniper", **options)
    assert "Sniper" not in await table.ana("initiative status")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("cooperate", {"difficulty": "2", "character": "Sniper"}),
        ("opposed", {"character": "Zia", "opponent": "Sniper", "ask": True}),
    ],
)
async def test_an_npc_whom_an_open_roll_names_is_hidden_no_more(table, command, options):
    await table.gm("npc add", name="Sniper", traits="Force 4")
    await table.gm("initiative start")
    await table.gm("initiative add", who="Sniper", hidden=True)
    assert "Sniper" in (await table.gm(command, skill="Force", **options)).public
    assert "Sniper" in await table.ana("initiative status")


def test_what_cannot_be_searched_for_secrets_is_not_passed_on():
    with pytest.raises(TypeError, match="SimpleNamespace"):
        visibility.for_players([SimpleNamespace(npc=Character(1, "Sniper"))])


async def test_a_request_forgets_a_hidden_npc_who_leaves_the_fight(table):
    await table.gm("npc add", name="Sniper", traits="Force 4")
    await table.gm("initiative start")
    await table.gm("initiative add", who="Sniper", hidden=True)
    await table.gm("request", skill="Force", who="Zia, Sniper")
    await table.gm("initiative end")
    waiting = await table.ben("waiting")
    assert ("Zia" in waiting, "Sniper" in waiting) == (True, False)
