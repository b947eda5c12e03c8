"""`/help`: a short first page that leads to `/play`, and a page for each cog, read from its real commands."""

from functools import partial
from typing import Any

from discord import AppCommandType, app_commands
from discord.ext import commands

from cogs.boundary import context_menus
from cogs.boundary.acting import look
from cogs.boundary.card import Card, Menu
from cogs.boundary.client import Client, Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import Press, on
from cogs.boundary.text import small
from play.words import N_, _

FIRST_PAGE = N_("Getting started")
FIRST_COMMANDS = N_("If you prefer to type")


class HelpTopic(Press, frozen=True, tag="help"):
    """The menu of help pages."""


class Help(commands.Cog):
    """The `/help` command."""

    @app_commands.command(description=N_("How to play with this bot"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def help(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            action.turn_page(partial(_page, interaction.client), FIRST_PAGE)


@on(HelpTopic)
async def choose_topic(interaction: Interaction, press: HelpTopic) -> None:
    """Show the chosen page in place of the current one."""
    async with look(interaction) as action:
        action.turn_page(partial(_page, interaction.client), entered(interaction))


def _page(client: Client, topic: str) -> Card:
    topics = {name: cog for name, cog in client.cogs.items() if not isinstance(cog, Help)}
    pages = {FIRST_PAGE: _welcome, FIRST_COMMANDS: _first_commands} | {
        name: partial(_of_cog, cog) for name, cog in topics.items()
    }
    topic = topic if topic in pages else FIRST_PAGE
    menu = Menu(_("More help…"), HelpTopic(), [(_(name), name) for name in pages])
    return Card([f"**{_(topic)}**", *pages[topic]()], rows=[menu])


def _welcome() -> list[str]:
    return [
        _("`/play` is the one command to learn. Its buttons make your character, roll, fight and run the game."),
        "",
        _("`/roll dice:6` rolls at once, with no character. A 4, 5 or 6 is a success, and a 6 is also a trigger."),
        _("`/lookup` finds gear, Potentials, ranks, qualities and rules."),
        small(_("Each channel is its own table, shared with its threads. Paper sheets are welcome too.")),
    ]


def _first_commands() -> list[str]:
    return [
        _("**Roll now:** `/roll dice:6 difficulty:2`. A 4 or 5 is a success; a 6 is a success and a trigger."),
        _("**Make a character:** `/character create name:Zia traits:BOD 2, AGI 4, PSY 3, Force 2, Mobility 4`"),
        _("**Or make one by tapping:** `/character build`. `/character import` reads Foundry's files."),
        _("**Gear up:** `/gear add item:Pistol, Knife, Leather coat`"),
        _("**Roll from the sheet:** `/check skill:Mobility difficulty:Difficult`"),
        _("**Look it up:** `/lookup` finds gear, Potentials, ranks, qualities and rules."),
        _("**Run the game:** `/table gm` makes you this channel's GM."),
        _("**Fight:** the GM types `/initiative start`, and everyone presses *Roll*. On your turn, press *Attack*."),
        _("**Work together:** the GM types `/complex start`, and everyone presses *Contribute*."),
        _("**Play by post:** `/waiting` shows what waits for you, with its buttons."),
    ]


def _of_cog(cog: commands.Cog) -> list[str]:
    return [*([_(cog.description), ""] if cog.description else []), *_commands(cog)]


def _commands(cog: commands.Cog) -> list[str]:
    lines = []
    for command in cog.walk_app_commands():
        if isinstance(command, app_commands.Command):
            needed = [f"{option.display_name}:" for option in command.parameters if option.required]
            lines.append(f"`{' '.join([f'/{command.qualified_name}', *needed])}` {_(command.description)}")
            if optional := [option.display_name for option in command.parameters if not option.required]:
                lines.append(small(_("optional: {options}").format(options=", ".join(optional).replace("_", r"\_"))))
    return [*lines, *map(_context_menu, context_menus.declared_by(cog))]


def _context_menu(menu: context_menus.ContextMenu[Any]) -> str:
    on_message = menu.kind is AppCommandType.message
    where = _("On a message, under Apps: *{name}*.") if on_message else _("On a user, under Apps: *{name}*.")
    return f"{where.format(name=_(menu.name))} {_(menu.description)}"
