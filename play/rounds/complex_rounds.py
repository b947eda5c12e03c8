"""The rounds of a complex check."""

from operator import attrgetter

from play import cast
from play.action import Action, News
from rules.complex_check import ComplexCheck
from rules.table import Player


class ComplexRound(News, frozen=True):
    """A complex check has gone into its next round, or has come to its end."""

    check: ComplexCheck


def here(action: Action) -> list[ComplexCheck]:
    """This channel's checks, oldest first, finished ones too."""
    checks = [check for check in action.table.all(ComplexCheck).values() if check.channel == action.place.channel]
    return sorted(checks, key=attrgetter("id"))


def open_here(action: Action) -> list[ComplexCheck]:
    return [check for check in here(action) if check.open]


def save(action: Action, check: ComplexCheck) -> ComplexCheck:
    return action.table.put(check.but(token=action.table.new_id()))


def begin_next(action: Action, check: ComplexCheck) -> ComplexCheck:
    return save(action, check.next_round().but(round_token=action.table.new_id()))


def yet_to_roll(action: Action, check: ComplexCheck) -> list[int]:
    """The players whom the round waits for. GMs may roll at any time, so it never waits for them."""
    return [player for player in taking_part(action, check) if player not in check.rolled]


def taking_part(action: Action, check: ComplexCheck) -> list[int]:
    """The players who are here and can roll, from a sheet or with a bare pool."""
    characters, gms, known = action.characters, action.setup.gms, action.table.all(Player)
    able = [
        player.id
        for player in known.values()
        if not player.away
        and (
            sheet.can_act
            if (sheet := characters.get(player.active or 0))
            else player.on_paper or player.id in check.on_paper
        )
    ]
    return [player for player in (*able, *(user for user in check.on_paper if user not in known)) if player not in gms]


def _everyone_has_rolled(action: Action, check: ComplexCheck) -> bool:
    # With no sheets at the table, only the GM's first Next round tells the bot who takes part.
    if not check.rolled or yet_to_roll(action, check):
        return False
    return check.round > 1 or any(who.owner not in action.setup.gms for who in cast.party(action))


def follow_fight(action: Action) -> None:
    for check in open_here(action):
        if not (advanced := begin_next(action, check)).open:
            action.news.append(ComplexRound(advanced))


def fight_came_or_went(action: Action) -> None:
    """The checks' cards change."""
    for check in open_here(action):
        save(action, check)


def close_round_if_done(action: Action, check: ComplexCheck) -> None:
    if check.open and check.once_a_round and not action.fight and _everyone_has_rolled(action, check):
        action.news.append(ComplexRound(begin_next(action, check)))
