"""The one path for every action: lock, play, draw, commit, unlock, reply."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import singledispatch
from typing import TypeVarTuple

import discord

from cogs.boundary import answer, drafts, errors
from cogs.boundary.card import Card
from cogs.boundary.host import NOWHERE, Interaction, place_of, table_language, user_language, user_of
from cogs.boundary.live import InChannel
from cogs.boundary.message import Message, fit, modal
from cogs.boundary.press import Form
from cogs.boundary.text import small
from db.journal import Entry
from db.table import Table, Work
from db.writer import AlreadyApplied
from play import words
from play.refusal import Refusal
from play.scene import News, Scene
from rules.table import Setup

Ts = TypeVarTuple("Ts")

_NO_TABLE = Table.of(0, entities=[Setup(0, anyone_enters_faces=True)])


@singledispatch
def announce(news: News, scene: Scene) -> Card:
    """The card for a piece of news. Each feature registers its own."""
    raise NotImplementedError(type(news))


class Sitting(Scene):
    """A scene with its way back to Discord."""

    def __init__(self, interaction: Interaction, table: Table) -> None:
        self.now = int(discord.utils.utcnow().timestamp() * 1000)
        super().__init__(Work(table, self.now), place_of(interaction), user_of(interaction), interaction.client.dice)
        self._interaction = interaction
        self.once = 0
        """The id under which the journal will hold this action."""
        self._cards: dict[bool, list[Card]] = defaultdict(list)
        """By privacy. Whichever kind is drawn first is the reply, and the other follows it."""
        self._messages: list[tuple[Message, bool]] = []
        self._form: discord.ui.Modal | None = None
        self._in_place = False
        self.live: InChannel | None = None
        """The entity whose live message the public reply becomes."""
        words.speak(user_language(interaction))

    def reply(self, draw: Callable[[*Ts], Card], *arguments: *Ts, private: bool = False) -> None:
        """Draw a card in its audience's language. Whatever the journal keeps secret is private."""
        private = private or self.secret
        if not private:
            words.speak(table_language(self._interaction))
        self._cards[private].append(draw(*arguments))
        words.speak(user_language(self._interaction))

    def turn_page(self, draw: Callable[[*Ts], Card], *arguments: *Ts) -> None:
        """Reply privately, in place of the message whose button was pressed if that is private too."""
        message = self._interaction.message
        self._in_place = message is not None and message.flags.ephemeral
        self.reply(draw, *arguments, private=True)

    def ask(self, form: Form, values: Mapping[str, str] | None = None) -> None:
        """Open a form. Whatever the action had begun to change is dropped."""
        self._form = modal(form, values or {})
        self.table, self.rolls, self.news = Work(self.table.committed, self.now), [], []

    def draw(self) -> None:
        """All that can go wrong in drawing happens here, before the commit."""
        if self.news:
            words.speak(table_language(self._interaction))
            public = self._cards[False]
            for news in self.news:
                public.insert(0 if news.leads else len(public), announce(news, self))
            words.speak(user_language(self._interaction))
        allowed = self._interaction.app_permissions if self.live else None
        if allowed is not None and not (allowed.view_channel and allowed.embed_links):
            warning = words._("I cannot keep this card current. Give me View Channel and Embed Links here.")
            self._cards[False].append(Card([small(warning)]))
        for private, cards in self._cards.items():
            if cards:
                self._messages += [(message, private) for message in fit(cards)]

    async def deliver(self, *, stored: bool) -> int | None:
        """Send what was drawn, and return the id of the last public message."""
        interaction, sent = self._interaction, None
        if self._form:
            await interaction.response.send_modal(self._form)
        elif self._in_place:
            await interaction.response.edit_message(**self._messages.pop(0)[0].for_editing())
        for message, private in self._messages:
            message_id = await answer.send(interaction, message, private=private, stands=stored)
            sent = sent if private else message_id
        return sent


async def glance(interaction: Interaction) -> Sitting:
    """The table as last committed, without its lock. Nothing done to it is kept."""
    place = place_of(interaction)
    return Sitting(interaction, _NO_TABLE if place is NOWHERE else await interaction.client.store.read(place.table))


@asynccontextmanager
async def look(interaction: Interaction) -> AsyncIterator[Sitting]:
    """For commands that only show something."""
    scene = await glance(interaction)
    try:
        yield scene
    except Refusal as refusal:
        await _refuse(interaction, refusal)
    else:
        scene.draw()
        await scene.deliver(stored=False)


@asynccontextmanager
async def act(interaction: Interaction, once: int | None = None) -> AsyncIterator[Sitting]:
    """One unit of work. It is on disk before the reply; if the block raises, nothing has changed.

    The journal takes each `once` a single time. By default that is the interaction's id.
    """
    host, place = interaction.client, place_of(interaction)
    if place is NOWHERE:
        async with look(interaction) as scene:
            yield scene
        return
    draft = drafts.resumed(interaction)
    once = once or (draft.interaction if draft else interaction.id)
    if interaction.id in host.in_hand:
        raise AlreadyApplied
    host.in_hand.add(interaction.id)
    timer, hold = answer.defer_if_slow(interaction), None
    try:
        try:
            hold = await host.store.hold(place.table)
            scene = Sitting(interaction, hold.table)
            scene.seen, scene.confirmed = hold.seen, draft.confirmed if draft else ()
            scene.once = once
            yield scene
            scene.draw()
            if entry := scene.entry(_action(interaction), once, scene.now):
                await hold.commit(scene.table, entry)
                interaction.extras["stored"] = True
        finally:
            timer.cancel()
            if hold:
                hold.release()
        await _publish(interaction, scene, entry)
    except Refusal as refusal:
        await _refuse(interaction, refusal)
    except AlreadyApplied:
        if once != interaction.id:
            await _refuse(interaction, Refusal("That has been done already."))
    finally:
        host.in_hand.discard(interaction.id)


async def _refuse(interaction: Interaction, refusal: Refusal) -> None:
    await errors.report(interaction, refusal)
    # A refusal of a pinned message's own button suggests that the message has fallen behind.
    if interaction.message and interaction.message.pinned:
        interaction.client.live.catch_up(await glance(interaction), table_language(interaction))


async def _publish(interaction: Interaction, scene: Sitting, entry: Entry | None) -> None:
    live, delivery = interaction.client.live, scene.deliver(stored=entry is not None)
    if entry and entry.changes:
        live.follow(scene, entry.changes, table_language(interaction))
    await (live.adopt(scene, scene.live, delivery) if scene.live else delivery)


def _action(interaction: Interaction) -> str:
    """The journal's code for what was done: a command's name, or a press's tag."""
    if interaction.command:
        return interaction.command.qualified_name
    target = drafts.of(interaction).target
    return target.split(":")[1] if ":" in target else target
