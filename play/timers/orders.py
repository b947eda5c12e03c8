"""What a player leaves behind for when they are not there."""

from play import cast
from play.action import Action
from play.cast import To
from play.combat.standing import STANDING_DEFENSE
from play.events import EventType
from play.refusal import Refusal
from play.words import N_
from rules.character import Character, Defense
from rules.table import Player

EGO_ORDERED = EventType("orders_ego", N_("From now on the bot rolls initiative for {who}, with {n} Ego."))
EGO_ORDER_WITHDRAWN = EventType("orders_ego_ask", N_("From now on {who} is asked to roll initiative."))
APPLY_AT_ONCE = EventType("orders_at_once", N_("The standing orders of {who} now apply at once."))
APPLY_LATE = EventType("orders_late", N_("The standing orders of {who} now apply only at a deadline, or while away."))
AWAY = EventType("away", N_("{who} is away."))
BACK = EventType("back", N_("{who} is back."))


def give(action: Action, who: cast.Who, ego: str | None, defense: Defense | None, wait: bool | None) -> Character:
    """Set a character's standing orders; None leaves one as it is. `ego` is a number, or `ask` to withdraw that order.

    Refuses someone else's character, and one with no sheet.
    """

    def ordered(sheet: Character) -> Character:
        if ego is not None:
            sheet = sheet.but(ego_order=int(ego) if ego.isdecimal() else None)
        return sheet.but(defends=defense or sheet.defends, orders_wait=sheet.orders_wait if wait is None else wait)

    character = cast.change_with_copies(action, cast.controlled(action, who, To.EDIT, needs_sheet=True), ordered)
    if ego is not None:
        kind = EGO_ORDER_WITHDRAWN if character.ego_order is None else EGO_ORDERED
        action.events.append(kind(who=character, n=character.ego_order))
    if defense:
        action.events.append(STANDING_DEFENSE(who=character, how=defense.value))
    if wait is not None:
        action.events.append((APPLY_LATE if wait else APPLY_AT_ONCE)(who=character))
    return character


def mark_away(action: Action, who: cast.Who, away: bool | None) -> int:
    """Mark the user as away or back, by default the opposite of now, and give their id.

    A GM marks another player by naming their character. Refuses an NPC.
    """
    user = action.user.id if who is None else _player_of(cast.controlled(action, who, To.EDIT))
    player = action.remember(action.user) if user == action.user.id else action.table.all(Player)[user]
    away = not player.away if away is None else away
    action.table.put(player.but(away=away))
    action.events.append((AWAY if away else BACK)(who=player))
    return user


def _player_of(character: Character) -> int:
    if character.owner is None:
        raise Refusal("{name} is an NPC, and has no player who could be away.", name=character.name)
    return character.owner
