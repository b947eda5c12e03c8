"""The buttons of a table's rules and its deletion."""

from cogs.boundary.press import Press


class ChoosePreset(Press, frozen=True, tag="preset"):
    """Sets every rule to this preset."""

    preset: str


class ShowRules(Press, frozen=True, tag="show-rules"):
    """Shows whoever presses it how the table reads each rule."""


class DeleteTable(Press, frozen=True, tag="delete-table"):
    """Deletes the table if it still has the fingerprint that it had when exported."""

    exported: str
