"""A model on the battlefield, and all that has happened to it."""

from rules.mutagenesis.difficulty import Recovery
from rules.mutagenesis.model import Item, Model
from rules.value import Value


class Wound(Value, frozen=True):
    """The lasting increases. They end with the wound."""

    failed: int = 0
    coups: int = 0
    poison: bool = False

    @property
    def recovery(self) -> Recovery:
        return Recovery(self.failed, self.coups, self.poison)


class Hit(Value, frozen=True):
    """The update has no damage roll, so a hit waits for the owner to say what came of it."""

    token: int
    poison: bool = False


class Blast(Value, frozen=True):
    """An Agility test that a Frag Grenade has called for."""

    token: int
    dv: int


class Figure(Value, frozen=True):
    number: int
    owner: int
    model: Model
    wound: Wound | None = None
    disabled: bool = False
    marked_dazed: bool = False
    just_recovered: bool = False
    in_cover: bool = False
    smoke: tuple[int, ...] = ()
    """The players whose smoke it stands in."""
    in_melee: bool = False
    charging: bool = False
    scoped: bool = False
    rolled: bool = False
    """It has had the roll of this recovery phase."""
    thrown: tuple[Item, ...] = ()
    hits: tuple[Hit, ...] = ()
    blasts: tuple[Blast, ...] = ()

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def dazed(self) -> bool:
        return self.marked_dazed or self.just_recovered

    @property
    def obscured(self) -> bool:
        return self.in_cover or bool(self.smoke)

    @property
    def open_tokens(self) -> list[int]:
        """Of the hits and tests that its owner has yet to answer."""
        return [hit.token for hit in self.hits] + [blast.token for blast in self.blasts]

    def left(self, grenade: Item) -> int:
        return self.model.equipment.count(grenade) - self.thrown.count(grenade)

    def wounded(self, poison: bool) -> "Figure":
        wound = self.wound or Wound()
        return self.but(wound=wound.but(poison=wound.poison or poison))

    def after_recovery(self, passed: bool, aided: bool) -> "Figure":
        assert self.wound is not None
        if passed:
            return self.but(wound=None, just_recovered=True, rolled=not aided)
        return self if aided else self.but(wound=self.wound.but(failed=self.wound.failed + 1), rolled=True)

    def out_of_action(self) -> "Figure":
        return Figure(self.number, self.owner, self.model, disabled=True, thrown=self.thrown)
