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
    return next((b for b in action.table.all(Battle).values() if b.channel == action.place.channel), None)


def under_way(action: Action) -> Battle | None:
    battle = battle_in(action)
    return battle if battle and battle.phase is not Phase.MUSTER else None


def require_battle(action: Action) -> Battle:
    if battle := battle_in(action):
        return battle
    raise Refusal("There is no battle in this channel. `/mutagenesis battle start` opens one.")


def require_under_way(action: Action) -> Battle:
    battle = require_battle(action)
    if battle.phase is Phase.MUSTER:
        raise Refusal("The battle still waits for an opponent to press *Join*.")
    return battle


def figures(action: Action) -> list[Figure]:
    """With no battle, the rosters' models stand in, unharmed."""
    if battle := under_way(action):
        return list(battle.figures)
    listed = [(roster.owner, model) for roster in rosters.here(action) for model in roster.models]
    return [Figure(number, owner, model) for number, (owner, model) in enumerate(listed)]


def save(action: Action, figure: Figure) -> Figure:
    if battle := under_way(action):
        action.table.put(battle.with_figure(figure))
    return figure


def moves(action: Action, owner: int) -> bool:
    """A GM may stand in for a player, but never for their own opponent."""
    battle = battle_in(action)
    return owner == action.user.id or (action.is_gm and not (battle and action.user.id in battle.sides))


def require_control(action: Action, figure: Figure) -> Figure:
    if not moves(action, figure.owner):
        raise Refusal(
            "{name} belongs to {player}. You move only your own models.",
            name=figure.name,
            player=action.name_of(figure.owner),
        )
    return figure


def require_in_play(figure: Figure) -> Figure:
    if figure.disabled:
        raise Refusal("{name} is Disabled, and out of the battle.", name=figure.name)
    return figure


def handle(action: Action, figure: Figure) -> str:
    """A name that means this model alone, where both sides have one of that name."""
    return f"{figure.name} ({action.name_of(figure.owner)[:40].replace(',', '').replace(';', '')})"


def find(action: Action, typed: Which, side: int, *, friend: bool | None) -> Figure:
    """Of namesakes, the one that is `side`'s friend, or foe. With None, the user must say which."""
    everyone = figures(action)
    if isinstance(typed, int):
        return everyone[typed]
    matches = best_matches(typed, everyone, lambda figure: figure.name)
    matches = matches or best_matches(typed, everyone, lambda figure: handle(action, figure))
    if len(matches) > 1 and (likely := [figure for figure in matches if (figure.owner == side) is friend]):
        matches = likely
    shown = (lambda figure: handle(action, figure)) if matches else (lambda figure: figure.name)
    return the_one(typed, matches, everyone, shown, N_("No model '{typed}' here."))


def own(action: Action, typed: Which) -> Figure:
    return require_in_play(require_control(action, find(action, typed, action.user.id, friend=True)))


def actor(action: Action, typed: Which) -> Figure:
    """The update does not say what a model may do out of turn, so that is asked about and not forbidden."""
    figure, battle = own(action, typed), under_way(action)
    if battle and (battle.phase is not Phase.ACTION or battle.acting != figure.owner):
        question = N_("It is not the action phase of {name}'s side.")
        action.confirm(question, N_("Act anyway"), f"out-of-turn:{battle.token}", name=figure.name)
    return figure


def target(action: Action, typed: Which, attacker: Figure | None) -> Figure:
    figure = require_in_play(find(action, typed, attacker.owner if attacker else action.user.id, friend=False))
    if figure == attacker:
        raise Refusal("{name} cannot be its own target.", name=figure.name)
    return figure


def several(action: Action, typed: str | None) -> list[Figure]:
    found = [require_in_play(find(action, name, 0, friend=None)) for name in comma_list(typed)]
    for figure in found:
        if found.count(figure) > 1:
            raise Refusal("{name} is in that list twice.", name=figure.name)
    return found
