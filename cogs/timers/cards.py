"""Reminders, calls and passed deadlines, standing orders, and going away."""

from cogs.boundary.card import Button, Card, Menu, Tone
from cogs.boundary.discord_action import announce
from cogs.boundary.message import MOST_ROWS
from cogs.boundary.text import dotted, fill, small
from cogs.combat import cards as combat
from cogs.log.cards import party
from cogs.log.presses import LogPage
from cogs.open_rolls import cooperation_cards, opposed_cards, request_cards
from cogs.parts.rolls import by_gm
from cogs.timers import wait_cards
from cogs.timers.presses import AT_ONCE, AT_THE_DEADLINE, GiveOrder, OpenRecap
from play import cast
from play.action import Action
from play.combat.defenses import Defended
from play.consequences import Abandoned, Called, HiddenUp
from play.rolls.requests import AllAnswered
from play.terms import DEFENSES
from play.timers import waiting
from play.timers.deadlines import Answered, DeadlinePassed, Reminder
from play.timers.schedule import MOST_DEADLINES_IN_A_ROW
from play.timers.waiting import Wait, Waits
from play.words import N_, _
from rules.character import Character, Defense
from rules.fight import MOST_EGO
from rules.open_roll import Opposed
from rules.table import Digest

_DEADLINE_PASSED = {
    Waits.TURN: N_("The deadline has passed, so the turn of {names} is over."),
    Waits.COMPLEX_CHECK: N_("The deadline of {names} has passed."),
}


def taken_over(action: Action) -> Card:
    """Tell the channel which GM is now pinged."""
    return Card([fill(_("**{name}** takes over here, and is the GM whom I call."), name=action.user.name)])


def orders(action: Action, character: Character) -> Card:
    """A character's standing orders."""
    ego, defense = character.ego_order, character.defends or (Defense.PASSIVE if character.npc else Defense.ASK)
    lines = [
        fill(_("**Standing orders of {name}**"), name=character.name),
        _ego_order(ego),
        _defense_order(defense),
        small(_when(character.orders_wait)),
    ]
    if action.setup.deadline_minutes:
        lines.append(small(_("Where you are to be asked, a deadline rolls with no Ego and takes the hit.")))
    return Card([*lines, *by_gm(action, character)])


def orders_to_choose(action: Action, character: Character) -> Card:
    """A character's standing orders, with a menu to change each."""
    offers = {
        "ego": [(_ego_order(None), "ask"), *((_ego_order(ego), str(ego)) for ego in range(MOST_EGO + 1))],
        "defend": [(_defense_order(way), str(way)) for way in Defense],
        "when": [(_when(False), AT_ONCE), (_when(True), AT_THE_DEADLINE)],
    }
    titles = _("Initiative"), _("Defense"), _("When they apply")
    menus = [
        Menu(title, GiveOrder(character.id, order), choices)
        for title, (order, choices) in zip(titles, offers.items(), strict=True)
    ]
    return orders(action, character)._replace(rows=menus)


def away(action: Action, user: int) -> Card:
    """Tell the table that a user is away, or back."""
    gone = _("**{name}** is away. Standing orders apply at once, and the GM is called for their turns.")
    return Card([fill(gone if action.away(user) else _("**{name}** is back."), name=action.name_of(user))])


def welcome_back(action: Action, digest: Digest | None) -> list[Card]:
    """Where the user's character stands, and what is open."""
    character = cast.active(action, action.user.id)
    state = []
    if character:
        buttons = [Button(_("What did I miss?"), OpenRecap(), main=True), Button(_("Log"), LogPage(character.id, ""))]
        state.append(party(action, [character])._replace(rows=[buttons]))
    return [*state, wait_cards.all_waits(action, waiting.for_the_user(action), digest)]


@announce.register
def _reminder(news: Reminder, action: Action) -> list[Card]:
    cards = [_call(action, wait) for wait in news.waits]
    if cards and sum(len(card.rows) for card in cards) < MOST_ROWS:  # It is not worth a second message.
        cards[-1] = cards[-1]._replace(rows=[*cards[-1].rows, [wait_cards.start_digest_button()]])
    return cards


@announce.register
def _called(news: Called, action: Action) -> Card:
    card = _call(action, news.wait._replace(users=news.users))
    return card if news.users else card._replace(lines=[*card.lines, _("This table has no GM. `/table gm` claims it.")])


def _call(action: Action, wait: Wait) -> Card:
    line, rows = wait_cards.wait_line(action, wait), wait_cards.wait_rows(action, wait)
    return Card([line], Tone.CALL, rows, wait.users, _("The table is waiting for you"))


@announce.register
def _hidden_up(news: HiddenUp, action: Action) -> Card:
    return Card([dotted([_("The turn"), wait_cards.hidden_names(news.names)])], Tone.CALL)


@announce.register
def _abandoned(news: Abandoned, action: Action) -> Card:
    roll = news.roll
    card = (
        opposed_cards.challenge(action, roll)
        if isinstance(roll, Opposed)
        else cooperation_cards.gathering(action, roll)
    )
    return card._replace(lines=[*card.lines, small(_("One side is no longer here."))])


@announce.register
def _all_answered(news: AllAnswered, action: Action) -> list[Card]:
    return request_cards.answers(action, news.request, [])


@announce.register
def _deadline_passed(news: DeadlinePassed, action: Action) -> Card:
    told = _DEADLINE_PASSED.get(
        news.wait.kind, N_("The deadline has passed, so I answer for {names}, by any standing orders.")
    )
    lines = [_(told).format(names=wait_cards.names_of(news.wait))]
    if action.ledger.deadlines_in_a_row >= MOST_DEADLINES_IN_A_ROW:
        lines.append(_("Nobody has acted for a long time. Deadlines rest until someone does."))
    return Card(lines, Tone.BAD)


@announce.register
def _defended(news: Defended, action: Action) -> Card:
    return combat.defended(action, news.outcome)


@announce.register
def _answered(news: Answered, action: Action) -> list[Card]:
    if isinstance(news.roll, Opposed):
        return [opposed_cards.result(action, news.roll)]
    return request_cards.answers(action, news.roll, news.rolls)


def _ego_order(ego: int | None) -> str:
    return _("Initiative: ask") if ego is None else _("Initiative: roll with {n} Ego, but never the last").format(n=ego)


def _defense_order(defense: Defense) -> str:
    return _("When attacked: {how}").format(how=_(DEFENSES[defense]))


def _when(wait: bool) -> str:
    return _("They apply at a deadline, or while away.") if wait else _("They apply at once.")
