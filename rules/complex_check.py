"""A complex check: a group piles up successes towards a threshold."""

from collections.abc import Collection
from enum import StrEnum, auto
from operator import attrgetter

from rules.check import Result, Roll
from rules.contest import ERASED_RIVALS, Contest
from rules.gear import Finds
from rules.traits import Skill
from rules.value import InChannel, Value

ROLLS_SHOWN = 16


class Status(StrEnum):
    """Whether a complex check goes on, or how it ended."""

    OPEN = auto()
    COMPLETE = auto()
    FAILED = auto()
    ENDED = auto()
    TOO_LATE = auto()


def worth(result: Result) -> int:
    """Progress is successes plus triggers."""
    return result.successes + result.triggers


class Share(Value, frozen=True):
    """The points that one contributor has gathered."""

    name: str
    points: int


class Attempt(Value, frozen=True):
    """A roll as the players saw it, and the points that it added."""

    contributor: int
    roll: Roll
    points: int
    round: int
    stamina: Roll | None = None
    """The check that came before it, in a chase on foot."""
    tired: bool = False


class ComplexCheck(InChannel, frozen=True, tag="complex_check"):
    """A task that is done once its contributors' points reach the threshold."""

    name: str
    threshold: int
    token: int
    """Names the latest change. A button that carries it is stale for whoever has rolled since."""
    skills: tuple[Skill, ...] = ()
    """The skills allowed. None listed allows any."""
    hidden: bool = False
    rounds: int | None = None
    once_a_round: bool = True
    finds: Finds | None = None
    deadline: int | None = None
    """When it fails, in milliseconds since 1970."""
    status: Status = Status.OPEN
    round: int = 1
    shares: dict[int, Share] = {}
    """By character, or by player for a bare pool."""
    adjustment: int = 0
    rolled: tuple[int, ...] = ()
    """The players who have had their roll this round."""
    last_rolls: dict[int, int] = {}
    """The token of each user's latest roll."""
    on_paper: tuple[int, ...] = ()
    """Players who take part with a bare pool."""

    round_token: int = 0
    """Drawn when the round began. In round 1 the id stands in for it."""
    attempts: dict[int, Attempt] = {}
    """By token, the latest of the last round in which anyone rolled, unless that round's own card has kept them."""
    contest: Contest | None = None
    """With one, `progress` is that of the first side, and a check that is complete has a winner."""

    @property
    def progress(self) -> int:
        """Everyone's points, plus the GM's adjustment."""
        points = sum(map(attrgetter("points"), self.shares.values()))
        return points - self._rival_points + self.adjustment

    @property
    def rival_progress(self) -> int:
        """The same for the second side of a contest."""
        return self._rival_points + (self.contest.rival_adjustment if self.contest else 0)

    @property
    def _rival_points(self) -> int:
        return sum([share.points for key, share in self.shares.items() if self.is_rival(key)]) if self.contest else 0

    @property
    def leaders(self) -> tuple[int, ...]:
        """The side of a contest that is ahead, if either is."""
        if not self.contest or self.progress == self.rival_progress:
            return ()
        return self.contest.first if self.progress > self.rival_progress else self.contest.rivals

    def is_rival(self, contributor: int) -> bool:
        """Whether a contributor's points are those of a contest's second side."""
        return self.contest is not None and self.contest.is_rival(contributor)

    @property
    def open(self) -> bool:
        """Whether it still takes rolls."""
        return self.status is Status.OPEN

    def judged(self) -> "ComplexCheck":
        """A check is complete at its threshold, and fails if its last round ends short of that.

        A contest is won only between rounds, so that it does not matter which side rolls first.
        """
        if contest := self.contest:
            complete = not contest.rolled and contest.is_won(self.progress, self.rival_progress, self.threshold)
        else:
            complete = self.progress >= self.threshold
        if complete:
            return self.but(status=Status.COMPLETE)
        out_of_time = self.rounds is not None and self.round > self.rounds
        return self.but(status=Status.FAILED if out_of_time else Status.OPEN)

    def with_attempt(self, token: int, attempt: Attempt) -> "ComplexCheck":
        """The check with an attempt's points added to its contributor's share, and judged again."""
        key = attempt.contributor
        share = Share(attempt.roll.name, attempt.points + (self.shares[key].points if key in self.shares else 0))
        earlier = list(self.attempts.items())
        kept = earlier if earlier and earlier[-1][1].round == self.round else []  # They are all of one round.
        attempts = dict([*kept, (token, attempt)][-ROLLS_SHOWN:])
        return self.but(token=token, shares={**self.shares, key: share}, attempts=attempts).judged()

    def without(self, ids: Collection[int]) -> "ComplexCheck":
        """Without these users and characters. Their points stay in the progress, under no name."""
        shares = {key: share for key, share in self.shares.items() if key not in ids}
        for key in self.shares.keys() - shares.keys():
            nameless = ERASED_RIVALS if self.is_rival(key) else 0
            shares[nameless] = Share("?", self.shares[key].points + shares.get(nameless, Share("", 0)).points)
        return self.but(
            shares=shares,
            contest=self.contest and self.contest.without(ids),
            attempts={token: each for token, each in self.attempts.items() if each.contributor not in ids},
            rolled=tuple(user for user in self.rolled if user not in ids),
            on_paper=tuple(user for user in self.on_paper if user not in ids),
            last_rolls={user: token for user, token in self.last_rolls.items() if user not in ids},
        )

    def next_round(self) -> "ComplexCheck":
        """The check in its next round, in which everyone may roll again. It fails if none is left."""
        contest = self.contest and self.contest.but(rolled={})
        return self.but(round=self.round + 1, rolled=(), contest=contest).judged()
