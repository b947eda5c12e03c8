"""Running on Discord until told to stop."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress

from bot import login, upkeep
from bot.client import Katharsys
from bot.settings import Settings
from db.store import Store

GRACE = 3.0
"""Seconds allowed, at shutdown, for replies and live messages."""


def run(settings: Settings) -> None:
    """Run the bot on Discord until SIGINT or SIGTERM, or until the connection fails for good."""
    gc.freeze()  # The modules live for good, so no collection need look at them.
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import uvloop

        uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    with login.explained():
        async with (
            Store.open(settings.database, quota_mib=settings.quota_mib) as store,
            Katharsys(store, burst=settings.burst, mutagenesis=settings.mutagenesis) as client,
        ):
            await client.login(settings.token)
            print(f"Data: {settings.database}\nInvite: {client.invite_link}", flush=True)
            # What is loaded now lives for good.
            gc.collect()
            gc.freeze()
            # A collection stops every table. So young ones stay small, and one of the whole cache is rare.
            gc.set_threshold(2_000, 4, 1_000)
            # SQLite's thread needs the interpreter twice for each commit, and by default waits 5 ms for it.
            sys.setswitchinterval(0.0003)
            backing_up = asyncio.create_task(upkeep.back_up_daily(settings))
            await _until_stopped(client)
            backing_up.cancel()


async def _until_stopped(client: Katharsys) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # `signal.signal`, because Windows has no `add_signal_handler`.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    connection = asyncio.create_task(login.connect(client))
    connection.add_done_callback(lambda _: stop.set())
    await stop.wait()
    with suppress(TimeoutError):
        await asyncio.wait_for(client.finish(), GRACE)
    if connection.done():
        connection.result()
    connection.cancel()
