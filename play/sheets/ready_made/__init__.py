"""Characters that a newcomer can play at once. They are this project's, and from no book.

Each row of the data file is a draft that the builder finishes. Where the rank gives only a kind of item, such as a
rifle, the row `chooses` one. What it `buys` is paid from its starting money. A row's `key` is on old menus, so it
is never used for another.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from play import words
from play.action import Action
from play.belongings import gear, weapons
from play.files.imports.found import PLAYER
from play.reading import listings
from play.reading.matching import fold
from play.refusal import Refusal
from play.sheets import building, draft_choices
from play.sheets.characters import Edit
from rules import compendium
from rules.character import Character, Profile
from rules.compendium import Listing

_ROLE_COLUMNS = {"en": "role", "de": "role_de", "fr": "role_fr"}


class ReadyMade(NamedTuple):
    """What a user chooses by. The `cult` is in English, and the `role` in the reader's language."""

    key: str
    name: str
    cult: str
    role: str


def offered(action: Action) -> list[ReadyMade]:
    """The ready-made characters whose name no player's character at the table has."""
    taken = {fold(character.name) for character in action.characters.values() if not character.npc}
    rows = [row for row in _rows().values() if fold(row["name"]) not in taken]
    return [ReadyMade(row["key"], row["name"], row["cult"], _role(row)) for row in rows]


def take(action: Action, key: str, name: str = "") -> Edit:
    """Give the user the ready-made character with this key to play, under its own name or under `name`.

    Refuses an unknown key, a name that the user already uses, and a full table.
    """
    row = _rows().get(key)
    if row is None:
        raise Refusal("That ready-made character is no longer offered.")
    edit = building.finish(action, building.with_name(_draft(key), name or row["name"]).but(owner=action.user.id))
    return edit._replace(after=action.save(_equipped(action, edit.after, row)))


@words.remembered
def _draft(key: str) -> Character:
    """A row as the builder would have it before the finish, with `PLAYER` in its owner's place."""
    row = _rows()[key]
    profile = Profile(row["culture"], row["concept"], row["cult"], notes=_role(row) + ".")
    draft = building.with_typed(Character(0, row["name"], PLAYER, profile=profile), row["name"], "", row["traits"])
    return draft_choices.with_potential(draft_choices.with_starting_rank(draft, row["rank"]), row["potential"])


def _equipped(action: Action, sheet: Character, row: Mapping[str, str]) -> Character:
    if row["chooses"]:
        kind, chosen = row["chooses"].split(": ")
        sheet = sheet.but(gear=tuple(item for item in sheet.gear if item.name != kind))
        sheet = gear.received(action, sheet, listings.item_of(_listing(chosen))).character
    # The last weapon to arrive would be the usual one, but the rank's is better than any that is bought.
    usual = weapons.usual(sheet, None).id
    for listing in map(_listing, filter(None, row["buys"].split("; "))):
        sheet = sheet.but(money=sheet.money - int(listing.row["value"]))
        sheet = gear.received(action, sheet, listings.item_of(listing)).character
    return sheet.but(last_weapon=usual or None)


def _listing(name: str) -> Listing:
    listing = listings.one_named(name, compendium.GEAR)
    assert listing is not None
    return listing


def _role(row: Mapping[str, str]) -> str:
    return row[_ROLE_COLUMNS[words.language()]]


@cache
def _rows() -> dict[str, dict[str, str]]:
    with Path(__file__).with_name("ready_made.csv").open(encoding="utf-8", newline="") as file:
        return {row["key"]: row for row in csv.DictReader(file)}
