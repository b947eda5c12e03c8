"""Reading one item's line, whether it was typed or copied from a profile."""

from play.reading import listings, stats_line
from play.reading.profiles import attacks, belongings
from play.reading.profiles.qualities import read_qualities, starts_with_quality
from play.reading.profiles.text import split
from play.reading.profiles.vocabulary import skill_named
from play.reading.trait_names import words_of
from play.reading.typed import plain_signs
from rules.compendium import Section
from rules.gear import Item
from rules.qualities import bare_name


def with_stats(item: Item, typed: str) -> Item:
    """The item with what the line names changed, and the rest as it was. It refuses what it cannot read.

    A line that starts with a name, as in `Pistol, 7D, Damage 9` or `Coat, Armor 2`, is read as in a profile, and so is
    a quality with brackets in any line. What no profile prints, such as `load 2`, goes to `stats_line`.
    """
    first, *others = parts = split(plain_signs(typed), r"[,;\n]") or [""]
    named = bool(others) and _is_name(item, first, others[0])
    parts = others if named else parts
    printed = [part for part in parts if (_is_printed(part) if named else "(" in part and starts_with_quality(part))]
    if not (named or printed):
        return stats_line.with_stats(item, typed)
    if named and any(attacks.is_figure(part) or skill_named(part) for part in printed):
        found, unread = attacks.read_attack(first, printed, item.weapon)
        item = item.but(weapon=found.weapon, modifications=item.modifications or found.modifications)
        qualities = found.qualities
    else:
        qualities, unread = read_qualities(printed)
    by_name = {bare_name(quality.name): quality for quality in (*item.qualities, *qualities)}
    rest = [*unread, *(part for part in parts if part not in printed)]
    return stats_line.with_stats(item.but(qualities=tuple(by_name.values())), ", ".join(rest))


def _is_name(item: Item, first: str, second: str) -> bool:
    """Otherwise the first part is a figure, a skill or a quality, perhaps of the table's own."""
    if stats_line.is_keyword(first) or skill_named(first) or attacks.is_figure(first) or starts_with_quality(first):
        return False
    listed = listings.loosely_named(first, Section.WEAPONS) or listings.loosely_named(first, Section.ARMOR)
    figures_follow = attacks.is_pool(second) or (" " in first and belongings.is_rating(second))
    return bool(figures_follow or listed or set(words_of(first)) & set(words_of(item.name)))


def _is_printed(part: str) -> bool:
    return attacks.is_figure(part) or starts_with_quality(part) or bool(skill_named(part))
