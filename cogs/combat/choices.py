"""The private cards behind the turn call's Attack and Other action buttons."""

from collections.abc import Callable

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.press import Press
from cogs.boundary.text import bold, dotted, fill, small
from cogs.combat.presses import AttackTarget, ChooseAttack, TakeAction
from cogs.parts.items import item_line
from cogs.parts.rolls import dice_count
from cogs.parts.turn_steps import step_of
from cogs.parts.wounds import damage_dealt
from play.action import Action
from play.belongings import weapons
from play.combat import attacks
from play.rounds import turns
from play.words import _, some_of
from rules.attack import FULL_COVER, PARTIAL_COVER, range_band
from rules.character import Character
from rules.gear import Item
from rules.outcomes import Act

_TARGET_BUTTONS = 10
_OTHER_WEAPONS = 5


def choose_attack(action: Action, attacker: Character, press: ChooseAttack) -> Card:
    """Ask whom to attack. A target's button attacks at once; a weapon, a distance or the mob draws this card again."""
    seat, step = turns.require_up(action, attacker), step_of(action, attacker)
    item = weapons.chosen(attacker, seat, None if press.weapon < 0 else press.weapon)
    others = [other for other in weapons.held(attacker) if other.id != item.id and other.in_use][-_OTHER_WEAPONS:]
    switch = [Button(_("Use {name}").format(name=other.name), ChooseAttack(*step, other.id)) for other in others]
    if hindrance := weapons.hindrance(action, seat, item):
        label, remedy = (_("Reload"), Act.RELOAD) if item.empty and not item.jammed else (_("Ready"), Act.READY)
        mend = [] if item.broken else [Button(label, TakeAction(*step, remedy, weapon=item.id), main=True)]
        return Card([fill(_(hindrance), name=item.name)], rows=[mend, switch])
    distance = seat.usual_distance(item.id) if press.distance < 0 else press.distance
    mob = attacks.mob(action, attacker, item)
    together = int(bool(press.mob and mob[1:]))
    targets = attacks.possible_targets(action, attacker)
    bands = _bands(item)
    band = bands.pop(range_band(item.weapon, distance))[0] if bands and item.weapon else None
    ranges = [Button(label, ChooseAttack(*step, item.id, metres, together)) for label, metres in bands]
    if mob[1:]:
        label = _("Alone") if together else _("All {n} together").format(n=len(mob))
        ranges.append(Button(label, ChooseAttack(*step, item.id, distance, 1 - together)))
    if not targets:
        question = _("{name} has nobody to attack in this fight.")
    else:
        question = _("Whom do {name} attack?") if together else _("Whom does {name} attack?")
    dice, hit = attacks.preview(action, attacker, item, distance)
    lines = [
        question.format(name=some_of([bold(who.name) for who, _weapon in (mob if together else mob[:1])], 5)),
        dotted([bold(item.name), dice_count(dice), damage_dealt(hit), band]),
        small(item_line(item)),
    ]
    rows = _target_rows(attacker, targets, lambda target: AttackTarget(*step, item.id, distance, target, together))
    return Card(lines, rows=[*rows, ranges, switch])


def _target_rows(attacker: Character, targets: list[Character], press: Callable[[int], Press]) -> list[Row]:
    """Friends are in the menu, so that no slip of a finger attacks one."""
    foes = [who for who in targets if who.npc != attacker.npc][:_TARGET_BUTTONS]
    shown = {who.id for who in foes}
    further = [(who.name, str(who.id)) for who in targets if who.id not in shown][:LONGEST_MENU]
    menu = [Menu(_("Someone else; /attack reaches everyone"), press(0), further)] if further else []
    return [[Button(who.name, press(who.id), main=who.can_act) for who in foes], *menu]


def _bands(item: Item) -> list[tuple[str, int]]:
    """The label of each range band, and a distance in it."""
    if not (item.weapon and item.weapon.ranges):
        return []
    near, far = item.weapon.ranges
    up_to, over = _("Up to {n} m"), _("Over {n} m")
    return [(up_to.format(n=near), 0), (up_to.format(n=far), far), (over.format(n=far), far + 1)]


def choose_action(action: Action, character: Character) -> Card:
    """Offer a button for each action that needs no roll."""
    offers = [
        (_("Move"), Act.MOVE, 0),
        (_("Run"), Act.RUN, 0),
        (_("Aim"), Act.AIM, 0),
        (_("Reload"), Act.RELOAD, 0),
        (_("Ready"), Act.READY, 0),
        (_("Partial cover"), Act.COVER, PARTIAL_COVER),
        (_("Full cover"), Act.COVER, FULL_COVER),
        (_("Something else"), Act.OTHER, 0),
    ]
    buttons = [Button(label, TakeAction(*step_of(action, character), what, cover)) for label, what, cover in offers]
    return Card([fill(_("What does **{name}** do?"), name=character.name)], rows=[buttons])
