"""The compendium's gear, without a table."""

import pytest

from play import words
from play.belongings import armoury
from play.reading.stats_line import with_stats
from play.sheets import sheet_limits
from rules import compendium
from rules.character import Character
from rules.compendium import Section, prices
from rules.effect import Lasts, case_key
from rules.pool import build_pool
from rules.traits import Attribute, Skill

EVERY = [listing for section in compendium.GEAR for listing in compendium.listings(section).values()]
EQUIPMENT = compendium.listings(Section.EQUIPMENT)
COMMON = """
Knife|Messer|Couteau; Battle axe|Streitaxt|Hache de guerre; Club|Keule|Gourdin; Spear|Speer|Lance; Sword|Schwert|Épée;
Splayer|Spreizer|Écarteur; Judgment hammer|Richthammer|Marteau de jugement; Brass knuckles|Schlagring|Poing américain;
Bow|Bogen|Arc; Crossbow|Armbrust|Arbalète; Pistol|Pistole|Pistolet; Revolver|Revolver|Revolver;
Submachine gun|Maschinenpistole|Pistolet-mitrailleur; Sawed-off shotgun|Abgesägte Schrotflinte|Fusil à canon scié;
Musket|Muskete|Mousquet; Sniper rifle|Scharfschützengewehr|Fusil de précision; Trailblazer|Wegbereiter|Défricheur;
Leather coat|Ledermantel|Manteau de cuir; Leather armor|Lederrüstung|Armure de cuir;
Chain mail|Kettenhemd|Cotte de mailles; Kevlar jacket|Kevlarjacke|Veste en kevlar;
Plate armor|Plattenrüstung|Armure de plates; Oval shield|Ovalschild|Bouclier ovale;
Sonic weapon|Schallwaffe|Arme sonique; Mental attack|Mentaler Angriff|Attaque mentale
"""


@pytest.fixture(params=["en", "de", "fr"])
def language(request):
    words.speak(request.param)
    yield request.param
    words.speak("en")


def carrying(*names):
    return Character(1, "Zia", 1, {Attribute.BODY: 6}, {Skill.FORCE: 6}, gear=tuple(map(item, names)))


def item(name):
    return armoury.look_up({}, name)


def test_common_gear_keeps_the_name_that_it_is_asked_for_by(language):
    for entry in COMMON.split(";"):
        names = dict(zip(("en", "de", "fr"), entry.strip().split("|"), strict=True))
        assert item(names[language]).name == names[language]
        assert item(names[language]).listed == item(names["en"]).listed


def test_every_listing_has_a_name_that_finds_it(language):
    for listing in EVERY:
        found = item(armoury.printed(listing).name)
        assert found.listed == listing.id or listing.name == "Surgical tools"


def test_surgical_tools_are_a_weapon_and_a_tool_in_both_sections():
    weapon, tool = (compendium.by_id(f"{section}/Surgical tools").item for section in ("weapons", "equipment"))
    assert (weapon.weapon, weapon.effect.bonuses) == (tool.weapon, tool.effect.bonuses)


def test_every_printed_bonus_of_equipment_has_a_form():
    forms = ("bonus", "heals", "skill", "armor", "reminder")
    found = [next((form for form in forms if form in listing.row), None) for listing in EQUIPMENT.values()]
    assert [found.count(form) for form in forms] == [70, 2, 7, 1, 41]


def test_every_bonus_on_a_roll_counts_when_carried_or_else_when_taken():
    for listing in EQUIPMENT.values():
        effect = listing.item.effect
        for bonus in [each for each in effect.bonuses if not each.points] if effect else ():
            skill = bonus.on[0] if isinstance(bonus.on[0], Skill) else Skill.CONDUCT
            roll = skill, (), bonus.on[:1], [case_key(effect.name, bonus.case)]
            owner = carrying().but(gear=(listing.item,))
            assert (effect.name in build_pool(owner, *roll).effects) == (effect.lasts is Lasts.ALWAYS), listing.name
            assert effect.name in build_pool(owner.but(effects=(effect,)), *roll).effects, listing.name


def test_like_things_do_not_stack():
    def dice(*names):
        return build_pool(carrying(*names), Skill.ORIENTEERING).size - 1

    assert dice("Compass", "Compass", "Compass") == 1
    assert dice("Atlas", "Atlas 3", "Regional map") == 3
    assert dice("Compass", "Regional map") == 2


def test_a_backpack_lightens_the_rest_but_not_itself():
    assert carrying("Backpack").load == carrying("Backpack", "Sword").load == 1
    assert carrying("Backpack", "Sword", "Tent").load == 3
    assert carrying("Backpack", "Backpack", "Sword", "Tent").load == 4
    assert carrying("Carrying rig 2", "Tent").load == 1
    march = compendium.by_id("potentials/Forced March").effect.but(level=2)
    assert [carrying("Harness").but(effects=(march.but(off=off),)).load for off in (False, True)] == [1, 3]


def test_every_price_is_read_unless_it_is_a_word():
    unread = {listing.row["value"] for listing in EVERY if "value" in listing.row and prices.price(listing) is None}
    assert unread == {"Special", "Priceless"}
    assert prices.price(EQUIPMENT["Custom paper cartridge"], 3) == 38


def test_a_quality_with_several_figures_is_replaced_or_removed_by_its_name():
    grenade = item("Frag grenade")
    assert "Cloud (9m, 2 rounds)" in [each.name for each in with_stats(grenade, "Cloud (9m, 2 rounds)").qualities]
    assert [each.name for each in with_stats(grenade, "no Cloud").qualities] == ["Deviation", "Explosive"]
    assert not with_stats(grenade, "no calibre").weapon.calibre


def test_a_file_may_hold_every_printed_item():
    assert [listing.name for listing in EVERY if not sheet_limits.valid_item(listing.item)] == []
