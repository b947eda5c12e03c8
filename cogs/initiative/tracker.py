"""The tracker: the order of a fight, kept current in a pinned message."""

import math
from collections.abc import Mapping
from functools import partial

from cogs.boundary import faces
from cogs.boundary.card import LONGEST_CARD, PAGE, Button, Card, Menu, Row, Tone, paged
from cogs.boundary.live import View
from cogs.boundary.message import MOST_ROWS, ROW_WIDTH
from cogs.boundary.text import bold, dotted, escape, length, shorten, signed, small
from cogs.combat import field_cards
from cogs.combat.field_presses import OpenPlacing
from cogs.combat.manners import vision_name
from cogs.initiative.buttons import end_fight_buttons, tracker_rows
from cogs.initiative.presses import TrackerPage
from cogs.parts.wounds import SHORT_TRACKS, tracks_marked
from play.action import Action
from play.combat import initiative
from play.rounds import turns
from play.terms import HEALTH
from play.visibility import has_figures, looks
from play.words import N_, _, ngettext, some_of
from rules.attack import FULL_COVER, Attack, Vision
from rules.character import Character
from rules.effect import Lasts
from rules.fight import Combatant, Fight
from rules.hazards import State, each_round
from rules.traits import Track

_PASSING = (Lasts.ROUNDS, Lasts.FIGHT)
_AILMENTS = (State.POISONED, State.DISEASED)
_TICKING_TRACKS = {**SHORT_TRACKS, Track.SPORES: N_("Spores")}


def tracker(action: Action, fight: Fight, page: int | None = None) -> Card:
    """One page of the fight's order, by default the one that holds the turn, with the buttons for this moment."""
    order = [seat for seat in fight.order if action.characters[seat.id].name]
    if page is None:
        page = next((place for place, seat in enumerate(order) if seat.id in fight.up), 0) // PAGE
    heading = [_title(action, fight)]
    heading += [small(vision_name(Vision(fight.vision)))] if fight.vision else []
    heading += field_cards.overview(action, fight)
    # It must stay one message, so effects are left off a page that the longest names have filled.
    for effects in (True, False):
        line = partial(_line, action, fight, effects=effects)
        card = paged(heading, order, line, page, TrackerPage)
        if length("".join(card.lines)) <= LONGEST_CARD:
            break
    lines = list(card.lines)
    if not fight.begun:
        lines.append(_hint(action, fight))
    elif waiting := turns.waiting_attacks(action):
        names = some_of(dict.fromkeys([escape(attack.target.name) for attack in waiting]), 3)
        lines.append(_("Yet to defend: {names}").format(names=names))
    return Card(lines, Tone.CALL, _with_field_row([*tracker_rows(action, fight), *card.rows], action, fight))


def _title(action: Action, fight: Fight) -> str:
    title = "**" + _("Round {round}").format(round=fight.round) + "**"
    if fight.begun:
        return title
    return dotted(
        [title, _("No foe is left standing") if initiative.may_be_over(action, fight) else _("roll initiative")]
    )


def _with_field_row(rows: list[Row], action: Action, fight: Fight) -> list[Row]:
    """The rows and, if one message has room for it, another for held actions and for the GM."""
    taken = sum([1 if isinstance(row, Menu) else math.ceil(len(row) / ROW_WIDTH) for row in rows])
    last = [*field_cards.held_buttons(action, fight), Button(_("Place (GM)"), OpenPlacing())]
    last += end_fight_buttons(action, fight) if fight.begun else []
    return [*rows, last] if taken + math.ceil(len(last) / ROW_WIDTH) <= MOST_ROWS else rows


def actions_left(seat: Combatant) -> str:
    """How many of this round's actions a combatant still has, in words."""
    if seat.actions_left == seat.actions:
        return ngettext("{n} action", "{n} actions", seat.actions)
    return ngettext("{left} of {n} action", "{left} of {n} actions", seat.actions).format(left=seat.actions_left)


def ego_dice(seat: Combatant) -> str:
    """The dice from Ego that wait for a combatant's next roll, in words."""
    return _("+{n}D on the next roll").format(n=seat.ego_dice)


def with_dice(line: str, seat: Combatant) -> str:
    """A combatant's line with any initiative dice under it, where a phone does not wrap them in mid-roll."""
    return f"{line}\n{faces.shown(seat.faces)}" if seat.faces else line


def over(fight: Fight) -> Card:
    """What is shown in place of the tracker once the fight has ended."""
    return Card([_("**The fight is over.** It ended in round {round}.").format(round=fight.round)])


def ending_hint() -> str:
    """How a fight that may be over is ended or taken on."""
    return small(_("The GM ends the fight. To go on with it, press *Roll*."))


def _hint(action: Action, fight: Fight) -> str:
    if initiative.may_be_over(action, fight):
        return ending_hint()
    if fight.round > 1:
        return small(_("The round begins when every player has rolled."))
    if any(seat.rolled for seat in fight.combatants if not seat.npc) and not initiative.must_be_asked(action, fight):
        return _("**The players have rolled.** The GM presses *Begin*.")
    return small(
        _("Press *Roll* to join, or spend Ego for more dice. The GM seats NPCs with `/initiative add`, then begins.")
    )


def _line(action: Action, fight: Fight, seat: Combatant, *, effects: bool) -> str:
    character = action.characters[seat.id]
    up, done = seat.id in fight.up, seat.turn_over or (seat.rolled and not seat.actions_left)
    mark = "▸" if up else "✓" if done else "·" if character.can_act else "✗"
    figures = has_figures(character)
    parts = [
        f"{mark} `{'?' if seat.score is None else seat.score:>2}` " + (bold if up else escape)(character.name),
        actions_left(seat) if seat.rolled and character.can_act else None,
        ego_dice(seat) if seat.ego_dice else None,
        *(_stance(seat) if seat.moving or seat.cover or seat.aim else ()),
        field_cards.engagement(action, fight, seat) if seat.facing else None,
        _("holds an action") if seat.holding and character.can_act else None,
        _("hidden") if character.hidden else None,
        _("away") if not character.npc and action.away(character.owner) else None,
        _("exhausted") if character.exhausted else None,
        _("surprised") if seat.surprised else None,
        _(HEALTH[looks(character)]) if (not figures and not character.on_paper) or not character.can_act else None,
        *(tracks_marked(character) if figures and not character.on_paper else ()),
        _tally(seat) if seat.tally or seat.wounds else None,
        _passing_effects(character) if effects and character.effects else None,
        *(_ticks(character, seat) if effects and (character.effects or character.gear) else ()),
        _("will spend {n} Ego").format(n=seat.ego_order) if seat.ego_order else None,
    ]
    return with_dice(dotted(parts), seat) if effects else dotted(parts)


def _tally(seat: Combatant) -> str:
    return _("Damage {n}").format(n=f"{seat.tally}/{seat.wounds}" if seat.wounds else seat.tally)


def _stance(seat: Combatant) -> list[str | None]:
    return [
        (None, _("moving"), _("running"))[seat.moving],
        (_("full cover") if seat.cover == FULL_COVER else _("cover")) if seat.cover else None,
        _("aiming +{n}D").format(n=seat.aim) if seat.aim else None,
    ]


def _passing_effects(character: Character) -> str:
    passing = [e for e in character.effects if not e.off and (e.lasts in _PASSING or e.state in _AILMENTS)]
    passing.sort(key=lambda effect: not effect.state)
    return some_of([escape(shorten(e.name, 16)) + (f" ({e.rounds})" if e.rounds else "") for e in passing], 2)


def _ticks(character: Character, seat: Combatant) -> list[str]:
    return [
        _("{track} {n} a round").format(track=_(_TICKING_TRACKS[track]), n=signed(points))
        for track, points in each_round(character, seat.chosen).items()
        if not character.dead
    ]


def _shows(fight: Fight, changed: Mapping[int, object]) -> bool:
    attacks = any(isinstance(entity, Attack) for entity in changed.values())
    return attacks or any(seat.id in changed for seat in fight.combatants)


TRACKER = View(Fight, tracker, over, _shows, pinned=True, calls=lambda fight: fight.round == 1 and not fight.begun)
