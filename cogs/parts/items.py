"""Items, in one line each."""

from cogs.boundary.text import bold, dotted, escape, signed
from cogs.parts import rolls
from play.terms import target_name, trait_name
from play.words import N_, _
from rules.character import Character
from rules.effect import Effect
from rules.gear import Finds, Formula, Harm, Item, ItemQuality, Weapon
from rules.qualities import QUALITIES

_HARMS = {Harm.MENTAL: N_("mental"), Harm.SONIC: N_("sonic"), Harm.FIRE: N_("fire")}


def item_line(item: Item) -> str:
    """An item in one line: its count, stats, qualities, modifications and state."""
    return dotted(
        [
            counted(item),
            *(_weapon(item, item.weapon) if item.weapon else ()),
            _("armor {n}").format(n=max(0, item.armor - item.wear)) if item.armor else None,
            *_shield_and_vehicle(item),
            *map(quality, item.qualities),
            *map(_modification, item.modifications),
            _("load {n}").format(n=item.load * item.count) if item.load else None,
            _("**damaged by {n}**").format(n=item.wear) if item.wear else None,
            _("**broken**") if item.broken else _("**jammed**") if item.jammed else None,
            _("stowed") if item.stowed else None,
        ]
    )


def quality(named: ItemQuality) -> str:
    """A quality's name, translated if the game has it, and its number if it has one."""
    return (_(named.name) if named.name in QUALITIES else escape(named.name)) + (
        f" {figure(named.figure)}" if named.figure != Formula() else ""
    )


def figure(number: Formula) -> str:
    """A formula as the game writes it, such as `6+F/2`."""
    force = {0: "", 1: "F"}.get(number.force_over, f"F/{number.force_over}")
    return "+".join(filter(None, [str(number.fixed or ""), force, "T" * number.triggers])) or "0"


def load_line(character: Character) -> str:
    """What a character carries against their limit, and the penalty if it is too much."""
    if character.load_limit is None:
        return _("Load {n}").format(n=character.load)
    load = _("Load {n} of {most}").format(n=character.load, most=character.load_limit)
    return (
        f"{load}: " + _("**{n}D on every roll**").format(n=signed(-character.overload)) if character.overload else load
    )


def finds_listed(finds: Finds) -> str:
    """A check's finds as a list, with the money last."""
    return ", ".join([*map(counted, finds.items), *([_("{n:,} money").format(n=finds.money)] if finds.money else [])])


def counted(item: Item) -> str:
    """An item's name in bold, after its count if that is more than one."""
    return (f"{item.count} × " if item.count > 1 else "") + bold(item.name)


def _weapon(item: Item, weapon: Weapon) -> list[str | None]:
    handling = " " + rolls.bonus(weapon.handling, 0, 0) if weapon.handling else ""
    # With no figure of its own, a weapon deals what its Dazed says.
    only_dazes = weapon.damage == Formula() and any(each.name == "Dazed" for each in item.qualities)
    return [
        trait_name(weapon.skill) + (" " + _("{n}D").format(n=weapon.pool) if weapon.pool else handling),
        _(_HARMS[weapon.harm]) if weapon.harm in _HARMS else None,
        None if only_dazes else _("damage {figure}").format(figure=figure(weapon.damage)),
        "{}/{} m".format(*weapon.ranges) if weapon.ranges else None,
        _("{left}/{most} rounds").format(left=item.loaded, most=weapon.rounds) if weapon.rounds else None,
    ]


def _shield_and_vehicle(item: Item) -> list[str]:
    parts = []
    if shield := item.shield:
        figures = map(signed, (shield.attack, shield.block, shield.passive))
        parts.append(_("attack {}D, block {}D, passive {}").format(*figures))
    if vehicle := item.vehicle:
        line = _("handling {handling}D · speed {speed} · damage taken {damage}")
        parts.append(line.format(handling=signed(vehicle.handling), speed=vehicle.speed, damage=vehicle.damage))
    return parts


def _modification(mod: Effect) -> str:
    on = f" ({', '.join(map(target_name, mod.on))})" if mod.on else ""
    return f"{escape(mod.name)} {rolls.bonus(mod.dice, mod.successes, mod.triggers)}{on}"
