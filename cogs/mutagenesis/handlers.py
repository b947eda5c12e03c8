"""What the buttons do."""

from collections.abc import Callable

from cogs.boundary.host import Interaction
from cogs.boundary.press import Handler, P, on
from cogs.boundary.sitting import act, look
from cogs.mutagenesis import roll_cards, status
from cogs.mutagenesis.presses import AnswerBlast, AnswerHit, Join, NextPhase, StatusPage
from play.mutagenesis import attribute_tests, battles, field, marks
from play.refusal import Refusal

COMMAND = "mutagenesis"


def _while_switched_on(kind: type[P]) -> Callable[[Handler[P]], Handler[P]]:
    """Old messages keep their buttons after the command has gone."""

    def register(handler: Handler[P]) -> Handler[P]:
        @on(kind)
        async def guarded(interaction: Interaction, press: P) -> None:
            if not interaction.client.tree.get_command(COMMAND):
                raise Refusal("The host has switched Mutagenesis off. Rosters and battles are kept.")
            await handler(interaction, press)

        return guarded

    return register


@_while_switched_on(Join)
async def join(interaction: Interaction, press: Join) -> None:
    async with act(interaction) as scene:
        scene.reply(status.advanced, scene, battles.join(scene, press.token))


@_while_switched_on(NextPhase)
async def next_phase(interaction: Interaction, press: NextPhase) -> None:
    async with act(interaction) as scene:
        scene.reply(status.advanced, scene, battles.advance(scene, token=press.token))


@_while_switched_on(AnswerHit)
async def answer_hit(interaction: Interaction, press: AnswerHit) -> None:
    async with act(interaction) as scene:
        scene.reply(status.marked, scene, marks.answer_hit(scene, press.token, press.outcome))


@_while_switched_on(AnswerBlast)
async def answer_blast(interaction: Interaction, press: AnswerBlast) -> None:
    async with act(interaction) as scene:
        scene.reply(roll_cards.tested, scene, attribute_tests.answer_blast(scene, press.token))


@_while_switched_on(StatusPage)
async def turn_page(interaction: Interaction, press: StatusPage) -> None:
    async with look(interaction) as scene:
        scene.turn_page(status.status, scene, field.require_battle(scene), press.page)
