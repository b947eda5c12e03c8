"""A check that a character has given a name."""

from rules.traits import Skill
from rules.value import Value


class SavedRoll(Value, frozen=True):
    name: str
    skill: Skill
    difficulty: int | None = None
    modifier: int = 0
    effects: tuple[str, ...] = ()
    note: str | None = None
    secret: bool = False
