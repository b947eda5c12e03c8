"""What was read from printed profiles. All of these cards are for the GM alone."""

from collections.abc import Sequence

from cogs.boundary.card import PAGE, Button, Card, Menu, Tone, paged
from cogs.boundary.text import bold, dotted, escape, shorten, small
from cogs.characters.profiles.presses import CorrectPasted, NameEncounter, PastePage, SavePasted, ShowPasted
from cogs.characters.sheet import tabs
from cogs.parts.named_pages import choices_on
from play.action import Action
from play.reading.profiles import Part
from play.sheets.pasting import Pasted
from play.terms import target_name, trait_name
from play.words import N_, _, ngettext, some_of
from rules.character import Character
from rules.effect import Purpose
from rules.field import pace
from rules.traits import Skill

_PARTS = {
    Part.ORIGINS: N_("origins"),
    Part.ATTRIBUTES: N_("attributes"),
    Part.POOLS: N_("pools"),
    Part.BACKGROUNDS: N_("backgrounds"),
    Part.POTENTIALS: N_("Potentials"),
    Part.INITIATIVE: N_("initiative"),
    Part.ATTACKS: N_("attacks"),
    Part.DEFENSES: N_("defenses"),
    Part.ARMOR: N_("armor"),
    Part.CONDITION: N_("condition"),
    Part.EQUIPMENT: N_("equipment"),
}
_FOR_A_FIGHT = (Part.INITIATIVE, Part.ATTACKS, Part.DEFENSES, Part.CONDITION)
_LONGEST_QUOTE = 400
_NAMES_SHOWN = 10


def read(action: Action, entry: int, pasted: Sequence[Pasted]) -> list[Card]:
    """The answer to a paste: one NPC in full, or a list with those that need a look."""
    if not pasted[1:]:
        return one(action, entry, pasted[0])
    card = listing(entry, [each.npc for each in pasted], 0)
    lines = list(card.lines)
    if lacking := [each.npc.name for each in pasted if _lacks(each) or not each.reading.named]:
        told = _("Worth a look, since a name or figures for a fight are missing: {names}")
        lines.append(told.format(names=escape(some_of(lacking, _NAMES_SHOWN))))
    lines += _left_out([text for each in pasted for text in each.reading.left_out])
    return [card._replace(lines=lines)]


def one(action: Action, entry: int, pasted: Pasted) -> list[Card]:
    """An NPC's sheet, and what became of each part of its profile."""
    npc, reading, _text = pasted
    lines = [_("**Read:** {parts}").format(parts=_parts(reading.read))] if reading.read else []
    if reading.noted:
        noted = " / ".join(shorten(note, _LONGEST_QUOTE // 4) for note in reading.noted)
        lines.append(_("**Kept as notes:** {notes}").format(notes=escape(noted)))
    lines += _left_out(reading.left_out)
    if lacks := _lacks(pasted):
        lines.append(_("**Not found:** {parts}").format(parts=_parts(lacks)))
    lines.append(_("In a fight it moves {n} m at a time.").format(n=pace(npc)))
    if names := _not_printed(pasted):
        lines.append(small(_("Not printed, so worked out from the traits: {names}").format(names=", ".join(names))))
    if not reading.named:
        lines.append(_("It has no name. *Correct it* can give it one."))
    buttons = [Button(_("Correct it"), CorrectPasted(entry, npc.id)), *_saving(entry, npc.id)]
    return [tabs.whole(action, npc), Card(lines, Tone.CALL if lacks else Tone.GOOD, [buttons])]


def listing(entry: int, npcs: Sequence[Character], page: int) -> Card:
    """One page of the NPCs that were read together, with a menu that shows one of them."""
    heading = ngettext("**{n} NPC read**", "**{n} NPCs read**", len(npcs))
    card = paged([heading], npcs, _line, page, lambda to: PastePage(entry, to))
    menu = Menu(_("See what was read, or correct it"), ShowPasted(entry), choices_on(page, npcs))
    saving = _saving(entry, 0)[: 2 if len(npcs) <= PAGE else 1]
    return card._replace(rows=[menu, *card.rows, saving], tone=Tone.GOOD)


def unchanged() -> Card:
    """Says that the table has these NPCs already."""
    return Card([_("Nothing changed: this table has all of that already. `/npc list` shows its NPCs.")])


def _saving(entry: int, npc: int) -> list[Button]:
    return [
        Button(_("Save to library"), SavePasted(entry, npc)),
        Button(_("Save as an encounter"), NameEncounter(entry, npc)),
    ]


def _line(npc: Character) -> str:
    weapons = [shorten(item.name, 30) for item in reversed(npc.gear) if item.weapon]
    return dotted([bold(npc.name), escape(some_of(weapons, 2))])


def _lacks(pasted: Pasted) -> list[Part]:
    return [part for part in _FOR_A_FIGHT if part not in pasted.reading.read]


def _not_printed(pasted: Pasted) -> list[str]:
    """The names of the tracks and defenses that the sheet shows although the profile gives no figure for them."""
    npc, names = pasted.npc, [trait_name(track) for track in pasted.reading.not_printed]
    if not npc.has(Skill.MOBILITY):
        names.append(target_name(Purpose.DODGE))
    if not any(map(npc.has, (Skill.MENTAL_DEFENSE, Skill.FAITH, Skill.WILLPOWER))):
        names.append(trait_name(Skill.MENTAL_DEFENSE))
    return names


def _parts(parts: Sequence[Part]) -> str:
    return ", ".join(_(_PARTS[part]) for part in parts)


def _left_out(texts: Sequence[str]) -> list[str]:
    quoted = escape(shorten(" / ".join(texts), _LONGEST_QUOTE))
    return [_("**Left out:** {text}").format(text=quoted)] if texts else []
