"""The buttons and forms of rounds and turns. `round` and `turn` are tokens."""

from cogs.boundary.press import Field, Press
from cogs.parts.turn_steps import PoolForm
from play.words import _


class EndTurn(Press, frozen=True, tag="end-turn"):
    turn: int
    character: int = 0


class RollInitiative(Press, frozen=True, tag="initiative"):
    round: int
    ego: int
    character: int = 0


class BeginRound(Press, frozen=True, tag="begin"):
    round: int


class TrackerPage(Press, frozen=True, tag="tracker-page"):
    page: int
    """-1 is the page that holds the turn."""


class InitiativeForm(PoolForm, frozen=True, tag="initiative-form"):
    round: int
    ego: int

    def fields(self) -> list[Field]:
        return [Field("dice", _("Your PSY+Reaction, without Ego"), "5", longest=12)]
