"""A roll: who, what, the dice and the verdict, with the arithmetic underneath."""

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import bold, dotted, escape, small
from db.journal import Roll
from play.scene import Scene
from play.terms import QUALITIES, attribute_code, difficulty_name, skill_title, trait_name
from play.words import N_, _, ngettext
from rules.check import Result
from rules.pool import Origin, Pool, Source
from rules.traits import Attribute, Skill

_FACES = ("", "1", "2", "3", "[4]", "[5]", "★6")
_ORIGINS = {Origin.MODIFIER: N_("modifier"), Origin.EGO: N_("Ego"), Origin.TRAUMA: N_("Trauma")}


def check(scene: Scene, roll: Roll) -> Card:
    line, tone = verdict(roll)
    return roll_card(scene, roll, line, tone)


def roll_card(scene: Scene, roll: Roll, outcome: str, tone: Tone, purpose: str | None = None) -> Card:
    difficulty = None if roll.difficulty is None else difficulty_name(roll.difficulty)
    lines = [dotted([bold(roll.name), basis(roll), difficulty, purpose]), *note(scene), dice(roll), outcome]
    if print_ := small_print(scene, roll):
        lines.append(small(print_))
    return Card(lines, tone)


def basis(roll: Roll) -> str:
    return skill_title(roll.skill) if roll.skill else dice_count(roll.pool.size)


def note(scene: Scene) -> list[str]:
    return [f"*{line}*" for line in escape(scene.note).splitlines() if line] if scene.note else []


def dice(roll: Roll) -> str:
    faces = " ".join([_FACES[face] for face in sorted(roll.faces)])
    automatic = roll.pool.automatic_successes
    return f"{faces} " + _("+{n} automatic").format(n=automatic) if automatic else faces


def verdict(roll: Roll) -> tuple[str, Tone]:
    result = roll.result
    counted = tally(result)
    if quality := result.quality(roll.difficulty):
        counted += f": {_(QUALITIES[quality])}"
    if result.botches(roll.difficulty):
        return f"**{_('Botch')}** · {counted}", Tone.GRAVE
    if roll.difficulty is None:
        return f"**{counted}**", Tone.PLAIN
    if result.passes(roll.difficulty):
        return f"**{_('Success')}** · {counted}", Tone.GOOD
    return f"**{_('Failure')}** · {counted}", Tone.BAD


def tally(result: Result) -> str:
    successes = ngettext("{n} success", "{n} successes", result.successes)
    return f"{successes} · " + ngettext("{n} trigger", "{n} triggers", result.triggers)


def dice_count(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count)


def small_print(scene: Scene, roll: Roll) -> str:
    """An NPC's arithmetic would give its traits away, so only a secret roll shows it."""
    character = scene.characters.get(roll.character or 0)
    shown = not roll.npc or scene.secret
    return dotted(
        [
            arithmetic(roll.pool) if shown and (roll.skill or len(roll.pool.sources) > 1) else None,
            _("entered by hand") if roll.by_hand else None,
            _("rolled by the GM") if roll.by_gm else None,
            _("secret") if scene.secret else None,
            _("out of action") if character and not character.can_act else None,
        ]
    )


def arithmetic(pool: Pool) -> str:
    first, *rest = pool.sources
    terms = [_term(first)] + [("− " if source.dice < 0 else "+ ") + _term(source) for source in rest]
    total = f"{' '.join(terms)} = {dice_count(pool.size)}"
    if pool.total < pool.size:
        return f"{total} ({_('the least')})"
    return f"{total} ({_('{n} rolled').format(n=pool.dice)})" if pool.dice < pool.size else total


def _term(source: Source) -> str:
    match source.origin:
        case Origin.BARE:
            return str(source.dice)
        case Origin.ATTRIBUTE:
            label = attribute_code(Attribute(source.name))
        case Origin.SKILL:
            label = trait_name(Skill(source.name))
        case Origin.WHOLE_POOL:
            label = skill_title(Skill(source.name))
        case _:
            label = _(_ORIGINS[source.origin])
    return f"{label} {abs(source.dice)}"
