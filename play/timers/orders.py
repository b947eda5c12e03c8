"""What a player leaves behind for when they are not there."""

from play import cast
from play.action import Action
from play.cast import To
from rules.character import Character, Defense
from rules.table import Player


def give(action: Action, who: cast.Who, ego: str | None, defense: Defense | None, wait: bool | None) -> Character:
    """`ego` is a number, or `ask` to withdraw the order."""

    def ordered(sheet: Character) -> Character:
        if ego is not None:
            sheet = sheet.but(ego_order=int(ego) if ego.isdecimal() else None)
        return sheet.but(defends=defense or sheet.defends, orders_wait=sheet.orders_wait if wait is None else wait)

    return cast.change_with_copies(action, cast.controlled(action, who, To.EDIT, needs_sheet=True), ordered)


def mark_away(action: Action, who: cast.Who, away: bool | None) -> int:
    """The user themselves or, by naming a character, a GM for its player."""
    user = action.user.id if who is None else cast.controlled(action, who, To.EDIT).owner or action.user.id
    player = action.remember(action.user) if user == action.user.id else action.table.all(Player)[user]
    away = not player.away if away is None else away
    action.table.put(player.but(away=away))
    return user
