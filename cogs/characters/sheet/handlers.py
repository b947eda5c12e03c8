"""What the tabs and buttons of a sheet do."""

import asyncio

from cogs.boundary.acting import look
from cogs.boundary.card import Button, Card
from cogs.boundary.client import Interaction
from cogs.boundary.press import on
from cogs.boundary.text import fill, small
from cogs.characters.cards import file_name
from cogs.characters.sheet import tabs
from cogs.characters.sheet.picture.contents import Contents, Picture, contents_of
from cogs.characters.sheet.presses import SheetPage, SheetPicture, SheetTab
from play import words
from play.action import User
from play.sheets import characters
from play.words import _
from rules.character import Character


async def show(interaction: Interaction, who: str | None, *, public: bool) -> None:
    """Open the sheet with this name, or else the user's own."""
    async with look(interaction) as action:
        action.reply(tabs.sheet, action, characters.readable(action, who), private=not public)


async def show_played_by(interaction: Interaction, user: User) -> None:
    """Open the sheet of a user's active character, privately."""
    async with look(interaction) as action:
        action.reply(tabs.sheet, action, characters.played_by(action, user), private=True)


@on(SheetTab)
async def show_tab(interaction: Interaction, press: SheetTab) -> None:
    """Show a tab's first page."""
    await show_page(interaction, SheetPage(press.character, press.tab, 0))


@on(SheetPage)
async def show_page(interaction: Interaction, press: SheetPage) -> None:
    """Change a private sheet in place. A public one stays as it is, and the user gets their own."""
    async with look(interaction) as action:
        action.turn_page(tabs.sheet, action, characters.readable(action, press.character), press.tab, press.page)


@on(SheetPicture)
async def send_picture(interaction: Interaction, press: SheetPicture) -> None:
    """Draw a sheet that the user may read. An NPC's is always private."""
    async with look(interaction) as action:
        character = characters.readable(action, press.character)
        action.count_as_heavy()
        private = character.npc or not press.public
        if not private:
            words.speak(action.table_language)
        picture = await asyncio.to_thread(_draw, contents_of(action, character))
        action.reply(lambda: _picture_card(character, picture, private), private=private)


def _draw(contents: Contents) -> Picture:
    from cogs.characters.sheet.picture import layout  # Pillow costs memory that a bot without pictures can save.

    return layout.draw(contents)


def _picture_card(character: Character, picture: Picture, private: bool) -> Card:
    lines = [fill(_("The sheet of **{name}**, to share or print."), name=character.name)]
    if picture.lacks_letters:
        lines.append(small(_("The picture's font lacks some letters, and leaves blanks for them.")))
    share = Button(_("Show to the channel"), SheetPicture(character.id, public=1))
    rows = [[share]] if private and not character.npc else []
    return Card(lines, rows=rows, file=(file_name(character, "png"), picture.png))
