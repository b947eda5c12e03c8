from typing import Literal

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.press import on
from cogs.boundary.sitting import Sitting, act, look
from cogs.combat import cards, choices
from cogs.combat.presses import (
    AttackForm,
    AttackTarget,
    ChooseAction,
    ChooseAttack,
    Defend,
    DefendForm,
    SettleAsPassive,
    TakeAction,
    TakeFreeAttack,
)
from cogs.options import CHARACTER, EFFECTS, ROLL_OPTIONS, Dice, Modifier, Note, Typed, offer_cast, offer_names
from cogs.steps import step_of
from play import cast
from play.belongings import armoury, weapons
from play.combat import actions, attacks, defenses, turns
from play.combat.actions import Act, Details
from play.combat.attacks import Assault, Plan
from play.combat.defenses import Reply
from play.reading.typed import read_pool
from play.rolls.open_rolls import NeedsPool
from play.rolls.rolling import RollOptions
from play.scene import Scene
from play.words import N_
from rules.attack import FULL_COVER, PARTIAL_COVER
from rules.character import Defense

Metres = Range[int, 0, 99_999]

_COVERS = {"partial": PARTIAL_COVER, "full": FULL_COVER, "none": 0}


def _targets(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(scene, typed, attacks.possible_targets(scene, cast.acting(scene, filled.character)))


def _weapons(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    character = cast.acting(scene, filled.character)
    items = armoury.catalogue(scene).values() if character.on_paper else weapons.held(character)
    return offer_names(typed, [item.name for item in items if item.weapon])


WEAPON = Option(N_("By default the one you used last, or your newest"), _weapons)
END_TURN = N_("End your turn with it, and keep any actions left for defense")
PAPER_POOL = N_("The whole pool, if you have no sheet here")


_INTRODUCTION = N_(
    "On your turn, press *Attack* and a target. A player who is hit is asked to dodge or block, which costs an "
    "action, and the bot marks the wounds. NPCs take every hit until a GM types `/defend how:ask standing:True` for"
    " them."
)


class Combat(commands.Cog, name=N_("Combat"), description=_INTRODUCTION):
    @app_commands.command(description=N_("Attack; the bot works out defense, damage and wounds"))
    @options(
        target=Option(N_("Whom. Several, with commas, where the weapon allows"), _targets),
        weapon=WEAPON,
        distance=N_("In metres; by default as last time, or else close"),
        defense=N_("Added to the target's Passive Defense; by default as last time"),
        rounds=N_("Rounds to fire in a salvo, or 2 for both barrels"),
        cut=N_("Trade triggers for damage with a Cutting weapon (the default)"),
        end_turn=END_TURN,
        dice=PAPER_POOL,
        damage=N_("The damage, if you have no sheet here"),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def attack(
        self,
        interaction: Interaction,
        target: Typed,
        weapon: Typed | None = None,
        distance: Metres | None = None,
        defense: Range[int, -20, 20] | None = None,
        rounds: Range[int, 1, 100] = 1,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        cut: bool = True,
        dice: Dice | None = None,
        damage: Typed | None = None,
        end_turn: bool = False,
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            plan = Plan(target, weapon, distance, defense, rounds, cut, dice, damage)
            assault = attacks.attack(scene, character, plan, RollOptions(modifier, note, faces, effects))
            if end_turn and not assault.free:
                turns.end_turn_if_up(scene, assault.attacker)
            _tell(scene, assault)

    @app_commands.command(description=N_("Answer an attack, or set a standing answer"))
    @options(
        how=N_("Dodge and block cost an action. Ask is a standing answer only"),
        standing=N_("Answer every attack this way from now on"),
        weapon=Option(N_("What to block with; by default the best"), _weapons),
        dice=PAPER_POOL,
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def defend(
        self,
        interaction: Interaction,
        how: Literal["dodge", "block", "passive", "ask"],
        standing: bool = False,
        weapon: Typed | None = None,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        dice: Dice | None = None,
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            if standing or how == "ask":
                scene.reply(cards.standing, scene, defenses.set_standing(scene, character, Defense(how)))
            else:
                reply = Reply(Defense(how), RollOptions(modifier, note, faces, effects), weapon, dice)
                scene.reply(
                    cards.defended, scene, defenses.defend(scene, defenses.waiting_for(scene, character), reply)
                )

    @app_commands.command(name="act", description=N_("Spend an action on something that needs no roll"))
    @options(
        what=N_("Ready also draws a weapon or clears a jam"),
        cover=N_("How much cover; by default partial"),
        distance=N_("Metres moved, where the table's rules ask"),
        weapon=Option(N_("What to reload or ready"), _weapons),
        note=N_("What you do"),
        end_turn=END_TURN,
        character=CHARACTER,
    )
    async def take_action(
        self,
        interaction: Interaction,
        what: Literal["move", "run", "aim", "reload", "ready", "cover", "other"],
        cover: Literal["partial", "full", "none"] = "partial",
        distance: Metres | None = None,
        weapon: Typed | None = None,
        note: Note | None = None,
        end_turn: bool = False,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            done = actions.act(scene, character, Act(what), Details(weapon, distance, _COVERS[cover], note))
            if end_turn:
                turns.end_turn_if_up(scene, done.character)
            scene.reply(cards.acted, scene, done)


@on(ChooseAttack)
async def choose_attack(interaction: Interaction, press: ChooseAttack) -> None:
    async with look(interaction) as scene:
        attacker = turns.require_step(scene, press.character, press.turn, press.actions_left)
        if attacker.on_paper:
            usual = attacks.possible_targets(scene, attacker)
            scene.ask(AttackForm(*step_of(scene, attacker)), {"target": usual[0].name if usual else ""})
        else:
            scene.turn_page(choices.choose_attack, scene, attacker, press)


@on(AttackTarget)
async def attack_target(interaction: Interaction, press: AttackTarget) -> None:
    async with act(interaction) as scene:
        turns.require_step(scene, press.character, press.turn, press.actions_left)
        target = press.target or int(entered(interaction))
        if press.mob:
            for assault in attacks.attack_as_a_mob(scene, press.character, target, press.weapon, press.distance):
                _tell(scene, assault, in_a_mob=True)
        else:
            _tell(scene, attacks.attack(scene, press.character, Plan(target, press.weapon, press.distance)))


@on(AttackForm)
async def attack_by_form(interaction: Interaction, form: AttackForm) -> None:
    async with act(interaction) as scene:
        turns.require_step(scene, form.character, form.turn, form.actions_left)
        target, dice, damage = (entered(interaction, key) for key in ("target", "dice", "damage"))
        named = armoury.known(scene, damage)
        plan = Plan(target, damage if named else None, dice=read_pool(dice), damage=None if named else damage)
        _tell(scene, attacks.attack(scene, form.character, plan))


@on(TakeFreeAttack)
async def free_attack(interaction: Interaction, press: TakeFreeAttack) -> None:
    async with act(interaction) as scene:
        _tell(scene, attacks.free_attack(scene, press.offer, int(entered(interaction)) if press.menu else None))


@on(Defend)
async def defend(interaction: Interaction, press: Defend) -> None:
    async with act(interaction) as scene:
        try:
            outcome = defenses.defend(scene, defenses.still_waiting(scene, press.attack), Reply(Defense(press.how)))
            scene.reply(cards.defended, scene, outcome)
        except NeedsPool:
            scene.ask(DefendForm(press.attack, press.how))


@on(DefendForm)
async def defend_by_form(interaction: Interaction, form: DefendForm) -> None:
    async with act(interaction) as scene:
        reply = Reply(Defense(form.how), dice=read_pool(entered(interaction, "dice")))
        scene.reply(cards.defended, scene, defenses.defend(scene, defenses.still_waiting(scene, form.attack), reply))


@on(SettleAsPassive)
async def settle_as_passive(interaction: Interaction, press: SettleAsPassive) -> None:
    async with act(interaction) as scene:
        for outcome in defenses.settle_all_as_passive(scene, press.turn):
            scene.reply(cards.defended, scene, outcome)


@on(ChooseAction)
async def choose_action(interaction: Interaction, step: ChooseAction) -> None:
    async with look(interaction) as scene:
        character = turns.require_step(scene, step.character, step.turn, step.actions_left)
        scene.reply(choices.choose_action, scene, character, private=True)


@on(TakeAction)
async def take_action(interaction: Interaction, press: TakeAction) -> None:
    async with act(interaction) as scene:
        turns.require_step(scene, press.character, press.turn, press.actions_left)
        scene.reply(
            cards.acted,
            scene,
            actions.act(scene, press.character, Act(press.what), Details(press.weapon or None, cover=press.cover)),
        )


def _tell(scene: Sitting, assault: Assault, *, in_a_mob: bool = False) -> None:
    scene.reply(cards.attack, scene, assault, in_a_mob)
    for outcome in assault.outcomes:
        if outcome.waiting:
            named = assault.attacker.name if in_a_mob else outcome.target.name if assault.outcomes[1:] else ""
            scene.reply(cards.call_to_defend, scene, outcome.waiting, named)
    if assault.attacker.npc and cards.weapon_news(scene, assault):
        scene.reply(cards.behind_the_screen, scene, assault, private=True)
