"""What happens to a table as a whole reads as sentences in its log."""


async def test_the_log_tells_of_gms_settings_and_rules(bare):
    await bare.gm("table gm")
    await bare.gm("table gm", add=bare.ana)
    await bare.gm("table settings", reminder="1h", text_dice=True)
    await bare.gm("table rules", preset="advanced")
    await bare.gm("table rules", helpers="basic")
    assert "Undone: The table now mixes both presets of rules." in await bare.gm("undo")
    lines = [line for line in (await bare.ben("log show")).text.splitlines()[1:] if not line.startswith("-#")]
    assert lines == [
        "Gil becomes the table's GM.",
        "The table's GMs are now: Gil, Ana.",
        "The table's settings change: reminder, text_dice.",
        "The table now plays by the advanced rules.",
        "The table now mixes both presets of rules.",
        "Undone: The table now mixes both presets of rules.",
    ]


async def test_an_undo_tells_players_nothing_of_a_secret_step(table):
    await table.gm("undo")
    logs = [(await person("log show")).text.splitlines() for person in (table.ana, table.gm)]
    assert (logs[0][-1], "Undone" in logs[1][-2], "Marauder" in logs[1][-2]) == ("Undone: a secret step", True, True)


async def test_an_entry_about_someone_erased_keeps_no_name(table):
    await table.gm("table gm", add=table.ana)
    await table.ana.erase()
    seen = await table.ben("log show")
    assert ("whose data has since been erased" in seen, "Ana" in seen) == (True, False)


async def test_an_erasure_is_headed_by_a_word_and_not_a_question_mark(table):
    await table.ana.erase()
    assert "· someone\nSomeone's data is erased" in await table.ben("log show")
