"""Initiative rolls, turn calls, and who joins or leaves."""

from collections.abc import Sequence

from cogs.boundary.card import Card, Tone
from cogs.boundary.discord_action import announce
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.combat.field_cards import held_buttons
from cogs.initiative import buttons
from cogs.initiative.tracker import actions_left, ego_dice, ending_hint, tracker, with_dice
from cogs.parts import rolls
from cogs.parts.prompts import CALL_TO_ROLL, TURN_CALL
from cogs.parts.times import deadline_lines
from play import cast
from play.action import Action
from play.combat import fights, initiative
from play.combat.initiative import RolledByBot, RoundBegan
from play.rounds import turns
from play.rounds.turns import RoundOpened, TurnCalled
from play.words import _, ngettext, remembered, some_of
from rules.character import Character
from rules.check import Roll
from rules.fight import Combatant, Fight, actions_for
from rules.pool import Origin

_ROLLS_WITH_DICE = 10
_NAMES_SHOWN = 12


def started(action: Action, fight: Fight) -> Card:
    """The tracker of a new fight, which calls the players to roll."""
    card = tracker(action, fight)._replace(pings=_players_to_roll(action, fight), call=_("Roll initiative!"))
    if busy := fights.busy_elsewhere(action):
        hint = _("In another fight: {names}. `/initiative add` can move them here.").format(names=names(busy))
        return card._replace(lines=[*card.lines, small(hint)])
    return card


def rolled(action: Action, made: Sequence[Roll], late: bool) -> Card:
    """One initiative roll in full, or several as a list. `late` if the round had begun without it."""
    if len(made) > 1:
        return _roll_list(action, made)
    (roll,) = made
    character = action.characters[roll.character or 0]
    ego = roll.pool.dice_from(Origin.EGO)
    outcome = _score(roll)
    if ego:
        outcome += "\n" + _ego_spent(character, ego)
    fight = turns.require_fight(action)
    if late and fight.begun and character.id not in fight.up:
        outcome += "\n" + small(_("You act this round, and are called when it is your turn."))
    card = rolls.roll_card(action, roll, outcome, Tone.PLAIN, None if roll.skill else _("Initiative"))
    theirs = [who for who in initiative.yet_to_roll(action, fight) if who.owner == action.user.id]
    return card._replace(rows=[buttons.roll_buttons(action, fight, theirs[0])]) if theirs else card


def round_card(action: Action, fight: Fight) -> Card:
    """The players' initiative so far, with their dice, and while the round waits, the buttons to roll."""
    rolled = [_rolled_line(action, seat) for seat in fight.order if seat.rolled and not seat.npc]
    if fight.begun:
        return Card(rolled)
    if initiative.may_be_over(action, fight):
        call, hint = _("No foe is left standing"), ending_hint()
    else:
        call = _("Round {round}: roll initiative").format(round=fight.round)
        hint = small(_("Each Ego adds a die to this roll and to your first action."))
    lines = [f"{CALL_TO_ROLL.mark} **{call}**", *rolled, hint, *deadline_lines(action, fight.round_token)]
    return Card(lines, Tone.CALL, buttons.round_rows(action, fight), call=call)


def needs_its_own_card(action: Action, made: Sequence[Roll]) -> bool:
    """Whether an initiative roll has more to tell than a line holds, such as Ego to mark on a paper sheet."""
    character = action.characters[made[0].character or 0]
    costly = made[0].pool.dice_from(Origin.EGO) and (character.on_paper or character.exhausted or not character.can_act)
    waiting = initiative.yet_to_roll(action, turns.require_fight(action))
    return bool(costly or character.npc or any(who.owner == action.user.id for who in waiting))


def joined(action: Action, characters: list[Character]) -> Card:
    """Who has joined the fight, with a call to the players among them to roll."""
    line = ngettext("{names} joins the fight.", "{names} join the fight.", len(characters))
    fight = turns.require_fight(action)
    waiting = initiative.yet_to_roll(action, fight)
    players = [character.owner for character in characters if character.owner and character in waiting]
    rows = (
        [buttons.roll_buttons(action, fight)] if players else [] if fight.begun else buttons.round_rows(action, fight)
    )
    return Card([line.format(names=names(characters))], rows=rows, pings=players, call=_("Roll initiative!"))


def revealed(characters: list[Character]) -> Card:
    """Which hidden combatants have appeared."""
    return Card([ngettext("{names} appears.", "{names} appear.", len(characters)).format(names=names(characters))])


def left(characters: list[Character]) -> Card:
    """Who has left the fight."""
    line = ngettext("{names} leaves the fight.", "{names} leave the fight.", len(characters))
    return Card([line.format(names=names(characters))])


def turn_ended(action: Action, characters: list[Character]) -> Card:
    """Whose turn has ended, in small print."""
    line = ngettext("{names} ends the turn.", "{names} end the turn.", len(_known_names(characters)))
    return Card([small(dotted([line.format(names=names(characters)), rolls.for_a_player(action, characters[0])]))])


def ego_ordered(characters: list[Character], ego: int, every_round: bool) -> Card:
    """Confirm the Ego that NPCs will spend on initiative."""
    line = _("{names}: {n} Ego every round.") if every_round else _("{names}: {n} Ego on the next initiative roll.")
    return Card([line.format(names=names(characters), n=ego), small(_("Their last Ego is never spent this way."))])


def names(characters: Sequence[Character]) -> str:
    """The first few names in bold, and how many more there are."""
    return some_of(map(bold, _known_names(characters)), _NAMES_SHOWN)


def _known_names(characters: Sequence[Character]) -> list[str]:
    """A hidden NPC comes with no name. If nobody has one, they pass as the GM."""
    return list(dict.fromkeys([who.name for who in characters if who.name])) or [_("The GM")]


@announce.register
def _rolled_by_bot(news: RolledByBot, action: Action) -> Card:
    seen = [roll for roll in news.rolls if roll.shown]
    return _roll_list(action, seen) if seen else Card([])


@announce.register
def _round_began(news: RoundBegan, action: Action) -> Card:
    fight = turns.require_fight(action)
    order = [
        f"{escape(action.characters[seat.id].name)} ({seat.score})"
        for seat in fight.order
        if seat.rolled and action.characters[seat.id].name
    ]
    if len(order) > 2 * _NAMES_SHOWN:
        order[2 * _NAMES_SHOWN :] = [_("and {n} more on the tracker").format(n=len(order) - 2 * _NAMES_SHOWN)]
    return Card([dotted(["**" + _("Round {round} begins").format(round=fight.round) + "**", " → ".join(order)])])


@announce.register
def _round_opened(news: RoundOpened, action: Action) -> Card:
    fight = turns.require_fight(action)
    return round_card(action, fight)._replace(pings=_players_to_roll(action, fight) or action.gms_to_call())


@announce.register
def _turn_called(news: TurnCalled, action: Action) -> Card:
    fight, characters = turns.require_fight(action), action.characters
    seated = [(seat, who) for seat in fight.seats_up if (who := characters[seat.id]).can_act]
    if not seated:  # The same action has felled them.
        return Card([])
    up = [who for __, who in seated]
    seen = [(seat, who) for seat, who in seated if who.name]
    # The panel and the tracker have each NPC's actions.
    as_one = not seen or (up[0].npc and len(seen) > 1)
    lines = [f"{TURN_CALL.mark} {names(up)}"] if as_one else [_up_line(*each) for each in seen[:_NAMES_SHOWN]]
    if len(seen) > _NAMES_SHOWN and not as_one:
        lines.append(_("and {n} more on the tracker").format(n=len(seen) - _NAMES_SHOWN))
    if not lines[1:]:  # On one of several lines, it would seem to be that player's alone.
        lines[0] = dotted([lines[0], _("Round {round}").format(round=fight.round)])
    lines += deadline_lines(action, fight.turn_token)
    pings = cast.who_act_for(action, up) if news.fresh else ()
    call = ngettext("{names} is up", "{names} are up", len(_known_names(up))).format(names=names(up)) if pings else ""
    rows = [
        *buttons.turn_rows(action, fight, defense_first=True),
        *buttons.contribute_rows(action, fight),
        held_buttons(action, fight) + buttons.end_fight_buttons(action, fight),
    ]
    return Card(lines, Tone.CALL, rows, pings, call)


def _up_line(seat: Combatant, character: Character) -> str:
    ego = ego_dice(seat) if seat.ego_dice else None
    return dotted([f"{TURN_CALL.mark} {bold(character.name)}", actions_left(seat), ego])


def _roll_list(action: Action, made: Sequence[Roll]) -> Card:
    lines = ["**" + _("Initiative") + "**", *rolls.note(action)]
    if len(made) > _ROLLS_WITH_DICE:
        lines += [f"{escape(roll.name)} · {_score(roll)}" for roll in made]
    else:
        for roll in made:
            lines += _roll_lines(action, roll)
    return Card(lines)


def _roll_lines(action: Action, roll: Roll) -> list[str]:
    """NPCs come in numbers, so each gets one line. Its dice go first, so that a phone wraps the words and not them."""
    name, dice = escape(roll.name), rolls.dice(roll)
    lines = [dotted([name, dice, _score(roll)])] if roll.npc else [dotted([name, _score(roll)]), dice]
    return [*lines, *rolls.with_small_print(action, roll)]


def _rolled_line(action: Action, seat: Combatant) -> str:
    ego = _("+{n} Ego").format(n=seat.ego) if seat.ego else None
    score = _score_and_actions(seat.score or 0, seat.actions)
    return with_dice(dotted([escape(action.characters[seat.id].name), score, ego]), seat)


def _score(roll: Roll) -> str:
    return _score_and_actions(roll.result.successes, actions_for(roll.result.triggers))


@remembered
def _score_and_actions(score: int, actions: int) -> str:
    return "**" + _("Score {n}").format(n=score) + "** · " + ngettext("{n} action", "{n} actions", actions)


def _ego_spent(character: Character, ego: int) -> str:
    if character.on_paper:
        return _("{n} Ego spent: mark it on your sheet. +{n}D on the first action").format(n=ego)
    if character.exhausted:
        return fill(_("{n} Ego spent. **{name} is exhausted.** +{n}D on the first action"), n=ego, name=character.name)
    if character.passed_out:
        return fill(_("{n} Ego spent. **{name} passes out.**"), n=ego, name=character.name)
    return _("{n} Ego spent, {left} left. +{n}D on the first action").format(n=ego, left=character.ego)


def _players_to_roll(action: Action, fight: Fight) -> list[int]:
    return [character.owner for character in initiative.must_be_asked(action, fight) if character.owner]
