"""Building a roll's pool from the user's options, rolling it and recording it."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from play import cast, effects, visibility
from play.action import Action
from play.reading.typed import read_faces, tidy_name
from play.refusal import Refusal
from play.rolling import dice, ego, offers
from play.words import N_
from rules.attack import HURRY_DICE
from rules.character import Character
from rules.check import Roll
from rules.effect import Stat
from rules.offers import Offer, cases_of, compatible, fitting, on_figure
from rules.pool import Origin, Pool, Source, build_pool
from rules.saved_roll import KeptOptions
from rules.traits import Skill

PROSE = 120
"""From this length on, a note is the character's narration and not a label."""
_MISCOUNTED = N_(
    "Dice needed: {needed}. Faces entered: {given}. "
    "Enter one face for each die, in the order of the rolls, at most 12 a roll."
)


class RollOptions(KeptOptions, frozen=True, kw_only=True):
    """All that a user can say about how to roll.

    An option is declared once: in `KeptOptions` if a repeat of the roll keeps it, and here if it is for one roll only.
    """

    faces: str | None = None
    """Real dice, as typed."""
    typed_effects: str | None = None
    """The situational effects chosen now, as typed. A repeat keeps the keys that they stand for, in `effects`."""
    ego: int = 0
    """Ego to spend outside a fight, for a die each."""

    def kept(self) -> dict[str, Any]:
        """The options that a repeat keeps, by name."""
        return {name: getattr(self, name) for name in KeptOptions.__struct_fields__}

    def on_top_of(self, earlier: KeptOptions) -> "RollOptions":
        """These options over those that were kept. Modifiers add up; any other option given now replaces the old."""
        merged = {name: getattr(self, name) or getattr(earlier, name) for name in KeptOptions.__struct_fields__}
        merged["modifier"], merged["note"] = self.modifier + earlier.modifier, self.note or short_note(earlier.note)
        return self.but(**merged)


def short_note(note: str | None) -> str | None:
    """A note that is a label. One that is long enough to be narration is told once, and gives None."""
    return note if note and len(note) < PROSE else None


PLAIN = RollOptions()


class Roller:
    """Rolls with the user's options. Leaving its block checks that every face was used.

    Before the first die falls, so that no result is ever thrown away, it asks which situational effects count and
    refuses a chosen one that does not apply. A check, whose card offers them afterwards, turns `asks` off.
    """

    def __init__(self, action: Action, options: RollOptions = PLAIN, *, asks: bool = True) -> None:
        self._action = action
        self._options = options
        self._chosen: dict[int | None, list[str]] = {}
        self._counted: set[str] = set()
        self._asks = asks and options.faces is None and not (options.typed_effects or options.effects)
        self._foreseen: list[Offer] = []
        self._ego = options.ego
        self.miscounted = _MISCOUNTED
        """The refusal for a wrong count of faces."""
        self._entered = None if options.faces is None else dice.entered(action, read_faces(options.faces))
        if options.secret:
            visibility.keep_secret(action)
        if options.note:
            action.note = options.note

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            return
        if self._entered:
            self._entered.require_all_used(self.miscounted)
        self._require_chosen_to_count()

    def foresee(self, character: Character, basis: Skill | int, purposes: Sequence[str] = ()) -> None:
        """Name a roll that may follow the first, so that an effect for it alone is offered, and not refused."""
        self._foreseen += self._offers(character, basis, (), purposes)
        if self._options.typed_effects:
            self.pool(character, basis, purposes=purposes)

    def ask(
        self, character: Character, basis: Skill | int, extras: Sequence[Source] = (), purposes: Sequence[str] = ()
    ) -> None:
        """Ask which situational effects count on a roll. `roll` does so itself, unless other dice have fallen."""
        if offered := [*self._offers(character, basis, extras, purposes), *self._foreseen]:
            self._foreseen = []
            offers.ask(self._action, character, offered)

    def cases_for(self, character: Character, stat: Stat) -> list[str]:
        """The keys of the cases that count for a figure when nothing is rolled. It asks as it does before a roll."""
        typed = self._choose(character, self._options.typed_effects) if self._options.typed_effects else []
        if not (character.effects or character.gear):
            return []
        cases, (chosen, declined) = cases_of(character), offers.settled(self._action, character)
        self._counted.update([offer.case.key for offer in on_figure(cases, stat)])
        if self._asks and offers.can_ask(self._action, character):
            offers.ask(self._action, character, on_figure(offers.open_cases(cases, [*chosen, *declined]), stat))
        return compatible(character, [*chosen, *typed])

    def stop_early(self) -> None:
        """Accept entered faces that are left over, since the rolls that they were meant for are not made."""
        if self._entered:
            self._entered.drop_the_rest()

    def pool(
        self,
        character: Character | None,
        basis: Skill | int,
        extras: Iterable[Source] = (),
        purposes: Sequence[str] = (),
    ) -> Pool:
        """The pool for a skill or a number of dice, with the user's options. Nothing is rolled."""
        options = self._options
        chosen = self._choose(character, options.typed_effects) if options.typed_effects else []
        terms = Source(Origin.MODIFIER, options.modifier), *extras, *self._hurry(character)
        keys = [*self._settled(character), *options.effects, *chosen]
        keys = compatible(character, keys) if character and keys else keys
        pool = build_pool(character, basis, terms, self._purposes(purposes), keys)
        if chosen:
            self._counted.update(pool.effects, pool.chosen)
        return pool

    def roll(
        self,
        character: Character | None,
        basis: Skill | int,
        difficulty: int | None = None,
        extras: Iterable[Source] = (),
        purposes: Sequence[str] = (),
    ) -> Roll:
        """Roll a pool and record it in the action. It uses up one-roll effects and, if open, reveals a hidden NPC."""
        character = character and self._action.characters[character.id]
        extras = (*extras, Source(Origin.EGO, self._ego)) if self._ego else tuple(extras)
        if character:
            self.ask(character, basis, extras, purposes)
        pool = self.pool(character, basis, extras, purposes)
        if self._chosen:
            self._require_chosen_to_count()
        if self._ego:
            character, self._ego = ego.pay(self._action, character, self._ego, pool.chosen), 0
        return self._throw(character, basis, pool, difficulty, (*purposes, *self._options.purposes))

    def roll_other(
        self,
        character: Character | None,
        basis: Skill | int,
        difficulty: int | None = None,
        extras: Iterable[Source] = (),
        purposes: Sequence[str] = (),
    ) -> Roll:
        """Roll for the other side in the same action. It shares the entered faces, but no other option."""
        character = character and self._action.characters[character.id]
        pool = build_pool(character, basis, (*extras, *self._hurry(character)), purposes, self._settled(character))
        return self._throw(character, basis, pool, difficulty, purposes)

    def d6(self, character: Character, count: int = 1) -> Roll:
        """Roll and record dice whose faces are added up, such as extra damage."""
        faces = (self._entered or self._action.dice).roll(count)
        pool, by_hand = build_pool(None, count), self._entered is not None
        roll = Roll(character.name, pool, faces, character.id, character.npc, by_hand=by_hand, plain=True)
        self._action.rolls.append(roll)
        return roll

    def _choose(self, character: Character | None, typed: str) -> list[str]:
        """Read once for each sheet, since a roll may use up an effect that was named."""
        key = character.id if character else None
        if key not in self._chosen:
            self._chosen[key] = offers.choose(character, typed)
        return self._chosen[key]

    def _settled(self, character: Character | None) -> Sequence[str]:
        """The cases that were kept for the fight, or chosen when asked."""
        return offers.settled(self._action, character)[0] if character and character.acting else ()

    def _offers(
        self, character: Character, basis: Skill | int, extras: Sequence[Source], purposes: Sequence[str]
    ) -> list[Offer]:
        """The offers for a roll that the user has yet to answer, if they are to be asked."""
        cases = cases_of(character) if self._asks and character.acting else ()
        if not cases or not offers.can_ask(self._action, character):
            return []
        chosen, declined = offers.settled(self._action, character)
        return fitting(character, offers.open_cases(cases, declined), basis, self._purposes(purposes), extras, chosen)

    def _purposes(self, given: Sequence[str]) -> tuple[str, ...]:
        purposes = (*given, *self._options.purposes)
        return (*purposes, Stat.EGO_LIMIT) if self._ego else purposes

    def _require_chosen_to_count(self) -> None:
        for names in self._chosen.values():
            for name in names:
                if name not in self._counted:
                    raise Refusal("{name} does not apply to this roll. `/effect list` shows where it does.", name=name)

    def _hurry(self, character: Character | None) -> list[Source]:
        seat = self._action.seat(character.id) if character and self._action.setup.advanced else None
        return [Source(Origin.MOVEMENT, HURRY_DICE)] if seat and seat.hurried else []

    def _throw(
        self,
        character: Character | None,
        basis: Skill | int,
        pool: Pool,
        difficulty: int | None,
        purposes: Sequence[str],
    ) -> Roll:
        action = self._action
        if character and character.hidden and visibility.rolls_in_the_open(action) and Skill.INITIATIVE not in purposes:
            character = cast.revealed(action, character)  # An open roll gives them away.
        if character and not action.rolls:
            action.speaker = character.id
        roll = Roll(
            name=character.name if character else tidy_name(action.user.name),
            pool=pool,
            faces=(self._entered or action.dice).roll(pool.dice) if pool.dice else (),
            character=character.id if character else None,
            npc=bool(character and character.npc),
            skill=basis if isinstance(basis, Skill) else None,
            difficulty=difficulty,
            by_hand=self._entered is not None,
            by_gm=bool(
                character and character.owner not in (None, action.user.id) and action.user.id in action.setup.gms
            ),
            hidden=bool(character and character.hidden),
            purposes=tuple(purposes),
        )
        action.rolls.append(roll)
        if character and character.effects:
            effects.use_up(action, character, pool.effects)
        return roll
