"""The buttons and menus of standing orders, `/waiting`, `/scene`, `/recap` and the daily DM."""

from enum import StrEnum, auto

from cogs.boundary.press import Press

AT_ONCE, AT_THE_DEADLINE = "at once", "at the deadline"


class GiveOrder(Press, frozen=True, tag="orders"):
    """A menu that sets one of a character's standing orders."""

    character: int
    order: str
    """The option of `/orders` that the menu's choice fills."""


class TakeOver(Press, frozen=True, tag="take-over"):
    """Makes a GM the one who is pinged for this channel's fight and requests."""


class SceneChange(StrEnum):
    """`ADD` and `REMOVE` are a GM's menus, whose choice says whom. `JOIN` and `LEAVE` are for whoever presses."""

    ADD = auto()
    REMOVE = auto()
    JOIN = auto()
    LEAVE = auto()
    END = auto()


class ChangeScene(Press, frozen=True, tag="scene"):
    """Changes the scene of the channel that it is pressed in."""

    change: SceneChange


class StartDigest(Press, frozen=True, tag="digest-on"):
    """Replaces this server's reminders with a daily DM, for whoever presses it."""


class StopDigest(Press, frozen=True, tag="digest-off"):
    """Ends that. It names the server, since it is under each DM too."""

    guild: int


class OpenRecap(Press, frozen=True, tag="recap"):
    """The recap of the entries between two numbers: by default, since the user last acted and up to now."""

    after: int = -1
    before: int = 0


class RecapSince(Press, frozen=True, tag="recap-since"):
    """A menu whose values are what `since` takes."""


class ChooseClue(Press, frozen=True, tag="choose-clue"):
    """A menu of the user's clues, which shows one in full."""
