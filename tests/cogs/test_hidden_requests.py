"""A request that the GM puts to a hidden NPC gives it away only by an open roll."""

import pytest


@pytest.fixture
async def table(table):
    await table.gm("npc add", name="Sniper", traits="Force 4")
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative add", who="Sniper", hidden=True)
    return table


async def test_someone_who_was_not_asked_does_not_learn_its_name(table):
    card = await table.gm("request", skill="Force", who="Sniper, Zia")
    assert (await table.ben.refused_click(card, "Roll")).text == "This roll was asked of Zia."


@pytest.mark.parametrize("who", ["Sniper", "Sniper, Zia"])
async def test_its_secret_answer_leaves_it_hidden(table, who):
    card = await table.gm("request", skill="Force", who=who, secret=True)
    rolled = await table.gm.click(card, "Roll the rest (GM)")
    log = await table.ana("log show")
    for text in (rolled.public, table.current(card).public, table.tracker().text, log.text):
        assert "Sniper" not in text
        assert "•  " not in text
        assert "\n has rolled" not in f"\n{text}"
    assert "The GM asks The GM" not in log
    assert "on behalf of The GM" not in log
    assert "Sniper" in await table.gm.click(rolled, "Results (GM)")
    assert "on behalf of Sniper" in await table.gm("log show")


async def test_its_open_answer_reveals_it(table):
    card = await table.gm("request", skill="Force", who="Sniper")
    assert "Sniper" in (await table.gm.click(card, "Roll the rest (GM)")).public
    assert "Sniper" in table.tracker()
