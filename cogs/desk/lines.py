"""A line of the log in words. They are Markdown, for cards and for the exported file alike."""

from cogs.boundary.text import bold, dotted, escape, signed
from cogs.characters.changes import main_changes
from cogs.checks import cards as rolls
from cogs.combat.wounds import tracks_moved
from db.journal import Change
from play.scene import CLOCK, Scene
from play.table.log import Line
from play.terms import difficulty_name
from play.words import _
from rules.character import Character
from rules.check import Roll
from rules.throw import Throw
from rules.traits import Skill

# A button is logged as the command that does the same.
_COMMANDS = {
    "again": "check",
    "answer": "roll",
    "begin": "initiative begin",
    "cancel-roll": "cancel",
    "complex-round": "complex adjust",
    "contribute": "complex roll",
    "contribute-skill": "complex roll",
    "end-turn": "initiative next",
    "free-attack": "attack",
    "initiative": "initiative roll",
    "preset": "table rules",
    "roll-rest": "request",
    "settle": "defend",
    "traits": "character set",
    "battle-join": "mutagenesis battle join",
    "battle-next": "mutagenesis battle next",
    "battle-attack": "mutagenesis attack",
    "battle-hit": "mutagenesis mark",
    "battle-blast": "mutagenesis test",
    "delete-table": "table delete",
}


def action_name(action: str) -> str:
    action = action.removesuffix("-form")
    return _COMMANDS.get(action, action)


def actor_name(scene: Scene, line: Line) -> str:
    name = _("the clock") if line.user == CLOCK.id else scene.name_of(line.user)
    rolled = [roll.name for roll in line.rolls] + [throw.name for throw in line.throws]
    return rolled[0] if name == "?" and rolled else name


def heading(scene: Scene, line: Line) -> str:
    marks = [_("secret") if line.secret else None, _("**undone**") if line.undone else None]
    return dotted([escape(actor_name(scene, line)), f"`{action_name(line.action)}`", *marks])


def roll_line(roll: Roll) -> str:
    if roll.plain:
        return dotted([bold(roll.name), f"{len(roll.faces)}d6: " + " ".join(map(str, roll.faces))])
    difficulty = None if roll.difficulty is None else difficulty_name(roll.difficulty)
    outcome = rolls.tally(roll.result) if Skill.INITIATIVE in roll.purposes else rolls.verdict(roll)[0]
    return dotted(
        [
            bold(roll.name),
            rolls.basis(roll),
            difficulty,
            rolls.dice(roll),
            outcome,
            _("entered by hand") if roll.by_hand else None,
        ]
    )


def throw_line(throw: Throw) -> str:
    dice = f"d{throw.sides}: " + " ".join(map(str, throw.faces)) + (f" {signed(throw.bonus)}" if throw.bonus else "")
    against = _("{total} against {target}").format(total=throw.total, target=throw.target)
    outcome = _("Success") if throw.passed else _("Failure")
    return dotted([bold(throw.name), dice, against, f"**{outcome}**", _("entered by hand") if throw.by_hand else None])


def sheet_line(change: Change) -> str:
    before, after = change.before, change.after
    assert isinstance(change.entity, Character)
    if not (isinstance(before, Character) and isinstance(after, Character)):
        return dotted([bold(change.entity.name), _("added") if after else _("removed")])
    tracks = tracks_moved(before, after, figures=True) if before.marked != after.marked else []
    parts = [
        _("was {name}").format(name=escape(before.name)) if before.name != after.name else None,
        *tracks,
        *main_changes(before, after),
    ]
    return dotted([bold(after.name), *parts]) if any(parts) else ""


def details(line: Line) -> list[str]:
    return [*map(roll_line, line.rolls), *map(throw_line, line.throws), *filter(None, map(sheet_line, line.sheets))]
