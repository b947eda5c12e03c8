"""The models that can be named in a channel, and who may move them."""

from play.action import Action
from play.mutagenesis import rosters
from play.reading.matching import best_matches, the_one
from play.reading.typed import comma_list
from play.refusal import Refusal
from play.words import N_
from rules.mutagenesis.battle import Battle, Phase
from rules.mutagenesis.figure import Figure

Which = str | int
"""A typed name, or a number from a button."""


def battle_in(action: Action) -> Battle | None:
    """This channel's battle, even one that still waits for an opponent."""
    return next((b for b in action.table.all(Battle).values() if b.channel == action.place.channel), None)


def under_way(action: Action) -> Battle | None:
    """This channel's battle, if both sides have joined."""
    battle = battle_in(action)
    return battle if battle and battle.phase is not Phase.MUSTER else None


def require_battle(action: Action) -> Battle:
    """This channel's battle. It refuses if there is none."""
    if battle := battle_in(action):
        return battle
    raise Refusal("There is no battle in this channel. `/mutagenesis battle start` opens one.")


def require_under_way(action: Action) -> Battle:
    """This channel's battle. It refuses unless both sides have joined."""
    battle = require_battle(action)
    if battle.phase is Phase.MUSTER:
        raise Refusal("The battle still waits for an opponent to press *Join*.")
    return battle


def figures(action: Action) -> list[Figure]:
    """The models of this channel's battle or, with none under way, those of its rosters, unharmed."""
    if battle := under_way(action):
        return list(battle.figures)
    listed = [(roster.owner, model) for roster in rosters.here(action) for model in roster.models]
    return [Figure(number, owner, model) for number, (owner, model) in enumerate(listed)]


def save(action: Action, figure: Figure) -> Figure:
    """Store a model's new state in the battle. With no battle under way, nothing is kept."""
    if battle := under_way(action):
        action.table.put(battle.with_figure(figure))
    return figure


def controls(action: Action, owner: int) -> bool:
    """Whether the user may move this player's models. A GM may, but never for their own opponent."""
    battle = battle_in(action)
    return owner == action.user.id or (action.is_gm and not (battle and action.user.id in battle.sides))


def require_control(action: Action, figure: Figure) -> Figure:
    """Refuse a model that the user may not move."""
    if not controls(action, figure.owner):
        raise Refusal(
            "{name} belongs to {player}. You move only your own models.",
            name=figure.name,
            player=action.name_of(figure.owner),
        )
    return figure


def require_in_play(figure: Figure) -> Figure:
    """Refuse a Disabled model."""
    if figure.disabled:
        raise Refusal("{name} is Disabled, and out of the battle.", name=figure.name)
    return figure


def name_with_owner(action: Action, figure: Figure) -> str:
    """A name that means this model alone, where both sides have one of that name."""
    return f"{figure.name} ({action.name_of(figure.owner)[:40].replace(',', '').replace(';', '')})"


def find(action: Action, typed: Which, side: int, *, friend: bool | None) -> Figure:
    """The model with this name or number. It refuses a name that fits none, or several.

    Where both sides have the name, `friend` picks the one of `side` (True) or the other (False).
    """
    everyone = figures(action)
    if isinstance(typed, int):
        return everyone[typed]
    matches = best_matches(typed, everyone, lambda figure: figure.name)
    matches = matches or best_matches(typed, everyone, lambda figure: name_with_owner(action, figure))
    if len(matches) > 1 and (likely := [figure for figure in matches if (figure.owner == side) is friend]):
        matches = likely
    shown = (lambda figure: name_with_owner(action, figure)) if matches else (lambda figure: figure.name)
    return the_one(typed, matches, everyone, shown, N_("No model '{typed}' here."))


def own(action: Action, typed: Which) -> Figure:
    """The named model. It refuses one that is Disabled, or not the user's to move."""
    return require_in_play(require_control(action, find(action, typed, action.user.id, friend=True)))


def actor(action: Action, typed: Which) -> Figure:
    """The user's model that is to act. Out of turn it asks first, since the rules do not say what is allowed then."""
    figure, battle = own(action, typed), under_way(action)
    if battle and (battle.phase is not Phase.ACTION or battle.acting != figure.owner):
        question = N_("It is not the action phase of {name}'s side.")
        action.confirm(question, N_("Act anyway"), f"out-of-turn:{battle.token}", name=figure.name)
    return figure


def target(action: Action, typed: Which, attacker: Figure | None) -> Figure:
    """The model to be attacked, by preference a foe. It refuses a Disabled one, and the attacker itself."""
    figure = require_in_play(find(action, typed, attacker.owner if attacker else action.user.id, friend=False))
    if figure == attacker:
        raise Refusal("{name} cannot be its own target.", name=figure.name)
    return figure


def several(action: Action, typed: str | None) -> list[Figure]:
    """The models of a typed list. It refuses one that is Disabled or listed twice."""
    found = [require_in_play(find(action, name, 0, friend=None)) for name in comma_list(typed)]
    for figure in found:
        if found.count(figure) > 1:
            raise Refusal("{name} is in that list twice.", name=figure.name)
    return found
