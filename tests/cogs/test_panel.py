"""`/play`: the panel, and its forms with menus, checkboxes and files."""

from cogs.panel.forms import FORMS, PanelForm
from play import words
from tests.table import COLTON, Seen, duel

PROFILE = """Toll keeper
Initiative: 5D / 6 Ego Points
Attack: Club, 6D, Distance 1 m, Damage 5
Defense: Passive 1; Melee active (Block), Melee 6D
Armor: Leather coat, Armor 2
Condition: 8 (Trauma: 4)"""


async def tap(person, *labels):
    """Open the panel, and press these buttons one after another."""
    seen = await person("play")
    for label in labels:
        seen = await person.click(seen, label)
    return seen


async def fill(person, *labels, **fields):
    return await person.submit(await tap(person, *labels), **fields)


def panel_of(seen):
    return Seen(seen.messages[:1])


def offered(form, key):
    return [option["label"] for option in form.fields[key]["options"]]


def ticked(form, key):
    return [option["value"] for option in form.fields[key]["options"] if option.get("default")]


async def test_a_whole_evening_with_play_as_the_only_command(bare):
    gm, ana, ben, cleo = bare.gm, bare.ana, bare.ben, bare.cleo
    seated = await tap(gm, "Be the GM")
    assert "Your table" in panel_of(seated)
    await gm.click(seated, "Advanced, as printed")

    made = await fill(cleo, "Type the traits", name="Colton", traits=COLTON)
    assert "Colton" in made.public
    assert "Melee 8" in panel_of(made).buttons
    await fill(cleo, "More", "Gear and money", "Add gear", item="Battle axe")
    file = b'{"format": "katharsys-character", "version": 1, "name": "Zia", "attributes": {"agility": 4}, "skills": {}}'
    assert "Zia" in (await fill(ana, "Import a file", file=("zia.json", file))).public
    newcomer = await tap(ben)
    assert (await ben.select(newcomer, newcomer.options[0])).public

    assert "Toll keeper" in await fill(gm, "NPCs", "Paste profiles", text=PROFILE)
    assert "Halt!" in (await fill(gm, "Say as", text="Halt!", **{"as": "Toll keeper"})).public
    bare.dice("44")
    assert "Success" in (await fill(ana, "Say", text="I slip past. [Stealth 2]")).public
    assert (await fill(gm, "Whisper", to="Zia", text="He is bluffing.")).pings == {ana.id}

    asked = await fill(gm, "Ask for a roll", difficulty="Routine", who="Colton", **{"skill+1": "BOD+Force"})
    assert asked.pings == {cleo.id}
    await tap(cleo, "Roll Force")
    assert "Waiting for you" not in await tap(cleo)

    await fill(gm, "Group task", "Complex check", name="The gate", threshold="3", **{"skills+1": "BOD+Force"})
    bare.dice("444")
    await tap(cleo, "Contribute: The gate")
    assert "The gate" not in await tap(gm)

    started = await fill(gm, "Start a fight", who="Toll keeper")
    assert "Toll keeper" in bare.tracker()
    bare.dice("666")
    await tap(cleo, "Roll")
    await gm.click(panel_of(started), "Begin (GM)")
    bare.dice("666666")
    hit = await tap(cleo, "Attack", "Toll keeper")
    assert "damage" in hit.public
    assert "Sheet" in panel_of(hit).buttons
    await fill(gm, "Add to the fight", count="2", who="Dog")
    assert "Dog 2" in bare.tracker()
    assert "Start a fight" in panel_of(await tap(gm, "End the fight")).buttons

    await fill(gm, "More", "Damage", character="Zia", amount="1")
    assert "Flesh Wounds 1/" in await tap(gm)
    await fill(gm, "Rest", days="2")
    await fill(gm, "Give XP", xp="20")
    await tap(gm, "Undo")
    await fill(gm, "Give XP", xp="3")
    await fill(gm, "Give XP", xp="1", character="Colton")
    assert "XP: 3" in await tap(ana, "More")
    assert "XP: 4" in await tap(cleo, "More")
    assert "Halt!" in await tap(ben, "Recap")


async def test_every_button_of_every_page_leads_somewhere(table):
    await table.ana("character create", name="Second", traits=COLTON)
    await table.gm("character create", name="Guide", traits=COLTON)
    await table.gm("complex start", name="Dig", threshold=20)
    await table.ana("gear add", item="Rope", character="Zia")
    await duel(table)
    await table.gm("initiative add", who="Dog", hidden=True)
    opened = set()
    for person in (table.gm, table.ana, table.person("Dev")):
        paths, seen = [()], set()
        while paths:
            path = paths.pop()
            page = await tap(person, *path)
            assert page.private
            assert len(page.messages) == 1
            assert page.buttons[-1] == ("Back" if path else "Refresh")
            for _, control in page.controls:
                tag, *fields = control.custom_id.split(":")[1:]
                if control.custom_id in seen or tag not in ("play-page", "play-ask", "play-run"):
                    continue
                seen.add(control.custom_id)
                if tag == "play-page":
                    paths.append((*path, control.label))
                    continue
                reply = await person.click(await tap(person, *path), control.label)
                assert reply.result.modal or (reply.messages and "no longer in use" not in reply), control.label
                opened |= {fields[0]} if reply.result.modal else set()
    assert FORMS.keys() - opened == {"fight"}  # One is on.


async def test_each_form_does_what_its_command_does(table):
    gm, ana = table.gm, table.ana
    await ana("character advance", xp="50")
    force = {"skill+1": "BOD+Force"}
    rows = [
        (ana, ["Roll a skill"], {"skill+1": "AGI+Mobility", "difficulty": "Difficult", "modifier": "-1"}, "= 7 dice"),
        (ana, ["More", "Roll dice"], {"dice": "5", "note": "Luck"}, "Luck"),
        (ana, ["More", "Roll with help"], force | {"difficulty": "Routine"}, "Force"),
        (ana, ["More", "Ego and wounds"], {"flesh": "+2"}, "Flesh Wounds"),
        (table.ben, ["More", "First aid"], {"patient": "Zia"}, "Medicine"),
        (ana, ["More", "Spend XP"], {"trait+1": "Stealth"}, "Stealth"),
        (ana, ["Attack"], {"named": "Marauder"}, "Marauder"),
        (gm, ["More", "Roll for a clue"], force | {"difficulty": "Routine", "clue": "A key"}, "Force"),
        (gm, ["Group task", "Chase"], {"name": "Run", "against": "Dog", "kind": "A chase on foot"}, "Athletics"),
        (gm, ["Group task", "Complex check"], {"name": "Dig", "threshold": "9"}, "0/9"),
        (gm, ["Group task", "Adjust"], {"name": "Dig", "progress": "+2"}, "2/9"),
        (gm, ["Start a fight"], {"count": "2", "who": "Marauder", "others": "Thug", "boxes": "The NPCs"}, "Thug"),
        (gm, ["More", "Take out of the fight"], {"who": ["Marauder 2", "Fendi"]}, "Marauder 2"),
        (gm, ["More", "Light and fog"], {"light": "Fog"}, "Fog −1D"),
        (gm, ["Say as"], {"text": "Night falls."}, "Narrator"),
        (gm, ["Whisper"], {"text": "Psst"}, "Colton"),
    ]
    for person, labels, fields, expected in rows:
        reply = await fill(person, *labels, **fields)
        assert expected in reply.public, reply
    wounded = panel_of(await fill(ana, "More", "Ego and wounds", flesh="3"))
    assert ("Flesh Wounds 3/6" in wounded, wounded.buttons[-1]) == (True, "Refresh")
    assert "Thug" in await fill(gm, "NPCs", "Save an encounter", name="Toll")
    assert "Pistol" in await fill(ana, "More", "Look up", name="Pistol")
    assert "Dig" in (await gm.select(await tap(gm, "Group task"), "Dig")).public
    assert not (await fill(ana, "Roll a skill", boxes="Show the roll", **force)).public
    assert table.query("SELECT count(*) FROM journal WHERE entry LIKE '%\"play-%'") == [(0,)]


async def test_the_fight_forms_place_those_who_join(table):
    await fill(table.gm, "Start a fight", who="Marauder", distance="30", boxes="The NPCs have partial cover")
    assert "30 m" in table.tracker()
    assert "cover" in table.tracker()
    await fill(table.gm, "Add to the fight", who="Dog", distance="12")
    assert "12 m" in table.tracker()
    await fill(table.gm, "More", "Place combatants", who="Dog", metres="7")
    assert "7 m" in table.tracker()


async def test_a_contest_takes_skills_and_a_lead_or_a_threshold(table):
    sides = {"who": "Zia", "against": "Marauder"}
    talk = await fill(table.gm, "Group task", "Contest", name="Talk", skills="Conduct", goal="A lead of 3", **sides)
    assert "Conduct" in talk.public
    assert "lead of 3" in talk.public
    race = await fill(table.gm, "Group task", "Contest", name="Dig", goal="The first side to 12", **sides)
    assert "0/12" in race.public
    chase = await fill(table.gm, "Group task", "Chase", name="Run", kind="A chase on foot", lead="7", **sides)
    assert "lead of 7" in chase.public


async def test_gear_and_money_change_hands(table):
    gm, ana, page = table.gm, table.ana, ("More", "Gear and money")
    assert "Drop" not in (await tap(ana, *page)).buttons
    await fill(gm, *page, "Give gear", item="Pistol, Rope", character="Zia")
    for amount in ("500", "500", "-100"):
        await fill(gm, *page, "Give money", amount=amount)
    await fill(ana, *page, "Money", amount="20", to="Fendi")
    await fill(ana, *page, "Hand over", item="Pistol", to="Party stash")
    await fill(ana, *page, "Drop", item="Rope")
    assert "880 Drafts\nNo gear" in await tap(ana, *page)
    assert "920 Drafts" in await tap(table.ben, *page)
    assert "Pistol" in await tap(gm, *page, "Party stash")
    await fill(ana, *page, "Add gear", item="Knife", boxes="Pay")
    assert "880" not in await tap(ana, *page)
    await fill(gm, *page, "Ask for a search", difficulty="Routine", finds="Compass", who="Colton")
    table.dice("6")
    await tap(table.cleo, "Roll Perception")
    assert "Compass" in await tap(table.cleo, *page)


async def test_xp_is_given_on_one_card_and_spent_from_menus_with_prices(table):
    given = await fill(table.gm, "Give XP", xp="50")
    assert given.public.splitlines()[:2] == ["Zia · XP 0 → 50", "Fendi · XP 0 → 50"]
    form = await tap(table.ana, "More", "Spend XP")
    assert len(offered(form, "trait+1")) == 21
    assert all(" XP, " in label for key in ("trait+1", "trait+2", "potential") for label in offered(form, key))
    both = table.ana.submit(form, **{"trait+1": "Stealth", "trait+2": "Science"})
    assert "one attribute or skill at a time" in await table.refusal(both)
    assert "Marathon" in (await fill(table.ana, "More", "Spend XP", potential="Marathon")).public
    assert "Sixth toe" in (await fill(table.ben, "More", "Spend XP", named="Sixth toe")).public


async def test_a_gm_closes_a_request_that_has_scrolled_away(table):
    request = await table.gm("request", skill="Force")
    assert "Close: Force" not in (await tap(table.ana)).buttons
    await tap(table.gm, "Close: Force")
    assert "Roll" not in table.current(request).buttons
    assert "waiting for" not in await tap(table.gm)


async def test_a_refused_form_comes_back_with_its_choices_after_a_restart(table):
    gm = table.gm
    entered = {"skills+1": ["BOD+Force", "AGI+Crafting"], "boxes": ["Keep the threshold"], "name": "Dig"}
    for threshold, cause in (("many", "takes a whole number"), ("0", "The successes needed in all runs from 1")):
        refusal = await table.refusal(fill(gm, "Group task", "Complex check", threshold=threshold, **entered))
        assert cause in refusal
    await table.restart()
    form = await gm.click(refusal, "Correct it")
    assert (ticked(form, "skills+1"), ticked(form, "boxes")) == (["force", "crafting"], ["hidden"])
    assert form.fields["threshold"]["value"] == "0"
    started = await gm.submit(form, name="Dig", threshold="17")
    assert "Crafting" in started.public
    assert "17" not in started.public


async def test_forms_refuse_what_their_menus_cannot_rule_out(table):
    await table.gm("initiative start")
    rows = [
        (table.ana, "Roll a skill", {}, "Choose a skill in one"),
        (table.ana, "Roll a skill", {"skill+1": "BOD+Force", "skill+2": "INT+Science"}, "only one"),
        (table.ana, "Roll a skill", {"skill+1": "BOD+Force", "modifier": "999"}, "Modifier runs from"),
        (table.ana, "Attack", {}, "Choose a target"),
        (table.gm, "Add to the fight", {"count": "2"}, "Choose who joins"),
        (table.gm, "Add to the fight", {"who": "Dog", "boxes": ["They have p", "They have f"]}, "not both"),
        (table.gm, "Give XP", {"xp": " "}, "XP for each: this cannot be left empty"),
        (table.gm, "Say as", {"text": " "}, "cannot be left empty"),
        (table.person("Dev"), "Import a file", {"file": ("x.json", b"{")}, "file"),
    ]
    for person, label, fields, cause in rows:
        refusal = await table.refusal(fill(person, label, **fields))
        assert cause in refusal
        assert "Correct it" in refusal.buttons


async def test_settings_open_as_they_are_and_keep_what_changed_meanwhile(table):
    await table.gm("table settings", text_dice=True)
    form = await tap(table.gm, "Settings", "Change settings")
    assert ticked(form, "boxes") == ["text_dice"]
    await table.gm("table settings", anyone_enters_faces=True)
    changed = (await table.gm.submit(form, boxes=[], pace="Play-by-post")).public
    assert "Anyone may enter" in changed
    assert "play-by-post" in changed
    assert "shown as text" not in changed


async def test_a_double_or_stale_tap_acts_once(table):
    gm = table.gm
    await gm("initiative start")
    old = await tap(gm)
    await gm.click(old, "End the fight")
    await gm("initiative start")
    assert "That fight is over" in await gm.refused_click(old, "End the fight")
    panel = await tap(gm)
    redrawn = panel_of(await gm.click(panel, "Undo"))
    assert "done already" in await gm.refused_click(panel, "Undo")
    undone = await gm.click(redrawn, "Undo")
    assert "Undone" in undone.public
    assert "Brought back" in await gm.click(undone, "Redo")


async def test_a_result_arrives_although_the_panel_cannot_be_redrawn(table):
    panel = await tap(table.ana, "More")
    table.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=50035)
    assert "Ana is away" in (await table.ana.click(panel, "I am away")).public


async def test_usual_rolls_are_saved_rolls_and_then_the_best_skills(table):
    await table.ana("saved add", name="Sneak: 100% #1", skill="Stealth", modifier=2)
    panel = await tap(table.ana)
    assert panel.buttons[:2] == ["Sneak: 100% #1", "Mobility 8"]
    assert "= 8 dice" in (await table.ana.click(panel, "Mobility 8")).public
    assert "= 6 dice" in (await table.ana.click(panel, "Sneak: 100% #1")).public
    await table.ana("saved remove", name="Sneak")
    assert "no longer in use" in await table.ana.refused_click(panel, "Sneak: 100% #1")


async def test_the_panel_shows_no_secret_to_a_player_or_a_former_gm(table):
    gm = table.gm
    await gm("npc add", name="Lurker", traits="Initiative 4")
    await duel(table)
    await gm("initiative add", who="Lurker", hidden=True)
    assert offered(await tap(table.ana, "Attack"), "target") == ["Marauder · NPC", "Colton · Cleo"]
    assert "Lurker" not in await tap(table.ana)
    panel = await tap(gm)
    refusal = await fill(gm, "Add to the fight")
    await gm("table gm", replace=table.ben)
    for label in ("NPCs", "Add to the fight", "Say as", "More"):
        assert "Only a GM" in await gm.refused_click(panel, label)
    assert (await gm.click(refusal, "Correct it")).fields.keys() == {"count", "others", "distance", "boxes"}


def test_no_title_or_label_of_a_form_is_cut_in_any_language():
    for language in ("de", "fr", "en"):
        words.speak(language)
        forms = [PanelForm(kind) for kind in FORMS]
        texts = [text for form in forms for text in (form.title(), *[field.label for field in form.fields()])]
        assert [text for text in texts if len(text) > 45] == []


async def test_a_long_menu_says_that_it_is_cut(table):
    for number in range(26):
        await table.gm("npc add", name=f"Clanner {number}", traits="Initiative 4")
    form = await tap(table.gm, "Start a fight")
    assert offered(form, "who")[0] == "Clanner 25 · NPC"
    assert form.result.modal["components"][0]["description"] == "This menu holds the first 25 of 39."


async def test_a_page_of_another_feature_leads_back_to_the_panel(table):
    await duel(table)
    assert "Your table" in await tap(table.gm, "Tracker", "Back")
    await table.gm("initiative end")
    assert "Mobility 8" in (await tap(table.ana, "Sheet", "Gear", "Back")).buttons
    await duel(table)
    assert "Back" not in (await table.gm("initiative status")).buttons


async def test_whoever_is_away_comes_back_in_one_tap(table):
    for person in (table.ana, table.gm, table.person("Dev")):
        assert "I am back" not in (await tap(person)).buttons
        await person("away")
        panel = await tap(person)
        assert ("You are away" in panel, panel.buttons[0]) == (True, "I am back")
        back = await person.click(panel, "I am back")
        assert ("is back" in back.public, "I am back" in panel_of(back).buttons) == (True, False)


async def test_an_old_button_for_coming_back_never_sends_anyone_away(table):
    await table.ana("away")
    first, more = await tap(table.ana), await tap(table.ana, "More")
    await table.ana("away")
    for panel in (first, more):
        assert "done already" in await table.ana.refused_click(panel, "I am back")
        assert "You are away" not in await tap(table.ana)


async def test_xp_is_spent_from_the_first_page_between_fights(table):
    assert not any("XP" in label for label in (await tap(table.ana)).buttons)
    await table.ana("character advance", xp="2")
    assert not any("XP" in label for label in (await tap(table.ana)).buttons)
    assert "Body · 2 → 3 · 36 XP, 34 short" in offered(await tap(table.ana, "More", "Spend XP"), "trait+1")
    await table.ana("character advance", xp="11")
    assert "Stealth" in (await fill(table.ana, "Spend XP · 11", **{"trait+1": "Stealth"})).public
    await duel(table)
    assert not any("XP" in label for label in (await tap(table.ana)).buttons)


async def test_the_player_of_a_dead_character_is_offered_a_new_one(table):
    await table.gm("damage", amount=99, character="Zia")
    panel = await tap(table.ana)
    assert panel.buttons[:3] == ["A new character", "Say", "Whisper"]
    assert "Build step by step" in (await table.ana.click(panel, "A new character")).buttons


async def test_a_newcomer_can_read_the_story_so_far(table):
    await table.gm("say", text="Dusk falls.")
    assert "Dusk falls." in await tap(table.person("Dev"), "Recap")


async def test_a_gm_rolls_for_those_who_keep_a_request_waiting(table):
    request = await table.gm("request", skill="Force")
    await tap(table.gm, "Roll the rest: Force")
    assert "All have rolled" in table.current(request)


async def test_a_gm_sees_the_npcs_of_a_fight_who_are_hurt_or_hidden(table):
    await table.cleo("gear add", item="Bomb", stats="damage 6, range 20/40, pool 5, Explosive")
    await table.gm("npc add", name="Lurker", traits="Initiative 4, Ego 6, Flesh Wounds 8, Trauma 4")
    await table.gm("initiative start", who="Colton, 2 Marauder", distance=10)
    await table.gm("initiative add", who="Lurker", hidden=True, distance=12)
    table.dice("4444")
    await table.gm("initiative begin")
    panel = await tap(table.gm)
    assert ("Lurker · hidden · Ego 6/6\n" in panel, "Marauder" in panel) == (True, False)
    table.dice("44")
    await table.cleo("attack", target="Marauder 1")
    panel = await tap(table.gm)
    assert "Lurker · hidden · Ego 6/6 · Flesh Wounds 4/8" in panel
    assert "Marauder 1 · Ego 17/17 · Flesh Wounds 6/19" in panel
    assert "Lurker" not in await tap(table.cleo)
