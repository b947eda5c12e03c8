"""A fight's loot on the GM's side: gathering it, holding some back, and opening it to the players."""

from play import visibility
from play.action import Action
from play.belongings import weapons
from play.loot import events, piles, remains
from play.refusal import Refusal
from play.words import N_
from rules.character import Character
from rules.fight import Fight
from rules.gear import MOST_MONEY, Currency
from rules.loot import MOST_IN_A_PILE, FightRecord, Loot, Pile

FIGHTS_KEPT = 10
"""A table keeps the unclaimed loot of this many fights."""
GONE = N_("That is no longer there.")


def gather(action: Action, fight: Fight, leaving: list[Character]) -> None:
    """Add what these combatants leave to the fight's loot. Asks before anything is lost for lack of room.

    What a hidden NPC had starts held back, and so does what a copy that is still standing came by in the fight.
    A stat block keeps its own sheet whole, since later copies are made from it. So once it has been looted, what it
    leaves again starts held back too.
    """
    looted = {npc for record in action.table.all(FightRecord).values() for npc in record.looted}
    loot = before = of_fight(action, fight.id) or Loot(action.table.new_id(), fight.channel, fight.id)
    for npc in [who for who in leaving if who.npc and (who.extra or not who.can_act)]:
        left = remains.beyond_stat_block(action, npc) if npc.can_act else remains.of_the_fallen(action, npc)
        left = left.but(items=tuple(weapons.parted_from(item, npc) for item in left.items))
        if npc.can_act or npc.hidden or npc.id in looted:
            loot = loot.but(held_back=_with_remains(action, fight, loot.held_back, left))
        else:
            loot = loot.but(pile=_with_remains(action, fight, loot.pile, left))
    if len(loot.pile.items) + len(loot.held_back.items) > MOST_IN_A_PILE:
        question = N_(
            "Loot holds {most} different items, and the rest would be lost. `/gear give` hands some on first."
        )
        action.confirm(question, N_("Leave the rest"), f"loot:{fight.id}", most=MOST_IN_A_PILE)
        held = loot.held_back.but(items=loot.held_back.items[:MOST_IN_A_PILE])
        loot = loot.but(held_back=held, pile=loot.pile.but(items=loot.pile.items[: MOST_IN_A_PILE - len(held.items)]))
    if loot != before:
        action.table.put(loot)


def _with_remains(action: Action, fight: Fight, pile: Pile, left: Pile) -> Pile:
    """Too much money is a question, since a refusal would keep the fight from ending."""
    fitting = piles.fitted(pile, left)
    if fitting.money != left.money:
        question = N_("Loot holds {most} of each currency, and the rest would be lost.")
        action.confirm(question, N_("Leave the rest"), f"loot-money:{fight.id}", most=f"{MOST_MONEY:,}")
    return piles.merged(action, pile, fitting)


def drop_oldest(action: Action) -> None:
    """Drop the loot that has all been taken, and that of all but the latest `FIGHTS_KEPT` fights that are over."""
    over = _of_ended_fights(action)
    unclaimed = sorted(loot.id for loot in over if _is_unclaimed(loot))
    for loot in over:
        if loot.id not in unclaimed[-FIGHTS_KEPT:]:
            action.table.drop(loot)
    if len(unclaimed) > FIGHTS_KEPT:
        action.events.append(events.LAPSED(for_gms=True))


def of_fight(action: Action, fight: int) -> Loot | None:
    """The loot of the fight with this id, if it left any that is still kept."""
    return next((loot for loot in action.table.all(Loot).values() if loot.fight == fight), None)


def newest_here(action: Action) -> Loot | None:
    """This channel's newest loot with anything left in it that the user may see, of a fight that is over."""
    seen = [
        loot
        for loot in _of_ended_fights(action)
        if loot.channel == action.place.channel
        and (_is_unclaimed(loot) if action.is_gm else loot.opened and not loot.pile.empty)
    ]
    return max(seen, key=lambda loot: loot.id, default=None)


def _of_ended_fights(action: Action) -> list[Loot]:
    return [loot for loot in action.table.all(Loot).values() if loot.fight not in action.table.all(Fight)]


def _is_unclaimed(loot: Loot) -> bool:
    return not (loot.pile.empty and loot.held_back.empty)


def for_gm(action: Action, fight: int) -> Loot:
    """A fight's loot, secrets and all. Refuses a player, and a fight that has none."""
    action.require_gm()
    if loot := of_fight(action, fight):
        return loot
    raise Refusal("That fight has no loot. A table keeps the unclaimed loot of {n} fights.", n=FIGHTS_KEPT)


def opened(action: Action, fight: int) -> Loot:
    """A fight's loot once it is open. The refusal does not tell a player whether there is any."""
    loot = of_fight(action, fight)
    if not (loot and loot.opened):
        raise Refusal("No loot of that fight is open to the players. A GM opens it with *Loot*.")
    return loot


def hold_back(action: Action, fight: int, choice: str, *, held: bool) -> Loot:
    """Hold back a stack by its id or a currency by its name, or put it back. It takes a GM."""
    loot = for_gm(action, fight)
    source, target = (loot.pile, loot.held_back) if held else (loot.held_back, loot.pile)
    if choice in source.money:
        currency = Currency(choice)
        source, moved = source.with_money(currency, 0), Pile(money={currency: source.money[currency]})
    elif choice.isdecimal() and (item := source.item(int(choice))):
        source, moved = source.without(item), Pile((item,))
    else:
        raise Refusal(GONE)
    target = piles.merged(action, target, moved)
    visibility.keep_secret(action)
    action.events.append((events.HELD_BACK if held else events.RELEASED)())
    return action.table.put(
        loot.but(pile=source, held_back=target) if held else loot.but(pile=target, held_back=source)
    )


def open_to_players(action: Action, fight: int) -> Loot:
    """Let the players see and take all that is not held back, in this channel. It takes a GM, and is done once."""
    loot = for_gm(action, fight)
    if loot.opened:
        raise Refusal("That loot is open already.")
    action.events.append(events.OPENED())
    return action.table.put(loot.but(opened=True, channel=action.place.channel))
