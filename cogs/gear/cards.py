"""Items, inventories and the armoury."""

from cogs.boundary.card import Card, Tone, paged
from cogs.boundary.discord_action import announce
from cogs.boundary.text import bold, dotted, fill, small
from cogs.gear.presses import ArmouryPage, GearPage
from cogs.parts import rolls
from cogs.parts.items import counted, finds_listed, item_line, load_line
from play.action import Action
from play.belongings.gear import ItemsFound, Owned
from play.belongings.workshop import GearCheck
from play.visibility import has_figures
from play.words import _
from rules.character import Character
from rules.gear import Design, Item


def changed(action: Action, owned: Owned) -> Card:
    """One item as it is now, with its owner's load."""
    return added(action, owned.character, [owned.item])


def added(action: Action, character: Character, items: list[Item]) -> Card:
    """Items as they are now on a sheet, with its load."""
    return Card(
        [bold(character.name), *map(item_line, items), small(load_line(character)), *rolls.by_gm(action, character)]
    )


def dropped(action: Action, owned: Owned) -> Card:
    """Says what was dropped, and the load that is left."""
    character, item = owned
    line = _("{name} drops {item}.").format(name=bold(character.name), item=counted(item))
    return Card([line, small(load_line(character)), *rolls.by_gm(action, character)])


def given(giver: Character, owned: Owned) -> Card:
    """Says who gave what to whom, with the receiver's load if the readers may know it."""
    receiver, item = owned
    line = _("{giver} gives {item} to {receiver}.").format(
        giver=bold(_name(giver)), item=counted(item), receiver=bold(_name(receiver))
    )
    return Card([line, small(load_line(receiver))] if has_figures(receiver) else [line])


def money_changed(action: Action, before: Character, after: Character) -> Card:
    """A character's money before and after."""
    line = _("{name} · Money {was:,} → **{now:,}**").format(name=bold(after.name), was=before.money, now=after.money)
    return Card([line, *rolls.by_gm(action, after)])


def paid(payer: Character, payee: Character, amount: int) -> Card:
    """Says who paid whom how much."""
    return Card([fill(_("**{payer}** pays **{payee}** {n:,}."), payer=_name(payer), payee=_name(payee), n=amount)])


def inventory(character: Character, page: int) -> Card:
    """One page of a character's gear, under their load and money."""
    heading = [dotted([bold(character.name), load_line(character), _("Money {n:,}").format(n=character.money)])]
    if not character.gear:
        return Card([*heading, _("No gear. `/gear add` adds some.")])
    return paged(heading, character.gear, item_line, page, lambda to: GearPage(character.id, to))


def armoury(designs: list[Design], page: int) -> Card:
    """One page of the table's custom items."""
    heading = ["**" + _("This table's armoury") + "**", small(_("`/gear add` offers these, and the starter list."))]
    return paged(heading, designs, lambda design: item_line(design.item), page, ArmouryPage)


def design_removed(design: Design) -> Card:
    """Says that an item is out of the armoury."""
    return Card([fill(_("**{name}** is out of the armoury. Those who have one keep it."), name=design.item.name)])


def worked(action: Action, job: GearCheck) -> Card:
    """The roll to repair or modify an item, and the item after it."""
    card = rolls.check(action, job.roll)
    return card._replace(lines=[*card.lines, item_line(job.item)])


def _name(character: Character) -> str:
    """A hidden NPC reaches a players' card with no name, and passes as the GM, as in the log."""
    return character.name or _("The GM")


@announce.register
def _found(news: ItemsFound, action: Action) -> Card:
    return Card([_("{name} finds {things}.").format(name=bold(news.name), things=finds_listed(news.finds))], Tone.GOOD)
