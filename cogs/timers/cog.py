from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.base_client import now
from cogs.boundary.client import Client, Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.origin import spot_of
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.log.channels import may_view
from cogs.open_rolls import request_cards
from cogs.parts.options import CHARACTER, Typed
from cogs.timers import cards, recap_cards, scene_card, wait_cards
from cogs.timers.presses import AT_THE_DEADLINE, ChooseClue, GiveOrder, OpenRecap, RecapSince, TakeOver
from cogs.whispers.cog import add_unseen_rolls
from db.history import NEWEST
from play import cast
from play.action import Action
from play.rolls import clues
from play.table import recap, scenes
from play.timers import digests, orders, taking_over, waiting
from play.words import N_
from rules.character import Defense

_INTRODUCTION = N_(
    "Nothing expires by itself. With `/table settings pace:play-by-post`, whoever holds things up is reminded "
    "daily. If the GM also sets a `deadline`, the bot then rolls for them by their standing orders, or ends their "
    "turn."
)


class PlayByPost(commands.Cog, name=N_("Play-by-post"), description=_INTRODUCTION):
    """The commands for standing orders, absence, scenes, waits and recaps, and the listeners that wake the clock."""

    def __init__(self, client: Client) -> None:
        self._client = client

    @app_commands.command(name="orders", description=N_("Standing orders, so that the game need not wait for you"))
    @options(
        ego=N_("Roll initiative for you, with this much Ego"),
        defend=N_("Answer attacks for you this way"),
        when=N_("At once (the default), or only when a deadline passes"),
        character=CHARACTER,
    )
    async def give_orders(
        self,
        interaction: Interaction,
        ego: Literal["0", "1", "2", "3", "ask"] | None = None,
        defend: Literal["dodge", "block", "passive", "ask"] | None = None,
        when: Literal["at once", "at the deadline"] | None = None,
        character: Typed | None = None,
    ) -> None:
        await _give_orders(interaction, character, ego, defend, when)

    @app_commands.command(description=N_("Tell the table that you are away, or back"))
    @options(
        away=N_("By default, the opposite of now"),
        character=CHARACTER._replace(description=N_("GM: mark this character's player")),
    )
    async def away(self, interaction: Interaction, away: bool | None = None, character: Typed | None = None) -> None:
        digest = await digests.read(self._client.store, spot_of(interaction).guild, interaction.user.id)
        async with act(interaction) as action:
            user = orders.mark_away(action, character, away)
            action.reply(cards.away, action, user)
            if user == action.user.id and not action.away(user):
                action.reply(cards.welcome_back, action, digest, private=True)

    @app_commands.command(description=N_("Show who is present in this thread or channel; a GM can set it"))
    @options(
        who=Option(N_("GM: the characters who are here, or players with a paper sheet"), scene_card.suggest_members)
    )
    async def scene(self, interaction: Interaction, who: Typed | None = None) -> None:
        async with act(interaction) as action:
            if who:
                scenes.set_to(action, who)
            action.reply(scene_card.scene, action, private=not who)

    @app_commands.command(
        name="waiting", description=N_("What this table waits for, and what waits for you on this server")
    )
    async def show_waits(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            store, elsewhere = action.client.store, await _at_other_tables(action)
            mine = [found for there in (action, *elsewhere) for found in waiting.for_the_user(there)]
            digest = await digests.read(store, action.place.guild, action.user.id)
            action.reply(wait_cards.all_waits, action, mine, digest, private=True)
            await add_unseen_rolls(action, elsewhere)

    @app_commands.command(name="recap", description=N_("What has happened since you last acted, scene by scene"))
    @options(since=Option(N_("A span such as 3 days, a date such as 2026-12-24, or a chapter"), recap_cards.suggest))
    async def show_recap(self, interaction: Interaction, since: Typed | None = None) -> None:
        async with look(interaction) as action:
            await _recap(action, interaction, recap.read_since(action, since) if since else None)

    @commands.Cog.listener("on_ready")
    async def count_servers(self) -> None:
        """Store which servers the bot is in. One that is down is still listed, so an outage is no removal."""
        await self._client.store.presence.is_only_in([guild.id for guild in self._client.guilds], now())
        self._client.clock.expect(now())

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        """Wake the clock, whose sleep has run late if the machine was suspended."""
        self._client.clock.expect(now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._client.store.presence.joined([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._client.store.presence.left(guild.id, now())
        self._client.clock.expect(now())


@on(GiveOrder)
async def give_order(interaction: Interaction, press: GiveOrder) -> None:
    """Set the standing order that was chosen from a menu."""
    await _give_orders(interaction, press.character, **{press.order: entered(interaction)})


@on(TakeOver)
async def take_over(interaction: Interaction, press: TakeOver) -> None:
    """Make the user the GM who runs what is open in this channel."""
    async with act(interaction) as action:
        taking_over.take_over(action)
        action.reply(cards.taken_over, action)


@on(OpenRecap)
async def open_recap(interaction: Interaction, press: OpenRecap) -> None:
    """Show a recap, or its earlier part."""
    async with look(interaction) as action:
        await _recap(action, interaction, None if press.after < 0 else press.after, press.before or NEWEST)


@on(RecapSince)
async def recap_since(interaction: Interaction, press: RecapSince) -> None:
    """Show the recap of the span or the chapter that was chosen."""
    async with look(interaction) as action:
        await _recap(action, interaction, recap.read_since(action, entered(interaction)))


@on(ChooseClue)
async def read_clue(interaction: Interaction, press: ChooseClue) -> None:
    """Show the chosen clue to someone who has found it."""
    async with look(interaction) as action:
        action.reply(request_cards.clue, action, clues.read(action, int(entered(interaction))), private=True)


async def _at_other_tables(action: UserAction) -> list[Action]:
    """The same user at each other table of this server at which they play."""
    store = action.client.store
    return [
        action.at(await store.read(table), table)
        for table, guild in await store.history.tables_of_user(action.user.id)
        if guild == action.place.guild and table != action.table.id
    ]


async def _recap(action: UserAction, interaction: Interaction, after: int | None, before: int = NEWEST) -> None:
    found = await recap.gather(action, action.client.store.history, partial(may_view, interaction), after, before)
    # Never in place of the message that was pressed: whoever looks further back has yet to read it.
    action.reply(partial(recap_cards.recap, found, newest=before == NEWEST), action, private=True)


async def _give_orders(
    interaction: Interaction, who: cast.Who, ego: str | None = None, defend: str | None = None, when: str | None = None
) -> None:
    async with act(interaction) as action:
        wait = None if when is None else when == AT_THE_DEADLINE
        given = orders.give(action, who, ego, Defense(defend) if defend else None, wait)
        if ego or defend or when:
            action.reply(cards.orders, action, given)
        else:
            action.reply(cards.orders_to_choose, action, given, private=True)
