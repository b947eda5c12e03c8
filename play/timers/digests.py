"""A daily digest by DM, for a user who wants that in place of a server's channel reminders.

It is kept with the user's own entities on that server, and its timer is stored and run as a table's is.
"""

from collections.abc import Iterable

from db.kinds import Owner
from db.store import Store
from play.action import Action
from play.events import EventType
from play.reading.typed import MINUTE
from play.timers import waiting
from play.timers.waiting import Wait
from play.words import N_
from rules.table import Digest

DAY = 24 * 60 * MINUTE

STARTED = EventType("digest_started", N_("A daily digest replaces the reminders."))
STOPPED = EventType("digest_stopped", N_("The daily digest is stopped."))


async def read(store: Store, guild: int, user: int) -> Digest | None:
    """A user's digest on a server, if it is switched on. Loading it takes its lock, so hold no other."""
    digest = (await store.read(Owner.MEMBER.id_for(guild, user))).all(Digest).get(0)
    return digest if digest and digest.on else None


async def served(store: Store, guild: int, users: Iterable[int]) -> set[int]:
    """Those of these users who need no channel reminder, since their digest reaches them."""
    return {user for user in users if (digest := await read(store, guild, user)) and not digest.undelivered}


def start(own: Action, language: str) -> None:
    """Switch the user's digest on. The first is due at once, unless one was sent less than a day ago."""
    earlier = own.table.all(Digest).get(0)
    due = earlier.due if earlier and not earlier.undelivered else own.table.now
    own.table.put(Digest(0, own.user.id, language, due))
    own.events.append(STARTED())


def stop(own: Action) -> None:
    """Switch the digest off. Its time is kept, so that switching it on again sends no second one that day."""
    if digest := own.table.all(Digest).get(0):
        own.table.put(digest.but(on=False))
        own.events.append(STOPPED())


def due(own: Action) -> int | None:
    """When the next digest may be sent. None if it is off, and for a table."""
    digest = own.table.all(Digest).get(0)
    return digest.due if digest and digest.on else None


def take_if_due(own: Action) -> Digest | None:
    """The digest, if it is due, which it is then not for another day. Commit that before sending it."""
    if (when := due(own)) is None or when > own.table.now:
        return None
    return own.table.put(own.table.all(Digest)[0].but(due=own.table.now + DAY))


def note_delivery(own: Action, *, arrived: bool) -> None:
    """Store whether the latest digest reached its user, unless they have been erased meanwhile."""
    if digest := own.table.all(Digest).get(0):
        own.table.put(digest.but(undelivered=not arrived))


def waits_to_list(action: Action) -> list[Wait]:
    """What a table waits for from the user, except where people may take their time or the timers are stopped."""
    theirs = [] if action.ledger.paused else waiting.for_the_user(action)
    return [wait for _there, wait in theirs if wait.reminds and wait.channel not in action.ledger.silent]
