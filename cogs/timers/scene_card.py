"""The card of `/scene`, with its suggestions, menus and buttons."""

from discord.app_commands import Namespace

from cogs.boundary.acting import act
from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Suggestions
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.text import bold, small
from cogs.parts.options import offer_cast, offer_in_list
from cogs.timers.presses import ChangeScene, SceneChange
from play import cast
from play.action import Action
from play.table import scenes
from play.words import _, some_of
from rules.table import Player

_NAMES_SHOWN = 30


def suggest_members(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """Complete a list of players' characters, and of players with a paper sheet."""
    yield from offer_cast(action, typed, [who for who in cast.visible(action) if who.owner and not who.extra])
    yield from offer_in_list(typed, [player.name for player in action.table.all(Player).values() if player.on_paper])


def scene(action: Action) -> Card:
    """Who is present here, with the means to change that."""
    present, outside = scenes.members(action), scenes.outsiders(action)
    if not action.scene:
        lines = [_("No scene is set here, so the whole party is present.")]
        return Card(lines, rows=_menu(_("Start a scene with… (GM)"), SceneChange.ADD, outside))
    names = some_of([bold(member.name) for member in present], _NAMES_SHOWN)
    lines = [
        _("In this scene: {names}").format(names=names) if present else _("Nobody is in this scene."),
        small(_("Fights, requests and complex checks here call only them. Anyone who acts here joins.")),
    ]
    buttons = [
        Button(_("Join the scene"), ChangeScene(SceneChange.JOIN)),
        Button(_("Leave the scene"), ChangeScene(SceneChange.LEAVE)),
        Button(_("End the scene (GM)"), ChangeScene(SceneChange.END)),
    ]
    add = _menu(_("Bring someone in… (GM)"), SceneChange.ADD, outside)
    return Card(lines, rows=[*add, *_menu(_("Take someone out… (GM)"), SceneChange.REMOVE, present), buttons])


@on(ChangeScene)
async def change_scene(interaction: Interaction, press: ChangeScene) -> None:
    """Change who is present in this channel, and show the scene as it then is."""
    async with act(interaction) as action:
        match press.change:
            case SceneChange.ADD:
                scenes.add(action, int(entered(interaction)))
            case SceneChange.REMOVE:
                scenes.remove(action, int(entered(interaction)))
            case SceneChange.JOIN:
                scenes.join(action)
            case SceneChange.LEAVE:
                scenes.leave(action)
            case SceneChange.END:
                scenes.end(action)
        action.reply(scene, action)


def _menu(title: str, change: SceneChange, members: list[scenes.Member]) -> list[Row]:
    choices = [(member.name, str(member.id)) for member in members[:LONGEST_MENU]]
    return [Menu(title, ChangeScene(change), choices)] if choices else []
