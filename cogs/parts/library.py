"""An action that changes the user's library."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.boundary.acting import act
from cogs.boundary.client import Interaction
from cogs.boundary.origin import spot_of
from cogs.boundary.user_action import UserAction
from db.kinds import Owner


@asynccontextmanager
async def act_on_library(interaction: Interaction) -> AsyncIterator[UserAction]:
    """Like `act`, with the user's library locked as `action.other`."""
    async with act(interaction, also=Owner.MEMBER.id_for(spot_of(interaction).guild, interaction.user.id)) as action:
        action.library = action.other.table
        yield action
