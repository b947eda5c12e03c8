"""The one way in which dice are rolled and recorded."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from db.journal import Audience, Roll
from play.dice import EnteredDice
from play.scene import Scene
from play.typed import read_faces, tidy_name
from play.words import N_
from rules.character import Character
from rules.pool import Origin, Source, build_pool
from rules.traits import Skill


class RollOptions(NamedTuple):
    modifier: int = 0
    note: str | None = None
    faces: str | None = None
    secret: bool = False


PLAIN = RollOptions()


class Roller:
    """Rolls with the user's options. Leaving its block checks that every entered face was used."""

    def __init__(self, scene: Scene, options: RollOptions = PLAIN) -> None:
        self._scene = scene
        self._modifier = Source(Origin.MODIFIER, options.modifier)
        self._entered = None
        if options.faces is not None:
            self._entered = EnteredDice(read_faces(options.faces))
            if not scene.setup.anyone_enters_faces:
                scene.require_gm(N_("Only a GM may enter dice by hand here. `/table settings` can allow it."))
        if options.secret:
            scene.audience = Audience.GMS
        if options.note:
            scene.note = options.note

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._entered and not failure:
            self._entered.require_all_used()

    def roll(
        self,
        character: Character | None,
        basis: Skill | int,
        difficulty: int | None = None,
        extras: Iterable[Source] = (),
    ) -> Roll:
        scene = self._scene
        pool = build_pool(character, basis, (self._modifier, *extras))
        roll = Roll(
            name=character.name if character else tidy_name(scene.user.name),
            pool=pool,
            faces=(self._entered or scene.dice).roll(pool.dice),
            character=character.id if character else None,
            npc=bool(character and character.npc),
            skill=basis if isinstance(basis, Skill) else None,
            difficulty=difficulty,
            by_hand=self._entered is not None,
            by_gm=bool(character and scene.is_gm and character.owner not in (None, scene.user.id)),
        )
        scene.rolls.append(roll)
        return roll
