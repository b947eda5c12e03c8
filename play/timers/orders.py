"""What a player leaves behind for when they are not there."""

from play import cast
from play.scene import Scene
from rules.character import Character, Defense
from rules.table import Player


def give(scene: Scene, who: cast.Who, ego: str | None, defense: Defense | None, wait: bool | None) -> Character:
    """`ego` is a number, or `ask` to withdraw the order."""

    def ordered(sheet: Character) -> Character:
        if ego is not None:
            sheet = sheet.but(ego_order=int(ego) if ego.isdecimal() else None)
        return sheet.but(defends=defense or sheet.defends, orders_wait=sheet.orders_wait if wait is None else wait)

    return cast.change_with_copies(scene, cast.editable(scene, who), ordered)


def mark_away(scene: Scene, who: cast.Who, away: bool | None) -> int:
    """The user themselves or, by naming a character, a GM for its player."""
    user = scene.user.id if who is None else cast.controlled(scene, who).owner or scene.user.id
    player = scene.remember(scene.user) if user == scene.user.id else scene.table.all(Player)[user]
    away = not player.away if away is None else away
    scene.table.put(player.but(away=away))
    return user
