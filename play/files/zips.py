"""Zip files that stay under Discord's upload limit. This blocks: run it in a thread."""

import io
from collections.abc import Callable, Iterable, Mapping

from db.history import in_steps

_HEADROOM = 2**19  # one more step, and what the compressor may still hold back


def zipped(
    name: str, lines: Iterable[bytes], limit: int, beside: Callable[[int], Mapping[str, bytes]] = lambda part: {}
) -> list[bytes]:
    """The lines as the member `name`, in as many files as it takes. `beside` gives part 1, 2… its other members."""
    import zipfile  # Few bots need it on any one day.

    rest, full = in_steps((line, len(line)) for line in lines), True
    parts: list[bytes] = []
    while full:
        buffer, full = io.BytesIO(), False
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=4) as archive:
            for member, data in beside(len(parts) + 1).items():
                archive.writestr(member, data)
            with archive.open(name, "w", force_zip64=True) as file:
                while not full and (some := next(rest, None)):
                    file.write(b"".join(some))
                    full = buffer.tell() > limit - _HEADROOM
        parts.append(buffer.getvalue())
    return parts
