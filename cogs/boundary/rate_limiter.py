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
    """Gives each user an allowance of `burst` actions, which refills steadily."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self.closed = False
        self._full_at: dict[int, float] = {}
        """When each user's allowance will be full again."""

    def count(self, user: int, actions: int = 1) -> None:
        """Take actions from a user's allowance. Refuses when it is used up, and once the bot is shutting down."""
        if self.closed:
            raise Refusal("The bot is restarting, and nothing was changed. Try again in a moment.")
        now = time.monotonic()
        full_at = max(now, self._full_at.pop(user, now))
        too_fast = (full_at - now) * REFILL >= self._burst
        self._full_at[user] = full_at if too_fast else full_at + actions / REFILL
        if len(self._full_at) > _TRACKED:
            del self._full_at[next(iter(self._full_at))]
        if too_fast:
            raise Refusal("That is too fast, and nothing was changed. Wait a few seconds.")
