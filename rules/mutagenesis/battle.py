"""Two sides that alternate, each with a recovery phase and then an action phase."""

from enum import StrEnum, auto
from typing import ClassVar

from rules.mutagenesis.figure import Figure
from rules.mutagenesis.roster import MOST_MODELS, Roster
from rules.player_owned import PlayerOwned


class Phase(StrEnum):
    MUSTER = auto()
    """The second side has yet to join."""
    RECOVERY = auto()
    ACTION = auto()


class Battle(PlayerOwned, frozen=True, tag="battle"):
    token: int
    """New with every phase."""
    sides: tuple[int, ...] = ()
    figures: tuple[Figure, ...] = ()
    phase: Phase = Phase.MUSTER
    turns_taken: int = 0
    challenger_first: bool = True

    name: ClassVar[str] = "Mutagenesis"

    @property
    def round(self) -> int:
        return self.turns_taken // 2 + 1

    @property
    def acting(self) -> int:
        return self.sides[(self.turns_taken + (not self.challenger_first)) % len(self.sides)]

    @property
    def yet_to_recover(self) -> list[Figure]:
        return [figure for figure in self.side(self.acting) if figure.wound and not figure.rolled]

    def side(self, player: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.owner == player]

    def with_figure(self, changed: Figure) -> "Battle":
        return self.but(figures=tuple(changed if old.number == changed.number else old for old in self.figures))

    def joined_by(self, roster: Roster) -> "Battle":
        new = [Figure(n, roster.owner, model) for n, model in enumerate(roster.models, len(self.figures))]
        phase = Phase.RECOVERY if self.sides else Phase.MUSTER
        return self.but(sides=(*self.sides, roster.owner), figures=(*self.figures, *new), phase=phase)

    def next_phase(self, token: int) -> "Battle":
        figures = [figure.but(charging=False, scoped=False, rolled=False) for figure in self.figures]
        if self.phase is Phase.RECOVERY:
            return self.but(token=token, phase=Phase.ACTION, figures=tuple(figures))
        turn = self.but(token=token, phase=Phase.RECOVERY, turns_taken=self.turns_taken + 1)
        figures = [
            figure.but(just_recovered=False, smoke=tuple(side for side in figure.smoke if side != turn.acting))
            for figure in figures
        ]
        return turn.but(figures=tuple(figures))

    @property
    def players(self) -> tuple[int, ...]:
        return self.sides

    @property
    def valid(self) -> bool:
        return (
            len(self.sides) == len(set(self.sides)) == (1 if self.phase is Phase.MUSTER else 2)
            and all(len(self.side(player)) <= MOST_MODELS for player in self.sides)
            and all(
                figure.number == place and figure.owner in self.sides and figure.model.within_limits
                for place, figure in enumerate(self.figures)
            )
        )
