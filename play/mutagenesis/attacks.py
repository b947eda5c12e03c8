"""Shooting and striking. What is typed adds to what the battle knows."""

from db.journal import Event
from play.action import Action
from play.mutagenesis import events, field, marks
from play.mutagenesis.events import named
from play.mutagenesis.rolling import Attempt, Roller, RollOptions, score
from play.reading.typed import within
from play.refusal import Refusal
from play.words import _
from rules.mutagenesis.difficulty import Shot, Strike
from rules.mutagenesis.figure import Figure
from rules.mutagenesis.model import Attribute, Item

MOST_SECONDARY = 20


def require_distance(distance: float) -> None:
    """Refuse a negative distance."""
    if distance < 0:
        raise Refusal("A distance cannot be negative. Give it in cm, such as 35.")


def shoot(
    action: Action,
    model: field.Which | None,
    target: field.Which | None,
    aiming: int | None,
    shot: Shot,
    full_auto: str | None,
    options: RollOptions,
) -> list[Attempt]:
    """Roll a shot at the target, and on full auto one at each secondary target. The primary's comes first.

    It refuses a model that is not the user's to move, a distance beyond its reach, and equipment that it lacks.
    """
    require_distance(shot.distance)
    shooter = None if model is None else field.actor(action, model)
    primary = None if target is None else field.target(action, target, shooter)
    others = _secondary(action, full_auto, shooter, primary) if full_auto else []
    bonus = score(shooter, Attribute.AIMING, aiming)
    if shooter:
        shot = _taken_by(action, shooter, shot)
    # What was typed about the primary target says nothing of a neighbour whose own state is known.
    known = shot._replace(obscured=False, melee=False, ghost_armour=False)
    # One with no name stands where the primary does, but does not wear its armour.
    unnamed = _aimed_at(primary, shot)._replace(ghost_armour=shot.ghost_armour)
    shots = [(primary, shot), *((other, (known if other else unnamed)._replace(secondary=True)) for other in others)]
    poison = bool(shooter and shooter.model.shoots_poison)
    with Roller(action, options, Attribute.AIMING, shooting=True) as roller:
        attempts = [
            _with_hit(action, roller.roll(shooter, bonus, _aimed_at(victim, each).difficulty), victim, poison)
            for victim, each in shots
        ]
    first = attempts[0]
    outcome = events.SHOT_HIT if first.throw.passed else events.SHOT_MISSED
    action.events.insert(0, outcome(who=named(first.throw), target=named(primary) if primary else None))
    if others:
        action.events += _full_auto_events(attempts[1:])
    return attempts


def strike(
    action: Action,
    model: field.Which | None,
    target: field.Which | None,
    fighting: int | None,
    blow: Strike,
    options: RollOptions,
) -> Attempt:
    """Roll a melee attack. It refuses a model that is not the user's to move, and a Disabled attacker or target."""
    attacker = None if model is None else field.actor(action, model)
    victim = None if target is None else field.target(action, target, attacker)
    if attacker:
        blow = blow._replace(charged=blow.charged or attacker.charging, dazed=blow.dazed or attacker.dazed)
        field.save(action, attacker.but(charging=blow.charged))
    if victim and victim.dazed:
        blow = blow._replace(target_dazed=True)
    with Roller(action, options, Attribute.FIGHTING) as roller:
        attempt = roller.roll(attacker, score(attacker, Attribute.FIGHTING, fighting), blow.difficulty)
    outcome = events.STRIKE_HIT if attempt.throw.passed else events.STRIKE_MISSED
    action.events.insert(0, outcome(who=named(attempt.throw), target=named(victim) if victim else None))
    return _with_hit(action, attempt, victim, bool(attacker and attacker.model.has(Item.MELEE_POISON)))


def _secondary(action: Action, typed: str, shooter: Figure | None, primary: Figure | None) -> list[Figure | None]:
    if shooter and not shooter.model.automatic:
        raise Refusal("{name} has no automatic weapon in its `kit`, so it cannot fire on full auto.", name=shooter.name)
    allowed, what = range(MOST_SECONDARY + 1), _("The number of secondary targets")
    if typed.strip().removeprefix("-").isdecimal():
        return [None] * within(int(typed), allowed, what)
    others = field.several(action, typed)
    if primary in others:
        raise Refusal("{name} is the primary target already.", name=primary.name if primary else "")
    within(len(others), allowed, what)
    return [*others]


def _full_auto_events(attempts: list[Attempt]) -> list[Event]:
    """Which secondary targets were hit and which missed: by name, or how many if they have none."""
    told = []
    for outcome, passed in ((events.FULL_AUTO_HIT, True), (events.FULL_AUTO_MISSED, False)):
        if alike := [attempt for attempt in attempts if attempt.throw.passed is passed]:
            who, targets = named(alike[0].throw), [named(attempt.target) for attempt in alike if attempt.target]
            told.append(outcome(who=who, targets=targets) if targets else outcome(who=who, n=len(alike)))
    return told


def _taken_by(action: Action, shooter: Figure, shot: Shot) -> Shot:
    """The shot with what is known of its shooter added. It refuses a distance beyond the weapon's reach."""
    model = shooter.model
    if model.reach and shot.distance > model.reach:
        raise Refusal("{name}'s weapon reaches {reach} cm.", name=model.name, reach=model.reach)
    if shot.scope:
        field.save(action, marks.scoped(shooter))
    return shot._replace(
        accurate=shot.accurate or model.has(Item.ACCURATE),
        dazed=shot.dazed or shooter.dazed,
        scope=shot.scope or shooter.scoped,
    )


def _aimed_at(victim: Figure | None, shot: Shot) -> Shot:
    """The shot with what is known of its target added."""
    if victim is None:
        return shot
    return shot._replace(
        obscured=shot.obscured or victim.obscured,
        melee=shot.melee or victim.in_melee,
        ghost_armour=shot.ghost_armour or victim.model.has(Item.GHOST_ARMOUR),
    )


def _with_hit(action: Action, attempt: Attempt, victim: Figure | None, poison: bool) -> Attempt:
    hit = marks.take_hit(action, victim, poison) if victim and attempt.throw.passed else None
    return attempt._replace(target=victim, hit=hit)
