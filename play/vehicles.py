"""Vehicles and mounts. They are gear, so they are given and dropped like any item."""

from play import cast
from play.action import Action
from play.belongings import gear
from play.belongings.gear import Owned
from play.cast import To
from play.combat import defenses
from play.reading.typed import read_name
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import opposed
from play.rolls.open_rolls import Answer
from play.rolls.opposed import Opposition
from play.rounds import turns
from rules.character import Character
from rules.effect import Purpose
from rules.gear import Item, Vehicle
from rules.open_roll import Opposed
from rules.outcomes import Ramming
from rules.qualities import Hit
from rules.traits import Skill

RAMMING_DAMAGE = 5
"""For each speed level."""


def add(action: Action, who: cast.Who, name: str, handling: int, speed: int) -> Owned:
    return gear.equip(
        action,
        cast.controlled(action, who, To.EDIT, needs_sheet=True),
        Item(read_name(name), vehicle=Vehicle(handling, speed)),
    )


def change(action: Action, who: cast.Who, name: str | None, figures: dict[str, int | None]) -> Owned:
    """Naming a vehicle gets into it."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    item = gear.find(character, name) if name else _ridden(character)
    if not item.vehicle:
        raise Refusal("{name} is no vehicle or mount.", name=item.name)
    given = {key: n for key, n in figures.items() if n is not None}
    return gear.change_item(
        action, character, item, lambda own: own.but(vehicle=own.vehicle and own.vehicle.but(**given), stowed=False)
    )


def chase(action: Action, answer: Answer, against: Opposition) -> Opposed:
    _ridden(cast.controlled(action, answer.who, To.ACT))
    return opposed.start(action, Skill.NAVIGATION, answer, against, (Purpose.DRIVING, Purpose.CHASE))


def ram(action: Action, who: cast.Who, target_name: str, options: RollOptions) -> Ramming:
    driver, target = cast.controlled(action, who, To.ACT), cast.anyone(action, target_name)
    item = _ridden(driver)
    assert item.vehicle is not None
    speed = item.vehicle.speed
    if not speed:
        raise Refusal("{name} stands still. `/vehicle set` gives it a speed.", name=item.name)
    if target.id == driver.id:
        raise Refusal("{name} cannot ram themselves.", name=driver.name)
    with (
        Roller(action, options) as roller,
        turns.costing_an_action(action, turns.require_action(action, driver)) as ego_dice,
    ):
        roll = roller.roll(driver, Skill.NAVIGATION, speed, ego_dice, [Purpose.DRIVING])
        wound = None
        if roll.result.passes(speed):
            item = item.but(vehicle=item.vehicle.but(damage=item.vehicle.damage + speed))
            action.table.put(action.characters[driver.id].with_item(item))
            wound = defenses.hurt(action, target, Hit(RAMMING_DAMAGE * speed))
    return Ramming(roll, item, target, wound)


def _ridden(character: Character) -> Item:
    if character.vehicle is None:
        raise Refusal("{name} is on no vehicle or mount. `/vehicle add` gives them one.", name=character.name)
    return character.vehicle
