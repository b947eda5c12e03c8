"""Where faces come from: the operating system's generator, or real dice entered by hand."""

import secrets
from collections.abc import Callable

from play.action import Action
from play.refusal import Refusal
from play.words import N_

_MOST_A_DRAW = 24


class SystemDice:
    """Dice that the operating system's random generator rolls."""

    def __init__(self, below: Callable[[int], int] = secrets.randbelow) -> None:
        self._below = below

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """The faces of `count` dice."""
        if count > _MOST_A_DRAW:  # The arithmetic below is quadratic.
            sizes = [min(_MOST_A_DRAW, count - start) for start in range(0, count, _MOST_A_DRAW)]
            return tuple([face for size in sizes for face in self.roll(size, sides)])
        # One draw, read as digits in base `sides`: each call to the generator is a call to the system.
        drawn = self._below(sides**count)
        return tuple([drawn // sides**place % sides + 1 for place in range(count)])


class EnteredDice:
    """Real dice that a user rolled and typed in. They are handed out in order."""

    def __init__(self, faces: list[int]) -> None:
        self._faces = faces
        self._used = 0

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """The next `count` of the entered faces."""
        start, self._used = self._used, self._used + count
        # Too few faces are refused at the end, when the whole need is known. Until then, 4s stand in.
        faces = self._faces[start : self._used]
        return (*faces, *[4] * (count - len(faces)))

    def drop_the_rest(self) -> None:
        """Forget the faces that no roll has taken yet."""
        del self._faces[self._used :]

    def require_all_used(self, otherwise: str) -> None:
        """Refuse with this message unless exactly as many faces were entered as the rolls took."""
        if self._used != len(self._faces):
            raise Refusal(otherwise, needed=self._used, given=len(self._faces))


def entered(action: Action, faces: list[int]) -> EnteredDice:
    """Dice that show these faces. Refuses a player, unless the table lets anyone enter dice."""
    if not action.setup.anyone_enters_faces:
        action.require_gm(N_("Only a GM may enter dice by hand here. `/table settings` can allow it."))
    return EnteredDice(faces)
