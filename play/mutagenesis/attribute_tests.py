"""Any other test, and the Agility tests that a Frag Grenade calls for."""

from play.action import Action
from play.mutagenesis import events, field, marks
from play.mutagenesis.events import named
from play.mutagenesis.rolling import PLAIN, Attempt, Roller, RollOptions, score
from play.refusal import Refusal
from rules.mutagenesis.difficulty import Difficulty
from rules.mutagenesis.figure import Blast, Figure
from rules.mutagenesis.model import Attribute


def take(
    action: Action,
    model: str | None,
    attribute: Attribute | None,
    value: int | None,
    dv: int | None,
    options: RollOptions,
) -> Attempt:
    """Roll d10 + attribute against a DV, or the Agility test that the model owes for a Frag Grenade.

    It refuses any other test that lacks its DV or the attribute's value.
    """
    figure = field.own(action, model) if model else None
    if figure and figure.blasts and attribute in (None, Attribute.AGILITY) and dv in (None, figure.blasts[0].dv):
        return _test_against_blast(action, figure, figure.blasts[0], value, options)
    if dv is None:
        raise Refusal("Give the test's `dv`. The update does not name one.")
    if attribute:
        value = score(figure, attribute, value)
    if value is None:
        raise Refusal("Give the attribute's `value`, or a `model` and its `attribute`.")
    with Roller(action, options, attribute) as roller:
        attempt = roller.roll(figure, value, Difficulty(dv))
    outcome = events.TEST_PASSED if attempt.throw.passed else events.TEST_FAILED
    action.events.insert(0, outcome(who=named(attempt.throw), attribute=attribute))
    return attempt


def answer_blast(action: Action, token: int) -> Attempt:
    """Roll the Agility test of a button. It refuses one that is over, someone else's, or with no Agility known."""
    for figure in field.figures(action):
        for blast in figure.blasts:
            if blast.token == token:
                field.require_control(action, figure)
                if Attribute.AGILITY not in figure.model.attributes:
                    raise Refusal(
                        "{name} has no Agility in its roster. Use `/mutagenesis test` with `model` and `value`.",
                        name=figure.name,
                    )
                return _test_against_blast(action, figure, blast, None, PLAIN)
    raise Refusal("That Agility test is no longer open.")


def _test_against_blast(
    action: Action, figure: Figure, blast: Blast, value: int | None, options: RollOptions
) -> Attempt:
    with Roller(action, options, Attribute.AGILITY) as roller:
        attempt = roller.roll(figure, score(figure, Attribute.AGILITY, value), Difficulty(blast.dv))
    outcome = events.BLAST_AVOIDED if attempt.throw.passed else events.BLAST_HIT
    action.events.insert(0, outcome(who=named(figure)))
    figure = field.save(action, figure.but(blasts=tuple(other for other in figure.blasts if other != blast)))
    return attempt._replace(target=figure, hit=None if attempt.throw.passed else marks.take_hit(action, figure, False))
