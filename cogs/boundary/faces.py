"""How dice are shown: as the application's own emojis, or as text."""

import logging
from contextvars import ContextVar
from importlib.resources import files

from cogs.boundary.answer import UNREACHABLE
from cogs.boundary.host import Host

log = logging.getLogger(__name__)

TEXT: tuple[str, ...] = ("1", "2", "3", "[4]", "[5]", "★6")

_in_use: ContextVar[tuple[str, ...]] = ContextVar("faces", default=TEXT)


def use(style: tuple[str, ...]) -> None:
    """For the running task."""
    _in_use.set(style)


def shown(faces: tuple[int, ...]) -> str:
    style = _in_use.get()
    return " ".join([style[face - 1] for face in sorted(faces)])


def picture(face: int) -> bytes:
    return files("cogs.boundary").joinpath(f"dice/{face}.png").read_bytes()


async def upload(host: Host) -> None:
    """Add whichever emojis the application lacks. Until all six are there, dice are text."""
    try:
        known = {emoji.name: emoji for emoji in await host.fetch_application_emojis()}
        host.faces = tuple(
            [
                str(known.get(f"die_{n}") or await host.create_application_emoji(name=f"die_{n}", image=picture(n)))
                for n in range(1, 7)
            ]
        )
    except UNREACHABLE as error:
        log.info("Dice stay text until the next start, since their emojis could not be uploaded: %r", error)
