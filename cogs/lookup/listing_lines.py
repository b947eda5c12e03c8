"""A listing of the compendium in words."""

import re
from collections.abc import Iterator

from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.lookup.article_lines import both_readings, brief, source
from cogs.parts.effects import bonuses_text, condition
from play.lookup import topics
from play.lookup.terms import cults, translated
from play.lookup.topics import Topic
from play.reading import held_listings, listings
from play.sheets import qualifying
from play.terms import skill_title
from play.words import N_, _
from rules import compendium, prerequisites
from rules.character import Character
from rules.compendium import Listing, Section
from rules.compendium.notation import read_bonuses
from rules.effect import Effect
from rules.gear import Harm
from rules.prerequisites import Needs
from rules.qualities.figures import bare_name
from rules.table_rules import Advanced, Rule

_FIGURES = (
    {"handling": N_("Handling {}D"), "damage": N_("Damage {}")},
    {"reach": N_("Reach {} m"), "range": N_("Range {} m"), "magazine": N_("Magazine {}")},
    {"attack": N_("Attack {}D"), "block": N_("Block {}D"), "passive": N_("Passive Defense {}")},
    {"max_speed": N_("Top speed {}"), "acceleration": N_("Acceleration {}"), "brake": N_("Braking {}")},
    {
        "armor": N_("Armor {}"),
        "body": N_("Bodywork {}"),
        "structure": N_("Structure {}"),
        "flesh_wounds": N_("Flesh Wounds {}"),
        "trauma": N_("Trauma {}"),
    },
    {"lasts": N_("Lasts {}"), "doses": N_("Doses {}"), "heals": N_("Heals {}")},
    {"load": N_("Load {}"), "tech": N_("Tech Level {}"), "slots": N_("Slots {}")},
    {"value": N_("Price {}"), "resources": N_("Resources {}")},
    {"tier": N_("Rank level {}"), "max_level": N_("Highest level {}")},
)
"""The card's short lines, each with its columns."""
_HARMS = {
    Harm.EDGE: N_("edged"),
    Harm.BULLET: N_("bullets"),
    Harm.FIRE: N_("fire"),
    Harm.MENTAL: N_("mental"),
    Harm.SONIC: N_("sonic"),
    Harm.ELECTRIC: N_("electric"),
}
_NUMBER = re.compile(r"F/\d|\d+")
_RANKS = (Section.RANKS,)


def lines(listing: Listing, rules: Advanced | None, reader: Character | None) -> list[str]:
    """A listing's figures, what it needs and the `reader` lacks, what it does, its qualities, and its page."""
    row, item = listing.row, listing.item
    effect = item.effect if item else listing.effect
    body = [
        *_weapon(listing),
        *(
            dotted(_(text).format(bold(translated(row[column]))) for column, text in line.items() if column in row)
            for line in _FIGURES
        ),
        _listed(N_("**Calibre:** {}"), _names(listing.parts("calibre"), (Section.AMMUNITION,))),
        _listed(N_("**Follows:** {}"), _names(listing.parts("follows"), _RANKS), " / "),
        _listed(N_("**Needs:** {}"), _needs(listing) if listing.effect else []),
        small(_standing(listing, reader)) if reader and listing.effect else "",
        *(_effect(listing, effect, rules) if effect else ()),
        _listed(N_("**Equipment:** {}"), _names(listing.parts("equipment"), compendium.GEAR)),
        _listed(N_("**Leads to:** {}"), [listings.title(rank) for rank in _next_ranks(listing)]),
        *(_quality(printed, rules) for printed in listing.parts("qualities")),
    ]
    kind = dotted([listings.kind_name(listing), _(row["group"]) if "group" in row else None, cults(listing)])
    heading = [bold(listings.title(listing)), small(kind)]
    return [*heading, *filter(None, body), *source(row.get("book", ""), row.get("page", ""))]


def mentioned(listing: Listing) -> list[Topic]:
    """The qualities, ammunition, ranks and equipment that a listing's card names."""
    named: list[Topic | None] = [
        *(topics.quality(bare_name(printed)) for printed in listing.parts("qualities")),
        *(listings.one_named(name, (Section.AMMUNITION,)) for name in listing.parts("calibre")),
        *(listings.one_named(name, _RANKS) for name in listing.parts("follows")),
        *_next_ranks(listing),
        *(listings.one_named(name, compendium.GEAR) for name in listing.parts("equipment")),
    ]
    return [topic for topic in named if topic]


def _weapon(listing: Listing) -> Iterator[str]:
    if listing.item and (weapon := listing.item.weapon):
        yield dotted([skill_title(weapon.skill), _(_HARMS[weapon.harm]) if weapon.harm in _HARMS else None])


def _effect(listing: Listing, effect: Effect, rules: Advanced | None) -> Iterator[str]:
    bonuses = bonuses_text(effect)
    if "basic" in listing.row:
        basic = bonuses_text(effect.but(bonuses=read_bonuses(listing.row["basic"])))
        advanced = dotted([bonuses, condition(effect.when), condition(effect.reminder)])
        yield from both_readings(Rule.DISCIPLINE, basic, advanced, rules)
        effect = effect.but(when="", reminder="")
    elif bonuses:
        yield _("**Bonus:** {}").format(bonuses)
    if effect.potential and ("basic" in listing.row or any(not bonus.flat for bonus in effect.bonuses)):
        yield small(_("Bonuses are shown for level 1."))
    if effect.when:
        yield _("**When:** {}").format(condition(effect.when))
    yield condition(effect.reminder)


def _quality(printed: str, rules: Advanced | None) -> str:
    name, bracket, figures = printed.partition(" (")
    if not (article := topics.quality(name)):
        return f"- {bold(printed)}"
    number = match[0] if (match := _NUMBER.search(figures)) else "n"
    return f"- {bold(_(name) + bracket + translated(figures))}: {brief(article, number, rules)}"


def _needs(listing: Listing) -> list[str]:
    """The Cult and the preceding ranks have lines of their own."""
    asked = [each for each in prerequisites.requirements(listing) if each.needs not in (Needs.CULT, Needs.FOLLOWS)]
    return [qualifying.worded(None, asked)] if asked else []


def _standing(listing: Listing, reader: Character) -> str:
    if held_listings.is_on(reader, listing):
        return fill(_("{name} has it already."), name=reader.name)
    if missing := prerequisites.lacking(reader, listing):
        return fill(_("{name} lacks: {missing}"), name=reader.name, missing=qualifying.worded(reader, missing))
    return fill(_("{name} qualifies."), name=reader.name)


def _next_ranks(listing: Listing) -> list[Listing]:
    if listing.section is not Section.RANKS:
        return []
    return [rank for rank in compendium.listings(Section.RANKS).values() if listing.name in rank.parts("follows")]


def _names(english: list[str], sections: tuple[Section, ...]) -> list[str]:
    """Each name in the reader's language, if these sections list it."""
    return [listings.title(found) if (found := listings.one_named(name, sections)) else name for name in english]


def _listed(template: str, entries: list[str], between: str = ", ") -> str:
    return _(template).format(escape(between.join(entries))) if entries else ""
