"""A public button obeys only those whom it is meant for."""

from tests.trials.audit import is_stored
from tests.trials.group import gather_group

EGO_BUTTONS = ("Roll", "+1 Ego", "+2 Ego", "+3 Ego", "Odds")


async def cards_of(group):
    """Cards that are Ana's, Ben's or the GM's, each with the buttons that anyone may press."""
    channel, gm, ana = group.channel, group.gm, group.ana
    yield await ana.slash(channel, "check", skill="Arts"), ()
    yield await ana.slash(channel, "character show", public=True), ()
    yield await ana.slash(channel, "opposed", skill="Arts", opponent="Fendi"), ()
    yield await ana.slash(channel, "cooperate", skill="Arts", difficulty="2"), ("Help", "Help with options")
    yield await gm.slash(channel, "request", skill="Arts", who="Zia"), ()
    yield await gm.slash(channel, "complex start", name="Dig", threshold=9, rounds=3), ("Contribute",)
    await ana.slash(channel, "condition", ego="-1")
    yield await ana.slash(channel, "undo"), ()
    yield await gm.slash(channel, "initiative start", who="Zia, Fendi"), EGO_BUTTONS
    yield await gm.slash(channel, "initiative begin", faces="44444 411"), ()
    yield await ana.slash(channel, "attack", target="Fendi", modifier=20), ()


async def test_no_button_obeys_the_wrong_user(discord, bot, figures):
    group, pressed = await gather_group(discord), 0
    others = group.cleo, discord.person("Stranger"), discord.person("Moderator", manage_channels=True)
    async for card, for_anyone in cards_of(group):
        assert not card.private, card
        for label in set(card.buttons) - set(for_anyone):
            for person in others:
                reply = await person.click(card, label)
                if reply.form:
                    reply = await person.submit(reply, **({"dice": 4} if "dice" in reply.form["custom_id"] else {}))
                pressed += 1
                assert (reply.private, is_stored(bot, reply)) == (True, False), (person, label, reply)
    figures["presses refused"] = pressed
