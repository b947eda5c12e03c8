"""How each hazard takes hold, whether a weapon or a GM brings it. All of these take characters with sheets."""

from play.action import Action
from play.hazards import events, states
from play.hazards.events import tell
from play.rolling.roller import Roller
from play.words import _
from rules import hazards as rules
from rules.character import Character
from rules.damage import wound
from rules.effect import Purpose
from rules.hazards import Cloud, State, Toxin, state_of
from rules.pool import Origin, Source
from rules.qualities import Hit, figures_on
from rules.traits import Skill, Track

_HIGHEST_LEVEL = 6


def ignite(action: Action, who: int, damage: int, *, in_round: int = 0) -> None:
    """Set someone alight if fire of this damage does so. They burn from the round after this one, or `in_round`."""
    before = action.characters[who]
    if before.dead or state_of(before, State.BURNING) or not rules.ignites(before, damage):
        return
    flames = rules.harm_each_round(Track.FLESH_WOUNDS, rules.FIRE_DAMAGE)
    states.put(action, who, states.effect_for(State.BURNING).but(bonuses=(flames,)))
    if fight := action.fight:
        action.table.put(fight.with_changes([who], caught_fire_in=in_round or fight.round))
    tell(action, events.CAUGHT_FIRE, before)


def expose(action: Action, roller: Roller, who: int, toxin: Toxin, *, adds_up: bool = False) -> None:
    """Roll Toughness against a toxin, which runs on a failure. A second dose renews the first, unless it `adds_up`."""
    before = action.characters[who]
    if before.dead:
        return
    # The pool counts Sealed, which is no help against what is already inside.
    unsealed = Source(Origin.GEAR, name=_("injected or swallowed"), successes=-_sealed(before) if toxin.internal else 0)
    roll = roller.roll_other(before, Skill.TOUGHNESS, toxin.potency, [unsealed], [Purpose.TOXINS])
    if roll.result.passes(toxin.potency):
        tell(action, events.DISEASE_RESISTED if toxin.disease else events.TOXIN_RESISTED, before, roll)
        return
    if toxin.points and not toxin.each_round:
        _hurt(action, who, Hit(toxin.points, track=toxin.track, armor_counts=False))
    if toxin.lingers:
        _linger(action, action.characters[who], toxin, adds_up=adds_up)
    tell(action, events.FELL_ILL if toxin.disease else events.TOXIN_WORKS, before, roll)


def _sealed(character: Character) -> int:
    return sum(seal.n for item in character.gear if item.in_use and (seal := figures_on(item, "Sealed")))


def _linger(action: Action, character: Character, toxin: Toxin, *, adds_up: bool) -> None:
    effect = toxin.effect(_(states.NAMES[State.DISEASED if toxin.disease else State.POISONED]))
    for held in character.effects:
        if (held.state, held.bonuses, held.lasts) == (effect.state, effect.bonuses, effect.lasts):
            level, rounds, hours = held.level + adds_up, max(held.rounds, effect.rounds), max(held.hours, effect.hours)
            renewed = held.but(level=min(level, _HIGHEST_LEVEL), rounds=rounds, hours=hours, off=False)
            action.table.put(character.but(effects=tuple(renewed if e is held else e for e in character.effects)))
            return
    states.add(action, character, effect)


def entangle(action: Action, who: int, dice: int) -> None:
    """Take these dice off someone's movement skills until they get free. Of two nets, the tighter counts."""
    before = action.characters[who]
    held = state_of(before, State.ENTANGLED)
    penalty = min(-min(max(1, dice), rules.LARGEST_FIGURE), held.dice if held else 0)
    states.put(action, who, states.effect_for(State.ENTANGLED).but(on=rules.MOVEMENT_SKILLS, dice=penalty))
    tell(action, events.ENTANGLED, before)


def fall(action: Action, roller: Roller, who: int, metres: int) -> None:
    """Roll Athletics against a fall's damage, all of which a failure takes, past any armor."""
    before, damage = action.characters[who], rules.fall_damage(metres)
    roll = roller.roll_other(before, Skill.ATHLETICS, damage) if before.can_act else None
    lands = roll is not None and roll.result.passes(damage)
    if not lands:
        _hurt(action, who, Hit(damage, armor_counts=False))
    tell(action, events.LANDED if lands else events.FELL, before, *([roll] if roll else []))


def cut_off_air(action: Action, who: int, ego: int, *, motionless: bool) -> None:
    """Have someone hold their breath for BOD + Stamina rounds, or twice that. Then they lose this Ego each round."""
    before = action.characters[who]
    if gasping := state_of(before, State.SUFFOCATING):
        states.put(action, who, gasping.but(level=ego))
        tell(action, events.OUT_OF_BREATH, before)
        return
    held = state_of(before, State.HOLDING_BREATH)
    rounds = held.rounds if held else min(rules.LONGEST, before.base_pool(Skill.STAMINA) * (2 if motionless else 1))
    states.put(action, who, states.effect_for(State.HOLDING_BREATH, rounds=rounds).but(level=ego))
    tell(action, events.HOLDS_BREATH, before)


def drain_air(action: Action, who: int, state: State, ego: int) -> None:
    """Put on a state that costs this Ego each round."""
    drain = rules.harm_each_round(Track.EGO, 1)
    states.put(action, who, states.effect_for(state).but(bonuses=(drain,), level=ego))


def choke(action: Action, who: int, holder: int, ego: int) -> None:
    """Put a combatant in another's chokehold, which costs Ego each round with no breath to hold first."""
    before, fight = action.characters[who], action.fight
    assert fight is not None
    action.table.put(fight.with_changes([who], held_by=holder))
    drain_air(action, who, State.CHOKED, ego)
    tell(action, events.CHOKED, before)


def envelop(action: Action, who: int, rounds: int, hit: Hit | None, toxins: list[Toxin]) -> None:
    """Keep a combatant in a cloud that repeats a hit and toxins. This round is the first of its rounds."""
    before, fight, seat = action.characters[who], action.fight, action.seat(who)
    if rounds < 2 or not fight or not seat or before.dead:
        return
    earlier = [cloud for cloud in seat.clouds if cloud.last >= fight.round and state_of(before, State.IN_CLOUD)]
    clouds = (*earlier, Cloud(fight.round + 1, fight.round + rounds - 1, hit, tuple(toxins)))[-rules.MOST_CLOUDS :]
    action.table.put(fight.with_seats(seat.but(clouds=clouds)))
    left = max(cloud.last for cloud in clouds) - fight.round + 1
    states.put(action, who, states.effect_for(State.IN_CLOUD, rounds=left))
    tell(action, events.IN_CLOUD, before)


def leave_clouds(action: Action, who: int) -> None:
    """Take a combatant who has moved out of any cloud."""
    if state_of(before := action.characters[who], State.IN_CLOUD):
        states.end(action, who, State.IN_CLOUD)
        tell(action, events.CLOUD_LEFT, before)


def _hurt(action: Action, who: int, hit: Hit) -> None:
    action.table.put(wound(action.characters[who], hit).after)
