"""Parsing what a user sent without holding up other tables."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
Content = TypeVar("Content", str, bytes)

LONGEST_ON_THE_LOOP = 3000
"""In characters or bytes. A printed profile has half as many, and takes about as long as the trip to a thread."""


async def parsed(read: Callable[[Content], T], content: Content) -> T:
    """What `read` makes of a text or a file. A long one is read in a thread."""
    return read(content) if len(content) <= LONGEST_ON_THE_LOOP else await asyncio.to_thread(read, content)
