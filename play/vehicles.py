"""Vehicles and mounts. They are gear, so they are given and dropped like any item."""

from db.journal import Named
from play import cast
from play.action import Action
from play.belongings import armoury, gear
from play.belongings.gear import Owned
from play.cast import To
from play.combat import defenses
from play.events import EventType
from play.reading.typed import read_name
from play.refusal import Refusal
from play.rolling.roller import Roller, RollOptions
from play.rolls import open_rolls, opposed
from play.rolls.events import roller_of
from play.rolls.open_rolls import Answer
from play.rolls.opposed import Opposition
from play.rounds import turns
from play.words import N_
from rules import compendium
from rules.character import Character
from rules.effect import Purpose
from rules.gear import Item, Vehicle
from rules.open_roll import Opposed
from rules.outcomes import Ramming
from rules.qualities import Hit
from rules.traits import Skill

RAMMING_DAMAGE = 5
"""For each speed level."""

ADDED = EventType("vehicle_added", N_("{who} gets {vehicle} as a vehicle or mount."))
CHANGED = EventType(
    "vehicle_set", N_("{who} is on {vehicle}, with speed {speed}, handling {handling} and {damage} damage taken.")
)
CHASE = EventType("chase", N_("{who} starts a chase against {rival}."))
RAMMED = EventType(
    "rammed", N_("{who} rams {target} with {vehicle} for {n} damage."), N_("{who} rams {target} for {n} damage.")
)
RAM_MISSED = EventType(
    "ram_missed",
    N_("{who} tries to ram {target} with {vehicle} and misses."),
    N_("{who} tries to ram {target} and misses."),
)


def add(action: Action, who: cast.Who, name: str, handling: int | None, speed: int) -> Owned:
    """Give a character a vehicle or mount, known or new. Refuses someone else's character, and one with no sheet."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    item = armoury.known(action, name)
    if not (item and item.vehicle):
        item = Item(read_name(name), vehicle=Vehicle())
    assert item.vehicle is not None
    _require_speed(item, speed)
    item = item.but(vehicle=Vehicle(item.vehicle.handling if handling is None else handling, speed))
    action.events.append(ADDED(who=character, vehicle=item.name))
    return gear.equip(action, character, *gear.with_bill(action, character, [item]))


def _require_speed(item: Item, speed: int) -> None:
    listing = compendium.by_id(item.listed)
    if listing and speed > (most := int(listing.row.get("max_speed", speed))):
        raise Refusal("The top speed of {name} is {most}.", name=item.name, most=most)


def change(action: Action, who: cast.Who, name: str | None, figures: dict[str, int | None]) -> Owned:
    """Set the figures of the vehicle in use, or of a named one, which they get into. Refuses any other item."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    item = gear.find(character, name) if name else _ridden(character)
    if not item.vehicle:
        raise Refusal("{name} is no vehicle or mount.", name=item.name)
    given = {key: n for key, n in figures.items() if n is not None}
    _require_speed(item, given.get("speed", 0))
    now = item.vehicle.but(**given)
    action.events.append(
        CHANGED(who=character, vehicle=item.name, speed=now.speed, handling=now.handling, damage=now.damage)
    )
    return gear.change_item(
        action, character, item, lambda own: own.but(vehicle=own.vehicle and own.vehicle.but(**given), stowed=False)
    )


def chase(action: Action, answer: Answer, against: Opposition) -> Opposed:
    """Start an opposed Navigation roll in which speed counts. Refuses someone who is on no vehicle or mount."""
    _ridden(cast.controlled(action, answer.who, To.ACT))
    roll = opposed.start(action, Skill.NAVIGATION, answer, against, (Purpose.DRIVING, Purpose.CHASE))
    action.events.insert(0, CHASE(who=roller_of(roll.first), rival=open_rolls.named(action, roll.opponent)))
    return roll


def ram(action: Action, who: cast.Who, target_name: str, options: RollOptions) -> Ramming:
    """Roll Navigation against the vehicle's speed; a success harms the target and the vehicle.

    Refuses a driver with no vehicle, one that stands still, and in a fight someone who cannot act now.
    """
    driver, target = cast.controlled(action, who, To.ACT), cast.anyone(action, target_name)
    item = _ridden(driver)
    assert item.vehicle is not None
    speed = item.vehicle.speed
    if not speed:
        raise Refusal("{name} stands still. `/vehicle set` gives it a speed.", name=item.name)
    if target.id == driver.id:
        raise Refusal("{name} cannot ram themselves.", name=driver.name)
    target = cast.revealed(action, target)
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
        ramming = Ramming(roll, item, target, wound)
        _record(action, ramming)  # Before the action is paid for, which may end the round.
    return ramming


def _record(action: Action, ramming: Ramming) -> None:
    roll, vehicle, target, wound = ramming
    kind, damage = (RAMMED, wound.hit.amount) if wound else (RAM_MISSED, None)
    who = Named(roll.name, roll.character or 0)
    if roll.npc:
        action.events.append(kind({"vehicle": vehicle.name}, who=who, target=target, n=damage))
    else:
        action.events.append(kind(who=who, target=target, vehicle=vehicle.name, n=damage))


def _ridden(character: Character) -> Item:
    if character.vehicle is None:
        raise Refusal("{name} is on no vehicle or mount. `/vehicle add` gives them one.", name=character.name)
    return character.vehicle
