"""The progress card of a complex check, and each contribution to it."""

from collections.abc import Iterable, Mapping, Sequence

from cogs.boundary.card import Button, Card, Row, Tone
from cogs.boundary.discord_action import announce
from cogs.boundary.live import View
from cogs.boundary.text import bar, bold, dotted, escape, fill, signed, small
from cogs.checks.menus import skill_menus
from cogs.complex import contest_lines
from cogs.complex.presses import Contribute, ContributeSkill, NextComplexRound, RollForNpcs
from cogs.parts import rolls
from cogs.parts.collected import with_rolls
from cogs.parts.items import finds_listed
from cogs.parts.options import labelled, skills_of
from cogs.parts.times import moment
from play import cast
from play.action import Action
from play.rolls.complex_checks import Contribution
from play.rounds import complex_rounds
from play.rounds.complex_rounds import ComplexRound
from play.terms import trait_name
from play.words import N_, _, remembered, some_of
from rules.character import Character
from rules.complex_check import Attempt, ComplexCheck, Status
from rules.table import Player

_ENDINGS = {
    Status.COMPLETE: (N_("Complete"), Tone.GOOD),
    Status.FAILED: (N_("Failed: out of rounds"), Tone.GRAVE),
    Status.TOO_LATE: (N_("Failed: out of time"), Tone.GRAVE),
    Status.ENDED: (N_("Ended by the GM"), Tone.PLAIN),
}
_SHARES_SHOWN = 25
_WAITING_SHOWN = 15
_MOST_SKILL_BUTTONS = 10


def progress(action: Action, check: ComplexCheck) -> Card:
    """A complex check as it stands: its progress, who gave what, the latest round's dice, and who is yet to roll."""
    if not check.open:
        ending, tone = _ending(action, check)
        return Card(_with_attempts(action, check, check.attempts.values(), [ending]), tone)
    lines = []
    if names := [escape(name) for name in _waited_for(action, check) if name]:
        lines.append(_("Yet to roll: {players}").format(players=some_of(names, _WAITING_SHOWN)))
    lines.append(small(_terms(check)))
    if earlier := [attempt.round for attempt in check.attempts.values() if attempt.round != check.round]:
        lines.insert(0, _round_over(earlier[0]))
    lines = _with_attempts(action, check, check.attempts.values(), lines)
    return Card(lines, Tone.CALL, [[contribute_button(check), *_gm_buttons(action, check)]])


def _waited_for(action: Action, check: ComplexCheck) -> list[str]:
    if check.contest:
        return [who.name for who in complex_rounds.due(action, check)]
    waiting = complex_rounds.yet_to_roll(action, check) if check.once_a_round else []
    known = [(user, cast.played_here(action, user) or check.shares.get(user)) for user in waiting]
    return [who.name if who else action.name_of(user) for user, who in known]


def _ending(action: Action, check: ComplexCheck) -> tuple[str, Tone]:
    if check.contest and check.status is Status.COMPLETE:
        tone = Tone.GOOD if check.progress > check.rival_progress else Tone.BAD
        return f"**{contest_lines.winner(action, check)}**", tone
    if check.contest and check.status is not Status.ENDED:
        return _("**Undecided**, for the GM to rule on"), Tone.PLAIN
    ending, tone = _ENDINGS[check.status]
    return f"**{_(ending)}**", tone


def round_ended(action: Action, check: ComplexCheck) -> Card:
    """What stays on the card of the round that has just ended."""
    ended = max((attempt.round for attempt in check.attempts.values()), default=check.round - 1)
    return Card(_with_attempts(action, check, check.attempts.values(), [_round_over(ended)]))


def _round_over(round_: int) -> str:
    return small(_("Round {round} is over.").format(round=round_))


def _with_attempts(action: Action, check: ComplexCheck, attempts: Iterable[Attempt], below: list[str]) -> list[str]:
    answers = [(_attempt_line(attempt), attempt.roll) for attempt in attempts]
    return with_rolls(action, [*_standing(action, check), *_shares(check)], answers, below)


@remembered
def _attempt_line(attempt: Attempt) -> str:
    roll = attempt.roll
    botch = f"**{_('Botch')}**" if roll.result.botches(None) else None
    return "• " + dotted(
        [
            escape(roll.name),
            trait_name(roll.skill) if roll.skill else None,
            _adds(attempt),
            botch,
            contest_lines.fatigue(attempt),
        ]
    )


def round_called(action: Action, check: ComplexCheck) -> Card:
    """The progress card at the start of a round, with a ping for those who are to roll."""
    call = fill(_("{name}: round {round}"), name=check.name, round=check.round)
    acting_gm = action.user.id if action.is_gm else None
    pings = [user for user in complex_rounds.yet_to_roll(action, check) if user != acting_gm]
    return progress(action, check.but(attempts={}))._replace(pings=pings, call=call)


def status(action: Action, check: ComplexCheck, among_others: bool) -> Card:
    """The progress card for `/complex status`. Among several, its button names the check."""
    card = progress(action, check)
    if not among_others:
        return card
    return card._replace(rows=[[contribute_button(check, named=True), *_gm_buttons(action, check)]])


def _gm_buttons(action: Action, check: ComplexCheck) -> list[Button]:
    counts_rounds = (check.once_a_round or check.rounds) and not action.fight
    buttons = [Button(_("Next round (GM)"), NextComplexRound(check.id, check.round))] if counts_rounds else []
    if any(not who.on_paper for who in complex_rounds.played_by_gm(action, check)):
        buttons.insert(0, Button(_("Roll for NPCs (GM)"), RollForNpcs(check.id, check.round)))
    return buttons


def contributed(action: Action, contributions: Sequence[Contribution]) -> list[Card]:
    """Each contribution's roll and what it adds, and under the last the progress after them."""
    *cards, last = [_roll_card(action, contribution.attempt) for contribution in contributions]
    check = contributions[-1].check
    lines = [*last.lines, *_standing(action, check)]
    # In a fight, the end of a round tells of any other ending.
    if (check.status is Status.COMPLETE and not check.contest) or not (check.open or action.fight):
        ending, tone = _ending(action, check)
        return [*cards, Card([*lines, *_shares(check), ending], tone)]
    again = check.open and not (action.fight or check.once_a_round)
    return [*cards, Card(lines, last.tone, [[contribute_button(check)]] if again else [])]


def _roll_card(action: Action, attempt: Attempt) -> Card:
    roll = attempt.roll
    botched = roll.result.botches(None)
    outcome = [_adds(attempt), rolls.tally(roll.result), _("**Botch**, for the GM to rule on") if botched else None]
    tone = Tone.GRAVE if botched else Tone.PLAIN
    return rolls.roll_card(action, roll, dotted([*outcome, contest_lines.fatigue(attempt)]), tone)


def _adds(attempt: Attempt) -> str:
    return "**" + _("Adds {n}").format(n=attempt.points) + "**"


def started_in_secret(action: Action, check: ComplexCheck) -> Card:
    """For the GM who starts a check: its threshold and its finds."""
    finds = [_("Finds: {things}").format(things=finds_listed(check.finds))] if check.finds else []
    return Card([*_standing(action, check), *([small(_terms(check))] if check.contest else []), *finds])


def choose_skill(character: Character, check: ComplexCheck, token: int) -> Card:
    """Asks with which skill a character contributes: by button or, if there are many, by menu."""
    skills = check.skills or skills_of(character)
    rows: list[Row] = []
    if len(skills) <= _MOST_SKILL_BUTTONS:
        rows.append(
            [
                Button(label, ContributeSkill(check.id, token, character.id, s))
                for label, s in labelled(character, skills)
            ]
        )
    else:
        rows += skill_menus(character, skills, lambda menu: ContributeSkill(check.id, token, character.id, "", menu))
    return Card([fill(_("How does **{name}** help with {check}?"), name=character.name, check=check.name)], rows=rows)


def contribute_button(check: ComplexCheck, *, named: bool = False, character: int = 0) -> Button:
    """The button that contributes to a check: for `character`, or else for whoever presses it."""
    label = _("Contribute: {name}").format(name=check.name) if named else _("Contribute")
    return Button(label, Contribute(check.id, check.token, character), main=not named)


@announce.register
def _next_round(news: ComplexRound, action: Action) -> Card:
    return round_called(action, news.check) if news.check.open else progress(action, news.check)


def _standing(action: Action, check: ComplexCheck) -> list[str]:
    if check.contest:
        return contest_lines.standing(action, check, check.contest)
    if not check.threshold:
        return [f"{bold(check.name)} **{check.progress}/?**"]
    return [f"{bold(check.name)} {bar(check.progress, check.threshold)} **{check.progress}/{check.threshold}**"]


def _shares(check: ComplexCheck) -> list[str]:
    if check.contest:
        return []
    ranked = sorted(check.shares.values(), key=lambda share: -share.points)
    parts = [f"{escape(share.name)} {share.points}" for share in ranked[:_SHARES_SHOWN]]
    if rest := ranked[_SHARES_SHOWN:]:
        parts.append(_("{n} others {points}").format(n=len(rest), points=sum(share.points for share in rest)))
    if check.adjustment:
        parts.append(_("GM {points}").format(points=signed(check.adjustment)))
    return [dotted(parts)] if parts else []


def _terms(check: ComplexCheck) -> str:
    round_ = _("Round {round} of {rounds}") if check.rounds else _("Round {round}")
    return dotted(
        [
            round_.format(round=check.round, rounds=check.rounds) if check.rounds or check.once_a_round else None,
            ", ".join(map(trait_name, check.skills)) or _("any skill"),
            *(contest_lines.terms(check, check.contest) if check.contest else ()),
            _("one roll each a round") if check.once_a_round and not check.contest else None,
            _("until {when}").format(when=moment(check.deadline, "f")) if check.deadline else None,
            _("triggers count double"),
        ]
    )


def _shows(check: ComplexCheck, changed: Mapping[int, object]) -> bool:
    """Whether a change to players or sheets may have changed who is yet to roll."""
    return check.open and any(isinstance(entity, Player | Character) for entity in changed.values())


PROGRESS = View(ComplexCheck, progress, shows=_shows, calls=lambda check: check.open)
