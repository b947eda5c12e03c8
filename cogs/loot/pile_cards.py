"""Loot and the stash: what is there, and who took what."""

from collections import defaultdict
from collections.abc import Sequence

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row, Tone
from cogs.boundary.live import View
from cogs.boundary.text import bold, dotted, shorten, small
from cogs.loot.presses import (
    HoldBack,
    OpenLoot,
    PutItem,
    ShowLoot,
    ShowPile,
    SplitMoney,
    StashTheRest,
    TakeItem,
    TakeMoney,
)
from cogs.parts.items import counted, item_line, load_line
from play import cast
from play.action import Action
from play.belongings import money
from play.loot import spoils
from play.loot.taking import STASH
from play.visibility import has_figures
from play.words import _, some_of
from rules.character import Character
from rules.gear import Item
from rules.loot import Loot, Pile

_PAGE = 12
"""Stacks on a page. Each can have two entries in a menu of 25."""
_LONGEST_LINE = 175
"""A live card must fit one message."""


def for_gm(loot: Loot, page: int) -> Card:
    """A page of all of a fight's loot, with menus that hold things back and put them back."""
    stacks = [*loot.pile.items, *loot.held_back.items]
    page, shown = _page_of(stacks, page)
    free = loot.pile.but(items=tuple(item for item in shown if loot.pile.item(item.id)))
    held = loot.held_back.but(items=tuple(item for item in shown if loot.held_back.item(item.id)))
    state = _("The players can take it.") if loot.opened else _("The players see it once it is opened.")
    lines = [dotted([f"**{_('Loot')}**", state]), *_lines(free)]
    if not held.empty:
        lines += [f"**{_('Held back')}**", *_lines(held)]
    lines.append(small(_("A table keeps the unclaimed loot of {n} fights.").format(n=spoils.FIGHTS_KEPT)))
    rows: list[Row] = [
        Menu(label, HoldBack(loot.fight, page, hold), _whole_stacks(pile))
        for label, pile, hold in ((_("Hold back"), free, True), (_("Put back into the loot"), held, False))
        if not pile.empty
    ]
    main = Button(_("Open to the players"), OpenLoot(loot.fight), main=True)
    turns = [Button(label, ShowLoot(loot.fight, to)) for label, to in _neighbours(stacks, page)]
    return Card(lines, rows=[*rows, [Button(_("Take things"), ShowPile(loot.fight)) if loot.opened else main, *turns]])


def open_loot(action: Action, loot: Loot, page: int = 0) -> Card:
    """A page of what the players can take, and who took what lately. The first page is the loot's live card."""
    if not loot.opened:
        return Card([_("The GM has closed this loot.")])
    taken = defaultdict(list)
    for taking in loot.takings:
        taken[taking.character].append(_listed(taking.pile))
    takers = [(action.characters[each], things) for each, things in taken.items() if each in action.characters]
    card = _to_take(_("Loot"), loot.pile, ShowPile(loot.fight, page=page))
    told = [shorten(small(f"{_name(who)}: {', '.join(things)}"), _LONGEST_LINE) for who, things in takers]
    rest = [] if loot.pile.empty else [[Button(_("Move the rest to the stash"), StashTheRest(loot.fight))]]
    return Card([*card.lines, *told], rows=[*card.rows, *rest])


def party_stash(pile: Pile, who: Character | None, page: int) -> Card:
    """A page of the stash, with a menu of what `who` could put into it."""
    at = ShowPile(STASH, who.id if who else 0, page)
    card = _to_take(_("Party stash"), pile, at)
    hint = _("`/gear give` and `/gear money` put things into it, with `to: stash`.")
    own = Pile(tuple(item for item in who.gear if not item.run_out)[:LONGEST_MENU]) if who else Pile()
    put = [] if own.empty else [Menu(_("Put into the stash"), PutItem(at.character, page), _whole_stacks(own))]
    acting = [dotted([bold(who.name), load_line(who)])] if who else []
    return Card([*card.lines, *map(small, [*acting, hint])], rows=[*put, *card.rows])


def loot_buttons(action: Action) -> list[Button]:
    """A button for this channel's newest unclaimed loot, if any. Its own card may have scrolled away."""
    loot = spoils.newest_here(action)
    return [Button(_("Loot"), ShowLoot(loot.fight), main=True)] if loot else []


def stash_button(character: int) -> Button:
    """Shows the stash, to take from it for this character or, with 0, for that of whoever presses."""
    return Button(_("Party stash"), ShowPile(STASH, character))


def took(source: int, who: Character, pile: Pile) -> Card:
    """Says who took what, with their load if the readers may know it. Loot that is too heavy can go to the stash."""
    if source == STASH:
        return _moved(_("{who} takes {item} from the party stash."), who, pile)
    card = _moved(_("{who} takes {item} from the loot."), who, pile)
    return card._replace(rows=[[stash_button(who.id)]]) if pile.items and has_figures(who) and who.overload else card


def stashed(who: Character, pile: Pile) -> Card:
    """As `took`, for what was put into the stash."""
    return _moved(_("{who} puts {item} into the party stash."), who, pile)


def rest_stashed(pile: Pile) -> Card:
    """Says what went from the loot to the stash."""
    return Card([_("The rest of the loot goes into the party stash."), small(_listed(pile))], rows=[[stash_button(0)]])


def money_split(sharers: list[Character], share: Pile, remainder: Pile) -> Card:
    """Says what each got, and what did not divide."""
    line = _("**{money}** each for {names}.").format(money=_listed(share), names=some_of(map(_name, sharers), _PAGE))
    rest = (
        [] if remainder.empty else [small(_("Remainder in the party stash: {money}").format(money=_listed(remainder)))]
    )
    return Card([line, *rest], Tone.GOOD)


def _to_take(title: str, pile: Pile, at: ShowPile) -> Card:
    page, shown = _page_of(pile.items, at.page)
    lines = [f"**{title}**", *(_lines(pile.but(items=tuple(shown))) or [_("Nothing is here.")])]
    options = [option for item in shown for option in _ways_to_take(item)]
    menus = [Menu(_("Take an item"), TakeItem(at.source, at.character, page), options)] if options else []
    for_money = [
        Button(_("Split the money"), SplitMoney(at.source), main=True),
        Button(_("Take money"), TakeMoney(at.source, at.character)),
    ]
    turns = [Button(label, ShowPile(at.source, at.character, to)) for label, to in _neighbours(pile.items, page)]
    return Card(lines, rows=[*menus, [*(for_money if pile.money else []), *turns]])


def _page_of(stacks: Sequence[Item], page: int) -> tuple[int, Sequence[Item]]:
    """That page or, if the list has shrunk, the last one."""
    page = min(page, max(0, len(stacks) - 1) // _PAGE)
    return page, stacks[page * _PAGE : (page + 1) * _PAGE]


def _neighbours(stacks: Sequence[Item], page: int) -> list[tuple[str, int]]:
    pages = ((_("Previous page"), page - 1), (_("Next page"), page + 1))
    return [(label, to) for label, to in pages if 0 <= to * _PAGE < len(stacks)]


def _lines(pile: Pile) -> list[str]:
    items = [shorten(item_line(item), _LONGEST_LINE) for item in pile.items]
    return [*items, dotted(_amounts(pile))] if pile.money else items


def _listed(pile: Pile) -> str:
    return some_of([*_amounts(pile), *map(counted, pile.items)], _PAGE)


def _amounts(pile: Pile) -> list[str]:
    return [money.worded(amount, currency) for currency, amount in pile.money.items()]


def _label(item: Item) -> str:
    return f"{item.count} × {item.name}" if item.count > 1 else item.name


def _whole_stacks(pile: Pile) -> list[tuple[str, str]]:
    return [*((_label(item), str(item.id)) for item in pile.items), *zip(_amounts(pile), pile.money, strict=True)]


def _ways_to_take(item: Item) -> list[tuple[str, str]]:
    return [(_label(item.but(count=count)), f"{item.id}:{count}") for count in sorted({1, item.count})]


def _name(who: Character) -> str:
    return bold(cast.public_names([who])[0])


def _moved(sentence: str, who: Character, pile: Pile) -> Card:
    line = sentence.format(who=_name(who), item=_listed(pile))
    return Card([line, small(load_line(who))] if pile.items and has_figures(who) else [line])


LOOT = View(Loot, open_loot, wanted=lambda loot: loot.channel > 0 and loot.opened and not loot.pile.empty)
