from typing import Literal

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.combat.cards import vision_set
from cogs.combat.cog import Sight
from cogs.combat.field import offer_to_take_back
from cogs.initiative import cards, npc_panel  # noqa: F401 - importing the panel registers its presses
from cogs.initiative.presses import (
    BeginRound,
    EndFight,
    EndTurn,
    EndWonFight,
    InitiativeForm,
    RollInitiative,
    TrackerPage,
)
from cogs.initiative.roll_answers import show_rolls
from cogs.initiative.tracker import tracker
from cogs.loot.fight_end_cards import fight_over
from cogs.parts.options import CHARACTER, EFFECTS, ROLL_OPTIONS, Dice, Modifier, Note, Typed, offer_cast
from play import cast, reserve
from play.action import Action
from play.combat import circumstances, fights, initiative
from play.combat.placing import COVERS, Spot
from play.combat.seating import MOST_COMBATANTS
from play.loot import fight_end
from play.reading.typed import read_pool
from play.refusal import Refusal
from play.rolling.roller import PLAIN, RollOptions
from play.rounds import turns
from play.rounds.paper import MOST_WOUNDS
from play.words import N_
from rules.attack import Vision
from rules.field import FURTHEST
from rules.fight import HIGHEST_EGO_LIMIT, MOST_EGO

Metres = Range[int, 0, FURTHEST]
Cover = Literal["partial", "full"]


def _unseated(action: Action, typed: str, filled: Namespace) -> Suggestions:
    seated = {character.id for character in cast.combatants(action)}
    sheets = [who for who in cast.visible(action) if not who.extra and (who.npc or who.id not in seated)]
    return offer_cast(action, typed, sheets + reserve.sheets(action) if action.is_gm else [])


def _seated(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, cast.seen_combatants(action))


def _seated_npcs(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, [character for character in cast.seen_combatants(action) if character.npc])


_INTRODUCTION = N_(
    "A GM makes a foe with `/npc add name:Raider traits:Initiative 5, Melee 6, Ego 6, Flesh Wounds 8, Trauma 4, "
    "Club`, and types `/initiative start who:players, 3 Raider`. Players press *Roll* and the GM presses *Begin*. "
    "From then on, the buttons run the fight."
)


class Initiative(commands.Cog, name=N_("Initiative"), description=_INTRODUCTION):
    """The commands that run a fight: who is in it, initiative, and turns."""

    group = app_commands.Group(name="initiative", description=N_("Run a fight"))

    @group.command(description=N_("GM: start a fight, with a pinned tracker"))
    @options(
        who=Option(N_("Such as: players, 3 Marauder. The whole party, unless you name some"), _unseated),
        surprised=Option(N_("Who spends no Ego in round 1: names, players or NPCs"), _unseated),
        distance=N_("Metres between the players and the NPCs"),
        cover=N_("The cover that the NPCs have"),
    )
    async def start(
        self,
        interaction: Interaction,
        who: Typed | None = None,
        distance: Metres | None = None,
        surprised: Typed | None = None,
        cover: Cover | None = None,
    ) -> None:
        async with act(interaction) as action:
            fight = action.live = fights.start(action, who, surprised, Spot(distance, COVERS.get(cover or "")))
            action.reply(cards.started, action, fight)
            action.ask_for_preset()

    @group.command(description=N_("GM: seat NPCs or latecomers"))
    @options(
        who=Option(N_("Such as: Marauder, or: 2 Dog, Colton"), _unseated),
        count=N_("How many numbered copies of an NPC"),
        surprised=N_("They spend no Ego this round"),
        hidden=N_("Keep them off the tracker until they roll in the open, or you reveal them"),
        dice=N_("The initiative pool of an NPC that has no sheet"),
        wounds=N_("The damage at which an NPC with no sheet drops"),
        distance=N_("Metres from the other side's foremost"),
        cover=N_("The cover that they have"),
    )
    async def add(
        self,
        interaction: Interaction,
        who: Typed,
        count: Range[int, 1, MOST_COMBATANTS] | None = None,
        distance: Metres | None = None,
        cover: Cover | None = None,
        surprised: bool = False,
        hidden: bool = False,
        dice: Dice | None = None,
        wounds: Range[int, 1, MOST_WOUNDS] | None = None,
    ) -> None:
        async with act(interaction) as action:
            spot = Spot(distance, COVERS.get(cover or ""))
            joined = fights.add(action, who, count, dice, surprised, hidden, wounds=wounds or 0, spot=spot)
            action.reply(cards.joined, action, joined)

    @group.command(description=N_("Roll initiative for this round, and join the fight"))
    @options(
        ego=N_("Ego to spend: that many more dice now and on your first action"),
        dice=N_("Your PSY+Reaction, if you have no sheet here"),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def roll(
        self,
        interaction: Interaction,
        ego: Range[int, 0, HIGHEST_EGO_LIMIT] | None = None,
        modifier: Modifier = 0,
        character: Typed | None = None,
        note: Note | None = None,
        dice: Dice | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            made = fights.roll_initiative(
                action,
                character,
                ego,
                dice,
                RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects),
            )
            await show_rolls(action, made)

    @group.command(description=N_("GM: set the Ego that NPCs spend on initiative"))
    @options(
        who=Option(N_("Names, such as Marauder for all its copies, or NPCs"), _seated_npcs),
        ego=N_("Ego for each of them"),
        every_round=N_("Keep it up every round, not only on the next roll"),
    )
    async def ego(
        self, interaction: Interaction, who: Typed, ego: Range[int, 0, MOST_EGO], every_round: bool = False
    ) -> None:
        async with act(interaction) as action:
            action.reply(
                cards.ego_ordered, fights.order_ego(action, who, ego, every_round=every_round), ego, every_round
            )

    @group.command(description=N_("GM: roll for NPCs and anyone missing, and call the first turn"))
    @options(**ROLL_OPTIONS)
    async def begin(
        self, interaction: Interaction, modifier: Modifier = 0, note: Note | None = None, faces: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            initiative.begin(action, RollOptions(modifier=modifier, note=note, faces=faces))

    @group.command(description=N_("End the turn and call the next"))
    @options(character=Option(N_("Whose turn to end, when several share it"), _seated))
    async def next(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.turn_ended, action, turns.end_turn(action, character))
            offer_to_take_back(action)

    @group.command(description=N_("Show the tracker to you alone; a GM also sees the NPCs' figures"))
    @options(bring_down=N_("Move the pinned tracker to the bottom of the channel instead"))
    async def status(self, interaction: Interaction, bring_down: bool = False) -> None:
        async with look(interaction) as action:
            if bring_down:
                fight = action.live = turns.require_fight(action)
                action.reply(tracker, action, fight)
            else:
                _show_tracker(action, None)

    @group.command(description=N_("GM: put hidden combatants on the tracker"))
    @options(who=Option(N_("By default all of them"), _seated_npcs))
    async def reveal(self, interaction: Interaction, who: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.revealed, fights.reveal(action, who))

    @group.command(description=N_("GM: take combatants out of the fight"))
    @options(who=Option(N_("Names, such as Marauder 2, or Marauder for all its copies"), _seated))
    async def remove(self, interaction: Interaction, who: Typed) -> None:
        async with act(interaction) as action:
            action.reply(cards.left, fight_end.remove_from_fight(action, who))

    @group.command(description=N_("GM: set how well everyone sees in this fight"))
    @options(light=N_("Attacks lose 1 die in fog, 2 in moonlight and 4 in darkness"))
    async def vision(self, interaction: Interaction, light: Sight) -> None:
        async with act(interaction) as action:
            action.reply(vision_set, circumstances.set_vision(action, Vision[light.upper()]))

    @group.command(description=N_("GM: end the fight"))
    async def end(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            action.reply(fight_over, fight_end.end_fight(action))


@on(RollInitiative)
async def roll_initiative(interaction: Interaction, press: RollInitiative) -> None:
    """Roll initiative with the button's Ego. A player with no character is first asked for their pool."""
    async with act(interaction) as action:
        initiative.require_round(action, press.round)
        if press.character or cast.default_character(action, whoever_is_up=False) or action.is_gm:
            await show_rolls(
                action,
                fights.roll_initiative(action, press.character or None, press.ego, None, PLAIN),
                interaction.message,
            )
        else:
            action.ask(InitiativeForm(press.round, press.ego))


@on(InitiativeForm)
async def join_with_pool(interaction: Interaction, form: InitiativeForm) -> None:
    """Join the fight and roll initiative with the pool that was entered."""
    async with act(interaction) as action:
        initiative.require_round(action, form.round)
        dice = read_pool(entered(interaction, "dice"))
        await show_rolls(action, fights.roll_initiative(action, None, form.ego, dice, PLAIN), interaction.message)


@on(BeginRound)
async def begin_round(interaction: Interaction, press: BeginRound) -> None:
    """Begin the round that the button belongs to."""
    async with act(interaction) as action:
        initiative.begin(action, token=press.round)


@on(EndTurn)
async def end_turn(interaction: Interaction, press: EndTurn) -> None:
    """End the turn that the button belongs to."""
    async with act(interaction) as action:
        action.reply(cards.turn_ended, action, turns.end_turn(action, press.character or None, press.turn))
        offer_to_take_back(action)


async def end_by_button(interaction: Interaction, press: EndFight | EndWonFight) -> None:
    """End the fight, unless the button is of an earlier fight or, if it is a round's, of an earlier round."""
    async with act(interaction) as action:
        if isinstance(press, EndWonFight):
            initiative.require_round(action, press.round)
        elif not (action.fight and action.fight.id == press.fight):
            raise Refusal("That fight is over.")
        action.reply(fight_over, fight_end.end_fight(action))


on(EndFight)(end_by_button)
on(EndWonFight)(end_by_button)


@on(TrackerPage)
async def turn_tracker(interaction: Interaction, press: TrackerPage) -> None:
    """Show a page of the tracker, privately."""
    async with look(interaction) as action:
        _show_tracker(action, None if press.page < 0 else press.page)


def _show_tracker(action: UserAction, page: int | None) -> None:
    action.turn_page(tracker, action, turns.require_fight(action), page)
