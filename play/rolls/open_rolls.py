"""What opposed rolls, cooperation and requests share: opening, finding, answering and cancelling."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from db.journal import Event, Named
from play import cast
from play.action import Action
from play.effects import MOST_EFFECTS
from play.reading.matching import namesake
from play.reading.typed import tidy_name
from play.refusal import Refusal
from play.rolling.roller import PLAIN, RollOptions
from play.rolls import events
from play.words import N_
from rules import odds
from rules.attack import Attack
from rules.character import Character
from rules.complex_check import worth
from rules.open_roll import Cooperation, OpenRoll, Opposed, Party, Request, RollStatus
from rules.pool import every_pool
from rules.traits import Skill

MOST_OPEN = 50
FINISHED_KEPT = 10
FINISHED_KEPT_AT_A_TABLE = 500
KINDS = (Opposed, Cooperation, Request, Attack)

R = TypeVar("R", bound=OpenRoll)


class NeedsPool(Refusal):
    """The user has no sheet for this roll. A button answers it with a form."""

    def __init__(self) -> None:
        super().__init__(N_("There is no sheet for this roll. Give the pool as a number of dice."))


class Answer(NamedTuple):
    """How someone answers. One tap leaves it all at the defaults."""

    options: RollOptions = PLAIN
    who: cast.Who = None
    skill: Skill | None = None
    dice: int | None = None

    def basis(self, character: Character | None, usual: Skill) -> Skill | int:
        """What to roll: the given dice, the given skill, or else `usual`. Raises NeedsPool if there is no sheet."""
        if self.dice:
            return self.dice
        if character is None or character.on_paper:
            raise NeedsPool
        return self.skill or character.asked_for(usual)


def best_skill(character: Character, skills: Iterable[Skill]) -> Skill:
    """Of these skills, the one from which a character can expect most as things stand. The first wins a tie."""
    pools = every_pool(character)
    return max(skills, key=lambda skill: odds.mean(pools[skill], worth))


def here(action: Action) -> list[OpenRoll]:
    """This channel's open rolls of every kind, oldest first, finished ones too."""
    rolls = [roll for kind in KINDS for roll in action.table.all(kind).values() if roll.channel == action.place.channel]
    return sorted(rolls, key=lambda roll: roll.id)


def open_here(action: Action) -> list[OpenRoll]:
    """This channel's rolls that wait for an answer, oldest first within each kind."""
    channel = action.place.channel
    return [roll for kind in KINDS for roll in action.table.all(kind).values() if roll.open and roll.channel == channel]


def store_new(action: Action, roll: R) -> R:
    """Store a new open roll, and drop the oldest finished ones. Refuses one open roll too many.

    Finished rolls are kept for a while, so that their cards can show the end. The journal keeps them all.
    """
    for attack in list(action.table.all(Attack).values()):
        if attack.target.character not in action.characters:
            action.table.drop(attack)
    earlier = here(action)
    if sum(other.open for other in earlier) >= MOST_OPEN:
        raise Refusal("A channel holds at most {most} open rolls. Answer or cancel some first.", most=MOST_OPEN)
    for old in [other for other in earlier if not other.open][:-FINISHED_KEPT]:
        action.table.drop(old)
    if sum([len(action.table.all(kind)) for kind in KINDS]) > FINISHED_KEPT_AT_A_TABLE:  # in threads long left
        finished = [other for kind in KINDS for other in action.table.all(kind).values() if not other.open]
        for old in sorted(finished, key=lambda other: other.id)[:-FINISHED_KEPT_AT_A_TABLE][:FINISHED_KEPT]:
            action.table.drop(old)
    return action.table.put(roll)


def stored(action: Action, roll_id: int) -> OpenRoll:
    """The roll with this id, open or finished. Refuses one that is no longer kept."""
    for kind in KINDS:
        if roll := action.table.all(kind).get(roll_id):
            return roll
    raise Refusal("That roll is over.")


def still_open(action: Action, roll_id: int) -> OpenRoll:
    """The roll with this id. Refuses one that is settled, cancelled or no longer kept."""
    roll = stored(action, roll_id)
    if roll.stage is RollStatus.CANCELLED:
        raise Refusal("That roll was cancelled.")
    if roll.stage is RollStatus.SETTLED:
        raise Refusal("That roll is already settled.")
    return roll


def cancel(action: Action, roll_id: int) -> OpenRoll:
    """Cancel an open roll. Refuses all but whoever opened it and the GMs."""
    roll = still_open(action, roll_id)
    if roll.opener != action.user.id and not action.is_gm:
        raise Refusal("Only whoever opened that roll, or a GM, can cancel it.")
    action.events.append(_cancellation(action, roll))
    return abandon(action, roll)


def _cancellation(action: Action, roll: OpenRoll) -> Event:
    match roll:
        case Opposed():
            who = events.roller_of(roll.first, roll.opener)
            return events.OPPOSED_CANCELLED(who=who, other=named(action, roll.opponent))
        case Cooperation():
            return events.COOPERATION_CANCELLED(who=named(action, roll.leader), skill=roll.skill)
    assert isinstance(roll, Request), "an attack has no button that cancels it"
    return events.REQUEST_CLOSED(skill=events.choice_code(roll.skills))


def abandon(action: Action, roll: R) -> R:
    """Cancel an open roll, whoever acts, and record no event. The effects that it used up go back on the sheet."""
    if isinstance(roll, Opposed) and roll.spent:
        _give_back(action, roll)
    return action.table.put(roll.but(stage=RollStatus.CANCELLED))


def _give_back(action: Action, roll: Opposed) -> None:
    """An effect that was added meanwhile keeps its name and its place on the sheet."""
    if character := action.characters.get(roll.first.character or 0):
        missing = [effect for effect in roll.spent if not namesake(effect.name, character.effects, cast.name_of)]
        room = max(0, MOST_EFFECTS - len(character.effects))
        action.table.put(character.but(effects=(*character.effects, *missing[:room])))


def party_of(action: Action, character: Character | None) -> Party:
    """A character as a side of an open roll or, with no character, the user."""
    if character:
        return Party(character.name, character.id)
    return Party(tidy_name(action.user.name), user=action.user.id)


def party_in_sight(action: Action, character: Character | None) -> Party:
    """Like `party_of`, for a side that the card names to everyone. That reveals a hidden NPC, as its roll would."""
    return party_of(action, character and cast.revealed(action, character))


def named(action: Action, party: Party) -> Named:
    """A party as an event names it."""
    character = action.characters.get(party.character or 0)
    return Named(party.name, party.character or party.user or 0, bool(character and character.hidden))


def character_of(action: Action, name: str, character: int | None) -> Character | None:
    """The character with this id, or None for a bare pool. Refuses if the character has been deleted."""
    if character and character not in action.characters:
        raise Refusal("{name} is no longer here, so this roll cannot go on. It can be cancelled.", name=name)
    return action.characters[character] if character else None


def speaking_for(action: Action, party: Party) -> Character | None:
    """The party's character, if it has one. Refuses a user who may not roll for the party."""
    character = character_of(action, party.name, party.character)
    if character:
        return cast.require_control(action, character)
    if party.user != action.user.id and not action.is_gm:
        raise Refusal("That is for {name} or a GM to roll.", name=party.name)
    return None


def who_answers(action: Action, party: Party) -> tuple[int, ...]:
    """The users to ping for a party."""
    character = action.characters.get(party.character or 0)
    if character:
        return cast.who_acts_for(action, character)
    return (party.user,) if party.user else action.gms_to_call()
