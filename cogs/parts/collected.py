"""Several people's rolls on one card, which must stay within one message."""

from collections.abc import Sequence
from itertools import chain, product

from cogs.boundary.message import LONGEST_MESSAGE
from cogs.boundary.text import length
from cogs.parts import rolls
from play.action import Action
from rules.check import Roll


def with_rolls(
    action: Action, above: Sequence[str], answers: Sequence[tuple[str, Roll]], below: Sequence[str]
) -> list[str]:
    """A card's lines: each answer's headline with its dice and small print, between those `above` and `below`.

    Where room is short, the small print goes first, then the dice, then the headlines, the oldest ones first.
    """
    blocks = [
        [headline, rolls.dice(roll), *rolls.with_small_print(action, roll)] if roll.shown else [headline]
        for headline, roll in answers
    ]
    over = length("\n".join(chain(above, *blocks, below))) - LONGEST_MESSAGE
    for kept, block in product((2, 1, 0), blocks) if over > 0 else ():
        if over > 0 and len(block) > kept:
            over -= length(block.pop()) + 1
    return list(chain(above, *blocks, below))
