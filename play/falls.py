"""Recording who has passed out or died, whatever the cause."""

from play.action import Action
from play.combat import events
from play.hazards.events import SUFFOCATED
from rules.character import Character
from rules.fight import Fight


def record(action: Action) -> None:
    """Whatever has taken someone out of action, the log says so, unless a hit's own events already do."""
    now, was = action.characters, action.table.committed.all(Character)
    for who in [key for kind, key in action.table.touched if kind is Character and key in was and key in now]:
        for fall in events.of_fall(was[who], now[who]):
            everywhere = (action, *action.elsewhere.values())
            named = [event for there in everywhere for event in there.events if event.names(who)]
            if not (_was_deferred(action, who) or any(event.code in (fall.code, SUFFOCATED.code) for event in named)):
                # Leaving a fight ends an NPC's hiding, and does not reveal it.
                unseen = fall.for_gms or (was[who].hidden and all(event.for_gms for event in named))
                action.concerning(who).events.append(fall.but(for_gms=unseen))


def _was_deferred(action: Action, character: int) -> bool:
    """The hit that has felled them on a tie has told of it already."""
    was, still = (
        any(hit.character == character for fight in table.all(Fight).values() for hit in fight.deferred)
        for table in (action.table.committed, action.table)
    )
    return was and not still
