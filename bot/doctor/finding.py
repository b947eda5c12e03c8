"""The result of one check."""

from typing import NamedTuple


class Finding(NamedTuple):
    """One line of the report, and whether what it checked is in order."""

    fine: bool
    text: str
    """One line. For a problem it names the fix."""


def either(fine: object, if_fine: str, otherwise: str) -> Finding:
    """The finding that says `if_fine` when `fine` is true."""
    return Finding(bool(fine), if_fine if fine else otherwise)
