"""The panel's buttons and menus. Its form is in `forms`."""

from zlib import crc32

from cogs.boundary.card import Button
from cogs.boundary.press import Press
from play.action import Action
from play.words import _


class OpenPage(Press, frozen=True, tag="play-page"):
    """Turns the panel to one of `pages.PAGES`."""

    page: str


class RunCommand(Press, frozen=True, tag="play-run"):
    """Runs a command with no options but, unless it is 0, `character`."""

    command: str
    character: int = 0


class RunOnce(Press, frozen=True, tag="play-once"):
    """Runs a command that a double tap must not repeat. `token` is new each time that the button is drawn."""

    command: str
    token: int


class MarkAway(Press, frozen=True, tag="play-away"):
    """Marks whoever presses it as away, or as back. An old one never does the opposite of its label."""

    away: bool


class RunWithChoice(Press, frozen=True, tag="play-choose"):
    """A menu that runs a command with the chosen value for one option."""

    command: str
    option: str


class UsualRoll(Press, frozen=True, tag="play-roll"):
    """Rolls a skill or, with none, the saved roll whose name has the checksum `saved`."""

    character: int
    skill: str
    saved: int = 0


def run_button(label: str, command: str, character: int = 0, *, main: bool = False) -> Button:
    """A button that runs a command, for a character unless that is 0."""
    return Button(label, RunCommand(command, character), main)


def undo_button(action: Action) -> Button:
    """A button that undoes one step, however often it is tapped."""
    return Button(_("Undo"), RunOnce("undo", action.table.new_id()))


def checksum(name: str) -> int:
    """Stands for a saved roll's name, which may not fit an id."""
    return crc32(name.encode())
