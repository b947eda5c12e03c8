"""The practice profiles come out with their right values, however they were copied."""

import re
import textwrap

from play.belongings.weapons import held
from play.reading.matching import letters
from play.reading.profiles import Part, as_text, read_profile, split_profiles
from play.reading.profiles.vocabulary import potential_called
from play.reading.trait_names import read_trait
from play.sheets.advancement import LONGEST_NOTES
from play.sheets.sheet_limits import misfit
from rules.attack import passive_defense
from rules.compendium.notation import read_formula
from rules.effect import Purpose
from rules.pool import build_pool, from_weapon
from rules.traits import Skill, Track
from tests.samples import BOOK, PROFILES, VALUES

TRACKS = {"ego": Track.EGO, "flesh": Track.FLESH_WOUNDS, "trauma": Track.TRAUMA, "spores": Track.SPORES}


def wrapped(width):
    lines = BOOK.split("\n")
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False) if ":" in line else line
        for line in lines
    )


def copies():
    yield split_profiles(BOOK)
    yield split_profiles(BOOK.replace("----\n", ""))
    yield split_profiles(BOOK.replace("----\n", "\nHe was born by the river, and never\nleft it.\n\n112\nTHE RIVER\n"))
    yield split_profiles(re.sub(r"(?m)^[A-ZÉÜ ]{4,}(?= ?:)", lambda label: label[0].capitalize(), BOOK))
    yield from (split_profiles(wrapped(width)) for width in (28, 45))
    yield [split_profiles(text.replace("\n", " "))[0] for text in PROFILES]
    yield [split_profiles(text.upper())[0] for text in PROFILES]


def assert_printed(got, printed):
    assert printed is None or got == printed


def assert_qualities(item, printed):
    def essence(text):
        return letters(text.partition("(")[0]), re.findall(r"\d+", text)

    held = [f"{quality.name} ({quality.figure.fixed or ''})" for quality in item.qualities]
    assert list(map(essence, held)) == list(map(essence, printed))


def assert_traits(npc, values):
    assert npc.attributes == {read_trait(name): max(1, n) for name, n in (values["attributes"] or {}).items()}
    assert {name: build_pool(npc, read_trait(name)).size for name in values["pools"]} == values["pools"]
    assert_printed(build_pool(npc, Skill.INITIATIVE).size, values["initiative"])
    for key, track in TRACKS.items():
        assert_printed(npc.maximum(track), values[key])
    names = {name.partition(" (")[0]: level or 1 for name, level in values["potentials"].items()}
    english = {(listing.name if (listing := potential_called(name)) else name).lower(): n for name, n in names.items()}
    assert {effect.name.lower(): effect.level for effect in npc.effects if effect.potential} == english


def assert_defenses(npc, values):
    dodge = build_pool(npc, Skill.MOBILITY, (), [Purpose.DODGE]).size
    blocks = [
        build_pool(npc, item.weapon.pool or item.weapon.skill, from_weapon(item), [Purpose.BLOCK]).size
        for item in held(npc)
        if item.weapon and item.weapon.close
    ]
    blocks += [build_pool(npc, Skill.MELEE, (), [Purpose.BLOCK]).size] if Skill.MELEE in npc.pools else []
    assert_printed(passive_defense(npc, None, 0, ()), values["passive"])
    assert_printed(dodge, values["defense"]["ranged"])
    assert_printed(build_pool(npc, Skill.MENTAL_DEFENSE).size, values["defense"]["mental"])
    assert values["defense"]["melee"] in (None, dodge, max(blocks, default=None))


def assert_weapons(npc, values):
    items = iter([item for item in reversed(npc.gear) if item.weapon])
    for printed in values["weapons"]:
        item = next(items)
        weapon, metres = item.weapon, printed["range"] or []
        assert item.name.lower() == printed["name"].lower()
        assert_printed(weapon.skill, printed["skill"] and read_trait(printed["skill"]))
        assert weapon.pool == (0 if printed["pool"] is None else max(1, printed["pool"]))
        assert weapon.damage == read_formula(str(printed["damage"] or 0).replace("D", "d6"))
        assert weapon.rounds == (printed["magazine"] or 0)
        assert weapon.ranges == ((metres[0], metres[-1]) if metres[1:] or (metres and not weapon.close) else ())
        assert_qualities(item, printed["qualities"])
        if "alternative" in printed:
            assert_qualities(next(items), printed["alternative"]["qualities"])
    assert not list(items)


def test_all_practice_profiles_come_out_right():
    for profiles in copies():
        for printed, values in zip(profiles, VALUES, strict=True):
            reading = read_profile(printed, LONGEST_NOTES)
            npc = reading.character
            assert (npc.name.lower(), misfit(npc)) == (values["name"].lower(), None)
            assert_printed(npc.level(Track.SPORES), values["spores_now"])
            assert_printed(npc.permanent_spores, values["permanent"])
            assert (npc.gear[0].armor if Part.ARMOR in reading.read else None) == values["armor"]
            if Part.ARMOR in reading.read:
                assert_qualities(npc.gear[0], values["armor_qualities"])
            assert re.search(rf"(?i)(movement|mouvement|bewegung): {values['movement']}", npc.profile.notes)
            for check in (assert_traits, assert_defenses, assert_weapons):
                check(npc.but(marked={}), values)


def test_the_text_for_a_correction_reads_as_the_same_profile():
    for profiles in copies():
        for printed in profiles:
            (again,) = split_profiles(as_text(printed))
            assert read_profile(again, LONGEST_NOTES) == read_profile(printed, LONGEST_NOTES)
