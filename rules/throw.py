"""One die against a target number, as the journal keeps it for any game."""

from rules.value import Value


class Throw(Value, frozen=True):
    """Dice that are added up, with a bonus, against a target number."""

    name: str
    owner: int
    """The user whose piece it was thrown for."""
    sides: int
    faces: tuple[int, ...]
    bonus: int
    target: int
    by_hand: bool = False

    @property
    def total(self) -> int:
        """The faces plus the bonus."""
        return sum(self.faces) + self.bonus

    @property
    def passed(self) -> bool:
        """A throw passes if its total meets the target."""
        return self.total >= self.target
