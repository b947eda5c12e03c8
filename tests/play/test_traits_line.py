import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.reading.ratings import with_traits
from play.reading.traits_line import read_traits
from play.refusal import Refusal
from play.terms import attribute_code, skill_title, trait_name
from rules.character import Character
from rules.traits import ATTRIBUTE_OF, Attribute, Skill, Track


def sheet(typed, owner=1):
    return with_traits(Character(1, "Zia", owner), read_traits(typed).figures)


@pytest.mark.parametrize(
    "typed",
    [
        "bod3 int4 artifactlore2",
        "Body: 3; Intelligence: 4; Artifact_Lore: 2;",
        "\ufeffBOD\t3\r\n\r\nINT\t4\r\nINT+Artifact Lore\t2\r\n",
        "BOD-3 / INT - 4 / artifact-lore \N{EN DASH} 2",
        "3 BOD, 4 INT, 2 Artifact Lore",
        "Zia's sheet\n**Attributes**\n• Body (BOD) 3\n• INT (4)\nSkills: Artifact Lore (INT) 2",
        "BOD\n3\nINT\n4\nArtifact Lore\n2",
        'Trait,Value\nBOD,3\nINT,4\n"Artifact Lore",2',
        "| BOD | 3 |\n|---|---|\n| INT | 4 |\n| artif | 2 |",
        "KÖR 3, Verstand 4, Artefaktkunde 2",
        "Koerper 3 Intellekt 4 VER+Artefakt 2",
        "Physique 3, intellect 4, Connaissance des artefacts 2",
        "CUE 3; Intelecto 4; Artefactos 2",
        "Corpo 3 Intelletto 4 erudiz 2",
        "BOD 3 and INT 4 and lore 2, Focus 0, Primal 0.",
    ],
)
def test_what_people_type_reads_as_the_clean_form(typed):
    assert sheet(typed) == sheet("BOD 3, INT 4, Artifact Lore 2")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("BOD 7", "Body runs from 1 to 6"),
        ("BOD 0", "Body runs from 1 to 6"),
        ("Melee 8", "write 8D"),
        ("BOD 2.5", "whole numbers"),
        ("BOD 2,5", "no trait before it"),
        ("BOD 3, AGI", "AGI has no number"),
        ("BOD, AGI 3", "BOD has no number"),
        ("BOD AGI 3", "Body has no number"),
        ("Stealth\nMobility 3", "Stealth has no number"),
        ("BOD 3, body 4", "given twice"),
        ("Focus 1, Primal 1", "never both"),
        ("Faith 1, Willpower 2", "never both"),
        ("Ego 12/10", "from 0 to 10"),
        ("BOD " + "9" * 3000, "small whole numbers"),
        ("resisten 2", "could be Stamina, Toughness"),
        ("hello", "no trait with a number"),
    ],
)
def test_what_is_wrong_or_ambiguous_names_its_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        sheet(typed)
    assert cause in refused.value.message.format(**refused.value.values)


def test_a_stat_block_gives_whole_pools_and_maxima():
    npc = sheet("INITIATIVE: 5D / 8 Ego Points\nBOD+Melee 7D, Mobility 4\nCONDITION: Spores 2/12, Trauma 5", None)
    assert [npc.base_pool(skill) for skill in (Skill.INITIATIVE, Skill.MELEE, Skill.MOBILITY)] == [5, 7, 4]
    assert [npc.maximum(track) for track in (Track.EGO, Track.SPORES, Track.TRAUMA)] == [8, 12, 5]
    assert npc.level(Track.SPORES) == 2


def test_an_npc_with_attributes_has_ratings():
    assert sheet("Melee 4, BOD 3", None).base_pool(Skill.MELEE) == 7


def test_primal_and_faith_set_the_maxima():
    character = sheet("BOD 2, INT 6, INS 3, PSY 4, Primal 2, Faith 1, Toughness 3")
    assert [character.maximum(track) for track in Track] == [10, 10, 6, 10]


@given(
    st.dictionaries(st.sampled_from(Attribute), st.integers(1, 6), min_size=1),
    st.dictionaries(st.sampled_from([s for s in ATTRIBUTE_OF if s not in ("primal", "faith")]), st.integers(1, 6)),
    st.sampled_from([" ", ": ", "=", "", "\t", " - "]),
    st.sampled_from([" ", ", ", ";", "\n", " | "]),
    st.sampled_from([str.lower, str.upper, str]),
    st.sampled_from([trait_name, skill_title]),
)
def test_any_sheet_reads_back(attributes, skills, equals, between, case, written):
    pairs = [(attribute_code(a), n) for a, n in attributes.items()] + [(written(s), n) for s, n in skills.items()]
    character = sheet(case(between.join(f"{name}{equals}{rating}" for name, rating in pairs)))
    assert (character.attributes, character.skills) == (attributes, skills)


@given(st.lists(st.sampled_from(["BOD", "ego", "Melee", "3", "0", "99", "D", "/", "+", "-", " ", "\n", "²", "٣", "{"])))
def test_any_text_gives_a_sound_sheet_or_a_refusal(parts):
    try:
        character = sheet("".join(parts))
    except Refusal as refusal:
        outcome = refusal.message.format(**refusal.values)
    else:
        outcome = all(character.level(track) in character.levels(track) for track in Track)
    assert outcome


def test_what_a_sheet_has_no_place_for_is_left_out_and_named():
    typed = "Age: 24, Rank 2\nBOD 3, Melee 2 (5D), Athletics -\nCONDITION: 12 (Trauma: 6), Spores 0"
    assert read_traits(typed).left_out == ["Age 24", "Rank 2"]
    assert sheet(typed) == sheet("BOD 3, Melee 2, Flesh Wounds 12, Trauma 6")
