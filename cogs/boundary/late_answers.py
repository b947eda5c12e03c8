"""Long work that answers first, and puts its result in that answer's place."""

import logging
from collections.abc import Awaitable

from cogs.boundary import answer, home
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.failures import UNREACHABLE
from cogs.boundary.message import fit
from cogs.boundary.status import status_of

log = logging.getLogger(__name__)


async def replace_answer(interaction: Interaction, result: Awaitable[Card]) -> None:
    """Wait for a card, and show it in place of the private answer that `turn_page` has given.

    If that cannot be edited, the card follows it or, for work that is stored, goes by DM. A shutdown waits for it.
    """
    interaction.client.in_flight.add(interaction.id)
    try:
        messages = fit([await result])
        home.keep_way_back(interaction.message, messages[0])
        try:
            await interaction.edit_original_response(**messages[0].for_editing())
            del messages[0]
        except UNREACHABLE as error:
            log.warning("An answer could not be replaced by its result: %r", error)
        for message in messages:
            await answer.send(interaction, message, private=True, stored=status_of(interaction).stored)
    finally:
        interaction.client.in_flight.discard(interaction.id)
