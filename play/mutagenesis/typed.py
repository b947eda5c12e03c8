"""Reading the lists that players type: attributes, equipment, abilities and d10 faces."""

import re
from collections.abc import Mapping
from typing import TypeVar

from play.mutagenesis.terms import ABILITIES, ATTRIBUTES, ITEMS
from play.reading.matching import best_matches, the_one
from play.reading.typed import comma_list, plain_signs, within
from play.refusal import Refusal
from play.words import N_, _
from rules.mutagenesis.difficulty import SIDES, Ability
from rules.mutagenesis.model import ATTRIBUTE_VALUES, MOST_ITEMS, Attribute, Item

T = TypeVar("T")

_SCORE = r"([^\W\d_]+)[\s:=]*([+-]?\d{1,6})(?!\d)[\s,;]*"


def read_attributes(typed: str) -> dict[Attribute, int]:
    """Read `Aiming 3, Fighting 2`. It refuses an unknown or repeated attribute, and a value out of range."""
    text = plain_signs(typed).strip()
    if not re.fullmatch(f"(?:{_SCORE})+", text):
        raise Refusal("Give attributes as in `Aiming 3, Fighting 2`, not '{typed}'.", typed=typed)
    scores = {}
    for name, value in re.findall(_SCORE, text):
        missing = N_("No attribute '{typed}'. There are Aiming, Fighting, Power, Agility and Resilience.")
        attribute = _term(name, ATTRIBUTES, missing)
        if attribute in scores:
            raise Refusal("{name} is in that list twice.", name=_(ATTRIBUTES[attribute]))
        scores[attribute] = within(int(value), ATTRIBUTE_VALUES, _(ATTRIBUTES[attribute]))
    return scores


def read_items(typed: str) -> tuple[Item, ...]:
    """Read equipment such as `Medikit, 2 Frag Grenades`, or `none`. It refuses what the rules do not list."""
    if typed.strip().casefold() in ("none", "-", _("none")):
        return ()
    items = []
    for part in comma_list(typed):
        counted = re.fullmatch(r"(\d{1,4})\s*[x×]?\s+(.+)", part)
        count, name = (int(counted[1]), counted[2]) if counted else (1, part)
        name = re.sub(r"(?i)(?<=grenade)s$", "", re.sub(r"(?i)armor", "armour", name))
        item = _term(name, ITEMS, N_("The update lists no equipment '{typed}'."))
        items += [item] * within(count, range(1, MOST_ITEMS + 1), _(ITEMS[item]))
    return tuple(items)


def read_abilities(typed: str | None) -> list[Ability]:
    """Read a list of abilities. It refuses one that is unknown or repeated."""
    names = [re.sub(r"\s*([+-])\s*", r" \1", plain_signs(part)) for part in comma_list(typed)]
    abilities = [_term(name, ABILITIES, N_("No ability '{typed}'. Use `modifier` for any other.")) for name in names]
    for ability in abilities:
        if abilities.count(ability) > 1:
            raise Refusal("{name} is in that list twice.", name=_(ABILITIES[ability]))
    return abilities


def read_faces(typed: str) -> list[int]:
    """Read d10 faces such as `7 10 3`, and refuse any other number. A 0 is a 10, as on most dice."""
    faces = re.findall(r"-?[^\W_]+", re.sub(r"(?<=\d)-", " ", plain_signs(typed)))
    for face in faces:
        if face not in map(str, range(SIDES + 1)):
            raise Refusal("A d10 shows 1 to 10, not '{face}'. Enter faces as in `7 10 3`.", face=face)
    return [int(face) or SIDES for face in faces]


def _term(typed: str, names: Mapping[T, str], missing: str) -> T:
    """In the user's language, or in the English of the rules."""

    def translated(key: T) -> str:
        return _(names[key])

    matches = best_matches(typed, names, translated) or best_matches(typed, names, names.__getitem__)
    return the_one(typed, matches, names, translated, missing)
