"""How harm is told: in figures for a player's character, and in a word for an NPC."""

from cogs.boundary.text import bold, dotted
from play.terms import HEALTH, trait_name
from play.visibility import looks
from play.words import _
from rules.character import Character
from rules.damage import Wound
from rules.qualities import Hit
from rules.traits import Track


def damage_dealt(hit: Hit) -> str:
    """The amount, and its track unless that is Flesh Wounds."""
    amount = _("**{n} damage**").format(n=hit.amount)
    if hit.track is not Track.FLESH_WOUNDS:
        amount = _("**{n} damage** to {track}").format(n=hit.amount, track=trait_name(hit.track))
    if hit.ego:
        amount += " " + _("and {n} to Ego").format(n=hit.ego)
    return amount


def wound_line(wound: Wound) -> str:
    """An NPC's line shows the damage before armor, so that its armor stays unknown."""
    hit, target = wound.hit, wound.after
    line = _("{name} takes {damage}").format(name=bold(target.name), damage=damage_dealt(hit))
    if target.on_paper:
        return dotted([line, _("less armor, on the paper sheet") if hit.armor_counts else _("on the paper sheet")])
    if target.npc and hit.armor_counts:
        line += " " + _("before any armor")
    elif wound.armor:
        line += " " + _("− armor {armor} = {n}").format(armor=wound.armor, n=max(0, hit.amount - wound.armor))
    worn = [] if target.npc or wound.before.gear == target.gear else [_("the armor loses a point")]
    return dotted([line, *tracks_moved(wound.before, target), *worn])


def tracks_moved(before: Character, after: Character, *, figures: bool = False) -> list[str]:
    state = _(HEALTH[looks(after)])
    if after.npc and not figures:
        return [state if after.can_act else f"**{state}**"]
    moved = [
        f"{trait_name(track)} {before.level(track)} → **{after.level(track)}**/{after.maximum(track)}"
        for track in Track
        if before.level(track) != after.level(track)
    ]
    return (moved or [_("no change")]) + ([] if after.can_act else [f"**{state}**"])
