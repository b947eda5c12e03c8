"""Reading an item's figures from one line, such as `Melee, damage 6+F/2, handling -2, Impact 2`.

It refuses what it cannot read, where a profile's reader keeps that as a note. Commands call `profiles.with_stats`,
which gives each of the two its parts of a line. `item_terms` has the words that both know.
"""

import re
from collections.abc import Callable

from play.reading import listings
from play.reading.item_terms import (
    ARMOR,
    ARMOR_RATINGS,
    DAMAGE,
    MAGAZINE,
    MOST_DAMAGE_DICE,
    MOST_QUALITIES,
    QUALITY_NAME,
    RANGE,
    SUM,
    TRACK,
    quality_called,
    quality_for,
    read_sum,
    usual_harm,
)
from play.reading.matching import fold, near_miss
from play.reading.trait_names import named_exactly, words_of
from play.reading.typed import LARGEST_POOL, plain_signs, read_name, within
from play.refusal import Refusal
from play.words import _, remembered
from rules import compendium
from rules.compendium import Section
from rules.gear import Formula, Harm, Item, ItemQuality, Shield, Weapon
from rules.qualities import QUALITIES, bare_name
from rules.traits import Attribute, Skill

_SUM = rf"{SUM}(?![\w/.+]| \+)"
_ONLY_DAMAGE = r"\d+ ?\+ ?(?:f(?: ?/ ?\d)?|\d{0,2}[dw]6)\b"
"""A sum such as `6+F/2`, which needs no word before it."""
_TERM = r"(?:\d{1,4}|f(?: ?/ ?\d)?|t)"
_FIGURE = rf"{_TERM}(?: ?\+ ?{_TERM}){{0,2}}(?![\w/.+]| \+)"
_ONE_FIGURE = rf"[+-]?(\d{{1,4}}(?=[cdst]\b)|{_FIGURE})[cdst]?"
_SIGNED = r"[+-]? ?\d{1,4}(?![\d.])"
_IS = r"[ :=(]*"
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
_HARMS = {
    "mental": Harm.MENTAL,
    "sonic": Harm.SONIC,
    "fire": Harm.FIRE,
    "edged": Harm.EDGE,
    "bullets": Harm.BULLET,
    "electric": Harm.ELECTRIC,
}
_NUMBERS = {  # by key: the words for it, and what it may be
    "handling": ("handling|handhabung|maniabilit[ée]", range(-20, 21)),
    "rounds": (f"rounds|ammo|schuss|coups|{MAGAZINE}", range(1001)),
    "loaded": ("loaded|geladen|chargée?", range(1001)),
    "load": (r"load|encumbrance|enc\.?|last(?=[ :=(]*\d)|encombrement", range(101)),
    "armor": (ARMOR, ARMOR_RATINGS),
    "pool": ("pool", range(LARGEST_POOL + 1)),
    "block": ("block", range(-20, 21)),
    "passive": ("passive", range(-20, 21)),
    "attack": ("attack", range(-20, 21)),
}
_OTHER_FORMS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\battack[ :=]*(\d{1,2}) ?d?\b", r"pool \1"),  # with a sign, it is a shield's figure
    (r"\b(melee|brawl|projectiles)[ :=]*(\d{1,2})(?: ?d)?\b(?! ?\+)", r"\1, pool \2"),
    (rf"\b({DAMAGE}[ :=]*{SUM}) ({TRACK})", lambda match: f"{match[1]}, {quality_for(match[2])}"),
    (rf"\b({RANGE}[ :=]*\d+) ?- ?(?=\d)", r"\1/"),
)
_PART = r"(?:^|(?<=[,;])) ?"
"""The start of a part of the line."""
_QUALITY_PART = re.compile(rf"(?i)({_PART}(?:no |ohne |sans )?)({QUALITY_NAME})(?<! )(?= ?(?:[,;:=(+]|-?\d|$))")
"""The words at the start of a part, up to its figures. They may be a quality's name in another language."""
_POOL_PART = re.compile(rf"(?i){_PART}([^\d,;]{{0,40}})(?<![+-])(?<![+-] )(\d{{1,2}}) ?[dw]\b")
"""A part that ends in dice, as `Nahkampf 6W` does. With a sign they are a bonus, and no pool."""
_BY_FOLDED_NAME = {fold(name): name for name in QUALITIES}
_KNOWN_QUALITY = "|".join(sorted(_BY_FOLDED_NAME, key=len, reverse=True))
_KEYWORDS = ("damage", "range", "tech", *_NUMBERS)
_NEEDS_A_FIGURE = re.compile(rf"(?!reach\b)(?:{'|'.join(_KEYWORDS)}|{DAMAGE}|{RANGE}|{ARMOR})\b")
"""No quality of a table's own may start so, since it would hide a figure that was mistyped."""
_WORDS = "|".join([*(words for words, _allowed in _NUMBERS.values()), DAMAGE, RANGE])
_NAMES_A_FIGURE = re.compile(rf"\b(?:{_WORDS}|tech|tl|melee|brawl|projectiles)\b", re.IGNORECASE)


class _Line:
    """The text, from which each reader takes what it knows."""

    def __init__(self, typed: str) -> None:
        self.text = " ".join(plain_signs(typed).replace("\n", ",").split())
        # What a card shows in the user's language can be typed back.
        for translated, english in _translations():
            self.text = translated.sub(english, self.text)
        self.text = _QUALITY_PART.sub(_with_english_quality, self.text)

    def reword(self) -> None:
        """Bring the other ways to write a figure into the usual one."""
        for pattern, plain in _OTHER_FORMS:
            self.text = re.sub(pattern, plain, self.text, flags=re.IGNORECASE)
        self.text = _POOL_PART.sub(_with_pool_apart, self.text)

    def take(self, pattern: str) -> list[re.Match[str]]:
        """Every match of a pattern, with a comma left in its place."""
        compiled = re.compile(rf"(?<!\w)(?:{pattern})", re.IGNORECASE)
        matches = list(compiled.finditer(self.text))
        if matches:
            self.text = compiled.sub(",", self.text)
        return matches

    def one(self, what: str, pattern: str) -> re.Match[str] | None:
        """Take a figure, if it is there. Refuses two that differ, and calls the figure `what`."""
        matches = self.take(pattern)
        if len({"".join(match.groups("")).lower() for match in matches}) > 1:
            raise Refusal("{trait} is given twice, with different numbers.", trait=what)
        return matches[0] if matches else None


@remembered
def _translations() -> list[tuple[re.Pattern[str], str]]:
    """What finds each quality or skill that the reader's language calls otherwise, longest first, with its English."""
    names = sorted((*QUALITIES, "Melee", "Brawl", "Projectiles"), key=lambda name: -len(_(name)))
    return [(re.compile(rf"\b{re.escape(_(name))}\b", re.IGNORECASE), name) for name in names if _(name) != name]


def _with_english_quality(start: re.Match[str]) -> str:
    return start[1] + (quality_called(start[2]) or start[2])


def _with_pool_apart(part: re.Match[str]) -> str:
    """`7D` is a whole pool, alone or after a skill. After anything else, such as `damage`, it is not."""
    return f" {part[1]}, pool {part[2]}" if not part[1] or _skill_in(part[1]) else part[0]


def _skill_in(part: str) -> Skill | None:
    """The skill that a part of a line names, with or without its attribute."""
    trait = named_exactly([word for word in words_of(part) if not isinstance(named_exactly([word]), Attribute)])
    return trait if isinstance(trait, Skill) else None


def is_keyword(part: str) -> bool:
    """Whether a part of a line names a figure or what a weapon hurts with, or takes a quality away."""
    return bool(_NAMES_A_FIGURE.match(part) or re.match(r"(?i)no |[ck]alib", part) or fold(part) in _HARMS)


def read_figure(typed: str) -> Formula:
    """Read a figure such as `9`, `6+F/2`, `1+T` or `8+1d6`. It refuses any other form."""
    text = plain_signs(typed).strip().lower()
    if not re.fullmatch(SUM, text, re.IGNORECASE):
        raise Refusal("Damage is written as 9, 6+F/2, 1+T or 8+1d6, not '{typed}'.", typed=typed)
    for divisor in re.findall(r"/ ?(\d)", text):
        within(int(divisor), range(1, 10), "F/n")
    figure = read_sum(text)
    within(figure.dice, range(MOST_DAMAGE_DICE + 1), _("The number of damage dice"))
    return figure


def with_stats(item: Item, typed: str) -> Item:
    """The item with what the line names changed, and the rest as it was."""
    line = _Line(typed)
    calibre = _calibre(line)
    qualities: dict[str, ItemQuality | None] = {bare_name(each.name): each for each in item.qualities}
    qualities |= _bracketed_qualities(line)
    line.reword()  # Only now, since it would take a `2D` between brackets for a pool.
    qualities |= _known_qualities(line)
    numbers = {
        key: within(int(match[1].replace(" ", "")), allowed, key.capitalize())
        for key, (words, allowed) in _NUMBERS.items()
        if (match := line.one(key, rf"(?:{words}){_IS}({_SIGNED})(?: ?d\b)?"))
    }
    if tech := line.one("Tech Level", rf"(?:tech(?: level)?|tl){_IS}(\d\b|[iv]{{1,3}}\b)"):
        level = _ROMAN.get(tech[1].lower(), 0) if tech[1].isalpha() else int(tech[1])
        item = item.but(tech_level=within(level, range(1, 7), "Tech Level"))
    item = _with_weapon(item, line, numbers, calibre)
    if shield := {key: numbers[key] for key in ("attack", "block", "passive") if key in numbers}:
        item = item.but(shield=(item.shield or Shield()).but(**shield))
    qualities |= _other_qualities(line)
    kept = tuple(quality for quality in qualities.values() if quality)
    if len(kept) > MOST_QUALITIES:
        raise Refusal("An item has at most {most} qualities.", most=MOST_QUALITIES)
    return item.but(qualities=kept, **{key: numbers[key] for key in ("load", "armor") if key in numbers})


def _calibre(line: _Line) -> str | None:
    """The English name of the ammunition that the line names. It is empty after `no calibre`."""
    match = line.one("calibre", r"(no )?(?:calib(?:re|er)|kaliber)\b[ :=]*([^,;]*)")
    if not match or match[1]:
        return match and ""
    # The word is also part of some names, as in `Caliber 12 slug`.
    for name in (match[2], match[0], f"Caliber {match[2]}"):
        if listing := listings.one_named(name, [Section.AMMUNITION]):
            return listing.name
    names = map(listings.title, compendium.listings(Section.AMMUNITION).values())
    if guess := near_miss(match[2], names):
        raise Refusal("No calibre '{typed}'. Did you mean {guess}?", typed=match[2].strip(), guess=guess)
    raise Refusal("No calibre '{typed}'. Name ammunition from the books, as in `calibre 9mm`.", typed=match[2].strip())


def _bracketed_qualities(line: _Line) -> dict[str, ItemQuality]:
    """Those with more than one plain figure in brackets, such as `Cloud (5m, 1 round)`. They stay in the name."""
    found = {}
    for match in line.take(rf"({_KNOWN_QUALITY}) ?\((?! ?{_ONE_FIGURE} ?\))(?P<figures>[^()]+)\)"):
        name, figures = _BY_FOLDED_NAME[fold(match[1])], match["figures"].strip()
        if QUALITIES[name].numbered and not re.search("[1-9]", figures):
            raise Refusal("{name} needs a number, as in `{name} 2`.", name=name)
        found[name] = ItemQuality(read_name(f"{name} ({figures})"))
    for match in list(re.finditer(rf"{_PART}([^\W\d][^,;()\d]*?) ?\(([^()]+)\)", line.text)):
        name = match[1]
        if not _NAMES_A_FIGURE.search(name) and not re.search(_KNOWN_QUALITY, fold(name).replace("-", " ")):
            _refuse_near_miss(name)
            found[name] = ItemQuality(read_name(f"{name} ({match[2]})"))
            line.text = line.text.replace(match[0], "", 1)
    return found


def _known_qualities(line: _Line) -> dict[str, ItemQuality | None]:
    found: dict[str, ItemQuality | None] = {}
    for match in line.take(rf"(no |ohne |sans )?({_KNOWN_QUALITY.replace(' ', '[ -]')})\b(?:{_IS}{_ONE_FIGURE} ?\)?)?"):
        name = _BY_FOLDED_NAME[fold(match[2]).replace("-", " ")]
        figure = read_figure(match[3]) if match[3] else Formula()
        if not match[1] and QUALITIES[name].numbered and not figure.fixed:
            raise Refusal("{name} needs a number, as in `{name} 2`.", name=name)
        found[name] = None if match[1] else ItemQuality(name, figure)
    return found


def _with_weapon(item: Item, line: _Line, numbers: dict[str, int], calibre: str | None) -> Item:
    changes: dict[str, object] = {key: numbers[key] for key in ("handling", "rounds", "pool") if key in numbers}
    if calibre is not None:
        changes["calibre"] = calibre
    readers: list[tuple[str, str, Callable[[re.Match[str]], object]]] = [
        ("ranges", rf"{RANGE}{_IS}(\d{{1,5}}) ?m?(?: ?/ ?(\d{{1,5}}) ?m?)?\b", _ranges),
        ("damage", rf"{DAMAGE}{_IS}({_SUM})|({_ONLY_DAMAGE})", lambda match: read_figure(match[1] or match[2])),
        ("harm", rf"({'|'.join(_HARMS)})\b(?! [a-z])", lambda match: _HARMS[match[1].lower()]),
        ("skill", r"(?:\w{3} ?\+ ?)?(melee|brawl|projectiles)\b", lambda match: Skill(match[1].lower())),
    ]
    changes |= {key: read(match) for key, pattern, read in readers if (match := line.one(key, pattern))}
    for part in line.text.split(","):
        if skill := _skill_in(part):
            changes["skill"], line.text = skill, line.text.replace(part, "", 1)
    close = changes.get("skill", item.weapon and item.weapon.skill) in (Skill.MELEE, Skill.BRAWL)
    if changes.get("ranges") == () and not close:
        raise Refusal("A range has two figures, as in `range 10/40`. Only a melee weapon's reach has one.")
    if changes and not item.weapon and (item.shield or item.armor or item.vehicle) and "damage" not in changes:
        raise Refusal("{name} is no weapon. To make it one, give its `damage` too.", name=item.name)
    if changes:
        weapon = (item.weapon or _new_weapon(changes)).but(**changes)
        item = item.but(weapon=weapon, fired=min(item.fired, weapon.rounds))
    if item.weapon and "loaded" in numbers:
        item = item.but(fired=item.weapon.rounds - within(numbers["loaded"], range(item.weapon.rounds + 1), "Loaded"))
    return item


def _new_weapon(given: dict[str, object]) -> Weapon:
    """What the line leaves out follows from what it says."""
    if given.get("harm") in (Harm.MENTAL, Harm.SONIC):
        return Weapon(Skill.DOMINATION, Harm.MENTAL, Formula(1, triggers=True))
    shoots = any(map(given.get, ("ranges", "rounds", "calibre")))
    skill = Skill(str(given.get("skill", Skill.PROJECTILES if shoots else Skill.MELEE)))
    return Weapon(skill, usual_harm(skill))


def _ranges(match: re.Match[str]) -> tuple[int, ...]:
    if not match[2]:
        return ()  # One figure is a melee weapon's reach, which has no rule.
    if int(match[1]) > int(match[2]):
        raise Refusal("The short range comes first, as in `range 10/40`.")
    return int(match[1]), int(match[2])


def _other_qualities(line: _Line) -> dict[str, ItemQuality | None]:
    """What is left over. A name of the table's own is kept for the GM; a near miss or a stray figure is refused."""
    found: dict[str, ItemQuality | None] = {}
    for part in [part.strip(" .:;()|") for part in re.split("[,;]", line.text)]:
        words = [word for word in words_of(part) if word.isalpha() and word not in ("and", "qualities")]
        if not words and any(map(str.isdigit, part)):
            raise Refusal("I cannot tell what '{typed}' is. Name it, as in `damage 9` or `range 10/40`.", typed=part)
        if words and _NEEDS_A_FIGURE.match(words[0]):
            raise Refusal("I cannot read '{typed}'. Write it as in `damage 6+F/2, range 10/40, load 2`.", typed=part)
        if words:
            _refuse_near_miss(" ".join(words))
            name = read_name(part.removeprefix("no "))
            found[name] = None if part.startswith("no ") else ItemQuality(name)
    return found


def _refuse_near_miss(typed: str) -> None:
    if guess := near_miss(typed, [*_BY_FOLDED_NAME.values(), *_KEYWORDS], cutoff=0.8):
        raise Refusal("No quality '{typed}'. Did you mean {guess}?", typed=typed, guess=guess)
