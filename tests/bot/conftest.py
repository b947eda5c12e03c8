import pytest

from tests.standin import Bot, StandIn, validate


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord
    validate(discord.requests)


@pytest.fixture
async def bot(discord, tmp_path):
    """`python -m bot` as a real process."""
    async with Bot(discord, tmp_path) as bot:
        yield bot
    assert "Traceback" not in bot.output, bot.output
