from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary import answer
from cogs.boundary.arguments import Channel, File, Person
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.pace import HEAVY
from cogs.boundary.press import on
from cogs.boundary.sitting import Sitting, act, look
from cogs.building import handlers as building
from cogs.characters import cards, import_cards, import_question
from cogs.characters.presses import EditTraits, RosterPage, TraitsForm
from cogs.options import CHARACTER, WHO, Name, Typed, matching, offer_characters, offer_names
from db.imports.recognition import LARGEST_FILE
from play import cast
from play.reading.matching import DETAIL
from play.reading.traits_line import LONGEST_LINE
from play.scene import Scene
from play.sheets import advancement, characters, importing
from play.sheets.advancement import LONGEST_NOTES
from play.terms import trait_name
from play.words import N_, _
from rules import creation
from rules.origins import ORIGINS
from rules.traits import Track


def _own(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_characters(scene, typed, cast.owned_by(scene, scene.user.id))


def _readable(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_characters(scene, typed, cast.visible(scene) if scene.is_gm else characters.roster(scene))


def _deletable(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return _readable(scene, typed, filled) if scene.user.manages_channel else _own(scene, typed, filled)


def _npcs(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_characters(scene, typed, characters.npcs(scene))


def _origin(kind: str, description: str) -> Option:
    return Option(description, lambda scene, typed, filled: offer_names(typed, map(_, ORIGINS[kind])))


def _raisable(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    character = cast.controlled(scene, filled.character)
    traits = advancement.raisable(character)
    traits.sort(
        key=lambda trait: (creation.cost(character, trait) > character.profile.xp, -creation.rating(character, trait))
    )
    for trait in matching(typed, traits, trait_name):
        rating = creation.rating(character, trait)
        cost = _("{n} of {xp} XP").format(n=creation.cost(character, trait), xp=character.profile.xp)
        yield f"{trait_name(trait)}{DETAIL}{rating} → {rating + 1}{DETAIL}{cost}", trait


def _potentials(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_names(typed, advancement.potentials(cast.controlled(scene, filled.character)))


TRAITS = N_("Such as: BOD 3, AGI 4, Mobility 4, Artifact Lore 2")


class Characters(commands.Cog, name=N_("Characters and NPCs")):
    character = app_commands.Group(name="character", description=N_("Your characters at this table"))
    npc = app_commands.Group(name="npc", description=N_("The GM's characters"))

    @character.command(description=N_("Make a character from one line of traits"))
    @options(name=N_("The character's name"), traits=TRAITS)
    async def create(
        self, interaction: Interaction, name: Name, traits: Range[str, 1, LONGEST_LINE] | None = None
    ) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.created, scene, characters.create(scene, name, traits))

    @character.command(name="set", description=N_("Change traits or maxima. With no traits, opens a form"))
    @options(traits=N_("Such as: AGI 4, Stealth +1, Ego 12"), character=CHARACTER)
    async def set_traits(
        self,
        interaction: Interaction,
        traits: Range[str, 1, LONGEST_LINE] | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            if traits is None:
                _ask_traits(scene, character)
            else:
                scene.reply(cards.changed, scene, characters.set_traits(scene, character, traits))

    @character.command(description=N_("Show a sheet, with every pool"))
    @options(character=Option(CHARACTER.description, _readable), public=N_("Show it to the channel (never an NPC)"))
    async def show(self, interaction: Interaction, character: Typed | None = None, public: bool = False) -> None:
        async with look(interaction) as scene:
            shown = characters.readable(scene, character)
            scene.reply(cards.sheet, scene, shown, private=shown.npc or not public)

    @character.command(description=N_("Choose which of your characters you play"))
    @options(character=Option(N_("One of your characters"), _own))
    async def use(self, interaction: Interaction, character: Typed) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.in_use, characters.use(scene, character), private=True)

    @character.command(name="list", description=N_("List the players' characters"))
    async def list_characters(self, interaction: Interaction) -> None:
        await turn_roster(interaction, RosterPage(npcs=0, page=0))

    @character.command(description=N_("Rename a character"))
    @options(name=N_("The new name"), character=CHARACTER)
    async def rename(self, interaction: Interaction, name: Name, character: Typed | None = None) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.renamed, scene, characters.rename(scene, character, name))

    @character.command(description=N_("Make a character step by step, within the creation rules"))
    @options(name=N_("Starts afresh. Leave it out to go on with the one you began"))
    async def build(self, interaction: Interaction, name: Name | None = None) -> None:
        await building.begin(interaction, name)

    @character.command(name="import", description=N_("Load a character, NPCs or gear from a file"))
    @options(
        file=N_("From /character export, Foundry VTT, or a Noret or Parasite builder"),
        npc=N_("GM: import it as an NPC"),
    )
    async def import_file(self, interaction: Interaction, file: File, npc: bool = False) -> None:
        interaction.client.pace.count(interaction.user.id, HEAVY)
        with answer.Patience(interaction):
            found = await importing.read(await file.read(interaction.client, LARGEST_FILE))
        async with act(interaction) as scene:
            plan = importing.plan(scene, found, as_npc=npc)
            if plan.changes_nothing:
                scene.reply(import_cards.unchanged, found, private=True)
            else:
                import_question.confirm(scene, plan)
                scene.reply(import_cards.imported, scene, importing.bring_in(scene, plan))

    @character.command(description=N_("Set the Culture, Concept, Cult, rank or notes. A single - clears one"))
    @options(
        culture=_origin("culture", N_("The Culture")),
        concept=_origin("concept", N_("The Concept")),
        cult=_origin("cult", N_("The Cult")),
        rank=N_("The rank in the Cult"),
        notes=N_("Anything to keep on the sheet"),
        character=CHARACTER,
    )
    async def profile(
        self,
        interaction: Interaction,
        culture: Name | None = None,
        concept: Name | None = None,
        cult: Name | None = None,
        rank: Name | None = None,
        notes: Range[str, 1, LONGEST_NOTES] | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            typed = {"culture": culture, "concept": concept, "cult": cult, "rank": rank, "notes": notes}
            scene.reply(cards.profile_changed, scene, advancement.describe(scene, character, typed))

    @character.command(description=N_("Gain XP, or spend it on one more level"))
    @options(
        trait=Option(N_("The attribute or skill to raise"), _raisable),
        potential=Option(N_("The Potential to gain or raise"), _potentials),
        xp=N_("+20 adds XP, and 20 sets it"),
        character=WHO,
    )
    async def advance(
        self,
        interaction: Interaction,
        trait: Typed | None = None,
        potential: Name | None = None,
        xp: Typed | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            for edit in advancement.advance(scene, character, trait, potential, xp):
                scene.reply(cards.advanced, scene, edit)

    @character.command(description=N_("Set the picture shown on the sheet and beside long notes"))
    @options(address=N_("A picture's https address; leave it out to remove the portrait"), character=CHARACTER)
    async def portrait(
        self, interaction: Interaction, address: Typed | None = None, character: Typed | None = None
    ) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.portrait_set, scene, characters.set_portrait(scene, character, address))

    @character.command(description=N_("Copy one of your characters here from another table"))
    @app_commands.rename(source="from")
    @options(source=N_("The channel of that table"), character=N_("By default your active one there"))
    async def copy(self, interaction: Interaction, source: Channel, character: Typed | None = None) -> None:
        there = await interaction.client.store.table_for(source.id, source.parent)
        async with act(interaction) as scene:
            scene.reply(cards.created, scene, characters.adopt(scene, scene.at(there, source.id), character))

    @character.command(description=N_("Hand a character to another player"))
    @options(to=N_("The new player"), character=CHARACTER)
    async def give(self, interaction: Interaction, to: Person, character: Typed | None = None) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.given, scene, characters.give(scene, character, to))

    @character.command(description=N_("Delete a character, after a confirmation"))
    @options(character=Option(N_("The character to delete"), _deletable))
    async def delete(self, interaction: Interaction, character: Typed) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.deleted, characters.delete(scene, character))

    @character.command(description=N_("Download a character as a JSON file"))
    @options(character=CHARACTER)
    async def export(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as scene:
            scene.reply(cards.exported, cast.editable(scene, character), private=True)

    @app_commands.command(description=N_("Change Ego, wounds or spores: 5 sets, +2 adds, -1 takes away"))
    @options(
        ego=N_("Ego left: 5, +2 or -1"),
        flesh=N_("Flesh Wounds taken: 5, +2 or -1. What is added past the maximum becomes Trauma"),
        trauma=N_("Trauma taken: 5, +2 or -1"),
        spores=N_("Spore Infestation: 5, +2 or -1"),
        character=CHARACTER,
    )
    async def condition(
        self,
        interaction: Interaction,
        ego: Typed | None = None,
        flesh: Typed | None = None,
        trauma: Typed | None = None,
        spores: Typed | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            typed = {Track.EGO: ego, Track.FLESH_WOUNDS: flesh, Track.TRAUMA: trauma, Track.SPORES: spores}
            edit = characters.change_condition(scene, character, typed)
            scene.reply(cards.changed, scene, edit, private=edit.before == edit.after)

    @npc.command(description=N_("GM: make an NPC from a sheet or from a stat block's pools"))
    @options(
        name=N_("The NPC's name"),
        traits=N_("Traits, or pools and maxima: Initiative 5, Melee 7, Ego 8, Flesh Wounds 10"),
    )
    async def add(
        self, interaction: Interaction, name: Name, traits: Range[str, 1, LONGEST_LINE] | None = None
    ) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.created, scene, characters.add_npc(scene, name, traits))

    @npc.command(name="list", description=N_("GM: list the NPCs"))
    async def list_npcs(self, interaction: Interaction) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.roster, scene, characters.npcs(scene), True, 0, private=True)

    @npc.command(description=N_("GM: delete an NPC, after a confirmation"))
    @options(name=Option(N_("The NPC to delete"), _npcs))
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with act(interaction) as scene:
            scene.reply(cards.deleted, characters.remove_npc(scene, name))


@on(RosterPage)
async def turn_roster(interaction: Interaction, press: RosterPage) -> None:
    async with look(interaction) as scene:
        listed = characters.npcs(scene) if press.npcs else characters.roster(scene)
        scene.turn_page(cards.roster, scene, listed, bool(press.npcs), press.page)


@on(EditTraits)
async def edit_traits(interaction: Interaction, press: EditTraits) -> None:
    async with look(interaction) as scene:
        _ask_traits(scene, press.character)


@on(TraitsForm)
async def submit_traits(interaction: Interaction, form: TraitsForm) -> None:
    async with act(interaction) as scene:
        edit = characters.set_traits(scene, form.character, entered(interaction, "traits"), form.shown)
        scene.reply(cards.changed, scene, edit)


def _ask_traits(scene: Sitting, who: cast.Who) -> None:
    character = cast.editable(scene, who)
    scene.ask(TraitsForm.of(character), {"traits": cards.traits_line(character)})
