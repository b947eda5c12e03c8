"""Every use of discord.py's internals. They are why pyproject.toml holds it to one minor version.

These are here for speed, in CPU time as measured on discord.py 2.7.1:

- `respond`: `send_message` always has Discord send the message back, and parses it. A whole roll takes about
  0.38 ms this way, and at least 0.43 ms with that.
- `JsonView`: a view of eight buttons and a menu takes 45 µs to build from `ui` items, and 3 µs this way. Every edit,
  follow-up and post with buttons needs one.

These have no public equivalent:

- `download`: `Attachment.read` needs the attachment itself, which a stored draft does not have.
- `fetch_commands`: `CommandTree.fetch_commands` does not ask for translations, so every start would send the commands.
- `fetch_gateway`: `fetch_session_start_limits` leaves out the number of shards, so a start would have to ask the same
  rate-limited route twice.
"""

from typing import Any

import discord
from discord import ui
from discord.http import Route
from discord.webhook.async_ import async_context

Json = dict[str, Any]


async def respond(
    interaction: discord.Interaction, kind: discord.InteractionResponseType, data: Json, *, want_id: bool
) -> int | None:
    """Send a first response, with discord.py's retries. `interaction.response` does not learn of it.

    With `want_id`, it gives the id of the message.
    """
    path = "/interactions/{webhook_id}/{webhook_token}/callback" + ("?with_response=1" if want_id else "")
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": kind.value, "data": data}
    response = await async_context.get().request(route, session=interaction._session, payload=payload)
    return int(response["interaction"].get("response_message_id") or 0) if want_id and response else None


class JsonView(ui.View):
    """Buttons and menus that are already in Discord's format. It answers no press, and is not kept in memory."""

    def __init__(self, rows: list[Json]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py keeps a view unless it is stopped.

    def to_components(self) -> list[Json]:
        """What discord.py sends for this view."""
        return self._rows


async def download(client: discord.Client, url: str) -> bytes:
    """Read an attachment of which only the address is known."""
    return await client.http.get_from_cdn(url)


async def fetch_commands(client: discord.Client) -> list[Json]:
    """The commands that Discord has on record, with their translations."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def fetch_gateway(client: discord.Client) -> tuple[int, discord.SessionStartLimits]:
    """How many shards Discord recommends, and how many logins it still allows."""
    shards, _, limits = await client.http.get_bot_gateway()
    return shards, discord.SessionStartLimits(**limits)
