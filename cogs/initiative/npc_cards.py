"""The GM's panel for the NPCs' turn, and the public card of what they did."""

from collections.abc import Sequence

from cogs.boundary.card import LONGEST_MENU, PAGE, Button, Card, Menu, Row, Tone, paged
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.combat import action_cards, field_cards
from cogs.combat import cards as combat
from cogs.initiative.cards import turn_ended
from cogs.initiative.presses import NpcPanel, NpcsAct, OrderNpc
from cogs.initiative.tracker import actions_left
from play.action import Action
from play.belongings import weapons
from play.combat import npc_turns, targeting
from play.combat.moves import Moved
from play.combat.npc_turns import Deed, Intent, NextAction
from play.rounds import turns
from play.words import N_, _
from rules.character import Character
from rules.outcomes import Assault

_STEPS = {
    NextAction.ATTACK: N_("attacks **{name}**"),
    NextAction.MOVE: N_("moves towards **{name}**"),
    NextAction.RELOAD: N_("reloads"),
    NextAction.READY: N_("readies a weapon"),
    NextAction.WAIT: N_("waits"),
    NextAction.BY_HAND: N_("is left for you to play"),
}


def panel(action: Action, turn: int, npcs: list[Character], chosen: int, page: int) -> Card:
    """What each NPC who is up will do, with the menus that change it for the `chosen` one, or else for all."""
    one = next((npc for npc in npcs if npc.id == chosen), None)
    page = npcs.index(one) // PAGE if one else min(page, max(0, len(npcs) - 1) // PAGE)
    heading = ["**" + _("The NPCs' turn") + "**"]
    card = paged(
        heading,
        npcs,
        lambda npc: _line(action, npc_turns.intent(action, npc), chosen=npc is one),
        page,
        lambda to: NpcPanel(turn, to),
    )
    listed = [(npc.name, str(npc.id)) for npc in npcs[page * PAGE : (page + 1) * PAGE]]
    one = one or (npcs[0] if len(npcs) == 1 else None)
    rows: list[Row] = []
    if npcs[1:]:
        rows.append(Menu(_("Change one NPC"), NpcPanel(turn, page, menu=1), [*listed, (_("All of them"), "0")]))
    whose = one.id if one else 0
    buttons = [
        Button(_("Resolve all"), NpcsAct(turn, hidden_too=1), main=True),
        Button(_("Skip {name}").format(name=one.name) if one else _("Skip all"), OrderNpc(turn, whose, "skip")),
        Button(_("As suggested"), OrderNpc(turn, whose, "reset")),
    ]
    hint = small(_("Each uses all its actions, and turns to the nearest foe if its target falls."))
    return Card([*card.lines, hint], rows=[*rows, *_order_menus(action, turn, npcs, one), buttons, *card.rows])


def deeds(action: Action, done: Sequence[Deed], waited: list[Character]) -> Card:
    """All that the NPCs did, with the buttons of any free attack that waits for a defense."""
    lines: list[str] = []
    for deed in done:
        if isinstance(deed, Assault):
            lines += combat.attack_in_brief(action, deed)
        else:
            lines += (
                field_cards.moved(action, deed) if isinstance(deed, Moved) else action_cards.acted(action, deed)
            ).lines
    if waited and (not done or any(npc.name for npc in waited)):
        lines += turn_ended(action, waited).lines
    assaults = [deed for deed in done if isinstance(deed, Assault)]
    offers = [a for a in assaults if a.free and a.free.waits_for]
    wounded = any(outcome.wound for assault in assaults for outcome in assault.outcomes)
    rows = [[button for a in offers for button in combat.free_attack_for(a)]] if offers else []
    return Card(lines, Tone.GRAVE if wounded else Tone.PLAIN, rows)


def weapons_for_the_gm(action: Action, assaults: Sequence[Assault]) -> Card:
    """What became of the NPCs' weapons."""
    lines = [dotted([bold(a.attacker.name), news]) for a in assaults for news in combat.weapon_news(action, a)]
    return Card(list(dict.fromkeys(lines)))


def _line(action: Action, meant: Intent, *, chosen: bool) -> str:
    npc, seat = meant.npc, turns.require_up(action, meant.npc)
    does = fill(_(_STEPS[meant.step]), name=meant.target.name if meant.target else "")
    return dotted(
        [
            f"{'▸' if chosen else '·'} {bold(npc.name)} {does}",
            escape(meant.item.name) if meant.item else None,
            f"{meant.metres} m" if meant.metres else None,
            actions_left(seat) if seat.actions_left > 1 else None,
            _("hidden") if npc.hidden else None,
        ]
    )


def _order_menus(action: Action, turn: int, npcs: list[Character], one: Character | None) -> list[Row]:
    whose = one.id if one else 0
    able = [who for who in targeting.possible_targets(action, one or npcs[0]) if who.can_act and (one or not who.npc)]
    targets = [(who.name, str(who.id)) for who in able[:LONGEST_MENU]]
    held = [item for item in weapons.held(one) if not item.broken] if one and not one.on_paper else []
    label = _("Target of {name}").format(name=one.name) if one else _("One target for all")
    menus: list[Row] = [Menu(label, OrderNpc(turn, whose, "target"), targets)] if targets else []
    if one and held[1:]:
        choices = [(item.name, str(item.id)) for item in held[-LONGEST_MENU:]]
        menus.append(Menu(_("Weapon of {name}").format(name=one.name), OrderNpc(turn, whose, "weapon"), choices))
    return menus
