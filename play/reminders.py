"""Showing what the bot leaves to the table, at the moment when it matters."""

from collections.abc import Mapping
from operator import attrgetter, itemgetter
from typing import NamedTuple

from play.action import Action, News
from play.combat import events as combat
from play.rolls import events as rolls
from play.rounds import turns
from play.sheets import events as sheets
from rules import moments
from rules.character import Character
from rules.check import Roll
from rules.derived import once_a_value
from rules.effect import Effect
from rules.fight import Fight
from rules.moments import Moment
from rules.pool import tags_of

_HITS = (
    combat.ATTACK_HITS,
    combat.HIT_TAKEN,
    combat.DODGE_FAILED,
    combat.BLOCK_FAILED,
    combat.RESIST_FAILED,
    combat.COUNTERATTACK,
)
_ADVANCES = (sheets.XP_GAINED, sheets.TRAIT_RAISED, sheets.POTENTIAL_RAISED)
_MOMENT_OF = {
    sheets.RESTED.code: Moment.REST,
    **{kind.code: Moment.HIT for kind in _HITS},
    **{kind.code: Moment.ADVANCING for kind in _ADVANCES},
}
_roller, _whose, _key = attrgetter("character"), itemgetter(0), itemgetter(1)


class Reminder(NamedTuple):
    """One effect's reminder, in English, with the names of the character and of the effect."""

    character: str
    effect: str
    text: str


class Reminders(News, frozen=True):
    """Reminders of players' effects whose moment has come."""

    due: tuple[Reminder, ...]


class PrivateReminders(Reminders, frozen=True):
    """Those of NPCs, or of a secret step."""

    private = True


def remind(action: Action) -> None:
    """Tell the reminders that an action has made due, each at most once a fight. An NPC's reach only a GM who acts."""
    if not action.characters or (action.events and action.events[0].code == rolls.REVEALED.code):
        return
    characters, everywhere = action.characters, (action, *action.elsewhere.values())
    told: dict[Action, list[Reminder]] = {}
    private: list[Reminder] = []
    rolled = [roll for there in everywhere for roll in there.rolls if not roll.plain]
    happened = [each for there in everywhere for each in _moments(there)]
    concerned = [*map(_roller, rolled), *map(_whose, happened), *map(_key, action.table.touched)]
    for who in filter(characters.__contains__, dict.fromkeys(concerned)):
        character = characters[who]
        if not ((character.effects or character.gear) and _with_reminders(character)):
            continue
        there, made = action.concerning(who), [roll for roll in rolled if roll.character == who]
        if due := _due(there, character, made, {moment for whose, moment in happened if whose == who}):
            reminders = private if character.npc or action.secret else told.setdefault(there, [])
            reminders += [Reminder(character.name, each.name, each.reminder) for each in due]
            if (seat := there.seat(who)) and not _is_edit(there):
                turns.change_seat(there, who, reminded=(*seat.reminded, *[each.name for each in due]))
    # First among the news, so that they stand under the roll and not under the next turn.
    for there, reminders in told.items():
        there.news.insert(0, Reminders(tuple(reminders)))
    if private:
        action.news.insert(0, PrivateReminders(tuple(private)))


def _is_edit(action: Action) -> bool:
    """Noting a reminder in the fight would put a mere edit of a sheet beyond its player's undo."""
    return not action.rolls and all(kind is not Fight for kind, _key in action.table.touched)


@once_a_value
def _with_reminders(character: Character) -> Mapping[str, Effect]:
    return {effect.name: effect for effect in character.acting if effect.reminder and not effect.off}


def _due(action: Action, character: Character, made: list[Roll], happened: set[str]) -> list[Effect]:
    if character.npc and action.user.id not in action.setup.gms:
        return []
    seat, now = action.seat(character.id), set(happened)
    if (before := action.table.committed.all(Character).get(character.id)) and before is not character:
        now |= moments.of_harm(before, character)
    if character.npc and seat and made:  # A player's blow could not tell the GM, so the NPC's next roll does.
        now |= moments.of_harm(character.but(marked={}), character)
    return [
        effect
        for name, effect in _with_reminders(character).items()
        if not (seat and name in seat.reminded)
        and (not now.isdisjoint(effect.moment) or any(_goes_under(roll, character, effect) for roll in made))
    ]


def _goes_under(roll: Roll, character: Character, effect: Effect) -> bool:
    """Whether its bonus counted or its moment fits. An amended roll's card already has those that were due before."""
    fits = not tags_of(character, roll.skill or roll.pool.size, roll.purposes).isdisjoint(effect.moment)
    counted = roll.pool.effects
    if roll.amended:
        return effect.name == counted[-1] and not fits and effect.name not in counted[:-1]
    return fits or effect.name in counted


def _moments(action: Action) -> list[tuple[int, Moment]]:
    """The moments that do not show on a sheet, each with the id of whom it concerns."""
    found = []
    for event in action.events:
        if (moment := _MOMENT_OF.get(event.code)) and isinstance(named := event.facts.get("who"), tuple):
            found += [(who.id, moment) for who in named]
    if action.table.touched and (fight := action.fight):
        was = action.table.committed.all(Fight).get(fight.id)
        if was is None or len(was.combatants) < len(fight.combatants):
            found += [(seat.id, Moment.FIGHT) for seat in fight.combatants if not (was and was.seat(seat.id))]
    return found
