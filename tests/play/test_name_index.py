from difflib import get_close_matches

from hypothesis import given
from hypothesis import strategies as st

from play.reading.letter_index import LetterIndex
from play.reading.matching import best_matches, fold, has_other_spellings, near_miss, spelling
from play.reading.name_index import NameIndex

NAME = st.text("ab é", max_size=4)


@given(st.lists(st.lists(NAME, min_size=1, max_size=3), max_size=8), NAME.filter(bool))
def test_the_index_finds_what_a_plain_search_does(things, wanted):
    starting = sorted((names[0], at) for at, names in enumerate(things) if names[0].startswith(wanted))
    first = [at for _title, at in starting]
    later = [at for at, names in enumerate(things) if at not in first and any(wanted in name for name in names)]
    assert list(NameIndex((names, at) for at, names in enumerate(things)).holding(wanted)) == first + later


@given(st.text("abc ", max_size=8), st.lists(st.text("abcd", max_size=8)), st.sampled_from((0.6, 0.7, 0.8)))
def test_a_near_miss_is_the_one_that_difflib_finds_among_all_names(typed, names, cutoff):
    assert near_miss(typed, names, cutoff) == next(iter(get_close_matches(fold(typed), names, 1, cutoff)), None)


@given(st.text("abcÉ ·", max_size=7), st.lists(st.text("abBce ", max_size=8), unique=True), st.sampled_from((0.6, 0.8)))
def test_the_letter_index_leaves_out_no_name_that_would_be_found(typed, names, cutoff):
    few = LetterIndex(names).like(typed, cutoff)
    assert best_matches(typed, few, str) == best_matches(typed, names, str)
    assert near_miss(typed, few, cutoff) == near_miss(typed, names, cutoff)


@given(st.text("aÉ -'’«»\N{EM DASH}\N{ACUTE ACCENT}\N{DOUBLE PRIME}", max_size=6))
def test_a_name_with_no_quote_or_dash_has_one_spelling(name):
    assert has_other_spellings(name) or spelling(name) == fold(name)
