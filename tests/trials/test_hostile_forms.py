"""Every field of every form gets hostile values."""

from cogs.boundary.press import Form
from tests.presses import tags as tags_of
from tests.standin.messages import walk
from tests.trials import hostile
from tests.trials.group import gather_group, in_full
from tests.trials.length import SOAK

TEXT_INPUT = 4


async def traits(group, guest):
    return await group.ana.slash(group.channel, "character set")


async def build(group, guest):
    card = await guest.slash(group.channel, "character build", name="Orla")
    for choice in ("Borca", "Conqueror", "Scrappers"):
        card = await guest.select(card, choice)
    return await guest.click(card, "Name, Potential, or type traits")


async def contribution(group, guest):
    return await guest.click(
        await group.gm.slash(group.channel, "complex start", name="Dig", threshold=9), "Contribute"
    )


async def answer(group, guest):
    return await guest.click(await group.gm.slash(group.channel, "request", skill="Arts"), "Roll")


async def answer_with_options(group, guest):
    return await group.ben.click(
        await group.ana.slash(group.channel, "opposed", skill="Arts", opponent="Fendi"), "Options"
    )


async def initiative(group, guest):
    return await guest.click(await group.gm.slash(group.channel, "initiative start", who="Marauder"), "Roll")


async def guests_turn(group, guest):
    await group.gm.slash(group.channel, "initiative start", who="Fendi")
    await guest.slash(group.channel, "initiative roll", dice=6, faces="444444")
    return await group.gm.slash(group.channel, "initiative begin", faces="111")


async def check(group, guest):
    return await guest.click(await guests_turn(group, guest), "Check")


async def attack(group, guest):
    return await guest.click(await guests_turn(group, guest), "Attack")


async def defense(group, guest):
    await group.gm.slash(group.channel, "initiative start", who="Colton")
    await guest.slash(group.channel, "initiative roll", dice=1, faces="1")
    await group.gm.slash(group.channel, "initiative begin", faces="4444")
    return await guest.click(await group.cleo.slash(group.channel, "attack", target="Guest", faces="444444"), "Dodge")


OPENERS = (traits, build, contribution, answer, answer_with_options, initiative, check, attack, defense)


def fields_of(opened):
    return [each for each in walk(opened.form["components"]) if each["type"] == TEXT_INPUT]


async def open_form(discord, opener):
    opened = await opener(await gather_group(discord), discord.person("Guest"))
    assert opened.form, (opener.__name__, opened)
    return opened


async def test_every_field(discord, bot, figures):
    victim, tags, fields, submitted = discord.person("Victim"), set(), 0, 0
    for opener in OPENERS:
        opened = await open_form(discord, opener)
        tags.add(opened.form["custom_id"].split(":")[1])
        keys = [each["custom_id"] for each in fields_of(opened) if each.get("required", True)]
        required = {key: hostile.ORDINARY[key] for key in keys}
        for field in fields_of(opened):
            fields += 1
            texts = hostile.texts(victim, field.get("max_length") or 4000)
            for text in texts if SOAK else texts[::13]:
                reply = await in_full(opened.person.submit(opened, **required | {field["custom_id"]: text}))
                submitted += 1
                assert not reply.failed, (opener.__name__, field, text)
                if "Correct it" in reply.buttons:
                    assert (await opened.person.click(reply, "Correct it")).form
                else:
                    opened = await open_form(discord, opener)
    assert tags == tags_of(Form)
    assert hostile.stray_pings(discord.requests, victim) == []
    figures |= {"forms": len(tags), "fields": fields, "submissions": submitted}
