"""Reading a profile's attacks as weapons with whole pools."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from play.reading import listings
from play.reading.item_terms import (
    DAMAGE,
    MAGAZINE,
    MOST_DAMAGE_DICE,
    MOST_QUALITIES,
    RANGE,
    SUM,
    TRACK,
    quality_for,
    read_sum,
    usual_harm,
)
from play.reading.profiles.draft import Draft
from play.reading.profiles.qualities import AND, read_qualities, starts_with_quality
from play.reading.profiles.text import DICE, SUCCESSES, masked, name_and_rest, says_nothing, shortened, split, trimmed
from play.reading.profiles.vocabulary import skill_named
from play.reading.typed import LONGEST_NAME
from play.terms import trait_name
from play.words import _
from rules.compendium import Section
from rules.effect import Effect
from rules.gear import MELEE_REACH, Harm, Item, ItemQuality, Weapon
from rules.qualities import bare_name
from rules.traits import Skill

_METRES = r"(\d{1,4})(?: ?m(?:eters?|[eè]tres?)?\b)?"
_FIGURES = {
    "range": re.compile(rf"\b{RANGE}[ :]{{0,3}}{_METRES}(?: ?[/-] ?{_METRES})?(?!\d)", re.IGNORECASE),
    "damage": re.compile(rf"\b{DAMAGE}[ :]{{0,3}}({SUM})(?: ({TRACK}))?", re.IGNORECASE),
    "magazine": re.compile(rf"\b{MAGAZINE}[ :]{{0,3}}(\d{{1,3}})(?!\d)", re.IGNORECASE),
}
_BRACKETED_FIGURE = re.compile(rf"(?i)\b({RANGE}|{DAMAGE}|{MAGAZINE})[ :]{{0,3}}\(([\d/ m]{{1,14}})\)")
_DAMAGE_IN_WORDS = re.compile(rf"(?i)(?<=[,;] ){DAMAGE}:? (?=[^\W\d]{{4}})")
_POOL = re.compile(rf"(?<![\w+/-]){DICE}", re.IGNORECASE)
_LEADING_AND = re.compile(f"^{AND}")
_OR = r"(?i)(?:^| )(?:or|ou|oder) "
_BETWEEN_ATTACKS = r";|(?<=[\w)]{2})(?<![Mm]ag)\. (?=[A-ZÀ-Ý][^.;]{0,80}?\d ?[DW]\b)"
_OF_THE_BODY = re.compile(
    r"(?i)\b(?:fists?|claws?|jaws|poings?|griffes?|m[âa]choires?|morsure|f[aä]uste?|klauen?|biss)\b"
)


@dataclass
class _Attack:
    """One attack's figures, and the parts of its line that are none."""

    name: str = ""
    skill: Skill | None = None
    pool: int | None = None
    successes: int = 0
    figures: dict[str, re.Match[str]] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_attacks(draft: Draft, text: str) -> None:
    """Each attack becomes a weapon, and so does its other use after an `or`. One with no figure is a note."""
    for parts in _entries(_plain(text)):
        main, other = _uses(parts)
        attack = _attack(main)
        if attack.pool is None and not attack.figures:
            draft.note(", ".join(parts))
            continue
        name, aside = name_and_rest(attack.name)
        name = shortened(name) if not says_nothing(name) else draft.label.capitalize()
        if aside or len(attack.name) > LONGEST_NAME:
            draft.note(attack.name)
        first = _add(draft, name, attack)
        if other:
            second = _attack(other)
            qualities = [q.name for q in read_qualities(second.others)[0] if q not in first.qualities]
            use = trait_name(second.skill) if second.skill and second.skill is not attack.skill else ""
            use = shortened(use or (_(bare_name(qualities[0])) if qualities else _("Damage")), 20)
            _add(draft, f"{shortened(name, LONGEST_NAME - len(use) - 3)} ({use})", second)


def read_attack(name: str, parts: list[str], known: Weapon | None) -> tuple[Item, list[str]]:
    """One weapon from the parts of its line after its name, and the parts that it does not hold.

    What the line does not print is as the `known` weapon has it, unless that takes another skill.
    """
    attack = _attack([name, *map(_plain, parts)])
    item, rest = _item(name, attack, known or _listed(name))
    if known and (printed := item.weapon) and printed.skill is known.skill:
        damage = printed.damage if "damage" in attack.figures else known.damage
        ranges, pool = printed.ranges or known.ranges, printed.pool or known.pool
        rounds = printed.rounds if "magazine" in attack.figures else known.rounds
        item = item.but(weapon=known.but(damage=damage, ranges=ranges, pool=pool, rounds=rounds))
    return item, rest


def is_figure(part: str) -> bool:
    """Whether a part of a line starts with a pool, a range, a damage or a magazine."""
    return is_pool(part) or _has_figure(_plain(part))


def _plain(text: str) -> str:
    """Without the brackets of `Range (5/20)`, and without the word before a quality that stands for the damage."""
    text = _BRACKETED_FIGURE.sub(r"\1 \2", text)
    return _DAMAGE_IN_WORDS.sub(lambda found: "" if starts_with_quality(text[found.end() :][:40]) else found[0], text)


def _entries(text: str) -> list[list[str]]:
    """Each attack's parts. It mends a comma that was printed for a semicolon, and the reverse."""
    entries: list[list[str]] = []
    for entry in split(text, _BETWEEN_ATTACKS):
        parts = split(entry, ",")
        pools = [at for at, part in enumerate(parts) if is_pool(part)]
        if entries and parts and not pools and (_has_figure(parts[0]) or starts_with_quality(parts[0])):
            entries[-1] += parts
            continue
        named = [at - 1 for at in pools[1:] if not re.search(r"\d", masked(parts[at - 1]))]
        starts = [0, *(at for at in named if not starts_with_quality(parts[at]))]
        entries += [parts[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return entries


def _uses(parts: list[str]) -> tuple[list[str], list[str]]:
    """The parts of an attack's first use, and those of its second if it has one."""
    for at, part in enumerate(parts[1:], 1):
        if not (word := re.search(_OR, masked(part))):
            continue
        left, right = part[: word.start()], part[word.end() :]
        if is_pool(right) and not is_pool(left):
            return [*parts[:at], left], [parts[0], right, *parts[at + 1 :]]
        if not _POOL.match(right) and all(
            _has_figure(s) or starts_with_quality(s) or is_pool(s) for s in (left, right)
        ):
            return [*parts[:at], left, *parts[at + 1 :]], [*parts[:at], right, *parts[at + 1 :]]
    return parts, []


def _has_figure(part: str) -> bool:
    return any(pattern.match(part) for pattern in _FIGURES.values())


def is_pool(part: str) -> bool:
    """Whether a part of a line starts with a pool, as `7D` and `Melee 7D` do."""
    pool = _POOL.search(masked(part))
    return bool(pool and (not pool.start() or skill_named(part[: pool.start()])))


def _attack(parts: list[str]) -> _Attack:
    attack = _Attack()
    names: list[str] = []
    for part in parts:
        for piece in _without_figures(attack, part):
            pool = _POOL.search(masked(piece))
            begun = attack.pool is not None or attack.skill or (attack.figures and (names or piece == part))
            if pool and attack.pool is None and (is_pool(piece) or not (names or begun)):
                names += _take_pool(attack, piece, pool, named=bool(names))
            elif names and not attack.skill and (skill := skill_named(piece)):
                attack.skill = skill
            else:
                (attack.others if begun else names).append(piece)
    attack.name = ", ".join(names)
    return attack


def _without_figures(attack: _Attack, part: str) -> Iterator[str]:
    """Take range, damage and magazine from a part, and give what stands around them."""
    hidden, spans = masked(part), []
    for kind, pattern in _FIGURES.items():
        if kind not in attack.figures and (found := pattern.search(hidden)):
            attack.figures[kind] = found
            spans.append(found.span())
    ends = [0, *(end for span in sorted(spans) for end in span), len(part)]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        piece = trimmed(_LEADING_AND.sub("", part[start:end]))
        if piece and start and not piece[0].isalpha():
            attack.notes.append(part)  # A second figure, as in `Damage 7/10`.
        elif piece:
            yield piece


def _take_pool(attack: _Attack, piece: str, pool: re.Match[str], *, named: bool) -> list[str]:
    """Take the pool and its skill. Gives the attack's name, if no comma parts it from them."""
    attack.pool, before, after = int(pool[1]), trimmed(piece[: pool.start()]), piece[pool.end() :].strip()
    if skill_named(after):  # `4D Melee`
        before, after = f"{before} {after}".strip(), ""
    if successes := SUCCESSES.fullmatch(after):
        attack.successes = int(successes[1])
    elif after or not attack.pool:
        attack.notes.append(piece)
    attack.skill = skill_named(before)
    if named or attack.skill:
        return [] if named else [before]
    name, _space, last = before.rpartition(" ")
    attack.skill = skill_named(last)
    return [trimmed(name) if attack.skill else before]


def _add(draft: Draft, name: str, attack: _Attack) -> Item:
    item, rest = _item(name, attack, _listed(name))
    draft.weapons.append(item)
    draft.note(", ".join(rest), about=name)
    return item


def _item(name: str, attack: _Attack, listed: Weapon | None) -> tuple[Item, list[str]]:
    """The weapon, and what it does not hold. `listed` supplies the skill, harm and magazine that are not printed."""
    qualities, rest = read_qualities(attack.others)
    reach, damage, magazine = (attack.figures.get(kind) for kind in _FIGURES)
    metres = sorted(int(figure) for figure in reach.groups() if figure) if reach else []
    far = magazine or len(metres) > 1 or max(metres, default=0) > MELEE_REACH
    likeliest = Skill.PROJECTILES if far else Skill.BRAWL if _OF_THE_BODY.search(name) else Skill.MELEE
    skill = attack.skill or (listed.skill if listed else likeliest)
    track = (damage[2] or "").lower() if damage else ""
    harm = _harm(skill, listed, to_a_track=bool(track))
    rounds = int(magazine[1]) if magazine else _magazine_of(listed) if listed and listed.skill is skill else 0
    weapon = Weapon(skill, harm, rounds=rounds)
    if damage and (figure := read_sum(damage[1])).dice <= MOST_DAMAGE_DICE:
        weapon = weapon.but(damage=figure)
    elif damage:
        rest.append(damage[0])
    if len(metres) > 1 or (metres and not weapon.close):
        weapon = weapon.but(ranges=(metres[0], metres[-1]))
    elif reach and metres[0] > MELEE_REACH:
        rest.append(reach[0])
    if track == "trauma" or (track and not weapon.on_the_mind):
        qualities = (ItemQuality(quality_for(track)), *qualities[: MOST_QUALITIES - 1])
    if attack.pool is not None:
        weapon = weapon.but(pool=max(1, attack.pool))
    bonus = (Effect(name, successes=attack.successes),) if attack.successes else ()
    return Item(name, weapon, qualities=qualities, modifications=bonus), [*attack.notes, *rest]


def _listed(name: str) -> Weapon | None:
    """The compendium's weapon whose name this one's ends with, as `Rusty crossbow` does.

    In French it starts with it, and two words are needed: a `pistolet de détresse` is no pistol.
    """
    words = name.split()
    for part in (
        *(words[start:] for start in range(len(words))),
        *(words[:end] for end in range(len(words) - 1, 1, -1)),
    ):
        if (listing := listings.loosely_named("".join(part), Section.WEAPONS)) and listing.item:
            return listing.item.weapon
    return None


def _magazine_of(listed: Weapon) -> int:
    """Only a gun's. A profile does not say how many knives or stones are at hand."""
    return listed.rounds if not listed.close and (listed.harm is Harm.BULLET or listed.rounds > 1) else 0


def _harm(skill: Skill, listed: Weapon | None, *, to_a_track: bool) -> Harm:
    """Profiles do not print what a weapon hurts with."""
    if listed and listed.skill is skill:
        return listed.harm
    if skill is Skill.ENGINEERING and to_a_track:
        return Harm.SONIC
    return usual_harm(skill)
