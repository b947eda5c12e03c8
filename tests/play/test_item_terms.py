"""A typed line of stats and a printed profile's line call an item's figures and qualities by the same words."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.reading.profiles import read_profile, split_profiles, with_stats
from play.refusal import Refusal
from play.sheets import sheet_limits
from rules.gear import Item

SAME = {
    "damage 9, range 10/40, rounds 12": [
        "Distanz 10/40, Schaden 9, Magazin 12",
        "Entfernung 10/40, dmg 9, Mag. 12",
        "Dommages 9, Portée 10-40, Chargeur 12",
        "dégât 9, Reach 10/40, Munitions 12",
    ],
    "damage 6+F/2, Impact 2": ["Schaden 6+K/2, Wucht 2", "Dégâts 6+F/2, Choc (2)"],
    "damage 1+T, Dazed": ["damage 1+DC Ego", "Dommages 1+T égo"],
    "damage 3, Fatal": ["damage 3 Trauma"],
    "damage 4+1d6": ["damage 4+1D", "Schaden 4+W6"],
    "damage 7, Salvoes 3, Armor Piercing": [
        "damage 7, Salvos 3, Armour Piercing",
        "damage 7, Rafale 3, armor-piercing",
    ],
    "Melee, pool 6, damage 7": ["Nahkampf 6W, Distanz 1m, Schaden 7", "6W, Schaden 7", "Corps à corps 6D, dégâts 7"],
    "Expression, pool 5, damage 2": ["CHA+Expression 5D, Damage 2"],
    "armor 3": ["Rüstung 3", "Rüstungswert 3", "Valeur d'armure 3", "Armor value 3", "Total armour 3"],
}


def test_every_wording_gives_the_same_item_with_or_without_its_name():
    for plain, wordings in SAME.items():
        expected = with_stats(Item("Old thing"), plain)
        for wording in wordings:
            assert with_stats(Item("Old thing"), wording) == expected, wording
            assert with_stats(Item("Old thing"), f"Old thing, {wording}") == expected, wording


def test_a_quality_of_the_tables_own_may_start_like_a_figure():
    for name in ("Last Resort", "Reach", "Acid Damage", "Mag lock", "Stealth +1D", "Stealth - 2D"):
        assert [each.name for each in with_stats(Item("Thing"), name).qualities] == [name]
    with pytest.raises(Refusal):
        with_stats(Item("Thing"), "Schaden viel")


def test_a_figure_may_be_repeated_but_not_contradicted():
    assert with_stats(Item("Thing"), "Melee, damage 5, Melee, Damage: 5") == with_stats(Item("Thing"), "damage 5")
    with pytest.raises(Refusal):
        with_stats(Item("Thing"), "damage 5, damage 6")


def test_an_item_with_the_most_qualities_can_swap_one():
    full = with_stats(Item("Thing"), ", ".join(["Blunt", *(f"Own {letter * 3}" for letter in "abcdefghijk")]))
    assert with_stats(full, "no Blunt, Fatal").qualities[-1].name == "Fatal"


def test_a_profile_keeps_too_many_damage_dice_as_a_note():
    (printed,) = split_profiles("INITIATIVE: 4D\nATTACK: Bomb, 5D, Damage 99D+99D\nDEFENSE: Passive 1")
    reading = read_profile(printed, 1000)
    assert (reading.character.gear[0].weapon.damage.dice, reading.noted) == (0, ["Attack: Bomb: Damage 99D+99D"])


WORDS = [
    *("damage", "Schaden", "Distanz", "Reach", "Mag.", "Rüstung", "last", "handling", "tech", "block", "loaded"),
    *("Melee", "Nahkampf", "Domination", "Wucht", "Impact", "Salvos", "Cloud", "Poison", "Pistol", "no", "Ego"),
    *("0", "3", "-2", "9999", "7D", "99D", "6+K/2", "F/0", "1+DC", "10/40", "(2T)", "(5m, 1 round)", "(", ",", ","),
]


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_line_is_refused_or_makes_an_item_that_a_file_may_hold(line):
    with suppress(Refusal):
        assert sheet_limits.valid_item(with_stats(Item("Thing"), line))
