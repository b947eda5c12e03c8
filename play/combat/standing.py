"""Whether a target is asked to defend, or answers by a standing order."""

from play import cast
from play.action import Action
from play.cast import To
from play.events import EventType
from play.terms import DEFENSES
from play.words import N_, _
from rules.attack import Attack
from rules.character import Character, Defense
from rules.fight import Combatant
from rules.gear import Item

STANDING_DEFENSE = EventType(
    "standing_defense",
    N_("The standing answer of {who} to an attack is now {how}."),
    how=lambda code: _(DEFENSES[Defense(code)]),
)


def set_standing(action: Action, who: cast.Who, how: Defense) -> Character:
    """Set how a character answers every attack from now on. An NPC's copies in the fight get it too."""
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    action.events.append(STANDING_DEFENSE(who=character, how=how.value))
    return cast.change_with_copies(action, character, lambda sheet: sheet.but(defends=how, orders_wait=False))


def is_to_be_asked(action: Action, attack: Attack) -> bool:
    """Whether a waiting attack still needs an answer from its target's player or a GM."""
    target = action.characters.get(attack.target.character or 0)
    if target is None:
        return False
    if attack.strike.on_the_mind:  # For a mental attack, someone must give the pool from a paper sheet.
        return True
    seat = action.seat(target.id)
    able = can_defend(target, seat if attack.fight and seat and seat.rolled else None)
    return able and answer(action, target, attack.strike.weapon, late=False) is Defense.ASK


def can_defend(target: Character, seat: Combatant | None) -> bool:
    """Whether someone is able to dodge or block, and has an action for it where those are counted."""
    return target.can_act and (seat is None or seat.actions_left > 0)


def defends_by_order(action: Action, target: Character, item: Item) -> bool:
    """Whether the bot would at once roll a dodge or a block for a target who is hit with this weapon."""
    able = can_defend(target, action.seat(target.id))
    return able and answer(action, target, item, late=False) in (Defense.DODGE, Defense.BLOCK)


def answer(action: Action, target: Character, item: Item, *, late: bool) -> Defense:
    """How a target answers this weapon's attack unasked, or ASK. `late` if they are not waited for any more."""
    can_ask = not (late or target.npc or action.away(target.owner))
    order = target.defends if late or cast.orders_apply(action, target) else None
    cannot_block = order is Defense.BLOCK and not (item.weapon and item.weapon.close)
    if order is None or cannot_block or (order is Defense.ASK and not (can_ask or (target.npc and not late))):
        return Defense.ASK if can_ask else Defense.PASSIVE
    return order
