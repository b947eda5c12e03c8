"""What the options of `/character` and `/npc` suggest."""

from collections.abc import Iterator
from contextlib import suppress

from discord.app_commands import Namespace

from cogs.boundary.commands import Option, Suggestions
from cogs.parts.options import matching, offer_characters, offer_names
from play import cast, known_potentials, reserve
from play.action import Action
from play.cast import To
from play.reading import listings
from play.reading.matching import DETAIL, fold, without_detail
from play.refusal import Refusal
from play.sheets import advancement, characters, potentials
from play.terms import trait_name
from play.words import _
from rules import creation, prerequisites, ranks
from rules.character import Character
from rules.compendium import Section
from rules.origins import ORIGINS
from rules.traits import Attribute, Skill


def own(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The user's characters."""
    return offer_characters(action, typed, cast.owned_by(action, action.user.id))


def readable(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The characters whose sheets the user may read."""
    return offer_characters(action, typed, _with_sheets_in_sight(action) + reserve.offered(action, typed))


def _with_sheets_in_sight(action: Action) -> list[Character]:
    return cast.visible(action) if action.is_gm else characters.roster(action)


def deletable(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The user's characters or, with Manage Channels, everyone's."""
    if action.user.manages_channel:
        return offer_characters(action, typed, _with_sheets_in_sight(action))
    return own(action, typed, filled)


def origin(kind: str, description: str) -> Option:
    """An option that suggests the Cultures, the Concepts or the Cults."""
    return Option(description, lambda action, typed, filled: offer_names(typed, map(_, ORIGINS[kind])))


def rank(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The ranks of the Cult that is typed in or on the sheet, those that come next first."""
    cult, coming = advancement.origin("cult", filled.cult) if filled.cult else "", []
    with suppress(Refusal):
        character = cast.controlled(action, filled.character, To.EDIT)
        cult, coming = cult or character.profile.cult, ranks.next_for(character)
    found = [each for each in listings.matching(typed, [Section.RANKS]) if ranks.fits(each, cult)]
    # While something is typed the best match stays first, since Enter takes that one.
    ordered = found if typed else sorted(found, key=lambda each: each not in coming)
    return ((name, name) for name in map(listings.title, ordered))


def raisable(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The traits that XP can raise, with their cost. Those that the character can afford come first."""
    return trait_raises(cast.controlled(action, filled.character, To.EDIT), typed)


def trait_raises(character: Character, typed: str = "") -> Iterator[tuple[str, Attribute | Skill]]:
    """As `raisable`, for this character."""
    costs = {trait: creation.cost(character, trait) for trait in advancement.raisable(character)}
    traits = sorted(costs, key=lambda trait: (costs[trait] > character.profile.xp, -character.rated(trait)))
    for trait in matching(typed, traits, trait_name):
        yield _raise_label(character, trait_name(trait), character.rated(trait), costs[trait]), trait


def learnable(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The character's Potentials that can rise, and then those they qualify for: their Cult's, the common, a pack's."""
    return potential_raises(action, cast.controlled(action, filled.character, To.EDIT), typed)


def potential_raises(action: Action, character: Character, typed: str = "") -> Iterator[tuple[str, str]]:
    """As `learnable`, for this character."""
    cost = creation.potential_cost(character)
    for effect in matching(typed, potentials.raisable(character), cast.name_of):
        yield _raise_label(character, effect.name, effect.level, cost), effect.name
    found = list(listings.matching(typed, [Section.POTENTIALS]))
    if character.profile.cult and not typed:
        found.sort(key=lambda each: each.row["cult"] == prerequisites.FOR_EVERYONE)
    for name in map(listings.title, potentials.open_to(character, found)):
        yield _raise_label(character, name, 0, cost), name
    held = {fold(effect.name) for effect in character.effects}
    for effect in matching(typed, known_potentials.at_table(action), cast.name_of):
        if fold(effect.name) not in held:
            yield _raise_label(character, effect.name, 0, cost), effect.name


def awards(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """The XP that the rules award. A typed number matches only itself, so that Enter never changes it."""
    wanted = fold(without_detail(typed))
    for reason, xp in advancement.AWARDS.items():
        if f"+{xp}".startswith(wanted) or wanted in fold(_(reason)):
            yield f"+{xp}{DETAIL}{_(reason)}", f"+{xp}"


def _raise_label(character: Character, name: str, level: int, cost: int) -> str:
    left = character.profile.xp - cost
    price = (_("{n} XP, leaves {xp}") if left >= 0 else _("{n} XP, {xp} short")).format(n=cost, xp=abs(left))
    return f"{name}{DETAIL}{level} → {level + 1}{DETAIL}{price}"
