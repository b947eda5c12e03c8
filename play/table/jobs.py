"""Deletions, moves and erasures, behind play. Each is stored first, so a stop or a failure only delays it."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from db.history import NEWEST, History
from db.jobs import COMPACTION, Compaction, Deletion, Erasure, Job, Move
from db.quota import MIB
from db.store import Store
from play.action import Action, Place
from play.refusal import Refusal
from play.table import privacy

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 10, 600
"""Seconds until the next try. The wait doubles from the one to the other."""
COMPACTED_AT_ONCE, COMPACTED_WHEN_QUIET = 4 * MIB, 256 * MIB
"""Compaction holds up every table, so a larger file waits for a spell with no action, and the largest for a start."""

Act = Callable[[Place, str], AbstractAsyncContextManager[Action]]
"""Opens an action of the bot's own at a place, under a name for the journal, and commits it at the end of the block."""


class Jobs:
    """Runs the stored jobs one at a time, in a task that ends when none is left."""

    def __init__(self, store: Store, act: Act, now: Callable[[], int]) -> None:
        self._store, self._act, self._now = store, act, now
        self._task: asyncio.Task[None] | None = None
        self._awaiting_retry = self._stopped = self._wal_holds_deleted_text = False
        self._next_pass: asyncio.Future[None] | None = None
        self._this_pass: asyncio.Future[None] | None = None
        self._importing: set[int] = set()
        self._erasing: set[int] = set()
        self._may_compact: float = COMPACTED_AT_ONCE

    async def resume(self) -> None:
        """At a start, before play: try what the last run left, and the erasures that a restored backup lacks."""
        await self._store.housekeeping.repeat_later_erasures()
        self._erasing = {job.user for job in await self._store.housekeeping.jobs() if isinstance(job, Erasure)}
        self._wal_holds_deleted_text, self._may_compact = True, math.inf
        await self.run()

    def run(self) -> asyncio.Future[None]:
        """Look for jobs now. The result is done once each has been tried."""
        tried = self._next_pass = self._next_pass or asyncio.get_running_loop().create_future()
        if self._stopped:
            self._release(tried)
        elif self._task is None or self._task.done() or self._awaiting_retry:
            if self._task:
                self._task.cancel()
            self._awaiting_retry, self._task = False, asyncio.create_task(self._work())
        return tried

    def stop(self) -> None:
        """What is unfinished is taken up at the next start."""
        self._stopped = True
        if self._task:
            self._task.cancel()
        self._release(self._this_pass)
        self._release(self._next_pass)

    async def start_erasure(self, user: int) -> Awaitable[None]:
        """Store a user's erasure, which hides their entries at once. The result is done once it has been tried."""
        if user not in self._erasing:
            await self._store.housekeeping.put_job(Erasure(self._store.new_id(self._now()), user))
            self._erasing.add(user)
        return asyncio.shield(self.run())

    def is_erasing(self, user: int) -> bool:
        """Whether a user's erasure is stored and unfinished."""
        return user in self._erasing

    def require_not_erasing(self, user: int) -> None:
        """Refuse a user whose erasure is unfinished: it would take what they did now too."""
        if user in self._erasing:
            raise Refusal("Your data is still being deleted, and nothing was changed. Try again later.")

    @asynccontextmanager
    async def new_log(self, guild: int) -> AsyncIterator[Deletion]:
        """A log to fill, which nobody can read. It is deleted unless an action in the block cancels the job given."""
        job_id = self._store.new_id(self._now())
        job = Deletion(job_id, guild, log=job_id, before=NEWEST)
        self._importing.add(job.id)
        try:
            await self._store.housekeeping.put_job(job)
            await self._store.housekeeping.open_log(job.log, guild)
            yield job
        finally:
            self._importing.discard(job.id)
            self.run()

    async def purge(self, guild: int) -> None:
        """Delete all of a server's data. Its departure stays listed until that is sure to happen."""
        store = self._store
        for each in await store.history.logs_of_guild(guild):
            before = await store.history.newest_number(each) + 1
            await store.housekeeping.put_job(Deletion(store.new_id(self._now()), guild, each, before))
            await store.drop_state(each)
        await store.presence.forget(guild)
        self.run()

    async def _work(self) -> None:
        delay = FIRST_RETRY
        while True:
            self._this_pass, self._next_pass = self._next_pass, None
            finished = await self._try_each()
            self._may_compact = COMPACTED_AT_ONCE
            self._release(self._this_pass)
            if self._next_pass:
                continue
            if finished:
                return
            self._awaiting_retry, commits = True, self._store.commits
            await asyncio.sleep(delay)
            if delay == LAST_RETRY and commits == self._store.commits:
                self._may_compact = COMPACTED_WHEN_QUIET
            self._awaiting_retry, delay = False, min(2 * delay, LAST_RETRY)

    async def _try_each(self) -> bool:
        """Try every job once, and say whether all are done.

        A server's jobs keep their order, since a log may be moved and then deleted.
        """
        housekeeping, failed = self._store.housekeeping, set[int]()
        try:
            importing = set(self._importing)  # An import may end while the list is read, or the jobs before it run.
            for job in await housekeeping.jobs():
                if not isinstance(job, Compaction) and job.id not in importing:
                    queue = job.user if isinstance(job, Erasure) else job.guild
                    if queue not in failed and not await self._try(job):
                        failed.add(queue)
            return await self._remove_traces() and not failed
        except Exception:
            log.exception("The jobs could not be finished, and will be tried again")
            return False

    async def _remove_traces(self) -> bool:
        """Clear deleted text out of the database's free pages and write-ahead log, and say whether that is done."""
        housekeeping = self._store.housekeeping
        wanted = COMPACTION in await housekeeping.jobs()
        try:
            if wanted and await housekeeping.file_size() <= self._may_compact:
                self._wal_holds_deleted_text = True
                await housekeeping.compact()
                await housekeeping.drop_job(COMPACTION)
                wanted = False
        finally:
            if self._wal_holds_deleted_text:
                self._wal_holds_deleted_text = not await housekeeping.empty_write_ahead_log()
        return not (wanted or self._wal_holds_deleted_text)

    async def _try(self, job: Job) -> bool:
        housekeeping = self._store.housekeeping
        try:
            async with self._store.long_read() as history:
                match job:
                    case Deletion():
                        await self._delete(job, history)
                    case Move():
                        await self._move(job, history)
                    case Erasure():
                        await self._erase(job, history)
            if not isinstance(job, Move):
                self._wal_holds_deleted_text = True
                await housekeeping.put_job(COMPACTION)
            await housekeeping.drop_job(job)
        except Exception:
            log.exception("Job %d failed, and will be tried again", job.id)
            return False
        if isinstance(job, Erasure):
            self._erasing.discard(job.user)
        return True

    async def _delete(self, job: Deletion, history: History) -> None:
        housekeeping = self._store.housekeeping
        self._store.quota.forget(job.guild)
        await housekeeping.drop_drafts(job)
        async for step in history.steps(job.log, before=job.before):
            await housekeeping.drop_entries(step)
        await housekeeping.drop_unused(job.log)

    async def _move(self, job: Move, history: History) -> None:
        if job.to_log:
            await self._store.housekeeping.open_log(job.to_log, job.guild, people_of=job.sources)
        for source in job.sources:
            for channel in job.channels:
                async for step in history.steps(source, channel):
                    await self._store.housekeeping.move_entries(job, step)

    async def _erase(self, job: Erasure, history: History) -> None:
        """It searches all of a server's logs, since links and imports carry a user's name from one to another."""
        store, user = self._store, job.user
        # Their sheets go from every server before any log is searched, which can take seconds.
        for guild in {guild for _, guild in await history.tables_of_user(user)}:
            job = await self._erase_state(job, guild, await history.logs_of_guild(guild))
        while found := await history.tables_of_user(user):
            guild = found[0][1]
            logs = await history.logs_of_guild(guild)
            job = job.but(ids=tuple({*job.ids, *await privacy.ids_that_were_theirs(store, history, logs, user)}))
            job = await self._erase_state(job, guild, logs)  # An undo or an import may have brought some back.
            for each in logs:
                await privacy.erase_history(store, history, each, user, job.ids)
            await store.housekeeping.drop_user(user, logs)
            store.quota.forget(guild)
        await store.housekeeping.close_erasure(job)

    async def _erase_state(self, job: Erasure, guild: int, logs: Sequence[int]) -> Erasure:
        """Gives the job with the ids of what has gone. They are stored first, since the log still has their steps."""
        store, user = self._store, job.user
        for table_id in logs:
            job = job.but(ids=tuple({*job.ids, *privacy.ids_that_go(await store.read(table_id), user)}))
        await store.housekeeping.put_job(job)
        for table_id in logs:
            if privacy.names_user(await store.read(table_id), guild, user):
                async with self._act(Place(guild, table_id, table_id), "privacy") as action:
                    privacy.erase(action, user)
        return job

    def _release(self, tried: asyncio.Future[None] | None) -> None:
        if tried and not tried.done():
            tried.set_result(None)
