"""What the log tells of Mutagenesis."""

import pytest

from tests.cogs.test_mutagenesis import SCORES, M, battle, muster  # noqa: F401 - a fixture


@pytest.fixture
async def game(battle):  # noqa: F811
    await battle.gm("table gm")
    before = set(battle.query("SELECT entry FROM journal"))
    yield battle
    assert not [entry for entry in set(battle.query("SELECT entry FROM journal")) - before if '["command"' in entry[0]]


async def told(table, *sentences):
    """The game has no secrets, so a GM and an onlooker read the same."""
    for reader in (table.gm, table.cleo):
        log = await reader("log show")
        for sentence in sentences:
            assert sentence in log


async def test_rosters(bare):
    ana = bare.ana
    await ana(M + "roster add", type="Tribesman", cost=5, count=3)
    await ana(M + "roster edit", model="Tribesman 1", name="Oda")
    await ana(M + "roster edit", model="Oda", cost=6)
    await ana(M + "roster remove", models="Tribesman 2, Tribesman 3")
    await bare.ben(M + "roster import", file=("r.json", (await ana.download(M + "roster export"))["roster.json"]))
    await told(
        bare,
        "Ana adds Tribesman 1, Tribesman 2, Tribesman 3 to their roster.",
        "Ana changes Tribesman 1 in their roster, and names it Oda.",
        "Ana changes Oda in their roster.",
        "Ana takes Tribesman 2, Tribesman 3 off their roster.",
        "Ben imports a roster of 6 FP with Oda.",
    )
    assert "Undone: Ben imports a roster of 6 FP with Oda." in await bare.ben("undo")


async def test_a_battle_from_start_to_end(bare):
    ana, ben = bare.ana, bare.ben
    await muster(bare)
    await ana(M + "battle start")
    await ana(M + "battle end")
    await told(bare, "Ana opens a battle with a roster of 81 FP.", "Ana calls off the battle before anyone joins.")
    phase = await ben.click(await ana(M + "battle start"), "Join")
    await ana.click(await ana.click(phase, "To the action phase"), "End turn")
    await ben.click(await ben(M + "battle end"), "End the battle")
    await told(
        bare,
        "Ben joins the battle against Ana with a roster of 48 FP.",
        "Ana ends their recovery phase in round 1.",
        "Ana ends their turn in round 1 of the battle.",
        "Ben ends the battle in round 1.",
    )


async def test_rolls_with_no_model(game):
    game.dice("10", "1", "10", "1", "1", "10", "1", "10", "1", "10", "1")
    for command, options, *sentences in [
        ("shoot", {"aiming": 1}, "Cleo shoots and hits."),
        (
            "shoot",
            {"aiming": 2, "full_auto": "3"},
            "Cleo shoots and misses.",
            "On full auto, Cleo hits 1 of the secondary targets.",
            "On full auto, Cleo misses 2 of the secondary targets.",
        ),
        ("strike", {"fighting": 1}, "Cleo strikes and hits."),
        ("strike", {"fighting": 1}, "Cleo strikes and misses."),
        ("test", {"dv": 8, "value": 1}, "Cleo passes a test."),
        ("test", {"dv": 8, "value": 1, "attribute": "power"}, "Cleo fails a test of Power."),
        ("recover", {}, "The Recovery Roll succeeds for Cleo."),
        ("recover", {}, "The Recovery Roll fails for Cleo."),
    ]:
        await game.cleo(M + command, **options)
        await told(game, *sentences)


async def test_attacks_and_their_answers(game):
    ana, ben = game.ana, game.ben
    game.dice("10", "10", "1")
    burst = await ana(M + "shoot", model="Vex", target="Chief", full_auto="Tribesman 1, Tribesman 2")
    await ben.click(burst, "Dazed")
    await ben.click(burst, "Tribesman 1: Wounded")
    await ana(M + "coup", model="Vex", target="Tribesman 1")
    await told(
        game,
        "Vex shoots at Chief and hits.",
        "On full auto, Vex hits Tribesman 1.",
        "On full auto, Vex misses Tribesman 2.",
        "The hit leaves Chief Dazed.",
        "The hit leaves Tribesman 1 Wounded.",
    )
    assert "Undone: Vex deals Tribesman 1 a Coup de Grace." in await ana("undo")
    ways = await ana.select(await ana.select(await ana.click(game.tracker(), "Attack"), "Shade"), "Chief")
    game.dice("10")
    await ben.click(await ana.click(ways, "Strike"), "Unharmed")
    await told(game, "Shade strikes at Chief and hits.", "The hit leaves Chief unharmed.")


async def test_grenades(game):
    ana, ben = game.ana, game.ben
    frag = await ana(M + "grenade", model="Vex", kind="frag", caught="Chief, Shade", dv=9)
    game.dice("1", "10")
    await ben.click(frag, "Agility: Chief")
    await ana(M + "test", model="Shade")
    await ana(M + "grenade", model="Vex", kind="frag")
    await ana(M + "grenade", model="Vex", kind="smoke", caught="Shade")
    await told(
        game,
        "Vex throws a Frag Grenade at Chief, Shade.",
        "Chief fails the Agility test and is hit by the Frag Grenade.",
        "Shade passes the Agility test and escapes the Frag Grenade.",
        "Vex throws a Frag Grenade, which catches nobody.",
        "Vex throws a Smoke Grenade, which obscures Shade.",
    )
    for person in (ana, ben, ben):
        await person(M + "battle next")
    await told(game, "The smoke of Ana's side clears.")


async def test_every_mark(game):
    for state, on, off in [
        ("dazed", "is now Dazed", "is no longer Dazed"),
        ("wounded", "is now Wounded", "is no longer Wounded"),
        ("disabled", "is now Disabled", "is no longer Disabled"),
        ("obscured", "is now Obscured", "is no longer Obscured"),
        ("charging", "charges", "is no longer charging"),
        ("in melee", "is now in melee", "is no longer in melee"),
        ("scope", "uses its Sniper Scope", "no longer uses its Sniper Scope"),
    ]:
        for clear in (False, True):
            await game.ana(M + "mark", model="Shade", state=state, clear=clear)
        await told(game, f"Shade {on}.", f"Shade {off}.")
    for poison in (True, False):
        await game.ana(M + "mark", model="Vex", state="wounded", poison=poison)
    await told(game, "Poison makes it harder for Vex to recover.", "Poison no longer affects Vex.")


async def test_recovery(game):
    ana, ben = game.ana, game.ben
    for name in ("Chief", "Tribesman 1", "Tribesman 2", "Tribesman 3"):
        await ben(M + "mark", model=name, state="wounded")
    for _ in range(3):
        await ana(M + "coup", model="Vex", target="Tribesman 3")
    await ana(M + "battle next")
    game.dice("10", "1", "1", "1", "10")
    await ben(M + "battle next")
    for _ in range(2):
        await ben(M + "recover", model="Tribesman 1", helper="Chief")
    await told(
        game,
        "Ben ends their recovery phase in round 1.",
        "The Recovery Roll succeeds for Chief.",
        "The Recovery Roll fails for Tribesman 1, Tribesman 2.",
        "Wounds beyond recovery leave Tribesman 3 Disabled.",
        "Aid from Chief fails to help Tribesman 1 recover.",
        "Aid from Chief lets Tribesman 1 recover.",
    )


async def test_an_erasure_leaves_no_name_of_their_models_in_other_peoples_entries(bare):
    ana, ben, gm = bare.ana, bare.ben, bare.gm
    await gm("table gm")
    await muster(bare)
    await ben(
        M + "roster add", type="ULF Commander", name="Rook", cost=9, attributes=SCORES, kit="Gatling, Frag, Smoke"
    )
    await ben.click(await ana(M + "battle start", first=False), "Join")
    await ben(M + "battle next")
    bare.dice("10", "10", "10", "10")
    burst = await ben(M + "shoot", model="Rook", target="Chief", full_auto="Vex, Shade")
    await ben(M + "strike", model="Chief", target="Shade")
    await gm.click(burst, "Vex: Wounded")
    await ben(M + "coup", model="Chief", target="Vex")
    await gm.click(await ben(M + "grenade", model="Rook", kind="frag", caught="Shade, Chief", dv=9), "Agility: Shade")
    await ben(M + "grenade", model="Rook", kind="smoke", caught="Vex")
    await gm(M + "mark", model="Shade", state="dazed")
    assert "Undone: Shade is now Dazed." in await gm("undo")
    await ben(M + "battle next")
    await gm(M + "battle next")
    await gm(M + "recover", model="Vex", helper="Shade")
    await ben.click(await ben(M + "battle end"), "End the battle")
    names = ("Vex", "Shade", "Ana", str(ana.id))
    others = f"SELECT entry FROM journal WHERE user != {ana.id}"
    assert all(name in str(bare.query(others)) for name in names)
    await ana.erase()
    left = str(bare.query("SELECT entry FROM journal"))
    assert not [name for name in names if name in left]
    (log,) = (await ben.download("log export")).values()
    assert b"**Rook** shoots at **Chief** and hits." in log
