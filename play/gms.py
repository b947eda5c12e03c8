"""Who runs a table, and how."""

from play.refusal import Refusal
from play.scene import Scene, User
from rules.table import Setup
from rules.table_rules import Rule

MOST_GMS = 20


def change(scene: Scene, add: User | None, remove: User | None, replace: User | None) -> Setup:
    """A GM may, and so may anyone who manages the channel, so that a table outlives a GM who has left."""
    if scene.setup.gms and not (scene.is_gm or scene.user.manages_channel):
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


def configure(scene: Scene, anyone_enters_faces: bool | None) -> Setup:
    if anyone_enters_faces is None:
        return scene.setup
    scene.require_gm()
    return scene.table.put(scene.setup.but(anyone_enters_faces=anyone_enters_faces))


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
