"""What undo, links, imports and erasure need to know of an entity whose game they do not know."""

from typing import ClassVar

from rules.value import Entity


class Holding(Entity, frozen=True):
    """Something that players keep in one channel. It is erased with any of them."""

    channel: int

    name: ClassVar[str]
    """Its game, as `/table fetch` offers it."""
    open: ClassVar[bool] = True
    personal: ClassVar[bool] = False
    """A channel holds one for each player, and not one in all. It is no play that must be ended first."""

    @property
    def players(self) -> tuple[int, ...]:
        raise NotImplementedError

    @property
    def sound(self) -> bool:
        """Whether play could have made it. A file can hold anything."""
        raise NotImplementedError

    def share_of(self, player: int) -> object:
        """The part that is this player's own data."""
        raise NotImplementedError

    @property
    def slot(self) -> tuple[type, int, tuple[int, ...]]:
        """No two holdings of a table have the same."""
        return type(self), self.channel, self.players if self.personal else ()
