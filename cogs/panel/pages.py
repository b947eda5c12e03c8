"""The pages behind the panel's first. Each ends with the button that leads back."""

from collections.abc import Callable

from cogs.boundary import home
from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.text import bold, dotted, escape, small
from cogs.checks.menus import to_situations
from cogs.combat.field_presses import OpenPlacing
from cogs.gear.cards import inventory
from cogs.loot.pile_cards import loot_buttons, stash_button
from cogs.panel import fields, first_page, forms, gm_forms
from cogs.panel.presses import OpenPage, RunWithChoice, run_button, undo_button
from cogs.panel.waits import away_button
from cogs.parts.options import offer_characters
from cogs.table import cards as table_cards
from play import cast
from play.action import Action
from play.words import _, some_of
from rules.character import Character

_NAMES_SHOWN = 15


def _page(heading: str, lines: list[str], *rows: Row) -> Card:
    return Card([f"**{heading}**", *lines], rows=_with_back(*rows))


def _with_back(*rows: Row) -> list[Row]:
    *above, last = [row for row in rows if row]
    return [*above, last, [home.back()]] if isinstance(last, Menu) else [*above, [*last, home.back()]]


def _character_menu(action: Action, placeholder: str, command: str, characters: list[Character]) -> Row:
    offered = list(offer_characters(action, "", characters[:LONGEST_MENU]))
    return Menu(placeholder, RunWithChoice(command, "character"), offered) if offered else []


def _overviews() -> list[Button]:
    return [
        run_button(_("All that waits"), "waiting"),
        run_button(_("Party"), "party"),
        run_button(_("Log"), "log show"),
    ]


def _sheet(action: Action) -> Character:
    return cast.require_sheet(cast.require_control(action, first_page.own_sheet(action)))


def _player(action: Action) -> Card:
    return first_page.player(action, _sheet(action), home.back())


def _player_more(action: Action) -> Card:
    character = _sheet(action)
    who, others = character.id, [each for each in cast.owned_by(action, action.user.id) if each.id != character.id]
    return _page(
        escape(character.name),
        [small(_("XP: {n}").format(n=character.profile.xp))],
        [
            Button(_("Gear and money"), OpenPage("gear")),
            *[forms.button(kind, who) for kind in ("tracks", "first-aid", "advance", "cooperate")],
        ],
        [forms.button("dice"), forms.button("lookup"), *_overviews()],
        _character_menu(action, _("Switch character…"), "character use", others),
        [
            *to_situations(character),
            run_button(_("Standing orders"), "orders", who),
            away_button(action),
            undo_button(action),
        ],
        [Button(_("A new character"), OpenPage("new")), run_button(_("How to play"), "help")],
    )


def _gear(action: Action) -> Card:
    character = _sheet(action)
    kinds = ("gear", "hand-over", "drop", "money") if character.gear else ("gear", "money")
    card = inventory(action, character, 0)
    first = [*loot_buttons(action), *(forms.button(kind, character.id) for kind in kinds)]
    return card._replace(rows=_with_back(first, *card.rows))


def _gm_gear(action: Action) -> Card:
    action.require_gm()
    return _page(
        _("Gear and money"),
        [_("Hand things out, or let the players search for them. A fight's loot comes with its end.")],
        [forms.button(kind) for kind in ("give-gear", "give-money", "search")],
        [*loot_buttons(action), stash_button(0)],
    )


def _new(action: Action) -> Card:
    return _page(_("A new character"), [], *first_page.ways_to_a_character(action))


def _npcs(action: Action) -> Card:
    action.require_gm()
    npcs = fields.npcs(action)
    names = some_of([bold(npc.name) for npc in npcs], _NAMES_SHOWN)
    return _page(
        _("NPCs"),
        [names or _("None yet. Paste printed profiles, or start a fight with the stand-ins that every GM has.")],
        [run_button(_("Paste profiles"), "npc add", main=True), forms.button("import")],
        _character_menu(action, _("Open a sheet…"), "character show", npcs),
        [forms.button("rename-npc"), forms.button("delete-npc")] if npcs else [],
        [run_button(_("All NPCs and your library"), "npc list"), forms.button("encounter")],
    )


def _tasks(action: Action) -> Card:
    action.require_gm()
    running = list(gm_forms.checks_here(action))[-LONGEST_MENU:]
    return _page(
        _("Group task"),
        [_("In a complex check the group piles up successes. A contest has two sides, as in a chase.")],
        [forms.button("complex", main=True), forms.button("chase"), forms.button("contest")],
        [run_button(_("Progress"), "complex status"), forms.button("adjust")] if running else [],
        Menu(_("End one unfinished"), RunWithChoice("complex end", "name"), running) if running else [],
    )


def _settings(action: Action) -> Card:
    rows = [[forms.button("settings", main=True), Button(_("Rules"), OpenPage("rules")), home.back()]]
    return table_cards.settings(action)._replace(rows=rows)


def _rules(action: Action) -> Card:
    return table_cards.rules(action.setup)._replace(rows=[[*table_cards.preset_buttons(), home.back()]])


def _gm_more(action: Action) -> Card:
    action.require_gm()
    placing = Button(_("Place combatants"), OpenPlacing())
    fighting = [placing, forms.button("vision"), forms.button("unseat")] if action.fight else []
    if any(who.hidden for who in cast.combatants(action)):
        fighting.append(run_button(_("Reveal the hidden"), "initiative reveal"))
    own = first_page.own_sheet(action)
    return _page(
        dotted([_("Your table"), _("More")]),
        [],
        fighting,
        [
            Button(_("Gear and money"), OpenPage("gm-gear")),
            *[forms.button(kind) for kind in ("clue", "damage", "gm-tracks", "dice")],
        ],
        _character_menu(action, _("Open a sheet…"), "character show", cast.party(action)),
        [run_button(_("Recap"), "recap"), *_overviews(), forms.button("lookup")],
        [
            Button(own.name, OpenPage("player")) if own else Button(_("A new character"), OpenPage("new")),
            run_button(_("Download the campaign"), "table export"),
            run_button(_("How to play"), "help"),
        ],
    )


PAGES: dict[str, Callable[[Action], Card]] = {
    "player": _player,
    "player-more": _player_more,
    "gear": _gear,
    "gm-gear": _gm_gear,
    "new": _new,
    "npcs": _npcs,
    "tasks": _tasks,
    "settings": _settings,
    "rules": _rules,
    "gm-more": _gm_more,
}
"""By the name that a button gives. One that could show the GMs' secrets refuses everyone else."""
