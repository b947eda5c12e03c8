"""Tying a yes to what was asked."""

import hashlib


def fingerprint(value: object) -> str:
    """A short text for a question's `about`. It changes with the value, and is the same after a restart."""
    return hashlib.blake2b(ascii(value).encode(), digest_size=8).hexdigest()
