"""Making an attack."""

from typing import NamedTuple

from play import cast
from play.action import Action
from play.belongings import armoury, weapons
from play.belongings.gear import Owned
from play.cast import To
from play.combat import blasts, defenses, events, free_attacks, lingering, moves, targeting
from play.combat.circumstances import PLAINLY, Manner
from play.combat.strikes import Striker
from play.reading.stats_line import read_figure
from play.refusal import Refusal
from play.rolling.roller import PLAIN, Roller, RollOptions
from play.rolls.open_rolls import NeedsPool
from play.rounds import paper, turns
from play.words import N_, _
from rules import attack as rules
from rules import field
from rules.attack import Strike
from rules.character import Character
from rules.effect import Purpose
from rules.fight import UNSTATED, Combatant, LastAttack
from rules.gear import MELEE_REACH, Harm, Item, Weapon
from rules.outcomes import Assault, Outcome
from rules.pool import Origin, Source
from rules.qualities import Shot, Swing
from rules.table_rules import Rule
from rules.traits import Skill


class Plan(NamedTuple):
    """What the attacker chooses. None means as the field has it, or as last time in this fight."""

    targets: str | int | None = None
    weapon: str | int | None = None
    distance: int | None = None
    defense: int | None = None
    manner: Manner = PLAINLY
    dice: int | None = None
    damage: str | None = None


class OutOfReach(Refusal):
    """The field puts a target `gap` metres beyond a close weapon's reach."""

    def __init__(self, attacker: Character, target: Character, item: Item, metres: int, gap: int) -> None:
        super().__init__(
            N_("{target} is {n} m away, and {name} reaches {reach} m."),
            target=target.name,
            n=metres,
            name=item.name,
            reach=metres - gap,
        )
        self.attacker, self.target, self.item, self.gap = attacker, target, item, gap


def attack(action: Action, who: cast.Who, plan: Plan, options: RollOptions = PLAIN) -> Assault:
    """Roll an attack, settle it on each target who need not be asked, and spend the attacker's action.

    Refuses an attacker who cannot act now, a weapon that is not ready, and more targets or rounds than it allows.
    Raises OutOfReach, before any die falls, where a move must come first.
    """
    attacker = cast.controlled(action, who, To.ACT)
    seat = turns.require_action(action, attacker)
    assault = _make(action, attacker, seat, plan, options, chain=0)
    if seat:
        turns.pay(action, seat, rolled=True, keep_turn=assault.free is not None)
        for outcome in assault.outcomes:  # Paying has cleared any Stun, which is meant for the next action.
            lingering.stun(action, outcome.counter or outcome.backlash)
    return assault


def with_damage(action: Action, plan: Plan, typed: str) -> Plan:
    """The plan with what someone with no sheet has typed: a known weapon's name, or else a damage figure."""
    return plan._replace(weapon=typed) if armoury.known(action, typed) else plan._replace(damage=typed)


def mob(action: Action, leader: Character, item: Item) -> list[Owned]:
    """The leader, and the other copies of that NPC who are up and could attack with a weapon of the same name."""
    joining = [Owned(leader, item)]
    for copy in cast.able_and_up(action) if leader.copy_of else ():
        seat, alike = action.seat(copy.id), next((own for own in weapons.held(copy) if own.name == item.name), None)
        fellow = copy.copy_of == leader.copy_of and copy.id != leader.id and not copy.hidden
        if fellow and seat and seat.actions_left and alike and not weapons.hindrance(action, seat, alike):
            joining.append(Owned(copy, alike))
    return joining


def free_attack(action: Action, offer_id: int, target: int | None) -> Assault:
    """Take an offered free attack, on the same target or another. It costs no action."""
    offer, attacker = free_attacks.offered(action, offer_id)
    turns.require_no_open_hit(action, attacker)
    seat = action.seat(attacker.id)
    distance, defense = (None, 0) if target else (offer.distance, offer.defense)
    plan = Plan(target or offer.target, offer.weapon, distance, defense, Manner(vision=offer.vision))
    assault = _make(action, attacker, seat, plan, RollOptions(modifier=offer.modifier), offer.chain)
    if (fight := action.fight) and (seat := fight.seat(attacker.id)):
        turns.carry_on(action, fight, seat, keep_turn=assault.free is not None)
    return assault


def _make(
    action: Action, attacker: Character, seat: Combatant | None, plan: Plan, options: RollOptions, chain: int
) -> Assault:
    free_attacks.lapse(action, attacker)
    last, first_event = seat.last_attack if seat else None, len(action.events)
    targets = targeting.named(action, attacker, plan.targets or (last.target if last else None))
    if not chain and all(target.dead and target in cast.visible(action) for target in targets):
        action.confirm(N_("{name} is dead."), N_("Attack anyway"), f"dead:{targets[0].id}", name=targets[0].name)
    if attacker.on_paper and seat:
        plan = _as_last_typed(action, seat, plan)
    apart = moves.distance(action, attacker.id, targets[0].id) if seat and seat.at is not None else None
    item = _weapon(action, attacker, seat, plan, apart if plan.distance in (None, UNSTATED) else plan.distance)
    if attacker.on_paper and plan.dice:
        paper.remember(action, attacker, Purpose.ATTACK, plan.dice, plan.damage or item.name)
    distance, measured = targeting.distance_to(action, seat, item, targets, plan.distance)
    defense = targeting.usual_defense(seat, targets[0]) if plan.defense is None else plan.defense
    if measured and (gap := field.gap(item, distance)):
        furthest = max(targets, key=lambda who: moves.distance(action, attacker.id, who.id) or 0)
        raise OutOfReach(attacker, furthest, item, distance, gap)
    reaches = measured or (item.weapon is not None and item.weapon.reaches(distance))
    if not reaches and not chain:  # A free attack follows one that was allowed.
        refusal = Refusal("{name} reaches {reach} m, not {n}.", name=item.name, reach=MELEE_REACH, n=distance)
        action.overrule(refusal, f"reach:{attacker.id}:{item.id}:{distance}")
    shot = checked_shot(item, attacker, distance, plan.manner, len(targets))
    extras = [Source(Origin.FREE_ATTACK, rules.FREE_ATTACK_DICE * chain)] if chain else []
    with Roller(action, options) as roller:
        striker = Striker(action, roller, attacker, item, shot, plan.manner, defense)
        rolls = striker.roll(targets, extras)
        best = rules.best_of(rolls)
        faces = tuple([face for roll in rolls for face in roll.faces]) if shot.divided else best.faces
        swing = rules.after_roll(item, attacker, shot, faces, best.result.triggers)
        after = swing.weapon.but(stowed=False) if seat and item.stowed else swing.weapon
        if item.id and after != item:  # `dice` and `damage` hold for this attack only
            weapons.store(action, attacker, after.but(weapon=attacker.item(item.id).weapon))
        kept = UNSTATED if measured or distance == apart else distance if reaches else 0
        _remember(action, attacker, item, LastAttack(targets[0].id, item.id, kept, defense), targets)
        # Read again, since the roll has revealed an attacker who was hidden.
        assault = Assault(action.characters[attacker.id] if attacker.hidden else attacker, rolls, swing, shot, distance)
        if rolls[-1].difficulty and not rolls[-1].result.passes(rolls[-1].difficulty):
            roller.stop_early()
        else:
            if shot.deviates:
                assault = assault._replace(deviation=striker.deviation(best, targets[0]))
            assault = assault._replace(outcomes=_resolve(action, roller, striker.strikes(assault, targets)))
    if Rule.FAILED_TRIGGERS in action.setup.advanced:
        assault = assault._replace(swing=_without_failed_triggers(assault, item))
    if assault.swing.unready:
        weapons.leave_unready(action, attacker.id, item)
    action.events[first_event:first_event] = events.of_attack(assault, targets)
    if assault.swing.free_attack and assault.outcomes:
        return assault._replace(free=free_attacks.offer(action, assault, plan.manner, chain))
    return assault


def _resolve(action: Action, roller: Roller, strikes: list[tuple[Strike, Character]]) -> list[Outcome]:
    """The outcomes for those in sight. Nobody dodges their own blast."""
    outcomes = []
    for strike, target in strikes:
        if target.hidden:
            blasts.strike_hidden(action, strike, target)
        else:
            may_defend = target.id != strike.roll.character
            outcomes.append(defenses.resolve(action, roller, strike, target, may_defend=may_defend))
    return outcomes


def _without_failed_triggers(assault: Assault, item: Item) -> Swing:
    """The swing with the triggers of only those rolls that have hit, or still may."""
    alive = [each.strike.roll for each in assault.outcomes if each.hits or (each.waiting and not each.strike.stray)]
    triggers = max([roll.result.triggers for roll in alive], default=0)
    return rules.after_roll(item, assault.attacker, assault.shot, assault.swing.faces, triggers)


def _as_last_typed(action: Action, seat: Combatant, plan: Plan) -> Plan:
    plan = plan._replace(dice=plan.dice or paper.last_pool(action, seat.id, Purpose.ATTACK))
    return plan if plan.weapon or plan.damage or not seat.typed_damage else with_damage(action, plan, seat.typed_damage)


def _weapon(action: Action, attacker: Character, seat: Combatant | None, plan: Plan, distance: int | None) -> Item:
    if not attacker.on_paper:
        item = weapons.chosen(attacker, seat, plan.weapon, distance or 0)
        item = weapons.unlocked(action, attacker, item) if item.encoded_for else item
        if hindrance := weapons.hindrance(action, seat, item):
            raise Refusal(hindrance, name=item.name)
    elif not plan.dice:
        raise NeedsPool
    elif isinstance(plan.weapon, str) and (known := armoury.known(action, plan.weapon)) and known.weapon:
        item = known
    elif plan.damage:
        far = distance and (distance == plan.distance or distance > MELEE_REACH)
        item = Item(_("an attack"), Weapon(Skill.PROJECTILES if far else Skill.MELEE, Harm.PLAIN))
    else:
        raise Refusal("With no sheet, give the `damage`, or name a `weapon` that `/lookup` knows.")
    assert item.weapon is not None
    if plan.dice or plan.damage:
        figure = read_figure(plan.damage) if plan.damage else item.weapon.damage
        return item.but(weapon=item.weapon.but(pool=plan.dice or item.weapon.pool, damage=figure))
    return item


def checked_shot(item: Item, attacker: Character, distance: int, manner: Manner, targets: int) -> Shot:
    """How an attack would be made. Refuses a manner, or a number of targets, that the weapon does not allow."""
    assert item.weapon is not None
    shot = rules.plan_shot(item, attacker, distance, manner.rounds, targets)
    if manner.aimed and item.weapon.on_the_mind:
        raise Refusal("{name} attacks the mind, and cannot be aimed at a part of the body.", name=item.name)
    if manner.blast and not shot.explodes:
        raise Refusal("{name} is not Explosive, so `blast` does not apply.", name=item.name)
    if targets > shot.most_targets:
        raise Refusal("Targets for {name} in one attack: at most {most}.", name=item.name, most=shot.most_targets)
    if shot.rounds > shot.most_rounds:
        raise Refusal("Rounds for {name} in one attack: at most {most}.", name=item.name, most=shot.most_rounds)
    if item.weapon.rounds and shot.rounds > item.loaded:
        raise Refusal("Rounds left in {name}: {left}.", name=item.name, left=item.loaded)
    return shot


def _remember(action: Action, attacker: Character, item: Item, last: LastAttack, targets: list[Character]) -> None:
    assert item.weapon is not None
    # With nothing but the Blow, or no sheet, there is no choice to remember.
    if attacker.last_weapon != last.weapon and any(each.weapon for each in attacker.gear):
        action.table.put(action.characters[attacker.id].but(last_weapon=last.weapon))
    if (fight := action.fight) and (seat := fight.seat(attacker.id)):
        close = item.weapon.close and last.distance <= MELEE_REACH
        engaged = tuple(dict.fromkeys([*seat.engaged, *[target.id for target in targets]])) if close else seat.engaged
        in_hand = item.id if weapons.fills_the_hands(item) else seat.in_hand
        facing = last.target if close and seat.at is not None else 0
        seat = seat.but(last_attack=last, aim=0, engaged=engaged, in_hand=in_hand, facing=facing)
        action.table.put(fight.with_seats(seat))
