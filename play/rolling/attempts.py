"""Rolls that cost something to try, such as a patient's one first aid."""

from play.refusal import Refusal
from rules.check import Roll


def require_dice(roll: Roll) -> Roll:
    """Refuse a roll with an empty pool. It could only fail, and no die has fallen, so no result is thrown away."""
    if not roll.pool.size:
        raise Refusal("{name} has no dice left for that, so it could only fail. Nothing was used up.", name=roll.name)
    return roll
