"""One private card, redrawn at each step: what is chosen, and what is left to spend."""

from itertools import pairwise

from cogs.boundary.card import Button, Card, Menu, Row
from cogs.boundary.text import bold, dotted, small
from cogs.characters.building import choice_cards, ready_made
from cogs.characters.building.presses import BuildPress, FinishBuild
from cogs.characters.cards import traits_line
from cogs.characters.sheet.parts import origin_name
from play.action import Action
from play.sheets import building
from play.sheets.outset import Outset
from play.terms import attribute_code, trait_name
from play.words import N_, _, remembered
from rules import creation
from rules.character import Character
from rules.creation import Rated
from rules.origins import ORIGINS
from rules.table_rules import Advanced
from rules.traits import Attribute, Background, Skill

ORIGIN = "origin"
POTENTIALS = "potentials"
LEGACIES = "legacies"
TYPE = "type"
PAGE = "page"
NEXT = "next"

_KINDS = {"culture": N_("The Culture"), "concept": N_("The Concept"), "cult": N_("The Cult")}


def step(action: Action, draft: Character, page: str) -> Card:
    """The draft so far and the points left, with the menus or buttons of one page."""
    outset = Outset(draft)
    left = {kind: creation.points_left(draft, kind) for kind in creation.BUDGETS}
    budget = _("Left to spend: attributes **{attributes}** · skills **{skills}** · backgrounds **{backgrounds}**")
    lines = [
        dotted([bold(building.title(draft)), *(origin_name(getattr(draft.profile, kind)) for kind in ORIGINS)]),
        budget.format(attributes=left[Attribute], skills=left[Skill], backgrounds=left[Background]),
        *traits_line(draft).splitlines(),
        *_backgrounds(draft),
        *choice_cards.chosen(outset, in_full=page in (POTENTIALS, LEGACIES)),
    ]
    if over := creation.over_the_maximum(draft):
        lines.append(_("Over the creation maximum: {traits}.").format(traits=", ".join(map(trait_name, over))))
    rows, minus = _rows(outset, page, action.setup.advanced)
    pages = _pages(draft, page)
    later = [later for (_title, this), later in pairwise(pages.options) if this == page]
    last = [
        *(Button(f"{title} →", BuildPress(draft.id, name, NEXT), main=name != LEGACIES) for title, name in later),
        *minus,
        Button(_("Name, Potential, or type traits"), BuildPress(draft.id, page, TYPE)),
        Button(_("Finish"), FinishBuild(draft.id), main=page in (POTENTIALS, LEGACIES)),
    ]
    # A card has five rows. Until the first choice, a ready-made character is of more use than a jump to another page.
    ready = ready_made.menu(action, draft.id) if page == ORIGIN and not building.has_choices(draft) else None
    return Card([*lines, small(_hint(page, left))], rows=[*rows, ready or pages, last])


def _backgrounds(draft: Character) -> list[str]:
    bought = ", ".join(f"{trait_name(name)} {level}" for name, level in draft.profile.backgrounds.items())
    return [bought] if bought else []


def _rows(outset: Outset, page: str, rules: Advanced) -> tuple[list[Row], list[Button]]:
    """A page's own rows, and what it adds to the last one."""
    if page == POTENTIALS:
        return choice_cards.rank_and_potentials(outset, rules)
    if page == LEGACIES:
        return choice_cards.legacies(outset, rules)
    return _origin_rows(outset.draft) if page == ORIGIN else _trait_rows(outset.draft, page), []


def _hint(page: str, left: dict[type[Rated], int]) -> str:
    if page == ORIGIN:
        return _("Each of these raises the maximum of some traits.")
    if page == POTENTIALS:
        return _("The menus hold what this character qualifies for.")
    if page == LEGACIES:
        return _("Legacies are optional, so ask your GM. Some give more points to spend.")
    if left[type(building.traits_on(page)[0])] <= 0:
        return _("No points are left for these. The − beside a trait takes one back.")
    return _("A tap adds a point, and the − beside it takes one back.")


def _origin_rows(draft: Character) -> list[Row]:
    rows: list[Row] = []
    for kind in ORIGINS:
        placeholder = origin_name(getattr(draft.profile, kind)) or _(_KINDS[kind])
        rows.append(Menu(placeholder, BuildPress(draft.id, ORIGIN, kind), _origin_choices(kind)))
    return rows


@remembered
def _origin_choices(kind: str) -> list[tuple[str, str]]:
    return [(f"{_(name)} · {', '.join(map(_short, traits))}", name) for name, traits in ORIGINS[kind].items()]


def _trait_rows(draft: Character, page: str) -> list[Row]:
    buttons = []
    for trait in building.traits_on(page):
        rating, lowest = creation.rating(draft, trait), creation.lowest(trait)
        label = f"{trait_name(trait)} {rating}/{creation.maximum(draft, trait)}"
        buttons += [
            Button(label, BuildPress(draft.id, page, trait, building.next_rating(draft, trait)), main=rating > lowest),
            Button("−", BuildPress(draft.id, page, trait, max(lowest, rating - 1), minus=1)),
        ]
    return [buttons[:4], buttons[4:8], buttons[8:]]


def _pages(draft: Character, page: str) -> Menu:
    skills = [(_("Skills: {attribute}").format(attribute=trait_name(a)), str(a)) for a in Attribute]
    pages = [
        (_("Culture, Concept and Cult"), ORIGIN),
        (_("Attributes"), "attributes"),
        *skills,
        (_("Backgrounds"), "backgrounds"),
        (_("Rank and Potential"), POTENTIALS),
        (_("Legacies"), LEGACIES),
    ]
    return Menu(_("Go to…"), BuildPress(draft.id, page, PAGE), pages)


def _short(trait: Attribute | Skill) -> str:
    return attribute_code(trait) if isinstance(trait, Attribute) else trait_name(trait)
