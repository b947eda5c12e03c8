"""The models that can be named in a channel, and who may move them."""

from play.mutagenesis import rosters
from play.reading.matching import best_matches, the_one
from play.reading.typed import comma_list
from play.refusal import Refusal
from play.scene import Scene
from play.words import N_
from rules.mutagenesis.battle import Battle, Phase
from rules.mutagenesis.figure import Figure

Which = str | int
"""A typed name, or a number from a button."""


def battle_in(scene: Scene) -> Battle | None:
    return next((b for b in scene.table.all(Battle).values() if b.channel == scene.place.channel), None)


def under_way(scene: Scene) -> Battle | None:
    battle = battle_in(scene)
    return battle if battle and battle.phase is not Phase.MUSTER else None


def require_battle(scene: Scene) -> Battle:
    if battle := battle_in(scene):
        return battle
    raise Refusal("There is no battle in this channel. `/mutagenesis battle start` opens one.")


def require_under_way(scene: Scene) -> Battle:
    battle = require_battle(scene)
    if battle.phase is Phase.MUSTER:
        raise Refusal("The battle still waits for an opponent to press *Join*.")
    return battle


def figures(scene: Scene) -> list[Figure]:
    """With no battle, the rosters' models stand in, unharmed."""
    if battle := under_way(scene):
        return list(battle.figures)
    listed = [(roster.owner, model) for roster in rosters.here(scene) for model in roster.models]
    return [Figure(number, owner, model) for number, (owner, model) in enumerate(listed)]


def save(scene: Scene, figure: Figure) -> Figure:
    if battle := under_way(scene):
        scene.table.put(battle.with_figure(figure))
    return figure


def moves(scene: Scene, owner: int) -> bool:
    """A GM may stand in for a player, but never for their own opponent."""
    battle = battle_in(scene)
    return owner == scene.user.id or (scene.is_gm and not (battle and scene.user.id in battle.sides))


def require_control(scene: Scene, figure: Figure) -> Figure:
    if not moves(scene, figure.owner):
        raise Refusal(
            "{name} belongs to {player}. You move only your own models.",
            name=figure.name,
            player=scene.name_of(figure.owner),
        )
    return figure


def require_in_play(figure: Figure) -> Figure:
    if figure.disabled:
        raise Refusal("{name} is Disabled, and out of the battle.", name=figure.name)
    return figure


def handle(scene: Scene, figure: Figure) -> str:
    """A name that means this model alone, where both sides have one of that name."""
    return f"{figure.name} ({scene.name_of(figure.owner)[:40].replace(',', '').replace(';', '')})"


def find(scene: Scene, typed: Which, side: int, *, friend: bool | None) -> Figure:
    """Of namesakes, the one that is `side`'s friend, or foe. With None, the user must say which."""
    everyone = figures(scene)
    if isinstance(typed, int):
        return everyone[typed]
    matches = best_matches(typed, everyone, lambda figure: figure.name)
    matches = matches or best_matches(typed, everyone, lambda figure: handle(scene, figure))
    if len(matches) > 1 and (likely := [figure for figure in matches if (figure.owner == side) is friend]):
        matches = likely
    shown = (lambda figure: handle(scene, figure)) if matches else (lambda figure: figure.name)
    return the_one(typed, matches, everyone, shown, N_("No model '{typed}' here."))


def own(scene: Scene, typed: Which) -> Figure:
    return require_in_play(require_control(scene, find(scene, typed, scene.user.id, friend=True)))


def actor(scene: Scene, typed: Which) -> Figure:
    """The update does not say what a model may do out of turn, so that is asked about and not forbidden."""
    figure, battle = own(scene, typed), under_way(scene)
    if battle and (battle.phase is not Phase.ACTION or battle.acting != figure.owner):
        question = N_("It is not the action phase of {name}'s side.")
        scene.confirm(question, N_("Act anyway"), f"out-of-turn:{battle.token}", name=figure.name)
    return figure


def target(scene: Scene, typed: Which, attacker: Figure | None) -> Figure:
    figure = require_in_play(find(scene, typed, attacker.owner if attacker else scene.user.id, friend=False))
    if figure == attacker:
        raise Refusal("{name} cannot be its own target.", name=figure.name)
    return figure


def several(scene: Scene, typed: str | None) -> list[Figure]:
    found = [require_in_play(find(scene, name, 0, friend=None)) for name in comma_list(typed)]
    for figure in found:
        if found.count(figure) > 1:
            raise Refusal("{name} is in that list twice.", name=figure.name)
    return found
