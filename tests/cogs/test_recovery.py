async def test_damage_with_and_without_armor(table):
    await table.cleo("gear add", item="Chain mail")
    assert "6 damage − armor 4 = 2" in await table.cleo("damage", amount=6)
    assert "2 → 8/14" in await table.cleo("damage", amount=6, armor=False)
    assert "Ego 8 → 0/8 · passed out" in await table.cleo("damage", amount=9, to="ego")
    assert "not yours" in await table.ana.refused("damage", amount=1, character="Fendi")
    assert (await table.gm("damage", amount=1, to="trauma", character="players")).text.count("Trauma 0 → 1") == 3


async def test_first_aid_works_once_a_fight(table):
    await table.ana("condition", flesh="5")
    table.dice("6 4")
    assert "Flesh Wounds 5 → 3/6" in await table.ben("heal", patient="Zia")
    assert "has had first aid" in await table.ben.refused("heal", patient="Zia")
    await table.gm("initiative start")
    await table.gm("initiative end")
    assert "no change" in await table.ben("heal", patient="Zia")


async def test_surgery_rolls_against_the_trauma(table):
    assert "no wound" in await table.ben.refused("heal", how="surgery", patient="Zia")
    await table.ana("condition", trauma="3")
    table.dice("6 4 4")
    card = await table.ben("heal", how="surgery", patient="Zia")
    assert "Difficulty 3" in card
    assert "Trauma 3 → 1/5" in card
    await table.gm("rest", days=3)
    assert "has had surgery" in await table.ben.refused("heal", how="surgery", patient="Zia")
    await table.gm("rest")
    assert "12 hours" in await table.ben("heal", how="surgery", patient="Zia")
    await table.gm("initiative start")
    assert "until the fight is over" in await table.ben.refused("heal", how="surgery", patient="Zia")


async def test_the_gm_heals_by_word_and_rewards_a_concept(table):
    await table.ana("condition", flesh="5", ego="1")
    assert "Only a GM" in await table.ana.refused("heal", flesh=2)
    assert "Ego 1 → 2/10 · Flesh Wounds 5 → 3/6" in await table.gm("heal", patient="Zia", flesh=2, ego=1)
    assert "Ego 2 → 7/10" in await table.gm("heal", how="concept", patient="Zia", faces="5")


async def test_rest_heals_flesh_first_and_keeps_the_days_towards_trauma(table):
    await table.ana("condition", flesh="3", trauma="2", ego="0")
    assert "Zia · Ego 0 → 1/10 · Flesh Wounds 3 → 2/6" in await table.gm("rest")
    assert "Trauma" not in await table.gm("rest", days=11)
    assert "Trauma 2 → 1/5" in await table.gm("rest", who="Zia")
    assert "Only a GM" in await table.ana.refused("rest")


async def test_exposure_overflow_and_ex(table):
    assert "0 → 1/8" in await table.ana("spores expose", difficulty="2")
    assert "1 → 4/8 · 1d6: 3 · stigmata show" in await table.gm(
        "spores expose", difficulty="3", character="Zia", faces="222 3"
    )
    table.dice("4")
    card = await table.ana("spores add", points=6)
    assert card.text.count("Mental Defense") == 1
    assert "1 permanent" in card
    assert "Leperos" in await table.ana("spores permanent", points=6)
    assert "10 → 6/8" in await table.gm("spores ex", character="Zia", faces="6")
    assert "has had EX" in await table.ana.refused("spores ex")
    await table.gm("rest")
    assert "1d6" in await table.ana("spores ex")


async def test_the_place_decides_the_spores_of_each_failure(table):
    assert "2 → 3/8" in await table.ana("spores expose", difficulty="4", where="field", times=3)
    table.dice("", "3")
    assert "3 → 6/8" in await table.ana("spores expose", difficulty="1", where="bloom")


async def test_a_sleeping_bag_and_comfort_speed_up_rest(table):
    await table.ana("gear add", item="Blanket / sleeping bag")
    await table.ana("condition", flesh="5", trauma="1", ego="1")
    assert "Ego 1 → 5/10 · Flesh Wounds 5 → 1/6" in await table.gm("rest", days=2, comfortable=True)
    assert "Trauma" not in await table.gm("rest", days=10)
    assert "Trauma 1 → 0" in await table.gm("rest")


async def test_glory_raises_body_and_argus_is_never_surprised(table):
    await table.gm("burn", kind="glory", potency="potent", character="Zia", faces="3")
    assert "+ Glory 2 = 4 dice" in await table.ana("check", skill="Force")
    await table.ana("burn", kind="argus")
    await table.gm("initiative start", surprised="players")
    assert "1 Ego spent" in await table.ana("initiative roll", ego=1)
    assert "surprised" in await table.ben.refused("initiative roll", ego=1)


async def test_burn_lasts_by_game_time_and_only_the_latest_counts(table):
    await table.ana("condition", ego="2")
    card = await table.gm("burn", kind="muse", potency="potent", character="Zia", faces="3")
    assert "Ego 2 → 5/10 · Spore Infestation 0 → 3/8" in card
    await table.env.advance_time(30 * 86400)
    await table.gm("rest", hours=2)
    assert "Muse 3 = 4 dice" in await table.ana("check", skill="Perception")
    assert "game time" in await table.ana.refused("effect remove", name="Muse")
    table.dice("2 5")
    assert "Agility counts as 1" in (card := await table.ana("burn", kind="discordia"))
    assert "Ego" not in card
    assert "Muse" not in await table.ana("check", skill="Perception")
    assert "− Discordia 3 = 5 dice" in await table.ana("check", skill="Mobility")
    assert "Ended" not in await table.gm("rest", hours=5)
    assert "Ended: Discordia (Zia)" in await table.gm("rest", hours=1)


async def test_first_aid_on_oneself_asks_if_a_friend_is_better_at_it(table):
    await table.ana("condition", flesh="2")
    asked = await table.ana.refused("heal")
    assert "Fendi has more dice" in asked
    assert "first aid" in await table.ana.click(asked, "Roll it myself")


async def test_a_healer_with_no_dice_does_not_use_up_the_patients_one_try(table):
    await table.ana("condition", flesh="5", trauma="1")
    await table.cleo("condition", trauma="2")
    for how in ("first aid", "surgery"):
        assert "Colton has no dice left" in await table.cleo.refused("heal", how=how, patient="Zia")
        assert "Fendi has no dice left" in await table.ben.refused("heal", how=how, patient="Zia", modifier=-4)
    table.dice("4 4")
    assert "Flesh Wounds 5 → 4/6" in await table.cleo("heal", patient="Zia", modifier=2)
    table.dice("4")
    assert "Trauma 1 → 0/5" in await table.ben("heal", how="surgery", patient="Zia")
