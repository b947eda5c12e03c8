"""The words in the compendium's cells, as users read them."""

import re

from play.lookup.article import Article
from play.reading import listings
from play.terms import CODES, TRAITS
from play.words import N_, _
from rules.compendium import Listing

GROUPS = (
    *(N_("Agents"), N_("Artillery"), N_("Black powder"), N_("Boat"), N_("Brawl"), N_("Burn")),
    *(N_("Chronicler suit modules"), N_("Climbing"), N_("Communication"), N_("Elysian oils"), N_("Energy")),
    *(N_("Explosives"), N_("Food"), N_("Gas masks"), N_("Generic"), N_("Grenades"), N_("Handguns"), N_("Heavy")),
    *(N_("Heavy duty modules"), N_("Legendary artifacts"), N_("Light"), N_("Medical"), N_("Melee"), N_("Mount")),
    *(N_("Orienteering"), N_("Overnight"), N_("Pharmaceutics"), N_("Primalism"), N_("Projectiles")),
    *(N_("Psychonaut hunting"), N_("Psychonaut remains"), N_("Rifles"), N_("Scrap"), N_("Sonic"), N_("Stealth")),
    *(N_("Survival gear"), N_("Talismans"), N_("Technology"), N_("Thrown"), N_("Transport"), N_("Traps")),
    *(N_("Sun discs"), N_("Vehicle")),
)
"""The values of the `group` column, listed for the catalogues."""

_CLANS = (N_("Cockroaches"), N_("Flayers"), N_("Hunter Gatherers"), N_("Resistance"), N_("Stukov Nomads"))
"""For the catalogues: the clans whose names are plain words. The Cults are there as origins."""

_AMONG_FIGURES = (
    *(N_("Priceless"), N_("Special"), N_("Unique"), N_("Level"), N_("Rating")),
    *(N_("rounds"), N_("round"), N_("hours"), N_("hour"), N_("roll"), N_("fight"), N_("unlimited")),
    *(N_("Patients"), N_("Psychonauts"), N_("Anabaptists only")),
)
_TERM = re.compile(rf"\b(?:{'|'.join([*_AMONG_FIGURES, *TRAITS.values(), *CODES.values()])})\b")


def kind_of(topic: Listing | Article) -> str:
    """What sort of thing a topic is, with the Cult of a Potential or a rank."""
    if isinstance(topic, Article):
        return _("Quality") if topic.quality else _("Optional rule") if topic.optional else _("Rule")
    section = listings.kind_name(topic)
    return f"{section} ({owners})" if topic.effect and (owners := cults(topic)) else section


def cults(listing: Listing) -> str:
    """The Cults and clans that a listing belongs to. Empty if it is for anyone."""
    names = [name.strip() for name in listing.row.get("cult", "").split(",")]
    return ", ".join(_(name) for name in names if name not in ("", "common"))


def translated(cell: str) -> str:
    """A cell such as `BOD+Melee 6` or `200 x Level`, with its traits and other known words translated."""
    typeset = cell.replace("-", "−").replace(" x ", " × ")
    return _TERM.sub(lambda term: _(term[0]), typeset)
