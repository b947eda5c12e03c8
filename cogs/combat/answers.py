"""Answering the buttons, menus and forms of attacks, defenses and other actions."""

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.combat import action_cards, calls, cards, field_cards, manners, picker
from cogs.combat.field import offer_to_take_back
from cogs.combat.presses import (
    AttackForm,
    AttackTarget,
    ChooseAction,
    ChooseAttack,
    Defend,
    DefendForm,
    DescribeAttack,
    DescribedAttack,
    PickTarget,
    SettleAsPassive,
    TakeAction,
    TakeFreeAttack,
)
from cogs.parts.turn_steps import step_of
from play import cast
from play.belongings import weapons
from play.combat import actions, attacks, charges, defenses, outlook, targeting
from play.combat.actions import Details
from play.combat.attacks import Plan
from play.combat.charges import Charge
from play.combat.defenses import Reply
from play.reading.typed import read_modifier, read_pool
from play.rolling.roller import PLAIN, RollOptions
from play.rolls.open_rolls import NeedsPool
from play.rounds import paper, turns
from rules.character import Defense
from rules.effect import Purpose
from rules.outcomes import Act, Assault


@on(ChooseAttack)
async def choose_attack(interaction: Interaction, press: ChooseAttack) -> None:
    """Show the targets and weapons to choose from or, for someone with no sheet, open a form."""
    async with look(interaction) as action:
        attacker = turns.require_step(action, press.character, press.turn, press.actions_left)
        if attacker.on_paper:
            usual = targeting.possible_targets(action, attacker)
            filled = {
                "target": usual[0].name if usual else "",
                "damage": turns.require_actor(action, attacker).typed_damage,
            }
            action.ask(
                AttackForm(*step_of(action, attacker)), filled | paper.defaults(action, attacker.id, Purpose.ATTACK)
            )
        else:
            if press.menu:
                press = picker.after_choice(press, entered(interaction))
            action.turn_page(picker.choose_attack, action, attacker, press)


@on(AttackTarget)
async def attack_target(interaction: Interaction, press: AttackTarget) -> None:
    """Attack from a button that is not the picker's, as the one that repeats an attack."""
    async with act(interaction) as action:
        calls.go_on_in_turn_call(action, interaction.message)
        _attack_as_picked(action, press, press.target or int(entered(interaction)))


@on(PickTarget)
async def pick_target(interaction: Interaction, press: PickTarget) -> None:
    """Attack the chosen target, alone or with the whole mob. A button has said if that takes a move; a menu has not."""
    async with act(interaction) as action:
        calls.go_on_in_turn_call(action, interaction.message)
        target, options = press.target or int(entered(interaction)), RollOptions(modifier=press.modifier)
        _attack_as_picked(action, press, target, options, press.ticked, agreed=bool(press.target))


@on(DescribeAttack)
async def describe_attack(interaction: Interaction, press: DescribeAttack) -> None:
    """Open the form for an attack with prose, filled in with the likeliest target."""
    async with look(interaction) as action:
        attacker = turns.require_step(action, press.character, press.turn, press.actions_left)
        step, usual = step_of(action, attacker), targeting.possible_targets(action, attacker)
        form = DescribedAttack(*step, press.weapon, press.distance, press.mob, press.manner, press.ticked)
        action.ask(form, {"target": usual[0].name if usual else "", "modifier": str(press.modifier or "")})


@on(DescribedAttack)
async def attack_as_described(interaction: Interaction, form: DescribedAttack) -> None:
    """Attack with the picker's choices and what was entered."""
    async with act(interaction) as action:
        target, note, modifier = (entered(interaction, key).strip() for key in ("target", "note", "modifier"))
        options = RollOptions(modifier=read_modifier(modifier) if modifier else 0, note=note or None)
        _attack_as_picked(action, form, cast.anyone(action, target).id if form.mob else target, options, form.ticked)


@on(AttackForm)
async def attack_by_form(interaction: Interaction, form: AttackForm) -> None:
    """Attack with the pool and damage that someone with no sheet has entered."""
    async with act(interaction) as action:
        turns.require_step(action, form.character, form.turn, form.actions_left)
        target, dice, damage = (entered(interaction, key) for key in ("target", "dice", "damage"))
        plan = attacks.with_damage(action, Plan(target, dice=read_pool(dice)), damage)
        tell_charge(action, charges.attack(action, form.character, plan))


@on(TakeFreeAttack)
async def free_attack(interaction: Interaction, press: TakeFreeAttack) -> None:
    """Take a free attack, on the same target or the one chosen from the menu."""
    async with act(interaction) as action:
        tell_attack(action, attacks.free_attack(action, press.offer, int(entered(interaction)) if press.menu else None))


@on(Defend)
async def defend(interaction: Interaction, press: Defend) -> None:
    """Answer an attack. Someone with no sheet is first asked for their pool."""
    async with act(interaction) as action:
        attack, how = defenses.still_waiting(action, press.attack), Defense(press.how)
        try:
            calls.defend(action, interaction.message, attack, Reply(how))
        except NeedsPool:
            filled = paper.defaults(action, attack.target.character, paper.purpose_of(attack, how))
            action.ask(DefendForm(press.attack, press.how), filled)


@on(DefendForm)
async def defend_by_form(interaction: Interaction, form: DefendForm) -> None:
    """Answer an attack with the pool that was entered."""
    async with act(interaction) as action:
        reply = Reply(Defense(form.how), dice=read_pool(entered(interaction, "dice")))
        calls.defend(action, interaction.message, defenses.still_waiting(action, form.attack), reply)


@on(SettleAsPassive)
async def settle_as_passive(interaction: Interaction, press: SettleAsPassive) -> None:
    """Let all the attacks that hold up the round hit."""
    async with act(interaction) as action:
        for outcome in defenses.settle_all_as_passive(action, press.turn):
            action.reply(cards.defended, action, outcome)


@on(ChooseAction)
async def choose_action(interaction: Interaction, step: ChooseAction) -> None:
    """Show the actions that need no roll, privately."""
    async with look(interaction) as action:
        character = turns.require_step(action, step.character, step.turn, step.actions_left)
        action.reply(action_cards.choose_action, action, character, private=True)


@on(TakeAction)
async def take_action(interaction: Interaction, press: TakeAction) -> None:
    """Take the action that was chosen."""
    async with act(interaction) as action:
        turns.require_step(action, press.character, press.turn, press.actions_left)
        action.reply(
            action_cards.acted,
            action,
            actions.act(action, press.character, Act(press.what), Details(press.weapon or None, cover=press.cover)),
        )
        offer_to_take_back(action)


def _attack_as_picked(
    action: UserAction,
    press: AttackTarget | DescribedAttack,
    target: int | str,
    options: RollOptions = PLAIN,
    ticked: str = "",
    *,
    agreed: bool = False,
) -> None:
    attacker = turns.require_step(action, press.character, press.turn, press.actions_left)
    plan = Plan(target, press.weapon, press.distance, manner=manners.unpacked(press.manner))
    if press.mob:
        for charge in charges.as_a_mob(action, attacker.id, plan, options):
            tell_charge(action, charge, in_a_mob=True)
        return
    if ticked:
        item = weapons.chosen(attacker, None, press.weapon)
        outlook.decide(action, attacker, item, [tick == "1" for tick in ticked])
    tell_charge(action, charges.attack(action, attacker.id, plan, options, agreed=agreed))


def tell_charge(action: UserAction, charge: Charge, *, in_a_mob: bool = False) -> None:
    """Reply with a move, an attack, or both."""
    if charge.moved:
        action.reply(field_cards.moved, action, charge.moved, charge.assault is None)
    if charge.assault:
        tell_attack(action, charge.assault, in_a_mob=in_a_mob)
    else:
        offer_to_take_back(action)


def tell_attack(action: UserAction, assault: Assault, *, in_a_mob: bool = False) -> None:
    """Reply with an attack's card, and call whoever must defend."""
    action.reply(cards.attack, action, assault, in_a_mob)
    for outcome in assault.outcomes:
        if outcome.waiting:
            named = assault.attacker.name if in_a_mob else outcome.target.name if assault.outcomes[1:] else ""
            action.reply(cards.call_to_defend, action, outcome.waiting, named)
    if assault.attacker.npc and cards.weapon_news(action, assault):
        action.reply(cards.weapon_for_the_gm, action, assault, private=True)
