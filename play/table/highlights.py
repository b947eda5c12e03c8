"""Which events are worth retelling, by their stored codes. All others are bookkeeping, and only in the log."""

from collections.abc import Collection

from db.journal import Event, Named
from play.prose import posts
from play.table import undo
from play.visibility import Line

FIGHT_STARTED = "fight_started"
ATTACKS = frozenset(
    ["attack_hits", "attack_misses", "attack_waits", "attack_dodged", "attack_blocked", "attack_resisted"]
)
DEFENSES = frozenset(["hit_taken", "dodged", "blocked", "resisted", "dodge_failed", "block_failed", "resist_failed"])
FALLS = frozenset(["knocked_out", "struck_down", "suffocated"])
CHECKS = frozenset(["roll", "roll_again", "request_answered", "request_rest", "deadline_request", "complex_roll"])
TURNING_POINTS = frozenset(
    [
        *(FIGHT_STARTED, "fight_ended", "battle_join", "battle_end", "chase"),
        *("complex_started", "complex_completed", "complex_ended", "complex_failed", "deadline_complex"),
        *("contest_started", "contest_won", "contest_undecided", "loot_opened"),
        *("opposed_won", "opposed_tied", "cooperation_passed", "cooperation_failed"),
        *("combination_passed", "combination_failed", "request"),
        *("scene_set", "scene_joined", "scene_left", "scene_ended"),
        *("sheet_made", "sheet_built", "sheet_copied", "rank", "xp_gained", "rest", "leperos", "gear_given", "pay"),
    ]
)
INCIDENTS = frozenset(
    [
        *("counterattack", "control_lost", "rammed", "damage", "damage_all", "caught_fire", "fell", "fell_ill"),
        *("toxin_works", "exposure", "came_round", "first_aid", "surgery", "fight_added", "fight_revealed"),
        "looted",
    ]
)
"""The story tells these. A recap has their sum, on the reader's own sheet."""


def is_post(line: Line) -> bool:
    """Whether a line's note is a post in character."""
    return bool(line.note and line.events) and line.events[0].code in posts.CODES


def events_in_force(line: Line, codes: Collection[str]) -> list[Event]:
    """A line's events with these codes. Empty if it was undone, or is an undo or a redo and only repeats them."""
    if line.undone or undo.is_reversal(line.events):
        return []
    return [event for event in line.events if event.code in codes]


def named(event: Event, fact: str = "who") -> tuple[Named, ...]:
    """Those whom one fact of an event names."""
    people = event.facts.get(fact)
    return people if isinstance(people, tuple) else ()
