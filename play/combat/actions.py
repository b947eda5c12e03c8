"""The actions that need no roll: moving, aiming, reloading, readying and taking cover."""

from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.belongings import ammunition, weapons
from play.cast import To
from play.combat import events
from play.refusal import Refusal
from play.rounds import turns
from rules import attack as rules
from rules import field
from rules.character import Character
from rules.fight import Combatant
from rules.gear import Item
from rules.outcomes import Act, Done
from rules.table_rules import Rule


class Details(NamedTuple):
    """The optional parts of such an action: which weapon, how far, how much cover, and the user's note."""

    weapon: str | int | None = None
    distance: int | None = None
    cover: int = rules.PARTIAL_COVER
    note: str | None = None


def act(action: Action, who: cast.Who, what: Act, details: Details) -> Done:
    """Take an action that needs no roll, and pay for it in a fight.

    Refuses someone who is not up or has no action left. Only reloading and readying work outside a fight.
    """
    character = cast.controlled(action, who, To.ACT)
    action.note, action.speaker = details.note, character.id
    visibility.shows_presence_of(action, character)
    first_event = len(action.events)
    done = _do(action, character, what, details)
    action.events.insert(first_event, events.of_act(done))
    return done


def remedy_for(item: Item) -> Act:
    """The action that a weapon which cannot be used needs first."""
    return Act.RELOAD if item.empty and not item.jammed else Act.READY


def _do(action: Action, character: Character, what: Act, details: Details) -> Done:
    if what not in (Act.RELOAD, Act.READY):
        turns.require_fight(action)
    short_step = details.distance is not None and details.distance <= rules.FREE_STEP
    moves_freely = what in (Act.MOVE, Act.RUN) and Rule.MOVEMENT in action.setup.advanced
    if moves_freely and short_step:
        cast.require_able(character)
        return Done(character, what, free=True)
    seat = turns.require_action(action, character)
    if what in (Act.RELOAD, Act.READY) and not character.on_paper:
        done = (_reload if what is Act.RELOAD else _ready)(action, character, seat, details.weapon)
    elif seat is None:
        raise Refusal("{name} is not in this fight. `/initiative add` seats them.", name=character.name)
    else:
        seat = _move_freely(character, seat, details.distance) if moves_freely else _stance(seat, what, details.cover)
        action.table.put(turns.require_fight(action).with_seats(seat))
        done = Done(character, what, seat, free=moves_freely)
    if seat and done.free:
        turns.carry_on(action, turns.require_fight(action), seat)
    elif seat:
        turns.pay(action, seat, rolled=False)
    return done


def _stance(seat: Combatant, what: Act, cover: int) -> Combatant:
    match what:
        case Act.MOVE | Act.RUN:
            return seat.but(moving=max(seat.moving, 2 if what is Act.RUN else 1), cover=0, aim=0)
        case Act.AIM:
            return seat.but(aim=seat.aim + 1)
        case Act.COVER:
            return seat.but(cover=cover)
        case _:
            return seat


def _move_freely(character: Character, seat: Combatant, distance: int | None) -> Combatant:
    reach = field.pace(character)
    if distance and distance > reach and not character.on_paper:
        raise Refusal("{name} moves at most {reach} m in a round.", name=character.name, reach=reach)
    if seat.hurried:
        raise Refusal("{name} has already moved this round.", name=character.name)
    return _stance(seat, Act.MOVE, 0).but(hurried=True)


def _reload(action: Action, character: Character, seat: Combatant | None, which: str | int | None) -> Done:
    item = _weapon_meant(character, seat, which, [item for item in weapons.held(character) if item.fired])
    if not item.fired:
        raise Refusal("{name} needs no reloading.", name=item.name)
    item = ammunition.draw(action, character, item, rules.reloaded(item, character, at_leisure=seat is None))
    weapons.store(action, character, item)
    minutes = rules.plan_reload(item, character).minutes
    if minutes and seat:
        refusal = Refusal(
            "Reloading {name} takes {n} minutes, which is too long for a fight.", name=item.name, n=minutes
        )
        action.overrule(refusal, f"reload:{character.id}:{item.id}")
    return Done(character, Act.RELOAD, seat, item, minutes=minutes)


def _ready(action: Action, character: Character, seat: Combatant | None, which: str | int | None) -> Done:
    """Clearing a jam or readying after Impact is an action. Drawing is free, but weighs on the next one."""
    held = weapons.held(character)
    fight = action.fight
    # A seat keeps the entries of past rounds, which hinder nothing.
    entries = seat.unready.items() if seat else ()
    unready = {key: when for key, when in entries if fight and (when >= fight.round or when == rules.UNTIL_READIED)}
    needy = [item for item in held if item.jammed or item.id in unready]
    needy = needy or [item for item in held if item.stowed]
    item = _weapon_meant(character, seat, which, needy)
    hindered = item.jammed or item.id in unready
    if not (hindered or item.stowed):
        raise Refusal("{name} is ready.", name=item.name)
    weapons.store(action, character, item.but(jammed=False, stowed=False))
    if seat:
        in_hand = item.id if weapons.fills_the_hands(item) else seat.in_hand
        unready = {key: when for key, when in unready.items() if key != item.id}
        turns.change_seat(action, seat.id, unready=unready, in_hand=in_hand, switched=not hindered)
    return Done(character, Act.READY, action.seat(character.id), item, free=bool(seat and not hindered))


def _weapon_meant(character: Character, seat: Combatant | None, which: str | int | None, needy: list[Item]) -> Item:
    """The one named or else the usual one, unless only others need the action."""
    item = weapons.chosen(character, seat, which)
    return needy[0] if which is None and needy and item not in needy else item
