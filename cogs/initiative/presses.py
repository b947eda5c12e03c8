"""The buttons and forms of rounds and turns. `round` and `turn` are tokens."""

from typing import Literal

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


class EndFight(Press, frozen=True, tag="play-end-fight"):
    """Ends this fight, and never a later one."""

    fight: int


class EndWonFight(Press, frozen=True, tag="end-fight"):
    """Lets a GM end the fight in this round, since its NPCs are out of action."""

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


class NpcsAct(Press, frozen=True, tag="npcs-act"):
    """Carries out the turn of the NPCs who are up."""

    turn: int
    hidden_too: int = 0
    """1 on the panel, where the GM has seen that the hidden ones will wait."""


class NpcPanel(Press, frozen=True, tag="npcs-panel"):
    """Shows a GM what the NPCs who are up will do. `menu` is 1 on the menu that chooses one of them."""

    turn: int
    page: int = 0
    menu: int = 0


class OrderNpc(Press, frozen=True, tag="npc-order"):
    """Changes what one NPC will do or, with 0, all of them. A menu sends the target or the weapon as its choice."""

    turn: int
    npc: int
    what: Literal["target", "weapon", "skip", "reset"]
