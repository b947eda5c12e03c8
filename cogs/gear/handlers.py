"""What the buttons and menus on gear cards do, and when they are spent."""

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.controls import is_spent
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.gear import cards
from cogs.gear.presses import ArmouryPage, ChooseDose, GearPage, PayBill, TakeDose
from play.action import Action
from play.belongings import armoury, doses, purchases
from play.sheets import characters


@on(GearPage)
async def show_gear_page(interaction: Interaction, press: GearPage) -> None:
    """Show one page of a character's gear."""
    async with look(interaction) as action:
        action.turn_page(cards.inventory, action, characters.readable(action, press.character), press.page)


@on(ArmouryPage)
async def show_armoury_page(interaction: Interaction, press: ArmouryPage) -> None:
    """Show one page of the armoury."""
    async with look(interaction) as action:
        action.turn_page(cards.armoury, armoury.designs(action), press.page)


@on(PayBill)
async def pay_bill(interaction: Interaction, press: PayBill) -> None:
    """Pay the list price of what was just added."""
    async with act(interaction) as action:
        action.reply(cards.bought, action, purchases.pay_bill(action, press.character, press.bill, press.currency))


@on(TakeDose)
async def take_dose(interaction: Interaction, press: TakeDose) -> None:
    """Take a dose of the item on the button."""
    async with act(interaction) as action:
        action.reply(cards.dose_taken, action, doses.take(action, press.character, press.item))


@on(ChooseDose)
async def choose_dose(interaction: Interaction, press: ChooseDose) -> None:
    """Take a dose of the item that was chosen from the menu."""
    async with act(interaction) as action:
        action.reply(cards.dose_taken, action, doses.take(action, press.character, int(entered(interaction, "choice"))))


@is_spent.register
def _paid(press: PayBill, action: Action) -> bool:
    character = action.characters.get(press.character)
    return character is None or not purchases.on_bill(character, press.bill)


@is_spent.register
def _used_up(press: TakeDose, action: Action) -> bool:
    character = action.characters.get(press.character)
    return character is None or all(item.id != press.item for item in character.gear)
