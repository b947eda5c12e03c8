"""From the shapes that earlier releases stored to today's. The database and every file import take the same steps.

A step works on plain JSON, so that it stays right when the types change again. One that moves or renames a field must
do the same in the patches of an entry's steps.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from db import patches
from rules.character import Character
from rules.sheet_change import sheet_change

Document = dict[str, Any]


class Upgrade(NamedTuple):
    """What turns one shape's entities and journal entries into those of the next."""

    entity: Callable[[Document], Document] = lambda document: document
    entry: Callable[[Document], Document] = lambda document: document


def entity(document: Document, shape: int) -> Document:
    """An entity that was stored in an earlier shape, in today's."""
    for upgrade in UPGRADES[max(1, shape) - 1 :]:
        document = upgrade.entity(document)
    return document


def entry(document: Document, shape: int) -> Document:
    """A journal entry that was stored in an earlier shape, in today's."""
    for upgrade in UPGRADES[max(1, shape) - 1 :]:
        document = upgrade.entry(document)
    return document


def _patches_in_place_of_whole_entities(old: Document) -> Document:
    """Shape 1 held each changed entity twice, and of its event only the command's name."""
    steps, disclosed = [], []
    for change in old.get("changes", ()):
        before, after = change.get("before"), change.get("after")
        kind, entity_id = (after or before)["kind"], (after or before)["id"]
        if kind in ("ledger", "links"):
            continue
        sheets = [
            msgspec.convert(entity(each, 1), Character, str_keys=True) if each and kind == "character" else None
            for each in (before, after)
        ]
        steps.append([kind, entity_id, patches.between(before, after), msgspec.to_builtins(sheet_change(*sheets))])
        if kind == "opposed" and after and after.get("second") and old.get("rolls"):
            disclosed.append(after["first"])
    kept = {key: value for key, value in old.items() if key not in ("table", "guild", "due", "concerns", "changes")}
    return kept | {"steps": steps, "disclosed": disclosed, "events": [["command", {"name": old["action"]}]]}


UPGRADES = [Upgrade(entry=_patches_in_place_of_whole_entities)]
SHAPE = len(UPGRADES) + 1
"""Today's. It is also the version of the database's schema and of a table's export."""
