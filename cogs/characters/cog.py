from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.boundary import context_menus
from cogs.boundary.acting import act, look
from cogs.boundary.arguments import Channel, File, Person
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.characters import cards, rank_cards, suggestions
from cogs.characters.building import handlers as building
from cogs.characters.import_file import import_file
from cogs.characters.presses import EditTraits, RankPage, RosterPage, TakeEquipment, TakeRank, TraitsForm
from cogs.characters.sheet import handlers as sheets
from cogs.parts.options import CHARACTER, WHO, Name, Typed
from play import cast
from play.action import User
from play.cast import To
from play.loot import fight_end
from play.reading.traits_line import LONGEST_LINE
from play.sheets import advancement, characters, private_notes, promotions, several
from play.sheets.advancement import LONGEST_NOTES
from play.words import N_
from rules.traits import Track

TRAITS = N_("Such as: BOD 3, AGI 4, Mobility 4, Artifact Lore 2")


class Characters(commands.Cog, name=N_("Characters")):
    """`/character` and `/condition`."""

    character = app_commands.Group(name="character", description=N_("Your characters at this table"))

    @character.command(description=N_("Make a character from one line of traits"))
    @options(name=N_("The character's name"), traits=TRAITS)
    async def create(
        self, interaction: Interaction, name: Name, traits: Range[str, 1, LONGEST_LINE] | None = None
    ) -> None:
        async with act(interaction) as action:
            action.reply(cards.created, action, characters.create(action, name, traits))

    @character.command(name="set", description=N_("Change traits or maxima. With no traits, opens a form"))
    @options(traits=N_("Such as: AGI 4, Stealth +1, Ego 12"), character=CHARACTER)
    async def set_traits(
        self,
        interaction: Interaction,
        traits: Range[str, 1, LONGEST_LINE] | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            if traits is None:
                _ask_traits(action, character)
            else:
                action.reply(cards.changed, action, characters.set_traits(action, character, traits))

    @character.command(description=N_("Show a sheet: tracks, skills, gear, Potentials and story"))
    @options(
        character=Option(CHARACTER.description, suggestions.readable),
        public=N_("Show it to the channel (never an NPC)"),
    )
    async def show(self, interaction: Interaction, character: Typed | None = None, public: bool = False) -> None:
        await sheets.show(interaction, character, public=public)

    @context_menus.on_user(N_("Character sheet"), N_("Show the sheet of the character that this user plays"))
    async def show_for_user(self, interaction: Interaction, user: User) -> None:
        await sheets.show_played_by(interaction, user)

    @character.command(description=N_("Choose which of your characters you play"))
    @options(character=Option(N_("One of your characters"), suggestions.own))
    async def use(self, interaction: Interaction, character: Typed) -> None:
        async with act(interaction) as action:
            action.reply(cards.in_use, characters.use(action, character), private=True)

    @character.command(name="list", description=N_("List the players' characters"))
    async def list_characters(self, interaction: Interaction) -> None:
        await show_roster(interaction, RosterPage(npcs=0, page=0))

    @character.command(description=N_("Rename a character"))
    @options(name=N_("The new name"), character=CHARACTER)
    async def rename(self, interaction: Interaction, name: Name, character: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.renamed, action, characters.rename(action, character, name))

    @character.command(description=N_("Make a character step by step, within the creation rules"))
    @options(name=N_("Starts afresh. Leave it out to go on with the one you began"))
    async def build(self, interaction: Interaction, name: Name | None = None) -> None:
        await building.begin(interaction, name)

    @character.command(name="import", description=N_("Load a character, NPCs or gear from a file"))
    @options(
        file=N_("From /character export, Foundry VTT, a Noret or Parasite builder, or a text of printed profiles"),
        npc=N_("GM: import it as an NPC"),
    )
    async def import_file(self, interaction: Interaction, file: File, npc: bool = False) -> None:
        await import_file(interaction, file, as_npc=npc)

    @character.command(description=N_("Set the Culture, Concept, Cult, rank or notes. A single - clears one"))
    @options(
        culture=suggestions.origin("culture", N_("The Culture")),
        concept=suggestions.origin("concept", N_("The Concept")),
        cult=suggestions.origin("cult", N_("The Cult")),
        rank=Option(N_("The rank in the Cult"), suggestions.rank),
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
        async with act(interaction) as action:
            typed = {"culture": culture, "concept": concept, "cult": cult, "rank": rank, "notes": notes}
            sheet, promotion = advancement.set_profile(action, character, typed)
            if not promotion or any((culture, concept, cult, notes)):
                action.reply(cards.profile_changed, action, sheet)
            if promotion:
                action.reply(rank_cards.promoted, action, promotion)

    @character.command(description=N_("Gain XP, or spend it on one more level"))
    @options(
        trait=Option(N_("The attribute or skill to raise"), suggestions.raisable),
        potential=Option(N_("The Potential to gain or raise"), suggestions.learnable),
        xp=Option(N_("+20 adds XP, and 20 sets it"), suggestions.awards),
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
        async with act(interaction) as action:
            edits = advancement.advance(action, character, trait, potential, xp)
            if edits[1:]:
                action.reply(cards.awarded, action, edits)
            else:
                action.reply(cards.advanced, action, edits[0])

    @character.command(description=N_("Set the picture shown on the sheet and beside long notes"))
    @options(address=N_("A picture's https address; leave it out to remove the portrait"), character=CHARACTER)
    async def portrait(
        self, interaction: Interaction, address: Typed | None = None, character: Typed | None = None
    ) -> None:
        async with act(interaction) as action:
            action.reply(cards.portrait_set, action, characters.set_portrait(action, character, address))

    @character.command(description=N_("Copy one of your characters here from another table"))
    @app_commands.rename(source="from")
    @options(source=N_("The channel of that table"), character=N_("By default your active one there"))
    async def copy(self, interaction: Interaction, source: Channel, character: Typed | None = None) -> None:
        there = await interaction.client.store.table_for(source.id, source.parent)
        async with act(interaction) as action:
            action.reply(cards.created, action, characters.copy_from(action, action.at(there, source.id), character))

    @character.command(description=N_("Hand a character to another player"))
    @options(to=N_("The new player"), character=CHARACTER)
    async def give(self, interaction: Interaction, to: Person, character: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(cards.given, action, characters.give(action, character, to))

    @character.command(description=N_("Delete a character, after a confirmation"))
    @options(character=Option(N_("The character to delete"), suggestions.deletable))
    async def delete(self, interaction: Interaction, character: Typed) -> None:
        async with act(interaction) as action:
            action.reply(cards.deleted, fight_end.delete_character(action, character))

    @character.command(description=N_("Download a character as a JSON file"))
    @options(character=CHARACTER)
    async def export(self, interaction: Interaction, character: Typed | None = None) -> None:
        async with look(interaction) as action:
            sheet = cast.controlled(action, character, To.EDIT, needs_sheet=True)
            action.reply(cards.exported, sheet, private_notes.text_of(action, sheet), private=True)

    @app_commands.command(description=N_("Change Ego, wounds or spores: 5 sets, +2 adds, -1 takes away"))
    @options(
        ego=N_("Ego left: 5, +2 or -1"),
        flesh=N_("Flesh Wounds taken: 5, +2 or -1. What is added past the maximum becomes Trauma"),
        trauma=N_("Trauma taken: 5, +2 or -1"),
        spores=N_("Spore Infestation: 5, +2 or -1"),
        character=WHO,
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
        async with act(interaction) as action:
            typed = {Track.EGO: ego, Track.FLESH_WOUNDS: flesh, Track.TRAUMA: trauma, Track.SPORES: spores}
            edits = [characters.change_condition(action, who, typed) for who in several.named(action, character)]
            action.reply(cards.all_changed, action, edits, private=all(edit.before == edit.after for edit in edits))


@on(RosterPage)
async def show_roster(interaction: Interaction, press: RosterPage) -> None:
    """Show one page of the list of characters or of NPCs."""
    async with look(interaction) as action:
        listed = characters.npcs(action) if press.npcs else characters.roster(action)
        action.turn_page(cards.roster, action, listed, bool(press.npcs), press.page)


@on(EditTraits)
async def edit_traits(interaction: Interaction, press: EditTraits) -> None:
    """Open the form with a sheet's traits filled in."""
    async with look(interaction) as action:
        _ask_traits(action, press.character)


@on(TraitsForm)
async def submit_traits(interaction: Interaction, form: TraitsForm) -> None:
    """Apply the traits that were typed into the form."""
    async with act(interaction) as action:
        edit = characters.set_traits(action, form.character, entered(interaction, "traits"), form.shown)
        action.reply(cards.changed, action, edit)


@on(RankPage)
async def show_ranks(interaction: Interaction, press: RankPage) -> None:
    """Show the ranks that come next for a sheet that the user may read."""
    async with look(interaction) as action:
        action.reply(rank_cards.page, characters.readable(action, press.character), private=True)


@on(TakeRank)
async def take_rank(interaction: Interaction, press: TakeRank) -> None:
    """Advance to a rank, or take the bonuses of the present one."""
    async with act(interaction) as action:
        action.reply(rank_cards.promoted, action, promotions.take_offered(action, press.character, press.rank))


@on(TakeEquipment)
async def take_equipment(interaction: Interaction, press: TakeEquipment) -> None:
    """Put a rank's equipment on the sheet, or the one item that was chosen."""
    async with act(interaction) as action:
        only = int(entered(interaction)) if press.one else None
        action.reply(rank_cards.equipped, action, *promotions.take_equipment(action, press.character, press.rank, only))


def _ask_traits(action: UserAction, who: cast.Who) -> None:
    character = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    action.ask(TraitsForm.of(character), {"traits": cards.traits_line(character)})
