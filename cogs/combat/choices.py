"""The private cards behind the turn call's Attack and Other action buttons."""

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.text import bold, dotted, escape, fill
from cogs.combat.presses import AttackTarget, ChooseAttack, TakeAction
from cogs.gear.cards import item_line
from cogs.steps import step_of
from play.belongings import weapons
from play.combat import attacks, turns
from play.combat.actions import Act
from play.scene import Scene
from play.words import _
from rules.attack import FULL_COVER, PARTIAL_COVER, range_band
from rules.character import Character

_TARGET_BUTTONS = 10
_OTHER_WEAPONS = 5


def choose_attack(scene: Scene, attacker: Character, press: ChooseAttack) -> Card:
    """A target attacks at once. A weapon or a distance draws this card again."""
    seat = turns.require_up(scene, attacker)
    item = weapons.chosen(attacker, seat, None if press.weapon < 0 else press.weapon)
    assert item.weapon is not None
    distance = seat.usual_distance(item.id) if press.distance < 0 else press.distance
    step = step_of(scene, attacker)
    targets = attacks.possible_targets(scene, attacker)
    rows: list[Row] = [
        [
            Button(who.name, AttackTarget(*step, item.id, distance, who.id), main=who.npc != attacker.npc)
            for who in targets[:_TARGET_BUTTONS]
        ]
    ]
    if further := [(who.name, str(who.id)) for who in targets[_TARGET_BUTTONS:][:LONGEST_MENU]]:
        rows.append(Menu(_("Someone else; /attack reaches everyone"), AttackTarget(*step, item.id, distance), further))
    band = None
    if item.weapon.ranges:
        near, far = item.weapon.ranges
        bands = [
            (_("Up to {n} m").format(n=near), 0),
            (_("Up to {n} m").format(n=far), far),
            (_("Over {n} m").format(n=far), far + 1),
        ]
        band = bands.pop(range_band(item.weapon, distance))[0]
        rows.append([Button(label, ChooseAttack(*step, item.id, metres)) for label, metres in bands])
    others = [other for other in weapons.held(attacker) if other.id != item.id and other.in_use][-_OTHER_WEAPONS:]
    rows.append([Button(_("Use {name}").format(name=other.name), ChooseAttack(*step, other.id)) for other in others])
    question = _("Whom does {name} attack?") if targets else _("{name} has nobody to attack in this fight.")
    return Card(
        [question.format(name=bold(attacker.name)), dotted([item_line(item), band and escape(band)])], rows=rows
    )


def choose_action(scene: Scene, character: Character) -> Card:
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
    buttons = [Button(label, TakeAction(*step_of(scene, character), what, cover)) for label, what, cover in offers]
    return Card([fill(_("What does **{name}** do?"), name=character.name)], rows=[buttons])
