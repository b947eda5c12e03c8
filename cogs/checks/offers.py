"""Answering the buttons that offer situational effects: after a check, before other rolls, and on their own card."""

from cogs.boundary import routing
from cogs.boundary.acting import act, look, once_for
from cogs.boundary.arguments import Draft
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import NOT_IN_USE, on
from cogs.boundary.user_action import UserAction
from cogs.checks import offer_cards
from cogs.checks.presses import Amend, AskAgain, Decide, ShowSituations, SwitchCase, SwitchOffering, Tick
from cogs.parts.roll_presses import RollAgain
from play.refusal import Refusal
from play.rolling import offers
from play.rolls import amendments
from rules.check import Roll
from rules.offers import Decision, Offering


def show_check(action: UserAction, roll: Roll, *, is_new_roll: bool = False) -> None:
    """Reply with a check and the cases that can be added to it. Those of an NPC's open check follow privately."""
    offered = amendments.offered(action, roll)
    apart = roll.npc and not action.secret
    action.reply(offer_cards.check, action, roll, action.once, [] if apart else offered, is_new_roll)
    if offered and apart:
        action.reply(offer_cards.for_the_gm, roll, action.once, offered, private=True)


@on(Amend)
async def amend(interaction: Interaction, press: Amend) -> None:
    """Add a case to a check. Each state of its card takes one press, and the new card offers what is left."""
    async with act(interaction, once_for("amend", press.entry)) as action:
        earlier = await action.client.store.history.one(action.table.id, press.entry)
        show_check(action, amendments.amend(action, earlier, str(press.case or entered(interaction))))
        action.replace_card_of(RollAgain(press.entry), press)


@on(Tick)
async def tick(interaction: Interaction, press: Tick) -> None:
    """Redraw the question before a roll with one toggle changed."""
    _draft, offering = await _asked(interaction, press)
    async with look(interaction) as action:
        action.turn_page(offer_cards.toggles, offering, press.draft, press.step, press.ticked)


@on(Decide)
async def decide(interaction: Interaction, press: Decide) -> None:
    """Make the roll that waited, with the cases that are ticked."""
    draft, offering = await _asked(interaction, press)
    chosen = tuple([offer.case.key for at, offer in enumerate(offering.offers) if press.ticked >> at & 1])
    decisions = (*draft.decisions, Decision(offering, chosen, press.holds))
    await routing.resume(interaction, draft.but(decisions=decisions, offering=None))


@on(ShowSituations)
async def show_situations(interaction: Interaction, press: ShowSituations) -> None:
    """Show a character's cases."""
    async with look(interaction) as action:
        action.reply(offer_cards.situations, offers.situations(action, press.character), private=True)


@on(SwitchCase)
async def switch_case(interaction: Interaction, press: SwitchCase) -> None:
    """Switch the chosen case on or off for the fight."""
    async with act(interaction) as action:
        known = offers.switch_for_the_fight(action, press.character, entered(interaction))
        action.turn_page(offer_cards.situations, known)


@on(SwitchOffering)
async def switch_offering(interaction: Interaction, press: SwitchOffering) -> None:
    """Stop offering the chosen effect, or offer it again."""
    async with act(interaction) as action:
        action.turn_page(offer_cards.situations, offers.switch_offering(action, press.character, entered(interaction)))


@on(AskAgain)
async def ask_again(interaction: Interaction, press: AskAgain) -> None:
    """Forget what was kept for the fight."""
    async with act(interaction) as action:
        action.turn_page(offer_cards.situations, offers.forget_for_the_fight(action, press.character))


async def _asked(interaction: Interaction, press: Tick | Decide) -> tuple[Draft, Offering]:
    draft = await routing.waiting_draft(interaction, press.draft, press.step)
    if draft.offering is None:
        raise Refusal(NOT_IN_USE)
    return draft, draft.offering
