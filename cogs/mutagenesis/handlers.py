"""What the buttons do."""

from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import act, look
from cogs.mutagenesis import roll_cards, status
from cogs.mutagenesis.presses import AnswerBlast, AnswerHit, Join, NextPhase, StatusPage
from play.mutagenesis import attribute_tests, battles, field, marks
from play.refusal import Refusal

COMMAND = "mutagenesis"


def _require_switched_on(interaction: Interaction) -> None:
    """Old messages keep their buttons after the command has gone."""
    if not interaction.client.tree.get_command(COMMAND):
        raise Refusal("The host has switched Mutagenesis off. Rosters and battles are kept.")


@on(Join)
async def join(interaction: Interaction, press: Join) -> None:
    _require_switched_on(interaction)
    async with act(interaction) as scene:
        scene.reply(status.advanced, scene, battles.join(scene, press.token))


@on(NextPhase)
async def next_phase(interaction: Interaction, press: NextPhase) -> None:
    _require_switched_on(interaction)
    async with act(interaction) as scene:
        scene.reply(status.advanced, scene, battles.advance(scene, token=press.token))


@on(AnswerHit)
async def answer_hit(interaction: Interaction, press: AnswerHit) -> None:
    _require_switched_on(interaction)
    async with act(interaction) as scene:
        scene.reply(status.marked, scene, marks.answer_hit(scene, press.token, press.outcome))


@on(AnswerBlast)
async def answer_blast(interaction: Interaction, press: AnswerBlast) -> None:
    _require_switched_on(interaction)
    async with act(interaction) as scene:
        scene.reply(roll_cards.tested, scene, attribute_tests.answer_blast(scene, press.token))


@on(StatusPage)
async def turn_page(interaction: Interaction, press: StatusPage) -> None:
    _require_switched_on(interaction)
    async with look(interaction) as scene:
        scene.turn_page(status.status, scene, field.require_battle(scene), press.page)
