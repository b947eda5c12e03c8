"""The buttons that a fight offers at each moment."""

from cogs.boundary.card import Button, Row
from cogs.checks.presses import ChooseCheck
from cogs.combat import field_cards
from cogs.combat.cards import settle_button
from cogs.combat.presses import AttackTarget, ChooseAction, ChooseAttack, PickTarget
from cogs.complex.cards import contribute_button
from cogs.initiative.presses import BeginRound, EndTurn, EndWonFight, NpcPanel, NpcsAct, RollInitiative, TrackerPage
from cogs.odds.presses import EgoOdds
from cogs.recovery.hazards import rescue_rows
from play.action import Action
from play.belongings import weapons
from play.combat import blasts, charges, initiative, moves
from play.rolling.ego import highest_ego_limit
from play.rounds import complex_rounds, turns
from play.words import _
from rules import field
from rules.character import Character
from rules.fight import UNSTATED, Combatant, Fight

_PLAYERS_WITH_A_ROW = 2
_MOST_END_BUTTONS = 10


def roll_buttons(action: Action, fight: Fight, character: Character | None = None) -> list[Button]:
    """Buttons to roll initiative with as much Ego as may be spent: for whoever presses them, or for one character."""
    players = (
        [character] if character else [action.characters[s.id] for s in fight.combatants if not (s.npc or s.rolled)]
    )
    whose = character.id if character else 0
    label = _("Roll for {name}").format(name=character.name) if character else _("Roll")
    egos = [
        Button(_("+{n} Ego").format(n=ego), RollInitiative(fight.round_token, ego, whose))
        for ego in range(1, highest_ego_limit(action, players) + 1)
    ]
    return [Button(label, RollInitiative(fight.round_token, 0, whose), main=True), *egos]


def round_rows(action: Action, fight: Fight) -> list[Row]:
    """The buttons of a round that waits for initiative."""
    roll = roll_buttons(action, fight)
    if initiative.may_be_over(action, fight):
        return [begin_row(action, fight), [button._replace(main=False) for button in roll]]
    return [roll, [Button(_("Begin (GM)"), BeginRound(fight.round_token)), Button(_("Odds"), EgoOdds())]]


def begin_row(action: Action, fight: Fight) -> list[Button]:
    """The buttons of a round that waits for the GM alone."""
    end = end_fight_buttons(action, fight) if initiative.may_be_over(action, fight) else []
    return [*end, Button(_("Begin (GM)"), BeginRound(fight.round_token), main=not end)]


def end_fight_buttons(action: Action, fight: Fight) -> list[Button]:
    """The button that ends the fight, if its NPCs are out of action."""
    if not initiative.foes_are_down(action, fight):
        return []
    return [Button(_("End the fight (GM)"), EndWonFight(fight.round_token), main=True)]


def turn_rows(action: Action, fight: Fight, *, defense_first: bool = False) -> list[Row]:
    """The buttons of those who have the turn or, if nobody has, the GM's button that settles open attacks.

    `defense_first` leaves out the row of a player who has an attack to answer.
    """
    if not fight.up:
        return [[settle_button(fight)]]
    return [*_action_rows(action, fight, defense_first), *rescue_rows(action, fight)]


def _action_rows(action: Action, fight: Fight, defense_first: bool) -> list[Row]:
    characters = action.characters
    up = [(seat, characters[seat.id]) for seat in fight.seats_up]
    up.sort(key=lambda seated: (not seated[1].can_act, seated[1].hidden, not seated[0].actions_left))
    several = len(up) > 1 and not up[1][1].hidden
    # Beside someone else's call to defend, too, a button must say whose it is.
    waiting = turns.waiting_attacks(action)
    named = several or bool(waiting)
    if up[0][0].npc:
        *actions, end = _row(action, fight, *up[0], named=named)
        for_all = EndTurn(fight.turn_token)
        together = [
            *([] if up[0][1].hidden else [Button(_("NPCs act (GM)"), NpcsAct(fight.turn_token), main=True)]),
            Button(_("Plan (GM)"), NpcPanel(fight.turn_token)),
        ]
        actions = [button._replace(main=False) for button in actions]
        if several:
            return [[*together, Button(_("End all their turns"), for_all)], [*actions, end]]
        # Turns that ended one by one would count out the hidden.
        who = [Button(_("Who is up? (GM)"), TrackerPage(-1))] if up[0][1].hidden else []
        return [[*together, *who], [*actions, end._replace(press=for_all)]]
    if len(up) > _PLAYERS_WITH_A_ROW:
        ends = [_end(fight, character, named=True) for __, character in up[:_MOST_END_BUTTONS]]
        return [_actions((0, fight.turn_token, 0)), ends]
    if defense_first and waiting:
        attacked = {attack.target.character for attack in waiting}
        up = [(seat, who) for seat, who in up if who.id not in attacked]
    return [_row(action, fight, seat, who, named=named) for seat, who in up]


def contribute_rows(action: Action, fight: Fight) -> list[Row]:
    """A button for each of the newest complex checks that are open here, to spend an action on it."""
    character = fight.up[0] if len(fight.up) == 1 else 0
    checks = complex_rounds.open_here(action)
    return [[contribute_button(check, named=True, character=character) for check in checks[-5:]]] if checks else []


def tracker_rows(action: Action, fight: Fight) -> list[Row]:
    """The buttons for wherever the fight stands, and those to roll initiative if a player has yet to."""
    if not fight.begun:
        return round_rows(action, fight)
    latecomers = any(not character.npc for character in initiative.yet_to_roll(action, fight))
    return [*turn_rows(action, fight), *([roll_buttons(action, fight)] if latecomers else [])]


def _row(action: Action, fight: Fight, seat: Combatant, character: Character, *, named: bool) -> list[Button]:
    end = _end(fight, character, named=named)
    if not seat.actions_left:
        return [end._replace(main=True)]
    step = (seat.id, fight.turn_token, seat.actions_left)
    buttons = _actions(step)
    if likeliest := _likeliest_step(action, fight, seat, character):
        buttons.insert(1, likeliest)
    return [*([_for(character, button) for button in buttons] if named else buttons), end]


def _likeliest_step(action: Action, fight: Fight, seat: Combatant, character: Character) -> Button | None:
    """The last attack again or else, for a player on the field, a step against the nearest foe."""
    step, last = (seat.id, fight.turn_token, seat.actions_left), seat.last_attack
    on_field = not seat.npc and seat.at is not None
    target = action.characters.get(last.target) if last and not character.on_paper else None
    if last and target and target.name and target.can_act and (theirs := fight.seat(target.id)):
        used = [item for item in weapons.held(character) if item.id == last.weapon] if on_field else []
        short = used and last.distance == UNSTATED and field.gap(used[0], field.distance(seat, theirs))
        if not (short or (used and blasts.friends_at_risk(action, character, used[0], target))):
            again = _("Attack {name} again").format(name=target.name)
            return Button(again, AttackTarget(*step, last.weapon, last.distance, target.id))
    return _against_the_nearest(action, seat, character, step) if on_field and not character.on_paper else None


def _against_the_nearest(
    action: Action, seat: Combatant, character: Character, step: tuple[int, int, int]
) -> Button | None:
    """An attack if anyone is in reach, and otherwise a move, with the attack if there is time for both.

    A blast that would reach friends is left to the picker, which warns of it.
    """
    item = weapons.usual(character, seat)
    foe = moves.nearest_foe(action, character, item) or moves.nearest_foe(action, character)
    if foe is None or not foe.name or blasts.friends_at_risk(action, character, item, foe):
        return None
    metres, ready = moves.distance(action, seat.id, foe.id) or 0, not weapons.hindrance(action, seat, item)
    if not (gap := field.gap(item, metres)):
        label = _("Attack {name}").format(name=foe.name)
        return Button(label, AttackTarget(*step, item.id, UNSTATED, foe.id)) if ready else None
    can_move, can_attack = charges.prospect(action, character, seat, gap)
    if can_attack and ready:
        return Button(_("Move and attack {name}").format(name=foe.name), PickTarget(*step, item.id, UNSTATED, foe.id))
    return field_cards.towards(step, foe, metres) if can_move else None


def _actions(step: tuple[int, int, int]) -> list[Button]:
    return [
        Button(_("Attack"), ChooseAttack(*step), main=True),
        Button(_("Check"), ChooseCheck(*step)),
        Button(_("Other action"), ChooseAction(*step)),
    ]


def _end(fight: Fight, character: Character, *, named: bool) -> Button:
    button = Button(_("End turn"), EndTurn(fight.turn_token, character.id))
    return _for(character, button) if named else button


def _for(character: Character, button: Button) -> Button:
    return Button(f"{character.name}: {button.label}", button.press, button.main) if character.name else button
