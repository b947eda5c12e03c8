"""Fitting cards into messages that Discord accepts."""

import io
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

import discord

from cogs.boundary import mentions
from cogs.boundary.card import LONGEST_CARD, Button, Card, Menu, Row, Tone, split
from cogs.boundary.internals import JsonView
from cogs.boundary.text import length, mention, shorten

MOST_EMBEDS = 10
LONGEST_MESSAGE = 6000
MOST_ROWS = 5
ROW_WIDTH = 5
LONGEST_CONTENT = 2000
PINGS_A_LINE = 60
_ACTION_ROW, _BUTTON, _SELECT = 1, 2, 3
_PRIMARY, _SECONDARY = 1, 2
_EPHEMERAL = 64

Embed = tuple[str, Tone, str | None]
"""A card's text, its colour and its picture."""


@dataclass(slots=True)
class Message:
    """One or more cards, within the limits of one Discord message. `fit` makes them."""

    embeds: list[Embed] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)
    content: str = ""
    file: tuple[str, bytes] | None = None
    size: int = 0
    _components: list[dict[str, Any]] | None = field(default=None, init=False, compare=False)

    @property
    def is_empty(self) -> bool:
        """Whether its cards had nothing to show."""
        return not (self.embeds or self.rows or self.pings or self.file)

    @property
    def fits(self) -> bool:
        """Whether it is still within Discord's limits, after text or rows have been added to it."""
        return len(self.embeds) <= MOST_EMBEDS and self.size <= LONGEST_MESSAGE and len(self.components()) <= MOST_ROWS

    def show(self, embeds: list[Embed]) -> None:
        """Put these in place of its embeds."""
        self.embeds, self.size = embeds, length("".join([embed[0] for embed in embeds]))

    def for_sending(self) -> dict[str, Any]:
        """The arguments of discord.py's `send`."""
        arguments: dict[str, Any] = {"embeds": self._embeds()}
        if self.rows:
            arguments["view"] = JsonView(self.components())
        if self.pings:
            arguments["content"] = self.content
            users = [discord.Object(user) for user in self.pings]
            arguments["allowed_mentions"] = discord.AllowedMentions(users=users, roles=False, everyone=False)
        if self.file:
            arguments["file"] = discord.File(io.BytesIO(self.file[1]), self.file[0])
        return arguments

    def for_editing(self) -> dict[str, Any]:
        """The arguments of discord.py's `edit`. Like `as_edit`, they leave the line of pings alone."""
        return {"embeds": self._embeds(), "view": JsonView(self.components()) if self.rows else None}

    def as_json(self, *, private: bool) -> dict[str, Any]:
        """The message in Discord's format, without any file."""
        data: dict[str, Any] = {"embeds": self._embeds_json(), "allowed_mentions": {"parse": []}}
        if self.rows:
            data["components"] = self.components()
        if self.pings:
            data["content"], data["allowed_mentions"]["users"] = self.content, self.pings
        if private:
            data["flags"] = _EPHEMERAL
        return data

    def as_edit(self) -> dict[str, Any]:
        """An edit to this message, in Discord's format.

        It leaves the line of pings alone: an edit of that takes the mentions from those who have yet to look.
        """
        return {"embeds": self._embeds_json(), "components": self.components()}

    def components(self) -> list[dict[str, Any]]:
        """Its rows, in Discord's format."""
        if self._components is None:
            self._components = _components(self.rows)
        return self._components

    def add_last_button(self, button: Button) -> None:
        """Put a button after all the others, unless the message has it already or has no room."""
        rows, added = self.components(), _component(button, button.press.custom_id)
        if any(each["custom_id"] == added["custom_id"] for row in rows for each in row["components"]):
            return
        last = rows[-1]["components"] if rows else None
        if last and last[0]["type"] == _BUTTON and len(last) < ROW_WIDTH:
            last.append(added)
        elif len(rows) < MOST_ROWS:
            rows.append({"type": _ACTION_ROW, "components": [added]})

    def _embeds(self) -> list[discord.Embed]:
        return [discord.Embed.from_dict(embed) for embed in self._embeds_json()]

    def _embeds_json(self) -> list[dict[str, Any]]:
        """Commands become mentions only here, in the room that is left, so that they never cost a second message."""
        embeds, room = [], LONGEST_MESSAGE - self.size
        for text, tone, picture in self.embeds:
            shown = text
            if "`/" in text and tone is not Tone.PROSE:
                shown = mentions.tappable(text, min(room, LONGEST_CARD - length(text)))
                room -= length(shown) - length(text)
            embed: dict[str, Any] = {"description": shown, "color": int(tone)}
            embeds.append(embed | {"thumbnail": {"url": picture}} if picture else embed)
        return embeds


def fit(cards: Iterable[Card]) -> list[Message]:
    """As few messages as hold the cards, whole and in order."""
    messages = [Message()]
    for card in cards:
        rows = _rows(card) if card.rows else []
        if messages[-1].rows and len(messages[-1].rows) + len(rows) > MOST_ROWS:
            messages.append(Message())  # Buttons stay under their card.
        if card.lines:
            _fit_text(card, messages)
        for row in rows:
            if len(messages[-1].rows) == MOST_ROWS:
                messages.append(Message())
            messages[-1].rows.append(row)
        if card.pings:
            _fit_pings(card, messages)
        if card.file:
            if messages[-1].file:
                messages.append(Message())
            messages[-1].file = card.file
    return messages


def _fit_text(card: Card, messages: list[Message]) -> None:
    for text in split(card.lines, LONGEST_CARD):
        size, message = length(text), messages[-1]
        if len(message.embeds) == MOST_EMBEDS or message.size + size > LONGEST_MESSAGE:
            messages.append(message := Message())
        message.embeds.append((text, card.tone, card.picture))
        message.size += size


def _fit_pings(card: Card, messages: list[Message]) -> None:
    users = [user for user in dict.fromkeys(card.pings) if user not in messages[-1].pings]
    for some in [users[at : at + PINGS_A_LINE] for at in range(0, len(users), PINGS_A_LINE)]:
        line, message = " ".join([*map(mention, some), shorten(card.call, 500)]), messages[-1]
        if length(message.content + line) >= LONGEST_CONTENT:
            messages.append(message := Message())
        message.content = f"{message.content}\n{line}".lstrip()
        message.pings += [user for user in some if user not in message.pings]


def in_place_of_card(sent: discord.Message, reply: Message, old_ids: Container[str]) -> Message | None:
    """A sent message in which `reply` replaces the card with the same heading, and the rows that hold `old_ids`.

    None if it has no such card, or if the reply does not fit.
    """
    embeds = list(map(card_in, sent.embeds))
    (text, tone, picture), *further = reply.embeds
    heading, _break, body = text.partition("\n")
    at = next((at for at, embed in enumerate(embeds) if embed[0].startswith(heading)), None)
    if at is None or reply.pings:
        return None
    sent_heading = embeds[at][0].partition("\n")[0]  # It may say more, such as "a new roll".
    embeds[at : at + 1] = [(f"{sent_heading}\n{body}", tone, picture), *further]
    rows: list[dict[str, Any]] = [dict(row.to_dict()) for row in sent.components]
    others = [row for row in rows if not any(each["custom_id"] in old_ids for each in row["components"])]
    edited = Message(rows=reply.rows)
    edited.show(embeds)
    edited.components().extend(others)
    return edited if edited.fits else None


def with_card_redrawn(sent: discord.Message, card: Card) -> Message:
    """A sent message's embeds, with this card in place of the one of its colour. Its size may be over the limit."""
    redrawn = "\n".join(card.lines), card.tone, card.picture
    edited = Message()
    edited.show([redrawn if embed[1] is card.tone else embed for embed in map(card_in, sent.embeds)])
    return edited


def card_in(embed: discord.Embed) -> Embed:
    """What an embed of a sent message shows."""
    color = embed.color
    return embed.description or "", Tone(color.value) if color else Tone.PLAIN, embed.thumbnail.url


def _rows(card: Card) -> list[Row]:
    rows: list[Row] = []
    for row in card.rows:
        if isinstance(row, Menu) or 0 < len(row) <= ROW_WIDTH:
            rows.append(row)
        else:
            rows += [row[at : at + ROW_WIDTH] for at in range(0, len(row), ROW_WIDTH)]
    return rows


def _components(given: list[Row]) -> list[dict[str, Any]]:
    # Two cards of one message may offer the same press, and Discord refuses an id that comes twice.
    seen: set[str] = set()
    rows = []
    for row in given:
        components = []
        for control in [row] if isinstance(row, Menu) else row:
            if (custom_id := control.press.custom_id) not in seen:
                seen.add(custom_id)
                components.append(_component(control, custom_id))
        if components:
            rows.append({"type": _ACTION_ROW, "components": components})
    return rows


def _component(control: Button | Menu, custom_id: str) -> dict[str, Any]:
    if isinstance(control, Button):
        style = _PRIMARY if control.main else _SECONDARY
        return {"type": _BUTTON, "custom_id": custom_id, "label": shorten(control.label, 80), "style": style}
    options = [{"label": shorten(label, 100), "value": value} for label, value in control.options]
    placeholder = shorten(control.placeholder, 150)
    return {"type": _SELECT, "custom_id": custom_id, "placeholder": placeholder, "options": options}
