"""Points discord.py at the stand-in before the bot's first line runs, and lets it reach nothing else."""

import os


def refuse(reason):
    # Python reports an exception from this module and carries on, and a bot may catch one and retry.
    os.write(2, f"Stand-in: {reason}\n".encode())
    os._exit(97)


def redirect():
    import aiohttp
    import discord
    from yarl import URL

    address = URL(os.environ["DISCORD_STAND_IN"])
    if address.host != "127.0.0.1":
        raise ValueError(f"{address} is not loopback")
    discord.http.Route.BASE = f"{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "gateway"
    discord.Asset.BASE = str(address)

    connect = aiohttp.BaseConnector.connect

    def connect_to_stand_in(connector, request, *args, **kwargs):
        if request.proxy or (request.url.host, request.url.port) != (address.host, address.port):
            refuse(f"stopped a request to {request.url.origin()}")
        return connect(connector, request, *args, **kwargs)

    aiohttp.BaseConnector.connect = connect_to_stand_in


try:
    redirect()
except BaseException as error:
    refuse(f"could not redirect discord.py: {error!r}")
