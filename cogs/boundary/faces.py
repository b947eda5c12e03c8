"""How dice are shown: as the application's own emojis, or as text."""

from contextvars import ContextVar
from pathlib import Path

from cogs.boundary.client import Client

TEXT: tuple[str, ...] = ("1", "2", "3", "[4]", "[5]", "★6")
NAMES = tuple(f"die_{n}" for n in range(1, 7))
"""Of the emojis, from 1 to 6."""

_in_use: ContextVar[tuple[str, ...]] = ContextVar("faces", default=TEXT)


def use(style: tuple[str, ...]) -> None:
    """Write dice in this style for the rest of the running task."""
    _in_use.set(style)


def shown(faces: tuple[int, ...]) -> str:
    """Rolled dice from lowest to highest, in the style in use."""
    return " ".join(map(("", *_in_use.get()).__getitem__, sorted(faces)))


def picture(face: int) -> bytes:
    """The PNG image of a die's face."""
    return (Path(__file__).with_name("dice") / f"{face}.png").read_bytes()


async def upload(client: Client) -> None:
    """Add whichever emojis the application lacks. Until all six are there, dice are text."""
    known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    for face, name in enumerate(NAMES, 1):
        if name not in known:
            known[name] = await client.create_application_emoji(name=name, image=picture(face))
    client.faces = tuple(str(known[name]) for name in NAMES)
