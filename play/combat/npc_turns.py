"""The NPCs' turn as one step: what each of them would do, the GM's changes to that, and carrying it all out."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from play import cast, visibility
from play.action import Action
from play.belongings import armoury, weapons
from play.combat import actions, attacks, blasts, free_attacks, moves, targeting
from play.combat.actions import Details
from play.combat.attacks import Plan
from play.combat.moves import Moved
from play.events import EventType
from play.refusal import Refusal
from play.rounds import paper, turns
from play.words import N_
from rules import field
from rules.attack import Attack, FreeAttack, plan_reload
from rules.character import Character, Defense
from rules.effect import Purpose
from rules.fight import Combatant, Orders
from rules.gear import BLOW, MELEE_REACH, Item
from rules.outcomes import Act, Assault, Done

ORDERED = EventType("npc_orders", N_("The GM changes what {who} will do."))
_MOST_FREE_ATTACKS = 5
"""That one NPC makes in a row. Each has fewer dice, but added triggers could keep them coming."""

Deed = Assault | Done | Moved


class NextAction(Enum):
    """What an NPC does next."""

    ATTACK = auto()
    MOVE = auto()
    RELOAD = auto()
    READY = auto()
    WAIT = auto()
    BY_HAND = auto()
    """The bot lacks what it would need, so the NPC keeps its turn for the GM to play."""


class Intent(NamedTuple):
    """An NPC's next step. One with no sheet has an `item` only if a known weapon was named for it."""

    npc: Character
    step: NextAction
    target: Character | None = None
    item: Item | None = None
    metres: int | None = None


def npcs_up(action: Action, token: int) -> list[Character]:
    """The NPCs who have this turn, in their order. Refuses a player, and a button from an earlier turn."""
    action.require_gm()
    up = [action.characters[who] for who in turns.require_turn(action, token).up]
    return [who for who in up if who.npc and who.can_act]


def intent(action: Action, npc: Character) -> Intent:
    """What an NPC who is up does next: as the GM has ordered, and otherwise as the bot suggests."""
    seat = action.seat(npc.id)
    assert seat is not None
    orders = seat.orders or Orders()
    if orders.skip or (npc.hidden and not seat.orders):
        return Intent(npc, NextAction.WAIT)
    has_figures = not npc.on_paper or (seat.typed_damage and paper.last_pool(action, npc.id, Purpose.ATTACK))
    if not has_figures or _must_defend_first(action, npc):
        return Intent(npc, NextAction.BY_HAND)
    item = armoury.known(action, seat.typed_damage) if npc.on_paper else _weapon(npc, seat, orders, 0)
    target = _target(action, npc, seat, orders, item)
    if target is None:
        return Intent(npc, NextAction.WAIT)
    metres = moves.distance(action, npc.id, target.id)
    item = item if npc.on_paper else _weapon(npc, seat, orders, metres or 0)
    if item and orders.weapon != item.id and blasts.friends_at_risk(action, npc, item, target):
        if npc.on_paper:
            return Intent(npc, NextAction.BY_HAND)
        unsafe = [each for each in weapons.held(npc) if blasts.friends_at_risk(action, npc, each, target)]
        item = _weapon(npc, seat, orders, metres or 0, unsafe)
    return Intent(npc, _step(action, npc, seat, item, metres), target, item, metres)


def order(action: Action, token: int, who: int, **changes: int | None) -> None:
    """Change fields of the `Orders` of an NPC who is up or, with 0, of all in sight. No change takes them back."""
    up = npcs_up(action, token)
    npcs = [npc for npc in up if npc.id == who or not (who or npc.hidden)]
    if not npcs:
        raise Refusal("That NPC no longer has the turn.")
    visibility.keep_secret(action)
    action.events.append(ORDERED(who=npcs))
    for npc in npcs:
        old = turns.require_up(action, npc).orders or Orders()
        turns.change_seat(action, npc.id, orders=old.but(**changes) if changes else None)


def resolve(action: Action, token: int, *, hidden_too: bool) -> tuple[list[Deed], list[Character]]:
    """Let the NPCs who are up use their actions, and end their turns. Gives what they did, and who only waited.

    Those who need the GM's hand keep the turn, and so do hidden ones with no orders, unless `hidden_too`. Refuses if
    that leaves nobody.
    """
    npcs, round_token = npcs_up(action, token), turns.require_fight(action).round_token
    action.roll_unasked()
    played: dict[int, list[Deed]] = {}
    for npc in npcs:
        seat = _seat_if_up(action, npc, round_token)
        if seat and (hidden_too or seat.orders or not npc.hidden):
            played[npc.id] = list(_play(action, npc, seat, round_token))
    still_up = [action.characters[npc.id] for npc in npcs if npc.id in played and _seat_if_up(action, npc, round_token)]
    ending = [npc for npc in still_up if not _keeps_the_turn(action, npc)]
    deeds = [deed for own in played.values() for deed in own]
    if not (deeds or ending):
        raise Refusal("These NPCs need you to play them: use their own buttons on the turn call.")
    if ending:  # All at once, or the log would count out the hidden.
        action.events.append(turns.TURN_ENDED(who=ending))
        turns.move_on(action, turns.require_fight(action).with_turn_over(*(npc.id for npc in ending)))
    return deeds, [npc for npc in ending if not played[npc.id]]


def _play(action: Action, npc: Character, first: Combatant, round_token: int) -> Iterator[Deed]:
    """Use an NPC's actions. Its intent is found anew for each, since its target may have fallen or come in reach."""
    # One who is set to dodge or block keeps an action for that, unless it is the only one.
    kept = int(first.actions_left > 1 and npc.defends not in (None, Defense.PASSIVE))
    while seat := _seat_if_up(action, npc, round_token):
        if offer := _offer(action, npc):
            if offer.waits_for:
                return
            if free := _free_attack(action, offer):
                yield free
                continue
        next_up = intent(action, action.characters[npc.id])
        if seat.actions_left <= kept or next_up.step in (NextAction.WAIT, NextAction.BY_HAND):
            return
        cast.revealed(action, next_up.npc)
        yield _take(action, next_up)


def _take(action: Action, meant: Intent) -> Deed:
    assert meant.target is not None
    who, weapon = meant.npc.id, meant.item.id if meant.item and not meant.npc.on_paper else None
    match meant.step:
        case NextAction.ATTACK:
            return attacks.attack(action, who, Plan(meant.target.id, weapon))
        case NextAction.MOVE:
            return moves.move(action, who, meant.target.id)
        case _:
            return actions.act(
                action, who, Act.RELOAD if meant.step is NextAction.RELOAD else Act.READY, Details(weapon)
            )


def _free_attack(action: Action, offer: FreeAttack) -> Assault | None:
    """Take an NPC's free attack or, with nobody left to strike, let it lapse."""
    npc = action.characters[offer.attacker]
    meant = intent(action, npc)
    armed = meant.item is not None and meant.item.id == offer.weapon
    if meant.step is NextAction.ATTACK and meant.target and armed and offer.chain <= _MOST_FREE_ATTACKS:
        return attacks.free_attack(action, offer.id, None if meant.target.id == offer.target else meant.target.id)
    free_attacks.lapse(action, npc)
    return None


def _keeps_the_turn(action: Action, npc: Character) -> bool:
    return bool(_offer(action, npc)) or intent(action, action.characters[npc.id]).step is NextAction.BY_HAND


def _offer(action: Action, npc: Character) -> FreeAttack | None:
    turn = turns.require_fight(action).turn_token
    return next((o for o in action.table.all(FreeAttack).values() if o.attacker == npc.id and o.turn == turn), None)


def _seat_if_up(action: Action, npc: Character, round_token: int) -> Combatant | None:
    same_round = turns.require_fight(action).round_token == round_token
    return turns.seat_if_up(action, action.characters.get(npc.id)) if same_round else None


def _must_defend_first(action: Action, npc: Character) -> bool:
    return any(attack.open and attack.target.character == npc.id for attack in action.table.all(Attack).values())


def _target(action: Action, npc: Character, seat: Combatant, orders: Orders, item: Item | None) -> Character | None:
    """An NPC's target: the one ordered; or else its last, unless only another is in reach; or else the nearest."""
    standing = {who.id: who for who in targeting.possible_targets(action, npc) if who.can_act}
    if orders.target in standing:
        return standing[orders.target]
    fight = turns.require_fight(action)
    foes = [other for other in fight.combatants if other.id in standing and not other.npc]
    in_reach = [foe for foe in foes if not _falls_short(item, field.distance(seat, foe))]
    last = seat.last_attack.target if seat.last_attack else 0
    if last in standing and (last in [foe.id for foe in in_reach] or not in_reach or standing[last].npc):
        return standing[last]

    def remoteness(foe: Combatant) -> tuple[bool, int, bool, int]:
        # Among foes who are as near, NPCs spread out.
        metres = field.distance(seat, foe)
        upon = [
            o for o in fight.combatants if o.npc and foe.id == (o.facing or (o.last_attack and o.last_attack.target))
        ]
        return metres is None, metres or 0, seat.facing != foe.id, len(upon)

    nearest = min(in_reach or foes, key=remoteness, default=None)
    return standing[nearest.id] if nearest else None


def _weapon(npc: Character, seat: Combatant, orders: Orders, metres: int, ruled_out: Sequence[Item] = ()) -> Item:
    """An NPC's weapon: the one ordered, or else its usual one unless only another reaches. The Blow comes last."""
    usable = [item for item in weapons.held(npc) if not (item.broken or item.encoded_for or _takes_minutes(item, npc))]
    if ordered := [item for item in usable if item.id == orders.weapon]:
        return ordered[0]
    usual, usable = weapons.usual(npc, seat).id, [item for item in usable if item not in ruled_out]

    def drawbacks(item: Item) -> tuple[bool, ...]:
        no_dice = weapons.too_far_for_dice(npc, seat, item, metres)
        return item.id == BLOW.id, item.stowed, no_dice, _falls_short(item, metres), item.id != usual

    return min(usable, key=drawbacks)


def _takes_minutes(item: Item, npc: Character) -> bool:
    return item.empty and bool(plan_reload(item, npc).minutes)


def _falls_short(item: Item | None, metres: int | None) -> bool:
    return bool(field.gap(item, metres)) if item and item.weapon else False


def _step(action: Action, npc: Character, seat: Combatant, item: Item | None, metres: int | None) -> NextAction:
    if item is None and (metres or 0) > MELEE_REACH:
        return NextAction.BY_HAND  # A bare figure for damage does not tell a bite from a shot.
    if metres and _falls_short(item, metres):
        can_move = field.stride(npc, seat, metres - field.ARMS_LENGTH, action.setup.advanced).metres
        return NextAction.MOVE if can_move else NextAction.WAIT
    if item and not npc.on_paper and weapons.hindrance(action, seat, item):
        return NextAction.RELOAD if actions.remedy_for(item) is Act.RELOAD else NextAction.READY
    return NextAction.ATTACK
