"""Who runs a table, and how."""

from typing import NamedTuple

from db.journal import Audience
from db.kinds import KINDS
from play import effects
from play.action import CLAIMED, Action, News, User
from play.reading.typed import read_duration
from play.refusal import Refusal
from play.table import events
from play.timers import schedule
from rules.table import Setup
from rules.table_rules import Rule

MOST_GMS = 20
PLAY_BY_POST_REMINDER = 24 * 60


def change(action: Action, add: User | None, remove: User | None, replace: User | None) -> Setup:
    """Change the GMs. It takes a GM or Manage Channels, so that a table outlives a GM who has left."""
    if not action.setup.gms and (replace or add):
        action.claim(replace or add)
    elif action.setup.gms and not (action.is_gm or action.user.manages_channel):
        raise Refusal("Only a GM, or someone with Manage Channels, can change this table's GMs.")
    gms = [action.remember(replace).id] if replace else list(action.setup.gms)
    if remove:
        if remove.id not in action.setup.gms:
            raise Refusal("{name} is not a GM here.", name=remove.name)
        gms = [gm for gm in gms if gm != remove.id]
    if add and add.id not in gms:
        gms.append(action.remember(add).id)
    if len(gms) > MOST_GMS:
        raise Refusal("A table has at most {most} GMs.", most=MOST_GMS)
    if tuple(gms) != action.setup.gms:
        action.events.append(events.GMS(who=[User(gm, action.name_of(gm)) for gm in gms] or None))
    return action.table.put(action.setup.but(gms=tuple(gms)))


def note_secrets(action: Action) -> None:
    """Mark the table once a GM has kept something from its players, so that no stranger can later claim it."""
    table = action.table
    if action.ledger.gm_secrets or not action.setup.gms or not (action.rolls or table.touched):
        return
    changed = [entity for kind, key in table.touched if (entity := table.by_kind[kind].get(key))]
    if action.audience is not Audience.TABLE or any(KINDS[type(entity)].secret(entity) for entity in changed):
        action.keep_ledger(gm_secrets=True)


class SeatKept(News, frozen=True):
    """An undo has taken back all of a step but the claim to the table."""

    gm: int


def keep_seat_after_undo(action: Action) -> None:
    """A GM who undoes the step with which they claimed a table stays GM, if its secrets would else lock them out."""
    if action.reverses and action.ledger.gm_secrets and not action.setup.gms and action.before().is_gm:
        action.table.put(action.setup.but(gms=(action.user.id,)))
        action.events.append(CLAIMED(who=action.user))
        action.news.append(SeatKept(action.remember(action.user).id))


class Settings(NamedTuple):
    """None leaves a setting as it is."""

    pace: str | None = None
    reminder: str | None = None
    deadline: str | None = None
    block_turns: bool | None = None
    anyone_enters_faces: bool | None = None
    paused: bool | None = None
    language: str | None = None
    text_dice: bool | None = None


def configure(action: Action, wanted: Settings) -> None:
    """Change the settings, for a GM. A pace sets the timers' defaults, and a changed timer starts every wait afresh."""
    if wanted == Settings():
        return
    action.require_gm()
    action.events.append(
        events.SETTINGS(what=", ".join(name for name, value in wanted._asdict().items() if value is not None))
    )
    before = setup = action.setup
    if wanted.pace == "live":
        setup = setup.but(reminder_minutes=0, deadline_minutes=0)
    elif wanted.pace:
        setup = setup.but(reminder_minutes=setup.reminder_minutes or PLAY_BY_POST_REMINDER)
    changes = {
        "reminder_minutes": wanted.reminder and read_duration(wanted.reminder),
        "deadline_minutes": wanted.deadline and read_duration(wanted.deadline),
        "language": wanted.language,
        "text_dice": wanted.text_dice,
        "block_turns": wanted.block_turns,
        "anyone_enters_faces": wanted.anyone_enters_faces,
    }
    setup = action.table.put(setup.but(**{name: value for name, value in changes.items() if value is not None}))
    if (setup.reminder_minutes, setup.deadline_minutes) != (before.reminder_minutes, before.deadline_minutes):
        schedule.restart(action)
    if wanted.paused is not None:
        (schedule.pause if wanted.paused else schedule.resume)(action)


def set_rules(action: Action, preset: str | None, lines: dict[Rule, str | None]) -> Setup:
    """Change the table's rules, for a GM. A preset sets every line, and single lines then override it."""
    if preset is None and not any(lines.values()):
        return action.setup
    action.require_gm()

    def advanced(rule: Rule) -> bool:
        reading = lines.get(rule) or preset
        return reading == "advanced" if reading else rule in action.setup.advanced

    setup = action.table.put(action.setup.but(advanced=tuple(filter(advanced, Rule)), chose_rules=True))
    action.events.append(events.RULES(preset=preset_of(setup)))
    effects.follow_rules(action)
    return setup


def preset_of(setup: Setup) -> str | None:
    """`basic` or `advanced`, or None for a table that mixes them."""
    return {0: "basic", len(Rule): "advanced"}.get(len(setup.advanced))
