"""Reading a profile's origins, ratings, pools, Potentials, initiative and condition."""

import re
from collections.abc import Iterator
from operator import and_, or_
from typing import NamedTuple

from play.reading import listings
from play.reading.profiles.draft import Draft
from play.reading.profiles.text import DICE, SUCCESSES, masked, name_and_rest, says_nothing, shortened, split, trimmed
from play.reading.profiles.vocabulary import origin_called, potential_called, skill_named, trait_named
from play.reading.typed import LARGEST_POOL
from play.terms import Trait, trait_name
from play.words import _
from rules.character import Character
from rules.compendium import Section
from rules.effect import Bonus, Effect
from rules.pool import build_pool
from rules.traits import ATTRIBUTE_RATINGS, EITHER_OR, SKILL_RATINGS, Attribute, Background, Skill, Track

_MOST_BONUSES = 20
_FIGURE = re.compile(
    r"(?<![\d+])(\d{1,3})(?!\d)(?: ?[DW]6?\b)?(?: ?/ ?(\d{1,3})(?!\d)[DW]?)?( ?\(_*\)| ?\+ ?\d ?[SE]\b)?", re.IGNORECASE
)
_RANK = re.compile(r"ran[kg] ?(\d|[IVX]{1,3}\b)?[ :-]*(.*)", re.IGNORECASE)
_LEVEL = re.compile(r" (?:(?:lvl\.?|level|niveau|stufe) ?)?([1-6])(?![\w/])| ?\(([1-6])\)", re.IGNORECASE)
_KIND_OF_POTENTIAL = re.compile(r"\b(?:doctrine|doktrin) ?: ?", re.IGNORECASE)
_EGO = re.compile(
    r"(?:(?<![\w/])(\d{1,2}) ?/ ?)?(?<!\d)(\d{1,2}) ?(?:points? d.)?[ée]go(?:[ -]?(?:points?|punkte?))?"
    r"|[ée]go(?:[ -]?(?:points?|punkte?))?[ :]{0,3}(\d{1,2})\b|/ ?(\d{1,2})(?![\w ])",
    re.IGNORECASE,
)
_PERMANENT = re.compile(r"\(?(\d{1,2}) (?:(?:points?|punkte?) )?(?:permanent\w{0,2}|dauerhaft)\)?", re.IGNORECASE)


class _Rating(NamedTuple):
    trait: Trait | None
    printed: str
    figure: int = 0
    second: int | None = None
    """The figure after a slash."""
    aside: str = ""
    """The added successes, or what is in brackets, after the figure."""


def read_archetype(draft: Draft, text: str) -> None:
    """`Borca, The Ruler, Clanners: Brenni, Rank 2: Hunter`. The sheet has no place for a clan, so that is a note."""
    for at, part in enumerate(split(text, r"[,;]|(?i: (?=ran[kg] ?[\dX]))")):
        name, *detail = split(part, r":| (?=\()") or [part]
        kind, english = origin_called(name) or ("", "")
        if (rank := _RANK.fullmatch(part)) and rank[1] and "rank" not in draft.origins:
            draft.origins["rank"] = shortened(rank[2] or part)
            if rank[2] and not listings.loosely_named(rank[2], Section.RANKS):
                draft.note(part)
        elif kind and kind not in draft.origins:
            draft.origins[kind] = english
            if detail:
                draft.note(part)
        elif at < 4 and (kind := ("culture", "concept", "cult", "rank")[at]) not in draft.origins:
            draft.origins[kind] = shortened(part)
            if shortened(part) != part:
                draft.note(part)
        else:
            draft.note(part)


def read_ratings(draft: Draft, text: str) -> None:
    """Attributes, whole pools and backgrounds. Of `4D (8D)` the first figure counts, and both are noted."""
    for rating in _ratings(text):
        taken = _take(draft, rating)
        if taken and isinstance(rating.trait, Skill) and (added := SUCCESSES.fullmatch(rating.aside)):
            draft.successes[rating.trait] = int(added[1])
        elif not taken or rating.aside or rating.second is not None:
            draft.note(rating.printed)


def with_printed_successes(character: Character, draft: Draft) -> Character:
    """The sheet with one effect for the successes that were printed with skills, less those that Potentials add."""
    bonuses = []
    for skill, printed in draft.successes.items():
        added = sum(source.successes for source in build_pool(character, skill).sources)
        if skill in character.pools and printed > added:
            bonuses.append(Bonus((skill,), successes=printed - added))
    effects = (Effect(_("Printed successes"), bonuses=tuple(bonuses[:_MOST_BONUSES])),) if bonuses else ()
    return character.but(effects=(*character.effects, *effects))


def read_special(draft: Draft, text: str) -> None:
    """Notes, among which the older layout lists pools and Potentials."""
    for entry in split(text, ";"):
        parts = split(entry, ",")
        if all(skill_named(re.sub(r"\d{1,2} ?[DWdw]?$", "", part)) and re.search(r"\d", part) for part in parts):
            read_ratings(draft, entry)
        elif _are_potentials(parts):
            read_potentials(draft, entry)
        else:
            draft.note(entry)


def read_potentials(draft: Draft, text: str) -> None:
    """Potentials with their levels. One that the compendium lacks is kept by its name."""
    for entry in split(_KIND_OF_POTENTIAL.sub("", text), ";"):
        described = ":" in masked(entry)
        for part in [entry] if described else split(entry, r",|(?<= [1-6]) (?=[A-Z])"):
            head = part.partition(":")[0] if described else part
            level = _LEVEL.search(head)
            name, aside = name_and_rest(trimmed(head[: level.start()] if level else head))
            if says_nothing(name):
                continue
            listing = potential_called(name)
            effect = listings.effect_of(listing) if listing else Effect(shortened(name), potential=True)
            fits = (listing or level or name.count(" ") < 4) and all(e.name != effect.name for e in draft.potentials)
            if fits:
                draft.potentials.append(
                    effect.but(level=int(level[1] or level[2]) if level else 1, included=bool(listing))
                )
            if not fits or aside or described or shortened(name) != name or (level and head[level.end() :]):
                draft.note(part)


def read_initiative(draft: Draft, text: str) -> None:
    """`7D / 16 Ego Points (Focus)`."""
    rest = text
    if (pool := re.match(rf"{DICE}|(\d{{1,2}})(?= ?/)", text, re.IGNORECASE)) and (dice := int(pool[1] or pool[2])):
        draft.pools[Skill.INITIATIVE], rest = dice, text[pool.end() :]
    if (ego := _EGO.search(rest)) and (maximum := int(ego[2] or ego[3] or ego[4])):
        draft.maxima[Track.EGO], rest = maximum, rest.replace(ego[0], "", 1)
        if ego[1]:
            draft.levels[Track.EGO] = int(ego[1])
    if (mind := skill_named(re.sub(r"(?i)[ée]go", "", rest))) in (Skill.FOCUS, Skill.PRIMAL):
        draft.mind = mind
    elif not says_nothing(rest):
        draft.note(text)


def keep_one_of_each_pair(draft: Draft) -> None:
    """No sheet has both Focus and Primal, but some profiles do. The one named with Ego stays, or else the larger."""
    for pair in EITHER_OR:
        if all(skill in draft.pools for skill in pair):
            other = min(pair, key=lambda skill: (skill is draft.mind, draft.pools[skill]))
            draft.notes.append(("", f"{trait_name(other)} {draft.pools.pop(other)}D"))


def read_condition(draft: Draft, text: str) -> None:
    """`Spore Infestation 2/12 (1 permanent), Flesh Wounds 14, Trauma 7`, or the older `14 (Trauma: 7)`."""
    if permanent := _PERMANENT.search(text):
        draft.permanent_spores, text = int(permanent[1]), text.replace(permanent[0], "", 1)
    text = re.sub(r"(?i)\((trauma[^()]{1,20})\)", r", \1", text)
    for rating in _ratings(f"Flesh Wounds {text}" if text[:1].isdigit() else text):
        maximum = rating.figure if rating.second is None else rating.second
        track = rating.trait if maximum and rating.trait not in draft.maxima else None
        if isinstance(track, Track):
            draft.maxima[track] = maximum
            if rating.second is not None:
                draft.levels[track] = rating.figure
        if rating.aside or rating.figure > maximum or not isinstance(track, Track):
            draft.note(rating.printed)


def read_spores(draft: Draft, text: str) -> None:
    """Spores under a heading of their own: `2/16`, or `16 max, current 2`."""
    read_condition(draft, "Spores " + re.sub(r"(?i)^(\d{1,2}) max\D{1,20}(\d{1,2})", r"\2/\1", text))


def _are_potentials(parts: list[str]) -> bool:
    """Each is in the compendium or is a short name with a level, and one at least is both."""
    listed = [bool(listings.loosely_named(_LEVEL.sub("", part), Section.POTENTIALS)) for part in parts]
    rated = [any(map(_LEVEL.fullmatch, (part[-2:], part[-3:]))) and part.count(" ") < 5 for part in parts]
    return all(map(or_, listed, rated)) and any(map(and_, listed, rated))


def _ratings(text: str) -> Iterator[_Rating]:
    """Each name with the figure after it, whether or not commas part them."""
    for part in split(text, "[,;|]"):
        ratings, at = [], 0
        for found in _FIGURE.finditer(masked(part)):
            trait, second = trait_named(trimmed(part[at : found.start()])), int(found[2]) if found[2] else None
            aside = part[found.start(3) : found.end()].strip() if found[3] else ""
            ratings.append(_Rating(trait, part[at : found.end()], int(found[1]), second, aside))
            at = found.end()
        known = any(rating.trait for rating in ratings)
        yield from [*ratings, _Rating(None, part[at:])] if known else [_Rating(None, part)]


def _take(draft: Draft, rating: _Rating) -> bool:
    """Put a rating on the draft. False unless the sheet holds it as it was printed."""
    trait, figure = rating.trait, rating.figure
    if isinstance(trait, Attribute):
        return draft.attributes.setdefault(trait, min(max(figure, 1), ATTRIBUTE_RATINGS[-1])) == figure
    if isinstance(trait, Background):
        return draft.backgrounds.setdefault(trait, min(figure, SKILL_RATINGS[-1])) == figure
    if isinstance(trait, Skill) and 0 < figure <= LARGEST_POOL:
        return draft.pools.setdefault(trait, figure) == figure
    return False
