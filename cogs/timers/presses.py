"""The menus of standing orders."""

from cogs.boundary.press import Press

AT_ONCE, AT_THE_DEADLINE = "at once", "at the deadline"


class GiveOrder(Press, frozen=True, tag="orders"):
    """A menu that sets one of a character's standing orders."""

    character: int
    order: str
    """The option of `/orders` that the menu's choice fills."""
