"""Taking from open loot or from the stash. A `source` is the id of the loot's fight, or `STASH`."""

from play import cast
from play.action import Action
from play.belongings import gear, money
from play.belongings.events import count_of
from play.cast import To
from play.loot import events, fight_end, spoils, stash
from play.refusal import Refusal
from rules.character import Character
from rules.gear import Currency
from rules.loot import TAKINGS_KEPT, Pile, Taking

STASH = 0


def contents(action: Action, source: int) -> Pile:
    """What there is to take. Refuses loot that is not open."""
    return spoils.opened(action, source).pile if source else stash.contents(action)


def taker(action: Action, source: int, character: int) -> Character:
    """The character with this id or, for 0, the user's: one who was in the loot's fight before the active one."""
    active = cast.active(action, action.user.id)
    own = [who for who in fight_end.fighters(action, source) if who.owner == action.user.id]
    if not character and own and active not in own:
        return own[0]
    if not (character or active) and action.is_gm:
        raise Refusal("You have no character here. *Party stash* under someone's `/gear list` takes for them.")
    return cast.controlled(action, character or None, To.EDIT, needs_sheet=True)


def take_item(action: Action, source: int, character: int, stack: int, count: int) -> tuple[Character, Pile]:
    """Move `count` of a stack to a sheet, or as many as are left. Gives the sheet and what it got."""
    pile, who = contents(action, source), taker(action, source, character)
    item = pile.item(stack)
    if item is None:
        raise Refusal(spoils.GONE)
    if count < item.count:
        item = item.unopened().but(count=count)
    who = action.table.put(gear.received(action, who, item).character)
    event = events.LOOTED if source else events.UNSTASHED
    action.events.append(event(who=who, item=item.name, n=count_of(item)))
    taken = Pile((item,))
    _store_rest(action, source, pile.without(item), Taking(who.id, taken))
    return who, taken


def take_money(action: Action, source: int, character: int, typed: str) -> tuple[Character, Pile]:
    """As `take_item`, for a typed amount. Refuses nothing, and more than there is."""
    pile, who = contents(action, source), taker(action, source, character)
    purse = who.but(money=pile.money.get(Currency.DRAFTS, 0), dinars=pile.money.get(Currency.DINARS, 0))
    read, currency = money.read(typed, purse)
    amount, there = abs(read.number), money.held(purse, currency)
    if not amount:
        raise Refusal("Give an amount of at least 1.")
    if amount > there:
        raise Refusal("That is more than is left: {money}.", money=money.worded(there, currency))
    taken = Pile(money={currency: amount})
    action.events.append(
        money.logged(events.LOOTED_MONEY if source else events.UNSTASHED_MONEY, amount, currency, who=who)
    )
    _store_rest(action, source, pile.with_money(currency, there - amount), Taking(who.id, taken))
    return _pay(action, who, taken), taken


def split_money(action: Action, source: int) -> tuple[list[Character], Pile, Pile]:
    """Share out the money among the survivors of the loot's fight, or else those in this channel's scene.

    Gives who got a share, one share, and the remainder, which is then in the stash.
    """
    pile = contents(action, source)
    _require_player_or_gm(action)
    sharers = fight_end.fighters(action, source) or [who for who in cast.in_scene(action) if not who.dead]
    if not pile.money:
        raise Refusal("No money is left there.")
    if not sharers:
        raise Refusal("No player has a character here who could get a share.")
    share, remainder = pile.divided(len(sharers))
    if share.empty:
        raise Refusal("That is too little money to split among {n}.", n=len(sharers))
    action.events += [money.logged(events.SPLIT, n, currency, who=sharers) for currency, n in share.money.items()]
    _store_rest(action, source, Pile(pile.items), *(Taking(who.id, share) for who in sharers))
    stash.add(action, remainder)
    return [_pay(action, who, share) for who in sharers], share, remainder


def stash_the_rest(action: Action, fight: int) -> Pile:
    """Move all open loot of a fight to the stash, and give what that was."""
    pile = spoils.opened(action, fight).pile
    _require_player_or_gm(action)
    if pile.empty:
        raise Refusal(spoils.GONE)
    stash.add(action, pile)
    _store_rest(action, fight, Pile())
    action.events.append(events.LOOT_STASHED())
    return pile


def _require_player_or_gm(action: Action) -> None:
    """Refuse someone who only watches the channel."""
    if not (action.is_gm or cast.owned_by(action, action.user.id)):
        cast.require_control(action, None)


def _pay(action: Action, who: Character, pile: Pile) -> Character:
    for currency, amount in pile.money.items():
        who = money.shifted(who, currency, amount)
    return action.table.put(who)


def _store_rest(action: Action, source: int, left: Pile, *takings: Taking) -> None:
    if source:
        loot = spoils.opened(action, source)
        action.table.put(loot.but(pile=left, takings=(*loot.takings, *takings)[-TAKINGS_KEPT:]))
    else:
        stash.keep(action, left)
