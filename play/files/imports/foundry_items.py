"""Foundry's items: gear, Potentials, modifiers, and a creature's attacks and defenses."""

import re
from typing import Any

from play.files.imports import printed
from play.files.imports.found import LONGEST_REMINDER, Found, Remark, mapping, number, sequence, snake, text, value_at
from rules.character import Character
from rules.compendium import Section
from rules.effect import Effect, Purpose
from rules.gear import Formula, Harm, Item, ItemQuality, Shield, Vehicle, Weapon
from rules.qualities import QUALITIES
from rules.stacks import pieces_of, stacks
from rules.traits import Attribute, Skill

_MOST_PIECES = 20
"""Of one firearm or vehicle. Each is an item of its own, and more would crowd other gear off the sheet."""
_SECTIONS = {
    "weapon": (Section.WEAPONS,),
    "armor": (Section.ARMOR,),
    "shield": (Section.SHIELDS,),
    "ammunition": (Section.AMMUNITION,),
    "equipment": (Section.EQUIPMENT, Section.AMMUNITION),
    "artifact": (Section.EQUIPMENT,),
    "transportation": (Section.VEHICLES, Section.EQUIPMENT),
}
"""The kinds of item that a pack can hold, and where the compendium lists each."""
_CARRIED = (*_SECTIONS, "attack", "mod", "burn")
_CALIBRES = {
    "14": "14mm",
    "410sh": ".410 shot",
    "410sl": ".410 slug",
    "46x30": "4.6x30mm",
    "556": "5.56x45mm",
    "5x30": "5x30mm Caseless",
    "762": "7.62mm",
    "buckshot": "Caliber 12 buckshot",
    "flechette": "5.56mm HUNTER Flechette",
    "fragger": "Fragger round",
    "hollowPoint": "HF Hollow Point",
    "jacket": "HF Full Jacket",
    "missle": "Missile",
    "rifleBarrel": "Caliber 12 slug",
}
"""Foundry's keys that are not an ammunition's name."""
_OWN_FIELDS = ("name", "weapon", "armor", "shield", "vehicle", "qualities", "load", "tech_level")
_LEARNT = {"potential": Section.POTENTIALS, "legacy": Section.LEGACIES}
_GROUPS = {
    "brawl": (Skill.BRAWL, Harm.PLAIN),
    "armedMelee": (Skill.MELEE, Harm.EDGE),
    "thrown": (Skill.PROJECTILES, Harm.EDGE),
    "projectiles": (Skill.PROJECTILES, Harm.EDGE),
    "handguns": (Skill.PROJECTILES, Harm.BULLET),
    "rifles": (Skill.PROJECTILES, Harm.BULLET),
    "heavy": (Skill.PROJECTILES, Harm.BULLET),
    "sonic": (Skill.DOMINATION, Harm.SONIC),
}
_ACTIONS: dict[str, tuple[str, ...]] = {
    **{str(target): (target,) for target in (*Attribute, *Skill, *Purpose)},
    "action": (Purpose.EVERYTHING,),
    "artifact": (Skill.ARTIFACT_LORE,),
    "a_defense": (Purpose.DODGE, Purpose.BLOCK),
    "p_defense": (Purpose.PASSIVE_DEFENSE,),
}
_QUALITY_NAMES = {snake(name): name for name in QUALITIES}


def fields(record: Any) -> dict[str, Any]:
    """A record's game data, which is under `system` since Foundry 10, and under `data` before."""
    return mapping(value_at(record, "system") or value_at(record, "data"))


def is_gear(record: dict[str, Any]) -> bool:
    """Whether a record of a pack is an item of the Degenesis system that can be carried."""
    kind, system = text(record.get("type")), fields(record)
    return kind in _SECTIONS and ("tech" if kind == "ammunition" else "encumbrance") in system


def read_potential(record: dict[str, Any]) -> Effect:
    """A pack's Potential, with the start of its rules as the reminder."""
    system = fields(record)
    rules = text(system.get("rules"), 4000) or text(system.get("effect"), 4000)
    import html  # Its table of entities takes 0.4 MiB, and few bots ever need it.

    reminder = text(html.unescape(re.sub(r"<[^<>]*>", " ", rules)), LONGEST_REMINDER + 1)
    if len(reminder) > LONGEST_REMINDER:
        reminder = reminder[: LONGEST_REMINDER - 1] + "…"
    return Effect(printed.plain_name(text(record.get("name"))), potential=True, reminder=reminder)


def add_to(found: Found, character: Character, record: Any) -> Character:
    """The character with one of its Foundry items added as gear, an effect or a pool. Any other gets a remark."""
    kind, name, system = text(value_at(record, "type")), text(value_at(record, "name")), fields(record)
    if name and kind in _CARRIED:
        if name.lower() == "blow":  # Everyone has it.
            return character
        if kind == "ammunition" and number(system.get("quantity"), 1) < 1:
            found.remark(Remark.LEFT_OUT, name)
            return character
        if system.get("equipped") is False:
            found.remark(Remark.TAKEN_AS_READY, name)
        item = _as_carried(found, read_item(found, record), system)
        return character.but(gear=(*character.gear, *_pieces(found, item)))
    if name and kind in _LEARNT:
        return printed.with_effect(found, character, _LEARNT[kind], name, system.get("level"))
    if name and kind == "modifier":
        effect = _modifier(found, name, system)
        if not effect.on:
            found.remark(Remark.PROSE_ONLY, effect.name)
        return character.but(effects=(*character.effects, effect))
    if kind == "defense" and (skill := _defense_skill(f"{name} {text(system.get('group'))}".lower())):
        pool = found.bounded(value_at(system, "defense", "D"), 0, 100, name)
        return character.but(pools={**character.pools, skill: pool}) if pool else character
    found.remark(Remark.LEFT_OUT, name or "?")
    return character


def read_item(found: Found, record: dict[str, Any]) -> Item:
    """A Foundry item with its own figures and, if it is a printed one, all else that its listing gives."""
    item = _own_figures(found, record)
    listing = printed.listing_for(item.name, _SECTIONS.get(record["type"], ()))
    known = listing.item if listing else None
    if item.weapon:
        calibre = known.weapon.calibre if known and known.weapon else ""
        item = item.but(weapon=item.weapon.but(calibre=calibre or _calibre(fields(record))))
    if known is None:
        return item
    own = {field: getattr(item, field) for field in _OWN_FIELDS}
    return known.but(effect=known.effect and known.effect.but(name=item.name), **own)


def _calibre(system: dict[str, Any]) -> str:
    key = text(system.get("caliber"))
    ammunition = printed.listing_for(_CALIBRES.get(key, key), [Section.AMMUNITION])
    return ammunition.name if ammunition else ""


def _own_figures(found: Found, record: dict[str, Any]) -> Item:
    kind, name, system = record["type"], text(record.get("name")), fields(record)
    item = Item(
        name,
        qualities=tuple(_quality(each) for each in sequence(system.get("qualities")) if text(value_at(each, "name"))),
        load=found.bounded(system.get("encumbrance"), 0, 100, name),
        tech_level=min(max(number(system.get("tech"), 2), 1), 6),
    )
    if kind == "armor":
        return item.but(armor=found.bounded(system.get("AP"), 0, 50, name))
    if kind == "shield":
        figures = (
            value_at(system, "attack", "D"),
            value_at(system, "defense", "D"),
            value_at(system, "defense", "p_defense"),
        )
        return item.but(shield=Shield(*(found.bounded(figure, -20, 20, name) for figure in figures)))
    if kind == "transportation" and text(system.get("mode")) in ("mount", "vehicle"):
        return item.but(vehicle=Vehicle(), load=0)
    return _armed(found, item, system) if kind in ("weapon", "attack") else item


def _pieces(found: Found, item: Item) -> list[Item]:
    if not stacks(item) and item.count > _MOST_PIECES:
        found.remark(Remark.LEFT_OUT, f"{item.count - _MOST_PIECES} × {item.name}")
        item = item.but(count=_MOST_PIECES)
    return pieces_of(item)


def _as_carried(found: Found, item: Item, system: dict[str, Any]) -> Item:
    item = item.but(count=min(max(number(system.get("quantity"), 1), 1), 9999))
    if not (item.weapon and item.weapon.rounds):
        return item
    loaded = number(value_at(system, "mag", "current"))
    if loaded <= 0:
        found.remark(Remark.TAKEN_AS_LOADED, item.name)
    return item.but(fired=max(0, item.weapon.rounds - loaded)) if loaded > 0 else item


def _armed(found: Found, item: Item, system: dict[str, Any]) -> Item:
    near, far = (found.bounded(value_at(system, "distance", key), 0, 99_999, item.name) for key in ("short", "far"))
    skill, harm = _GROUPS.get(
        text(system.get("group")), (Skill.PROJECTILES, Harm.PLAIN) if far else _GROUPS["armedMelee"]
    )
    own_skill = _ACTIONS.get(snake(text(system.get("primarySkill"))), ("",))[0]
    if isinstance(own_skill, Skill) and harm is not Harm.SONIC:
        skill = own_skill
    if any(quality.name == "Fire Hazardous" for quality in item.qualities):
        harm = Harm.FIRE
    bonus = text(system.get("damageBonus")).upper()
    damage = _figure(bonus if "D" not in bonus else "").but(
        fixed=found.bounded(system.get("damage"), 0, 999, item.name)
    )
    further = {"ego": ["Dazed"] * (harm is not Harm.SONIC), "trauma": ["Fatal"]}.get(text(system.get("damageType")), [])
    if bonus == "D2":  # A formula has no half dice.
        found.remark(Remark.DICE_DAMAGE, item.name)
        further.append("+1d6/2")
    elif "D" in bonus:
        damage = damage.but(dice=2 if bonus.startswith("2") else 1)
    names = {quality.name for quality in item.qualities}
    return item.but(
        qualities=(*item.qualities, *(ItemQuality(name) for name in further if name not in names)),
        weapon=Weapon(
            skill,
            harm,
            damage,
            found.bounded(system.get("handling"), -20, 20, item.name),
            (min(near, far), far) if far else (),
            found.bounded(value_at(system, "mag", "size"), 0, 1000, item.name),
            found.bounded(value_at(system, "attack", "D"), 0, 100, item.name),
        ),
    )


def _figure(typed: str) -> Formula:
    """`12`, `2T`, `F`, `F3` or `T`."""
    if force := re.fullmatch(r"F/?([1-9]?)", typed.upper()):
        return Formula(force_over=int(force[1] or 1))
    return Formula(triggers=True) if typed.upper() == "T" else Formula(min(max(number(typed), 0), 999))


def _quality(quality: dict[str, Any]) -> ItemQuality:
    key = snake(text(quality["name"], 30))
    values = [text(str(value), 12) for each in sequence(quality.get("values")) if (value := value_at(each, "value"))]
    name = _QUALITY_NAMES.get(key)
    figure = _figure(values[0]) if values else Formula()
    whole = not values or (figure != Formula() and not values[1:])
    if name and whole and not QUALITIES[name].ruled_by_gm and (figure.fixed or not QUALITIES[name].numbered):
        return ItemQuality(name, figure)
    # The GM rules on it, or its number is missing: it is only named.
    shown = name or key.replace("_", " ").title()
    if name and QUALITIES[name].numbered and not re.search("[1-9]", "".join(values[:2])):
        return ItemQuality(f"{shown} ?")
    return ItemQuality(f"{shown} ({', '.join(values[:2])})" if values else shown)


def _modifier(found: Found, name: str, system: dict[str, Any]) -> Effect:
    action = snake(text(system.get("action")).rpartition(":")[2])
    amount = found.bounded(system.get("number"), -50, 50, name)
    on = (Purpose.EVERYTHING,) if action == "custom" else _ACTIONS.get(action, ())
    if not (on and amount):
        return Effect(name)
    if action == "custom":
        found.remark(Remark.SITUATIONAL, name)
    kind = {"S": "successes", "T": "triggers"}.get(text(system.get("type")), "dice")
    return Effect(name, on, situational=action == "custom", off=system.get("disabled") is True).but(**{kind: amount})


def _defense_skill(words: str) -> Skill | None:
    keywords = {"mental": Skill.MENTAL_DEFENSE, "ranged": Skill.MOBILITY, "dodge": Skill.MOBILITY, "melee": Skill.MELEE}
    return next((skill for keyword, skill in keywords.items() if keyword in words), None)
