"""Rate limits, and the headers that tell of them. A route has no limit until a test sets one."""

import math
import re
import time
import zlib
from dataclasses import dataclass, field

from .errors import RateLimited


@dataclass
class Limit:
    """`count` requests in each window of `seconds`, for each channel or interaction apart."""

    method: str
    path: str
    count: int
    seconds: float
    _windows: dict = field(default_factory=dict)

    def covers(self, request):
        return request.method == self.method and re.search(self.path, request.path)

    def spend(self, request, resource):
        """Count a request, and give the headers for its response."""
        now = time.monotonic()
        ends, left = self._windows.get(resource, (now, 0))
        if ends <= now:
            ends, left = now + self.seconds, self.count
        if not left:
            raise RateLimited(_rounded_up(ends - now), limit=self.count)
        self._windows[resource] = ends, left - 1
        return _bucket_headers(request, self.count, left - 1, _rounded_up(ends - now))


def refusal_headers(request, refusal):
    # Without Via, discord.py takes a 429 for a Cloudflare ban and gives up.
    headers = {
        "Via": "1.1 stand-in",
        "Retry-After": str(math.ceil(refusal.retry_after)),
        "X-RateLimit-Scope": refusal.scope,
    }
    if refusal.scope == "global":
        return headers | {"X-RateLimit-Global": "true"}
    # A shared limit belongs to the resource, so the bot's own bucket still has room.
    left = refusal.limit if refusal.scope == "shared" else 0
    return headers | _bucket_headers(request, refusal.limit, left, refusal.retry_after)


def _bucket_headers(request, count, left, seconds):
    return {
        "X-RateLimit-Bucket": f"{zlib.crc32(f'{request.method} {request.route}'.encode()):08x}",
        "X-RateLimit-Limit": str(count),
        "X-RateLimit-Remaining": str(left),
        "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
        "X-RateLimit-Reset-After": f"{seconds:.3f}",
    }


def _rounded_up(seconds):
    return math.ceil(seconds * 1000) / 1000
