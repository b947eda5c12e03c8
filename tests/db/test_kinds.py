"""Every kind of entity keeps what its declaration promises, and a new one cannot leave anything out."""

import dataclasses
import io
import json
import zipfile

import pytest
from discord import app_commands

from cogs.boundary.acting import act
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.press import Press, on
from db import kinds
from db.kinds import KINDS, Kind, Owner, Undo
from rules.value import Entity, InChannel
from tests.files import on_disk
from tests.monkey import stored
from tests.sheets import tab


def subclasses(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in subclasses(child))]


@pytest.fixture
async def every_kind(table):
    """A table with one of each kind at least, all of which Ana has had a hand in."""
    gm, ana, ben = table.gm, table.ana, table.ben
    await gm.at(await table.thread("apart"))("table link", alone=True)
    await ana("opposed", skill="Arts", opponent="Fendi", note="my dare")
    await gm("table gm", add=ana)
    await ana("gear add", item="Sting", stats="Melee, damage 2, Smooth Running 1")
    await ana("character import", file=("pack.db", b'{"name": "Knack", "type": "potential", "data": {"level": 1}}'))
    for person, name in ((ana, "Alpha"), (ben, "Beta")):
        await person("mutagenesis roster add", type="Chief", name=name, cost=9)
    await ana("mutagenesis battle start")
    await ben("mutagenesis battle join")
    await ana.submit(await ana.click(await tab(ana, "Story"), "Private notes"), text="my secret")
    await table.person("Ada", manage_guild=True)("table server", pace="play-by-post")
    await ana.click(await ana("waiting"), "Remind me by daily DM")
    await gm("scene", who="players")
    await gm.submit(await gm.click(await gm("log show"), "Begin a chapter"), title="Ashes")
    await gm("complex start", name="Dig", threshold=20)
    await ana("complex roll", skill="Arts")
    await ana("cooperate", skill="Arts", difficulty="2", note="my task")
    await ana("request", skill="Arts", note="my question", difficulty="1", clue="my clue")
    await ana("npc save", name="Marauder")
    await ana("encounter save", name="my ambush", who="2 Thug")
    await gm("initiative start", who="Zia, 1 Marauder")
    await ana("gear add", item="Rope", count=2)
    for receiver in ("stash", "Marauder 1"):
        await ana("gear give", item="Rope", to=receiver, count=1)
    await gm("initiative end")
    await gm("initiative start", who="Zia, Fendi")
    table.dice("444", "4", "66")
    await gm("initiative begin")
    await ana("attack", target="Fendi")
    assert {kind for (kind,) in table.query("SELECT kind FROM entities")} == set(kinds.BY_TAG), "Play the new kind here"
    return table


def test_every_entity_that_has_a_tag_is_registered():
    tagged = {each for each in subclasses(Entity) if each.__struct_config__.tag != each.__name__}
    assert {each for each in tagged if each.__module__.startswith("rules.")} == set(KINDS)


async def test_an_erasure_leaves_nothing_of_the_user_in_any_kind(every_kind):
    await every_kind.ana.erase()
    traces = ("Zia", "Ana", "Alpha", "my dare", "my task", "my question", "my ambush", "my secret")
    traces += ("my clue", str(every_kind.ana.id))
    assert [trace for trace in traces if trace.encode() in on_disk(every_kind.path)] == []
    assert "Fendi" in await every_kind.ben("initiative status")


async def personal_export(person):
    (file,) = (await person.click(await person("privacy"), "Export mine")).messages[0].attachments
    return json.loads(zipfile.ZipFile(io.BytesIO(await file.read())).read("tables.json"))


async def test_the_personal_export_has_a_part_of_every_kind_that_declares_one(every_kind):
    exported = {key for table in await personal_export(every_kind.ana) for key in table} - {"server", "table"}
    assert exported == {f"{kind.tag}s" for kind in KINDS.values() if kind.personal is not kinds.nothing}


async def test_an_import_leaves_no_kind_with_an_old_channel(every_kind):
    gm = every_kind.gm.at(new := every_kind.guild.create_text_channel("new"))
    await gm.click(await gm("table import", file=("t.zip", await every_kind.gm.export())), "I am the GM")
    rows = every_kind.query(f"SELECT kind, data FROM entities WHERE table_id = {new.id} AND kind != 'ledger'")
    assert {kind for kind, _ in rows} == {kind.tag for kind in KINDS.values() if kind.in_table_export}
    assert [kind for kind, data in rows if str(every_kind.channel.id) in data] == []


async def test_undo_takes_back_every_kind_that_declares_it(every_kind):
    while "Undone" in await every_kind.gm("undo"):
        pass
    at_tables = [type(entity) for entity in stored(every_kind) if KINDS[type(entity)].owner is Owner.TABLE]
    assert {kind.__name__ for kind in at_tables} == {"Setup", "Links", "Player", "PrivateNote"}  # as at the link


class Bookmark(Entity, frozen=True, tag="bookmark"):
    text: str
    author: int = 0


class Pinned(Entity, frozen=True, tag="pinned"):
    thread: int


class Placed(InChannel, frozen=True, tag="placed"):
    pass


FORGETFUL = Kind(
    type=Bookmark,
    owner=Owner.SERVER,
    erase=kinds.whole,
    personal=kinds.whole,
    in_table_export=False,
    undo=Undo.NOBODY,
    in_channel=False,
    secret=kinds.never,
)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"type": Pinned, "owner": Owner.TABLE, "in_table_export": True}, "an import would not set"),
        ({"type": Placed, "owner": Owner.TABLE}, "InChannel"),
        ({"undo": Undo.GM}, "no table's"),
        ({"type": next(iter(KINDS))}, "no tag of its own"),
    ],
)
def test_a_contradictory_declaration_is_refused(changes, fault):
    with pytest.raises(TypeError, match=fault):
        kinds.register(dataclasses.replace(FORGETFUL, **changes))


def test_a_repeated_button_tag_fails_at_import():
    class Again(Press, frozen=True, tag="redo"):
        pass

    with pytest.raises(TypeError, match="redo"):
        on(Again)(print)


@pytest.fixture(params=[Owner.SERVER, Owner.MEMBER])
def shared_kind(request):
    kinds.register(dataclasses.replace(FORGETFUL, owner=request.param))
    yield request.param
    del KINDS[Bookmark], kinds.BY_TAG["bookmark"]
    kinds.any_entity.cache_clear()
    kinds.decoder.cache_clear()


async def test_data_can_belong_to_a_server_or_to_a_member_and_takes_one_registration(shared_kind, table):
    @app_commands.command(description="Keep a bookmark")
    async def bookmark(interaction: Interaction, text: str):
        async with act(interaction, also=shared_kind.id_for(interaction.guild_id, interaction.user.id)) as action:
            shared, author = action.other.table, action.user.id if shared_kind is Owner.SERVER else 0
            shared.put(Bookmark(shared.new_id(), text, author))
            action.reply(Card, [", ".join(each.text for each in shared.all(Bookmark).values())], private=True)

    table.env.bot.tree.add_command(bookmark)
    await table.env.bot.tree.sync()
    await table.ana("bookmark", text="first")
    assert (
        await table.ana.at(table.guild.create_text_channel("other"))("bookmark", text="second")
    ).text == "first, second"
    assert ("first" in await table.ben("bookmark", text="third")) == (shared_kind is Owner.SERVER)
    exported = [mark["text"] for each in await personal_export(table.ana) for mark in each.get("bookmarks", ())]
    assert exported == ["first", "second"]
    await table.ana.erase()
    assert [text in on_disk(table.path) for text in (b"second", b"third")] == [False, True]
    await table.env.bot.jobs.purge(table.guild.id)
    await table.env.bot.jobs.run()
    assert table.query("SELECT * FROM entities") == []
