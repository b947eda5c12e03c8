"""When a table's reminders and deadlines are due, and what stops and restarts them."""

from play.reading.typed import MINUTE
from play.scene import Scene
from play.timers.waiting import Wait, waits
from rules.complex_check import ComplexCheck

MOST_REMINDERS = 3
MOST_DEADLINES_IN_A_ROW = 20
"""After this many with nobody acting, the bot stops playing the game by itself."""


def began(scene: Scene, wait: Wait) -> int:
    """When a wait began. Its token is that time in microseconds, unless `correct_times` has stored another."""
    return scene.ledger.began.get(wait.token) or wait.token // 1000


def correct_times(scene: Scene) -> None:
    """After a clock has been ahead, here or where an import was made, nothing has begun later than now."""
    table, now = scene.table, scene.table.now
    if not table.touched or not (scene.barrier or table.ids.are_ahead_of(now)):
        return
    ledger = scene.ledger
    ahead = [wait.token for wait in waits(scene) if wait.token // 1000 > now + 1000 or wait.token in ledger.began]
    scene.keep_ledger(
        began={token: min(now, ledger.began.get(token, now)) for token in ahead},
        restarted=min(now, ledger.restarted),
        paused=ledger.paused and min(now, ledger.paused),
        reminders={token: (sent, min(now, last)) for token, (sent, last) in ledger.reminders.items()},
    )


def since(scene: Scene, wait: Wait) -> int:
    return max(began(scene, wait), scene.ledger.restarted)


def deadline(scene: Scene, wait: Wait) -> int | None:
    ledger, minutes = scene.ledger, scene.setup.deadline_minutes
    if ledger.paused or wait.channel in ledger.silent:
        return None
    if isinstance(wait.subject, ComplexCheck):
        # One that passed before an undo, an import or a link is void, or it would strike at once.
        return wait.subject.deadline if (wait.subject.deadline or 0) > ledger.restarted else None
    applies = minutes and wait.can_pass and ledger.deadlines_in_a_row < MOST_DEADLINES_IN_A_ROW
    return since(scene, wait) + minutes * MINUTE if applies else None


def reminder(scene: Scene, wait: Wait) -> int | None:
    """Each counts from the last that was sent, so an outage leaves one to send and not a pile."""
    ledger, minutes = scene.ledger, scene.setup.reminder_minutes
    sent, last = ledger.reminders.get(wait.token, (0, 0))
    quiet = ledger.paused or wait.channel in ledger.silent or not wait.reminds
    if quiet or not minutes or not wait.users or sent >= MOST_REMINDERS:
        return None
    return max(since(scene, wait), last) + minutes * MINUTE


def due(scene: Scene, wait: Wait) -> int | None:
    return min(filter(None, (deadline(scene, wait), reminder(scene, wait))), default=None)


def has_timers(scene: Scene) -> bool:
    """Whether the table, or one of its open complex checks, has reminders or a deadline."""
    setup = scene.setup
    if setup.reminder_minutes or setup.deadline_minutes:
        return True
    checks = scene.table.all(ComplexCheck)
    return bool(checks) and any(check.open and check.deadline for check in checks.values())


def next_due(scene: Scene) -> int | None:
    if not has_timers(scene):
        return None
    return min(filter(None, (due(scene, wait) for wait in waits(scene))), default=None)


def restart(scene: Scene) -> None:
    scene.keep_ledger(restarted=scene.table.now, reminders={}, deadlines_in_a_row=0)


def pause(scene: Scene) -> None:
    scene.keep_ledger(paused=scene.ledger.paused or scene.table.now)


def resume(scene: Scene) -> None:
    """Waits start afresh, and a complex check gets back the time that the pause took."""
    if paused := scene.ledger.paused:
        for check in list(scene.table.all(ComplexCheck).values()):
            if check.open and check.deadline:
                scene.table.put(check.but(deadline=check.deadline + scene.table.now - paused))
        scene.keep_ledger(paused=None)
        restart(scene)


def someone_acted(scene: Scene) -> None:
    ledger = scene.ledger
    if scene.place.channel in ledger.silent or ledger.deadlines_in_a_row >= MOST_DEADLINES_IN_A_ROW:
        end_silence(scene)
    elif ledger.deadlines_in_a_row:
        scene.keep_ledger(deadlines_in_a_row=0)


def silence(scene: Scene) -> None:
    """Stop the timers of this channel, in which the bot cannot post."""
    if scene.place.channel not in scene.ledger.silent:
        scene.keep_ledger(silent=(*scene.ledger.silent, scene.place.channel))


def end_silence(scene: Scene) -> None:
    """Start this channel's timers again. Waits start afresh, since nobody may have been told of them."""
    scene.keep_ledger(silent=tuple(channel for channel in scene.ledger.silent if channel != scene.place.channel))
    restart(scene)


def timed_here(scene: Scene) -> list[Wait]:
    """The waits of this channel that have a reminder or a deadline to come."""
    return [wait for wait in waits(scene) if wait.channel == scene.place.channel and due(scene, wait)]
