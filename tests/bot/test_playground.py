import shutil

import pytest

from tests.browser import open_page, playground


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on PATH")
async def test_the_playground_plays_in_a_browser_and_leaves_real_data_alone(tmp_path):
    async with playground(tmp_path) as url, open_page(url) as page:
        assert "Welcome to the playground" in (await page.messages())[0]
        await page.slash("check", skill="Mobility", difficulty="Difficult")
        assert "AGI 4 + Mobility 4 = 8 dice" in (await page.messages())[-1]
        await page.view_as("GM")
        await page.slash("initiative start")
        await page.view_as("Player 1")
        await page.click("+2 Ego")
        assert any("Round 1" in message and "Ego 8/10" in message for message in await page.messages())
    assert list(tmp_path.iterdir()) == []
