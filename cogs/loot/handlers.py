"""What the buttons, menus and form after a fight and at the stash do, and when they are spent."""

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.controls import is_spent
from cogs.boundary.drafts import entered
from cogs.boundary.press import NOT_IN_USE, on
from cogs.boundary.user_action import UserAction
from cogs.loot import fight_end_cards, pile_cards, presses
from play import cast
from play.action import Action
from play.loot import fight_end, spoils, stash, taking
from play.refusal import Refusal
from play.sheets.advancement import AWARDS


@on(presses.PickAid)
async def pick_aid(interaction: Interaction, press: presses.PickAid) -> None:
    """Propose the user's best healer for whoever is hurt most."""
    await _show_aid(interaction, press.fight, 0, 0)


@on(presses.ChooseHealer)
async def choose_healer(interaction: Interaction, press: presses.ChooseHealer) -> None:
    """Propose another healer."""
    await _show_aid(interaction, press.fight, int(entered(interaction)), press.patient)


@on(presses.ChoosePatient)
async def choose_patient(interaction: Interaction, press: presses.ChoosePatient) -> None:
    """Propose another patient."""
    await _show_aid(interaction, press.fight, press.healer, int(entered(interaction)))


@on(presses.Treat)
async def treat(interaction: Interaction, press: presses.Treat) -> None:
    """Roll the first aid that was proposed."""
    async with act(interaction) as action:
        treatment = fight_end.treat(action, press.healer, press.patient)
        action.reply(fight_end_cards.aid_given, action, press.fight, treatment)


@on(presses.PickAward)
async def pick_award(interaction: Interaction, press: presses.PickAward) -> None:
    """Show a GM the awards of XP."""
    async with look(interaction) as action:
        action.turn_page(fight_end_cards.award_picker, *fight_end.to_award(action, press.fight))


@on(presses.Award)
async def award(interaction: Interaction, press: presses.Award) -> None:
    """Give an award to all who fought."""
    async with act(interaction) as action:
        if press.name not in AWARDS:
            raise Refusal(NOT_IN_USE)
        action.reply(fight_end_cards.awarded, press.name, fight_end.award(action, press.fight, press.name))


@on(presses.ShowLoot)
async def show_loot(interaction: Interaction, press: presses.ShowLoot) -> None:
    """Show a GM all of the loot, and a player what is open of it."""
    async with look(interaction) as action:
        if action.is_gm:
            action.turn_page(pile_cards.for_gm, spoils.for_gm(action, press.fight), press.page)
        else:
            _show_pile(action, press.fight, 0, press.page)


@on(presses.HoldBack)
async def hold_back(interaction: Interaction, press: presses.HoldBack) -> None:
    """Hold back what was chosen, or put it back."""
    async with act(interaction) as action:
        loot = spoils.hold_back(action, press.fight, entered(interaction), held=press.held)
        action.turn_page(pile_cards.for_gm, loot, press.page)


@on(presses.OpenLoot)
async def open_loot(interaction: Interaction, press: presses.OpenLoot) -> None:
    """Post the loot's live card."""
    async with act(interaction) as action:
        action.live = loot = spoils.open_to_players(action, press.fight)
        action.reply(pile_cards.open_loot, action, loot)


@on(presses.ShowPile)
async def show_pile(interaction: Interaction, press: presses.ShowPile) -> None:
    """Show a page of open loot, or of the stash."""
    async with look(interaction) as action:
        _show_pile(action, press.source, press.character, press.page)


@on(presses.TakeItem)
async def take_item(interaction: Interaction, press: presses.TakeItem) -> None:
    """Take what was chosen. The channel learns it from the loot's live card or, for the stash, from a line."""
    async with act(interaction) as action:
        stack, count = map(int, entered(interaction).split(":"))
        taken = taking.take_item(action, press.source, press.character, stack, count)
        if interaction.message and interaction.message.flags.ephemeral:
            _show_pile(action, press.source, press.character, press.page)
        action.reply(pile_cards.took, press.source, *taken, private=press.source != taking.STASH)


@on(presses.TakeMoney)
async def ask_for_amount(interaction: Interaction, press: presses.TakeMoney) -> None:
    """Ask how much money to take."""
    async with look(interaction) as action:
        taking.taker(action, press.source, press.character)
        action.ask(presses.MoneyForm(press.source, press.character))


@on(presses.MoneyForm)
async def take_money(interaction: Interaction, form: presses.MoneyForm) -> None:
    """Take the amount that was typed."""
    async with act(interaction) as action:
        taken = taking.take_money(action, form.source, form.character, entered(interaction, "amount"))
        action.reply(pile_cards.took, form.source, *taken, private=form.source != taking.STASH)


@on(presses.SplitMoney)
async def split_money(interaction: Interaction, press: presses.SplitMoney) -> None:
    """Share out the money."""
    async with act(interaction) as action:
        action.reply(pile_cards.money_split, *taking.split_money(action, press.source))


@on(presses.StashTheRest)
async def stash_the_rest(interaction: Interaction, press: presses.StashTheRest) -> None:
    """Move all open loot to the stash."""
    async with act(interaction) as action:
        action.reply(pile_cards.rest_stashed, taking.stash_the_rest(action, press.fight))


@on(presses.PutItem)
async def put_item(interaction: Interaction, press: presses.PutItem) -> None:
    """Put all of the chosen item into the stash."""
    async with act(interaction) as action:
        given = stash.put_chosen(action, press.character, int(entered(interaction)))
        _show_pile(action, taking.STASH, press.character, press.page)
        action.reply(pile_cards.stashed, *given)


@is_spent.register
def _opened(press: presses.OpenLoot, action: Action) -> bool:
    loot = spoils.of_fight(action, press.fight)
    return loot is None or loot.opened


async def _show_aid(interaction: Interaction, fight: int, healer: int, patient: int) -> None:
    async with look(interaction) as action:
        action.turn_page(fight_end_cards.aid_picker, fight, fight_end.choose_aid(action, fight, healer, patient))


def _show_pile(action: UserAction, source: int, character: int, page: int) -> None:
    if source != taking.STASH:
        action.turn_page(pile_cards.open_loot, action, spoils.opened(action, source), page)
    else:
        who = taking.taker(action, source, character) if character else cast.active(action, action.user.id)
        action.turn_page(pile_cards.party_stash, stash.contents(action), who, page)
