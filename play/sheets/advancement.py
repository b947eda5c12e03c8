"""A sheet's profile, and its XP."""

from play import cast, effects, known_potentials
from play.action import Action
from play.cast import To
from play.reading.matching import best_matches, without_detail
from play.reading.ratings import TypedRating, with_traits
from play.reading.trait_names import read_trait
from play.reading.typed import Amount, read_amount, tidy_name, within
from play.refusal import Refusal
from play.sheets import events, potentials, promotions, several
from play.sheets.characters import Edit
from play.sheets.promotions import Promotion
from play.terms import trait_name
from play.words import N_, _
from rules import creation, ranks
from rules.character import Character
from rules.origins import ORIGINS
from rules.traits import ATTRIBUTE_OF, Attribute, Skill

LONGEST_NOTES = 1000
XP = range(100_000)
AWARDS = {
    N_("A key scene"): 1,
    N_("An outstanding scene"): 1,
    N_("A personal feat"): 1,
    N_("The adventure's goal"): 2,
    N_("A campaign, for each adventure"): 2,
}
"""The XP that the rules give, by what they are for."""


def set_profile(action: Action, who: cast.Who, typed: dict[str, str | None]) -> tuple[Character, Promotion | None]:
    """Set the profile's fields that were typed, on a sheet that the user controls. A single `-` clears one.

    A rank of the character's Cult is taken as `promotions.take` does it. Any other stays as typed.
    """
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    changes = {key: _field(key, text) for key, text in typed.items() if text is not None}
    name = changes.pop("rank", None)
    character = character.but(profile=character.profile.but(**changes))
    rank = promotions.find(name, character.profile.cult) if name else None
    if name is not None and rank is None:
        character = effects.change(action, character, lambda sheet: promotions.with_free_text(sheet, name))
    action.events.append(events.PROFILE_SET(who=character))
    character = action.save(character)
    if rank is None or (rank is ranks.current(character) and not promotions.lacks_bonuses(character)):
        return character, None
    promotion = promotions.take(action, character.id, rank)
    return promotion.after, promotion


def _field(key: str, typed: str) -> str:
    if typed.strip() == "-":
        return ""
    return origin(key, typed) if key in ORIGINS else tidy_name(typed)


def origin(kind: str, typed: str) -> str:
    """A known Culture, Concept or Cult under its English name. Anything else stays as typed."""
    name = typed.strip().removeprefix("The ")
    known = best_matches(name, ORIGINS[kind], _) or best_matches(name, ORIGINS[kind], str)
    return known[0] if len(known) == 1 else tidy_name(typed)


def raisable(character: Character) -> list[Attribute | Skill]:
    """The attributes and skills that XP can raise: those below 6 that are not given as a whole pool."""
    traits: list[Attribute | Skill] = [*Attribute, *ATTRIBUTE_OF]
    rated = [trait for trait in traits if trait not in character.pools]
    return [t for t in rated if max(creation.rating(character, t), character.rated(t)) < creation.HIGHEST_RATING]


def can_spend(character: Character) -> bool:
    """Whether their XP cover a level of any attribute, skill or Potential."""
    if not (xp := character.profile.xp):
        return False
    return creation.potential_cost(character) <= xp or any(
        creation.cost(character, t) <= xp for t in raisable(character)
    )


def advance(action: Action, who: str | None, trait: str | None, potential: str | None, xp: str | None) -> list[Edit]:
    """Change XP, and then spend some on a trait or a Potential. XP alone can go to several characters at once.

    Refuses what the XP do not cover, and asks before it sets XP to less than someone has.
    """
    if not (trait or potential or xp):
        raise Refusal("Give `xp` to gain some, or a `trait` or `potential` to spend it on.")
    named = [who] if trait or potential else several.named(action, who)
    sheets = [cast.controlled(action, each, To.EDIT, needs_sheet=True) for each in named]
    amount = read_amount(xp, "XP") if xp else Amount(0, relative=True)
    if not amount.relative and (richer := [sheet for sheet in sheets if sheet.profile.xp > amount.number]):
        question = N_("That takes {name} down from {was} XP to {n}. To add XP, write +{n}.")
        names, was = ", ".join(sheet.name for sheet in richer), ", ".join(str(sheet.profile.xp) for sheet in richer)
        action.confirm(question, N_("Set it"), f"xp:{was}", name=names, was=was, n=amount.number)
    if xp:
        event = events.XP_SET if not amount.relative else events.XP_LOST if amount.number < 0 else events.XP_GAINED
        action.events.append(event(who=sheets, n=abs(amount.number)))
    return [_advanced(action, sheet, amount, trait, potential) for sheet in sheets]


def _advanced(action: Action, before: Character, xp: Amount, trait: str | None, potential: str | None) -> Edit:
    after = _with_xp(before, within(xp.applied_to(before.profile.xp), XP, "XP"))
    if trait:
        raised = read_trait(without_detail(trait))
        if not isinstance(raised, Attribute | Skill) or raised not in raisable(after):
            raise Refusal(
                "XP raises an attribute or a skill, up to 6. It cannot raise {name}.", name=trait_name(raised)
            )
        paid = _paying(after, creation.cost(after, raised))
        after = with_traits(paid, {raised: TypedRating(Amount(1, relative=True))})
        action.events.append(events.TRAIT_RAISED(who=after, trait=raised))
    if potential:
        potentials.require_learnable(action, after, potential)
        paid = effects.fitted(action, _paying(after, creation.potential_cost(after)))
        after = effects.fitted(action, potentials.with_level(paid, potential, known_potentials.at_table(action)))
        after = after.after_effects_of(paid)
        gained = next(effect for effect in after.effects if effect not in paid.effects)
        action.events.append(events.POTENTIAL_RAISED(who=after, name=gained.name, n=gained.level))
    return Edit(before, action.save(after))


def _paying(character: Character, cost: int) -> Character:
    if cost > character.profile.xp:
        raise Refusal(
            "That costs {cost} XP, and {name} has {xp}.", cost=cost, name=character.name, xp=character.profile.xp
        )
    return _with_xp(character, character.profile.xp - cost)


def _with_xp(character: Character, xp: int) -> Character:
    return character.but(profile=character.profile.but(xp=xp))
