"""An action that answers an interaction, and the ways in which its cards can be delivered."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVarTuple

import discord

from cogs.boundary import access, answer, card_answers, continued, home
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.dialogs import dialog
from cogs.boundary.discord_action import DiscordAction
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.live import InChannel
from cogs.boundary.message import LONGEST_MESSAGE, Message, fit, in_place_of_card, with_card_redrawn
from cogs.boundary.origin import NOWHERE, Spot, languages_of, spot_of, user_of
from cogs.boundary.press import Form, Press
from cogs.boundary.rate_limiter import HEAVY
from cogs.boundary.status import status_of
from db.kinds import Owner
from db.table import Table, Work
from play.action import CLAIM, Place
from play.refusal import Refusal
from play.table import servers
from play.timers import schedule
from play.words import N_
from rules.offers import Decision
from rules.table import Setup

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")

_NO_TABLE = Table.of(0, [Setup(0, anyone_enters_faces=True)])
_PUBLIC_THREADS = (discord.ChannelType.public_thread, discord.ChannelType.news_thread)
_NO_EDITS = N_("I cannot keep this card current.")
_NO_TIMERS = N_("I cannot post here, so reminders and deadlines rest here until I can.")
_NEITHER = N_("I cannot keep this card current, and reminders and deadlines rest here until I can post.")


class UserAction(DiscordAction):
    """An action that a user's command, press or form asked for, and whose cards answer it."""

    other: DiscordAction
    """The second table, in an action that asked for one."""
    decisions: tuple[Decision, ...] | None = ()
    linked = False
    """Its entry is to get the id of its first public message."""
    continuation: continued.Continuation | None = None
    """Has the public cards written into the message that was pressed."""
    stored = False
    """Set once its block has ended and what it did is on disk. One that did nothing is not stored."""
    refused = False
    """Set once its block has ended in a refusal, which the user has been told."""
    must_arrive = False
    """Stop at a message that fails: it is an export, and what follows would delete the original."""
    once = 0
    """The id under which the journal will hold this action."""
    live: InChannel | None = None
    """The entity whose live message the public reply becomes."""
    about_timers = False
    """The reply shows the table's timers, so it says if they cannot run here."""
    _form: discord.ui.Modal | None = None
    _in_place = False
    _replaced: tuple[Press, ...] = ()
    _redrawn: Message | None = None
    _on_card: card_answers.CardAnswer | None = None

    def __init__(self, interaction: Interaction, table: Table, spot: Spot) -> None:
        place = Place(spot.guild, table.id, spot.channel)
        user = user_of(interaction)
        if user.manages_channel and table.id not in (spot.channel, spot.parent):
            user = user._replace(manages_channel=False)  # Managing a linked channel gives no say over its table.
        super().__init__(interaction.client, table, place, user, languages_of(interaction))
        if spot.parent and interaction.channel and interaction.channel.type in _PUBLIC_THREADS:
            self.parent = spot.parent
        self._interaction = interaction
        self._status = status_of(interaction)
        if draft := self._status.draft:
            self.confirmed, self.decisions = draft.confirmed, draft.decisions

    def turn_page(self, draw: Callable[[*Ts], Card], *arguments: *Ts) -> None:
        """Reply privately, in place of the message whose button was pressed if that is private too."""
        message = self._interaction.message
        self._in_place = message is not None and message.flags.ephemeral
        self.reply(draw, *arguments, private=True)

    def replace_card_of(self, *presses: Press) -> None:
        """Have the reply take the place of the card with these buttons, in the message that was pressed.

        The message's other cards stay. Where that cannot be done, the reply is sent as usual.
        """
        self._replaced = presses

    def redraw(self, draw: Callable[[*Ts], Card], *arguments: *Ts) -> None:
        """Answer by drawing a public card again, in place of the one of its colour in the message that was pressed.

        Refuses a card for which that message has no room.
        """
        assert self._interaction.message is not None
        self.reply(draw, *arguments)
        self._redrawn = with_card_redrawn(self._interaction.message, self._cards.pop(False)[0])
        if (over := self._redrawn.size - LONGEST_MESSAGE) > 0:
            raise Refusal("That post is too long for Discord. Characters to take out: {n}.", n=over)

    def answer_on_card(self, entity: InChannel, draw: Callable[[*Ts], Card | list[Card]], *arguments: *Ts) -> None:
        """Let the entity's live card, which must show this answer, be the reply: updated, or if it is old, posted anew.

        `draw` makes the short reply for when it cannot be, as for a typed command. Its pings go out either way.
        """
        self._card_of(entity).reply = self._public_cards(draw, *arguments)

    def begin_new_card(
        self, entity: InChannel, record: Callable[[*Ts], Card], call: Callable[[*Ts], Card], *arguments: *Ts
    ) -> None:
        """Give the entity a new live card with the pings of `call`, as for a new round. The old one keeps `record`."""
        on_card = self._card_of(entity)
        on_card.call = self._public_cards(call, *arguments)
        if self._public_cards(record, *arguments):
            on_card.record = self._cards[False].pop()

    def _card_of(self, entity: InChannel) -> card_answers.CardAnswer:
        self._on_card = self._on_card or card_answers.CardAnswer(entity)
        return self._on_card

    def _public_cards(self, draw: Callable[[*Ts], Card | list[Card]], *arguments: *Ts) -> list[Card]:
        earlier = len(self._cards.get(False, ()))
        self.reply(draw, *arguments)
        return self._cards.get(False, [])[earlier:]

    def ask(self, form: Form, values: Mapping[str, str] | None = None) -> None:
        """Open a form. Whatever the action had begun to change is dropped."""
        self._form = dialog(form, values or {}, self, self._interaction.id)
        self.table, self.rolls, self.news, self.elsewhere = Work(self.table.committed, self.table.now), [], [], {}

    def lacking_gm_role(self) -> str | None:
        """The name of the server's GM role, if the user lacks it. A role that has been deleted keeps nobody out."""
        member = self._interaction.user
        if not isinstance(member, discord.Member) or member.get_role(self.server.gm_role):
            return None
        role = member.guild.get_role(self.server.gm_role)
        return role.name if role else None

    def count_as_heavy(self) -> None:
        """Count this as many actions toward the rate limit, as for reading a file or a whole log."""
        self.client.rate_limiter.count(self.user.id, HEAVY)

    def at(self, table: Table, channel: int) -> DiscordAction:
        """The same user at another table of this server."""
        place = Place(self.place.guild, table.id, channel)
        return DiscordAction(self.client, table, place, self.user, self.languages)

    def draw(self) -> None:
        """Draw the messages, with a warning if the bot lacks access that a live card or a timer needs here."""
        if self.live or self.about_timers or self.table.touched:
            self._warn_of_lacking_access()
        super().draw()

    def _warn_of_lacking_access(self) -> None:
        interaction = self._interaction
        timed = schedule.has_timers(self)
        lack = access.lack_of(interaction, posting=timed) if timed or self.live else None
        if not lack or not (self.client.access.should_warn(self.place.channel) or self.live or self.about_timers):
            return
        name = interaction.guild.me.display_name if interaction.guild else ""
        stale = self.live and access.lack_of(interaction, posting=False)
        consequence = _NEITHER if stale and timed else _NO_EDITS if stale else _NO_TIMERS
        # Under a live card that can be edited, the first redraw would take it away.
        private = not stale if self.live else not self.table.touched
        self.reply(access.warning, consequence, lack, name, private=private)

    async def deliver(self) -> None:
        """Send the form or the messages that answer the interaction."""
        if self._on_card and self.stored and not self.secret and self._on_card.entity.channel == self.place.channel:
            self.messages = await card_answers.show(self._interaction, self, self._on_card, self._cards)
        elif self.continuation and self.stored and not self.secret:
            left = await continued.show(self._interaction, self.continuation, self._cards[False])
            private = [(message, True) for message, private in self.messages if private]
            self.messages = [*((message, False) for message in (fit(left) if left else ())), *private]
        if self.live:
            await self.client.live.adopt(self, self.live, self.table_language, self._send())
        else:
            await self._send()
        if self._status.result_lost:
            self.client.clock.suspend(self.place, try_again=True)

    async def _send(self) -> int | None:
        """Gives the id of the last public message."""
        interaction, sent = self._interaction, None
        if self._form and self._status.deferring:
            raise Refusal("That took too long for a form to open. Try again.")
        if self._form:
            await answer.acknowledge(interaction, interaction.response.send_modal(self._form))
            self._status.opened_a_form = True
        elif self._redrawn:
            await answer.edit_embeds(interaction, self._redrawn)
        elif self._in_place and not self._status.deferring:
            await answer.edit_in_place(interaction, self.messages.pop(0)[0])
        elif self._replaced and not self._status.deferring:
            await self._replace_card()
        want_id, changed = bool(self.live or self.must_arrive), self.stored and bool(self.table.touched)
        if changed and home.is_panel(interaction.message) and answer.is_unanswered(interaction):
            await _redraw_panel(interaction)
        unlinked = self.once if self.linked and self.stored else 0
        for message, private in self.messages:
            entry, unlinked = (0, unlinked) if private else (unlinked, 0)
            watch = (private or not self.live) and self.client.controls.can_go_stale(message, undoable=changed)
            message_id = await answer.send(
                interaction, message, private=private, stored=self.stored, want_id=want_id, watch=watch, entry=entry
            )
            if self.must_arrive and not message_id:
                raise Refusal("The export did not reach Discord, and nothing was changed. Try again.")
            sent = sent if private else message_id
        return sent

    async def _replace_card(self) -> None:
        pressed, (reply, private) = self._interaction.message, self.messages[0]
        if not pressed or pressed.flags.ephemeral != private:
            return
        if edited := in_place_of_card(pressed, reply, {each.custom_id for each in self._replaced}):
            # The result is stored, so if the edit fails it must still be sent.
            with suppress(*UNREACHABLE):
                await answer.edit_in_place(self._interaction, edited)
                del self.messages[0]


async def _redraw_panel(interaction: Interaction) -> None:
    """Bring the pressed panel up to date with the first response. If that fails, the result must still be sent."""
    try:
        action = await read_only_action(interaction)
        page, *overflow = fit([await home.card(home.Home(), action)])
        if not overflow:
            await answer.edit_in_place(interaction, page)
            status_of(interaction).panel_redrawn = True
    except UNREACHABLE as error:
        log.warning("A panel could not be brought up to date: %r", error)
    except Exception:
        log.exception("A panel could not be drawn")


async def read_only_action(interaction: Interaction) -> UserAction:
    """The table as last committed, without its lock. Nothing done to it is kept."""
    spot = spot_of(interaction)
    table = _NO_TABLE if spot is NOWHERE else await interaction.client.store.table_for(spot.channel, spot.parent)
    action = UserAction(interaction, table, spot)
    if spot is not NOWHERE:
        servers.apply(action, await servers.read(interaction.client.store, spot.guild))
    action.read_only = True
    action.library = await library_of_gm(interaction, spot, table)
    return action


async def library_of_gm(interaction: Interaction, spot: Spot, table: Table) -> Table | None:
    """The user's library, if they are a GM of the table or have just said that they will be."""
    setup, draft, user = table.all(Setup).get(0), status_of(interaction).draft, interaction.user.id
    if (setup and user in setup.gms) or (draft and CLAIM in draft.confirmed):
        return await interaction.client.store.read(Owner.MEMBER.id_for(spot.guild, user))
    return None
