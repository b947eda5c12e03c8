from datetime import UTC, datetime
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary import answer
from cogs.boundary.acting import act, look, once_for
from cogs.boundary.arguments import Channel, File, Person, Role
from cogs.boundary.card import attached
from cogs.boundary.client import Interaction
from cogs.boundary.commands import MOST_CHOICES, Option, Suggestions, options
from cogs.boundary.origin import spot_of
from cogs.boundary.posts import find_channel
from cogs.boundary.press import on
from cogs.boundary.status import status_of
from cogs.boundary.user_action import UserAction, read_only_action
from cogs.parts.options import Typed
from cogs.table import cards
from cogs.table.presses import ChoosePreset, DeleteTable, ShowRules
from play.files.campaign_file import LARGEST_FILE
from play.refusal import Refusal
from play.table import campaigns, gms, linking, scenes, servers
from play.words import N_, _
from rules.fight import Fight
from rules.table import Scene
from rules.table_rules import Rule

Reading = Literal["basic", "advanced"]


async def _places_to_fetch(action: UserAction, typed: str, filled: Namespace) -> Suggestions:
    action.require_gm()
    history, labels = action.client.store.history, {}
    for channel, play in linking.open_by_channel(action).items():
        fight = next((entity for entity in play if isinstance(entity, Fight)), None)
        if fight:
            names = [action.characters[seat.id].name for seat in fight.combatants]
            labels[channel] = _("A fight: {names}").format(names=", ".join(names))
        elif any(isinstance(entity, Scene) for entity in play):
            names = [member.name for member in scenes.members(action.moved_to(channel))]
            labels[channel] = _("A scene: {names}").format(names=", ".join(names))
        else:
            labels[channel] = getattr(play[0], "name", _("Open rolls"))
    labels.pop(action.place.channel, None)
    imported = [channel for channel in await linking.channels_in_log(action, history) if channel < 0]
    for channel in sorted(set(imported) - labels.keys())[:MOST_CHOICES]:
        async for entry, _state in history.newest_first(action.logs, [channel]):
            day = datetime.fromtimestamp(entry.at / 1000, UTC).strftime("%Y-%m-%d %H:%M")
            labels[channel] = _("An imported thread's log, up to {day}").format(day=day)
            break
    return [(label, str(channel)) for channel, label in labels.items()]


class TableCommands(commands.Cog, name=N_("The table")):
    """`/table`."""

    group = app_commands.Group(name="table", description=N_("This channel's game"))

    @group.command(description=N_("Become the GM of a table that has none, or see and change its GMs"))
    @options(
        add=N_("Make this user a GM"),
        remove=N_("Take the GM's seat from this user"),
        replace=N_("Make this user the only GM"),
    )
    async def gm(
        self,
        interaction: Interaction,
        add: Person | None = None,
        remove: Person | None = None,
        replace: Person | None = None,
    ) -> None:
        async with act(interaction) as action:
            before = action.setup
            if add or remove or replace:
                setup = gms.change(action, add, remove, replace)
                if before.gms or len(setup.gms) != 1:  # A claim is told as news.
                    action.reply(cards.gms, action, setup, private=setup == before)
            elif before.gms:
                action.reply(cards.gms, action, before, private=True)
            else:
                action.claim()

    @group.command(description=N_("Show the table's settings; a GM can change them"))
    @options(
        pace=N_("Play-by-post reminds once a day; live has no timers"),
        reminder=N_("How often to remind whoever holds things up, such as 12h. Or: off"),
        deadline=N_("When to act for them, such as 2 days. Or: off"),
        paused=N_("Stop all of this table's timers, or start them again"),
        language=N_("The language of public cards"),
        text_dice=N_("Show dice as text, for screen readers"),
        block_turns=N_("Players next to each other in the order act in any order"),
        anyone_enters_faces=N_("Let players, not only GMs, enter real dice with the faces option"),
    )
    async def settings(
        self,
        interaction: Interaction,
        pace: Literal["live", "play-by-post"] | None = None,
        reminder: Typed | None = None,
        deadline: Typed | None = None,
        paused: bool | None = None,
        block_turns: bool | None = None,
        anyone_enters_faces: bool | None = None,
        language: Literal["English", "Deutsch", "Français", "the server's"] | None = None,
        text_dice: bool | None = None,
    ) -> None:
        async with act(interaction) as action:
            code = None if language is None else cards.LANGUAGES.get(language, "")
            gms.configure(
                action,
                gms.Settings(pace, reminder, deadline, block_turns, anyone_enters_faces, paused, code, text_dice),
            )
            action.about_timers = True
            action.reply(cards.settings, action, private=not action.table.changes())

    @group.command(description=N_("Show how this table reads the rules; a GM can change it"))
    @options(
        preset=N_("Set every line at once"), **{rule.value: wording[0] for rule, wording in cards.READINGS.items()}
    )
    async def rules(
        self,
        interaction: Interaction,
        preset: Reading | None = None,
        trigger_damage: Reading | None = None,
        force_share: Reading | None = None,
        passive_defense: Reading | None = None,
        defense_tie: Reading | None = None,
        helpers: Reading | None = None,
        movement: Reading | None = None,
        initiative_ties: Reading | None = None,
        last_ego: Reading | None = None,
        failed_triggers: Reading | None = None,
        impact: Reading | None = None,
        discipline: Reading | None = None,
    ) -> None:
        readings = trigger_damage, force_share, passive_defense, defense_tie, helpers, movement
        later = initiative_ties, last_ego, failed_triggers, impact, discipline
        await _set_rules(interaction, preset, dict(zip(Rule, readings + later, strict=True)))

    @group.command(
        description=N_("Show the server's GM role and defaults for new tables; Manage Server can change them")
    )
    @options(
        gm_role=N_("Only people with this role may claim a table. Choose @everyone to lift that"),
        rules=N_("The rules of new tables"),
        language=N_("The language of new tables' public cards"),
        pace=N_("The pace of new tables"),
    )
    async def server(
        self,
        interaction: Interaction,
        gm_role: Role | None = None,
        rules: Literal["basic", "advanced", "the GM chooses"] | None = None,
        language: Literal["English", "Deutsch", "Français", "the GM chooses"] | None = None,
        pace: Literal["live", "play-by-post"] | None = None,
    ) -> None:
        guild = spot_of(interaction).guild
        wanted = servers.Wanted(
            0 if gm_role == guild else gm_role,  # @everyone has the server's id.
            "" if rules == "the GM chooses" else rules,
            language and cards.LANGUAGES.get(language, ""),
            None if pace is None else pace == "play-by-post",
        )
        async with act(interaction, also=servers.id_of(guild)) as action:
            defaults = servers.configure(action.other, wanted, manages_server=interaction.permissions.manage_guild)
            role_exists = bool(interaction.guild and interaction.guild.get_role(defaults.gm_role))
            action.reply(cards.server_defaults, defaults, role_exists, private=True)

    @group.command(description=N_("GM: join another channel's table, or make this thread a table of its own"))
    @options(
        to=N_("The channel whose table this one joins"), alone=N_("Make this thread, or linked channel, its own table")
    )
    async def link(self, interaction: Interaction, to: Channel | None = None, alone: bool = False) -> None:
        spot, seen = spot_of(interaction), await read_only_action(interaction)
        own, threads = seen.table.id, []
        if alone and seen.is_gm and own != spot.channel and not spot.parent:
            with answer.DeferIfSlow(interaction):
                threads = await _threads_in_log(seen, spot.channel)
        other = (await interaction.client.store.table_for(to.id, to.parent)).id if to else None
        async with act(interaction, also=other or (spot.channel if alone and own != spot.channel else None)) as action:
            if bool(to) == alone:
                raise Refusal("Give either `to` or `alone`.")
            if to and own != spot.channel:
                raise Refusal(
                    "This channel plays at another channel's table. Link that one, or set `alone` here first."
                )
            if to:
                linking.join(action, action.other)
                action.reply(cards.joined, to.id)
            elif own == spot.channel:
                raise Refusal("This is a table of its own already.")
            else:
                linking.stand_alone(action, action.other, threads, thread=spot.parent is not None)
                action.reply(cards.parted)

    @group.command(description=N_("GM: bring the fight and open checks of another thread here"))
    @app_commands.rename(source="from")
    @options(source=Option(N_("Where they are now"), _places_to_fetch))
    async def fetch(self, interaction: Interaction, source: Typed) -> None:
        async with act(interaction) as action:
            await linking.fetch(action, action.client.store.history, source)
            action.reply(cards.fetched)

    @group.command(description=N_("GM: download the whole campaign, secrets included"))
    async def export(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            action.require_gm()
            await _send_export(action, interaction)

    @group.command(name="import", description=N_("GM: load a campaign from a file that /table export made"))
    @options(file=N_("The zip file"))
    async def import_table(self, interaction: Interaction, file: File) -> None:
        client = interaction.client
        answer.defer(interaction)
        # A claim of the table is stored, and told, before anything of it is handed over.
        async with act(interaction, once_for("claim", interaction.id)) as action:
            action.require_gm()
        status_of(interaction).stored = False  # If the import fails, it is still right to try it again.
        if action.refused:
            return
        async with look(interaction) as action:
            action.count_as_heavy()
            upload = await campaigns.read(client.store, await file.read(client, LARGEST_FILE))
            campaigns.require_consent(action, upload)
            if campaigns.would_overwrite(action, upload):
                await _send_export(action, interaction)
        if action.refused:
            return
        async with (
            campaigns.history_staged(action, client.store, client.jobs, upload) as staging,
            act(interaction) as action,
        ):
            campaigns.restore(action, upload, staging)
            in_play = linking.open_by_channel(action).keys() - {action.place.channel}
            logged = any(channel < 0 for channel in await client.store.history.channels(staging.log))
            action.reply(cards.imported, action, upload.campaign.part, bool(in_play), logged)

    @group.command(description=N_("Delete this table for good, after an export and a confirmation"))
    async def delete(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            campaigns.require_manager(action)
            fingerprint = await campaigns.fingerprint(action, action.client.store.history)
            await _send_export(action, interaction)
            action.reply(cards.sure_to_delete, fingerprint, await campaigns.why_not_importable(action), private=True)


@on(ChoosePreset)
async def choose_preset(interaction: Interaction, press: ChoosePreset) -> None:
    """Switch the table to a preset."""
    await _set_rules(interaction, press.preset, {})


@on(ShowRules)
async def show_rules(interaction: Interaction, press: ShowRules) -> None:
    """Show the table's rules as they are now."""
    async with look(interaction) as action:
        action.reply(cards.rules, action.setup, private=True)


@on(DeleteTable)
async def delete_table(interaction: Interaction, press: DeleteTable) -> None:
    """Delete the table, unless it has changed since its export."""
    async with act(interaction) as action:
        await campaigns.delete(action, action.client.store.history, press.exported)
        action.reply(cards.deleted)


async def _threads_in_log(action: UserAction, parent: int) -> list[int]:
    """The log does not say whose thread a channel is, so Discord is asked."""
    logged = await linking.channels_in_log(action, action.client.store.history)
    found = [await find_channel(action.client, channel) for channel in logged]
    return [thread.id for thread in found if isinstance(thread, discord.Thread) and thread.parent_id == parent]


async def _set_rules(interaction: Interaction, preset: str | None, lines: dict[Rule, str | None]) -> None:
    async with act(interaction) as action:
        before = action.setup
        setup = gms.set_rules(action, preset, lines)
        if setup == before:
            action.reply(cards.rules, setup, private=True)
        else:
            action.reply(cards.rules_changed, setup, [rule for rule, reading in lines.items() if reading])


async def _send_export(action: UserAction, interaction: Interaction) -> None:
    action.count_as_heavy()
    parts = await campaigns.export(action, action.client.store, interaction.filesize_limit)
    caption = N_("The whole campaign, secrets included. `/table import` loads it; with several parts, in their order.")
    for number, part in enumerate(parts, 1):
        action.reply(attached, caption, (f"table-{number}.zip" if parts[1:] else "table.zip", part), private=True)
    action.must_arrive = True
