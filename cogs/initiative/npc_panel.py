"""The presses of the NPCs' turn."""

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.combat import cards as combat
from cogs.combat.calls import go_on_in_turn_call
from cogs.initiative import npc_cards
from cogs.initiative.presses import NpcPanel, NpcsAct, OrderNpc
from play.combat import npc_turns
from play.refusal import Refusal
from rules.outcomes import Assault


@on(NpcPanel)
async def show_panel(interaction: Interaction, press: NpcPanel) -> None:
    """Show a GM what the NPCs who are up will do."""
    async with look(interaction) as action:
        _show(action, press.turn, int(entered(interaction)) if press.menu else 0, press.page)


@on(OrderNpc)
async def order_npc(interaction: Interaction, press: OrderNpc) -> None:
    """Change what an NPC will do, and draw the panel again."""
    async with act(interaction) as action:
        if press.what == "reset":
            npc_turns.order(action, press.turn, press.npc)
        elif press.what == "skip":
            npc_turns.order(action, press.turn, press.npc, skip=True)
        else:
            npc_turns.order(action, press.turn, press.npc, skip=False, **{press.what: int(entered(interaction))})
        _show(action, press.turn, press.npc, 0)


@on(NpcsAct)
async def npcs_act(interaction: Interaction, press: NpcsAct) -> None:
    """Carry out the turn of the NPCs who are up, and ask whoever they hit for a defense."""
    async with act(interaction) as action:
        deeds, waited = npc_turns.resolve(action, press.turn, hidden_too=bool(press.hidden_too))
        assaults = [deed for deed in deeds if isinstance(deed, Assault)]
        waiting = [outcome.waiting for assault in assaults for outcome in assault.outcomes if outcome.waiting]
        action.reply(npc_cards.deeds, action, deeds, waited)
        action.reply(combat.calls_to_defend, action, waiting, True)
        if any(combat.weapon_news(action, assault) for assault in assaults):
            action.reply(npc_cards.weapons_for_the_gm, action, assaults, private=True)
        go_on_in_turn_call(action, interaction.message)


def _show(action: UserAction, turn: int, chosen: int, page: int) -> None:
    npcs = npc_turns.npcs_up(action, turn)
    if not npcs:
        raise Refusal("That NPC no longer has the turn.")
    action.turn_page(npc_cards.panel, action, turn, npcs, chosen, page)
