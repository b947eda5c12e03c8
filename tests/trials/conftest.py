import pytest

from tests.standin import Bot, StandIn, validate
from tests.trials.length import SOAK


@pytest.fixture
async def discord():
    # On a busy machine an answer may be late. A trial that is about lateness sets the deadline itself.
    async with StandIn(deadline=60, emojis=True) as discord:
        yield discord
    validate(discord.requests)


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
    assert "Traceback" not in bot.output, bot.output[bot.output.find("Traceback") :][:6000]


@pytest.fixture
def figures(request, capsys):
    """What a trial counted, which the long form prints."""
    counted = {}
    yield counted
    if SOAK:
        with capsys.disabled():
            print(f"\n{request.node.name}: " + ", ".join(f"{n:,} {what}" for what, n in counted.items()))
