"""Hashing what a question asks about, so that its yes counts only while that is unchanged."""

import hashlib


def fingerprint(value: object) -> str:
    """A short text for a question's `about`. It changes with the value, and is the same after a restart."""
    return hashlib.blake2b(ascii(value).encode(), digest_size=8).hexdigest()
