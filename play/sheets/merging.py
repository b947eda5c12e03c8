"""A sheet at the table and the same character in a file, made into one.

A value that the file gives replaces the sheet's, and one that it leaves blank or at 0 does not. XP, money, counts and
levels only rise. Nothing is taken off the sheet, and the state of play stays: wounds, rounds fired, wear, durations.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from play.belongings.gear import MOST_ITEMS
from play.effects import MOST_EFFECTS
from play.files.imports import printed
from play.reading import held_listings
from play.reading.matching import name_key
from play.refusal import Refusal
from play.rolls.saved_rolls import MOST_SAVED
from play.sheets import sheet_limits
from play.sheets.advancement import LONGEST_NOTES
from play.words import N_
from rules import compendium, picks
from rules.character import Character, Profile
from rules.compendium import on_sheets
from rules.effect import Effect, Lasts
from rules.gear import Formula, Item, ItemQuality, Shield, Supply, Weapon
from rules.origins import ORIGINS
from rules.recovery import is_burn
from rules.saved_roll import SavedRoll
from rules.traits import EITHER_OR, Track
from rules.value import Value

Named = TypeVar("Named", bound=Item | ItemQuality | Effect | SavedRoll)
V = TypeVar("V", bound=Value)

_TOO_MANY_ITEMS = N_("With the file's, {name} would carry {n} different items, and the limit is {most}. Drop some.")
_TOO_MANY_EFFECTS = N_("With the file's, {name} would have {n} effects, and the limit is {most}. Remove some.")
_TOO_MANY_SAVED = N_("With the file's, {name} would have {n} saved rolls, and the limit is {most}. Remove some.")


def merged(held: Character, filed: Character) -> Character:
    """The sheet updated from the file, or a refusal if that is past a limit. New items have no id of their own yet."""
    # A passing effect in an export has most likely run out since.
    lasting = [_as_held(held, effect) for effect in filed.effects if effect.lasts is Lasts.ALWAYS]
    lasting = [effect for effect in lasting if not _doubled(held, effect)]
    filed = filed.but(
        gear=tuple(i.but(effect=None) if i.effect and _doubled(held, i.effect) else i for i in filed.gear)
    )
    gear = [item.but(stowed=True) if item.vehicle and held.vehicle else item for item in filed.gear]
    sheet = _with_traits(held, filed).but(
        gear=_joined(held.gear, [item.but(id=0) for item in gear], merged_item),
        money=max(held.money, filed.money),
        dinars=max(held.dinars, filed.dinars),
        effects=_joined(held.effects, lasting, _effect),
        saved_rolls=_joined(held.saved_rolls, filed.saved_rolls, lambda ours, theirs: ours),
        portrait=filed.portrait or held.portrait,
        profile=_profile(held.profile, filed.profile),
    )
    _require_within_limits(held, sheet)
    sheet = on_sheets.with_own_skills(sheet)
    for track in Track:
        if held.npc and track in sheet.raised:  # A stat block's maximum stays as typed, whatever the traits.
            sheet = sheet.with_maximum(track, (filed if track in filed.raised else held).maximum(track))
    return sheet.after_effects_of(held)


def _as_held(held: Character, filed: Effect) -> Effect:
    """A printed effect under the name that the sheet has for it, which may be in another language."""
    listing = compendium.by_id(filed.listed)
    same = held_listings.held(held, listing) if listing else None
    return filed.but(name=same.name) if same else filed


def _doubled(held: Character, filed: Effect) -> bool:
    """Whether the sheet has a printed effect's bonus already, as an effect of its own under another name."""
    if any(effect.listed == filed.listed or (effect.name == filed.name and effect.on) for effect in held.effects):
        return False
    return any(printed.stands_for(effect, filed) for effect in held.effects)


def merged_item(held: Item, filed: Item) -> Item:
    """The item with the stats that the file gives, in the state that play left it in."""
    if filed.weapon and filed.weapon.damage.dice:  # The sheet may have them as a note for the GM.
        held = held.but(qualities=tuple(q for q in held.qualities if q.name != f"+{filed.weapon.damage.dice}d6"))
    weapon = _weapon(held.weapon, filed.weapon)
    return _given(held, filed, "armor", "load", "listed", "kind").but(
        supply=_supply(held.supply, filed.supply),
        effect=_effect(held.effect, filed.effect) if held.effect and filed.effect else held.effect or filed.effect,
        weapon=weapon,
        fired=min(held.fired, weapon.rounds) if weapon else 0,
        shield=_given(held.shield or Shield(), filed.shield, "attack", "block", "passive")
        if filed.shield
        else held.shield,
        vehicle=_given(held.vehicle, filed.vehicle, "handling")
        if held.vehicle and filed.vehicle
        else held.vehicle or filed.vehicle,
        qualities=_joined(held.qualities, filed.qualities, lambda ours, theirs: theirs)
        if held.qualities != filed.qualities
        else held.qualities,
        # A file that gives no Tech Level reads as the default.
        tech_level=held.tech_level if filed.tech_level == Item("").tech_level else filed.tech_level,
        count=max(held.count, filed.count),
        run_out=held.run_out and filed.run_out,
        modifications=_joined(held.modifications, filed.modifications, lambda ours, theirs: ours),
    )


def _given(held: V, filed: V, *fields: str) -> V:
    """With those of these fields that the file does not leave blank."""
    return held.but(**{field: value for field in fields if (value := getattr(filed, field))})


def _joined(held: Sequence[Named], filed: Sequence[Named], merge: Callable[[Named, Named], Named]) -> tuple[Named, ...]:
    """Those on the sheet, each merged with its namesake in the file, and then the rest of the file's."""
    key = name_key([thing.name for thing in held], [thing.name for thing in filed])
    theirs = {key(thing.name): thing for thing in filed}
    ours = {key(thing.name) for thing in held}
    kept = [merge(thing, theirs[key(thing.name)]) if key(thing.name) in theirs else thing for thing in held]
    return (*kept, *(thing for name, thing in theirs.items() if name not in ours))


def _with_traits(held: Character, filed: Character) -> Character:
    # Nobody has both of a pair, so the file's Primal takes the place of the sheet's Focus.
    rivals = {other for pair in EITHER_OR for one, other in (pair, pair[::-1]) if filed.has(one)}
    replaced = {*filed.skills, *filed.pools, *rivals}
    return held.but(
        attributes=held.attributes | {a: n for a, n in filed.attributes.items() if n != held.attribute(a)},
        skills={skill: n for skill, n in held.skills.items() if skill not in replaced} | filed.skills,
        pools={skill: n for skill, n in held.pools.items() if skill not in replaced} | filed.pools,
        raised=held.raised | filed.raised,
    )


def _profile(held: Profile, filed: Profile) -> Profile:
    return _given(held, filed, *ORIGINS, "rank").but(
        notes=_notes(held.notes, filed.notes),
        backgrounds=held.backgrounds | {background: n for background, n in filed.backgrounds.items() if n},
        xp=max(held.xp, filed.xp),
    )


def _notes(held: str, filed: str) -> str:
    """Both texts if there is room, or else the sheet's."""
    if filed in held:
        return held
    both = filed if held in filed else f"{held} / {filed}"
    return both if len(both) <= LONGEST_NOTES else held


def _weapon(held: Weapon | None, filed: Weapon | None) -> Weapon | None:
    if not (held and filed) or held.skill is not filed.skill:
        return filed or held
    damage = held.damage if filed.damage == Formula() else filed.damage
    return _given(held, filed, "harm", "handling", "ranges", "rounds", "pool", "calibre").but(damage=damage)


def _supply(held: Supply | None, filed: Supply | None) -> Supply | None:
    """The doses that were taken stay taken."""
    return filed.but(taken=min(held.taken, max(0, filed.doses - 1))) if held and filed else held or filed


def _effect(held: Effect, filed: Effect) -> Effect:
    if is_burn(held) or held.state:  # Only a GM changes Burn, and only play a poison or a fire.
        return held
    keeps_printed = held.listed and (held.every_bonus == filed.every_bonus or picks.to_pick(filed))
    keeps_own = filed.listed and held.on and not held.listed
    terms = held if filed.bare or keeps_printed or keeps_own else on_sheets.with_terms_of(held, filed)
    return terms.but(level=max(held.level, filed.level), potential=held.potential or filed.potential)


def _require_within_limits(held: Character, sheet: Character) -> None:
    for count, most, message in (
        (len(sheet.gear), MOST_ITEMS, _TOO_MANY_ITEMS),
        (len(sheet.effects), MOST_EFFECTS, _TOO_MANY_EFFECTS),
        (len(sheet.saved_rolls), MOST_SAVED, _TOO_MANY_SAVED),
    ):
        if count > most:
            raise Refusal(message, name=sheet.name, n=count, most=most)
    for was, item in zip(held.gear, sheet.gear, strict=False):
        if item != was and not sheet_limits.valid_item(item):
            raise Refusal(
                "With the file's, {item} of {name} would have too many qualities or modifications. Remove some.",
                item=item.name,
                name=sheet.name,
            )
