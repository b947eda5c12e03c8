"""The buttons, menus and forms of whispers and of secret rolls that wait for a GM."""

from cogs.boundary.press import Field, Form, Press
from play.reading.typed import LONGEST_NOTE
from play.words import _

_LONGEST_LIST = 1000


class Reply(Press, frozen=True, tag="whisper-reply"):
    """Opens the form that answers the whisper with this number."""

    number: int


class ReplyForm(Form, frozen=True, tag="whisper-reply-form"):
    """Asks for the answer to the whisper with this number."""

    number: int

    def title(self) -> str:
        return _("Whisper")

    def fields(self) -> list[Field]:
        return [words_field()]


class WhisperForm(Form, frozen=True, tag="whisper-form"):
    """Asks for a whisper and, if `from_gm` is 1, for whom it is."""

    from_gm: int

    def title(self) -> str:
        return _("Whisper") if self.from_gm else _("Whisper to the GM")

    def fields(self) -> list[Field]:
        to = Field("to", _("To which characters"), _("players"), _LONGEST_LIST)
        return [to, words_field()] if self.from_gm else [words_field()]


class ShowUnseen(Press, frozen=True, tag="unseen-rolls"):
    """Lists the secret rolls that a GM has yet to see."""


class MarkSeen(Press, frozen=True, tag="secret-rolls-seen"):
    """Takes the secret rolls up to this number in the journal off a GM's `/waiting`."""

    number: int


class OpenSecretRoll(Press, frozen=True, tag="open-secret-roll"):
    """A menu of secret rolls that shows the chosen one in full."""


def words_field() -> Field:
    """The field for a whisper's text."""
    return Field("text", _("Your words"), longest=LONGEST_NOTE, paragraph=True)
