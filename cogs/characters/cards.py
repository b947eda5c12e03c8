"""New sheets, changes to sheets, and lists of characters."""

from cogs.boundary.card import Button, Card, Tone, paged
from cogs.boundary.text import bold, dotted, escape, fill, shorten, small
from cogs.characters.library.presses import LibraryPage
from cogs.characters.presses import RosterPage
from cogs.characters.sheet import tabs
from cogs.characters.sheet.first_view import track_line
from cogs.characters.sheet.parts import origin_name, owner_name, profile_lines, state, track_figures
from cogs.effects.cards import effect_line
from cogs.parts.items import item_line
from cogs.parts.panel_presses import OpenForm
from cogs.parts.rolls import by_gm, noted
from cogs.parts.several import by_gm_of_any
from cogs.parts.sheet_changes import RATINGS, changes, difference_text
from play import cast
from play.action import Action
from play.belongings import weapons
from play.files import character_file
from play.sheets import qualifying
from play.sheets.characters import Edit
from play.terms import attribute_code, trait_name
from play.words import _
from rules import compendium
from rules.character import Character
from rules.origins import ORIGINS
from rules.sheet_change import XP, Difference, rating
from rules.traits import Attribute, Skill, Track


def created(action: Action, edit: Edit) -> Card:
    """A new character's sheet, with hints on what to do next."""
    card = tabs.sheet(action, edit.after)
    if edit.after.npc:
        hint = _("`/initiative add` seats this NPC, alone or in numbered copies.")
        hint += " " + _("It takes every hit, until `/defend standing:True` has it dodge, block or ask you.")
    elif edit.after == edit.before:
        hint = _("Press *Edit traits* to type or paste the traits.")
    else:
        hint = _("Ready. `/play` has your rolls and everything else.")
    if edit.after.is_stat_block and Track.FLESH_WOUNDS not in edit.after.raised:
        hint += "\n" + _(
            "**Its tracks are the least possible.** Add maxima such as `Ego 8, Flesh Wounds 10, Trauma 5`."
        )
    if weapons.left_unarmed(edit.after):
        hint += "\n" + _("**It has no weapon, and would attack with its fists.** `/gear add` gives it one.")
    return card._replace(lines=[*card.lines, *_left_out(edit), hint], tone=Tone.GOOD)


def changed(action: Action, edit: Edit) -> Card:
    """The traits, gear and tracks that an edit changed."""
    return all_changed(action, [edit])


def all_changed(action: Action, edits: list[Edit]) -> Card:
    """As `changed`, for each of these sheets."""
    lines, sheets = [line for edit in edits for line in _edit_lines(action, edit)], [edit.after for edit in edits]
    tone = Tone.PLAIN if all(sheet.can_act for sheet in sheets) else Tone.GRAVE
    return Card([*lines, *by_gm_of_any(action, sheets)], tone)


def _edit_lines(action: Action, edit: Edit) -> list[str]:
    before, after = edit.before, edit.after
    if before.but(marked=after.marked) == after:  # The usual edit: wounds or Ego, which move no maximum.
        traits, tracks = [], [track for track in Track if before.marked.get(track) != after.marked.get(track)]
    else:
        traits = [
            *(origin_name(new) for k in ORIGINS if (new := getattr(after.profile, k)) != getattr(before.profile, k)),
            *changes(before, after, RATINGS),
            *(item_line(item) for item in after.gear if item not in before.gear),
            *(effect_line(effect) for effect in after.effects if effect not in before.effects),
        ]
        tracks = [track for track in Track if track_figures(before, track) != track_figures(after, track)]
    lines = [_heading(action, after), *([", ".join(traits)] if traits else [])]
    lines += [track_line(after, t, _("(was {figures})").format(figures=track_figures(before, t))) for t in tracks]
    if before.raised != after.raised:
        lines.append(small(_("This changed a maximum. For wounds taken or Ego spent, use `/condition`.")))
    if not traits and not tracks:
        lines += [*(track_line(after, track) for track in Track), small(_("Nothing changed."))]
    return [*lines, *_left_out(edit)]


def renamed(action: Action, edit: Edit) -> Card:
    """A character's old and new name."""
    line = fill(_("**{old}** is now called **{new}**."), old=edit.before.name, new=edit.after.name)
    return Card([line, *by_gm(action, edit.after)])


def profile_changed(action: Action, character: Character) -> Card:
    """The Culture, Concept, Cult, rank and notes as they are now."""
    lines = [bold(character.name), *profile_lines(character), *noted(character.profile.notes, whole=True)]
    return Card([*lines, *by_gm(action, character)])


def advanced(action: Action, edit: Edit) -> Card:
    """The change in XP, and the trait or Potential that it paid for."""
    card, before, after = changed(action, edit), edit.before, edit.after
    raised = [effect for effect in after.effects if effect not in before.effects]
    learnt = [listing for effect in raised if effect.level == 1 and (listing := compendium.by_id(effect.listed))]
    calls = [small(escape(call)) for listing in learnt if (call := qualifying.tables_call(after, listing))]
    plain = [bold(after.name), *map(effect_line, raised), *by_gm(action, after)]
    body = card.lines if changes(before, after, RATINGS) else plain
    return card._replace(lines=[body[0], _xp_change(edit), *body[1:], *calls])


def awarded(action: Action, edits: list[Edit]) -> Card:
    """The change in XP of several characters, with a line for each."""
    lines = [dotted([bold(edit.after.name), _xp_change(edit)]) for edit in edits]
    return Card([*lines, *by_gm_of_any(action, [edit.after for edit in edits])])


def _xp_change(edit: Edit) -> str:
    return difference_text(Difference(XP, edit.before.profile.xp, edit.after.profile.xp))


def portrait_set(action: Action, character: Character) -> Card:
    """The new portrait, or word that it is gone."""
    line = _("**{name}** has a new portrait.") if character.portrait else _("**{name}** has no portrait now.")
    return Card([fill(line, name=character.name), *by_gm(action, character)], picture=character.portrait)


def in_use(character: Character) -> Card:
    """Tells the user which character they now play."""
    return Card([fill(_("You now play **{name}** at this table."), name=character.name)])


def given(action: Action, character: Character) -> Card:
    """Says whose a character is now."""
    return Card(
        [
            _("{name} now belongs to {player}.").format(
                name=bold(character.name), player=escape(owner_name(action, character))
            )
        ]
    )


def deleted(character: Character) -> Card:
    """Says that a character is gone."""
    return Card([fill(_("**{name}** has been deleted."), name=character.name)])


def exported(character: Character, notes: str) -> Card:
    """A sheet and its private notes as an attached JSON file."""
    line = fill(_("Here is **{name}**, with traits and tracks."), name=character.name)
    return Card([line], file=(file_name(character, "json"), character_file.export(character, notes)))


def file_name(character: Character, extension: str) -> str:
    """A name for a character's file that any system accepts."""
    stem = "-".join("".join([c if c.isalnum() else " " for c in character.name]).split()) or "character"
    return f"{stem}.{extension}"


def roster(action: Action, characters: list[Character], npcs: bool, page: int) -> Card:
    """One page of the players' characters or of the NPCs, each with their tracks."""
    library = [[Button(_("Library"), LibraryPage())]] if npcs else []
    if not characters:
        return Card(
            [
                _("No NPCs yet. `/npc add` makes one.")
                if npcs
                else _("No characters yet. `/character create` makes one.")
            ],
            rows=library or [[Button(_("A new character"), OpenForm("create"), main=True)]],
        )
    active = {character.id for character in cast.party(action)}
    heading = "**" + (_("NPCs") if npcs else _("Characters")) + f"** ({len(characters)})"
    card = paged(
        [heading],
        characters,
        lambda who: _listed(action, who, who.id in active),
        page,
        lambda to: RosterPage(int(npcs), to),
    )
    return card._replace(rows=[*card.rows, *library])


def traits_line(character: Character) -> str:
    """The traits as they would be typed."""
    attributes = [f"{attribute_code(a)} {character.attribute(a)}" for a in Attribute if a in character.attributes]
    skills = [f"{trait_name(skill)} {rating(character, skill)}" for skill in Skill if character.has(skill)]
    return "\n".join(", ".join(part) for part in (attributes, skills) if part)


def _heading(action: Action, character: Character) -> str:
    return dotted([bold(character.name), escape(owner_name(action, character)), state(character)])


def _listed(action: Action, character: Character, active: bool) -> str:
    tracks = [f"{trait_name(t)} {track_figures(character, t)}" for t in Track if t is Track.EGO or character.level(t)]
    return dotted([_heading(action, character), _("active") if active else None, *tracks])


def _left_out(edit: Edit) -> list[str]:
    lines = escape(shorten(" / ".join(edit.left_out), 300))
    return [small(_("Left out, as these are not traits: {lines}").format(lines=lines))] if lines else []
