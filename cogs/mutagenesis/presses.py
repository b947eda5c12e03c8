"""The game's buttons. Each token names one phase, hit or test, and is spent with it."""

from cogs.boundary.press import Press
from play.mutagenesis.marks import Outcome


class Join(Press, frozen=True, tag="battle-join"):
    """Join a battle as its second side."""

    token: int


class NextPhase(Press, frozen=True, tag="battle-next"):
    """End the current phase."""

    token: int


class AnswerHit(Press, frozen=True, tag="battle-hit"):
    """Say what a hit did to one's model."""

    token: int
    outcome: Outcome


class AnswerBlast(Press, frozen=True, tag="battle-blast"):
    """Roll the Agility test that a Frag Grenade calls for."""

    token: int


class StatusPage(Press, frozen=True, tag="battle-page"):
    """Turn to a page of the battle's status."""

    page: int


class ChooseModels(Press, frozen=True, tag="battle-choose"):
    """A step towards an attack. A menu's choice is the number of the model, and then of the target."""

    token: int
    model: int = -1
    menu: int = 0


class MakeAttack(Press, frozen=True, tag="battle-attack"):
    """Shoot or strike with the chosen models. `once` keeps a second press from rolling again."""

    token: int
    once: int
    model: int
    target: int
    distance: int = 0
    strike: int = 0
    charged: int = 0
