"""What a person does on the tour. Each action is timed as a path, and checked against what it should come to."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from tests.standin import Upload
from tests.standin.messages import walk

from .paths import Path, declared, tag_of


class Outcome(Enum):
    STORED = auto()
    SHOWN = auto()
    DRAFTED = auto()
    """Kept outside the journal, as a character in the making is."""
    ASKED = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Participant:
    """One person in one channel. `case` sets a path apart where the same input does different work."""

    driver: object
    person: object
    channel: object

    def at(self, channel):
        return replace(self, channel=channel)

    async def types(self, command, /, *, outcome=Outcome.STORED, case="", **options):
        required = {each["name"] for each in declared(self.person.discord)[command] if each.get("required")}
        detail = " ".join(f"{name}:" for name in options if name not in required)
        reply = await self.driver.watch(self, partial(self.person.slash, self.channel, command, **options), outcome)
        asks = "asks first" if outcome is Outcome.ASKED else ""
        await self.driver.note(Path("command", command, _joined(detail, case, asks)), reply, _uploads(options))
        return reply

    def writes(self, text):
        """An ordinary message, for a context menu to be used on."""
        return self.person.write(self.channel, text)

    async def chooses(self, menu, target, *, outcome=Outcome.STORED, case=""):
        """Use a context menu on a message or a person."""
        reply = await self.driver.watch(self, partial(self.person.context_menu, self.channel, menu, target), outcome)
        await self.driver.note(Path("command", menu, case), reply)
        return reply

    async def reads(self, command, /, **options):
        return await self.types(command, outcome=Outcome.SHOWN, **options)

    async def confirms(self, command, answer, /, **options):
        question = await self.types(command, outcome=Outcome.ASKED, **options)
        return await self.presses(question, answer, case=f"/{command}", uploads=_uploads(options))

    async def presses(self, card, label, *, outcome=Outcome.STORED, case="", uploads=False, ends_with=""):
        """Press the button, or choose the menu's entry, whose label starts so. It may be on a follow-up.

        `ends_with` is text that the answer gets once work behind it is done. The first answer is what is timed.
        """
        try:
            message, whole = await self.person.discord.until(lambda: _offer(card, label))
        except AssertionError:
            raise LookupError(f"No {label!r} under {card}, whose buttons are {card.buttons}") from None
        button = whole in message.buttons
        action = partial(self.person.click if button else self.person.select, message, whole)
        reply = await self.driver.watch(self, partial(_until, action, ends_with) if ends_with else action, outcome)
        detail = _joined("" if button else "menu", case, "opens a form" if reply.form else "")
        await self.driver.note(Path("button", tag_of(reply.data), detail), reply, uploads)
        return reply

    async def opens(self, card, label, *, case=""):
        return await self.presses(card, label, outcome=Outcome.SHOWN, case=case)

    async def turns_the_page(self, card, *, case=""):
        """Only a long list has a second page."""
        if "Next page" in card.buttons:
            await self.opens(card, "Next page", case=case)

    async def submits(self, form, /, *, outcome=Outcome.STORED, case="", **fields):
        reply = await self.driver.watch(self, partial(self.person.submit, form, **fields), outcome)
        await self.driver.note(Path("form", tag_of(reply.data), case), reply)
        return reply

    async def completes(self, command, option, typed, /, **filled):
        reply = await self.person.autocomplete(self.channel, command, option, typed, **filled)
        assert reply.choices, f"/{command} suggests no {option} for {typed!r}"
        await self.driver.note(Path("autocomplete", f"{command} {option}", "typed" if typed else "empty"), reply)
        return reply


async def _until(action, text):
    reply = await action()
    await reply.person.discord.until(lambda: text in reply.text, 180)
    return reply


def _uploads(options):
    return any(isinstance(value, Upload) for value in options.values())


def _joined(*details):
    return " · ".join(filter(None, details))


def _offer(card, label):
    offers = [
        (message, choice["label"])
        for message in (card.message, *card.followups)
        for component in walk(message.components)
        for choice in component.get("options", [component])
        if choice.get("label", "").startswith(label)
    ]
    return min(offers, key=lambda offer: offer[1] != label, default=None)
