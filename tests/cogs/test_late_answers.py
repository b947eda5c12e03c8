"""An erasure and the statistics of all rolls answer first, and put their result in that answer's place."""

import asyncio
import io
import zipfile

from play.table import jobs
from tests.campaign import story
from tests.cogs.test_jobs import BROKEN, mend_and_restart
from tests.files import on_disk


def said(seen):
    """The text of each request to Discord, in their order."""
    bodies = [request.json.get("data", request.json) for request in seen.requests if request.json]
    return [embed["description"] for body in bodies for embed in body.get("embeds", ())]


async def test_an_erasure_is_answered_once_it_is_stored_and_again_once_it_is_done(table):
    await table.ana("say", text="my words")
    erased = await table.ana.erase()
    first, last = said(erased)
    assert ("is stored, and I am deleting" in first, "has been deleted" in last) == (True, True)
    assert (len(erased.messages), erased.private, erased.buttons) == (1, True, [])
    assert b"my words" not in on_disk(table.path)
    assert "not all deleted" not in await table.ana("privacy")


async def test_an_erasure_that_cannot_be_stored_does_not_say_that_it_is(table, logged_errors):
    table.execute(BROKEN.format("INSERT ON jobs"))
    (told,) = said(await table.ana.erase())
    assert "nothing was changed" in told
    logged_errors.clear()
    assert not (await table.ana("check", skill="Arts")).private


async def test_a_users_entries_are_unreadable_from_the_moment_that_their_erasure_is_stored(table, logged_errors):
    await table.ben("say", text="others' words")
    await table.ana("say", text="my words")
    await table.ana("whisper", text="my words, softly")
    await table.ana("check", skill="Arts", note="my words, secretly", secret=True)
    assert "Zia" in await table.gm("waiting")
    table.execute(BROKEN.format("DELETE ON entities"))
    assert "not all deleted yet" in await table.ana.erase()
    assert len(table.query("SELECT 1 FROM journal WHERE instr(entry, 'my words')")) == 3
    cards = [await table.gm("log show"), await table.gm("recap", since="the beginning")]
    files = [
        (await table.gm.download("log export"))["log.md"].decode(),
        zipfile.ZipFile(io.BytesIO(await table.gm.export())).read("journal.jsonl").decode(),
    ]
    for text in (*(card.text for card in cards), *files, await story(table.gm)):
        assert ("my words" in text, "others' words" in text) == (False, True)
    assert "Zia" not in await table.gm("waiting")
    assert "not all deleted yet" in await table.ana("privacy")
    await mend_and_restart(table, logged_errors)
    assert "not all deleted yet" not in await table.ana("privacy")


async def test_their_sheets_go_from_every_server_before_any_log_is_touched(table, logged_errors):
    await table.gm("check", skill="Arts", character="Zia")
    abroad = table.env.create_guild()
    ana = type(table.ana)(table, abroad.add_member(table.ana.actor.user), abroad.create_text_channel("far"))
    await ana("character create", name="Zia abroad")
    table.execute(BROKEN.format("DELETE ON journal"))
    await table.ana.erase()
    assert table.query("SELECT 1 FROM entities WHERE instr(data, 'Zia')") == []
    await mend_and_restart(table, logged_errors)
    assert b"Zia" not in on_disk(table.path)


async def test_an_erasure_goes_on_if_its_first_answer_is_lost(table):
    sure = await table.ana.click(await table.ana("privacy"), "Delete mine")
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert "That was stored" in await table.ana.click(sure, "Delete all my data")
    assert b"Zia" not in on_disk(table.path)


async def test_a_result_that_cannot_replace_its_answer_follows_it(table):
    table.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008)
    erased = await table.ana.erase()
    assert ["has been deleted" in each.embeds[0].description for each in erased.messages] == [False, True]


async def test_a_shutdown_during_an_erasure_says_that_it_is_unfinished(table, monkeypatch):
    async def stopped(*_arguments):
        stopping.append(asyncio.create_task(table.env.bot.finish()))
        await asyncio.Event().wait()

    stopping = []
    with monkeypatch.context() as patch:
        patch.setattr(jobs.privacy, "erase_history", stopped)
        assert "not all deleted yet" in await table.ana.erase()
    await stopping[0]
    await table.restart()
    assert b"Zia" not in on_disk(table.path)


async def test_all_rolls_are_counted_behind_the_answer_and_may_take_several_messages(table):
    await table.ana("roll", dice=2)
    table.execute(
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
           INSERT INTO journal SELECT -i, table_id, channel, i, state,
               json_set(entry, '$.rolls[0].name', 'Roller ' || i || '.'), user, at, topics
           FROM n, (SELECT * FROM journal ORDER BY number DESC LIMIT 1)"""
    )
    whole = await table.ben.click(await table.ben("log stats"), "All rolls")
    assert said(whole)[0].startswith("Counting all rolls…")
    assert (len(whole.messages) > 1, "Counting" in whole, whole.public) == (True, False, "")
    assert [number for number in range(1, 121) if f"Roller {number}." not in whole] == []
