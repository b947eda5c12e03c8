"""The game's words for its codes."""

from play.words import N_
from rules.mutagenesis.difficulty import Ability, Cause
from rules.mutagenesis.model import Attribute, Item

ATTRIBUTES = {
    Attribute.AIMING: N_("Aiming"),
    Attribute.FIGHTING: N_("Fighting"),
    Attribute.POWER: N_("Power"),
    Attribute.AGILITY: N_("Agility"),
    Attribute.RESILIENCE: N_("Resilience"),
}
ITEMS = {
    Item.MEDIKIT: N_("Medikit"),
    Item.PHASE_SHIELD: N_("Phase Shield"),
    Item.SNIPER_SCOPE: N_("Sniper Scope"),
    Item.ACTIVE_CAMOUFLAGE: N_("Active Camouflage"),
    Item.SMOKE_GRENADE: N_("Smoke Grenade"),
    Item.FRAG_GRENADE: N_("Frag Grenade"),
    Item.SHEAR_ARMOUR: N_("Shear Armour"),
    Item.GHOST_ARMOUR: N_("Ghost Armour"),
    Item.TITAN_ARMOUR: N_("Titan Armour"),
    Item.THROWING_AXE: N_("Throwing Axe"),
    Item.BLOWPIPE: N_("Feran Blowpipe"),
    Item.SLING: N_("Feran Sling"),
    Item.FLAMING_ARROWS: N_("Flaming Arrows"),
    Item.OBSIDIAN_TIPPED_ARROWS: N_("Obsidian Tipped Arrows"),
    Item.VIRENITE_TIPPED_ARROWS: N_("Virenite Tipped Arrows"),
    Item.GATLING_LASER: N_("Gatling Laser"),
    Item.ACCURATE: N_("Accurate weapon"),
    Item.AUTOMATIC: N_("Automatic weapon"),
    Item.POISON: N_("Poison weapon"),
    Item.MELEE_POISON: N_("Melee Poison weapon"),
}
ABILITIES = {
    Ability.FIRE_ON_MY_TARGET: N_("Fire On My Target"),
    Ability.INSPIRING_WORD_EASIER: N_("Inspiring Word -2"),
    Ability.INSPIRING_WORD_HARDER: N_("Inspiring Word +2"),
    Ability.CONFUSION: N_("Confusion"),
    Ability.TERRIFYING_PRESENCE: N_("Terrifying Presence"),
    Ability.EVASIVE_MANOEUVRES: N_("Emergency Evasive Manoeuvres"),
}
CAUSES: dict[Cause | Ability, str] = {
    Cause.RANGE: N_("range"),
    Cause.OBSCURED: N_("obscured"),
    Cause.OBSCURED_ACCURATE: N_("obscured (Accurate)"),
    Cause.DAZED: N_("dazed"),
    Cause.MELEE: N_("in melee"),
    Cause.GHOST_ARMOUR: ITEMS[Item.GHOST_ARMOUR],
    Cause.SNIPER_SCOPE: ITEMS[Item.SNIPER_SCOPE],
    Cause.SECONDARY: N_("secondary target"),
    Cause.TARGET_DAZED: N_("target dazed"),
    Cause.CHARGED: N_("charged"),
    Cause.BLEEDING: N_("bleeding out"),
    Cause.COUP_DE_GRACE: N_("Coup de Grace"),
    Cause.POISON: N_("Poison"),
    Cause.AID: N_("Aid"),
    Cause.MEDIKIT: ITEMS[Item.MEDIKIT],
    Cause.MODIFIER: N_("modifier"),
    **{ability: name for ability, name in ABILITIES.items()},  # noqa: C416 - widens the key's type
    Ability.INSPIRING_WORD_EASIER: N_("Inspiring Word"),
    Ability.INSPIRING_WORD_HARDER: N_("Inspiring Word"),
}
