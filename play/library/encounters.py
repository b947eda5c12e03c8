"""Saving the NPCs' side of a fight, and seating it again."""

import re
from collections import Counter
from itertools import chain, count

from db.journal import Audience
from play import cast, reserve
from play.action import Action
from play.combat import fights, seating
from play.combat.placing import ANYWHERE, Spot
from play.library import contents
from play.library.dry_run import dry_run_of
from play.reading.matching import SECOND_CHARACTER, fold, fold_names, free_name, pick
from play.reading.typed import read_name
from play.refusal import Refusal
from play.words import N_
from rules.character import Character
from rules.fight import Combatant, Fight
from rules.library import Encounter, Group, as_saved
from rules.traits import Skill

_COPY_NUMBER = re.compile(r" \d+$")


def save(
    action: Action, library: Action, name: str, who: str | None, hidden: str | None, spot: Spot = ANYWHERE
) -> Encounter:
    """Save the NPCs of this channel's fight or, with `who` or `hidden`, those of lists such as `3 Thug, Leader`."""
    action.require_gm()
    source = action
    if who or hidden:
        source = dry_run_of(action)
        fights.start(source, who, None, spot if who else ANYWHERE)
        if hidden:
            fights.add(source, hidden, None, None, surprised=False, hidden=True, spot=spot)
    elif spot != ANYWHERE:
        raise Refusal("A distance or cover goes with `who`. A fight's NPCs keep those that they were seated with.")
    if not (fight := source.fight):
        raise Refusal("There is no fight here to save. Name its NPCs in `who`, such as `3 Thug, Leader`.")
    players = [seat for seat in fight.combatants if not seat.npc]
    ambush = False in fight.surprised_sides or (bool(players) and all(map(_came_surprised, players)))
    return _store(action, library, Encounter(0, read_name(name), _groups(source, fight), ambush))


def listed(action: Action) -> list[Encounter]:
    """The GM's encounters by name. Refuses anyone else."""
    action.require_gm()
    return contents.by_name(action.library, Encounter) if action.library else []


def find(action: Action, which: str | int) -> Encounter:
    """The GM's encounter with this name or id."""
    every = listed(action)
    if isinstance(which, str):
        return pick(which, every, cast.name_of, N_("You have no encounter '{typed}'. `/encounter list` shows yours."))
    for encounter in every:
        if encounter.id == which:
            return encounter
    raise Refusal(contents.GONE)


def start(action: Action, which: str | int) -> list[Character]:
    """Seat an encounter in this channel's fight, or in a new one with the party. Gives the NPCs who joined."""
    encounter = find(action, which)
    public = not action.fight or not all(group.hidden for group in encounter.groups)
    if not action.fight:
        fights.start(action, None, "players" if encounter.players_surprised else None)
    joined = []
    for group in encounter.groups:
        told = len(action.events)
        joined += _seat(action, group)
        if group.hidden and public:  # The players hear of the rest, so only this group's events are kept from them.
            action.events[told:] = [event.but(for_gms=True) for event in action.events[told:]]
            action.audience = Audience.TABLE
    return joined


def _store(action: Action, library: Action, encounter: Encounter) -> Encounter:
    if not encounter.groups:
        raise Refusal("An encounter needs at least one NPC.")
    if sum(group.size for group in encounter.groups) > seating.MOST_COMBATANTS:
        raise Refusal("A fight holds at most {most} combatants.", most=seating.MOST_COMBATANTS)
    contents.store(action, library, [encounter])
    return encounter


def _came_surprised(seat: Combatant) -> bool:
    return seat.surprised or seat.came_surprised


def _groups(action: Action, fight: Fight) -> tuple[Group, ...]:
    """A fight's NPCs as they were seated, and in that order."""
    alike: list[Group] = []
    sizes = Counter[int]()
    for seat in [seat for seat in fight.combatants if seat.npc]:
        npc = action.characters[seat.id]
        hidden = npc.hidden or seat.came_hidden
        group = Group(_stat_block(action, npc), 1 if npc.copy_of else 0, hidden, _came_surprised(seat))
        group = group.but(distance=seat.came_at, cover=seat.came_covered)
        if group not in alike:
            alike.append(group)
        sizes[alike.index(group)] += 1
    return tuple(group.but(copies=sizes[at]) if group.copies else group for at, group in enumerate(alike))


def _stat_block(action: Action, npc: Character) -> Character:
    """A copy stands for its original or, if that is gone, for itself without its number."""
    if not npc.copy_of:
        return as_saved(npc)
    original = action.characters.get(npc.copy_of)
    return as_saved(original if original and original.npc else npc.but(name=_COPY_NUMBER.sub("", npc.name)))


def _seat(action: Action, group: Group) -> list[Character]:
    sheet, copies, dice = group.sheet, group.copies, None
    if sheet.on_paper:
        with_sheets = {fold(who.name) for who in action.characters.values() if not who.on_paper}
        who, dice = free_name(sheet.name, with_sheets, SECOND_CHARACTER), sheet.base_pool(Skill.INITIATIVE)
    else:
        npc = _at_table(action, sheet)
        who = f"#{npc.id}"
        if npc.marked != sheet.marked or any(item.fired or item.jammed for item in npc.gear):
            copies = group.size  # The encounter is unhurt, and the table's NPC keeps what has happened to it.
    spot = Spot(group.distance, group.cover or None)
    return fights.add(action, who, copies or None, dice, group.surprised, group.hidden, spot=spot)


def _at_table(action: Action, sheet: Character) -> Character:
    """The table's NPC with this very stat block. If there is none it is brought, under a name that is free."""
    npcs = [who for who in action.characters.values() if who.owner is None]
    known = dict(zip(fold_names([who.name for who in npcs]), npcs, strict=True))
    names = chain([sheet.name], (SECOND_CHARACTER.format(sheet.name, number) for number in count(2)))
    while there := known.get(fold(name := next(names))):
        if not there.extra and as_saved(there).but(name=sheet.name) == sheet:
            return there
    free_id = reserve.id_at_table(action, action.table.new_id())
    return reserve.bring(action, sheet.but(id=free_id, name=name))
