"""What a sheet opens with: as much as a phone shows without scrolling."""

from collections.abc import Sequence

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import bar, bold, dotted, escape, length, shorten, small
from cogs.characters.sheet import parts
from cogs.parts.items import load_line
from cogs.recovery.cards import spore_signs
from play.action import Action
from play.belongings import weapons
from play.sheets import promotions
from play.terms import trait_name
from play.words import _
from rules.character import Character
from rules.effect import Lasts
from rules.origins import CULTS
from rules.pool import every_pool
from rules.traits import ATTRIBUTE_OF, EITHER_OR, Skill, Track

LONGEST_VIEW = 550
_PHONE_LINE = 39
"""The letters that a card's line holds at 390 px. A box, or a cell of a bar, is as wide as two."""
_FEWEST_CELLS, _MOST_CELLS = 4, 10
_BOXES_A_GROUP = 5
_LONGEST_NAME = 32
_BEST_POOLS = 6
_IN_OTHER_FIGURES = {Skill.REACTION, Skill.TOUGHNESS, *(skill for pair in EITHER_OR for skill in pair)}


def first_view(action: Action, character: Character, *, with_pools: bool = True, with_weapon: bool = True) -> Card:
    """A character's portrait, tracks, fight figures, weapon and best pools in at most 550 characters, with no buttons.

    The caller has made sure that the reader may see the sheet, as `characters.readable` does.
    """
    heading = dotted([bold(_short(character.name)), parts.state(character)])
    tracks = [track_line(character, track) for track in Track]
    # The lines take their share of the room in the order of their importance, which is not that on the card.
    room = _Room(LONGEST_VIEW - length("\n".join([heading, *tracks])))
    figures = room.line([_figure(*each) for each in parts.fight_figures(action, character)], before="\n")
    passing = room.line(_passing(character))
    weapon = room.line(_weapon(action, character) if with_weapon else [])
    best = room.line(_best_pools(character) if with_pools else [])
    who = room.line(_who(action, character), before=small(""))
    lines = [heading, who, *tracks, passing, figures, weapon, best]
    return Card(list(filter(None, lines)), Tone.PLAIN if character.can_act else Tone.GRAVE, picture=character.portrait)


def is_usual(character: Character, skill: Skill) -> bool:
    """Whether a skill is trained, and rolled for its own sake rather than for initiative, a defense or a track."""
    return character.has(skill) and skill not in _IN_OTHER_FIGURES


class _Room:
    """The characters that are left for further lines."""

    def __init__(self, left: int) -> None:
        self._left = left

    def line(self, pieces: Sequence[str], before: str = "") -> str:
        """As many of the first pieces as fit, which then use up their room. Empty if none does."""
        for count in range(len(pieces), 0, -1):
            if length(line := before + dotted(pieces[:count])) < self._left:
                self._left -= length(line) + 1
                return line
        return ""


def track_line(character: Character, track: Track, remark: str = "") -> str:
    """A track's figures, any `remark` on them, and its boxes or bar. Spores add their visible signs."""
    level, most = character.level(track), character.maximum(track)
    label = _figure(trait_name(track), f"{level}/{most}") + (f" {remark} " if remark else " ")
    line = label + _boxes_or_bar(level, most, _PHONE_LINE - len(label.replace("**", "")))
    return dotted([line, *spore_signs(character)]) if track is Track.SPORES else line


def _boxes_or_bar(level: int, most: int, room: int) -> str:
    """A box for each point if they fit into `room` letters, and otherwise a bar that does."""
    starts = range(0, most, _BOXES_A_GROUP)
    if 2 * most + len(starts) - 1 > room and most > _FEWEST_CELLS:
        return bar(level, most, min(max(room // 2, _FEWEST_CELLS), _MOST_CELLS))
    boxes = ("■" * min(level, most)).ljust(most, "□")
    # Where a portrait narrows the line, the boxes go to the next one together.
    return "\N{NO-BREAK SPACE}".join([boxes[at : at + _BOXES_A_GROUP] for at in starts])


def _who(action: Action, character: Character) -> list[str]:
    cult = character.profile.cult
    names = [_(cult) if cult in CULTS else cult, promotions.title(character)]
    owner = escape(_short(parts.owner_name(action, character)))
    played = owner if character.npc else _("played by {name}").format(name=owner)
    return [*(escape(_short(name)) for name in names if name), played]


def _passing(character: Character) -> list[str]:
    """What changes the pools for now."""
    effects = [effect for effect in character.effects if effect.lasts is not Lasts.ALWAYS and not effect.off]
    overload = [load_line(character)] if character.overload else []
    return [*overload, *(f"◆ {escape(_short(effect.name))}" for effect in effects[:4])]


def _weapon(action: Action, character: Character) -> list[str]:
    item = weapons.usual(character, None)
    return [f"{bold(_short(item.name))} {parts.attack_summary(action, character, item)}"] if item.id else []


def _best_pools(character: Character) -> list[str]:
    pools = every_pool(character)
    learnt = [skill for skill in ATTRIBUTE_OF if is_usual(character, skill)]
    best = sorted(learnt, key=lambda skill: -pools[skill].size)[:_BEST_POOLS]
    return [_figure(trait_name(skill), pools[skill].size) for skill in best]


def _figure(name: str, figure: int | str) -> str:
    return f"{name} **{figure}**".replace(" ", "\N{NO-BREAK SPACE}")


def _short(name: str) -> str:
    return shorten(name, _LONGEST_NAME)
