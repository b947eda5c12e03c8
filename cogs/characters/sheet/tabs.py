"""A sheet as one card whose tabs change it in place."""

from collections.abc import Mapping
from functools import partial

from cogs.boundary.card import Button, Card, Row, paged, split
from cogs.boundary.message import MOST_ROWS
from cogs.boundary.text import bold, dotted, escape, small
from cogs.characters import private_notes, rank_cards
from cogs.characters.presses import EditTraits
from cogs.characters.sheet import parts
from cogs.characters.sheet.first_view import first_view
from cogs.characters.sheet.presses import SheetPage, SheetPicture, SheetTab, Tab
from cogs.checks.menus import check_menus, to_situations
from cogs.effects.cards import effect_line, effect_lines, pick_menus, saved_line
from cogs.gear.cards import inventory
from cogs.parts.items import counted, item_line, load_line, money_line
from cogs.parts.options import skills_of
from cogs.parts.rolls import noted
from cogs.parts.turn_steps import TurnStep
from play.action import Action
from play.rolls import saved_rolls
from play.terms import attribute_code, trait_name
from play.words import N_, _, some_of
from rules.character import Character
from rules.pool import Pool, every_pool
from rules.traits import ATTRIBUTE_OF, SKILLS_OF, Skill

_TITLES = {
    Tab.OVERVIEW: N_("Overview"),
    Tab.SKILLS: N_("Skills"),
    Tab.GEAR: N_("Gear"),
    Tab.POTENTIALS: N_("Potentials"),
    Tab.STORY: N_("Story"),
}
_LONGEST_PAGE = 3000
_THINGS_SHOWN = 8


def sheet(action: Action, character: Character, tab: Tab = Tab.OVERVIEW, page: int = 0) -> Card:
    """One tab of the sheet of a character at the table, with the buttons of all tabs and then its own."""
    match tab:
        case Tab.OVERVIEW:
            return first_view(action, character)._replace(rows=overview_rows(character))
        case Tab.SKILLS:
            card = _skills(character)
        case Tab.GEAR:
            card = inventory(action, character, page, partial(SheetPage, character.id, tab))
        case Tab.POTENTIALS:
            card = _potentials(action, character, page)
        case Tab.STORY:
            card = _story(action, character)
    return card._replace(rows=[_tabs(character, tab), *card.rows])


def overview_rows(character: Character) -> list[Row]:
    """The buttons and menus under a sheet's first tab."""
    picture = Button(_("Picture"), SheetPicture(character.id))
    return [_tabs(character, Tab.OVERVIEW), *_to_roll_and_edit(character, picture)]


def _tabs(character: Character, shown: Tab) -> list[Button]:
    return [Button(_(title), SheetTab(character.id, tab), main=tab is shown) for tab, title in _TITLES.items()]


def whole(action: Action, character: Character) -> Card:
    """All tabs on one card with no buttons, for a sheet that is not at the table or is to be checked at a glance."""
    # A stat block's gear and pools follow with the same figures.
    in_full = not character.is_stat_block
    card = first_view(action, character, with_pools=in_full, with_weapon=in_full)
    sections = [
        parts.profile_lines(character),
        _pools(character),
        _belongings(character),
        [effect_line(effect) for effect in character.effects if rank_cards.worth_a_line(effect)],
        [saved_line(saved) for saved in saved_rolls.in_force(character)],
        noted(character.profile.notes, whole=True),
    ]
    return card._replace(lines=[*card.lines, *(line for lines in sections if any(lines) for line in ("", *lines))])


def _belongings(character: Character) -> list[str]:
    if not (character.gear or character.money or character.dinars):
        return []
    lines = [item_line(item) for item in character.gear if item.in_use and not item.plain]
    rest = [counted(item) for item in character.gear if item.plain or not item.in_use]
    lines += [some_of(rest, _THINGS_SHOWN)] if rest else []
    counts = character.money or character.dinars or any(item.load for item in character.gear)
    return [dotted([load_line(character), money_line(character)]), *lines] if counts else lines


def _to_roll_and_edit(character: Character, *more: Button) -> list[Row]:
    edit = Button(_("Edit traits"), EditTraits(character.id))
    return [*check_menus(character, TurnStep(character.id)), [edit, *more]]


def _heading(character: Character, tab: Tab) -> str:
    return dotted([bold(character.name), _(_TITLES[tab])])


def _skills(character: Character) -> Card:
    lines = [
        _heading(character, Tab.SKILLS),
        *_pools(character),
        *map(saved_line, saved_rolls.in_force(character)),
        small(_("Each figure is the pool that you roll now. The skill's rating is in brackets.")),
    ]
    return Card(lines, rows=_to_roll_and_edit(character))


def _pools(character: Character) -> list[str]:
    pools = every_pool(character)
    if character.is_stat_block:
        return [", ".join(_pool(character, skill, pools) for skill in ATTRIBUTE_OF if character.has(skill))]
    offered, lines = set(skills_of(character)), []
    for attribute, skills in SKILLS_OF.items():
        shown = [_pool(character, skill, pools) for skill in skills if skill in offered]
        lines.append(f"**{attribute_code(attribute)} {character.rated(attribute)}** · {', '.join(shown)}")
    return lines


def _pool(character: Character, skill: Skill, pools: Mapping[Skill, Pool]) -> str:
    text = f"{trait_name(skill)} {pools[skill].size}".replace(" ", "\N{NO-BREAK SPACE}")
    if level := character.rated(skill):
        return f"**{text}**\N{NO-BREAK SPACE}({level})"
    return f"**{text}**" if skill in character.pools else text


def _potentials(action: Action, character: Character, page: int) -> Card:
    effects = [effect for effect in character.effects if rank_cards.worth_a_line(effect)]
    lines = [line for effect in effects for line in effect_lines(effect)] or [_("No effects. `/effect add` makes one.")]
    rank_hint, rank_buttons = rank_cards.on_the_sheet(character)
    pages, turn_to = split([*lines, *rank_hint], _LONGEST_PAGE), partial(SheetPage, character.id, Tab.POTENTIALS)
    card = paged([_heading(character, Tab.POTENTIALS)], pages, str, page, turn_to, size=1)
    situations = to_situations(character) if action.controls(character) else []
    rows = [row for row in (*card.rows, [*rank_buttons, *situations]) if row]
    picks = [menu for effect in effects for menu in pick_menus(character, effect)] if action.controls(character) else []
    return card._replace(rows=[*picks[: MOST_ROWS - 1 - len(rows)], *rows])


def _story(action: Action, character: Character) -> Card:
    lines = [
        _heading(character, Tab.STORY),
        small(dotted([escape(parts.owner_name(action, character)), _("{n} XP").format(n=character.profile.xp)])),
        *(f"{label} **{name}**" for label, name in parts.origins_and_rank(character) if name),
        *filter(None, [parts.backgrounds_line(character)]),
        *(noted(character.profile.notes, whole=True) or [small(_("`/character profile` adds origins and notes."))]),
    ]
    return Card(lines, rows=[[private_notes.button(character)]], picture=character.portrait)
