"""Keeping the buttons and menus of sent messages true: the spent ones are greyed out, and a used menu is reset.

This only affects how they look. A press is always checked against the stored state, so what is remembered here is
bounded, is lost in a restart, and is learnt again from the next press on a message.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, partial, singledispatch
from typing import Any, NamedTuple

import discord
import msgspec

from cogs.boundary import press
from cogs.boundary.base_client import BaseClient, now
from cogs.boundary.card import Menu
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.internals import JsonView
from cogs.boundary.message import Message
from cogs.boundary.origin import NOWHERE, Spot, spot_of
from cogs.boundary.press import Press
from cogs.boundary.questions import CarryOn, Correct
from cogs.boundary.status import status_of
from db.table import Table, Work
from play.action import ONLOOKER, Action, Place, User
from play.reading.typed import MINUTE

log = logging.getLogger(__name__)

MOST_CHANNELS = 500
MOST_A_CHANNEL = 20
TOKEN_LASTS = 14 * MINUTE
"""Discord honours an interaction's token for 15."""
_NO_TABLE = Table.of(0)

Rows = list[dict[str, Any]]
"""A message's components, in Discord's format."""


class Uses(Enum):
    """What a press uses up: nothing, its own button, or every button and menu of its message."""

    NOTHING = auto()
    ITSELF = auto()
    ITS_MESSAGE = auto()


@singledispatch
def is_spent(pressed: Press, action: Action) -> bool:
    """Whether the table's state refuses this press to everyone who sees it. An undo may bring it back.

    The action's user is the reader of a private message, and an onlooker for a public one.
    """
    return False


@singledispatch
def uses_up(pressed: Press) -> Uses:
    """What is spent once this press has been carried out, where the table's state does not show it."""
    return Uses.NOTHING


@uses_up.register
def _question(pressed: CarryOn | Correct) -> Uses:
    return Uses.ITS_MESSAGE


class _Token(NamedTuple):
    """An interaction's right to edit its answers, which needs no permission and is outside the channel's rate limit.

    It covers the pressed message too, once the first response has been an update of that.
    """

    application: int
    secret: str
    expires: int

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "_Token":
        return cls(interaction.application_id, interaction.token, now() + TOKEN_LASTS)


class _KeptRows:
    """A message's rows as JSON, which takes a third of the memory, and the ids of their buttons and menus."""

    __slots__ = ("_json", "ids")

    def __init__(self, rows: Rows) -> None:
        self._json = msgspec.json.encode(rows)
        self.ids: list[str] = [control["custom_id"] for row in rows for control in row["components"]]

    def read(self) -> Rows:
        return msgspec.json.decode(self._json)  # type: ignore[no-any-return]


@dataclass(slots=True)
class _Sent:
    id: int
    spot: Spot
    rows: _KeptRows
    origin: int = 0
    """The interaction that it answers."""
    reader: int = 0
    """Who sees it, if it is private."""
    token: _Token | None = None
    greyed: set[str] | None = field(default_factory=set)
    """As Discord shows it. None while a menu waits to be reset."""
    used: set[str] = field(default_factory=set)
    may_be_live: bool = False

    @property
    def ids(self) -> list[str]:
        return self.rows.ids

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.token.expires > now()

    @property
    def is_question(self) -> bool:
        return bool(self.reader) and isinstance(_read(self.ids[0]), CarryOn | Correct)

    def spent(self, action: Action) -> set[str]:
        if self.origin in action.ledger.undone:
            return set(self.ids)
        action.user = User(self.reader, "") if self.reader else ONLOOKER
        return self.used | {each for each in self.ids if (pressed := _read(each)) is None or is_spent(pressed, action)}

    def rows_with(self, greyed: set[str]) -> Rows:
        return [
            row | {"components": [each | {"disabled": each["custom_id"] in greyed} for each in row["components"]]}
            for row in self.rows.read()
        ]


class Controls:
    """Remembers recent messages, and edits them when their buttons are spent.

    Each channel has one task, which edits one message at a time, newest first, and pauses between them.
    """

    def __init__(self, client: BaseClient, delay: float, is_live: Callable[[Action, int], Awaitable[bool]]) -> None:
        self._client = client
        self._is_live = is_live
        """Whether a message redraws itself, and so is to be left alone."""
        self._delay = delay
        self._sent: dict[int, dict[int, _Sent]] = {}
        """By channel and message, oldest first."""
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._stale: set[int] = set()
        self._stopped = False

    @staticmethod
    def can_go_stale(message: Message, *, undoable: bool = False) -> bool:
        """Whether a message is worth remembering: it has a menu, or a button that can be spent, unlike a roll's."""
        for row in message.rows:
            if undoable or isinstance(row, Menu):
                return True
            for button in row:
                if _can_be_spent(type(button.press)):
                    return True
        return False

    def answered(self, interaction: discord.Interaction, message: Message, message_id: int, *, private: bool) -> None:
        """Remember a reply or a follow-up."""
        reader, token = interaction.user.id if private else 0, _Token.of(interaction)
        sent = _Sent(message_id, _spot(interaction), _KeptRows(message.components()), interaction.id, reader, token)
        if sent.is_question:  # Each user has one draft in a channel.
            for older in self._sent.get(sent.spot.channel, {}).values():
                if older.reader == reader and older.is_question:
                    older.used.update(older.ids)
        self._remember(sent)

    def posted(self, spot: Spot, message: Message, message_id: int) -> None:
        """Remember a message that answers no interaction."""
        if self.can_go_stale(message):
            self._remember(_Sent(message_id, spot, _KeptRows(message.components())))

    def replacing(self, interaction: discord.Interaction, message: Message) -> None:
        """Note that the pressed message is about to be replaced by this one."""
        if sent := self._of(interaction):
            sent.rows, sent.greyed, sent.used = _KeptRows(message.components()), set(), set()
            sent.token = _Token.of(interaction)
            if not sent.ids:
                self.forget(sent.spot.channel, sent.id)

    def rows_of(self, interaction: discord.Interaction) -> Rows:
        """The pressed message's rows, which may have spent buttons greyed out."""
        sent = self._of(interaction)
        return sent.rows.read() if sent else []

    def forget(self, channel: int, message: int) -> None:
        """Leave a message alone from now on."""
        self._sent.get(channel, {}).pop(message, None)

    def before_press(self, interaction: discord.Interaction) -> None:
        """Remember the message that a press is on, if the press can spend a button or leave a menu to be reset."""
        if "values" in (interaction.data or ()):
            if sent := self._of(interaction):
                sent.greyed = None
        elif (pressed := _read(interaction.custom_id or "")) and _can_be_spent(type(pressed)):
            self._of(interaction)

    async def update_for(self, interaction: discord.Interaction) -> Rows | None:
        """The pressed message's rows, if they are to be sent as the first response, ahead of the answer.

        That makes the user wait for a second call, so it is only for a message that has no token to be edited by later.
        It needs no permission, so it resets a menu anywhere, and it is the only way to such a message if it is private.
        """
        sent = self._known(interaction)
        if sent is None or (sent.greyed is not None and not sent.reader):
            return None
        # A live message is left alone later, token or not.
        if sent.has_token and not (sent.may_be_live and await self._is_live(await self._action(sent.spot), sent.id)):
            return None
        if status_of(interaction).stored:
            self._use(interaction, sent)
        greyed = sent.spent(await self._action(sent.spot))
        if greyed == sent.greyed:
            return None
        sent.greyed, sent.token = greyed, _Token.of(interaction)
        return sent.rows_with(greyed)

    def after_press(self, interaction: discord.Interaction) -> None:
        """Have the pressed message brought up to date."""
        status = status_of(interaction)
        if sent := self._of(interaction) if status.refused else self._known(interaction):
            if status.repeated:
                self._use(interaction, sent, least=Uses.ITSELF)
            elif not (status.refused or status.panel_redrawn or status.opened_a_form):
                self._use(interaction, sent)
            self.review([sent.spot.channel])

    def review(self, channels: Iterable[int]) -> None:
        """Check these channels' messages in the background, since something has changed there."""
        for channel in channels:
            if self._sent.get(channel) and not self._stopped:
                self._stale.add(channel)
                if channel not in self._tasks:
                    self._tasks[channel] = asyncio.create_task(self._run(channel))

    def stop(self) -> None:
        """Cancel the edits that are waiting. They only affect looks, so a shutdown does not wait for them."""
        self._stopped = True
        for task in self._tasks.values():
            task.cancel()

    def _use(self, interaction: discord.Interaction, sent: _Sent, least: Uses = Uses.NOTHING) -> None:
        custom_id = interaction.custom_id or ""
        pressed = _read(custom_id)
        uses = uses_up(pressed) if pressed else Uses.NOTHING
        if uses is Uses.ITS_MESSAGE or sent.is_question:
            sent.used.update(sent.ids)
        elif Uses.ITSELF in (uses, least) and custom_id in sent.ids:
            sent.used.add(custom_id)

    def _known(self, interaction: discord.Interaction) -> _Sent | None:
        message = interaction.message
        return self._sent.get(interaction.channel_id or 0, {}).get(message.id) if message else None

    def _of(self, interaction: discord.Interaction) -> _Sent | None:
        """The pressed message, which is remembered from now on."""
        message = interaction.message
        if message is None or not message.components:
            return None
        if known := self._known(interaction):
            return known
        rows: Rows = [dict(row.to_dict()) for row in message.components]
        greyed = {each["custom_id"] for row in rows for each in row["components"] if each.get("disabled")}
        private, origin = message.flags.ephemeral, message.interaction_metadata
        sent = _Sent(message.id, _spot(interaction), _KeptRows(rows), origin.id if origin else 0, greyed=greyed)
        sent.reader, sent.may_be_live = interaction.user.id if private else 0, not private
        sent.used = {each for each in greyed if (pressed := _read(each)) and uses_up(pressed) is not Uses.NOTHING}
        self._keep(sent)
        return sent

    def _remember(self, sent: _Sent) -> None:
        self._keep(sent)
        self.review([sent.spot.channel])  # Another action may have overtaken it on its way.

    def _keep(self, sent: _Sent) -> None:
        here = self._sent[sent.spot.channel] = self._sent.pop(sent.spot.channel, {})
        here[sent.id] = sent
        if len(here) > MOST_A_CHANNEL:
            del here[next(iter(here))]
        if len(self._sent) > MOST_CHANNELS:
            del self._sent[next(iter(self._sent))]

    async def _run(self, channel: int) -> None:
        try:
            await asyncio.sleep(self._delay / 2)
            while channel in self._stale:
                self._stale.discard(channel)
                if pause := await self._edit_one(channel):
                    self._stale.add(channel)
                    await asyncio.sleep(pause * self._delay)
        except Exception:
            log.exception("Spent buttons could not be greyed out")
        finally:
            del self._tasks[channel]

    async def _edit_one(self, channel: int) -> float:
        """Gives how many delays to pause for, or 0 if nothing is left to edit."""
        newest_first = list(self._sent.get(channel, {}).values())[::-1]
        if not newest_first:
            return 0
        action = await self._action(newest_first[0].spot)
        for sent in newest_first:
            if (sent.reader and not sent.has_token) or sent.spent(action) == sent.greyed:
                continue
            if sent.may_be_live and await self._is_live(action, sent.id):
                self.forget(channel, sent.id)
            if sent.id in self._sent.get(channel, ()):
                sent.may_be_live, sent.greyed = False, sent.spent(action)
                # Without a token it shares Discord's three edits in six seconds with the live messages.
                pause = 0.5 if sent.has_token else 3
                rows = sent.rows
                await self._edit(sent, sent.rows_with(sent.greyed))
                if sent.rows is not rows:  # An answer replaced them meanwhile, and this edit may have landed on it.
                    sent.greyed = None
                    if not sent.ids:  # It is no longer remembered, so no later pass would put it right.
                        await self._edit(sent, [])
                return pause
        return 0

    async def _edit(self, sent: _Sent, rows: Rows) -> None:
        client, channel, view = self._client, sent.spot.channel, JsonView(rows)
        try:
            if sent.token and sent.has_token:
                webhook = discord.Webhook.partial(sent.token.application, sent.token.secret, client=client)
                await webhook.edit_message(sent.id, view=view)
                return
            message = client.get_partial_messageable(channel).get_partial_message(sent.id)
            if await client.access.attempt("edit", channel, partial(message.edit, view=view)):
                return
        except UNREACHABLE as error:
            log.info("A message keeps its spent buttons: %r", error)
        self.forget(channel, sent.id)

    async def _action(self, spot: Spot) -> Action:
        store = self._client.store
        table = await store.table_for(spot.channel, spot.parent) if spot.guild else _NO_TABLE
        return Action(Work(table, now()), Place(spot.guild, table.id, spot.channel), ONLOOKER, self._client.dice)


def _spot(interaction: discord.Interaction) -> Spot:
    spot = spot_of(interaction)
    return Spot(0, interaction.channel_id or 0) if spot is NOWHERE else spot


def _read(custom_id: str) -> Press | None:
    try:
        found = press.read(custom_id)
    except msgspec.ValidationError:
        return None
    return found[0] if found else None


@cache
def _can_be_spent(kind: type) -> bool:
    return any(rule.dispatch(kind) is not rule.dispatch(object) for rule in (is_spent, uses_up))
