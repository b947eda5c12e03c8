"""What a hit does beyond its damage."""

from play.action import Action
from play.hazards import afflictions, events
from play.rolling.roller import Roller
from play.rounds import ties, turns
from rules.attack import Strike
from rules.damage import Wound
from rules.gear import Harm, Item
from rules.hazards import LONGEST, Toxin, toxins_of
from rules.qualities import figures_on


def after_hit(action: Action, roller: Roller, strike: Strike, wound: Wound) -> None:
    """Apply the weapon's fire, toxins, net, cloud and Stun to whom it has wounded, and let a tied target act."""
    if strike.weapon.qualities or wound.hit.harm is Harm.FIRE:
        triggers = 0 if strike.stray else strike.roll.result.triggers
        beyond_cloud = bool(strike.cloud_radius and not strike.in_cloud)
        _afflict(action, roller, strike.weapon, wound, triggers, beyond_cloud=beyond_cloud)
    ties.defer_if_tied(action, strike.roll.character or 0, wound.before)


def after_plain_hit(action: Action, roller: Roller, weapon: Item, wound: Wound) -> None:
    """Like `after_hit`, for a counterattack or a weapon out of control, neither of which has triggers."""
    _afflict(action, roller, weapon, wound, 0, beyond_cloud=False)


def stun(action: Action, wound: Wound | None) -> None:
    """Let a wound's Stun weigh on the next action of whoever took it."""
    if wound and wound.stun and (seat := action.seat(wound.after.id)):
        turns.change_seat(action, seat.id, stunned=max(seat.stunned, wound.stun))


def _afflict(action: Action, roller: Roller, weapon: Item, wound: Wound, triggers: int, *, beyond_cloud: bool) -> None:
    hit, who = wound.hit, wound.after.id
    stun(action, wound)
    fire = hit.harm is Harm.FIRE or figures_on(weapon, "Fire Hazardous")
    toxins, net = toxins_of(weapon, triggers), figures_on(weapon, "Entangled")
    cloud = min(figures.at(1), LONGEST) if (figures := figures_on(weapon, "Cloud")) else 0
    if beyond_cloud:
        toxins, cloud = [], 0
    if wound.after.on_paper:
        if fire or toxins or net or cloud > 1:
            events.tell(action, events.ON_PAPER, wound.after)
        return
    if fire:
        afflictions.ignite(action, who, hit.amount)
    for toxin in toxins if cloud else _delivered(toxins, wound):
        afflictions.expose(action, roller, who, toxin, adds_up=bool(cloud))
    if net:
        afflictions.entangle(action, who, min(net.n, LONGEST) + triggers)
    if cloud:
        afflictions.envelop(action, who, cloud, hit if hit.amount or hit.ego else None, toxins_of(weapon, 0))


def _delivered(toxins: list[Toxin], wound: Wound) -> list[Toxin]:
    """An edge or a bullet injects its toxins, but only if it gets through the armor."""
    if not wound.hit.amount or wound.hit.harm not in (Harm.EDGE, Harm.BULLET):
        return toxins
    return [toxin.but(internal=True) for toxin in toxins if wound.hit.amount > wound.armor]
