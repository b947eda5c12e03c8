"""The buttons of the log and of an undo."""

from cogs.boundary.press import Press


class LogPage(Press, frozen=True, tag="log-page"):
    character: int
    kind: str
    before: int = 0


class Redo(Press, frozen=True, tag="redo"):
    undoing: int
