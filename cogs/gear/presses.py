"""The buttons that page through gear."""

from cogs.boundary.press import Press


class GearPage(Press, frozen=True, tag="gear-page"):
    character: int
    page: int


class ArmouryPage(Press, frozen=True, tag="armoury-page"):
    page: int
