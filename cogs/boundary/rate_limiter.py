"""A limit on how fast one user can act, far above any real play."""

import time

from play.refusal import Refusal

BURST = 600
REFILL = 5
"""Actions a second."""
HEAVY = 20
"""What reading a whole log, or a file, counts as."""
_TRACKED = 10_000


class RateLimiter:
    def __init__(self, burst: int) -> None:
        self._burst = burst
        self.closed = False
        self._rested_at: dict[int, float] = {}
        """When each user's allowance will be full again."""

    def count(self, user: int, actions: int = 1) -> None:
        if self.closed:
            raise Refusal("The bot is restarting, and nothing was changed. Try again in a moment.")
        now = time.monotonic()
        rested_at = max(now, self._rested_at.pop(user, now))
        too_fast = (rested_at - now) * REFILL >= self._burst
        self._rested_at[user] = rested_at if too_fast else rested_at + actions / REFILL
        if len(self._rested_at) > _TRACKED:
            del self._rested_at[next(iter(self._rested_at))]
        if too_fast:
            raise Refusal("That is too fast, and nothing was changed. Wait a few seconds.")
