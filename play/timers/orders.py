"""What a player leaves behind for when they are not there."""

from play import cast
from play.scene import Scene
from rules.character import Character, Defense
from rules.table import Player


def give(scene: Scene, who: cast.Who, ego: str | None, defense: Defense | None, wait: bool | None) -> Character:
    """`ego` is a number, or `ask` to withdraw the order."""
    character = cast.editable(scene, who)
    if ego is not None:
        character = character.but(ego_order=int(ego) if ego.isdecimal() else None)
    changed = character.but(
        defends=defense or character.defends, orders_wait=character.orders_wait if wait is None else wait
    )
    return scene.save(changed)


def mark_away(scene: Scene, who: cast.Who, away: bool | None) -> int:
    """The user themselves or, by naming a character, a GM for its player."""
    user = scene.user.id if who is None else cast.controlled(scene, who).owner or scene.user.id
    player = scene.remember(scene.user) if user == scene.user.id else scene.table.all(Player)[user]
    away = not player.away if away is None else away
    scene.table.put(player.but(away=away))
    return user
