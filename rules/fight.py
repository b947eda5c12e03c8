"""Initiative, rolled anew every round, and the turns that follow from it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter

from rules.check import Result
from rules.hazards import MOST_CLOUDS, Cloud
from rules.traits import Track
from rules.value import InChannel, Value

MOST_EGO = 3
"""On one roll, unless an effect changes the limit."""
HIGHEST_EGO_LIMIT = 9
UNSTATED = -1
"""In place of a distance that is left to the bot."""
_id_of = attrgetter("id")


def actions_for(triggers: int) -> int:
    """A combatant has one action, and one more for every two triggers of their initiative."""
    return 1 + triggers // 2


class LastAttack(Value, frozen=True):
    """A combatant's latest attack, from which the next takes its defaults."""

    target: int
    weapon: int
    distance: int
    """`UNSTATED` if it followed from the field."""
    defense: int = 0


class Orders(Value, frozen=True):
    """What a GM has changed of an NPC's suggested turn. None leaves it to the bot."""

    target: int | None = None
    weapon: int | None = None
    skip: bool = False


class Deferred(Value, frozen=True):
    """Damage that waits until its target has had their turn, as the points by which it moves each track."""

    character: int
    points: dict[Track, int]


class Combatant(Value, frozen=True, dict=True):
    """A character's place in a fight: initiative, actions and position."""

    id: int
    """The character's id."""
    npc: bool = False
    surprised: bool = False
    came_surprised: bool = False
    came_hidden: bool = False
    """How they were seated, which an encounter keeps. The first is set once their surprise has ended."""
    ego_order: int = 0
    """The Ego to spend when the bot rolls for them."""
    order_stands: bool = False
    """Whether that order holds for every round, or for the next roll only."""

    orders: Orders | None = None

    score: int | None = None
    faces: tuple[int, ...] = ()
    """The dice of a player's initiative."""
    ego: int = 0
    ego_dice: int = 0
    """Dice that wait for the first rolled action of this round."""
    actions: int = 0
    actions_left: int = 0
    turn_over: bool = False
    hurried: bool = False
    """Moved far this round, under the advanced reading."""

    stepped: int = 0
    """The metres moved on the field this round, under that reading."""
    holding: bool = False
    """They have paid for an action, and may take it at any time before their next turn."""

    at: int | None = None
    """Their position on the field, in metres, if they have one."""
    facing: int = 0
    """The foe on the field whom they last closed with or struck at."""
    came_at: int | None = None
    came_covered: int = 0
    """The distance and the cover that they were seated with, which an encounter keeps."""
    moving: int = 0
    """1 for a move and 2 for a run. It protects until their next turn."""
    cover: int = 0
    aim: int = 0
    last_attack: LastAttack | None = None
    unready: dict[int, int] = {}
    """The round in which a weapon cannot be used, by item. 0 is every round, until it is readied."""
    in_hand: int = 0
    """The weapon that they last attacked with or drew."""
    switched: bool = False
    stunned: int = 0
    """A switch of weapons and these dice weigh on their next action."""
    engaged: tuple[int, ...] = ()
    """Whom they have made a close attack on in this round."""
    rounds_out: int = 0
    """Ends of rounds that they have seen passed out."""
    chosen: tuple[str, ...] = ()
    """The situational effects that count for them until the fight ends, by `case_key`."""
    declined: tuple[str, ...] = ()
    """Those that they are not to be asked about again in this fight."""
    reminded: tuple[str, ...] = ()
    """The effects whose reminder has been shown in this fight, by name."""
    caught_fire_in: int = 0
    terrified_in: int = 0
    """The last round in which they failed against a Terrifying weapon."""
    fearless: bool = False
    """They have passed a roll against terror, and need make no more."""
    held_by: int = 0
    """Who last put them in a chokehold."""
    clouds: tuple[Cloud, ...] = ()
    """These count only while their sheet has the effect of being in a cloud."""
    struck_unseen: bool = False
    """They are hidden, and no GM has yet been told that a player's blast has hurt them."""
    tally: int = 0
    """The damage dealt to an NPC that has no sheet."""
    wounds: int = 0
    """The tally at which it drops, or 0 if the GM decides that."""
    typed_pools: dict[str, int] = {}
    """Of someone with no sheet, the pool last typed for each purpose."""
    typed_damage: str = ""
    """Of someone with no sheet, the damage or the weapon's name last typed."""

    @property
    def rolled(self) -> bool:
        """Whether they have rolled this round's initiative."""
        return self.score is not None

    def usual_distance(self, weapon: int, target: int) -> int:
        """The distance stated for their last attack if it was with this weapon and on this target, and otherwise 0."""
        last = self.last_attack
        return max(0, last.distance) if last and (last.weapon, last.target) == (weapon, target) else 0

    def ordered_ego(self, ego_left: int, standing: int | None) -> int:
        """The Ego that the bot spends on their initiative. It is never their last, and none if surprised."""
        return 0 if self.surprised else max(0, min(self.ego_order or standing or 0, ego_left - 1))

    def with_initiative(self, result: Result, ego: int) -> "Combatant":
        """Successes give the place in the order, triggers give actions, and Ego adds to the first roll."""
        actions = actions_for(result.triggers)
        return self.but(
            score=result.successes,
            ego=ego,
            ego_dice=ego,
            actions=actions,
            actions_left=actions,
            ego_order=self.ego_order if self.order_stands else 0,
        )

    def after_action(self, *, rolled: bool) -> "Combatant":
        """An action is spent. The first one that is rolled uses up the dice from Ego."""
        left, ego_dice = max(0, self.actions_left - 1), 0 if rolled else self.ego_dice
        return self.but(actions_left=left, ego_dice=ego_dice, switched=False, stunned=0)

    def for_next_round(self) -> "Combatant":
        """Initiative, actions and surprise end with the round."""
        seat = self.but(came_surprised=True) if self.surprised else self
        return seat.but(
            surprised=False, score=None, ego=0, ego_dice=0, actions=0, actions_left=0, turn_over=False, hurried=False
        ).but(engaged=(), stepped=0, faces=(), orders=None)


def _in_order(seats: Iterable[Combatant]) -> list[Combatant]:
    return sorted(seats, key=lambda seat: (1 if seat.score is None else -seat.score, seat.npc))


class Fight(InChannel, frozen=True, tag="fight"):
    """The combatants of one channel, the round, and who has the turn."""

    round_token: int
    turn_token: int = 0
    """Tokens name a round and a turn, and are never used again. Buttons carry them."""
    round: int = 1
    combatants: tuple[Combatant, ...] = ()
    surprised_sides: tuple[bool, ...] = ()
    """True for the NPCs and False for the players, if whoever joins them this round is surprised."""
    vision: int = 0
    """The dice that fog or darkness costs an attack."""
    npcs_enter_at: int | None = None
    """The position of NPCs who join with no distance of their own."""
    begun: bool = False
    """False while the round's initiative is being rolled."""
    up: tuple[int, ...] = ()
    """Who has the turn: one player, players tied on a score, or NPCs who act one after another.

    Nobody has it while the end of a round waits for a defense.
    """
    troubled: tuple[int, ...] = ()
    """Who has been on fire or held, so that a turn's buttons need not search every sheet."""
    deferred: tuple[Deferred, ...] = ()
    gm: int = 0
    """The GM who runs it, if that is known."""
    interrupted: tuple[int, ...] = ()
    """The waiting attacks that a held action has come before. Each lapses if its attacker falls first."""

    @property
    def hazards_in_bounds(self) -> bool:
        """Whether play could have made its clouds and its `troubled`. An edited file may hold others."""
        clouds = [cloud for seat in self.combatants for cloud in seat.clouds]
        return (
            set(self.troubled) <= {seat.id for seat in self.combatants}
            and all(len(seat.clouds) <= MOST_CLOUDS for seat in self.combatants)
            and all(cloud.in_bounds for cloud in clouds)
        )

    def with_troubled(self, *characters: int) -> "Fight":
        """The fight with these combatants noted as on fire or held."""
        return self.but(troubled=tuple(dict.fromkeys((*self.troubled, *characters))))

    @property
    def begin_token(self) -> int:
        """Names the wait for the GM to begin this round."""
        return self.round_token + 1

    @cached_property
    def seats(self) -> Mapping[int, Combatant]:
        """The combatants, by id."""
        return dict(zip(map(_id_of, self.combatants), self.combatants, strict=True))

    def seat(self, character: int) -> Combatant | None:
        """This character as a combatant, or None if they are not in the fight."""
        return self.seats.get(character)

    @property
    def seats_up(self) -> list[Combatant]:
        """The combatants who have the turn."""
        return list(map(self.seats.__getitem__, self.up))

    @property
    def holding(self) -> list[Combatant]:
        """The combatants who hold an action."""
        return list(filter(attrgetter("holding"), self.combatants))

    @property
    def order(self) -> list[Combatant]:
        """Most successes first, players before NPCs on a tie, and those yet to roll last."""
        return _in_order(self.combatants)

    def with_seats(self, *changed: Combatant) -> "Fight":
        """Replace these combatants, and seat those who are new."""
        seats = dict(self.seats)
        for seat in changed:
            seats[seat.id] = seat
        fight = self.but(combatants=tuple(seats.values()))
        vars(fight)["seats"] = seats  # It would else be built again at once.
        return fight

    def with_changes(self, characters: Iterable[int], **changes: object) -> "Fight":
        """The fight with the same fields changed for each of these combatants."""
        return self.with_seats(*[seat.but(**changes) for seat in map(self.seats.get, characters) if seat])

    def without(self, *characters: int) -> "Fight":
        """The fight after these characters have left it."""
        return self.but(
            combatants=tuple(seat for seat in self.combatants if seat.id not in characters),
            up=tuple(character for character in self.up if character not in characters),
            troubled=tuple(character for character in self.troubled if character not in characters),
        )

    def with_turn_over(self, *characters: int) -> "Fight":
        """The fight after these characters have ended their turn for this round."""
        up = tuple([character for character in self.up if character not in characters])
        return self.with_changes(characters, turn_over=True).but(up=up)

    def next_up(self, can_act: Callable[[int], bool], *, in_blocks: bool = False) -> tuple[int, ...]:
        """Who shares the next turn. Nobody, when the round is over.

        `in_blocks` lets players who act one after another share a turn, as NPCs always do.
        """
        group: list[Combatant] = []
        for seat in _in_order([seat for seat in self.combatants if seat.actions_left and not seat.turn_over]):
            if not can_act(seat.id):
                continue
            if group and (
                seat.npc != group[0].npc or (not seat.npc and not in_blocks and seat.score != group[0].score)
            ):
                break
            group.append(seat)
        return tuple(map(_id_of, group))

    def next_round(self, token: int) -> "Fight":
        """The fight in its next round, for which everyone rolls initiative anew."""
        seats = tuple(seat.for_next_round() for seat in self.combatants)
        return self.but(
            round=self.round + 1, round_token=token, combatants=seats, surprised_sides=(), begun=False, up=()
        )
