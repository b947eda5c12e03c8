"""One die against a target number, as the journal keeps it for any game."""

from rules.value import Value


class Throw(Value, frozen=True):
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
        return sum(self.faces) + self.bonus

    @property
    def passed(self) -> bool:
        return self.total >= self.target
