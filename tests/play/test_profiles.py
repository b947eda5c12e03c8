"""Printed NPC profiles, from text to sheets. All of them are invented."""

import random
import re
import textwrap
from contextlib import suppress

import pytest

from play.reading.profiles import (
    LONGEST_TEXT,
    MOST_PROFILES,
    Part,
    Reading,
    as_text,
    read_profile,
    split_profiles,
    with_stats,
)
from play.refusal import Refusal
from play.sheets.advancement import LONGEST_NOTES
from play.sheets.sheet_limits import misfit, valid_item
from rules.attack import passive_defense
from rules.character import Character
from rules.damage import damage_of, wound
from rules.effect import Purpose
from rules.gear import Formula, Harm, Item, ItemQuality, Weapon
from rules.pool import build_pool, from_weapon
from rules.qualities import Hit, Shot
from rules.table_rules import Rule
from rules.traits import Attribute, Background, Skill, Track

WARDEN = """\
QUARRY WARDEN
ARCHETYPE: Borca, The Ruler, Judge, Rank 2: City Judge
ATTRIBUTES: BOD: 4 AGI: 3 CHA: 2 INT: 2 PSY: 3 INS: 3
SKILLS: Brawl 5D, Force 8D, Melee 6D, Endurance 6D, Mobility 5D, Artifact Lore 4D, Dominate 7D, Faith 6D
BACKGROUNDS: Allies 1, Authority 3
SPECIAL: Knows every ledge (+2D to climb; only by day)
POTENTIALS: Elephant Skin 2, Goliath 1, Fluoride 1, Stone Ear 3
INITIATIVE: 7D / 12 Ego Points (Primal)
ATTACK: Stone pick, Melee 8D, Distance 1m, Damage 9, Impact (2T), Talisman (+1D Mental Defense); Flare rifle, \
Projectiles 7D, Distance 15/60m, Damage 8, Mag. 12, Salvos (2), Poisoned (6C, -1 Trauma)
DEFENSE: Passive 3; Melee active (Parry), Melee 6D; Ranged Combat active, Mobility 4D; Mental, Faith 7D
MOVEMENT: 6m
ARMOR: Quilted coat, Armor 4, Fireproof (6), Respected (Masons +1D)
CONDITION: Spore Infestation 3/12 (1 permanent), Flesh Wounds 14, Trauma 9
SPECIAL EQUIPMENT: 3x Blasting caps; Tower shield; Whistle (tin; dented)"""
OLDER = """\
PROFILE: Slag Rat
INITIATIVE: 4D / 6 Ego Points
ATTACK: Bite, 5D, distance 1 m, damage 1D+1, Special: it hangs on; Spit, 3D, distance (2/6), damage 2+F/2
DEFENSE: Passive 2; Melee active (Dodge) 6D; Ranged combat active -; Mental 2D
SPECIALTY: AGI+Stealth 8D, INS+Perception 5D
ARMOR: Crust (1)
CONDITION: 6 (Trauma: 3)
TACTICS: Flees from fire."""
FRENCH = """\
Odile la Fondeuse
ARCHÉTYPE : Franka, La Protectrice, Ferrailleurs, Rang 2 : Blaireau
COMPÉTENCES : Corps à corps (PHY) 6D, Mobilité (AGI) 5 D
INITIATIVE : 5D / 10 points d’Égo
ATTAQUE : louche 6D, portée 2 m, dégâts 5, Choc (2DC). Pétoire, 4D, portée (5/20), dégâts 7, chargeur 2
DÉFENSE : Passive 1 ; Corps à corps actif (parade), Corps à corps 6D Combat à distance actif 5D ; Mentale (Foi) 4D
ARMURE : tablier, armure 2, Hermétique (+1S)
ÉTAT : Blessures 2/10 (Traumatismes : 6), Sporulation 1/8"""
GERMAN = """\
Köhlerin Runa
ARCHETYP: Borca, Der Heiler, Richter
ATTRIBUTE: KÖR 3, GES 2
INITIATIVE: 5W / 10 Egopunkte (Fokus)
ANGRIFF: Haken, Nahkampf 6W, Distanz 2m, Schaden 5, Wucht (2T); Flinte, 4W, Distanz 5/20m, Schaden 7, Mag. 2
VERTEIDIGUNG: Passiv 1; Nahkampf aktiv (Parade), Nahkampf 6W; Fernkampf aktiv, Beweglichkeit 5W; Mental 4W
RÜSTUNG: Schürze, Panzerung 2, Versiegelt (+1E)
ZUSTAND: Versporung 1/8, Fleischwunden 10, Trauma 6"""
EVERY = (WARDEN, OLDER, FRENCH, GERMAN)


def read_all(text: str) -> list[Reading]:
    return [read_profile(printed, LONGEST_NOTES) for printed in split_profiles(text)]


def read(text: str) -> Reading:
    (reading,) = read_all(text)
    return reading


def with_line(line: str) -> Reading:
    """The warden, with this line in place of the one under the same heading."""
    return read(re.sub(rf"(?m)^{line.partition(':')[0]}:.*", line, WARDEN))


def weapons(character: Character) -> list[Item]:
    return [item for item in reversed(character.gear) if item.weapon]


def test_a_profile_becomes_a_whole_npc() -> None:
    reading = read(WARDEN)
    npc, profile = reading.character, reading.character.profile
    assert (npc.name, npc.attribute(Attribute.BODY)) == ("QUARRY WARDEN", 4)
    assert (profile.culture, profile.concept, profile.cult, profile.rank) == ("Borca", "Ruler", "Judges", "City Judge")
    assert profile.backgrounds == {Background.ALLIES: 1, Background.AUTHORITY: 3}
    assert [npc.pools[skill] for skill in (Skill.STAMINA, Skill.ARTIFACT_LORE, Skill.DOMINATION)] == [6, 4, 7]
    potentials = [(e.name, e.level, bool(e.listed)) for e in npc.effects if e.potential]
    assert potentials[::3] == [("Elephant Skin", 2, True), ("Stone Ear", 3, False)]
    rifle = weapons(npc)[1]
    assert rifle.weapon == Weapon(Skill.PROJECTILES, Harm.BULLET, Formula(8), ranges=(15, 60), rounds=12, pool=7)
    assert rifle.qualities == (ItemQuality("Salvoes", Formula(2)), ItemQuality("Poisoned (6C, -1 Trauma)"))
    assert [quality.name for quality in npc.gear[0].qualities] == ["Fire Resistant", "Respected (Masons, +1D)"]
    assert [(i.name, i.count) for i in npc.gear[1:4:2]] == [("Blasting caps", 3), ("Whistle (tin; dented)", 1)]
    assert (npc.level(Track.SPORES), npc.permanent_spores) == (3, 1)
    assert reading.noted == ["Special: Knows every ledge (+2D to climb; only by day)", "Movement: 6m"]
    assert profile.notes == "\n".join(reading.noted)
    assert (reading.read, reading.left_out, reading.not_printed) == (list(Part), [], [])


def test_printed_figures_are_final() -> None:
    npc = read(WARDEN).character
    pick = weapons(npc)[0]
    assert [npc.maximum(track) for track in Track] == [12, 14, 9, 12]
    assert [build_pool(npc, skill).size for skill in (Skill.FORCE, Skill.INITIATIVE, Skill.MENTAL_DEFENSE)] == [8, 7, 7]
    assert build_pool(npc, 8, from_weapon(pick), [Purpose.ATTACK, Skill.MELEE]).size == 8
    assert build_pool(npc, 8, from_weapon(pick), [Purpose.BLOCK]).size == 6
    assert build_pool(npc, Skill.MOBILITY, (), [Purpose.DODGE]).size == 4
    assert build_pool(npc, Skill.MOBILITY).size == 5
    assert passive_defense(npc, None, 0, ()) == 3
    assert wound(npc, Hit(10)).armor == 4
    assert [damage_of(pick, npc, rules, Shot()).hit.amount for rules in ((), tuple(Rule))] == [9, 9]


def test_the_older_layout() -> None:
    reading = read(OLDER)
    rat = reading.character
    assert [item.weapon for item in weapons(rat)] == [
        Weapon(Skill.BRAWL, Harm.PLAIN, Formula(1, dice=1), pool=5),
        Weapon(Skill.PROJECTILES, Harm.BULLET, Formula(2, force_over=2), ranges=(2, 6), pool=3),
    ]
    assert (rat.name, rat.gear[0].armor, rat.pools[Skill.STEALTH], rat.pools[Skill.MOBILITY]) == ("Slag Rat", 1, 8, 6)
    assert [rat.maximum(track) for track in Track][:3] == [6, 6, 3]
    assert reading.noted == ["Attack: Bite: Special: it hangs on", "Tactics: Flees from fire"]
    assert reading.not_printed == [Track.SPORES]


def test_french_and_german() -> None:
    for text in (FRENCH, GERMAN):
        npc = read(text).character
        close, gun = weapons(npc)
        assert close.weapon == Weapon(Skill.MELEE, Harm.EDGE, Formula(5), pool=6)
        assert close.qualities == (ItemQuality("Impact", Formula(2)),)
        assert gun.weapon == Weapon(Skill.PROJECTILES, Harm.BULLET, Formula(7), ranges=(5, 20), rounds=2, pool=4)
        assert (npc.gear[0].armor, npc.gear[0].qualities) == (2, (ItemQuality("Sealed", Formula(1)),))
        assert [npc.maximum(track) for track in Track] == [10, 10, 6, 8]
        assert [npc.pools[skill] for skill in (Skill.INITIATIVE, Skill.MOBILITY, Skill.MENTAL_DEFENSE)] == [5, 5, 4]


def test_every_way_of_copying_gives_the_same_sheet() -> None:
    copies = [
        WARDEN.replace("\n", " "),
        "\ufeff" + WARDEN.replace("\n", "\r\n\r\n").replace(" ", "\xa0").replace("-1", "\u22121"),
        WARDEN.replace("rifle", "ri\ufb02e").replace("Mobility", "Mobi-\nlity").replace("Damage", "Dam\xad\nage"),
        WARDEN.replace("\nDEFENSE", "\n88 THE QUARRY\nDEFENSE").replace("Force 8D,", "Force 8D,\n89\n"),
        re.sub(r"(?m)^([A-Z ]+):", lambda label: f"**{label[1].title()}:**", WARDEN),
        re.sub(r"(?m)^([A-Z ]+):", lambda label: f"{label[1].title()}:", WARDEN).replace("\n", " "),
        WARDEN.replace("QUARRY WARDEN", "~~~QUARRY WARDEN~~~").replace("CONDITION", "HEALTH"),
        *("\n".join(textwrap.fill(line, width) for line in WARDEN.splitlines()) for width in range(24, 70)),
    ]
    for copy in copies:
        assert read(copy).character == read(WARDEN).character, copy
    assert read(WARDEN.upper()).character.pools == read(WARDEN).character.pools


def test_a_book_is_split_into_its_profiles() -> None:
    names = ["QUARRY WARDEN", "Slag Rat", "Odile la Fondeuse", "Köhlerin Runa"]
    for between in ("\n", "\n\n", "\n----\n", "\n\nNobody knows where she\ncame from.\n\n41\n42 THE QUARRY\n"):
        readings = read_all(between.join(EVERY * 2))
        assert [reading.character.name for reading in readings] == names * 2
        assert [reading.character for reading in readings[:4]] == [read(text).character for text in EVERY]
    assert readings[1].left_out == ["Nobody knows where she", "came from.", "41", "42 THE QUARRY"]
    storied = read(WARDEN.replace("\n", "\nHe has kept the quarry for years.\nPROFILE\n", 1))
    assert storied.character.name == "QUARRY WARDEN"
    assert [r.character.name for r in read_all(f"{WARDEN} {WARDEN}".replace("\n", " "))] == names[:1] * 2
    assert not read(WARDEN.partition("\n")[2]).named


def test_odd_attacks() -> None:
    rows = {
        "Musket, Projectiles 7D, Damage 8, Mag. 1, or Melee 5D, Damage 4": [("Musket", 7, 8), ("Musket (Melee)", 5, 4)],
        "Rod, Melee 6D, Damage 4 and Blunt or Dazed (5), E-Cube (60Qt)": [("Rod", 6, 4), ("Rod (Dazed)", 6, 0)],
        "Axe, Melee 6D, Damage 7, Blunt, Awl, Melee 7D, Damage 2": [("Axe", 6, 7), ("Awl", 7, 2)],
        "Axe, Melee 6D; Damage 7; Blunt;": [("Axe", 6, 7)],
        "Two saws (dull, bent), Melee 4D/4D, Damage 6/3": [("Two saws", 4, 6)],
        "Maul (cracked, Melee 0D, Damage 9; Awl, Melee 7D, Damage 2": [("Maul", 1, 9), ("Awl", 7, 2)],
        "Awls, Melee 6D or 4D (each), Damage 2; Axe, 5D Melee, Damage 7": [("Awls", 6, 2), ("Axe", 5, 7)],
        "She never fights, but calls for help": [],
    }
    for line, expected in rows.items():
        armed = weapons(with_line(f"ATTACK: {line}").character)
        assert [(i.name, i.weapon.pool, i.weapon.damage.fixed) for i in armed if i.weapon] == expected
    npc = with_line(
        "ATTACK: Horn, Engineering 8D, Distance 10m, Damage 1+T Ego; Fist, Brawl 9D (+2S), Damage 3"
    ).character
    horn, fist = weapons(npc)
    assert horn.weapon == Weapon(Skill.ENGINEERING, Harm.SONIC, Formula(1, triggers=True), ranges=(10, 10), pool=8)
    assert build_pool(npc, 9, from_weapon(fist), [Purpose.ATTACK]).added_successes == 2


def test_odd_armor_and_condition() -> None:
    rows = {
        "Vest, Armor 3, Bulletproof (6); Total armor 5": ("Vest", 5, ["Bulletproof"]),
        "Robe, Respected (Masons, +3D)": ("Robe", 0, ["Respected (Masons, +3D)"]),
        "Robe, Armor 1; Work clothes, Armor 1": ("Robe", 1, []),
        "Gown, Armor 1 or Plate, Armor 5": ("Gown", 1, []),
        "None, total Armor: 2 (thick skin)": ("Armor", 2, []),
    }
    for line, expected in rows.items():
        armor = with_line(f"ARMOR: {line}").character.gear[0]
        assert (armor.name, armor.armor, [quality.name for quality in armor.qualities]) == expected
    giant = with_line("CONDITION: Flesh Wounds 100, Trauma 9/9").character
    assert (giant.maximum(Track.FLESH_WOUNDS), giant.maximum(Track.TRAUMA), giant.trauma) == (100, 9, 0)


def test_what_has_no_mechanic_is_kept_and_costs_nothing_else() -> None:
    rows = {
        "ATTRIBUTES: BOD: 3(8) AGI: 2 PSY: 0": "BOD: 3(8); PSY: 0",
        "SKILLS: Juggling 7D, Melee 5D": "Juggling 7D",
        "SKILLS: Focus 7D, Primal 6D": "Focus 7D",
        "POTENTIALS: Rebel 2 (against Judges, Palers)": "against Judges, Palers",
        "CONDITION: Spore Infestation 30/16, Trauma 9": "Spore Infestation 30/16",
        "INITIATIVE: always last": "always last",
        "ATTACK: Net, Melee 5D, Impact, +1D against birds": "Net: Impact, +1D against birds",
        "DEFENSE: Passive 1 (4); Mental, Special": "Passive 1 (4); Mental, Special",
        "ARMOR: Suit, Armor 2; Source Lvl. 3": "Source Lvl. 3",
        "CONDITION: Flesh Wounds 14, Trauma 9 (+4), lame": "Trauma 9 (+4); lame",
    }
    for line, note in rows.items():
        reading = with_line(line)
        assert note in reading.character.profile.notes
        assert len(reading.read) >= len(Part) - 1
    reading = with_line("SPECIAL: " + "; ".join(f"Secret number {n} of the quarry" for n in range(60)))
    assert misfit(reading.character) is None
    assert all(f"number {n} of" in "".join(reading.noted + reading.left_out) for n in range(60))


def test_successes_printed_with_a_skill_count_once() -> None:
    text = WARDEN.replace("Brawl 5D", "Athletics 12D+5S, Brawl 5D (+2S)").replace(
        "Stone pick, Melee 8D", "Fist, Brawl 5D+2S"
    )
    npc = read(text).character
    assert [build_pool(npc, skill).added_successes for skill in (Skill.ATHLETICS, Skill.BRAWL)] == [5, 2]
    assert build_pool(npc, 5, from_weapon(weapons(npc)[0]), [Purpose.ATTACK, Skill.BRAWL]).added_successes == 2


def test_a_listed_gun_has_its_magazine_unless_one_is_printed() -> None:
    line = "ATTACK: Pistol, 7D, Damage 9; Old pistol, 7D, Mag. 3; fusil d’assaut usé, 7D; Sling, 5D; Zapper, 5D"
    assert [item.weapon.rounds for item in weapons(with_line(line).character) if item.weapon] == [12, 3, 30, 0, 0]


def test_a_passive_defense_above_1_holds_alertness_unless_something_else_explains_it() -> None:
    unshielded = re.sub("POTENTIALS:.*|Tower shield; ", "", WARDEN)
    rows = {
        unshielded.replace("Passive 3", "Passive 1"): [1, 2],
        unshielded.replace("Passive 3", "Passive 2"): [2, 2],
        unshielded.replace("Passive 3", "Passive 2 (small)"): [2, 3],
        WARDEN: [3, 4],
    }
    for text, expected in rows.items():
        assert [passive_defense(read(text).character, None, 0, rules) for rules in ((), tuple(Rule))] == expected


def test_the_ways_of_the_french_books() -> None:
    npc = read(
        FRENCH.replace("louche 6D, portée 2 m, dégâts 5, Choc", "poing, 6D, dégâts Étourdissement (2), Régularité")
        .replace("armure 2", "amure 2")
        .replace("1/8", "3/8 (2 points permanents)")
        + "\nPOTENTIELS : Doctrine : Discipline 3"
        + "\nÉQUIPEMENT SPÉCIAL : lingots de plomb (3), moule à balles, soufflet de cuir. Elle cache le reste, dit-on"
    ).character
    fist = weapons(npc)[0]
    assert fist.weapon == Weapon(Skill.BRAWL, Harm.PLAIN, pool=6)
    assert [quality.name for quality in fist.qualities] == ["Dazed", "Smooth Running"]
    assert (npc.gear[0].armor, npc.permanent_spores, npc.effects[0].name, npc.effects[0].level) == (
        2,
        2,
        "Discipline",
        3,
    )
    assert [(item.count, item.name) for item in npc.gear[1:3]] == [(3, "lingots de plomb"), (1, "moule à balles")]
    assert "Elle cache le reste, dit-on" in npc.profile.notes


def test_a_profile_is_told_from_a_line_of_traits() -> None:
    assert all(split_profiles(text) and split_profiles(text.replace("\n", " ")) for text in EVERY)
    for text in ("", "BOD 3, Melee 2", "Attributes: BOD 3\nSkills: Melee 2\nInitiative: 5D\nArmor: 2\nCondition: 12"):
        assert split_profiles(text) == []
    rows = {OLDER + "x" * LONGEST_TEXT: "too long", f"{OLDER}\n" * (MOST_PROFILES + 1): "profiles"}
    for text, cause in rows.items():
        with pytest.raises(Refusal, match=cause):
            split_profiles(text)


def test_damaged_text_never_fails_and_always_fits_a_sheet() -> None:
    rng, sheets = random.Random(1), 0
    tokens = re.findall(r"\w+|\W", "\n".join(EVERY))
    odd = [
        *"()[];,:/+-\n#~²٣ß\0",
        "0",
        "99",
        "999",
        "9" * 5000,
        "x" * 200,
        " or ",
        " and ",
        "(+9S)",
        "0D",
        "F/0",
        "Armor 99",
    ]
    for _ in range(400):
        parts = re.findall(r"\w+|\W", "\n".join(rng.sample(EVERY, rng.randint(1, 2))))
        for _ in range(rng.choice((2, 10, 60))):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randint(0, 2)] = [rng.choice(rng.choice((tokens, odd)))]
        text = "".join(parts)
        for reading in read_all(text):
            assert misfit(reading.character) is None, text
            sheets += 1
        for printed in split_profiles(text):
            assert split_profiles(as_text(printed)), text
        with suppress(Refusal):
            assert valid_item(with_stats(Item("Rifle"), rng.choice(re.split("[:;\n]", text)))), text
    assert sheets > 400


FIGURES = "INITIATIVE: 6D / 8 Ego Points\nATTACK: Spear, 7D, Damage 6\nDEFENSE: Passive 1\nCONDITION: 10 (Trauma: 5)"


def test_a_sentence_after_the_word_profile_is_a_note_and_no_name() -> None:
    said = "PROFILE: A deserter who guards the cistern."
    for text in (
        f"Ash Warden\n{said}\n{FIGURES}",
        f"Ash Warden\n\n{said}\n{FIGURES}".replace("guards ", "guards\n"),
        f"Ash Warden\n{said}\n{FIGURES}".replace("\n", " "),
        f"NAME: Ash Warden\n{said}\n{FIGURES}",
        f"Ash Warden\n{FIGURES}".replace("DEFENSE", f"{said}\nDEFENSE"),
    ):
        (printed,) = split_profiles(text)
        for reading in (read(text), read(as_text(printed))):
            assert reading.character.name == "Ash Warden", text
            assert (reading.noted, reading.left_out) == (["Profile: A deserter who guards the cistern"], []), text
    both = read_all(f"Ash Warden\n{said}\n{FIGURES}\nSalt Widow\nPROFILE: She sells water.\n{FIGURES}")
    assert [(each.character.name, len(each.noted)) for each in both] == [("Ash Warden", 1), ("Salt Widow", 1)]
    for name in ("Keeper of the Cistern", "Dr. Vex", "Old Tom Jr."):
        assert read(f"The Cistern\nPROFILE: {name}\n{FIGURES}").character.name == name


def test_equipment_is_split_at_commas_but_its_descriptions_stay_whole() -> None:
    for line, names, drafts, dinars in (
        ("Rope, 2 bandages, 40 Drafts", ["Rope", "bandages"], 40, 0),
        ("rope, lantern, and a knife", ["rope", "lantern", "a knife"], 0, 0),
        ("1,500 Drafts, 20 dinars (in a boot), 5 CD", [], 1505, 20),
        ("Seil; Lampe, klein; 1.200 Wechsel", ["Seil", "Lampe, klein"], 1200, 0),
        ("Mask (Sealed (+2S), Brittle), Rope", ["Mask (Sealed (+2S), Brittle)", "Rope"], 0, 0),
        ("Mask, Sealed (+2S), Kit, Level 2", ["Mask, Sealed (+2S)", "Kit, Level 2"], 0, 0),
        ("A locket, which he never opens", ["A locket, which he never opens"], 0, 0),
        ("Lamp, dented and black, dried meat", ["Lamp, dented and black", "dried meat"], 0, 0),
        ("Knife, rusty, Map, stolen from a Judge", ["Knife, rusty", "Map, stolen from a Judge"], 0, 0),
        ("Une lampe, qui fume, corde", ["Une lampe, qui fume", "corde"], 0, 0),
        ("Whatever he finds, scrap or bones", ["Whatever he finds, scrap or bones"], 0, 0),
        ("Mk. II lamp, Rope. He hides both, always", ["Mk. II lamp", "Rope"], 0, 0),
        ("Rope, Camo net, Talisman", ["Rope", "Camo net", "Talisman"], 0, 0),
        ("Seed, Bed, Map worth 40 Drafts", ["Seed", "Bed", "Map worth 40 Drafts"], 0, 0),
        ("999,999,999 Drafts, 5 Drafts", [], 999_999_999, 0),
    ):
        npc = read(f"Warden\n{FIGURES}\nEQUIPMENT: {line}").character
        assert ([item.name for item in npc.gear if not item.weapon], npc.money, npc.dinars) == (names, drafts, dinars)
