"""From an attack's roll to its end: the defense, the counterattack and the wound."""

from collections.abc import Iterable
from typing import NamedTuple

from play import cast, effects
from play.action import Action, News
from play.belongings import weapons
from play.cast import To
from play.combat import events, lingering, standing, triggers
from play.events import EventType
from play.refusal import Refusal
from play.rolling.roller import PLAIN, Roller, RollOptions
from play.rolls import open_rolls
from play.rolls.open_rolls import NeedsPool
from play.rounds import paper, turns
from play.words import N_
from rules import attack as rules
from rules.attack import Attack, Strike
from rules.character import Character, Defense
from rules.check import Roll
from rules.damage import Extras, Wound, covering, damage_of, special_damage, wound
from rules.effect import Purpose, Stat
from rules.fight import Combatant
from rules.gear import Item
from rules.open_roll import RollStatus
from rules.outcomes import Outcome
from rules.pool import Source, from_weapon
from rules.qualities import Hit, Shot
from rules.table_rules import Rule
from rules.traits import Skill

PASSIVE_UNASKED = EventType("passive_unasked", N_("{who} stays passive without being asked."))


class Defended(News, frozen=True):
    """The bot has answered an attack for its target."""

    outcome: Outcome


class Reply(NamedTuple):
    """How a target answers an attack. `weapon` is what they block with, and `dice` a pool from a paper sheet."""

    how: Defense
    options: RollOptions = PLAIN
    weapon: str | None = None
    dice: int | None = None


class _Guard(NamedTuple):
    """What an Active Defense is rolled with."""

    basis: Skill | int
    extras: list[Source]
    purposes: list[str]
    weapon: Item | None = None


def dice_to_defend(action: Action, target: Character, how: Defense) -> int:
    """How many dice the target would have for a dodge or a block."""
    basis, extras, purposes, _weapon = _guard(action, target, Reply(how))
    return Roller(action).pool(target, basis, extras, purposes).size


def resolve(action: Action, roller: Roller, strike: Strike, target: Character, *, may_defend: bool = True) -> Outcome:
    """Settle an attack on one target, unless their player must be asked. `may_defend` allows a dodge or block."""
    advanced, outcome = action.setup.advanced, Outcome(strike, action.characters[target.id])
    if Rule.FAILED_TRIGGERS not in advanced:
        outcome = triggers.count(action, outcome)
    target = outcome.target
    if strike.on_the_mind:
        if target.on_paper:
            return outcome._replace(waiting=_ask(action, strike, target))
        return _judge(action, roller, outcome, roller.roll_other(target, Skill.MENTAL_DEFENSE))
    seat = action.seat(target.id)
    passive = rules.passive_defense(target, seat, strike.added_defense + strike.aimed, advanced)
    if target.effects:
        effects.use_up(action, target, _in_passive_defense(target, seat))
    beaten = strike.stray or strike.roll.result.successes >= rules.successes_to_hit(passive, advanced)
    if not beaten or strike.out_of_reach:
        return _missed(action, roller, outcome._replace(passive=passive))
    able = standing.can_defend(target, seat)
    how = standing.answer(action, target, strike.weapon, late=False) if able and may_defend else Defense.PASSIVE
    if how is Defense.ASK:
        return outcome._replace(waiting=_ask(action, strike, target))
    if how is Defense.PASSIVE:
        if target.owner and able:
            action.events.append(PASSIVE_UNASKED(who=target))
        return _hit(action, roller, outcome._replace(passive=passive))
    return _defend_actively(action, roller, outcome, Reply(how), by_order=True)


def waiting_for(action: Action, who: cast.Who) -> Attack:
    """The oldest attack that the user can answer, those of this fight first."""
    named = cast.controlled(action, who, To.AFFECT) if who else None
    for attack in [*(turns.waiting_attacks(action) if action.fight else ()), *open_rolls.here(action)]:
        target = action.characters.get(attack.target.character or 0) if isinstance(attack, Attack) else None
        if attack.open and target and (target is named if named else action.controls(target)):
            assert isinstance(attack, Attack)
            return attack
    raise Refusal("No attack waits for that defense. To set a standing answer, add `standing`.")


def still_waiting(action: Action, attack_id: int) -> Attack:
    """The attack that a button names. Refuses one that is settled or cancelled."""
    attack = open_rolls.still_open(action, attack_id)
    assert isinstance(attack, Attack)
    return attack


def still_to_ask(action: Action, asked: Iterable[int]) -> list[Attack]:
    """The attacks here that still wait for the targets of these, leaving out any that the bot is about to settle."""
    attacks = action.table.all(Attack)
    targets = {attacks[key].target.character for key in asked if key in attacks}
    waiting = [each for each in attacks.values() if each.open and each.channel == action.place.channel]
    return [each for each in waiting if each.target.character in targets and standing.is_to_be_asked(action, each)]


def defend(action: Action, attack: Attack, reply: Reply) -> Outcome:
    """Answer a waiting attack, and mark any wound.

    Refuses anyone but the target's player or a GM, a block against a ranged attack, and a dodge or block with no action
    left.
    """
    target = open_rolls.speaking_for(action, attack.target)
    assert target is not None
    action.table.put(attack.but(stage=RollStatus.SETTLED))
    outcome, first_event = Outcome(attack.strike, target), len(action.events)
    with Roller(action, reply.options) as roller:
        if reply.how is Defense.PASSIVE:
            chosen = roller.cases_for(covering(target, attack.strike.damage.hit), Stat.ARMOR)
            outcome = _hit(action, roller, outcome, chosen)
        elif attack.strike.on_the_mind:
            outcome = _judge(
                action, roller, outcome, roller.roll(target, _paper_pool(reply), purposes=[Skill.MENTAL_DEFENSE])
            )
        else:
            outcome = _defend_actively(action, roller, outcome, reply, by_order=False)
    if reply.dice and reply.how is not Defense.PASSIVE:
        paper.remember(action, target, paper.purpose_of(attack, reply.how), reply.dice)
    if Rule.FAILED_TRIGGERS in action.setup.advanced:
        outcome = triggers.follow_defense(action, attack, outcome)
    action.events[first_event:first_event] = events.of_defense(outcome)
    is_up = (fight := action.fight) and target.id in fight.up
    if is_up and not any(isinstance(news, turns.TurnCalled) for news in action.news):
        action.news.append(turns.TurnCalled(fresh=False))  # Their turn's buttons were held back until now.
    return outcome


def defend_by_order(action: Action, attack: Attack) -> None:
    """Answer an attack as its target's standing order says, or passively."""
    target, at = action.characters[attack.target.character or 0], len(action.news)
    able = standing.can_defend(target, action.seat(target.id))
    how = standing.answer(action, target, attack.strike.weapon, late=True) if able else Defense.PASSIVE
    outcome = defend(action, attack, Reply(how))
    calls = [
        at
        for at, news in enumerate(action.news)
        if isinstance(news, turns.TurnCalled | turns.RoundHeld | turns.RoundOpened)
    ]
    action.news.insert(min([at, *calls]), Defended(outcome))


def settle_if_decided(action: Action, attack: Attack) -> None:
    """Answer a waiting attack whose target is no longer to be asked: gone, unable, away or with orders."""
    if attack.target.character not in action.characters:
        action.table.put(attack.but(stage=RollStatus.CANCELLED))
    elif not standing.is_to_be_asked(action, attack):
        defend_by_order(action, attack)


def settle_all_as_passive(action: Action, token: int) -> list[Outcome]:
    """Let every waiting attack of this fight hit. Refuses a player, and a button from an earlier turn."""
    action.require_gm()
    if turns.require_fight(action, by_button=True).turn_token != token or not turns.waiting_attacks(action):
        raise Refusal("Those attacks are already settled.")
    action.roll_unasked()
    return [defend(action, attack, Reply(Defense.PASSIVE)) for attack in turns.waiting_attacks(action)]


def hurt(action: Action, target: Character, hit: Hit, chosen: Iterable[str] = ()) -> Wound:
    """Mark a hit on the target's tracks, less their armor. Someone with no sheet gets at most a tally.

    `chosen` names situational effects that count for the armor, beyond those chosen for the whole fight.
    """
    target = action.characters[target.id]
    if target.on_paper:
        return Wound(hit, 0, target, paper.tally(action, target, hit))
    seat = action.seat(target.id) if target.acting else None
    result = wound(target, hit, (*chosen, *(seat.chosen if seat else ())))
    action.table.put(result.after)
    if result.effects.names:
        effects.use_up(action, result.after, list(result.effects.names))
    return result


def _in_passive_defense(target: Character, seat: Combatant | None) -> list[str]:
    chosen = seat.chosen if seat else ()
    return [e.name for e in target.effects if any(Purpose.PASSIVE_DEFENSE in b.on for b in e.in_force(chosen))]


def _ask(action: Action, strike: Strike, target: Character) -> Attack:
    fight = action.fight
    attack = Attack(
        action.table.new_id(),
        channel=action.place.channel,
        opener=action.user.id,
        strike=strike,
        target=open_rolls.party_of(action, target),
        fight=fight.id if fight else None,
    )
    return open_rolls.store_new(action, attack)


def _paper_pool(reply: Reply) -> int:
    if not reply.dice:
        raise NeedsPool
    return reply.dice


def _guard(action: Action, target: Character, reply: Reply) -> _Guard:
    seat = action.seat(target.id)
    waiting = rules.on_next_action(seat) if seat else []
    if reply.how is not Defense.BLOCK:
        return _Guard(Skill.MOBILITY, waiting, [Purpose.DODGE, Skill.MOBILITY])
    if target.on_paper:
        return _Guard(Skill.MELEE, waiting, [Purpose.BLOCK])
    weapon = weapons.blocking(action, target, seat, reply.weapon)
    return _Guard(weapons.basis_of(weapon), [*from_weapon(weapon), *waiting], [Purpose.BLOCK], weapon)


def _defend_actively(action: Action, roller: Roller, outcome: Outcome, reply: Reply, *, by_order: bool) -> Outcome:
    target, seat = outcome.target, action.seat(outcome.target.id)
    if not standing.can_defend(target, seat):
        refusal = Refusal("{name} has no action left to defend with. Choose Passive.", name=target.name)
        action.overrule(refusal, f"defense:{target.id}")
    if reply.how is Defense.BLOCK and not outcome.strike.close:
        raise Refusal("Only a melee or brawl attack can be blocked. Dodge, or stay passive.")
    basis, extras, purposes, weapon = _guard(action, target, reply)
    if target.on_paper or reply.dice:
        basis = _paper_pool(reply)
    roll = (roller.roll_other if by_order else roller.roll)(target, basis, None, extras, purposes)
    outcome = _judge(action, roller, outcome._replace(blocked_with=weapon) if weapon else outcome, roll)
    attacker = action.characters.get(outcome.strike.roll.character or 0)
    if weapon and attacker and not outcome.wound and roll.result.triggers >= rules.COUNTER_TRIGGERS:
        chosen = (*roll.pool.chosen, *(seat.chosen if seat else ()))
        added = Extras(special=special_damage(weapon, attacker, None), chosen=chosen)
        outcome = outcome._replace(counter=_plain_hit(action, roller, weapon, target, attacker, added))
    if seat:
        turns.spend(action, seat, rolled=True)
        # Paying for the defense has cleared any Stun, which is meant for the next action.
        lingering.stun(action, outcome.wound)
    return outcome


def _judge(action: Action, roller: Roller, outcome: Outcome, defense: Roll) -> Outcome:
    attack = outcome.strike.roll.result
    advanced = action.setup.advanced
    warded = not attack.successes or rules.wards_off(defense.result, attack, advanced)
    if Rule.DISCIPLINE in advanced and (warded or Rule.FAILED_TRIGGERS not in advanced):
        ego = triggers.regain_ego(action, outcome.target.id, defense.result.triggers)
        outcome = outcome._replace(defender_ego=ego)
    return (_missed if warded else _hit)(action, roller, outcome._replace(defense=defense))


def _hit(action: Action, roller: Roller, outcome: Outcome, chosen: Iterable[str] = ()) -> Outcome:
    """The one place in which an attack lands."""
    strike = outcome.strike
    if Rule.FAILED_TRIGGERS in action.setup.advanced and not strike.stray:
        outcome = triggers.count(action, outcome)
    hit = strike.damage.landed(0)
    if strike.damage.dice or strike.cuts:
        attacker = action.characters.get(strike.roll.character or 0, outcome.target)
        dice, cuts = (roller.d6(attacker, count) if count else None for count in (strike.damage.dice, strike.cuts))
        hit = strike.damage.landed(sum([sum(roll.faces) for roll in (dice, cuts) if roll]))
        outcome = outcome._replace(damage_dice=dice, cuts=cuts)
    result = hurt(action, outcome.target, hit, outcome.defense.pool.chosen if outcome.defense else chosen)
    lingering.after_hit(action, roller, strike, result)
    return outcome._replace(wound=result)


def _missed(action: Action, roller: Roller, outcome: Outcome) -> Outcome:
    strike = outcome.strike
    attacker = action.characters.get(strike.roll.character or 0)
    if not strike.control or not attacker or attacker.on_paper:
        return outcome
    control = roller.roll_other(attacker, Skill.MELEE, strike.control)
    if control.result.passes(strike.control):
        return outcome._replace(control=control)
    return outcome._replace(
        control=control, backlash=_plain_hit(action, roller, strike.weapon, attacker, attacker, Extras())
    )


def _plain_hit(
    action: Action, roller: Roller, item: Item, wielder: Character, target: Character, extras: Extras
) -> Wound:
    """Hit someone with a weapon, with no attack roll behind it."""
    damage = damage_of(item, wielder, action.setup.advanced, Shot(), extras)
    result = hurt(action, target, damage.landed(sum(roller.d6(wielder, damage.dice).faces) if damage.dice else 0))
    lingering.after_plain_hit(action, roller, item, result)
    return result
