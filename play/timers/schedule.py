"""When a table's reminders and deadlines are due, and what stops and restarts them."""

from play.action import Action
from play.combat import initiative
from play.reading.typed import MINUTE
from play.timers import digests
from play.timers.waiting import Wait, waits
from rules.complex_check import ComplexCheck

MOST_REMINDERS = 3
MOST_DEADLINES_IN_A_ROW = 20
"""After this many with nobody acting, the bot stops playing the game by itself."""


def began(action: Action, wait: Wait) -> int:
    """When a wait began. Its token is that time in microseconds, unless the ledger has another."""
    return action.ledger.began.get(wait.token) or wait.token // 1000


def time_the_call_to_begin(action: Action) -> None:
    """Note when a fight comes to wait for the GM alone or for players again: both tokens are as old as the round."""
    fight, began = action.fight, action.ledger.began
    if fight and not fight.begun and (fight.begin_token in began) == bool(initiative.must_be_asked(action, fight)):
        action.keep_ledger(
            began={
                wait.token: began.get(wait.token, action.table.now)
                for wait in waits(action)
                if wait.token in began or wait.token in (fight.begin_token, fight.round_token)
            }
        )


def correct_times(action: Action) -> None:
    """Bring stored times that lie in the future back to now. A clock was ahead, here or where an import was made."""
    table, now = action.table, action.table.now
    if not table.touched or not (action.barrier or table.ids.are_ahead_of(now)):
        return
    ledger = action.ledger
    ahead = [wait.token for wait in waits(action) if wait.token // 1000 > now + 1000 or wait.token in ledger.began]
    action.keep_ledger(
        began={token: min(now, ledger.began.get(token, now)) for token in ahead},
        restarted=min(now, ledger.restarted),
        paused=ledger.paused and min(now, ledger.paused),
        reminders={token: (sent, min(now, last)) for token, (sent, last) in ledger.reminders.items()},
    )


def since(action: Action, wait: Wait) -> int:
    """When a wait's timers count from: its start, or the last restart of the table's timers."""
    return max(began(action, wait), action.ledger.restarted)


def deadline(action: Action, wait: Wait) -> int | None:
    """When the bot stops waiting and acts. None if the wait has no deadline, or the timers are stopped."""
    ledger, minutes = action.ledger, action.setup.deadline_minutes
    if ledger.paused or wait.channel in ledger.silent:
        return None
    if isinstance(wait.subject, ComplexCheck):
        # One that passed before an undo, an import or a link is void, or it would pass again at once.
        return wait.subject.deadline if (wait.subject.deadline or 0) > ledger.restarted else None
    applies = minutes and wait.can_pass and ledger.deadlines_in_a_row < MOST_DEADLINES_IN_A_ROW
    return since(action, wait) + minutes * MINUTE if applies else None


def reminder(action: Action, wait: Wait) -> int | None:
    """When the next reminder is due, if any. It counts from the last, so an outage leaves only one to send."""
    ledger, minutes = action.ledger, action.setup.reminder_minutes
    sent, last = ledger.reminders.get(wait.token, (0, 0))
    quiet = ledger.paused or wait.channel in ledger.silent or not wait.reminds
    if quiet or not minutes or not wait.users or sent >= MOST_REMINDERS:
        return None
    return max(since(action, wait), last) + minutes * MINUTE


def due(action: Action, wait: Wait) -> int | None:
    """When a wait's next reminder or its deadline is due, whichever is first."""
    return min(filter(None, (deadline(action, wait), reminder(action, wait))), default=None)


def has_timers(action: Action) -> bool:
    """Whether the table, or one of its open complex checks, has reminders or a deadline."""
    setup = action.setup
    if setup.reminder_minutes or setup.deadline_minutes:
        return True
    checks = action.table.all(ComplexCheck)
    return bool(checks) and any(check.open and check.deadline for check in checks.values())


def next_due(action: Action) -> int | None:
    """When the table's next timer is due, in any of its channels. A member's only timer is their digest."""
    if not has_timers(action):
        return digests.due(action)
    return min(filter(None, (due(action, wait) for wait in waits(action))), default=None)


def restart(action: Action) -> None:
    """Give every wait its full time and all its reminders again."""
    action.keep_ledger(restarted=action.table.now, reminders={}, deadlines_in_a_row=0)


def pause(action: Action) -> None:
    """Stop all of the table's timers until `resume`."""
    action.keep_ledger(paused=action.ledger.paused or action.table.now)


def resume(action: Action) -> None:
    """End a pause. Waits start afresh, and a complex check gets back the time that the pause took."""
    if paused := action.ledger.paused:
        for check in list(action.table.all(ComplexCheck).values()):
            if check.open and check.deadline:
                action.table.put(check.but(deadline=check.deadline + action.table.now - paused))
        action.keep_ledger(paused=None)
        restart(action)


def someone_acted(action: Action) -> None:
    """Note that a user has played here, which restarts timers that had stopped for lack of anyone."""
    ledger = action.ledger
    if action.place.channel in ledger.silent or ledger.deadlines_in_a_row >= MOST_DEADLINES_IN_A_ROW:
        end_silence(action)
    elif ledger.deadlines_in_a_row:
        action.keep_ledger(deadlines_in_a_row=0)


def silence(action: Action) -> None:
    """Stop the timers of this channel, in which the bot cannot post."""
    if action.place.channel not in action.ledger.silent:
        action.keep_ledger(silent=(*action.ledger.silent, action.place.channel))


def end_silence(action: Action) -> None:
    """Start this channel's timers again. Waits start afresh, since nobody may have been told of them."""
    action.keep_ledger(silent=tuple(channel for channel in action.ledger.silent if channel != action.place.channel))
    restart(action)


def timed_here(action: Action) -> list[Wait]:
    """The waits of this channel that have a reminder or a deadline to come."""
    return [wait for wait in waits(action) if wait.channel == action.place.channel and due(action, wait)]
