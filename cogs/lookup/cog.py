from functools import partial

from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.origin import NOWHERE, spot_of
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.characters import rank_cards
from cogs.effects import cards as effect_cards
from cogs.gear import cards as gear_cards
from cogs.lookup import cards
from cogs.lookup.presses import OpenTopic, ShowTopic, Take, TakeFor
from play import cast, effects
from play.belongings import gear, purchases
from play.lookup import topics
from play.sheets import promotions
from play.words import N_
from rules.character import Character
from rules.compendium import Listing, Section
from rules.table_rules import Advanced

NAME = Option(
    N_("Its name in English, German or French, or a part of it"),
    lambda action, typed, filled: topics.suggestions(typed),
)


class Lookup(commands.Cog, name=N_("Looking things up")):
    """The `/lookup` command."""

    @app_commands.command(description=N_("Look up gear, a Potential, a rank, a Legacy, a quality or a rule"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @options(name=NAME)
    async def lookup(self, interaction: Interaction, name: app_commands.Range[str, 1, 100]) -> None:
        async with look(interaction) as action:
            draw = partial(cards.found, name, topics.find(name), _rules(interaction, action), _reader(action))
            action.reply(draw, private=True)


@on(OpenTopic)
async def open_topic(interaction: Interaction, press: OpenTopic) -> None:
    """Show the chosen topic privately."""
    async with look(interaction) as action:
        topic = topics.by_code(entered(interaction))
        action.turn_page(partial(cards.topic_card, topic, _rules(interaction, action), reader=_reader(action)))


@on(ShowTopic)
async def show_topic(interaction: Interaction, press: ShowTopic) -> None:
    """Show a topic to the channel."""
    async with look(interaction) as action:
        topic = topics.by_code(press.topic)
        action.reply(partial(cards.topic_card, topic, _rules(interaction, action), shown_by=action.user.name))


@on(Take)
async def take(interaction: Interaction, press: Take) -> None:
    """Put a listing on the user's active character, or ask a GM on whose sheet."""
    async with act(interaction) as action:
        listing = _listing(press.topic)
        if action.is_gm and (sheets := [who for who in cast.under_control(action) if not who.on_paper]):
            # The card stays, so that the GM can go on reading it. Only the menu's own pages replace each other.
            show = action.turn_page if press.page else partial(action.reply, private=True)
            show(partial(cards.whose_sheet, listing, sheets, max(1, press.page), press.buy))
        else:
            _put_on_sheet(action, None, listing, buy=press.buy)


@on(TakeFor)
async def take_for(interaction: Interaction, press: TakeFor) -> None:
    """Put a listing on the chosen sheet."""
    async with act(interaction) as action:
        _put_on_sheet(action, int(entered(interaction)), _listing(press.topic), buy=press.buy)


def _put_on_sheet(action: UserAction, who: cast.Who, listing: Listing, *, buy: bool) -> None:
    if listing.item and buy:
        action.reply(gear_cards.bought, action, purchases.buy_listed(action, who, listing))
    elif listing.item:
        action.reply(gear_cards.added, action, *gear.add_listed(action, who, listing))
    elif listing.section is Section.RANKS:
        action.reply(rank_cards.promoted, action, promotions.take(action, who, listing))
    else:
        action.reply(effect_cards.changed, action, *effects.add_listed(action, who, listing))


def _listing(code: str) -> Listing:
    listing = topics.by_code(code)
    assert isinstance(listing, Listing)
    return listing


def _reader(action: UserAction) -> Character | None:
    character = cast.active(action, action.user.id)
    return None if character is None or character.on_paper else character


def _rules(interaction: Interaction, action: UserAction) -> Advanced | None:
    """The table's choice of rules, or None where there is no table."""
    return None if spot_of(interaction) is NOWHERE else action.setup.advanced
