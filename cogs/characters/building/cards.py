"""One private card, redrawn at each step: what is chosen, and what is left to spend."""

from itertools import pairwise

from cogs.boundary.card import Button, Card, Menu, Row
from cogs.boundary.text import bold, dotted, escape, small
from cogs.characters.building.presses import BuildPress, FinishBuild
from cogs.characters.cards import origin_name, traits_line
from play.sheets import building
from play.terms import attribute_code, trait_name
from play.words import N_, _
from rules import creation
from rules.character import Character
from rules.creation import Rated
from rules.origins import ORIGINS
from rules.traits import Attribute, Background, Skill

ORIGIN = "origin"
TYPE = "type"
PAGE = "page"
NEXT = "next"

_KINDS = {"culture": N_("The Culture"), "concept": N_("The Concept"), "cult": N_("The Cult")}


def step(draft: Character, page: str) -> Card:
    """The draft so far and the points left, with the menus or buttons of one page."""
    left = {kind: creation.points_left(draft, kind) for kind in creation.BUDGETS}
    budget = _("Left to spend: attributes **{attributes}** · skills **{skills}** · backgrounds **{backgrounds}**")
    lines = [
        dotted([bold(building.title(draft)), *(origin_name(getattr(draft.profile, kind)) for kind in ORIGINS)]),
        budget.format(attributes=left[Attribute], skills=left[Skill], backgrounds=left[Background]),
        *traits_line(draft).splitlines(),
        _("Potential: {name}").format(name=escape(draft.effects[0].name) if draft.effects else _("none yet")),
    ]
    if over := creation.over_the_maximum(draft):
        lines.append(_("Over the creation maximum: {traits}.").format(traits=", ".join(map(trait_name, over))))
    rows = _origin_rows(draft) if page == ORIGIN else _trait_rows(draft, page)
    pages = _pages(draft, page)
    later = [later for (_title, this), later in pairwise(pages.options) if this == page]
    last = [
        *(Button(f"{title} →", BuildPress(draft.id, name, NEXT), main=True) for title, name in later),
        Button(_("Name, Potential, or type traits"), BuildPress(draft.id, page, TYPE)),
        Button(_("Finish"), FinishBuild(draft.id), main=not later),
    ]
    return Card([*lines, small(_hint(page, left))], rows=[*rows, pages, last])


def _hint(page: str, left: dict[type[Rated], int]) -> str:
    if page == ORIGIN:
        return _("Each of these raises the maximum of some traits.")
    if left[type(building.traits_on(page)[0])] <= 0:
        return _("No points are left for these. A tap takes a trait's points back.")
    return _("A tap adds a point. At the maximum it starts over.")


def _origin_rows(draft: Character) -> list[Row]:
    rows: list[Row] = []
    for kind, origins in ORIGINS.items():
        chosen = getattr(draft.profile, kind)
        labels = [(f"{_(name)} · {', '.join(map(_short, traits))}", name) for name, traits in origins.items()]
        rows.append(Menu(origin_name(chosen) or _(_KINDS[kind]), BuildPress(draft.id, ORIGIN, kind), labels))
    return rows


def _trait_rows(draft: Character, page: str) -> list[Row]:
    buttons = [
        Button(
            f"{trait_name(trait)} {creation.rating(draft, trait)}/{creation.maximum(draft, trait)}",
            BuildPress(draft.id, page, trait, building.next_rating(draft, trait)),
            main=creation.rating(draft, trait) > creation.lowest(trait),
        )
        for trait in building.traits_on(page)
    ]
    return [buttons[:3], buttons[3:]]


def _pages(draft: Character, page: str) -> Menu:
    skills = [(_("Skills: {attribute}").format(attribute=trait_name(a)), str(a)) for a in Attribute]
    pages = [
        (_("Culture, Concept and Cult"), ORIGIN),
        (_("Attributes"), "attributes"),
        *skills,
        (_("Backgrounds"), "backgrounds"),
    ]
    return Menu(_("Go to…"), BuildPress(draft.id, page, PAGE), pages)


def _short(trait: Attribute | Skill) -> str:
    return attribute_code(trait) if isinstance(trait, Attribute) else trait_name(trait)
