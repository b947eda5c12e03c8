"""Sending a user's daily digest, and the button that starts and stops it."""

import logging

import discord

from cogs.boundary.acting import look
from cogs.boundary.base_client import now
from cogs.boundary.card import Card, Tone
from cogs.boundary.client import Client, Interaction
from cogs.boundary.discord_action import DiscordAction, act_unattended, unattended
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.message import fit
from cogs.boundary.press import on
from cogs.boundary.text import dotted, fill, small
from cogs.timers.presses import StartDigest, StopDigest
from cogs.timers.wait_cards import stop_digest_button, wait_line
from db.kinds import Owner
from play import visibility, words
from play.action import CLOCK, Place, User
from play.timers import digests
from play.timers.deadlines import Reminder
from play.timers.waiting import Wait
from play.words import _
from rules.table import Digest

log = logging.getLogger(__name__)

MOST_LISTED = 15

Found = list[tuple[DiscordAction, Wait]]
"""Waits, each with an action at its table."""


@on(StartDigest)
async def start_digest(interaction: Interaction, press: StartDigest) -> None:
    """Send whoever presses it a digest from now on."""
    async with look(interaction) as action:
        client, guild = action.client, action.place.guild
        client.jobs.require_not_erasing(action.user.id)
        async with act_unattended(client, _place_of(guild, action.user.id), "digest", action.user) as own:
            digests.start(own, action.languages[1])
        action.reply(_started, guild, private=True)


@on(StopDigest)
async def stop_digest(interaction: Interaction, press: StopDigest) -> None:
    """Go back to channel reminders. It works in a DM too."""
    async with look(interaction) as action:
        # In nobody's name, since a user's action would count as proof that the bot is still on that server.
        async with act_unattended(action.client, _place_of(press.guild, action.user.id), "digest") as own:
            digests.stop(own)
        action.reply(_stopped, private=True)


async def send_digest(client: Client, place: Place) -> None:
    """Send the digest that is due among a member's entities, if anything waits for them."""
    guild, stored = client.get_guild(place.guild), (await client.store.read(place.table)).all(Digest).get(0)
    found = await _waiting_for(client, place.guild, stored.user) if guild and stored else []
    if not (guild and found):
        with await client.store.hold(place.table) as hold:
            if hold.table.all(Digest).get(0) is stored:  # Otherwise a commit has just set the timer.
                await client.store.housekeeping.postpone(place.table, now() + digests.DAY)
        return
    async with act_unattended(client, place, "digest", CLOCK) as own:
        digest = digests.take_if_due(own)
    if not digest:
        return
    words.speak(digest.language)
    arrived = await _deliver(client, digest.user, _digest(guild, found))
    if arrived == digest.undelivered:
        async with act_unattended(client, place, "digest", CLOCK) as own:
            digests.note_delivery(own, arrived=arrived)
        if not arrived:
            await _remind_in_channels(client, digest.user, found)


def _place_of(guild: int, user: int) -> Place:
    own = Owner.MEMBER.id_for(guild, user)
    return Place(guild, own, own)


async def _waiting_for(client: Client, guild: int, user: int) -> Found:
    found: Found = []
    for table, its_guild in await client.store.history.tables_of_user(user):
        if its_guild == guild and Owner.of(table) is Owner.TABLE:
            there = unattended(client, await client.store.read(table), Place(guild, table, table), User(user, ""))
            found += [(there, wait) for wait in digests.waits_to_list(there)]
    return found


async def _deliver(client: Client, user: int, card: Card) -> bool:
    try:
        channel = await client.create_dm(discord.Object(user))
        for message in fit([card]):
            await channel.send(**message.for_sending())
    except UNREACHABLE as error:
        log.info("A digest could not be sent: %r", error)
        return False
    return True


async def _remind_in_channels(client: Client, user: int, found: Found) -> None:
    """Make up for the reminders that were left out, since a wait may have none to come."""
    places = {there.place._replace(channel=wait.channel) for there, wait in found if there.setup.reminder_minutes}
    for place in places:
        action = unattended(client, await client.store.read(place.table), place, User(user, ""))
        still_open = [wait for wait in digests.waits_to_list(action) if wait.channel == place.channel]
        action.news.append(Reminder([wait._replace(users=(user,)) for wait in still_open]))
        action.draw()
        client.posts.send(place, [message for message, _private in action.messages])


def _digest(guild: discord.Guild, found: Found) -> Card:
    """It shows only what a player may see, even to a GM, since a DM outlasts their seat."""
    lines = [fill(_("**Waiting for you on {server}**"), server=guild.name)]
    for there, wait in found[:MOST_LISTED]:
        link = f"[{_('Go there')}](https://discord.com/channels/{guild.id}/{wait.channel})"
        lines.append(dotted([f"<#{wait.channel}>", wait_line(there.for_players(), visibility.for_players(wait)), link]))
    if found[MOST_LISTED:]:
        lines.append(small(_("`/waiting` on the server shows the rest.")))
    return Card(lines, Tone.CALL, [[stop_digest_button(guild.id)]])


def _started(guild: int) -> Card:
    lines = [
        _("In place of this server's reminders, I will send you at most one DM a day, when something waits for you."),
        small(_("You are still pinged when a wait begins, and deadlines still pass.")),
        small(_("If your DMs are closed, I remind you in the channel.")),
    ]
    return Card(lines, Tone.GOOD, [[stop_digest_button(guild)]])


def _stopped() -> Card:
    return Card([_("The daily DM is off. I remind you in the channel again.")])
