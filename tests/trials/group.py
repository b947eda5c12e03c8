"""A table with people of its own, so that no user comes near the limit on their rate."""

from dataclasses import dataclass

from tests.standin.channels import Channel
from tests.standin.guild import GUILD_ID
from tests.standin.people import Person
from tests.table import COLTON, FENDI, MARAUDER, ZIA


@dataclass
class Group:
    channel: Channel
    gm: Person
    ana: Person
    ben: Person
    cleo: Person

    @property
    def players(self):
        return [self.ana, self.ben, self.cleo]


async def gather_group(discord, guild_id=GUILD_ID):
    channel = await discord.channel("game", guild_id)
    group = Group(channel, *(discord.person(name) for name in ("Gil", "Ana", "Ben", "Cleo")))
    await group.gm.slash(channel, "table gm")
    await group.gm.slash(channel, "table settings", anyone_enters_faces=True)
    await group.gm.slash(channel, "npc add", name="Marauder", traits=MARAUDER)
    for player, name, traits in zip(group.players, ("Zia", "Fendi", "Colton"), (ZIA, FENDI, COLTON), strict=True):
        await player.slash(channel, "character create", name=name, traits=traits)
    return group


def public(reply):
    """The message in which the table saw the answer, if it did. A slow answer comes as a follow-up."""
    return next((each for each in (reply.message, *reply.followups) if each and not each.private), None)


async def in_full(asking):
    """The reply, with the follow-up that holds the answer when it was slow."""
    reply = await asking
    if reply.text == "Done.":
        await reply.channel.discord.until(lambda: reply.followups, 20)
    return reply
