"""Several people at each of several tables, all playing as fast as they are answered."""

import asyncio
import random
from contextlib import suppress

from rules.complex_check import ComplexCheck
from tests.standin import NoReply
from tests.trials.audit import audit, entities
from tests.trials.group import gather_group, public

MOST_STEPS = 150
NAMES = ("Zia", "Fendi", "Colton", "Marauder 1", "Marauder 2")
STORING_BUTTONS = ("End turn", "Roll", "+1 Ego", "Begin (GM)", "Dodge", "Contribute")


class MixedPlay:
    """Every action here is stored if it is answered in public, except a rest that nobody needed."""

    def __init__(self, discord, seed=0):
        self.discord = discord
        self.random = random.Random(seed)
        self.groups = []
        self.playing = False

    async def seat(self, tables):
        self.groups = await asyncio.gather(*(self._open_table() for _ in range(tables)))

    async def run(self):
        """Play until the bot is gone, or `playing` is switched off."""
        self.playing = True
        await asyncio.gather(*(self._play(group, player) for group in self.groups for player in group.players))

    def lost(self, bot):
        """The answered actions that the journal lacks, once the database has passed its audit."""
        entries = audit(bot)
        for group in self.groups:
            (tally,) = [each for each in entities(bot, group.channel, ComplexCheck) if each.name == "Tally"]
            steps = sum(entry.action == "complex adjust" and entry.channel == group.channel.id for entry in entries)
            assert tally.adjustment == steps, "an action was applied twice"
        stored = {entry.interaction for entry in entries}
        return [reply for reply in self.answered if reply.id not in stored]

    @property
    def answered(self):
        return [each for each in self.discord.replies.values() if public(each) and each.data.get("name") != "rest"]

    async def _open_table(self):
        group = await gather_group(self.discord)
        for name in ("Tally", "Wall"):
            terms = {"threshold": 10_000, "skills": "Engineering", "once_a_round": False}
            await group.gm.slash(group.channel, "complex start", name=name, **terms)
        await group.gm.slash(group.channel, "initiative start", who="players, 2 Marauder")
        return group

    async def _play(self, group, player):
        with suppress(NoReply):
            for _ in range(MOST_STEPS):
                if not self.playing:
                    return
                await (self._click(group, player) or self._type(group, player))

    def _click(self, group, player):
        recent = [message for message in list(group.channel.stored.values())[-3:] if not message.private]
        offers = [
            (message, label)
            for message in recent
            for label in message.buttons
            if label.split(": ")[-1] in STORING_BUTTONS
        ]
        if offers and self.random.random() < 0.4:
            return self.random.choice([player, group.gm]).click(*self.random.choice(offers))
        return None

    def _type(self, group, player):
        pick, gm = self.random.choice, group.gm
        person, command, options = pick(
            [
                (player, "roll", {"dice": 6}),
                (player, "check", {"skill": "Mobility"}),
                (player, "attack", {"target": pick(NAMES)}),
                (player, "complex roll", {"name": "Wall"}),
                (player, "gear money", {"amount": "+1"}),
                (gm, "complex adjust", {"name": "Tally", "progress": "+1"}),
                (gm, "initiative begin", {}),
                (gm, "initiative next", {}),
                (gm, "rest", {}),
            ]
        )
        return person.slash(group.channel, command, **options)
