import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.mutagenesis.battle import Battle
from rules.mutagenesis.difficulty import Ability, Difficulty, Recovery, Shot, Strike, disables
from rules.mutagenesis.model import Item, Model
from rules.mutagenesis.roster import Limit, Roster, breaches, cost, offered
from rules.throw import Throw


@pytest.mark.parametrize(
    ("circumstances", "dv"),
    [
        *((Shot(cm), dv) for cm, dv in [(0, 10), (29, 10), (30, 11), (59, 11), (60, 12), (500, 12)]),
        (Shot(obscured=True), 12),
        (Shot(obscured=True, accurate=True), 11),
        (Shot(accurate=True), 10),
        (Shot(dazed=True), 13),
        (Shot(melee=True), 13),
        (Shot(ghost_armour=True), 11),
        (Shot(scope=True), 8),
        (Shot(secondary=True), 12),
        (Strike(), 10),
        (Strike(target_dazed=True), 7),
        (Strike(charged=True), 9),
        (Strike(dazed=True), 13),
        (Recovery(), 6),
        (Recovery(failed=1), 8),
        (Recovery(coups=2), 10),
        (Recovery(poison=True), 8),
        (Recovery(aid=True), 4),
        (Recovery(aid=True, medikit=True), 3),
        (Recovery(medikit=True), 6),
    ],
)
def test_each_row_of_the_tables(circumstances, dv):
    assert circumstances.difficulty.value == dv


def test_abilities_shift_the_dv():
    assert [Difficulty(10).shifted([ability], 0).value for ability in Ability] == [9, 8, 12, 12, 12, 8]


def test_a_model_is_disabled_only_above_ten():
    assert not disables(Recovery(failed=2).difficulty)
    assert disables(Recovery(failed=2).difficulty.shifted([], 1))
    assert disables(Recovery(failed=3).difficulty)
    assert not disables(Recovery(failed=3, aid=True).difficulty)


@given(st.integers(-5, 35), st.integers(-20, 20))
def test_the_chance_counts_the_faces_that_pass(dv, attribute):
    passing = [face for face in range(1, 11) if Throw("", 0, 10, (face,), attribute, dv).passed]
    assert Difficulty(dv).chance(attribute) == 10 * len(passing) == 10 * min(10, max(0, 11 - dv + attribute))


ULF = {"smoke_grenade": 5, "frag_grenade": 6, "shear_armour": 3, "ghost_armour": 3}
SWAP = {"throwing_axe": 3, "blowpipe": 3, "sling": 3}
ARROWS = {"flaming_arrows": 3, "obsidian_tipped_arrows": 4, "virenite_tipped_arrows": 4}


@pytest.mark.parametrize(
    ("faction", "kind", "prices"),
    [
        ("ULF", "Commander", ULF | {"medikit": 2, "phase_shield": 4, "titan_armour": 5}),
        ("ULF", "Infiltrator", ULF | {"sniper_scope": 4, "active_camouflage": 4}),
        ("Fera", "Chief", SWAP),
        ("Fera", "Tribesman", SWAP),
        ("Fera", "Mounted Tribesman", SWAP | ARROWS),
        ("ULF", "Adept", {}),
        ("Terra Libertas", "Cyborg", {}),
        ("Terra Libertas", "Outcast", {}),
        ("Fera", "Commander", {}),
    ],
)
def test_options_and_their_prices(faction, kind, prices):
    model = Model("A", faction, kind, 10)
    assert {item: cost(model.but(options=(item,))) - 10 for item in offered(model)} == prices


@given(st.integers(1, 40), st.integers(0, 7))
def test_one_tribesman_in_six_swaps(count, swaps):
    models = [Model(str(n), "Fera", "Tribesman", 1, options=(Item.SLING,) * (n < swaps)) for n in range(count)]
    assert any(breaches(models)) == (min(swaps, count) * 6 > count)


@pytest.mark.parametrize(
    ("kind", "options", "limits"),
    [
        ("ULF Commander", "frag_grenade frag_grenade smoke_grenade smoke_grenade", set()),
        ("ULF Commander", "medikit medikit", {Limit.ONCE}),
        ("ULF Commander", "shear_armour ghost_armour", {Limit.ONE_ARMOUR}),
        ("Fera Chief", "sling blowpipe", {Limit.ONE_SWAP}),
        ("Fera Chief", "medikit", {Limit.NOT_OFFERED}),
    ],
)
def test_limits_on_one_model(kind, options, limits):
    model = Model("A", *kind.split(), 1, options=tuple(map(Item, options.split())))
    assert {breach.limit for breach in breaches([model])} == limits


@given(st.booleans(), st.integers(0, 12))
def test_sides_alternate_with_two_phases_each(first, steps):
    battle = Battle(1, 1, 1, challenger_first=first)
    for owner in (1, 2):
        battle = battle.joined_by(Roster(owner, 1, owner, (Model("A", "ULF", "Adept", 1),)))
    for token in range(steps):
        battle = battle.next_phase(token)
    assert battle.valid
    assert battle.round == steps // 4 + 1
    assert battle.phase == ("recovery", "action")[steps % 2]
    assert battle.acting == ((1, 2) if first else (2, 1))[steps // 2 % 2]
