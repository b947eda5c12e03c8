"""Healing and rest."""

from typing import NamedTuple

from play import cast, effects, visibility
from play.action import Action
from play.cast import To
from play.hazards import states
from play.refusal import Refusal
from play.rolling.attempts import require_dice
from play.rolling.roller import Roller, RollOptions
from play.rounds import turns
from play.sheets import events
from play.sheets.characters import Edit
from play.words import N_
from rules.character import Character
from rules.check import Roll
from rules.hazards import State, state_of
from rules.pool import build_pool
from rules.recovery import FIRST_AID, HOURS_BETWEEN_SURGERIES, rested
from rules.traits import Skill, Track

_TREATED = {
    (Track.FLESH_WOUNDS, True): events.FIRST_AID_HELPS,
    (Track.FLESH_WOUNDS, False): events.FIRST_AID_FAILS,
    (Track.TRAUMA, True): events.SURGERY_HELPS,
    (Track.TRAUMA, False): events.SURGERY_FAILS,
}
"""By the track that was treated, and whether the roll passed."""


class Treatment(NamedTuple):
    """A roll that may heal, and the patient's sheet before and after it."""

    roll: Roll
    edit: Edit
    passed: bool = True
    """Everyone learns this, even where the roll's difficulty is hidden."""


def first_aid(action: Action, who: cast.Who, patient_name: str | None, options: RollOptions) -> Treatment:
    """Roll Medicine to heal Flesh Wounds, by default the healer's own.

    Refuses a healer with no dice, a patient with no such wound and, unless a GM overrules, a second first aid.
    """
    healer, patient = _healer_and_patient(action, who, patient_name, Track.FLESH_WOUNDS)
    if patient.had_first_aid:
        refusal = Refusal(
            "{name} has had first aid. It helps again after the next fight, or a day's rest.", name=patient.name
        )
        action.overrule(refusal, f"first-aid:{patient.id}")
    elif patient_name is None and (better := _better_healer(action, healer)):
        question = N_("First aid helps {name} only once, and {other} has more dice for it.")
        action.confirm(question, N_("Roll it myself"), f"own-aid:{patient.id}", name=patient.name, other=better.name)
    return _treat(
        action, healer, action.table.put(patient.but(had_first_aid=True)), Track.FLESH_WOUNDS, FIRST_AID, options
    )


def surgery(action: Action, who: cast.Who, patient_name: str | None, options: RollOptions) -> Treatment:
    """Roll Medicine against the patient's Trauma, to heal some of it. Refuses no Trauma, and no dice.

    It takes 12 hours and can be tried once in 4 days, so a fight or an earlier try refuses it. A GM may overrule both.
    """
    healer, patient = _healer_and_patient(action, who, patient_name, Track.TRAUMA)
    if action.seat(healer.id) or action.seat(patient.id):
        action.overrule(Refusal("Surgery takes 12 hours, so it must wait until the fight is over."), "surgery-in-fight")
    if state_of(patient, State.OPERATED_ON):
        refusal = Refusal("{name} has had surgery. The next try must wait for 4 days of `/rest`.", name=patient.name)
        action.overrule(refusal, f"surgery:{patient.id}")
    states.put(action, patient.id, states.effect_for(State.OPERATED_ON, hours=HOURS_BETWEEN_SURGERIES))
    if patient.npc:
        visibility.hides_difficulty(action)  # The difficulty is the patient's Trauma.
    return _treat(action, healer, patient, Track.TRAUMA, patient.trauma, options)


def heal_by_word(action: Action, who: str | None, points: dict[Track, int]) -> list[Edit]:
    """Heal wounds and give back Ego by these amounts, with no roll. Refuses anyone but a GM."""
    action.require_gm()
    if not any(points.values()):
        raise Refusal("How much? Give `flesh`, `trauma` or `ego`.")
    edits = []
    for before in cast.all_controlled(action, who, shows_figures=True):
        after = before
        for track, amount in points.items():
            after = after.shifted(track, amount if track is Track.EGO else -amount)
        edits.append(Edit(before, action.table.put(after)))
    action.events.append(events.HEALED(who=[edit.after for edit in edits]))
    return edits


def play_concept(action: Action, who: str | None, options: RollOptions) -> list[Treatment]:
    """Give 1d6 Ego to each named character for playing their Concept. Refuses anyone but a GM."""
    action.require_gm()
    with Roller(action, options) as roller:
        rolled = [
            (character, roller.d6(character)) for character in cast.all_controlled(action, who, shows_figures=True)
        ]
    action.events.append(events.CONCEPT_PLAYED(who=[character for character, _roll in rolled]))
    return [Treatment(roll, Edit(was, action.table.put(was.shifted(Track.EGO, roll.faces[0])))) for was, roll in rolled]


def rest(action: Action, who: str | None, days: int, hours: int, *, comfortable: bool = False) -> list[Edit]:
    """Let game time pass, by default for the party. Days heal; hours only end effects. Refuses anyone but a GM."""
    action.require_gm()
    resting = cast.all_controlled(action, who or "players", shows_figures=True) if who or cast.in_scene(action) else []
    if not resting:
        raise Refusal("No player has a character here. Name someone in `who`.")
    action.events.append(events.RESTED(who=resting, days=days or (None if hours else 0), hours=hours or None))
    effects.expire(action, resting, lambda effect: effect.after_hours(24 * days + hours))
    after = [rested(action.characters[before.id], days, comfortable=comfortable) for before in resting]
    return [Edit(was, action.table.put(now)) for was, now in zip(resting, after, strict=True)]


def _better_healer(action: Action, healer: Character) -> Character | None:
    able = [] if healer.npc else [who for who in cast.present(action) if who.can_act]
    best = max([healer, *able], key=lambda who: build_pool(who, Skill.MEDICINE).size)
    return None if best is healer else best


def _healer_and_patient(action: Action, who: cast.Who, name: str | None, track: Track) -> tuple[Character, Character]:
    healer = cast.controlled(action, who, To.ACT, needs_sheet=True)
    patient = cast.require_sheet(cast.anyone(action, name) if name else healer)
    if patient.dead:
        refusal = Refusal("{name} is dead. Only a GM can still heal them.", name=patient.name)
        action.overrule(refusal, f"dead:{patient.id}")
    if not patient.level(track):
        raise Refusal("{name} has no wound of that kind to treat.", name=patient.name)
    if patient.id != healer.id:  # A hidden healer is given away by their roll.
        visibility.shows_presence_of(action, patient)
    return healer, patient


def _treat(
    action: Action, healer: Character, patient: Character, track: Track, difficulty: int, options: RollOptions
) -> Treatment:
    with (
        Roller(action, options) as roller,
        turns.costing_an_action(action, turns.require_action(action, healer)) as ego_dice,
    ):
        roll = require_dice(roller.roll(healer, Skill.MEDICINE, difficulty, ego_dice))
        passed = roll.result.passes(difficulty)
        healed = 1 + roll.result.triggers if passed else 0
        after = action.table.put(action.characters[patient.id].shifted(track, -healed))
        other = None if after.id == healer.id else after
        action.events.append(_TREATED[track, passed](who=action.characters[healer.id], patient=other))
    return Treatment(roll, Edit(patient, after), passed)
