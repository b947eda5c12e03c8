"""The menu of ready-made characters, for any card that greets a newcomer."""

from cogs.boundary.acting import act, once_for
from cogs.boundary.card import Menu
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.text import dotted
from cogs.characters.building.presses import TakeReadyMade
from cogs.characters.cards import created
from play.action import Action
from play.sheets import building, ready_made
from play.words import _


def menu(action: Action, build: int = 0) -> Menu | None:
    """A menu that gives the user a ready-made character, in place of the draft `build` if there is one.

    None if the table has them all.
    """
    options = [(dotted([each.name, _(each.cult), each.role]), each.key) for each in ready_made.offered(action)]
    return Menu(_("Or play a ready-made character…"), TakeReadyMade(build), options) if options else None


@on(TakeReadyMade)
async def take(interaction: Interaction, press: TakeReadyMade) -> None:
    """Make the chosen character. It takes the draft's name if that has one, and the draft is deleted."""
    memos = interaction.client.store.memos
    async with act(interaction, once_for("build", press.build) if press.build else None) as action:
        name = building.chosen_name(await building.resumed(action, memos, press.build)) if press.build else ""
        action.reply(created, action, ready_made.take(action, entered(interaction), name))
    if action.stored and press.build:
        await memos.drop(building.key(action))
