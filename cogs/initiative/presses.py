"""The buttons and forms of rounds and turns. `round` and `turn` are tokens."""

from cogs.boundary.press import Field, Press
from cogs.parts.turn_steps import PoolForm
from play.words import _


class EndTurn(Press, frozen=True, tag="end-turn"):
    """Ends one character's turn or, with 0, that of the NPCs who share it."""

    turn: int
    character: int = 0


class RollInitiative(Press, frozen=True, tag="initiative"):
    """Rolls initiative with this much Ego. A `character` of 0 is that of whoever presses it."""

    round: int
    ego: int
    character: int = 0


class BeginRound(Press, frozen=True, tag="begin"):
    """Lets a GM begin the round."""

    round: int


class TrackerPage(Press, frozen=True, tag="tracker-page"):
    """Shows a page of the tracker."""

    page: int
    """-1 is the page that holds the turn."""


class InitiativeForm(PoolForm, frozen=True, tag="initiative-form"):
    """Asks a player with no sheet for their initiative pool."""

    round: int
    ego: int

    def fields(self) -> list[Field]:
        return [Field("dice", _("Your PSY+Reaction, without Ego"), "5", longest=12)]
