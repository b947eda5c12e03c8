from cogs.boundary import faces
from tests.sheets import all_tabs, tab

SKILLS = "Athletics 2 Brawl 2 Force 2 Melee 2 Stamina 2 Toughness 5 "
SKILLS += "Crafting 2 Mobility 2 Stealth 2 Focus 2 Reaction 2 Survival 3"


async def with_origin(person):
    card = await person("character build", name="Orla")
    for choice in ("Borca", "Conqueror", "Scrappers"):
        card = await person.select(card, choice)
    return card


async def test_a_character_is_built_by_menus_and_a_form_across_a_restart(bare):
    card = await with_origin(bare.ana)
    assert card.buttons[:5] == ["Body 1/4", "−", "Agility 1/4", "−", "Charisma 1/3"]
    assert "attributes 9 · skills 28 · backgrounds 4" in await bare.ana.click(card, "Body 1/4")
    await bare.restart()
    card = await bare.ana.select(await bare.ana("character build"), "Skills: Body")
    assert "Toughness 0/5" in card.buttons
    form = await bare.ana.click(card, "Name, Potential, or type traits")
    card = await bare.ana.submit(
        form, name="Orla", potential="Darwin", traits=f"BOD 4 AGI 4 INT 3 PSY 3 Allies 3 Secrets 1 {SKILLS}"
    )
    assert "attributes 0 · skills 0 · backgrounds 0" in card
    await bare.ana.click(card, "Finish")
    sheet = await all_tabs(bare.ana)
    assert all(
        shown in sheet for shown in ("Culture Borca\nConcept Conqueror\nCult Scrappers", "Flesh Wounds 0/18", "Darwin")
    )
    assert "finished" in await bare.ana.refused_click(card, "Finish")


async def test_budgets_and_maxima_hold(bare):
    assert "Choose a Culture" in await bare.ana.refused_click(await bare.ana("character build", name="X"), "Finish")
    card = await with_origin(bare.ana)
    for traits, cause in [
        ("CHA 4", "maximum: Charisma"),
        ("CHA 3, BOD 4, AGI 4, INS 4", "More points"),
        ("CHA 1", "still unspent"),
    ]:
        card = await bare.ana.submit(
            await bare.ana.click(card, "Name, Potential, or type traits"), name="Orla", traits=traits
        )
        assert cause in await bare.ana.refused_click(card, "Finish")


async def test_xp_is_gained_and_spent(table):
    assert "costs 50 XP, and Zia has 0" in await table.ana.refused("character advance", trait="AGI")
    assert (
        "XP 200 → 150\nAGI 4 → 5"
        in (await table.ana("character advance", xp="+200"), await table.ana("character advance", trait="AGI"))[1]
    )
    costs = await table.ana.suggestions("character advance", "trait")
    assert {
        "Body · 2 → 3 · 36 XP, leaves 114",
        "Melee · 0 → 1 · 5 XP, leaves 145",
        "Mobility · 4 → 5 · 20 XP, leaves 130",
    } <= set(costs)
    assert "150 → 140" in await table.ana("character advance", potential="Discipline")
    assert "140 → 120\n◆ Discipline 2" in await table.ana("character advance", potential="discipline")


async def test_the_profile_shows_on_the_sheet(table):
    await table.ana("character profile", cult="hellv", rank="Soldier", notes="Owes Daud")
    await table.ana("character profile", rank="-")
    sheet = await tab(table.ana, "Story")
    assert "Cult Hellvetics\n*Owes" in sheet
    assert "Owes Daud" in sheet


async def test_dice_are_emojis_once_uploaded_and_text_where_the_table_asks(table):
    for _ in range(2):
        await faces.upload(table.env.bot)
    assert len(await table.env.bot.fetch_application_emojis()) == 6
    table.dice("6", "6")
    assert "<:die_6:" in await table.ana("roll", dice=1)
    assert b"die_6" not in (await table.ana.download("log export"))["log.md"]
    await table.gm("table settings", text_dice=True)
    assert "★6" in await table.ana("roll", dice=1)


async def test_xp_goes_to_the_party_at_once_and_is_not_lowered_unasked(table):
    assert (await table.gm("character advance", xp="+40", character="players")).text.count("XP 0 → 40") == 3
    assert "XP 0 → 40" in await table.ana("log show")
    assert "NPCs' are not" in await table.gm.refused("character advance", xp="+5", character="Zia, Marauder")
    asked = await table.ana.refused("character advance", xp="5")
    assert "To add XP, write +5" in asked
    assert "XP 40 → 5" in await table.ana.click(asked, "Set it")


async def test_a_misspelt_potential_costs_no_xp(table):
    await table.ana("character advance", xp="40", potential="Discipline")
    assert next(iter(await table.ana.suggestions("character advance", "potential"))).startswith("Discipline · 1 → 2")
    asked = await table.ana.refused("character advance", potential="Disciplin")
    assert "Discipline 2" in await table.ana.click(asked, "Use Discipline")


async def test_building_needs_no_name_and_leads_from_page_to_page(bare):
    card = await bare.ana("character build")
    assert "Unnamed" in card
    assert "Skills: Body →" in (await bare.ana.click(card, "Attributes →")).buttons


async def test_a_new_name_asks_before_it_discards_a_draft(bare):
    await bare.ana("character build", name="Untouched")
    card = await bare.ana.select(await bare.ana("character build", name="Orla"), "Borca")
    question = await bare.ana.refused("character build", name="Ilse")
    assert "still building Orla" in question
    assert "Orla · Borca" in await bare.ana("character build")
    await bare.ana.select(card, "Conqueror")
    again = await bare.ana.click(question, "Start afresh")
    assert "still building Orla" in again
    await bare.restart()
    await bare.ana.click(again, "Start afresh")
    assert (await bare.ana("character build")).text.startswith("Ilse\n")


async def test_a_single_point_or_a_potential_is_worth_the_question(bare):
    for typed, asks in (({"traits": "Allies 1"}, True), ({"potential": "Grit"}, True), ({"traits": "BOD 1"}, False)):
        person = bare.person("Dora")
        form = await person.click(await person("character build"), "Name, Potential, or type traits")
        await person.submit(form, name="Orla", **typed)
        assert ("Start afresh" in (await person("character build", name="Orla")).buttons) == asks


async def test_a_skill_that_is_deleted_from_the_form_gives_its_points_back(bare):
    card = await with_origin(bare.ana)
    for traits, left in (("Melee 2, Focus 2, Allies 1", 24), ("Primal 1", 27), ("", 28)):
        form = await bare.ana.click(card, "Name, Potential, or type traits")
        card = await bare.ana.submit(form, name="Orla", traits=traits)
        assert f"skills {left} · backgrounds 3" in card


async def test_a_character_is_not_finished_without_a_name(bare):
    card = await bare.ana("character build")
    for choice in ("Borca", "Conqueror", "Scrappers"):
        card = await bare.ana.select(card, choice)
    form = await bare.ana.click(card, "Name, Potential, or type traits")
    assert not form.result.modal["components"][0]["component"].get("value")
    question = await bare.ana.submit(await bare.ana.click(card, "Finish"), name="Orla")
    assert "Orla" in await bare.ana.click(question, "Finish")
    assert "Unnamed" in await bare.ana("character build")


async def typed(person, card, traits, page, **fields):
    form = await person.click(card, "Name, Potential, or type traits")
    return await person.select(await person.submit(form, name="Orla", traits=traits, **fields), page)


async def test_the_minus_button_takes_one_point_back_and_a_tap_at_the_maximum_none(bare):
    card = await typed(bare.ana, await with_origin(bare.ana), "BOD 4", "Attributes")
    card = await bare.ana.click(card, "Body 4/4")
    for rating in (3, 2, 1, 1):
        card = await bare.ana.click(card, "−")
        assert card.buttons[0] == f"Body {rating}/4"


async def test_a_character_starts_with_their_cults_rank_money_and_gear(bare):
    for cult, shown in (
        ("Hellvetics", ["Soldier", "150 Drafts", "Trailblazer", "Rations"]),
        ("Chroniclers", ["Bit", "384 Drafts"]),
        ("Neolibyans", ["Apprentice", "3,000 Dinars"]),
    ):
        person = bare.person(cult)
        card = await person.select(await person.select(await with_origin(person), "Culture, Concept"), cult)
        card = await typed(person, card, "Resources 2", "Rank and Potential")
        await person.click(await person.click(card, "Finish"), "Finish")
        sheet = await all_tabs(person)
        assert all(each in card and each in sheet for each in shown), (card, sheet)


async def test_the_menus_hold_what_the_draft_qualifies_for(bare):
    ana = bare.ana
    card = await ana.select(await with_origin(ana), "Rank and Potential")
    offered = {option.partition(" · ")[0] for option in card.options}
    assert {"Darwin", "Marathon"} <= offered
    assert not {"Tough Dog", "Discipline", "Badger"} & offered
    card = await typed(ana, card, "BOD 4, INS 4, Toughness 2, Survival 2", "Rank and Potential")
    card = await ana.select(await ana.select(await ana.select(card, "Darwin"), "Tough Dog"), "Badger")
    assert all(each in card for each in ("Potential: Tough Dog\n", "Rank: Badger · 100 Drafts", "Compass"))
    card = await typed(ana, card, "Toughness 1", "Rank and Potential", potential="Tough Dog")
    assert "Rank: Mouse" in card
    assert "BOD+Toughness 6 (now 5)" in await ana.refused_click(card, "Finish")
    assert "Potential: none yet" in await ana.click(card, "− Tough Dog")


async def test_legacies_change_budgets_and_maxima_and_ask_for_their_picks(bare):
    ana = bare.ana
    card = await ana.select(await ana.select(await with_origin(ana), "Legacies"), "Experienced")
    assert "skills 34 · backgrounds 5" in card
    assert "age 40+" in card
    card = await ana.select(await ana.select(card, "Body"), "Psyche")
    assert "Agility" not in card.options
    card = await typed(ana, await ana.select(card, "Assassin"), "BOD 3", "Skills: Agility")
    assert "Stealth 0/1" in card.buttons
    card = await ana.click(await ana.select(card, "Legacies"), "− Assassin")
    card = await ana.select(card, "Rank and Potential")
    for name in ("Darwin", "Darwin", "Marathon"):
        card = await ana.select(card, name)
    assert "Potential: Darwin 2, Marathon\n" in card
    await ana.click(await ana.click(card, "Finish"), "Finish")
    sheet = await all_tabs(ana)
    assert "BOD 2 ·" in sheet
    assert "Assassin" not in sheet


async def test_a_draft_from_before_ranks_opens_and_finishes(bare):
    await bare.ana("character build")
    draft = (
        '{"kind":"character","id":5,"name":"Orla","owner":%d,"effects":[{"name":"Grit","potential":true}],'
        '"profile":{"culture":"Borca","concept":"Seeker","cult":"Judges"}}'
    )
    bare.execute(f"UPDATE memos SET value = '{draft % bare.ana.id}' WHERE key LIKE 'build:%'")
    card = await bare.ana.select(await bare.ana("character build"), "Rank and Potential")
    await bare.ana.click(await bare.ana.click(card, "Finish"), "Finish")
    sheet = await all_tabs(bare.ana)
    assert all(each in sheet for each in ("Judges · Vagrant", "Grit", "Allies 1"))


async def test_origins_in_the_builders_form_are_taken(table):
    form = await table.ana.click(await table.ana("character build", name="Vex"), "Name, Potential, or type traits")
    card = await table.ana.submit(form, name="Vex", traits="Borca, Adventurer, Judges\nBOD 3, Melee 2")
    assert "Vex · Borca · Adventurer · Judges" in card
