"""One action at a table: who acts, where, and what has come of it so far."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import ClassVar, NamedTuple

from db.journal import SETTLED, Audience, Change, Entry, Event, steps_of
from db.table import Table, Work
from db.writer import Commit
from play import visibility
from play.events import EventType
from play.reading.typed import tidy_name
from play.refusal import Question, Refusal
from play.words import N_
from rules.character import Character
from rules.check import Dice, Roll
from rules.fight import Combatant, Fight
from rules.offers import Decision
from rules.open_roll import Request
from rules.table import Ledger, Player, Scene, ServerDefaults, Setup
from rules.throw import Throw
from rules.value import Value

CLAIM = "claim"
COMMAND = "command"
"""The code of the event of an action that recorded none."""
CLAIMED = EventType("claimed", N_("{who} becomes the table's GM."))
ONLY_A_GM = N_("Only a GM can do that. `/table gm` shows who that is.")
NO_DEFAULTS = ServerDefaults(0)
_NEW_TABLE = Setup(0)
_NEW_LEDGER = Ledger(0)


class User(NamedTuple):
    """Someone on Discord, as an action knows them."""

    id: int
    name: str
    manages_channel: bool = False


CLOCK = User(-1, "")
"""Acts at a deadline, with a GM's rights."""
ONLOOKER = User(0, "")


class Place(NamedTuple):
    """Where an action happens."""

    guild: int
    table: int
    channel: int
    """The table's own channel, or one of its threads."""


class News(Value, frozen=True):
    """Something that followed from an action and that the whole channel must hear, such as whose turn it is."""

    leads: ClassVar[bool] = False
    """Whether it is told before the action's own card."""
    private: ClassVar[bool] = False
    """Whether only the user who acted is told."""


class TableClaimed(News, frozen=True):
    """A table that had no GM has one now."""

    leads: ClassVar[bool] = True
    gm: int
    language: str = ""
    """Theirs, if the table has taken it."""


class PresetOpen(News, frozen=True):
    """The GM who acts is asked which rules the table plays."""

    private: ClassVar[bool] = True


class Action:
    """One action at a table: who acts and where, a working copy of the table, and what is to be recorded and told."""

    library: Table | None = None
    """The user's saved NPCs and encounters. It is read only for a GM."""
    server = NO_DEFAULTS
    confirmed: tuple[str, ...] = ()
    decisions: tuple[Decision, ...] | None = None
    """What the user has said of the situational effects on its rolls. None if they are not to be asked."""
    read_only = False
    """Nothing of it will be stored."""
    number: int | None = None
    """Its place in the journal, if that had to be known early."""
    note: str | None = None
    speaker: int | None = None
    """The character whose words the note is."""
    prose: str | None = None
    """The words of a post. They are stored as the note, even if nothing else happens, and have their own card."""
    audience = Audience.TABLE
    readers: tuple[int, ...] = ()
    """Users who may know of it, whatever its audience."""
    whisper: str | None = None
    """Words for the readers alone."""
    parent: int | None = None
    """The channel of the public thread that it happens in, if it is known to be one."""
    reverses: int | None = None
    barrier = False

    def __init__(self, table: Work, place: Place, user: User, dice: Dice) -> None:
        self.table = table
        self.place = place
        self.user = user
        self.dice = dice
        self.on_arrival: Table = table.committed
        """The table as the user can have known it, before their action waited for the lock."""
        self.rolls: list[Roll] = []
        self.throws: list[Throw] = []
        self.disclosed: list[Roll] = []
        """Earlier rolls that this action shows to the players."""
        self.events: list[Event] = []
        """What the log will tell of it: what was done, and then what followed."""
        self.news: list[News] = []
        self.elsewhere: dict[int, Action] = {}
        """By channel, the same action in other channels of the table. Their news is posted and logged there."""

    @property
    def setup(self) -> Setup:
        """The table's GMs, rules and settings."""
        return self.table.all(Setup).get(0, _NEW_TABLE)

    @property
    def ledger(self) -> Ledger:
        """The table's own records of timers, undo and logs."""
        return self.table.all(Ledger).get(0, _NEW_LEDGER)

    def keep_ledger(self, **changes: object) -> None:
        """Change these fields of the ledger."""
        if (ledger := self.ledger.but(**changes)) != self.ledger:
            self.table.put(ledger)

    def raise_barrier(self) -> None:
        """Nothing up to and including this action can be undone."""
        self.barrier = True
        self.keep_ledger(barrier=self.table.new_id(), restarted=self.table.now, undone=())

    @property
    def logs(self) -> tuple[int, ...]:
        """The ids that the table's journal entries are stored under, its own first."""
        return self.table.id, *self.ledger.logs

    @property
    def characters(self) -> Mapping[int, Character]:
        """The table's characters and NPCs, by id."""
        return self.table.all(Character)

    @property
    def fight(self) -> Fight | None:
        """The fight in this channel or thread."""
        for fight in self.table.all(Fight).values():
            if fight.channel == self.place.channel:
                return fight
        return None

    @property
    def scene(self) -> Scene | None:
        """The scene in this channel or thread."""
        for scene in self.table.all(Scene).values():
            if scene.channel == self.place.channel:
                return scene
        return None

    def seat(self, character: int) -> Combatant | None:
        """Their place in this channel's fight, if there is one and they are in it."""
        fight = self.fight
        return fight.seats.get(character) if fight else None

    @property
    def secret(self) -> bool:
        """Whether only the GMs, and whoever acts, may know of this action."""
        return self.audience is Audience.GMS

    @property
    def is_gm(self) -> bool:
        """Whether the user is a GM here, or is the bot acting by itself."""
        return self.user.id in self.setup.gms or self.user is CLOCK

    def gms_to_call(self, about: Fight | Request | None = None) -> tuple[int, ...]:
        """The GM who runs a request or a fight, by default this channel's. All GMs if that one is gone or away."""
        gms = self.setup.gms
        if len(gms) < 2 or not (about := about or self.fight):
            return gms
        gm = about.gm or (about.opener if isinstance(about, Request) else 0)
        return (gm,) if gm in gms and not self.away(gm) else gms

    def require_gm(self, otherwise: str = ONLY_A_GM) -> None:
        """At a table with no GM, the user is offered the seat and the action carries on."""
        if self.is_gm:
            return
        if self.setup.gms or self.read_only:
            raise Refusal(otherwise)
        self.require_free_seat()
        self.confirm(N_("That takes a GM, and this table has none yet."), N_("I am the GM"), CLAIM)
        self.claim()

    def moved_to(self, channel: int) -> "Action":
        """The same action, as seen from another channel of the table. Any news there is dropped."""
        if channel == self.place.channel:
            return self
        there = Action(self.table, self.place._replace(channel=channel), self.user, self.dice)
        there.rolls, there.throws, there.events = self.rolls, self.throws, self.events
        return there

    def reaching(self, channel: int) -> "Action":
        """Like `moved_to`, for a change in that channel: its news is posted there, and it has that channel's log.

        Those who can read this channel may not be able to read that one.
        """
        if channel == self.place.channel:
            return self
        if channel not in self.elsewhere:
            self.elsewhere[channel] = Action(self.table, self.place._replace(channel=channel), self.user, self.dice)
        return self.elsewhere[channel]

    def concerning(self, character: int) -> "Action":
        """The action in the channel where something has happened to a character.

        Unless they rolled here, another channel comes first: what was settled there may be no business of this one.
        """
        if not self.elsewhere or self._has_roll_of(character):
            return self
        return next((there for there in self.elsewhere.values() if there._tells_of(character)), self)

    def _tells_of(self, character: int) -> bool:
        return self._has_roll_of(character) or any(event.names(character) for event in self.events)

    def _has_roll_of(self, character: int) -> bool:
        return any(roll.character == character for roll in self.rolls)

    def automatic(self) -> "Action":
        """The same action, for what the bot does by itself: with a GM's rights, and in nobody's name."""
        own = Action(self.table, self.place, CLOCK, self.dice)
        own.rolls, own.throws, own.events, own.news = self.rolls, self.throws, self.events, self.news
        return own

    def before(self) -> "Action":
        """The table as it was before this action."""
        return Action(Work(self.table.committed, self.table.now), self.place, self.user, self.dice)

    def language_to_adopt(self) -> str:
        """The language that a table takes when this user claims it, if any."""
        return ""

    def for_players(self) -> "Action":
        """The same action for drawing a card that players will read: its table holds none of the GMs' secrets."""
        view = Action(visibility.TableForPlayers(self.table), self.place, self.user, self.dice)
        view.note, view.audience = self.note, self.audience
        return view

    def lacking_gm_role(self) -> str | None:
        """The name of the server's GM role, if there is one and the user does not have it."""
        return None

    def require_gm_role(self, *, unless_manager: bool = False) -> None:
        """Refuse someone whom the server does not let take a new table. `unless_manager` spares Manage Channels."""
        if (role := self.lacking_gm_role()) and not (unless_manager and self.user.manages_channel):
            raise Refusal(
                "On this server it takes the role {role} to claim a table. "
                "Someone with that role, or with Manage Channels, can name a GM with `/table gm add`.",
                role=role,
            )

    def require_free_seat(self, *, naming: bool = False) -> None:
        """Refuse someone who may not take this table, which has no GM, or with `naming` give it to someone."""
        self.require_gm_role(unless_manager=naming)
        if self.ledger.gm_secrets and not self.user.manages_channel:
            raise Refusal(
                "This table holds a former GM's secrets, so someone with Manage Channels must name its next GM, "
                "with `/table gm`."
            )

    def claim(self, gm: User | None = None) -> None:
        """Give a table that has no GM one, by default the user. The table's own channel hears of it too."""
        self.require_free_seat(naming=gm is not None)
        adopts = not self.setup.language and (gm or self.user).id == self.user.id
        claimed = TableClaimed(self.remember(gm or self.user).id, self.language_to_adopt() if adopts else "")
        self.table.put(self.setup.but(gms=(claimed.gm,), language=claimed.language or self.setup.language))
        self.events.append(CLAIMED(who=gm or self.user))
        for channel in {self.place.channel, self.place.table}:
            self.reaching(channel).news.append(claimed)
        self.ask_for_preset()

    def ask_for_preset(self) -> None:
        """Ask the user for the table's rules, if they are its GM and no GM has chosen yet. Play does not wait."""
        if not self.setup.chose_rules and self.user.id in self.setup.gms and PresetOpen() not in self.news:
            self.news.append(PresetOpen())

    def remember(self, user: User) -> Player:
        """Cards use this name, since Discord shows a mention in an embed as a number to some readers."""
        name = tidy_name(user.name)
        player = self.table.all(Player).get(user.id) or Player(user.id, name)
        return self.table.put(player.but(name=name))

    def note_paper_player(self) -> None:
        """The user has taken part with a bare pool, so complex checks will wait for them too."""
        if not self.is_gm:
            self.table.put(self.remember(self.user).but(on_paper=True))

    def away(self, user: int | None) -> bool:
        """Whether a player has said that they are away."""
        player = self.table.all(Player).get(user or 0)
        return bool(player and player.away)

    def name_of(self, user: int) -> str:
        """A user's name as the table last saw it, or a question mark."""
        player = self.table.all(Player).get(user)
        return player.name if player else "?"

    def confirm(self, question: str, answer: str, about: str, **values: str | int) -> None:
        """Go on only after a yes. `about` must change whenever an old yes should no longer count."""
        if about not in self.confirmed:
            raise Question(question, answer, about, **values)

    def roll_unasked(self) -> None:
        """Its rolls are made for several at once, so none waits for a question about situational effects."""
        self.decisions = self.decisions or None

    def overrule(self, refusal: Refusal, about: str) -> None:
        """Raise the refusal for a player. A GM is told the same, and may go on."""
        if not self.is_gm:
            raise refusal
        self.confirm(refusal.message, N_("Overrule"), f"overrule:{about}", **refusal.values)

    def controls(self, character: Character) -> bool:
        """Whether the user may act for a character: it is theirs, or they are a GM."""
        return character.owner == self.user.id or self.is_gm

    def save(self, character: Character) -> Character:
        """Store an edit of a sheet. An NPC's is for the GMs' eyes."""
        visibility.shows_figures_of(self, character)
        return self.table.put(character)

    def to_commit(self, name: str, interaction: int, shown_by: int | None, due: int | None) -> Commit | None:
        """What is to be stored of this action, with its journal entry. None if it rolled and changed nothing."""
        changes = self.table.changes()
        if not (changes or self.rolls or self.throws or self.table.jobs or self.readers or self.prose):
            return None
        entry = Entry(
            interaction=interaction,
            channel=self.place.channel,
            number=self.number or self.table.new_id(),
            user=self.user.id,
            at=self.table.now,
            action=name,
            audience=visibility.audience_to_store(self.audience, table_has_gm=bool(self.setup.gms)),
            readers=self.readers,
            events=tuple(self.events) or (Event(COMMAND, {"name": name}),),
            note=self.prose or self.note,
            whisper=self.whisper,
            rolls=tuple(self.rolls),
            disclosed=tuple(self.disclosed),
            throws=tuple(self.throws),
            steps=() if self.barrier or not changes else steps_of(filterfalse(_is_first_setup, changes)),
            shown_by=shown_by,
            parent=self.parent,
            reverses=self.reverses,
            barrier=self.barrier,
        )
        settled = [_settled(there, entry) for there in self.elsewhere.values() if there.events or there.rolls]
        if settled:
            entry = entry.but(elsewhere=tuple([each.interaction for each in settled]))
        return Commit(self.table, changes, entry, self.place.guild, due, settled)


def _settled(there: Action, cause: Entry) -> Entry:
    """It is in nobody's name, since an entry of a user's own opens a private thread's log to them."""
    number = there.table.new_id()
    return Entry(
        interaction=-number,
        channel=there.place.channel,
        number=number,
        user=CLOCK.id,
        at=cause.at,
        action=SETTLED,
        audience=Audience.GMS if cause.audience is Audience.GMS else Audience.TABLE,
        events=tuple(there.events),
        rolls=tuple(there.rolls),
        throws=tuple(there.throws),
    )


def _is_first_setup(change: Change) -> bool:
    """A new table's defaults come with its first action, and stay if that is undone."""
    return change.before is None and isinstance(change.after, Setup) and not change.after.gms
