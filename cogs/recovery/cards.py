"""Damage, healing, rest and spores."""

from collections.abc import Sequence

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import bold, dotted, small
from cogs.effects.cards import effect_line
from cogs.parts import rolls
from cogs.parts.wounds import tracks_moved, wound_line
from cogs.recovery.hazards import befell
from play.action import Action
from play.hazards.events import Befell
from play.sheets.characters import Edit
from play.sheets.recovery import Treatment
from play.sheets.spores import Infestation
from play.terms import difficulty_name
from play.words import _, ngettext
from rules.character import Character
from rules.check import Roll
from rules.damage import Wound
from rules.recovery import is_leperos, shows_stigmata


def damaged(action: Action, wounds: list[Wound], told: list[Befell]) -> Card:
    """A line for each character who took damage, and then whatever else befell them."""
    harmed = [*(wound.after for wound in wounds), *(each.after for each in told)]
    by_gm = next(filter(None, (rolls.by_gm(action, character) for character in harmed)), [])
    card = befell(action, told)
    lines = [*rolls.note(action), *map(wound_line, wounds), *card.lines, *by_gm]
    return Card(lines, Tone.GRAVE if wounds else card.tone)


def first_aid(action: Action, treatment: Treatment) -> Card:
    """The roll for first aid, and how the patient is after it."""
    return _treated(action, treatment, _("first aid"))


def surgery(action: Action, treatment: Treatment) -> Card:
    """As `first_aid`, with the time that surgery takes."""
    card = _treated(action, treatment, _("surgery"))
    return card._replace(lines=[*card.lines, small(_("It takes 12 hours. The next try must wait for 4 days."))])


def _treated(action: Action, treatment: Treatment, how: str) -> Card:
    roll, edit, passed = treatment
    # The difficulty may be withheld. Any other with the same outcome gives the same verdict.
    line, tone = rolls.verdict(
        roll.but(difficulty=roll.result.successes + (0 if passed else 1), difficulty_hidden=False)
    )
    card = rolls.roll_card(action, roll, line, tone, how)
    return card._replace(lines=[*card.lines, _tracks_line(edit)])


def rescued(action: Action, told: list[Befell]) -> Card:
    """What came of putting out a fire or fighting a hold."""
    card = befell(action, told)
    return card._replace(lines=[*rolls.note(action), *card.lines])


def concept_played(action: Action, treatments: list[Treatment]) -> Card:
    """The Ego that each character regained for playing their Concept, with the die."""
    lines = [dotted([_tracks_line(each.edit), _("1d6: {n}").format(n=each.roll.faces[0])]) for each in treatments]
    return Card([_("**True to their Concept**"), *rolls.note(action), *lines], Tone.GOOD)


def healed(edits: list[Edit]) -> Card:
    """The tracks that a GM healed without a roll."""
    return Card([_("**Healed by the GM's word**"), *(_tracks_line(edit) for edit in edits)], Tone.GOOD)


def rested(edits: list[Edit], days: int, hours: int) -> Card:
    """How long a rest took, and what it healed for each character."""
    spans = [
        ngettext("{n} day", "{n} days", days) if days else None,
        ngettext("{n} hour", "{n} hours", hours) if hours else None,
    ]
    return Card([dotted([_("**Rest**"), *spans]), *(_tracks_line(edit) for edit in edits)], Tone.GOOD)


def infested(action: Action, heading: str, results: Sequence[Infestation]) -> Card:
    """What spores, EX or Burn did to each character, with all rolls. `heading` is not yet translated."""
    lines = [f"**{_(heading)}**", *rolls.note(action)]
    for edit, check, die, overflow, effect, _effect_dice in results:
        lines.append(
            dotted(
                [_tracks_line(edit), _("1d6: {n}").format(n=die.faces[0]) if die else None, *spore_signs(edit.after)]
            )
        )
        if check:
            lines += [_roll_line(check), *rolls.with_small_print(action, check)]
        if overflow:
            lines.append(dotted([_("Over the maximum"), _roll_line(overflow)]))
        if effect:
            lines.append(effect_line(effect))
    plain_dice = [roll for result in results for roll in (result.die, result.effect_dice) if roll]
    by_hand = [small(_("entered by hand"))] if any(roll.by_hand for roll in plain_dice) else []
    return Card([*lines, *by_hand])


def spore_signs(character: Character) -> list[str]:
    """The permanent spore points, and whether stigmata show or the character is a Leperos."""
    signs = [
        _("{n} permanent").format(n=character.permanent_spores) if character.permanent_spores else None,
        _("**Leperos**") if is_leperos(character) else _("stigmata show") if shows_stigmata(character) else None,
    ]
    return [sign for sign in signs if sign]


def _roll_line(roll: Roll) -> str:
    return dotted([rolls.basis(roll), difficulty_name(roll.difficulty or 0), rolls.dice(roll), rolls.verdict(roll)[0]])


def _tracks_line(edit: Edit) -> str:
    return dotted([bold(edit.after.name), *tracks_moved(edit.before, edit.after)])
