"""The buttons of a table's rules and its deletion."""

from cogs.boundary.press import Press


class ChoosePreset(Press, frozen=True, tag="preset"):
    preset: str


class DeleteTable(Press, frozen=True, tag="delete-table"):
    exported: str
