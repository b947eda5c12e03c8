"""When each kind of button is spent, so that it is greyed out. A kind that is not named here never is."""

from cogs.boundary.controls import Uses, is_spent, uses_up
from cogs.characters.building.presses import FinishBuild, NameForm, TakeReadyMade
from cogs.characters.presses import TakeRank
from cogs.combat.field_presses import TakeBack
from cogs.combat.presses import Defend, SettleAsPassive, TakeFreeAttack
from cogs.complex.presses import Contribute, ContributeSkill, NextComplexRound
from cogs.effects.presses import PickTarget
from cogs.initiative.presses import BeginRound, EndTurn, EndWonFight, NpcPanel, NpcsAct, OrderNpc, RollInitiative
from cogs.log.presses import Redo
from cogs.mutagenesis.presses import AnswerBlast, AnswerHit, ChooseModels, Join, MakeAttack, NextPhase
from cogs.open_rolls.presses import AnswerRoll, CancelRoll, RollTheRest
from cogs.parts.roll_presses import Reveal
from cogs.parts.turn_steps import TurnStep
from cogs.privacy import EraseMine
from cogs.table.presses import ChoosePreset, DeleteTable
from play.action import Action
from play.mutagenesis import field
from play.rolls import open_rolls
from play.rounds import turns
from play.sheets import promotions
from rules import picks
from rules.attack import FreeAttack
from rules.complex_check import ComplexCheck


@uses_up.register
def _single_use(press: Redo | Reveal | DeleteTable | PickTarget) -> Uses:
    return Uses.ITSELF


@uses_up.register
def _last_choice(press: MakeAttack | FinishBuild | NameForm | ChoosePreset) -> Uses:
    return Uses.ITS_MESSAGE


@uses_up.register
def _ready_made(press: TakeReadyMade) -> Uses:
    return Uses.ITS_MESSAGE if press.build else Uses.NOTHING


@uses_up.register
def _erasure(press: EraseMine) -> Uses:
    return Uses.ITSELF if press.asked_at else Uses.NOTHING


@is_spent.register
def _step(press: TurnStep, action: Action) -> bool:
    if not press.turn:
        return False
    seat = action.seat(press.character)
    acted = seat is not None and seat.actions_left != press.actions_left and not _is_hidden(action, press.character)
    return acted or _turn_is_over(action, press.turn, press.character)


@is_spent.register
def _end_turn(press: EndTurn, action: Action) -> bool:
    return _turn_is_over(action, press.turn, press.character)


@is_spent.register
def _take_back(press: TakeBack, action: Action) -> bool:
    return _turn_is_over(action, press.turn, 0)


@is_spent.register
def _npcs_turn(press: NpcsAct | NpcPanel | OrderNpc, action: Action) -> bool:
    return _turn_is_over(action, press.turn, 0)


@is_spent.register
def _settle(press: SettleAsPassive, action: Action) -> bool:
    return _turn_is_over(action, press.turn, 0) or not turns.waiting_attacks(action)


@is_spent.register
def _round(press: RollInitiative | BeginRound | EndWonFight, action: Action) -> bool:
    fight = action.fight
    return not fight or fight.round_token != press.round or (fight.begun and isinstance(press, BeginRound))


@is_spent.register
def _defense(press: Defend, action: Action) -> bool:
    return _is_closed(action, press.attack)


@is_spent.register
def _open_roll(press: AnswerRoll | RollTheRest | CancelRoll, action: Action) -> bool:
    return _is_closed(action, press.roll)


@is_spent.register
def _free_attack(press: TakeFreeAttack, action: Action) -> bool:
    return press.offer not in action.table.all(FreeAttack)


@is_spent.register
def _complex_check(press: Contribute | ContributeSkill | NextComplexRound, action: Action) -> bool:
    check = action.table.all(ComplexCheck).get(press.check)
    if not check or not check.open:
        return True
    if isinstance(press, NextComplexRound):
        return check.round != press.round
    return check.last_rolls.get(action.user.id, 0) > press.token


@is_spent.register
def _phase(press: Join | NextPhase | ChooseModels | MakeAttack, action: Action) -> bool:
    battle = field.battle_in(action)
    return not battle or battle.token != press.token


@is_spent.register
def _hit(press: AnswerHit, action: Action) -> bool:
    return all(hit.token != press.token for figure in field.figures(action) for hit in figure.hits)


@is_spent.register
def _blast(press: AnswerBlast, action: Action) -> bool:
    return all(blast.token != press.token for figure in field.figures(action) for blast in figure.blasts)


@is_spent.register
def _rank(press: TakeRank, action: Action) -> bool:
    character = action.characters.get(press.character)
    return character is None or not promotions.is_offered(character, press.rank)


@is_spent.register
def _pick(press: PickTarget, action: Action) -> bool:
    character = action.characters.get(press.character)
    return character is None or not any(e.listed == press.listed and picks.to_pick(e) for e in character.effects)


def _turn_is_over(action: Action, token: int, character: int) -> bool:
    fight = action.fight
    if not (fight and fight.begun) or fight.turn_token != token:
        return True
    return bool(character) and character not in fight.up and not _is_hidden(action, character)


def _is_hidden(action: Action, character: int) -> bool:
    """A button that greyed out with a hidden NPC's every step would tell the players of them."""
    return character in action.characters and action.characters[character].hidden


def _is_closed(action: Action, roll_id: int) -> bool:
    return not any((roll := action.table.all(kind).get(roll_id)) and roll.open for kind in open_rolls.KINDS)
