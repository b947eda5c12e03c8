"""Replies that go on in the public message whose button was pressed, instead of in a new one."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from cogs.boundary import answer, press
from cogs.boundary.card import LONGEST_CARD, Card, Tone
from cogs.boundary.card_answers import is_recent
from cogs.boundary.client import Interaction
from cogs.boundary.controls import Rows
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.message import MOST_EMBEDS, Embed, Message, card_in, fit
from cogs.boundary.press import Press
from cogs.boundary.status import status_of
from cogs.boundary.text import length

log = logging.getLogger(__name__)

MOST_REMEMBERED = 200
"""Messages. One matters only for the seconds in which a press that was made before its last edit may yet arrive."""


class Prompt(NamedTuple):
    """A kind of card that asks for something. Its text starts with `mark`, and its presses have these tags."""

    mark: str
    tags: tuple[str, ...]

    def is_in(self, message: discord.Message | None) -> bool:
        """Whether a public message has such a card. A live message never does."""
        if message is None or message.flags.ephemeral:
            return False
        marked = [embed for embed in message.embeds if embed.description and embed.description.startswith(self.mark)]
        return any(embed.color and embed.color.value == Tone.CALL for embed in marked)


class Continuation(NamedTuple):
    """The prompts that an action's cards take the place of, in the pressed message."""

    prompts: tuple[Prompt, ...]
    even_with_a_call: bool = True
    """False if the cards are to go along with the new message, where someone must be pinged."""


@dataclass
class _Latest:
    """A message as it was last written. A press carries the message as it was, which may lack another's answer."""

    embeds: list[Embed]
    rows: Rows
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


_latest: WeakKeyDictionary[discord.Client, dict[int, _Latest]] = WeakKeyDictionary()


def presses_in(message: discord.Message | None) -> list[Press]:
    """What the buttons and menus of a sent message mean."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    return [found[0] for row in rows for control in row.children if (found := press.read(control.custom_id or ""))]


async def show(interaction: Interaction, wanted: Continuation, cards: Sequence[Card]) -> Sequence[Card]:
    """Write public cards into the pressed message, up to the first that pings. Gives those that are left to send.

    All are left if the message is full, or so old that it has probably scrolled out of sight.
    """
    pressed = interaction.message
    quiet = next((at for at, card in enumerate(cards) if card.pings or card.file), len(cards))
    if not (pressed and quiet and is_recent(pressed.id)) or status_of(interaction).deferring:
        return cards
    first, *more = fit(cards[:quiet])
    if more or (quiet < len(cards) and not wanted.even_with_a_call):
        return cards
    latest = _latest_of(interaction, pressed)
    async with latest.writing:
        edited = _joined(latest, first, wanted.prompts)
        if edited is None:
            return cards
        try:
            await answer.edit_in_place(interaction, edited)
        except UNREACHABLE as error:
            log.warning("A message could not show its answer: %r", error)
            return cards
        latest.embeds, latest.rows = edited.embeds, edited.components()
    return cards[quiet:]


def _latest_of(interaction: Interaction, message: discord.Message) -> _Latest:
    known = _latest.setdefault(interaction.client, {})
    latest = known.pop(message.id, None)
    known[message.id] = latest = latest or _Latest(
        list(map(card_in, message.embeds)), interaction.client.controls.rows_of(interaction)
    )
    if len(known) > MOST_REMEMBERED:
        del known[next(iter(known))]
    return latest


def _joined(old: _Latest, new: Message, prompts: Sequence[Prompt]) -> Message | None:
    """Add what stays of the old message to the new one. None if that is too much for one message.

    What has happened comes first, and what is still asked last.
    """
    marks = tuple([prompt.mark for prompt in prompts])
    kept = [embed for embed in old.embeds if not (embed[0].startswith(marks) and embed[1] is Tone.CALL)]
    embeds = sorted([*kept, *new.embeds], key=lambda embed: embed[1] is Tone.CALL)
    if len(embeds) > MOST_EMBEDS:
        embeds = _merged(embeds)
    answered = {tag for prompt in prompts for tag in prompt.tags}
    offered = {control["custom_id"] for row in new.components() for control in row["components"]}
    new.components()[:0] = [
        # With nothing greyed out: an undo may have brought a button back, and what is spent is greyed out again.
        row | {"components": [control | {"disabled": False} for control in row["components"]]}
        for row in old.rows
        if offered.isdisjoint(ids := [control["custom_id"] for control in row["components"]])
        and answered.isdisjoint(map(press.tag_in, ids))
    ]
    new.show(embeds)
    return new if new.fits else None


def _merged(embeds: Sequence[Embed]) -> list[Embed]:
    merged = [embeds[0]]
    for embed in embeds[1:]:
        if _can_join(merged[-1], embed):
            merged[-1] = (f"{merged[-1][0]}\n{embed[0]}", Tone.PLAIN, None)
        else:
            merged.append(embed)
    return merged


def _can_join(one: Embed, other: Embed) -> bool:
    return Tone.CALL not in (one[1], other[1]) and not (one[2] or other[2]) and length(one[0] + other[0]) < LONGEST_CARD
