import msgspec
from hypothesis import given
from hypothesis import strategies as st

from db import patches
from db.journal import Change, Step
from rules.character import Character, Profile
from rules.fight import Combatant, Fight
from rules.gear import Formula, Harm, Item, Weapon
from rules.traits import Skill, Track

leaves = st.integers(0, 3) | st.sampled_from("ab") | st.booleans().map(str)
documents = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from("xyz"), inner)
        | st.lists(st.fixed_dictionaries({"id": st.integers(0, 3), "x": inner}), max_size=4)
    ),
    max_leaves=12,
)


@given(documents, documents)
def test_a_patch_leads_from_one_document_to_the_other_and_back(old, new):
    patch = patches.between(old, new)
    assert (patches.apply(old, patch), patches.apply(new, patches.reverse(patch))) == (new, old)


def test_an_element_with_an_id_is_patched_wherever_it_has_moved():
    patch = patches.between([{"id": 1}, {"id": 2}], [{"id": 1}, {"id": 2, "x": 1}])
    assert patches.apply([{"id": 2}, {"id": 3}], patch) == [{"id": 2, "x": 1}, {"id": 3}]


def test_elements_that_share_an_id_are_not_confused():
    old, new = [{"id": 1, "x": 1}, {"id": 1, "x": 2}], [{"id": 1, "x": 1}, {"id": 1, "x": 3}]
    assert patches.apply(old, patches.between(old, new)) == new


seats = st.lists(st.builds(Combatant, st.integers(0, 4), ego=st.integers(0, 2)), max_size=4).map(tuple)


@given(seats, st.data())
def test_a_step_leads_from_one_entity_to_the_other_and_back(combatants, data):
    before = Fight(1, channel=1, round_token=1, combatants=combatants)
    changed = tuple(data.draw(st.sampled_from([seat, seat.but(ego=3), seat.but(id=9)])) for seat in combatants)
    after = before.but(round=2, combatants=data.draw(st.sampled_from([changed, changed[::-1], changed[1:]])))
    step = msgspec.json.decode(msgspec.json.encode(Step.of(Change(before, after))), type=Step)
    assert (step.applied_to(before), step.reversed().applied_to(after)) == (after, before)


# The last two are equal, but not as JSON.
weapons = st.sampled_from([None, Weapon(Skill.MELEE, Harm.PLAIN), Weapon(Skill.MELEE, Harm.PLAIN, damage=Formula())])
items = st.lists(st.builds(Item, st.sampled_from("ab"), weapons, id=st.integers(0, 2)), max_size=3)
sheets = st.builds(
    Character,
    st.just(1),
    st.sampled_from("ab"),
    owner=st.none() | st.just(7),
    marked=st.dictionaries(st.sampled_from(Track), st.integers(1, 2), max_size=2),
    gear=items.map(tuple),
    profile=st.just(Character(1, "").profile) | st.builds(Profile, xp=st.integers(0, 1)),
)


@given(sheets, sheets)
def test_the_patch_between_two_values_is_one_between_their_json(before, after):
    old, new, patch = msgspec.json.decode(msgspec.json.encode([before, after, patches.between(before, after)]))
    assert (patches.apply(old, patch), patches.apply(new, patches.reverse(patch))) == (new, old)
