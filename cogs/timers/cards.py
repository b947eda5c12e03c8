"""Reminders, passed deadlines, standing orders and lists of waits."""

from collections.abc import Sequence

from cogs.boundary.card import Card, Row, Tone
from cogs.boundary.stage import announce
from cogs.boundary.text import bold, dotted, fill, small
from cogs.checks.cards import by_gm
from cogs.combat import cards as combat
from cogs.initiative.buttons import tracker_rows
from cogs.open_rolls import opposed_cards, request_cards
from cogs.timers.wording import moment
from play.scene import Scene
from play.timers import waiting
from play.timers.deadlines import Answered, DeadlinePassed, Defended, Reminder
from play.timers.waiting import MOST_DEADLINES_IN_A_ROW, Wait, Waits
from play.words import N_, _, some_of
from rules.attack import Attack
from rules.character import Character, Defense
from rules.fight import Fight
from rules.open_roll import Opposed, Request

_FOR = {
    Waits.INITIATIVE: N_("Initiative"),
    Waits.BEGINNING: N_("The GM's Begin"),
    Waits.TURN: N_("The turn"),
    Waits.DEFENSE: N_("A defense"),
    Waits.REQUEST: N_("A requested roll"),
    Waits.OPPOSED: N_("An opposed roll"),
    Waits.COOPERATION: N_("The leader's roll"),
    Waits.COMPLEX_CHECK: N_("A complex check"),
}
_AT_THE_DEADLINE = {
    Waits.TURN: N_("The deadline has passed, so the turn of {names} is over."),
    Waits.COMPLEX_CHECK: N_("The deadline of {names} has passed."),
}
_NAMES_SHOWN = 10


def wait_line(scene: Scene, wait: Wait) -> str:
    deadline = waiting.deadline(scene, wait)
    return dotted(
        [
            _(_FOR[wait.kind]) + (f": {_names(wait)}" if wait.names else ""),
            _("asked {when}").format(when=moment(wait.token // 1000)),
            _("deadline {when}").format(when=moment(deadline)) if deadline else None,
        ]
    )


def waits_here(scene: Scene, waits: list[Wait]) -> Card:
    lines = [("" if w.channel == scene.place.channel else f"<#{w.channel}> ") + wait_line(scene, w) for w in waits]
    paused = [small(_("The timers are paused."))] if scene.ledger.paused else []
    return Card([_("**This table is waiting for**"), *(lines or [_("Nothing.")]), *paused])


def waits_for_me(found: list[tuple[Scene, Wait]]) -> Card:
    lines = [f"<#{wait.channel}> {wait_line(scene, wait)}" for scene, wait in found]
    return Card(
        [_("**Waiting for you on this server**"), *(lines or [_("Nothing.")])], Tone.CALL if lines else Tone.PLAIN
    )


def orders(scene: Scene, character: Character) -> Card:
    ego, defense = character.ego_order, character.defends or (Defense.PASSIVE if character.npc else Defense.ASK)
    lines = [
        fill(_("**Standing orders of {name}**"), name=character.name),
        _("Initiative: ask") if ego is None else _("Initiative: roll with {n} Ego, but never the last").format(n=ego),
        _("When attacked: {how}").format(how=_(combat.DEFENSES[defense])),
        small(_("They apply at a deadline, or while away.") if character.orders_wait else _("They apply at once.")),
    ]
    return Card([*lines, *by_gm(scene, character)])


def away(scene: Scene, user: int) -> Card:
    gone = _("**{name}** is away. Standing orders apply at once, and the GM is called for their turns.")
    return Card([fill(gone if scene.away(user) else _("**{name}** is back."), name=scene.name_of(user))])


@announce.register
def _reminder(news: Reminder, scene: Scene) -> list[Card]:
    return [
        Card([wait_line(scene, wait)], Tone.CALL, _buttons(scene, wait), wait.users, _("The table is waiting for you"))
        for wait in news.waits
    ]


@announce.register
def _deadline_passed(news: DeadlinePassed, scene: Scene) -> Card:
    told = _AT_THE_DEADLINE.get(
        news.wait.kind, N_("The deadline has passed, so I answer for {names}, by any standing orders.")
    )
    lines = [_(told).format(names=_names(news.wait))]
    if scene.ledger.deadlines_in_a_row >= MOST_DEADLINES_IN_A_ROW:
        lines.append(_("Nobody has acted for a long time. Deadlines rest until someone does."))
    return Card(lines, Tone.BAD)


@announce.register
def _defended(news: Defended, scene: Scene) -> Card:
    return combat.defended(scene, news.outcome)


@announce.register
def _answered(news: Answered, scene: Scene) -> list[Card]:
    if isinstance(news.roll, Opposed):
        return [opposed_cards.result(scene, news.roll)]
    return request_cards.answers(scene, news.roll, news.rolls)


def _buttons(scene: Scene, wait: Wait) -> Sequence[Row]:
    match wait.subject:
        case Fight() as fight:
            return tracker_rows(scene, fight)
        case Attack() as attack:
            return combat.call_to_defend(scene, attack).rows
        case Request() as request:
            return request_cards.collecting(scene, request).rows
        case Opposed() as roll:
            return opposed_cards.challenge(scene, roll).rows
    return ()


def _names(wait: Wait) -> str:
    return some_of(map(bold, wait.names), _NAMES_SHOWN)
