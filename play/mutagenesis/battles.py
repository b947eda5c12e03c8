"""A battle from its challenge to its end."""

from typing import NamedTuple

from db.journal import Named
from play.action import Action
from play.mutagenesis import events, field, recovery, rosters
from play.mutagenesis.recovery import Recovering
from play.mutagenesis.rolling import Roller, RollOptions
from play.refusal import Refusal
from play.words import N_
from rules.mutagenesis.battle import Battle, Phase


class Advanced(NamedTuple):
    """A battle in its new phase, and what happened on the way there."""

    battle: Battle
    recoveries: list[Recovering]
    smoke_cleared: bool = False


def start(action: Action, first: bool) -> Battle:
    """Open a battle with the user's roster. It refuses a second one in a channel, and a user with no roster."""
    if field.battle_in(action):
        raise Refusal("A battle is already on here. End it, or start yours in a thread.")
    battle = Battle(action.table.new_id(), action.place.channel, action.table.new_id(), challenger_first=first)
    roster = rosters.require(action, action.user)
    action.events.append(events.STARTED(player=_player(action, roster.owner), cost=roster.total))
    return action.table.put(battle.joined_by(roster))


def join(action: Action, token: int | None = None) -> Advanced:
    """Field the user's roster as the second side. It refuses a full battle, an old button and a user with no roster."""
    battle = field.require_battle(action)
    if action.user.id in battle.sides:
        raise Refusal("You are in this battle already.")
    if battle.phase is not Phase.MUSTER:
        raise Refusal("This battle has its two sides. Start another in a thread.")
    _require_current(battle, token)
    roster = rosters.require(action, action.user)
    player, opponent = _player(action, roster.owner), _player(action, battle.sides[0])
    action.events.append(events.JOINED(player=player, opponent=opponent, cost=roster.total))
    return Advanced(action.table.put(battle.joined_by(roster).but(token=action.table.new_id())), [])


def require_own_phase(action: Action, token: int | None) -> Battle:
    """The battle, if the user may play its current phase. It refuses the token of an earlier phase."""
    battle = field.require_under_way(action)
    seen = action.on_arrival.all(Battle).get(battle.id, battle)
    _require_current(battle, token or seen.token)
    if not field.controls(action, battle.acting):
        raise Refusal("This is {player}'s phase, and theirs to play.", player=action.name_of(battle.acting))
    return battle


def advance(action: Action, faces: str | None = None, token: int | None = None) -> Advanced:
    """End the user's phase. A recovery phase ends with a roll for every Wounded model that has not had one."""
    battle = require_own_phase(action, token)
    due = battle.yet_to_recover if battle.phase is Phase.RECOVERY else []
    ended = events.RECOVERY_ENDED if battle.phase is Phase.RECOVERY else events.TURN_ENDED
    action.events.append(ended(player=_player(action, battle.acting), round=battle.round))
    with Roller(action, RollOptions(faces=faces), None) as roller:
        rolls = [recovery.roll(action, roller, figure, figure.wound.recovery) for figure in due if figure.wound]
    action.events += recovery.events_of(rolls)
    before = field.require_battle(action)
    after = action.table.put(before.next_phase(action.table.new_id()))
    cleared = any(old.smoke != new.smoke for old, new in zip(before.figures, after.figures, strict=True))
    if cleared:
        action.events.append(events.SMOKE_CLEARED(player=_player(action, after.acting)))
    return Advanced(after, rolls, cleared)


def end(action: Action) -> Battle:
    """Remove the battle, after a yes if it has begun. Only its players, a GM or a channel manager may."""
    battle = field.require_battle(action)
    if action.user.id not in battle.sides and not action.user.manages_channel:
        action.require_gm(N_("Only its players, or a GM, can end a battle."))
    if battle.phase is not Phase.MUSTER:
        action.confirm(N_("This ends the battle for both sides."), N_("End the battle"), f"end:{battle.id}")
    reached = None if battle.phase is Phase.MUSTER else battle.round
    action.events.insert(0, events.ENDED(who=action.user, round=reached))
    action.table.drop(battle)
    return battle


def _player(action: Action, user: int) -> Named:
    return Named(action.name_of(user), user)


def _require_current(battle: Battle, token: int | None) -> None:
    if token not in (None, battle.token):
        raise Refusal("That phase is over. `/mutagenesis battle status` shows where the battle stands.")
