"""Joining tables, parting them, and moving play from one channel to another."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from db.history import History
from db.jobs import Move
from play import effects, reserve
from play.action import Action
from play.loot import stash
from play.reading.matching import SECOND_CHARACTER, fold, free_name
from play.refusal import Refusal
from play.table import consistency, events, scenes
from play.words import N_
from rules.character import Character
from rules.fight import Fight
from rules.loot import Stash
from rules.player_owned import PlayerOwned
from rules.table import Ledger, Links, Player, Scene, Setup
from rules.value import Entity, InChannel


def join(action: Action, other: Action) -> None:
    """Move all of this table into the other. Its log and its GMs come along; the other's rules hold."""
    if not other.is_gm:
        raise Refusal("That takes a GM of both tables, and you are not a GM there.")
    if links_of(action).joined:
        raise Refusal("Other channels play at this table. Link that table to this one instead.")
    if not action.setup.gms:  # The other table's GMs gain this channel.
        action.require_gm_role(unless_manager=True)
    moving = [entity for entity in action.table.everything() if not isinstance(entity, Setup | Links | Ledger)]
    if moving or action.setup.gms or action.ledger.gm_secrets:
        action.require_gm()
        question = N_("This table's characters, NPCs, fights and GMs will join that one for good.")
        action.confirm(question, N_("Join the tables"), f"join:{other.table.id}")
    if any(entity.id in other.table.all(type(entity)) for entity in moving if not isinstance(entity, Player | Stash)):
        raise Refusal("Both tables come from the same export, so they cannot be joined.")
    reserve.require_room(other, len(action.characters))
    taken: dict[int | None, set[str]] = defaultdict(set)
    for character in other.characters.values():
        taken[character.owner].add(fold(character.name))
    for entity in moving:
        if isinstance(entity, Stash):
            stash.add(other, entity.pile)
        else:
            other.table.put(_as_newcomer(other, entity, taken))
    effects.follow_rules(other)
    if flaw := consistency.flaw(other.table):
        raise Refusal("The tables cannot be joined: {flaw}", flaw=flaw)
    other.table.put(other.setup.but(gms=tuple(dict.fromkeys((*other.setup.gms, *action.setup.gms)))))
    if action.table.id not in links_of(other).alone:  # A thread that comes back follows its channel.
        other.table.put(links_of(other).but(joined=(*links_of(other).joined, action.table.id)))
    other.keep_ledger(
        logs=tuple(log for log in dict.fromkeys((*other.ledger.logs, *action.logs)) if log != other.table.id),
        gm_secrets=other.ledger.gm_secrets or action.ledger.gm_secrets,
    )
    clear(action)
    action.table.put(links_of(action).but(to=other.table.id))
    other.raise_barrier()
    action.events.append(events.JOINED())
    other.events.append(events.WAS_JOINED())


def stand_alone(action: Action, own: Action, threads: Collection[int], *, thread: bool) -> None:
    """Give this thread, or this linked channel with its `threads`, a new table. It keeps its log, GMs and rules."""
    action.require_gm()
    action.require_gm_role(unless_manager=True)
    going = (action.place.channel, *threads)
    for scene in [scene for scene in action.table.all(Scene).values() if scene.channel in going]:
        action.table.drop(scene)  # Its characters stay behind.
    play = _open_play(action, action.place.channel)
    personal = [entity for entity in play if isinstance(entity, PlayerOwned) and entity.personal]
    links = links_of(action)
    # Any thread with open play may be one of this channel's, and would go with it.
    busy = {key for key, there in open_by_channel(action).items() if not all(type(each) is Scene for each in there)}
    in_threads = not thread and busy - {action.table.id, *links.joined}
    if len(play) > len(personal) or in_threads:
        raise Refusal(
            "Something is still open here or in a thread. End the fight or battle, complex checks and open rolls first."
        )
    joined = tuple(channel for channel in links.joined if channel != own.table.id)
    alone = tuple(dict.fromkeys((*links.alone, own.table.id))) if thread else links.alone
    action.table.put(links.but(joined=joined, alone=alone))
    # What it logged before it joined goes back with it.
    action.keep_ledger(logs=tuple(log for log in action.ledger.logs if log != own.table.id))
    action.barrier = True
    log = own.table.new_id()
    own.table.start(Move(log, action.place.guild, action.logs, (own.table.id, *threads), to_log=log))
    own.keep_ledger(logs=(log,), gm_secrets=action.ledger.gm_secrets)
    own.table.put(action.setup)
    for gm in action.setup.gms:
        own.table.put(Player(gm, action.name_of(gm)))
    own.table.put(Links(0, alone=() if thread else (*links_of(own).alone, *links.alone)))
    for each in personal:
        action.table.drop(each)
        own.table.put(each)
        for player in each.players:
            own.table.put(Player(player, action.name_of(player)))
    own.raise_barrier()
    action.events.append(events.PARTED())
    own.events.append(events.PARTED())


def open_by_channel(action: Action) -> dict[int, list[InChannel]]:
    """What is open in each of the table's channels and threads."""
    channels = {entity.channel for entity in action.table.everything() if isinstance(entity, InChannel)}
    return {channel: play for channel in sorted(channels) if (play := _open_play(action, channel))}


async def channels_in_log(action: Action, history: History) -> set[int]:
    """Where the table has been played. The negative ones are threads of a table that was imported."""
    return {channel for log in action.logs for channel in await history.channels(log)}


async def fetch(action: Action, history: History, typed: str) -> None:
    """Bring another channel's open play here, even if that channel is gone. An imported thread's log comes too."""
    action.require_gm()
    action.events.append(events.FETCHED())
    wanted = typed.strip("<#> ")
    imported = tuple(each for each in await channels_in_log(action, history) if each < 0 and str(each) == wanted)
    if imported:
        await _confirm_if_private(action, history, imported[0])
        move = Move(action.table.new_id(), action.place.guild, action.logs, imported, to_channel=action.place.channel)
        action.table.start(move)
    elsewhere = {
        str(channel): play for channel, play in open_by_channel(action).items() if channel != action.place.channel
    }
    play = elsewhere.get(wanted, [])
    if not (play or imported):
        raise Refusal("Nothing is open there at this table. Pick one of the suggestions.")
    if action.fight and any(isinstance(entity, Fight) for entity in play):
        raise Refusal("A fight is already on here. Fetch the other one into a thread.")
    taken = {entity.slot for entity in _open_play(action, action.place.channel) if isinstance(entity, PlayerOwned)}
    for entity in play:
        moved = entity.but(channel=action.place.channel)
        if isinstance(entity, Scene):
            scenes.merge(action, entity)
        elif not (isinstance(moved, PlayerOwned) and moved.slot in taken):
            action.table.put(moved)
        elif not moved.personal:
            raise Refusal("A battle is already on here. Fetch the other one into a thread.")
    if not (imported or action.table.changes()):
        raise Refusal("Only rosters are there, and their players have their own here.")


async def _confirm_if_private(action: Action, history: History, thread: int) -> None:
    """A thread counts as private unless its last entry says that it was public."""
    last = await anext(history.newest_first(action.logs, [thread]), None)
    if last and last.entry.parent is None:
        question = N_("That thread may have been private. Everyone who can read here will see its log and its posts.")
        action.confirm(question, N_("Fetch it"), f"fetch:{thread}")


def clear(action: Action) -> None:
    """Drop all of the game. The links stay, or threads that stand alone would seem to be lost."""
    for entity in action.table.everything():
        if not isinstance(entity, Links):
            action.table.drop(entity)
    action.raise_barrier()


def links_of(action: Action) -> Links:
    """The table's links, or none."""
    return action.table.all(Links).get(0, Links(0))


def _open_play(action: Action, channel: int) -> list[InChannel]:
    entities: Iterable[object] = action.table.everything()
    here = [entity for entity in entities if isinstance(entity, InChannel) and entity.channel == channel]
    return [entity for entity in here if getattr(entity, "open", True)]


def _as_newcomer(other: Action, entity: Entity, taken: dict[int | None, set[str]]) -> Entity:
    """A player keeps the active character that they have there. A name that is taken gets a number."""
    if isinstance(entity, Player):
        there = other.table.all(Player).get(entity.id)
        return there if there and there.active else entity
    if isinstance(entity, Character):
        name = free_name(entity.name, taken[entity.owner], SECOND_CHARACTER)
        taken[entity.owner].add(fold(name))
        return entity.but(name=name)
    return entity
