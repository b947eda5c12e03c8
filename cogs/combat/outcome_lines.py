"""The lines that tell what came of an attack on one target."""

from collections.abc import Iterator

from cogs.boundary.text import bold, dotted, escape, fill, signed, small
from cogs.parts import rolls
from cogs.parts.wounds import share_term, wound_line
from play.action import Action
from play.words import _
from rules.check import Roll
from rules.damage import Wound
from rules.effect import Purpose
from rules.outcomes import Deviation, Outcome
from rules.table_rules import Rule


def of_outcome(action: Action, outcome: Outcome) -> Iterator[str]:
    """The defense, the verdict, the wound, and whatever else followed."""
    if outcome.defense:
        weapon = escape(outcome.blocked_with.name) if outcome.blocked_with else None
        yield from _other_roll(action, outcome.defense, dotted([_defense_name(outcome.defense), weapon]))
    if not outcome.waiting:
        yield from _verdict(outcome)
    if outcome.counter:
        yield dotted([_("**Counterattack**"), wound_line(outcome.counter)])
        yield from _stun(outcome.counter)
    if outcome.control:
        yield from _other_roll(action, outcome.control, _("keeping control"))
    if outcome.backlash:
        yield dotted([_("**Out of control**"), wound_line(outcome.backlash)])
        yield from _stun(outcome.backlash)
    for name, ego in ((outcome.strike.roll.name, outcome.attacker_ego), (outcome.target.name, outcome.defender_ego)):
        if ego:
            yield fill(_("Discipline: **{name}** regains {n} Ego"), name=name, n=ego)
    if outcome.unready:
        yield small(dotted([escape(outcome.strike.weapon.name), failed_impact(action)]))
    for item in outcome.worn:
        yield small(fill(_("{item} is Sensitive, and loses 1 handling. `/gear repair` mends it."), item=item.name))


def of_deviation(deviation: Deviation) -> str:
    """Where it lands, and the sum that says so."""
    lands = _("**Lands {n} m off**").format(n=deviation.metres) if deviation.metres else _("**Lands on the spot**")
    terms = " + ".join(map(str, deviation.faces))
    terms += " − " + _("triggers {n}").format(n=deviation.triggers) if deviation.triggers else ""
    return dotted([lands, f"{_('Deviation')} {terms}"])


def failed_impact(action: Action) -> str:
    """What too few triggers mean for a weapon with Impact, at this table."""
    if Rule.IMPACT in action.setup.advanced:
        return _("Impact: not ready until an action readies it")
    return _("Impact: not ready next round")


def _verdict(outcome: Outcome) -> Iterator[str]:
    strike, name, wound = outcome.strike, escape(outcome.target.name), outcome.wound
    passive = None if outcome.passive is None else _("Passive Defense {n}").format(n=outcome.passive)
    if wound is None:
        miss = _("No hit") if outcome.defense else _("Miss")
        botch = fill(_("**{name} botches**"), name=strike.roll.name) if strike.roll.result.botches(None) else None
        away = _("{n} m from the blast").format(n=strike.damage.blast) if strike.damage.blast else None
        yield dotted([f"**{miss}**", name, passive, away, botch])
        return
    verdict = _("Caught in the blast") if strike.stray else _("Hit")
    if not (wound.hit.amount or wound.hit.ego):
        yield dotted([f"**{verdict}**", name, passive, _("no damage")])
        return
    yield dotted([f"**{verdict}**", passive, wound_line(wound)])
    if terms := _damage_terms(outcome):
        yield small(terms)
    yield from _stun(wound)


def _stun(wound: Wound) -> Iterator[str]:
    if wound.stun and not wound.after.npc:  # Whether it got past an NPC's armor would tell of that armor.
        yield _("Stun: {n}D on the next action").format(n=signed(-wound.stun))


def _other_roll(action: Action, roll: Roll, purpose: str) -> list[str]:
    return [
        dotted([bold(roll.name), purpose, rolls.dice(roll), rolls.tally(roll.result)]),
        *rolls.with_small_print(action, roll),
    ]


def _defense_name(roll: Roll) -> str:
    if Purpose.BLOCK in roll.purposes:
        return _("Block")
    return _("Dodge") if Purpose.DODGE in roll.purposes else _("Mental Defense")


def _damage_terms(outcome: Outcome) -> str | None:
    damage = outcome.strike.damage
    if outcome.strike.roll.npc and not damage.weapon:  # The card has not been handed the terms.
        return _("{n} m from the blast").format(n=damage.blast) if damage.blast else None
    weapon = _("weapon {n}").format(n=damage.weapon)
    weapon += "".join(
        f" {signed(n)[0]} {label} {abs(n)}"
        for label, n in ((_("Force"), damage.force), (_("salvo") if damage.shot > 0 else _("range"), damage.shot))
        if n
    )
    total = f"({weapon}) × {damage.times}" if damage.times > 1 else weapon
    total += " + " + _("triggers {n}").format(n=damage.triggers) if damage.triggers else ""
    total += f" + {_('Special Damage')} {damage.special}" if damage.special else ""
    total += share_term(damage.effects)
    for label, roll in ((_("dice {faces}"), outcome.damage_dice), (_("Cutting {faces}"), outcome.cuts)):
        total += " + " + label.format(faces=" + ".join(map(str, roll.faces))) if roll else ""
    total += " − " + _("{n} m from the blast").format(n=damage.blast) if damage.blast else ""
    return total if total != _("weapon {n}").format(n=damage.weapon) else None
