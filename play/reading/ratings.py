"""Putting the figures that were typed for traits on a sheet."""

from collections.abc import Iterable
from typing import NamedTuple

from play.reading.typed import LARGEST_POOL, Amount, within
from play.refusal import Refusal
from play.terms import Trait, trait_name
from play.words import _
from rules.character import Character
from rules.compendium.on_sheets import with_own_skills
from rules.traits import ATTRIBUTE_OF, ATTRIBUTE_RATINGS, EITHER_OR, SKILL_RATINGS, Attribute, Background, Skill, Track

_MAXIMA = range(1, 100)


class TypedRating(NamedTuple):
    """A trait's figure as typed: `3`, `+1`, `7D` or `9/12`."""

    amount: Amount
    whole_pool: bool = False
    out_of: int | None = None


_ZERO = TypedRating(Amount(0, relative=False))


def with_deletions(figures: dict[Trait, TypedRating], shown: Iterable[Skill]) -> dict[Trait, TypedRating]:
    """The typed figures, plus a 0 for each `shown` skill that the user deleted from the form."""
    return figures | {skill: _ZERO for skill in shown if skill not in figures}


def with_traits(character: Character, figures: dict[Trait, TypedRating]) -> Character:
    """The character with these figures. It refuses one out of range, and both skills of an either-or pair.

    Attributes go first, then skills, then the maxima that build on both.
    """
    sheet = character
    for trait, figure in figures.items():
        if isinstance(trait, Attribute):
            rating = figure.amount.applied_to(sheet.attribute(trait))
            within(rating, ATTRIBUTE_RATINGS, trait_name(trait))
            sheet = sheet.but(attributes={**sheet.attributes, trait: rating})
    for trait, figure in figures.items():
        if isinstance(trait, Skill):
            sheet = _with_skill(sheet, trait, figure)
        elif isinstance(trait, Background):
            had = sheet.profile.backgrounds
            rating = within(figure.amount.applied_to(had.get(trait, 0)), SKILL_RATINGS, trait_name(trait))
            sheet = sheet.but(
                profile=sheet.profile.but(backgrounds={k: n for k, n in {**had, trait: rating}.items() if n})
            )
    for one, other in EITHER_OR:
        if sheet.has(one) and sheet.has(other):
            raise Refusal(
                "A character has {one} or {other}, never both. Set one of them to 0.",
                one=trait_name(one),
                other=trait_name(other),
            )
    sheet = with_own_skills(sheet)
    for track in Track:
        if track in figures:
            sheet = _with_track(sheet, track, figures[track])
        elif sheet.npc and track in character.raised:  # a stat block's figure stays as typed
            sheet = sheet.with_maximum(track, character.maximum(track))
    return sheet.within_maxima()


def _with_skill(sheet: Character, skill: Skill, figure: TypedRating) -> Character:
    pools = {key: pool for key, pool in sheet.pools.items() if key is not skill}
    skills = {key: rating for key, rating in sheet.skills.items() if key is not skill}
    # An NPC's pool becomes a rating only if the sheet has the attribute to add to it.
    unrated = sheet.npc and ATTRIBUTE_OF.get(skill) not in sheet.attributes
    keeps_pool = skill in sheet.pools and (figure.amount.relative or unrated)
    if figure.whole_pool or sheet.is_stat_block or keeps_pool or skill not in ATTRIBUTE_OF:
        pool = within(figure.amount.applied_to(sheet.base_pool(skill)), range(LARGEST_POOL + 1), trait_name(skill))
        return sheet.but(pools={**pools, skill: pool} if pool else pools)
    rating = figure.amount.applied_to(sheet.skill(skill))
    if rating > SKILL_RATINGS[-1]:
        raise Refusal(
            "A skill runs from 0 to 6, so {skill} cannot be {number}. For a whole pool, write {number}D.",
            skill=trait_name(skill),
            number=rating,
        )
    within(rating, SKILL_RATINGS, trait_name(skill))
    return sheet.but(pools=pools, skills={**skills, skill: rating} if rating else skills)


def _with_track(sheet: Character, track: Track, figure: TypedRating) -> Character:
    """`Ego 12` is a maximum; `Ego 9/12` is the level as well."""
    what = _("The maximum of {track}").format(track=trait_name(track))
    if figure == _ZERO and track is not Track.EGO:
        return sheet.with_level(track, 0)  # No maximum is 0, so "Trauma 0" is the level.
    if figure.out_of is None:
        return sheet.with_maximum(track, within(figure.amount.applied_to(sheet.maximum(track)), _MAXIMA, what))
    sheet = sheet.with_maximum(track, within(figure.out_of, _MAXIMA, what))
    return sheet.with_level(track, within(figure.amount.number, sheet.levels(track), trait_name(track)))
