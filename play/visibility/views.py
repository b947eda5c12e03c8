"""Values without the GMs' secrets."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, NoReturn, TypeVar

import msgspec

from db.journal import Audience, Named
from db.kinds import KINDS
from rules.attack import Strike
from rules.character import Character
from rules.check import Roll
from rules.complex_check import ComplexCheck
from rules.damage import Damage, Wound
from rules.derived import once_a_value
from rules.effect import Effect
from rules.fight import Combatant, Fight
from rules.gear import Item, Weapon
from rules.hazards import in_plain_sight
from rules.health import Health, health
from rules.loot import Loot, Pile
from rules.mutagenesis.battle import Battle
from rules.mutagenesis.difficulty import Difficulty
from rules.mutagenesis.figure import Figure
from rules.mutagenesis.model import Model
from rules.open_roll import OpenRoll, Opposed, Request
from rules.outcomes import Assault, Done, Outcome, Ramming
from rules.pool import Pool
from rules.qualities import Shot, Swing
from rules.throw import Throw
from rules.traits import Track

T = TypeVar("T")

_DOWN = (Health.PASSED_OUT, Health.DEAD)


class SeenNpc(Character, frozen=True, kw_only=True, tag="seen_npc"):
    """An NPC as players know it: a name, a portrait and how hurt it looks. A hidden one has not even those."""

    looks: Health = Health.UNHURT

    @property
    def passed_out(self) -> bool:
        """As it looks."""
        return self.looks is Health.PASSED_OUT

    @property
    def dead(self) -> bool:
        """As it looks."""
        return self.looks is Health.DEAD

    @property
    def can_act(self) -> bool:
        """As it looks."""
        return self.looks not in _DOWN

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
    if kind in OPEN:
        return value
    if view := VIEWS.get(kind):
        return view(value)  # type: ignore[no-any-return]
    return _view_for(kind)(value, audience)  # type: ignore[arg-type, no-any-return]


@cache
def _view_for(kind: type) -> Callable[[Any, Audience], Any]:
    if kind is Roll:
        return _roll
    if issubclass(kind, list | tuple):
        return _sequence
    if issubclass(kind, dict):
        return lambda value, audience: {key: for_players(part, audience) for key, part in value.items()}
    if issubclass(kind, msgspec.Struct):
        return _fields
    if issubclass(kind, Enum):
        OPEN.add(kind)
        return lambda value, _audience: value
    if not hasattr(kind, "for_players"):
        raise TypeError(f"A card for players was handed a {kind.__name__}, which cannot be searched for secrets")
    return lambda value, _audience: value.for_players()


def _sequence(value: Any, audience: Audience) -> Any:
    kinds = set(map(type, value))
    if kinds <= OPEN:
        return value
    seen = [part for part in value if not (type(part) is Named and part.hidden)] if Named in kinds else value
    parts = [part if type(part) in OPEN else for_players(part, audience) for part in seen]
    return value._make(parts) if hasattr(value, "_make") else type(value)(parts)


def _fields(value: Any, audience: Audience = Audience.TABLE) -> Any:
    parts = msgspec.structs.asdict(value).items()
    views = {name: for_players(part, audience) for name, part in parts if part and type(part) not in OPEN}
    return msgspec.structs.replace(value, **views) if views else value


def _character(who: Character) -> Character:
    return _seen_npc(who) if who.owner is None else who


@once_a_value
def _seen_npc(who: Character) -> SeenNpc:
    name, portrait = ("", None) if who.hidden else (who.name, who.portrait)
    seen = in_plain_sight(who) if who.effects and not who.hidden else ()
    known = {"hidden": who.hidden, "extra": who.extra, "on_paper": who.on_paper, "copy_of": who.copy_of}
    return SeenNpc(who.id, name, portrait=portrait, looks=health(who), effects=seen, **known)  # type: ignore[arg-type]


def _roll(roll: Roll, audience: Audience) -> Roll:
    """Players see an NPC's dice, but not the sum that gave them."""
    if roll.npc:
        pool = Pool((), roll.pool.dice, roll.pool.added_successes, roll.pool.added_triggers)
        roll = roll.but(pool=pool, options=None)
    if roll.hidden:
        return roll.but(name="", faces=(), difficulty=None, withheld=True)
    if audience is Audience.BLIND:
        return roll.but(faces=(), difficulty=None, withheld=True)
    return roll.but(difficulty=None, difficulty_hidden=True) if audience is Audience.DICE_ONLY else roll


def _weapon(item: Item) -> Item:
    """Of an NPC's weapon, a defender learns only what can be done against it."""
    return Item("", item.weapon and Weapon(item.weapon.skill, item.weapon.harm))


def _strike(strike: Strike) -> Strike:
    if not strike.roll.npc:
        return strike
    roll, damage = _roll(strike.roll, Audience.TABLE), Damage(strike.damage.hit, blast=strike.damage.blast)
    seen = Strike(roll, _weapon(strike.weapon), damage, added_defense=strike.added_defense, aimed=strike.aimed)
    return seen.but(off=strike.off, stray=strike.stray)


def _wound(wound: Wound) -> Wound:
    """A hit on an NPC shows the damage before armor."""
    return Wound(wound.hit, 0, _character(wound.before), _character(wound.after)) if wound.after.npc else wound


def _outcome(outcome: Outcome) -> Outcome:
    if outcome.target.npc:
        outcome = outcome._replace(passive=None, blocked_with=None, worn=(), defender_ego=0)
    if outcome.strike.roll.npc:
        outcome = outcome._replace(damage_dice=None, cuts=None, attacker_ego=0, unready=False)
    return Outcome._make([part and for_players(part) for part in outcome])


def _assault(assault: Assault) -> Assault:
    swing, shot = assault.swing, assault.shot
    if assault.attacker.npc:
        swing, shot = Swing(_weapon(swing.weapon), swing.faces, swing.triggers), Shot()
    attacker, rolls, outcomes = _character(assault.attacker), for_players(assault.rolls), for_players(assault.outcomes)
    return Assault(attacker, rolls, swing, shot, assault.distance, outcomes, assault.free, assault.deviation)


def _done(done: Done) -> Done:
    if not done.character.npc:
        return done
    seat = done.seat and _npc_seat(done.seat)
    return done._replace(character=_character(done.character), seat=seat, item=None, minutes=0)


def _ramming(ramming: Ramming) -> Ramming:
    """Everyone sees what an NPC drives, but not its figures."""
    roll, vehicle, target, wound = ramming
    vehicle = Item(vehicle.name) if roll.npc else vehicle
    return Ramming(for_players(roll), vehicle, _character(target), wound and _wound(wound))


@once_a_value
def _npc_seat(seat: Combatant) -> Combatant:
    """Only what onlookers can tell is copied, so that a new field is secret until it is named here."""
    return Combatant(
        seat.id,
        npc=True,
        surprised=seat.surprised,
        score=seat.score,
        actions=seat.actions,
        actions_left=seat.actions_left,
        turn_over=seat.turn_over,
        hurried=seat.hurried,
        stepped=seat.stepped,
        holding=seat.holding,
        at=seat.at,
        facing=seat.facing,
        moving=seat.moving,
        cover=seat.cover,
        aim=seat.aim,
        last_attack=seat.last_attack and seat.last_attack.but(defense=0),  # Its button repeats it, by ids alone.
        switched=seat.switched,
        held_by=seat.held_by,
    )


@once_a_value
def _fight(fight: Fight) -> Fight:
    seats = tuple([_npc_seat(seat) if seat.npc else seat for seat in fight.combatants])
    return fight.but(combatants=seats, deferred=())


def _complex_check(check: ComplexCheck) -> ComplexCheck:
    """A threshold of 0 is one that is hidden."""
    return (
        check.but(threshold=0 if check.hidden else check.threshold, finds=None)
        if check.hidden or check.finds
        else check
    )


@once_a_value
def _request(request: Request) -> Request:
    audience = Audience.BLIND if request.secret else Audience.DICE_ONLY if request.hidden else Audience.TABLE
    difficulty = None if request.hidden else request.difficulty
    note = None if request.secret else request.note
    return request.but(difficulty=difficulty, note=note, finds=None, answers=for_players(request.answers, audience))


@once_a_value
def _opposed(roll: Opposed) -> Opposed:
    """The first roll is unseen until the answer."""
    first = _roll(roll.first, Audience.TABLE if roll.second else Audience.BLIND)
    return roll.but(first=first, second=for_players(roll.second), spent=())


def _loot(loot: Loot) -> Loot:
    return loot.but(pile=loot.pile if loot.opened else Pile(), held_back=Pile())


_fields_once = once_a_value(_fields)

OPEN: set[type] = {
    *(SeenNpc, Item, Effect, Pool, Throw),
    *(Battle, Figure, Model, Difficulty),
    *(str, bytes, int, float, bool, type(None)),
}
"""Types that hold no secret of their own. Each enum joins them when it is first met."""
VIEWS: dict[type, Callable[[Any], Any]] = {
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
    Loot: _loot,
}
ENTITY_VIEWS = {kind: _fields_once for kind in KINDS if issubclass(kind, OpenRoll)} | VIEWS
"""The kinds of which a table for players holds views."""
