"""The table at which the tour plays. Every script leaves it as it found it, apart from the log."""

import json
from dataclasses import dataclass, replace

from bench import rows
from bench.row import Table
from tests.standin import Upload

from .participant import Participant


@dataclass(frozen=True)
class Size:
    name: str
    combatants: int
    characters: int
    items: int
    models: int
    """On each side of a Mutagenesis battle."""
    entries: int

    def with_short_log(self):
        return replace(self, entries=100)


USUAL = Size("usual", combatants=8, characters=12, items=8, models=8, entries=1000)
# A roster holds 40 models, and the tour adds one.
TEN_TIMES = Size("10×", combatants=80, characters=500, items=80, models=39, entries=100_000)
COMMANDER = {"type": "ULF Commander", "cost": 30, "attributes": "Aiming 3, Fighting 2, Agility 4"}


class TourTable:
    """Ana plays Zia, Ben Fendi, Cleo Colton and Dev Etta. Eve and Finn have paper sheets."""

    def __init__(self, driver, size, channel):
        self.driver = driver
        self.discord = driver.discord
        self.size = size
        self.channel = channel
        self.gm = self.new_participant("GM", manage_channels=True)
        self.players = self.ana, self.ben, self.cleo, self.dev = [
            *map(self.new_participant, ("Ana", "Ben", "Cleo", "Dev"))
        ]
        self.eve, self.finn = self.new_participant("Eve"), self.new_participant("Finn")
        self.thread = self.annex = self.elsewhere = self.first_fight = None

    def new_participant(self, name, **permissions):
        return Participant(self.driver, self.discord.person(name, **permissions), self.channel)

    @classmethod
    async def set(cls, driver, size):
        tour = cls(driver, size, await driver.discord.channel("tavern"))
        table = Table(tour.channel, tour.gm.person, [player.person for player in tour.players])
        table.database = driver.bot.database
        with driver.untimed():
            await rows.party(table)
            await tour._fill()
            await tour.ana.types("check", skill="Mobility")
            rows.pad_journal(table, size.entries)
            # The next commit moves all of the padding out of SQLite's write-ahead log.
            await tour.ana.types("check", skill="Mobility")
        return tour

    async def _fill(self):
        gm, ana, ben, size = self.gm, self.ana, self.ben, self.size
        pack = [rows.FOUNDRY | {"name": f"Clanner {number}", "items": []} for number in range(size.characters - 5)]
        await gm.types("character import", file=Upload("pack.json", json.dumps(pack).encode()))
        await gm.types("table settings", anyone_enters_faces=True)
        self.first_fight = await gm.types("initiative start")
        await gm.types("initiative end")

        for number in range(size.items - 3):
            await ana.types("gear add", item=f"Relic {number}", stats="tech III")
        await ana.types("vehicle add", name="Buggy", speed=2)
        await ana.types("gear add", item="Rapier", stats="Melee, damage 1, Smooth Running 1")
        await ana.types("saved add", name="Sneak", skill="Stealth")
        await ana.types("effect add", name="Flourish", bonus="1T", on="attacks", situational=True)
        # Whatever the dice say, Zia goes first and hits, and she and Fendi have actions to spare.
        await ana.types("effect add", name="First", bonus="20S", on="Initiative, attacks")
        for player in (ana, ben):
            await player.types("effect add", name="Tireless", bonus="40T", on="Initiative")
            await player.types("gear add", item="Foil", stats="Melee, damage 1")

        for player, name in ((ana, "Red"), (ben, "Blue")):
            await player.types(
                "mutagenesis roster add", name=name, count=size.models, options="2 Frag Grenades", **COMMANDER
            )

        self.thread = await self.channel.thread("cellar")
        self.annex, self.elsewhere = await self.discord.channel("annex"), await self.discord.channel("elsewhere")
        await gm.at(self.annex).types("table gm")
        await self.cleo.at(self.elsewhere).types("character create", name="Wanderer", traits=rows.TRAITS)
