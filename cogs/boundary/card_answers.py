"""Answers that are shown on the live card that asked for them, instead of in a new message each."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from cogs.boundary import access, answer
from cogs.boundary.base_client import now
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.discord_action import DiscordAction
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.live import InChannel, Loan
from cogs.boundary.message import Message, fit
from cogs.boundary.status import status_of
from cogs.boundary.text import small
from play import words
from play.reading.typed import MINUTE
from play.words import _

log = logging.getLogger(__name__)

RECENT = 10 * MINUTE
"""An older card has probably scrolled out of sight. Without the message intent, its age is all that tells."""
ACKNOWLEDGE_AFTER = 0.5
"""Seconds for which a first response may wait for other writes to the card. The action may have taken two already."""


@dataclass
class CardAnswer:
    """What an action wants shown on an entity's live card."""

    entity: InChannel
    reply: Sequence[Card] = ()
    """Tells the answer wherever the card cannot."""
    record: Card | None = None
    """What the present card is to say for good, if the entity goes on to a new one."""
    call: Sequence[Card] = ()
    """Has the pings of that new card, and stands in for it if it cannot be sent."""


async def show(
    interaction: Interaction, action: DiscordAction, wanted: CardAnswer, cards: Mapping[bool, Sequence[Card]]
) -> list[tuple[Message, bool]]:
    """Show a stored answer on its card. Gives the messages that are left to send, each with whether it is private.

    `cards` are all that the action drew, by privacy.
    """
    delivery = _Delivery(interaction, action, wanted, cards)
    await delivery.run()
    return [(message, private) for private, left in delivery.left.items() if left for message in fit(left)]


def is_recent(message: int | None) -> bool:
    """Whether a message is new enough to be still in sight."""
    return bool(message) and now() - discord.utils.snowflake_time(message or 0).timestamp() * 1000 < RECENT


def _without_pings(cards: Sequence[Card]) -> list[Card]:
    return [card._replace(pings=()) for card in cards if card.lines]


def _pings_of(card: Card) -> Card:
    return Card([], pings=card.pings, call=card.call)


class _Delivery:
    """One answer on its way to its card. `left` has the cards that remain to be sent as messages, by privacy."""

    def __init__(
        self, interaction: Interaction, action: DiscordAction, wanted: CardAnswer, cards: Mapping[bool, Sequence[Card]]
    ) -> None:
        self._interaction, self._action, self._wanted = interaction, action, wanted
        self._status = status_of(interaction)
        self.left = {private: list(cards.get(private, ())) for private in (False, True)}

    async def run(self) -> None:
        pressed, wanted = self._interaction.message, self._wanted
        may_be_on_card = pressed is not None and not pressed.flags.ephemeral and not self._status.deferring
        if not (may_be_on_card or wanted.record) and is_recent(await self._live_message()):
            await self._reply_beside_card()
            return
        old_card = None
        async with self._borrowed() as loan:
            if loan and (wanted.record or not is_recent(loan.message)):
                old_card = await self._post_anew(loan)
            elif loan and self._is_pressed(loan.message):
                await self._update(loan)
            elif loan:
                await self._reply_beside_card()
        if old_card:
            await self._retire(old_card)

    async def _live_message(self) -> int | None:
        return await self._action.client.live.message_of(self._action, self._wanted.entity)

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[Loan | None]:
        """The card, once the writes ahead of this one are done. If they take long, Discord is told to wait."""
        action = self._action
        acknowledging: list[asyncio.Task[None]] = []
        timer = asyncio.get_running_loop().call_later(
            ACKNOWLEDGE_AFTER, lambda: acknowledging.append(asyncio.create_task(self._acknowledge()))
        )
        try:
            async with action.client.live.borrow(action, self._wanted.entity, action.table_language) as loan:
                timer.cancel()
                for task in acknowledging:
                    await task
                yield loan
        finally:
            timer.cancel()

    async def _acknowledge(self) -> None:
        if not self._is_pressed(await self._live_message()):
            answer.defer(self._interaction)
            return
        with suppress(*UNREACHABLE):
            # It shows nothing, and lets the card be edited later.
            await answer.acknowledge(self._interaction, self._interaction.response.defer())

    def _is_pressed(self, message: int | None) -> bool:
        """Whether this interaction can edit that message. Once it is deferred, it leads to its placeholder."""
        pressed = self._interaction.message
        return pressed is not None and pressed.id == message and not self._status.deferring

    async def _update(self, loan: Loan) -> None:
        if await self._edit_pressed(loan.drawn, keep_pings=loan.calls):
            loan.shown_in = loan.message
            self._take(self._wanted.reply)

    async def _reply_beside_card(self) -> None:
        """The card's writer shows the answer to all, so a private exchange ends in private."""
        interaction, reply = self._interaction, self._wanted.reply
        in_private = interaction.message is not None and interaction.message.flags.ephemeral
        if not (reply and (in_private or self._status.deferring)) or access.lack_of(interaction, posting=False):
            return
        self._take(reply)
        own = _without_pings(reply)
        if own and len(messages := fit(own)) == 1 and not self._status.deferring:
            with suppress(*UNREACHABLE):
                await answer.edit_in_place(interaction, messages[0])
                return
        self.left = {True: [*own, *self.left[True]], False: self.left[False]}

    async def _post_anew(self, loan: Loan) -> int | None:
        """Gives the id of the old card, if that has yet to get its last text."""
        wanted, old = self._wanted, loan.message
        retired = self._is_pressed(old) and await self._edit_pressed(self._last_words())
        # A card for a new round starts empty, so the answer must be in sight on the old one.
        out_of_sight = wanted.record and not (retired and is_recent(old))
        if (out_of_sight or self._interaction.message is None) and (own := _without_pings(wanted.reply)):
            for message in fit(own):
                await answer.send(self._interaction, message, private=False, stored=True)
        first, *more = fit([loan.card._replace(pings=()), *map(_pings_of, (*wanted.reply, *wanted.call))])
        loan.shown_in = await answer.send(self._interaction, first, private=False, stored=True, want_id=True)
        for message in more:
            await answer.send(self._interaction, message, private=False, stored=True)
        self._take([*wanted.reply, *wanted.call], keep_pings=False)
        return old if loan.shown_in and not (retired or loan.pinned) else None

    def _last_words(self) -> Message:
        with words.speaking(self._action.table_language):
            card = self._wanted.record or Card([small(_("This card goes on below."))])
        return fit([card._replace(pings=())])[0]

    async def _edit_pressed(self, message: Message, *, keep_pings: bool = True) -> bool:
        """False if that failed."""
        interaction = self._interaction
        try:
            if self._status.acknowledged:
                await interaction.edit_original_response(**message.for_editing())
            else:
                await answer.edit_in_place(interaction, message, keep_pings=keep_pings)
        except UNREACHABLE as error:
            log.warning("A card could not show its answer: %r", error)
            return False
        finally:
            if interaction.message:
                interaction.client.controls.forget(self._action.place.channel, interaction.message.id)
        return True

    async def _retire(self, old: int) -> None:
        """It is not deleted, since that would take the pings from those who have yet to look."""
        client, channel = self._action.client, self._action.place.channel
        client.controls.forget(channel, old)
        message = client.get_partial_messageable(channel).get_partial_message(old)
        try:
            await client.access.attempt("edit", channel, partial(message.edit, **self._last_words().for_editing()))
        except UNREACHABLE as error:
            log.info("An earlier card stays as it was: %r", error)

    def _take(self, shown: Sequence[Card], *, keep_pings: bool = True) -> None:
        """Take cards out of what is left to send. Their pings stay, since an edit pings nobody."""
        taken = {id(card) for card in shown}
        self.left[False] = [
            _pings_of(card) if id(card) in taken else card
            for card in self.left[False]
            if id(card) not in taken or (keep_pings and card.pings)
        ]
