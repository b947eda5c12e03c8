"""The rank, money and gear that a character in the making would start with."""

from collections.abc import Iterator
from functools import cached_property

from play import effects
from play.sheets import promotions
from rules import compendium, creation, prerequisites, ranks
from rules.character import Character
from rules.compendium import Listing
from rules.gear import Item

Way = tuple[Listing, ...]
"""Ranks, from a first one up to the one that is taken."""


class Outset:
    """How a draft would start if it were finished now. Ranks are tried only as far as needed, and each once."""

    def __init__(self, draft: Character) -> None:
        self.draft = draft
        self._unranked = draft.but(profile=draft.profile.but(rank=""))
        self._ways: dict[str, Way] = {}
        self._sheets: dict[Way, Character] = {(): self._unranked}
        self._untried: list[Way] = [()]

    def ways(self) -> Iterator[Way]:
        """A way to each rank that the draft can start at: the first ones, and those it qualifies for from there."""
        while self._untried:
            self._try_next()
        return iter(self._ways.values())

    def way_to(self, name: str) -> Way:
        """The one of `ways` that ends at the rank of this English name. Empty if there is none."""
        while self._untried and name not in self._ways:
            self._try_next()
        return self._ways.get(name, ())

    @cached_property
    def way(self) -> Way:
        """The way to the chosen rank while the draft qualifies for it. Otherwise the Cult's first rank, if any."""
        if self.draft.profile.rank and (way := self.way_to(self.draft.profile.rank)):
            return way
        first = ranks.next_for(self._unranked)
        return tuple(first) if len(first) == 1 else ()

    @cached_property
    def sheet(self) -> Character:
        """The draft with its starting rank's bonuses and its starting money."""
        sheet = self._after(self.way)
        drafts, dinars = creation.starting_money(sheet, ranks.tier(self.way[-1]) if self.way else 1)
        return sheet.but(money=drafts, dinars=dinars)

    def gear(self) -> list[Item]:
        """The equipment of the starting rank and of those on the way to it, each item once."""
        return list({item.name: item for rank in self.way for item in promotions.equipment(rank)}.values())

    def unqualified(self) -> dict[Listing, list[prerequisites.Requirement]]:
        """The draft's Potentials and Legacies for which something is missing, as after a trait was lowered."""
        chosen = [listing for effect in self.draft.effects if (listing := compendium.by_id(effect.listed))]
        return {listing: missing for listing in chosen if (missing := prerequisites.lacking(self.sheet, listing))}

    def _try_next(self) -> None:
        way = self._untried.pop(0)
        sheet = self._after(way)
        for rank in ranks.next_for(sheet):
            if rank.name not in self._ways and ranks.tier(rank) and not prerequisites.lacking(sheet, rank):
                self._ways[rank.name] = (*way, rank)
                self._untried.append((*way, rank))

    def _after(self, way: Way) -> Character:
        if way not in self._sheets:
            self._sheets[way] = effects.with_rank(self._after(way[:-1]), way[-1])
        return self._sheets[way]
