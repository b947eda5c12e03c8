"""An attack's dice, and the strike on each target that comes of them."""

from collections.abc import Iterator, Sequence
from functools import partial

from play import effects
from play.action import Action
from play.belongings import weapons
from play.combat import blasts, circumstances, standing
from play.combat.circumstances import Manner
from play.hazards import terror
from play.rolling.roller import Roller
from rules import attack as rules
from rules.attack import Strike
from rules.character import Character
from rules.check import Roll, Rung
from rules.damage import Extras, damage_of, special_damage
from rules.effect import Purpose
from rules.gear import Harm, Item
from rules.hazards import toxins_of
from rules.outcomes import Assault, Deviation
from rules.pool import Origin, Source
from rules.qualities import Shot, figures_on
from rules.table_rules import Rule
from rules.traits import Skill


class Striker:
    """One attacker with one weapon, from the roll to the strikes. `defense` is added to each target's."""

    def __init__(
        self, action: Action, roller: Roller, attacker: Character, item: Item, shot: Shot, manner: Manner, defense: int
    ) -> None:
        assert item.weapon is not None
        self._action, self._roller, self._attacker = action, roller, attacker
        self._item, self._weapon = item, item.weapon
        self._shot, self._manner, self._defense = shot, manner, defense
        self._from_centre: dict[int, int] = {}

    def roll(self, targets: Sequence[Character], further: list[Source]) -> list[Roll]:
        """One roll, a sonic weapon's two, or one for each target of a salvo. Each gets the `further` terms."""
        action, attacker, item, manner = self._action, self._attacker, self._item, self._manner
        extras = circumstances.of_attack(action, attacker, item, self._shot, manner) + further
        basis, purposes = weapons.basis_of(item), [Purpose.ATTACK, self._weapon.skill]
        if terror.is_involved(item, targets):
            # Asked now, since a question after those rolls would throw their dice away.
            if self._weapon.harm is Harm.SONIC:
                self._roller.foresee(attacker, self._tuning, [Purpose.ATTACK])
            self._roller.ask(attacker, basis, extras, purposes)
            extras += terror.of_armor(action, self._roller, attacker, targets)
            terror.of_weapon(action, self._roller, attacker, item, targets, partial(self._rolls_in_answer, targets))
        if self._shot.divided and self._weapon.harm is not Harm.SONIC:
            each = [extras + circumstances.of_allies(action, attacker, item, target, manner) for target in targets]
            return self._roll_divided(basis, each, purposes)
        extras += circumstances.of_allies(action, attacker, item, targets[0], manner)
        if self._weapon.harm is Harm.SONIC:
            return self._roll_combination(basis, extras, purposes)
        return [self._roller.roll(attacker, basis, None, extras, purposes)]

    def deviation(self, roll: Roll, target: Character) -> Deviation:
        """Roll where a weapon with Deviation lands. It has missed if the roll does not beat the target passively."""
        advanced, added = self._action.setup.advanced, self._defense + self._manner.aimed
        passive = rules.passive_defense(target, self._action.seat(target.id), added, advanced)
        missed = roll.result.successes < rules.successes_to_hit(passive, advanced)
        triggers = 0 if missed and Rule.FAILED_TRIGGERS in advanced else roll.result.triggers
        return Deviation(self._roller.d6(self._attacker, 2 if missed else 1).faces, triggers, missed)

    def strikes(self, assault: Assault, targets: Sequence[Character]) -> list[tuple[Strike, Character]]:
        """Each target with the strike on it, and then whoever else a blast or a cloud reaches on the field.

        Losing control and Discipline count once, however many there are.
        """
        struck, to_ego = [], self._manner.discipline
        used: list[str] = []
        if self._spreads:
            self._from_centre = blasts.metres_from_centre(self._action, self._attacker, targets[0], assault.deviation)
        for place, target in enumerate(targets):
            strike = self._strike(assault, target, place, to_ego=to_ego)
            struck.append((strike.but(control=0) if place else strike, target))
            used += strike.damage.effects.names
            to_ego = to_ego and not strike.to_ego
        if self._from_centre:
            struck += self._bystanders(assault, targets)
        if used:
            effects.use_up(self._action, self._action.characters[self._attacker.id], used)
        return struck

    @property
    def _spreads(self) -> bool:
        """Whether the field says who else is struck."""
        covers_an_area = self._shot.explodes or (self._item.qualities and figures_on(self._item, "Cloud"))
        return bool(covers_an_area) and not (self._manner.blast or self._shot.divided)

    def _rolls_in_answer(self, targets: Sequence[Character], who: Character) -> bool:
        """Whether this attack may go on to roll a pool of theirs that terror would lower."""
        seat = self._action.seat(who.id)
        on_the_field = seat is not None and seat.at is not None
        if not (any(target.id == who.id for target in targets) or (self._spreads and on_the_field)):
            return False
        if not seat and (self._weapon.on_the_mind or toxins_of(self._item, 0)):  # In a fight, it lowers only actions.
            return True
        return not self._weapon.on_the_mind and standing.defends_by_order(self._action, who, self._item)

    def _bystanders(self, assault: Assault, targets: Sequence[Character]) -> Iterator[tuple[Strike, Character]]:
        for key in sorted(self._from_centre, key=self._from_centre.__getitem__):
            who = self._action.characters[key]
            if who.dead or any(target.id == key for target in targets):
                continue
            strike = self._strike(assault, who, 0, to_ego=False).but(control=0)
            if not strike.out_of_reach and (self._shot.explodes or strike.in_cloud):
                yield strike, who

    def _strike(self, assault: Assault, target: Character, place: int, *, to_ego: bool) -> Strike:
        attacker, item, manner, advanced = self._attacker, self._item, self._manner, self._action.setup.advanced
        rolls, swing, deviation = assault.rolls, assault.swing, assault.deviation
        if assault.divided:  # Each target's own roll decides Cutting and the loss of control.
            rolls = [own := rolls[place]]
            swing = rules.after_roll(item, attacker, self._shot, own.faces, own.result.triggers)
        roll, seat = rules.best_of(rolls), self._action.seat(attacker.id)
        if swing.cuts and not manner.cut:
            swing = swing.but(cuts=0, traded=0)
        triggers = deviation.triggers if deviation else sum([each.result.triggers for each in rolls])
        ego = rules.ego_from_discipline(attacker, triggers - swing.traded, advanced) if to_ego else 0
        chosen = (*roll.pool.chosen, *(seat.chosen if seat else ()))
        extras = Extras(
            triggers, min(triggers, swing.traded + ego), special_damage(item, target, manner.special), chosen
        )
        damage = damage_of(item, attacker, advanced, self._shot, extras)
        off = self._from_centre.get(target.id, deviation.metres if deviation else None)
        if self._shot.explodes:
            apart = manner.blast[min(place, len(manner.blast) - 1)] if manner.blast else 0
            damage = damage.but(blast=apart + (off or 0))
        strike = Strike(roll, item, damage, swing.cuts, swing.control, self._defense, manner.aimed, ego, off)
        stray = deviation and deviation.missed and (self._shot.explodes or strike.cloud_radius)
        return strike.but(stray=True) if stray else strike

    @property
    def _tuning(self) -> Skill | int:
        return self._weapon.pool or Skill.ENGINEERING

    def _roll_combination(self, basis: Skill | int, extras: list[Source], purposes: Sequence[str]) -> list[Roll]:
        roller, attacker, difficulty = self._roller, self._attacker, max(1, Rung.ROUTINE + self._defense)
        roller.foresee(attacker, basis, purposes)
        tuning = roller.roll(attacker, self._tuning, difficulty, extras, [Purpose.ATTACK])
        if not tuning.result.passes(difficulty):
            return [tuning]
        without_ego = [extra for extra in extras if extra.origin is not Origin.EGO]
        return [tuning, roller.roll(attacker, basis, difficulty, without_ego, purposes)]

    def _roll_divided(self, basis: Skill | int, each: list[list[Source]], purposes: Sequence[str]) -> list[Roll]:
        def dice(extras: list[Source]) -> int:
            pool = self._roller.pool(self._action.characters[self._attacker.id], basis, extras, purposes)
            return sum([source.dice for source in pool.sources])

        # All shares are fixed first, since the first roll uses up the effects that last for one.
        shares = [max(0, dice(extras)) // len(each) for extras in each]
        rolls = []
        for extras, share in zip(each, shares, strict=True):
            others = Source(Origin.OTHER_TARGETS, min(0, share - dice(extras)))
            rolls.append(self._roller.roll(self._attacker, basis, None, [*extras, others], purposes))
        return rolls
