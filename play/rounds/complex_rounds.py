"""The rounds of a complex check."""

from operator import attrgetter

from db.journal import Event
from play import cast
from play.action import Action, News
from play.events import EventType
from play.words import N_
from rules.character import Character
from rules.complex_check import ComplexCheck, Status
from rules.table import Player

ROUND_BEGUN = EventType("complex_round", N_("Round {round} of {check} begins."))
OUT_OF_ROUNDS = EventType("complex_failed", N_("The complex check {check} fails, since its rounds have run out."))
CONTEST_WON = EventType(
    "contest_won",
    N_("The contest {check} is won by {who}, {high} to {low}."),
    N_("The contest {check} is decided, {high} to {low}."),
)
CONTEST_UNDECIDED = EventType("contest_undecided", N_("The contest {check} ends undecided, as its rounds run out."))


class ComplexRound(News, frozen=True):
    """A complex check has gone into its next round, or has come to its end."""

    check: ComplexCheck


def here(action: Action) -> list[ComplexCheck]:
    """This channel's checks, oldest first, finished ones too."""
    checks = [check for check in action.table.all(ComplexCheck).values() if check.channel == action.place.channel]
    return sorted(checks, key=attrgetter("id"))


def open_here(action: Action) -> list[ComplexCheck]:
    """This channel's open checks, oldest first."""
    return [check for check in here(action) if check.open] if action.table.all(ComplexCheck) else []


def save(action: Action, check: ComplexCheck) -> ComplexCheck:
    """Store a check with a new token, so that its card is drawn again."""
    return action.table.put(check.but(token=action.table.new_id()))


def call_next_round(action: Action, check: ComplexCheck) -> None:
    """Begin the next round, or fail a check that has none left, and tell the channel and the log."""
    _tell(action, _in_next_round(action, check))


def take_news(action: Action, check: ComplexCheck) -> bool:
    """Whether this action has ended a round of the check. The caller then tells the channel, in place of the news."""
    news = [each for each in action.news if isinstance(each, ComplexRound) and each.check.id == check.id]
    for each in news:
        action.news.remove(each)
    return bool(news)


def forget_attempts(action: Action, check: ComplexCheck) -> None:
    """Take the last round's dice off a check, once another card is their record."""
    action.table.put(action.table.all(ComplexCheck)[check.id].but(attempts={}))


def _tell(action: Action, check: ComplexCheck) -> None:
    action.events.append(ROUND_BEGUN(check=check.name, round=check.round) if check.open else ending(action, check))
    action.news.append(ComplexRound(check))


def ending(action: Action, check: ComplexCheck) -> Event:
    """The event of a contest that has been won, or of any check whose rounds have run out."""
    if not check.contest:
        return OUT_OF_ROUNDS(check=check.name)
    if check.status is not Status.COMPLETE:
        return CONTEST_UNDECIDED(check=check.name)
    winners = [who for member in check.leaders if (who := action.characters.get(member))]
    low, high = sorted((check.progress, check.rival_progress))
    return CONTEST_WON(check=check.name, who=winners or None, high=high, low=low)


def _in_next_round(action: Action, check: ComplexCheck) -> ComplexCheck:
    return save(action, check.next_round().but(round_token=action.table.new_id()))


def yet_to_roll(action: Action, check: ComplexCheck) -> list[int]:
    """The users whom the round waits for. GMs may roll at any time, so only a contest waits for them."""
    if check.contest:
        return list(cast.who_act_for(action, due(action, check)))
    return [player for player in taking_part(action, check) if player not in check.rolled]


def due(action: Action, check: ComplexCheck) -> list[Character]:
    """The characters in a contest who can act, and have yet to roll in this round."""
    contest = check.contest
    members = [member for member in contest.members if member not in contest.rolled] if contest else []
    return [who for member in members if (who := action.characters.get(member)) and who.can_act]


def played_by_gm(action: Action, check: ComplexCheck) -> list[Character]:
    """Those who are due in a contest, and are NPCs or have a player who is away."""
    return [who for who in due(action, check) if who.npc or action.away(who.owner)]


def taking_part(action: Action, check: ComplexCheck) -> list[int]:
    """The players who are here and can roll, from a sheet or with a bare pool."""
    action = action.moved_to(check.channel)
    characters, gms, known = action.characters, action.setup.gms, action.table.all(Player)
    if scene := action.scene:
        sheets = cast.in_scene(action)
        users = [who.owner for who in sheets if who.owner and who.can_act]
        users += [user for user in scene.players if not cast.active(action, user)]
        return [user for user in dict.fromkeys(users) if user not in gms and not action.away(user)]
    able = []
    for user, player in known.items():
        sheet = characters.get(player.active or 0)
        can_roll = sheet.can_act if sheet else player.on_paper or user in check.on_paper
        if can_roll and not player.away and user not in gms:
            able.append(user)
    return able + [user for user in check.on_paper if user not in known and user not in gms]


def _everyone_has_rolled(action: Action, check: ComplexCheck) -> bool:
    if check.contest:
        return bool(check.contest.rolled) and not due(action, check)
    # With no sheets at the table, only the GM's first Next round tells the bot who takes part.
    if not check.rolled or yet_to_roll(action, check):
        return False
    return check.round > 1 or bool(action.scene) or any(who.owner not in action.setup.gms for who in cast.party(action))


def follow_fight(action: Action) -> None:
    """Take this channel's open checks into their next round with the fight. Only an ending is told."""
    for check in open_here(action):
        if not (advanced := _in_next_round(action, check)).open:
            _tell(action, advanced)


def fight_came_or_went(action: Action) -> None:
    """Have the open checks' cards drawn again, since their buttons differ during a fight."""
    for check in open_here(action):
        save(action, check)


def close_round_if_done(action: Action, check: ComplexCheck) -> None:
    """Outside a fight, begin the next round once every player has had their one roll."""
    if check.open and check.once_a_round and not action.fight and _everyone_has_rolled(action, check):
        call_next_round(action, check)
