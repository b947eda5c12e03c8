import io
import json
import zipfile
from functools import partial

import pytest

from bot.client import Katharsys
from tests.monkey import stored

SCORES = "Aiming 3, Fighting 2, Agility 4, Resilience 3"
M = "mutagenesis "


async def muster(table):
    ana, ben, add = table.ana, table.ben, M + "roster add"
    options = "Medikit, Titan Armour, Smoke Grenade, 2 Frag Grenades"
    await ana(add, type="Commander", name="Vex", cost=30, attributes=SCORES, options=options, kit="Gatling")
    await ana(add, type="ULF Infiltrator", name="Shade", cost=20, attributes=SCORES, options="scope, ghost", kit="acc")
    await ben(add, type="Chief", cost=15, attributes=SCORES, options="Blowpipe")
    await ben(add, type="Tribesman", cost=5, attributes=SCORES, count=6)


@pytest.fixture
async def battle(bare):
    """Ana's action phase, in round 1."""
    await muster(bare)
    await bare.ben.click(await bare.ana(M + "battle start"), "Join")
    await bare.ana(M + "battle next")
    return bare


async def pass_turn(ending, next_up):
    await ending(M + "battle next")
    return await next_up(M + "battle next")


async def test_rolls_need_no_set_up(bare):
    bare.dice("10", "10", "9", "2", "4", "10", "5")
    shot = await bare.ana(M + "shoot", aiming=3, distance=30, obscured=True)
    assert "d10 10 + Aiming 3 = 13 · Hit\n-# DV 13: base 10, range +1, obscured +2 · chance 10%" in shot
    burst = await bare.ana(M + "shoot", aiming=3, full_auto="2", abilities="fire on")
    assert [line.split(" · ")[-1] for line in burst.text.splitlines()[1::2]] == ["Hit", "Hit", "Miss"]
    assert "= 6 · Hit" in await bare.ana(M + "strike", fighting=2, target_dazed=True, charged=True)
    assert "Recovers" in await bare.ana(M + "recover", failed=2)
    assert "Disabled, with no roll" in await bare.ana(M + "recover", failed=2, modifier=1)
    assert "Success" in await bare.ana(M + "test", dv=9, value=2, attribute="agility", abilities="evasive")
    assert "Ana · d10: 10 +3 · 13 against 13 · Success" in await bare.ben("log show", kind="rolls")
    assert b"d10+3,13,10,1" in (await bare.ben.download("log export", format="csv"))["log.csv"]
    assert "a roll stands" in await bare.ana.refused("undo")


async def test_real_dice(table):
    assert "entered by hand\nd10 10" in await table.gm(M + "strike", fighting=1, faces="0")
    assert "Dice needed: 2" in await table.gm.refused(M + "shoot", aiming=1, full_auto="1", faces="7")
    assert "not '11'" in await table.gm.refused(M + "recover", faces="11")
    assert "Only a GM" in await table.ana.refused(M + "recover", faces="7")


async def test_bad_input_changes_nothing(battle):
    await battle.ana(M + "mark", model="Shade", state="disabled")
    for command, options, expected in [
        ("shoot", {"aiming": 3, "distance": -1}, "cannot be negative"),
        ("shoot", {"model": "Shade"}, "Shade is Disabled"),
        ("shoot", {"model": "Chief"}, "only your own"),
        ("shoot", {"model": "Vex", "target": "Cheif"}, "Did you mean Chief?"),
        ("shoot", {"model": "Vex", "scope": True}, "no Sniper Scope"),
        ("shoot", {}, "Aiming"),
        ("strike", {"fighting": 1, "abilities": "Fire On My Target"}, "only for shooting"),
        ("mark", {"model": "Chief", "state": "wounded"}, "only your own"),
        ("recover", {"model": "Vex"}, "not Wounded"),
        ("grenade", {"model": "Vex", "kind": "frag", "caught": "Chief"}, "dv"),
        ("grenade", {"model": "Vex", "kind": "smoke", "distance": 16}, "at most 15 cm"),
        ("roster edit", {"model": "Shade", "options": "Titan Armour"}, "cannot buy Titan Armour"),
        ("roster edit", {"model": "Vex", "options": "Titan, Ghost"}, "only one armour"),
        ("roster edit", {"model": "Vex", "name": "shade"}, "Two models"),
        ("battle start", {}, "already on"),
    ]:
        assert expected in await battle.ana.refused(M + command, **options)
    assert "not the action phase" in await battle.ben.refused(M + "strike", model="Chief")
    assert "theirs to play" in await battle.ben.refused(M + "battle next")


async def test_a_battle_runs_through_a_restart(battle):
    ana, ben = battle.ana, battle.ben
    assert "Sniper Scope −2" in await ana(M + "shoot", model="Shade", target="Chief", scope=True)
    assert "Sniper Scope −2" in await ana(M + "shoot", model="Shade", target="Chief")
    await ana(M + "grenade", model="Vex", kind="smoke", caught="Shade, Chief", distance=15)
    assert "obscured (Accurate) +1" in await ana(M + "shoot", model="Shade", target="Chief")
    assert "no Smoke Grenade left" in await ana.refused(M + "grenade", model="Vex", kind="smoke")
    call = await pass_turn(ana, ben)
    assert "reaches 30 cm" in await ben.refused(M + "shoot", model="Chief", distance=31)
    battle.dice("10")
    hit = await ben(M + "shoot", model="Chief", target="Shade")
    assert "DV 13: base 10, obscured +2, Ghost Armour +1" in hit
    assert hit.pings == {ana.id}
    await battle.restart()
    assert "only your own" in await ben.refused_click(hit, "Unharmed")
    assert "Wounded (DV 8) · Poison" in await ana.click(hit, "Shade: Wounded")
    assert "settled already" in await ana.refused_click(hit, "Dazed")
    turn = await ben.click(call, "End turn")
    assert "smoke clears" in turn
    assert "phase is over" in await ben.refused_click(call, "End turn")
    assert "Still Wounded" in await ana.click(turn, "Roll recovery")
    aid = await ana(M + "recover", model="Shade", helper="Vex")
    assert "DV 7: base 6, bleeding out +2, Poison +2, Aid −2, Medikit −1" in aid
    assert "Wounded (DV 10)" in battle.tracker()
    battle.dice("7")
    assert "Recovers" in await ana(M + "recover", model="Shade", helper="Vex")
    assert "DV 13: base 10, dazed +3" in await ana(M + "shoot", model="Shade", target="Chief")
    await ana(M + "battle next")
    assert "Dazed" not in battle.tracker()
    assert "battle is over" in await ben.click(await ben(M + "battle end"), "End the battle")


async def test_bleeding_out_and_the_coup_de_grace(battle):
    ana, ben = battle.ana, battle.ben
    for name in ("Chief", "Tribesman 1"):
        await ben(M + "mark", model=name, state="wounded")
    for _ in range(3):
        await ana(M + "coup", model="Vex", target="Tribesman 1")
    assert "Tribesman 1 · Recovery\nDisabled" in await pass_turn(ana, ben)
    for expected in ("DV 8", "DV 10", "Disabled, with no roll"):
        await pass_turn(ben, ana)
        assert expected in await pass_turn(ana, ben)
    assert "5 of 7 in play" in battle.tracker()


async def test_a_recovery_roll_by_name_is_that_phases_roll(battle):
    await battle.ben(M + "mark", model="Chief", state="wounded")
    await battle.ana(M + "battle next")
    assert "DV 4: base 6, Inspiring Word −2" in await battle.ben(
        M + "recover", model="Chief", abilities="inspiring word−2"
    )
    assert "rolls once" in await battle.ben.refused(M + "recover", model="Chief")
    assert "d10" not in await battle.ben(M + "battle next")


async def test_frag_full_auto_charges_and_titan_armour(battle):
    ana, ben = battle.ana, battle.ben
    frag = await ana(M + "grenade", model="Vex", kind="frag", caught="Chief, Vex", dv=9)
    assert "1 left" in frag
    failed = await ben.click(frag, "Agility: Chief")
    assert "Power 4 ranged hit" in failed
    assert "no longer open" in await ben.refused_click(frag, "Agility: Chief")
    await ben.click(failed, "Dazed")
    battle.dice("5")
    assert "Success" in await ana(M + "test", model="Vex")
    assert "20 cm" in await ana(M + "mark", model="Vex", state="charging")
    assert "DV 6: base 10, target dazed −3, charged −1" in await ana(M + "strike", model="Vex", target="Chief")
    assert "Resilience 4" in await ana(M + "test", model="Vex", attribute="resilience", dv=8)
    burst = await ana(M + "shoot", model="Vex", target="Chief", full_auto="Shade, Tribesman 2", melee=True)
    assert "DV 13: base 10, Ghost Armour +1, secondary target +2" in burst
    assert "no automatic weapon" in await ana.refused(M + "shoot", model="Shade", full_auto="1")


async def test_rosters_are_priced_and_travel_as_files(bare):
    await muster(bare)
    assert "2 models · 81 FP in all" in await bare.ben(M + "roster show", player=bare.ana)
    await bare.ben(M + "roster edit", model="Tribesman 1", options="Sling")
    assert "every six" in await bare.ben.refused(M + "roster edit", model="Tribesman 2", options="Sling")
    assert "every six" in await bare.ben.refused(M + "roster remove", models="Tribesman 6")
    assert "Undone" in await bare.ben("undo")
    assert list(await bare.ana.suggestions(M + "roster edit", "options", "sn", model="Shade")) == ["Sniper Scope"]
    data = (await bare.ana.download(M + "roster export"))["roster.json"]
    windows = ("r.json", b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    assert "81 FP" in await bare.cleo(M + "roster import", file=windows)
    assert "81 FP" in await bare.ben.click(await bare.ben(M + "roster import", file=windows), "Replace the roster")
    for bad, expected in [
        (b"{}", "is not a Mutagenesis roster"),
        (data[:50], "is not JSON"),
        (data.replace(b'"version": 1', b'"version": 2'), "is from a newer"),
        (data.replace(b"ghost_armour", b"titan_armour"), "has a mistake"),
        (data.replace(b'"options"', b'"option"'), "has a mistake"),
    ]:
        assert f"bad.json {expected}" in await bare.gm.refused(M + "roster import", file=("bad.json", bad))
    assert "limit of 1 MiB" in await bare.gm.refused(M + "roster import", file=("big.json", b" " * 2**20 + data))


async def test_the_largest_battle_fits_and_namesakes_are_told_apart(bare):
    name = "*" * 29
    for person in (bare.ana, bare.ben):
        await person(M + "roster add", type="Adept", name=name, cost=1, count=40, attributes=SCORES)
    await bare.ben.click(await bare.ana(M + "battle start"), "Join")
    await bare.ana(M + "battle next")
    assert f"{name} 40" in await bare.ben.click(bare.tracker(), "Next page")
    assert next(iter(await bare.ana.suggestions(M + "shoot", "target"))) == f"{name} 1 (Ben)"
    bare.dice("10", "10")
    assert (await bare.ana(M + "strike", model=f"{name} 1", target=f"{name} 1")).pings == {bare.ben.id}
    assert (await bare.ana(M + "strike", model=f"{name} 1", target=f"{name} 2 (Ana)")).pings == {bare.ana.id}


async def test_a_battle_is_undone_moved_and_erased(battle):
    gm = battle.gm
    await gm("table gm")
    assert "by the GM, for Ben" in await gm(M + "mark", model="Chief", state="wounded")
    await gm("undo")
    assert "Wounded" not in battle.tracker()
    await gm(M + "strike", model="Vex")
    file = ("table.zip", (await gm.download("table export"))["table.zip"])
    there = gm.at(battle.guild.create_text_channel("new"))
    await there.click(await there("table import", file=file), "I am the GM")
    assert "Ana's action phase" in await there(M + "battle status")
    thread = await battle.thread("side")
    await gm.at(thread)("table fetch", **{"from": str(battle.channel.id)})
    assert "81 FP" in await battle.ana.at(thread)(M + "roster show")
    assert "Vex" in battle.tracker(thread)
    asked = await battle.ana("privacy")
    (message,) = (await battle.ana.click(asked, "Export mine")).messages
    mine = zipfile.ZipFile(io.BytesIO(await message.attachments[0].read())).read("tables.json")
    assert "Vex" in str([profile.get("battles") for profile in json.loads(mine)])
    assert b"Chief" not in mine
    await battle.ana.click(await battle.ana.click(asked, "Delete mine"), "Delete all my data")
    assert "Vex" not in str([stored(battle), battle.query("SELECT entry FROM journal")])
    assert "Chief" in await battle.ben.at(thread)(M + "roster show")


async def test_rosters_follow_a_link_and_a_parting(bare):
    await muster(bare)
    other = bare.guild.create_text_channel("other")
    for gm in (bare.gm, bare.gm.at(other)):
        await gm("table gm")
    await bare.gm.click(await bare.gm("table link", to=other), "Join the tables")
    assert "81 FP" in await bare.ana(M + "roster show")
    await bare.gm("table link", alone=True)
    assert "Roster of Ana" in await bare.ana(M + "roster show")


async def switch_off(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tests.table.Katharsys", partial(Katharsys, mutagenesis=False))
        await table.restart()


async def test_switched_off_a_battle_waits_for_nobody(battle, monkeypatch):
    await battle.gm("table gm")
    await battle.gm("table settings", reminder="1h")
    battle.dice("10")
    await battle.ana(M + "shoot", model="Vex", target="Chief")
    assert "Mutagenesis phase" in await battle.ana("waiting")
    await switch_off(battle, monkeypatch)
    for person in (battle.ana, battle.ben, battle.gm):
        waiting = await person("waiting")
        assert "Mutagenesis" not in waiting
        assert "Chief" not in waiting
    assert not (await battle.wait(5)).messages
    await battle.restart()
    assert "Mutagenesis phase" in await battle.ana("waiting")
    await battle.ana(M + "mark", model="Vex", state="obscured")
    assert (await battle.wait(1.5)).pings == {battle.ana.id, battle.ben.id}


async def test_switched_off_it_has_no_command_and_keeps_its_data(battle, monkeypatch):
    await switch_off(battle, monkeypatch)
    assert battle.env.bot.tree.get_command("mutagenesis") is None
    assert "switched Mutagenesis off" in await battle.ana.refused_click(battle.tracker(), "End turn")
    await battle.restart()
    assert "Ben's recovery phase" in await battle.ana.click(battle.tracker(), "End turn")


async def test_the_command_leaves_room_for_translations(bare):
    def size(part):
        assert len(part.get("description", "")) < 80
        own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(size, [*part.get("options", []), *part.get("choices", [])]))

    tree = bare.env.bot.tree
    assert size(tree.get_command("mutagenesis").to_dict(tree)) < 5500
    assert "/mutagenesis roster add type:" in await bare.ana.select(await bare.ana("help"), "Mutagenesis")


async def test_an_attack_takes_taps_alone_and_happens_once(battle):
    ana, status = battle.ana, battle.tracker()
    assert "theirs to play" in await battle.ben.refused_click(status, "Attack")
    ways = await ana.select(await ana.select(await ana.click(status, "Attack"), "Vex"), "Chief")
    battle.dice("9")
    shot = await ana.click(ways, "Shoot from 30 cm")
    assert "→ Chief · d10 9 + Aiming 3 = 12 · Hit\n-# DV 11: base 10, range +1" in shot
    assert "done already" in await ana.refused_click(ways, "Strike")
    ways = await ana.select(await ana.select(await ana.click(status, "Attack"), "Shade"), "Tribesman 2")
    assert "DV 9: base 10, charged −1" in await ana.click(ways, "Charge and strike")
    await ana.click(status, "End turn")
    assert "phase is over" in await ana.refused_click(ways, "Shoot")


async def test_a_turn_call_keeps_open_agility_tests_in_view(battle):
    await battle.ana(M + "grenade", model="Vex", kind="frag", caught="Chief", dv=8)
    call = await battle.ana(M + "battle next")
    assert "Chief · Agility test due" in call
    assert "Frag Grenade" in await battle.ben.click(call, "Agility: Chief")


async def test_unnamed_secondary_targets_share_the_marks_of_the_primary(battle):
    await battle.ben(M + "mark", model="Chief", state="obscured")
    burst = await battle.ana(M + "shoot", model="Vex", target="Chief", full_auto="1")
    assert "DV 14: base 10, obscured +2, secondary target +2" in burst


async def test_a_step_in_a_battle_holds_only_what_has_changed(table):
    for person, name in ((table.ana, "Alpha"), (table.ben, "Beta")):
        await person("mutagenesis roster add", type="Chief", name=name, cost=9, attributes="Aiming 9")
    await table.ana("mutagenesis battle start")
    await table.ben("mutagenesis battle join")
    await table.ana.click(await table.ana("waiting"), "To the action phase")
    await table.ana("mutagenesis shoot", model="Alpha", target="Beta")
    ((steps,),) = table.query("SELECT json_extract(entry, '$.steps') FROM journal ORDER BY number DESC LIMIT 1")
    assert ("hits" in steps, "Chief" in steps) == (True, False)
