"""The panel's first page, for a newcomer, a player or a GM. What waits for the user comes before all else."""

from cogs.boundary.card import Button, Card, Row
from cogs.boundary.home import Home
from cogs.boundary.message import ROW_WIDTH
from cogs.boundary.text import bold, dotted, small
from cogs.characters.building import ready_made
from cogs.characters.sheet import parts
from cogs.characters.sheet.first_view import first_view, is_usual
from cogs.characters.sheet.presses import SheetTab
from cogs.initiative.presses import EndFight
from cogs.panel import forms
from cogs.panel.presses import OpenPage, UsualRoll, checksum, run_button, undo_button
from cogs.panel.waits import with_waits
from cogs.parts.options import skills_of
from play import cast
from play.action import Action
from play.sheets import advancement
from play.terms import trait_name
from play.words import _, some_of
from rules.character import Character
from rules.pool import every_pool
from rules.traits import Track

_PARTY_SHOWN = 10
_NPCS_SHOWN = 6
_NAMES_SHOWN = 3


def first_page(action: Action, unseen: int) -> Card:
    """The page for whoever the user is at this table. `unseen` is the number of secret rolls that wait for a GM."""
    refresh = Button(_("Refresh"), Home())
    if action.is_gm:
        return _gm(action, refresh, unseen)
    character = own_sheet(action)
    return player(action, character, refresh) if character else _newcomer(action, refresh)


def own_sheet(action: Action) -> Character | None:
    """The character whom the user plays here, unless their sheet is on paper."""
    character = cast.default_character(action, whoever_is_up=False)
    return character if character and not character.on_paper else None


def ways_to_a_character(action: Action, *more: Button) -> list[Row]:
    """The menu and the buttons that lead to a new character, the quickest first. `more` end the row of buttons."""
    ready = ready_made.menu(action)
    own: Row = [
        run_button(_("Build step by step"), "character build"),
        forms.button("create")._replace(label=_("Type the traits")),
        forms.button("import"),
        *more,
    ]
    return [ready._replace(placeholder=_("Play a ready-made character…")), own] if ready else [own]


def player(action: Action, character: Character, last: Button) -> Card:
    """A character's tracks, usual rolls and actions. `last` leads to the first page."""
    who, sheet = character.id, first_view(action, character, with_pools=False)
    reading = [
        Button(_("Sheet"), SheetTab(who)),
        run_button(_("Recap"), "recap"),
        Button(_("More"), OpenPage("player-more")),
        last,
    ]
    spare = [] if character.dead else [_usual_rolls(character)]
    return with_waits(action, sheet.lines, [_acting(action, character), reading], spare)._replace(picture=sheet.picture)


def _acting(action: Action, character: Character) -> list[Button]:
    if character.dead:
        return [Button(_("A new character"), OpenPage("new"), main=True), *_talking()]
    buttons = [forms.button("check", character.id)]
    if character not in cast.able_and_up(action):  # Otherwise the turn's own Attack is above.
        buttons.append(forms.button("attack", character.id))
    buttons += _talking()
    if not action.fight and advancement.can_spend(character):
        spend = forms.button("advance", character.id)
        buttons.append(spend._replace(label=dotted([spend.label, str(character.profile.xp)])))
    return buttons


def _talking() -> list[Button]:
    return [run_button(_("Say"), "say"), run_button(_("Whisper"), "whisper")]


def _newcomer(action: Action, refresh: Button) -> Card:
    gms = some_of([bold(action.name_of(gm)) for gm in action.setup.gms], _NAMES_SHOWN)
    lines = [
        "**" + _("Welcome to this table") + "**",
        _("You have no character here yet. Get one below, or keep your sheet on paper and just roll dice."),
        _("GM: {names}").format(names=gms) if gms else _("This table has no GM yet."),
    ]
    if gms:
        last = [forms.button("dice"), *_talking(), run_button(_("Recap"), "recap"), refresh]
    else:
        last = [run_button(_("Be the GM"), "table gm", main=True), forms.button("dice"), refresh]
    return with_waits(action, lines, [*ways_to_a_character(action, run_button(_("How to play"), "help")), last])


def _gm(action: Action, refresh: Button, unseen: int) -> Card:
    fight, party = action.fight, cast.in_scene(action)
    lines = [dotted(["**" + _("Your table") + "**", _("Round {n}").format(n=fight.round) if fight else None])]
    lines += [_at_a_glance(action, who) for who in party[:_PARTY_SHOWN]]
    if party[_PARTY_SHOWN:]:
        lines.append(small(_("and {n} more, in `/party`").format(n=len(party) - _PARTY_SHOWN)))
    if not party:
        lines.append(_("No player has a character here yet. Each gets one with `/play`."))
    lines += _npc_lines(action)
    playing = [
        forms.button("request", main=bool(party) and not fight),
        forms.button("seat" if fight else "fight"),
        Button(_("Group task"), OpenPage("tasks")),
        forms.button("say"),
        forms.button("whisper"),
    ]
    keeping = [
        Button(_("NPCs"), OpenPage("npcs")),
        run_button(_("Encounters"), "encounter list"),
        forms.button("rest"),
        forms.button("xp"),
        undo_button(action),
    ]
    last = [Button(_("Settings"), OpenPage("settings")), Button(_("More"), OpenPage("gm-more")), refresh]
    if fight:
        last[:0] = [
            run_button(_("Tracker"), "initiative status"),
            Button(_("End the fight"), EndFight(fight.id)),
        ]
    return with_waits(action, lines, [playing, keeping, last], unseen=unseen)


def _npc_lines(action: Action) -> list[str]:
    """The fight's NPCs who are hidden, since no card tells of their wounds, and then those who fight on hurt."""
    npcs = [who for who in cast.combatants(action) if who.npc and (who.hidden or (who.can_act and _is_hurt(who)))]
    npcs.sort(key=lambda who: (not who.hidden, not _is_hurt(who)))
    lines = [_at_a_glance(action, who) for who in npcs[:_NPCS_SHOWN]]
    if npcs[_NPCS_SHOWN:]:
        lines.append(small(_("and {n} more on the tracker").format(n=len(npcs) - _NPCS_SHOWN)))
    return lines


def _is_hurt(who: Character) -> bool:
    return bool(who.level(Track.FLESH_WOUNDS) or who.trauma)


def _at_a_glance(action: Action, who: Character) -> str:
    marked = [] if who.on_paper else [track for track in Track if track is Track.EGO or who.level(track)]
    figures = [f"{trait_name(track)}\N{NO-BREAK SPACE}{parts.track_figures(who, track)}" for track in marked]
    hidden, away = _("hidden") if who.hidden else None, _("away") if action.away(who.owner) else None
    return dotted([bold(who.name), hidden, *figures, parts.state(who), away])


def _usual_rolls(character: Character) -> list[Button]:
    """The saved rolls, and then the skills with the largest pools."""
    pools = every_pool(character)
    best = sorted(skills_of(character), key=lambda skill: (not is_usual(character, skill), -pools[skill].size))
    saved = [Button(each.name, UsualRoll(character.id, "", checksum(each.name))) for each in character.saved_rolls]
    skills = [Button(f"{trait_name(s)} {pools[s].size}", UsualRoll(character.id, s)) for s in best[:ROW_WIDTH]]
    return [*saved, *skills][:ROW_WIDTH]
