"""A roll: who, what, the dice and the verdict, with the arithmetic underneath."""

from collections.abc import Sequence
from itertools import compress

from cogs.boundary import faces
from cogs.boundary.card import Button, Card, Tone
from cogs.boundary.text import bold, dotted, escape, shorten, signed, small
from cogs.parts.roll_presses import Reveal, RollAgain
from play import cast
from play.action import Action
from play.rolling.roller import short_note
from play.terms import GRADES, attribute_code, difficulty_name, skill_title, trait_name
from play.words import N_, _, ngettext, remembered
from rules.character import Character
from rules.check import Result, Roll
from rules.pool import Origin, Pool, Source
from rules.traits import Attribute, Skill

_ORIGINS = {
    Origin.MODIFIER: N_("modifier"),
    Origin.EGO: N_("Ego"),
    Origin.TRAUMA: N_("Trauma"),
    Origin.HELP: N_("help"),
    Origin.LOAD: N_("load"),
    Origin.HANDLING: N_("handling"),
    Origin.RANGE: N_("range"),
    Origin.AIM: N_("aiming"),
    Origin.SALVO: N_("salvo"),
    Origin.FREE_ATTACK: N_("free attack"),
    Origin.MOVEMENT: N_("movement"),
    Origin.VISION: N_("vision"),
    Origin.ALLIES: N_("allies"),
    Origin.WEAPON_SWITCH: N_("weapon switch"),
    Origin.STUN: N_("Stun"),
    Origin.OTHER_TARGETS: N_("other targets"),
}
_REMARKS = (
    N_("amended after the roll"),
    N_("entered by hand"),
    N_("rolled by the GM"),
    N_("secret"),
    N_("out of action"),
)


def check(action: Action, roll: Roll, again: int = 0, is_new_roll: bool = False) -> Card:
    """The card of a check. With `again`, the id of its journal entry, it gets the buttons that repeat or reveal it."""
    card = roll_card(action, roll, *verdict(roll), _("**a new roll**") if is_new_roll else None)
    if roll.character is None and any(who.owner == action.user.id for who in cast.able_and_up(action)):
        hint = small(_("A bare pool costs no action and gets no Ego dice. `/check` does both."))
        card = card._replace(lines=[*card.lines, hint])
    if not again:
        return card
    reveal = [Button(_("Reveal"), Reveal(again))] if action.secret else []
    return card._replace(rows=[[Button(_("Roll again"), RollAgain(again)), *reveal]])


def roll_card(action: Action, roll: Roll, outcome: str, tone: Tone, purpose: str | None = None) -> Card:
    """The card of any roll, with the caller's `outcome` under the dice and its `purpose` in the heading."""
    difficulty = None if roll.difficulty is None else difficulty_name(roll.difficulty)
    heading = dotted([bold(roll.name), basis(roll), difficulty, purpose])
    return Card([heading, *note(action), dice(roll), outcome, *with_small_print(action, roll)], tone)


def with_small_print(action: Action, roll: Roll) -> Sequence[str]:
    """A line with the sum behind a roll, if the card has its terms, and remarks such as `entered by hand`; or none."""
    character = action.characters.get(roll.character or 0)
    out_of_action = character is not None and not character.can_act
    return _sum_and_remarks(roll.pool, roll.skill, roll.amended, roll.by_hand, roll.by_gm, action.secret, out_of_action)


@remembered  # A card that collects rolls draws each again with every new one.
def _sum_and_remarks(pool: Pool, skill: Skill | None, *applies: bool) -> Sequence[str]:
    parts = [arithmetic(pool)] if pool.sources[1:] or (pool.sources and skill) else []
    text = dotted([*parts, *map(_, compress(_REMARKS, applies))])
    return (small(text),) if text else ()


def basis(roll: Roll) -> str:
    """What was rolled: the skill, or the number of dice."""
    return skill_title(roll.skill) if roll.skill else dice_count(roll.pool.size)


def note(action: Action) -> list[str]:
    """The action's note as lines of a card. A long one gives none, since it gets a card of its own."""
    return noted(short_note(action.note))


def noted(text: str | None, *, whole: bool = False) -> list[str]:
    """A user's note as lines in italics, shortened unless `whole` is set."""
    return [f"*{line}*" for line in escape(text if whole else shorten(text, 300)).splitlines() if line] if text else []


def dice(roll: Roll) -> str:
    """The faces, and any successes and triggers that were added to them."""
    pool = roll.pool
    shown = faces.shown(roll.faces) if pool.size else _("No dice are left to roll.")
    if pool.added_successes or pool.added_triggers:
        return f"{shown} {bonus(0, pool.added_successes, pool.added_triggers)}"
    return shown


@remembered
def bonus(dice: int, successes: int, triggers: int) -> str:
    """A bonus in words, such as `+2D +1 success`. Empty if there is none."""
    parts = [
        (dice, _("{n}D")),
        (successes, ngettext("{signed} success", "{signed} successes", abs(successes))),
        (triggers, ngettext("{signed} trigger", "{signed} triggers", abs(triggers))),
    ]
    return " ".join([form.format(n=signed(number), signed=signed(number)) for number, form in parts if number])


def verdict(roll: Roll, *, graded: bool = True) -> tuple[str, Tone]:
    """How a roll went, in words and as a card's colour. One whose difficulty is hidden is only counted."""
    if roll.difficulty_hidden:
        return f"**{tally(roll.result)}**", Tone.PLAIN
    return _judged(roll.result, roll.difficulty, bool(roll.pool.size), graded)


@remembered
def _judged(result: Result, difficulty: int | None, has_dice: bool, graded: bool) -> tuple[str, Tone]:
    counted = tally(result) + (grade(result, difficulty) if graded else "")
    if result.botches(difficulty):
        return f"**{_('Botch')}** · {counted}", Tone.GRAVE
    if difficulty is None and has_dice:
        return f"**{counted}**", Tone.PLAIN
    if result.passes(difficulty):
        return f"**{_('Success')}** · {counted}", Tone.GOOD
    return f"**{_('Failure')}** · {counted}", Tone.BAD


def grade(result: Result, difficulty: int | None) -> str:
    """What the triggers make of a success, such as `: Solid`, to follow the tally. Empty if nothing."""
    quality = result.grade(difficulty)
    return f": {_(GRADES[quality])}" if quality else ""


@remembered
def tally(result: Result) -> str:
    """The successes and triggers, in words."""
    successes = ngettext("{n} success", "{n} successes", result.successes)
    return f"{successes} · " + ngettext("{n} trigger", "{n} triggers", result.triggers)


@remembered
def dice_count(count: int) -> str:
    """A number of dice, in words."""
    return ngettext("{n} die", "{n} dice", count)


def by_gm(action: Action, character: Character) -> list[str]:
    """A line that says that the GM changed a player's sheet, or no line if the sheet is the user's or an NPC's."""
    return [small(_("changed by the GM"))] if for_a_player(action, character) else []


def for_a_player(action: Action, character: Character) -> str | None:
    """The remark that the GM has acted for a player's character. None if it is the user's own, or an NPC."""
    return None if character.owner in (None, action.user.id) else _("by the GM")


def arithmetic(pool: Pool) -> str:
    """A pool's terms and their sum, such as `AGI 4 + Mobility 4 = 8 dice`."""
    first, *rest = pool.sources
    terms = [_term(first)] + [("− " if source.dice < 0 else "+ ") + _term(source) for source in rest if source.dice]
    total = f"{' '.join(terms)} = {dice_count(pool.size)}"
    if pool.dice < pool.size:
        total += f" ({_('{n} rolled, the rest are successes').format(n=pool.dice)})"
    others = [f"{_label(s)} {bonus(0, s.successes, s.triggers)}" for s in rest if s.successes or s.triggers]
    others += [_label(s) for s in rest if s.case and not (s.dice or s.successes or s.triggers)]
    return dotted([total, *others]) if others else total


def _term(source: Source) -> str:
    return str(source.dice) if source.origin is Origin.BARE else f"{_label(source)} {abs(source.dice)}"


def _label(source: Source) -> str:
    match source.origin:
        case Origin.ATTRIBUTE:
            return attribute_code(Attribute(source.name))
        case Origin.SKILL:
            return trait_name(Skill(source.name))
        case Origin.WHOLE_POOL:
            return skill_title(Skill(source.name))
        case _:
            return escape(source.name) if source.name else _(_ORIGINS[source.origin])
