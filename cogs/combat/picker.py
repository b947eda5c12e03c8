"""The private card behind the Attack button. A target's button attacks at once; any other draws the card again."""

import math
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.message import ROW_WIDTH
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.checks import offer_cards
from cogs.combat import manners
from cogs.combat.presses import ChooseAction, ChooseAttack, DescribeAttack, PickTarget, TakeAction
from cogs.parts.items import quality, rounds_left
from cogs.parts.rolls import bonus, dice_count
from cogs.parts.turn_steps import step_of
from cogs.parts.wounds import damage_dealt
from play.action import Action
from play.belongings import weapons
from play.combat import actions, attacks, charges, moves, outlook, targeting
from play.combat.attacks import Plan
from play.combat.circumstances import Manner
from play.combat.outlook import Sighting
from play.rolling.roller import RollOptions
from play.rounds import turns
from play.words import _, some_of
from rules.attack import SWITCH_DICE, range_band
from rules.character import Character
from rules.fight import UNSTATED, Combatant
from rules.gear import Item
from rules.offers import Offer
from rules.outcomes import Act

_BUTTON_ROWS = 3
"""Of a message's five rows, two may be menus."""
_OTHER_WEAPONS = 5
_MOST_TOGGLES = 4
_MODIFIERS = (2, 1, 0, -1, -2)
_A_MODIFIER = "m"
"""Starts the value of a menu entry that is a modifier. The others are manners."""


def after_choice(press: ChooseAttack, choice: str) -> ChooseAttack:
    """The picker's state after an entry of its menu was chosen."""
    if choice.startswith(_A_MODIFIER):
        return replace(press, modifier=int(choice.removeprefix(_A_MODIFIER)))
    return replace(press, manner=choice)


def choose_attack(action: Action, attacker: Character, press: ChooseAttack) -> Card:
    """Ask whom to attack, with each foe's distance and the chance to hit them."""
    seat, step = turns.require_actor(action, attacker), step_of(action, attacker)
    targets = targeting.possible_targets(action, attacker)
    nearest = moves.distance(action, attacker.id, targets[0].id) if targets else None
    item = weapons.chosen(attacker, seat, None if press.weapon < 0 else press.weapon, nearest or 0)
    mob, manner = attacks.mob(action, attacker, item), manners.unpacked(press.manner)
    together = int(bool(press.mob and mob[1:]))
    state = ChooseAttack(*step, item.id, press.distance, together, press.manner, 0, press.modifier, press.ticked)
    switch = _switches(attacker, seat, item, state)
    if hindrance := weapons.hindrance(action, seat, item):
        remedy = actions.remedy_for(item)
        label = _("Reload") if remedy is Act.RELOAD else _("Ready")
        mend = [] if item.broken else [Button(label, TakeAction(*step, remedy, weapon=item.id), main=True)]
        return Card([fill(_(hindrance), name=item.name)], rows=[mend, switch])

    distance = targeting.distance_to(action, seat, item, targets[:1], press.distance)[0] if targets else 0
    band, buttons = _ranges(item, distance, state, measured=nearest is not None)
    if mob[1:]:
        label = _("Alone") if together else _("All {n} together").format(n=len(mob))
        buttons.append(Button(label, replace(state, mob=1 - together)))
    buttons += switch
    free_places = min(_MOST_TOGGLES, (_BUTTON_ROWS - 1) * ROW_WIDTH - len(buttons) - 1)
    offers = () if together else outlook.fitting_effects(action, attacker, item).offers[: max(0, free_places)]
    ticked = state.ticked.ljust(len(offers), "0")[: len(offers)]
    chosen = tuple([offer.case.key for offer, tick in zip(offers, ticked, strict=True) if tick == "1"])
    options = RollOptions(modifier=press.modifier, effects=chosen)
    attack = PickTarget(*step, item.id, press.distance, 0, together, press.manner, press.modifier, ticked)
    describe = DescribeAttack(*astuple(attack))
    buttons = [*_toggles(offers, ticked, state), *buttons, Button(_("Describe it…"), describe)]

    room = ROW_WIDTH * (_BUTTON_ROWS - math.ceil(len(buttons) / ROW_WIDTH))
    plans = [Plan(who.id, item.id, press.distance, manner=manner) for who in targets if who.npc != attacker.npc]
    foes = [outlook.sighting(action, attacker, item, plan, options) for plan in plans[:room]]
    dice, damage = outlook.preview(action, attacker, item, distance, manner, options)
    about = [
        bold(item.name),
        dice_count(dice),
        damage_dealt(damage.hit, damage.dice) if damage.hit.amount or damage.dice else None,
        band,
        _("weapon switch") if seat.switched or weapons.is_a_switch(seat, item) else None,
        *manners.told(action, manner),
        _modifier(press.modifier) if press.modifier else None,
    ]
    lines = [
        _question([who for who, _weapon in (mob if together else mob[:1])], targets),
        dotted(about),
        *_sightings(action, foes),
        *offer_cards.small_print(offers),
        *_weapon_notes(item),
    ]
    entries = manners.choices(action, attacker, item, manner)
    entries += [(_modifier(dice), f"{_A_MODIFIER}{dice}") for dice in _MODIFIERS if dice != press.modifier]
    more = Menu(_("Aim, vision and more"), replace(state, menu=1), entries[:LONGEST_MENU])
    shown = [
        Button(_label(action, attacker, seat, foe), replace(attack, target=foe.target.id), foe.target.can_act)
        for foe in foes
    ]
    return Card(lines, rows=[shown, *_others(action, attacker, targets, foes, attack), buttons, more])


def _question(attackers: list[Character], targets: list[Character]) -> str:
    if not targets:
        question = _("{name} has nobody to attack in this fight.")
    else:
        question = _("Whom do {name} attack?") if attackers[1:] else _("Whom does {name} attack?")
    return question.format(name=some_of([bold(who.name) for who in attackers], 5))


def _weapon_notes(item: Item) -> list[str]:
    """What the line of dice and damage does not say of the weapon."""
    counts_rounds = item.weapon and item.weapon.rounds
    left = rounds_left(item) if counts_rounds else None
    notes = dotted([left, *map(quality, item.qualities)])
    return [small(notes)] if notes else []


def _switches(attacker: Character, seat: Combatant, item: Item, state: ChooseAttack) -> list[Button]:
    """The other weapons and, for a held action, what else it can be. Vision and the modifier outlast a switch."""
    others = [other for other in weapons.held(attacker) if other.id != item.id and not other.broken][-_OTHER_WEAPONS:]
    kept = manners.packed(Manner(vision=manners.unpacked(state.manner).vision))
    buttons = []
    for other in others:
        label = _("Use {name}").format(name=other.name)
        label += f" {bonus(SWITCH_DICE, 0, 0)}" if weapons.is_a_switch(seat, other) else ""
        buttons.append(Button(label, replace(state, weapon=other.id, distance=UNSTATED, mob=0, manner=kept, ticked="")))
    return [*buttons, *([Button(_("Other action"), ChooseAction(attacker.id))] if seat.holding else [])]


def _ranges(item: Item, distance: int, state: ChooseAttack, *, measured: bool) -> tuple[str | None, list[Button]]:
    """The range band that this distance is in, and a button for each other one, unless the field gives the distance."""
    if not (item.weapon and item.weapon.ranges):
        return None, []
    near, far = item.weapon.ranges
    up_to, over = _("Up to {n} m"), _("Over {n} m")
    bands = [(up_to.format(n=near), 0), (up_to.format(n=far), far), (over.format(n=far), far + 1)]
    band, _metres = bands.pop(range_band(item.weapon, distance))
    switch = _("Range: {band}")
    others = [] if measured else bands
    return band, [Button(switch.format(band=label), replace(state, distance=metres)) for label, metres in others]


def _toggles(offers: Sequence[Offer], ticked: str, state: ChooseAttack) -> list[Button]:
    def after_press(at: int) -> str:
        kept = ["0" if offers[at].case.excludes(offer.case) else ticked[place] for place, offer in enumerate(offers)]
        kept[at] = "0" if ticked[at] == "1" else "1"
        return "".join(kept)

    return [
        Button(
            f"{'☑' if ticked[at] == '1' else '☐'} {offer_cards.label(offer)}", replace(state, ticked=after_press(at))
        )
        for at, offer in enumerate(offers)
    ]


def _modifier(dice: int) -> str:
    return _("Modifier {n}").format(n=bonus(dice, 0, 0)) if dice else _("No modifier")


def _sightings(action: Action, foes: list[Sighting]) -> list[str]:
    """Foes with the same distance and chance share a line."""
    alike: dict[str, list[str]] = {}
    for foe in [foe for foe in foes if foe.target.can_act]:
        facts = [
            None if foe.distance is None else f"{foe.distance} m",
            _("out of reach") if foe.gap else None,
            None if foe.chance is None else _("{chance} to hit").format(chance=_percent(foe.chance)),
            _("**also reaches {names}**").format(names=some_of([escape(who.name) for who in foe.friends], 5))
            if foe.friends
            else None,
        ]
        if any(facts):
            alike.setdefault(dotted(facts), []).append(escape(foe.target.name))
    lines = [dotted([", ".join(names), facts]) for facts, names in alike.items()]
    if any(foe.chance is not None and foe.target.can_act for foe in foes):
        hint = (
            _("Before a dodge or block.") if action.is_gm else _("Before a dodge or block, an NPC's shield or effects.")
        )
        lines.append(small(hint))
    return lines


def _percent(share: float) -> str:
    """Only what is certain shows as 0% or 100%."""
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"


def _label(action: Action, attacker: Character, seat: Combatant, foe: Sighting) -> str:
    prospect = charges.prospect(action, attacker, seat, foe.gap) if foe.gap else None
    if prospect is None or not prospect.can_move:
        return foe.target.name
    return (_("Move and attack {name}") if prospect.can_attack else _("Towards {name}")).format(name=foe.target.name)


def _others(
    action: Action, attacker: Character, targets: list[Character], foes: list[Sighting], attack: PickTarget
) -> list[Row]:
    """Friends are in the menu, so that no slip of a finger attacks one."""
    shown, entries = {foe.target.id for foe in foes}, []
    for who in [who for who in targets if who.id not in shown][:LONGEST_MENU]:
        metres = moves.distance(action, attacker.id, who.id)
        entries.append((f"{who.name} ({metres} m)" if metres else who.name, str(who.id)))
    return [Menu(_("Someone else"), attack, entries)] if entries else []
