"""Moves, held actions and the field, as cards and as parts of other cards."""

from itertools import groupby

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.discord_action import announce
from cogs.boundary.text import bold, dotted, escape, fill, shorten, small
from cogs.combat import outcome_lines
from cogs.combat.field_presses import MoveOnField, TakeBack
from cogs.combat.presses import ChooseAttack
from cogs.parts import rolls
from cogs.parts.turn_steps import step_of
from cogs.parts.wounds import tracks_marked
from play.action import Action
from play.combat import moves, targeting
from play.combat.blasts import HiddenHurt, HiddenStruck
from play.combat.moves import Moved
from play.rounds import turns
from play.rounds.interruptions import Forestalled
from play.terms import HEALTH
from play.visibility import looks
from play.words import _, some_of
from rules import field
from rules.character import Character
from rules.fight import Combatant, Fight

_SPOTS_SHOWN = 6
_NAMES_ON_A_SPOT = 4
_LONGEST_NAME = 20
_MOST_HOLDERS = 4
_MOST_APPROACHES = 4


def moved(action: Action, move: Moved, with_note: bool = True) -> Card:
    """Tell of a move, and of the distance that is left. An attack that follows shows the note itself."""
    stride = move.stride
    if move.away:
        line = _("**{name}** moves {n} m away from **{target}**")
    else:
        line = _("**{name}** moves {n} m towards **{target}**")
    parts = [
        fill(line, name=move.character.name, n=stride.metres, target=move.other.name),
        _("running") if stride.running else None,
        _("now {n} m apart").format(n=move.apart),
        None if stride.costs_action else _("no action"),
        _("−2D this round") if stride.hurried else None,
    ]
    return Card([dotted(parts), *(rolls.note(action) if with_note else ()), *rolls.by_gm(action, move.character)])


def held(action: Action, character: Character) -> Card:
    """Tell that someone holds an action, with the button that takes it."""
    line = fill(_("**{name}** holds an action, until their next turn."), name=character.name)
    return Card([line, *rolls.note(action)], rows=[[_use_held(character)]])


def placed(action: Action, characters: list[Character]) -> Card:
    """Tell whom the GM has placed, and how the field now looks."""
    names = some_of([bold(who.name) for who in characters], 12)
    return Card([_("Placed: {names}").format(names=names), *overview(action, turns.require_fight(action))])


def take_back(action: Action, entry: int) -> Card:
    """The button that takes back what the card before it tells of."""
    return Card([], rows=[[Button(_("Take back"), TakeBack(entry, turns.require_fight(action).turn_token))]])


def taken_back(action: Action) -> Card:
    """Tell that a player has taken back their last step."""
    return Card([small(fill(_("{name} takes that back."), name=action.name_of(action.user.id)))])


def overview(action: Action, fight: Fight) -> list[str]:
    """One line with those in sight from left to right, and the metres between them. No line without positions."""
    standing = [(seat.at, action.characters[seat.id]) for seat in fight.combatants if seat.at is not None]
    seen = sorted([(at, who) for at, who in standing if who.name and who.can_act], key=lambda each: each[0])
    spots = [(at, [who for __, who in there]) for at, there in groupby(seen, lambda each: each[0])]
    # Players alone on one spot may have got their positions from a hidden NPC.
    if len(spots) < 2 and not any(who.npc for __, who in seen):
        return []
    parts = []
    for place, (at, there) in enumerate(spots[:_SPOTS_SHOWN]):
        parts += [f"`←{at - spots[place - 1][0]} m→`"] if place else []
        parts.append(some_of([_short(who) for who in there], _NAMES_ON_A_SPOT))
    return [" ".join([*parts, *(["…"] if spots[_SPOTS_SHOWN:] else [])])]


def engagement(action: Action, fight: Fight, seat: Combatant) -> str | None:
    """Whom a combatant is on, while both can act and are in sight."""
    other = fight.seat(seat.facing)
    if not (other and field.is_on(seat, other) and action.characters[seat.id].can_act):
        return None
    foe = action.characters[other.id]
    return f"⚔ {_short(foe)}" if foe.name and foe.can_act else None


def held_buttons(action: Action, fight: Fight) -> list[Button]:
    """A button for each of the first few in sight who could take a held action now."""
    holders = [action.characters[seat.id] for seat in fight.holding] if fight.begun else []
    return [_use_held(who) for who in holders if who.name and who.can_act][:_MOST_HOLDERS]


def towards(step: tuple[int, int, int], other: Character, metres: int) -> Button:
    """The button that spends this step of a turn on moving towards someone who is so many metres away."""
    return Button(_("Towards {name}").format(name=_at(other, metres)), MoveOnField(*step, 0, other.id))


def move_rows(action: Action, character: Character) -> list[Row]:
    """Buttons to move towards the nearest foes and away from the nearest, and menus for everyone else."""
    seat = action.seat(character.id)
    if seat is None or seat.at is None:
        return []
    step, others = step_of(action, character), targeting.possible_targets(action, character)
    known = [(who, n) for who in others if (n := moves.distance(action, character.id, who.id)) is not None]
    if not any(who.npc != character.npc or metres for who, metres in known):
        return []
    apart = [(who, metres) for who, metres in known if metres > field.ARMS_LENGTH]
    foes = [who for who, __ in known if who.npc != character.npc and who.can_act]
    buttons = [towards(step, who, metres)._replace(main=True) for who, metres in apart if who in foes]
    del buttons[_MOST_APPROACHES:]
    buttons += [Button(_("Away from {name}").format(name=who.name), MoveOnField(*step, 1, who.id)) for who in foes[:1]]
    menus = [
        Menu(placeholder, MoveOnField(*step, away), [(_at(who, n), str(who.id)) for who, n in listed[:LONGEST_MENU]])
        for away, (placeholder, listed) in enumerate([(_("Move towards…"), apart), (_("Move away from…"), known)])
        if listed
    ]
    return [buttons, *menus]


@announce.register
def _forestalled(news: Forestalled, action: Action) -> Card:
    line = _("**{name}** falls before their attack on **{target}** lands.")
    return Card([fill(line, name=news.attacker, target=news.target)])


@announce.register
def _hidden_struck(news: HiddenStruck, action: Action) -> Card:
    heading = fill(_("It also reaches **{name}**, who stays hidden."), name=news.outcome.target.name)
    return Card([heading, *outcome_lines.of_outcome(action, news.outcome)])


@announce.register
def _hidden_hurt(news: HiddenHurt, action: Action) -> Card:
    line = _("A blast has hurt **{name}** while hidden")
    return Card([dotted([fill(line, name=npc.name), *_state_of(npc)]) for npc in news.npcs])


def _state_of(npc: Character) -> list[str]:
    """The tracks of one with no sheet mean nothing, until it is out of action."""
    if npc.on_paper:
        return [] if npc.can_act else [_(HEALTH[looks(npc)])]
    return [_(HEALTH[looks(npc)]), *tracks_marked(npc)]


def _use_held(character: Character) -> Button:
    return Button(_("{name}: held action").format(name=character.name), ChooseAttack(character.id))


def _short(character: Character) -> str:
    return escape(shorten(character.name, _LONGEST_NAME))


def _at(character: Character, metres: int) -> str:
    return f"{character.name} ({metres} m)"
