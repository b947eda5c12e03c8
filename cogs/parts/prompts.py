"""The calls of a fight, which the answer to them replaces in their message."""

from cogs.boundary.continued import Prompt

TURN_CALL = Prompt(
    "▸", ("choose-attack", "attack", "end-turn", "npcs-act", "npcs-panel", "rescue", "take-back", "end-fight")
)
CALL_TO_DEFEND = Prompt("◂", ("defend",))
CALL_TO_ROLL = Prompt("»", ("initiative", "begin"))
