from typing import Literal

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.user_action import act
from cogs.parts.options import ANYONE, CHARACTER, DIFFICULTY, EFFECTS, ROLL_OPTIONS, WHO, Modifier, Note, Typed
from cogs.recovery import cards
from play.reading.typed import read_difficulty
from play.refusal import Refusal
from play.rolling.roller import RollOptions
from play.sheets import recovery, spores
from play.words import N_
from rules.character import MOST_SPORES
from rules.gear import Harm
from rules.qualities import Hit
from rules.recovery import Burn
from rules.traits import Track

Points = Range[int, 0, 999]

_TRACKS = {"flesh": Track.FLESH_WOUNDS, "ego": Track.EGO, "trauma": Track.TRAUMA}


FACES = ROLL_OPTIONS["faces"]


_INTRODUCTION = N_(
    "Attacks mark wounds by themselves. `/condition` changes a track by hand, and `/undo` takes a mistake back. "
    "First aid helps each patient once after a fight, so let the best healer roll it."
)


class Recovery(commands.Cog, name=N_("Wounds, rest and spores"), description=_INTRODUCTION):
    """`/damage`, `/heal`, `/rest`, `/spores` and `/burn`."""

    group = app_commands.Group(name="spores", description=N_("Spore Infestation"))

    @app_commands.command(description=N_("Apply damage that no attack dealt: a fall, a fire, a trap"))
    @options(
        amount=N_("The damage before armor"),
        character=WHO,
        to=N_("By default Flesh Wounds, and then Trauma"),
        armor=N_("Whether armor counts; by default only against Flesh Wounds"),
        kind=N_("For armor that is Massive, Bulletproof or Fire Resistant"),
        note=N_("What happened"),
    )
    async def damage(
        self,
        interaction: Interaction,
        amount: Range[int, 1, 999],
        character: Typed | None = None,
        to: Literal["flesh", "ego", "trauma"] = "flesh",
        armor: bool | None = None,
        kind: Literal["plain", "edge", "bullet", "fire"] = "plain",
        note: Note | None = None,
    ) -> None:
        async with act(interaction) as action:
            action.note = note
            hit = Hit(amount, Harm(kind), _TRACKS[to], armor_counts=to == "flesh" if armor is None else armor)
            action.reply(cards.damaged, action, recovery.damage(action, character, hit))

    @app_commands.command(description=N_("First aid or surgery; a GM can also heal by word, or reward a Concept"))
    @options(
        how=N_("By default first aid, or the GM's word if you give amounts"),
        patient=Option(N_("Who is healed; by default you"), ANYONE.suggest),
        flesh=N_("GM: Flesh Wounds to heal"),
        trauma=N_("GM: Trauma to heal"),
        ego=N_("GM: Ego to give back"),
        effects=EFFECTS,
        character=Option(N_("The healer; by default your active character"), CHARACTER.suggest),
        **ROLL_OPTIONS,
    )
    async def heal(
        self,
        interaction: Interaction,
        how: Literal["first aid", "surgery", "word", "concept"] | None = None,
        patient: Typed | None = None,
        flesh: Points = 0,
        trauma: Points = 0,
        ego: Points = 0,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            rolled, points = (
                RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects),
                {Track.FLESH_WOUNDS: flesh, Track.TRAUMA: trauma, Track.EGO: ego},
            )
            if any(points.values()) and how not in (None, "word"):
                raise Refusal("The dice decide how much that heals. Leave out `flesh`, `trauma` and `ego`.")
            if how == "word" or any(points.values()):
                action.reply(cards.healed, recovery.heal_by_word(action, patient or character, points))
            elif how == "concept":
                action.reply(cards.concept_played, action, recovery.play_concept(action, patient or character, rolled))
            elif how == "surgery":
                action.reply(cards.treated, action, recovery.surgery(action, character, patient, rolled), N_("surgery"))
            else:
                action.reply(
                    cards.treated, action, recovery.first_aid(action, character, patient, rolled), N_("first aid")
                )

    @app_commands.command(description=N_("GM: let game time pass, for Ego, wounds and Burn"))
    @options(
        days=N_("By default one, unless you give hours"),
        who=Option(N_("By default every player's active character"), WHO.suggest),
        hours=N_("Hours heal nothing, but Burn wears off"),
    )
    async def rest(
        self,
        interaction: Interaction,
        days: Range[int, 0, 9999] | None = None,
        who: Typed | None = None,
        hours: Points = 0,
    ) -> None:
        async with act(interaction) as action:
            days = int(not hours) if days is None else days
            action.reply(cards.rested, recovery.rest(action, who, days, hours), days, hours)

    @group.command(description=N_("Resist spores with BOD+Toughness"))
    @options(difficulty=DIFFICULTY, character=WHO, effects=EFFECTS, **ROLL_OPTIONS)
    async def expose(
        self,
        interaction: Interaction,
        difficulty: Typed,
        character: Typed | None = None,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            results = spores.expose(
                action,
                character,
                read_difficulty(difficulty),
                RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects),
            )
            action.reply(cards.infested, action, N_("Spore exposure"), results)

    @group.command(description=N_("Add spore points, and roll for any over the maximum"))
    @options(points=N_("How many"), character=WHO, faces=FACES)
    async def add(
        self,
        interaction: Interaction,
        points: Range[int, 1, 20],
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            action.reply(
                cards.infested, action, N_("Spores"), spores.add(action, character, points, RollOptions(faces=faces))
            )

    @group.command(description=N_("Take EX: it removes 1d6 points, but no permanent ones"))
    @options(character=CHARACTER, faces=FACES)
    async def ex(self, interaction: Interaction, character: Typed | None = None, faces: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(
                cards.infested, action, N_("EX"), [spores.take_ex(action, character, RollOptions(faces=faces))]
            )

    @group.command(description=N_("Set the permanent spore points by hand"))
    @options(points=N_("How many"), character=CHARACTER)
    async def permanent(
        self, interaction: Interaction, points: Range[int, 0, MOST_SPORES], character: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            action.reply(
                cards.infested, action, N_("Permanent spores"), [spores.set_permanent(action, character, points)]
            )

    @app_commands.command(description=N_("Take Burn: Ego, spores, and an effect for some hours"))
    @options(
        kind=N_("Which Burn"),
        potency=N_("Weak is 1, and potent is 1d6"),
        character=CHARACTER,
        note=ROLL_OPTIONS["note"],
        faces=FACES,
    )
    async def burn(
        self,
        interaction: Interaction,
        kind: Literal["bion", "glory", "unity", "muse", "argus", "discordia"],
        potency: Literal["weak", "potent"] = "weak",
        character: Typed | None = None,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            result = spores.burn(
                action, character, Burn(kind), potency == "potent", RollOptions(note=note, faces=faces)
            )
            action.reply(cards.infested, action, N_("Burn"), [result])
