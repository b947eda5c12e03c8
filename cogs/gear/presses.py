"""The buttons that page through gear."""

from cogs.boundary.press import Press


class GearPage(Press, frozen=True, tag="gear-page"):
    """Turns to a page of a character's gear."""

    character: int
    page: int


class ArmouryPage(Press, frozen=True, tag="armoury-page"):
    """Turns to a page of the table's custom items."""

    page: int
