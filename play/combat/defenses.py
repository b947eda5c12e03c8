"""From an attack's roll to its end: the defense, the counterattack and the wound."""

from typing import NamedTuple

from play import cast
from play.belongings import weapons
from play.combat import turns
from play.refusal import Refusal
from play.rolls import open_rolls
from play.rolls.open_rolls import NeedsPool
from play.rolls.rolling import PLAIN, Roller, RollOptions
from play.scene import News, Scene
from play.sheets import effects
from rules import attack as rules
from rules.attack import Attack, Strike
from rules.character import Character, Defense
from rules.check import Roll
from rules.damage import Wound, damage_of, wound
from rules.effect import Purpose
from rules.fight import Combatant
from rules.gear import Item
from rules.open_roll import Stage
from rules.pool import Origin, Source, from_weapon
from rules.qualities import Hit, Shot
from rules.traits import Skill


class Outcome(NamedTuple):
    """What came of an attack on one target."""

    strike: Strike
    target: Character
    passive: int | None = None
    """The Passive Defense, if that is what decided it."""
    waiting: Attack | None = None
    defense: Roll | None = None
    blocked_with: Item | None = None
    """The weapon of a Block. It has no name where a stat block's Melee pool stood in for one."""
    cuts: Roll | None = None
    wound: Wound | None = None
    counter: Wound | None = None
    control: Roll | None = None
    backlash: Wound | None = None
    worn: tuple[Item, ...] = ()
    """The target's Sensitive weapons that suffered."""


class Defended(News, frozen=True):
    """The bot has answered an attack for its target."""

    outcome: Outcome


class Reply(NamedTuple):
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


def dice_to_defend(scene: Scene, target: Character, how: Defense) -> int:
    basis, extras, purposes, _weapon = _guard(scene, target, Reply(how))
    return Roller(scene).pool(target, basis, extras, purposes).size


def meet(scene: Scene, roller: Roller, strike: Strike, target: Character) -> Outcome:
    """Settle an attack on one target, unless their player must be asked."""
    assert strike.weapon.weapon is not None
    advanced, before = scene.setup.advanced, scene.characters[target.id]
    target = scene.table.put(rules.after_being_attacked(before, strike))
    worn = [item for item, was in zip(target.gear, before.gear, strict=True) if item != was]
    outcome = Outcome(strike, target, worn=tuple(worn))
    if strike.weapon.weapon.on_the_mind:
        if target.on_paper:
            return outcome._replace(waiting=_ask(scene, strike, target))
        return _judge(scene, roller, outcome, roller.roll_other(target, Skill.MENTAL_DEFENSE))
    seat = scene.seat(target.id)
    passive = rules.passive_defense(target, seat, strike.added_defense, advanced)
    effects.use_up(scene, target, [e.name for e in target.effects if e.fits([Purpose.PASSIVE_DEFENSE])])
    if strike.roll.result.successes < rules.successes_to_hit(passive, advanced):
        return _missed(scene, roller, outcome._replace(passive=passive))
    how = _standing_answer(scene, target, strike, late=False) if _can_defend(target, seat) else Defense.PASSIVE
    if how is Defense.ASK:
        return outcome._replace(waiting=_ask(scene, strike, target))
    if how is Defense.PASSIVE:
        return _hit(scene, roller, outcome._replace(passive=passive))
    return _defend_actively(scene, roller, outcome, Reply(how), by_order=True)


def waiting_for(scene: Scene, who: cast.Who) -> Attack:
    """The oldest attack that the user can answer, those of this fight first."""
    named = cast.affected(scene, who) if who else None
    for attack in [*(turns.waiting_attacks(scene) if scene.fight else ()), *open_rolls.here(scene)]:
        target = scene.characters.get(attack.target.character or 0) if isinstance(attack, Attack) else None
        if attack.open and target and (target is named if named else scene.controls(target)):
            assert isinstance(attack, Attack)
            return attack
    raise Refusal("No attack waits for that defense. To set a standing answer, add `standing`.")


def still_waiting(scene: Scene, attack_id: int) -> Attack:
    attack = open_rolls.still_open(scene, attack_id)
    assert isinstance(attack, Attack)
    return attack


def defend(scene: Scene, attack: Attack, reply: Reply) -> Outcome:
    target = open_rolls.speaking_for(scene, attack.target)
    assert target is not None
    assert attack.strike.weapon.weapon is not None
    scene.table.put(attack.but(stage=Stage.SETTLED))
    outcome = Outcome(attack.strike, target)
    with Roller(scene, reply.options) as roller:
        if reply.how is Defense.PASSIVE:
            outcome = _hit(scene, roller, outcome)
        elif attack.strike.weapon.weapon.on_the_mind:
            outcome = _judge(
                scene, roller, outcome, roller.roll(target, _paper_pool(reply), purposes=[Skill.MENTAL_DEFENSE])
            )
        else:
            outcome = _defend_actively(scene, roller, outcome, reply, by_order=False)
    return outcome


def defend_by_order(scene: Scene, attack: Attack) -> None:
    """Answer an attack as its target's standing order says, or passively."""
    target, at = scene.characters[attack.target.character or 0], len(scene.news)
    able = _can_defend(target, scene.seat(target.id))
    how = _standing_answer(scene, target, attack.strike, late=True) if able else Defense.PASSIVE
    outcome = defend(scene, attack, Reply(how))
    calls = [
        at
        for at, news in enumerate(scene.news)
        if isinstance(news, turns.TurnCalled | turns.RoundHeld | turns.RoundOpened)
    ]
    scene.news.insert(min([at, *calls]), Defended(outcome))


def settle_if_decided(scene: Scene, attack: Attack) -> None:
    """Answer a waiting attack whose target is no longer to be asked: gone, unable, away or with orders."""
    target, weapon = scene.characters.get(attack.target.character or 0), attack.strike.weapon.weapon
    if target is None:
        scene.table.put(attack.but(stage=Stage.CANCELLED))
    elif weapon and not weapon.on_the_mind:  # For a mental attack, someone must give the pool from a paper sheet.
        seat = scene.seat(target.id)
        able = _can_defend(target, seat if attack.fight and seat and seat.rolled else None)
        if not able or _standing_answer(scene, target, attack.strike, late=False) is not Defense.ASK:
            defend_by_order(scene, attack)


def settle_all_as_passive(scene: Scene, token: int) -> list[Outcome]:
    scene.require_gm()
    if turns.require_fight(scene, by_button=True).turn_token != token or not turns.waiting_attacks(scene):
        raise Refusal("Those attacks are already settled.")
    return [defend(scene, attack, Reply(Defense.PASSIVE)) for attack in turns.waiting_attacks(scene)]


def set_standing(scene: Scene, who: cast.Who, how: Defense) -> Character:
    """For an NPC, it holds for its copies in the fight too."""
    character = cast.editable(scene, who)
    return cast.change_with_copies(scene, character, lambda sheet: sheet.but(defends=how, orders_wait=False))


def hurt(scene: Scene, target: Character, hit: Hit) -> Wound:
    """Someone with a paper sheet marks it themselves."""
    target = scene.characters[target.id]
    if target.on_paper:
        return Wound(hit, 0, target, target)
    result = wound(target, hit)
    scene.table.put(result.after)
    return result


def _can_defend(target: Character, seat: Combatant | None) -> bool:
    return target.can_act and (seat is None or seat.actions_left > 0)


def _standing_answer(scene: Scene, target: Character, strike: Strike, *, late: bool) -> Defense:
    can_ask = not (late or target.npc or scene.away(target.owner))
    order = target.defends if late or cast.orders_apply(scene, target) else None
    cannot_block = order is Defense.BLOCK and not (strike.weapon.weapon and strike.weapon.weapon.close)
    if order is None or cannot_block or (order is Defense.ASK and not (can_ask or (target.npc and not late))):
        return Defense.ASK if can_ask else Defense.PASSIVE
    return order


def _ask(scene: Scene, strike: Strike, target: Character) -> Attack:
    fight = scene.fight
    attack = Attack(
        scene.table.new_id(),
        channel=scene.place.channel,
        opener=scene.user.id,
        strike=strike,
        target=open_rolls.party_of(scene, target),
        fight=fight.id if fight else None,
    )
    return open_rolls.store_new(scene, attack)


def _paper_pool(reply: Reply) -> int:
    if not reply.dice:
        raise NeedsPool
    return reply.dice


def _guard(scene: Scene, target: Character, reply: Reply) -> _Guard:
    seat = scene.seat(target.id)
    ego = Source(Origin.EGO, seat.ego_dice if seat else 0)
    if reply.how is not Defense.BLOCK:
        return _Guard(Skill.MOBILITY, [ego], [Purpose.DODGE, Skill.MOBILITY])
    if target.on_paper:
        return _Guard(Skill.MELEE, [ego], [Purpose.BLOCK])
    weapon = weapons.blocking(scene, target, seat, reply.weapon)
    return _Guard(weapons.basis_of(weapon), [*from_weapon(weapon), ego], [Purpose.BLOCK], weapon)


def _defend_actively(scene: Scene, roller: Roller, outcome: Outcome, reply: Reply, *, by_order: bool) -> Outcome:
    target, seat = outcome.target, scene.seat(outcome.target.id)
    if not _can_defend(target, seat):
        refusal = Refusal("{name} has no action left to defend with. Choose Passive.", name=target.name)
        scene.overrule(refusal, f"defense:{target.id}")
    if reply.how is Defense.BLOCK and not (outcome.strike.weapon.weapon and outcome.strike.weapon.weapon.close):
        raise Refusal("Only a melee or brawl attack can be blocked. Dodge, or stay passive.")
    basis, extras, purposes, weapon = _guard(scene, target, reply)
    if target.on_paper or reply.dice:
        basis = _paper_pool(reply)
    roll = (roller.roll_other if by_order else roller.roll)(target, basis, None, extras, purposes)
    outcome = _judge(scene, roller, outcome._replace(blocked_with=weapon), roll)
    attacker = scene.characters.get(outcome.strike.roll.character or 0)
    if weapon and attacker and not outcome.wound and roll.result.triggers >= rules.COUNTER_TRIGGERS:
        counter = damage_of(weapon, target, scene.setup.advanced, Shot())
        outcome = outcome._replace(counter=hurt(scene, attacker, counter.hit))
    if seat:
        turns.spend(scene, seat, rolled=True)
    return outcome


def _judge(scene: Scene, roller: Roller, outcome: Outcome, defense: Roll) -> Outcome:
    attack = outcome.strike.roll.result
    warded = not attack.successes or rules.wards_off(defense.result, attack, scene.setup.advanced)
    return (_missed if warded else _hit)(scene, roller, outcome._replace(defense=defense))


def _hit(scene: Scene, roller: Roller, outcome: Outcome) -> Outcome:
    strike = outcome.strike
    cuts = (
        roller.d6(scene.characters.get(strike.roll.character or 0, outcome.target), strike.cuts)
        if strike.cuts
        else None
    )
    hit = strike.damage.hit.but(amount=strike.damage.hit.amount + sum(cuts.faces)) if cuts else strike.damage.hit
    return outcome._replace(cuts=cuts, wound=hurt(scene, outcome.target, hit))


def _missed(scene: Scene, roller: Roller, outcome: Outcome) -> Outcome:
    strike = outcome.strike
    attacker = scene.characters.get(strike.roll.character or 0)
    if not strike.control or not attacker or attacker.on_paper:
        return outcome
    control = roller.roll_other(attacker, Skill.MELEE, strike.control)
    if control.result.passes(strike.control):
        return outcome._replace(control=control)
    own = damage_of(strike.weapon, attacker, scene.setup.advanced, Shot())
    return outcome._replace(control=control, backlash=hurt(scene, attacker, own.hit))
