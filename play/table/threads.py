"""Which of a table's channels and threads a user may be told of, in a recap and in the story."""

from collections.abc import Callable

from db.history import History, Stream
from play.action import Action

MayView = Callable[[int], bool]
"""Whether Discord shows the user the channel with this id. It is false for any thread."""

_NOT_PLAY = ("away", "orders", "private-notes-form")
"""Actions that do not move the start of a recap: someone who is back does them before catching up."""


async def open_to_the_user(action: Action, history: History, may_view: MayView) -> list[Stream]:
    """The channels that they can view, the public threads of those, and wherever they are or have played.

    A thread that the journal does not know to be public counts as private. A GM also gets imported threads.
    """
    streams = await history.streams(action.logs, action.user.id, _NOT_PLAY)
    newest = {stream.channel: stream for stream in sorted(streams, key=lambda stream: stream.newest)}
    allowed = {action.place.channel, *(stream.channel for stream in streams if stream.visited)}
    for channel, stream in newest.items():
        if may_view(stream.parent or channel) or (channel < 0 and action.is_gm):
            allowed.add(channel)
    return [stream for stream in streams if stream.channel in allowed]
