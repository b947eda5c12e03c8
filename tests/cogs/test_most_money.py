"""No sheet or pile holds more than 999,999,999 of a currency, and nothing is lost unasked at that limit."""

FULL = "cannot hold more than 999,999,999 Drafts"


async def nearly_full(table, which, path="money"):
    """More than can be typed, as an imported file can bring."""
    table.execute(f"UPDATE entities SET data = json_set(CAST(data AS TEXT), '$.{path}', 999999990) WHERE {which}")
    await table.restart()


def named(name):
    return f"kind = 'character' AND CAST(data AS TEXT) ->> 'name' = '{name}'"


async def test_a_sheet_refuses_a_payment_a_gain_a_share_and_a_taking_past_the_limit(table):
    await nearly_full(table, named("Fendi"))
    await table.ana("gear money", amount="200")
    assert f"Fendi {FULL}" in await table.ana.refused("gear money", amount="10", to="Fendi")
    assert FULL in await table.ben.refused("gear money", amount="+10")
    await table.ana("gear money", amount="90", to="stash")
    stash = await table.ben.click(await table.ben("gear list"), "Party stash")
    assert FULL in await table.ben.refused_click(stash, "Split the money")
    assert FULL in await table.refusal(table.ben.submit(await table.ben.click(stash, "Take money"), amount="10"))
    await table.ana("gear money", amount="9", to="Fendi")
    assert "999,999,999 Drafts" in await table.ben("gear list")


async def test_the_stash_refuses_money_past_the_limit(table):
    await table.ana("gear money", amount="200")
    await table.ana("gear money", amount="1", to="stash")
    await nearly_full(table, "kind = 'stash'", "pile.money.drafts")
    assert "more than 999,999,999 Drafts" in await table.ana.refused("gear money", amount="10", to="stash")


async def test_the_gm_is_asked_before_loot_loses_money(table):
    await nearly_full(table, named("Marauder"))
    await table.gm("initiative start", who="Zia, 2 Marauder")
    await table.gm("damage", amount=90, character="Marauder 1, Marauder 2")
    question = await table.gm.refused("initiative end")
    assert "the rest would be lost" in question
    ended = await table.gm.click(question, "Leave the rest")
    assert "999,999,999 Drafts" in await table.gm.click(ended, "Loot (GM)")
