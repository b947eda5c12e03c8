"""What lingers after a hit or a mishap: fire, toxins, nets, terror and lack of air."""

import re
from enum import StrEnum, auto

from rules.character import Character
from rules.effect import Bonus, Effect, Lasts, Purpose, Stat
from rules.gear import Item
from rules.qualities import Hit, bare_name, figures_of, figures_on
from rules.traits import Skill, Track
from rules.value import Value

FIRE_DAMAGE = 3
SAFE_FALL = 2
"""In metres."""
ESCAPE = 2
"""The difficulty of getting out of a net."""
TERROR_DICE = -2
MOST_EGO_WITHOUT_AIR = 4
ROUNDS_TO_DEATH = 3
MOVEMENT_SKILLS = (Skill.ATHLETICS, Skill.MOBILITY, Skill.STEALTH)
MOST_CLOUDS = 3
"""How many clouds one combatant can be in."""
LARGEST_FIGURE = 50
LONGEST = 99
"""The longest that a hazard lasts, in rounds, hours or days."""

_MOST_TOXINS = 12
EACH_ROUND = {track: Stat(f"{track}_each_round") for track in Track}
_TRACKS = {"trauma": Track.TRAUMA, "ego": Track.EGO, "flesh": Track.FLESH_WOUNDS, "damage": Track.FLESH_WOUNDS}
_ROUND = r"(?:round|runde|tour)[sn]?"
_DICE = re.compile(r"[-−]? ?(\d{1,4}) ?[dw]")
_POINTS = re.compile(rf"[-−+]? ?(\d{{1,4}}) ?({'|'.join(_TRACKS)})(?: wounds?)?( ?(?:/|a |per |pro |par ) ?{_ROUND})?")
_TIME = re.compile(rf"(\d{{1,4}}) ?(?:({_ROUND})|(h|hours?|stunden?|heures?)|days?|tage?|jours?)")


class State(StrEnum):
    """The rule behind an effect that the bot has put on a sheet. It is the effect's `state`."""

    BURNING = auto()
    ENTANGLED = auto()
    CHOKED = auto()
    POISONED = auto()
    DISEASED = auto()
    TERRIFIED = auto()
    IN_CLOUD = auto()
    HOLDING_BREATH = auto()
    SUFFOCATING = auto()
    OPERATED_ON = auto()
    ON_EX = auto()


IN_PLAIN_SIGHT = (State.BURNING, State.ENTANGLED, State.CHOKED)
"""The states that anyone can see, and that an action can end."""


class Toxin(Value, frozen=True):
    """A poison, narcotic or disease: its potency, and what it does to whoever fails to resist it."""

    potency: int
    track: Track = Track.TRAUMA
    points: int = 0
    each_round: bool = False
    dice: int = 0
    """Lost on every roll."""
    rounds: int = 0
    hours: int = 0
    disease: bool = False
    internal: bool = False
    """Injected or swallowed, so that Sealed does not count."""

    @property
    def lingers(self) -> bool:
        """Whether it does anything but take points once. One with no figures lingers, for the GM to rule on."""
        return self.each_round or bool(self.dice) or not self.points

    def effect(self, name: str) -> Effect:
        """What stays on the sheet. With no duration, a poison ends with the fight and a disease when it is removed."""
        bonuses = [Bonus((Purpose.EVERYTHING,), dice=-self.dice)] if self.dice else []
        if self.each_round:
            bonuses.append(harm_each_round(self.track, self.points))
        untimed = Lasts.ALWAYS if self.disease else Lasts.FIGHT
        return Effect(
            name,
            bonuses=tuple(bonuses),
            lasts=Lasts.ROUNDS if self.rounds else Lasts.HOURS if self.hours else untimed,
            rounds=self.rounds,
            hours=0 if self.rounds else self.hours,
            state=State.DISEASED if self.disease else State.POISONED,
        )


class Cloud(Value, frozen=True):
    """What a cloud does again at the end of each round, from `first` to `last`."""

    first: int
    last: int
    hit: Hit | None = None
    toxins: tuple[Toxin, ...] = ()

    @property
    def in_bounds(self) -> bool:
        """Whether a weapon or a command could have made its toxins."""
        return len(self.toxins) <= _MOST_TOXINS and all(
            min(toxin.dice, toxin.points, toxin.rounds, toxin.hours) >= 0
            and max(toxin.dice, toxin.points * toxin.each_round) <= LARGEST_FIGURE
            and max(toxin.rounds, toxin.hours // 24) <= LONGEST
            for toxin in self.toxins
        )


def read_toxin(potency: int, text: str) -> tuple[Toxin, list[str]]:
    """A toxin from its effect and duration, such as `-2D, 1 day`, and the parts of the text that are neither."""
    toxin, unread = Toxin(potency), []
    for part in filter(None, map(str.strip, text.split(","))):
        if match := _DICE.fullmatch(part.lower()):
            toxin = toxin.but(dice=min(int(match[1]), LARGEST_FIGURE))
        elif match := _POINTS.fullmatch(part.lower()):
            points = min(int(match[1]), LARGEST_FIGURE)
            toxin = toxin.but(points=points, track=_TRACKS[match[2]], each_round=bool(match[3] and points))
        elif match := _TIME.fullmatch(part.lower()):
            count = min(int(match[1]), LONGEST)
            toxin = toxin.but(rounds=count) if match[2] else toxin.but(hours=count if match[3] else 24 * count)
        else:
            unread.append(part)
    return toxin, unread


def toxins_of(item: Item, triggers: int) -> list[Toxin]:
    """A weapon's poisons and narcotics. The attack's triggers add to the Ego that a narcotic costs."""
    toxins = []
    for quality in item.qualities:
        name, figures = bare_name(quality.name), figures_of(quality)
        potency = min(figures.n, LONGEST)
        if potency and name == "Poisoned":
            toxins.append(read_toxin(potency, quality.name.removesuffix(")").partition(",")[2])[0])
        elif potency and name == "Narcotic":
            toxins.append(Toxin(potency, Track.EGO, min(figures.at(1), LONGEST) + triggers))
    return toxins


def worn(character: Character) -> list[Item]:
    """The armor that a character has on."""
    return [item for item in character.gear if item.armor and item.in_use]


def ignites(character: Character, damage: int) -> bool:
    """Fire of twice the best worn armor sets it alight, unless any is Fire Resistant. Clothes count as armor 1."""
    armor = worn(character)
    if any(figures_on(item, "Fire Resistant") for item in armor):
        return False
    return damage >= 2 * max([1, *(item.armor - item.wear for item in armor)])


def fall_damage(metres: int) -> int:
    """A fall does 2 damage for each metre beyond the second."""
    return 2 * max(0, metres - SAFE_FALL)


def harm_each_round(track: Track, points: int) -> Bonus:
    """The bonus that costs these points a round. Ego counts down, and the other tracks up."""
    return Bonus((EACH_ROUND[track],), points=-points if track is Track.EGO else points)


def each_round(character: Character, chosen: tuple[str, ...]) -> dict[Track, int]:
    """How far their effects move each track at the end of a round."""
    if not any(effect.bonuses for effect in character.acting):
        return {}
    return {track: points for track, stat in EACH_ROUND.items() if (points := character.changed(stat, 0, chosen))}


def state_of(character: Character, *states: State) -> Effect | None:
    """Their first effect that stands for one of these states and is switched on."""
    return next((effect for effect in character.effects if effect.state in states and not effect.off), None)


def without(character: Character, *states: State) -> Character:
    """The character rid of these states."""
    return character.but(effects=tuple(effect for effect in character.effects if effect.state not in states))


def in_plain_sight(character: Character) -> tuple[Effect, ...]:
    """What onlookers can tell of someone's effects, with no figures."""
    seen = [effect for effect in character.effects if effect.state in IN_PLAIN_SIGHT and not effect.off]
    return tuple([Effect(effect.name, lasts=Lasts.FIGHT, state=effect.state) for effect in seen])
