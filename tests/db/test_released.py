"""A campaign stored by each released schema opens whole, and play goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from db.file import MIGRATIONS
from tests.monkey import stored


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
async def campaign(bare, request, tmp_path):
    people = {name: getattr(bare, name).id for name in ("gm", "ana", "ben", "cleo")}
    dump = Template(Path(__file__).with_name(f"schema-{request.param}.sql").read_text(encoding="utf-8"))
    bare.path = tmp_path / "released.sqlite3"
    with closing(sqlite3.connect(bare.path)) as database:
        database.executescript(dump.safe_substitute(guild=bare.guild.id, channel=bare.channel.id, **people))
    await bare.restart()
    return bare


async def test_everything_is_there(campaign):
    assert len({type(entity) for entity in stored(campaign)}) == 14
    sheet = await campaign.ana("character show")
    assert all(part in sheet for part in ("Mobility", "Quick", "Pistol")), sheet
    assert "81 FP" in await campaign.ana("mutagenesis roster show")
    assert b"Over the wall" in (await campaign.gm.download("log export", format="csv"))["log.csv"]


async def test_play_goes_on(campaign):
    assert "Undone" in await campaign.gm("undo")
    campaign.dice("6666")
    assert "No hit" in await campaign.ana("defend", how="dodge")
    assert "Round 2" in await campaign.gm("initiative next")
    assert "Ben's recovery phase" in await campaign.ana("mutagenesis battle next")
