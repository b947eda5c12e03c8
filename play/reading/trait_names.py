"""Reading the name of an attribute, skill or track."""

import re
from collections.abc import Collection
from operator import itemgetter
from typing import cast

from play.reading.matching import best_matches, fold, the_one, without_detail
from play.reading.trait_languages import OTHER_LANGUAGES
from play.refusal import Refusal
from play.terms import CODES, TRAITS, Trait, attribute_code, trait_name
from play.words import N_
from rules.traits import ATTRIBUTE_OF, SKILLS_OF, Attribute, Background, Skill, Track

_OTHER_NAMES: dict[str, Trait] = {
    "intelligence": Attribute.INTELLECT,
    "artefact lore": Skill.ARTIFACT_LORE,
    "mental defence": Skill.MENTAL_DEFENSE,
    "ego points": Track.EGO,
    "wounds": Track.FLESH_WOUNDS,
    "spores": Track.SPORES,
    "sporen": Track.SPORES,
    "mentale verteidigung": Skill.MENTAL_DEFENSE,
    "defense mentale": Skill.MENTAL_DEFENSE,
}
_WORD = re.compile(r"[^\W_]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_FOREIGN = [
    (spelling, trait)
    for trait, names in OTHER_LANGUAGES.items()
    for name in names
    for spelling in dict.fromkeys((name, name.lower().translate(_UMLAUTS)))
]
_BY_NAME: dict[str, Trait] = {
    fold(name).replace(" ", ""): trait
    for name, trait in [
        *_FOREIGN,
        *((name, trait) for trait, name in (*TRAITS.items(), *CODES.items())),
        *_OTHER_NAMES.items(),
    ]
}
_SKILLS = tuple(Skill)


def words_of(text: str) -> list[str]:
    """The words and numbers of a text, without letter case, accents or punctuation."""
    folded = fold(text)
    return [folded] if folded.isalnum() else _WORD.findall(folded)


def named_exactly(words: list[str]) -> Trait | None:
    """The trait whose whole name or code these words are, in any known language."""
    return _BY_NAME.get("".join(words))


def read_trait(typed: str) -> Trait:
    """The trait that a name, or its start, means. It refuses one that fits none, or several."""
    return _read(typed, TRAITS, N_("No trait '{typed}'."))


def read_skill(typed: str) -> Skill:
    """The skill that a name, or its start, means. It refuses any other trait, and says what that is."""
    trait = _read(without_detail(typed), _SKILLS, N_("No skill '{typed}'."))
    if isinstance(trait, Attribute):
        raise Refusal(
            "{attribute} is an attribute. Roll one of its skills: {skills}.",
            attribute=trait_name(trait),
            skills=", ".join(map(trait_name, SKILLS_OF[trait])),
        )
    if isinstance(trait, Track):
        raise Refusal("{track} is a track, not a skill. `/condition` changes it.", track=trait_name(trait))
    if isinstance(trait, Background):
        raise Refusal("{name} is a background, not a skill. `/roll` takes its rating as dice.", name=trait_name(trait))
    return trait


def read_skills(typed: str) -> tuple[Skill, ...]:
    """A list of skills. An attribute stands for its six."""
    skills: list[Skill] = []
    for part in split_list(typed):
        words = words_of(part)
        each = [named_exactly([word]) for word in words]
        if isinstance(attribute := named_exactly(words), Attribute):
            skills += SKILLS_OF[attribute]
        elif each and all(isinstance(trait, Skill) for trait in each):
            skills += cast("list[Skill]", each)
        else:
            skills.append(read_skill(part))
    return tuple(dict.fromkeys(skills))


def split_list(typed: str) -> list[str]:
    """Split a list at commas, semicolons, slashes, line breaks and words such as "and"."""
    return [part.strip() for part in re.split(r"[,;/&\n]| and | or | und | et ", typed) if part.strip()]


def _read(typed: str, among: Collection[Trait], missing: str) -> Trait:
    words = words_of(typed)
    if trait := named_exactly(words):
        return trait
    attribute, words = _split_attribute(words)
    name = " ".join(words) if attribute else re.sub(r"[_-]", " ", typed)
    trait = named_exactly(words)
    if trait is None and attribute:
        under = [skill for skill in SKILLS_OF[attribute] if fold(trait_name(skill)).startswith(name)]
        trait = under[0] if len(under) == 1 else None
    trait = trait or _by_its_start(name, among, missing)
    if attribute and trait in ATTRIBUTE_OF and (home := ATTRIBUTE_OF[Skill(trait)]) is not attribute:
        raise Refusal(
            "{skill} belongs to {right}, not to {wrong}.",
            skill=trait_name(trait),
            right=attribute_code(home),
            wrong=attribute_code(attribute),
        )
    if attribute and isinstance(trait, Attribute) and trait is not attribute:
        raise Refusal("{trait} has no number. Write it as in `BOD 3`.", trait=trait_name(attribute))
    return trait


def _by_its_start(typed: str, among: Collection[Trait], missing: str) -> Trait:
    """In the user's language first, then in English, then in the others."""
    foreign = [pair for pair in _FOREIGN if pair[1] in among]
    matches = (
        best_matches(typed, among, trait_name)
        or best_matches(typed, among, TRAITS.__getitem__)
        or list(dict.fromkeys(trait for _, trait in best_matches(typed, foreign, itemgetter(0))))
    )
    return the_one(typed, matches, among, trait_name, missing)


def _split_attribute(words: list[str]) -> tuple[Attribute | None, list[str]]:
    """`AGI+Mobility` and `Mobility (AGI)` name the attribute as well."""
    for end, rest in ((words[:1], words[1:]), (words[-1:], words[:-1])):
        if rest and isinstance(attribute := named_exactly(end), Attribute):
            return attribute, rest
    return None, words
