"""Reading what a user's own effect does: its bonus, what it applies to, and how long it lasts."""

import re
from typing import NamedTuple

from play.reading.matching import fold
from play.reading.trait_names import read_trait, split_list
from play.reading.typed import LARGEST_MODIFIER, plain_signs, within
from play.refusal import Refusal
from play.terms import PURPOSES, STATS, target_name
from play.words import _
from rules.effect import Effect, Lasts, Purpose, Stat
from rules.traits import Background, Track

FIGHT_STATS = (Stat.ARMOR, Stat.DAMAGE)
TRACK_STATS = tuple(Stat(f"{track}_{what}") for what in ("maximum", "each_round") for track in Track)
OWN_STATS = (*FIGHT_STATS, *TRACK_STATS)
"""The stats that a user's own effect can change."""

_BONUS = re.compile(r"([+-]?) *(\d{1,4}) *(d6?|w6?|dice|die|s|success(?:es)?|t|triggers?)?(?![a-z\d]) *(?:,|and)? *")
_OTHER_TARGETS: dict[str, tuple[str, ...]] = {
    "all": (Purpose.EVERYTHING,),
    "attack": (Purpose.ATTACK,),
    "passive": (Purpose.PASSIVE_DEFENSE,),
    "active defense": (Purpose.DODGE, Purpose.BLOCK),
}


class EffectSettings(NamedTuple):
    """What a user says of an effect. None keeps what the sheet or the ready-made effect has."""

    bonus: str | None = None
    on: str | None = None
    level: int | None = None
    situational: bool | None = None
    lasts: Lasts | None = None
    rounds: int | None = None


def with_terms(effect: Effect, terms: EffectSettings) -> Effect:
    """The effect as a user's options leave it. A bonus or a target makes it their own, without what was printed."""
    if terms.bonus is not None or terms.on is not None:
        printed = {"bonuses": (), "when": "", "reminder": "", "listed": ""}
        effect = effect.but(included=False, **printed)
    if terms.situational is not None and effect.bonuses:
        raise Refusal("{name} has its printed conditions. Give `bonus` and `on` to make it your own.", name=effect.name)
    if terms.bonus is not None:
        effect = effect.but(**read_bonus(terms.bonus))
    if terms.on is not None:
        effect = effect.but(on=read_targets(terms.on, OWN_STATS))
    if terms.rounds and terms.lasts:
        raise Refusal("`rounds` and `lasts` disagree. Give one of them.")
    if lasts := Lasts.ROUNDS if terms.rounds else terms.lasts:
        effect = effect.but(lasts=lasts, rounds=terms.rounds or 0)
    if terms.situational is not None:
        effect = effect.but(situational=terms.situational)
    has_bonus = bool(effect.dice or effect.successes or effect.triggers or effect.counts_as)
    if has_bonus and not effect.on:
        raise Refusal("What does it apply to? Give `on`: a skill, an attribute, Initiative, attacks or everything.")
    if effect.on and not has_bonus:
        raise Refusal("What does it add? Give `bonus`, such as +2D, +1S or +1T.")
    _require_workable(effect)
    return effect.but(level=terms.level or effect.level)


def _require_workable(effect: Effect) -> None:
    for stat in [target for target in effect.on if target in OWN_STATS]:
        if effect.successes or effect.triggers:
            raise Refusal("A bonus on {name} is a plain number, such as +2.", name=target_name(stat))
        if effect.lasts is Lasts.ONE_ROLL or (effect.situational and stat not in FIGHT_STATS):
            raise Refusal(
                "A bonus on {name} belongs to no single roll. Use `rounds` or `/effect switch`.", name=target_name(stat)
            )


def read_bonus(typed: str) -> dict[str, int]:
    """A bonus such as `+2D +1T`, as an Effect's `dice`, `successes` and `triggers`. Refuses any other text."""
    text, bonus, at = plain_signs(typed).strip().lower(), {"dice": 0, "successes": 0, "triggers": 0}, 0
    while at < len(text):
        match = _BONUS.match(text, at)
        if not match:
            raise Refusal(
                "A bonus is written as +2D, +1S or +1T (dice, successes, triggers), not '{typed}'.", typed=typed
            )
        kind = {"s": "successes", "t": "triggers"}.get((match[3] or "d")[0], "dice")
        allowed = range(-LARGEST_MODIFIER, LARGEST_MODIFIER + 1)
        bonus[kind] = within(bonus[kind] + int(match[1] + match[2]), allowed, _("A bonus"))
        at = match.end()
    return bonus


def read_targets(typed: str, stats: tuple[Stat, ...] = ()) -> tuple[str, ...]:
    """The skills, attributes, purposes and `stats` in a typed list. Refuses tracks, backgrounds and unknown names."""
    return tuple(dict.fromkeys(target for part in split_list(typed) for target in _read_target(part, stats)))


def _read_target(typed: str, stats: tuple[Stat, ...]) -> tuple[str, ...]:
    wanted = fold(typed).replace("_", " ").replace("defence", "defense").replace("armour", "armor")
    words: dict[str, str] = {**{purpose: PURPOSES[purpose] for purpose in Purpose}, **{s: STATS[s] for s in stats}}
    named = {fold(name): (target,) for target, word in words.items() for name in (word, _(word))}
    if found := (_OTHER_TARGETS | named).get(wanted):
        return found
    if wanted == "defense":
        raise Refusal("Which defense? Active Defense, Dodge, Block, Passive Defense or Mental Defense.")
    trait = read_trait(typed)
    if isinstance(trait, Track) and stats:
        maximum, each_round = (target_name(f"{trait}_{what}") for what in ("maximum", "each_round"))
        raise Refusal("Which is it: {one} or {other}?", one=maximum, other=each_round)
    if isinstance(trait, Track | Background):
        raise Refusal("An effect changes rolls, not tracks. `/character set` changes a maximum.")
    return (trait,)
