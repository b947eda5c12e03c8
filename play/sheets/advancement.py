"""A sheet's profile, and its XP."""

from play import cast
from play.reading.matching import best_matches, fold, without_detail
from play.reading.trait_names import read_trait
from play.reading.traits_line import Figure, with_traits
from play.reading.typed import Amount, read_amount, read_name, tidy_name, within
from play.refusal import Refusal
from play.scene import Scene
from play.sheets import effects
from play.sheets.characters import Edit
from play.terms import trait_name
from play.words import _
from rules import creation
from rules.character import Character
from rules.effect import READY_MADE, Effect
from rules.origins import ORIGINS
from rules.traits import ATTRIBUTE_OF, Attribute, Skill

LONGEST_NOTES = 1000
XP = range(100_000)


def describe(scene: Scene, who: cast.Who, typed: dict[str, str | None]) -> Character:
    character = cast.editable(scene, who)
    changes = {key: "" if text.strip() == "-" else origin(key, text) for key, text in typed.items() if text is not None}
    return scene.save(character.but(profile=character.profile.but(**changes)))


def origin(kind: str, typed: str) -> str:
    """A known Culture, Concept or Cult under its English name. Anything else stays as typed."""
    name = typed.strip().removeprefix("The ")
    known = best_matches(name, ORIGINS.get(kind, ()), _) or best_matches(name, ORIGINS.get(kind, ()), str)
    return known[0] if len(known) == 1 else tidy_name(typed)


def raisable(character: Character) -> list[Attribute | Skill]:
    traits: list[Attribute | Skill] = [*Attribute, *ATTRIBUTE_OF]
    return [trait for trait in traits if creation.rating(character, trait) < 6 and trait not in character.pools]


def advance(scene: Scene, who: cast.Who, trait: str | None, potential: str | None, xp: str | None) -> Edit:
    before = after = cast.editable(scene, who)
    if not (trait or potential or xp):
        raise Refusal("Give `xp` to gain some, or a `trait` or `potential` to spend it on.")
    if xp:
        after = _with_xp(after, within(read_amount(xp, "XP").applied_to(after.profile.xp), XP, "XP"))
    if trait:
        raised = read_trait(without_detail(trait))
        if not isinstance(raised, Attribute | Skill) or raised not in raisable(after):
            raise Refusal(
                "XP raises an attribute or a skill, up to 6. It cannot raise {name}.", name=trait_name(raised)
            )
        paid = _paying(after, creation.cost(after, raised))
        after = with_traits(paid, {raised: Figure(Amount(1, relative=True), whole_pool=False, out_of=None)})
    if potential:
        after = with_potential(_paying(after, creation.potential_cost(after)), potential)
    return Edit(before, scene.save(after))


def with_potential(character: Character, typed: str) -> Character:
    """At level 1, or one level higher."""
    name = read_name(typed)
    held = next((effect for effect in character.effects if fold(effect.name) == fold(name)), None)
    if held and held.level >= creation.HIGHEST_POTENTIAL:
        raise Refusal("{name} is at its highest level.", name=held.name)
    new = next(
        (effect for effect in READY_MADE if fold(name) in (fold(effect.name), fold(_(effect.name)))), Effect(name)
    )
    return effects.with_effect(character, (held.but(level=held.level + 1) if held else new).but(potential=True))


def _paying(character: Character, cost: int) -> Character:
    if cost > character.profile.xp:
        raise Refusal(
            "That costs {cost} XP, and {name} has {xp}.", cost=cost, name=character.name, xp=character.profile.xp
        )
    return _with_xp(character, character.profile.xp - cost)


def _with_xp(character: Character, xp: int) -> Character:
    return character.but(profile=character.profile.but(xp=xp))
