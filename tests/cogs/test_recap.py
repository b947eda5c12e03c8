"""`/recap`, chapters, and the campaign as a story."""

import io
import random
import re
import zipfile

import discord

from cogs.log.excerpts import excerpt
from play.events import TYPES
from play.table import highlights
from play.table.recap import MOST_ENTRIES
from tests.campaign import begin_chapter, private_thread, story
from tests.sheets import tab
from tests.table import duel


def pad(table, count):
    """Copies of the newest entry, older than all others."""
    table.execute(
        f"""WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
            INSERT INTO journal SELECT -abs(random()), table_id, channel, i, 0, entry, user, at, topics
            FROM n, (SELECT * FROM journal ORDER BY number DESC LIMIT 1)"""
    )


async def test_a_player_who_is_back_learns_of_the_fight_and_of_their_own_part(table):
    await table.ana("orders", ego="0", defend="dodge")
    await table.ana("say", text="I keep watch.")
    post = await table.gm("say", text="Riders come over the ridge. ||One is Ben's brother.|| They do not slow down.")
    await table.gm("whisper", to="Zia", text="You know that horse.")
    await table.gm("request", skill="Mobility", difficulty="1", who="Zia", clue="The tracks lead north.")
    table.dice("44")
    await table.gm("check", skill="Mobility", character="Zia")
    await table.gm("initiative start", who="Zia, Marauder")
    table.dice("4444")
    await table.gm("initiative begin")
    table.dice("444")
    await table.gm.click(await table.gm("attack", character="Marauder", target="Zia"), "Overrule")
    await table.gm("gear money", amount="+3", character="Zia")
    await table.wait(72)

    await table.ana("away", away=True)
    told = await table.ana.click(await table.ana("away"), "What did I miss?")
    assert (told.private, len(told.messages)) == (True, 1)
    for words in (
        "1 post (Narrator)",
        "A fight starts, with Zia, Marauder",
        "1 attack ·",
        "A fight is on, in round 2.",
        "2 initiative rolls · 1 attack answered · 1 roll",
        "Drafts 0 → 3",
        "Ego 10 → 9/10",
        "You know that horse.",
        "The tracks lead north.",
        "Waiting for you\nThe turn: Zia",
    ):
        assert words in told, told.text
    assert "keep watch" not in told
    assert " ||One is Ben's brother.|| " in told.raw
    assert f"/{table.guild.id}/{table.channel.id}/{post.messages[0].id})" in told.raw
    assert "A clue" in await table.ana.select(told, "The tracks")
    assert "Reply to the GM" in (await table.ana.select(told, "You know")).buttons
    assert any("End turn" in label for label in told.buttons)
    assert not re.search("horse|tracks|Done for you|On your sheet", (await table.ben("recap")).text)


async def test_a_passive_defense_by_order_or_while_away_was_done_for_you(table):
    await table.ana("orders", defend="passive")
    await table.ben("away")
    for person, name in ((table.ana, "Zia"), (table.ben, "Fendi")):
        for faces in ("444", "444", "222"):
            table.dice(faces)
            await table.gm("attack", character="Marauder", target=name)
        assert "2 attacks answered" in await person("recap")


async def test_what_was_undone_or_is_secret_is_not_told(table):
    await duel(table)
    await table.gm("initiative end")
    await table.ana("say", text="Over.")
    await table.gm("damage", amount=2, character="Zia")
    await table.gm("undo")
    await table.gm("complex start", name="The gate", threshold=5)
    await table.gm("undo")
    await table.gm("check", skill="Arts", character="Zia", secret=True)
    told = await table.ana("recap")
    assert "Nothing new has happened" in told
    assert not re.search("gate|On your sheet|Done for you", told.text)
    assert "The fight ends in round 1." in await table.ana.select(told, "1 day")


async def test_a_private_thread_is_told_only_to_those_who_have_played_there(table):
    cellar = await private_thread(table, "cellar", table.gm, table.ben, table.cleo)
    market, older = await table.thread("market"), await table.thread("older")
    await table.ben.at(cellar)("say", text="In the cellar.")
    await table.gm.at(cellar)("initiative start", who="Fendi, Marauder")
    await table.ben.at(market)("say", text="At the market.")
    await table.ben.at(older)("say", text="Of unknown kind.")
    table.execute(f"UPDATE journal SET entry = json_remove(entry, '$.parent') WHERE channel = {older.id}")

    async def knows(person):
        texts = [(await person("recap", since="1 day")).raw, await story(person)]
        found = [{word for word in ("cellar", "market", "unknown", "fight") if word in text} for text in texts]
        assert found[0] == found[1]
        return found[0]

    assert await knows(table.ana) == await knows(table.cleo) == {"market"}
    assert await knows(table.cleo.at(cellar)) == await knows(table.gm) == {"cellar", "market", "fight"}
    assert await knows(table.ben) == {"cellar", "market", "unknown", "fight"}
    await table.ben.at(older)("roll", dice=1)
    assert await knows(table.ana) == {"market", "unknown"}
    assert str(cellar.id) not in (await table.ana("recap")).raw


async def test_a_linked_channel_and_its_threads_are_told_only_to_those_who_can_view_it(table):
    backstage = table.guild.create_text_channel("backstage")
    await table.gm.at(backstage)("table link", to=table.channel)
    cached = table.env.bot.get_channel(backstage.id)
    await cached.create_thread(name="plans", type=discord.ChannelType.public_thread)
    await table.env.settle()
    await table.gm.at(backstage)("say", text="Backstage.")
    await table.gm.at(backstage.threads[0])("say", text="Plans.")
    assert re.search("(?s)Backstage.*Plans", (await table.ana("recap")).text)
    await cached.set_permissions(await cached.guild.fetch_member(table.ana.id), view_channel=False)
    await table.env.settle()
    assert not re.search("Backstage|Plans", (await table.ana("recap")).text + await story(table.ana))


async def test_an_imported_public_thread_does_not_open_the_private_one_that_it_is_fetched_into(table):
    market = await table.thread("market")
    await table.ben.at(market)("say", text="At the market.")
    data = await table.gm.export()
    table.channel = table.guild.create_text_channel("new home")
    gm, ana = table.gm.at(table.channel), table.ana.at(table.channel)
    await gm("table gm")
    await gm("table import", file=("table.zip", data))
    assert "An imported thread" in await ana("recap")
    cellar = await private_thread(table, "cellar", gm)
    await gm.at(cellar)("table fetch", **{"from": str(-market.id)})
    assert table.query(f"SELECT count(*), sum(instr(entry, 'parent')) FROM journal WHERE channel = {cellar.id}") == [
        (2, 0)
    ]
    assert "market" not in await ana("recap")


async def test_since_takes_a_span_a_date_or_a_chapter(table):
    await table.gm("say", text="First.")
    await table.wait(24 * 5)
    day = (await table.ben.writes("Today")).created_at
    assert "Chapter 1: The *Long* Road" in (await begin_chapter(table.gm, " The *Long*  Road")).public
    await table.gm("say", text="Second.")
    await table.wait(24 * 5)
    await begin_chapter(table.gm, "Ashes")
    await table.gm("say", text="Third.")
    spellings = {
        "Third": ["3 days", "vor 2 Tagen", "36h ago", "ashes", "Ash", "2", "Chapter 2"],
        "Second Third": ["1 week", "1 semaine", f"{day:%Y-%m-%d}", f"{day:%d.%m.%Y}", "The *Long* Road", "Kapitel 1"],
        "First Second Third": ["the beginning", "1969-01-01"],
    }
    for posts, typed in spellings.items():
        for since in typed:
            assert f"· {len(posts.split())} post" in await table.ana("recap", since=since), since
    for since, why in {"soon": "takes a span", "3": "takes a span", "2026-02-30": "no such date"}.items():
        assert why in await table.ana.refused("recap", since=since)
    assert "yet to come" in await table.ana.refused("recap", since="2999-01-01")
    for value in (await table.ana.suggestions("recap", "since")).values():
        assert "Third" in await table.ana("recap", since=value)


async def test_only_a_gm_marks_a_chapter_and_can_take_it_back(table):
    assert "Begin a chapter" not in (await table.ana("recap")).buttons + (await table.ana("log show")).buttons
    await table.gm.submit(await table.gm.click(await table.gm("log show"), "Begin a chapter"), title="Ahses")
    assert ",chapter," in (await table.gm.download("log export", format="csv"))["log.csv"].decode()
    assert "already" in await begin_chapter(table.gm, "ahses")
    assert "A new chapter begins: Ahses" in await table.gm("undo")
    await begin_chapter(table.gm, "Ashes")
    await table.gm.replace_table(await table.gm.export())
    assert [label for label in await table.ana.suggestions("recap", "since") if ":" in label] == ["Chapter 1: Ashes"]


async def test_a_gm_who_has_stepped_down_marks_no_chapter(table):
    await table.gm("table gm", add=table.ben)
    card = await table.ben("recap")
    form = await table.ben.click(card, "Begin a chapter")
    await table.gm("table gm", remove=table.ben)
    assert "Only a GM" in await table.ben.refused_click(card, "Begin a chapter")
    assert "Only a GM" in await table.refusal(table.ben.submit(form, title="Mine"))


async def test_a_long_absence_is_told_in_parts(table):
    await table.gm("whisper", to="Zia", text="Long ago.")
    await table.ben("say", text="Again.")
    pad(table, MOST_ENTRIES * 3 // 2)
    first = await table.ana("recap", since="the beginning")
    second = await table.ana.click(first, "Earlier")
    assert ("under *Earlier*" in first, "Long ago." in first, "Long ago." in second) == (True, True, False)
    assert "Earlier" not in second.buttons
    assert sum(int(re.search(r"(\d+) posts", part.text)[1]) for part in (first, second)) == MOST_ENTRIES * 3 // 2 + 1


async def test_the_work_does_not_grow_with_the_log(table):
    await table.ben("say", text="Again.")
    counted = []
    await table.env.bot.store.history._connection.set_progress_handler(lambda: counted.append(1), 10)

    async def steps():
        counted.clear()
        for person in (table.person("Stranger"), table.ben):
            assert "posts" in await person("recap", since="the beginning")
        return len(counted)

    pad(table, 100)
    short = await steps()
    pad(table, 20_000)
    assert await steps() <= 1.1 * short


async def test_the_newest_entries_are_found_among_more_threads_than_one_query_takes(table):
    await table.ben("say", text="Again.")
    table.execute(
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
           INSERT INTO journal SELECT -i, table_id, -1 - i * 7 % 600, i, 0, entry, user, at, topics
           FROM n, (SELECT * FROM journal ORDER BY number DESC LIMIT 1)"""
    )
    history = table.env.bot.store.history
    streams = await history.streams([table.channel.id], table.gm.id, ())
    found = await history.newest_of(streams, after=0, before=1000, most=150)
    assert (len(streams), [entry.number for entry, _ in found]) == (601, list(range(999, 849, -1)))


async def test_many_busy_scenes_still_make_one_message(table):
    for number in range(12):
        thread = await table.thread(f"scene {number}")
        for _ in range(2):
            await table.ben.at(thread)("say", text="Words and more words. " * 20)
    told = await table.ana("recap")
    assert (len(told.messages), told.text.count("2 posts (Fendi)")) == (1, 12)


async def test_the_story_has_chapters_scenes_whole_posts_and_outcomes(table):
    market = await table.thread("market")
    await table.gm("say", text="Dawn.\n\n# No heading\n```open")
    await begin_chapter(table.gm, "Ashes")
    table.dice("444")
    await table.ana.at(market)("say", text="I *creep* ||closer|| [Mobility 2]")
    await table.gm("whisper", to="Zia", text="A key.")
    await table.gm("check", skill="Arts", character="Marauder", secret=True, note="Zq")
    await table.ana.at(market)("say", text="Later.")
    await duel(table)
    table.dice("4444")
    await table.cleo("attack", target="Marauder")
    told = await story(table.ana)
    in_order = (
        "# game\n",
        "**Narrator**\n\n> Dawn.  \n>\n> \\# No heading  \n> ```open\n\n",
        "## Chapter 1: Ashes\n\n### market · ",
        "**Zia**\n\n> I *creep* ||closer|| [Mobility 2]\n\n(**Zia** · AGI+Mobility · **Success**",
        "> Later.",
        "### game · ",
        "> A key.",
        "A fight starts",
        "**Colton** attacks **Marauder**",
    )
    assert re.search("(?s)" + ".*".join(map(re.escape, in_order)), told), told
    assert "A key." not in await story(table.ben)
    assert not re.search("Zq|nitiative", await story(table.gm))


async def test_an_empty_table_has_nothing_to_tell(bare):
    assert "Nothing new" in await bare.ana("recap")
    assert "Nothing yet." in await bare.ana("log export", format="story")


async def test_whoever_posts_in_a_scene_joins_it(table):
    await table.gm("scene", who="Zia")
    await table.gm("say", text="Rain.")
    await table.gm("say", text="Halt!", **{"as": "Marauder"})
    await table.ben("say", text="I follow.")
    await table.person("Dev")("say", text="So do I.")
    present = (await table.gm("scene")).text
    assert [name in present for name in ("Zia", "Fendi", "Dev", "Colton", "Marauder", "Gil")] == [True] * 3 + [
        False
    ] * 3


async def test_a_post_that_answers_a_secret_request_hides_only_that_roll(table):
    await table.gm("request", skill="Mobility", who="Zia", secret=True)
    await table.ana("say", text="I run [Mobility] and think [Engineering 2] ||of him||.")
    log = await table.ben("log show")
    assert re.findall(r"Zia · (\w+\+\w+)", log.text) == ["INT+Engineering"]
    assert "||of him||" in log.raw
    assert "||of him||" in (await table.ben.download("log export"))["log.md"].decode()
    assert re.findall(r"Zia · (\w+\+\w+)", (await table.gm("log show")).text) == ["AGI+Mobility", "INT+Engineering"]


async def test_all_that_a_user_has_written_is_in_their_export_and_goes_with_them(table):
    gm, ana = table.gm, table.ana
    await ana.at(await table.thread("market"))("say", text="Anapost")
    await ana("whisper", text="Anawhisper")
    await ana.submit(await ana.click(await tab(ana, "Story"), "Private notes"), text="Ananote")
    await gm("say", text="Gilpost", **{"as": "Zia"})
    await gm("whisper", to="Zia", text="Gilwhisper")
    card = await gm("request", skill="Mobility", difficulty="1", who="Zia", clue="Gilclue", secret=True, note="Gilnote")
    table.dice("4")
    await ana.click(card, "Roll")

    def words(text):
        return set(re.findall("(?:Ana|Gil)(?:post|whisper|note|clue)", text))

    def unpacked(data):
        archive = zipfile.ZipFile(io.BytesIO(data))
        return words(b"".join(map(archive.read, archive.namelist())).decode())

    async def own_export(person):
        return unpacked(
            await (await person.click(await person("privacy"), "Export mine")).messages[0].attachments[0].read()
        )

    def stored():
        return words(
            str(table.query("SELECT data FROM entities UNION SELECT entry FROM journal UNION SELECT value FROM memos"))
        )

    hers, his = {"Anapost", "Anawhisper", "Ananote"}, {"Gilpost", "Gilwhisper", "Gilclue", "Gilnote"}
    assert "posts, whispers, private notes and clues" in await ana("privacy")
    assert await own_export(ana) == hers | {"Gilwhisper", "Gilclue"}
    assert await own_export(table.ben) == set()
    assert await own_export(gm) == his | {"Anawhisper"}
    assert unpacked(await gm.export()) == stored() == hers | his
    await ana.erase()
    assert stored() == his
    assert "Zia" not in (await table.ben("recap")).text + await story(table.ben)
    await gm.erase()
    assert stored() == set()


def test_an_excerpt_never_uncovers_a_spoiler():
    assert excerpt("a ||b|| *c* ||d e||", 99) == "“a ||b|| c ||d e||”"
    rng = random.Random(19)
    for _ in range(2000):
        before, inside, after = (
            "".join(rng.choices(parts, k=rng.randrange(5)))
            for parts in (["a ", "`||` ", "\\|\\| ", "||b|| ", "\n"], ["X", " X", "\n", "*X*"], ["c", " ", "||", "|"])
        )
        shown = excerpt(f"{before}||X{inside}||{after}", rng.randrange(1, 40))
        assert "X" not in re.sub(r"\\.|\|\|(?:\\.|[^\\])+?\|\|", "", shown), shown


async def test_every_highlight_is_an_event(bare):
    codes = {code for value in vars(highlights).values() if isinstance(value, frozenset) for code in value}
    assert codes - TYPES.keys() == set()


async def test_fetching_an_imported_private_thread_asks_before_it_shows_the_posts(table):
    cellar = await private_thread(table, "cellar", table.ben)
    await table.ben.at(cellar)("say", text="In the cellar.")
    data = await table.gm.export()
    gm = table.gm.at(table.guild.create_text_channel("new home"))
    await gm("table gm")
    await gm("table import", file=("table.zip", data))
    asked = await gm.refused("table fetch", **{"from": str(-cellar.id)})
    assert "may have been private" in asked
    await gm.click(asked, "Fetch it")
    assert "In the cellar." in await gm("log show")


async def test_a_recap_tells_of_one_who_went_down_to_the_gms_damage(table):
    await duel(table)
    await table.gm("damage", amount=99, character="Marauder")
    assert "Went down: Marauder" in await table.ana("recap")
