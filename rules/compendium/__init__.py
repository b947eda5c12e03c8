"""The game's printed gear, Potentials, ranks and Legacies, from the CSV files in `data/`.

docs/compendium.md describes the files. Each is read when it is first needed.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rules.compendium.listing import Listing, Section
from rules.compendium.rows import read_row

__all__ = ["GEAR", "LEARNT", "Listing", "Section", "by_id", "listings"]

DATA = Path(__file__).with_name("data")
GEAR = (Section.WEAPONS, Section.ARMOR, Section.SHIELDS, Section.EQUIPMENT, Section.AMMUNITION, Section.VEHICLES)
"""The sections whose listings are items."""
LEARNT = (Section.POTENTIALS, Section.RANKS, Section.LEGACIES)
"""The sections whose listings are effects."""
_SECTIONS = frozenset(Section)


@cache
def listings(section: Section) -> Mapping[str, Listing]:
    """A section's listings by their English names, in the file's order."""
    with (DATA / f"{section}.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: read_row(section, row) for row in csv.DictReader(file)}


def by_id(listed: str) -> Listing | None:
    """The listing that an item or effect came from. None for a custom one, and for a row that has been removed."""
    section, _, name = listed.partition("/")
    return listings(Section(section)).get(name) if section in _SECTIONS else None
