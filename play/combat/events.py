"""What the log tells of attacks, defenses and the actions that need no roll."""

from db.journal import Event, Named
from play.events import EventType, Given
from play.words import N_, _
from rules.attack import FULL_COVER, Vision
from rules.character import Character
from rules.check import Roll
from rules.effect import Purpose
from rules.gear import BLOW, Item
from rules.outcomes import Act, Assault, Done, Outcome

_BLOW = ""
"""The code of the Blow, which is on no sheet and so has no name but its translated one."""
_BARE_ITEM = Item("")


VISIONS = {
    Vision.CLEAR: N_("Clear sight"),
    Vision.FOG: N_("Fog"),
    Vision.MOONLIGHT: N_("Moonlight"),
    Vision.DARKNESS: N_("Darkness"),
}


def _with_weapon(code: str, named: str, unnamed: str) -> EventType:
    return EventType(code, named, unnamed, weapon=lambda name: _(BLOW.name) if name == _BLOW else name)


ATTACK_HITS = _with_weapon(
    "attack_hits",
    N_("{who} attacks {target} with {weapon} and hits for {n} damage."),
    N_("{who} attacks {target} and hits for {n} damage."),
)
ATTACK_MISSES = _with_weapon(
    "attack_misses",
    N_("{who} attacks {target} with {weapon} and misses."),
    N_("{who} attacks {target} and misses."),
)
ATTACK_WAITS = _with_weapon(
    "attack_waits",
    N_("{who} attacks {target} with {weapon}, and the defense is yet to come."),
    N_("{who} attacks {target}, and the defense is yet to come."),
)
ATTACK_DODGED = _with_weapon(
    "attack_dodged",
    N_("{who} attacks {target} with {weapon}, but {target} dodges."),
    N_("{who} attacks {target}, but {target} dodges."),
)
ATTACK_BLOCKED = _with_weapon(
    "attack_blocked",
    N_("{who} attacks {target} with {weapon}, but {target} blocks."),
    N_("{who} attacks {target}, but {target} blocks."),
)
ATTACK_RESISTED = _with_weapon(
    "attack_resisted",
    N_("{who} attacks {target} with {weapon}, but {target} resists."),
    N_("{who} attacks {target}, but {target} resists."),
)

HIT_TAKEN = _with_weapon(
    "hit_taken",
    N_("{target} stays passive against the attack of {who} ({weapon}) and is hit for {n} damage."),
    N_("{target} stays passive against the attack of {who} and is hit for {n} damage."),
)
DODGED = _with_weapon(
    "dodged", N_("{target} dodges the attack of {who} ({weapon})."), N_("{target} dodges the attack of {who}.")
)
BLOCKED = _with_weapon(
    "blocked", N_("{target} blocks the attack of {who} ({weapon})."), N_("{target} blocks the attack of {who}.")
)
RESISTED = _with_weapon(
    "resisted", N_("{target} resists the attack of {who} ({weapon})."), N_("{target} resists the attack of {who}.")
)
DODGE_FAILED = _with_weapon(
    "dodge_failed",
    N_("{target} fails to dodge the attack of {who} ({weapon}) and is hit for {n} damage."),
    N_("{target} fails to dodge the attack of {who} and is hit for {n} damage."),
)
BLOCK_FAILED = _with_weapon(
    "block_failed",
    N_("{target} fails to block the attack of {who} ({weapon}) and is hit for {n} damage."),
    N_("{target} fails to block the attack of {who} and is hit for {n} damage."),
)
RESIST_FAILED = _with_weapon(
    "resist_failed",
    N_("{target} fails to resist the attack of {who} ({weapon}) and is hit for {n} damage."),
    N_("{target} fails to resist the attack of {who} and is hit for {n} damage."),
)

COUNTERATTACK = EventType("counterattack", N_("{who} strikes back at {target} for {n} damage."))
CONTROL_LOST = EventType("control_lost", N_("{who} loses control of the weapon and is hit by it for {n} damage."))
DISCIPLINED = EventType("disciplined", N_("{who} regains {n} Ego through Discipline."))
VISION_SET = EventType(
    "vision_set", N_("The vision in the fight is now: {vision}."), vision=lambda dice: _(VISIONS[Vision(dice)])
)
KNOCKED_OUT = EventType("knocked_out", N_("{who} passes out."))
STRUCK_DOWN = EventType("struck_down", N_("{who} dies."))

COVER_LEFT = EventType("cover_left", N_("{who} leaves cover."))
PARTIAL_COVER_TAKEN = EventType("partial_cover", N_("{who} takes partial cover."))
FULL_COVER_TAKEN = EventType("full_cover", N_("{who} takes full cover."))
ACTS = {
    Act.MOVE: EventType("act_move", N_("{who} moves.")),
    Act.RUN: EventType("act_run", N_("{who} runs.")),
    Act.AIM: EventType("act_aim", N_("{who} aims.")),
    Act.RELOAD: EventType("act_reload", N_("{who} reloads {weapon}."), N_("{who} reloads.")),
    Act.READY: EventType("act_ready", N_("{who} readies {weapon}."), N_("{who} readies a weapon.")),
    Act.OTHER: EventType("act_other", N_("{who} uses an action.")),
}


def of_attack(assault: Assault, targets: list[Character]) -> list[Event]:
    """For each target, the attack with its outcome, and then any further harm that came of it."""
    if not assault.outcomes:
        return [_told(ATTACK_MISSES, assault.rolls[-1], assault.swing.weapon, targets)]
    return [event for outcome in assault.outcomes for event in of_strike(outcome)]


def of_strike(outcome: Outcome) -> list[Event]:
    """An attack on one target with its outcome, and then any further harm that came of it."""
    if outcome.defense and not outcome.wound:
        return _of_outcome(_by_defense(outcome.defense, ATTACK_DODGED, ATTACK_BLOCKED, ATTACK_RESISTED), outcome)
    return _of_outcome(ATTACK_HITS if outcome.wound else ATTACK_WAITS if outcome.waiting else ATTACK_MISSES, outcome)


def of_defense(outcome: Outcome) -> list[Event]:
    """The answer to an attack that waited for one, and then any further harm that came of it."""
    if outcome.defense is None:
        return _of_outcome(HIT_TAKEN, outcome)
    kinds = (DODGE_FAILED, BLOCK_FAILED, RESIST_FAILED) if outcome.wound else (DODGED, BLOCKED, RESISTED)
    return _of_outcome(_by_defense(outcome.defense, *kinds), outcome)


def of_fall(before: Character, after: Character) -> list[Event]:
    """That someone has passed out or died, if they have."""
    if after.can_act or before.dead or not (after.dead or before.can_act):
        return []
    return [(STRUCK_DOWN if after.dead else KNOCKED_OUT)(who=after, for_gms=after.hidden)]


def of_act(done: Done) -> Event:
    """An action that needed no roll. Only the GMs learn which weapon an NPC reloads or readies."""
    who = done.character
    if done.what is Act.COVER:
        cover = done.seat.cover if done.seat else 0
        return {0: COVER_LEFT, FULL_COVER: FULL_COVER_TAKEN}.get(cover, PARTIAL_COVER_TAKEN)(who=who)
    kind, weapon = ACTS[done.what], done.item.name if done.item else None
    return kind({"weapon": weapon}, who=who) if who.npc else kind(who=who, weapon=weapon)


def _by_defense(defense: Roll, dodge: EventType, block: EventType, resist: EventType) -> EventType:
    return dodge if Purpose.DODGE in defense.purposes else block if Purpose.BLOCK in defense.purposes else resist


def _of_outcome(kind: EventType, outcome: Outcome) -> list[Event]:
    strike, wound = outcome.strike, outcome.wound
    events = [_told(kind, strike.roll, strike.weapon, outcome.target, wound.hit.amount if wound else None)]
    if outcome.attacker_ego:
        attacker = Named(strike.roll.name, strike.roll.character or 0)
        events.append(DISCIPLINED(who=attacker, n=outcome.attacker_ego, for_gms=strike.roll.npc))
    if outcome.defender_ego:
        events.append(DISCIPLINED(who=outcome.target, n=outcome.defender_ego, for_gms=outcome.target.npc))
    if wound:
        events += of_fall(wound.before, wound.after)
    if counter := outcome.counter:
        events += [COUNTERATTACK(who=outcome.target, target=counter.after, n=counter.hit.amount)]
        events += of_fall(counter.before, counter.after)
    if backlash := outcome.backlash:
        events += [CONTROL_LOST(who=backlash.after, n=backlash.hit.amount)]
        events += of_fall(backlash.before, backlash.after)
    return events


def _told(kind: EventType, attack: Roll, item: Item, target: Given, damage: int | None = None) -> Event:
    """The attacker is named as they rolled, since they may have left before the defense."""
    who, weapon = Named(attack.name, attack.character or 0), _weapon_name(item)
    if attack.npc:
        return kind({"weapon": weapon}, who=who, target=target, n=damage)
    return kind(who=who, target=target, weapon=weapon, n=damage)


def _weapon_name(item: Item) -> str | None:
    """None for the stand-in of someone with no sheet, who gave a damage figure and no weapon."""
    if item.id:
        return item.name
    if item.qualities == BLOW.qualities:
        return _BLOW
    return None if item.but(name="", weapon=None) == _BARE_ITEM else item.name
