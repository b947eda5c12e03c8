"""A stand-in for Discord on 127.0.0.1, for tests that need the real process: races, kills and retries.

async with StandIn() as discord, Bot(discord, tmp_path):
    ana, tavern = discord.person("Ana"), await discord.channel("tavern")
    reply = await ana.slash(tavern, "roll", dice=6)
"""

from .commands import Upload
from .interactions import NoReply
from .process import Bot
from .schema import validate
from .server import StandIn

__all__ = ["Bot", "NoReply", "StandIn", "Upload", "validate"]
