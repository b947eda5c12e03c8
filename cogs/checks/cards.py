"""The cards of combinations and of revealed rolls."""

from cogs.boundary.card import Card, Tone
from cogs.boundary.text import bold, dotted
from cogs.parts.rolls import dice, grade, note, roll_card, verdict, with_small_print
from play.action import Action
from play.terms import difficulty_name, skill_title
from play.words import _, ngettext
from rules.check import Roll
from rules.traits import Skill


def revealed(action: Action, roll: Roll) -> Card:
    """A secret roll, now shown to the table."""
    return roll_card(action, roll, *verdict(roll), _("**a secret roll, revealed**"))


def combination(action: Action, rolls: list[Roll], steps: list[tuple[Skill, int]]) -> Card:
    """Each step of a combination, rolled or not, and how it ended."""
    lines = [dotted([bold(rolls[0].name), _("Combination")]), *note(action)]
    for number, (skill, difficulty) in enumerate(steps):
        heading = f"**{number + 1}** · {skill_title(skill)} · {difficulty_name(difficulty)}"
        if number < len(rolls):
            roll = rolls[number]
            lines += [heading, dice(roll), verdict(roll, graded=False)[0], *with_small_print(action, roll)]
        else:
            lines.append(f"{heading} · {_('not rolled')}")
    last = rolls[-1]
    if not last.result.passes(last.difficulty):
        return Card([*lines, _("**The combination fails** at step {n}").format(n=len(rolls))], verdict(last)[1])
    total = last.result.but(triggers=sum(roll.result.triggers for roll in rolls))
    triggers = ngettext("{n} trigger", "{n} triggers", total.triggers) + grade(total, last.difficulty)
    return Card([*lines, _("**The combination succeeds** with {triggers}").format(triggers=triggers)], Tone.GOOD)
