"""What links, imports and erasure need to know of a roster or a battle, without knowing its game."""

from typing import ClassVar

from rules.value import InChannel


class PlayerOwned(InChannel, frozen=True):
    """Something that players keep in one channel. It is erased with any of them."""

    name: ClassVar[str]
    """Its game, as `/table fetch` offers it."""
    open: ClassVar[bool] = True
    personal: ClassVar[bool] = False
    """A channel holds one for each player, and not one in all. It is no play that must be ended first."""

    @property
    def players(self) -> tuple[int, ...]:
        """The users that it belongs to."""
        raise NotImplementedError

    @property
    def valid(self) -> bool:
        """Whether play could have made it. A file can hold anything."""
        raise NotImplementedError

    @property
    def slot(self) -> tuple[type, int, tuple[int, ...]]:
        """Its kind, its channel and, if it is personal, its player. No two of a table have the same."""
        return type(self), self.channel, self.players if self.personal else ()
