"""Items, in one line each."""

from cogs.boundary.text import bold, dotted, escape, signed
from cogs.parts import rolls
from cogs.parts.effects import bonuses_text, condition
from play.belongings import ammunition, money
from play.terms import target_name, trait_name
from play.words import N_, _, ngettext
from rules import compendium
from rules.character import Character
from rules.effect import Effect, Lasts
from rules.gear import Currency, Finds, Formula, Harm, Item, ItemQuality, Weapon
from rules.qualities import QUALITIES
from rules.qualities.figures import bare_name

_HARMS = {Harm.MENTAL: N_("mental"), Harm.SONIC: N_("sonic"), Harm.FIRE: N_("fire"), Harm.ELECTRIC: N_("electric")}
_VEHICLE_FIGURES = {
    "max_speed": N_("top speed {n}"),
    "acceleration": N_("acceleration {n}"),
    "brake": N_("braking {n}"),
    "armor": N_("armor {n}"),
    "body": N_("body {n}"),
    "structure": N_("structure {n}"),
    "flesh_wounds": N_("Flesh Wounds {n}"),
    "trauma": N_("Trauma {n}"),
}


def item_line(item: Item, owner: Character | None = None) -> str:
    """An item in one line: its count, figures, modifications and state. With its `owner`, its spare rounds too."""
    return dotted(
        [
            counted(item),
            *figures(item, owner),
            *map(_modification, item.modifications),
            doses_left(item) if item.supply and item.supply.doses > 1 else None,
            _("load {n}").format(n=item.load * item.count) if item.load else None,
            _("**damaged by {n}**").format(n=item.wear) if item.wear else None,
            _("**broken**") if item.broken else _("**jammed**") if item.jammed else None,
            _("stowed") if item.stowed else None,
        ]
    )


def figures(item: Item, owner: Character | None = None) -> list[str]:
    """What an item is and does, a few words at a time."""
    parts = [
        *(_weapon(item, item.weapon) if item.weapon else ()),
        _calibre(item, item.weapon, owner) if item.weapon and item.weapon.calibre else None,
        _("ammunition") if ammunition.is_ammunition(item) else None,
        _("armor {n}").format(n=max(0, item.armor - item.wear)) if item.armor else None,
        *_listed_vehicle(item),
        *_shield_and_vehicle(item),
        *map(quality, item.qualities),
        _("a dose heals {n}").format(n=item.supply.heals) if item.supply and item.supply.heals else None,
        *effect_parts(item),
    ]
    return [part for part in parts if part]


def effect_parts(item: Item) -> list[str]:
    """What an item's effect gives, how long a dose of it lasts, and its reminder."""
    effect = item.effect
    parts = [bonuses_text(effect), _duration(effect), condition(effect.reminder)] if effect else []
    return [part for part in parts if part]


def rounds_left(item: Item) -> str:
    """How many rounds a weapon still holds."""
    return ngettext("{n} round left", "{n} rounds left", item.loaded)


def doses_left(item: Item) -> str | None:
    """How many doses an item has left. None for one that never runs out."""
    return ngettext("{n} dose left", "{n} doses left", item.doses) if item.supply and item.supply.doses else None


def quality(named: ItemQuality) -> str:
    """A quality's name, translated if the game has it, and its figures if it has any."""
    name = bare_name(named.name)
    words = escape(named.name.replace(name, _(name), 1) if name in QUALITIES else named.name)
    return words + (f" {figure(named.figure)}" if named.figure != Formula() else "")


def figure(number: Formula) -> str:
    """A formula as the game writes it, such as `6+F/2` or `8+1d6`."""
    force = {0: "", 1: "F"}.get(number.force_over, f"F/{number.force_over}")
    dice = f"{number.dice}d6" if number.dice else ""
    return "+".join(filter(None, [str(number.fixed or ""), dice, force, "T" * number.triggers])) or "0"


def money_line(character: Character) -> str:
    """A character's Drafts and Dinars, leaving out a currency that they have none of."""
    currencies = [each for each in Currency if money.held(character, each)] or [Currency.DRAFTS]
    return dotted([money.worded(money.held(character, each), each) for each in currencies])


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
    amounts = ((finds.money, Currency.DRAFTS), (finds.dinars, Currency.DINARS))
    scrap = [_("1d6 kg of scrap")] if finds.scrap else []
    return ", ".join([*map(counted, finds.items), *scrap, *(money.worded(n, each) for n, each in amounts if n)])


def counted(item: Item) -> str:
    """An item's name in bold, after its count unless that is one."""
    count = 0 if item.run_out else item.count
    return (f"{count} × " if count != 1 else "") + bold(item.name)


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


def _calibre(item: Item, weapon: Weapon, owner: Character | None) -> str:
    name, spare = escape(ammunition.calibre_name(weapon.calibre)), ammunition.spare(owner, item) if owner else None
    return name if spare is None else _("{calibre} ({n} spare)").format(calibre=name, n=spare)


def _duration(effect: Effect) -> str:
    match effect.lasts:
        case Lasts.ALWAYS:
            return ""
        case Lasts.ONE_ROLL:
            return _("a dose lasts for one roll")
        case Lasts.FIGHT:
            return _("a dose lasts for one fight")
        case Lasts.ROUNDS:
            return ngettext("a use lasts {n} round", "a use lasts {n} rounds", effect.rounds)
        case Lasts.HOURS:
            return ngettext("a dose lasts {n} hour", "a dose lasts {n} hours", effect.hours)


def _listed_vehicle(item: Item) -> list[str]:
    listing = compendium.by_id(item.listed) if item.vehicle else None
    row = listing.row if listing else {}
    return [_(text).format(n=_in_rounds(row[column])) for column, text in _VEHICLE_FIGURES.items() if column in row]


def _in_rounds(cell: str) -> str:
    """A ship takes several rounds to gain or lose one speed level."""
    number, _space, unit = cell.partition(" ")
    return _("1 in {n} rounds").format(n=number) if unit else number


def _shield_and_vehicle(item: Item) -> list[str]:
    parts = []
    if shield := item.shield:
        numbers = map(signed, (shield.attack, shield.block, shield.passive))
        parts.append(_("attack {}D, block {}D, passive {}").format(*numbers))
    if vehicle := item.vehicle:
        line = _("handling {handling}D · speed {speed} · damage taken {damage}")
        parts.append(line.format(handling=signed(vehicle.handling), speed=vehicle.speed, damage=vehicle.damage))
    return parts


def _modification(mod: Effect) -> str:
    on = f" ({', '.join(map(target_name, mod.on))})" if mod.on else ""
    return f"{escape(mod.name)} {rolls.bonus(mod.dice, mod.successes, mod.triggers)}{on}"
