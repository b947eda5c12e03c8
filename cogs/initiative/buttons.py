"""The buttons that a fight offers at each moment."""

from cogs.boundary.card import Button, Row
from cogs.checks.presses import ChooseCheck
from cogs.combat.presses import AttackTarget, ChooseAction, ChooseAttack, SettleAsPassive
from cogs.complex.cards import contribute_button
from cogs.initiative.presses import BeginRound, EndTurn, RollInitiative
from cogs.odds.presses import EgoOdds
from play.combat import initiative
from play.rolls import complex_rounds
from play.scene import Scene
from play.words import _
from rules.character import Character
from rules.fight import MOST_EGO, Combatant, Fight

_PLAYERS_WITH_A_ROW = 2
_MOST_END_BUTTONS = 10


def roll_buttons(fight: Fight, character: Character | None = None) -> list[Button]:
    """For whoever presses them, or for one character."""
    whose = character.id if character else 0
    label = _("Roll for {name}").format(name=character.name) if character else _("Roll")
    egos = [
        Button(_("+{n} Ego").format(n=ego), RollInitiative(fight.round_token, ego, whose))
        for ego in range(1, MOST_EGO + 1)
    ]
    return [Button(label, RollInitiative(fight.round_token, 0, whose), main=True), *egos]


def round_rows(fight: Fight) -> list[Row]:
    return [roll_buttons(fight), [Button(_("Begin (GM)"), BeginRound(fight.round_token)), Button(_("Odds"), EgoOdds())]]


def turn_rows(scene: Scene, fight: Fight) -> list[Row]:
    if not fight.up:
        return [[Button(_("Settle as passive (GM)"), SettleAsPassive(fight.turn_token))]]
    up = [(seat, scene.characters[seat.id]) for seat in fight.seats_up]
    up.sort(key=lambda seated: (not seated[1].can_act, not seated[0].actions_left))
    several = len(up) > 1
    if up[0][0].npc:
        end_all = Button(_("End turn"), EndTurn(fight.turn_token), main=True)
        own_end = [_end(fight, up[0][1], named=True)._replace(main=False)] if several and not up[0][1].hidden else []
        return [[end_all, *_actions(scene, fight, *up[0], named=several), *own_end]]
    if len(up) > _PLAYERS_WITH_A_ROW:
        own = 0, fight.turn_token
        shared = [
            Button(_("Attack"), ChooseAttack(*own)),
            Button(_("Check"), ChooseCheck(*own)),
            Button(_("Other action"), ChooseAction(*own)),
        ]
        return [shared, [_end(fight, character, named=True) for __, character in up[:_MOST_END_BUTTONS]]]
    return [[_end(fight, who, named=several), *_actions(scene, fight, seat, who, named=several)] for seat, who in up]


def contribute_rows(scene: Scene, fight: Fight) -> list[Row]:
    character = fight.up[0] if len(fight.up) == 1 else 0
    checks = complex_rounds.open_here(scene)
    return [[contribute_button(check, named=True, character=character) for check in checks[-5:]]] if checks else []


def tracker_rows(scene: Scene, fight: Fight) -> list[Row]:
    if not fight.begun:
        return round_rows(fight)
    latecomers = any(not character.npc for character in initiative.yet_to_roll(scene, fight))
    return [*turn_rows(scene, fight), *([roll_buttons(fight)] if latecomers else [])]


def _end(fight: Fight, character: Character, *, named: bool) -> Button:
    return Button(_label(_("End turn"), character, named), EndTurn(fight.turn_token, character.id), main=True)


def _actions(scene: Scene, fight: Fight, seat: Combatant, character: Character, *, named: bool) -> list[Button]:
    if not seat.actions_left:
        return []
    step, last = (seat.id, fight.turn_token, seat.actions_left), seat.last_attack
    buttons = [
        Button(_label(_("Attack"), character, named), ChooseAttack(*step)),
        Button(_label(_("Check"), character, named), ChooseCheck(*step)),
        Button(_label(_("Other action"), character, named), ChooseAction(*step)),
    ]
    target = scene.characters.get(last.target) if last and not character.on_paper else None
    if last and target and target.can_act and fight.seat(target.id):
        again = _label(_("Attack {name} again").format(name=target.name), character, named)
        buttons.insert(0, Button(again, AttackTarget(*step, last.weapon, last.distance, target.id)))
    return buttons


def _label(action: str, character: Character, named: bool) -> str:
    return f"{action}: {character.name}" if named and not character.hidden else action
