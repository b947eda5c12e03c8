"""The actions that are measured."""

from .row import QUICK, Row


async def roll(table, timed):
    reply = await timed(table.players[0].slash(table.channel, "roll", dice=6))
    assert not reply.private, reply
    assert "success" in reply.text.lower(), reply


async def complete_skill(table, timed):
    reply = await timed(table.players[0].autocomplete(table.channel, "check", "skill", "mob"))
    assert any("Mobility" in choice for choice in reply.choices), reply


ROWS = [
    Row("/roll", "command", QUICK, roll),
    Row("skill autocomplete", "autocomplete", QUICK, complete_skill, stores=False),
]
