"""The end of a fight, and the first aid and XP that follow it."""

from typing import NamedTuple

from play import cast
from play.action import Action
from play.combat import fights, seating
from play.combat.seating import MOST_COMBATANTS
from play.loot import spoils
from play.refusal import Refusal
from play.rolling.roller import PLAIN
from play.rounds import turns
from play.sheets import advancement, characters, recovery
from play.sheets.characters import Edit
from play.words import N_, _
from rules.character import Character
from rules.fight import Fight
from rules.health import health
from rules.loot import Fallen, FightRecord
from rules.pool import build_pool
from rules.traits import Skill, Track

RECORDS_KEPT = 50
"""A table remembers who was in this many fights."""


class Summary(NamedTuple):
    """A fight that has just ended, the players' characters who were in it, and the NPCs that were seen to fall."""

    fight: Fight
    party: list[Character]
    fallen: tuple[Fallen, ...]


def end_fight(action: Action) -> Summary:
    """End this channel's fight as `fights.end` does, and keep its loot and who was in it."""
    everyone = cast.combatants(action)
    fight = fights.end(action)
    spoils.gather(action, fight, everyone)
    spoils.drop_oldest(action)
    record = _note_leaving(action, fight, everyone)
    for old in sorted(action.table.all(FightRecord).keys() - {fight.id}, reverse=True)[RECORDS_KEPT - 1 :]:
        action.table.drop(action.table.all(FightRecord)[old])
    return Summary(fight, _on_record(action, record), record.fallen)


def remove_from_fight(action: Action, who: str) -> list[Character]:
    """Take combatants out as `fights.remove` does. What the fallen and the copies leave joins the loot."""
    leaving = fights.remove(action, who)
    fight = turns.require_fight(action)
    spoils.gather(action, fight, leaving)
    _note_leaving(action, fight, leaving)
    return leaving


def delete_character(action: Action, who: str | int) -> Character:
    """Delete a character as `characters.delete` does. All that an NPC carried in a fight joins that fight's loot."""
    character = cast.find(action, who, cast.visible(action))
    fight = seating.fight_of(action, character)
    characters.delete(action, character.id)
    if fight and character.npc:
        gone = [character.but(extra=True)]  # Like a copy, it has no sheet left to keep its things on.
        spoils.gather(action, fight, gone)
        _note_leaving(action, fight, gone)
    return character


def _note_leaving(action: Action, fight: Fight, leaving: list[Character]) -> FightRecord:
    before = action.table.all(FightRecord).get(fight.id, FightRecord(fight.id))
    fought = dict.fromkeys([*before.fought, *(who.id for who in leaving if not (who.npc or who.extra))])
    fell = [Fallen(who.name, health(who)) for who in leaving if who.npc and not (who.can_act or who.hidden)]
    looted = [who.id for who in leaving if who.npc and not (who.extra or who.can_act)]
    record = before.but(
        fought=tuple(fought)[:MOST_COMBATANTS],
        fallen=(*before.fallen, *fell)[:MOST_COMBATANTS],
        looted=(*before.looted, *looted)[:MOST_COMBATANTS],
    )
    return record if record == before else action.table.put(record)


def _on_record(action: Action, record: FightRecord) -> list[Character]:
    """A character may since have been deleted, or given to the GM."""
    return [who for each in record.fought if (who := action.characters.get(each)) and not who.npc]


def fighters(action: Action, fight: int) -> list[Character]:
    """The players' characters who were in a fight and are alive now. Nobody, once the fight is forgotten."""
    record = action.table.all(FightRecord).get(fight)
    return [who for who in _on_record(action, record) if not who.dead] if record else []


def needs_first_aid(who: Character) -> bool:
    """Whether a player's character has Flesh Wounds that first aid may still heal."""
    return not (who.npc or who.extra or who.dead or who.had_first_aid) and who.level(Track.FLESH_WOUNDS) > 0


def patients(action: Action, fight: int) -> list[Character]:
    """Those of a fight and of the party who need first aid, the most hurt first."""
    hurt = filter(needs_first_aid, _at_hand(action, fight))
    return sorted(hurt, key=lambda who: (-who.trauma, -who.level(Track.FLESH_WOUNDS) / who.maximum(Track.FLESH_WOUNDS)))


def healers(action: Action, fight: int) -> list[Character]:
    """Those of a fight and of the party who could give first aid, the best first."""
    return sorted([who for who in _at_hand(action, fight) if who.can_act], key=lambda who: -medicine_dice(who))


def medicine_dice(who: Character) -> int:
    """The size of the pool with which they give first aid."""
    return build_pool(who, Skill.MEDICINE).size


class AidChoice(NamedTuple):
    """Whom a user may have give first aid, and to whom. The chosen one is first in each list."""

    healers: list[Character]
    patients: list[Character]
    better: Character | None
    """Someone else's character who has more dice than the chosen healer."""


def choose_aid(action: Action, fight: int, healer: int, patient: int) -> AidChoice:
    """The choice with these two, or else with the user's best healer and the most hurt. Refuses an empty one."""
    able = healers(action, fight)
    own = sorted(filter(action.controls, able), key=lambda who: who.id != healer)
    hurt = sorted(patients(action, fight), key=lambda who: who.id != patient)
    if not hurt:
        raise Refusal("Nobody needs first aid. It heals Flesh Wounds, once after each fight.")
    if not own:
        raise Refusal("You have no character here who can give first aid.")
    is_better = not action.controls(able[0]) and medicine_dice(able[0]) > medicine_dice(own[0])
    return AidChoice(own, hurt, able[0] if is_better else None)


def treat(action: Action, healer: int, patient: int) -> recovery.Treatment:
    """Roll first aid by the usual rules."""
    return recovery.first_aid(action, healer, f"#{patient}", PLAIN)


def to_award(action: Action, fight: int) -> tuple[FightRecord, list[Character]]:
    """A fight's record, and who would get XP for it. Refuses a player, and a fight with nobody to give them to."""
    action.require_gm()
    if not (earners := fighters(action, fight)):
        raise Refusal("Nobody of that fight is left, or it is too long ago. `/character advance` gives XP.")
    return action.table.all(FightRecord)[fight], earners


def award(action: Action, fight: int, name: str) -> list[Edit]:
    """Give one of `advancement.AWARDS` to all who fought. The GM is asked before they get the same one again."""
    record, earners = to_award(action, fight)
    if times := record.awards.get(name, 0):
        question = N_("They have had that award for this fight: {award}.")
        action.confirm(question, N_("Give it again"), f"award:{fight}:{times}", award=_(name))
    action.table.put(record.but(awards={**record.awards, name: times + 1}))
    ids = ", ".join(f"#{who.id}" for who in earners)
    return advancement.advance(action, ids, None, None, f"+{advancement.AWARDS[name]}")


def _at_hand(action: Action, fight: int) -> list[Character]:
    return list({who.id: who for who in (*fighters(action, fight), *cast.present(action))}.values())
