"""The cards of d10 rolls: who, the die, the verdict, and the DV term by term."""

from collections.abc import Sequence

from cogs.boundary.card import Button, Card, Row, Tone
from cogs.boundary.text import bold, dotted, escape, fill, signed, small
from cogs.mutagenesis.presses import AnswerHit
from cogs.parts.rolls import note
from play.action import Action
from play.mutagenesis.recovery import Recovering
from play.mutagenesis.rolling import Attempt
from play.mutagenesis.terms import ATTRIBUTES, CAUSES
from play.words import _
from rules.mutagenesis.difficulty import Difficulty
from rules.mutagenesis.figure import Figure, Hit
from rules.throw import Throw


def shot(action: Action, attempts: Sequence[Attempt]) -> Card:
    """A shot at each target, with buttons for the owners of those that are hit."""
    lines = _heading(action, attempts[0].throw, _("Full auto") if attempts[1:] else _("Shooting"))
    for place, attempt in enumerate(attempts):
        label = _("Secondary target {n}").format(n=place) if place else _("Primary target") if attempts[1:] else None
        lines += _attack(attempt, label)
    return _with_hits(lines, attempts)


def struck(action: Action, attempt: Attempt) -> Card:
    """A melee attack, with buttons for the target's owner if it hits."""
    return _with_hits([*_heading(action, attempt.throw, _("Striking")), *_attack(attempt, None)], [attempt])


def tested(action: Action, attempt: Attempt) -> Card:
    """An attribute test. One that is failed against a Frag Grenade has the buttons of a hit."""
    verdict = _("Success") if attempt.throw.passed else _("Failure")
    lines = _heading(action, attempt.throw, _("Frag Grenade") if attempt.target else _("Test"))
    lines += [dotted([_sum(attempt), f"**{verdict}**"]), _small_print(attempt.difficulty, attempt.throw.bonus)]
    return _with_hits([*lines, *([_("It takes a Power 4 ranged hit.")] if attempt.hit else [])], [attempt])


def recovered(action: Action, recovering: Recovering) -> Card:
    """A Recovery Roll, or the news that the model is Disabled without one."""
    difficulty, throw, figure = recovering
    if throw is None:
        who = [bold(figure.name if figure else action.user.name), _("Recovery")]
        heading = [dotted([*who, by_the_gm(action, figure.owner) if figure else None]), *note(action)]
        verdict = _("**Disabled**, with no roll: it would need more than 10.")
        return Card([*heading, verdict, small(_itemised(difficulty))], Tone.GRAVE)
    verdict = _("**Recovers**, and is Dazed for this turn") if throw.passed else _("**Still Wounded**")
    lines = [*_heading(action, throw, _("Recovery")), dotted([_die(throw), verdict]), _small_print(difficulty, 0)]
    return Card(lines, Tone.GOOD if throw.passed else Tone.BAD)


def by_the_gm(action: Action, owner: int) -> str | None:
    """The note that a GM acted for this player, or None if they acted themselves."""
    return None if owner == action.user.id else fill(_("by the GM, for {player}"), player=action.name_of(owner))


def _heading(action: Action, throw: Throw, what: str) -> list[str]:
    by_hand = _("entered by hand") if throw.by_hand else None
    return [dotted([bold(throw.name), what, by_hand, by_the_gm(action, throw.owner)]), *note(action)]


def _attack(attempt: Attempt, label: str | None) -> list[str]:
    verdict = _("Hit") if attempt.throw.passed else _("Miss")
    poison = _("Poison") if attempt.hit and attempt.hit.poison else None
    target = f"→ {escape(attempt.target.name)}" if attempt.target else label
    line = dotted([target, _sum(attempt), f"**{verdict}**", poison])
    return [line, _small_print(attempt.difficulty, attempt.throw.bonus)]


def _die(throw: Throw) -> str:
    return f"d10 `{throw.faces[0]}`"


def _sum(attempt: Attempt) -> str:
    throw, name = attempt.throw, f"{_(ATTRIBUTES[attempt.attribute])} " if attempt.attribute else ""
    return f"{_die(throw)} {'−' if throw.bonus < 0 else '+'} {name}{abs(throw.bonus)} = {throw.total}"


def _itemised(difficulty: Difficulty) -> str:
    terms = [f"{_(CAUSES[cause])} {signed(shift)}" for cause, shift in difficulty.terms]
    return ", ".join([_("DV {dv}: base {base}").format(dv=difficulty.value, base=difficulty.base), *terms])


def _small_print(difficulty: Difficulty, bonus: int) -> str:
    return small(dotted([_itemised(difficulty), _("chance {share}").format(share=f"{difficulty.chance(bonus)}%")]))


def _with_hits(lines: list[str], attempts: Sequence[Attempt]) -> Card:
    hit = [(attempt.target, attempt.hit) for attempt in attempts if attempt.target and attempt.hit]
    tone = Tone.GOOD if any(attempt.throw.passed for attempt in attempts) else Tone.BAD
    if not hit:
        return Card(lines, tone)
    call = fill(_("What does the hit do to {names}?"), names=", ".join(figure.name for figure, _hit in hit))
    return Card(lines, tone, [hit_buttons(*pair) for pair in hit], [figure.owner for figure, _hit in hit], call)


def hit_buttons(figure: Figure, hit: Hit) -> Row:
    """The buttons with which a model's owner says what a hit did."""
    return [
        Button(_("{name}: Wounded").format(name=figure.name), AnswerHit(hit.token, "wounded"), main=True),
        Button(_("Dazed"), AnswerHit(hit.token, "dazed")),
        Button(_("Unharmed"), AnswerHit(hit.token, "unharmed")),
    ]
