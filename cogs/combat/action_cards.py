"""The actions that need no roll: the private card that offers them, and the card that tells of one."""

from cogs.boundary.card import Button, Card
from cogs.boundary.text import dotted, escape, fill, signed
from cogs.combat import field_cards
from cogs.combat.field_presses import HoldAction
from cogs.combat.presses import TakeAction
from cogs.parts import rolls
from cogs.parts.turn_steps import step_of
from play.action import Action
from play.rounds import turns
from play.words import N_, _
from rules.attack import FULL_COVER, PARTIAL_COVER, SWITCH_DICE, plan_reload
from rules.character import Character
from rules.outcomes import Act, Done
from rules.table_rules import Rule

_DONE = {
    Act.MOVE: N_("**{name}** moves"),
    Act.RUN: N_("**{name}** runs"),
    Act.AIM: N_("**{name}** aims"),
    Act.RELOAD: N_("**{name}** reloads"),
    Act.READY: N_("**{name}** readies a weapon"),
    Act.OTHER: N_("**{name}** uses an action"),
}
_IN_COVER = {
    0: N_("**{name}** leaves cover"),
    PARTIAL_COVER: N_("**{name}** takes partial cover"),
    FULL_COVER: N_("**{name}** takes full cover"),
}


def choose_action(action: Action, character: Character) -> Card:
    """Offer a button for each action that needs no roll."""
    offers = [
        (_("Move"), Act.MOVE, 0),
        (_("Run"), Act.RUN, 0),
        (_("Aim"), Act.AIM, 0),
        (_("Reload"), Act.RELOAD, 0),
        (_("Ready"), Act.READY, 0),
        (_("Partial cover"), Act.COVER, PARTIAL_COVER),
        (_("Full cover"), Act.COVER, FULL_COVER),
        (_("Something else"), Act.OTHER, 0),
    ]
    if Rule.MOVEMENT in action.setup.advanced:  # A run is then no different from a move.
        offers = [offer for offer in offers if offer[1] is not Act.RUN]
    buttons = [Button(label, TakeAction(*step_of(action, character), what, cover)) for label, what, cover in offers]
    if not turns.require_actor(action, character).holding:
        buttons.append(Button(_("Hold an action"), HoldAction(*step_of(action, character))))
    lines = [fill(_("What does **{name}** do?"), name=character.name)]
    lines += field_cards.overview(action, turns.require_fight(action))
    return Card(lines, rows=[*field_cards.move_rows(action, character), buttons])


def acted(action: Action, done: Done) -> Card:
    """Tell of an action that needed no roll."""
    character, item = done.character, done.item
    line = fill(_(_told(done)), name=character.name)
    details = [
        escape(item.name) if item else None,
        _("{n} loaded").format(n=item.loaded) if item and done.what is Act.RELOAD else None,
        _actions_to_go(plan_reload(item, character).actions - item.reloading) if item and item.reloading else None,
        _("+{n}D on the next attack").format(n=done.seat.aim) if done.seat and done.what is Act.AIM else None,
        _("takes {n} minutes").format(n=done.minutes) if done.minutes else None,
        _("no action") if done.free else None,
        _("−2D this round") if done.free and done.seat and done.what is not Act.READY else None,
        _("{n}D on the next action").format(n=signed(SWITCH_DICE)) if done.free and done.what is Act.READY else None,
        rolls.for_a_player(action, character),
    ]
    return Card([dotted([line, *details]), *rolls.note(action)])


def _actions_to_go(count: int) -> str:
    return _("{n} more actions to finish").format(n=count) if count > 1 else _("one more action to finish")


def _told(done: Done) -> str:
    if done.what is Act.COVER:
        return _IN_COVER[done.seat.cover if done.seat else 0]
    return _DONE[done.what]
