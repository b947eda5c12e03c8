"""What a sheet's picture says, as plain text in the reader's language."""

import re
from typing import NamedTuple

from cogs.boundary.text import dotted
from cogs.characters import rank_cards
from cogs.characters.sheet import parts
from cogs.effects.cards import effect_lines
from cogs.parts.items import counted, item_line, load_line, money_line
from cogs.parts.options import skills_of
from cogs.recovery.cards import spore_signs
from play.action import Action
from play.terms import trait_name
from play.words import _
from rules.character import Character
from rules.effect import Effect
from rules.gear import Item
from rules.pool import every_pool
from rules.traits import SKILLS_OF, Attribute, Background, Skill, Track

_MARKDOWN = re.compile(r"\\(.)|\*\*|`|^-# |^[◆•] ")


class Rating(NamedTuple):
    """A row with dots for its rating, if it has one, and with its pool, if it is rolled."""

    name: str
    rating: int | None
    pool: int | None = None
    learnt: bool = True


class Boxes(NamedTuple):
    """A track."""

    name: str
    level: int
    most: int
    remark: str


class Entry(NamedTuple):
    """A paragraph with a bold title. Either may be empty."""

    title: str
    text: str


class Section(NamedTuple):
    """Entries under a heading, beside which the `remark` stands."""

    heading: str
    entries: list[Entry]
    remark: str = ""


class Contents(NamedTuple):
    """All that is drawn. It holds neither the portrait nor the private notes."""

    name: str
    player: str
    origins: list[tuple[str, str]]
    tracks: list[Boxes]
    figures: list[tuple[str, int]]
    skills: list[tuple[Rating, list[Rating]]]
    backgrounds: list[Rating]
    left: list[Section]
    right: list[Section]
    legend: str
    more: str
    """Stands for the entries that find no room, with `{n}` for their number."""


class Picture(NamedTuple):
    """A drawn sheet."""

    png: bytes
    lacks_letters: bool


def contents_of(action: Action, character: Character) -> Contents:
    """A sheet as it is now, in the running task's language."""
    arms = [item for item in character.gear if item.weapon or item.armor or item.shield]
    effects = [_effect(effect) for effect in character.effects if rank_cards.worth_a_line(effect)]
    gear = [_item(character, item) for item in character.gear if item not in arms]
    bare = ", ".join(entry.title for entry in gear if not entry.text)  # A line each would soon fill the page.
    gear = [entry for entry in gear if entry.text] + ([Entry("", bare)] if bare else [])
    return Contents(
        name=character.name,
        player=dotted([parts.owner_name(action, character), _("{n} XP").format(n=character.profile.xp)]),
        origins=[(label, _plain(name)) for label, name in parts.origins_and_rank(character)],
        tracks=[_track(character, track) for track in Track],
        figures=parts.fight_figures(action, character),
        skills=[_skills(character, attribute) for attribute in Attribute],
        backgrounds=[Rating(trait_name(each), character.background(each)) for each in Background],
        left=[
            Section(_("Weapons and armor"), [_item(character, item) for item in arms]),
            Section(_("Gear"), gear, _plain(dotted([load_line(character), money_line(character)]))),
        ],
        right=[
            Section(_("Potentials and effects"), effects),
            Section(_("Notes"), [Entry("", line) for line in character.profile.notes.splitlines() if line.strip()]),
        ],
        legend=_("Dots are ratings. The figure beside a skill is its pool of dice."),
        more=_("… and {n} more"),
    )


def _plain(markdown: str) -> str:
    return _MARKDOWN.sub(lambda match: match[1] or "", markdown)


def _track(character: Character, track: Track) -> Boxes:
    signs = spore_signs(character) if track is Track.SPORES else []
    return Boxes(trait_name(track), character.level(track), character.maximum(track), _plain(dotted(signs)))


def _skills(character: Character, attribute: Attribute) -> tuple[Rating, list[Rating]]:
    pools, offered, rated = every_pool(character), skills_of(character), not character.is_stat_block

    def row(skill: Skill) -> Rating:
        rating = character.rated(skill) if rated and skill not in character.pools else None
        return Rating(trait_name(skill), rating, pools[skill].size, bool(rating) or character.has(skill))

    heading = Rating(trait_name(attribute), character.rated(attribute) if rated else None)
    return heading, [row(skill) for skill in SKILLS_OF[attribute] if skill in offered]


def _item(character: Character, item: Item) -> Entry:
    title = counted(item)
    figures = item_line(item, character).removeprefix(title).removeprefix(" · ")
    return Entry(dotted([_plain(title), parts.attack_dice(character, item) if item.weapon else None]), _plain(figures))


def _effect(effect: Effect) -> Entry:
    title, *details = map(_plain, effect_lines(effect))
    # An effect with no conditions is a single line, which goes on after its name and level.
    end = title.find(" · ", len(effect.name))
    return Entry(title, dotted(details)) if end < 0 else Entry(title[:end], dotted([title[end + 3 :], *details]))
