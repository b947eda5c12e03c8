"""What a bot that has only started keeps in memory."""

import json

from tests.standin import Bot

SPARED = {"PIL", "difflib", "zipfile"}
TELLING = """
import gc, gettext, json, sys
from pathlib import Path
from bot import login

connect = login.connect

async def tell_and_connect(client):
    gc.unfreeze()
    catalogues = sum(isinstance(each, gettext.GNUTranslations) for each in gc.get_objects())
    Path("kept.json").write_text(json.dumps({"modules": list(sys.modules), "catalogues": catalogues}))
    await connect(client)

login.connect = tell_and_connect
import bot.__main__
"""


async def test_a_start_keeps_no_catalogue_and_no_library_for_rare_work(discord, tmp_path):
    (tmp_path / "telling.py").write_text(TELLING)
    for _start in ("that sends the commands", "that finds them up to date"):
        async with Bot(discord, tmp_path, module="telling"):
            kept = json.loads((tmp_path / "kept.json").read_text())
        assert not SPARED & set(kept["modules"])
        assert not kept["catalogues"]
        assert all({"de", "fr"} <= set(each["description_localizations"]) for each in slash_commands(discord))


def slash_commands(discord):
    return [command for command in discord.commands if command["type"] == 1]
