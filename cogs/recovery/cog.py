from typing import Literal

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.boundary.acting import act
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.press import on
from cogs.parts.options import ANYONE, CHARACTER, DIFFICULTY, EFFECTS, ROLL_OPTIONS, WHO, Modifier, Note, Typed
from cogs.recovery import cards
from cogs.recovery.presses import RescueSomeone
from play.combat.rescues import Rescue, rescue
from play.reading.typed import read_difficulty
from play.refusal import Refusal
from play.rolling.roller import RollOptions
from play.rounds import turns
from play.sheets import mishaps, recovery, spores
from play.sheets.mishaps import Hazard, Mishap
from play.words import N_
from rules.character import MOST_SPORES
from rules.gear import Harm
from rules.hazards import LONGEST
from rules.recovery import Burn, Exposure
from rules.traits import Track

Points = Range[int, 0, 999]

_TRACKS = {"flesh": Track.FLESH_WOUNDS, "ego": Track.EGO, "trauma": Track.TRAUMA}
_KINDS: dict[Harm | Hazard, str] = {
    Harm.PLAIN: N_("plain"),
    Harm.EDGE: N_("edge"),
    Harm.BULLET: N_("bullet"),
    Harm.FIRE: N_("fire"),
    Harm.ELECTRIC: N_("electric"),
    Hazard.FALLING: N_("falling: metres"),
    Hazard.POISON: N_("poison or narcotic: potency"),
    Hazard.DISEASE: N_("disease: potency"),
    Hazard.SUFFOCATION: N_("suffocation: Ego a round, 1 in smoke and 1 to 4 in gas or water"),
    Hazard.CHOKEHOLD: N_("chokehold: Ego a round, usually 2"),
    Hazard.ENTANGLED: N_("entangled: dice lost"),
    Hazard.TERROR: N_("terror: difficulty"),
}
_PLACES = {
    Exposure.NEAR: N_("near a field: 1 point a day"),
    Exposure.FIELD: N_("in a mature field: 1 point an hour"),
    Exposure.BLOOM: N_("in a bloom or spore front: 1d6 an hour"),
}

FACES = ROLL_OPTIONS["faces"]


_INTRODUCTION = N_(
    "Attacks mark wounds by themselves. `/condition` changes a track by hand, and `/undo` takes a mistake back. "
    "First aid helps each patient once after a fight, so let the best healer roll it."
)


class Recovery(commands.Cog, name=N_("Wounds, rest and spores"), description=_INTRODUCTION):
    """`/damage`, `/heal`, `/rest`, `/spores` and `/burn`."""

    spore_commands = app_commands.Group(name="spores", description=N_("Spore Infestation"))

    @app_commands.command(description=N_("Apply damage that no attack dealt: a fall, a fire, a trap"))
    @options(
        amount=N_("The damage before armor, or the figure that the kind names"),
        character=WHO,
        to=N_("By default Flesh Wounds, and then Trauma"),
        armor=N_("Whether armor counts, or Sealed against a toxin; by default not against Ego or Trauma"),
        kind=N_("What does the harm; by default plain damage"),
        effect=N_("Of a poison or disease, such as: -2D, 1 day. Or: 1 Trauma/round, 3 rounds. Or: 6 Ego"),
        cloud=N_("It is a cloud, and repeats until this many rounds are over or they move"),
        motionless=N_("For suffocation: they keep still, and their breath lasts twice as long"),
        holder=Option(N_("For a chokehold: who holds them; by default whoever has the turn"), ANYONE.suggest),
        note=N_("What happened"),
        faces=FACES,
    )
    @app_commands.choices(kind=[app_commands.Choice(name=name, value=str(kind)) for kind, name in _KINDS.items()])
    async def damage(
        self,
        interaction: Interaction,
        amount: Range[int, 1, 999],
        character: Typed | None = None,
        to: Literal["flesh", "ego", "trauma"] = "flesh",
        armor: bool | None = None,
        kind: str = "plain",
        effect: Typed | None = None,
        cloud: Range[int, 2, LONGEST] | None = None,
        motionless: bool = False,
        holder: Typed | None = None,
        note: Note | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            cause = Hazard(kind) if kind in list(Hazard) else Harm(kind)
            mishap = Mishap(cause, amount, _TRACKS[to], armor, effect, cloud, motionless, holder)
            harm = mishaps.inflict(action, character, mishap, RollOptions(note=note, faces=faces))
            action.reply(cards.damaged, action, *harm)

    @app_commands.command(
        description=N_("First aid, surgery, dousing or escaping; a GM can also heal by word, or reward a Concept")
    )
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
        how: Literal["first aid", "surgery", "word", "concept", "douse", "shed", "escape"] | None = None,
        patient: Typed | None = None,
        modifier: Modifier = 0,
        character: Typed | None = None,
        note: Note | None = None,
        flesh: Points = 0,
        trauma: Points = 0,
        ego: Points = 0,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            roll_options = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            points = {Track.FLESH_WOUNDS: flesh, Track.TRAUMA: trauma, Track.EGO: ego}
            if any(points.values()) and how not in (None, "word"):
                raise Refusal("The dice decide how much that heals. Leave out `flesh`, `trauma` and `ego`.")
            if how == "word" or any(points.values()):
                action.reply(cards.healed, recovery.heal_by_word(action, patient or character, points))
            elif how == "concept":
                action.reply(
                    cards.concept_played, action, recovery.play_concept(action, patient or character, roll_options)
                )
            elif how == "surgery":
                action.reply(cards.surgery, action, recovery.surgery(action, character, patient, roll_options))
            elif how in ("douse", "shed", "escape"):
                action.reply(cards.rescued, action, rescue(action, character, patient, Rescue(how), roll_options))
            else:
                action.reply(cards.first_aid, action, recovery.first_aid(action, character, patient, roll_options))

    @app_commands.command(description=N_("GM: let game time pass, for Ego, wounds and Burn"))
    @options(
        days=N_("By default one, unless you give hours"),
        who=Option(N_("The whole party, unless you name some"), WHO.suggest),
        hours=N_("Hours heal nothing, but Burn wears off"),
        comfortable=N_("A comfortable rest gives 1 more Ego a day"),
    )
    async def rest(
        self,
        interaction: Interaction,
        days: Range[int, 0, 9999] | None = None,
        hours: Points = 0,
        who: Typed | None = None,
        comfortable: bool = False,
    ) -> None:
        async with act(interaction) as action:
            days = int(not hours) if days is None else days
            action.reply(cards.rested, recovery.rest(action, who, days, hours, comfortable=comfortable), days, hours)

    @spore_commands.command(description=N_("Resist spores with BOD+Toughness"))
    @options(
        difficulty=DIFFICULTY,
        where=N_("It decides the points for a failure; by default 1, or 1d6 above difficulty 2"),
        times=N_("How many days or hours they stay, with a roll for each"),
        character=WHO,
        effects=EFFECTS,
        **ROLL_OPTIONS,
    )
    @app_commands.choices(where=[app_commands.Choice(name=name, value=str(place)) for place, name in _PLACES.items()])
    async def expose(
        self,
        interaction: Interaction,
        difficulty: Typed,
        where: str | None = None,
        times: Range[int, 1, 12] = 1,
        character: Typed | None = None,
        modifier: Modifier = 0,
        note: Note | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            results = spores.expose(
                action,
                character,
                read_difficulty(difficulty),
                RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects),
                Exposure(where) if where else None,
                times,
            )
            action.reply(cards.infested, action, N_("Spore exposure"), results)

    @spore_commands.command(description=N_("Add spore points, and roll for any over the maximum"))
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

    @spore_commands.command(description=N_("Take EX: it removes 1d6 points, but no permanent ones"))
    @options(character=CHARACTER, faces=FACES)
    async def ex(self, interaction: Interaction, character: Typed | None = None, faces: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(
                cards.infested, action, N_("EX"), [spores.take_ex(action, character, RollOptions(faces=faces))]
            )

    @spore_commands.command(description=N_("Set the permanent spore points by hand"))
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


@on(RescueSomeone)
async def rescue_someone(interaction: Interaction, press: RescueSomeone) -> None:
    """Spend the button's action on its way out of trouble."""
    async with act(interaction) as action:
        rescuer = turns.require_step(action, press.character, press.turn, press.actions_left)
        action.reply(cards.rescued, action, rescue(action, rescuer.id, press.patient, Rescue(press.how)))
