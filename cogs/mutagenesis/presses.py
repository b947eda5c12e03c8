"""The game's buttons. Each token names one phase, hit or test, and is spent with it."""

from cogs.boundary.press import Press
from play.mutagenesis.marks import Outcome


class Join(Press, frozen=True, tag="battle-join"):
    token: int


class NextPhase(Press, frozen=True, tag="battle-next"):
    token: int


class AnswerHit(Press, frozen=True, tag="battle-hit"):
    token: int
    outcome: Outcome


class AnswerBlast(Press, frozen=True, tag="battle-blast"):
    token: int


class StatusPage(Press, frozen=True, tag="battle-page"):
    page: int
