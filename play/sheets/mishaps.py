"""Harm that no weapon deals: damage by hand, falls, toxins, nets, terror and lack of air."""

from enum import StrEnum, auto
from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.combat import defenses
from play.hazards import afflictions, terror
from play.hazards.events import Befell, take_told
from play.reading.typed import within
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.sheets import events
from play.words import _
from rules import hazards as rules
from rules.character import Character
from rules.damage import Wound
from rules.gear import Harm
from rules.hazards import Toxin
from rules.qualities import Hit
from rules.traits import Track


class Hazard(StrEnum):
    """The kinds of harm that are more than damage."""

    FALLING = auto()
    POISON = auto()
    DISEASE = auto()
    SUFFOCATION = auto()
    CHOKEHOLD = auto()
    ENTANGLED = auto()
    TERROR = auto()


class Mishap(NamedTuple):
    """What a user says of some harm. By its kind, `amount` is damage, metres, a potency, dice or Ego a round."""

    kind: Harm | Hazard
    amount: int
    track: Track = Track.FLESH_WOUNDS
    armor: bool | None = None
    """Whether armor counts, or Sealed against a toxin."""
    effect: str | None = None
    cloud: int | None = None
    """The rounds for which it repeats."""
    motionless: bool = False
    holder: str | None = None


def inflict(action: Action, who: str | None, mishap: Mishap, options: RollOptions) -> tuple[list[Wound], list[Befell]]:
    """Apply harm to each named character. Refuses any that the user does not control, and options that do not fit."""
    needs_no_sheet = isinstance(mishap.kind, Harm) and not mishap.cloud
    characters = cast.all_controlled(action, who, quick_npcs=needs_no_sheet)
    visibility.shows_presence_of(action, *characters)
    _require_fitting_options(mishap)
    if mishap.cloud or mishap.kind in (Hazard.SUFFOCATION, Hazard.CHOKEHOLD):
        for character in characters:
            if not action.seat(character.id):
                raise Refusal("That works by the round, and {name} is in no fight here.", name=character.name)
    wounds = []
    with Roller(action, options) as roller:
        if isinstance(mishap.kind, Harm):
            wounds = _damage(action, characters, mishap.kind, mishap)
        else:
            for character in characters:
                _afflict(action, roller, character, mishap)
    told = take_told(action)
    if not wounds and not told:
        raise Refusal("That has no effect on them now.")
    return wounds, told


def _require_fitting_options(mishap: Mishap) -> None:
    damage, toxin = isinstance(mishap.kind, Harm), mishap.kind in (Hazard.POISON, Hazard.DISEASE)
    misfits = {
        "to": mishap.track is not Track.FLESH_WOUNDS and not damage,
        "armor": mishap.armor is not None and not (damage or toxin),
        "effect": mishap.effect and not toxin,
        "cloud": mishap.cloud and not (damage or toxin),
        "motionless": mishap.motionless and mishap.kind is not Hazard.SUFFOCATION,
        "holder": mishap.holder and mishap.kind is not Hazard.CHOKEHOLD,
    }
    for option, misfit in misfits.items():
        if misfit:
            raise Refusal("`{option}` does not go with that `kind`. Leave it out.", option=option)


def _damage(action: Action, characters: list[Character], harm: Harm, mishap: Mishap) -> list[Wound]:
    to_flesh = mishap.track is Track.FLESH_WOUNDS
    hit = Hit(mishap.amount, harm, mishap.track, armor_counts=to_flesh if mishap.armor is None else mishap.armor)
    event = events.ALL_DAMAGED if characters[1:] else events.DAMAGED
    action.events.append(event(who=characters, n=hit.amount, track=None if to_flesh else hit.track))
    wounds = [defenses.hurt(action, character, hit) for character in characters]
    for character in characters:
        if harm is Harm.FIRE and to_flesh and not character.on_paper:
            afflictions.ignite(action, character.id, hit.amount)
        afflictions.envelop(action, character.id, mishap.cloud or 0, hit, [])
    return wounds


def _afflict(action: Action, roller: Roller, character: Character, mishap: Mishap) -> None:
    who, amount = character.id, mishap.amount
    match mishap.kind:
        case Hazard.FALLING:
            if not rules.fall_damage(amount):
                raise Refusal("A fall of up to {most} m does no damage.", most=rules.SAFE_FALL)
            afflictions.fall(action, roller, who, amount)
        case Hazard.POISON | Hazard.DISEASE:
            toxin = _toxin(mishap)
            afflictions.expose(action, roller, who, toxin, adds_up=bool(mishap.cloud))
            afflictions.envelop(action, who, mishap.cloud or 0, None, [toxin])
        case Hazard.SUFFOCATION:
            afflictions.cut_off_air(action, who, _ego_a_round(amount), motionless=mishap.motionless)
        case Hazard.CHOKEHOLD:
            afflictions.choke(action, who, _holder(action, character, mishap.holder).id, _ego_a_round(amount))
        case Hazard.ENTANGLED:
            afflictions.entangle(action, who, within(amount, range(1, rules.LARGEST_FIGURE + 1), _("Dice lost")))
        case Hazard.TERROR:
            terror.terrify(action, roller, character, amount)


def _toxin(mishap: Mishap) -> Toxin:
    toxin, unread = rules.read_toxin(mishap.amount, mishap.effect or "")
    if unread or not (toxin.points or toxin.dice):
        raise Refusal("What does it do? Give `effect`, such as `-2D, 1 day` or `1 Trauma/round, 3 rounds` or `6 Ego`.")
    return toxin.but(disease=mishap.kind is Hazard.DISEASE, internal=mishap.armor is False)


def _ego_a_round(amount: int) -> int:
    return within(amount, range(1, rules.MOST_EGO_WITHOUT_AIR + 1), _("Ego a round"))


def _holder(action: Action, victim: Character, typed: str | None) -> Character:
    """By default whoever has the turn."""
    holder = cast.anyone(action, typed) if typed else next(iter(cast.able_and_up(action)), victim)
    if holder.id == victim.id or not holder.can_act or not action.seat(holder.id) or holder.hidden:
        raise Refusal("Who holds {name}? Give `holder`: another combatant, in sight and able to act.", name=victim.name)
    return cast.require_sheet(holder)
