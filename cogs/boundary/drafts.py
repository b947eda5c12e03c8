"""A stopped action, kept so that one button can take it up again, even after a restart."""

import re
from typing import Any, cast

from cogs.boundary.arguments import Argument, plain
from cogs.boundary.client import Interaction, spot_of
from db.memos import Key
from rules.value import Value


class Draft(Value, frozen=True):
    interaction: int
    """The first try's id. The journal takes it once, so a draft is carried out once."""
    target: str
    """A command's name, or a `custom_id`."""
    options: dict[str, Argument]
    confirmed: tuple[str, ...] = ()
    step: int = 0
    """How often it has been stopped again. A button answers one step, so a double click answers no second."""
    guessed: dict[str, Argument] = {}
    """The option that was misspelt, as the bot guessed it."""

    def guessing(self, typed: str, guess: str) -> "Draft":
        """With a guess, if it is clear which option the misspelt words stand in."""
        words = re.compile(rf"(?<!\w){re.escape(typed)}(?!\w)", re.IGNORECASE)
        holders = {key: text for key, text in self.options.items() if isinstance(text, str) and words.search(text)}
        holders = {key: text for key, text in holders.items() if text == typed} or holders
        if len(holders) != 1:
            return self.but(guessed={})
        return self.but(guessed={key: words.sub(lambda _: guess, text, count=1) for key, text in holders.items()})


def resumed(interaction: Interaction) -> Draft | None:
    return interaction.extras.get("draft")


def of(interaction: Interaction) -> Draft:
    """What the user asked for: a command's options, a form's fields, or a menu's choice."""
    if draft := resumed(interaction):
        return draft
    if interaction.command:
        options = {name: plain(value) for name, value in interaction.namespace}
        return Draft(interaction.id, interaction.command.qualified_name, options)
    data = cast("dict[str, Any]", interaction.data)
    inputs = [label["component"] for label in data.get("components", ())]
    entered = {field["custom_id"]: field["value"] for field in inputs}
    if data.get("values"):
        entered["choice"] = data["values"][0]
    return Draft(interaction.id, data["custom_id"], entered)


def entered(interaction: Interaction, key: str = "choice") -> str:
    """A form's field, or the menu's choice."""
    return str(of(interaction).options.get(key) or "")


async def keep(interaction: Interaction, draft: Draft) -> None:
    """Each user has one draft in a channel: the latest."""
    await interaction.client.store.memos.put(await _key(interaction), draft)


async def load(interaction: Interaction, first_try: int) -> Draft | None:
    draft = await interaction.client.store.memos.get(await _key(interaction), Draft)
    return draft if draft and draft.interaction == first_try else None


async def discard(interaction: Interaction, first_try: int) -> None:
    if await load(interaction, first_try):
        await interaction.client.store.memos.drop(await _key(interaction))


async def _key(interaction: Interaction) -> Key:
    spot = spot_of(interaction)
    table = await interaction.client.store.table_for(spot.channel, spot.parent)
    return Key.of_draft(spot.guild, table.id, spot.channel, interaction.user.id)
