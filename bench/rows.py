"""The actions that are measured."""

from .row import FIGHT, OTHER, QUICK, Row

NAMES = ("Zia", "Fendi", "Colton", "Etta")
TRAITS = "BOD 3, AGI 4, CHA 2, INT 3, PSY 3, INS 2, Mobility 4, Stealth 2, Melee 2, Reaction 2, Focus 3, Toughness 2"
MARAUDER = "Initiative 5, Melee 6, Mobility 4, Ego 8, Flesh Wounds 10, Trauma 5"


async def party(table):
    await table.gm.slash(table.channel, "table gm")
    await table.gm.slash(table.channel, "npc add", name="Marauder", traits=MARAUDER)
    for player, name in zip(table.players, NAMES, strict=True):
        table.sheet = await player.slash(table.channel, "character create", name=name, traits=TRAITS)


async def crowd(table):
    await party(table)
    for number in range(100):
        await table.gm.slash(table.channel, "npc add", name=f"Clanner {number}", traits=MARAUDER)


def fight_of(size):
    async def setup(table):
        await party(table)
        table.call = await table.gm.slash(
            table.channel, "initiative start", who=f"{', '.join(NAMES)}, {size - 4} Marauder"
        )

    return setup


async def complex_check(table):
    await party(table)
    table.call = await table.gm.slash(
        table.channel, "complex start", name="The gate", threshold=10_000, skills="Mobility", once_a_round=False
    )


def command(name, expected, by_gm=False, **options):
    async def step(table, timed):
        reply = await timed((table.gm if by_gm else table.players[0]).slash(table.channel, name, **options))
        assert expected in reply.text, reply

    return step


def completion(name, option, typed, expected, by_gm=False):
    async def step(table, timed):
        reply = await timed((table.gm if by_gm else table.players[0]).autocomplete(table.channel, name, option, typed))
        assert any(expected in choice for choice in reply.choices), reply

    return step


async def in_a_turn(table):
    if "Begin (GM)" in table.call.buttons:
        table.call = await table.gm.slash(table.channel, "initiative begin")


async def next_turn(table, timed):
    await in_a_turn(table)
    table.call = await timed(table.gm.slash(table.channel, "initiative next"))
    assert "the turn." in table.call.text, table.call


async def end_turn(table, timed):
    await in_a_turn(table)
    label = next(label for label in table.call.buttons if label.startswith("End turn"))
    table.call = await timed(table.gm.click(table.call, label))
    assert "the turn." in table.call.text, table.call


async def roll_initiative(table, timed):
    if not getattr(table, "waiting", None):
        await table.gm.slash(table.channel, "initiative end")
        table.call = await table.gm.slash(table.channel, "initiative start")
        table.waiting = list(table.players)
    reply = await timed(table.waiting.pop().click(table.call, "Roll"))
    assert "Score" in reply.text, reply


async def contribute(table, timed):
    table.call = await timed(table.players[0].click(table.call, "Contribute"))
    assert "Adds" in table.call.text, table.call


async def traits_form(table, timed):
    table.rating = 3 - getattr(table, "rating", 1)
    form = await table.players[0].slash(table.channel, "character set")
    reply = await timed(table.players[0].submit(form, traits=f"{TRAITS}, Arts {table.rating}"))
    assert "→" in reply.text, reply


async def condition(table, timed):
    table.wounds = 3 - getattr(table, "wounds", 1)
    reply = await timed(table.players[0].slash(table.channel, "condition", flesh=str(table.wounds)))
    assert "(was" in reply.text, reply


ROWS = [
    Row("/roll", "command", QUICK, command("roll", "trigger", dice=6)),
    Row("/check", "command", QUICK, command("check", "8 dice", skill="Mobility", difficulty="Difficult"), party),
    Row("/complex roll", "command", QUICK, command("complex roll", "Adds", skill="Mobility"), complex_check),
    Row("Contribute", "button", QUICK, contribute, complex_check),
    Row("/initiative next, 8", "command", FIGHT, next_turn, fight_of(8)),
    Row("End turn, 8", "button", FIGHT, end_turn, fight_of(8)),
    Row("/initiative next, 60", "command", OTHER, next_turn, fight_of(60)),
    Row("Roll initiative", "button", OTHER, roll_initiative, fight_of(8)),
    Row("/condition", "command", OTHER, condition, party),
    Row("/character show", "command", OTHER, command("character show", "Mobility"), party, stores=False),
    Row("Traits form", "form", OTHER, traits_form, party),
    Row("skill, typed", "autocomplete", QUICK, completion("check", "skill", "mob", "8 dice"), party, stores=False),
    Row("skill, empty", "autocomplete", QUICK, completion("check", "skill", "", "8 dice"), party, stores=False),
    Row(
        "character, of 105",
        "autocomplete",
        QUICK,
        completion("check", "character", "cla", "Clanner", by_gm=True),
        crowd,
        stores=False,
    ),
]
