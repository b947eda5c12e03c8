"""What a table is waiting for. All of it follows from the stored state."""

from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from enum import StrEnum, auto
from operator import attrgetter
from typing import Any, NamedTuple

from db.journal import Named
from play import cast
from play.action import Action
from play.combat import initiative
from play.rolls import open_rolls, requests
from play.rounds import complex_rounds
from rules.attack import Attack
from rules.character import Character
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.mutagenesis.battle import Battle, Phase
from rules.open_roll import Cooperation, OpenRoll, Opposed, Request

mutagenesis_on: ContextVar[bool] = ContextVar("mutagenesis_on", default=True)
"""The setting of the bot that the running task acts for. While it is off, a stored battle waits for nobody."""


_CAN_WAIT = (Fight, ComplexCheck, Battle, *open_rolls.KINDS)


class Waits(StrEnum):
    """The kinds of thing that a table can wait for."""

    INITIATIVE = auto()
    BEGINNING = auto()
    ENDING = auto()
    """Of a fight that has no foe left."""
    TURN = auto()
    DEFENSE = auto()
    REQUEST = auto()
    OPPOSED = auto()
    COOPERATION = auto()
    COMPLEX_CHECK = auto()
    PHASE = auto()
    """Of a Mutagenesis battle."""
    HITS = auto()
    """What a player must say or roll for their models."""


class Wait(NamedTuple):
    """One thing that a table waits for: where, from which users, and for which characters."""

    token: int
    """Names this wait."""
    kind: Waits
    channel: int
    users: tuple[int, ...]
    names: tuple[str, ...]
    subject: Fight | OpenRoll | ComplexCheck | Battle
    can_pass: bool = False
    """Whether the table's deadline applies. It never does to a GM."""
    reminds: bool = True
    """False where people may take their time."""
    hidden: tuple[Named, ...] = ()
    """The names that only GMs may read."""


def waits(action: Action) -> list[Wait]:
    """All that the table waits for, in every one of its channels."""
    found: list[Wait] = []
    if not any(map(action.table.by_kind.__getitem__, _CAN_WAIT)):
        return found
    for fight in action.table.all(Fight).values():
        found += _in_fight(action.moved_to(fight.channel), fight)
    for rolls in filter(None, map(action.table.by_kind.__getitem__, open_rolls.KINDS)):
        for roll in rolls.values():
            found += _for_roll(action.moved_to(roll.channel), roll) if roll.open else ()
    if checks := action.table.all(ComplexCheck):
        found += [_for_check(action.moved_to(check.channel), check) for check in checks.values() if check.open]
    for battle in action.table.all(Battle).values() if mutagenesis_on.get() else ():
        found += _in_battle(action, battle)
    return [wait for wait in found if wait.channel > 0]


def channels_in_play(action: Action) -> set[int]:
    """Where a fight, an open roll or a complex check is going on."""
    kinds: Iterator[Mapping[int, Any]] = map(action.table.all, (Fight, ComplexCheck, *open_rolls.KINDS))
    return {
        each.channel
        for entities in filter(None, kinds)
        for each in entities.values()
        if each.channel > 0 and (type(each) is Fight or each.open)
    }


def for_the_user(action: Action) -> list[tuple[Action, Wait]]:
    """The waits that need this user, each with the action at its table, so that several tables' can be listed."""
    return [(action, wait) for wait in waits(action) if action.user.id in wait.users]


def for_others(action: Action) -> list[Wait]:
    """What the user may know the rest to be waited for: a GM everywhere, and a player in this channel."""
    seen = [wait for wait in waits(action) if action.is_gm or wait.channel == action.place.channel]
    return [wait for wait in seen if action.user.id not in wait.users]


def rolled_at_a_deadline(missing: list[Character]) -> list[Character]:
    """Those of a request's missing for whom the bot may roll: players' characters that have a sheet."""
    return [who for who in missing if not (who.npc or who.on_paper)]


def _in_fight(action: Action, fight: Fight) -> Iterator[Wait]:
    if fight.begun:
        if up := cast.able_and_up(action):
            yield _for_characters(action, fight.turn_token, Waits.TURN, fight, up)
    elif asked := initiative.must_be_asked(action, fight):
        yield _for_characters(action, fight.round_token, Waits.INITIATIVE, fight, asked)
    else:
        kind = Waits.ENDING if initiative.may_be_over(action, fight) else Waits.BEGINNING
        yield Wait(fight.begin_token, kind, fight.channel, action.gms_to_call(fight), (), fight)


def _for_roll(action: Action, roll: OpenRoll) -> Iterator[Wait]:
    match roll:
        case Attack() if target := action.characters.get(roll.target.character or 0):
            yield _for_characters(action, roll.id, Waits.DEFENSE, roll, [target])
        case Request() if missing := requests.missing(action, roll):
            wait = _for_characters(action, roll.id, Waits.REQUEST, roll, missing)
            yield wait._replace(can_pass=bool(rolled_at_a_deadline(missing)))
        case Request():  # Anyone may answer, until a GM closes it.
            yield Wait(roll.id, Waits.REQUEST, roll.channel, action.gms_to_call(roll), (), roll, reminds=False)
        case Opposed():
            rival = action.characters.get(roll.opponent.character or 0)
            can_pass = bool(rival and not rival.npc and not rival.on_paper)
            yield Wait(
                roll.id,
                Waits.OPPOSED,
                roll.channel,
                open_rolls.who_answers(action, roll.opponent),
                (roll.opponent.name,),
                roll,
                can_pass,
            )
        case Cooperation():
            yield Wait(
                roll.id,
                Waits.COOPERATION,
                roll.channel,
                open_rolls.who_answers(action, roll.leader),
                (roll.leader.name,),
                roll,
                reminds=False,
            )


def _for_characters(
    action: Action, token: int, kind: Waits, subject: Fight | OpenRoll, characters: list[Character]
) -> Wait:
    users = cast.who_act_for(action, characters, subject if isinstance(subject, Request) else None)
    names, can_pass = tuple(cast.public_names(characters)), all(map(attrgetter("owner"), characters))
    hidden = tuple([Named(who.name, who.id, True) for who in characters if who.hidden])
    return Wait(token, kind, subject.channel, users, names, subject, can_pass, hidden=hidden)


def _for_check(action: Action, check: ComplexCheck) -> Wait:
    """In a fight it waits for nobody, since the turns say who acts. With no player to roll, it is the GM's move."""
    wait = Wait(check.round_token or check.id, Waits.COMPLEX_CHECK, check.channel, (), (check.name,), check)
    if action.fight:
        return wait
    players = (complex_rounds.yet_to_roll if check.once_a_round else complex_rounds.taking_part)(action, check)
    return wait._replace(users=tuple(players) or action.setup.gms, reminds=check.once_a_round)


def _in_battle(action: Action, battle: Battle) -> Iterator[Wait]:
    def on(player: int, token: int, kind: Waits, names: list[str]) -> Wait:
        stand_ins = tuple(gm for gm in action.setup.gms if gm not in battle.sides) if action.away(player) else ()
        return Wait(token, kind, battle.channel, stand_ins or (player,), tuple(names), battle)

    for player in battle.sides:
        if struck := [figure for figure in battle.side(player) if figure.hits or figure.blasts]:
            first = min([token for figure in struck for token in figure.open_tokens])
            yield on(player, first, Waits.HITS, [figure.name for figure in struck])
    if battle.phase is not Phase.MUSTER:
        yield on(battle.acting, battle.token, Waits.PHASE, [action.name_of(battle.acting)])
