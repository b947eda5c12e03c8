"""Who runs a table, and how."""

from typing import NamedTuple

from db.journal import Audience
from db.kinds import KINDS
from play.reading.typed import read_duration
from play.refusal import Refusal
from play.scene import Scene, User
from play.timers import schedule
from rules.table import Setup
from rules.table_rules import Rule

MOST_GMS = 20
PLAY_BY_POST_REMINDER = 24 * 60


def change(scene: Scene, add: User | None, remove: User | None, replace: User | None) -> Setup:
    """A GM may, and so may anyone who manages the channel, so that a table outlives a GM who has left."""
    if not scene.setup.gms and (replace or add):
        scene.claim(replace or add)
    elif scene.setup.gms and not (scene.is_gm or scene.user.manages_channel):
        raise Refusal("Only a GM, or someone with Manage Channels, can change this table's GMs.")
    gms = [scene.remember(replace).id] if replace else list(scene.setup.gms)
    if remove:
        if remove.id not in gms:
            raise Refusal("{name} is not a GM here.", name=remove.name)
        gms.remove(remove.id)
    if add and add.id not in gms:
        gms.append(scene.remember(add).id)
    if len(gms) > MOST_GMS:
        raise Refusal("A table has at most {most} GMs.", most=MOST_GMS)
    return scene.table.put(scene.setup.but(gms=tuple(gms)))


def note_secrets(scene: Scene) -> None:
    """Mark the table once a GM has kept something from its players, so that no stranger can later claim it."""
    table = scene.table
    if scene.ledger.gm_secrets or not scene.setup.gms or not (scene.rolls or table.touched):
        return
    changed = [entity for kind, key in table.touched if (entity := table.shelves[kind].get(key))]
    if scene.audience is not Audience.TABLE or any(KINDS[type(entity)].secret(entity) for entity in changed):
        scene.keep_ledger(gm_secrets=True)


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


def configure(scene: Scene, wanted: Settings) -> None:
    """A pace sets the timers' defaults. Changing a timer starts every wait afresh."""
    if wanted == Settings():
        return
    scene.require_gm()
    before = setup = scene.setup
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
    setup = scene.table.put(setup.but(**{name: value for name, value in changes.items() if value is not None}))
    if (setup.reminder_minutes, setup.deadline_minutes) != (before.reminder_minutes, before.deadline_minutes):
        schedule.restart(scene)
    if wanted.paused is not None:
        (schedule.pause if wanted.paused else schedule.resume)(scene)


def set_rules(scene: Scene, preset: str | None, lines: dict[Rule, str | None]) -> Setup:
    """A preset sets every line, and single lines then override it."""
    if preset is None and not any(lines.values()):
        return scene.setup
    scene.require_gm()

    def advanced(rule: Rule) -> bool:
        reading = lines.get(rule) or preset
        return reading == "advanced" if reading else rule in scene.setup.advanced

    return scene.table.put(scene.setup.but(advanced=tuple(filter(advanced, Rule)), knows_presets=True))


def first_to_hear_of_presets(scene: Scene) -> bool:
    told = scene.setup.knows_presets
    scene.table.put(scene.setup.but(knows_presets=True))
    return not told
