"""After any action, what can be settled is, and whoever is needed next is called."""

import random

import pytest

from db.table import Work
from play.action import ONLOOKER, Action, Place
from play.timers import waiting
from play.timers.waiting import Waits
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from tests.field_monkey import FieldMonkey
from tests.monkey import NAMES, Monkey
from tests.table import Seen, duel


async def leave(table, person, name, how):
    if how == "away":
        return await person("away")
    if how == "passes out":
        return await table.gm("condition", ego="0", character=name)
    if how == "deletes":
        return await person.click(await person("character delete", character=name), "Delete")
    erased = await person.erase()
    return Seen(table.channel.history()[-2:], requests=erased.requests)


async def hit_on_zia(table):
    await duel(table)
    await table.gm("gear add", item="Sword", character="Colton")
    table.dice("4444")
    return await table.cleo("attack", target="Zia")


@pytest.mark.parametrize("how", ["away", "passes out", "deletes", "erases"])
async def test_a_complex_checks_round_goes_on_when_its_last_player_drops_out(table, how):
    await table.gm("complex start", name="Dig", threshold=20, skills="Force")
    for person in (table.ana, table.ben):
        await person("complex roll")
    reply = await leave(table, table.cleo, "Colton", how)
    assert ("Dig: round 2" in reply, reply.pings) == (True, {table.ana.id, table.ben.id})
    assert "A complex check: Dig" in (await table.ana("waiting")).text.partition("This table")[0]


async def test_a_complex_check_that_no_player_can_roll_calls_the_gm(table):
    await table.gm("complex start", name="Dig", threshold=20)
    replies = [await person("away") for person in (table.ana, table.ben, table.cleo)]
    assert [reply.pings for reply in replies] == [set(), set(), {table.gm.id}]
    assert "Next round (GM)" in (await table.gm("waiting")).buttons


async def test_a_round_waits_for_a_known_player_with_a_bare_pool(table):
    dora = table.person("Dora")
    await dora.submit(await dora.click(await table.gm("request", skill="Arts"), "Roll"), dice="4")
    card = await table.gm("complex start", name="Dig", threshold=20, skills="Force", rounds=1)
    assert dora.id in card.pings
    for person in (table.ana, table.ben, table.cleo):
        await person("complex roll")
    assert "Yet to roll: Dora" in table.current(card)
    assert "out of rounds" in await dora("complex roll", dice=4)


@pytest.mark.parametrize("how", ["deletes", "erases"])
async def test_a_request_closes_when_its_last_missing_character_is_gone(table, how):
    card = await table.gm("request", skill="Arts", who="Zia, Fendi")
    await table.ana.click(card, "Roll")
    reply = await leave(table, table.ben, "Fendi", how)
    assert ("All have rolled" in reply, reply.pings, table.current(card).buttons) == (True, {table.gm.id}, [])


async def test_an_opposed_roll_is_cancelled_with_its_opponent(table):
    card = await table.ana("opposed", skill="Arts", opponent="Fendi")
    assert "One side is no longer here" in await leave(table, table.ben, "Fendi", "deletes")
    assert table.current(card).buttons == []


async def test_orders_answer_an_attack_that_is_already_open(table):
    await hit_on_zia(table)
    table.dice("66666")
    assert "No hit" in await table.ana("orders", defend="dodge")


@pytest.mark.parametrize("how", ["away", "passes out"])
async def test_nobody_waits_for_the_defense_of_someone_who_is_away_or_down(table, how):
    await hit_on_zia(table)
    assert "Zia takes" in await leave(table, table.ana, "Zia", how)


@pytest.mark.parametrize(("command", "options"), [("away", {}), ("orders", {"ego": "1"})])
async def test_an_open_initiative_roll_follows_new_orders_and_the_gm_is_called(table, command, options):
    await table.gm("initiative start", who="Zia, Marauder")
    reply = await table.ana(command, **options)
    assert ("Zia · Score" in reply, reply.pings, "Begin (GM)" in reply.buttons) == (True, {table.gm.id}, True)


async def test_the_gm_is_pinged_to_begin_unless_they_have_only_just_started_the_fight(table):
    for minutes, pinged in ((2, set()), (4, {table.gm.id})):
        await table.gm("initiative start", who="Zia, Marauder")
        await table.wait(minutes / 60)
        assert (await table.ana("initiative roll")).pings == pinged
        assert "Begin (GM)" in (await table.gm("waiting")).buttons
        await table.gm("initiative end")


async def test_going_away_calls_the_gm_in_the_thread_that_waits(table):
    gm = table.gm.at(thread := await table.thread("cellar"))
    await gm("initiative start", who="Zia")
    await gm("initiative begin")
    assert (await table.ana("away")).pings == {table.gm.id}
    assert "The turn: Zia" in table.newest(thread)


async def test_an_erasure_that_moves_the_turn_calls_the_next(table):
    await duel(table)
    reply = await leave(table, table.cleo, "Colton", "erases")
    assert ("Zia is up" in reply, reply.pings) == (True, {table.ana.id})


async def test_play_that_needs_a_gm_says_so_when_the_last_one_goes(table):
    await table.gm("initiative start", who="Marauder")
    await table.gm("initiative begin")
    assert "This table has no GM" in await leave(table, table.gm, "", "erases")


async def test_a_hidden_npc_keeps_its_turn_when_a_visible_one_ends_theirs(table):
    await table.gm("npc add", name="Sniper", traits="Initiative 4, Ego 9")
    await table.gm("initiative start", who="Zia, Marauder")
    await table.gm("initiative add", who="Sniper", hidden=True)
    table.dice("444", "44", "4")
    await table.gm("initiative begin")
    call = await table.ana("initiative next")
    assert "hidden: Sniper" in await table.gm("waiting")
    assert "Sniper" not in (await table.ana("waiting")).text + call.text
    ended = await table.gm.click(call, "End turn")
    assert ("hidden: Sniper" in ended, "Sniper" in ended.public, "Round 2" in ended) == (True, False, False)
    assert "That turn is over" in await table.gm.refused_click(call, "End turn")
    assert "Sniper" in await table.gm.click(ended, "Who is up? (GM)")
    assert "Round 2" in await table.gm.click(ended, "End turn")


async def test_a_hidden_npc_stays_passed_out_unseen(table):
    await table.gm("initiative start", who="Zia")
    await table.gm("initiative add", who="Marauder", hidden=True)
    await table.gm("condition", ego="0", character="Marauder")
    seen = [await table.gm(command) for _round in range(3) for command in ("initiative begin", "initiative next")]
    assert "Marauder" not in "".join(reply.public for reply in seen) + table.tracker().text
    assert ("Mental Defense" in await table.gm("log show"), "Marauder" in await table.ana("log show")) == (True, False)


async def test_a_hit_is_answered_before_its_target_acts(table):
    call = await hit_on_zia(table)
    for command, options in [("attack", {"target": "Colton"}), ("check", {"skill": "Arts"}), ("act", {"what": "run"})]:
        assert "must first answer the attack of Colton" in await table.ana.refused(command, **options)
    await table.ana.click(call, "Passive")
    assert "Zia attacks" in await table.ana("attack", target="Colton")


@pytest.mark.parametrize(("command", "options"), [("initiative end", {}), ("initiative remove", {"who": "Zia"})])
async def test_unanswered_hits_are_not_dropped_unasked(table, command, options):
    await hit_on_zia(table)
    question = await table.gm.refused(command, **options)
    assert "An attack on Zia is unanswered" in question
    assert not (await table.gm.click(question, question.buttons[0])).private


async def test_adjusting_nothing_asks_before_it_reopens_a_check(table):
    await table.gm("complex start", name="Dig", threshold=9)
    assert "Say what to change" in await table.gm.refused("complex adjust")
    await table.gm("complex end")
    assert "Contribute" in (await table.gm.click(await table.gm.refused("complex adjust"), "Reopen it")).buttons


async def test_a_battle_shows_in_waiting_and_is_reminded_of(table):
    await table.gm("table settings", reminder="1h")
    for person, name in ((table.ana, "Alpha"), (table.ben, "Beta")):
        await person("mutagenesis roster add", type="Chief", name=name, cost=9, attributes="Aiming 9")
    await table.ana("mutagenesis battle start")
    await table.ben("mutagenesis battle join")
    await table.ana.click(await table.ana("waiting"), "To the action phase")
    await table.ana("mutagenesis shoot", model="Alpha", target="Beta")
    reminder = await table.wait(1.1)
    assert (reminder.pings, "Hits and tests: Beta" in reminder) == ({table.ana.id, table.ben.id}, True)
    assert "Wounded" in await table.ben.click(await table.ben("waiting"), "Beta: Wounded")
    assert "Hits and tests" not in await table.ben("waiting")


class Unreliable(Monkey):
    """Random play in which people also leave, give orders, delete things and hide NPCs."""

    async def step(self):
        table, pick = self.table, self.random.choice
        if self.random.random() < 0.6:
            return await super().step()
        name, person = pick(list(self.players.items()))
        chance = self.random.random()
        if chance < 0.06:
            return person, await person.erase()
        actor, command, options = pick(
            [
                (person, "away", {}),
                (person, "away", {}),
                (person, "orders", {"ego": pick(["1", "ask"]), "defend": pick(["dodge", "block", "ask"])}),
                (person, "character delete", {"character": name}),
                *[(person, "character create", {"name": name, "traits": "AGI 4, BOD 3, PSY 3"})] * 2,
                (person, "complex roll", {"dice": 2}),
                (table.gm, "condition", {"ego": pick(["0", "3"]), "character": pick(NAMES)}),
                (table.gm, "initiative add", {"who": "Marauder", "hidden": True}),
                (table.gm, pick(["initiative end", "initiative start", "initiative start"]), {}),
                (table.gm, "undo", {}),
            ]
        )
        reply = await actor(command, **options)
        return actor, await actor.click(reply, reply.buttons[0]) if reply.private and len(reply.buttons) == 1 else reply


class UnreliableOnTheField(Unreliable, FieldMonkey):
    """The same, with positions and held actions."""


class PromptAtFirst(Unreliable):
    """The same, after a new fight in which every player has rolled at once."""

    def __init__(self, table, seed):
        super().__init__(table, seed)
        self.opening = [(table.gm, "initiative end"), (table.gm, "initiative start")]
        self.opening += [(person, "initiative roll") for person in self.players.values()]

    async def step(self):
        if not self.opening:
            return await super().step()
        actor, command = self.opening.pop(0)
        return actor, await actor(command)


def gm_is_watching(action, wait, actor):
    """A GM who has just started a fight is not pinged when its last player rolls. No time passes in random play."""
    first_round = wait.kind is Waits.BEGINNING and wait.subject.round == 1
    if not first_round or wait.users != (wait.subject.gm,) or action.away(actor.id):
        return False
    return any(seat.rolled and action.characters[seat.id].owner == actor.id for seat in wait.subject.combatants)


@pytest.mark.parametrize(
    ("kind", "seed"),
    [*((Unreliable, n) for n in range(6)), *((UnreliableOnTheField, n) for n in range(3)), (PromptAtFirst, 0)],
)
async def test_whatever_is_open_waits_for_someone_who_can_answer_and_knows_it(table, kind, seed):
    monkey, called, asking = kind(table, seed), set(), random.Random(seed)
    people = {person.id: person for person in monkey.people}
    for step in range(120):
        before = len(table.env.http_requests)
        actor, reply = await monkey.step() if step else (table.gm, await monkey.start_a_fight())
        told = {actor.id, *Seen([], requests=table.env.http_requests[before:]).pings}
        state = await table.env.bot.store.read(table.channel.id)
        action = Action(Work(state, 0), Place(table.guild.id, state.id, state.id), ONLOOKER, None)
        waits = waiting.waits(action)
        still_open = {e.id for e in state.everything() if isinstance(e, Fight) or getattr(e, "open", False)}
        waited_on = {wait.subject.id for wait in waits if wait.users} | {getattr(w.subject, "fight", 0) for w in waits}
        assert still_open - waited_on <= set(state.all(ComplexCheck) if action.fight else ()), (step, reply)
        called = {
            (wait.token, user) for wait in waits for user in wait.users if user in told or (wait.token, user) in called
        }
        called |= {(wait.token, *wait.users) for wait in waits if gm_is_watching(action, wait, actor)}
        for wait in waits:
            assert all((wait.token, user) in called and not action.away(user) for user in wait.users), (
                step,
                wait,
                reply,
            )
            if wait.kind is Waits.DEFENSE:
                assert action.characters[wait.subject.target.character].can_act, (step, reply)
        if waits and (users := asking.choice(waits).users):
            listed = await people[asking.choice(users)]("waiting")
            assert "Nothing." not in listed, (step, listed)
            assert listed.buttons, (step, listed)
