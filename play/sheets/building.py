"""Guided creation. The character in the making is a memo, outside the game, until it is finished."""

from db.memos import Key, Memos
from play import effects
from play.action import Action
from play.belongings import gear
from play.reading.ratings import TypedRating, with_deletions, with_traits
from play.reading.traits_line import read_traits
from play.reading.typed import Amount, read_name
from play.refusal import Refusal
from play.sheets import advancement, characters, draft_choices, events, potentials, qualifying
from play.sheets.characters import Edit
from play.sheets.fingerprint import fingerprint
from play.sheets.outset import Outset
from play.terms import trait_name
from play.words import N_, _
from rules import creation
from rules.character import Character
from rules.creation import Rated
from rules.origins import ORIGINS
from rules.traits import ATTRIBUTE_OF, Attribute, Background

_UNNAMED = N_("Unnamed")


def key(action: Action) -> Key:
    """Where the user's draft is stored. Each user has one at a table."""
    return Key.of_build(action.place.guild, action.table.id, action.user.id)


def _new_draft(action: Action, name: str) -> Character:
    draft = Character(action.table.new_id(), read_name(name), action.user.id)
    characters.require_free_name(action, draft)
    return draft


async def start_or_resume(action: Action, memos: Memos, name: str | None) -> Character:
    """The draft to work on. With no name it is the user's stored one, or else a new one that is yet to be named.

    A name starts afresh, after a question if that would discard any choice.
    """
    old = await memos.get(key(action), Character)
    if not name:
        return old or Character(action.table.new_id(), _UNNAMED, action.user.id)
    draft = _new_draft(action, name)
    if old and has_choices(old):
        question = N_(
            "You are still building {old}. Discard that and start {new}? `/character build` with no name goes on."
        )
        action.confirm(question, N_("Start afresh"), f"discard:{fingerprint(old)}", old=title(old), new=draft.name)
    return draft


def chosen_name(draft: Character) -> str:
    """The name that the user gave, or nothing."""
    return "" if draft.name in (_UNNAMED, _(_UNNAMED)) else draft.name


def title(draft: Character) -> str:
    """What to call a draft, named or not."""
    return chosen_name(draft) or _(_UNNAMED)


def has_choices(draft: Character) -> bool:
    """Whether anything but a name has been put into a draft."""
    if draft.effects or any(getattr(draft.profile, kind) for kind in ORIGINS):
        return True
    return any(creation.rating(draft, t) > creation.lowest(t) for kind in creation.BUDGETS for t in kind)


def has_origins(draft: Character) -> bool:
    """Whether a draft has its Culture, its Concept and its Cult."""
    return all(getattr(draft.profile, kind) for kind in ORIGINS)


async def resumed(action: Action, memos: Memos, build: int) -> Character:
    """The user's stored draft. Refuses if it is not the one with the id `build`, as after a press on an old card."""
    draft = await memos.get(key(action), Character)
    if draft is None or build != draft.id:
        raise Refusal("That character is finished, or was not begun. `/character build` with a name starts one.")
    return draft


def with_origin(draft: Character, kind: str, name: str) -> Character:
    """The draft with this Culture, Concept or Cult; `kind` says which."""
    return draft.but(profile=draft.profile.but(**{kind: advancement.origin(kind, name)}))


def with_name(draft: Character, name: str) -> Character:
    """The draft under this name."""
    return draft.but(name=read_name(name))


def first_potential(draft: Character) -> str:
    """The name of the Potential that the form shows, or nothing."""
    return next((effect.name for effect in draft.effects if effect.potential), "")


def with_rating(draft: Character, trait: Rated, rating: int) -> Character:
    """The draft with one trait at this rating. Budgets and maxima are checked only at the finish."""
    return with_traits(draft, {trait: TypedRating(Amount(rating, relative=False))})


def with_typed(draft: Character, name: str, potential: str, traits: str) -> Character:
    """The draft with what was typed into the form. Refuses whole pools, maxima and wounds."""
    draft = with_name(draft, name)
    typed = read_traits(traits, may_be_empty=not traits.strip())
    draft = with_traits(draft, with_deletions(typed.figures, draft.skills))
    draft = draft.but(profile=draft.profile.but(**dict(typed.origins)))
    if draft.pools or draft.raised or draft.marked:
        raise Refusal("Creation takes ratings only, and no whole pools or maxima. `/character create` takes anything.")
    if potential.strip() == first_potential(draft):
        return draft
    draft = draft.but(effects=tuple(draft_choices.legacies(draft)))
    return potentials.with_level(draft, potential) if potential.strip() else draft


def next_rating(draft: Character, trait: Rated) -> int:
    """The rating that a tap on a trait sets: one more, unless it is at its maximum or no point is left for it."""
    rating = creation.rating(draft, trait)
    return rating + (rating < creation.maximum(draft, trait) and creation.has_a_point_for(draft, trait))


def require_within_the_rules(draft: Character) -> None:
    """Refuse a draft that lacks a Culture, Concept or Cult, or that is over a budget or a maximum."""
    if not has_origins(draft):
        raise Refusal("Choose a Culture, a Concept and a Cult first.")
    if over := creation.over_the_maximum(draft):
        raise Refusal("Over the creation maximum: {traits}.", traits=", ".join(map(trait_name, over)))
    if min(_unspent(draft)) < 0:
        raise Refusal("More points are spent than there are. The card shows where.")


def finish(action: Action, draft: Character) -> Edit:
    """Turn a named draft into the user's character, with its starting rank, money and gear.

    Refuses one that breaks the creation rules, and asks first if anything is unspent. A GM may overrule a prerequisite.
    """
    require_within_the_rules(draft)
    outset = Outset(draft)
    sheet = effects.fitted(action, outset.sheet)
    sheet = sheet.after_effects_of(sheet.but(effects=()))
    for listing, missing in outset.unqualified().items():
        qualifying.require(action, sheet, listing, missing)
    if any(_unspent(draft)):
        action.confirm(
            N_("Points or the Potential are still unspent. Finish anyway?"), N_("Finish"), f"build:{draft.id}"
        )
    elif not sheet.profile.rank or draft_choices.open_pick(draft):
        question = N_("The rank, or a Legacy's bonus, is yet to be chosen. Finish anyway?")
        action.confirm(question, N_("Finish"), f"build:{draft.id}")
    for item in outset.gear():
        sheet = gear.received(action, sheet, item).character
    edit = characters.add_finished(action, sheet)
    action.events.append(events.BUILT(who=edit.after))
    return edit


def _unspent(draft: Character) -> list[int]:
    return [*(creation.points_left(draft, kind) for kind in creation.BUDGETS), creation.potential_points_left(draft)]


def traits_on(page: str) -> list[Rated]:
    """The traits on a page of the card. A page is `attributes`, `backgrounds`, or an attribute for its skills."""
    whole: dict[str, list[Rated]] = {"attributes": [*Attribute], "backgrounds": [*Background]}
    return whole.get(page) or [skill for skill, attribute in ATTRIBUTE_OF.items() if attribute == page]
