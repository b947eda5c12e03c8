"""What differs between two states of a sheet, in Markdown."""

from collections.abc import Iterator

from cogs.boundary.text import dotted, escape
from cogs.characters.cards import origin_name, trait_changes
from cogs.effects.cards import effect_line
from cogs.parts.items import item_line
from play.terms import trait_name
from play.words import N_, _
from rules.character import Character
from rules.gear import Item
from rules.traits import Track

_ORIGINS = {"culture": N_("Culture"), "concept": N_("Concept"), "cult": N_("Cult")}


def main_changes(before: Character, after: Character) -> Iterator[str]:
    """Traits, the items and effects that came or went, XP and money."""
    yield from trait_changes(before, after)
    had, has = _things(before), _things(after)
    yield from (f"+ {escape(name)}" for name, _kind in sorted(has - had))
    yield from (f"− {escape(name)}" for name, _kind in sorted(had - has))
    if before.profile.xp != after.profile.xp:
        yield _("XP {was} → **{now}**").format(was=before.profile.xp, now=after.profile.xp)
    if before.money != after.money:
        yield _("Money {was:,} → {now:,}").format(was=before.money, now=after.money)


def imported_changes(before: Character, after: Character) -> Iterator[str]:
    """All that an import changes. It leaves items, effects and saved rolls in their order, and adds its own last."""
    yield from main_changes(before, after)
    yield from (f"+ ◇ {escape(saved.name)}" for saved in after.saved_rolls[len(before.saved_rolls) :])
    yield from _track_changes(before, after)
    yield from _text_changes(before, after)
    for was, now in zip(before.gear, after.gear, strict=False):
        if was != now:
            yield item_change(was, now)
    for old, new in zip(before.effects, after.effects, strict=False):
        if old != new:
            kind = _("now a Potential") if new.potential != old.potential else None
            yield dotted([f"{effect_line(old)} → {effect_line(new)}", kind])


def item_change(was: Item, now: Item) -> str:
    """Both states of an item, and the differences that its usual line does not show."""
    tech = _("Tech Level {was} → {now}").format(was=was.tech_level, now=now.tech_level)
    return dotted(
        [
            f"{item_line(was)} → {item_line(now)}",
            tech if was.tech_level != now.tech_level else None,
            _("another kind of damage") if was.weapon and now.weapon and was.weapon.harm != now.weapon.harm else None,
        ]
    )


def _things(sheet: Character) -> set[tuple[str, str]]:
    return {(item.name, "item") for item in sheet.gear} | {(effect.name, "effect") for effect in sheet.effects}


def _track_changes(before: Character, after: Character) -> Iterator[str]:
    for track in Track:
        name, was, now = trait_name(track), before.maximum(track), after.maximum(track)
        if was != now:
            yield _("{track} maximum {was} → **{now}**").format(track=name, was=was, now=now)
        if before.marked.get(track) != after.marked.get(track):
            yield f"{name} {before.level(track)} → **{after.level(track)}**"


def _text_changes(before: Character, after: Character) -> Iterator[str]:
    for (label, was), (_label, now) in zip(_texts(before), _texts(after), strict=True):
        if was != now:
            yield f"{label}: {was or '—'} → {now}"


def _texts(sheet: Character) -> list[tuple[str, str]]:
    return [
        *((_(label), origin_name(getattr(sheet.profile, kind))) for kind, label in _ORIGINS.items()),
        (_("Rank"), escape(sheet.profile.rank)),
        (_("Notes"), escape(sheet.profile.notes)),
        (_("Portrait"), escape(sheet.portrait or "")),
    ]
