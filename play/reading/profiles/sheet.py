"""Making an NPC of one printed profile."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from play.reading.profiles import attacks, belongings, defenses, equipment, traits
from play.reading.profiles.draft import Draft, Part
from play.reading.profiles.layout import LONGEST_PROFILE, Printed
from play.reading.profiles.text import shortened
from play.reading.profiles.vocabulary import Heading
from play.words import _
from rules.character import Character, Profile
from rules.effect import Effect
from rules.gear import Currency, Item
from rules.traits import Skill, Track

T = TypeVar("T", Item, Effect)

# These leave room on the sheet for what is added in play.
_MOST_POTENTIALS, _MOST_WEAPONS, _MOST_EQUIPMENT = 25, 20, 50
_READERS: dict[Heading, Callable[[Draft, str], None]] = {
    Heading.ARCHETYPE: traits.read_archetype,
    Heading.ATTRIBUTES: traits.read_ratings,
    Heading.SKILLS: traits.read_ratings,
    Heading.BACKGROUNDS: traits.read_ratings,
    Heading.SPECIAL: traits.read_special,
    Heading.POTENTIALS: traits.read_potentials,
    Heading.INITIATIVE: traits.read_initiative,
    Heading.ATTACK: attacks.read_attacks,
    Heading.DEFENSE: defenses.read_defenses,
    Heading.ARMOR: belongings.read_armor,
    Heading.CONDITION: traits.read_condition,
    Heading.SPORES: traits.read_spores,
    Heading.EQUIPMENT: equipment.read_equipment,
}


class Reading(NamedTuple):
    """An NPC, and what became of each part of its profile."""

    character: Character
    """Its id is 0 and its items are numbered from 1, so a table must give them ids of its own."""
    named: bool
    """False if no name was printed, and the sheet is called `NPC`."""
    read: list[Part]
    noted: list[str]
    """What is only in the GM's notes: a line for each heading."""
    left_out: list[str]
    """What is not on the sheet at all: the text around the profile, and what the sheet had no room for."""
    not_printed: list[Track]
    """The tracks whose maximum follows from the traits, since the profile gave none."""


def read_profile(printed: Printed, longest_notes: int) -> Reading:
    """The NPC that a profile describes. It never refuses: what cannot be read becomes a note.

    The printed figures are final, so pools are whole, gear has no load or handling, and Potentials are `included`.
    `longest_notes` is how many characters of notes a sheet holds.
    """
    draft, room = Draft(), LONGEST_PROFILE
    left_out: list[str] = []
    if shortened(printed.name) != printed.name:
        draft.note(printed.name)
    # The defenses come last, since they supply a pool only where the skills have none.
    for heading, label, text in sorted(printed.blocks, key=lambda block: block.heading is Heading.DEFENSE):
        draft.label, fits = label.capitalize(), room // 3  # One endless section leaves room for the others.
        _READERS.get(heading, Draft.note)(draft, text[:fits])
        left_out += filter(None, [text[fits:]])
        room -= len(text[:fits])
    traits.keep_one_of_each_pair(draft)
    character = Character(
        0,
        shortened(printed.name) or _("NPC"),
        attributes=draft.attributes,
        pools=draft.pools,
        money=draft.money.get(Currency.DRAFTS, 0),
        dinars=draft.money.get(Currency.DINARS, 0),
        effects=tuple(_first(draft.potentials, _MOST_POTENTIALS, left_out)),
    )
    character = traits.with_printed_successes(character, draft)
    character = defenses.with_printed_defenses(_with_gear(character, draft, left_out), draft)
    noted = _fitting_notes(draft.notes, longest_notes, left_out)
    backgrounds = {background: rating for background, rating in draft.backgrounds.items() if rating}
    profile = Profile(notes="\n".join(noted), backgrounds=backgrounds).but(**draft.origins)
    return Reading(
        _with_tracks(character.but(profile=profile), draft),
        bool(printed.name),
        _parts_read(draft),
        noted,
        [*left_out, *printed.around],
        [track for track in Track if track not in draft.maxima],
    )


def _first(every: list[T], most: int, left_out: list[str]) -> list[T]:
    left_out += [each.name for each in every[most:]]
    return every[:most]


def _with_gear(character: Character, draft: Draft, left_out: list[str]) -> Character:
    """The weapon that was printed first goes last, since the newest is the one that an attack uses."""
    weapons = [defenses.without_doubled_successes(character, w) for w in _first(draft.weapons, _MOST_WEAPONS, left_out)]
    gear = [*filter(None, [draft.armor]), *_first(draft.equipment, _MOST_EQUIPMENT, left_out), *reversed(weapons)]
    return character.but(gear=tuple(item.but(id=number) for number, item in enumerate(gear, 1)))


def _with_tracks(character: Character, draft: Draft) -> Character:
    for track, maximum in draft.maxima.items():
        character = character.with_maximum(track, maximum)
    character = character.but(permanent_spores=draft.permanent_spores)
    for track, level in {Track.SPORES: 0, **draft.levels}.items():
        # `Flesh Wounds 12/12` is someone who has all their points left, not someone at death's door.
        unhurt = track in (Track.FLESH_WOUNDS, Track.TRAUMA) and level == draft.maxima[track]
        character = character if unhurt else character.with_level(track, level)
    return character


def _fitting_notes(notes: Iterable[tuple[str, str]], room: int, left_out: list[str]) -> list[str]:
    """A line for each heading. A note that the sheet has no room for is left out whole."""
    lines = []
    for label, under in groupby(notes, itemgetter(0)):
        start, line = f"{label}: " if label else "", ""
        for _label, note in under:
            longer = f"{line}; {note}" if line else start + note
            if len(longer) <= room:
                line = longer
            else:
                left_out.append(start + note)
        if line:
            lines.append(line)
            room -= len(line) + 1
    return lines


def _parts_read(draft: Draft) -> list[Part]:
    found = {
        Part.ORIGINS: draft.origins,
        Part.ATTRIBUTES: draft.attributes,
        Part.POOLS: draft.pools.keys() - {Skill.INITIATIVE, Skill.MENTAL_DEFENSE},
        Part.BACKGROUNDS: draft.backgrounds,
        Part.POTENTIALS: draft.potentials,
        Part.INITIATIVE: Skill.INITIATIVE in draft.pools,
        Part.ATTACKS: draft.weapons,
        Part.DEFENSES: draft.defenses,
        Part.ARMOR: draft.armor,
        Part.CONDITION: draft.maxima.keys() - {Track.EGO},
        Part.EQUIPMENT: draft.equipment or draft.money,
    }
    return [part for part, figures in found.items() if figures]
