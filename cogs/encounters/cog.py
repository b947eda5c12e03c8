from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.characters.library.cards import removed
from cogs.encounters import cards
from cogs.encounters.presses import EncounterPage, StartEncounter
from cogs.initiative import cards as fight_cards
from cogs.initiative.cog import Cover, Metres
from cogs.parts.library import act_on_library
from cogs.parts.options import Name, Typed, offer_cast, offer_names
from db.kinds import Owner
from play import cast, reserve
from play.action import Action
from play.combat.placing import COVERS, Spot
from play.library import contents, encounters
from play.rounds import turns
from play.words import N_
from rules.library import Encounter


async def _own(action: UserAction, typed: str, filled: Namespace) -> Suggestions:
    """They are offered at a table with no GM too, since starting one there claims it."""
    if action.setup.gms and not action.is_gm:
        return []
    library = await action.client.store.read(Owner.MEMBER.id_for(action.place.guild, action.user.id))
    return offer_names(typed, map(cast.name_of, contents.by_name(library, Encounter)))


def _npcs(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, [*cast.owned_by(action, None), *reserve.sheets(action)] if action.is_gm else [])


ENCOUNTER = Option(N_("One of your encounters"), _own)


class Encounters(commands.Cog, name=N_("Encounters")):
    """`/encounter`."""

    group = app_commands.Group(name="encounter", description=N_("Fights that you have prepared"))

    @group.command(description=N_("GM: keep this fight's NPCs, or a list of them, for any of your tables"))
    @options(
        name=N_("The encounter's name"),
        who=Option(N_("Such as: 3 Thug, Leader. By default the NPCs of this fight"), _npcs),
        hidden=Option(N_("More NPCs for that list, whom the players do not see at first"), _npcs),
        distance=N_("Metres between the players and the NPCs"),
        cover=N_("The cover that the NPCs have"),
    )
    async def save(
        self,
        interaction: Interaction,
        name: Name,
        who: Typed | None = None,
        hidden: Typed | None = None,
        distance: Metres | None = None,
        cover: Cover | None = None,
    ) -> None:
        async with act_on_library(interaction) as action:
            spot = Spot(distance, COVERS.get(cover or ""))
            action.reply(cards.saved, encounters.save(action, action.other, name, who, hidden, spot), private=True)

    @group.command(description=N_("GM: start a fight with the party and an encounter, or add it to this fight"))
    @options(name=ENCOUNTER)
    async def start(self, interaction: Interaction, name: Typed) -> None:
        await _start(interaction, name)

    @group.command(name="list", description=N_("GM: list your encounters"))
    async def list_encounters(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            action.reply(cards.listing, encounters.listed(action), 0, private=True)

    @group.command(description=N_("GM: remove an encounter, after a confirmation"))
    @options(name=ENCOUNTER)
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with act_on_library(interaction) as action:
            encounter = contents.remove(action, action.other, encounters.find(action, name))
            action.reply(removed, encounter.name, private=True)


@on(EncounterPage)
async def show_page(interaction: Interaction, press: EncounterPage) -> None:
    """Show one page of the encounters."""
    async with look(interaction) as action:
        action.turn_page(cards.listing, encounters.listed(action), press.page)


@on(StartEncounter)
async def start_chosen(interaction: Interaction, press: StartEncounter) -> None:
    """Start the encounter that was chosen from the menu."""
    await _start(interaction, int(entered(interaction)))


async def _start(interaction: Interaction, which: str | int) -> None:
    async with act(interaction) as action:
        running = action.fight
        joined = encounters.start(action, which)
        if not running:
            fight = action.live = turns.require_fight(action)
            action.reply(fight_cards.started, action, fight)
            action.ask_for_preset()
        elif seen := [npc for npc in joined if not npc.hidden]:
            action.reply(fight_cards.joined, action, seen)
        if hidden := [npc for npc in joined if npc.hidden]:
            action.reply(cards.unseen, hidden, private=True)
