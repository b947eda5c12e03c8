"""Narrowing many fixed names down to the few that a typed one could mean."""

from collections.abc import Iterable, Iterator

from play.reading.matching import fold, least_shared, without_detail


class LetterIndex:
    """Names with the letters of each as bits, so that one `&` counts the letters that two names share."""

    def __init__(self, names: Iterable[str]) -> None:
        self._folded = {name: fold(name) for name in names}
        self._text = "".join(f" {folded}\n" for folded in self._folded.values())
        letters = dict.fromkeys(letter for folded in self._folded.values() for letter in _letters(folded))
        self._bits = {letter: 1 << place for place, letter in enumerate(letters)}
        self._by_length: dict[int, list[tuple[int, str]]] = {}
        for name, folded in self._folded.items():
            self._by_length.setdefault(len(folded), []).append((self._as_bits(folded), name))

    def like(self, typed: str, cutoff: float) -> list[str]:
        """A few names, among which `best_matches` and `near_miss` find the same as among all."""
        part, wanted = fold(without_detail(typed)), fold(typed)
        starts_a_word = f" {part}" in self._text
        found = [name for name, folded in self._folded.items() if part in folded] if starts_a_word else []
        typed_bits = self._as_bits(wanted)
        most = typed_bits.bit_count()
        for length, names in self._by_length.items():
            if (least := least_shared(length, len(wanted), cutoff)) <= min(length, most):
                found += [name for bits, name in names if (bits & typed_bits).bit_count() >= least]
        return list(dict.fromkeys(found))

    def _as_bits(self, folded: str) -> int:
        return sum([self._bits.get(letter, 0) for letter in _letters(folded)])


def _letters(text: str) -> Iterator[tuple[str, int]]:
    """Each letter with how often it came before, which makes a second `e` another letter than the first."""
    return ((letter, text.count(letter, 0, at)) for at, letter in enumerate(text))
