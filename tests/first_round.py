"""A fight in its first round, for the tests of initiative, seating and the tracker."""


async def first_turn(table):
    """Zia 3 with two actions, Marauder 1 and 2 on 2, Fendi 1, Colton 0. Zia, who spent 2 Ego, is up.

    Gives the table, with the reply that calls her as `call`.
    """
    tracker = await table.gm("initiative start")
    await table.gm("initiative add", who="Marauder", count=2)
    table.dice("6 6 4", "4", "2", "4 4", "4 4")
    await table.ana.click(tracker, "+2 Ego")
    await table.ben.click(tracker, "Roll")
    await table.cleo.click(tracker, "Roll")
    table.call = await table.gm.click(tracker, "Begin (GM)")
    return table


def order(table):
    """Each line of the tracker, up to the name."""
    return [line.split(" · ")[0] for line in table.tracker().text.splitlines()[1:] if line[0] in "▸·✓✗"]


async def finish_round(table):
    """End every turn, and give the call for the next round."""
    while "roll initiative" not in (reply := await table.gm("initiative next")):
        pass
    return reply
