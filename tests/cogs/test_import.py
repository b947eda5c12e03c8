"""Characters of our own, in the shapes that other programs write."""

import json
import random

import pytest

from db.files.unreadable import Unreadable
from db.imports import recognition
from tests.monkey import GEAR


def values(**figures):
    return {name: {"value": value} for name, value in figures.items()}


def actor(under="system", kind="character", version="0.7.0", name="Orla", **more):
    axe = {
        "damage": "6",
        "damageBonus": "F2",
        "handling": None,
        "group": "armedMelee",
        "encumbrance": 2,
        "equipped": False,
    }
    axe["qualities"] = [
        {"name": "impact", "values": [{"name": "trigger", "value": "2T"}]},
        {"name": "entangled", "values": [{"value": "-5D"}]},
    ]
    gun = {
        "damage": 9,
        "group": "handguns",
        "distance": {"short": 10, "far": 40},
        "mag": {"size": 12, "current": 5},
        "encumbrance": 1,
    }
    items = [
        ("Hatchet", "weapon", axe),
        ("Old Faithful", "weapon", gun),
        ("Duster", "armor", {"AP": 2, "encumbrance": 1}),
        ("DISCIPLINE", "potential", {"level": 2}),
        ("Local", "modifier", {"action": "custom", "number": 2, "type": "D"}),
        ("Quiet", "modifier", {"action": "skill:stealth", "number": 1, "type": "S"}),
        ("Debts", "complication", {}),
    ]
    system = {
        "attributes": values(body=3, agility=2, intellect=3, psyche=2, instinct="?"),
        "skills": values(melee=2, force=1, artifact=3, focus=2, toughness=1),
        "backgrounds": values(allies=2),
        "details": values(dinars="1,300 CD", culture="borca", cult="scrappers", rank="Badger (2)"),
        "condition": {
            "ego": {"max": 0, "value": 3},
            "fleshwounds": {"max": 0, "value": 2, "override": 3},
            "trauma": {},
            "spore": {},
        },
    }
    records = [{"name": title, "type": of, under: fields} for title, of, fields in items]
    return {"name": name, "type": kind, under: system | more, "items": records, "_stats": {"systemVersion": version}}


BUILDER = {
    "storageVersion": "v1",
    "name": "Ilse",
    "culture": "Pollen",
    "concept": "adventurer",
    "attributes": [["body", 3], ["intellect", 2]],
    "skills": [["artifactLore", 2], ["melee", 0]],
    "origins": [["network", 1]],
    "potentials": [["dangerSense", 1]],
    "inventory": [17],
    "portrait": "data:image/png;base64," + "A" * 3_000_000,
}


def file(document, encoding="utf-8"):
    return "a.json", json.dumps(document, indent=1).replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize(("under", "encoding"), [("system", "utf-8"), ("data", "utf-8-sig"), ("system", "utf-16")])
async def test_a_foundry_file_is_a_rolled_check_in_two_commands(bare, under, encoding):
    card = await bare.ana("character import", file=file(actor(under), encoding))
    for shown in (
        "Ego 7/10",
        "Flesh Wounds 2/11",
        "Borca · Scrappers · Badger (2)",
        "Allies 2",
        "Money 1,300",
        "Hatchet · Melee · damage 6+F/2 · Impact 2 · Entangled (-5D)",
        "10/40 m · 5/12 rounds",
        "Discipline 2 · +2D on Mental Defense",
        "Quiet · +1 success on Stealth",
        "Left out: Debts",
        "added to the maximum. If it is an old one, check: Flesh Wounds",
    ):
        assert shown in card
    assert "Artifact Lore 3 + Local 2 = 8 dice" in await bare.ana("check", skill="artifact", effects="Local")


async def test_an_old_override_replaces_the_maximum(bare):
    assert "Flesh Wounds 2/3" in await bare.ana("character import", file=file(actor(version=None)))


async def test_importing_again_offers_an_update_that_keeps_the_wounds(table):
    await table.ana("character import", file=file(actor()))
    await table.ana("condition", flesh="7")
    question = await table.ana.refused("character import", file=file(actor(skills=values(toughness=3))))
    assert "Flesh Wounds 7/15" in await table.ana.click(question, "Update")


async def test_our_own_export_comes_back_whole(table):
    await table.ana("character import", file=file(actor()))
    for item in GEAR:
        await table.ana("gear add", item=item)
    await table.ana("saved add", name="Dig", skill="Force", effects="Local", secret=True)
    await table.ana("orders", ego="1", defend="block")
    await table.ana("burn", kind="discordia")
    await table.ana("spores permanent", points=2)
    for person, name, other in (
        (table.ana, "Orla", table.ben),
        (table.gm, "Marauder", table.gm.at(table.guild.create_text_channel("b"))),
    ):
        await other("table gm")
        (exported,) = (await person.download("character export", character=name)).items()
        await other("character import", file=exported)
        (again,) = (
            await other.download("character export", **({"character": name} if other.id == table.gm.id else {}))
        ).items()
        assert json.loads(again[1]) == json.loads(exported[1])


async def test_a_builder_file(bare):
    card = await bare.ana("character import", file=file(BUILDER))
    for shown in (
        "Pollen · Adventurer",
        "Network 1",
        "Artifact Lore 4 (2)",
        "Danger Sense",
        "Left out: inventory, portrait",
    ):
        assert shown in card


async def test_npcs_and_packs_are_the_gms(table):
    beast = {
        "_id": "b",
        "name": "Beast",
        "type": "fromhell",
        "system": {
            "condition": {"fleshwounds": {"max": 14}},
            "fighting": {"initiative": 6},
            "armor": {"rating": "2 (hide)"},
        },
        "items": [{"name": "Maw", "type": "attack", "system": {"damage": 5, "attack": {"D": 8}}}],
    }
    records = [actor(kind="npc", name="Old") | {"_id": "a"}, beast, actor(kind="npc", name="Guard") | {"_id": "a"}]
    pack = "pack.db", "\n".join(map(json.dumps, records)).encode()
    assert "only a GM" in await table.ana.refused("character import", file=pack)
    card = await table.gm("character import", file=pack)
    assert card.private
    assert "2 NPCs: Guard, Beast" in card
    sheet = await table.gm("character show", character="Beast")
    assert all(shown in sheet for shown in ("0/14", "Initiative 6", "Maw · Melee 8D", "armor 2"))
    assert "3 items for the armoury" in await table.gm("character import", file=file(actor()["items"][:3]))
    assert "12/12 rounds" in await table.ana("gear add", item="Old Faithful")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7 ...", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"BOD 3", "not a JSON file"),
        (b"", "not a JSON file"),
        (file(actor())[1][:-30], "cut off or damaged, at line"),
        (b"[" * 100_000, "64 levels"),
        (b'{"a": 1}', "do not know"),
        (b'{"type": "character", "system": {"hp": 3}, "_stats": {"systemId": "dnd5e"}}', "system: dnd5e"),
        (b'{"type": "character", "system": {"attributes": {"body": {"skills": {}}}}}', "degenesisnext"),
        (b'{"format": "katharsys-character", "version": 9}', "newer katharsys"),
        (b'{"format": "katharsys-character", "name": "X", "attributes": {"body": 9}, "skills": {}}', "attributes"),
        (b" " * (16 * 2**20 + 1), "limit of 16 MiB"),
    ],
    ids=range(12),
)
async def test_what_cannot_be_imported_is_named(table, content, cause):
    assert cause in await table.ana.refused("character import", file=("a.json", content))


def mutated(value, chance):
    if chance.random() < 0.02:
        return chance.choice(
            [None, "", "?", -7, 10**30, 1.5, True, [], {}, [[]], "\ud800@everyone" * 30, {"value": {}}]
        )
    if isinstance(value, dict):
        return {key: mutated(each, chance) for key, each in value.items() if chance.random() > 0.01}
    return [mutated(each, chance) for each in value] if isinstance(value, list) else value


async def test_damaged_files_import_or_are_refused_and_what_imports_can_be_played(table):
    await table.ana("character import", file=file(actor()))
    exported = json.loads(*(await table.ana.download("character export")).values())
    chance, imported = random.Random(6), 0
    for number in range(90):
        document = mutated([actor(), BUILDER | {"portrait": ""}, exported][number % 3] | {"name": f"C{number}"}, chance)
        if "Imported" in await table.ben("character import", file=file(document)):
            imported += 1
            assert "attacks" in await table.ben("attack", target="Marauder")
    assert imported > 40


def test_the_readers_raise_nothing_but_their_own_error():
    chance, outcomes = random.Random(7), set()
    for number in range(1500):
        try:
            outcomes.add(
                recognition.read(
                    file(mutated([actor(), actor(kind="npc"), BUILDER | {"portrait": ""}][number % 3], chance))[1]
                ).source
            )
        except Unreadable as error:
            outcomes.add(error.kind)
    assert {"Foundry VTT", "Noret", "other game"} <= outcomes
