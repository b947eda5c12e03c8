from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.files import roster_file
from play.mutagenesis import rosters, typed
from play.mutagenesis.terms import ABILITIES, ITEMS
from play.refusal import Refusal
from rules.mutagenesis.model import Attribute, Item, Model

SCORES = st.dictionaries(st.sampled_from(Attribute), st.integers(-20, 20), min_size=1)


@given(SCORES, st.sampled_from([" ", ": ", "="]), st.sampled_from([" ", ", ", "; "]))
def test_attributes_read_back(scores, sign, separator):
    assert typed.read_attributes(separator.join(f"{name.upper()}{sign}{n}" for name, n in scores.items())) == scores


@given(st.lists(st.sampled_from(Item)), st.lists(st.sampled_from(list(ABILITIES)), unique=True))
def test_names_read_back(items, abilities):
    assert typed.read_items(", ".join(ITEMS[item] for item in items)) == tuple(items)
    assert typed.read_abilities(", ".join(ABILITIES[ability] for ability in abilities)) == abilities


@given(st.lists(st.integers(1, 10)), st.sampled_from([" ", ", ", "-", "/"]))
def test_faces_read_back(faces, separator):
    assert typed.read_faces(separator.join(map(str, faces))) == faces


@pytest.mark.parametrize("read", [typed.read_attributes, typed.read_items, typed.read_abilities, typed.read_faces])
@given(text=st.text() | st.text("aim 0129²,:-x"))
def test_any_text_is_read_or_refused(read, text):
    with suppress(Refusal):
        read(text)


@given(SCORES, st.data())
def test_a_file_reads_back_and_a_damaged_one_is_read_or_refused(scores, data):
    models = [Model("Väx", "ULF", "Commander", 30, scores, (Item.MEDIKIT,), (Item.ACCURATE,))]
    file = roster_file.export(models)
    assert rosters.read("r.json", file) == models
    at = data.draw(st.integers(0, len(file)))
    with suppress(Refusal):
        rosters.read("r.json", file[:at] + data.draw(st.binary(max_size=2)) + file[at + 1 :])
