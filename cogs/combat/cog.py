from typing import Literal

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.combat import action_cards, cards, field_cards
from cogs.combat.answers import tell_charge
from cogs.combat.field import offer_to_take_back
from cogs.parts.gear_suggestions import offer as offer_gear
from cogs.parts.options import CHARACTER, EFFECTS, ROLL_OPTIONS, Dice, Modifier, Note, Typed, offer_cast, offer_names
from play import cast, reserve
from play.action import Action
from play.belongings import weapons
from play.cast import To
from play.combat import actions, charges, circumstances, defenses, holding, moves, targeting
from play.combat.actions import Details
from play.combat.attacks import Plan
from play.combat.circumstances import Manner
from play.combat.defenses import Reply
from play.combat.placing import COVERS
from play.combat.standing import set_standing
from play.refusal import Refusal
from play.rolling.roller import RollOptions
from play.rounds import paper, turns
from play.words import N_
from rules.attack import MOST_ALLIES, Aimed, Vision
from rules.character import Defense
from rules.compendium import Section
from rules.field import FURTHEST
from rules.outcomes import Act

Metres = Range[int, 0, FURTHEST]
Sight = Literal["clear", "fog", "moonlight", "darkness"]


def _targets(action: Action, typed: str, filled: Namespace) -> Suggestions:
    targets = targeting.possible_targets(action, cast.controlled(action, filled.character, To.ACT))
    return offer_cast(action, typed, targets if action.fight else targets + reserve.offered(action, typed))


def _weapons(action: Action, typed: str, filled: Namespace) -> Suggestions:
    character = cast.controlled(action, filled.character, To.ACT)
    if character.on_paper:
        return offer_gear(action, typed, [Section.WEAPONS])
    return offer_names(typed, [item.name for item in weapons.held(character)])


WEAPON = Option(N_("By default the one you used last, or your newest"), _weapons)
END_TURN = N_("End your turn with it, and keep any actions left for defense")
PAPER_POOL = N_("The whole pool, if you have no sheet here")


_INTRODUCTION = N_(
    "On your turn, press *Attack* and a target. A player who is hit is asked to dodge or block, which costs an "
    "action, and the bot marks the wounds. NPCs take every hit until a GM types `/defend how:ask standing:True` for"
    " them."
)


class Combat(commands.Cog, name=N_("Combat"), description=_INTRODUCTION):
    """The commands to attack, to defend, and to take an action that needs no roll."""

    @app_commands.command(description=N_("Attack; the bot works out defense, damage and wounds"))
    @options(
        target=Option(N_("Whom. Several, with commas, where the weapon allows"), _targets),
        weapon=WEAPON,
        distance=N_("In metres; by default as on the tracker, or as last time on this target"),
        defense=N_("Added to the target's Passive Defense; by default as last time"),
        rounds=N_("Rounds to fire in a salvo, or 2 for both barrels"),
        aimed=N_("The part of the body to hit: difficulty +1, +2 or +4"),
        vision=N_("For this attack only; by default as the GM has set it for the fight"),
        allies=N_("Allies on the target, +1D each; by default those who fought it up close this round"),
        blast=N_("Each target's metres from where an explosive is aimed, such as 0, 3"),
        special=N_("Whether the target is the enemy that the weapon's Special Damage names"),
        discipline=N_("Turn triggers into missing Ego with Discipline (the default)"),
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
        modifier: Modifier = 0,
        distance: Metres | None = None,
        character: Typed | None = None,
        note: Note | None = None,
        end_turn: bool = False,
        rounds: Range[int, 1, 100] = 1,
        aimed: Literal["half", "quarter", "eighth"] | None = None,
        defense: Range[int, -20, 20] | None = None,
        vision: Sight | None = None,
        allies: Range[int, 0, MOST_ALLIES] | None = None,
        blast: Typed | None = None,
        special: bool | None = None,
        discipline: bool = True,
        cut: bool = True,
        dice: Dice | None = None,
        damage: Typed | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            part, sight = Aimed[(aimed or "whole").upper()], Vision[vision.upper()] if vision else None
            metres = circumstances.read_blast(blast) if blast else ()
            manner = Manner(rounds, part, sight, special, cut, discipline, allies, metres)
            plan = Plan(target, weapon, distance, defense, manner, dice, damage)
            charge = charges.attack(
                action, character, plan, RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            )
            if end_turn and charge.assault and not charge.assault.free:
                turns.end_turn_if_up(action, charge.assault.attacker)
            tell_charge(action, charge)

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
        character: Typed | None = None,
        note: Note | None = None,
        dice: Dice | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            if standing or how == "ask":
                action.reply(cards.standing, action, set_standing(action, character, Defense(how)))
            else:
                attack = defenses.waiting_for(action, character)
                reply = Reply(
                    Defense(how),
                    RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects),
                    weapon,
                    dice or paper.last_pool(action, attack.target.character, paper.purpose_of(attack, Defense(how))),
                )
                action.reply(cards.defended, action, defenses.defend(action, attack, reply))

    @app_commands.command(name="act", description=N_("Spend an action on something that needs no roll"))
    @options(
        what=N_("Ready also draws a weapon or clears a jam"),
        cover=N_("How much cover; by default partial"),
        distance=N_("Metres moved, where the table's rules ask"),
        towards=Option(N_("Whom to move towards, in a fight with distances"), _targets),
        away_from=Option(N_("Whom to move away from, in a fight with distances"), _targets),
        weapon=Option(N_("What to reload or ready"), _weapons),
        note=N_("What you do"),
        end_turn=END_TURN,
        character=CHARACTER,
    )
    async def take_action(
        self,
        interaction: Interaction,
        what: Literal["move", "run", "aim", "reload", "ready", "cover", "hold", "other"],
        cover: Literal["partial", "full", "none"] = "partial",
        distance: Metres | None = None,
        towards: Typed | None = None,
        away_from: Typed | None = None,
        weapon: Typed | None = None,
        note: Note | None = None,
        end_turn: bool = False,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            other = towards or away_from
            if other and (what not in (Act.MOVE, Act.RUN) or (towards and away_from)):
                raise Refusal("`towards` and `away_from` go with a move or a run, one at a time.")
            if what == "hold":
                action.reply(field_cards.held, action, holding.hold(action, character, note))
            elif other:
                action.note, target = note, cast.anyone(action, other, in_sight_only=True)
                moved = moves.move(action, character, target.id, away=not towards, most=distance)
                if end_turn:
                    turns.end_turn_if_up(action, moved.character)
                action.reply(field_cards.moved, action, moved)
            else:
                done = actions.act(action, character, Act(what), Details(weapon, distance, COVERS[cover], note))
                if end_turn:
                    turns.end_turn_if_up(action, done.character)
                action.reply(action_cards.acted, action, done)
            offer_to_take_back(action)
