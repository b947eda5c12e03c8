"""Who sits at a table, and what they have agreed on."""

from collections.abc import Collection

from rules.table_rules import Advanced
from rules.value import Entity, InChannel


class Setup(Entity, frozen=True, tag="setup"):
    """A table's GMs and settings. It has one, under the id 0."""

    gms: tuple[int, ...] = ()
    anyone_enters_faces: bool = False
    advanced: Advanced = ()
    reminder_minutes: int = 0
    deadline_minutes: int = 0
    """0 switches either off."""
    language: str = ""
    """Of public cards. By default the server's."""
    text_dice: bool = False
    block_turns: bool = False
    chose_rules: bool = False
    """Until a GM has, they are asked for a preset at every moment when it matters."""


class ServerDefaults(Entity, frozen=True, tag="server"):
    """What a server has set for its tables, under the id 0."""

    gm_role: int = 0
    """The role that it takes to claim a table, if any."""
    preset: str = ""
    """`basic` or `advanced`. With neither, a new table's GM is asked."""
    language: str = ""
    play_by_post: bool = False


class Player(Entity, frozen=True, tag="player"):
    """What a table knows of a user, kept under the user's id."""

    name: str
    active: int | None = None
    away: bool = False
    on_paper: bool = False
    """They have taken part with a bare pool."""


class Digest(Entity, frozen=True, tag="digest"):
    """A user's wish for a daily DM in place of one server's reminders, under the id 0."""

    user: int
    language: str
    due: int
    """The earliest time for the next, in milliseconds."""
    on: bool = True
    undelivered: bool = False
    """The latest did not arrive, so they are reminded in the channel until one does."""


class Scene(InChannel, frozen=True, tag="scene"):
    """Who is present in one channel or thread. Where there is none, the whole party is."""

    characters: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    """Users who came in with a paper sheet."""

    def without(self, ids: Collection[int]) -> "Scene":
        """Without these users and characters."""
        return self.but(
            characters=tuple(each for each in self.characters if each not in ids),
            players=tuple(each for each in self.players if each not in ids),
        )


class Links(Entity, frozen=True, tag="links"):
    """Which channels share this table and which do not. Kept under the id 0, once there is any link."""

    to: int | None = None
    """The table that this channel has joined."""
    alone: tuple[int, ...] = ()
    """Threads that are tables of their own."""
    joined: tuple[int, ...] = ()
    """Channels that play at this table."""


class Ledger(Entity, frozen=True, tag="ledger"):
    """The bookkeeping of timers and undo, under the id 0. It is itself never undone. Times are in milliseconds."""

    restarted: int = 0
    """No wait counts from earlier than this."""
    paused: int | None = None
    reminders: dict[int, tuple[int, int]] = {}
    """For each wait's token, how many were sent and when the last was."""
    began: dict[int, int] = {}
    """When a wait began, for each token that was drawn earlier, or while ids were ahead of the clock."""
    silent: tuple[int, ...] = ()
    """Channels that are locked or gone. Their timers stop until someone acts there."""
    deadlines_in_a_row: int = 0
    undone: tuple[int, ...] = ()
    """The latest undone interactions, whose messages' buttons are dead."""
    barrier: int = 0
    """Entries up to this number cannot be undone."""
    logs: tuple[int, ...] = ()
    """Older journals that came with a link or an import, newest first."""
    gm_secrets: bool = False
    """The table or its log holds something that a GM has kept from the players."""
