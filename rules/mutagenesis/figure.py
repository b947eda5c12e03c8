"""A model on the battlefield, and all that has happened to it."""

from rules.mutagenesis.difficulty import Recovery
from rules.mutagenesis.model import Item, Model
from rules.value import Value


class Wound(Value, frozen=True):
    """What makes a Wounded model's recovery harder. All of it ends when the model recovers."""

    failed: int = 0
    coups: int = 0
    poison: bool = False

    @property
    def recovery(self) -> Recovery:
        """The circumstances of an unaided Recovery Roll against this wound."""
        return Recovery(self.failed, self.coups, self.poison)


class Hit(Value, frozen=True):
    """A hit that waits for the model's owner to say what came of it, since the rules have no damage roll."""

    token: int
    poison: bool = False


class Blast(Value, frozen=True):
    """An Agility test that a Frag Grenade has called for."""

    token: int
    dv: int


class Figure(Value, frozen=True):
    """A model in a battle, with its states. `number` is its place among the battle's figures."""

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
        """What the roster calls it."""
        return self.model.name

    @property
    def dazed(self) -> bool:
        """A model is Dazed while it is marked so, and for the turn in which it recovers."""
        return self.marked_dazed or self.just_recovered

    @property
    def obscured(self) -> bool:
        """A model in cover or in smoke is Obscured."""
        return self.in_cover or bool(self.smoke)

    @property
    def open_tokens(self) -> list[int]:
        """The tokens of the hits and tests that its owner has yet to answer."""
        return [hit.token for hit in self.hits] + [blast.token for blast in self.blasts]

    def left(self, grenade: Item) -> int:
        """How many of these grenades it has not thrown yet."""
        return self.model.equipment.count(grenade) - self.thrown.count(grenade)

    def wounded(self, poison: bool) -> "Figure":
        """The model once it is Wounded. A second wound can only add Poison."""
        wound = self.wound or Wound()
        return self.but(wound=wound.but(poison=wound.poison or poison))

    def after_recovery(self, passed: bool, aided: bool) -> "Figure":
        """A pass ends the wound and leaves the model Dazed. A failure makes later rolls harder, unless it had Aid."""
        assert self.wound is not None
        if passed:
            return self.but(wound=None, just_recovered=True, rolled=not aided)
        return self if aided else self.but(wound=self.wound.but(failed=self.wound.failed + 1), rolled=True)

    def out_of_action(self) -> "Figure":
        """The model once it is Disabled, which ends all its other states."""
        return Figure(self.number, self.owner, self.model, disabled=True, thrown=self.thrown)
