"""The card that ends a fight, its loot, and the party's stash."""

import pytest

from db.table import Table, Work
from play.action import CLOCK, Action, Place
from play.loot import piles, remains
from play.loot.spoils import FIGHTS_KEPT
from play.reading.profiles import read_profile, split_profiles
from rules.loot import Pile
from tests.cogs.test_panel import PROFILE, fill, tap
from tests.table import LoadedDice


async def fell(table, *names):
    for name in names:
        await table.gm("condition", character=name, trauma="13")


@pytest.fixture
async def ended(table):
    """Two of three Marauders have fallen, each with a Knife, a Pistol, 10 Drafts and 3 Dinars."""
    gm = table.gm
    await gm("gear add", character="Marauder", item="Knife, Pistol, Bite")
    await gm("gear add", character="Marauder", item="Claws", stats="Attack 7D, damage 5")
    await gm("gear add", character="Marauder", item="Cleaver", stats="Attack 9D, damage 6")
    await gm("character set", character="Marauder", traits="Armor 3")
    await gm("gear money", character="Marauder", amount="10")
    await gm("gear money", character="Marauder", amount="3 dinars")
    await gm("initiative start", who="players, 3 Marauder")
    await fell(table, "Marauder 1", "Marauder 2")
    await table.ana("condition", flesh="2")
    await table.cleo("condition", flesh="9", ego="-3")
    return await gm("initiative end")


async def opened(table, ended):
    return await table.gm.click(await table.gm.click(ended, "Loot (GM)"), "Open to the players")


async def stash_of(person):
    return await person.click(await person("gear list"), "Party stash")


async def test_the_card_tells_who_fell_and_who_is_hurt(table, ended):
    assert not ended.private
    assert ended.text.splitlines() == [
        "The fight is over. It ended in round 1.",
        "Fallen NPCs: Marauder 1 (dead), Marauder 2 (dead)",
        "Zia · Flesh Wounds 2/6 · Ego 10/10",
        "Fendi · unhurt · Ego 10/10",
        "Colton · Flesh Wounds 9/14 · Ego 5/8",
    ]
    assert ended.buttons == ["Loot (GM)", "First aid", "XP (GM)"]


async def test_those_taken_out_of_the_fight_still_count(table):
    await table.gm("gear add", character="Marauder", item="Knife")
    await table.gm("initiative start", who="Zia, Fendi, 2 Marauder")
    await fell(table, "Marauder 1")
    await table.gm("initiative remove", who="Marauder 1, Fendi")
    ended = await table.gm("initiative end")
    assert "Fallen NPCs: Marauder 1 (dead)\n" in ended
    assert "Fendi, Zia" in await table.gm.click(ended, "XP (GM)")
    assert (await opened(table, ended)).options == ["Knife"]


def test_a_profile_leaves_its_things_and_none_of_its_figures():
    (printed,) = split_profiles(
        "Raider\nInitiative: 6D / 8 Ego Points\n"
        "Attack: Spear, 7D (+1S), Distance 2m, Damage 7 or Projectiles 5D, Distance 5/15, Damage 6; "
        "Headbutt, Brawl 6D, Damage 3; Long claws, 6D, Damage 4; Brass knuckles, 6D, Damage 3\n"
        "Defense: Passive 1\nArmor: Leather coat, Armor 3\nCondition: 12 (Trauma: 6)\nEquipment: 3 x Tin can\n"
    )
    raider = read_profile(printed, 1000).character
    action = Action(Work(Table.of(1), 0), Place(1, 1, 1), CLOCK, LoadedDice())
    left = piles.merged(action, Pile(), remains.of_the_fallen(action, raider)).items
    assert len(raider.gear) == 7
    assert [(item.count, item.name) for item in left] == [(3, "Tin can"), (1, "Brass knuckles"), (1, "Spear")]
    assert (left[-1].weapon.pool, left[-1].modifications) == (0, ())


async def test_first_aid_proposes_the_best_healer_for_the_most_hurt(table, ended):
    picker = await table.gm.click(ended, "First aid")
    assert picker.private
    assert "Fendi gives first aid to Colton" in picker
    picker = await table.gm.select(await table.gm.select(picker, "Zia · Flesh"), "Colton · 2 dice")
    assert "Colton gives first aid to Zia" in picker
    own = await table.ana.click(ended, "First aid")
    assert "Zia gives first aid to Colton" in own
    assert "Fendi has more dice" in own
    table.dice("664")
    rolled = await table.ana.click(own, "Roll first aid")
    assert "9 → 6" in rolled.public
    assert "has had first aid" in await table.ana.refused_click(own, "Roll first aid")
    await table.ben.click(await table.ben.click(rolled, "First aid"), "Roll first aid")
    assert "Nobody needs" in await table.ben.refused_click(ended, "First aid")


async def test_an_award_is_given_once_unless_the_gm_insists_even_a_month_later(table, ended):
    await table.restart(hours_down=24 * 31)
    assert "Only a GM" in await table.ana.refused_click(ended, "XP (GM)")
    awards = await table.gm.click(ended, "XP (GM)")
    assert (await table.gm.click(awards, "+1 · A key scene")).public.count("XP 0 → 1") == 3
    question = await table.gm.refused_click(awards, "+1 · A key scene")
    assert "XP 1 → 2" in await table.gm.click(question, "Give it again")
    await table.gm("undo")
    await table.gm("undo")
    assert "XP 0 → 1" in await table.gm.click(awards, "+1 · A key scene")
    assert "Knife" in await opened(table, ended)


async def test_loot_is_secret_until_opened_and_what_is_held_back_stays_so(table, ended):
    gm, ana = table.gm, table.ana
    assert "No loot of that fight is open" in await ana.refused_click(ended, "Loot (GM)")
    panel = await gm.click(ended, "Loot (GM)")
    assert panel.private
    assert panel.options == ["2 × Knife", "2 × Pistol", "2 × Cleaver", "20 Drafts", "6 Dinars"]
    assert "9D" not in panel
    assert "once it is opened" in panel  # It stays on screen after that, and must stay true.
    panel = await gm.select(await gm.select(panel, "2 × Pistol"), "6 Dinars")
    card = await gm.click(panel, "Open to the players")
    await gm.refused_click(panel, "Open to the players")
    for seen in (card, table.current(card), await ana.click(ended, "Loot (GM)"), await ana("log show")):
        assert "Pistol" not in seen.text + str(seen.options)
        assert "Dinars" not in seen
    await gm.select(await gm.click(ended, "Loot (GM)"), "2 × Pistol")
    assert "2 × Pistol" in table.current(card)


async def test_players_take_split_and_stash_the_loot(table, ended):
    ana, ben = table.ana, table.ben
    card = await opened(table, ended)
    assert "Zia takes Knife" in await ana.select(card, "Knife")
    assert "Zia: Knife" in table.current(card)
    await ana("undo")
    assert "2 × Knife" in table.current(card)
    await ana.select(card, "2 × Pistol")
    assert "Pistol 2" in await ana("gear list")
    for amount, cause in (("21", "more than is left"), ("0", "at least 1"), ("much", "Money")):
        assert cause in await table.refusal(
            ben.submit(await ben.click(table.current(card), "Take money"), amount=amount)
        )
    assert "no character" in await table.person("Dev").refused_click(card, "Split the money")
    split = await ben.click(card, "Split the money")
    assert "6 Drafts, 2 Dinars each for Zia, Fendi, Colton" in split.public
    await ben.refused_click(card, "Split the money")
    stash = await ana.click(await ben.click(card, "Move the rest to the stash"), "Party stash")
    assert "2 × Knife" in stash
    assert "2 Drafts" in stash
    assert not table.current(card).controls
    assert "6 Drafts · 2 Dinars" in await table.cleo("gear list")
    assert "An even share of 6 Drafts" in await ana("log show")


async def test_nothing_given_to_a_copy_is_lost_and_hidden_npcs_stay_unseen(table):
    gm, ana = table.gm, table.ana
    await gm("npc add", name="Lurker", traits="Initiative 4, Trauma 13")
    await gm("gear add", character="Lurker", item="Garotte")
    await gm("gear add", character="Marauder", item="Knife")
    await gm("initiative start", who="Zia, Marauder, 2 Marauder")
    await gm("initiative add", who="Lurker", hidden=True)
    await ana("gear add", item="Knife, Sword")
    await ana("gear money", amount="7")
    await ana("gear give", item="Knife", to="Marauder 1")
    await ana("gear give", item="Sword", to="Marauder 2")
    await ana("gear money", amount="7", to="Marauder 2")
    await fell(table, "Lurker", "Marauder")
    await gm("initiative remove", who="Marauder 2")
    ended = await gm("initiative end")
    assert "Lurker" not in ended
    free, held = (await gm.click(ended, "Loot (GM)")).text.split("Held back")
    assert "Knife" in free
    assert [thing for thing in ("Knife", "Sword", "7 Drafts", "Garotte") if thing not in held] == []
    assert "Knife" in await gm("gear list", character="Marauder")


async def test_undo_closes_the_loot_and_brings_the_fight_back(table, ended):
    card = await opened(table, ended)
    await table.gm("undo")
    assert "Knife" not in table.current(card)
    await table.gm("undo")
    again = await table.gm("initiative end")
    assert "2 × Knife" in await opened(table, again)


async def test_only_the_loot_of_the_latest_fights_is_kept(table, ended):
    for _fight in range(FIGHTS_KEPT):
        assert "Knife" in await table.gm.click(ended, "Loot (GM)")
        await table.gm("initiative start", who="1 Marauder")
        await fell(table, "Marauder 1")
        await table.gm("initiative end")
    assert "has no loot" in await table.gm.refused_click(ended, "Loot (GM)")


async def test_the_stash_takes_and_gives_and_pages(table):
    ana, ben = table.ana, table.ben
    await ana("gear add", item="Sword", count=3)
    await ana("gear money", amount="30")
    (suggested,) = (await ana.suggestions("gear give", "to", "sta")).values()
    assert "Zia puts 2 × Sword into the party stash" in await ana("gear give", item="Sword", to=suggested, count=2)
    await ana("gear money", amount="20", to="Stash")
    assert "has only 10" in await ana.refused("gear money", amount="11", to="stash")
    assert "Load 0" in (await ana.select(await stash_of(ana), "Sword")).public
    assert "Fendi takes 3 × Sword" in (await ben.select(await stash_of(ben), "3 × Sword")).public
    assert "takes 5 Drafts" in await ben.submit(await ben.click(await stash_of(ben), "Take money"), amount="5")
    await ben("undo")
    for number in range(13):
        await ana("gear add", item=f"*Relic* {number}")
        await ana("gear give", item=f"*Relic* {number}", to="stash")
    last = await ana.click(await stash_of(ana), "Next page")
    assert "*Relic* 12\n20 Drafts" in last
    for_cleo = await table.gm.click(await table.gm("gear list", character="Colton"), "Party stash")
    assert "Colton takes *Relic* 0" in (await table.gm.select(for_cleo, "*Relic* 0")).public


async def test_linked_tables_merge_their_stashes(table):
    annex = table.guild.create_text_channel("annex")
    gm, ben = table.gm.at(annex), table.ben.at(annex)
    await gm("table gm")
    await ben("character create", name="Scout", traits="BOD 2")
    for person in (table.ana, ben):
        await person("gear add", item="Knife")
        await person("gear give", item="Knife", to="stash")
    await gm.click(await gm("table link", to=table.channel), "Join the tables")
    assert "2 × Knife" in await stash_of(ben)


async def test_loot_and_stash_survive_an_export_and_an_erasure(table, ended):
    card = await opened(table, ended)
    await table.ana.select(card, "Knife")
    await table.ana.click(card, "Split the money")
    exported = await table.gm.export()
    await table.gm.replace_table(exported)
    assert "2 Drafts" in await stash_of(table.ben)
    await table.ana.erase()
    assert "Zia" not in table.current(card)
    assert "Fendi takes Knife" in await table.ben.select(await table.ben.click(ended, "Loot (GM)"), "Knife")


async def test_loot_that_has_scrolled_away_is_on_the_panel(table, ended):
    page = ("More", "Gear and money")
    assert "Loot" not in (await tap(table.ana, *page)).buttons
    await tap(table.gm, *page, "Loot", "Open to the players")
    thread = await table.thread("cellar")
    assert "Loot" not in (await tap(table.ana.at(thread), *page)).buttons
    loot = await tap(table.ana, *page, "Loot")
    assert "Zia takes Knife" in await table.ana.select(loot, "Knife")
    await table.ana.click(loot, "Move the rest to the stash")
    for person in (table.ana, table.gm):
        assert "Loot" not in (await tap(person, *page)).buttons


async def test_whoever_takes_too_much_is_shown_the_way_to_the_stash(table, ended):
    loot = await opened(table, ended)
    assert (await table.cleo.select(loot, "Knife")).buttons == []
    await table.ana("gear add", item="Plate armor")
    taken = await table.ana.select(table.current(loot), "Pistol")
    assert "on every roll" in taken
    assert "Pistol" in (await table.ana.click(taken, "Party stash")).options


async def test_first_aid_is_not_offered_with_no_dice_since_it_would_be_used_up(table, ended):
    await table.ana("effect add", name="Dazed", bonus="-9D", on="everything")
    picker = await table.ana.click(ended, "First aid")
    assert ("No dice are left to roll" in picker, "Fendi has more dice" in picker, picker.buttons) == (True, True, [])


async def test_the_menu_of_a_live_card_is_reset_after_each_refusal(table):
    await table.gm("gear add", character="Marauder", item="Knife")
    await table.gm("initiative start", who="Zia, Marauder")
    await table.gm("condition", character="Marauder", trauma="13")
    loot = await table.gm.click(await table.gm("initiative end"), "Loot (GM)")
    card, dora = await table.gm.click(loot, "Open to the players"), table.person("Dora")
    for _ in range(3):
        refused = await dora.select(table.current(card), "Knife")
        assert any("components" in request.json.get("data", request.json) for request in refused.requests)


async def test_a_profiles_equipment_is_looted_as_single_items_and_money(table):
    await fill(table.gm, "NPCs", "Paste profiles", text=f"{PROFILE}\nEquipment: Rope, 2 bandages, 40 Drafts")
    await table.gm("initiative start", who="Zia, Toll keeper")
    await table.gm("damage", amount=40, character="Toll keeper")
    loot = await table.gm.click(await table.gm("initiative end"), "Loot (GM)")
    assert {"Rope", "40 Drafts"} <= set(loot.options)
