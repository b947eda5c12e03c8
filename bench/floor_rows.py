"""The floor's counterpart to each kind of row."""

from .floor import ANSWER
from .row import Row


async def command(table, timed):
    reply = await timed(table.gm.slash(table.channel, "constant", word="six"))
    assert reply.text == ANSWER, reply


async def show_button(table):
    table.card = await table.gm.slash(table.channel, "button")


async def button(table, timed):
    reply = await timed(table.gm.click(table.card, "Press"))
    assert reply.text == ANSWER, reply


async def form(table, timed):
    opened = await table.gm.slash(table.channel, "form")
    reply = await timed(table.gm.submit(opened, words="six"))
    assert reply.text == ANSWER, reply


async def autocomplete(table, timed):
    reply = await timed(table.gm.autocomplete(table.channel, "constant", "word", "do"))
    assert reply.choices == [ANSWER], reply


FLOOR_ROWS = {
    step.__name__: Row("floor", step.__name__, None, step, setup, stores=False)
    for step, setup in [(command, None), (button, show_button), (form, None), (autocomplete, None)]
}
