"""The one way in which a d10 is rolled and recorded."""

from typing import NamedTuple, Self

from play.action import Action
from play.mutagenesis.terms import ATTRIBUTES
from play.mutagenesis.typed import read_abilities, read_faces
from play.reading.typed import tidy_name
from play.refusal import Refusal
from play.rolling import dice
from play.words import N_, _
from rules.mutagenesis.difficulty import SIDES, Ability, Difficulty
from rules.mutagenesis.figure import Figure, Hit
from rules.mutagenesis.model import Attribute
from rules.throw import Throw


class RollOptions(NamedTuple):
    """What a user may type on any d10 roll."""

    abilities: str | None = None
    modifier: int = 0
    note: str | None = None
    faces: str | None = None


PLAIN = RollOptions()


class Attempt(NamedTuple):
    """A d10 test or attack as it was rolled."""

    difficulty: Difficulty
    throw: Throw
    attribute: Attribute | None = None
    target: Figure | None = None
    hit: Hit | None = None
    """What the target's owner has yet to answer."""


def score(figure: Figure | None, attribute: Attribute, typed: int | None) -> int:
    """The attribute's value as typed, or else from the model's profile. It refuses if neither gives one."""
    if typed is not None:
        return typed
    name = _(ATTRIBUTES[attribute])
    if figure is None:
        raise Refusal("Give the model's {attribute}, or name a `model` from your roster.", attribute=name)
    value = figure.model.attribute(attribute)
    if value is None:
        raise Refusal(
            "{name} has no {attribute} in its roster. Give it on this roll.", name=figure.name, attribute=name
        )
    return value


class Roller:
    """Rolls an action's d10s, or takes the faces entered. Leaving its block refuses faces that were not used."""

    def __init__(
        self, action: Action, options: RollOptions, attribute: Attribute | None, shooting: bool = False
    ) -> None:
        self._action, self._attribute, self._modifier = action, attribute, options.modifier
        self._abilities = read_abilities(options.abilities) if options.abilities else []
        if Ability.FIRE_ON_MY_TARGET in self._abilities and not shooting:
            raise Refusal("Fire On My Target counts only for shooting.")
        if Ability.EVASIVE_MANOEUVRES in self._abilities and attribute is not Attribute.AGILITY:
            raise Refusal("Emergency Evasive Manoeuvres count only for an Agility test.")
        self._entered = None if options.faces is None else dice.entered(action, read_faces(options.faces))
        action.note = options.note

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_details: object) -> None:
        if self._entered and not failure:
            self._entered.require_all_used(
                N_("Dice needed: {needed}. Faces entered: {given}. Enter one face for each d10, in order.")
            )

    def shifted(self, difficulty: Difficulty) -> Difficulty:
        """The difficulty with the typed abilities and modifier added."""
        return difficulty.shifted(self._abilities, self._modifier)

    def roll(self, figure: Figure | None, bonus: int, difficulty: Difficulty) -> Attempt:
        """Roll d10 + bonus for a model, or for the user, and record it. It refuses an ability that the model lacks."""
        action, difficulty = self._action, self.shifted(difficulty)
        if figure and Ability.EVASIVE_MANOEUVRES in self._abilities and figure.model.type != "Cyborg":
            raise Refusal("Only a Cyborg has Emergency Evasive Manoeuvres, and {name} is none.", name=figure.name)
        name, owner = (figure.name, figure.owner) if figure else (tidy_name(action.user.name), action.user.id)
        faces = (self._entered or action.dice).roll(1, SIDES)
        throw = Throw(name, owner, SIDES, faces, bonus, difficulty.value, by_hand=self._entered is not None)
        action.throws.append(throw)
        return Attempt(difficulty, throw, self._attribute)
