"""Reading a profile's defenses, and making the sheet roll them as they were printed."""

import re

from play.reading.profiles.draft import Draft
from play.reading.profiles.text import DICE, SUCCESSES, masked, says_nothing, split, trimmed
from play.reading.profiles.vocabulary import skill_named
from play.words import _
from rules.attack import passive_defense
from rules.blocks import best_block
from rules.character import Character
from rules.effect import Bonus, Effect, Purpose
from rules.gear import BLOW, Item
from rules.pool import Pool, build_pool
from rules.traits import Skill

_ACTIVE = r"(?:activ?e|actif|aktive?)\b"
_KINDS = re.compile(
    rf"\b(?:(?P<passive>(?:d[ée]fense )?passi(?:ve?|f)\b(?: defen[sc]e| verteidigung)?)"
    rf"|(?P<mental>(?:d[ée]fense )?(?:mentale?|geistig)\b(?: defen[sc]e| verteidigung)?(?: {_ACTIVE})?)"
    rf"|(?P<ranged>(?:ranged?(?: combat)?|(?:combat )?(?:[àa] )?distance|fernkampf)\b(?: {_ACTIVE})?)"
    rf"|(?P<melee>(?:m[eê]l[eé]e(?: combat)?|close combat|corps [àa] corps|nahkampf)\b(?: {_ACTIVE})?))",
    re.IGNORECASE,
)
_DODGING = re.compile(r"dodg|evad|evas|duck|cover|esquiv|abri|ausweich|deckung", re.IGNORECASE)
_USUAL_WAY = re.compile(
    r"(?i)\((?:parry|block|dodge|evade|take cover|parade|blocage|esquive|recherche d.un abri|ausweichen|blocken)\)"
)
_SHIELD = re.compile(r"shield|buckler|bouclier|schild", re.IGNORECASE)
_LARGEST_DIFFERENCE = 50


def read_defenses(draft: Draft, text: str) -> None:
    """`Passive 1; Melee active (Parry), Melee 6D; Ranged Combat active, Mobility 5D; Mental, Willpower 6D`."""
    found: dict[str, tuple[str, str]] = {}
    for entry in split(text, ";"):
        marks: dict[str, re.Match[str]] = {}
        for mark in _KINDS.finditer(masked(entry)):
            # `Melee` names a skill as well, so only its first mention can be a defense.
            if mark.lastgroup and mark.lastgroup not in found:
                marks.setdefault(mark.lastgroup, mark)
        starts = [*(mark.start() for mark in marks.values()), len(entry)]
        draft.note(entry[: starts[0]])
        for (kind, mark), end in zip(marks.items(), starts[1:], strict=True):
            found[kind] = entry[mark.start() : end], trimmed(entry[mark.end() : end])
    # A sheet has one pool to dodge with. If two were printed, it is the one against ranged attacks.
    for kind in sorted(found, key=lambda kind: kind != "ranged"):
        printed, figures = found[kind]
        if not (_take_passive(draft, figures) if kind == "passive" else _take_pool(draft, kind, figures)):
            draft.note(printed)


def _take_passive(draft: Draft, text: str) -> bool:
    if figure := re.match(r"\d{1,2}(?!\d)", text):
        draft.defenses[Purpose.PASSIVE_DEFENSE] = int(figure[0])
        draft.passive_explained = figure[0] != text
    return bool(figure and figure[0] == text)


def _take_pool(draft: Draft, kind: str, text: str) -> bool:
    """False if the text says more than the sheet holds."""
    pool = re.search(rf"(?<![\d+-])(?:{DICE}|(\d{{1,2}})$)", masked(text), re.IGNORECASE)
    if not pool:
        return says_nothing(text)
    dice = max(1, int(pool[1] or pool[2]))  # No pool has less than a die.
    before, after = split(text[: pool.start()], r",|(?<=\)) "), text[pool.end() :].strip()
    skill = skill_named(before[-1]) if before else None
    blocks = skill in (Skill.MELEE, Skill.BRAWL) if skill else not _DODGING.search(text)
    how = Skill.MENTAL_DEFENSE if kind == "mental" else Purpose.BLOCK if kind == "melee" and blocks else Purpose.DODGE
    if draft.defenses.setdefault(how, dice) != dice:
        return False
    if successes := SUCCESSES.fullmatch(after):
        draft.defense_successes[how] = int(successes[1])
    if how is not Purpose.BLOCK:
        draft.pools.setdefault(Skill.MOBILITY if how is Purpose.DODGE else Skill.MENTAL_DEFENSE, dice)
    return bool(successes or not after) and all(map(_USUAL_WAY.fullmatch, before[:-1] if skill else before))


def with_printed_defenses(character: Character, draft: Draft) -> Character:
    """The unwounded sheet, with one effect that makes up any difference between its defenses and the printed ones.

    A profile may parry with fewer dice than its best weapon has, and its figures already hold shields and talismans.
    """
    bonuses = []
    for how, printed in draft.defenses.items():
        if how is Purpose.PASSIVE_DEFENSE:
            bonus = Bonus((how,), points=_bounded(printed - passive_defense(character, None, 0, ())))
        else:
            pool = _defense_pool(character, how)
            successes = draft.defense_successes.get(how, _successes(pool)) - _successes(pool)
            if how is Purpose.BLOCK and how not in draft.defense_successes:
                successes = -min(_successes(pool), max(map(_printed_successes, character.gear), default=0))
            bonus = Bonus((how,), _bounded(printed - sum(s.dice for s in pool.sources)), _bounded(successes))
        if bonus.points or bonus.dice or bonus.successes:
            bonuses.append(bonus)
    effect = Effect(_("Printed defenses"), bonuses=tuple(bonuses), holds_alertness=_holds_alertness(bonuses, draft))
    return character.but(effects=(*character.effects, effect)) if bonuses else character


def _holds_alertness(bonuses: list[Bonus], draft: Draft) -> bool:
    """Whether a raised Passive Defense already has the +1 for being alert. It does if nothing else explains it."""
    shielded = any(
        _SHIELD.search(item.name) for item in (*draft.weapons, *draft.equipment, *filter(None, [draft.armor]))
    )
    return any(bonus.points > 0 for bonus in bonuses) and not (shielded or draft.passive_explained)


def without_doubled_successes(character: Character, item: Item) -> Item:
    """A weapon whose printed successes, as in `Brawl 9D (+2S)`, leave out those that a Potential adds anyway."""
    if not item.modifications or not item.weapon:
        return item
    added = _successes(build_pool(character, item.weapon.pool, (), [Purpose.ATTACK, item.weapon.skill]))
    own = _printed_successes(item) - added
    return item.but(modifications=(item.modifications[0].but(successes=min(own, 9)),) if own > 0 else ())


def _defense_pool(character: Character, how: Purpose | Skill) -> Pool:
    if how is Skill.MENTAL_DEFENSE:
        return build_pool(character, Skill.MENTAL_DEFENSE)
    if how is Purpose.DODGE:
        return build_pool(character, Skill.MOBILITY, (), [how])
    close = [item for item in (*reversed(character.gear), BLOW) if item.weapon and item.weapon.close]
    return best_block(character, close)[1]


def _successes(pool: Pool) -> int:
    return sum(source.successes for source in pool.sources)


def _printed_successes(item: Item) -> int:
    return sum(each.successes for each in item.modifications)


def _bounded(difference: int) -> int:
    return min(max(difference, -_LARGEST_DIFFERENCE), _LARGEST_DIFFERENCE)
