"""The card that ends a fight, and those of the first aid and XP that follow it."""

from collections.abc import Sequence

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Tone
from cogs.boundary.text import bold, dotted, escape, small
from cogs.loot.presses import Award, ChooseHealer, ChoosePatient, PickAid, PickAward, ShowLoot, Treat
from cogs.parts.sheet_changes import difference_text
from cogs.recovery.cards import first_aid
from play.action import Action
from play.loot import fight_end
from play.loot.fight_end import AidChoice, Summary
from play.sheets.advancement import AWARDS
from play.sheets.characters import Edit
from play.sheets.recovery import Treatment
from play.terms import HEALTH, trait_name
from play.visibility import looks
from play.words import _, ngettext, some_of
from rules.character import Character
from rules.loot import Fallen, FightRecord
from rules.sheet_change import XP, Difference
from rules.traits import Track

_MOST_NAMES = 12


def fight_over(summary: Summary) -> Card:
    """How long a fight took, who fell and how the players' characters are.

    *Loot* is always there, since its absence would tell what the NPCs carry.
    """
    fight, party, fallen = summary
    lines = [
        _("**The fight is over.** It ended in round {round}.").format(round=fight.round),
        *_fallen(_("Fallen NPCs: {names}"), fallen),
        *_fallen(_("Fallen in the party: {names}"), [Fallen(who.name, looks(who)) for who in party if not who.can_act]),
        *(dotted([bold(who.name), *_tracks(who)]) for who in party[:_MOST_NAMES]),
        *([small(_names(party[_MOST_NAMES:]))] if party[_MOST_NAMES:] else []),
    ]
    buttons = [Button(_("Loot (GM)"), ShowLoot(fight.id))]
    if any(map(fight_end.needs_first_aid, party)):
        buttons.append(Button(_("First aid"), PickAid(fight.id)))
    if party:
        buttons.append(Button(_("XP (GM)"), PickAward(fight.id)))
    return Card(lines, rows=[buttons])


def aid_picker(fight: int, choice: AidChoice) -> Card:
    """Who would treat whom, with a button that rolls and menus of the others."""
    (healer, *healers), (patient, *patients), better = choice
    lines = [
        _("{healer} gives first aid to {patient}.").format(healer=bold(healer.name), patient=bold(patient.name)),
        dotted([escape(healer.name), _medicine(healer)]),
        dotted([escape(patient.name), *_wounds(patient)]),
    ]
    can_roll = fight_end.medicine_dice(healer) > 0
    if not can_roll:  # It would fail, and use up the patient's one first aid.
        lines.append(_("No dice are left to roll."))
    if better:
        hint = _("First aid helps {name} only once, and {other} has more dice for it.")
        lines.append(small(hint.format(name=escape(patient.name), other=escape(better.name))))
    other_healers = [(dotted([who.name, _medicine(who)]), str(who.id)) for who in healers[:LONGEST_MENU]]
    other_patients = [(dotted([who.name, *_wounds(who)]), str(who.id)) for who in patients[:LONGEST_MENU]]
    menus = [
        Menu(_("Another healer"), ChooseHealer(fight, patient.id), other_healers),
        Menu(_("Another patient"), ChoosePatient(fight, healer.id), other_patients),
    ]
    roll = Button(_("Roll first aid"), Treat(fight, healer.id, patient.id), main=True)
    return Card(lines, rows=[*(menu for menu in menus if menu.options), *([[roll]] if can_roll else [])])


def aid_given(action: Action, fight: int, treatment: Treatment) -> Card:
    """The roll, with a button for the next patient if there is one."""
    card = first_aid(action, treatment)
    more = [[Button(_("First aid"), PickAid(fight))]] if fight_end.patients(action, fight) else []
    return card._replace(rows=[*card.rows, *more])


def award_picker(record: FightRecord, earners: list[Character]) -> Card:
    """A button for each award of the rules, and which have been given."""
    lines = [_("XP for each of {names}").format(names=_names(earners))]
    if record.awards:
        lines.append(small(_("Given already: {awards}").format(awards=dotted(map(_, record.awards)))))
    buttons = [Button(f"+{xp} · {_(name)}", Award(record.id, name)) for name, xp in AWARDS.items()]
    return Card(lines, rows=[buttons])


def awarded(name: str, edits: list[Edit]) -> Card:
    """What an award was for, and each character's XP before and after."""
    gains = [(edit.after.name, Difference(XP, edit.before.profile.xp, edit.after.profile.xp)) for edit in edits]
    lines = [dotted([bold(who), difference_text(gain)]) for who, gain in gains]
    return Card([f"**{_(name)}**", *lines], Tone.GOOD)


def _fallen(sentence: str, side: Sequence[Fallen]) -> list[str]:
    names = [f"{escape(who.name)} ({_(HEALTH[who.looks])})" for who in side]
    return [sentence.format(names=some_of(names, _MOST_NAMES))] if names else []


def _names(characters: list[Character]) -> str:
    return some_of([bold(who.name) for who in characters], _MOST_NAMES)


def _medicine(who: Character) -> str:
    dice = fight_end.medicine_dice(who)
    return ngettext("{n} die", "{n} dice", dice).format(n=dice)


def _tracks(who: Character) -> list[str]:
    return [*(_wounds(who) or [_(HEALTH[looks(who)])]), _level(who, Track.EGO)]


def _wounds(who: Character) -> list[str]:
    return [_level(who, track) for track in (Track.FLESH_WOUNDS, Track.TRAUMA) if who.level(track)]


def _level(who: Character, track: Track) -> str:
    return f"{trait_name(track)} {who.level(track)}/{who.maximum(track)}"
