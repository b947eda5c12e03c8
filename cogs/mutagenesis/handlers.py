"""What the buttons do."""

from collections.abc import Callable

from cogs.boundary.acting import act, look, once_for
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import Handler, P, on
from cogs.mutagenesis import attack_cards, roll_cards, status
from cogs.mutagenesis.presses import AnswerBlast, AnswerHit, ChooseModels, Join, MakeAttack, NextPhase, StatusPage
from play.mutagenesis import attacks, attribute_tests, battles, field, marks
from play.mutagenesis.rolling import PLAIN
from play.refusal import Refusal
from rules.mutagenesis.difficulty import Shot, Strike

COMMAND = "mutagenesis"


def _while_switched_on(kind: type[P]) -> Callable[[Handler[P]], Handler[P]]:
    """Register a handler that refuses while the game is off, since old messages keep their buttons."""

    def register(handler: Handler[P]) -> Handler[P]:
        @on(kind)
        async def guarded(interaction: Interaction, press: P) -> None:
            if not interaction.client.mutagenesis:
                raise Refusal("The host has switched Mutagenesis off. Rosters and battles are kept.")
            await handler(interaction, press)

        return guarded

    return register


@_while_switched_on(Join)
async def join(interaction: Interaction, press: Join) -> None:
    """Field the user's roster as the opponent."""
    async with act(interaction) as action:
        action.reply(status.advanced, action, battles.join(action, press.token))


@_while_switched_on(NextPhase)
async def next_phase(interaction: Interaction, press: NextPhase) -> None:
    """End the phase that the button belongs to."""
    async with act(interaction) as action:
        action.reply(status.advanced, action, battles.advance(action, token=press.token))


@_while_switched_on(AnswerHit)
async def answer_hit(interaction: Interaction, press: AnswerHit) -> None:
    """Apply what a model's owner says that a hit did."""
    async with act(interaction) as action:
        action.reply(status.marked, action, marks.answer_hit(action, press.token, press.outcome))


@_while_switched_on(AnswerBlast)
async def answer_blast(interaction: Interaction, press: AnswerBlast) -> None:
    """Roll a model's Agility test against a Frag Grenade."""
    async with act(interaction) as action:
        action.reply(roll_cards.tested, action, attribute_tests.answer_blast(action, press.token))


@_while_switched_on(StatusPage)
async def turn_page(interaction: Interaction, press: StatusPage) -> None:
    """Show another page of the battle's status."""
    async with look(interaction) as action:
        action.turn_page(status.status, action, field.require_battle(action), press.page)


@_while_switched_on(ChooseModels)
async def choose_models(interaction: Interaction, press: ChooseModels) -> None:
    """Show the next private step towards an attack: the model, its target, or how it attacks."""
    async with look(interaction) as action:
        battle = battles.require_own_phase(action, press.token)
        if not press.menu:
            action.reply(attack_cards.choose_model, battle, private=True)
        elif press.model < 0:
            action.turn_page(attack_cards.choose_target, battle, battle.figures[int(entered(interaction))])
        else:
            model, target = battle.figures[press.model], battle.figures[int(entered(interaction))]
            action.turn_page(attack_cards.choose_way, action, battle, model, target)


@_while_switched_on(MakeAttack)
async def make_attack(interaction: Interaction, press: MakeAttack) -> None:
    """Roll the chosen shot or strike, once for each card."""
    async with act(interaction, once_for("battle-attack", press.once)) as action:
        battles.require_own_phase(action, press.token)
        if press.strike:
            blow = attacks.strike(action, press.model, press.target, None, Strike(charged=bool(press.charged)), PLAIN)
            action.reply(roll_cards.struck, action, blow)
        else:
            shots = attacks.shoot(action, press.model, press.target, None, Shot(press.distance), None, PLAIN)
            action.reply(roll_cards.shot, action, shots)
