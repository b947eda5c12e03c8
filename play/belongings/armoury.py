"""The items that a table knows: the starter list, and its own designs."""

from collections.abc import Mapping

from db.journal import Audience
from play.reading.matching import best_matches, fold, namesake, near_miss, pick, spelling, without_detail
from play.reading.typed import read_name
from play.refusal import Refusal
from play.scene import Scene
from play.words import N_, _, remembered
from rules.gear import Design, Item
from rules.starter_gear import STARTER_GEAR

MOST_DESIGNS = 1000

_ENGLISH = {fold(item.name): item.name for item in STARTER_GEAR} | {"pistol (9mm)": "Pistol", "chainmail": "Chain mail"}


def designs(scene: Scene) -> list[Design]:
    return [design for design in scene.table.all(Design).values() if scene.is_gm or not design.for_gms]


def catalogue(scene: Scene) -> dict[str, Item]:
    """By the name's spelling. A table's design goes before a starter item of the same name."""
    return _starters() | {spelling(design.item.name): design.item for design in designs(scene)}


@remembered
def _starters() -> dict[str, Item]:
    return {fold(_(item.name)): item.but(name=_(item.name)) for item in STARTER_GEAR}


def known(scene: Scene, typed: str) -> Item | None:
    return look_up(catalogue(scene), typed)


def look_up(items: Mapping[str, Item], typed: str) -> Item | None:
    name = without_detail(typed)
    english = fold(name).replace("armour", "armor")
    found = items.get(spelling(name)) or namesake(name, items.values(), lambda item: item.name)
    return found or items.get(fold(_(_ENGLISH.get(english, english))))


def known_or_plain(scene: Scene, typed: str) -> Item:
    """An unknown name is a plain item, but one that is close to a known item needs a yes."""
    items = catalogue(scene)
    if item := look_up(items, typed):
        return item
    every = [item.name for item in items.values()]
    if names := best_matches(typed, every, str)[:5] or list(filter(None, [near_miss(typed, every, cutoff=0.8)])):
        question, answer = N_("No item '{typed}'. Did you mean {names}?"), N_("Add it as a plain item")
        scene.confirm(question, answer, f"plain:{fold(typed)}", typed=typed, guess=names[0], names=", ".join(names))
    return Item(read_name(typed))


def keep(scene: Scene, item: Item, *, for_gms: bool) -> None:
    """Put a design in the armoury. Someone else's, or a starter item, is not replaced unasked."""
    if fold(item.name) in _starters():
        return
    every = scene.table.all(Design).values()
    old = namesake(item.name, [d for d in every if d.for_gms == for_gms], lambda design: design.item.name)
    if (old.author == scene.user.id or scene.is_gm) if old else len(every) < MOST_DESIGNS:
        scene.table.put(Design(old.id if old else scene.table.new_id(), item.as_design(), scene.user.id, for_gms))


def forget(scene: Scene, typed: str) -> Design:
    design = pick(typed, designs(scene), lambda each: each.item.name, N_("No item '{typed}' in the armoury."))
    if design.author != scene.user.id and not scene.is_gm:
        raise Refusal("Only whoever designed {name}, or a GM, can take it out of the armoury.", name=design.item.name)
    if design.for_gms:
        scene.audience = Audience.GMS
    scene.table.drop(design)
    return design
