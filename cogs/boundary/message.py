"""Fitting cards into messages that Discord accepts."""

import io
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ui

from cogs.boundary.card import LONGEST_CARD, Button, Card, Menu, Row, Tone, split
from cogs.boundary.press import Form
from cogs.boundary.text import length, mention, shorten

MOST_EMBEDS = 10
LONGEST_MESSAGE = 6000
MOST_ROWS = 5
ROW_WIDTH = 5
MOST_PINGS = 60  # what fits, with a call, in a message's 2,000 characters of content


@dataclass(slots=True)
class Message:
    embeds: list[tuple[str, Tone]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)
    call: str = ""
    file: tuple[str, bytes] | None = None
    size: int = 0

    def for_sending(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"embeds": self._embeds()}
        if self.rows:
            arguments["view"] = _view(self.rows)
        if self.pings:
            arguments["content"] = " ".join([*map(mention, self.pings), shorten(self.call, 500)])
            users = [discord.Object(user) for user in self.pings]
            arguments["allowed_mentions"] = discord.AllowedMentions(users=users, roles=False, everyone=False)
        if self.file:
            arguments["file"] = discord.File(io.BytesIO(self.file[1]), self.file[0])
        return arguments

    def for_editing(self) -> dict[str, Any]:
        return {"content": None, "embeds": self._embeds(), "view": _view(self.rows) if self.rows else None}

    def _embeds(self) -> list[discord.Embed]:
        return [discord.Embed(description=text, colour=tone.value) for text, tone in self.embeds]


def fit(cards: Iterable[Card]) -> list[Message]:
    """As few messages as hold the cards, whole and in order."""
    messages = [Message()]

    def last(has_room: bool) -> Message:
        if not has_room:
            messages.append(Message())
        return messages[-1]

    for card in cards:
        for run in split(card.lines, LONGEST_CARD):
            text = "\n".join(run)
            size = length(text)
            message = last(len(messages[-1].embeds) < MOST_EMBEDS and messages[-1].size + size <= LONGEST_MESSAGE)
            message.embeds.append((text, card.tone))
            message.size += size
        for row in _rows(card):
            message = last(len(messages[-1].rows) < MOST_ROWS)
            message.rows.append(row)
        for user in card.pings:
            message = last(len(messages[-1].pings) < MOST_PINGS)
            message.call = card.call
            if user not in message.pings:
                message.pings.append(user)
        if card.file:
            last(messages[-1].file is None).file = card.file
    return messages


def modal(form: Form, values: Mapping[str, str]) -> ui.Modal:
    dialog = ui.Modal(title=shorten(form.title(), 45), custom_id=form.custom_id)
    for entry in form.fields():
        text_input: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=entry.key,
            style=discord.TextStyle.paragraph if entry.paragraph else discord.TextStyle.short,
            placeholder=shorten(entry.example, 100) or None,
            default=values.get(entry.key) or None,
            required=entry.required,
            max_length=entry.longest,
        )
        dialog.add_item(ui.Label(text=shorten(entry.label, 45), component=text_input))
    dialog.stop()  # A stopped form is not kept in memory. Its submission is routed by its id.
    return dialog


def _rows(card: Card) -> Iterator[Row]:
    for row in card.rows:
        if isinstance(row, Menu):
            yield row
        else:
            yield from (row[at : at + ROW_WIDTH] for at in range(0, len(row), ROW_WIDTH))


def _view(rows: list[Row]) -> ui.View:
    view = ui.View(timeout=None)
    used: set[str] = set()
    for number, row in enumerate(rows):
        for control in [row] if isinstance(row, Menu) else row:
            # Two cards of one message may offer the same press; Discord refuses an id that comes twice.
            if (custom_id := control.press.custom_id) not in used:
                used.add(custom_id)
                view.add_item(_item(control, custom_id, number))
    view.stop()  # Nor is a stopped view kept. Presses reach the dynamic item in `routing`.
    return view


def _item(control: Button | Menu, custom_id: str, row: int) -> ui.Item[ui.View]:
    if isinstance(control, Menu):
        options = [discord.SelectOption(label=shorten(label, 100), value=value) for label, value in control.options]
        return ui.Select(custom_id=custom_id, placeholder=shorten(control.placeholder, 150), options=options, row=row)
    style = discord.ButtonStyle.primary if control.main else discord.ButtonStyle.secondary
    return ui.Button(label=shorten(control.label, 80), custom_id=custom_id, style=style, row=row)
