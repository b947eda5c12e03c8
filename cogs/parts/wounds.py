"""How harm is told: in figures where a card is handed them, and otherwise in a word."""

from cogs.boundary.text import bold, dotted, escape
from play.terms import HEALTH, trait_name
from play.visibility import has_figures, looks
from play.words import N_, _
from rules.character import Character
from rules.damage import Share, Wound
from rules.qualities import Hit
from rules.traits import Track

SHORT_TRACKS = {Track.EGO: N_("Ego"), Track.FLESH_WOUNDS: N_("Flesh"), Track.TRAUMA: N_("Trauma")}


def damage_dealt(hit: Hit, dice: int = 0) -> str:
    """A hit's amount in words, with any `dice` yet to be rolled, and its track unless that is Flesh Wounds."""
    n = f"{hit.amount}+{dice}d6" if dice else hit.amount
    amount = _("**{n} damage**").format(n=n)
    if hit.track is not Track.FLESH_WOUNDS:
        amount = _("**{n} damage** to {track}").format(n=n, track=trait_name(hit.track))
    if hit.ego:
        amount += " " + _("and {n} to Ego").format(n=hit.ego)
    return amount


def wound_line(wound: Wound) -> str:
    """Who takes how much damage. Without their figures, it is the damage before armor."""
    hit, target = wound.hit, wound.after
    line = _("{name} takes {damage}").format(name=bold(target.name), damage=damage_dealt(hit))
    if target.on_paper and target.npc:
        return dotted([line, None if target.can_act else f"**{_(HEALTH[looks(target)])}**"])
    if target.on_paper:
        return dotted([line, _("less armor, on the paper sheet") if hit.armor_counts else _("on the paper sheet")])
    if wound.insulated:
        return dotted([line, _("Insulated"), _("no change")])
    if not has_figures(target) and hit.armor_counts:
        line += " " + _("before any armor")
    elif wound.armor:
        line += " " + _("− armor {armor} = {n}").format(armor=_armor_terms(wound), n=max(0, hit.amount - wound.armor))
    worn = [] if wound.before.gear == target.gear else [_("the armor loses a point")]
    return dotted([line, *tracks_moved(wound.before, target), *worn])


def share_term(share: Share) -> str:
    """What effects add to a sum, such as ` + Tough Dog 2`. Empty if they add nothing."""
    sign = "−" if share.points < 0 else "+"
    return f" {sign} {escape(', '.join(share.names))} {abs(share.points)}" if share.points else ""


def _armor_terms(wound: Wound) -> str:
    layers = " + " + _("layers {n}").format(n=wound.layers) if wound.layers else ""
    further = layers + share_term(wound.effects)
    return (
        f"{wound.armor} ({wound.armor - wound.layers - wound.effects.points}{further})" if further else str(wound.armor)
    )


def tracks_marked(character: Character) -> list[str]:
    """Ego, and any wounds, each in a word and its figures."""
    return [
        f"{_(label)}\N{NO-BREAK SPACE}{character.level(track)}/{character.maximum(track)}"
        for track, label in SHORT_TRACKS.items()
        if track is Track.EGO or track in character.marked
    ]


def tracks_moved(before: Character, after: Character) -> list[str]:
    """Each track that changed, before and after. Without the figures, a word for how hurt they look."""
    state = _(HEALTH[looks(after)])
    if not has_figures(after):
        return [state if after.can_act else f"**{state}**"]
    moved = [
        f"{trait_name(track)} {before.level(track)} → **{after.level(track)}**/{after.maximum(track)}"
        for track in Track
        if before.level(track) != after.level(track)
    ]
    return (moved or [_("no change")]) + ([] if after.can_act else [f"**{state}**"])
