"""Who may see what. Nothing else decides it.

Features say what an action shows, and this module sets its audience. Every card for players is then drawn from
`for_players`, and every line of the log from `seen_by`, so neither can hold more than its readers may know.
"""

from collections.abc import Callable, Iterator, Mapping, ValuesView
from enum import Enum
from typing import Any, NamedTuple, NoReturn, Protocol, TypeVar

import msgspec

from db import kinds
from db.history import Record
from db.journal import Audience, Entry, Event, Fact, Named, State
from db.table import Work
from play.words import _
from rules.attack import Strike
from rules.character import Character
from rules.check import Roll
from rules.complex_check import ComplexCheck
from rules.damage import Damage, Wound
from rules.effect import Effect
from rules.fight import Fight
from rules.gear import Item, Weapon
from rules.health import Health, health
from rules.open_roll import OpenRoll, Opposed, Request
from rules.outcomes import Assault, Done, Outcome, Ramming
from rules.pool import Pool
from rules.qualities import Shot, Swing
from rules.sheet_change import SheetChange
from rules.throw import Throw
from rules.traits import Track
from rules.value import Entity

T = TypeVar("T")

_VIEWS_KEPT = 8192


class HasAudience(Protocol):
    """An action, as far as this module sets who may know of it."""

    audience: Audience


def keep_secret(action: HasAudience) -> None:
    """Only the GMs, and whoever acts, may know of this action."""
    action.audience = Audience.GMS


def shows_figures_of(action: HasAudience, *characters: Character) -> None:
    """The action shows traits, gear or tracks. An NPC's are for the GMs alone."""
    if any(character.npc for character in characters):
        keep_secret(action)


def shows_presence_of(action: HasAudience, *characters: Character) -> None:
    """The action names these characters. A hidden NPC must not be given away by that."""
    if any(character.hidden for character in characters):
        keep_secret(action)


def shows_all_of(action: HasAudience, entity: Entity) -> None:
    """The action shows an entity whole, which keeps it to the GMs if its kind says that it holds a secret."""
    if kinds.KINDS[type(entity)].secret(entity):
        keep_secret(action)


def hides_dice(action: HasAudience) -> None:
    """Everyone may know that it rolled, and only the GMs what."""
    action.audience = Audience.BLIND


def hides_difficulty(action: HasAudience) -> None:
    """Everyone sees its dice, and only the GMs what they were rolled against."""
    if action.audience is Audience.TABLE:
        action.audience = Audience.DICE_ONLY


def rolls_in_the_open(action: HasAudience) -> bool:
    """Whether players see the dice of this action."""
    return action.audience in (Audience.TABLE, Audience.DICE_ONLY)


def audience_to_store(audience: Audience, *, table_has_gm: bool) -> Audience:
    """A secret from a time with no GM stays that of whoever acted, and no later GM gets it."""
    return Audience.ACTOR if audience is Audience.GMS and not table_has_gm else audience


def may_read(entry: Entry, user: int, *, is_gm: bool) -> bool:
    """Whether a user may know of an entry at all."""
    return not entry.secret or user in (entry.user, *entry.readers) or (is_gm and entry.audience is Audience.GMS)


class SeenNpc(Character, frozen=True, kw_only=True, tag="seen_npc"):
    """An NPC as players know it: a name, a portrait and how hurt it looks. A hidden one has not even those."""

    looks: Health = Health.UNHURT

    @property
    def passed_out(self) -> bool:
        """As it looks."""
        return self.looks is Health.PASSED_OUT

    @property
    def dying(self) -> bool:
        """As it looks."""
        return self.looks is Health.DYING

    @property
    def can_act(self) -> bool:
        """As it looks."""
        return self.looks not in (Health.PASSED_OUT, Health.DYING)

    def level(self, track: Track) -> NoReturn:
        """Raises TypeError, so that a card which forgets about NPCs fails and does not show a made-up figure."""
        raise TypeError("A card for players asked for an NPC's figures")

    maximum = level


def looks(character: Character) -> Health:
    """What an onlooker can tell of someone's wounds."""
    return character.looks if isinstance(character, SeenNpc) else health(character)


def has_figures(character: Character) -> bool:
    """Whether a card has been handed this character's traits, gear and tracks."""
    return not isinstance(character, SeenNpc)


def for_players(value: T, audience: Audience = Audience.TABLE) -> T:
    """A value without the GMs' secrets, at any depth. `audience` is that of the action that made its rolls.

    Raises TypeError for a type that it cannot look into, unless that has a `for_players` method of its own.
    """
    kind = type(value)
    if kind in _OPEN:
        return value
    if kind is Roll:
        return _roll(value, audience)  # type: ignore[arg-type, return-value]
    if view := _VIEWS.get(kind):
        return view(value)  # type: ignore[no-any-return]
    if isinstance(value, list | tuple):
        parts = [
            part if type(part) in _OPEN else for_players(part, audience)
            for part in value
            if not (type(part) is Named and part.hidden)
        ]
        return kind(*parts) if hasattr(kind, "_fields") else kind(parts)  # type: ignore[call-arg]
    if isinstance(value, dict):
        return {key: for_players(part, audience) for key, part in value.items()}  # type: ignore[return-value]
    if isinstance(value, msgspec.Struct):
        return _fields(value, audience)  # type: ignore[no-any-return]
    if isinstance(value, Enum):
        _OPEN.add(kind)
        return value
    if not hasattr(value, "for_players"):
        raise TypeError(f"A card for players was handed a {kind.__name__}, which cannot be searched for secrets")
    return value.for_players()  # type: ignore[attr-defined, no-any-return]


class TableForPlayers(Work):
    """A table to read from, whose entities have all been through `for_players`."""

    __slots__ = ()

    def __init__(self, work: Work) -> None:
        self.id, self.ids, self.now, self.touched, self.jobs = work.id, work.ids, work.now, {}, {}
        self.by_kind = _KindsForPlayers(work.by_kind)
        self.all = self.by_kind.__getitem__

    @property
    def committed(self) -> "TableForPlayers":  # type: ignore[override]
        """Itself, since the table before the action has its secrets."""
        return self


class Line(NamedTuple):
    """A journal entry without what its reader may not know. Every view and export of the log is made from these."""

    number: int
    at: int
    user: int
    action: str
    note: str | None
    rolls: list[Roll]
    events: list[Event]
    sheets: dict[int, SheetChange]
    """By character."""
    undone: bool
    secret: bool
    in_fight: bool
    throws: tuple[Throw, ...]

    def concerns(self, character: int) -> bool:
        """Whether it shows a roll of this character, or a change to their sheet."""
        return character in self.sheets or any(roll.character == character for roll in self.rolls)


def seen_by(user: int, record: Record, *, as_gm: bool) -> Line | None:
    """None for an entry that this user may not know of, or that only kept the bot's own books."""
    entry = record.entry
    tells_something = entry.rolls or entry.throws or entry.steps or entry.barrier or entry.cut
    if not tells_something or not may_read(entry, user, is_gm=as_gm):
        return None
    sheets = {step.id: step.sheet for step in entry.steps if step.sheet and (as_gm or not step.sheet.npc)}
    return Line(
        entry.number,
        entry.at,
        entry.user,
        entry.action,
        entry.note,
        list(entry.rolls) if as_gm else _open_rolls(entry, user),
        list(entry.events) if as_gm else [_event(event) for event in entry.events if not event.for_gms],
        sheets,
        record.state is State.UNDONE,
        entry.audience not in (Audience.TABLE, Audience.DICE_ONLY),
        any(step.concerns(Fight) for step in entry.steps),
        entry.throws,
    )


def told_to_the_table(entry: Entry) -> Line | None:
    """An entry as a public card may tell it, or None if it is secret."""
    return seen_by(0, Record(entry, State.FINAL), as_gm=False) if not entry.secret else None


def _open_rolls(entry: Entry, user: int) -> list[Roll]:
    audience = Audience.TABLE if user in entry.readers else entry.audience
    rolls = [_roll(roll, audience) for roll in (*entry.disclosed, *entry.rolls)]
    return [roll for roll in rolls if roll.faces]


def _event(event: Event) -> Event:
    return Event(event.code, {name: _fact(fact) for name, fact in event.facts.items()})


def _fact(fact: Fact) -> Fact:
    """Those whom the players have not seen go unmentioned or, if that leaves nobody, pass as the GM."""
    if not (isinstance(fact, tuple) and fact):
        return fact
    return tuple([who for who in fact if not who.hidden]) or (Named(_("The GM")),)


def _fields(value: Any, audience: Audience = Audience.TABLE) -> Any:
    parts = msgspec.structs.asdict(value).items()
    views = {name: for_players(part, audience) for name, part in parts if part and type(part) not in _OPEN}
    return msgspec.structs.replace(value, **views) if views else value


def _character(who: Character) -> Character:
    if who.owner is not None:
        return who
    name, portrait = ("", None) if who.hidden else (who.name, who.portrait)
    known = {"hidden": who.hidden, "extra": who.extra, "on_paper": who.on_paper, "copy_of": who.copy_of}
    return SeenNpc(who.id, name, portrait=portrait, looks=health(who), **known)  # type: ignore[arg-type]


def _roll(roll: Roll, audience: Audience) -> Roll:
    """An NPC's open roll shows its dice, but not the sum that gave them. One with no faces is not to be shown."""
    if roll.npc:
        pool = Pool((), roll.pool.dice, roll.pool.added_successes, roll.pool.added_triggers)
        roll = roll.but(pool=pool, options=None)
    if roll.hidden:
        return roll.but(name="", faces=(), difficulty=None)
    if audience is Audience.BLIND:
        return roll.but(faces=(), difficulty=None)
    return roll.but(difficulty=None, difficulty_hidden=True) if audience is Audience.DICE_ONLY else roll


def _weapon(item: Item) -> Item:
    """Of an NPC's weapon, a defender learns only what can be done against it."""
    return Item("", item.weapon and Weapon(item.weapon.skill, item.weapon.harm))


def _strike(strike: Strike) -> Strike:
    if not strike.roll.npc:
        return strike
    roll, damage = _roll(strike.roll, Audience.TABLE), Damage(strike.damage.hit)
    return Strike(roll, _weapon(strike.weapon), damage, added_defense=strike.added_defense)


def _wound(wound: Wound) -> Wound:
    """A hit on an NPC shows the damage before armor."""
    return Wound(wound.hit, 0, _character(wound.before), _character(wound.after)) if wound.after.npc else wound


def _outcome(outcome: Outcome) -> Outcome:
    if outcome.target.npc:
        outcome = outcome._replace(passive=None, blocked_with=None, worn=())
    if outcome.strike.roll.npc:
        outcome = outcome._replace(cuts=None)
    return Outcome(*[part and for_players(part) for part in outcome])  # type: ignore[arg-type]


def _assault(assault: Assault) -> Assault:
    swing, shot = assault.swing, assault.shot
    if assault.attacker.npc:
        swing, shot = Swing(_weapon(swing.weapon), swing.faces, swing.triggers), Shot()
    attacker, rolls, outcomes = _character(assault.attacker), for_players(assault.rolls), for_players(assault.outcomes)
    return Assault(attacker, rolls, swing, shot, assault.distance, outcomes, assault.free)


def _done(done: Done) -> Done:
    if not done.character.npc:
        return done
    seat = done.seat and done.seat.but(ego=0, ego_dice=0, ego_order=0)
    return done._replace(character=_character(done.character), seat=seat, item=None)


def _ramming(ramming: Ramming) -> Ramming:
    """Everyone sees what an NPC drives, but not its figures."""
    roll, vehicle, target, wound = ramming
    vehicle = Item(vehicle.name) if roll.npc else vehicle
    return Ramming(for_players(roll), vehicle, _character(target), wound and _wound(wound))


def _fight(fight: Fight) -> Fight:
    """What Ego an NPC spends would tell what it has."""
    spending = [seat for seat in fight.combatants if seat.npc and (seat.ego or seat.ego_order)]
    return fight.with_seats(*(seat.but(ego=0, ego_dice=0, ego_order=0) for seat in spending)) if spending else fight


def _complex_check(check: ComplexCheck) -> ComplexCheck:
    """A threshold of 0 is one that is hidden."""
    return (
        check.but(threshold=0 if check.hidden else check.threshold, finds=None)
        if check.hidden or check.finds
        else check
    )


def _request(request: Request) -> Request:
    audience = Audience.BLIND if request.secret else Audience.DICE_ONLY if request.hidden else Audience.TABLE
    difficulty = None if request.hidden else request.difficulty
    return request.but(difficulty=difficulty, finds=None, answers=for_players(request.answers, audience))


def _opposed(roll: Opposed) -> Opposed:
    """The first roll is unseen until the answer."""
    first = _roll(roll.first, Audience.TABLE if roll.second else Audience.BLIND)
    return roll.but(first=first, second=for_players(roll.second), spent=())


_OPEN: set[type] = {SeenNpc, Line, Item, Effect, Pool, Throw, str, bytes, int, float, bool, type(None)}
"""Types that hold no secret of their own. Each enum joins them when it is first met."""
_VIEWS: dict[type, Callable[[Any], Any]] = {
    Character: _character,
    Strike: _strike,
    Wound: _wound,
    Outcome: _outcome,
    Assault: _assault,
    Done: _done,
    Ramming: _ramming,
    Fight: _fight,
    ComplexCheck: _complex_check,
    Request: _request,
    Opposed: _opposed,
}
_kept: dict[int, tuple[Entity, Entity]] = {}
"""Views by the `id()` of their entity, which is kept with them so that its `id()` is not used again."""


def _view_of(entity: Entity) -> Any:
    if known := _kept.get(id(entity)):
        return known[1]
    if len(_kept) >= _VIEWS_KEPT:
        _kept.clear()
    return _kept.setdefault(id(entity), (entity, for_players(entity)))[1]


class _EntitiesForPlayers(Mapping[int, Any]):
    """Makes each view when it is first asked for, since a card reads few of a table's characters."""

    def __init__(self, entities: Mapping[int, Entity]) -> None:
        self._entities = entities

    def __getitem__(self, key: int) -> Any:
        entity = self._entities[key]
        return known[1] if (known := _kept.get(id(entity))) else _view_of(entity)

    def get(self, key: int, default: Any = None) -> Any:
        return _view_of(entity) if (entity := self._entities.get(key)) else default

    def __contains__(self, key: object) -> bool:
        return key in self._entities

    def __iter__(self) -> Iterator[int]:
        return iter(self._entities)

    def __len__(self) -> int:
        return len(self._entities)

    def values(self) -> ValuesView[Any]:
        return {key: _view_of(entity) for key, entity in self._entities.items()}.values()


class _KindsForPlayers(dict[type, Any]):
    """An entity that holds a secret, and whose kind has no view above, is left out altogether."""

    def __init__(self, by_kind: Mapping[type, Mapping[int, Entity]]) -> None:
        self._by_kind = by_kind

    def values(self) -> Any:
        return [self[kind] for kind in self._by_kind]

    def __missing__(self, kind: type) -> Any:
        entities, secret = self._by_kind[kind], kinds.KINDS[kind].secret
        if entities and (kind in _VIEWS or issubclass(kind, OpenRoll)):
            entities = _EntitiesForPlayers(entities)
        elif secret is not kinds.never:
            entities = {key: entity for key, entity in entities.items() if not secret(entity)}
        return self.setdefault(kind, entities)
