"""The private cards behind the action phase's Attack button: who, on whom, and how."""

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu
from cogs.boundary.text import bold, fill, small
from cogs.mutagenesis.presses import ChooseModels, MakeAttack
from play.action import Action
from play.words import _
from rules.mutagenesis.battle import Battle
from rules.mutagenesis.difficulty import EXTREME_RANGE, LONG_RANGE
from rules.mutagenesis.figure import Figure


def choose_model(battle: Battle) -> Card:
    """The first step: menus of the acting side's models."""
    return Card([_("Which model attacks?")], rows=_menus(battle, battle.side(battle.acting), -1))


def choose_target(battle: Battle, model: Figure) -> Card:
    """The second step: menus of the opposing models."""
    foes = [figure for figure in battle.figures if figure.owner != model.owner]
    return Card([_("Whom does {name} attack?").format(name=bold(model.name))], rows=_menus(battle, foes, model.number))


def choose_way(action: Action, battle: Battle, model: Figure, target: Figure) -> Card:
    """The last step: a button for each range that the model can shoot at, and for striking."""
    attack = battle.token, action.table.new_id(), model.number, target.number
    shots = [Button(_("Shoot"), MakeAttack(*attack), main=True)] + [
        Button(_("Shoot from {n} cm").format(n=distance), MakeAttack(*attack, distance))
        for distance in (LONG_RANGE, EXTREME_RANGE)
        if distance <= (model.model.reach or distance)
    ]
    blows = [
        Button(_("Strike"), MakeAttack(*attack, strike=1), main=True),
        Button(_("Charge and strike"), MakeAttack(*attack, strike=1, charged=1)),
    ]
    heading = fill(_("**{name}** attacks **{target}**"), name=model.name, target=target.name)
    hint = _("Marked states count by themselves. `/mutagenesis shoot` takes cover, abilities and full auto.")
    return Card([heading, small(hint)], rows=[shots, blows])


def _menus(battle: Battle, figures: list[Figure], model: int) -> list[Menu]:
    offered = [(figure.name, str(figure.number)) for figure in figures if not figure.disabled]
    return [
        Menu(_("Choose a model"), ChooseModels(battle.token, model, at + 1), offered[at : at + LONGEST_MENU])
        for at in range(0, len(offered), LONGEST_MENU)
    ]
