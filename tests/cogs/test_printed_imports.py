"""What imports take from the compendium."""

import json

from play.sheets import sheet_limits
from rules import compendium
from rules.compendium import Section
from tests.cogs.test_import import BUILDER, actor, file, sheet_of, values
from tests.cogs.test_printed_effects import maxima


def holding(*items, **more):
    return actor(**more) | {"items": [{"name": name, "type": kind, "system": system} for name, kind, system in items]}


async def test_a_builders_legacies_potentials_rank_and_gear(bare):
    built = BUILDER | {
        "portrait": "",
        "rank": "preservist",
        "attributes": [["body", 2], ["psyche", 4], ["intellect", 2], ["charisma", 1]],
        "skills": [["focus", 1], ["faith", 1]],
        "potentials": [["oldSchool", 2]],
        "legacies": [["offspring", 1], ["marked", 1], ["abducted", 1], ["solo", 0]],
        "legacyChoices": {"marked": {"skills": ["survival"]}},
        "inventory": [{"itemId": key} for key in ("bracelet-poignard", "mun-9mm", "mun-9mm", "truc")],
    }
    card = await bare.ana("character import", file=file(built))
    assert "Left out: truc" in card
    assert await maxima(bare.ana) == {"ego": 6, "flesh_wounds": 6, "trauma": 10, "spores": 15}
    sheet = await sheet_of(bare.ana)
    assert sheet["condition"]["spores"]["permanent"] == 3
    assert [(item["listed"], item.get("count")) for item in sheet["gear"]] == [
        ("weapons/Blade bracelet", None),
        ("ammunition/9mm", 2),
    ]
    assert "ranks/Preservist" in [effect["listed"] for effect in sheet["effects"]]
    assert not (await bare.ana("effect list")).options
    assert "Nothing changed" in await bare.ana.refused("character import", file=file(built))


async def test_foundry_gear_keeps_its_figures_and_gains_its_listing(bare):
    tool = compendium.listings(Section.EQUIPMENT)["Compass"]
    gun = {"damage": 8, "damageBonus": "D", "group": "handguns", "distance": {"short": 1, "far": 2}}
    document = holding(
        ("Pistol", "weapon", gun),
        ("9 mm", "ammunition", {"quantity": 30}),
        (".44", "ammunition", {"quantity": 0}),
        (tool.name, "equipment", {}),
        ("Homemade", "weapon", gun | {"caliber": "762"}),
        details=values(dinars="1,200 CD / 50 Dinars"),
    )
    await bare.ana("character import", file=file(document))
    sheet = await sheet_of(bare.ana)
    pistol, rounds, thing, homemade = sheet["gear"]
    assert homemade["weapon"]["calibre"] == "7.62mm"
    assert (pistol["weapon"]["damage"], pistol["weapon"]["calibre"]) == ({"fixed": 8, "dice": 1}, "9mm")
    assert (rounds["listed"], rounds["count"]) == ("ammunition/9mm", 30)
    assert (thing["listed"], "effect" in thing) == (tool.id, bool(tool.item.effect))
    assert (sheet["money"], sheet["dinars"]) == (1200, 50)
    await bare.ben("character import", file=file(sheet))
    assert await sheet_of(bare.ben) == sheet


async def test_nothing_in_a_foundry_file_counts_twice(bare):
    document = holding(
        ("FIRST LANGUAGE", "potential", {"level": 1}),
        ("First Language", "modifier", {"action": "attribute:instinct", "number": 1, "type": "S"}),
        ("Mind", "modifier", {"action": "mentalDefense", "number": 1, "type": "D"}),
        ("Offspring", "legacy", {}),
        ("OLD SCHOOL", "potential", {"level": 2}),
        ("Offspring", "modifier", {"action": "custom", "number": 1, "type": "T"}),
        details=values(rank="Touched (1)"),
        condition={"fleshwounds": {}, "trauma": {"override": 2}},
    )
    assert "counts instead: First Language, Mind" in await bare.ana("character import", file=file(document))
    assert await maxima(bare.ana) == {"ego": 10, "flesh_wounds": 8, "trauma": 7, "spores": 4}
    assert "Offspring (Legacy)" in await bare.ana("effect list")
    assert "PSY 2 + Touched 1 = 3 dice" in await bare.ana("check", skill="Mental Defense")
    assert "Nothing changed" in await bare.ana.refused("character import", file=file(document))


async def test_a_modifier_from_an_earlier_import_keeps_the_printed_bonus_out(bare):
    mind = ("Mind", "modifier", {"action": "mentalDefense", "number": 1, "type": "D"})
    await bare.ana("character import", file=file(holding(mind, details={})))
    question = await bare.ana("character import", file=file(holding(mind, details=values(rank="Touched"))))
    await bare.ana.click(question, "Update")
    assert "PSY 2 + Mind 1 = 3 dice" in await bare.ana("check", skill="Mental Defense")


async def test_a_foundry_npcs_figures_hold_its_potentials(table):
    npc = holding(("BLOODTHIRSTY", "potential", {"level": 2}), kind="npc", skills=values(focus=5))
    await table.gm("character import", file=file(npc))
    assert (await maxima(table.gm, character="Orla"))["ego"] == 10


async def test_a_pack_brings_potentials_equipment_and_ammunition(table):
    records = [
        ("MOLE'S PATIENCE", "potential", {"rules": "<p>Waits &amp; <b>digs</b>. " + "On and on. " * 99}),
        ("OLD SCHOOL", "potential", {"rules": "x"}),
        ("Tin whistle", "equipment", {"encumbrance": 1}),
        ("Bone dart", "ammunition", {"tech": 1}),
    ]
    lines = [json.dumps({"_id": name, "name": name, "type": kind, "data": data}) for name, kind, data in records]
    pack = ("pack.db", "\n".join(lines).encode())
    assert "only a GM" in await table.ana.refused("character import", file=pack)
    card = await table.gm("character import", file=pack)
    assert "1 Potential for /effect add: Mole's Patience" in card
    assert "Tin whistle, Bone dart" in card
    assert "Nothing changed" in await table.gm.refused("character import", file=pack)
    await table.gm.replace_table(await table.gm.export())
    assert "Mole's Patience" in await table.ana.suggestions("effect add", "name", "mole's")
    assert "Waits & digs" in await table.ana("effect add", name="mole's patience", level=2)
    assert "Mole's Patience 3" in await table.ben("character set", traits="Mole's Patience 3")


async def test_a_file_with_bonuses_out_of_bounds_is_refused(table):
    sheet = await sheet_of(table.ana)
    bonuses = [{"on": ["nothing"]}, {"on": []}, {"on": ["armor"], "points": 999}, {"on": ["melee"], "pick": 2}]
    effects = [*({"name": "X", "bonuses": [bonus]} for bonus in bonuses), {"name": "X", "reminder": "x" * 999}]
    for effect in effects:
        for part in ({"effects": [effect]}, {"gear": [{"name": "Y", "effect": effect}]}):
            assert "damaged" in await table.ana.refused("character import", file=file(sheet | part))
    assert "damaged" in await table.ana.refused("character import", file=file(sheet | {"dinars": -1}))
    assert all(sheet_limits.valid_effect(each.effect) for each in compendium.listings(Section.RANKS).values())


async def test_each_of_several_foundry_firearms_has_its_own_magazine(bare):
    gun = {"damage": 8, "group": "handguns", "distance": {"short": 5, "far": 20}, "mag": {"size": 6, "current": 4}}
    document = holding(("Pistol", "weapon", gun | {"quantity": 2}), ("Knife", "weapon", {"damage": 2, "quantity": 3}))
    await bare.ana("character import", file=file(document))
    gear = [(item["name"], item.get("count", 1), item.get("fired")) for item in (await sheet_of(bare.ana))["gear"]]
    assert gear == [("Pistol", 1, 2), ("Pistol 2", 1, 2), ("Knife", 3, None)]
    assert "Nothing changed" in await bare.ana.refused("character import", file=file(document))
    arsenal = holding(("Pistol", "weapon", gun | {"quantity": 9999})) | {"name": "Dealer"}
    assert "Left out: 9979 × Pistol" in await bare.ben("character import", file=file(arsenal))
