"""What the log tells of rosters and battles."""

from db.journal import Named
from play.events import EventType
from play.mutagenesis.terms import ATTRIBUTES
from play.words import N_, _
from rules.mutagenesis.figure import Figure
from rules.mutagenesis.model import Attribute
from rules.throw import Throw


def named(model: Figure | Throw) -> Named:
    """A model, or whoever threw a die, under the owner's id, so that erasing the owner removes the name."""
    return Named(model.name, model.owner)


def _attribute_name(code: str) -> str:
    return _(ATTRIBUTES[Attribute(code)])


ADDED = EventType("roster_add", N_("{player} adds {models} to their roster."))
EDITED = EventType(
    "roster_edit",
    N_("{player} changes {old} in their roster, and names it {model}."),
    N_("{player} changes {model} in their roster."),
)
REMOVED = EventType("roster_remove", N_("{player} takes {models} off their roster."))
IMPORTED = EventType("roster_import", N_("{player} imports a roster of {cost} FP with {models}."))

STARTED = EventType("battle_start", N_("{player} opens a battle with a roster of {cost} FP."))
JOINED = EventType("battle_join", N_("{player} joins the battle against {opponent} with a roster of {cost} FP."))
RECOVERY_ENDED = EventType("battle_recovery_end", N_("{player} ends their recovery phase in round {round}."))
TURN_ENDED = EventType("battle_turn_end", N_("{player} ends their turn in round {round} of the battle."))
SMOKE_CLEARED = EventType("battle_smoke_clear", N_("The smoke of {player}'s side clears."))
ENDED = EventType(
    "battle_end", N_("{who} ends the battle in round {round}."), N_("{who} calls off the battle before anyone joins.")
)

SHOT_HIT = EventType("model_shot_hit", N_("{who} shoots at {target} and hits."), N_("{who} shoots and hits."))
SHOT_MISSED = EventType("model_shot_miss", N_("{who} shoots at {target} and misses."), N_("{who} shoots and misses."))
FULL_AUTO_HIT = EventType(
    "model_auto_hit",
    N_("On full auto, {who} hits {targets}."),
    N_("On full auto, {who} hits {n} of the secondary targets."),
)
FULL_AUTO_MISSED = EventType(
    "model_auto_miss",
    N_("On full auto, {who} misses {targets}."),
    N_("On full auto, {who} misses {n} of the secondary targets."),
)
STRIKE_HIT = EventType("model_strike_hit", N_("{who} strikes at {target} and hits."), N_("{who} strikes and hits."))
STRIKE_MISSED = EventType(
    "model_strike_miss", N_("{who} strikes at {target} and misses."), N_("{who} strikes and misses.")
)
COUP_DE_GRACE = EventType("model_coup", N_("{who} deals {target} a Coup de Grace."))
SMOKE_THROWN = EventType(
    "model_smoke",
    N_("{who} throws a Smoke Grenade, which obscures {caught}."),
    N_("{who} throws a Smoke Grenade, which obscures nobody."),
)
FRAG_THROWN = EventType(
    "model_frag",
    N_("{who} throws a Frag Grenade at {caught}."),
    N_("{who} throws a Frag Grenade, which catches nobody."),
)

TEST_PASSED = EventType(
    "model_test_pass", N_("{who} passes a test of {attribute}."), N_("{who} passes a test."), attribute=_attribute_name
)
TEST_FAILED = EventType(
    "model_test_fail", N_("{who} fails a test of {attribute}."), N_("{who} fails a test."), attribute=_attribute_name
)
BLAST_AVOIDED = EventType("model_blast_pass", N_("{who} passes the Agility test and escapes the Frag Grenade."))
BLAST_HIT = EventType("model_blast_fail", N_("{who} fails the Agility test and is hit by the Frag Grenade."))

# A recovery phase rolls for many models at once, so these read the same for one name and for several.
RECOVERED = EventType(
    "model_recover", N_("Aid from {helper} lets {who} recover."), N_("The Recovery Roll succeeds for {who}.")
)
NOT_RECOVERED = EventType(
    "model_recover_fail", N_("Aid from {helper} fails to help {who} recover."), N_("The Recovery Roll fails for {who}.")
)
PAST_RECOVERY = EventType("model_recover_none", N_("Wounds beyond recovery leave {who} Disabled."))

POISONED = EventType("model_poisoned", N_("Poison makes it harder for {who} to recover."))
POISON_CLEARED = EventType("model_poisoned_off", N_("Poison no longer affects {who}."))
HIT_ANSWERED = {
    "wounded": EventType("model_hit_wounded", N_("The hit leaves {who} Wounded.")),
    "dazed": EventType("model_hit_dazed", N_("The hit leaves {who} Dazed.")),
    "unharmed": EventType("model_hit_unharmed", N_("The hit leaves {who} unharmed.")),
}
MARKED = {
    "dazed": EventType("model_dazed", N_("{who} is now Dazed.")),
    "wounded": EventType("model_wounded", N_("{who} is now Wounded.")),
    "disabled": EventType("model_disabled", N_("{who} is now Disabled.")),
    "obscured": EventType("model_obscured", N_("{who} is now Obscured.")),
    "charging": EventType("model_charging", N_("{who} charges.")),
    "in melee": EventType("model_melee", N_("{who} is now in melee.")),
    "scope": EventType("model_scope", N_("{who} uses its Sniper Scope.")),
}
CLEARED = {
    "dazed": EventType("model_dazed_off", N_("{who} is no longer Dazed.")),
    "wounded": EventType("model_wounded_off", N_("{who} is no longer Wounded.")),
    "disabled": EventType("model_disabled_off", N_("{who} is no longer Disabled.")),
    "obscured": EventType("model_obscured_off", N_("{who} is no longer Obscured.")),
    "charging": EventType("model_charging_off", N_("{who} is no longer charging.")),
    "in melee": EventType("model_melee_off", N_("{who} is no longer in melee.")),
    "scope": EventType("model_scope_off", N_("{who} no longer uses its Sniper Scope.")),
}
