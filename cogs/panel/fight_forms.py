"""The GM's forms for a fight: who is in it, where they stand, and what they can see."""

from cogs.boundary.press import BETWEEN_VALUES, AnyField, Field, MenuField
from cogs.combat.manners import vision_name
from cogs.panel import fields
from cogs.panel.command_form import CommandForm, Options
from play import cast, reserve
from play.action import Action
from play.refusal import Refusal
from play.words import N_, _
from rules.attack import Vision
from rules.character import Character

_MOST_COPIES = 12


def _unseated(action: Action) -> list[Character]:
    """The latecomers to a fight that is on, the table's NPCs from the newest, the library and the stand-ins."""
    late = [who for who in fields.players(action) if not action.seat(who.id)] if action.fight else []
    return [*late, *fields.npcs(action), *reserve.sheets(action)] if action.is_gm else []


def _newcomers(who: str, **boxes: str) -> list[AnyField]:
    counts = [(str(count), str(count)) for count in range(2, _MOST_COPIES + 1)]
    return [
        fields.characters("who", who, _unseated, _("Nobody")),
        MenuField("count", _("How many of each"), lambda action: counts, "1"),
        Field("others", _("Others, by name"), _("2 Dog, Leader"), fields.LONGEST_LIST, required=False),
        fields.number("distance", _("Metres from the other side")),
        fields.boxes(**boxes),
    ]


def _take_newcomers(options: Options) -> list[str]:
    """Take who is to join out of the options, as the parts of a typed list."""
    count, chosen, others = (str(options.pop(key, "")) for key in ("count", "who", "others"))
    return [*[f"{count} {each}".strip() for each in chosen.split(BETWEEN_VALUES) if each], *filter(None, [others])]


def _with_cover(options: Options) -> Options:
    ticked = [cover for cover in ("partial", "full") if options.pop(cover, False)]
    if ticked[1:]:
        raise Refusal("Tick partial or full cover, not both.")
    return options | {"cover": ticked[0]} if ticked else options


def _start(character: int) -> list[AnyField]:
    return _newcomers(
        _("Against whom"),
        players=_("The players are surprised."),
        NPCs=_("The NPCs are surprised."),
        partial=_("The NPCs have partial cover."),
        full=_("The NPCs have full cover."),
    )


def _with_sides(options: Options) -> Options:
    if surprised := ", ".join(side for side in ("players", "NPCs") if options.pop(side, False)):
        options["surprised"] = surprised
    who = ["players", *_take_newcomers(options)]
    return _with_cover(options) | {"who": ", ".join(who)}


def _seat(character: int) -> list[AnyField]:
    return _newcomers(
        _("Who"),
        surprised=_("They are surprised"),
        hidden=_("Hidden from the players"),
        partial=_("They have partial cover"),
        full=_("They have full cover"),
    )


def _with_newcomers(options: Options) -> Options:
    if not (who := _take_newcomers(options)):
        raise Refusal("Choose who joins the fight, or give a name.")
    return _with_cover(options) | {"who": ", ".join(who)}


def _unseat(character: int) -> list[AnyField]:
    return [fields.characters("who", _("Who"), cast.seen_combatants)]


def _vision(character: int) -> list[AnyField]:
    kinds = [(vision_name(vision), vision.name.lower()) for vision in Vision]
    return [MenuField("light", _("How well everyone sees"), lambda action: kinds, required=True)]


FORMS = {
    "fight": CommandForm("initiative start", N_("Start a fight"), _start, for_gm=True, adjust=_with_sides),
    "seat": CommandForm("initiative add", N_("Add to the fight"), _seat, for_gm=True, adjust=_with_newcomers),
    "unseat": CommandForm("initiative remove", N_("Take out of the fight"), _unseat, for_gm=True),
    "vision": CommandForm("initiative vision", N_("Light and fog"), _vision, for_gm=True),
}
