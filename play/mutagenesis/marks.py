"""The states that a model's owner sets, by command or in answer to a hit."""

from typing import Literal

from play.action import Action
from play.mutagenesis import events, field
from play.mutagenesis.events import named
from play.refusal import Refusal
from rules.mutagenesis.figure import Figure, Hit
from rules.mutagenesis.model import Item

State = Literal["dazed", "wounded", "disabled", "obscured", "charging", "in melee", "scope"]
Outcome = Literal["wounded", "dazed", "unharmed"]

HITS_KEPT = 10
"""Unanswered hits on one model. The buttons of older ones lapse."""


def mark(action: Action, model: str, state: State, on: bool, poison: bool | None) -> Figure:
    """Set or clear a state of a model. It refuses someone else's model, and a mark that changes nothing."""
    field.require_under_way(action)
    figure = field.require_control(action, field.find(action, model, action.user.id, friend=True))
    if state != "disabled":
        field.require_in_play(figure)
    if poison is not None and not (state == "wounded" and on):
        raise Refusal("`poison` goes with marking a model Wounded.")
    changed = _set(figure, state, poison) if on else _cleared(figure, state)
    if changed == figure:
        raise Refusal("{name} is marked that way already.", name=figure.name)
    action.events.append((events.MARKED if on else events.CLEARED)[state](who=named(figure)))
    _record_poison(action, figure, changed)
    return field.save(action, changed)


def scoped(figure: Figure) -> Figure:
    """The model, using its Sniper Scope this phase. It refuses one that has none."""
    if not figure.model.has(Item.SNIPER_SCOPE):
        raise Refusal("{name} has no Sniper Scope.", name=figure.name)
    return figure.but(scoped=True)


def take_hit(action: Action, victim: Figure, poison: bool) -> Hit | None:
    """Note a hit for the model's owner to answer. With no battle under way, nothing is noted."""
    battle = field.under_way(action)
    if battle is None:
        return None
    victim, hit = battle.figures[victim.number], Hit(action.table.new_id(), poison)
    field.save(action, victim.but(hits=(*victim.hits, hit)[-HITS_KEPT:]))
    return hit


def answer_hit(action: Action, token: int, outcome: Outcome) -> Figure:
    """Apply what the owner says that a hit did. It refuses a hit that is settled, or on someone else's model."""
    for figure in field.figures(action):
        for hit in figure.hits:
            if hit.token == token:
                field.require_control(action, figure)
                changed = figure.wounded(hit.poison) if outcome == "wounded" else figure
                action.events.append(events.HIT_ANSWERED[outcome](who=named(figure)))
                _record_poison(action, figure, changed)
                rest = tuple(other for other in figure.hits if other != hit)
                return field.save(
                    action, changed.but(hits=rest, marked_dazed=figure.marked_dazed or outcome == "dazed")
                )
    raise Refusal("That hit has been settled already. `/mutagenesis mark` changes a model's state.")


def _record_poison(action: Action, before: Figure, after: Figure) -> None:
    if after.wound and after.wound.poison != bool(before.wound and before.wound.poison):
        action.events.append((events.POISONED if after.wound.poison else events.POISON_CLEARED)(who=named(after)))


def _set(figure: Figure, state: State, poison: bool | None) -> Figure:
    """Wounded and Dazed answer the latest hit, as its buttons would."""
    match state:
        case "wounded":
            poisoned = bool(figure.hits and figure.hits[-1].poison) if poison is None else poison
            wounded = figure.wounded(poisoned).but(hits=figure.hits[:-1])
            return wounded.but(wound=wounded.wound.but(poison=False)) if poison is False and wounded.wound else wounded
        case "dazed":
            return figure.but(marked_dazed=True, hits=figure.hits[:-1])
        case "disabled":
            return figure.out_of_action()
        case "obscured":
            return figure.but(in_cover=True)
        case "charging":
            return figure.but(charging=True)
        case "in melee":
            return figure.but(in_melee=True)
        case "scope":
            return scoped(figure)


def _cleared(figure: Figure, state: State) -> Figure:
    return {
        "wounded": figure.but(wound=None),
        "dazed": figure.but(marked_dazed=False, just_recovered=False),
        "disabled": figure.but(disabled=False),
        "obscured": figure.but(in_cover=False, smoke=()),
        "charging": figure.but(charging=False),
        "in melee": figure.but(in_melee=False),
        "scope": figure.but(scoped=False),
    }[state]
