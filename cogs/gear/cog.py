from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.effects.cog import TARGETS
from cogs.gear import cards
from cogs.gear import handlers as handlers  # Importing them registers them.
from cogs.loot.options import receivers
from cogs.loot.pile_cards import stashed
from cogs.open_rolls.cog import ASKED, ask_for_rolls
from cogs.parts import gear_suggestions
from cogs.parts.options import (
    ANY_SKILL,
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    WHO,
    Modifier,
    Name,
    Note,
    Typed,
    offer_names,
)
from play import cast, known_potentials
from play.action import Action
from play.belongings import armoury, gear, money, orders, purchases, workshop
from play.belongings.finds import read_finds
from play.cast import To
from play.loot import stash
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty
from play.rolling.roller import RollOptions
from play.rolls import requests
from play.sheets import characters, several
from play.words import N_
from rules.gear import Currency, Finds
from rules.traits import Skill

Count = Range[int, 1, gear.MOST_OF_ONE]


def _catalogue(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return gear_suggestions.offer_list(action, typed)


def _carried(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(typed, map(cast.name_of, cast.controlled(action, filled.character, To.EDIT).gear))


def _designs(action: Action, typed: str, filled: Namespace) -> Suggestions:
    from_packs = known_potentials.at_table(action) if action.is_gm else []
    return offer_names(typed, map(cast.name_of, [*(design.item for design in armoury.designs(action)), *from_packs]))


def _payers(action: Action, named: list[cast.Who], to: str) -> list[cast.Who]:
    """When the party pays one of its own, that one does not pay."""
    return [who for who in named if who != cast.anyone(action, to).id] if named[1:] else named


CARRIED = Option(N_("The item"), _carried)
STATS = N_("Such as: Melee, damage 6+F/2, handling -2, load 3, Impact 2. Or: armor 3")
COUNT = N_("How many; by default all")


class Gear(commands.Cog, name=N_("Gear")):
    """`/gear`: items, money, repairs and the armoury."""

    group = app_commands.Group(name="gear", description=N_("Weapons, armor, things and money"))

    @group.command(description=N_("Add an item, worn or ready at once"))
    @options(
        item=Option(N_("From the books or the armoury, or any other name. Several, with commas"), _catalogue),
        stats=STATS,
        count=N_("How many"),
        buy=N_("Pay the list price"),
        currency=N_("What to buy it with; by default what you have enough of"),
        character=WHO,
    )
    @app_commands.choices(
        currency=[
            app_commands.Choice(name=N_("Drafts"), value=Currency.DRAFTS.value),
            app_commands.Choice(name=N_("Dinars"), value=Currency.DINARS.value),
        ]
    )
    async def add(
        self,
        interaction: Interaction,
        item: Typed,
        count: Count = 1,
        buy: bool = False,
        character: Typed | None = None,
        stats: Typed | None = None,
        currency: str | None = None,
    ) -> None:
        async with act(interaction) as action:
            named, order = several.named(action, character), orders.Order(item, stats, count)
            if buy or currency:
                paid_in = Currency(currency) if currency else None
                action.reply(cards.all_bought, action, [purchases.buy(action, who, order, paid_in) for who in named])
            else:
                action.reply(cards.all_added, action, [orders.add(action, who, order) for who in named])

    @group.command(description=N_("Change an item, rename it, or stow it"))
    @options(
        item=CARRIED,
        stats=N_("Only what changes, such as: damage 7, loaded 3, no Impact"),
        name=N_("A new name"),
        in_use=N_("Worn or ready; otherwise it is only carried"),
        character=CHARACTER,
    )
    async def edit(
        self,
        interaction: Interaction,
        item: Typed,
        in_use: bool | None = None,
        stats: Typed | None = None,
        name: Name | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            action.reply(cards.changed, action, gear.edit(action, character, item, stats, name, in_use))

    @group.command(description=N_("Hand an item to another character"))
    @options(
        item=CARRIED, to=Option(N_("A character, or the party stash"), receivers), count=COUNT, character=CHARACTER
    )
    async def give(
        self,
        interaction: Interaction,
        item: Typed,
        to: Typed,
        count: Count | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            if stash.is_meant(action, to):
                action.reply(stashed, *stash.put_item(action, character, item, count))
            else:
                action.reply(cards.given, *gear.give(action, character, item, to, count))

    @group.command(description=N_("Drop or use up an item"))
    @options(item=CARRIED, count=COUNT, character=CHARACTER)
    async def drop(
        self, interaction: Interaction, item: Typed, count: Count | None = None, character: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            action.reply(cards.dropped, action, gear.drop(action, character, item, count))

    @group.command(name="list", description=N_("Show a character's gear, load and money"))
    @options(character=CHARACTER)
    async def list_gear(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as action:
            action.reply(cards.inventory, action, characters.readable(action, character), 0, private=True)

    @group.command(description=N_("Change a character's money, or pay someone"))
    @options(
        amount=N_("100 sets it, +20 adds, -5 takes away. For Dinars: +20 dinars"),
        to=Option(N_("Pay the amount to this character, or into the party stash"), receivers),
        character=WHO,
    )
    async def money(
        self, interaction: Interaction, amount: Typed, to: Typed | None = None, character: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            named = several.named(action, character)
            if to and stash.is_meant(action, to):
                for who in named:
                    action.reply(stashed, *stash.put_money(action, who, amount))
            elif to:
                action.reply(cards.paid, [gear.pay(action, who, amount, to) for who in _payers(action, named, to)])
            else:
                action.reply(cards.money_changed, action, [money.change(action, who, amount) for who in named])

    @group.command(description=N_("Repair an item: AGI+Crafting against its Tech Level"))
    @options(item=CARRIED, effects=EFFECTS, character=CHARACTER, **ROLL_OPTIONS)
    async def repair(
        self,
        interaction: Interaction,
        item: Typed,
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            action.reply(cards.worked, action, workshop.repair(action, character, item, how))

    @group.command(description=N_("Give an item a lasting bonus: INT+Engineering against its Tech Level"))
    @options(
        item=CARRIED,
        name=N_("Such as: Scope"),
        bonus=N_("Such as +1D"),
        on=Option(N_("What it helps with; by default rolls with that weapon"), TARGETS.suggest),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def modify(
        self,
        interaction: Interaction,
        item: Typed,
        name: Name,
        bonus: Typed = "+1D",
        on: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            action.reply(cards.worked, action, workshop.modify(action, character, item, name, bonus, on, how))

    @group.command(description=N_("GM: ask for a check whose finds go to each who passes"))
    @options(
        difficulty=DIFFICULTY,
        finds=N_("Such as: Knife, 12 9mm, 40 Drafts. By default 1d6 kg of scrap"),
        skill=Option(N_("By default Perception"), ANY_SKILL.suggest),
        who=ASKED,
        note=ROLL_OPTIONS["note"],
    )
    async def scavenge(
        self,
        interaction: Interaction,
        difficulty: Typed,
        finds: Typed | None = None,
        skill: Typed = Skill.PERCEPTION.value,
        who: Typed | None = None,
        note: Note | None = None,
    ) -> None:
        async with act(interaction) as action:
            action.require_gm()
            found = read_finds(action, finds) if finds else Finds(scrap=True)
            ask_for_rolls(
                action,
                who,
                requests.RequestSettings(read_skill(skill), read_difficulty(difficulty), 0, note, False, False, found),
            )

    @group.command(name="armoury", description=N_("List this table's custom items, or take one out"))
    @options(remove=Option(N_("The item to take out of the armoury, or a Potential that a pack has brought"), _designs))
    async def list_designs(self, interaction: Interaction, remove: Typed | None = None) -> None:
        async with act(interaction) as action:
            if remove and (known := known_potentials.find(action, remove)):
                action.reply(cards.out_of_armoury, known_potentials.remove(action, known).name)
            elif remove:
                action.reply(cards.out_of_armoury, armoury.remove_design(action, remove).item.name)
            else:
                action.reply(cards.armoury, armoury.designs(action), 0, private=True)
